"""What is read from the gradebook."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


def with_name(student: str, name: str) -> str:
    return f"{student} ({name})" if name not in student else student


@dataclass(frozen=True)
class Student:
    """Someone who is on the roster, or of whom the gradebook has a record."""

    id: str
    name: str
    on_roster: bool

    def __str__(self) -> str:
        return with_name(self.id, self.name)


class AnswerKey(NamedTuple):
    """Tells one answer to a hand-marked part from another."""

    part: str
    digest: str
    """Empty for a blank."""
    question: str


class AttemptItem(NamedTuple):
    """One item in one attempt, with the result in force: a row of the table `pieces`."""

    student: str
    attempt: int
    item: str
    assignment: str
    """Empty if it was not handed in for a particular one."""
    work: int
    """Equal where a student handed in the same files again."""
    received: datetime | None
    marked_late: bool | None
    recorded: datetime
    result: int | None
    """For `Gradebook.result`. None while it waits to be graded."""
    score: float | None
    """Of the automatic parts, before any penalty, and not rounded. None while it waits, or if withheld."""
    blank: bool
    """Graded, and found to be an untouched stub or answer sheet."""
    faulted: bool
    suite: str | None
    """The item's fingerprint when the result was given."""
    source: str
    """`web`, `api`, or the layout of the download that it came in."""
    absent_packages: tuple[str, ...] = ()
    """What the code imported and the grading machine lacked, where that may have cost marks."""
    answers: tuple[AnswerKey, ...] = ()
    by_hand: float | None = 0
    """What the hand-marked parts add, once `Marks.applied_to` has said. None while one waits for a marker."""

    @property
    def earned(self) -> float | None:
        """The whole item's score, before any penalty."""
        if self.score is None or self.by_hand is None:
            return None
        return self.score + self.by_hand

    def answer(self, part: str) -> AnswerKey | None:
        return next((each for each in self.answers if each.part == part), None)


class AttemptToGrade(NamedTuple):
    """Items of one attempt that are to be graded."""

    attempt: int
    student: str
    items: list[str]


class PartOutcome(NamedTuple):
    """What the class report needs of one part of one result."""

    part: str
    score: float | None
    max_score: float
    verdict: str
    mistakes: list[str]
    answer: list[str]
    question: str
    behaviour: str
