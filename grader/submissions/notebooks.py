"""A notebook's code cells as Python, line for line. Nothing here runs that code."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from grader.submissions.cells import as_python, cost_of
from grader.text import decode, plain_newlines

MAX_CODE_CHARACTERS = 1_000_000
MAX_CODE_LINES = 50_000
MAX_CELLS = 10_000
MAX_BRACKETS = 2_000_000
"""Each list or mapping takes some twenty times more memory than text."""
MAX_MAGIC_COST = 2_000_000
"""IPython reads a cell once for each magic in it. This many characters take it a few seconds."""

_CELL_FIELDS = ("cell_type", "source", "input")  # Format 3 called the source `input`.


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
    if text.count('"cell_type"') > MAX_CELLS:
        raise NotebookTooLarge(f"has more than the limit of {MAX_CELLS:,} cells")
    sources = _sources(text)
    code = "\n".join(filter(None, sources))
    if len(code) > MAX_CODE_CHARACTERS or code.count("\n") > MAX_CODE_LINES:
        limits = f"{MAX_CODE_CHARACTERS:,} characters or {MAX_CODE_LINES:,} lines"
        raise NotebookTooLarge(f"has more than the limit of {limits} of code")
    if sum(map(cost_of, filter(None, sources))) > MAX_MAGIC_COST:
        raise NotebookTooLarge("has too many magics or prompts in long cells; split those cells")
    return [[] if source is None else as_python(source) for source in sources]


def notebook_source(content: bytes) -> str:
    return "".join(f"{line}\n" for cell in code_cells(content) for line in cell)


def _sources(text: str) -> list[str | None]:
    """Each cell's code, or None for a cell of text."""
    import nbformat  # Slow to import, and scripts do without it.

    # Not `nbformat.reads`, which checks a schema: Jupyter opens notebooks that fail it.
    read: Callable[..., Any] = nbformat.reader.reads
    convert: Callable[..., Any] = nbformat.convert
    try:
        cells = convert(read(text, strict=False, object_hook=_without_outputs), 4).cells
        return [_valid_text(cell.source) if cell.cell_type == "code" else None for cell in cells]
    except (ValueError, RecursionError, AttributeError, KeyError, TypeError, nbformat.ValidationError):
        raise BadNotebook("is cut short or is not a notebook; save it again and hand that in") from None


def _without_outputs(mapping: dict[str, Any]) -> dict[str, Any]:
    """Spares nbformat the copying of outputs, and supplies what a notebook made by a program may lack."""
    if "cell_type" in mapping:
        kept = {key: mapping[key] for key in _CELL_FIELDS if key in mapping}
        return {"source": "", **kept, "metadata": {}, "outputs": [], "attachments": {}}
    if "worksheets" in mapping:
        return {"nbformat": mapping.get("nbformat", 3), "worksheets": mapping["worksheets"], "metadata": {}}
    if "cells" in mapping:
        return {"nbformat": 4, "cells": mapping["cells"], "metadata": {}}
    return mapping


def _valid_text(source: str) -> str:
    # JSON can spell half a surrogate pair, which no source file can hold.
    return plain_newlines(source.encode("utf-8", "replace").decode("utf-8"))
