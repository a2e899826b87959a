"""Changing the roster, which decides who may sign in."""

from __future__ import annotations

from collections.abc import Sequence

from grader.errors import GradeError
from grader.gradebook import lti, people
from grader.gradebook.forgetting import forget
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.lms.people import Person
from grader.term.identity import Admission, admit, link
from grader.term.notices import NeedsStep, NextStep


def enrol(book: Gradebook, arrivals: Sequence[Person], replace: bool = False) -> Admission:
    """Put people on the roster. `replace` takes everyone else off it; their work is kept."""
    with book.transaction():
        admission = admit(book, arrivals, roster=True)
        for person in arrivals:
            if person.sections is not None:
                people.set_sections(book, admission.students[person.student], person.sections)
        if replace:
            people.set_roster(book, admission.students.values())
    return admission


def join_records(book: Gradebook, first: Student, second: Student) -> tuple[Student, Student]:
    """Make two records one. Return the duplicate, and the record that is kept: the roster's, if either is."""
    from_lms = lti.students_with_accounts(book)
    duplicate, student = sorted([first, second], key=lambda each: (each.on_roster, each.id not in from_lms))
    if duplicate == student:
        raise GradeError(f"Both are {student} already.")
    # A launch puts a learner whom it cannot find on the roster, though a file may have put them there too.
    if duplicate.on_roster and (duplicate.id in from_lms) == (student.id in from_lms):
        raise NeedsStep(
            f"{duplicate} and {student} are both on the roster; if they are one person, first put a "
            "corrected roster in its place.",
            NextStep.REPLACE_ROSTER,
        )
    link(book, duplicate.id, student.id)
    return duplicate, student


def erase(book: Gradebook, student: Student) -> None:
    """Erase the student's work and records for good."""
    # The number of their attempt would be free for someone else's, which could then get their result.
    if any(piece.result is None for piece in book.pieces(student.id)):
        raise NeedsStep(f"Work of {student} is still to be graded; erase them after that.", NextStep.REGRADE)
    forget(book, student.id)


def require_enrolled(student: Student) -> None:
    """Refuse to make a sign-in link that could not be used."""
    if not student.on_roster:
        raise NeedsStep(f"{student} is not on the roster; add them first.", NextStep.READ_ROSTER)
