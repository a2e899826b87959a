"""What the API answers with. The server writes these and `grade submit` reads them."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from grader.results import StudentItem


class ReceiptEntry(BaseModel):
    id: str
    status: Literal["accepted", "unchanged", "refused"]
    attempt: int | None = None
    """The attempt that holds this work: an earlier one, if it is unchanged."""
    note: str = ""


class Receipt(BaseModel):
    student: str
    received: datetime
    items: list[ReceiptEntry]
    notes: list[str] = []


class Feedback(BaseModel):
    attempt: int
    received: datetime
    waiting: list[str]
    """The items that have no result yet."""
    held_back: list[str]
    items: list[StudentItem]
