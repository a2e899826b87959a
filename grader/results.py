"""Reports. The student's view is its own type, with no field that could hold hidden material."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, computed_field

SCHEMA = 1
SCORE_DECIMALS = 4

Verdict = Literal["passed", "wrong", "error", "timeout", "memory", "missing", "grader_fault", "answered"]
"""`answered` is for a workspace that has nothing to judge by: no key for a quiz, or no public check for a part."""
DONE: tuple[Verdict, ...] = ("passed", "answered")
"""The verdicts that leave a student nothing to fix."""
Kind = Literal["exercise", "quiz"]


def total(scores: Iterable[float | None]) -> float | None:
    """The sum, or None if any score is withheld. Every total goes through here, so all views agree."""
    values = list(scores)
    known = [value for value in values if value is not None]
    return round(math.fsum(known), SCORE_DECIMALS) if len(known) == len(values) else None


def format_score(score: float | None) -> str:
    return "-" if score is None else f"{score:.{SCORE_DECIMALS}f}".rstrip("0").rstrip(".")


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Example(_Model):
    """The smallest public input that shows a mistake."""

    inputs: dict[str, str]
    yours: str
    expected: str


class _Part(_Model):
    id: str
    score: float | None
    max_score: float
    verdict: Verdict
    mistakes: list[str] = []
    feedback: str = ""
    example: Example | None = None
    line: int | None = None
    """The line of the item's `file` that the feedback is about."""


class StudentPart(_Part):
    """Text that staff wrote, verdicts, and what the code did on public inputs."""

    output: str = ""


class CheckReport(_Model):
    id: str
    title: str
    verdict: Verdict
    weight: float = 1
    detail: str = ""


class StaffPart(_Part):
    checks: list[CheckReport] = []
    answer: list[str] = []
    """For a question: the text of each option chosen, or what was typed."""
    question: str = ""
    """For a question drawn from a pool: which one was asked."""
    behaviour: str = ""
    """Equal for wrong answers that give the same results on the public probes."""


PartT = TypeVar("PartT", bound=_Part)


class Item(_Model, Generic[PartT]):
    id: str
    kind: Kind
    title: str = ""
    file: str | None = None
    """The path in the submission that was graded."""
    notes: list[str] = []
    parts: list[PartT]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def score(self) -> float | None:
        return total(part.score for part in self.parts)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def max_score(self) -> float:
        return total(part.max_score for part in self.parts) or 0

    @property
    def passed(self) -> bool:
        return all(part.verdict in DONE for part in self.parts)

    @property
    def handed_in(self) -> bool:
        return any(part.verdict != "missing" for part in self.parts)

    @property
    def faulted(self) -> bool:
        return any(part.verdict == "grader_fault" for part in self.parts)


class Report(_Model, Generic[PartT]):
    student: str
    items: list[Item[PartT]]
    notes: list[str] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def score(self) -> float | None:
        return total(part.score for item in self.items for part in item.parts)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def max_score(self) -> float:
        return total(part.max_score for item in self.items for part in item.parts) or 0


StudentItem = Item[StudentPart]
StaffItem = Item[StaffPart]
StudentReport = Report[StudentPart]
StaffReport = Report[StaffPart]


class ItemResult(_Model):
    """One graded exercise or quiz, in both views."""

    student: StudentItem
    staff: StaffItem


def student_view(student: str, results: Iterable[ItemResult], notes: Sequence[str] = ()) -> StudentReport:
    return StudentReport(student=student, items=[result.student for result in results], notes=list(notes))


def staff_view(student: str, results: Iterable[ItemResult], notes: Sequence[str] = ()) -> StaffReport:
    return StaffReport(student=student, items=[result.staff for result in results], notes=list(notes))


def uniform_result(
    item_id: str,
    kind: Kind,
    title: str,
    points: dict[str, float],
    verdict: Verdict,
    score: Literal[0] | None,
    message: str,
    staff_message: str = "",
) -> ItemResult:
    """The result of an item in which nothing was run: not handed in, refused, or a grader fault."""

    def view(part: type[PartT], text: str) -> dict[str, object]:
        parts = [
            part(id=name, score=score, max_score=worth, verdict=verdict, feedback=text)
            for name, worth in points.items()
        ]
        return {"id": item_id, "kind": kind, "title": title, "parts": parts}

    return ItemResult(
        student=StudentItem.model_validate(view(StudentPart, message)),
        staff=StaffItem.model_validate(view(StaffPart, staff_message or message)),
    )
