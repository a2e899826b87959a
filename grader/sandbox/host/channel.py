"""Messages to and from one sandbox process, within a budget."""

from __future__ import annotations

import signal
from os.path import dirname
from time import monotonic  # Bound now, since a check may patch `time.monotonic` in this process.
from typing import Any, Literal, NoReturn

from grader.sandbox import wire
from grader.sandbox.host import health
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.processes import START_SECONDS
from grader.sandbox.policy import Budget, SandboxFault
from grader.sandbox.wire.format import COUNT

LOOK_SECONDS = 0.02
LONGEST_WAIT_SECONDS = 0.1
"""One wait is for LOOK_SECONDS. Whatever it takes beyond this, the grader itself was not running."""
MAX_SUSPENDED_SECONDS = 60

_SIGKILL = 9
# Confined code can signal nobody, not even itself, so any other signal came from outside.
_OWN_SIGNALS = {
    getattr(signal, name, None)
    for name in (
        "SIGSEGV",
        "SIGBUS",
        "SIGILL",
        "SIGFPE",
        "SIGABRT",
        "SIGTRAP",
        "SIGSYS",
        "SIGPIPE",
        "SIGXFSZ",
    )
}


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
        self.verdict = verdict
        self.reason = reason
        self.detail = detail
        self.line = line


class NotWritten(CheckAborted):
    """The code is still the stub, or reached `raise NotImplementedError`."""

    def __init__(self, line: int = 0) -> None:
        super().__init__("missing", "is not written yet", f"line {line}" if line else "", line)


class Channel:
    """A new sandbox and its wire. Passing a limit raises CheckAborted; the machine's trouble, SandboxFault."""

    def __init__(self, launcher: SandboxLauncher, budget: Budget) -> None:
        self.budget = budget
        self.process = launcher.start(budget.memory_bytes)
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
        self.cpu_seconds = cpu_seconds
        self.wall_seconds = wall_seconds
        self.cpu_start = self.process.cpu_seconds()
        self.waited = 0.0
        self.last_look = 0.0
        self.suspended = 0.0
        self.trouble_seen = ""
        self.queued = 0.0
        self.queued_at_first_look: float | None = None

    def seconds_used(self) -> float:
        """Since `begin`: time spent waiting for the sandbox, less what the machine kept it waiting."""
        return self.waited - self.queued - self.suspended

    def require_healthy(self) -> None:
        """Call after a failure, open or closed. Raises SandboxFault if the machine may have caused it."""
        if trouble := self.trouble_seen or health.trouble(dirname(self.process.scratch)):
            self._fault(trouble)

    def send(self, message: tuple[Any, ...]) -> None:
        """Send plain values."""
        self.send_bytes(wire.encode(message))

    def send_bytes(self, message: bytes) -> None:
        if not self.open:  # A callback has caught what ended the sandbox, and returned.
            raise CheckAborted("error", "was stopped in the middle of a call")
        data = memoryview(wire.frame(message))
        while data:
            started = monotonic()
            data = data[self.process.write(data, LOOK_SECONDS) :]
            self._charge(started)

    def receive_bytes(self) -> bytes:
        while len(self.buffer) < COUNT.size:
            self._read_more()
        (size,) = COUNT.unpack_from(self.buffer)
        # The sender picks this number, so check it before reading that much.
        if size > self.budget.reply_bytes:
            self.stop(
                CheckAborted("error", f"sent back more than the limit of {self.budget.reply_bytes >> 20} MiB")
            )
        end = COUNT.size + size
        while len(self.buffer) < end:
            self._read_more()
        message = bytes(self.buffer[COUNT.size : end])
        del self.buffer[:end]
        return message

    def receive(self) -> tuple[Any, ...]:
        """The next message of plain values. Its first is a word that says what it is."""
        data = self.receive_bytes()
        try:
            message = wire.decode(data)
        except wire.WireError as error:
            self.stop(CheckAborted("error", "sent back something that cannot be read", str(error)))
        if type(message) is not tuple or not message or type(message[0]) is not str:
            self.garbled()
        return message

    def garbled(self) -> NoReturn:
        self.stop(CheckAborted("error", "wrote to the grader's own channel"))

    def stop(self, stop: CheckAborted) -> NoReturn:
        """End the sandbox, and the check."""
        self.require_healthy()
        self.close()
        raise stop

    def close(self) -> None:
        if self.open:
            self.open = False
            self.process.close()

    def _read_more(self) -> None:
        started = monotonic()
        data = self.process.read(LOOK_SECONDS)
        if data == b"":
            self._ended()
        self.buffer += data or b""
        self._charge(started)

    def _charge(self, started: float) -> None:
        self.waited += min(monotonic() - started, LONGEST_WAIT_SECONDS)
        if self.waited >= self.last_look + LOOK_SECONDS:
            self._look()

    def _look(self) -> None:
        if self.process.is_suspended():
            self.suspended += self.waited - self.last_look
        self.last_look = self.waited
        if self.suspended > MAX_SUSPENDED_SECONDS:
            self._fault(f"the sandbox was suspended for more than {MAX_SUSPENDED_SECONDS} s")
        self.trouble_seen = self.trouble_seen or health.lack_of_space(dirname(self.process.scratch))
        if self.process.cpu_seconds() - self.cpu_start > self.cpu_seconds:
            self.stop(CheckAborted("timeout", f"ran for more than {self.cpu_seconds:g} s of CPU time"))
        queued = self.process.seconds_kept_waiting()
        if self.queued_at_first_look is None:
            self.queued_at_first_look = queued
        self.queued = max(0, queued - self.queued_at_first_look)
        if self.seconds_used() > self.wall_seconds:
            self.stop(CheckAborted("timeout", f"did not finish within {self.wall_seconds:g} s"))
        if excess := self.process.excess():
            self.stop(CheckAborted("error", excess))

    def _fault(self, trouble: str) -> NoReturn:
        self.close()
        raise SandboxFault(trouble)

    def _ended(self) -> NoReturn:
        # Code can close the wire and live on, and a kill that ends that must not look like one from outside.
        alive = self.process.is_alive()
        status = self.process.end()
        if alive and status == -_SIGKILL:
            self.stop(CheckAborted("error", "closed the grader's own channel"))
        if status >= 0:
            reason = "ended the Python process, as os._exit() does"
            self.stop(CheckAborted("error", reason, f"exit status {status}"))
        if -status in _OWN_SIGNALS:
            self.stop(CheckAborted("error", "crashed the Python process", signal.strsignal(-status) or ""))
        # Also when memory ran out: the sandbox was within its own limit, so the machine had too little.
        self._fault(f"the sandbox was killed from outside, by signal {-status}")
