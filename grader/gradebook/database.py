"""The SQLite file: opening it, bringing it up to date, transactions and copies."""

from __future__ import annotations

import os
import sqlite3
import tempfile
import threading
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from grader.errors import GradeError
from grader.gradebook.schema import MIGRATIONS

if TYPE_CHECKING:
    from typing_extensions import Self

APPLICATION_ID = int.from_bytes(b"mlgr", "big")
BUSY_SECONDS = 60
UNDECODABLE = (ValueError, TypeError, zlib.error)
"""What reading a stored value raises once its bytes have changed."""


def now() -> datetime:
    return datetime.now(timezone.utc)


def stamp(moment: datetime) -> str:
    """A time as it is stored. Stamps sort as their times do."""
    if moment.tzinfo is None:
        raise ValueError("A stored time needs a zone.")
    return moment.astimezone(timezone.utc).isoformat(timespec="microseconds")


def storable(text: str) -> str:
    """Without the lone surrogates that a file's name can hold and SQLite cannot."""
    return text.encode(errors="backslashreplace").decode()


class Database:
    """One connection, which threads may share. Other processes may have the file open too."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        self.path = path
        self._lock = threading.RLock()
        # Asked first: whoever makes a gradebook makes the file before its log.
        has_log = Path(f"{path}-wal").exists()
        if not path.exists():
            if has_log:
                raise GradeError(
                    f"{path} is gone, but {path}-wal is left of it; delete that, or restore both."
                )
            _create(path)
        if path.stat().st_size == 0:
            raise self._emptied()
        with self._guarded():
            self._connection = sqlite3.connect(
                path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            outdated = self._format(len(migrations)) < len(migrations)
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self.query(f"PRAGMA {setting}")
            if outdated:
                self._migrate(migrations)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement and return its rows. Outside a transaction, a change is on disk on return."""
        try:  # Not `_guarded`, which takes longer than most statements.
            with self._lock:
                return self._connection.execute(sql, values).fetchall()
        except UnicodeDecodeError as error:  # SQLite's own complaint quotes the damaged bytes.
            raise self.damage("one of its tables") from error
        except sqlite3.DatabaseError as error:
            self._explain(error)

    def insert(self, table: str, **row: object) -> int:
        """Add a row and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        with self._guarded():
            return self._connection.execute(sql, tuple(row.values())).lastrowid or 0

    def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Run one statement for each row of values, all or nothing."""
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def rows(self, sql: str, *values: object) -> Iterator[Iterator[Any]]:
        """For a query whose rows are too many to hold at once. Other threads wait meanwhile."""
        with self._guarded(), closing(self._connection.execute(sql, values)) as cursor:
            yield cursor

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """For reading: every query sees the file as the first one did, and no other process has to wait."""
        with self._guarded():
            self._connection.execute("SAVEPOINT snapshot")
            try:
                yield
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("RELEASE snapshot")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, with no other writer in between. An inner transaction joins the outer one."""
        with self._guarded():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.commit()
            finally:
                self._connection.rollback()

    def copy_to(self, target: Path) -> None:
        """Write a consistent copy, as one private file that is either whole and sound, or absent."""
        self.require_intact()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "copy")
            partial.touch(0o600)
            with self._guarded(), closing(sqlite3.connect(partial)) as copy:
                self._connection.backup(copy)
            partial.replace(target)

    def require_intact(self) -> None:
        """Read everything, and raise GradeError if any of it is damaged."""
        self.require_sound_tables()

    def require_sound_tables(self) -> None:
        """Raise GradeError if a table is malformed, or differs from the copy that an index has of it."""
        if self.query("PRAGMA integrity_check(1)") != [("ok",)] or self.query("PRAGMA foreign_key_check"):
            raise self.damage("one of its tables")

    def damage(self, what: str, remedy: str = "Restore a backup.") -> GradeError:
        return GradeError(f"The gradebook {self.path} is damaged: {what} cannot be read. {remedy}")

    @contextmanager
    def decoding(self, what: str, remedy: str = "Restore a backup.") -> Iterator[None]:
        """Where stored values are turned back into Python's."""
        try:
            yield
        except UNDECODABLE as error:
            raise self.damage(what, remedy) from error

    def _emptied(self) -> GradeError:
        return GradeError(
            f"The gradebook {self.path} is empty; restore a backup, or delete it to start anew."
        )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.DatabaseError as error:
                self._explain(error)

    def _explain(self, error: sqlite3.DatabaseError) -> NoReturn:
        # The other kinds are mistakes in our own statements.
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise error
        raise GradeError(f"Cannot use the gradebook {self.path}: {error}.") from error

    def _format(self, newest: int) -> int:
        [(version, application, tables)] = self.query(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise GradeError(f"{self.path} is another program's database; move it out of the way.")
        if application != APPLICATION_ID:
            raise self._emptied()
        if version > newest:
            raise GradeError(
                f"{self.path} is in format {version}, and this mlgrade knows only up to {newest}; upgrade it."
            )
        return int(version)

    def _migrate(self, migrations: Sequence[str]) -> None:
        with self.transaction():
            # Asked again, since another process may have got here first.
            for script in migrations[self._format(len(migrations)) :]:
                for statement in script.split(";\n"):
                    self.query(statement)
            self.query(f"PRAGMA user_version = {len(migrations)}")


def _create(path: Path) -> None:
    """A new gradebook appears already marked as ours, so an empty file is always one that has been lost."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        new = Path(folder, "new")
        # It holds the seed and everyone's work. SQLite gives its side files the same mode.
        new.touch(0o600)
        try:
            with closing(sqlite3.connect(new)) as connection:
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            raise GradeError(f"Cannot make the gradebook {path}: {error}.") from error
        try:
            os.link(new, path)  # Unlike a rename, this never replaces one that was made meanwhile.
        except OSError:
            if not path.exists():  # The file system has no links.
                new.rename(path)
