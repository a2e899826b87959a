"""Sign-in links, tokens and sessions. Only their digests are stored."""

from __future__ import annotations

import hashlib
import hmac
import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook

TokenPurpose = Literal["personal", "one_time", "submit", "session"]
"""A personal token signs in and hands in; `one_time` only signs in, and `submit` only hands in."""

TOKEN_BYTES = 24
OWNER = "site-owner"
LIFETIMES: dict[TokenPurpose, timedelta] = {"one_time": timedelta(hours=1), "session": timedelta(days=30)}


@dataclass(frozen=True)
class Visitor:
    """Whom a token stands for: a student, an assistant, a member of staff, or the owner, who is also a student."""

    student: str | None
    """Whose work they hand in. Of staff, only the owner has any."""
    staff_name: str = ""
    assists: tuple[str, ...] | None = None
    """An assistant's sections, with none for the whole class. None for everyone else."""

    @property
    def is_staff(self) -> bool:
        """Whether they may do everything. An assistant may not."""
        return self.can_mark and self.assists is None

    @property
    def can_mark(self) -> bool:
        return bool(self.staff_name)


def _visitor(student: str | None, label: str, assists: str | None) -> Visitor:
    return Visitor(student, label, None if assists is None else tuple(json.loads(assists)))


@dataclass(frozen=True)
class TokenRecord:
    """A token that was once issued, whether or not it still works."""

    visitor: Visitor
    purpose: TokenPurpose


def issue(book: Gradebook, visitor: Visitor, purpose: TokenPurpose, lifetime: timedelta | None = None) -> str:
    """A new token. Without a `lifetime`, it has the usual one for its purpose."""
    return _store(book, visitor, purpose, _spell(secrets.token_bytes(TOKEN_BYTES)), lifetime)


def _spell(secret: bytes) -> str:
    return "mlg_" + secret[:TOKEN_BYTES].hex()


def _store(
    book: Gradebook, visitor: Visitor, purpose: TokenPurpose, token: str, lifetime: timedelta | None = None
) -> str:
    lifetime = lifetime or LIFETIMES.get(purpose)
    book.insert(
        "tokens",
        digest=_digest(token),
        role="staff" if visitor.can_mark else "student",
        student=visitor.student,
        label=visitor.staff_name,
        assists=None if visitor.assists is None else json.dumps(visitor.assists),
        purpose=purpose,
        issued=stamp(now()),
        expires=stamp(now() + lifetime) if lifetime else None,
    )
    return token


def replace(book: Gradebook, visitor: Visitor, purpose: TokenPurpose) -> str:
    """A new token in place of the old. A new personal one also ends whatever the old one led to."""
    with book.transaction():
        _make_way(book, visitor, purpose)
        return issue(book, visitor, purpose)


def replace_once(
    book: Gradebook, visitor: Visitor, purpose: TokenPurpose, session: str, form: str
) -> str | None:
    """Like `replace`, but the same form sent again in the same session gives the same token, and ends nothing.

    None if that token has ended since. It follows from the session, which is not stored either.
    """
    token = _spell(hmac.digest(session.encode(), repr((visitor, purpose, form)).encode(), "sha256"))
    with book.transaction():
        if record_of(book, token) is None:
            _make_way(book, visitor, purpose)
            return _store(book, visitor, purpose, token)
        return token if holder(book, token, [purpose]) else None


def _make_way(book: Gradebook, visitor: Visitor, purpose: TokenPurpose) -> None:
    revoke(book, visitor, None if purpose == "personal" else purpose)


def for_owner(book: Gradebook) -> str:
    book.add_student(OWNER, "Owner")
    return replace(book, Visitor(OWNER, OWNER), "one_time")


def link(url: str, token: str) -> str:
    # Browsers send nothing after the #, so the token reaches no log, Referer header or link previewer.
    return f"{url}/signin#{token}"


def holder(book: Gradebook, token: str, purposes: Sequence[TokenPurpose]) -> Visitor | None:
    """Whose token this is, if it is valid for one of the purposes. A student off the roster holds none."""
    rows = book.query(
        "SELECT student, label, assists, purpose FROM tokens LEFT JOIN students ON students.id = student"
        " WHERE digest = ? AND revoked IS NULL AND (expires IS NULL OR expires > ?)"
        " AND (role = 'staff' OR on_roster)",
        *(_digest(token), stamp(now())),
    )
    return next((_visitor(*who) for *who, purpose in rows if purpose in purposes), None)


def record_of(book: Gradebook, token: str) -> TokenRecord | None:
    """For explaining why a token does not work. Use `holder` to let someone in."""
    rows = book.query("SELECT student, label, assists, purpose FROM tokens WHERE digest = ?", _digest(token))
    return next((TokenRecord(_visitor(*who), purpose) for *who, purpose in rows), None)


def form_secret(book: Gradebook, visitor: Visitor) -> str:
    """What a signed-in visitor's forms carry. It outlasts a session, so a page left open still works."""
    [(digest,)] = book.query(
        "SELECT digest FROM tokens WHERE student IS ? AND label = ? AND purpose = 'session'"
        " ORDER BY issued LIMIT 1",
        *(visitor.student, visitor.staff_name),
    )
    return hmac.new(digest.encode(), b"csrf", "sha256").hexdigest()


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
    whose = "label = ?3" if visitor.can_mark else "student = ?3 AND role = 'student'"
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
    rows = book.query(
        "SELECT student, label, assists FROM tokens WHERE purpose = 'personal' AND revoked IS NULL"
    )
    return {_visitor(*row) for row in rows}


def _digest(token: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
