"""Messages to and from one sandbox process, within a budget."""

from __future__ import annotations

import signal
import time
from collections.abc import Callable
from typing import Any, Literal, NoReturn

from grader.sandbox import wire
from grader.sandbox.host.launchers import START_SECONDS, SandboxLauncher
from grader.sandbox.policy import Budget, SandboxFault

LOOK_SECONDS = 0.02
KILLED_FOR_MEMORY_BYTES = 256 * 1024**2
_SIGKILL, _SIGTERM = 9, 15


class CheckAborted(BaseException):
    """Ends a check. It is no Exception, so a test cannot catch it by accident.

    The reason holds nothing that the code chose, so it is safe in the student's view.
    """

    def __init__(
        self,
        verdict: Literal["error", "timeout", "memory", "missing"],
        reason: str,
        detail: str = "",
        line: int = 0,
    ) -> None:
        super().__init__(reason)
        self.verdict, self.reason, self.detail, self.line = verdict, reason, detail, line


class NotWritten(CheckAborted):
    """The code is still the stub, or reached `raise NotImplementedError`."""

    def __init__(self, line: int = 0) -> None:
        super().__init__("missing", "is not written yet", f"line {line}" if line else "", line)


class Channel:
    def __init__(self, source: SandboxLauncher, budget: Budget) -> None:
        self.budget = budget
        self.process = source.start(budget.memory_bytes)
        self.open = True
        self.buffer = bytearray()
        self.begin(START_SECONDS, START_SECONDS)
        try:
            greeting = self.receive()
        except CheckAborted as stop:
            raise SandboxFault(f"the sandbox did not start: it {stop.reason}") from None
        if greeting != ("ready",):
            self.close()
            raise SandboxFault(f"the sandbox could not be confined ({greeting[-1]})")

    def begin(self, cpu_seconds: float, wall_seconds: float) -> None:
        """Start a new allowance of time."""
        self.cpu_seconds, self.wall_seconds = cpu_seconds, wall_seconds
        self.cpu_start = self.process.cpu_seconds()
        self.waited = 0.0
        self.next_look = LOOK_SECONDS
        self.queued = 0.0
        self.queued_at_first_look: float | None = None

    def seconds_used(self) -> float:
        """Since `begin`: time spent waiting for the sandbox, less what a busy machine kept it waiting."""
        return self.waited - self.queued

    def send(self, message: tuple[Any, ...], refer: Callable[[object], wire.Reference] = wire.refuse) -> None:
        self.send_bytes(wire.encode(message, refer))

    def send_bytes(self, message: bytes) -> None:
        data = wire.frame(message)
        while data:
            started = time.monotonic()
            data = data[self.process.write(data, LOOK_SECONDS) :]
            self._charge(started)

    def receive_bytes(self) -> bytes:
        size = int.from_bytes(self._take(4), "little")
        # The sender picks this number, so check it before reading that much.
        if size > self.budget.reply_bytes:
            self.stop(
                CheckAborted("error", f"sent back more than the limit of {self.budget.reply_bytes >> 20} MiB")
            )
        return self._take(size)

    def receive(self, resolve: Callable[[wire.Reference], object] = wire.refuse) -> tuple[Any, ...]:
        data = self.receive_bytes()
        started = time.monotonic()
        try:
            message = wire.decode(data, resolve)
        except wire.WireError as error:
            self.stop(CheckAborted("error", "sent back something that cannot be read", str(error)))
        self._charge(started)
        if type(message) is not tuple or not message or type(message[0]) is not str:
            self.garbled()
        return message

    def garbled(self) -> NoReturn:
        self.stop(CheckAborted("error", "wrote to the grader's own channel"))

    def stop(self, stop: CheckAborted) -> NoReturn:
        self.close()
        raise stop

    def close(self) -> None:
        if self.open:
            self.open = False
            self.process.close()

    def _take(self, size: int) -> bytes:
        while len(self.buffer) < size:
            started = time.monotonic()
            data = self.process.read(LOOK_SECONDS)
            if data == b"":
                self._ended()
            self.buffer += data or b""
            self._charge(started)
        taken = bytes(self.buffer[:size])
        del self.buffer[:size]
        return taken

    def _charge(self, started: float) -> None:
        self.waited += time.monotonic() - started
        if self.waited < self.next_look:
            return
        self.next_look = self.waited + LOOK_SECONDS
        if self.process.cpu_seconds() - self.cpu_start > self.cpu_seconds:
            self.stop(CheckAborted("timeout", f"ran for more than {self.cpu_seconds:g} s of CPU time"))
        queued = self.process.seconds_kept_waiting()
        if self.queued_at_first_look is None:
            self.queued_at_first_look = queued
        self.queued = queued - self.queued_at_first_look
        if self.seconds_used() > self.wall_seconds:
            self.stop(CheckAborted("timeout", f"did not finish within {self.wall_seconds:g} s"))
        if excess := self.process.excess():
            self.stop(CheckAborted("error", excess))

    def _ended(self) -> NoReturn:
        # Code can close the wire and live on, and a kill that ends that must not look like one from outside.
        alive = self.process.is_alive()
        status, peak_bytes = self.process.end()
        self.close()
        if alive and status == -_SIGKILL:
            raise CheckAborted("error", "closed the grader's own channel")
        if status == -_SIGKILL and peak_bytes > KILLED_FOR_MEMORY_BYTES:
            raise CheckAborted("memory", "used more memory than the machine has")
        if status in (-_SIGKILL, -_SIGTERM):  # Confined code can signal nobody, not even itself.
            raise SandboxFault("the sandbox was killed from outside")
        if status < 0:
            raise CheckAborted("error", "crashed the Python process", signal.strsignal(-status) or "")
        raise CheckAborted("error", "ended the Python process, as os._exit() does", f"exit status {status}")
