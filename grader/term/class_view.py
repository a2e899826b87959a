"""What a run shows: each student's results from this download, and the grades that now stand."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from pydantic import BaseModel, ConfigDict, Field

from grader.course.course import Course
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem, with_name
from grader.gradebook.store import Gradebook
from grader.results import ItemResult, StaffItem, StaffReport, format_score, total
from grader.term.grades import Grade, GradePolicy
from grader.term.marks import Marks
from grader.term.remarks import abbreviate_list, remarks
from grader.term.views import counted_pieces, result_of


class GradeSummary(BaseModel):
    """A student's final grade in one assignment, as a run shows it."""

    model_config = ConfigDict(defer_build=True)

    assignment: str
    score: float | None
    max_score: float
    remarks: list[str]
    not_due: bool = False
    """Nothing is handed in, and the student's deadline has not passed."""
    is_notable: bool = Field(True, exclude=True)
    """There is more to say than that answers wait for a marker, as a whole class's may."""


class RunReport(StaffReport):
    """One student in a run. `score` is what the work earned; `grades` are after penalties and overrides."""

    name: str
    grades: list[GradeSummary]
    is_absent: bool = Field(exclude=True)
    """Not in this download, and with no earlier work on its items."""

    @property
    def not_due(self) -> bool:
        return all(grade.not_due for grade in self.grades)

    @property
    def label(self) -> str:
        return with_name(self.student, self.name)


def run_reports(
    book: Gradebook,
    policy: GradePolicy,
    items: Sequence[str],
    attempts: Mapping[int, str],
    students: Collection[str],
    withheld: Mapping[int, ItemResult],
) -> Iterator[RunReport]:
    """The students' reports, each made when it is asked for. `attempts` are this download's, each with its student.

    Work in `withheld` is shown so, although the gradebook may have kept a score for it.
    """
    course = policy.course
    decisions = in_force(book)
    own_attempts: dict[str, list[int]] = {}
    for attempt, student in attempts.items():
        own_attempts.setdefault(student, []).append(attempt)
    absent = {item: result_of(book, policy.marks, item, None).staff for item in items}
    for person in (each for each in book.students() if each.id in students):
        student = person.id
        pieces = book.pieces(student, policy.items)
        grades = policy.grades(student, pieces, decisions.get(student))
        shown = counted_pieces(grades.values())
        here = [piece for piece in pieces if piece.attempt in attempts]
        if student in own_attempts and here != pieces:
            shown = counted_pieces(policy.grades(student, here, decisions.get(student)).values())
        results = {
            item: _shown_item(book, policy.marks, piece, withheld) if (piece := shown[item]) else absent[item]
            for item in items
        }
        has_work = any(shown[item] for item in items)
        yield (
            RunReport(
                student=student,
                name=person.name,
                items=list(results.values()),
                notes=_notes(book, own_attempts.get(student, []), has_work),
                grades=[_summary(course, grade, results) for grade in grades.values()],
                is_absent=student not in own_attempts and not has_work,
            )
        )


def _shown_item(
    book: Gradebook, marks: Marks, piece: AttemptItem, withheld: Mapping[int, ItemResult]
) -> StaffItem:
    return (withheld.get(piece.work) or result_of(book, marks, piece.item, piece)).staff


def _notes(book: Gradebook, attempts: Sequence[int], has_work: bool) -> list[str]:
    if not attempts:
        return ["Not in this download; this work was recorded earlier." if has_work else "Handed in nothing."]
    notes = [note for attempt in attempts for note in book.notes(attempt)]
    if not has_work and (paths := list(book.submission(attempts[-1]).files)):
        notes.append(f"No file is named for an exercise or quiz here; handed in {abbreviate_list(paths)}.")
    return list(dict.fromkeys(notes))


def _summary(course: Course, grade: Grade, shown: Mapping[str, StaffItem]) -> GradeSummary:
    said = remarks(course, grade)
    counted = [
        f"{item.item}: {format_score(earned)} from the gradebook counts"
        for item in grade.items
        if item.piece and item.status == "graded" and item.item in shown
        if (earned := total([item.piece.earned])) != shown[item.item].score
        if not (item.overridden or grade.overridden)
    ]
    return GradeSummary(
        assignment=grade.assignment,
        score=grade.score,
        max_score=grade.max_score,
        remarks=said + counted,
        not_due=grade.not_due,
        is_notable=bool(counted or remarks(course, grade, with_marking=False)),
    )
