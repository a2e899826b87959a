"""What the reference did in a check. A student's code is held to the same kinds of result."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.sandbox.link.contents import CONTAINERS, SCALARS, codec_of, snapshot
from grader.sandbox.link.proxies import ShadowType, is_proxy, shadow_of
from grader.sandbox.link.shared import Origin
from grader.sandbox.wire.format import is_numeric_array
from grader.sandbox.wire.writer import as_data

ANY_MEMBER = "*"
MAX_STEPS = 32
"""In a longer tuple or dict, the members are not told apart."""

Step = int | str


@dataclass
class ResultShape:
    """What has been seen at one place in the results of one kind of call."""

    has_object: bool = False
    has_record: bool = False
    """An object that is plain data with names or methods added, as a named tuple is."""
    has_empty: bool = False
    inside: dict[Step, ResultShape] = field(default_factory=dict)

    def add(self, value: Any, seen: set[int]) -> None:
        if type(value) in SCALARS or id(value) in seen:
            return
        if is_proxy(value) and shadow_of(type(value)).is_record:
            self.has_record = True
            value = as_data(value, keep_names=False)
        elif is_object(value):
            self.has_object = True
            return
        self.has_empty |= with_junk(value) is not None
        steps, members = members_of(value)
        if type(value) is list or len(members) > MAX_STEPS:
            steps = [ANY_MEMBER] * len(members)
        seen.add(id(value))
        for step, member in zip(steps, members, strict=True):
            self.inside.setdefault(step, ResultShape()).add(member, seen)
        seen.discard(id(value))

    def at(self, step: Step) -> ResultShape | None:
        """What a member is held to. None where anything will do."""
        if found := self.inside.get(step) or self.inside.get(ANY_MEMBER):
            return found
        if any(each.holds_objects() for each in self.inside.values()):
            return None
        return ResultShape(has_empty=bool(self.inside) or self.has_empty)

    def holds_objects(self) -> bool:
        return (
            self.has_object or self.has_record or any(each.holds_objects() for each in self.inside.values())
        )


@dataclass
class Conduct:
    """What the reference did in one check, or in all of a suite's fixtures."""

    results: dict[str, ResultShape] = field(default_factory=dict)
    """By the name of the function, attribute or operator that gave them."""
    written: set[Origin] = field(default_factory=set)
    raised: set[str] = field(default_factory=set)
    needs_original: set[Origin] = field(default_factory=set)
    """The libraries' objects that the check fails without, if the code is given only a copy."""


def is_object(value: Any) -> bool:
    """Whether the sandbox decides how it behaves."""
    return is_proxy(value) or isinstance(value, ShadowType)


def members_of(value: Any) -> tuple[list[Step], list[Any]]:
    """What a value holds, and the step to each."""
    kind = type(value)
    if kind is tuple or kind is list:
        return list(range(len(value))), list(value)
    if kind is dict:
        steps: list[Step] = [key if type(key) is str else ANY_MEMBER for key in value]
        return [*["key"] * len(value), *steps], [*value, *value.values()]
    members: Iterable[Any] = ()
    if kind is set or kind is frozenset:
        members = value
    elif codec_of(value) and not isinstance(value, type):
        members = snapshot(value).members
    members = list(members)
    return [ANY_MEMBER] * len(members), members


def with_junk(value: Any) -> Any:
    """For an empty value: one like it with one meaningless entry. Otherwise None."""
    kind = type(value)
    if kind in CONTAINERS or kind is tuple or kind is frozenset:
        if value:
            return None
        return {np.nan: np.nan} if kind is dict else kind([np.nan])
    if is_numeric_array(value):
        if value.size:
            return None
        junk = np.nan if value.dtype.kind in "fc" else 113
        return np.full([size or 1 for size in value.shape], junk).astype(value.dtype)
    codec = codec_of(value)
    return codec.with_junk(value) if codec else None
