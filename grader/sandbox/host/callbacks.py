"""Answers the requests that student code makes of the check's own functions and objects."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from types import BuiltinMethodType, MethodType, MethodWrapperType
from typing import TYPE_CHECKING, Any

from grader.sandbox.host import lending
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.link.contents import CONTAINERS, SCALARS, is_mutable_data, really_differ, snapshot
from grader.sandbox.link.messages import Handed
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.peer import MessageKind
from grader.sandbox.link.shared import Origin

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

MAX_NESTED = 32

_LABEL = "a callback"
_METHODS = (MethodType, BuiltinMethodType, MethodWrapperType)


class Callbacks:
    """One sandbox's calls back into the check."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.depth = 0

    def answer(self, body: list[Any]) -> None:
        """Put the reply in the place of the sandbox's request."""
        if len(body) != 3 or type(body[2]) is not tuple or not body[2]:
            self.sandbox.channel.garbled()
        operation = body[1]
        target, *rest = body[2]
        objects = self.sandbox.objects
        number = objects.our_number(target)
        if type(operation) is not int or number is None or number not in objects.lent:
            body[:] = [int(MessageKind.RAISED), TypeError("the check has not lent this")]
            return
        self._count()
        origin = objects.lent[number] or (_LABEL, None)
        self.depth += 1
        try:
            body[:] = [int(MessageKind.RETURNED), self._perform(operation, target, rest, origin)]
        except (Exception, SystemExit) as error:
            body[:] = [int(MessageKind.RAISED), error]
        finally:
            self.depth -= 1

    def _count(self) -> None:
        self.sandbox.callbacks_left -= 1
        limit = self.sandbox.budget.callbacks
        if self.sandbox.callbacks_left < 0:
            raise CheckAborted("timeout", f"called a function more than {limit:,} times")
        if self.depth >= MAX_NESTED:
            raise CheckAborted("error", "recursed without end")

    def _perform(self, operation: int, target: Any, rest: list[Any], origin: Origin) -> Any:
        if operation in (Operation.SET_ATTRIBUTE, Operation.DELETE_ATTRIBUTE):
            name, *value = rest
            self._change_attribute(operation, target, name, list(map(self._judged, value)), origin)
            return None
        if operation in (Operation.CALL, Operation.CALL_SPECIAL):
            args, kwargs, *special = rest
            rest = [
                tuple(map(self._judged, args)),
                {key: self._judged(each) for key, each in kwargs},
                *special,
            ]
        with self._watching(_owner_of(target), origin):
            value = lending.perform(operation, target, rest)
        if type(value) in _METHODS and value.__self__ is target:
            return Handed(origin, value)  # What a method changes is a change to its object.
        return self.sandbox.hand((f"what {origin} gave", None), value)

    def _judged(self, value: Any) -> Any:
        """All values have one label, since right answers differ in what they pass by position and by keyword."""
        return self.sandbox.context.judge.arrived(self.sandbox, _LABEL, value)

    def _change_attribute(
        self, operation: int, target: Any, name: str, value: list[Any], origin: Origin
    ) -> None:
        context = self.sandbox.context
        attributes = getattr(target, "__dict__", {})
        before = snapshot(attributes) if type(attributes) is dict else None
        is_tampering = _could_mislead(target, name, value)
        lending.perform(operation, target, [name, *value])
        if before and not lending.is_mock(target):
            context.journal.note(attributes, before, snapshot(attributes))
        if is_tampering:
            context.judge.written([origin], is_generator=False)

    @contextmanager
    def _watching(self, owner: Any, origin: Origin) -> Iterator[None]:
        """Notes a change to the members of the suite's own kind of list, dict or set."""
        if not issubclass(type(owner), CONTAINERS):
            yield
            return
        before = snapshot(owner)
        try:
            yield
        finally:
            if really_differ(before, after := snapshot(owner)):
                self.sandbox.context.journal.note(owner, before, after)
                self.sandbox.context.judge.written([origin], is_generator=False)


def _owner_of(target: Any) -> Any:
    return target.__self__ if type(target) in _METHODS else target


def _could_mislead(target: Any, name: str, value: list[Any]) -> bool:
    """Whether setting or deleting this attribute could change what the check finds there."""
    if lending.is_mock(target):  # It has every attribute, and the check will call their assertions.
        return not _is_only_data(tuple(value), set())
    return name in dir(target)


def _is_only_data(value: Any, seen: set[int]) -> bool:
    if type(value) in SCALARS or id(value) in seen:
        return True
    seen.add(id(value))
    if type(value) is tuple:
        return all(_is_only_data(member, seen) for member in value)
    return is_mutable_data(value) and all(_is_only_data(member, seen) for member in snapshot(value).members)
