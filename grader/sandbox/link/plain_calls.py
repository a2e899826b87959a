"""A call on numbers and plain arrays, while the two sides share nothing. Most calls are such, and end so too.

It goes as a copy, past the tables. Only if the code changes or keeps an argument, or gives back something that may
be shared, are the arguments listed after all, and the reply is an ordinary message.
"""

from __future__ import annotations

from collections.abc import Sequence
from pickle import dumps, loads  # Only the sandbox loads, and only what the grader wrote.
from sys import getrefcount
from typing import Any

import numpy as np

from grader.sandbox import wire
from grader.sandbox.link.contents import SCALARS, ArrayContents, Snapshot, holds
from grader.sandbox.link.reading import WatchfulReader
from grader.sandbox.link.shared import SharedValues
from grader.sandbox.link.windows import is_whole_block
from grader.sandbox.wire.format import DTYPE_INDEX, DTYPES
from grader.sandbox.wire.writer import array_header

MARK = b"\xfe\xff\xff\xff"
"""Starts such a call, and a plain reply to it. No other message starts so."""

_MAX_DEPTH = 3
_HOLDER: list[object] = [[]]
_ONLY_ITS_HOLDER = getrefcount(_HOLDER[0])


def encode_call(name: str, first_number: int, arguments: Sequence[Any]) -> bytes | None:
    """None unless the arguments are plain. The first array gets `first_number`, if they are listed after all."""
    described = list(arguments)
    arrays = set()
    for index, each in enumerate(arguments):
        if type(each) in SCALARS:
            continue
        if not is_whole_block(each) or id(each) in arrays:
            return None
        arrays.add(id(each))
        described[index] = (each.shape, DTYPE_INDEX[each.dtype], each.tobytes())
    return MARK + dumps((name, first_number, described))


def encode_reply(result: Any) -> bytes:
    if type(result) is np.ndarray:
        return b"".join((MARK, b"a", array_header(result), result.tobytes()))
    return MARK + wire.encode(result)


def decode_reply(message: bytes) -> tuple[Any, WatchfulReader]:
    """The result, and the reader that knows its hazards."""
    reader = WatchfulReader(message)
    reader.position = len(MARK)
    value = reader.next_value()
    reader.finish()
    return value, reader


class PlainCall:
    """Such a call, in the sandbox."""

    def __init__(self, message: bytes) -> None:
        self.name, self.first_number, self.arguments = loads(memoryview(message)[len(MARK) :])
        self.arrays: dict[int, ArrayContents] = {}
        """What each array held when it came, by its place among the arguments."""
        for index, each in enumerate(self.arguments):
            if type(each) is tuple:
                self.arrays[index] = contents = (each[0], DTYPES[each[1]], each[2])
                self.arguments[index] = np.ndarray(*contents).copy()

    def has_left_no_trace(self, reply: list[Any]) -> bool:
        """Whether the arguments are unchanged and unkept, and nothing else holds the result, `reply[1]`."""
        arguments = self.arguments
        for index, contents in self.arrays.items():
            if getrefcount(arguments[index]) > _ONLY_ITS_HOLDER or not holds(arguments[index], contents):
                return False
        return _is_fresh(reply, 1)

    def list_arguments(self, shared: SharedValues) -> None:
        for count, (index, contents) in enumerate(self.arrays.items()):
            listed = shared.add_theirs(self.first_number + 2 * count, self.arguments[index])
            listed.agreed = Snapshot(contents, [])
        self.arguments.clear()


def _is_fresh(holder: Sequence[Any], index: int, depth: int = 0) -> bool:
    kind = type(holder[index])
    if kind in SCALARS:
        return True
    if getrefcount(holder[index]) > _ONLY_ITS_HOLDER:
        return False
    if (kind is tuple or kind is list) and depth < _MAX_DEPTH:
        return all(_is_fresh(holder[index], inner, depth + 1) for inner in range(len(holder[index])))
    return is_whole_block(holder[index])
