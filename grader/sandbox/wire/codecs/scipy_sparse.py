"""scipy's sparse matrices and arrays. Its compiled code believes their indices, so each is checked here."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import (
    BYTES_PER_VALUE,
    checked_shape,
    own_array,
    require,
    require_same_type,
    require_within,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import sparse
from grader.sandbox.wire.codecs.numpy_content import junk_array

_COMPRESSED = ("csr", "csc", "bsr")
_FORMATS = (*_COMPRESSED, "coo", "dia", "lil", "dok")


@cache
def _types() -> dict[str, type]:
    names = [f"{layout}_{flavour}" for layout in _FORMATS for flavour in ("matrix", "array")]
    return {name: getattr(sparse, name) for name in names}


def _type_name(value: Any) -> str:
    return f"{value.format}_{'matrix' if isinstance(value, sparse.spmatrix) else 'array'}"


def check_compressed(pointers: np.ndarray, indices: np.ndarray, lines: int, length: int) -> None:
    """`pointers` must cut all of `indices` into `lines` runs of positions below `length`."""
    require(
        len(pointers) == lines + 1 and pointers[0] == 0 and pointers[-1] == len(indices), "not row pointers"
    )
    require((pointers[1:] >= pointers[:-1]).all(), "not row pointers")
    require_within(indices, 0, length)


def _compressed(
    kind: Any, layout: str, shape: tuple[int, ...], data: np.ndarray, positions: list[Any]
) -> Any:
    indices, pointers = positions
    rows, columns = (1, *shape) if len(shape) == 1 else shape
    require(data.ndim == (3 if layout == "bsr" else 1) and len(data) == len(indices), "not the entries")
    if layout == "bsr":
        height, width = data.shape[1:]
        require(height and width and not rows % height and not columns % width, "not a block's size")
        check_compressed(pointers, indices, rows // height, columns // width)
    elif layout == "csr":
        check_compressed(pointers, indices, rows, columns)
    else:
        check_compressed(pointers, indices, columns, rows)
    value = kind((data, indices, pointers), shape=shape)
    if indices.dtype == pointers.dtype == np.int64:  # The constructor narrows them.
        value.indices = indices
        value.indptr = pointers
    return value


def _coordinates(kind: Any, shape: tuple[int, ...], data: np.ndarray, positions: list[Any]) -> Any:
    for along, size in zip(positions, shape, strict=True):
        require(along.shape == data.shape, "not the entries")
        require_within(along, 0, size)
    value = kind((data, tuple(positions)), shape=shape)
    if hasattr(value, "coords") and all(each.dtype == np.int64 for each in positions):
        value.coords = tuple(positions)
    return value


class _Sparse(Codec):
    name = "scipy.sparse.matrix"
    takes_subclasses = True
    is_mutable = True
    hides_shared_memory = True

    def take_apart(self, value: Any) -> Any:
        positions: tuple[Any, ...]
        if value.format in _COMPRESSED:
            used = value.indptr[-1]
            data = value.data[:used]
            positions = (value.indices[:used], value.indptr)
        elif value.format == "dia":
            is_inside = (-value.shape[0] < value.offsets) & (value.offsets < value.shape[1])
            data = value.data[is_inside]  # Any other diagonal holds nothing.
            positions = (value.offsets[is_inside],)
        else:
            listed = value.tocoo()
            data = listed.data
            positions = getattr(listed, "coords", None) or (listed.row, listed.col)
        shape = tuple(map(int, value.shape))
        return _type_name(value), shape, np.asarray(data), tuple(map(np.asarray, positions))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        name, shape, data, positions = unpack(fields, str, tuple, np.ndarray, tuple)
        kind = _types()[name]
        layout, flavour = name.split("_")
        lines = sum(checked_shape(shape, spend))
        spend(lines * 8 // BYTES_PER_VALUE)  # Turned round, it has a pointer for each.
        data = own_array(data, spend, "biufc")
        require(data.dtype.isnative and data.dtype != np.float16, "not one of scipy's dtypes")
        positions = [own_array(each, spend, "i", 1) for each in positions]
        if layout in _COMPRESSED:
            return _compressed(kind, layout, shape, data, positions)
        if layout == "dia":
            (offsets,) = positions
            require_within(offsets, 1 - shape[0], shape[1])  # A product takes memory for their whole span.
            return kind((data, offsets), shape=shape)
        listed = _coordinates(_types()[f"coo_{flavour}"], shape, data, positions)
        if layout != "coo":  # These hold a Python object for each entry, and `lil` for each row.
            spend(len(data) + (4 * lines if layout == "lil" else 0))
        return listed.asformat(layout)

    def refill(self, target: Any, new: Any) -> None:
        require_same_type(target, new)
        vars(target).clear()  # It remembers whether its indices are sorted.
        vars(target).update(vars(new))
        if isinstance(target, dict):  # An older scipy keeps a dok's entries here.
            dict.clear(target)
            dict.update(target, dict.items(new))

    def with_junk(self, value: Any) -> Any:
        if 0 not in value.shape:
            return None
        corner = ([0],) * len(value.shape)
        shape = tuple(size or 1 for size in value.shape)
        listed = sparse.coo_array((junk_array((1,), value.dtype), corner), shape=shape)
        return _types()[_type_name(value)](listed)


def support() -> Support:
    return Support(dict.fromkeys(_types().values(), _Sparse()))
