"""course.yaml."""

from __future__ import annotations

from datetime import datetime
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.moments import read_moment
from grader.course.yamlfile import FileModel, Invalid


def _from_text(value: Any) -> Any:
    return read_moment(value) if isinstance(value, str) else value


Moment = Annotated[datetime, BeforeValidator(_from_text), WithJsonSchema({"type": "string"})]
"""A time as staff write it: in the course's zone, unless it carries an offset."""


class Late(FileModel):
    """What late work is worth."""

    per_day: float = Field(0, ge=0, le=1, description="Share of the earned score lost per late day begun.")
    max_days: int | None = Field(None, ge=0, description="Work later than this is not counted.")


class Assignment(FileModel):
    """Items that are due together, and the terms on which they are handed in."""

    title: str = ""
    items: list[str] = Field(min_length=1, description="Exercise and quiz ids.")
    due: Moment | None = None
    late: Late | None = Field(None, description="Without it, late work is not counted.")
    counts: Literal["best", "latest"] = Field("best", description="Which attempt counts.")
    open_book: bool = Field(False, description="Allow bundled items, whose solutions are public.")
    max_attempts: int | None = Field(None, ge=1, description="On the server, for each item.")
    wait_minutes: float = Field(0, ge=0, description="On the server, between attempts at an item.")
    hidden_results: Literal["at_once", "on_release"] = Field(
        "at_once", description="When the server shows the results of hidden checks."
    )
    release: Moment | None = Field(None, description="When the server shows what it has held back.")

    @field_validator("items")
    @classmethod
    def _no_repeats(cls, items: list[str]) -> list[str]:
        for index, item in enumerate(items):
            if item in items[:index]:
                raise Invalid(f"`{item}` is listed twice; remove one.", index)
        return items


class Workspace(FileModel):
    """Marks a course folder as a student's copy."""

    student: str | None = Field(None, description="Whose quiz variants these are.")


class CourseFile(FileModel):
    """All of course.yaml."""

    title: str
    seed: str = Field("", description="A secret: hidden inputs and quiz variants derive from it.")
    timezone: str | None = Field(None, description="Such as America/New_York; needed for due dates.")
    assignments: dict[str, Assignment] = {}
    order: list[str] = Field([], description="Items in the order in which they are best taken.")
    packages: list[str] = Field([], description="Packages, beyond numpy, that students may rely on.")
    workspace: Workspace | None = Field(None, description="Written by `grade start`.")

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f"`{name}` is not a time zone; use a name like America/New_York.") from None
        return name

    @model_validator(mode="after")
    def _complete(self) -> CourseFile:
        if not self.seed and self.workspace is None:
            raise Invalid("`seed` is missing; add a long random one and keep it secret.")
        for name, assignment in self.assignments.items():
            if (assignment.due or assignment.release) and not self.timezone:
                message = "a date needs the course's zone; add a line like `timezone: America/New_York`."
                raise Invalid(message, "assignments", name, "due")
        return self
