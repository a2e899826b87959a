"""The class's grades as a CSV of our own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term.briefs import ClassBriefs
from grader.term.kept_briefs import class_briefs
from grader.text import escape_controls


def checked_briefs(book: Gradebook, course: Course, assignments: Sequence[str]) -> ClassBriefs:
    """Grades that may leave the gradebook: raises GradeError if what they are worked out from is damaged."""
    return class_briefs(book, course, assignments, checked=True)


def started(briefs: ClassBriefs) -> set[str]:
    """The assignments in which anyone has anything. In the others, nobody is missing yet."""
    return {name for grades in briefs.values() for name, grade in grades.items() if not grade.is_empty}


def grades_csv(
    briefs: ClassBriefs, assignments: Sequence[str], names: Mapping[str, str] | None = None
) -> str:
    """A row per student. The cell is empty where there is no grade yet, or the assignment has not begun."""
    begun = started(briefs)
    headings = ["student"] if names is None else ["student", "name"]
    rows = [[*headings, *assignments]]
    for student, grades in briefs.items():
        row = [student]
        if names is not None:
            row.append(names[student])
        for name in assignments:
            score = grades[name].score
            row.append(format_score(score) if name in begun and score is not None else "")
        rows.append(row)
    return csv_text(rows)


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """CSV in which no cell becomes a formula, also in a spreadsheet that splits at semicolons or tabs."""
    lines = (",".join(_cell(text, index == 0) for index, text in enumerate(row)) for row in rows)
    return "".join(f"{line}\n" for line in lines)


def _cell(text: str, is_first: bool) -> str:
    if text.replace(".", "").isalnum():
        return text
    text = as_text(text)
    if not is_first:
        # Such a spreadsheet heeds quotes only at the start of a line.
        text = re.sub(r'(?<=[;\t\n])(?=[ "]*[=+@-])', "'", text)
    if re.search(r'[",;\t\n]', text):
        return '"' + text.replace('"', '""') + '"'
    return text


def as_text(cell: str) -> str:
    """So that a spreadsheet shows it and does not run it."""
    cell = escape_controls(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def csv_file(text: str) -> bytes:
    """The text as a file to save. Excel reads one as UTF-8 only if it starts with the mark."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")
