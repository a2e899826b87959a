"""What only the grader may send: pickles, and classes to be made here."""

from __future__ import annotations

import io
import pickle
import types
from typing import Any


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, members: tuple[Any, ...]) -> None:
        super().__init__(io.BytesIO(pickled))
        self.members = members

    def persistent_load(self, index: int) -> Any:
        return self.members[index]


def unpickle(pickled: bytes, members: tuple[Any, ...]) -> tuple[Any, list[Any]]:
    """A library's object, and the objects in it that have moved here."""
    unpickler = _Unpickler(pickled, members)
    return unpickler.load(), unpickler.load()


def make_subclass(name: str, bases: tuple[type, ...], members: tuple[tuple[str, Any, Any], ...]) -> type:
    """A class of the suite's. Its methods are proxies, so their code stays with the grader."""
    namespace: dict[str, Any] = {}
    for member, wrapper, value in members:
        if wrapper == "property":
            namespace[member] = property(*value)
        elif wrapper == "classmethod":
            namespace[member] = classmethod(value)
        elif wrapper == "staticmethod":
            namespace[member] = staticmethod(value)
        else:
            namespace[member] = value
    return types.new_class(name, bases, exec_body=lambda body: body.update(namespace))
