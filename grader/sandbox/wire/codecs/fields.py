"""Checks on a codec's untrusted fields, and ways to write fields that several codecs use.

Any field may be a proxy, or a shared value that the sender can still change. So a check looks at a field's
exact type before anything else, and an array that must stay valid is copied before it is checked.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Member, Spend
from grader.sandbox.wire.errors import WireError
from grader.sandbox.wire.format import MAX_DIMENSIONS

NONE = type(None)
JUNK_TEXT = "\N{REPLACEMENT CHARACTER}"
BYTES_PER_VALUE = 128
"""How much memory that was not on the wire counts as one value."""

FieldType = type | tuple[type, ...]
"""The exact type that a field must have, or a choice of them. `object` allows anything."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise WireError(f"it is malformed ({fault})")


def exactly(value: Any, kind: FieldType) -> Any:
    allowed = kind if isinstance(kind, tuple) else (kind,)
    require(kind is object or any(type(value) is each for each in allowed), "a field has the wrong type")
    return value


def unpack(fields: Any, *kinds: FieldType) -> tuple[Any, ...]:
    """The fields, which must be a tuple with one of each kind."""
    require(type(fields) is tuple and len(fields) == len(kinds), "the wrong number of fields")
    return tuple(map(exactly, fields, kinds))


def tuple_of(fields: Any, kind: FieldType) -> tuple[Any, ...]:
    return tuple(exactly(each, kind) for each in exactly(fields, tuple))


def derived_from(value: Any, base: FieldType) -> Any:
    """An instance of one of a library's own subclasses of `base`. A proxy's class only poses as one."""
    kind = type(value)
    is_own = issubclass(kind, base) and not any(_is_ours(each) for each in kind.__mro__)
    require(is_own, "a field has the wrong type")
    return value


def _is_ours(kind: type) -> bool:
    return str(kind.__module__).startswith("grader.")


def checked_shape(fields: Any, spend: Spend) -> tuple[int, ...]:
    shape = tuple_of(fields, int)
    require(len(shape) <= MAX_DIMENSIONS and all(0 <= size < 2**63 for size in shape), "not a shape")
    if 0 in shape:
        spend(math.prod(size or 1 for size in shape))  # It takes no bytes, yet can be iterated.
    return shape


def own_array(field: Any, spend: Spend, kinds: str = "", dimensions: int | None = None) -> np.ndarray:
    """A copy of a plain array. `kinds` lists the allowed values of `dtype.kind`."""
    array: np.ndarray = exactly(field, np.ndarray)
    require(not kinds or array.dtype.kind in kinds, "an array has the wrong dtype")
    require(dimensions in (None, array.ndim), "an array has the wrong number of dimensions")
    spend(array.nbytes // BYTES_PER_VALUE)
    return array.copy()


def require_within(positions: np.ndarray, start: int, stop: int) -> None:
    is_within = not positions.size or (start <= int(positions.min()) and int(positions.max()) < stop)
    require(is_within, "a position is out of range")


def require_harmless_name(name: Any) -> None:
    """For a name that becomes an attribute: numpy would follow `__array_interface__` into our memory."""
    if issubclass(type(name), str) and re.fullmatch(r"__[a-z]\w*__", name):
        raise WireError(f"it uses the special name {name[:40]!r}")


def require_same_type(target: Any, new: Any) -> None:
    if not issubclass(type(target), type(new)):
        raise WireError(f"a {type(target).__name__} cannot become a {type(new).__name__}")


def members(values: Iterable[Any]) -> tuple[Member, ...]:
    return tuple(map(Member, values))


def member_dict(items: Iterable[tuple[Any, Any]]) -> dict[Member, Member]:
    """A mapping's items as a dict, so that the reader checks their hashes."""
    return {Member(key): Member(value) for key, value in items}


class Singleton(Codec):
    """The one value of its type."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def take_apart(self, value: Any) -> Any:
        return None

    def put_together(self, fields: Any, spend: Spend) -> Any:
        exactly(fields, NONE)
        return self.value
