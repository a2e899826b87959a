"""What student code printed, warned of and logged happens again in the check, where pytest's capturing sees it."""

from __future__ import annotations

import logging
import sys
import warnings
from typing import Any

from grader.sandbox.wire import WireError


def are_rows(rows: Any, *kinds: type) -> bool:
    return type(rows) is tuple and all(
        type(row) is tuple and len(row) == len(kinds) and all(map(isinstance, row, kinds)) for row in rows
    )


def require_events(warned: Any, logged: Any) -> None:
    if not (
        are_rows(warned, type, str, str, int)
        and are_rows(logged, str, int, str, str, int)
        and all(issubclass(category, Warning) for category, *_ in warned)
    ):
        raise WireError("its warnings or log records are malformed")


def warn_again(warned: list[tuple[Any, ...]]) -> None:
    """Raises the first that the check has made an error."""
    for category, text, file_name, line in warned:
        warning = Warning.__new__(category)  # A library's own constructor may want other arguments.
        warning.args = (text,)
        # Python would read that line of a real file, to show it.
        warnings.warn_explicit(warning, category, f"<{file_name.strip('<>')}>", min(max(line, 0), 10**9))


def log_again(logged: tuple[tuple[Any, ...], ...]) -> None:
    for name, level, text, file_name, line in logged:
        record = logging.LogRecord(name, level, file_name, line, text, (), None)
        logger: logging.Logger | None = logging.getLogger(name[:200])
        while logger:
            for handler in logger.handlers:
                # A library's own handler would put the student's text on our terminal.
                is_terminal = getattr(handler, "stream", None) in (sys.__stdout__, sys.__stderr__)
                if level >= handler.level and not is_terminal:
                    handler.handle(record)
            logger = logger.parent if logger.propagate else None
