"""How much of each limit an exercise's reference needs."""

from __future__ import annotations

import copy
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from grader.checks import timing
from grader.checks.under_test import SandboxedCode
from grader.course.exercises import Limits
from grader.grading.loaded import StaffExercise, budget_of
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.judges import Judge
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.processes import SandboxProcess

CEILINGS = {
    "cpu_seconds": 60,
    "wall_seconds": 120,
    "load_seconds": 300,
    "memory_mb": 8192,
    "reply_mb": 1024,
    "callbacks": 5_000_000,
}
"""The reference is measured under these limits, or under the exercise's own where those are higher."""

_MIB = 1 << 20


@dataclass
class PeakUse:
    """The most that any one check took. The fields are named after the limits."""

    cpu_seconds: float = 0
    wall_seconds: float = 0
    load_seconds: float = 0
    memory_mb: float = 0
    reply_mb: float = 0
    callbacks: float = 0


def measure(loaded: StaffExercise, launcher: SandboxLauncher) -> PeakUse | None:
    """Run the hidden checks on the reference. None if it is cut short even under the ceilings."""
    own = loaded.spec.limits.model_dump()
    generous = Limits(**own | {name: max(ceiling, own[name] or 0) for name, ceiling in CEILINGS.items()})
    budget = loaded.budget
    loaded.budget = budget_of(generous)  # The fork's own limits follow from it.
    try:
        return loaded.run_in_fork(lambda: _measured(loaded, launcher, generous))
    finally:
        loaded.budget = budget


def _measured(loaded: StaffExercise, launcher: SandboxLauncher, limits: Limits) -> PeakUse | None:
    suite = copy.copy(loaded.hidden)
    suite.exercise = replace(loaded.exercise, spec=loaded.spec.model_copy(update={"limits": limits}))
    suite.conducts = {}
    usage = PeakUse()
    program = replace(loaded.program(loaded.reference_code()), stubs={})
    subject = _MeteredCode(program, _MeteredLauncher(launcher, usage), loaded.budget, loaded.exceptions)
    subject.usage = usage
    with subject:
        try:
            _ = subject.outline
        except CheckAborted:
            return None
        assert subject.sandbox
        usage.load_seconds = subject.sandbox.channel.process.cpu_seconds()
        for part in loaded.spec.parts:
            results = suite.run(subject, suite.of(part))
            if any(each.verdict in ("timeout", "memory") for each in results):
                return None
    return usage


class _MeteredCode(SandboxedCode):
    """Notes the time and the callbacks of each check."""

    usage: PeakUse

    def begin(self, mutates: bool, judge: Judge | None = None) -> None:
        super().begin(mutates, judge)
        self.own_start = time.process_time()

    def end(self) -> None:
        super().end()
        if not (self.sandbox and self.is_running):
            return
        usage = self.usage
        channel = self.sandbox.channel
        # The check's own work, in this process, has a limit that follows from the code's.
        own_share = (time.process_time() - self.own_start) / timing.MULTIPLE
        usage.cpu_seconds = max(
            usage.cpu_seconds, channel.process.cpu_seconds() - channel.cpu_start, own_share
        )
        usage.wall_seconds = max(usage.wall_seconds, channel.seconds_used())
        usage.callbacks = max(usage.callbacks, self.budget.callbacks - self.sandbox.callbacks_left)


@dataclass
class _MeteredLauncher:
    launcher: SandboxLauncher
    usage: PeakUse

    def start(self, memory_bytes: int) -> SandboxProcess:
        return cast(SandboxProcess, _MeteredProcess(self.launcher.start(memory_bytes), self.usage))


class _MeteredProcess:
    """Notes the size of each reply, and the most memory that the process has had beyond what it began with."""

    def __init__(self, process: SandboxProcess, usage: PeakUse) -> None:
        self.process = process
        self.usage = usage
        self.reply_bytes = 0
        self.first_mb = self._peak_mb()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.process, name)

    def write(self, data: bytes | memoryview, seconds: float) -> int:
        self.reply_bytes = 0
        return self.process.write(data, seconds)

    def read(self, seconds: float) -> bytes | None:
        data = self.process.read(seconds)
        self.reply_bytes += len(data or b"")
        self.usage.reply_mb = max(self.usage.reply_mb, self.reply_bytes / _MIB)
        return data

    def close(self) -> None:
        self.usage.memory_mb = max(self.usage.memory_mb, self._peak_mb() - self.first_mb)
        self.process.close()

    def _peak_mb(self) -> float:
        """Of address space, which is what the limit counts. 0 where there is no such limit."""
        with suppress(OSError):
            status = Path(f"/proc/{getattr(self.process, 'pid', 0)}/status").read_bytes()
            if match := re.search(rb"VmPeak:\s*(\d+) kB", status):
                return int(match[1]) / 1024
        return 0
