"""A call on numbers and plain arrays, while the two sides share nothing. Most calls are such, and end so too.

It goes as a copy, past the tables. Only if the code changes or keeps an argument, or gives back something that may
be shared, are the arguments listed after all, and the reply is an ordinary message.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.sandbox import wire
from grader.sandbox.link.contents import SCALARS, Snapshot, array_snapshot
from grader.sandbox.link.reading import Hazards, WatchfulReader
from grader.sandbox.link.shared import SharedValues
from grader.sandbox.link.windows import is_whole_block
from grader.sandbox.wire.reader import Reader

MARK = b"\xfe\xff\xff\xff"
"""Starts such a call, and a plain reply to it. No other message starts so."""

_MAX_DEPTH = 3


def are_plain(arguments: Sequence[Any]) -> bool:
    arrays = [each for each in arguments if type(each) not in SCALARS]
    return all(map(is_whole_block, arrays)) and len(set(map(id, arrays))) == len(arrays)


def encode_call(name: str, first_number: int, arguments: Sequence[Any]) -> bytes:
    """`first_number` is the one that the first array gets, if the arguments are listed."""
    return MARK + wire.encode((name, first_number, *arguments))


def decode_reply(message: bytes) -> tuple[Any, Hazards]:
    reader = WatchfulReader(message)
    reader.position = len(MARK)
    value = reader.next_value()
    reader.finish()
    return value, reader.hazards()


class _CallReader(Reader):
    """Keeps the bytes of each array, to tell later whether it has changed."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.position = len(MARK)
        self.contents: list[Snapshot] = []

    def array(self, tag: str) -> Any:
        value = super().array(tag)
        if tag == "a":
            self.contents.append(array_snapshot(value, self.last_taken))
        return value


class PlainCall:
    """Such a call, in the sandbox."""

    def __init__(self, message: bytes) -> None:
        reader = _CallReader(message)
        self.name, self.first_number, *self.arguments = reader.next_value()
        self.contents = reader.contents
        self.places = [index for index, each in enumerate(self.arguments) if type(each) is np.ndarray]

    def has_left_no_trace(self, reply: list[Any]) -> bool:
        """Whether the arguments are unchanged and unkept, and nothing else holds the result, `reply[1]`."""
        for index, contents in zip(self.places, self.contents, strict=True):
            if _is_held_elsewhere(self.arguments, index) or not contents.is_still_true_of(
                self.arguments[index]
            ):
                return False
        return _is_fresh(reply, 1)

    def list_arguments(self, shared: SharedValues) -> None:
        for count, (index, contents) in enumerate(zip(self.places, self.contents, strict=True)):
            shared.add_theirs(self.first_number + 2 * count, self.arguments[index]).agreed = contents
        self.arguments.clear()


def _references_to(holder: Sequence[Any], index: int) -> int:
    return sys.getrefcount(holder[index])


_ONLY_ITS_HOLDER = _references_to([[]], 0)


def _is_held_elsewhere(holder: Sequence[Any], index: int) -> bool:
    return _references_to(holder, index) > _ONLY_ITS_HOLDER


def _is_fresh(holder: Sequence[Any], index: int, depth: int = 0) -> bool:
    kind = type(holder[index])
    if kind in SCALARS:
        return True
    if _is_held_elsewhere(holder, index):
        return False
    if (kind is tuple or kind is list) and depth < _MAX_DEPTH:
        return all(_is_fresh(holder[index], inner, depth + 1) for inner in range(len(holder[index])))
    return is_whole_block(holder[index])
