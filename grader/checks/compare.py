"""The one comparison: type, then shape, then NaN, then values, saying which differed."""

from __future__ import annotations

import math
from collections import ChainMap, deque
from datetime import date, datetime, timedelta
from itertools import islice
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np

from grader.checks import library_values as library
from grader.sandbox.link.proxies import RemoteObject, type_name
from grader.text import counted

Aspect = Literal["none", "type", "shape", "columns", "index", "dtype", "nan", "values"]
Tolerance = tuple[float, float] | None
"""Relative and absolute. None where the values themselves are not compared."""

_NOTHING: Any = object()
_MAPPINGS = (dict, ChainMap)
_SEQUENCES = (tuple, list, deque)
_KINDS = (str, _MAPPINGS, (set, frozenset), (bytes, bytearray), datetime, timedelta)
"""Any type of a kind stands for any other."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
MAX_SHOWN_CHARACTERS = 400
_WHOLE = "the result"
MAX_SHOWN_ENTRIES = 60


class Mismatch(AssertionError):
    """A result differs from what was expected. `aspect` is the first way in which it does."""

    def __init__(self, aspect: Aspect, message: str) -> None:
        super().__init__(message)
        self.aspect = aspect


def assert_close(
    actual: Any, expected: Any = _NOTHING, *, rtol: float = 1e-6, atol: float = 1e-9, like: Any = _NOTHING
) -> Any:
    """Fail unless `actual` is `expected`, within `atol + rtol * abs(expected)`.

    Any number, or an array of shape (1,) or (1, 1), stands for a number. A list, a Series, a tensor or a
    sparse matrix stands for an array. Tuples and dicts are compared entry by entry. An expected DataFrame or
    Series also asks for the same labels, and the same kind of values in each column.
    Returns `actual` in the form of `expected`.
    With `like=` in place of `expected`, only type, shape and NaN are checked.
    """
    __tracebackhide__ = True
    if (expected is _NOTHING) == (like is _NOTHING):
        raise TypeError("assert_close takes either an expected value or like=")
    if like is _NOTHING:
        return _compare(actual, expected, (rtol, atol), _WHOLE)
    return _compare(actual, like, None, _WHOLE)


def is_close(actual: Any, expected: Any, rtol: float, atol: float) -> bool:
    try:
        _compare(actual, expected, (rtol, atol), "")
    except Mismatch:
        return False
    return True


def as_numbers(value: Any) -> np.ndarray | None:
    """The value as a plain numeric array, if it is a number or any rectangular collection of numbers."""
    return library.numbers_in(value, rounds=True)


def fitted(value: Any, expected: np.ndarray) -> np.ndarray | None:
    """`as_numbers`, with each harmless wrapping of a single number taken off."""
    if expected.ndim == 1 and isinstance(value, (list, tuple)):
        value = [_unwrapped(each) for each in value]
    array = as_numbers(value)
    if array is not None and expected.ndim == 0 and array.size == 1 and array.ndim <= 2:
        return array.reshape(())
    return array


def _unwrapped(value: Any) -> Any:
    if type(value) is float or not (isinstance(value, np.ndarray) or library.is_tensor(value)):
        return value
    numbers = as_numbers(value)
    return numbers.item() if numbers is not None and numbers.size == 1 else value


def ordinal(index: int) -> str:
    return _ORDINALS[index] if index < len(_ORDINALS) else f"{index + 1}th"


def show(value: Any) -> str:
    """A value as a student would type it, cut short."""
    text = _show(value, 0)
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + " ..."


def _show(value: Any, depth: int) -> str:
    if isinstance(value, (np.ndarray, np.generic)):
        return _show_array(value, depth)
    if isinstance(value, _SEQUENCES):
        entries = islice(value, MAX_SHOWN_ENTRIES)
        inner = ", ".join(_show(each, depth + 1) for each in entries) if depth < 4 else "..."
        if isinstance(value, deque):
            return f"deque([{inner}])"
        if isinstance(value, list):
            return f"[{inner}]"
        return f"({inner},)" if len(value) == 1 else f"({inner})"
    if isinstance(value, float):
        return repr(float(f"{value:.7g}"))
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge integer"
    if library.is_fraction(value):
        return f"Fraction({_show(value.numerator, depth)}, {_show(value.denominator, depth)})"
    if library.is_frame(value) or library.is_column(value):
        return _show_labelled(value, depth)
    if library.is_tensor(value) or library.is_sparse(value):
        noun = "a tensor" if library.is_tensor(value) else "a sparse matrix"
        if math.prod(value.shape) > MAX_SHOWN_ENTRIES:
            return f"{noun} of shape {tuple(value.shape)}"
        return _show(as_numbers(value), depth)
    if isinstance(value, type):
        return value.__name__
    if callable(value) and not isinstance(value, RemoteObject):
        return f"the function {getattr(value, '__name__', '')}"
    if isinstance(value, _MAPPINGS) and depth < 4:
        pairs = (f"{_show(key, 4)}: {_show(each, depth + 1)}" for key, each in islice(value.items(), 20))
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(_show(each, 4) for each in islice(value, MAX_SHOWN_ENTRIES))) + "}"
    return "{...}" if isinstance(value, _MAPPINGS) else _written(value)


def _written(value: Any) -> str:
    try:
        return repr(value)
    except (ValueError, ArithmeticError, NotImplementedError):  # Such as a date too far off for Python.
        return f"a {type_name(value)}"


def _show_array(value: Any, depth: int) -> str:
    if value.size > MAX_SHOWN_ENTRIES or depth > 4:
        return f"an array of shape {value.shape}"
    if value.dtype.kind in "Mm":
        value = value.astype(str)
    elif value.dtype.char in "gG":  # These have no equal in Python.
        with np.errstate(over="ignore"):
            value = value.astype(float if value.dtype.char == "g" else complex)
    return _show(value.tolist(), depth + (value.dtype.hasobject and not value.ndim))


def _show_labelled(value: Any, depth: int) -> str:
    if value.size > MAX_SHOWN_ENTRIES or len(value) > MAX_SHOWN_ENTRIES or depth >= 4:
        return f"a {type_name(value)} of shape {value.shape}"
    try:
        if library.is_frame(value):
            columns = (f"{_show(name, 3)}: {_show(each.tolist(), depth + 1)}" for name, each in value.items())
            content = "{" + ", ".join(columns) + "}"
        else:
            content = _show(value.tolist(), depth)
        if not library.is_frame(value) and not library.is_series(value):
            return content
        labels = value.index.tolist()
    except (ValueError, ArithmeticError, NotImplementedError):
        return f"a {type_name(value)} of shape {value.shape}"
    index = (
        ""
        if value.index.dtype.kind == "i" and labels == [*range(len(value))]
        else f", index={_show(labels, 2)}"
    )
    return f"{type_name(value)}({content}{index})"


def _compare(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> Any:
    if tolerance and type(actual) is float and type(expected) is float:  # The commonest case, without numpy.
        rtol, atol = tolerance
        if abs(actual - expected) <= atol + rtol * abs(expected) < math.inf:
            return actual
    if actual is None and expected is not None:
        advice = ": is a `return` missing?" if what == _WHOLE else ""
        raise Mismatch("none", f"{what} is None{advice}")
    if type(expected) is np.ndarray and expected.dtype.kind in "biufc":
        return _compare_numbers(actual, expected, tolerance, what)
    if library.is_frame(expected) or library.is_series(expected):
        return _compare_labelled(actual, expected, tolerance, what)
    if library.is_sparse(expected):
        return _compare_sparse(actual, expected, tolerance, what)
    wanted = None if isinstance(expected, tuple) else library.numbers_in(expected, rounds=False)
    if wanted is not None:
        found = _compare_numbers(actual, wanted, tolerance, what)
        if library.is_tensor(expected) and library.is_tensor(actual):
            return actual if actual.shape == expected.shape else actual.reshape(expected.shape)
        return found
    if (entries := _entries(expected)) is not None:
        return _compare_entries(actual, entries, tolerance, what)
    return _compare_single(_single(actual), _single(expected), tolerance, what)


def _entries(value: Any) -> Any:
    """The value as a sequence, if it is any kind of one."""
    if isinstance(value, _SEQUENCES):
        return value
    if isinstance(value, np.ndarray) and value.ndim:
        if value.dtype.kind in "biufc" and (numbers := as_numbers(value)) is not None:
            return list(numbers)
        return list(np.asarray(value)) if value.dtype.kind in "Mm" else value.tolist()
    if isinstance(value, np.void) and value.dtype.names:
        return value.item()
    if library.is_column(value):
        return value.tolist()
    if library.is_tensor(value) and value.ndim and (numbers := as_numbers(value)) is not None:
        return list(numbers)
    return None


def _compare_entries(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> Any:
    entries = _entries(actual)
    wanted = f"{what} should hold {counted(len(expected), 'value')}"
    if entries is None:
        raise Mismatch("type", f"{wanted}, but is a {type_name(actual)}")
    if len(entries) != len(expected):
        raise Mismatch("shape", f"{wanted}, but holds {len(entries)}")
    return tuple(
        _compare(mine, theirs, tolerance, f"the {ordinal(index)} value of {what}")
        for index, (mine, theirs) in enumerate(zip(entries, expected, strict=True))
    )


def _single(value: Any) -> Any:
    """One value, without numpy's wrapping. A date or duration keeps it if Python's own cannot hold it."""
    if isinstance(value, np.ndarray) and not value.ndim:
        value = value[()]
    if isinstance(value, (np.datetime64, np.timedelta64)) and not library.is_gap(value):
        for form in (value, value.astype(f"{value.dtype.kind}8[us]")):
            if isinstance(form.item(), (date, timedelta)) and form == value:
                return form.item()
    return value


def _compare_single(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> Any:
    if library.is_gap(expected) or library.is_gap(actual):
        if library.is_gap(expected) == library.is_gap(actual) or (library.is_gap(expected) and not tolerance):
            return actual
        aspect: Aspect = "nan" if library.is_gap(actual) else "values"
        raise Mismatch(aspect, f"{what} should be {show(expected)}, but is {show(actual)}")
    kind: Any = next((each for each in _KINDS if isinstance(expected, each)), type(expected))
    if not isinstance(actual, kind):
        raise Mismatch("type", f"{what} should be a {type_name(expected)}, but is a {type_name(actual)}")
    if isinstance(expected, SimpleNamespace):
        return SimpleNamespace(**_compare(vars(actual), vars(expected), tolerance, what))
    if isinstance(expected, _MAPPINGS):
        if actual.keys() != expected.keys():
            raise Mismatch("shape", f"{what} should have the keys {show([*expected])}, not {show([*actual])}")
        return {key: _compare(actual[key], expected[key], tolerance, f"{what}[{key!r}]") for key in expected}
    if library.is_decimal(expected):
        if actual.is_nan() and not expected.is_nan():
            raise Mismatch("nan", f"{what} is NaN (not a number)")
        agrees = not tolerance or _decimals_agree(actual, expected, tolerance)
    else:
        agrees = not tolerance or not actual != expected  # noqa: SIM202
    if not agrees:
        raise Mismatch("values", f"{what} should be {show(expected)}, but is {show(actual)}")
    return actual


def _decimals_agree(actual: Any, expected: Any, tolerance: tuple[float, float]) -> bool:
    if not (actual.is_finite() and expected.is_finite()):
        return str(actual) == str(expected)
    rtol, atol = map(expected.from_float, tolerance)
    return bool(abs(actual - expected) <= atol + rtol * abs(expected))


def _compare_labelled(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> Any:
    """A frame or a series: its columns, its length, its index, and then each column's kind and values."""
    is_frame = library.is_frame(expected)
    if not (library.is_frame(actual) if is_frame else library.is_series(actual)):
        wanted = "DataFrame" if is_frame else "Series"
        raise Mismatch("type", f"{what} should be a {wanted}, but is a {type_name(actual)}")
    if is_frame and (
        len(actual.columns) != len(expected.columns)
        or _first_difference(actual.columns, expected.columns) is not None
    ):
        raise Mismatch(
            "columns", f"{what} should have the columns {show(expected.columns)}, not {show(actual.columns)}"
        )
    if len(actual) != len(expected):
        raise Mismatch("shape", f"{what} should have {counted(len(expected), 'row')}, but has {len(actual)}")
    if tolerance and (row := _first_difference(actual.index, expected.index, tolerance)) is not None:
        raise Mismatch(
            "index",
            f"the {ordinal(row)} row of {what} should have the index label {show(expected.index[row])}, "
            f"not {show(actual.index[row])}",
        )
    if not is_frame:
        _compare_column(actual, expected, tolerance, what)
        return actual
    for (name, theirs), (_, mine) in zip(expected.items(), actual.items(), strict=True):
        _compare_column(mine, theirs, tolerance, f"column {show(name)} of {what}")
    return actual


def _compare_column(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> None:
    kind = library.kind_of(actual)
    if expected.notna().any() and actual.notna().any() and kind != library.kind_of(expected):
        raise Mismatch("dtype", f"{what} should hold {library.kind_of(expected)}, but holds {kind}")
    gaps = np.asarray(actual.isna()) & ~np.asarray(expected.isna())
    if gaps.any():
        raise Mismatch("nan", f"{what} has a missing value at index {show(expected.index[gaps.argmax()])}")
    if tolerance and (row := _first_difference(actual, expected, tolerance)) is not None:
        raise Mismatch(
            "values",
            f"{what} at index {show(expected.index[row])} should be {show(expected.iloc[row])}, "
            f"but is {show(actual.iloc[row])}",
        )


def _first_difference(actual: Any, expected: Any, tolerance: tuple[float, float] = (0, 0)) -> int | None:
    """Between two columns or indexes of one length. All the marks for a gap are the same."""
    if actual.dtype == expected.dtype and actual.dtype.kind != "O" and actual.array.equals(expected.array):
        return None
    found = library.numbers_in(actual, rounds=False)
    wanted = library.numbers_in(expected, rounds=False)
    if found is not None and wanted is not None and found.ndim == wanted.ndim == 1:
        agree = _agree(found, wanted, tolerance)
        return None if agree.all() else int(agree.argmin())
    for row, pair in enumerate(zip(actual, expected, strict=True)):
        mine, theirs = (None if _is_missing(each) else each for each in pair)
        is_same_text = type(mine) is str and type(theirs) is str and mine == theirs
        if not is_same_text and not is_close(mine, theirs, *tolerance):
            return row
    return None


def _is_missing(value: Any) -> bool:
    return library.is_gap(value) or (isinstance(value, float) and math.isnan(value))


def _compare_sparse(actual: Any, expected: Any, tolerance: Tolerance, what: str) -> Any:
    """Only where either has an entry, so that neither is written out in full."""
    found = actual if library.is_sparse(actual) else as_numbers(actual)
    if found is None:
        raise Mismatch("type", f"{what} should be a matrix of numbers, but is a {type_name(actual)}")
    if found.shape != expected.shape:
        raise Mismatch("shape", f"{what} should have shape {expected.shape}, but has shape {found.shape}")
    places, mine, theirs = library.stored_entries(found, expected)
    _require_agreement(mine, theirs, tolerance, what, places)
    return actual


def _compare_numbers(actual: Any, expected: np.ndarray, tolerance: Tolerance, what: str) -> Any:
    found = fitted(actual, expected)
    if found is None and library.is_sparse(actual):  # It is too large to write out.
        return _compare_sparse(actual, expected, tolerance, what)
    if found is None:
        wanted = "a number" if expected.ndim == 0 else "an array of numbers"
        if isinstance(actual, np.ndarray):
            raise Mismatch("type", f"{what} should be {wanted}, but is an array of something else")
        raise Mismatch("type", f"{what} should be {wanted}, but is a {type_name(actual)}")
    if found.shape != expected.shape:
        wanted = "be one number" if expected.ndim == 0 else f"have shape {expected.shape}"
        has = "is one number" if found.ndim == 0 else f"has shape {found.shape}"
        raise Mismatch("shape", f"{what} should {wanted}, but {has}")
    if expected.dtype.kind == "f" and found.dtype.kind in "biu":
        found = found.astype(float)
    _require_agreement(found, expected, tolerance, what)
    return found if found.ndim else found.item()


def _require_agreement(
    found: np.ndarray, expected: np.ndarray, tolerance: Tolerance, what: str, places: np.ndarray | None = None
) -> None:
    """`places` has the position of each number, if these are the entries of sparse matrices."""
    agree = _agree(found, expected, tolerance) if tolerance else np.False_
    if agree.all():
        return
    if (np.isnan(found) & ~np.isnan(expected)).any():
        raise Mismatch("nan", f"{what} {'holds' if found.ndim else 'is'} NaN (not a number)")
    if tolerance and what:
        at = tuple(int(index) for index in np.argwhere(~agree)[0])
        place = f" at {list(at) if places is None else places[at].tolist()}" if at else ""
        raise Mismatch("values", f"{what}{place} should be {show(expected[at])}, but is {show(found[at])}")
    if tolerance:
        raise Mismatch("values", "")


def _agree(found: np.ndarray, expected: np.ndarray, tolerance: tuple[float, float]) -> Any:
    if tolerance == (0, 0) or (found.dtype.kind in "biu" and expected.dtype.kind in "biu"):
        return (found == expected) | ((found != found) & (expected != expected))
    rtol, atol = tolerance
    expected = expected if expected.dtype.kind in "fc" else expected.astype(float)
    allowed = atol + rtol * abs(expected)
    if math.isfinite(allowed.sum()):
        return abs(found - expected) <= allowed  # Several times as fast as isclose.
    return np.isclose(found, expected, rtol, atol, equal_nan=True)
