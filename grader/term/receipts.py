"""What the server answers to a hand-in. `grade submit` reads the same types."""

from __future__ import annotations

from datetime import datetime
from typing import Literal, get_args

from pydantic import BaseModel

HandInSource = Literal["web", "api"]
"""How work reached the server: from a page, or from `grade submit`."""
TIME_UP = "time_up"
"""The source of a draft that the server handed in at the end of a sitting."""
SERVER_SOURCES = (*get_args(HandInSource), TIME_UP)


class Caution(BaseModel):
    """Something that a student should know before they hand an item in."""

    item: str
    kind: Literal["late", "last_attempt", "replaces", "blank", "unreadable"]
    text: str

    @property
    def key(self) -> str:
        """What a request sends to say that its student accepts this."""
        return f"{self.item}:{self.kind}"


class Credit(BaseModel):
    """What one attempt does for its student in one assignment."""

    assignment: str
    worth: float | None
    """After any late penalty. None while it has no score, or that is held back."""
    lateness: str
    """Such as `1 day late, 10% off`; empty if it was on time."""
    counts: bool
    """Whether the grade rests on this attempt. Never true while results are held back."""


class ReceiptEntry(BaseModel):
    """What became of one item of a hand-in."""

    id: str
    status: Literal["accepted", "unchanged", "refused", "unconfirmed"]
    """`unconfirmed`: not stored, since the student has yet to accept its cautions."""
    attempt: int | None = None
    """The attempt that holds this work: an earlier one, if it is unchanged."""
    note: str = ""
    cautions: list[Caution] = []


class Receipt(BaseModel):
    """What became of a hand-in. What it calls accepted is on disk."""

    student: str
    received: datetime
    items: list[ReceiptEntry]
    notes: list[str] = []
