"""Calls that change their arguments. Both sides of the wire use this."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.sandbox import wire

Key = int | str
"""An argument's position or keyword."""

MUTABLE = (np.ndarray, list, dict, set, tuple)  # A tuple can hold any of the others.


def by_key(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[Key, Any]:
    keyed: dict[Key, Any] = dict(enumerate(args))
    keyed.update(kwargs.items())
    return keyed


def watch(arguments: dict[Key, Any], refer: Callable[[object], wire.Reference]) -> Callable[[], list[Key]]:
    """A function that lists the arguments that have changed since now."""

    def content(value: Any) -> object:
        is_plain_array = type(value) is np.ndarray and not value.dtype.hasobject
        return (value.shape, value.dtype, value.tobytes()) if is_plain_array else wire.encode(value, refer)

    before = {key: content(value) for key, value in arguments.items() if isinstance(value, MUTABLE)}
    return lambda: [key for key, old in before.items() if content(arguments[key]) != old]


def write_back(target: Any, new: Any) -> None:
    """Make `target` hold what `new` holds, in place and at every depth."""
    if isinstance(target, np.ndarray) and isinstance(new, np.ndarray):
        if target.shape != new.shape:
            raise ValueError(f"an argument's shape was changed from {target.shape} to {new.shape}")
        target[...] = new
    elif type(target) is not type(new):
        return
    elif isinstance(target, (list, tuple)):
        kept = [_kept(old, each) for old, each in zip(target, new, strict=False)]
        if isinstance(target, list):
            target[:] = kept + new[len(kept) :]
    elif isinstance(target, (dict, set)):
        content = {key: _kept(target.get(key), new[key]) for key in new} if isinstance(target, dict) else new
        target.clear()
        target.update(content)


def _kept(old: Any, new: Any) -> Any:
    """`old`, updated, where the caller may hold it under another name; otherwise `new`."""
    same_layout = type(old) is type(new) and (
        (old.shape, old.dtype) == (new.shape, new.dtype)
        if isinstance(old, np.ndarray)
        else isinstance(old, (list, dict, set))
    )
    if not same_layout:
        return new
    write_back(old, new)
    return old
