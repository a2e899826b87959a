"""The wire's layouts and limits.

A value is a one-byte tag and its content, little-endian. The format is the same on every platform and numpy
version, and workspaces store their recordings in it, so a tag never changes its meaning.

| Tag | Value |
|---|---|
| `N` `T` `F` `i` `I` `f` `c` `s` `b` | None, True, False, a small and a big int, float, complex, str, bytes |
| `(` `[` `<` `>` `{` | tuple, list, set, frozenset, dict |
| `a` `g` `m` `U` | a numeric array, numpy scalar and matrix; an array of text |
| `x` | a codec's name and fields |
| `@` `r` | a container met earlier in this value; a `Reference` |
| `e` `v` `k` `o` | only on a live link: a new shared value, one that is a view, a known one, and an object |
"""

from __future__ import annotations

import struct
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.wire.errors import WireError

MAX_DEPTH = 150
MAX_VALUES = 2_000_000
MAX_DIMENSIONS = 32
MAX_INT_BYTES = 64 * 1024
MAX_HASH_COLLISIONS = 1000

DTYPES = tuple(np.dtype(f"<{code}") for code in "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16".split())  # noqa: SIM905
DTYPE_INDEX = {dtype: index for index, dtype in enumerate(DTYPES)}
COUNT = struct.Struct("<I")
INT = struct.Struct("<q")
FLOAT = struct.Struct("<d")
COMPLEX = struct.Struct("<dd")
SHAPES = tuple(struct.Struct(f"<B{dimensions}I") for dimensions in range(MAX_DIMENSIONS + 1))


class Reference(NamedTuple):
    """In stored data, stands for an object that whoever reads it has too."""

    in_sandbox: bool
    number: int
    type_name: str


def refuse(value: object) -> Any:
    raise WireError(f"a {type(value).__name__} is not plain data")


def frame(message: bytes) -> bytes:
    """The message with its length in front."""
    return COUNT.pack(len(message)) + message


def is_numeric_array(value: Any) -> bool:
    """Whether it is a plain array of one of the wire's own dtypes."""
    return type(value) is np.ndarray and value.dtype in DTYPE_INDEX
