"""Plots, drawn when someone asks for them and grading has nothing to do, and then kept."""

from __future__ import annotations

import logging
import threading

from grader.gradebook import plots
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.term.dispatcher import Dispatcher, WorkerSlot
from grader.term.snapshots import LiveCourse

LOOK_SECONDS = 0.1

_log = logging.getLogger(__name__)


class PlotDrawer:
    """Draws plots on a worker of its own, so that a slow plot never holds one that grades."""

    def __init__(self, live: LiveCourse, book: Gradebook, dispatcher: Dispatcher) -> None:
        self._live = live
        self._book = book
        self._dispatcher = dispatcher
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._wanted: dict[str, AttemptItem] = {}
        """Only each student's latest wish, so that nobody can fill the queue."""
        self._fruitless: set[tuple[int, str]] = set()
        self._slot: WorkerSlot | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._lock:
            self._stopped.set()
            if self._slot:
                self._slot.close()
        self._thread.join()

    def titles(self, piece: AttemptItem) -> dict[str, str] | None:
        """Each plot's title by its name, or None while they have yet to be drawn."""
        if not (self._live.snapshot.course.exercise(piece.item).public / "plots.py").is_file():
            return {}
        if (stored := self._stored(piece)) is None:
            with self._lock:
                self._wanted[piece.student] = piece
        return stored

    def _stored(self, piece: AttemptItem) -> dict[str, str] | None:
        suite = self._live.snapshot.suites[piece.item]
        titles = plots.titles(self._book, piece.work, suite)
        return titles if titles or (piece.work, suite) in self._fruitless else None

    def _work(self) -> None:
        while not self._stopped.wait(LOOK_SECONDS):
            with self._lock:
                if self._stopped.is_set() or not (self._wanted and self._dispatcher.is_quiet):
                    continue
                piece = self._wanted.pop(next(iter(self._wanted)))
                self._slot = self._slot or WorkerSlot(self._live)
            try:
                self._draw(self._slot, piece)
            except Exception as error:
                self._fruitless.add((piece.work, self._live.snapshot.suites.get(piece.item, "")))
                if not self._stopped.is_set():
                    _log.warning("The plots of %s could not be drawn: %r", piece.item, error)

    def _draw(self, slot: WorkerSlot, piece: AttemptItem) -> None:
        if self._stored(piece) is not None:
            return
        pool, snapshot = slot.current()
        pictures = pool.plots(self._book.submission(piece.attempt), piece.item).result()
        suite = snapshot.suites[piece.item]
        if not pictures:
            self._fruitless.add((piece.work, suite))
        plots.replace(self._book, piece.work, suite, pictures)
