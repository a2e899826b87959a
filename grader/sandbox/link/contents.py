"""What a mutable value holds: noting it, seeing that it changed, and putting other contents in its place."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from operator import is_
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox import wire
from grader.sandbox.link.proxies import ShadowType
from grader.sandbox.wire.codecs.base import Codec, Member
from grader.sandbox.wire.codecs.registry import codec_of as registered_codec_of
from grader.sandbox.wire.format import DTYPES, is_numeric_array
from grader.sandbox.wire.writer import Writer, as_data

SCALARS = frozenset([type(None), bool, int, float, complex, str, bytes, *(each.type for each in DTYPES)])
CONTAINERS = (list, dict, set)

ArrayContents = tuple[tuple[int, ...], np.dtype[Any], bytes]
"""A numeric array's shape, dtype and bytes."""


def codec_of(value: Any) -> Codec | None:
    """The value's codec. The wire's own types have none."""
    kind: type = type(value)
    if kind in SCALARS or kind in CONTAINERS or kind is tuple or is_numeric_array(value):
        return None
    return None if isinstance(kind, ShadowType) else registered_codec_of(value)


def is_mutable_data(value: Any) -> bool:
    """Whether it crosses as a copy that is kept in step with the original."""
    if type(value) in CONTAINERS or is_numeric_array(value):
        return True
    codec = codec_of(value)
    return codec is not None and codec.is_mutable


class Snapshot(NamedTuple):
    """A mutable value's contents at one moment, one level deep."""

    data: Any
    members: list[Any]
    """What it holds by identity."""

    def equals(self, other: Snapshot) -> bool:
        return (
            self.data == other.data
            and len(self.members) == len(other.members)
            and all(map(is_, self.members, other.members))
        )

    def is_still_true_of(self, value: Any) -> bool:
        return holds(value, self.data) if type(self.data) is tuple else self.equals(snapshot(value))

    def as_value(self) -> Any:
        """A new value with these contents."""
        if self.data is dict:
            half = len(self.members) // 2
            return dict(zip(self.members[:half], self.members[half:], strict=True))
        if self.data is list or self.data is set:
            return self.data(self.members)
        if type(self.data) is tuple:
            return np.ndarray(*self.data).copy()
        return wire.decode(self.data, lambda reference: self.members[reference.number])


def snapshot(value: Any) -> Snapshot:
    """The contents of a container, an array or a codec's value."""
    kind = type(value)
    if kind is list or kind is set:
        return Snapshot(kind, list(value))
    if kind is dict:
        return Snapshot(dict, [*value, *value.values()])
    if is_numeric_array(value):
        return array_snapshot(value, value.tobytes())
    if issubclass(kind, CONTAINERS) and codec_of(value) is None:  # The suite's own kind of container.
        return snapshot(as_data(value))
    return _written(value)


def array_snapshot(array: np.ndarray, content: bytes) -> Snapshot:
    return Snapshot((array.shape, array.dtype, content), [])


def holds(array: np.ndarray, contents: ArrayContents) -> bool:
    shape, dtype, content = contents
    if array.shape != shape or array.dtype != dtype:
        return False
    if array.flags.c_contiguous:  # Compared where it lies, without a copy.
        return content.startswith(array)  # type: ignore[arg-type]
    return content == array.tobytes()


def really_differ(before: Snapshot, after: Snapshot) -> bool:
    """Whether the contents differ by value, so that putting 1.0 where 1.0 was is no change."""
    if before.equals(after):
        return False
    if before.data in CONTAINERS:
        return not _written(before.as_value()).equals(_written(after.as_value()))
    return True


def refill(target: Any, new: Any) -> None:
    """Make `target` hold what `new` holds, in place. Raises WireError if they are not alike."""
    if new is target:
        return
    if type(new) is list and issubclass(type(target), list):
        target[:] = new
    elif type(new) in (dict, set) and issubclass(type(target), type(new)) and codec_of(target) is None:
        target.clear()
        target.update(new)
    elif is_numeric_array(target) and is_numeric_array(new):
        _refill_array(target, new)
    elif (codec := codec_of(target)) and codec is codec_of(new):
        try:
            codec.refill(target, new)
        except Exception as error:
            raise wire.WireError(f"a {type(target).__name__} cannot follow a change ({error})") from None
    else:
        raise wire.WireError(f"a {type(target).__name__} cannot become a {type(new).__name__}")


def restore(target: Any, contents: Snapshot) -> None:
    """Undo a change, if it can be. The check may have resized the value since."""
    with suppress(Exception):
        refill(target, contents.as_value())


def _refill_array(target: np.ndarray, new: np.ndarray) -> None:
    was_writeable = target.flags.writeable
    try:
        if target.size != new.size:
            raise ValueError("another size")
        if target.shape != new.shape:
            target.resize(new.shape)
        target.flags.writeable = True  # A read-only view changes when what it shows does.
        np.copyto(target, new, casting="no")
        target.flags.writeable = was_writeable
    except (ValueError, TypeError):
        raise wire.WireError("an array's size, dtype or read-only memory was changed in place") from None


def mutable_data_in(value: Any, seen: set[int] | None = None) -> Iterator[Any]:
    """The value and all that it holds, as far as those are mutable data."""
    seen = set() if seen is None else seen
    if type(value) in SCALARS or id(value) in seen:
        return
    seen.add(id(value))
    if is_numeric_array(value):
        yield value
        return
    if isinstance(value, tuple):
        members = list(tuple.__iter__(value))
    elif is_mutable_data(value):
        yield value
        members = snapshot(value).members
    else:
        return
    if not SCALARS.issuperset(map(type, members)):
        for member in members:
            yield from mutable_data_in(member, seen)


def _written(value: Any) -> Snapshot:
    writer = _SnapshotWriter()
    writer.content(value, 0)
    return Snapshot(b"".join(writer.pieces), writer.members)


class _SnapshotWriter(Writer):
    """Writes one level of a value. Objects, and mutable data among its members, are only listed."""

    def __init__(self) -> None:
        super().__init__()
        self.members: list[Any] = []
        self.in_fields = False

    def fields(self, codec: Codec, value: Any, depth: int) -> None:
        outer = self.in_fields
        self.in_fields = True
        super().fields(codec, value, depth)
        self.in_fields = outer

    def compound(self, value: Any, depth: int) -> None:
        if type(value) is Member:
            self.in_fields = False
            self.write(value.value, depth)
            self.in_fields = True
        elif self.in_fields:
            if not self.content(value, depth):
                self._list(value, depth)
        elif type(value) is tuple:
            self.content(value, depth)
        elif is_mutable_data(value) or isinstance(value, type) or not self.content(value, depth):
            self._list(value, depth)

    def _list(self, value: Any, depth: int) -> None:
        self.put(b"r")
        self.write((False, len(self.members), ""), depth)
        self.members.append(value)
