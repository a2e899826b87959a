"""Writes the notebooks that students get. They hold only what is put in here: no outputs, and no metadata."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@dataclass(frozen=True)
class NewCell:
    """A cell to write."""

    kind: str
    source: str
    key: str = ""
    """What its id is made from, so that the id stays when the text changes. The text itself by default."""
    tags: Sequence[str] = ()
    attachments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Calls:
    """How a notebook calls `check` and `submit`. It spells them in full if it has its own use for those names."""

    in_full: bool = False

    def first_cell(self) -> NewCell:
        return NewCell(
            "code", "import grader" if self.in_full else "from grader import check, submit", "imports"
        )

    def check(self, part: str) -> str:
        return f"{self._prefix}check({json.dumps(part, ensure_ascii=False)})"

    def last_cells(self) -> list[NewCell]:
        text = (
            "## Hand in\n\nRun every cell from the top, and save the notebook. "
            "Then remove the `#` in the last cell, and run it."
        )
        return [
            NewCell("markdown", text, "hand in"),
            NewCell("code", f"{self._prefix}check()", "check all"),
            NewCell("code", f"# {self._prefix}submit()", "submit"),
        ]

    @property
    def _prefix(self) -> str:
        return "grader." if self.in_full else ""


def notebook_of(cells: Sequence[NewCell]) -> bytes:
    """The same cells always give the same bytes."""
    seen: Counter[str] = Counter()
    written = []
    for cell in cells:
        key = cell.key or cell.source
        seen[key] += 1
        written.append(as_json(cell, seen[key]))
    return dumped({"cells": written, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5})


def as_json(cell: NewCell, occurrence: int = 1) -> dict[str, Any]:
    key = f"{cell.key or cell.source} {occurrence}"
    written: dict[str, Any] = {
        "cell_type": cell.kind,
        "id": hashlib.sha256(key.encode(errors="replace")).hexdigest()[:12],
        "metadata": {"tags": list(cell.tags)} if cell.tags else {},
        "source": cell.source.splitlines(keepends=True),
    }
    if cell.kind == "code":
        written.update(execution_count=None, outputs=[])
    elif cell.attachments:
        written["attachments"] = cell.attachments
    return written


def dumped(notebook: dict[str, Any]) -> bytes:
    """As Jupyter saves it, so that saving an untouched notebook changes little."""
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode(
        errors="replace"
    )
