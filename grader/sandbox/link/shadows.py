"""Makes the classes of proxies. Each is named after the class that it stands for, and has the same operators."""

from __future__ import annotations

import collections
import dataclasses
import types
from functools import cache
from typing import TYPE_CHECKING, Any

from grader.sandbox.link import exceptions
from grader.sandbox.link.classes import MAX_CLASSES, ClassDescription, find_imported, read_description
from grader.sandbox.link.operations import COMPARISONS, SPECIAL_METHODS, is_passed_on
from grader.sandbox.link.proxies import (
    DataComparison,
    Forwarder,
    IterableShadowType,
    RemoteObject,
    Shadow,
    ShadowType,
    bind_like_a_function,
    shadow_of,
)
from grader.sandbox.wire import WireError
from grader.sandbox.wire.writer import DATA_TYPES

if TYPE_CHECKING:
    from grader.sandbox.link.peer import Peer

MUTABLE_DATA_TYPES = (list, dict, set)

_DATA_BASES = (*DATA_TYPES, collections.OrderedDict, collections.defaultdict)
_POSES = {"function": types.FunctionType, "generator": types.GeneratorType}
# `type` and the base of all proxies have to keep these for themselves.
_NEVER_FORWARDED = frozenset(
    ["__dict__", "__name__", "__qualname__", "__module__", "__doc__", "__slots__", "__annotations__", "mro"]
)


class ShadowClasses:
    """The other side's classes, each made when it is first needed."""

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self.described: dict[int, ClassDescription] = {}
        self.made: dict[int, type] = {}
        self.ids: set[int] = set()
        """Of the classes made."""
        self.over_real: dict[int, type] = {}
        """By the id of this side's own class."""

    def learn(self, descriptions: Any) -> None:
        for described in map(read_description, descriptions):
            if described.number in self.described or not self.described.keys() >= set(described.bases):
                raise WireError("it describes a class wrongly")
            if len(self.described) >= MAX_CLASSES:
                raise WireError(f"it has more than {MAX_CLASSES:,} classes")
            self.described[described.number] = described

    def numbered(self, number: int) -> type:
        """The class of a proxy for an instance of that class; for an exception, a class that can be raised."""
        if number not in self.made:
            made = self.made[number] = self._make(self.described[number])
            self.ids.add(id(made))
            is_only_theirs = isinstance(made, ShadowType) or "__peer__" in vars(made)
            if is_only_theirs and self.peer.objects.our_number(made) is None:
                self.peer.objects.add_alias(number, made)
        return self.made[number]

    def over(self, real: type) -> type:
        """A subclass of our own class that runs none of a library's code here. Raises TypeError if it cannot."""
        if id(real) not in self.over_real:
            names = [name for name in dir(real) if self.peer.runs_on_the_other_side(real, name)]
            members = self._forwarders(names)
            if real in _DATA_BASES and issubclass(real, MUTABLE_DATA_TYPES):
                members.update({name: DataComparison() for name in COMPARISONS})
            shadow = self.peer.shadow_over(real)
            bases = (real, RemoteObject)
            made = create_shadow(
                real.__name__, real.__module__, bases, members, shadow, real.__hash__ is not None
            )
            self.over_real[id(real)] = made
        return self.over_real[id(real)]

    def _make(self, described: ClassDescription) -> type:
        ours = None if described.theirs is None else self.peer.objects.ours[described.theirs]
        if isinstance(ours, type) and self.peer.may_have_instances_there(ours):
            return (
                ours if isinstance(ours, ShadowType) or issubclass(ours, BaseException) else self.over(ours)
            )
        real = find_imported(described.module, described.name)
        if isinstance(real, type) and not isinstance(real, ShadowType):
            if issubclass(real, BaseException):
                if self.peer.may_raise_as(real):
                    return real
            elif real in _DATA_BASES or (self.peer.may_inherit_from(real) and _is_plain_python(real)):
                try:
                    return self.over(real)
                except TypeError:  # It cannot be subclassed.
                    pass
        bases = list(dict.fromkeys(map(self.numbered, described.bases)))
        if described.name == "BaseException" or any(issubclass(base, BaseException) for base in bases):
            return exceptions.make_class(described, bases, self.peer)
        return self._from_description(described, bases)

    def _from_description(self, described: ClassDescription, bases: list[type]) -> type:
        members = self._forwarders(described.members)
        if described.dataclass_fields is not None:
            like = dataclasses.make_dataclass("Like", list(described.dataclass_fields))
            members.update(
                {name: vars(like)[name] for name in ("__dataclass_fields__", "__dataclass_params__")}
            )
        poses_as = _POSES.get(described.name) if described.module == "builtins" else None
        if poses_as is types.FunctionType:
            members["__get__"] = bind_like_a_function
        is_record = any(shadow_of(base).is_record for base in bases) and not COMPARISONS & set(
            described.members
        )
        shadow = Shadow(self.peer, poses_as=poses_as if self.peer.is_trusted else None, is_record=is_record)
        name = described.name.rpartition(".")[2][:60]
        facts = (described.is_hashable, described.is_iterable)
        try:
            return create_shadow(
                name, described.module, (*bases,) or (RemoteObject,), members, shadow, *facts
            )
        except TypeError:  # Its bases cannot be combined on this side.
            return create_shadow(
                name, described.module, (*bases[:1],) or (RemoteObject,), members, shadow, *facts
            )

    def _forwarders(self, names: Any) -> dict[str, Any]:
        return {
            name: Forwarder()
            for name in names
            if (name in SPECIAL_METHODS or is_passed_on(name))
            and name not in _NEVER_FORWARDED
            and name != "__repr__"
            and not name.startswith("_abc_")
        }


def create_shadow(
    name: str,
    module: str,
    bases: tuple[type, ...],
    members: dict[str, Any],
    shadow: Shadow,
    is_hashable: bool,
    is_iterable: bool = False,
) -> type:
    members = {**members, "__shadow__": shadow, "__slots__": (), "__module__": module}
    if not is_hashable:
        members["__hash__"] = None
    elif "__eq__" in members and "__hash__" not in members:
        members["__hash__"] = object.__hash__  # Python would otherwise take hashing away.
    wanted = [IterableShadowType if is_iterable else ShadowType, *map(type, bases)]
    made: type = _metaclass(tuple(dict.fromkeys(wanted)))(
        name if name.isidentifier() else "object", bases, members
    )
    type.__setattr__(made, "__abstractmethods__", frozenset())
    return made


@cache
def _metaclass(wanted: tuple[type, ...]) -> Any:
    """One that is derived from them all."""
    needed = [
        each for each in wanted if not any(other is not each and issubclass(other, each) for other in wanted)
    ]
    needed.sort(key=lambda each: not issubclass(each, ShadowType))
    return needed[0] if len(needed) == 1 else type("ShadowType", tuple(needed), {})


def _is_plain_python(real: type) -> bool:
    """Whether an instance has no state but its attributes. A class written in C could act on memory never set up."""
    heap_type = 1 << 9
    return all(
        base is object
        or (base.__flags__ & heap_type and not isinstance(vars(base).get("__new__"), type(len)))
        for base in real.__mro__
    )
