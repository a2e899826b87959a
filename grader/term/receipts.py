"""What the server answers to a hand-in. `grade submit` reads the same types."""

from __future__ import annotations

from datetime import datetime
from typing import Literal, get_args

from pydantic import BaseModel

HandInSource = Literal["web", "api"]
"""How work reached the server: from a page, or from `grade submit`."""
SERVER_SOURCES = get_args(HandInSource)


class ReceiptEntry(BaseModel):
    """What became of one item of a hand-in."""

    id: str
    status: Literal["accepted", "unchanged", "refused"]
    attempt: int | None = None
    """The attempt that holds this work: an earlier one, if it is unchanged."""
    note: str = ""


class Receipt(BaseModel):
    """What became of a hand-in. What it calls accepted is on disk."""

    student: str
    received: datetime
    items: list[ReceiptEntry]
    notes: list[str] = []
