"""The table of mutable values that both sides hold. Every message brings the two copies of each back into step."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.sandbox.link import windows
from grader.sandbox.link.contents import Snapshot, codec_of, snapshot
from grader.sandbox.link.windows import NEW_BLOCK, Placement
from grader.sandbox.wire import WireError

Origin = tuple[str, int | str | None]
"""How the grader handed a value over: a function's name and the argument's position or keyword.

For what a callback returned, or an attribute that the code read, the second is None.
"""


@dataclass(slots=True, eq=False)
class SharedValue:
    """One value in the table."""

    number: int
    value: Any
    is_ours: bool
    """This side had it first or, for a view, had its memory first."""
    agreed: Snapshot | None = None
    """Its contents when the two sides last agreed. None only while a message is being read or written."""
    origins: set[Origin] = field(default_factory=set)
    block_key: int | None = None
    size: int = 0
    """How many values a walk through it meets."""


def _references_to(shared: SharedValue) -> int:
    return sys.getrefcount(shared.value)


_ONLY_THE_TABLE = _references_to(SharedValue(0, [], True))


class SharedValues:
    """One side's table. A value leaves it as soon as either side has no more use for it."""

    def __init__(self, first_number: int) -> None:
        """The two sides start at 0 and at 1, so their numbers never meet."""
        self.next_number = first_number
        self.by_number: dict[int, SharedValue] = {}
        self.by_id: dict[int, SharedValue] = {}
        self.blocks: dict[int, list[SharedValue]] = {}
        """The values that are windows on each block, by its `windows.key_of`."""

    def add_ours(self, value: Any) -> tuple[SharedValue, Placement | None]:
        """List a value that is about to be sent, and say where it lies if it is a view."""
        shared = self._add(SharedValue(self.next_number, value, is_ours=True))
        self.next_number += 2
        if windows.is_whole_block(value) and id(value) not in self.blocks:  # Nearly every array is.
            self._file_under(shared, id(value))
            return shared, None
        window = windows.window_of(value)
        block = None if window is None else windows.block_of(window)
        if window is None or block is None:
            return shared, None
        key = windows.key_of(block)
        siblings = self._windows_at(key)
        placement = windows.placement_of(window, block, next(iter(siblings), NEW_BLOCK))
        if placement or window.nbytes == block.nbytes and window.flags.c_contiguous:
            self._file_under(shared, key)
        return shared, placement

    def add_theirs(self, number: int, value: Any) -> SharedValue:
        if number in self.by_number or number % 2 == self.next_number % 2:
            raise WireError("it reuses a number")
        shared = self._add(SharedValue(number, value, is_ours=False))
        if windows.is_whole_block(value):
            self._file_under(shared, id(value))
            return shared
        window = windows.window_of(value)
        if window is not None and (block := windows.block_of(window)) is not None:
            key = windows.key_of(block)
            # It stays what they are, even if the other side then releases them.
            for sibling in self.blocks.get(key, ()):
                shared.is_ours |= sibling.is_ours
                shared.origins |= sibling.origins
            self._file_under(shared, key)
        return shared

    def placed(self, value: Any, placement: Placement, guards_own_blocks: bool) -> Any:
        """A received value, moved onto the block that it belongs to.

        With `guards_own_blocks`, a view of memory that this side had first shows only what was sent, and writes
        nothing. The rest of such a block may hold the labels.
        """
        numbers = windows.window_of(value)
        if numbers is None:
            return value
        siblings: dict[int, np.ndarray] = {}
        block: np.ndarray | None = None
        if placement.sibling == NEW_BLOCK:
            block = windows.new_block(placement)
        elif (key := self.by_number[placement.sibling].block_key) is not None:
            siblings = self._windows_at(key)
            block = windows.block_of(siblings[placement.sibling]) if placement.sibling in siblings else None
        if block is None or block.nbytes != placement.block_bytes:
            return value
        window = windows.window_on(block, placement, numbers)
        if guards_own_blocks and any(self.by_number[number].is_ours for number in siblings):
            if not windows.is_covered(window, list(siblings.values()), block):
                return value
        elif window.flags.writeable:
            window[...] = numbers
        if not placement.is_writeable:
            window.flags.writeable = False
        codec = codec_of(value)
        return codec.over(value, window) if codec else window

    def changed(self) -> list[SharedValue]:
        """The values that this side has changed since the last message. They now count as agreed."""
        found = []
        for shared in list(self.by_number.values()):
            if shared.agreed is None or not shared.agreed.is_still_true_of(shared.value):
                shared.agreed = snapshot(shared.value)
                found.append(shared)
        return found

    def agree(self, value: Any) -> None:
        """Take the value's contents as agreed, so that a change made here is not sent."""
        if shared := self.by_id.get(id(value)):
            shared.agreed = snapshot(value)

    def release_unused(self) -> list[int]:
        """Drop each value that only the table still holds, and list their numbers."""
        released: list[int] = []
        while self.by_number:
            count = len(released)
            # A container comes before what it holds, so one pass is nearly always enough.
            for number in list(self.by_number):
                if not self._is_used(self.by_number[number]):
                    self.release(number)
                    released.append(number)
            if len(released) == count:
                break
        return released

    def release(self, number: int) -> None:
        shared = self.by_number.pop(number)
        del self.by_id[id(shared.value)]
        if shared.block_key is not None:
            siblings = self.blocks[shared.block_key]
            siblings.remove(shared)
            if not siblings:
                del self.blocks[shared.block_key]

    def _add(self, shared: SharedValue) -> SharedValue:
        if id(shared.value) in self.by_id:
            raise WireError("it lists a value twice")
        self.by_number[shared.number] = shared
        self.by_id[id(shared.value)] = shared
        return shared

    def _file_under(self, shared: SharedValue, key: int) -> None:
        shared.block_key = key
        self.blocks.setdefault(key, []).append(shared)

    def _windows_at(self, key: int) -> dict[int, np.ndarray]:
        """By number. A tensor can be given other memory, so each is looked at again."""
        found = {}
        for shared in self.blocks.get(key, ()):
            window = windows.window_of(shared.value)
            block = None if window is None else windows.block_of(window)
            if window is not None and block is not None and windows.key_of(block) == key:
                found[shared.number] = window
        return found

    def _is_used(self, shared: SharedValue) -> bool:
        if _references_to(shared) > _ONLY_THE_TABLE:
            return True
        if type(shared.value) is np.ndarray and shared.value.base is not None:
            return self._is_block_used(shared)
        codec = codec_of(shared.value)
        return codec is not None and codec.is_held_elsewhere(shared.value)

    def _is_block_used(self, view: SharedValue) -> bool:
        """A view of a view refers to the block, and not to the view that it was made from."""
        if view.block_key is None:
            return True
        base_id = id(view.value.base)
        listed = sum(id(getattr(each.value, "base", None)) == base_id for each in self.blocks[view.block_key])
        if base_id in self.by_id:
            return False  # The whole block is in the table, and stands for this view too.
        return sys.getrefcount(view.value.base) - (_ONLY_THE_TABLE - 1) > listed
