"""What travels with every message to and from a sandbox: global state, patches, files, and what was printed."""

from __future__ import annotations

import os
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from grader.sandbox.host import replay
from grader.sandbox.host.context import CallContext
from grader.sandbox.host.shared_folder import Mirror
from grader.sandbox.link.ambient import AmbientState
from grader.sandbox.link.patching import Patch
from grader.sandbox.link.shared import Origin
from grader.sandbox.policy import Budget
from grader.sandbox.wire import WireError

MAX_CAPTURED_BYTES = 1024**2
"""Of what one call prints, for a check that reads it."""
FILES: Origin = ("its temporary files", None)

_CUT = " [cut]"


class News:
    """The news of one sandbox.

    Outside a suite's run nothing follows the calls: the global seed is then still that of a hidden check.
    """

    def __init__(self, context: CallContext, scratch_folder: str, budget: Budget) -> None:
        self.context = context
        self.scratch_folder = scratch_folder
        self.budget = budget
        self.ambient = AmbientState(is_trusted=True)
        self.mirror: Mirror | None = None
        self.sent: tuple[str | None, dict[str, str | None], list[Patch]] = (None, {}, [])
        self.printed_bytes = budget.output_bytes
        self.patches: list[Patch] = []
        self.warned: list[tuple[Any, ...]] = []

    def is_empty(self) -> bool:
        """Whether there is nothing to tell the sandbox, and nothing of its state to follow."""
        suite = self.context.suite
        if self.mirror or any(self.sent) or self.printed_bytes != self.budget.output_bytes:
            return False
        return suite is None or not (
            suite.uses_global_state
            or suite.temporary_folder
            or suite.patches.in_force()
            or suite.is_capturing()
            or suite.changed_variables()
        )

    def unpatched(self) -> AbstractContextManager[None]:
        """Notes the check's patches, and lifts them while our own code writes or reads a message."""
        suite = self.context.suite
        self.patches = suite.patches.in_force() if suite else []
        return suite.patches.lifted(self.patches) if suite and self.patches else nullcontext()

    def prepare(self) -> None:
        """Bring the sandbox's files up to date, before a message is written."""
        folder = self.context.suite.temporary_folder if self.context.suite else None
        if self.mirror and self.mirror.folder != folder:
            self.mirror.close()
            self.mirror = None
        if folder:
            self.mirror = self.mirror or Mirror(folder, self.scratch_folder)
            self.mirror.copy_in()

    def with_their_paths(self, message: bytes) -> bytes:
        return self.mirror.for_sandbox(message) if self.mirror else message

    def with_our_paths(self, message: bytes) -> bytes:
        return self.mirror.for_check(message) if self.mirror else message

    def for_sandbox(self) -> Any:
        suite = self.context.suite
        printed_bytes = self.budget.output_bytes
        if suite is None:
            return self._unless_old((), printed_bytes, self._if_changed(None, {}, []))
        if suite.is_capturing():
            printed_bytes = max(printed_bytes, MAX_CAPTURED_BYTES)
        folder = os.getcwd() if self.mirror else None
        if folder and self.mirror and not folder.startswith(self.mirror.folder):
            folder = None
        surroundings = self._if_changed(folder, suite.changed_variables(), self.patches)
        return self._unless_old(
            self.ambient.changes() if suite.uses_global_state else (), printed_bytes, surroundings
        )

    def _unless_old(self, ambient: Any, printed_bytes: int, surroundings: Any) -> Any:
        if not (ambient or surroundings or printed_bytes != self.printed_bytes):
            return None
        self.printed_bytes = printed_bytes
        return ambient, printed_bytes, surroundings

    def _if_changed(self, folder: str | None, variables: dict[str, str | None], patches: list[Patch]) -> Any:
        now = (folder, variables, patches and _identities(patches))
        if now == (*self.sent[:2], self.sent[2] and _identities(self.sent[2])):
            return None
        self.sent = (folder, variables, patches)
        return folder, tuple(variables.items()), tuple(patches)

    def take(self, news: Any) -> None:
        if type(news) is not tuple or [type(each) for each in news] != [tuple, bytes, bytes, tuple, tuple]:
            raise WireError("it is malformed")
        ambient, output, errors, warned, logged = news
        if output or errors:
            self._keep_printed(output + errors)
        if self.context.suite is None:
            return
        try:
            self.ambient.apply(ambient)
        except Exception:
            raise WireError("its random state is not valid") from None
        if output or errors:
            sys.stdout.write(output.decode("utf-8", "replace"))
            sys.stderr.write(errors.decode("utf-8", "replace"))
        if warned or logged:
            replay.require_events(warned, logged)
            replay.log_again(logged)
            self.warned += warned

    def warn_again(self) -> None:
        """Only once a call has ended, since the check may have made a warning an error."""
        if self.warned:
            warned = self.warned
            self.warned = []
            replay.warn_again(warned)

    def _keep_printed(self, printed: bytes) -> None:
        limit = self.budget.output_bytes
        judge = self.context.judge
        text = printed[:limit].decode("utf-8", "replace") + (_CUT if len(printed) > limit else "")
        judge.output = (judge.output + text)[: limit + len(_CUT)]

    def take_files(self) -> None:
        """Bring the check's files up to date, after a message has come."""
        mirror = self.mirror
        if mirror is None:
            return
        judge = self.context.judge
        is_shielded = FILES in judge.shielded
        has_files, overwrote = mirror.copy_out(spares_the_checks_files=is_shielded)
        if has_files:
            self.context.refuse_unpickling()
        if overwrote and not is_shielded:
            judge.written([FILES], is_generator=False)


def _identities(patches: list[Patch]) -> list[tuple[Any, ...]]:
    return [(id(target), name, *map(id, value)) for target, name, value in patches]
