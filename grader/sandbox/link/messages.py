"""Writing and reading values on a live link, where mutable data keeps its identity and objects stay behind."""

from __future__ import annotations

from collections import deque
from io import BytesIO
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from grader.sandbox.link.contents import CONTAINERS, codec_of, refill
from grader.sandbox.link.shared import Origin, SharedValue
from grader.sandbox.link.windows import read_placement
from grader.sandbox.wire import WireError
from grader.sandbox.wire.codecs.base import Codec, Member
from grader.sandbox.wire.format import COUNT, is_numeric_array
from grader.sandbox.wire.reader import Reader
from grader.sandbox.wire.writer import Writer

if TYPE_CHECKING:
    from grader.sandbox.link.peer import Peer

_EMPTY_CONTAINERS: dict[int, type] = {ord("["): list, ord("{"): dict, ord("<"): set}
_HOLDS_BYTES = (bytearray, BytesIO, deque, dict, SimpleNamespace)


class Handed:
    """A value with the way in which it is handed over, so that a later change to it can be traced."""

    __slots__ = ("origin", "value")

    def __init__(self, origin: Origin, value: Any) -> None:
        self.origin = origin
        self.value = value


class LinkWriter(Writer):
    """Writes one message."""

    def __init__(self, peer: Peer) -> None:
        super().__init__()
        self.peer = peer
        self.shared = peer.shared
        self.origin: Origin | None = None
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
        elif kind in CONTAINERS or is_numeric_array(value):
            self._announce(value, depth)
            self.content(value, depth)
        elif not self._by_codec(value, depth):
            self._object(value, depth)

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

    def _announce(self, value: Any, depth: int) -> None:
        shared, placement = self.shared.add_ours(value)
        self._note_origin(shared)
        self.put(b"e" + COUNT.pack(shared.number))
        self.write(placement and tuple(placement), depth)

    def _note_origin(self, shared: SharedValue) -> None:
        if self.origin:
            shared.origins.add(self.origin)

    def _object(self, value: Any, depth: int) -> None:
        outer = self.in_fields
        self.in_fields = False
        self.put(b"o")
        with self.peer.describing(value):
            self.write(self.peer.describe(value, self.origin), depth)
        self.in_fields = outer


class LinkReader(Reader):
    """Reads one message."""

    def __init__(self, peer: Peer, data: bytes) -> None:
        super().__init__(data)
        self.peer = peer
        self.shared = peer.shared

    def compound(self, tag: str, depth: int) -> Any:
        if tag == "(":
            return self.container(tag, depth)
        if tag == "k":
            shared = self.shared.by_number[self.number(COUNT)]
            self.spend(shared.size)  # Whatever walks the value meets all of it again.
            return shared.value
        if tag == "e":
            return self._new_shared_value(self.number(COUNT), depth)
        if tag == "o":
            return self.peer.resolve(*self.read(depth))
        byte_strings = self.byte_strings
        value = super().compound(tag, depth)
        if tag == "x" and not isinstance(value, _HOLDS_BYTES):
            self.byte_strings = byte_strings  # They were only its fields.
        return value

    def _new_shared_value(self, number: int, depth: int) -> Any:
        placement = self.read(depth)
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
            value = self.shared.placed(value, read_placement(placement), self.peer.is_trusted)
        return self.shared.add_theirs(number, value).value
