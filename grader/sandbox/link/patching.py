"""A patch of a library's module or class, as both sides make and undo it."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

Patch = tuple[Any, str, tuple[Any, ...]]
"""A module or class, an attribute's name, and a tuple of its value, which is empty if it has none."""


def attribute_of(target: Any, name: str) -> tuple[Any, ...]:
    return (target.__dict__[name],) if name in target.__dict__ else ()


def put_attribute(target: Any, name: str, value: tuple[Any, ...]) -> None:
    if value:
        setattr(target, name, value[0])
    else:
        with suppress(AttributeError):
            delattr(target, name)
