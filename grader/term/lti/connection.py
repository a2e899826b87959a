"""A running server's dealings with its LMS."""

from __future__ import annotations

import logging
import threading
import time
from functools import cached_property

from grader.errors import GradeError
from grader.gradebook import lti, lti_scores
from grader.gradebook.store import Gradebook
from grader.lms.lti.keys import ToolKey
from grader.lms.lti.launches import LaunchReader
from grader.lms.lti.logins import Logins
from grader.lms.lti.platform import Platform
from grader.lms.lti.services import Outage, Services
from grader.term.lti import passback, syncing
from grader.term.lti.registration import registered
from grader.term.snapshots import LiveCourse
from grader.text import escape_controls

PAUSE_SECONDS = 2
OUTAGE_PAUSE_SECONDS = 10
RECHECK_SECONDS = 30
"""A release comes with time alone, so the grades are compared this often even if nothing was written."""
SEND_SECONDS = 20
"""After sending for so long, it looks for newer grades."""
REST_FACTOR = 20
"""It rests this many times as long as it took to work out the grades, so a large class's pages stay quick."""

_log = logging.getLogger(__name__)


class LmsConnection:
    """What checks launches, and a thread that syncs the roster and sends grades. Idle with no LMS registered."""

    def __init__(self, live: LiveCourse, book: Gradebook) -> None:
        self.logins = Logins()
        self.problem = ""
        """Why the last round broke off, if that was no fault of the LMS's."""
        self._live = live
        self._book = book
        self._reader: LaunchReader | None = None
        self._courier: _Courier | None = None
        self._working = threading.Lock()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="lms", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """A request on its way is not waited for. Its score stays in the queue, and is sent again."""
        self._stopped.set()
        self._thread.join(timeout=2)

    @property
    def platform(self) -> Platform | None:
        return registered(self._book)

    @cached_property
    def key(self) -> ToolKey:
        return ToolKey(self._live.root)

    @property
    def needs_attention(self) -> bool:
        """Whether staff should look at the LMS's page."""
        course = self._live.snapshot.course
        is_lost = (not passback.exists(course, each.assignment) for each in lti_scores.columns(self._book))
        return bool(self.problem) or lti.has_trouble(self._book) or any(is_lost)

    def reader(self, platform: Platform) -> LaunchReader:
        reader = self._reader
        if reader is None or reader.platform != platform:
            reader = self._reader = LaunchReader(platform)
        return reader

    def exchange(self) -> float:
        """Do whatever is due, and return how many seconds to rest."""
        with self._working:
            platform = self.platform
            if self._courier and self._courier.services.platform != platform:
                self._courier.close()
                self._courier = None
            if platform is None:
                return PAUSE_SECONDS
            if self._courier is None:
                self._courier = _Courier(self._live, Services(platform, self.key), self._stopped)
            return self._courier.do_round()

    def _run(self) -> None:
        rest: float = PAUSE_SECONDS
        while not self._stopped.wait(rest):
            try:
                rest = self.exchange()
                self.problem = ""
            except Exception as error:  # Otherwise no later grade would be sent.
                problem = escape_controls(str(error) or type(error).__name__)
                if problem != self.problem and not self._stopped.is_set():
                    is_ours = not isinstance(error, GradeError | OSError)
                    _log.error("Cannot send grades to the LMS: %s", problem, exc_info=is_ours)
                self.problem = problem
                rest = OUTAGE_PAUSE_SECONDS
        if self._courier:
            self._courier.close()


class _Courier:
    """The rounds with one platform. It opens the gradebook for itself, so no page waits while it reads."""

    def __init__(self, live: LiveCourse, services: Services, stopped: threading.Event) -> None:
        self.services = services
        self._live = live
        self._book = Gradebook(live.snapshot.course.gradebook_path)
        self._stopped = stopped
        self._compared: object = None
        self._next_comparison = 0.0

    def close(self) -> None:
        self.services.close()
        self._book.close()

    def do_round(self) -> float:
        """Return how many seconds to rest."""
        for course in filter(syncing.is_due, lti.courses(self._book).values()):
            syncing.sync(self._book, self.services, course)
        began = time.thread_time()
        self._update_queue()
        rest = max(PAUSE_SECONDS, REST_FACTOR * (time.thread_time() - began))
        try:
            is_done = self._send_due()
        except Outage:
            return max(rest, OUTAGE_PAUSE_SECONDS)
        return rest if is_done else 0

    def _update_queue(self) -> None:
        snapshot = self._live.snapshot
        state = (lti_scores.revision(self._book), snapshot)
        if state != self._compared or time.monotonic() >= self._next_comparison:
            passback.update_queue(self._book, snapshot.course)
            self._compared = state
            self._next_comparison = time.monotonic() + RECHECK_SECONDS

    def _send_due(self) -> bool:
        """Say whether it got to the end of the queue."""
        snapshot = self._live.snapshot
        until = time.monotonic() + SEND_SECONDS
        for column, queued in passback.due_scores(self._book, snapshot.course):
            if self._stopped.is_set() or time.monotonic() > until or self._live.snapshot is not snapshot:
                return False
            passback.send(self._book, snapshot.course, self.services, column, queued)
        return True
