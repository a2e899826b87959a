"""Getting a class's download into the gradebook. It can be cut short and taken up again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.course.course import Course
from grader.gradebook import sightings
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.lms.downloads import Download, DownloadEntry
from grader.submission import Submission
from grader.submissions.work import files_for
from grader.term.batch_grading import in_batches
from grader.term.group_work import group_notices, keep_entry_names, set_groups_aside
from grader.term.identity import admit
from grader.term.lateness import deadline
from grader.term.notices import NeedsStep, NextStep, Notice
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
    notices: list[Notice]


def assignment_of(course: Course, download: Download, items: Sequence[str]) -> str | None:
    """Which assignment a download is for, where that matters and can be told.

    Without times, nothing would stop new work on last week's items, handed in with this week's, from
    counting as on time. So once a deadline has passed, such a download must be for one deadline.
    """
    possible = {name: each for name, each in course.settings.assignments.items() if {*each.items} & {*items}}
    if len(possible) > 1:
        all_items = course.item_ids
        held: set[str] = set()
        for files in (entry.load().files for entry in download.entries if entry.received is None):
            held |= {item for item in {*items} - held if files_for(files, item, course.kind(item), all_items)}
        possible = {name: each for name, each in possible.items() if held & {*each.items}}
        dues = {deadline(course, each, None) for each in possible.values()}
        if len(dues) > 1 and any(due and due < now() for due in dues):
            raise NeedsStep(
                f"This download gives no times, and has files for {listed(possible)}; say which it is for.",
                NextStep.CHOOSE_ASSIGNMENT,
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
    set_groups_aside(book, download, admission)
    keep_entry_names(book, download, admission, meant_for)
    if only_student:
        students = {StudentIndex(book).find(only_student).id}
    else:
        students = {*admission.students.values(), *(each.id for each in book.students() if each.on_roster)}
    attempts = {}
    contents = []
    for batch in in_batches((entry, entry.load()) for entry in download.entries):
        with book.transaction():
            for entry, submission in batch:
                contents.append(_contents(entry, submission))
                student = admission.students[entry.student]
                if student not in students:
                    continue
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
    digest = hashlib.sha256(ascii(sorted(contents)).encode()).hexdigest()
    attempts, told = _note_download(book, digest, attempts)
    return StoredClass(
        students, attempts, [*admission.notices, *group_notices(book, download, admission), *told]
    )


def _contents(entry: DownloadEntry, submission: Submission) -> str:
    """Equal for the same entry of the same download, zipped or not."""
    files = sorted(hashlib.sha256(content).hexdigest() for content in submission.files.values())
    return ascii([entry.student, str(entry.received), entry.marked_late, files])


def _note_download(
    book: Gradebook, digest: str, attempts: dict[int, str]
) -> tuple[dict[int, str], list[Notice]]:
    """In a new download, files that a student has gone back to are their latest attempt once more."""
    with book.transaction():
        seen = set(sightings.attempts_in(book, digest).values())
        if attempts.keys() <= sightings.attempts_in(book, sightings.BEFORE_SIGHTINGS).keys():
            seen.update(attempts.values())
        newest = {student: attempt for attempt, student in sorted(attempts.items())}
        noted = {}
        for attempt, student in attempts.items():
            if student not in seen and attempt == newest[student] and sightings.is_superseded(book, attempt):
                attempt = sightings.repeat(book, attempt)
            noted[attempt] = student
        sightings.add(book, digest, noted)
    if attempts and seen.issuperset(attempts.values()):
        return noted, [Notice("This download has been read before, so it changes nobody's latest attempt.")]
    return noted, []
