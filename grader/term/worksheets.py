"""What is particular to Moodle's grading worksheet."""

from __future__ import annotations

from collections.abc import Collection

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from grader.lms.people import MOODLE, Person
from grader.term.grades import standings
from grader.term.notices import NeedsStep, NextStep, Notice

ZERO = "0.000001"
"""Recent Moodle skips a worksheet's grade if it is 0. It keeps five decimals, so it stores this as 0."""
ZERO_NOTE = f"0 is written as {ZERO}, which Moodle stores as 0, since recent versions skip a plain 0"
UPLOAD_ORDER = Notice(
    "Upload this before any feedback files: Moodle skips a row whose grade or feedback has changed since the "
    "worksheet was downloaded. If that is so already, download the worksheet again and fill that one; or, if "
    "nobody has graded in Moodle since, tick “Allow updating records that have been modified more recently”."
)


def refuse_another_worksheet(
    book: Gradebook, course: Course, sheet: str, people: Collection[Person], assignment: str
) -> None:
    """A worksheet does not name its assignment, but Moodle numbers the participants anew in each."""
    theirs = {person.ids[MOODLE] for person in people if MOODLE in person.ids}
    if not theirs:
        return
    grades = (own[assignment] for own in standings(book, course, [assignment]).values())
    attempts = {item.piece.attempt for grade in grades for item in grade.items if item.piece}
    ours = {number for attempt in attempts if (number := book.lms_ids(attempt).get(MOODLE))}
    if not ours or ours & theirs:
        return
    problem = f"{sheet} has none of the participants of {assignment}'s download"
    if any(person.group for person in people):
        raise NeedsStep(f"{problem}, which may be by group.", NextStep.CREDIT_GROUPS, assignment)
    raise GradeError(f"{problem}, so it is another assignment's worksheet.")
