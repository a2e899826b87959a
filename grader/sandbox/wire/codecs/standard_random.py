"""The standard library's random generators, and what numpy's have in common with them."""

from __future__ import annotations

import ctypes
import math
import random
import struct
from collections.abc import Callable
from typing import Any

from grader.sandbox.wire.codecs.base import Ambient, Codec, Spend
from grader.sandbox.wire.codecs.fields import NONE, require, unpack

TWISTER_WORDS = 624
_TWISTER = struct.Struct(f"<{TWISTER_WORDS}I")
_STATE_VERSION = 3


def check_twister(key: bytes, position: int) -> None:
    """Refuse a Mersenne Twister that would read past its key, or give only zeros and so hang a sampler."""
    require(len(key) == _TWISTER.size and 0 <= position <= TWISTER_WORDS, "not a generator's state")
    require(any(key[4:]), "a generator that gives only zeros")


class RememberedState:
    """Reads a generator's state again only if the bytes of the objects that hold it have changed.

    Asking a Mersenne Twister for its state takes up to 40 microseconds, and every message needs it.
    """

    def __init__(self, read: Callable[[], Any]) -> None:
        self.read = read
        self.seen: list[bytes] = []
        self.state: Any = None

    def held_in(self, *holders: object) -> Any:
        header = object.__basicsize__  # It has the reference count.
        seen = [ctypes.string_at(id(each) + header, type(each).__basicsize__ - header) for each in holders]
        if seen != self.seen:
            self.state = self.read()
            self.seen = seen
        return self.state


def _twister_of(generator: Any) -> tuple[bytes, int]:
    words = generator.getstate()[1]
    return _TWISTER.pack(*words[:-1]), words[-1]


def _set_state(generator: Any, fields: Any) -> None:
    twister, next_gauss = unpack(fields, tuple, (float, NONE))
    key, position = unpack(twister, bytes, int)
    check_twister(key, position)
    require(math.isfinite(next_gauss or 0), "not a generator's state")
    generator.setstate((_STATE_VERSION, (*_TWISTER.unpack(key), position), next_gauss))


class RandomCodec(Codec):
    """A `random.Random`."""

    name = "Random"
    is_mutable = True
    is_generator = True

    def take_apart(self, value: Any) -> Any:
        return _twister_of(value), value.gauss_next

    def put_together(self, fields: Any, spend: Spend) -> Any:
        generator = random.Random(0)
        _set_state(generator, fields)
        return generator

    def refill(self, target: Any, new: Any) -> None:
        target.setstate(new.getstate())


def global_state() -> Ambient:
    generator = vars(random)["_inst"]
    twister = RememberedState(lambda: _twister_of(generator))
    return Ambient(
        "random",
        read=lambda: (twister.held_in(generator), generator.gauss_next),
        write=lambda fields: _set_state(generator, fields),
        comes_back=True,
    )
