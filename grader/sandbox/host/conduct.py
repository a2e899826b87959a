"""What the reference did in a check. A student's code is held to the same kinds of result."""

from __future__ import annotations

import sys
from collections import ChainMap, Counter, OrderedDict, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.sandbox.link.contents import CONTAINERS, SCALARS, Snapshot, codec_of, snapshot
from grader.sandbox.link.proxies import ShadowType, is_proxy, shadow_of
from grader.sandbox.link.shared import Origin
from grader.sandbox.wire.codecs.fields import JUNK_TEXT
from grader.sandbox.wire.format import is_numeric_array
from grader.sandbox.wire.writer import as_data

ANY_MEMBER = "*"
MAX_STEPS = 32
"""In a longer tuple or dict, the members are not told apart."""

Step = int | str

_JUNK_TEXTS: dict[type, Any] = {str: JUNK_TEXT, bytes: b"\xfd"}


@dataclass
class ResultShape:
    """What has been seen at one place in the results of one kind of call."""

    has_object: bool = False
    has_record: bool = False
    """An object that is plain data with names or methods added, as a named tuple is."""
    has_empty: bool = False
    """Or None or False, in whose place `not result` accepts anything empty."""
    has_gaps: bool = False
    """A table, a mapping or a masked array: a check for one of those may allow for missing values."""
    has_default: bool = False
    """A `defaultdict`."""
    inside: dict[Step, ResultShape] = field(default_factory=dict)

    def add(self, value: Any, seen: set[int]) -> None:
        if type(value) in SCALARS:
            self.has_empty |= (
                value is None or value is False or value is np.False_ or with_junk(value) is not None
            )
            return
        if is_numeric_array(value):
            self.has_empty |= not value.size
            return
        if id(value) in seen:
            return
        if is_proxy(value) and shadow_of(type(value)).is_record:
            self.has_record = True
            value = as_data(value, keep_names=False)
        elif is_object(value):
            self.has_object = True
            return
        self.has_empty |= with_junk(value) is not None
        self.has_gaps |= isinstance(value, Mapping) or _is_masked(value) or _is_table(value)
        self.has_default |= isinstance(value, defaultdict)
        steps, members = members_of(dict(value) if is_other_mapping(value) else value)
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
        return ResultShape(has_empty=bool(self.inside) or self.has_empty, has_gaps=bool(self.inside))

    def holds_empty(self) -> bool:
        return self.has_empty or any(map(ResultShape.holds_empty, self.inside.values()))

    def holds_objects(self) -> bool:
        return (
            self.has_object or self.has_record or any(each.holds_objects() for each in self.inside.values())
        )


class LooseShape(ResultShape):
    """For a place that the reference's results never had. Anything will do there, but perhaps nothing empty."""

    def at(self, step: Step) -> ResultShape:
        return self


@dataclass
class Conduct:
    """What the reference did in one check, or in all of a suite's fixtures."""

    results: dict[str, ResultShape] = field(default_factory=dict)
    """By the name of the function, attribute or operator that gave them."""
    written: set[Origin] = field(default_factory=set)
    raised: set[str] = field(default_factory=set)
    operators: set[str] = field(default_factory=set)
    """The families of those that its objects were given plain data by."""
    has_empty: bool = False
    """Anything that it gave the check was empty, or held something empty."""
    has_entries: bool = False
    """The check took an entry from one of its objects, such as a generator."""
    files: set[str] = field(default_factory=set)
    """Those that it named, although it could not reach them."""
    needs_original: set[Origin] = field(default_factory=set)
    """The libraries' objects that the check fails without, if the code is given only a copy."""


def is_object(value: Any) -> bool:
    """Whether the sandbox decides how it behaves."""
    return is_proxy(value) or isinstance(value, ShadowType)


def is_other_mapping(value: Any) -> bool:
    return type(value) in (ChainMap, Counter, OrderedDict, defaultdict)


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


def with_members(value: Any, members: list[Any], new: list[Any]) -> Any:
    """The value itself or, if `new` differs from its members, a copy that holds those."""
    if all(old is each for old, each in zip(members, new, strict=True)):
        return value
    if type(value) in (tuple, frozenset):
        return type(value)(new)
    return Snapshot(snapshot(value).data, new).as_value()


def with_junk(value: Any) -> Any:
    """For an empty value: one like it with one meaningless entry. Otherwise None."""
    kind = type(value)
    if kind in SCALARS:
        return _JUNK_TEXTS[kind] if kind in _JUNK_TEXTS and not value else None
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


def with_gaps_shown(value: Any) -> np.ndarray | None:
    """For numbers with missing values that sums and comparisons would skip: a plain array with NaN there."""
    try:
        if _is_masked(value) and np.ma.is_masked(value):
            return np.asarray(value.astype(float).filled(np.nan))
        if _is_table(value) and np.asarray(value.isna()).any():
            return np.asarray(value.to_numpy(dtype=float, na_value=np.nan))
    except (TypeError, ValueError):  # They are not numbers.
        pass
    return None


def _is_masked(value: Any) -> bool:
    return "numpy.ma" in sys.modules and issubclass(type(value), np.ma.MaskedArray)


def _is_table(value: Any) -> bool:
    """Or a column, an index or one of pandas's own arrays."""
    return type(value).__module__.partition(".")[0] == "pandas" and hasattr(type(value), "isna")
