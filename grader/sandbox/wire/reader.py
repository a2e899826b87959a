"""Bytes as values. Whatever leaves the sandbox is untrusted, so every size is checked before it is used."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.registry import codec_named
from grader.sandbox.wire.errors import WireError
from grader.sandbox.wire.format import (
    COMPLEX,
    COUNT,
    DTYPES,
    FLOAT,
    INT,
    MAX_DEPTH,
    MAX_DIMENSIONS,
    MAX_HASH_COLLISIONS,
    MAX_INT_BYTES,
    MAX_VALUES,
    SHAPES,
    Reference,
    refuse,
)


def decode(data: bytes, resolve: Callable[[Reference], object] = refuse) -> Any:
    """The value that `encode` wrote. Raises WireError for anything else."""
    reader = Reader(data, resolve)
    value = reader.next_value()
    reader.finish()
    return value


class Reader:
    """Reads values one after another, within limits for all of them together."""

    def __init__(self, data: bytes, resolve: Callable[[Reference], object] = refuse) -> None:
        self.data = data
        self.resolve = resolve
        self.position = 0
        self.values = 0
        self.last_taken = b""
        self.byte_strings = 0
        self.repeatable: list[tuple[object, int]] = []
        """Each finished list, dict and set, with its size in values."""

    def next_value(self) -> Any:
        try:
            return self.read(0)
        except WireError:
            raise
        except Exception as error:  # A library may refuse a codec's fields in any way.
            raise WireError(f"it is malformed ({type(error).__name__})") from error

    def finish(self) -> None:
        if self.position != len(self.data):
            raise WireError("it has bytes left over")

    def read(self, depth: int) -> Any:
        tag = chr(self.data[self.position])
        self.position += 1
        if tag == "s":
            return self.take(self.number(COUNT)).decode("utf-8", "surrogatepass")
        if tag in "if":
            return self.number(INT if tag == "i" else FLOAT)
        if tag in "agm":
            return self.array(tag)
        if tag == "N":
            return None
        if tag in "TF":
            return tag == "T"
        if tag == "b":
            self.byte_strings += 1
            return self.take(self.number(COUNT))
        if tag == "c":
            return complex(*COMPLEX.unpack(self.take(COMPLEX.size)))
        if tag == "I":
            if (size := self.number(COUNT)) > MAX_INT_BYTES:
                raise WireError(f"it holds an integer of more than {MAX_INT_BYTES:,} bytes")
            return int.from_bytes(self.take(size), "little", signed=True)
        if depth >= MAX_DEPTH:
            raise WireError(f"it is nested more than {MAX_DEPTH} deep")
        return self.compound(tag, depth + 1)

    def compound(self, tag: str, depth: int) -> Any:
        if tag in "(>":
            return self.container(tag, depth)
        if tag in "[<{":
            before = self.size_so_far()
            container = self.container(tag, depth)
            self.repeatable.append((container, self.size_so_far() - before))
            return container
        if tag == "@":
            container, size = self.repeatable[self.number(COUNT)]
            self.spend(size)  # Whatever walks the value meets all of it again.
            return container
        if tag not in "xUr":
            raise WireError("it has an unknown tag")
        fields = self.read(depth)
        kinds = [type(field) for field in fields] if type(fields) is tuple else []
        if tag == "x" and len(kinds) == 2 and kinds[0] is str:
            return codec_named(fields[0]).put_together(fields[1], self.spend)
        if tag == "r" and kinds == [bool, int, str]:
            return self.resolve(Reference(*fields))
        if tag == "U" and kinds == [tuple, list] and all(type(each) is str for each in fields[1]):
            shape, texts = fields
            self.spend(len(texts) * max(map(len, texts), default=0) // 8)  # Each is padded to the longest.
            return np.array(texts, dtype=str).reshape(self._checked(shape))
        raise WireError("it is malformed")

    def size_so_far(self) -> int:
        """All that has been read, in values."""
        return self.values + self.position // 16

    def container(self, tag: str, depth: int) -> Any:
        count = self.number(COUNT) * (2 if tag == "{" else 1)
        if not count and tag == "{":
            return {}
        self.spend(count)
        members = [self.read(depth) for _ in range(count)]
        if tag in "([":
            return members if tag == "[" else tuple(members)
        keys = members[::2] if tag == "{" else members
        check_hashes(keys)
        if tag == "{":
            return dict(zip(keys, members[1::2], strict=True))
        return set(keys) if tag == "<" else frozenset(keys)

    def array(self, tag: str) -> Any:
        dtype = DTYPES[self.data[self.position]]
        layout = SHAPES[self.data[self.position + 1]]
        shape = layout.unpack_from(self.data, self.position + 1)[1:]
        self.position += 1 + layout.size
        content = self.take(math.prod(self._checked(shape) if 0 in shape else shape) * dtype.itemsize)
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
            self.spend(math.prod(size or 1 for size in shape))  # It takes no bytes, yet can be iterated.
        return shape

    def spend(self, values: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise WireError(f"it holds more than {MAX_VALUES:,} values")

    def number(self, layout: struct.Struct) -> Any:
        (number,) = layout.unpack_from(self.data, self.position)
        self.position += layout.size
        return number

    def take(self, size: int) -> bytes:
        start = self.position
        self.position += size
        if self.position > len(self.data):
            raise WireError("it is cut short")
        self.last_taken = self.data[start : self.position]
        return self.last_taken


def check_hashes(keys: list[Any]) -> None:
    """Refuse keys that were chosen to share a hash, which would take quadratic time to insert."""
    if len(keys) - len(set(map(hash, keys))) > MAX_HASH_COLLISIONS:
        raise WireError("its keys collide")
