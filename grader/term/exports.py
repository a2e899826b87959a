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
    begun, text = started(standings), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["student", *(["name"] if names is not None else []), *map(as_text, assignments)])
    for student, grades in standings.items():
        scores = (grades[name].score if name in begun else None for name in assignments)
        writer.writerow(
            [
                as_text(student),
                *([as_text(names[student])] if names is not None else []),
                *("" if score is None else format_score(score) for score in scores),
            ]
        )
    return text.getvalue()


def as_text(cell: str) -> str:
    """So that a spreadsheet shows it and does not run it."""
    cell = escape_controls(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
