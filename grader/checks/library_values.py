"""Recognising the values of pandas, scipy and torch, and reading their numbers, without importing them."""

from __future__ import annotations

import array
import sys
from collections import deque
from typing import Any

import numpy as np

MAX_DENSE_ENTRIES = 10_000_000
"""A sparse value with more entries than this is never written out in full."""

_NUMBERS = (int, float, complex, np.number, np.bool_)
_SEQUENCES = (list, tuple, deque)
_MAX_NESTING = 32


def _is(value: Any, module: str, *names: str) -> bool:
    """Nothing is of a library's class until that library has been imported."""
    library = sys.modules.get(module)
    return library is not None and any(issubclass(type(value), getattr(library, name)) for name in names)


def is_frame(value: Any) -> bool:
    return _is(value, "pandas", "DataFrame")


def is_series(value: Any) -> bool:
    return _is(value, "pandas", "Series")


def is_column(value: Any) -> bool:
    """A Series, an Index, or one of pandas' arrays, such as a Categorical."""
    return _is(value, "pandas", "Series", "Index") or _is(value, "pandas.api.extensions", "ExtensionArray")


def is_tensor(value: Any) -> bool:
    return _is(value, "torch", "Tensor")


def is_sparse(value: Any) -> bool:
    return _is(value, "scipy.sparse", "spmatrix", "sparray")


def is_decimal(value: Any) -> bool:
    return _is(value, "decimal", "Decimal")


def is_fraction(value: Any) -> bool:
    return _is(value, "fractions", "Fraction")


def is_gap(value: Any) -> bool:
    """Whether it is one of the marks for a missing value, other than None and NaN."""
    if isinstance(value, (np.datetime64, np.timedelta64)):
        return bool(np.isnat(value))
    pandas = sys.modules.get("pandas")
    return pandas is not None and (value is pandas.NA or value is pandas.NaT)


def kind_of(column: Any) -> str:
    """What a pandas column holds, in words. Its dtype's size and way of marking a gap make no difference."""
    if column.dtype.name == "category":
        return "categories"
    inferred = sys.modules["pandas"].api.types.infer_dtype(column, skipna=True)
    if inferred in ("integer", "floating", "mixed-integer-float", "complex"):
        return "numbers"
    words = {
        "boolean": "True or False",
        "string": "text",
        "datetime64": "dates",
        "timedelta64": "durations",
        "period": "periods",
        "interval": "intervals",
    }
    return words.get(inferred, "objects")


def stored_entries(one: Any, other: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The places at which either of two matrices has an entry, one in each row, and both their values there."""
    listed = [sys.modules["scipy.sparse"].coo_array(each) for each in (one, other)]
    stored = [np.column_stack(getattr(each, "coords", None) or (each.row, each.col)) for each in listed]
    places, numbers = np.unique(np.concatenate(stored), axis=0, return_inverse=True)
    values = []
    for each, own_numbers in zip(listed, np.split(numbers.ravel(), [len(stored[0])]), strict=True):
        values.append(np.zeros(len(places), each.dtype))
        np.add.at(values[-1], own_numbers, each.data)  # One place may be listed twice.
    return places, values[0], values[1]


def numbers_in(value: Any, rounds: bool) -> np.ndarray | None:
    """A plain numeric array, in which a gap is NaN. With `rounds`, decimals and fractions count as numbers."""
    try:
        plain = _plain(value, rounds, 0)
        found = np.asarray(plain)
    except (ValueError, TypeError, ArithmeticError):
        return None
    return found if found.dtype.kind in "biufc" else None


def _plain(value: Any, rounds: bool, depth: int) -> Any:
    """Numbers, arrays and lists of them. Raises TypeError for anything else, so numpy never meets an object."""
    if isinstance(value, _NUMBERS) or (type(value) is np.ndarray and not value.dtype.hasobject):
        return value
    if isinstance(value, _SEQUENCES) and depth < _MAX_NESTING:
        return [each if type(each) is float else _plain(each, rounds, depth + 1) for each in value]
    if _is(value, "numpy.ma", "MaskedArray") and value.dtype.kind in "biufc" and np.ma.is_masked(value):
        return np.where(value.mask, np.nan, value.data)
    if isinstance(value, np.ndarray) and value.dtype.hasobject and depth < _MAX_NESTING:
        return _plain(value.tolist(), rounds, depth + 1)
    if isinstance(value, (np.ndarray, array.array)):
        return np.asarray(value)
    if is_column(value):
        return _column_numbers(value, rounds, depth)
    if is_frame(value):
        columns = [_column_numbers(column, rounds, depth) for _, column in value.items()]
        return np.array(columns).T.reshape(value.shape)
    if is_tensor(value):
        return _tensor_numbers(value)
    if is_sparse(value):
        _require_small(value.shape)
        return value.toarray()
    if rounds and (is_decimal(value) or is_fraction(value)):
        return int(value) if float(value).is_integer() and value == int(value) else float(value)
    raise TypeError("not numbers")


def _column_numbers(column: Any, rounds: bool, depth: int) -> Any:
    if isinstance(column.dtype, np.dtype) or column.dtype.kind not in "biuf":
        return _plain(np.asarray(column), rounds, depth + 1)
    if column.isna().any():
        return column.to_numpy(float, na_value=np.nan)
    return np.asarray(column, getattr(column.dtype, "numpy_dtype", None))


def _tensor_numbers(tensor: Any) -> Any:
    torch = sys.modules["torch"]
    tensor = tensor.detach()
    if tensor.layout is not torch.strided:
        _require_small(tensor.shape)
        tensor = tensor.to_dense()
    if tensor.is_floating_point() and tensor.element_size() < 4:  # numpy has no bfloat16.
        tensor = tensor.float()
    elif tensor.dtype is torch.complex32:
        tensor = tensor.cfloat()
    return tensor.numpy(force=True)


def _require_small(shape: tuple[int, ...]) -> None:
    if np.prod(shape, dtype=float) > MAX_DENSE_ENTRIES:
        raise ValueError("too large to write out")
