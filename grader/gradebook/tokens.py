"""Sign-in links, tokens and sessions. Only their digests are stored."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook

TokenPurpose = Literal["personal", "one_time", "submit", "session"]
"""A personal token signs in and hands in; `one_time` only signs in, and `submit` only hands in."""

OWNER = "site-owner"
LIFETIMES: dict[TokenPurpose, timedelta] = {"one_time": timedelta(hours=1), "session": timedelta(days=30)}


@dataclass(frozen=True)
class Visitor:
    """Whom a token stands for: a student, a member of staff, or the owner, who is both."""

    student: str | None
    """Whose work they hand in. Of staff, only the owner has any."""
    staff_name: str = ""

    @property
    def is_staff(self) -> bool:
        return bool(self.staff_name)


def issue(book: Gradebook, visitor: Visitor, purpose: TokenPurpose) -> str:
    token = "mlg_" + secrets.token_hex(24)
    lifetime = LIFETIMES.get(purpose)
    book.insert(
        "tokens",
        digest=_digest(token),
        role="staff" if visitor.is_staff else "student",
        student=visitor.student,
        label=visitor.staff_name,
        purpose=purpose,
        issued=stamp(now()),
        expires=stamp(now() + lifetime) if lifetime else None,
    )
    return token


def replace(book: Gradebook, visitor: Visitor, purpose: TokenPurpose) -> str:
    """A new token in place of the old. A new personal one also ends whatever the old one led to."""
    with book.transaction():
        revoke(book, visitor, None if purpose == "personal" else purpose)
        return issue(book, visitor, purpose)


def for_owner(book: Gradebook) -> str:
    book.add_student(OWNER, "Owner")
    return replace(book, Visitor(OWNER, OWNER), "one_time")


def link(url: str, token: str) -> str:
    # Browsers send nothing after the #, so the token reaches no log, Referer header or link previewer.
    return f"{url}/signin#{token}"


def holder(book: Gradebook, token: str, purposes: Sequence[TokenPurpose]) -> Visitor | None:
    """Whose token this is, if it is valid for one of the purposes. A student off the roster holds none."""
    rows = book.query(
        "SELECT student, label, purpose FROM tokens LEFT JOIN students ON students.id = student"
        " WHERE digest = ? AND revoked IS NULL AND (expires IS NULL OR expires > ?)"
        " AND (role = 'staff' OR on_roster)",
        *(_digest(token), stamp(now())),
    )
    return next((Visitor(student, label) for student, label, purpose in rows if purpose in purposes), None)


def sign_in(book: Gradebook, token: str) -> str | None:
    """A session for the token's holder."""
    with book.transaction():
        if visitor := holder(book, token, ["one_time"]):
            end(book, token)
        visitor = visitor or holder(book, token, ["personal"])
        return issue(book, visitor, "session") if visitor else None


def end(book: Gradebook, token: str) -> None:
    book.query("UPDATE tokens SET revoked = ? WHERE digest = ?", stamp(now()), _digest(token))


def revoke(book: Gradebook, visitor: Visitor, purpose: TokenPurpose | None = None) -> int:
    """End the visitor's links, tokens and sessions, and say how many there were."""
    whose = "label = ?3" if visitor.is_staff else "student = ?3 AND role = 'student'"
    ended = book.query(
        f"SELECT digest FROM tokens WHERE {whose} AND revoked IS NULL AND coalesce(?1, purpose) = purpose"
        " AND (expires IS NULL OR expires > ?2)",
        *(purpose, stamp(now()), visitor.staff_name or visitor.student),
    )
    with book.transaction():
        for (digest,) in ended:
            book.query("UPDATE tokens SET revoked = ? WHERE digest = ?", stamp(now()), digest)
    return len(ended)


def with_links(book: Gradebook) -> set[Visitor]:
    rows = book.query("SELECT student, label FROM tokens WHERE purpose = 'personal' AND revoked IS NULL")
    return {Visitor(*row) for row in rows}


def _digest(token: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
