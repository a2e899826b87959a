"""Ends work in the grader's own process that the code under test has made endless."""

from __future__ import annotations

import hashlib
import mmap
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from grader.sandbox.host.channel import CheckAborted

MULTIPLE = 10
"""Our own CPU time, in callbacks or on a huge result, as a multiple of the student's limit."""
_TOO_LONG = "kept the check itself busy for too long"


class OwnTimeLimit:
    """Bounds the CPU time of this process, while it works on what student code gave it."""

    def __init__(self, students_cpu_seconds: float) -> None:
        self.seconds = MULTIPLE * students_cpu_seconds
        self.applies = hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()

    def __enter__(self) -> None:
        if self.applies:
            _handle_expiry()
            signal.setitimer(signal.ITIMER_PROF, self.seconds, 0.1)
            # No handler runs inside a C loop, such as LAPACK's on an infinity. This signal ends the process.
            signal.setitimer(signal.ITIMER_VIRTUAL, self.seconds + 1)

    def __exit__(self, *exception: object) -> None:
        if self.applies:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@cache
def _handle_expiry() -> None:
    def expire(*_: object) -> None:
        raise CheckAborted("timeout", _TOO_LONG)

    signal.signal(signal.SIGPROF, expire)


class FatalSteps:
    """The checks in which a student's result has hung or crashed the grader's own process.

    That process is a fork. It notes each check in memory that it shares with its parent, which can then grade the
    work again with that check failed.
    """

    _SIZE = 32

    def __init__(self) -> None:
        self._current = mmap.mmap(-1, self._SIZE)
        self._fatal: dict[bytes, CheckAborted] = {}

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Raises CheckAborted if a fork has died in this step before."""
        key = hashlib.sha256(name.encode(errors="replace")).digest()
        if key in self._fatal:
            raise self._fatal[key]
        self._current[:] = key
        try:
            yield
        finally:
            self._current[:] = bytes(self._SIZE)

    def forget(self) -> None:
        """Before the next student."""
        self._fatal.clear()

    def note_death(self, signal_number: int) -> bool:
        """In the parent: whether the fork's death was the doing of the work that it graded."""
        key = bytes(self._current[:])
        self._current[:] = bytes(self._SIZE)
        if not any(key) or key in self._fatal:
            return False
        if signal_number == signal.SIGVTALRM:
            self._fatal[key] = CheckAborted("timeout", _TOO_LONG)
        elif signal_number in (signal.SIGSEGV, signal.SIGFPE, signal.SIGABRT):
            self._fatal[key] = CheckAborted("error", "gave a result that crashed the check")
        return key in self._fatal
