"""Reports. The student's view is its own type, with no field that could hold hidden material."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable, Sequence
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, computed_field

SCHEMA = 1
SCORE_DECIMALS = 4
"""What totals are stored with, and what programs get."""
SHOWN_DECIMALS = 2
"""What people see."""
ROUNDING_NOTE = "Scores are shown to two decimals. Totals are added up before rounding."

Verdict = Literal["passed", "wrong", "error", "timeout", "memory", "missing", "grader_fault", "answered"]
"""`answered` is for a part that waits to be marked by hand, and for a workspace that has nothing to judge by."""
DONE: tuple[Verdict, ...] = ("passed", "answered")
"""The verdicts that leave a student nothing to fix."""
Kind = Literal["exercise", "quiz"]


def total(scores: Iterable[float | None]) -> float | None:
    """The sum, or None if any score is withheld. Every total goes through here, so all views agree."""
    values = list(scores)
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return None
    return round(math.fsum(known), SCORE_DECIMALS)


def round_score(score: float) -> float:
    """The number that people see: two decimals, with a half rounded up as on paper."""
    # By way of the stored precision, so that a lone part and its total never round apart.
    stored = Decimal(f"{score:.{SCORE_DECIMALS}f}")
    context = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
    shown = context.quantize(stored, Decimal(10) ** -SHOWN_DECIMALS)
    return float(shown) or 0.0  # Never -0.0.


@lru_cache(maxsize=4096)  # A class has few different scores.
def format_score(score: float | None) -> str:
    """`10`, `7.5` or `10.67`, and `-` for no score. Every score that people see goes through here."""
    if score is None:
        return "-"
    return f"{round_score(score):.{SHOWN_DECIMALS}f}".rstrip("0").rstrip(".")


def shown_verdict(verdict: str, score: float | None) -> str:
    """The verdict, but `partly` for a wrong answer that earned something."""
    return "partly" if verdict == "wrong" and score else verdict


def adds_up_as_shown(scores: Iterable[float | None]) -> bool:
    """Whether a reader who adds these scores gets the total shown. If not, show ROUNDING_NOTE with them."""
    known = [score for score in scores if score is not None]
    return format_score(total(map(round_score, known))) == format_score(total(known))


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Example(_Model):
    """The smallest public input that shows a mistake."""

    inputs: dict[str, str]
    yours: str
    expected: str


class Quote(_Model):
    """The line of the student's code that feedback is about."""

    place: str
    """Such as `line 7` or `cell 2, line 3`."""
    code: str


class _Part(_Model):
    id: str
    score: float | None
    max_score: float
    verdict: Verdict
    mistakes: list[str] = []
    feedback: str = ""
    """The whole text. The next three fields hold its pieces, and are empty in results stored by 0.1.0."""
    headline: str = ""
    """The finding's own message or hint, with no note and no quoted line."""
    message: str = ""
    """All of `feedback` but the quoted line. Set only beside a `quote`."""
    quote: Quote | None = None
    example: Example | None = None
    line: int | None = None
    """The line of the item's `file` that the feedback is about."""
    by_hand: bool = False
    """Staff mark it. Until they have, an answer has no score."""

    @property
    def is_withheld(self) -> bool:
        return self.score is None and not self.by_hand


class StudentPart(_Part):
    """Text that staff wrote, verdicts, and what the code did on public inputs."""

    output: str = ""
    has_advice: bool = False
    """The feedback is about a made-up input that the code fails on, which decides no verdict."""


class CheckReport(_Model):
    """How one check went. For staff: `detail` may show hidden inputs."""

    id: str
    title: str
    verdict: Verdict
    weight: float = 1
    detail: str = ""


class StaffPart(_Part):
    """A part or question with all that is known of it, hidden checks and keys included."""

    checks: list[CheckReport] = []
    answer: list[str] = []
    """For a question: the text of each option chosen, or what was typed."""
    question: str = ""
    """For a question drawn from a pool: which one was asked."""
    behaviour: str = ""
    """Equal for wrong answers that give the same results on the public probes."""
    absent_packages: list[str] = []
    """Modules that the code imports and the grading machine lacked. Installing one may restore marks."""


PartT = TypeVar("PartT", bound=_Part)


class Item(_Model, Generic[PartT]):
    """One exercise or quiz, in one view."""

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
    """One student's items, in one view."""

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

    @property
    def adds_up_as_shown(self) -> bool:
        """Whether every total is the sum of what is shown above it. If not, show ROUNDING_NOTE."""
        columns = [[item.score for item in self.items]]
        columns.append([part.score for item in self.items for part in item.parts])
        columns += [[part.score for part in item.parts] for item in self.items]
        return all(map(adds_up_as_shown, columns))


StudentItem = Item[StudentPart]
StaffItem = Item[StaffPart]
StudentReport = Report[StudentPart]
StaffReport = Report[StaffPart]


class AnswerBlock(_Model):
    """One piece of an answer that is marked by hand."""

    kind: Literal["markdown", "code", "output", "image"]
    content: str
    """For an image, in base64."""
    media_type: str = ""


class HandAnswer(_Model):
    """What a student wrote or drew for a part that is marked by hand."""

    part: str
    question: str = ""
    """For a pool, which of its questions was asked."""
    blocks: list[AnswerBlock] = []
    """None if it is blank."""
    note: str = ""
    """What the marker should know about how it was found."""

    @property
    def digest(self) -> str:
        """Equal for answers that read the same, and empty for a blank."""
        if not self.blocks:
            return ""
        pieces = [self.question]
        for block in self.blocks:
            lines = [line.rstrip() for line in block.content.split("\n") if line.strip()]
            pieces += [block.kind, "\n".join(lines)]
        return hashlib.sha256("\0".join(pieces).encode(errors="replace")).hexdigest()[:32]


def hand_fields(answer: HandAnswer, points: float) -> dict[str, Any]:
    """The fields of the answer's part before it is marked. A blank needs no marking."""
    fields = {"id": answer.part, "max_score": points, "by_hand": True}
    if answer.blocks:
        return fields | {"score": None, "verdict": "answered", "feedback": "Staff mark this by hand."}
    return fields | {"score": 0, "verdict": "missing", "feedback": "No answer was found."}


class ItemResult(_Model):
    """One graded exercise or quiz, in both views."""

    student: StudentItem
    staff: StaffItem
    answers: list[HandAnswer] = []
    """One for each part that is marked by hand."""


class FeedbackFile(_Model):
    """One student's grade in one assignment, how it arose, and the student's view of the work behind it."""

    stem: str
    """The file's name without its ending."""
    grade_line: str
    steps: list[str]
    """What each item adds to the grade, and why."""
    report: StudentReport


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
