"""The first statement whose numbers are none that a right solution works out. A workspace cannot tell."""

from __future__ import annotations

import ast
from dataclasses import replace

import numpy as np

from grader.feedback.baseline.intermediates import WATCHED_PROBES, signature
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding
from grader.sandbox.inside.inspection.sites import LOOPS, changed_in, names_in

MAX_STRANGE_LINES = 3
"""Code with more has another method, and then its first strange value need not be a wrong one."""


def first_strange_value(examination: Examination, found: Finding) -> Finding | None:
    # Beside an exact finding, so weak a clue only distracts.
    if found.line or found.ids or examination.raising or examination.part.open_ended:
        return None
    # In a loop, a wrong index or a stale value shows only on some later line.
    if any(isinstance(each, LOOPS) for each in examination.inspector.nodes(ast.stmt)):
        return None
    known = examination.record.intermediates
    if not known:
        return None
    lines = {
        _first_strange_line(examination, index, numbers)
        for index, numbers in zip(WATCHED_PROBES, known, strict=True)
        if index in examination.wrong
    }
    if len(lines) != 1 or not (line := lines.pop()):
        return None
    said = (
        "This is the first line that works out a value which the course's own solutions never do. A sound step "
        "can do that too, so compare the lines around it with the formula as well."
    )
    return replace(found, ids=("auto_strange_value",), message=said, line=line)


def _first_strange_line(examination: Examination, index: int, known: np.ndarray) -> int:
    known = _with_near_forms(known, examination, index)
    strange: dict[int, None] = {}
    familiar = set()
    unsure = set()  # Lines whose numbers are familiar, but perhaps not in that order or selection.
    for line, numbers in examination.inspector.noted_values(index):
        if numbers is None:
            unsure.add(line)
        elif not _are_among(np.array(numbers), known):
            strange.setdefault(line)
        elif len(set(numbers)) > 1 and not _are_among(np.array([signature(np.array(numbers))]), known):
            unsure.add(line)
        elif any(each % 1 for each in numbers):
            familiar.add(line)
    statements = {
        each.lineno: each for each in examination.inspector.nodes(ast.stmt) if not hasattr(each, "body")
    }
    # A strange value that leads to a familiar one was only another way of getting there.
    cleared = {source for line in familiar - strange.keys() for source in _sources(line, statements)}
    suspects = [line for line in strange if line not in cleared]
    if not suspects or len(suspects) > MAX_STRANGE_LINES or _sources(suspects[0], statements) & unsure:
        return 0
    return suspects[0]


def _with_near_forms(known: np.ndarray, examination: Examination, index: int) -> np.ndarray:
    """Right code may square, halve or divide by a size at another moment than ours does."""
    sizes = {size for each in examination.record.probes[index] for size in getattr(each, "shape", ()) if size}
    scaled = [known * factor for each in (2, *sizes) for factor in (each, 1 / each)]
    return np.sort(np.concatenate([[0.0, 1.0], known, known**2, np.sqrt(known), *scaled]))


def _are_among(numbers: np.ndarray, known: np.ndarray) -> bool:
    sizes = abs(numbers[numbers % 1 != 0])  # Whole numbers are counts, places and labels.
    margins = 1e-9 * sizes + 1e-13
    return bool((known.searchsorted(sizes + margins) > known.searchsorted(sizes - margins)).all())


def _sources(line: int, statements: dict[int, ast.stmt]) -> set[int]:
    """The earlier lines whose values go into this one."""
    found = set()
    needed = set(names_in(statements[line], ast.Load)) if line in statements else set()
    for earlier in sorted((each for each in statements if each < line), reverse=True):
        if needed & changed_in(statements[earlier]).keys():
            found.add(earlier)
            needed |= set(names_in(statements[earlier], ast.Load))
    return found
