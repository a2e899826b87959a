"""What student code prints, warns of and logs, kept for the next message."""

from __future__ import annotations

import io
import logging
import sys
import warnings
from typing import Any

MAX_EVENTS = 1000
"""Warnings, and log records, in one message."""
MAX_EVENT_CHARACTERS = 10_000


class _Kept(io.RawIOBase):
    """Keeps the start of what is written and drops the rest."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.kept = b""
        self.limit = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: max(0, self.limit + 1 - len(self.kept))])
        return len(data)

    def close(self) -> None:
        """Stays open, whatever the code does to sys.stdout."""


class _Stream:
    """Standard output or standard error."""

    def __init__(self, descriptor: int) -> None:
        self.raw = _Kept(descriptor)
        self.text = self._wrapped()

    def _wrapped(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BufferedWriter(self.raw), "utf-8", "replace")

    def written(self) -> bytes:
        try:
            self.text.flush()
        except ValueError:  # The code detached the stream.
            self.text = self._wrapped()
        return self.raw.kept

    def take(self) -> bytes:
        written = self.written()
        self.raw.kept = b""
        return written


class Observations(logging.Handler):
    """Stands where pytest's own capturing would."""

    def __init__(self) -> None:
        super().__init__()
        self.output = _Stream(1)
        self.errors = _Stream(2)
        self.warnings: list[tuple[Any, ...]] = []
        self.records: list[tuple[Any, ...]] = []

    def start(self) -> None:
        """Begin afresh, whatever the script's top level did to the streams and the filters."""
        sys.stdout = self.output.text
        sys.stderr = self.errors.text
        logging.root.addHandler(self)
        warnings.resetwarnings()
        warnings.simplefilter("always")
        warnings.showwarning = self._show_warning

    def keep_at_most(self, printed_bytes: int) -> None:
        self.output.raw.limit = printed_bytes
        self.errors.raw.limit = printed_bytes

    def is_empty(self) -> bool:
        return not (self.warnings or self.records or self.output.written() or self.errors.written())

    def take(self) -> tuple[Any, ...]:
        taken = (self.output.take(), self.errors.take(), tuple(self.warnings), tuple(self.records))
        self.warnings.clear()
        self.records.clear()
        return taken

    def emit(self, record: logging.LogRecord) -> None:
        if len(self.records) < MAX_EVENTS:
            message = record.getMessage()[:MAX_EVENT_CHARACTERS]
            self.records.append((record.name, int(record.levelno), message, record.pathname, record.lineno))

    def _show_warning(
        self, message: Any, category: type, filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        if len(self.warnings) < MAX_EVENTS:
            self.warnings.append((category, str(message)[:MAX_EVENT_CHARACTERS], filename, lineno))
