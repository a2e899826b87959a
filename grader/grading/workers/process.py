"""The outside of a worker process: starting it, asking it and stopping it."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import cast

from grader.errors import GradeError, GraderFault
from grader.grading.workers import worker
from grader.grading.workers.messages import WorkerReply, WorkerRequest, WorkerSettings, receive, send
from grader.sandbox.policy import one_blas_thread, package_parent


class WorkerLost(GraderFault):
    """A worker process died, or could not be started."""


class WorkerProcess:
    """A process that runs `worker.main`. Only one thread may ask it at a time."""

    def __init__(self, settings: WorkerSettings) -> None:
        self.core = settings.core
        self.owes_reply = False
        try:
            self.process = subprocess.Popen(
                _command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=settings.course_root,
                env={**os.environ, **one_blas_thread(), "PYTHONHASHSEED": "0"},
                start_new_session=True,
            )
        except OSError as error:
            raise WorkerLost(f"A grading process could not be started: {error}.") from None
        assert self.process.stdin and self.process.stdout
        self._requests = self.process.stdin
        self._replies = self.process.stdout
        with suppress(OSError):  # If it has died already, the first request finds out.
            send(self._requests, settings)

    def ask(self, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        """Have the worker call `request.carry_out`. Raises GradeError as that did, or WorkerLost."""
        self.owes_reply = True
        try:
            send(self._requests, request)
            reply = receive(self._replies)
        except (OSError, EOFError, ValueError):  # ValueError: another thread has closed the pipe.
            raise WorkerLost("A grading process died.") from None
        self.owes_reply = False
        if isinstance(reply, GradeError):
            raise reply
        return cast(WorkerReply, reply)

    @property
    def is_spent(self) -> bool:
        """Whether it has ended, or a request to it was cut short."""
        return self.owes_reply or self.process.poll() is not None

    def stop(self) -> None:
        """Make it end, without waiting. Its sandboxes end with it: their fork server sees it go."""
        if self.owes_reply and self.process.returncode is None:
            with suppress(OSError):
                self._kill()
        with suppress(OSError):
            self._requests.close()

    def wait(self) -> None:
        """Wait for the end that `stop` asked for."""
        self.process.wait()
        self._replies.close()

    def _kill(self) -> None:
        if hasattr(os, "killpg"):
            os.killpg(self.process.pid, signal.SIGKILL)
        else:
            self.process.kill()


def _command() -> list[str]:
    # Without the current folder, which may be a student's, with a numpy.py in it.
    left_out = {"", os.getcwd()} - {package_parent()}
    path = [folder for folder in sys.path if folder not in left_out]
    path.append(package_parent())
    entry = worker.main
    program = (
        f"import sys; sys.path[:] = {path!a}; from {entry.__module__} import {entry.__name__} as run; run()"
    )
    return [sys.executable, "-c", program]
