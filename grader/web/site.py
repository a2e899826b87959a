"""Everything that one running server holds."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import watchfiles

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from grader.grading.workers.pool import cores
from grader.term.background_regrade import BackgroundRegrader
from grader.term.drawing import PlotDrawer
from grader.term.lti.connection import LmsConnection
from grader.term.own_workspace import OwnWorkspace
from grader.term.queues import GradingQueues
from grader.term.receiving import Reception
from grader.term.snapshots import LiveCourse
from grader.term.timekeeper import Timekeeper
from grader.web.building import WorkspaceBuilder
from grader.web.limits import Rates
from grader.web.running import Runner

SETTLE_MILLISECONDS = 1000
"""Changes that keep coming are gathered for at most this long."""
RECHECK_SECONDS = 5
"""Network drives and linked folders may report no change, so the files are also compared this often."""
MIN_JOBS = 2
"""With one worker, one student's endless loop would hold them all."""

_log = logging.getLogger(__name__)


@dataclass
class Site:
    """One running server's course, gradebook, workers and limits."""

    url: str
    """The address that students use."""
    live: LiveCourse
    book: Gradebook
    lms: LmsConnection
    queues: GradingQueues
    drawing: PlotDrawer
    regrading: BackgroundRegrader
    runner: Runner
    builder: WorkspaceBuilder
    """For downloads. Run has its own, so that it never waits for a whole course to be recorded."""
    workspace: OwnWorkspace | None = None
    """The workspace in which `grade serve` was run, if it was."""
    rates: Rates = field(default_factory=Rates)
    _refreshing: threading.Lock = field(default_factory=threading.Lock)

    @property
    def course(self) -> Course:
        return self.live.snapshot.course

    @property
    def glossary(self) -> Path | None:
        path = self.course.root / "glossary.md"
        return path if path.is_file() else None

    @property
    def has_roster(self) -> bool:
        """Without one, the site is its owner's alone."""
        return any(student.on_roster for student in self.book.students())

    @property
    def reception(self) -> Reception:
        return Reception(self.book, self.course, self.queues, self.rates.uploaded)

    def refresh(self) -> None:
        """Take up any change to the course's files."""
        with self._refreshing:
            if self.live.refresh():
                self.queues.take_up_unfinished()


@contextmanager
def open_site(
    course: Course, url: str, jobs: int | None = None, workspace: OwnWorkspace | None = None
) -> Iterator[Site]:
    """Start grading, drawing and watching the course's files, and stop them all on leaving."""
    jobs = jobs or max(MIN_JOBS, cores())
    with ExitStack() as stack:
        book = stack.enter_context(
            Gradebook(workspace.make_gradebook_path() if workspace else course.gradebook_path)
        )
        live = LiveCourse(course.root, book)
        lms = stack.enter_context(closing(LmsConnection(live, book)))
        queues = stack.enter_context(closing(GradingQueues(live, book, jobs)))
        queues.start()
        stack.enter_context(closing(Timekeeper(live, book, queues)))
        drawing = stack.enter_context(closing(PlotDrawer(live, book, queues.visible)))
        regrading = stack.enter_context(closing(BackgroundRegrader(book, max(1, jobs // 2))))
        runner = stack.enter_context(closing(Runner(live, book.path, queues.visible, jobs)))
        builder = stack.enter_context(closing(WorkspaceBuilder(live)))
        site = Site(url, live, book, lms, queues, drawing, regrading, runner, builder, workspace)
        stopped = threading.Event()
        watcher = threading.Thread(target=_watch, args=(site, stopped), daemon=True)
        watcher.start()
        stack.callback(watcher.join)
        stack.callback(stopped.set)
        yield site


def _watch(site: Site, stopped: threading.Event) -> None:
    """Refresh the site whenever anything in the course's folder changes. `LiveCourse` knows what counts."""
    while not stopped.is_set():
        try:
            site.refresh()
            for _ in watchfiles.watch(
                site.live.root,
                watch_filter=None,
                debounce=SETTLE_MILLISECONDS,
                stop_event=stopped,
                rust_timeout=1000 * RECHECK_SECONDS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                site.refresh()
        except Exception as error:  # Otherwise no later change would be seen.
            _log.error("Cannot take up a change: %s", error, exc_info=not isinstance(error, GradeError))
            stopped.wait(RECHECK_SECONDS)
