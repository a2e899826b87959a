"""course.yaml."""

from __future__ import annotations

import math
from datetime import datetime
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.moments import read_moment
from grader.course.yamlfile import FileModel, Invalid

MAX_SITTING_MINUTES = 14 * 24 * 60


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
    opens: Moment | None = Field(None, description="Students get nothing of it before this.")
    due: Moment | None = None
    time_limit_minutes: float | None = Field(
        None, gt=0, le=MAX_SITTING_MINUTES, description="On the server, from when a student presses Start."
    )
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
            self._check_dates(name, assignment)
            self._check_shared_items(name, assignment)
        return self

    def _check_dates(self, name: str, assignment: Assignment) -> None:
        dates = {"due": assignment.due, "release": assignment.release, "opens": assignment.opens}
        for field, moment in dates.items():
            if moment and not self.timezone:
                message = "a date needs the course's zone; add a line like `timezone: America/New_York`."
                raise Invalid(message, "assignments", name, field)
        for field in ("due", "release"):
            if (
                assignment.opens
                and dates[field]
                and self._instant(assignment.opens) >= self._instant(dates[field])
            ):
                message = f"`opens` must be before `{field}`; check both dates."
                raise Invalid(message, "assignments", name, "opens")

    def _check_shared_items(self, name: str, assignment: Assignment) -> None:
        """Work on an item counts in every assignment that has it, so another one would be a way in."""
        for other_name, other in self.assignments.items():
            for index, item in enumerate(assignment.items):
                if other_name == name or item not in other.items:
                    continue
                if assignment.time_limit_minutes:
                    advice = "so students could work on it off the clock; keep it in one of them."
                elif self._instant(other.opens) < self._instant(assignment.opens):
                    advice = "which opens earlier; give both the same `opens`, or keep it in one of them."
                else:
                    continue
                message = f"`{item}` is also in `{other_name}`, {advice}"
                raise Invalid(message, "assignments", name, "items", index)

    def _instant(self, moment: datetime | None) -> float:
        """For comparing. No date comes before every date."""
        if moment is None:
            return -math.inf
        return moment.replace(tzinfo=moment.tzinfo or ZoneInfo(self.timezone or "UTC")).timestamp()
