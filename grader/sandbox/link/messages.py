"""Writing and reading values on a live link, where mutable data keeps its identity and objects stay behind."""

from __future__ import annotations

import struct
from collections import deque
from io import BytesIO
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from grader.sandbox.link.contents import CONTAINERS, array_snapshot, codec_of, refill
from grader.sandbox.link.reading import MAX_RESULT_DEPTH, WatchfulReader
from grader.sandbox.link.shared import Origin, SharedValue
from grader.sandbox.link.windows import Placement, read_placement
from grader.sandbox.wire import WireError
from grader.sandbox.wire.codecs.base import Codec, Member
from grader.sandbox.wire.format import COUNT, MAX_DEPTH, is_numeric_array
from grader.sandbox.wire.writer import Writer

if TYPE_CHECKING:
    from grader.sandbox.link.peer import Peer

_EMPTY_CONTAINERS: dict[int, type] = {ord("["): list, ord("{"): dict, ord("<"): set}
_ARRAY = ord("a")
_HOLDS_BYTES = (bytearray, BytesIO, deque, dict, SimpleNamespace)


class Handed:
    """A value with the way in which it is handed over, so that a later change to it can be traced."""

    __slots__ = ("origin", "value")

    def __init__(self, origin: Origin, value: Any) -> None:
        self.origin = origin
        self.value = value


class Described:
    """The fields of an object, among those of another. It is read before the fields that follow it."""

    __slots__ = ("fields",)

    def __init__(self, *fields: Any) -> None:
        self.fields = fields


class LinkWriter(Writer):
    """Writes one message."""

    def __init__(self, peer: Peer) -> None:
        super().__init__()
        self.peer = peer
        self.shared = peer.shared
        self.origin: Origin | None = None
        self.inherited: set[Origin] = set()
        """The origins of the changed value that is being written, which its new members share."""
        self.in_fields = False
        """A codec's fields are copied, all but its members."""

    def compound(self, value: Any, depth: int) -> None:
        kind = type(value)
        if kind is tuple or kind is frozenset:
            self.content(value, depth)
        elif kind is Handed:
            self.origin = value.origin
            self.write(value.value, depth)
            self.origin = None
        elif kind is Described:
            self.put(b"o")
            self.write(value.fields, depth)
        elif kind is Member:
            self.in_fields = False
            self.write(value.value, depth)
            self.in_fields = True
        elif self.in_fields:
            if not self.content(value, depth):
                self._object(value, depth)
        elif shared := self.shared.by_id.get(id(value)):
            self._note_origin(shared)
            self.put(b"k" + COUNT.pack(shared.number))
        elif is_numeric_array(value):
            shared = self._announce(value, depth)
            self.content(value, depth)
            shared.agreed = array_snapshot(value, self.pieces[-1])
        elif kind in CONTAINERS:
            self._announce(value, depth)
            self.content(value, depth)
        elif not self._by_codec(value, depth):
            self._object(value, depth)

    def numbers(self, numbers: list[int]) -> None:
        self.put(struct.pack(f"<I{len(numbers)}q", len(numbers), *numbers))

    def fields(self, codec: Codec, value: Any, depth: int) -> None:
        self._named_fields(codec.name, codec.take_apart(value), depth)

    def _by_codec(self, value: Any, depth: int) -> bool:
        codec = None if self.peer.objects.is_proxy_of_ours(value) else codec_of(value)
        if codec is None:
            return False
        self.peer.before_sending(value, codec)
        try:
            fields = codec.take_apart(value)
        except WireError:
            return False
        if codec.is_mutable:
            self._announce(value, depth)
        self.put(b"x")
        self._named_fields(codec.name, fields, depth)
        return True

    def _named_fields(self, name: str, fields: Any, depth: int) -> None:
        outer = self.in_fields
        self.in_fields = True
        self.write((name, fields), depth)
        self.in_fields = outer

    def _announce(self, value: Any, depth: int) -> SharedValue:
        shared, placement = self.shared.add_ours(value)
        self._note_origin(shared)
        if placement is None:
            self.put(b"e" + COUNT.pack(shared.number))
        else:
            self.put(b"v" + COUNT.pack(shared.number))
            self.write(tuple(placement), depth)
        return shared

    def _note_origin(self, shared: SharedValue) -> None:
        shared.origins |= self.inherited
        if self.origin:
            shared.origins.add(self.origin)

    def _object(self, value: Any, depth: int) -> None:
        outer = self.in_fields
        self.in_fields = False
        self.put(b"o")
        with self.peer.describing(value):
            self.write(self.peer.describe(value, self.origin), depth)
        self.in_fields = outer


class LinkReader(WatchfulReader):
    """Reads one message."""

    def __init__(self, peer: Peer, data: bytes) -> None:
        super().__init__(data, MAX_RESULT_DEPTH if peer.is_trusted else MAX_DEPTH)
        self.peer = peer
        self.shared = peer.shared

    def numbers(self) -> tuple[int, ...]:
        count = self.number(COUNT)
        return struct.unpack(f"<{count}q", self.take(8 * count)) if count else ()

    def compound(self, tag: str, depth: int) -> Any:
        if tag == "(":
            return self.container(tag, depth)
        if tag == "k":
            shared = self.shared.by_number[self.number(COUNT)]
            self.spend(shared.size)  # Whatever walks the value meets all of it again.
            return shared.value
        if tag == "e":
            return self._new_shared_value(self.number(COUNT), None, depth)
        if tag == "v":
            return self._new_shared_value(self.number(COUNT), read_placement(self.read(depth)), depth)
        if tag == "o":
            return self.peer.resolve(*self.read(depth))
        byte_strings = self.byte_strings
        value = super().compound(tag, depth)
        if tag == "x" and not isinstance(value, _HOLDS_BYTES):
            self.byte_strings = byte_strings  # They were only its fields.
        return value

    def _new_shared_value(self, number: int, placement: Placement | None, depth: int) -> Any:
        if self.data[self.position] == _ARRAY and placement is None:
            array = self.read(depth - 1)
            self.shared.add_theirs(number, array).agreed = array_snapshot(array, self.last_taken)
            return array
        if kind := _EMPTY_CONTAINERS.get(self.data[self.position]):
            shared = self.shared.add_theirs(number, kind())  # First, since it may hold itself.
            before = self.size_so_far()
            refill(shared.value, self.read(depth - 1))
            shared.size = self.size_so_far() - before
            return shared.value
        if self.data[self.position] not in b"ax":
            raise WireError("it shares something that is not data")
        value = self.read(depth - 1)
        codec = codec_of(value)
        if not (is_numeric_array(value) or (codec and codec.is_mutable)):
            raise WireError("it shares something that cannot change")
        if placement is not None:
            value = self.shared.placed(value, placement, self.peer.is_trusted)
        return self.shared.add_theirs(number, value).value
