"""The cells of an .xlsx, .ods or .xls workbook, as text.

A few bytes can describe billions of cells, and the library ends its process when memory runs out. So this
file is also run as a script, in a process with limits, and imports nothing of `grader`.
"""

from __future__ import annotations

import io
import json
import subprocess
import sys
from contextlib import suppress
from datetime import datetime

MAX_CELLS = 2_000_000
MAX_MEMORY_BYTES = 1024**3
MAX_TEXT_BYTES = 64 * 1024**2
MAX_SECONDS = 30

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A workbook's first bytes."""

_EXIT_UNREADABLE = 3
_EXIT_TOO_LARGE = 4
_MOST_EXACT_DIGITS = 15


class BadWorkbook(Exception):
    """The text completes a sentence that starts with the file's name."""


def read_workbook(content: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is visible and not empty, by the sheet's name."""
    try:
        child = subprocess.run(
            [sys.executable, __file__], input=content, capture_output=True, timeout=MAX_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise BadWorkbook(f"takes more than {MAX_SECONDS} seconds to read; save it as CSV UTF-8") from None
    if child.returncode == _EXIT_UNREADABLE:
        raise BadWorkbook("is damaged, has a password or is not a workbook; save it as CSV UTF-8")
    if child.returncode:
        raise BadWorkbook(
            f"has a sheet that is damaged, or past the limit of {MAX_CELLS:,} cells, empty ones included; "
            "copy the table to a new workbook"
        )
    return dict(json.loads(child.stdout))


def _main() -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    _limit_memory()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    except CalamineError:
        return _EXIT_UNREADABLE
    sheets = {}
    cells = 0
    for each in workbook.sheets_metadata:
        if each.visible != SheetVisibleEnum.Visible or each.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(each.name)
        if sheet.end is None:
            continue
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if cells > MAX_CELLS:
            return _EXIT_TOO_LARGE
        sheets[each.name] = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    text = json.dumps(sheets)
    if len(text) > MAX_TEXT_BYTES:
        return _EXIT_TOO_LARGE
    sys.stdout.write(text)
    return 0


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # The limit is lower already, or the system has none.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def _text(value: object) -> str:
    """A whole number has no `.0`, and one too long to have been kept exactly shows as rounded."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, (int, float)):
        return f"{value:.{_MOST_EXACT_DIGITS}G}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


if __name__ == "__main__":
    sys.exit(_main())
