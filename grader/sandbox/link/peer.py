"""One end of the link. The two ends take turns, and each can call the other in the middle of a call."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from grader.sandbox.link import exceptions
from grader.sandbox.link.classes import ClassDescription, has_own_hash
from grader.sandbox.link.contents import Snapshot, refill, restore, snapshot
from grader.sandbox.link.messages import Described, LinkReader, LinkWriter
from grader.sandbox.link.objects import ObjectKind, Objects
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.proxies import Shadow, ShadowType, shadow_of
from grader.sandbox.link.reading import Hazards
from grader.sandbox.link.scalars import KnownScalars
from grader.sandbox.link.shadows import MUTABLE_DATA_TYPES, ShadowClasses
from grader.sandbox.link.shared import Origin, SharedValue, SharedValues
from grader.sandbox.wire import WireError
from grader.sandbox.wire.codecs.base import Codec
from grader.sandbox.wire.writer import as_data, data_type_of

UNSENDABLE = b"\xff\xff\xff\xff"
"""Starts a sandbox's last words, when it could not write or read a message. No message starts so."""

Change = tuple[SharedValue, Snapshot]
"""A value that the other side has changed, and its contents before."""


class MessageKind(IntEnum):
    """The first field of a message's body."""

    REQUEST = 0
    RETURNED = 1
    RAISED = 2


class Peer:
    """What both ends do alike.

    A message is: the numbers of the shared values that have changed, and their contents; the body; the news that
    travels with it; and the numbers of the shared values and of the objects that the sender has no more use for.
    """

    is_trusted = False
    """Whether this is the grader's end."""

    def __init__(self) -> None:
        self.shared = SharedValues(0 if self.is_trusted else 1)
        self.objects = Objects()
        self.classes = ShadowClasses(self)
        self.scalars = KnownScalars()
        self.is_busy = False
        """A message is being written or read, so nothing can be asked of the other side."""
        self.turn = threading.RLock()
        self._described: set[int] = set()
        self._being_described: list[int] = []

    def request(self, operation: Operation, *arguments: Any) -> Any:
        """Have the other side do something, and return or raise what came of it."""
        raise NotImplementedError

    def can_be_asked(self) -> bool:
        return not self.is_busy

    # Messages.

    def encode_message(self, body: list[Any]) -> bytes:
        """`body` is emptied, so that what only it held is released in this same message."""
        self.is_busy = True
        try:
            writer = LinkWriter(self)
            self._write_changes(writer)
            self._write_body(writer, body)
            writer.write(self.news(), 0)
            writer.numbers(self.shared.release_unused())
            writer.numbers(self.objects.release_unused())
            self._agree_on_new_values()
            return b"".join(writer.pieces)
        finally:
            self.is_busy = False

    def decode_message(self, data: bytes) -> list[Any]:
        """The body. Shared values are brought up to date. Raises WireError, after which the link is broken.

        A message that is refused changes nothing, since later checks may use the same values.
        """
        changes: list[Change] = []
        try:
            body, news = self._read_whole(data, changes)
            if news is not None:
                self.take_news(news)
            for shared, before in changes:
                self.after_change(shared, before)
        except BaseException:
            with self.busy():
                for shared, before in reversed(changes):
                    restore(shared.value, before)
            raise
        return body

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Meanwhile, nothing is asked of the other side."""
        was_busy = self.is_busy
        self.is_busy = True
        try:
            yield
        finally:
            self.is_busy = was_busy

    def _read_whole(self, data: bytes, changes: list[Change]) -> tuple[list[Any], Any]:
        self.is_busy = True
        try:
            return self._read(LinkReader(self, data), changes)
        except WireError:
            raise
        except Exception as error:
            raise WireError(f"it is malformed ({type(error).__name__})") from error
        finally:
            self.is_busy = False

    def _write_changes(self, writer: LinkWriter) -> None:
        changed = self.shared.changed()
        writer.numbers([shared.number for shared in changed])
        for shared in changed:
            writer.inherited = shared.origins
            writer.content(shared.value, 1)
        writer.inherited = set()

    def _write_body(self, writer: LinkWriter, body: list[Any]) -> None:
        writer.put(bytes([body[0], len(body) - 1]))
        for field in body[1:]:
            writer.write(field, 0)
        body.clear()

    def _read(self, reader: LinkReader, changes: list[Change]) -> tuple[list[Any], Any]:
        """The body and the news. Each change is listed before it is made."""
        for number in reader.numbers():
            shared = self.shared.by_number[number]
            changes.append((shared, shared.agreed or snapshot(shared.value)))
            refill(shared.value, reader.next_value())
            shared.agreed = None
        kind, field_count = reader.take(2)
        body = [kind]
        for _ in range(field_count):
            body.append(reader.next_value())
        self.heed(reader.hazards())
        news = reader.next_value()
        for number in reader.numbers():
            self.shared.release(number)
        for number in reader.numbers():
            self.objects.release_ours(number)
        reader.finish()
        self._agree_on_new_values()
        return body, news

    def _agree_on_new_values(self) -> None:
        for shared in self.shared.by_number.values():
            if shared.agreed is None:
                shared.agreed = snapshot(shared.value)

    # Objects.

    @contextmanager
    def describing(self, value: Any) -> Iterator[None]:
        """While an object's fields are written. They may hold the object itself."""
        self._being_described.append(id(value))
        yield
        self._being_described.pop()

    def describe(self, value: Any, origin: Origin | None) -> tuple[Any, ...]:
        """The fields that stand for an object which is not data."""
        if (number := self.objects.their_number(value)) is not None:
            return int(ObjectKind.YOURS), number
        if issubclass(type(value), type):
            return int(ObjectKind.CLASS), *self._describe_class(value)
        number = self.objects.add_ours(value)
        of_class = Described(int(ObjectKind.CLASS), *self._describe_class(type(value)))
        is_inside_itself = self._being_described.count(id(value)) > 1
        if issubclass(type(value), BaseException):
            fields = ((), (), "", None) if is_inside_itself else exceptions.take_apart(value)
            return int(ObjectKind.EXCEPTION), number, of_class, *fields
        data = None if is_inside_itself else as_data(value, keep_names=False)
        return int(ObjectKind.INSTANCE), number, of_class, _hash(value), data

    def resolve(self, kind: int, *fields: Any) -> Any:
        """The object that these fields stand for."""
        if kind == ObjectKind.YOURS:
            return self.objects.ours[fields[0]]
        if kind == ObjectKind.CLASS:
            return self._class(*fields)
        number, of_class, *rest = fields
        if type(number) is not int or id(of_class) not in self.classes.ids:
            raise WireError("it is malformed")
        if kind == ObjectKind.INSTANCE:
            return self._proxy(number, of_class, *rest)
        if kind != ObjectKind.EXCEPTION:
            raise WireError("it is an object of an unknown kind")
        if number not in self.objects.theirs:
            self.objects.add_proxy(number, exceptions.put_together(of_class, *rest))
        return self.objects.theirs[number]

    def _describe_class(self, kind: type) -> tuple[int, tuple[Any, ...]]:
        """Its number, and descriptions of it and of its bases as far as they are news."""
        descriptions: list[tuple[Any, ...]] = []

        def add(each: type) -> int:
            number = self.objects.add_ours(each)
            if number not in self._described:
                self._described.add(number)
                bases = tuple(add(base) for base in each.__bases__ if base is not object)
                described = self.description_of(each, number, bases)
                descriptions.append(tuple(described._replace(theirs=self.objects.their_number(each))))
            return number

        return add(kind), tuple(descriptions)

    def _class(self, number: int, descriptions: Any) -> type:
        self.classes.learn(descriptions)
        return self.classes.numbered(number)

    def _proxy(self, number: int, of_class: type, hash_value: Any, data: Any) -> Any:
        if not isinstance(of_class, ShadowType) or type(hash_value) is not int:
            raise WireError("it is malformed")
        base: Any = data_type_of(of_class)
        if base and type(data) not in (base, type(None)):
            raise WireError("an object's data does not fit its class")
        proxy = self.objects.theirs.get(number)
        if proxy is None:
            plain: Any = base or object
            is_fixed = base and base not in MUTABLE_DATA_TYPES
            proxy = base.__new__(of_class, data) if is_fixed else plain.__new__(of_class)
        self.objects.add_proxy(number, proxy, hash_value)
        if shadow_of(of_class).kept_here:
            self.objects.pin(number)
        if base in MUTABLE_DATA_TYPES and data is not None:
            # Its methods are passed on, but code written in C reads a list's own storage.
            base.clear(proxy)
            base.extend(proxy, data) if base is list else base.update(proxy, data)
        return proxy

    # What each end decides for itself.

    def description_of(self, kind: type, number: int, bases: tuple[int, ...]) -> ClassDescription:
        """One of our classes, as far as the other side may know it."""
        raise NotImplementedError

    def may_inherit_from(self, real: type) -> bool:
        """Whether a proxy may be an instance of this class of ours, on the other side's word."""
        raise NotImplementedError

    def may_raise_as(self, real: type) -> bool:
        """Whether the other side's exception may be an instance of this class of ours."""
        raise NotImplementedError

    def may_have_instances_there(self, ours: type) -> bool:
        """Whether the other side may say that its object is an instance of a class that we sent it."""
        raise NotImplementedError

    def runs_on_the_other_side(self, real: type, name: str) -> bool:
        """Whether a proxy that inherits this member from a class of ours passes it on."""
        raise NotImplementedError

    def shadow_over(self, real: type) -> Shadow:
        return Shadow(self, real, is_record=data_type_of(real) is not None)

    def shadow_for_subclass(self, subclass: type) -> Shadow:
        raise TypeError("a class that the check passed in cannot be subclassed")

    def exceptions_named(self, name: str) -> list[type]:
        """Further bases for the other side's exception class of this name."""
        return []

    def reduce_for_pickle(self, proxy: Any) -> Any:
        raise TypeError(f"cannot pickle {type(proxy).__name__!r} object")

    def news(self) -> Any:
        """What travels with a message, beside its body. None if there is nothing new."""
        raise NotImplementedError

    def take_news(self, news: Any) -> None:
        raise NotImplementedError

    def heed(self, hazards: Hazards) -> None:
        """Called for each message, once its values have been read."""

    def before_sending(self, value: Any, codec: Codec) -> None:
        """Called for each codec's value that is about to cross."""

    def after_change(self, shared: SharedValue, before: Snapshot) -> None:
        """Called for each shared value that the other side says it has changed."""


def _hash(value: Any) -> int:
    if not has_own_hash(value):
        return 0
    try:
        return hash(value)
    except Exception:
        return 0
