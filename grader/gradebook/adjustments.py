"""Staff's decisions about one student: overrides, extensions, extra time and times of receipt, with their history."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from grader.gradebook import sittings
from grader.gradebook.database import stamp
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook

AdjustmentKind = Literal["override", "extension", "received", "time_factor", "minutes"]
"""Added `minutes` are only history here: the sitting holds their effect."""


class Adjustment(NamedTuple):
    """One entry in the history of staff's decisions."""

    student: str
    kind: AdjustmentKind
    target: str
    """An assignment; for an override also an item; for a time of receipt, an attempt's number. Else empty."""
    value: str | None
    """A score, a factor, a number of days or minutes, or a stamp. None withdraws what was decided before."""
    reason: str
    author: str
    made: datetime


@dataclass
class Decisions:
    """What is in force for one student."""

    overrides: dict[str, float] = field(default_factory=dict)
    extensions: dict[str, int | datetime] = field(default_factory=dict)
    received: dict[int, datetime] = field(default_factory=dict)
    time_factor: float = 1
    sittings: list[Sitting] = field(default_factory=list)


def history(book: Gradebook, student: str | None = None) -> list[Adjustment]:
    """Every adjustment ever made, oldest first."""
    select = "SELECT student, kind, target, value, reason, author, made FROM adjustments"
    if student is None:
        rows = book.query(f"{select} ORDER BY id")
    else:
        rows = book.query(f"{select} WHERE student = ? ORDER BY id", student)
    with book.decoding("the history of overrides"):
        return [Adjustment._make((*row, datetime.fromisoformat(made))) for *row, made in rows]


def in_force(book: Gradebook, student: str | None = None) -> dict[str, Decisions]:
    """By student, their sittings and the decisions that have not been replaced or withdrawn."""
    decisions = without_sittings(book, student)
    for sitting in sittings.load(book, student):
        decisions.setdefault(sitting.student, Decisions()).sittings.append(sitting)
    return decisions


def without_sittings(book: Gradebook, student: str | None = None) -> dict[str, Decisions]:
    """Like `in_force`, and quicker for a class: few of its students have a decision, but all have sittings."""
    latest = {(each.student, each.kind, each.target): each.value for each in history(book, student)}
    decisions: dict[str, Decisions] = {}
    for (who, kind, target), value in latest.items():
        if value is None:
            continue
        own = decisions.setdefault(who, Decisions())
        with book.decoding("the history of overrides"):
            if kind == "override":
                own.overrides[target] = float(value)
            elif kind == "extension":
                own.extensions[target] = int(value) if value.isdigit() else datetime.fromisoformat(value)
            elif kind == "time_factor":
                own.time_factor = float(value)
            elif kind == "received":
                own.received[int(target)] = datetime.fromisoformat(value)
    return decisions


def add(book: Gradebook, adjustment: Adjustment) -> None:
    """Append to the history. `term/decisions.py` says which adjustments are allowed."""
    book.insert("adjustments", **{**adjustment._asdict(), "made": stamp(adjustment.made)})
