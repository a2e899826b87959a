"""Opens a master notebook, and tells which tool it was written for."""

from __future__ import annotations

import base64
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nbformat

from grader.errors import GradeError
from grader.importing.masters import nbgrader, otter
from grader.importing.masters.master import Master, SavedCell
from grader.text import decode, plain_newlines

MAX_MASTER_BYTES = 100 << 20


def read_master(path: Path) -> Master:
    """Raises GradeError if it is no master, or if a solution could reach students."""
    cells = saved_cells(path)
    if otter.is_master(cells):
        return otter.read(cells, path.parent)
    if nbgrader.is_master(cells):
        return nbgrader.read(cells)
    raise GradeError(
        f"{path} is not a master notebook: it has no raw cell `# BEGIN QUESTION` (otter 4 or later), and no "
        "cell that is graded in nbgrader. Give the notebook that holds the solutions and the tests."
    )


def saved_cells(path: Path) -> list[SavedCell]:
    if path.stat().st_size > MAX_MASTER_BYTES:
        raise GradeError(
            f"{path} is over the limit of {MAX_MASTER_BYTES >> 20} MB; remove its largest outputs."
        )
    # Not `nbformat.reads`, which checks a schema: Jupyter opens notebooks that fail it.
    read: Callable[..., Any] = nbformat.reader.reads
    convert: Callable[..., Any] = nbformat.convert
    try:
        notebook = convert(read(decode(path.read_bytes())), 4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        cells = [_saved(number, cell) for number, cell in enumerate(notebook.cells, 1)]
    except (ValueError, RecursionError, AttributeError, KeyError, TypeError, nbformat.ValidationError):
        raise GradeError(f"{path} is cut short or is not a notebook; save it again.") from None
    if not str(language).lower().startswith("python"):
        raise GradeError(f"{path} is written in {language}; only Python notebooks can be imported.")
    return cells


def _saved(number: int, cell: Any) -> SavedCell:
    shown = ""
    figure = b""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if output.get("name") == "stdout":
            shown += output.text
        elif output.get("output_type") == "execute_result":
            shown += data.get("text/plain", "") + "\n"
        if "image/png" in data:
            figure = base64.b64decode(data["image/png"])
    return SavedCell(
        number,
        cell.cell_type,
        plain_newlines(cell.source),
        str(cell.get("id", "")),
        dict(cell.get("metadata", {})),
        dict(cell.get("attachments") or {}),
        shown,
        figure,
    )
