"""Values of the standard library and numpy that cross the wire as a name and plain fields."""

from __future__ import annotations

import sys
from collections import Counter
from typing import Any

import numpy as np


class NamedValues(tuple[Any, ...]):
    """A named tuple's values and field names, without its class."""

    _fields: tuple[str, ...]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(name)
        return self[self._fields.index(name)]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))


def take_apart(value: Any) -> tuple[str, Any] | None:
    kind = type(value)
    if kind is slice or kind is range:
        return kind.__name__, (value.start, value.stop, value.step)
    if kind is Counter:
        return "Counter", dict(value)
    # Our own named tuples are rebuilt by their readers, and their field names would only take room.
    if isinstance(value, tuple) and hasattr(value, "_fields") and not _is_ours(kind):
        return "Record", (tuple(value._fields), tuple(value))
    if kind is getattr(sys.modules.get("fractions"), "Fraction", None):
        return "Fraction", (value.numerator, value.denominator)
    if (
        kind.__name__ == "Generator"
        and kind is np.random.Generator
        and type(value.bit_generator) is np.random.PCG64
    ):
        return "Generator", value.bit_generator.state
    return None


def _is_ours(kind: type) -> bool:
    return kind is not NamedValues and kind.__module__.startswith("grader.")


def put_together(name: str, fields: Any) -> Any:
    """Raises TypeError, ValueError, LookupError or ArithmeticError on fields that do not fit."""
    if name in ("slice", "range") and type(fields) is tuple:
        return slice(*fields) if name == "slice" else range(*fields)
    if name == "Counter" and type(fields) is dict:
        return Counter(fields)
    if name == "Record" and _are(fields, tuple) and _are(fields[0], str) and len(fields[0]) == len(fields[1]):
        record = NamedValues(fields[1])
        record._fields = fields[0]
        return record
    if name == "Fraction" and _are(fields, int):
        from fractions import Fraction

        return Fraction(*fields)
    if (
        name == "Generator"
        and type(fields) is dict
        and all(type(each) in (str, int, dict) for each in fields.values())
    ):
        generator = np.random.default_rng(0)
        generator.bit_generator.state = fields
        return generator
    raise ValueError(name)


def _are(values: Any, kind: type) -> bool:
    return type(values) is tuple and all(type(each) is kind for each in values)
