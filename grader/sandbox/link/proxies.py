"""Objects and classes that live on the other side, as code on this side sees them."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from functools import partial
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, Protocol

from grader.sandbox.link.classes import class_defining
from grader.sandbox.link.operations import COMPARISONS, SPECIAL_METHODS, Operation, is_passed_on

if TYPE_CHECKING:
    from grader.sandbox.link.objects import Objects

KEEP_PROXIES = -1
"""A key for `copy.deepcopy`'s memo: copy the data, and leave the proxies in it as they are."""

_CODE = (FunctionType, property, staticmethod, classmethod)
_UNCHANGING = (int, float, complex, str, bytes, tuple, frozenset)
_OWN_ATTRIBUTES = ("__class__", "__reduce_ex__", "__copy__", "__deepcopy__", "__dataclass_fields__")
_CLASS_ATTRIBUTES_KEPT_HERE = ("__dict__", "__name__", "__qualname__", "__module__", "__slots__")


class OtherSide(Protocol):
    """What a proxy needs of its end of the link."""

    objects: Objects

    @property
    def is_busy(self) -> bool: ...

    def request(self, operation: Operation, *arguments: Any) -> Any: ...

    def can_be_asked(self) -> bool: ...

    def reduce_for_pickle(self, proxy: Any) -> Any: ...

    def shadow_for_subclass(self, subclass: type) -> Shadow: ...


@dataclass(frozen=True)
class Shadow:
    """What the class of a proxy stands for."""

    peer: OtherSide
    real: type | None = None
    """This side's own copy of the class, where it has one."""
    poses_as: type | None = None
    """For a type that cannot be subclassed, such as a generator's: what `isinstance` should find."""
    is_record: bool = False
    """It is derived from a built-in data type, and compares as that type does."""
    has_code_here: bool = False
    """It is a class of the suite's, whose methods run on this side on an object that lives on the other."""
    kept_here: frozenset[str] = frozenset()
    """The private attributes that those methods set."""


def shadow_of(kind: type) -> Shadow:
    shadow: Shadow = type.__getattribute__(kind, "__shadow__")
    return shadow


def is_proxy(value: object) -> bool:
    return isinstance(type(value), ShadowType)


def type_name(value: object) -> str:
    """The name of a value's class, on whichever side it lives."""
    return type(value).__name__


class RemoteObject:
    """The base of every proxy. It keeps no state: its peer knows it by its id."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        """Keeps a library's own hook from running on a class that only stands for another."""

    def __getattribute__(self, name: str) -> Any:
        kind = type(self)
        shadow = shadow_of(kind)
        if name == "__class__" and shadow.poses_as:
            return shadow.poses_as
        if name in _OWN_ATTRIBUTES or name in SPECIAL_METHODS or name in shadow.kept_here:
            return object.__getattribute__(self, name)
        if name == "__signature__":
            return _signature(shadow.peer, self)
        if not is_passed_on(name) or shadow.peer.is_busy:
            raise AttributeError(name)
        definer = class_defining(kind, name)
        if definer in _UNCHANGING or (definer and isinstance(definer.__dict__[name], _CODE)):
            return object.__getattribute__(self, name)
        return shadow.peer.request(Operation.GET_ATTRIBUTE, self, name)

    def __getattr__(self, name: str) -> Any:
        # Only reached after the lookup above has failed. It keeps a library's own hook from running.
        raise AttributeError(f"{type_name(self)!r} object has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        shadow = shadow_of(type(self))
        if name in shadow.kept_here:
            object.__setattr__(self, name, value)
        else:
            shadow.peer.request(Operation.SET_ATTRIBUTE, self, name, value)

    def __delattr__(self, name: str) -> None:
        shadow_of(type(self)).peer.request(Operation.DELETE_ATTRIBUTE, self, name)

    def __del__(self) -> None:
        """Keeps a library's own finaliser from running."""

    def __dir__(self) -> list[str]:
        return list(call_special(self, "__dir__"))

    def __repr__(self) -> str:
        if not shadow_of(type(self)).peer.can_be_asked():
            return f"<{type_name(self)} object>"
        return call_special(self, "__repr__")  # type: ignore[no-any-return]

    def __copy__(self) -> Any:
        return shadow_of(type(self)).peer.request(Operation.COPY, self, False)

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        if KEEP_PROXIES in memo:
            return self
        return shadow_of(type(self)).peer.request(Operation.COPY, self, True)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return shadow_of(type(self)).peer.reduce_for_pickle(self)


def call_special(proxy: Any, name: str, /, *args: Any, **kwargs: Any) -> Any:
    """Carry out one of Python's special methods on the other side."""
    __tracebackhide__ = True
    peer = shadow_of(type(proxy)).peer
    if peer.is_busy:  # A set or a dict is being rebuilt, in the middle of a message.
        return peer.objects.hash_of(proxy) if name == "__hash__" else NotImplemented
    if name == "__call__":
        return peer.request(Operation.CALL, proxy, args, kwargs)
    return peer.request(Operation.CALL_SPECIAL, proxy, args, kwargs, name)


class Forwarder:
    """A member of a shadow class. It stands in front of any member that this side's own class has."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner = owner
        self.name = name

    def __get__(self, instance: Any, kind: type | None = None) -> Any:
        peer = shadow_of(self.owner).peer
        if instance is None:
            return self if peer.is_busy else peer.request(Operation.GET_ATTRIBUTE, self.owner, self.name)
        if (
            shadow_of(type(instance)).has_code_here and not peer.is_busy
        ):  # So `super()` does not come back here.
            return peer.request(Operation.BIND, self.owner, self.name, instance)
        if self.name in SPECIAL_METHODS:
            return partial(call_special, instance, self.name)
        return peer.request(Operation.GET_ATTRIBUTE, instance, self.name)

    def __call__(self, instance: Any, /, *args: Any, **kwargs: Any) -> Any:
        return self.__get__(instance)(*args, **kwargs)


class DataComparison:
    """A comparison that a subclass of list, dict or set inherits. It is made here, on what the object now holds."""

    def __set_name__(self, owner: type, name: str) -> None:
        assert name in COMPARISONS
        self.name = name

    def __get__(self, instance: Any, kind: type | None = None) -> Any:
        return self if instance is None else partial(self, instance)

    def __call__(self, instance: Any, other: Any) -> Any:
        if self.name != "__contains__":
            other = _current_data(other)
        return getattr(_current_data(instance), self.name)(other)


def _current_data(value: Any) -> Any:
    if is_proxy(value) and isinstance(value, (list, dict, set)):
        return shadow_of(type(value)).peer.request(Operation.AS_DATA, value)
    return value


def bind_like_a_function(proxy: Any, instance: Any, kind: type | None = None) -> Any:
    """The `__get__` of a function's proxy, which makes it a method when it is put in a class."""
    return proxy if instance is None else MethodType(proxy, instance)


class ShadowType(type):
    """The class of every proxy's class."""

    def mro(cls) -> list[type]:
        order = super().mro()
        if len(cls.__bases__) == 2 and cls.__bases__[1] is RemoteObject:
            # The real class has to be the first base, for an object's class to be swapped for this one.
            return [cls, RemoteObject, *(each for each in order[1:] if each is not RemoteObject)]
        return order

    def __init__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], **options: Any) -> None:
        super().__init__(name, bases, members)
        if (
            "__shadow__" not in members
        ):  # A `class` statement on this side derives from one of the other side's.
            type.__setattr__(cls, "__shadow__", shadow_of(cls).peer.shadow_for_subclass(cls))

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return shadow_of(cls).peer.request(Operation.CALL, cls, args, kwargs)

    def __getattribute__(cls, name: str) -> Any:
        if name == "mro" or name in _CLASS_ATTRIBUTES_KEPT_HERE or name.startswith("_abc_"):
            return type.__getattribute__(cls, name)
        if name == "__signature__":
            return _signature(shadow_of(cls).peer, cls)
        if not is_passed_on(name) or shadow_of(cls).has_code_here or not shadow_of(cls).peer.can_be_asked():
            return type.__getattribute__(cls, name)
        return shadow_of(cls).peer.request(Operation.GET_ATTRIBUTE, cls, name)

    def __setattr__(cls, name: str, value: Any) -> None:
        if name == "__abstractmethods__" or name.startswith("_abc_") or shadow_of(cls).peer.is_busy:
            type.__setattr__(cls, name, value)
        else:
            shadow_of(cls).peer.request(Operation.SET_ATTRIBUTE, cls, name, value)

    def __delattr__(cls, name: str) -> None:
        shadow_of(cls).peer.request(Operation.DELETE_ATTRIBUTE, cls, name)

    def __instancecheck__(cls, instance: Any) -> bool:
        if type.__instancecheck__(cls, instance):
            return True
        peer = shadow_of(cls).peer
        if peer.objects.is_proxy_of_ours(instance) and peer.can_be_asked():
            return peer.request(Operation.IS_INSTANCE, instance, cls) is True
        real = shadow_of(cls).real
        return real is not None and isinstance(instance, real)

    def __subclasscheck__(cls, subclass: Any) -> bool:
        return type.__subclasscheck__(cls, subclass)

    def __eq__(cls, other: object) -> bool:
        if other is cls:
            return True
        shadow = cls.__dict__.get("__shadow__")
        return shadow is not None and other is not None and other is shadow.real and not shadow.is_record

    def __hash__(cls) -> int:
        return id(cls)


class IterableShadowType(ShadowType):
    """For a class that is itself a collection, as an Enum is."""

    def __iter__(cls) -> Any:
        return _ask_class(cls, "__iter__")

    def __len__(cls) -> Any:
        return _ask_class(cls, "__len__")

    def __getitem__(cls, key: Any) -> Any:
        return _ask_class(cls, "__getitem__", key)

    def __bool__(cls) -> bool:
        return True


def _ask_class(cls: type, name: str, *args: Any) -> Any:
    return shadow_of(cls).peer.request(Operation.CALL_SPECIAL, cls, args, {}, name)


def describe_signature(
    function: Any, with_defaults: bool
) -> tuple[tuple[str, int, tuple[Any, ...]], ...] | None:
    """Each parameter's name, kind and default, if it has one. Without `with_defaults`, each default is `...`."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    described = []
    for parameter in parameters:
        default = parameter.default if with_defaults else ...
        has_default = parameter.default is not parameter.empty
        described.append((parameter.name, int(parameter.kind), (default,) if has_default else ()))
    return tuple(described)


def _signature(peer: OtherSide, function: Any) -> inspect.Signature:
    described = peer.request(Operation.SIGNATURE, function) if peer.can_be_asked() else None
    if described is None:
        raise AttributeError("__signature__")
    return inspect.Signature(
        [
            inspect.Parameter(name, kind, default=next(iter(default), inspect.Parameter.empty))
            for name, kind, default in described
        ]
    )
