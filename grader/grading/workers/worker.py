"""A grading process. It takes requests from the pool on standard input, one at a time."""

from __future__ import annotations

import gc
import os
import pickle
from contextlib import suppress
from pathlib import Path

from grader.errors import GradeError
from grader.sandbox.host.isolation import Sandboxes


def main() -> None:
    gc.set_threshold(50_000)  # Otherwise a tenth of start-up goes to collections.
    # Pickle is safe here: both ends are the grader, and student code can reach neither pipe.
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nothing, standard)
    with suppress(EOFError, BrokenPipeError):
        root, private, core = pickle.load(requests)
        if core is not None:
            os.sched_setaffinity(0, {core})
        with Sandboxes([Path(root), *private]) as sandboxes:
            # Imported only now, while the sandbox's own process starts.
            from grader.course.course import Course
            from grader.grading.engine import Engine

            engine, reply = None, tuple[object, ...]()
            while True:
                method, arguments = pickle.load(requests)
                try:
                    engine = engine or Engine(Course(root), sandboxes)
                    reply = (getattr(engine, method)(*arguments), None)
                except GradeError as error:
                    reply = (None, error)
                pickle.dump(reply, replies)
                replies.flush()
    os._exit(0)
