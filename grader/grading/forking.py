"""Runs the course's code in a fork that is then thrown away, so that nothing carries over to the next student."""

from __future__ import annotations

import ctypes
import os
import select
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pickle import dumps, loads
from typing import NoReturn, TypeVar

from grader.errors import GradeError, GraderFault
from grader.sandbox.policy import REUSED_MEMORY_BYTES, SandboxFault

LOOK_SECONDS = 1

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_Result = TypeVar("_Result")


class ForkDied(GraderFault):
    """The fork ended without a result."""

    def __init__(self, signal_number: int = 0) -> None:
        super().__init__("the grading process ended without a result")
        self.signal_number = signal_number


def can_fork() -> bool:
    """Where this is false, only one's own work is ever graded."""
    return hasattr(os, "fork") and hasattr(select, "poll") and os.path.exists("/proc/self/statm")


def run_in_fork(work: Callable[[], _Result], seconds: float, memory_bytes: int) -> _Result:
    """Raises GradeError as the work did, and GraderFault if anything else went wrong."""
    if not can_fork():
        return work()
    _reuse_freed_memory()
    replies, their_replies = os.pipe()
    try:
        pid = os.fork()
        if pid == 0:
            _work_and_reply(work, their_replies, memory_bytes)
    except OSError as error:
        os.close(replies)
        raise GraderFault(f"the grading process could not be started ({error.strerror})") from None
    finally:
        os.close(their_replies)
    try:
        reply = _read_reply(replies, seconds)
    finally:
        os.close(replies)
        os.kill(pid, signal.SIGKILL)
        _, status = os.waitpid(pid, 0)
    if reply is None:
        raise ForkDied(os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0)
    # Pickle is safe here: both ends are our own code, and student code runs in neither.
    result, failure = loads(reply)
    if failure:
        raise failure
    return result  # type: ignore[no-any-return]


@cache
def _reuse_freed_memory() -> None:
    """What a sandbox's environment tells its C library, for this process and its forks."""
    with suppress(AttributeError):  # Not every C library has it.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, REUSED_MEMORY_BYTES)
        mallopt(_M_TRIM_THRESHOLD, 2 * REUSED_MEMORY_BYTES)


def _work_and_reply(work: Callable[[], object], replies: int, memory_bytes: int) -> NoReturn:
    try:
        try:
            _limit_memory(memory_bytes)
            os.dup2(
                os.open(os.devnull, os.O_WRONLY), 1
            )  # LAPACK prints its complaints there, past sys.stdout.
            reply = dumps((work(), None))
        except (GradeError, SandboxFault) as error:
            reply = dumps((None, error))
        except BaseException as error:
            reply = dumps((None, GraderFault(f"{type(error).__name__}: {error}")))
        rest = memoryview(len(reply).to_bytes(8, "little") + reply)
        while rest:
            rest = rest[os.write(replies, rest) :]
    finally:
        os._exit(0)


def _limit_memory(further_bytes: int) -> None:
    """A result of the wrong shape can make a check broadcast to terabytes."""
    import resource

    with open("/proc/self/statm", "rb") as statm:
        size = int(statm.read().split()[0]) * resource.getpagesize()
    with suppress(ValueError):  # The limit is lower already.
        resource.setrlimit(resource.RLIMIT_AS, (size + further_bytes, size + further_bytes))


def _read_reply(pipe: int, seconds: float) -> bytes | None:
    data = bytearray()
    waiting = select.poll()
    waiting.register(pipe, select.POLLIN)
    while len(data) < 8 or len(data) < 8 + int.from_bytes(data[:8], "little"):
        if not waiting.poll(LOOK_SECONDS * 1000):
            seconds -= LOOK_SECONDS  # Counted in looks, so that time spent suspended is not.
            if seconds < 0:
                raise GraderFault("the grading process did not finish")
        elif piece := os.read(pipe, 65536):
            data += piece
        else:
            return None
    return bytes(data[8:])
