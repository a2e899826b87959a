"""Rows that stand among students but are not one: totals, counts, dates and the titles of sections.

To drop a student would be worse than to keep a note, so a row goes only on clear signs.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

Cells = Mapping[str, str]
"""A row's cells, by what their columns hold."""

_NAME_KINDS = ("name", "first", "preferred", "last")
_ABOUT_THE_PERSON = ("role", "group")
_SUMMARY = re.compile(
    r"(?:(?:grand|class|overall|section) )?(?:(?:sub)?totals?|averages?)(?: .*)?"
    r"|points possible|number of \w+|end of \w+|.*:(?: .*)?",
    re.I,
)


def note_rows(rows: Mapping[int, Cells]) -> set[int]:
    """The keys of the rows that are not students."""
    filled = {
        index: {kind: cell for kind, cell in cells.items() if cell and kind not in _ABOUT_THE_PERSON}
        for index, cells in rows.items()
    }
    notes = {index for index, cells in filled.items() if _is_summary(cells)}
    others = {index: cells for index, cells in filled.items() if index not in notes}
    everyone = list(others.values())
    typical = [cells for cells in everyone if len(cells) > 1] or everyone[: (len(everyone) + 1) // 2]
    usual = {(kind, _is_phrase(kind, cell)) for cells in typical for kind, cell in cells.items()}
    for index, cells in others.items():
        if len(cells) == 1:
            [(kind, cell)] = cells.items()
            if _is_phrase(kind, cell) and (kind, True) not in usual:
                notes.add(index)
    students = [index for index in others if index not in notes]
    if students and _is_count(others[students[-1]], [others[index] for index in students[:-1]]):
        notes.add(students[-1])
    return notes


def _is_summary(cells: Cells) -> bool:
    """`Total students: 2`, or `Average` beside numbers."""
    words = [cell for cell in cells.values() if not re.fullmatch(r"[\d\W]+", cell)]
    if len(words) > 1:
        return any(cell.endswith(":") for cell in words)
    return any(map(_SUMMARY.fullmatch, words))


def _is_phrase(kind: str, cell: str) -> bool:
    """Several words where an id should be, or words and a number where a name may be."""
    if kind in (*_NAME_KINDS, "student"):
        return " " in cell and bool(re.search(r"\d", cell))
    return " " in cell


def _is_count(last: Cells, above: list[Cells]) -> bool:
    """`Gesamt,2`: in whatever language, it gives the number of rows above, where they have no such number."""
    for kind, cell in last.items():
        if above and cell == str(len(above)):
            numbers = filter(str.isdigit, (cells.get(kind, "") for cells in above))
            return all(len(number) > len(cell) + 1 for number in numbers)
    return False
