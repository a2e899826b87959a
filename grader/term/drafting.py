"""Which draft a page opens, and when one may go.

A draft goes only when its student hands it in, discards it, or opens it and types on.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from grader.gradebook import drafts
from grader.gradebook.database import now
from grader.gradebook.drafts import Draft
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.term.admission import Admission
from grader.term.progress import Progress
from grader.term.refusals import NotAllowedNow

MAX_DRAFTS = 20
"""Of one student, for one item."""


class TooManyDrafts(NotAllowedNow):
    """The student must discard a draft before another page can save one."""


@dataclass(frozen=True)
class Editor:
    """One open page in which a student works on an item."""

    student: str
    item: str
    id: str
    base: str
    """The version of the draft that the page was opened with, if any."""


@dataclass(frozen=True)
class OpenedDrafts:
    """What a new page starts with."""

    editor: str
    """The new page's id."""
    shown: Draft | None
    others: list[Draft]


def open_drafts(progress: Progress, item: str, wanted: str) -> OpenedDrafts:
    """Show the draft of the page `wanted`. Failing that, the newest, unless work was handed in since."""
    saved = drafts.load(progress.book, progress.student, item)
    candidates = [draft for draft in saved if wanted and draft.editor == wanted]
    if not progress.is_closed(item):
        candidates += newer_than_attempts(progress.pieces(item), saved)
    elif progress.course.kind(item) == "quiz":
        candidates = []  # Its form is the record of what was marked.
    shown = next(iter(candidates), None)
    return OpenedDrafts(secrets.token_hex(8), shown, [draft for draft in saved if draft != shown])


def newer_than_attempts(pieces: Sequence[AttemptItem], saved: Sequence[Draft]) -> list[Draft]:
    """The drafts that were saved after the student last handed the item in."""
    return [draft for draft in saved if all(piece.recorded < draft.saved for piece in pieces)]


def save(progress: Progress, editor: Editor, content: str) -> None:
    """`keep`, unless the student's time is up. What this has saved, the end of their sitting will find."""
    book = progress.book
    with book.transaction():
        # Asked afresh, since the sitting may have been closed after `progress` was read.
        if reason := Admission(book, progress.course, editor.student, now()).obstacle(editor.item):
            raise NotAllowedNow(reason)
        keep(book, editor, content)


def keep(book: Gradebook, editor: Editor, content: str) -> None:
    """Save the page's text in place of what it saved before, and of the draft that it was opened with."""
    with book.transaction():
        discard_version(book, editor.student, editor.item, editor.base)
        if len(others(book, editor)) >= MAX_DRAFTS:
            raise TooManyDrafts(
                f"You have {MAX_DRAFTS} other drafts of this. Open this page in a new tab, and discard some."
            )
        drafts.save(book, editor.student, editor.item, editor.id, content)


def settle(book: Gradebook, editor: Editor, content: str) -> None:
    """The page's text is stored as an attempt, so it needs no draft. Drafts that differ from it stay."""
    with book.transaction():
        for draft in drafts.load(book, editor.student, editor.item):
            if draft.editor == editor.id or draft.version == editor.base or draft.content == content:
                drafts.discard(book, editor.student, editor.item, draft.editor)


def discard_version(book: Gradebook, student: str, item: str, version: str) -> None:
    """Discard a draft that the student has seen. If it has been typed in since, it stays."""
    with book.transaction():
        for draft in drafts.load(book, student, item):
            if draft.version == version:
                drafts.discard(book, student, item, draft.editor)


def others(book: Gradebook, editor: Editor) -> list[Draft]:
    """The drafts that other pages have saved."""
    return [draft for draft in drafts.load(book, editor.student, editor.item) if draft.editor != editor.id]
