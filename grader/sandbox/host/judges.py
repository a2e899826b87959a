"""What happens during one check is noted here, where the check cannot catch or undo it.

A judge also decides what the check gets to see of each value that the code gives it.
"""

from __future__ import annotations

import copy
from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.conduct import Conduct, ResultShape, Step, is_object, members_of, with_junk
from grader.sandbox.host.guards import Guard
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.link.contents import SCALARS, Snapshot, snapshot
from grader.sandbox.link.proxies import KEEP_PROXIES, is_proxy, shadow_of
from grader.sandbox.link.shared import Origin
from grader.sandbox.policy import SandboxFault
from grader.sandbox.wire.writer import as_data, data_type_of

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

Place = tuple[Step, ...]
"""The name of what gave a result, and the steps to a member of that result."""

_CHANGED = "a change"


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
        self.conduct.results.setdefault(label, ResultShape()).add(value, set())
        return value

    def changed_by_code(self, sandbox: Sandbox, value: Any, before: Snapshot) -> Any:
        return self.arrived(sandbox, _CHANGED, value)

    def written(self, origins: Collection[Origin], is_generator: bool) -> None:
        self.conduct.written.update(origins)

    def used_moved(self, origin: Origin) -> None:
        self.moved.add(origin)

    def may_raise(self, kind: str) -> bool:
        self.conduct.raised.add(kind)
        return True


class HoldingJudge(Judge):
    """Holds the code to what the reference did, and notes where a pass would have to be confirmed."""

    def __init__(
        self,
        in_check: Conduct,
        in_fixtures: Conduct,
        shielded: frozenset[Origin] = frozenset(),
        spoiled: frozenset[Place] = frozenset(),
    ) -> None:
        """The code gets copies of what is `shielded`. What is empty at a `spoiled` place is replaced by junk."""
        super().__init__()
        self._conducts = (in_check, in_fixtures)
        self.shielded = shielded
        self.spoiled = spoiled
        self.to_shield: set[Origin] = set()
        """What the code has changed, or could lie about, although the reference had no need to."""
        self.empty_places: set[Place] = set()

    @property
    def conduct(self) -> Conduct:
        return self._conducts[self.in_fixtures]

    def arrived(self, sandbox: Sandbox, label: str, value: Any) -> Any:
        if type(value) in SCALARS:
            return value
        return self._held(sandbox, value, self.conduct.results.get(label), (label,), set())

    def changed_by_code(self, sandbox: Sandbox, value: Any, before: Snapshot) -> Any:
        if not sandbox.has_objects():
            return value
        shape = self.conduct.results.get(_CHANGED)
        if shape and shape.holds_objects():
            return value
        return self._held(
            sandbox,
            value,
            ResultShape(has_empty=True),
            (_CHANGED,),
            set(map(id, before.members)) - {id(value)},
        )

    def handed(self, origin: Origin, value: Any) -> Any:
        if origin not in self.shielded:
            return value
        try:
            return copy.deepcopy(value, {KEEP_PROXIES: True})
        except Exception as error:
            raise Unfaithful(
                f"the code changed a {type(value).__name__}, which cannot be copied ({error})"
            ) from None

    def written(self, origins: Collection[Origin], is_generator: bool) -> None:
        if all(each.written.isdisjoint(origins) for each in self._conducts):
            super().written(origins, is_generator)
            self.to_shield.update(origins)

    def used_moved(self, origin: Origin) -> None:
        if origin not in self._conducts[0].needs_original:
            self.to_shield.add(origin)

    def may_raise(self, kind: str) -> bool:
        return kind in self.conduct.raised

    def _held(
        self, sandbox: Sandbox, value: Any, shape: ResultShape | None, place: Place, seen: set[int]
    ) -> Any:
        """The value itself or, if something in it needs a guard, a copy with that guarded."""
        if type(value) in SCALARS or shape is None or shape.has_object or id(value) in seen:
            return value
        if is_object(value):
            return self._held_object(sandbox, value, shape, place, seen)
        if (junk := with_junk(value)) is not None:
            if shape.has_empty:
                return value
            self.empty_places.add(place)
            return junk if place in self.spoiled else value
        if type(value) in (list, tuple, set) and SCALARS.issuperset(map(type, value)):
            return value
        if type(value) not in (list, tuple, dict) and not sandbox.has_objects():
            return value
        steps, members = members_of(value)
        seen.add(id(value))
        held = [
            self._held(sandbox, member, shape.at(step), (*place, step), seen)
            for step, member in zip(steps, members, strict=True)
        ]
        seen.discard(id(value))
        return _with_members(value, members, held)

    def _held_object(
        self, sandbox: Sandbox, value: Any, shape: ResultShape, place: Place, seen: set[int]
    ) -> Any:
        is_record = is_proxy(value) and shadow_of(type(value)).is_record
        if is_proxy(value) and data_type_of(type(value)) and (is_record or not shape.has_record):
            data = as_data(value, keep_names=False)
            held = self._held(sandbox, data, shape, place, seen | {id(value)})
            return value if held is data and shape.has_record else held
        if place in self.spoiled:
            return [np.nan]

        def note_empty() -> None:
            if not shape.has_empty:
                self.empty_places.add(place)

        hold = partial(
            self._held, sandbox, shape=ResultShape(has_empty=shape.has_empty), place=place, seen=set()
        )
        return Guard(sandbox, value, hold, note_empty, shape.has_record).proxy()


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
    return _with_members(value, members, [_as_plain_data(member, seen) for member in members])


def _with_members(value: Any, members: list[Any], new: list[Any]) -> Any:
    if all(old is each for old, each in zip(members, new, strict=True)):
        return value
    if type(value) in (tuple, frozenset):
        return type(value)(new)
    return Snapshot(snapshot(value).data, new).as_value()
