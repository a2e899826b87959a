"""Runs trusted work in a forked child, which is thrown away as soon as anything could carry over."""

from __future__ import annotations

import os
import pickle
import select
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from grader.errors import GradeError, GraderFault

MAX_JOBS = 2000
MAX_GROWTH_BYTES = 64 * 1024**2

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def can_fork() -> bool:
    """Where this is false, only one's own work is ever graded."""
    return hasattr(os, "fork") and hasattr(select, "poll") and os.path.exists("/proc/self/statm")


class Disposable(Generic[_Job, _Result]):
    """A child takes another job only while `is_unchanged()` holds in it; otherwise a fresh one is forked."""

    def __init__(
        self,
        work: Callable[[_Job], _Result],
        is_unchanged: Callable[[], bool],
        seconds: float,
        memory_bytes: int,
    ) -> None:
        self.work, self.is_unchanged, self.seconds, self.memory_bytes = (
            work,
            is_unchanged,
            seconds,
            memory_bytes,
        )
        self.forks = can_fork()
        self.child: tuple[int, int, int] | None = None

    def run(self, job: _Job) -> _Result:
        """Raises GradeError as the work did, and GraderFault if anything else went wrong."""
        if not self.forks:
            return self.work(job)
        if self.child and os.waitid(
            os.P_PID, self.child[0], os.WEXITED | os.WNOHANG | os.WNOWAIT
        ):  # It was killed while it waited.
            self.close()
        _, jobs, replies = self.child = self.child or self._fork()
        reusable = False
        try:
            _send(jobs, job)
            result, failure, reusable = _receive(replies, time.monotonic() + self.seconds)
        except (EOFError, BrokenPipeError):
            raise GraderFault("the grading process ended without a result") from None
        finally:
            if not reusable:
                self.close()
        if failure:
            raise failure
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        if self.child:
            (pid, *pipes), self.child = self.child, None
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            for pipe in pipes:
                os.close(pipe)

    def _fork(self) -> tuple[int, int, int]:
        (their_jobs, jobs), (replies, their_replies) = os.pipe(), os.pipe()
        pid = os.fork()
        for pipe in (jobs, replies) if pid == 0 else (their_jobs, their_replies):
            os.close(pipe)
        if pid == 0:
            try:
                self._serve(their_jobs, their_replies)
            finally:
                os._exit(0)
        return pid, jobs, replies

    def _serve(self, jobs: int, replies: int) -> None:
        import resource

        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # LAPACK prints its complaints there, past sys.stdout.
        with open("/proc/self/statm", "rb") as statm:
            size, resident = (int(pages) * resource.getpagesize() for pages in statm.read().split()[:2])
        # A result of the wrong shape can make a check broadcast to terabytes.
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (size + self.memory_bytes,) * 2)
        for done in range(1, MAX_JOBS + 1):
            job = _receive(jobs, None)
            try:
                result = self.work(job)
                growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - resident
                _send(
                    replies,
                    (result, None, done < MAX_JOBS and growth < MAX_GROWTH_BYTES and self.is_unchanged()),
                )
            except BaseException as error:
                failure = (
                    error
                    if isinstance(error, GradeError)
                    else GraderFault(f"{type(error).__name__}: {error}")
                )
                _send(replies, (None, failure, False))


def in_child(work: Callable[[], _Result], seconds: float, memory_bytes: int) -> _Result:
    return Disposable[None, _Result](lambda _: work(), lambda: False, seconds, memory_bytes).run(None)


def _send(pipe: int, message: object) -> None:
    # Pickle is safe here: both ends are our own code, and student code runs in neither.
    data = pickle.dumps(message)
    view = memoryview(len(data).to_bytes(8, "little") + data)
    while view:
        view = view[os.write(pipe, view) :]


def _receive(pipe: int, deadline: float | None) -> Any:
    data, waiting = bytearray(), select.poll()
    waiting.register(pipe, select.POLLIN)
    while len(data) < 8 or len(data) < 8 + int.from_bytes(data[:8], "little"):
        if deadline and not waiting.poll(min(max(0, deadline - time.monotonic()) * 1000, 2**31 - 1)):
            raise GraderFault("the grading process did not finish")
        if not (piece := os.read(pipe, 65536)):
            raise EOFError
        data += piece
    return pickle.loads(data[8:])
