"""The inside of a worker process: it carries out the pool's requests, one at a time, with one Engine."""

from __future__ import annotations

import gc
import os
from contextlib import suppress
from typing import IO

from grader.errors import GradeError, GraderFault
from grader.grading.workers.messages import WorkerRequest, WorkerSettings, receive, send
from grader.sandbox.host import priority
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.policy import SandboxFault

BACKGROUND_NICENESS = 7
"""Where both want a core, such a worker gets a fifth of what one that grades does."""


def main() -> None:
    """Serve requests from standard input until the pool closes it."""
    gc.set_threshold(50_000)  # Otherwise a tenth of start-up goes to collections.
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    # A check that prints, or reads its input, must not disturb the messages.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    with suppress(EOFError, BrokenPipeError):
        _serve(requests, replies)
    os._exit(0)


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    settings: WorkerSettings = receive(requests)
    if settings.core is not None:
        os.sched_setaffinity(0, {settings.core})
    if settings.is_background:
        priority.lower(BACKGROUND_NICENESS)
    with Sandboxes([settings.course_root, *settings.private], settings.is_own_work) as sandboxes:
        # Imported only now, while the sandbox's own process starts.
        from grader.course.course import Course
        from grader.grading.engine import Engine

        engine = None
        while True:
            request: WorkerRequest[object] = receive(requests)
            try:
                if engine is None:  # Made here, so that an invalid course is told in a reply.
                    engine = Engine(Course(settings.course_root), sandboxes)
                reply = request.carry_out(engine)
            except GradeError as error:
                reply = error
            except SandboxFault as fault:
                reply = GraderFault(str(fault))
            send(replies, reply)
