"""Whether an edited function's result is the expected one. It steers a search, and never decides a verdict."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

ABSOLUTE_SHARE = 1e-3
_NUMBERS = (int, float, np.number, np.bool_)


def agrees(value: Any, expected: Any, tolerance: float) -> bool:
    try:
        return _agrees(value, expected, tolerance)
    except Exception:  # The value can be anything at all.
        return False


def _agrees(value: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, (list, tuple)):
        kinds = list if isinstance(expected, list) else (tuple, list)
        if not isinstance(value, kinds) or len(value) != len(expected):
            return False
        return all(_agrees(one, other, tolerance) for one, other in zip(value, expected, strict=True))
    if isinstance(expected, dict):
        if value.keys() != expected.keys():
            return False
        return all(_agrees(value[key], expected[key], tolerance) for key in expected)
    if type(expected) in (int, bool) and type(value) in (int, bool):
        return bool(value == expected)
    if hasattr(expected, "iloc"):
        return _agrees_with_frame(value, expected, tolerance)
    if hasattr(expected, "requires_grad"):
        if expected.requires_grad and not value.requires_grad:
            return False
        return value.dtype == expected.dtype and _agrees(value.tolist(), expected.tolist(), tolerance)
    right = numbers(expected)
    if right is None:
        return bool(np.all(value == expected)) and np.shape(value) == np.shape(expected)
    mine = numbers(value)
    if mine is None or not (mine.shape == right.shape or (right.ndim == 0 and mine.size == 1)):
        return False
    return bool(_close(mine, right, tolerance).all())


def _agrees_with_frame(value: Any, expected: Any, tolerance: float) -> bool:
    if type(value) is not type(expected) or not value.index.equals(expected.index):
        return False
    if expected.ndim == 1:
        same_kind = value.dtype.kind == expected.dtype.kind
        return same_kind and _agrees(value.tolist(), expected.tolist(), tolerance)
    if list(value.columns) != list(expected.columns):
        return False
    return all(_agrees_with_frame(value[name], expected[name], tolerance) for name in expected.columns)


def _close(mine: np.ndarray, right: np.ndarray, tolerance: float) -> Any:
    near = abs(mine - right) / (ABSOLUTE_SHARE + abs(right)) <= tolerance
    return near | (mine == right) | ((mine != mine) & (right != right))


def numbers(value: Any) -> np.ndarray | None:
    """The value as an array of floats, if it is real numbers and nothing else."""
    if not isinstance(value, (np.ndarray, list, tuple, *_NUMBERS)):
        return None
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, RuntimeError):
        return None
    return array.astype(float, copy=False) if array.dtype.kind in "biuf" else None


def nearness(value: Any, expected: Any, arguments: Sequence[Any]) -> float:
    """From 0 to 1: how far a wrong result is right in a way that chance does not explain."""
    if isinstance(expected, dict) and isinstance(value, dict) and value.keys() == expected.keys():
        return nearness(tuple(value[key] for key in expected), tuple(expected.values()), arguments)
    if isinstance(expected, tuple) and isinstance(value, tuple) and len(value) == len(expected) > 0:
        pairs = zip(value, expected, strict=True)
        return sum(nearness(one, other, arguments) for one, other in pairs) / len(expected)
    mine = numbers(value)
    right = numbers(expected)
    if mine is None or right is None or mine.size != right.size or (right == right.round()).all():
        return 0
    mine = mine.reshape(right.shape)
    share = float(_close(mine, right, 1e-7).mean())
    given = [each for each in map(numbers, arguments) if each is not None]
    for start in [np.zeros(right.shape), *(each for each in given if each.shape == right.shape)]:
        if _is_multiple(mine - start, right - start, given):
            return max(share, 0.9)
    return share


def _is_multiple(mine: np.ndarray, right: np.ndarray, given: list[np.ndarray]) -> bool:
    ratio = float(np.vdot(mine, right) / np.vdot(right, right))
    if not 1e-6 < abs(ratio) < 1e6 or not _close(mine, ratio * right, 1e-7).all():
        return False
    if right.size > 2:
        return True
    sizes = np.array([1, *(size + offset for each in given for size in each.shape for offset in (0, -1))])
    round_ratios = np.multiply.outer(np.divide.outer(sizes, sizes), [1, 2, 0.5])
    return bool((abs(round_ratios / abs(ratio) - 1) < 1e-7).any())
