"""What happens during one check is noted here, where the check cannot catch or undo it.

A judge also decides what the check gets to see of each value that the code gives it.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from grader.sandbox.host import named_files
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.conduct import (
    Conduct,
    ResultShape,
    members_of,
    with_members,
)
from grader.sandbox.link.contents import SCALARS, Snapshot
from grader.sandbox.link.proxies import is_proxy
from grader.sandbox.link.shared import Origin
from grader.sandbox.policy import SandboxFault
from grader.sandbox.wire.writer import as_data

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

ANY_ERROR = "any exception from a call"

CHANGED = "a change"


class Judge:
    """Takes everything as it comes. It serves where there is no reference to hold the code to."""

    def __init__(self) -> None:
        self.stopped: CheckAborted | SandboxFault | None = None
        self.reached: set[str] = set()
        """The names of the functions, variables and methods that the check has used."""
        self.changed: set[Origin] = set()
        """The arguments that the code changed without the reference doing so."""
        self.output = ""
        self.shielded: frozenset[Origin] = frozenset()
        """What the code gets only a copy of."""
        self.originals: dict[int, tuple[Any, Any]] = {}
        """By id: each piece of junk that the check was given, and what the code gets if that is passed back."""
        self.in_fixtures = False
        """Fixtures can serve several checks, so what happens in them is judged apart."""

    def arrived(self, sandbox: Sandbox, label: str, value: Any) -> Any:
        """What the check gets for a value that the code gave. `label` names what gave it."""
        return value

    def changed_by_code(self, sandbox: Sandbox, value: Any, before: Snapshot) -> Any:
        """The same, for a shared value into which the code has put something."""
        return value

    def handed(self, origin: Origin, value: Any) -> Any:
        """What the code gets for a value that the check gave."""
        return value

    def written(self, origins: Collection[Origin], is_generator: bool) -> None:
        """The code has changed a value that was handed to it in these ways."""
        if not is_generator:
            self.changed.update(origins)

    def used_moved(self, origin: Origin) -> None:
        """The check has used a library's object that has moved into the sandbox."""

    def may_raise(self, kind: str) -> bool:
        """Whether the check may catch an exception of a kind that could otherwise end or empty it unnoticed."""
        return True

    def may_see_operand(self, family: str) -> bool:
        """Whether the code's object may be shown the check's data through an operator of this family."""
        return True

    def gave_member(self, owner: type, label: str, value: Any) -> None:
        """The value is an attribute of an object of this class, or came from one of its methods."""

    def gave_entry(self) -> None:
        """The check has taken an entry from one of the code's objects."""

    def ran_dry(self) -> bool:
        """Such an object had no entry to give. Whether the check should get a meaningless one all the same."""
        return False

    def named(self, sandbox: Sandbox, texts: Collection[bytes]) -> None:
        """The code has given the check texts that may be paths."""


class ProbingJudge(Judge):
    """For calls outside any check, whose results are compared as data."""

    def arrived(self, sandbox: Sandbox, label: str, value: Any) -> Any:
        is_function = sandbox.outline.callables.get(label) is not None
        return _as_plain_data(value, set()) if is_function and sandbox.objects.theirs else value

    def may_raise(self, kind: str) -> bool:
        return kind == "StopIteration"


class RecordingJudge(Judge):
    """Notes what the reference does."""

    def __init__(self, in_check: Conduct, in_fixtures: Conduct) -> None:
        super().__init__()
        self._conducts = (in_check, in_fixtures)
        self.moved: set[Origin] = set()

    @property
    def conduct(self) -> Conduct:
        return self._conducts[self.in_fixtures]

    def arrived(self, sandbox: Sandbox, label: str, value: Any) -> Any:
        conduct = self.conduct
        if label not in conduct.results:
            conduct.results[label] = ResultShape()
        shape = conduct.results[label]
        shape.add(value, set())
        if value is not None or label.startswith("."):  # From a call, None is usually no result at all.
            conduct.has_empty = conduct.has_empty or shape.holds_empty()
        return value

    def changed_by_code(self, sandbox: Sandbox, value: Any, before: Snapshot) -> Any:
        return self.arrived(sandbox, CHANGED, value)

    def written(self, origins: Collection[Origin], is_generator: bool) -> None:
        self.conduct.written.update(origins)

    def used_moved(self, origin: Origin) -> None:
        self.moved.add(origin)

    def may_raise(self, kind: str) -> bool:
        self.conduct.raised.add(kind)
        return True

    def may_see_operand(self, family: str) -> bool:
        self.conduct.operators.add(family)
        return True

    def gave_entry(self) -> None:
        self.conduct.has_entries = True

    def named(self, sandbox: Sandbox, texts: Collection[bytes]) -> None:
        self.conduct.files |= named_files.beyond_reach(sandbox, texts)


def _as_plain_data(value: Any, seen: set[int]) -> Any:
    """With each instance of a data type's subclass replaced by the data that it holds."""
    if type(value) in SCALARS or id(value) in seen:
        return value
    seen.add(id(value))
    if is_proxy(value):
        return value if (data := as_data(value)) is None else _as_plain_data(data, seen)
    if type(value) not in (tuple, list, dict):
        return value
    _, members = members_of(value)
    return with_members(value, members, [_as_plain_data(member, seen) for member in members])
