"""Ending sittings: when a student's time is up, the server hands in what they had saved."""

from __future__ import annotations

import logging
import threading
from contextlib import suppress

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook import drafts, sittings
from grader.gradebook.adjustments import Decisions, without_sittings
from grader.gradebook.database import now
from grader.gradebook.drafts import Draft
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook
from grader.quiz.sheets import sheet_name
from grader.submission import Submission
from grader.submissions.hand_answers import has_work_or_answers
from grader.submissions.work import AmbiguousWork, UnreadableWork
from grader.term import clock
from grader.term.drafting import newer_than_attempts
from grader.term.progress import Progress
from grader.term.queues import GradingQueues
from grader.term.receipts import TIME_UP
from grader.term.same_work import is_same_work
from grader.term.snapshots import LiveCourse
from grader.term.stored_code import editor_files
from grader.text import escape_controls

TICK_SECONDS = 1
RETRY_SECONDS = 10

_log = logging.getLogger(__name__)


class Timekeeper:
    """A thread that closes each sitting whose time is up, also if that was while the server was down."""

    def __init__(self, live: LiveCourse, book: Gradebook, queues: GradingQueues) -> None:
        self._live = live
        self._book = book
        self._queues = queues
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_time, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _keep_time(self) -> None:
        pause = 0
        while not self._stopped.wait(pause):
            try:
                failed = [each for each in _overdue(self._book, self._course) if not self._close(each)]
                pause = RETRY_SECONDS if failed else TICK_SECONDS
            except Exception as error:  # Otherwise no later sitting would end.
                _report(error)
                pause = RETRY_SECONDS

    @property
    def _course(self) -> Course:
        return self._live.snapshot.course

    def _close(self, sitting: Sitting) -> bool:
        """False if it failed. Then it stays open and is tried again, and holds up nobody else's."""
        if self._stopped.is_set():
            return False
        try:
            for item, attempt in close_sitting(self._book, self._course, sitting).items():
                self._queues.add(sitting.student, attempt, item)
        except Exception as error:
            _report(error)
            return False
        return True


def _report(error: Exception) -> None:
    said = escape_controls(str(error))
    _log.error("Cannot end a sitting yet: %s", said, exc_info=not isinstance(error, GradeError))


def _overdue(book: Gradebook, course: Course) -> list[Sitting]:
    """The open sittings whose time is up."""
    if not (still_open := sittings.still_open(book)):
        return []
    moment = now()
    decisions = without_sittings(book)
    return [
        each
        for each in still_open
        if clock.is_over(clock.end_of(course, each, decisions.get(each.student, Decisions())), moment)
    ]


def close_sitting(book: Gradebook, course: Course, seen: Sitting) -> dict[str, int]:
    """If the time is up, hand in the drafts and close the sitting, in one step. Return the attempts by item."""
    with book.transaction():
        # Read again: staff may have added minutes, or another server may have closed it.
        moment = now()
        progress = Progress(book, course, seen.student, moment)
        own = progress.admission.own
        sitting = next((each for each in own.sittings if each.assignment == seen.assignment), None)
        if sitting is None or sitting.closed or not clock.is_over(clock.end_of(course, sitting, own), moment):
            return {}
        attempts = {}
        for item in _items_of(course, sitting):
            if attempt := _hand_in_draft(progress, sitting, item):
                attempts[item] = attempt
        sittings.save(book, sitting._replace(promised=clock.usual_end(course, sitting, own), closed=moment))
    return attempts


def _items_of(course: Course, sitting: Sitting) -> list[str]:
    """Those that it began with and those that it has now, so that an edit to the course loses no work."""
    name = clock.assignment_of(course, sitting)
    items = [*sitting.items, *(course.assignment(name).items if name else ())]
    return [item for item in dict.fromkeys(items) if item in course.item_ids]


def _hand_in_draft(progress: Progress, sitting: Sitting, item: str) -> int | None:
    """One draft only: the best of several would give a guess for each tab. The others stay saved."""
    book = progress.book
    if progress.unused_attempts(item) == 0:
        return None
    pieces = progress.pieces(item)
    for draft in newer_than_attempts(pieces, drafts.load(book, sitting.student, item)):
        files = _files(progress, item, draft)
        if not _has_work(progress.course, files, item):
            continue
        drafts.discard(book, sitting.student, item, draft.editor)
        if pieces and is_same_work(progress, pieces[-1], files):
            return None
        submission = Submission(sitting.student, files)
        return book.add_attempt(progress.course, submission, [item], draft.saved, source=TIME_UP)
    return None


def _files(progress: Progress, item: str, draft: Draft) -> dict[str, bytes]:
    if progress.course.kind(item) == "quiz":
        return {sheet_name(item): draft.content.encode()}
    return editor_files(progress, item, draft.content)


def _has_work(course: Course, files: dict[str, bytes], item: str) -> bool:
    with suppress(AmbiguousWork, UnreadableWork):
        return has_work_or_answers(course, files, item)
    return True  # Its score is withheld, so staff look at it.
