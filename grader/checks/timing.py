"""Ends work in the grader's own process that the code under test has made endless."""

from __future__ import annotations

import signal
import threading
from functools import cache

from grader.sandbox.host.channel import CheckAborted

MULTIPLE = 10
"""Our own CPU time, in callbacks or on a huge result, as a multiple of the student's limit."""


class OwnTimeLimit:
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
        raise CheckAborted("timeout", "kept the check itself busy for too long")

    signal.signal(signal.SIGPROF, expire)
