"""The one comparison: type, then shape, then NaN, then values, saying which differed."""

from __future__ import annotations

import math
from typing import Any, Literal

import numpy as np

from grader.sandbox.host.proxies import RemoteObject, type_name
from grader.text import counted

Aspect = Literal["none", "type", "shape", "nan", "values"]

_NOTHING: Any = object()
_NUMBERS = (int, float, complex, np.number, np.bool_)
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
MAX_SHOWN_CHARACTERS = 400


class Mismatch(AssertionError):
    def __init__(self, aspect: Aspect, message: str) -> None:
        super().__init__(message)
        self.aspect = aspect


def assert_close(
    actual: Any, expected: Any = _NOTHING, *, rtol: float = 1e-6, atol: float = 1e-9, like: Any = _NOTHING
) -> Any:
    """Fail unless `actual` is `expected`, within `atol + rtol * abs(expected)`.

    Any number, or an array of shape (1,) or (1, 1), stands for a number, and a list for an array.
    Tuples and dicts are compared entry by entry. Returns `actual` in the form of `expected`.
    With `like=` in place of `expected`, only type, shape and NaN are checked.
    """
    __tracebackhide__ = True
    if (expected is _NOTHING) == (like is _NOTHING):
        raise TypeError("assert_close takes either an expected value or like=")
    if like is _NOTHING:
        return _compare(actual, expected, (rtol, atol), "the result")
    return _compare(actual, like, None, "the result")


def is_close(actual: Any, expected: Any, rtol: float, atol: float) -> bool:
    try:
        _compare(actual, expected, (rtol, atol), "")
    except Mismatch:
        return False
    return True


def as_numbers(value: Any) -> np.ndarray | None:
    """The value as a plain numeric array, if it is one, a number, or rectangular lists of numbers."""
    if isinstance(value, RemoteObject) and type_name(value) in ("Series", "DataFrame"):
        value = value.to_numpy()
    if not isinstance(value, (np.ndarray, list, tuple, *_NUMBERS)):
        return None
    try:
        array = np.asarray(value)
    except (ValueError, TypeError):
        return None
    return array if array.dtype.kind in "biufc" else None


def fitted(value: Any, expected: np.ndarray) -> np.ndarray | None:
    """`as_numbers`, with each harmless wrapping of a single number taken off."""
    if expected.ndim == 1 and isinstance(value, (list, tuple)):
        value = [each.item() if isinstance(each, np.ndarray) and each.size == 1 else each for each in value]
    array = as_numbers(value)
    if array is not None and expected.ndim == 0 and array.size == 1 and array.ndim <= 2:
        return array.reshape(())
    return array


def ordinal(index: int) -> str:
    return _ORDINALS[index] if index < len(_ORDINALS) else f"{index + 1}th"


def show(value: Any) -> str:
    """A value as a student would type it, cut short."""
    text = _show(value, 0)
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + " ..."


def _show(value: Any, depth: int) -> str:
    if isinstance(value, (np.ndarray, np.generic)):
        if value.size > 60:
            return f"an array of shape {value.shape}"
        return _show(value.tolist(), depth)
    if isinstance(value, (list, tuple)):
        inner = ", ".join(_show(each, depth + 1) for each in value[:60]) if depth < 4 else "..."
        return f"[{inner}]" if isinstance(value, list) else f"({inner})"
    if isinstance(value, float):
        return repr(float(f"{value:.7g}"))
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge integer"
    if callable(value) and not isinstance(value, RemoteObject):
        return f"the function {getattr(value, '__name__', '')}"
    if isinstance(value, dict) and depth < 4:
        pairs = (f"{_show(key, 4)}: {_show(each, depth + 1)}" for key, each in list(value.items())[:20])
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(_show(each, 4) for each in list(value)[:60])) + "}"
    return "{...}" if isinstance(value, dict) else repr(value)


def _compare(actual: Any, expected: Any, tolerance: tuple[float, float] | None, what: str) -> Any:
    if tolerance and type(actual) is float and type(expected) is float:  # The commonest case, without numpy.
        rtol, atol = tolerance
        if abs(actual - expected) <= atol + rtol * abs(expected) < math.inf:
            return actual
    if actual is None and expected is not None:
        raise Mismatch("none", f"{what} is None: is a `return` missing?")
    wanted = None if isinstance(expected, tuple) else as_numbers(expected)
    if wanted is not None:
        return _compare_numbers(actual, wanted, tolerance, what)
    if isinstance(expected, (tuple, list)):
        if not isinstance(actual, (tuple, list)) and not (isinstance(actual, np.ndarray) and actual.ndim):
            raise Mismatch(
                "type", f"{what} should hold {counted(len(expected), 'value')}, but is a {type_name(actual)}"
            )
        if len(actual) != len(expected):
            raise Mismatch(
                "shape", f"{what} should hold {counted(len(expected), 'value')}, but holds {len(actual)}"
            )
        return tuple(
            _compare(mine, theirs, tolerance, f"the {ordinal(index)} value of {what}")
            for index, (mine, theirs) in enumerate(zip(actual, expected, strict=True))
        )
    if isinstance(expected, np.ndarray):
        return _compare(actual, expected.tolist(), tolerance, what)
    kind: Any = next(
        (each for each in (str, dict, (set, frozenset)) if isinstance(expected, each)), type(expected)
    )
    if not isinstance(actual, kind):
        raise Mismatch("type", f"{what} should be a {type_name(expected)}, but is a {type_name(actual)}")
    if isinstance(expected, dict):
        if actual.keys() != expected.keys():
            raise Mismatch("shape", f"{what} should have the keys {show([*expected])}, not {show([*actual])}")
        return {key: _compare(actual[key], expected[key], tolerance, f"{what}[{key!r}]") for key in expected}
    if tolerance and actual != expected:
        raise Mismatch("values", f"{what} should be {show(expected)}, but is {show(actual)}")
    return actual


def _compare_numbers(
    actual: Any, expected: np.ndarray, tolerance: tuple[float, float] | None, what: str
) -> Any:
    found = fitted(actual, expected)
    if found is None:
        wanted = "a number" if expected.ndim == 0 else "an array of numbers"
        raise Mismatch("type", f"{what} should be {wanted}, but is a {type_name(actual)}")
    if found.shape != expected.shape:
        wanted = "be one number" if expected.ndim == 0 else f"have shape {expected.shape}"
        has = "is one number" if found.ndim == 0 else f"has shape {found.shape}"
        raise Mismatch("shape", f"{what} should {wanted}, but {has}")
    exact = found.dtype.kind in "biu" and expected.dtype.kind in "biu"
    if expected.dtype.kind == "f" and found.dtype.kind in "biu":
        found = found.astype(float)
    agree = _agree(found, expected, (0, 0) if exact else tolerance) if tolerance else np.False_
    if not agree.all():
        if (np.isnan(found) & ~np.isnan(expected)).any():
            raise Mismatch("nan", f"{what} {'holds' if found.ndim else 'is'} NaN (not a number)")
        if tolerance and what:
            at = tuple(int(index) for index in np.argwhere(~agree)[0])
            place = f" at {list(at)}" if at else ""
            raise Mismatch(
                "values", f"{what}{place} should be {show(expected[at])}, but is {show(found[at])}"
            )
        if tolerance:
            raise Mismatch("values", "")
    return found if found.ndim else found.item()


def _agree(found: np.ndarray, expected: np.ndarray, tolerance: tuple[float, float]) -> Any:
    if tolerance == (0, 0):
        return (found == expected) | ((found != found) & (expected != expected))
    rtol, atol = tolerance
    expected = expected if expected.dtype.kind in "fc" else expected.astype(float)
    allowed = atol + rtol * abs(expected)
    if math.isfinite(allowed.sum()):
        return abs(found - expected) <= allowed  # Several times as fast as isclose.
    return np.isclose(found, expected, rtol, atol, equal_nan=True)
