"""Code and answer sheets that are saved but not handed in. They earn nothing.

Each open page saves a draft of its own, so that one tab never writes over another's.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from datetime import datetime

from grader.gradebook.database import now, stamp, storable
from grader.gradebook.store import Gradebook


@dataclass(frozen=True)
class Draft:
    """What one open page last saved."""

    editor: str
    """The id of that page."""
    content: str
    saved: datetime

    @property
    def version(self) -> str:
        """Names this draft as it is now: it changes when the text does."""
        return hashlib.sha256(f"{self.editor}\n{self.content}".encode()).hexdigest()


def save(book: Gradebook, student: str, item: str, editor: str, content: str) -> None:
    book.query(
        "REPLACE INTO drafts (student, item, editor, content, saved) VALUES (?, ?, ?, ?, ?)",
        *(student, item, editor, storable(content), stamp(now())),
    )


def load(book: Gradebook, student: str | None, item: str) -> list[Draft]:
    """The student's drafts of the item, newest first."""
    rows = book.query(
        "SELECT editor, content, saved FROM drafts WHERE student = ? AND item = ? ORDER BY saved DESC",
        *(student, item),
    )
    return [Draft(editor, content, datetime.fromisoformat(saved)) for editor, content, saved in rows]


def discard(book: Gradebook, student: str, item: str, editor: str) -> None:
    book.query("DELETE FROM drafts WHERE student = ? AND item = ? AND editor = ?", student, item, editor)


def items(book: Gradebook, student: str | None) -> set[str]:
    return {item for (item,) in book.query("SELECT item FROM drafts WHERE student = ?", student)}
