"""The class's grades as a CSV of our own."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence

from grader.results import format_score
from grader.term.grades import Grade
from grader.text import escape_controls

Standings = Mapping[str, Mapping[str, Grade]]


def started(standings: Standings) -> set[str]:
    """The assignments in which anyone has anything. In the others, nobody is missing yet."""
    return {name for grades in standings.values() for name, grade in grades.items() if not grade.missing}


def grades_csv(
    standings: Standings, assignments: Sequence[str], names: Mapping[str, str] | None = None
) -> str:
    """A row per student. A withheld score is an empty cell, and so is an assignment that has not begun."""
    begun = started(standings)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    headings = ["student"] if names is None else ["student", "name"]
    writer.writerow([*headings, *map(as_text, assignments)])
    for student, grades in standings.items():
        row = [as_text(student)]
        if names is not None:
            row.append(as_text(names[student]))
        for name in assignments:
            score = grades[name].score
            row.append(format_score(score) if name in begun and score is not None else "")
        writer.writerow(row)
    return text.getvalue()


def as_text(cell: str) -> str:
    """So that a spreadsheet shows it and does not run it."""
    cell = escape_controls(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def csv_file(text: str) -> bytes:
    """The text as a file to save. Excel reads one as UTF-8 only if it starts with the mark."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")
