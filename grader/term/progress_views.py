"""What a student is shown of their own record. `Progress` fills these in."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from grader.results import Kind, total
from grader.term.admission import SittingClock
from grader.term.receipts import Credit

WorkState = Literal[
    "not_due",
    "missing",
    "held_back",
    "waiting",
    "withheld",
    "needs_time",
    "too_late",
    "graded",
    "unmarked",
    "replaced",
]
"""`replaced` is work with a hand-marked part that nobody will mark, since another attempt counts."""


@dataclass(frozen=True)
class AttemptSummary:
    """One attempt at one item, as its student may see it."""

    number: int
    received: datetime
    state: WorkState
    score: float | None
    """What the work earned, before any penalty."""
    credits: list[Credit]
    """One for each assignment that has the item."""

    @property
    def worth(self) -> float | None:
        """After any penalty, in the assignment where that leaves most."""
        return total(
            [max((each.worth for each in self.credits if each.worth is not None), default=self.score)]
        )

    @property
    def counts(self) -> bool:
        return any(each.counts for each in self.credits)


@dataclass(frozen=True)
class Stake:
    """What a student gives up by handing in again, where the latest attempt counts."""

    score: float | None
    """None if they have not seen it."""
    most_now: float
    """The most that work handed in now can be worth."""


@dataclass(frozen=True)
class ItemProgress:
    """Where a student stands with one exercise or quiz."""

    id: str
    kind: Kind
    title: str
    state: WorkState
    score: float | None
    max_score: float
    attempts_left: int | None
    has_draft: bool


@dataclass(frozen=True)
class ItemGroup:
    """An assignment or, with no id, the items that are in none."""

    id: str | None
    title: str
    due: datetime | None
    score: float | None
    max_score: float
    remarks: list[str]
    lines: list[ItemProgress]
    """Empty until the assignment opens and, if it is timed, the student starts it."""
    opens: datetime | None = None
    """None once it has opened."""
    time_limit_minutes: float | None = None
    """With the student's time factor."""
    clock: SittingClock | None = None
