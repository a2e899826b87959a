"""Values as bytes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Member
from grader.sandbox.wire.codecs.registry import codec_named, codec_of
from grader.sandbox.wire.errors import WireError
from grader.sandbox.wire.format import (
    COMPLEX,
    COUNT,
    DTYPE_INDEX,
    FLOAT,
    INT,
    MAX_DEPTH,
    MAX_DIMENSIONS,
    SHAPES,
    Reference,
    refuse,
)

DATA_TYPES = (int, float, complex, str, bytes, tuple, frozenset, list, dict, set)
"""The built-in types whose subclasses hold data."""

_SEQUENCES: dict[type, bytes] = {tuple: b"(", list: b"[", set: b"<", frozenset: b">"}
_NUMPY_SCALARS = frozenset(dtype.type for dtype in DTYPE_INDEX)


def encode(value: object, refer: Callable[[object], Reference] = refuse) -> bytes:
    """A copy of plain data. `refer` is asked about anything else."""
    writer = Writer(refer)
    writer.write(value, 0)
    return b"".join(writer.pieces)


class Writer:
    """Writes copies of values. A live link overrides what happens to members and to objects."""

    def __init__(self, refer: Callable[[object], Reference] = refuse) -> None:
        self.pieces: list[bytes] = []
        self.put = self.pieces.append
        self.refer = refer
        self.written: dict[int, tuple[int, object]] = {}
        """Each finished list, dict and set by its id: its number, and itself, so that the id stays its own."""

    def write(self, value: Any, depth: int) -> None:
        kind = type(value)
        if kind is str:
            text = value.encode("utf-8", "surrogatepass")
            self.put(b"s" + COUNT.pack(len(text)) + text)
        elif kind is float:
            self.put(b"f" + FLOAT.pack(value))
        elif kind is int:
            self._integer(value)
        elif value is None:
            self.put(b"N")
        elif kind is bool:
            self.put(b"T" if value else b"F")
        elif kind is bytes:
            self.put(b"b" + COUNT.pack(len(value)) + value)
        elif kind is complex:
            self.put(b"c" + COMPLEX.pack(value.real, value.imag))
        elif kind in _NUMPY_SCALARS:
            self._array(b"g", np.asarray(value))
        elif depth >= MAX_DEPTH:
            raise WireError(f"it is nested more than {MAX_DEPTH} deep")
        else:
            self.compound(value, depth + 1)

    def compound(self, value: Any, depth: int) -> None:
        """Anything but a number, a text or None."""
        if id(value) in self.written:  # So that `[[0] * n] * n` is still one row n times.
            self.put(b"@" + COUNT.pack(self.written[id(value)][0]))
        elif type(value) is Member:
            self.write(None if value.is_live_only else value.value, depth)
        elif self.content(value, depth):
            if type(value) in (list, dict, set):
                self.written[id(value)] = (len(self.written), value)
        elif (data := as_data(value)) is not None:
            self.write(data, depth)
        else:
            self.put(b"r")
            self.write(tuple(self.refer(value)), depth)

    def content(self, value: Any, depth: int) -> bool:
        """Write a container, an array or a codec's value. False if it is none of those."""
        kind: type = type(value)
        if kind is np.ndarray and value.dtype in DTYPE_INDEX:
            self._array(b"a", value)
        elif kind in _SEQUENCES:
            self.put(_SEQUENCES[kind] + COUNT.pack(len(value)))
            for each in value:
                self.write(each, depth)
        elif kind is dict:
            self.put(b"{" + COUNT.pack(len(value)))
            for key, each in value.items():
                self.write(key, depth)
                self.write(each, depth)
        elif codec := codec_of(value):
            self.put(b"x")
            self.fields(codec, value, depth)
        else:
            return False
        return True

    def fields(self, codec: Codec, value: Any, depth: int) -> None:
        self.write((codec.name, codec.take_apart(value)), depth)

    def _integer(self, value: int) -> None:
        if value.bit_length() < 64:
            self.put(b"i" + INT.pack(value))
        else:
            digits = value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)
            self.put(b"I" + COUNT.pack(len(digits)) + digits)

    def _array(self, tag: bytes, array: np.ndarray) -> None:
        self.put(tag + array_header(array))
        self.put(array.tobytes())


def array_header(array: np.ndarray) -> bytes:
    """What stands between a numeric array's tag and its numbers."""
    if array.ndim > MAX_DIMENSIONS:
        raise WireError(f"it has more than {MAX_DIMENSIONS} dimensions")
    return bytes([DTYPE_INDEX[array.dtype]]) + SHAPES[array.ndim].pack(array.ndim, *array.shape)


def data_type_of(kind: type) -> type | None:
    """The built-in data type that a class is derived from, if any."""
    return next((base for base in DATA_TYPES if issubclass(kind, base)), None)


def as_data(value: Any, keep_names: bool = True) -> Any:
    """What an instance of a data type's subclass holds, read without its own methods. Otherwise None."""
    kind = type(value)
    base: Any = data_type_of(kind)
    if base is None:
        return None
    if base is dict:
        return dict(dict.items(value))
    if base in (int, float, complex, str, bytes):
        return base(*base.__getnewargs__(value))
    members = base(base.__iter__(value))
    # Our own named tuples are rebuilt by their readers, and their field names would only take room.
    if (
        keep_names
        and base is tuple
        and hasattr(kind, "_fields")
        and not kind.__module__.startswith("grader.")
    ):
        return codec_named("Record").put_together((tuple(kind._fields), members), lambda values: None)
    return members
