"""What the API answers with. The server writes these and `grade submit` reads them."""

from __future__ import annotations

from datetime import datetime

from pydantic import BaseModel

from grader.results import StudentItem
from grader.term.receipts import Credit


class Feedback(BaseModel):
    """The results of one attempt, as its student may see them."""

    attempt: int
    received: datetime
    waiting: list[str]
    """The items that have no result yet."""
    held_back: list[str]
    items: list[StudentItem]
    """What the work earned, before any late penalty."""
    credits: dict[str, list[Credit]] = {}
    """By item."""
