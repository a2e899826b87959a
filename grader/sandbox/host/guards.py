"""An object that stands where the reference gave plain data. It is never shown what it is compared with."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from grader.sandbox.host import operators
from grader.sandbox.link.classes import class_defining
from grader.sandbox.link.operations import COMPARISONS, SPECIAL_METHODS, WITH_OPERAND, Operation
from grader.sandbox.link.proxies import Forwarder, RemoteObject, Shadow, is_proxy, shadow_of, type_name
from grader.sandbox.link.shadows import create_shadow

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox


class Guard:
    """Stands between such an object's proxy and the sandbox.

    An operator with an operand is applied here, to the data that the object stands for. Whatever else is asked of
    the object is passed on, and what comes back is guarded in its turn.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        target: Any,
        hold: Callable[[Any], Any],
        note_empty: Callable[[], None],
        has_methods: bool,
    ) -> None:
        """With `has_methods`, the reference's data had methods of its own, so only comparisons are guarded."""
        self.sandbox = sandbox
        self.objects = sandbox.objects
        self.target = target
        self.hold = hold
        self.note_empty = note_empty
        self.has_methods = has_methods
        self.has_yielded = False

    def proxy(self) -> Any:
        kind = type(self.target)
        specials = [
            name for name in SPECIAL_METHODS if class_defining(kind, name) not in (None, object, RemoteObject)
        ]
        members = {name: Forwarder() for name in specials if name != "__contains__"}  # `in` iterates instead.
        shadow = Shadow(self, poses_as=shadow_of(kind).poses_as if is_proxy(self.target) else None)
        is_hashable = class_defining(kind, "__hash__").__dict__["__hash__"] is not None
        guarded: Any = object.__new__(
            create_shadow(kind.__name__, "guarded", (RemoteObject,), members, shadow, is_hashable)
        )
        number = self.objects.their_number(self.target)
        if number is not None:
            self.objects.add_alias(number, guarded)
        return guarded

    @property
    def is_busy(self) -> bool:
        return self.sandbox.is_busy

    def can_be_asked(self) -> bool:
        return self.sandbox.can_be_asked()

    def reduce_for_pickle(self, proxy: Any) -> Any:
        raise TypeError(f"cannot pickle {type_name(proxy)!r} object")

    def shadow_for_subclass(self, subclass: type) -> Shadow:
        raise TypeError("the result should be plain data, and not an object")

    def request(self, operation: Operation, guarded: Any, /, *rest: Any) -> Any:
        if isinstance(guarded, type) and operation == Operation.GET_ATTRIBUTE:
            return type.__getattribute__(RemoteObject, rest[0])
        if operation == Operation.CALL_SPECIAL:
            return self._special(*rest)
        if self.has_methods or operation == Operation.IS_INSTANCE:
            return self.sandbox.request(operation, self.target, *rest)
        if operation == Operation.CALL and (rest[0] or rest[1]):
            raise TypeError("the result should be plain data, and not an object")
        if operation == Operation.GET_ATTRIBUTE and self._data is not None and hasattr(self._data, rest[0]):
            return getattr(self._data, rest[0])
        return self._pass_on(operation, *rest)

    @cached_property
    def _data(self) -> Any:
        return self._pass_on(Operation.AS_DATA)

    def _special(self, args: tuple[Any, ...], kwargs: dict[str, Any], name: str) -> Any:
        if self.has_methods and (name not in COMPARISONS or is_proxy(args[0])):
            return self.sandbox.request(Operation.CALL_SPECIAL, self.target, args, kwargs, name)
        is_plain_lookup = name == "__getitem__" and type(args[0]) in (int, str, slice)
        if name in WITH_OPERAND or (name == "__getitem__" and not is_plain_lookup):
            data = self._pass_on(Operation.AS_DATA)
            if name == "__getitem__":
                return data[args[0]]
            return operators.applied(name, data, args[0])
        try:
            result = self._pass_on(Operation.CALL_SPECIAL, args, kwargs, name)
        except (StopIteration, IndexError):
            if not self.has_yielded:
                self.note_empty()
            raise
        self.has_yielded |= name in ("__next__", "__getitem__")
        if name == "__len__" and result == 0:
            self.note_empty()
        return result

    def _pass_on(self, operation: Operation, *rest: Any) -> Any:
        return self.hold(self.sandbox.exchange(operation, self.target, *rest))
