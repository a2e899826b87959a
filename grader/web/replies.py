"""What the API answers with. The server writes these and `grade submit` reads them."""

from __future__ import annotations

from datetime import datetime

from pydantic import BaseModel, ConfigDict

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


class Workspace(BaseModel):
    """The files that a hosted notebook needs, by their paths in a workspace."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    files: dict[str, bytes]
