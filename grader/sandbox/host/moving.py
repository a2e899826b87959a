"""A library's object moves into the sandbox: it is pickled there, and the original becomes a proxy for it.

So a library's code never runs here on state that student code wrote. The course's own code is never pickled.
"""

from __future__ import annotations

import enum
import io
import logging
import pickle
import sys
from collections.abc import Callable
from importlib import import_module
from types import BuiltinMethodType, FunctionType, MethodType, MethodWrapperType, ModuleType
from typing import TYPE_CHECKING, Any

from grader.sandbox.host import lending
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.host.provenance import (
    is_course_code,
    is_library_module,
    is_rebuilt_in_sandbox,
    is_third_party,
    private_attributes,
)
from grader.sandbox.link.classes import class_defining, has_own_hash, own_members
from grader.sandbox.link.contents import SCALARS, codec_of
from grader.sandbox.link.objects import ObjectKind
from grader.sandbox.link.proxies import RemoteObject, ShadowType, is_proxy
from grader.sandbox.link.shared import Origin

if TYPE_CHECKING:
    from grader.sandbox.link.peer import Peer

_set_class: Callable[[Any, type], None] = vars(object)["__class__"].__set__
_BOUND = (MethodType, BuiltinMethodType, MethodWrapperType)
_NEVER_MOVED = (type, enum.Enum, logging.Logger, BaseException)
_CLASS_BOOKKEEPING = ("__dict__", "__weakref__", "__module__", "__slots__", "__shadow__", "_abc_impl")


class Mover:
    """The objects that have moved into one sandbox."""

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self.moved: dict[int, tuple[Any, type, Origin | None]] = {}
        """By number: the original, its own class, and how it was handed over."""
        self.last_number = 0
        """Moved objects are the sandbox's, but we number them: downwards, so that its own numbers never meet ours."""

    def describe(self, value: Any, origin: Origin | None) -> tuple[Any, ...]:
        """The fields for a library's object, function or class."""
        buffer = io.BytesIO()
        pickler = _Pickler(buffer, self.peer, value)
        try:
            pickler.dump(value)
            found = list(pickler.instances.values())
            moving = [each for each in found if self._can_become_proxy(each)]
            pickler.dump(moving)
        except Exception as error:
            raise Unfaithful(
                f"a {type(value).__name__} cannot be passed to the student's code ({error})"
            ) from None
        numbers = tuple(self._move(each, origin) for each in moving)
        number = None
        if not is_proxy(value):
            if not _never_changes(value):
                raise Unfaithful(f"changes to a {type(value).__name__} cannot be followed; pass plain data")
            number = self.peer.objects.add_ours(value)
        return int(ObjectKind.PICKLED), number, numbers, buffer.getvalue(), tuple(pickler.members)

    def origin_of(self, number: int | None) -> Origin | None:
        return self.moved[number][2] if number in self.moved else None

    def take_back(self) -> None:
        """Make each moved object what it was before it moved, since a fixture may serve again."""
        for number, (original, kind, _) in self.moved.items():
            self.peer.objects.drop_proxy(number)
            _set_class(original, kind)
        self.moved.clear()

    def _can_become_proxy(self, value: Any) -> bool:
        kind = type(value)
        try:
            _set_class(value, self.peer.classes.over(kind))
        except TypeError:  # A class written in C, for one.
            return False
        _set_class(value, kind)
        return True

    def _move(self, value: Any, origin: Origin | None) -> int:
        self.last_number -= 1
        kind = type(value)
        self.moved[self.last_number] = (value, kind, origin)
        _set_class(value, self.peer.classes.over(kind))
        self.peer.objects.add_proxy(self.last_number, value)
        self.peer.objects.pin(self.last_number)
        return self.last_number


def describe_subclass(kind: type, number: int) -> tuple[Any, ...]:
    """The fields from which a sandbox makes its own copy of one of the course's classes."""
    foreign = [base for base in kind.__mro__[:-1] if not is_course_code(base) and base is not RemoteObject]
    bases = [
        base for base in foreign if not any(each is not base and base in each.__mro__ for each in foreign)
    ]
    members: list[tuple[str, str | None, Any]] = []
    for name in dict.fromkeys(
        name for base in kind.__mro__ if is_course_code(base) for name in own_members(base)
    ):
        definer = class_defining(kind, name)
        is_special = name.startswith("__") and name.endswith("__")
        is_inherited = any(name in vars(base) for base in foreign)
        if not is_course_code(definer) or name in _CLASS_BOOKKEEPING:
            continue
        member = vars(definer)[name]
        if name.startswith("_") and not (is_inherited or is_special):
            continue
        if isinstance(member, property):
            members.append((name, "property", (member.fget, member.fset, member.fdel)))
        elif isinstance(member, (classmethod, staticmethod)):
            members.append((name, type(member).__name__, member.__func__))
        elif isinstance(member, FunctionType) or not (is_special or hasattr(type(member), "__get__")):
            members.append((name, None, member))
    return int(ObjectKind.SUBCLASS), number, kind.__name__, tuple(bases), tuple(members)


def _never_changes(value: Any) -> bool:
    return (
        callable(value)
        or has_own_hash(value)
        or isinstance(value, (ModuleType, *_NEVER_MOVED))
        or bool(_global_name(value))
    )


def _global_name(value: Any) -> str | None:
    """Its name, if it is one of its library's own globals, as `scipy.stats.norm` is."""
    names = getattr(sys.modules.get(type(value).__module__), "__dict__", {})
    return next((name for name, each in names.items() if each is value), None)


def _library_global(module: str, name: str) -> tuple[Any, ...]:
    return getattr, (sys.modules[module], name)


class _Pickler(pickle.Pickler):
    """Whatever must keep its identity, or must stay here, is left out and sent beside the pickle."""

    def __init__(self, buffer: io.BytesIO, peer: Peer, root: Any) -> None:
        super().__init__(buffer, protocol=4)
        self.peer = peer
        self.root = root
        self.members: list[Any] = []
        self.instances: dict[int, Any] = {}

    def persistent_id(self, value: Any) -> int | None:
        if (
            type(value) in SCALARS
            or type(value) is tuple
            or value is self.root
            or not self._is_sent_beside(value)
        ):
            return None
        self.members.append(value)
        return len(self.members) - 1

    def _is_sent_beside(self, value: Any) -> bool:
        if id(value) in self.peer.shared.by_id or is_proxy(value) or isinstance(value, ShadowType):
            return True
        if type(value) in (list, dict, set):
            return type(self.root) in _BOUND and self.root.__self__ is value  # As `seen.append` is.
        if (codec := codec_of(value)) and not isinstance(value, type):
            is_owner = type(self.root) in _BOUND and self.root.__self__ is value
            return codec.is_mutable and (is_owner or not codec.is_container)
        return (
            not isinstance(value, ModuleType) and lending.must_be_lent(value) and not _is_builtin_type(value)
        )

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, ModuleType):
            if not is_library_module(value.__name__):
                raise TypeError("it is a module of the course's own")
            return import_module, (value.__name__,)
        if isinstance(value, _NEVER_MOVED) or codec_of(value):
            return NotImplemented
        if not (value is self.root or is_third_party(kind) or is_rebuilt_in_sandbox(kind)):
            return NotImplemented
        if not is_course_code(kind) and (name := _global_name(value)):
            return _library_global(kind.__module__, name)
        self.instances[id(value)] = value
        return _without_private_state(value) if is_course_code(kind) else NotImplemented


def _is_builtin_type(value: Any) -> bool:
    return isinstance(value, type) and value.__module__ == "builtins"


def _without_private_state(value: Any) -> Any:
    make, arguments, *rest = value.__reduce_ex__(4)
    if rest and isinstance(rest[0], dict):
        kind: type = type(value)
        private = private_attributes(kind)
        rest[0] = {name: each for name, each in rest[0].items() if name not in private}
    return make, arguments, *rest
