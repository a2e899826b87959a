"""What surrounds the calls into a sandbox: the check that is being judged, and the run that it belongs to."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from grader.sandbox.host import tripwires
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.journal import Journal
from grader.sandbox.host.judges import Judge, ProbingJudge
from grader.sandbox.host.patches import Patches
from grader.sandbox.host.rekeying import CheckGenerator
from grader.sandbox.policy import SandboxFault
from grader.sandbox.wire.codecs.base import Codec

_CURRENT_TEST: Any = b"PYTEST_CURRENT_TEST" if os.supports_bytes_environ else "PYTEST_CURRENT_TEST"


@dataclass
class SuiteSurroundings:
    """What follows a suite's checks into the sandbox. Calls outside a suite get none of it."""

    temporary_folder: str | None = None
    uses_global_state: bool = False
    patches: Patches = field(default_factory=Patches)
    is_capturing: Callable[[], bool] = bool
    """Whether the check reads what is printed."""
    cleanup: ExitStack = field(default_factory=ExitStack)
    """Closed when the run ends."""
    environment: dict[Any, Any] = field(default_factory=lambda: dict(_raw_environment()))
    refuses_unpickling: bool = False
    has_hidden_memory: bool = False
    """A value has crossed that may share memory on one side and not on the other."""

    def changed_variables(self) -> dict[str, str | None]:
        """The environment variables that the check has set or, with None, deleted."""
        now = _raw_environment()
        if _CURRENT_TEST in now:  # It holds the check's id, and with it hidden parameters.
            self.environment[_CURRENT_TEST] = now[_CURRENT_TEST]
        else:
            self.environment.pop(_CURRENT_TEST, None)
        if now == self.environment:
            return {}
        names = {
            os.fsdecode(key) for key in {*now, *self.environment} if now.get(key) != self.environment.get(key)
        }
        return {name: os.environ.get(name) for name in sorted(names)}


def _raw_environment() -> dict[Any, Any]:
    # Decoding every variable for every message would cost more than the message.
    raw: dict[Any, Any] = vars(os.environ)["_data"]
    return raw


@dataclass
class CallContext:
    """Shared by the code under test and each of its sandboxes in turn."""

    judge: Judge = field(default_factory=ProbingJudge)
    journal: Journal = field(default_factory=Journal)
    suite: SuiteSurroundings | None = None

    def stop(self, cause: CheckAborted | SandboxFault) -> None:
        """The first cause stands, whatever the check then catches."""
        self.judge.stopped = self.judge.stopped or cause

    def before_crossing(self, value: Any, codec: Codec) -> None:
        if isinstance(value, CheckGenerator):
            value.rekey()
        if self.suite and codec.hides_shared_memory and codec.memory(value) is None:
            self.suite.has_hidden_memory = True

    def refuse_unpickling(self) -> None:
        if self.suite and not self.suite.refuses_unpickling:
            self.suite.refuses_unpickling = True
            self.suite.cleanup.enter_context(tripwires.unpickling_refused(self.stop))
