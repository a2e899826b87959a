"""Getting a class's download into the gradebook. It can be cut short and taken up again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from grader.lms.downloads import PLAIN, Download
from grader.submissions.work import files_for
from grader.term.batch_grading import in_batches
from grader.term.identity import admit
from grader.term.pools import LazyPool
from grader.term.student_index import StudentIndex
from grader.text import listed


@dataclass(frozen=True)
class StoredClass:
    """A download, now in the gradebook."""

    students: set[str]
    """Whom the run is about: the download's students and the roster, or the one who was asked for."""
    attempts: dict[int, str]
    """The download's attempts, each with its student."""
    notices: list[str]


def assignment_of(course: Course, download: Download, items: Sequence[str]) -> str | None:
    """Which assignment a download is for, where that matters and can be told.

    Without times, nothing would stop new work on last week's items, handed in with this week's, from
    counting as on time. So such a download from an LMS must be for one deadline.
    """
    possible = {name: each for name, each in course.settings.assignments.items() if {*each.items} & {*items}}
    if len(possible) > 1 and download.layout != PLAIN:
        all_items = course.item_ids
        held: set[str] = set()
        for files in (entry.load().files for entry in download.entries if entry.received is None):
            held |= {item for item in {*items} - held if files_for(files, item, course.kind(item), all_items)}
        possible = {name: each for name, each in possible.items() if held & {*each.items}}
        if len({each.due for each in possible.values() if each.due}) > 1:
            raise GradeError(
                f"This download gives no times, and has files for {listed(possible)}; "
                "say which it is for with --assignment."
            )
    return next(iter(possible)) if len(possible) == 1 else None


def store_class(
    book: Gradebook,
    course: Course,
    download: Download,
    items: Sequence[str],
    pool: LazyPool,
    *,
    assignment: str | None,
    meant_for: str | None,
    only_student: str | None,
) -> StoredClass:
    """Find out who each entry is, and store it as an attempt.

    `assignment` is the one that staff named, and `meant_for` is that or else `assignment_of`'s answer.
    The pool starts as soon as there is work for it, so that it warms up while the rest is stored.
    """
    admission = admit(book, download.entries, meant_for)
    if only_student:
        students = {StudentIndex(book).find(only_student).id}
    else:
        students = {*admission.students.values(), *(each.id for each in book.students() if each.on_roster)}
    wanted = [entry for entry in download.entries if admission.students[entry.student] in students]
    attempts = {}
    for batch in in_batches((entry, entry.load()) for entry in wanted):
        with book.transaction():
            for entry, submission in batch:
                student = admission.students[entry.student]
                attempt = book.add_attempt(
                    course,
                    replace(submission, student=student),
                    items,
                    entry.received,
                    source=download.layout,
                    assignment=assignment,
                    marked_late=entry.marked_late,
                    lms_ids=entry.ids,
                )
                attempts[attempt] = student
        if book.has_waiting():
            pool.start()
    return StoredClass(students, attempts, admission.notices)
