"""Plain data as bytes. Whatever leaves the sandbox is untrusted, so every size is checked before it is used.

A value is a one-byte tag and its content, little-endian. The format is the same on every platform
and numpy version, and workspaces store their recordings in it.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.wire.codecs import standard

MAX_DEPTH = 64
MAX_VALUES = 2_000_000
MAX_DIMENSIONS = 32
MAX_INT_BYTES = 64 * 1024
MAX_HASH_COLLISIONS = 1000

DTYPES = tuple(np.dtype(f"<{code}") for code in "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16".split())  # noqa: SIM905
_DTYPE_INDEX = {dtype: index for index, dtype in enumerate(DTYPES)}
_COUNT, _INT, _FLOAT, _COMPLEX = (struct.Struct(code) for code in ("<I", "<q", "<d", "<dd"))
_DOUBLE = np.dtype("<f8")
_DOUBLES = b"a" + bytes([_DTYPE_INDEX[_DOUBLE]])
_SHAPES = tuple(struct.Struct(f"<B{dimensions}I") for dimensions in range(MAX_DIMENSIONS + 1))
_SEQUENCES: dict[type, bytes] = {tuple: b"(", list: b"[", set: b"<", frozenset: b">"}
_Written = dict[int, tuple[int, object]]
"""Each finished list, dict and set by its id: its number, and itself, so that the id stays its own."""


class WireError(Exception):
    """The bytes are not a value, or the value is past a limit."""


class Reference(NamedTuple):
    """Stands for an object that stays on its own side of the wire."""

    in_sandbox: bool
    number: int
    type_name: str


def refuse(value: object) -> Any:
    raise WireError(f"a {type(value).__name__} is not plain data")


def encode(value: object, refer: Callable[[object], Reference] = refuse) -> bytes:
    pieces: list[bytes] = []
    _write(value, pieces.append, refer, 0, {})
    return b"".join(pieces)


def _write(
    value: Any,
    put: Callable[[bytes], None],
    refer: Callable[[object], Reference],
    depth: int,
    written: _Written,
) -> None:
    kind = type(value)
    if kind is np.ndarray and value.dtype is _DOUBLE and value.ndim < len(_SHAPES):  # Most of what is sent.
        put(_DOUBLES + _SHAPES[value.ndim].pack(value.ndim, *value.shape) + value.tobytes())
    elif kind is str:
        text = value.encode("utf-8", "surrogatepass")
        put(b"s" + _COUNT.pack(len(text)) + text)
    elif value is None or kind is bool:
        put(b"N" if value is None else b"T" if value else b"F")
    elif kind is float:
        put(b"f" + _FLOAT.pack(value))
    elif kind is int:
        if value.bit_length() < 64:
            put(b"i" + _INT.pack(value))
        else:
            digits = value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)
            put(b"I" + _COUNT.pack(len(digits)) + digits)
    elif depth >= MAX_DEPTH:
        raise WireError(f"it is nested more than {MAX_DEPTH} deep")
    elif id(value) in written:  # So that `[[0] * n] * n` is still one row n times.
        put(b"@" + _COUNT.pack(written[id(value)][0]))
    elif kind in _SEQUENCES:
        put(_SEQUENCES[kind] + _COUNT.pack(len(value)))
        for each in value:
            _write(each, put, refer, depth + 1, written)
        if kind is list or kind is set:
            written[id(value)] = (len(written), value)
    elif kind is dict:
        put(b"{" + _COUNT.pack(len(value)))
        for key, each in value.items():
            _write(key, put, refer, depth + 1, written)
            _write(each, put, refer, depth + 1, written)
        written[id(value)] = (len(written), value)
    elif issubclass(kind, (np.ndarray, np.number, np.bool_)) and (array := _listed(value)) is not None:
        tag = (
            b"m"
            if issubclass(kind, np.matrix) and array.ndim == 2
            else b"a"
            if issubclass(kind, np.ndarray)
            else b"g"
        )
        if array.dtype.kind == "U":
            put(b"U")
            _write((array.shape, array.ravel().tolist()), put, refer, depth + 1, written)
        else:
            put(tag + struct.pack(f"<BB{array.ndim}I", _DTYPE_INDEX[array.dtype], array.ndim, *array.shape))
            put(array.tobytes())
    elif kind is bytes:
        put(b"b" + _COUNT.pack(len(value)) + value)
    elif kind is complex:
        put(b"c" + _COMPLEX.pack(value.real, value.imag))
    elif (pieces := standard.take_apart(value)) is not None:
        put(b"x")
        _write(pieces, put, refer, depth + 1, written)
    elif (plain := _as_base_type(value)) is not None:
        _write(plain, put, refer, depth + 1, written)
    else:
        put(b"r")
        _write(tuple(refer(value)), put, refer, depth + 1, written)


def _listed(value: Any) -> Any:
    """The value as an array of a listed dtype or of text, if it can be one."""
    array = np.asarray(value)
    if array.dtype in _DTYPE_INDEX or array.dtype.kind == "U":
        return array
    if array.dtype.kind == "O" and all(isinstance(each, (int, float, np.number)) for each in array.flat):
        array = np.array(array.tolist())
    native = array.dtype.newbyteorder("<")
    target = native if native in _DTYPE_INDEX else {"f": "<f8", "c": "<c16"}.get(array.dtype.kind)
    return None if target is None else array.astype(target)


def _as_base_type(value: Any) -> Any:
    """A subclass travels as its data alone, so its own `__eq__` never takes part in a check."""
    if issubclass(type(value), str):
        return "".join(str.__iter__(value))
    for base in (int, float, complex, bytes, tuple, list, dict, set, frozenset):
        if issubclass(type(value), base):
            return base(value)
    return bytes(value) if type(value) is bytearray else None


def decode(data: bytes, resolve: Callable[[Reference], object] = refuse) -> Any:
    reader = _Reader(data, resolve)
    try:
        value = reader.read(0)
    except (struct.error, LookupError, TypeError, ValueError, ArithmeticError) as error:
        raise WireError(f"it is malformed ({type(error).__name__})") from None
    if reader.position != len(data):
        raise WireError("it has bytes left over")
    return value


class _Reader:
    def __init__(self, data: bytes, resolve: Callable[[Reference], object]) -> None:
        self.data = data
        self.resolve = resolve
        self.position = 0
        self.values = 0
        self.shared: list[tuple[object, int]] = []
        """Each finished list, dict and set, with its size in values."""

    def read(self, depth: int) -> Any:
        tag = chr(self.data[self.position])
        self.position += 1
        if tag in "agm":
            return self._array(tag)
        if tag == "s":
            return self._take(self._number(_COUNT)).decode("utf-8", "surrogatepass")
        if tag in "NTF":
            return None if tag == "N" else tag == "T"
        if tag in "if":
            return self._number(_INT if tag == "i" else _FLOAT)
        if tag == "b":
            return self._take(self._number(_COUNT))
        if tag == "c":
            return complex(*_COMPLEX.unpack(self._take(_COMPLEX.size)))
        if tag == "I":
            if (size := self._number(_COUNT)) > MAX_INT_BYTES:
                raise WireError(f"it holds an integer of more than {MAX_INT_BYTES:,} bytes")
            return int.from_bytes(self._take(size), "little", signed=True)
        if depth >= MAX_DEPTH:
            raise WireError(f"it is nested more than {MAX_DEPTH} deep")
        return self._compound(tag, depth + 1)

    def _compound(self, tag: str, depth: int) -> Any:
        if tag in "([<>{":
            start, spent = self.position, self.values
            container = self._container(tag, depth)
            if tag in "[<{":
                self.shared.append((container, self.values - spent + (self.position - start) // 16))
            return container
        if tag == "@":
            container, size = self.shared[self._number(_COUNT)]
            self._spend(size)  # Whatever walks the value meets all of it again.
            return container
        if tag not in "xUr":
            raise WireError("it has an unknown tag")
        fields = self.read(depth)
        kinds = [type(field) for field in fields] if type(fields) is tuple else []
        if tag == "x" and len(kinds) == 2 and kinds[0] is str:
            value = standard.put_together(*fields)
            self._spend(len(value) if type(value) is range else 0)
            return value
        if tag == "r" and kinds == [bool, int, str]:
            return self.resolve(Reference(*fields))
        if tag == "U" and kinds == [tuple, list] and all(type(each) is str for each in fields[1]):
            shape, texts = fields
            self._spend(len(texts) * max(map(len, texts), default=0) // 8)  # Each is padded to the longest.
            return np.array(texts, dtype=str).reshape(self._checked(shape))
        raise WireError("it is malformed")

    def _container(self, tag: str, depth: int) -> Any:
        count = self._number(_COUNT) * (2 if tag == "{" else 1)
        if not count and tag == "{":
            return {}
        self._spend(count)
        members = [self.read(depth) for _ in range(count)]
        if tag in "([":
            return members if tag == "[" else tuple(members)
        keys = members[::2] if tag == "{" else members
        # Keys chosen to share a hash would take quadratic time to insert.
        if len(keys) - len(set(map(hash, keys))) > MAX_HASH_COLLISIONS:
            raise WireError("its keys collide")
        if tag == "{":
            return dict(zip(keys, members[1::2], strict=True))
        return set(keys) if tag == "<" else frozenset(keys)

    def _array(self, tag: str) -> Any:
        dtype, layout = DTYPES[self.data[self.position]], _SHAPES[self.data[self.position + 1]]
        shape = layout.unpack_from(self.data, self.position + 1)[1:]
        self.position += 1 + layout.size
        content = self._take(math.prod(self._checked(shape) if 0 in shape else shape) * dtype.itemsize)
        array = np.ndarray(shape, dtype, content).copy()
        if dtype.kind == "b":
            array.view("u1")[...] = array.view("u1") != 0
        if tag == "a":
            return array
        if len(shape) != (2 if tag == "m" else 0):
            raise WireError("it has the wrong number of dimensions")
        return array.view(np.matrix) if tag == "m" else array[()]

    def _checked(self, shape: tuple[Any, ...]) -> tuple[int, ...]:
        if len(shape) > MAX_DIMENSIONS or not all(type(size) is int and size >= 0 for size in shape):
            raise WireError("its shape is not valid")
        if 0 in shape:
            self._spend(math.prod(size or 1 for size in shape))  # It takes no bytes, yet can be iterated.
        return shape

    def _spend(self, values: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise WireError(f"it holds more than {MAX_VALUES:,} values")

    def _number(self, layout: struct.Struct) -> Any:
        (number,) = layout.unpack_from(self.data, self.position)
        self.position += layout.size
        return number

    def _take(self, size: int) -> bytes:
        start, self.position = self.position, self.position + size
        if self.position > len(self.data):
            raise WireError("it is cut short")
        return self.data[start : self.position]


def frame(message: bytes) -> bytes:
    return _COUNT.pack(len(message)) + message
