"""exercise.yaml."""

from __future__ import annotations

import re
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal

from pydantic import Field, WrapValidator, model_validator

from grader.course.yamlfile import FileModel, Invalid, suggestion


class Limits(FileModel):
    """How much student code may use."""

    cpu_seconds: float = Field(2, gt=0, description="CPU time for each check.")
    wall_seconds: float | None = Field(None, gt=0, description="Backstop for sleeping; 5 times the CPU time.")
    load_seconds: float = Field(30, gt=0, description="CPU time for the top-level code that an answer needs.")
    memory_mb: int = Field(1024, ge=64, description="Memory beyond what Python and numpy take.")
    output_kb: int = Field(4, ge=1, le=4096, description="Printed output kept from each call.")
    reply_mb: int = Field(16, ge=1, le=1024, description="Size of a returned value.")
    callbacks: int = Field(100_000, ge=1, description="Calls to functions passed in, for each check.")


class Part(FileModel):
    """One function, class or variable that earns points."""

    points: float = Field(1, ge=0)
    function: str | None = Field(
        None, description="The function, class or variable graded; the part's id by default."
    )
    uses: list[str] = Field([], description="Parts that this one may call.")
    mutates: bool = Field(False, description="It is meant to change its arguments.")
    open_ended: bool = Field(False, description="Many results are right, so none is shown as expected.")
    examples: bool = Field(True, description="Whether feedback may show a generated example.")
    ban: list[str] = Field([], description="Modules, functions and .methods that it may not use.")
    require: list[str] = Field([], description="Modules, functions and .methods that it must use.")
    sees: list[str] = Field(
        [], description='Names that its checks see as they were at the line check("PART").'
    )
    all_or_nothing: bool = Field(False, description="It earns nothing unless every check passes.")
    success_message: str = Field("", description="Shown when its checks pass.")


class HandPart(FileModel):
    """An answer that staff read and mark. Its rubric is in marking.yaml, since students get this file."""

    by_hand: Literal["text", "plot", "code"] = Field(description="What the marker is shown.")
    points: float = Field(1, ge=0)
    prompt: str = Field("", description="The question, in Markdown with $formulas$.")
    function: str | None = Field(None, description="For `code`: the function or class to read.")

    @model_validator(mode="after")
    def _only_code_has_a_function(self) -> HandPart:
        if self.function and self.by_hand != "code":
            raise Invalid("`function` goes with `by_hand: code`; remove one of them.", "function")
        return self


def _by_hand_or_not(data: Any, _union: Any) -> Any:
    if not isinstance(data, dict):
        return data if isinstance(data, HandPart) else Part.model_validate(data)
    for secret in ("rubric", "model_answer"):
        if secret in data:
            raise Invalid(
                f"students get this file, so move `{secret}` to marking.yaml in the exercise's solutions "
                "folder, and give the part `by_hand: text`, `plot` or `code`.",
                secret,
            )
    return (HandPart if "by_hand" in data else Part).model_validate(data)


class ExerciseFile(FileModel):
    """An exercise's title, parts, limits and rules."""

    title: str
    all_parts: dict[str, Annotated[Part | HandPart, WrapValidator(_by_hand_or_not)]] = Field(
        alias="parts", min_length=1
    )
    limits: Limits = Field(default_factory=Limits)
    mutation_penalty: float = Field(0, ge=0, le=1, description="Share lost for changing an argument.")
    examples: bool = Field(True, description="Whether feedback may show a generated example.")
    ban: list[str] = Field([], description="Modules, functions and .methods that no part may use.")
    require: list[str] = Field([], description="Modules, functions and .methods that every part must use.")
    files: list[str] = Field([], description="Further files that students get, as glob patterns.")

    @cached_property
    def parts(self) -> dict[str, Part]:
        """The parts that checks grade. There may be none."""
        return {name: part for name, part in self.all_parts.items() if isinstance(part, Part)}

    @cached_property
    def by_hand(self) -> dict[str, HandPart]:
        """The parts that staff mark."""
        return {name: part for name, part in self.all_parts.items() if isinstance(part, HandPart)}

    @model_validator(mode="after")
    def _hand_parts_have_plain_ids(self) -> ExerciseFile:
        for name in self.by_hand:
            if not re.fullmatch(r"\w[\w.-]*", name):
                raise Invalid(f"`{name}` cannot be an id; use letters, digits, _ and -.", "parts", name)
        return self

    @model_validator(mode="after")
    def _uses_are_sound(self) -> ExerciseFile:
        for name, part in self.parts.items():
            for used in part.uses:
                if used not in self.parts:
                    advice = suggestion(used, list(self.parts))
                    raise Invalid(f"there is no part `{used}`; {advice}", "parts", name, "uses")
        try:
            self.order()
        except CycleError as error:
            cycle = error.args[1]
            raise Invalid(
                f"parts use each other in a circle ({', '.join(cycle)}); remove one `uses`.",
                "parts",
                cycle[0],
            ) from None
        return self

    def order(self) -> list[str]:
        """The parts, each after those that it uses."""
        return list(TopologicalSorter({name: part.uses for name, part in self.parts.items()}).static_order())

    def function(self, part: str) -> str:
        return self.parts[part].function or part

    def functions(self) -> list[str]:
        """The name that each automatic part grades. Parts may share one."""
        return [self.function(part) for part in self.parts]

    def all_uses(self, part: str) -> set[str]:
        """The parts that `part` uses, directly or through others."""
        direct = self.parts[part].uses
        return set(direct).union(*map(self.all_uses, direct))

    def points(self) -> dict[str, float]:
        """What each automatic part is worth. `Course.points` has the others too."""
        return {name: part.points for name, part in self.parts.items()}
