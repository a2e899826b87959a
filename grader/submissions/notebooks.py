"""A notebook's code cells as one Python source, line for line. Nothing here parses or runs that code."""

from __future__ import annotations

import json
import re
from typing import Any

from grader.text import decode, plain_newlines

MAX_CODE_CHARACTERS = 1_000_000
MAX_CODE_LINES = 50_000
MAX_BRACKETS = 2_000_000
"""Each list or mapping takes some twenty times more memory than text."""

# Cell magics under which the cell is still the student's Python.
_PYTHON_CELL = re.compile(r"%%(?:time|capture|prun|(?:write)?file\s.*\.py[\"']?)(?:\s|$)")
_TIMED = re.compile(r"^([\w, ]+=\s*)?%time\s+(?=\S)")
_IPYTHON_LINE = re.compile(r"[%!?]|[\w.*]+\?\??\s*$|[\w, ]+=\s*(?:!|%[A-Za-z])")
_SYNTAX = re.compile(r"""\\.?|\"\"\"|'''|["'#()\[\]{}]""")


class BadNotebook(Exception):
    """The text completes a sentence that starts with the file's name."""


class NotebookTooLarge(BadNotebook):
    """A notebook that may be sound, but is past a limit."""


def code_cells(content: bytes) -> list[list[str]]:
    """The Python lines of each cell, in the notebook's order. A cell of text has none."""
    text = decode(content, errors="replace")
    if not text.strip():
        return []
    if text.count("{") + text.count("[") > MAX_BRACKETS:
        raise NotebookTooLarge("has too much in its outputs to be read; clear them and hand it in again")
    try:
        notebook = json.loads(text, strict=False)
        sheets = notebook.get("worksheets") or [notebook]  # Format 3 kept its cells in worksheets.
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
    except (ValueError, RecursionError, AttributeError, KeyError, TypeError):
        raise BadNotebook("is cut short or is not a notebook; save it again and hand that in") from None
    sources = list(map(_source, cells))
    code = "\n".join(source or "" for source in sources)
    if len(code) > MAX_CODE_CHARACTERS or code.count("\n") > MAX_CODE_LINES:
        limits = f"{MAX_CODE_CHARACTERS:,} characters or {MAX_CODE_LINES:,} lines"
        raise NotebookTooLarge(f"has more than the limit of {limits} of code")
    return [[] if source is None else _as_python(source.split("\n")) for source in sources]


def _source(cell: Any) -> str | None:
    if not isinstance(cell, dict) or cell.get("cell_type") != "code":
        return None
    source = cell.get("source", cell.get("input"))
    pieces = source if isinstance(source, list) else [source]
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    # JSON can spell half a surrogate pair, which no source file can hold.
    return plain_newlines(text.encode("utf-8", "replace").decode("utf-8"))


def _as_python(lines: list[str]) -> list[str]:
    first = next((line for line in lines if line.strip()), "")
    margin = first[: len(first) - len(first.lstrip())]  # IPython takes this off every line.
    result = []
    scanner = _Scanner()
    in_magic = False
    for line in (line.removeprefix(margin) for line in lines):
        code = line.lstrip()
        indent = line[: len(line) - len(code)]
        if in_magic:
            line, in_magic = "", line.endswith("\\")
        elif scanner.at_statement:
            if code.startswith("%%") and not _PYTHON_CELL.match(code):
                break
            code = _TIMED.sub(r"\1", code)
            in_magic = bool(_IPYTHON_LINE.match(code)) and code.endswith("\\")
            line = indent + code if not _IPYTHON_LINE.match(code) else indent and f"{indent}pass"
        scanner.read(line)
        result.append(line)
    return result


class _Scanner:
    """Follows brackets and quotes, so that a continued line such as `% n)` is not taken for a magic."""

    def __init__(self) -> None:
        self.depth = 0
        self.quote = ""
        self.continued = False

    @property
    def at_statement(self) -> bool:
        return not (self.depth or self.quote or self.continued)

    def read(self, line: str) -> None:
        self.continued = False
        for token in _SYNTAX.findall(line):
            if token == "\\":
                self.continued = True
            elif self.quote:
                self.quote = "" if token.startswith(self.quote) else self.quote
            elif token == "#":
                break
            elif token[0] in "\"'":
                self.quote = token
            elif token in "([{":
                self.depth += 1
            elif token in ")]}":
                self.depth = max(0, self.depth - 1)
        if len(self.quote) == 1 and not self.continued:
            self.quote = ""
