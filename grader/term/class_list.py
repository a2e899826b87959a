"""The class as staff look through it: searched, filtered, sorted and totalled."""

from __future__ import annotations

import math
import statistics
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.course.course import Course
from grader.gradebook import people
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.results import total
from grader.term.exports import Standings
from grader.term.grades import Grade
from grader.term.marks import Marks
from grader.term.remarks import lateness_remark

Concern = Literal["missing", "late", "struggling", "unmarked"]

STRUGGLING_BELOW = 0.6
"""The share of the points, in the work that they handed in and before penalties."""

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}  # noqa: RUF001
)


def searchable(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAIN_LETTERS)


@dataclass(frozen=True)
class ClassRow:
    """One student in the assignments that are shown."""

    student: Student
    sections: list[str]
    ids: list[str]
    grades: dict[str, Grade]
    earned_share: float | None
    """Of the points in their graded work, before penalties. None if they have no such work."""

    @property
    def total(self) -> float | None:
        """Of the grades that are final so far."""
        known = [grade.score for grade in self.grades.values() if grade.score is not None]
        return total(known) if known else None

    @property
    def out_of(self) -> float:
        return math.fsum(grade.max_score for grade in self.grades.values() if grade.score is not None)

    def has(self, concern: Concern) -> bool:
        if concern == "struggling":
            return self.earned_share is not None and self.earned_share < STRUGGLING_BELOW
        grades = [grade for grade in self.grades.values() if not grade.overridden]
        items = [item for grade in grades for item in grade.items if not item.overridden]
        if concern == "late":
            return any(map(lateness_remark, items))
        return any(item.status == concern for item in items)

    def matches(self, search: str) -> bool:
        """Whether each word typed is part of their name, or of an id or email."""
        known = searchable(" ".join([self.student.name, self.student.id, *self.ids]))
        return all(word in known for word in searchable(search).replace(",", " ").split())


def class_rows(
    book: Gradebook,
    course: Course,
    standings: Standings,
    names: Sequence[str],
    students: Container[str] | None,
) -> list[ClassRow]:
    """A row for each of the `students`, or for everyone, with their grades in the named assignments."""
    sections = people.sections(book)
    ids = defaultdict(list)
    for stored in people.all_ids(book):
        ids[stored.student].append(stored.value)
    marks = Marks(book, course)
    rows = []
    for student in book.students():
        if student.id in standings and (students is None or student.id in students):
            grades = {name: standings[student.id][name] for name in names}
            share = _earned_share(marks, grades.values())
            rows.append(ClassRow(student, sections.get(student.id, []), ids[student.id], grades, share))
    return rows


def _earned_share(marks: Marks, grades: Iterable[Grade]) -> float | None:
    """Answers that wait for a marker are left out, so that it need not wait for them."""
    pieces = {item.item: item.piece for grade in grades for item in grade.items if item.piece}
    earned = 0.0
    possible = 0.0
    for item, piece in pieces.items():
        if piece.score is None or piece.blank:
            continue
        earned += piece.score
        possible += math.fsum(marks.course.points(item).values())
        for part, most in marks.points(item).items():
            if (score := marks.score(piece, part)) is None:
                possible -= most
            else:
                earned += score
    return round(earned / possible, 6) if round(possible, 6) else None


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
    present = [
        row
        for row in rows
        if any(
            not grade.is_empty and grade.score is not None and column in ("total", f"grade:{name}")
            for name, grade in row.grades.items()
        )
    ]
    numbers = [number for row in present if (number := _number(row, column)) is not None]
    return statistics.fmean(numbers) if numbers else None


def _number(row: ClassRow, column: str) -> float | None:
    if column == "total":
        return row.total
    grade = row.grades.get(column.removeprefix("grade:"))
    return grade.score if grade else None
