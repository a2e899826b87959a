"""Values of the standard library and numpy that cross the wire as a name and plain fields."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Spend, Support


class NamedValues(tuple[Any, ...]):
    """A named tuple's values and field names, without its class."""

    _fields: tuple[str, ...]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(name)
        return self[self._fields.index(name)]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))


class _Slice(Codec):
    name = "slice"

    def take_apart(self, value: Any) -> Any:
        return value.start, value.stop, value.step

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return slice(*fields)


class _Range(_Slice):
    name = "range"

    def put_together(self, fields: Any, spend: Spend) -> Any:
        spend(len(range(*fields)))
        return range(*fields)


class _Counter(Codec):
    name = "Counter"
    is_mutable = True
    is_container = True

    def take_apart(self, value: Any) -> Any:
        return dict(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if type(fields) is not dict:
            raise TypeError("not a dict")
        return Counter(fields)

    def refill(self, target: Any, new: Any) -> None:
        target.clear()
        target.update(new)


class NamedValuesCodec(Codec):
    """Any named tuple, where its class cannot follow."""

    name = "Record"

    def take_apart(self, value: Any) -> Any:
        return tuple(value._fields), tuple(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if not (_are(fields, tuple) and _are(fields[0], str) and len(fields[0]) == len(fields[1])):
            raise TypeError("not names and values")
        record = NamedValues(fields[1])
        record._fields = fields[0]
        return record


class _Fraction(Codec):
    name = "Fraction"

    def take_apart(self, value: Any) -> Any:
        return value.numerator, value.denominator

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if not _are(fields, int):
            raise TypeError("not integers")
        return Fraction(*fields)


class _Generator(Codec):
    name = "Generator"
    takes_subclasses = True
    is_mutable = True
    is_generator = True

    def take_apart(self, value: Any) -> Any:
        return value.bit_generator.state

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if not all(type(each) in (str, int, dict) for each in fields.values()):
            raise TypeError("not a state")
        generator = np.random.default_rng(0)
        generator.bit_generator.state = fields
        return generator

    def refill(self, target: Any, new: Any) -> None:
        target.bit_generator.state = new.bit_generator.state


class _Array(Codec):
    """An array whose dtype or class is not the wire's own."""

    name = "Array"
    takes_subclasses = True

    def take_apart(self, value: Any) -> Any:
        return isinstance(value, np.matrix), value.shape, np.asarray(value).ravel().tolist()

    def put_together(self, fields: Any, spend: Spend) -> Any:
        array = np.array(fields[2]).reshape(fields[1])
        return np.asmatrix(array) if fields[0] else array


def _are(values: Any, kind: type) -> bool:
    return type(values) is tuple and all(type(each) is kind for each in values)


def support() -> Support:
    return Support(
        {
            slice: _Slice(),
            range: _Range(),
            Counter: _Counter(),
            NamedValues: NamedValuesCodec(),
            np.ndarray: _Array(),
            Fraction: _Fraction(),
            np.random.Generator: _Generator(),
        }
    )
