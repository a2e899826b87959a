"""Runs trusted work in a forked child that is then thrown away, so nothing carries over to the next student."""

from __future__ import annotations

import os
import pickle
import select
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from grader.errors import GradeError, GraderFault

_T = TypeVar("_T")


def in_child(work: Callable[[], _T], seconds: float, memory_bytes: int) -> _T:
    """Raises GradeError as `work` did, and GraderFault if anything else went wrong."""
    if not hasattr(os, "fork") or not hasattr(select, "poll") or not os.path.exists("/proc/self/statm"):
        return work()  # Only one's own work is ever graded on such a system.
    reading, writing = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            os.close(reading)
            _limit_memory(memory_bytes)
            with open(writing, "wb") as pipe:
                pipe.write(_attempt(work))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        message = _read_all(reading, time.monotonic() + seconds)
    finally:
        os.close(reading)
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    try:
        # Pickle is safe here: the child is our own code, and student code never runs in it.
        result, failure = pickle.loads(message)
    except (EOFError, pickle.UnpicklingError):
        raise GraderFault("the grading process ended without a result") from None
    if failure:
        raise failure
    return result  # type: ignore[no-any-return]


def _attempt(work: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((work(), None))
    except GradeError as error:
        return pickle.dumps((None, error))
    except BaseException as error:
        return pickle.dumps((None, GraderFault(f"{type(error).__name__}: {error}")))


def _limit_memory(extra_bytes: int) -> None:
    """A result of the wrong shape can make a check broadcast to terabytes."""
    import resource

    with open("/proc/self/statm", "rb") as statm:
        limit = int(statm.read().split()[0]) * resource.getpagesize() + extra_bytes
    with suppress(ValueError):  # It is lower already.
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))


def _read_all(descriptor: int, deadline: float) -> bytes:
    pieces: list[bytes] = []
    waiting = select.poll()
    waiting.register(descriptor, select.POLLIN)
    while waiting.poll(min(max(0, deadline - time.monotonic()) * 1000, 2**31 - 1)):
        if not (piece := os.read(descriptor, 1 << 20)):
            return b"".join(pieces)
        pieces.append(piece)
    raise GraderFault("the grading process did not finish")
