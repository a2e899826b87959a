"""A CSV file or workbook as an LMS or a spreadsheet saved it, which can be written back for the LMS."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.errors import GradeError
from grader.lms import workbooks
from grader.text import listed

MAX_TABLE_BYTES = 32 * 1024 * 1024
HEADER_WITHIN_ROWS = 30

_DELIMITERS = ",;\t|"
_SAMPLE_LINES = 200


@dataclass(frozen=True)
class _Saved:
    """A row as the file had it."""

    cells: tuple[str, ...]
    text: str
    line: int


@dataclass
class Table:
    """Rows of text, and how they were saved."""

    name: str
    rows: list[list[str]]
    """Every row, titles and empty ones too. Change cells or append to rows, then call `to_bytes`."""
    delimiter: str
    encoding: str
    saved: list[_Saved]
    is_workbook: bool = False
    """It is then written back as CSV, which every LMS takes, so it needs another name."""

    def line(self, row: int) -> int:
        """The line of the file on which the row at this index starts."""
        return self.saved[row].line

    def to_bytes(self) -> bytes:
        """In the file's own encoding, separator, quoting and line ends; other rows stay byte for byte."""
        pairs = zip(self.rows, self.saved, strict=True)
        text = "".join(
            old.text if tuple(row) == old.cells else self._rewritten(row, old) for row, old in pairs
        )
        return text.encode(self.encoding)

    def _rewritten(self, row: list[str], old: _Saved) -> str:
        body = old.text.rstrip("\r\n")
        all_quoted = body == self.delimiter.join('"' + cell.replace('"', '""') + '"' for cell in old.cells)
        quoting: Literal[0, 1] = csv.QUOTE_ALL if all_quoted else csv.QUOTE_MINIMAL
        return _csv_row(row, self.delimiter, quoting) + old.text[len(body) :]


def read_table(path: Path) -> Table:
    try:
        with path.open("rb") as stream:
            return parse_table(stream.read(MAX_TABLE_BYTES + 1), str(path))
    except OSError as error:
        raise GradeError(f"Cannot read {path}: {error.strerror}.") from None


def parse_table(content: bytes, name: str) -> Table:
    if len(content) > MAX_TABLE_BYTES:
        raise GradeError(f"{name} is larger than the limit of {MAX_TABLE_BYTES // 1024**2} MiB.")
    if content.startswith(workbooks.STARTS):
        return _from_workbook(content, name)
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        # Which old code page it is cannot be told from a few names, and a guess would misspell them.
        line = content.count(b"\n", 0, error.start) + 1
        raise GradeError(f"{name}:{line}: this is not UTF-8 text; save the file as CSV UTF-8.") from None
    lines = io.StringIO(text, newline="").readlines()
    try:
        delimiter = _delimiter(lines[:_SAMPLE_LINES])
        saved = _split(lines, delimiter, name)
    except csv.Error as error:
        raise GradeError(f"{name} is not a CSV file ({error}); save it as CSV UTF-8.") from None
    return Table(name, [list(row.cells) for row in saved], delimiter, encoding, saved)


def _from_workbook(content: bytes, name: str) -> Table:
    try:
        sheets = workbooks.read_workbook(content)
    except workbooks.BadWorkbook as error:
        raise GradeError(f"{name} {error}.") from None
    # Sheets with the same headings, such as one for each section, are one table.
    first_rows = {tuple(rows[0]) for rows in sheets.values()}
    if len(sheets) > 1 and (len(first_rows) > 1 or not all(first_rows.pop())):
        raise GradeError(
            f"{name} has the sheets {listed(f'`{title}`' for title in sheets)}, which do not start with the same "
            "headings; save the one that you mean as a file of its own."
        )
    saved = []
    for number, rows in enumerate(sheets.values()):
        for line, row in enumerate(rows, 1):
            if number == 0 or line > 1:
                saved.append(_Saved(tuple(row), _csv_row(row, ",", csv.QUOTE_MINIMAL) + "\r\n", line))
    # Excel reads a file as UTF-8 only if it starts with the mark.
    encoding = "utf-8" if all(row.text.isascii() for row in saved) else "utf-8-sig"
    return Table(name, [list(row.cells) for row in saved], ",", encoding, saved, is_workbook=True)


def _csv_row(row: list[str], delimiter: str, quoting: Literal[0, 1]) -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter, quoting=quoting).writerow(row)
    return output.getvalue().removesuffix("\r\n")


def _delimiter(lines: list[str]) -> str:
    """The one that Excel's `sep=` line names, else the one that gives most rows the same width."""
    if lines and (named := re.match(r'"?sep=(.)', lines[0], re.I)):
        return named[1]

    def agreement(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in csv.reader(lines, delimiter=delimiter) if len(row) > 1)
        return widths.total(), max((count for count in widths.values()), default=0)

    # On a tie a comma loses: it is the one that also turns up inside names and numbers.
    best = max(reversed(_DELIMITERS), key=agreement)
    return best if agreement(best)[0] else ","


def _split(lines: list[str], delimiter: str, name: str) -> list[_Saved]:
    # After the last line comes one that only an unclosed quote can join to a row.
    reader = csv.reader([*lines, "\n"], delimiter=delimiter)
    saved = []
    start = 0
    for row in reader:
        if start == len(lines):
            break
        if reader.line_num > len(lines):
            raise GradeError(f"{name}:{start + 1}: a quotation mark is never closed; close or remove it.")
        saved.append(_Saved(tuple(row), "".join(lines[start : reader.line_num]), start + 1))
        start = reader.line_num
    return saved
