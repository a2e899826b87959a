"""A number, text or tuple that comes back is the very object that went in. scikit-learn compares them with `is`."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np

from grader.sandbox.link.contents import SCALARS

MAX_REMEMBERED = 10_000
MAX_LENGTH = 100

_UNCHANGING = SCALARS | {tuple}


class KnownScalars:
    """The unchanging values that have crossed, by what they hold."""

    def __init__(self) -> None:
        self.known: dict[Hashable, Any] = {_key(np.nan): np.nan}

    def remember(self, values: Iterable[Any]) -> None:
        if len(self.known) < MAX_REMEMBERED:
            for value in values:
                if type(value) in _UNCHANGING and (key := _key(value)):
                    self.known[key] = value

    def same_as_before(self, value: Any) -> Any:
        key = _key(value) if type(value) in _UNCHANGING else None
        if key is None or (key not in self.known and len(self.known) >= MAX_REMEMBERED):
            return value
        return self.known.setdefault(key, value)


def _key(value: Any) -> Hashable:
    kind: type = type(value)
    if kind is str or kind is bytes or kind is int:
        return kind, value
    if kind in SCALARS:
        return kind, repr(value)
    if kind is tuple and len(value) <= MAX_LENGTH:
        keys = tuple(map(_key, value))
        return None if None in keys else (kind, keys)
    return None
