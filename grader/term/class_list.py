"""The class as staff look through it: searched, filtered, sorted and totalled."""

from __future__ import annotations

import math
import statistics
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.gradebook import people
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.results import total
from grader.term.briefs import ClassBriefs, GradeBrief

Concern = Literal["missing", "late", "struggling", "unmarked"]

STRUGGLING_BELOW = 0.6
"""The share of the points, in the work that they handed in and before penalties."""

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}  # noqa: RUF001
)


def searchable(text: str) -> str:
    """Without capitals or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAIN_LETTERS)


@dataclass(frozen=True)
class ClassRow:
    """One student in the assignments that are shown."""

    student: Student
    sections: list[str]
    grades: Mapping[str, GradeBrief]
    total: float | None
    """Of the grades that are final so far."""
    earned_share: float | None
    """Of the points in their graded work, before penalties. None if they have no such work."""
    concerns: Container[str]

    @property
    def out_of(self) -> float:
        return math.fsum(grade.max_score for grade in self.grades.values() if grade.score is not None)


def class_rows(
    book: Gradebook, briefs: ClassBriefs, names: Sequence[str], students: Container[str] | None
) -> list[ClassRow]:
    """A row for each of the `students`, or for everyone, with their grades in the named assignments."""
    sections = people.sections(book)
    return [
        _row(student, sections.get(student.id, []), {name: own[name] for name in names})
        for student in book.students()
        if (own := briefs.get(student.id)) is not None and (students is None or student.id in students)
    ]


def _row(student: Student, sections: list[str], grades: Mapping[str, GradeBrief]) -> ClassRow:
    known = [grade.score for grade in grades.values() if grade.score is not None]
    share = _earned_share(grades.values())
    concerns = {concern for grade in grades.values() for concern in grade.concerns}
    if share is not None and share < STRUGGLING_BELOW:
        concerns.add("struggling")
    return ClassRow(student, sections, grades, total(known) if known else None, share, concerns)


def _earned_share(grades: Iterable[GradeBrief]) -> float | None:
    """Answers that wait for a marker are left out, so that it need not wait for them."""
    by_item: dict[str, Sequence[float]] = {}
    for grade in grades:
        by_item.update(grade.earned)
    earned = 0.0
    possible = 0.0
    for points, most in by_item.values():
        earned += points
        possible += most
    return round(earned / possible, 6) if round(possible, 6) else None


def matching(book: Gradebook, rows: Sequence[ClassRow], search: str) -> Sequence[ClassRow]:
    """Those for whom each word typed is part of their name, or of an id or email."""
    words = searchable(search).replace(",", " ").split()
    if not words:
        return rows
    ids = defaultdict(list)
    for stored in people.all_ids(book):
        ids[stored.student].append(stored.value)
    known = (searchable(" ".join([row.student.name, row.student.id, *ids[row.student.id]])) for row in rows)
    return [row for row, text in zip(rows, known, strict=True) if all(word in text for word in words)]


def in_order(rows: Sequence[ClassRow], column: str, descending: bool) -> list[ClassRow]:
    """By `section`, `total`, `grade:NAME` or else name. Those with no number come last either way."""
    by_name = sorted(rows, key=lambda row: searchable(row.student.name or row.student.id))
    if column == "section":
        return sorted(by_name, key=lambda row: row.sections, reverse=descending)
    if column != "total" and not column.startswith("grade:"):
        return by_name[::-1] if descending else by_name
    known = [row for row in by_name if _number(row, column) is not None]
    known.sort(key=lambda row: _number(row, column) or 0, reverse=descending)
    return known + [row for row in by_name if _number(row, column) is None]


def mean(rows: Sequence[ClassRow], column: str) -> float | None:
    """Of those who handed something in there, as in the class report."""
    name = column.removeprefix("grade:")
    numbers = []
    for row in rows:
        if column == "total":
            if row.total is not None and any(map(_is_handed_in, row.grades.values())):
                numbers.append(row.total)
        elif _is_handed_in(grade := row.grades[name]):
            numbers.append(grade.score or 0)
    return statistics.fmean(numbers) if numbers else None


def _is_handed_in(grade: GradeBrief) -> bool:
    return not grade.is_empty and grade.score is not None


def _number(row: ClassRow, column: str) -> float | None:
    if column == "total":
        return row.total
    grade = row.grades.get(column.removeprefix("grade:"))
    return grade.score if grade else None
