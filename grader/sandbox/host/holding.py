"""The judge of a student's code, which holds it to what the reference did in the same check."""

from __future__ import annotations

import copy
from collections import defaultdict, deque
from collections.abc import Callable, Collection
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.sandbox.host import named_files
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.conduct import (
    Conduct,
    LooseShape,
    ResultShape,
    is_object,
    is_other_mapping,
    members_of,
    with_gaps_shown,
    with_junk,
    with_members,
)
from grader.sandbox.host.emptiness import Emptiness, Place
from grader.sandbox.host.guards import Guard
from grader.sandbox.host.judges import CHANGED, Judge
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.link.contents import SCALARS, Snapshot
from grader.sandbox.link.proxies import KEEP_PROXIES, is_proxy, shadow_of
from grader.sandbox.link.shared import Origin
from grader.sandbox.wire.format import is_numeric_array
from grader.sandbox.wire.writer import as_data, data_type_of

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

_CALLED = "__call__"
"""The label of what a function or object gives, if it has no name."""

_NUMBERS = SCALARS - {str, bytes}
_HOLDERS = (list, tuple, dict, deque, SimpleNamespace)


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
        self.emptiness = Emptiness(spoiled)
        self.to_shield: set[Origin] = set()
        """What the code has changed, or could lie about, although the reference had no need to."""

    @property
    def conduct(self) -> Conduct:
        return self._conducts[self.in_fixtures]

    def arrived(self, sandbox: Sandbox, label: str, value: Any) -> Any:
        if type(value) in _NUMBERS:
            return value
        if isinstance(value, type) and not is_object(value) and (callee := self._callee_of_data(label)):
            return partial(self._call_here, sandbox, callee, value)
        shape = self.conduct.results.get(label)
        if shape is None and label == _CALLED:
            shape = self._loose_shape()
        if shape and not shape.has_object and is_numeric_array(value) and value.size:
            return value
        return self._held(sandbox, value, shape, (label,), set())

    def _callee_of_data(self, label: str) -> str | None:
        """If the reference had a function here that gave data: the label of its results."""
        results = self.conduct.results
        callee = _CALLED
        if label.startswith("."):
            callee = label[1:]
        elif label not in results or not results[label].has_object:
            return None
        return callee if callee in results and not results[callee].has_object else None

    def _call_here(self, sandbox: Sandbox, label: str, kind: type, /, *args: Any, **kwargs: Any) -> Any:
        """A class such as `list` stands for that function. It is called here, and its result is still the code's."""
        return self.arrived(sandbox, label, kind(*args, **kwargs))

    def _loose_shape(self) -> LooseShape:
        return LooseShape(has_object=True, has_empty=self.conduct.has_empty, has_gaps=True)

    def changed_by_code(self, sandbox: Sandbox, value: Any, before: Snapshot) -> Any:
        self.emptiness.note_change(value)
        if not sandbox.has_objects():
            return value
        shape = self.conduct.results.get(CHANGED)
        if shape and shape.holds_objects():
            return value
        return self._held(
            sandbox,
            value,
            ResultShape(has_empty=True, has_gaps=True),
            (CHANGED,),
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

    def may_see_operand(self, family: str) -> bool:
        return any(family in each.operators for each in self._conducts)

    def gave_member(self, owner: type, label: str, value: Any) -> None:
        self.emptiness.note_owner(label, owner, value)

    def gave_entry(self) -> None:
        self.emptiness.note_entry()

    def ran_dry(self) -> bool:
        return self.conduct.has_entries and self.emptiness.lacks_entry()

    def named(self, sandbox: Sandbox, texts: Collection[bytes]) -> None:
        names = named_files.beyond_reach(sandbox, texts).difference(*(each.files for each in self._conducts))
        if names:
            raise CheckAborted("error", "named a file that it may not use", min(names)[:300])

    def _held(
        self, sandbox: Sandbox, value: Any, shape: ResultShape | None, place: Place, seen: set[int]
    ) -> Any:
        """The value itself or, if something in it needs a guard, a copy with that guarded."""
        held = self._guarded_or_spoiled(sandbox, value, shape, place, seen)
        if self.emptiness.spoiled and held is not value and type(held) not in _NUMBERS:
            self.originals[id(held)] = (held, value)
        return held

    def _guarded_or_spoiled(
        self, sandbox: Sandbox, value: Any, shape: ResultShape | None, place: Place, seen: set[int]
    ) -> Any:
        if type(value) in _NUMBERS or shape is None or id(value) in seen:
            return value
        if is_object(value):
            return value if shape.has_object else self._held_object(sandbox, value, shape, place, seen)
        junk = with_junk(value)
        if shape.has_object and not isinstance(shape, LooseShape):  # Data stands for the reference's object.
            if junk is not None:
                is_doubtful = self.conduct.has_entries and not shape.has_empty
                return junk if is_doubtful and self.emptiness.lacks_entry(value) else value
            self.gave_entry()
            shape = self._loose_shape()
        if junk is not None:
            return junk if not shape.has_empty and self.emptiness.is_spoiled(place) else value
        if type(value) in SCALARS or is_numeric_array(value):
            return value
        if (
            not shape.has_gaps
            and (shown := with_gaps_shown(value)) is not None
            and self.emptiness.is_spoiled(place)
        ):
            return shown
        if is_other_mapping(value):
            return self._held_mapping(sandbox, value, shape, place, seen)
        if type(value) in (list, tuple, set) and SCALARS.issuperset(map(type, value)):
            return value
        if not (isinstance(value, _HOLDERS) or sandbox.has_objects()):
            return value
        steps, members = members_of(value)
        seen.add(id(value))
        held = [
            self._held(sandbox, member, shape.at(step), (*place, step), seen)
            for step, member in zip(steps, members, strict=True)
        ]
        seen.discard(id(value))
        return with_members(value, members, held)

    def _held_mapping(
        self, sandbox: Sandbox, value: Any, shape: ResultShape, place: Place, seen: set[int]
    ) -> Any:
        """It is held to the shape as a plain dict is, and keeps its own type."""
        plain = dict(value)
        held = self._held(sandbox, plain, shape, place, seen | {id(value)})
        if held is not plain:
            value = copy.copy(value)
            value.clear()
            value.update(held)
        invents_members = isinstance(value, defaultdict) and value.default_factory is not None
        is_doubtful = invents_members and not (shape.has_default or shape.holds_empty())
        if is_doubtful and self.emptiness.is_spoiled((*place, "a default")):
            return defaultdict(partial(_junk_if_empty, value.default_factory), value)
        return value

    def _held_object(
        self, sandbox: Sandbox, value: Any, shape: ResultShape, place: Place, seen: set[int]
    ) -> Any:
        is_record = is_proxy(value) and shadow_of(type(value)).is_record
        if is_proxy(value) and data_type_of(type(value)) and (is_record or not shape.has_record):
            data = as_data(value, keep_names=False)
            held = self._held(sandbox, data, shape, place, seen | {id(value)})
            return value if held is data and shape.has_record else held
        if place in self.emptiness.spoiled:
            return [np.nan]

        def note_empty() -> None:
            if not shape.has_empty:
                self.emptiness.is_spoiled(place)

        hold = partial(
            self._held,
            sandbox,
            shape=ResultShape(has_empty=shape.holds_empty(), has_gaps=shape.has_gaps),
            place=place,
            seen=set(),
        )
        return Guard(sandbox, value, hold, note_empty, shape.has_record).proxy()


def _junk_if_empty(make: Callable[[], Any]) -> Any:
    value = make()
    junk = with_junk(value)
    return value if junk is None else junk
