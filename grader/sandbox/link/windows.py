"""Arrays as windows on blocks of memory, so that a view on one side is a view on the other.

Only the numbers that a window shows are ever sent. The rest of its block is zeros on the other side.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.link.contents import codec_of
from grader.sandbox.wire import WireError
from grader.sandbox.wire.format import is_numeric_array

MAX_BLOCK_BYTES = 64 * 1024**2
"""A view of a larger block crosses as an array of its own."""
NEW_BLOCK = -1


class Placement(NamedTuple):
    """Where a window lies in its block."""

    sibling: int
    """The number of a shared value on the same block, or NEW_BLOCK."""
    block_bytes: int
    offset: int
    strides: tuple[int, ...]
    is_writeable: bool


def window_of(value: Any) -> np.ndarray | None:
    """A numeric array over the value's own memory, if it has any."""
    if is_numeric_array(value):
        window: np.ndarray | None = value
    else:
        codec = codec_of(value)
        window = codec.memory(value) if codec else None
    return window if window is not None and window.size else None


def block_of(window: np.ndarray) -> np.ndarray | None:
    """The array that holds all of the memory that the window looks at."""
    block = window
    while block.base is not None:
        # The base of a tensor's `.numpy()` is the tensor.
        outer = block.base if isinstance(block.base, np.ndarray) else _block_behind(block)
        if outer is None:
            break
        block = outer
    is_one_piece = block.flags.c_contiguous or block.flags.f_contiguous
    return block if is_one_piece and not block.dtype.hasobject else None


def _block_behind(array: np.ndarray) -> np.ndarray | None:
    window = window_of(array.base) if codec_of(array.base) else None
    while window is not None and isinstance(window.base, np.ndarray):
        window = window.base
    return window if window is not None and window.nbytes > array.nbytes else None


def is_whole_block(value: Any) -> bool:
    """Whether it is a plain array that owns its memory, and that a plain copy would be just like."""
    return is_numeric_array(value) and value.base is None and value.flags.carray


def key_of(block: np.ndarray) -> int:
    """The same for as long as the memory lives. A tensor's block is a new array each time."""
    return id(block) if block.base is None else -address_of(block)


def address_of(array: np.ndarray) -> int:
    return array.ctypes.data


def placement_of(window: np.ndarray, block: np.ndarray, sibling: int) -> Placement | None:
    """None where a plain copy of the window is all that the other side needs."""
    flags = window.flags
    if sibling == NEW_BLOCK:
        is_whole = window.nbytes == block.nbytes and flags.c_contiguous and flags.writeable
        if is_whole or block.nbytes > MAX_BLOCK_BYTES:
            return None
    offset = address_of(window) - address_of(block)
    return Placement(sibling, block.nbytes, offset, window.strides, flags.writeable)


def read_placement(fields: Any) -> Placement:
    placement = Placement(*fields)
    numbers = (*placement[:3], *placement.strides)
    if not all(type(each) is int for each in numbers) or type(placement.is_writeable) is not bool:
        raise WireError("it is malformed")
    return placement


def new_block(placement: Placement) -> np.ndarray:
    if not 0 < placement.block_bytes <= MAX_BLOCK_BYTES:
        raise WireError("it is a view of too large a block")
    return np.zeros(placement.block_bytes, np.uint8)


def window_on(block: np.ndarray, placement: Placement, like: np.ndarray) -> np.ndarray:
    """A window with the shape and dtype of `like`. Raises WireError unless all of it lies in the block."""
    reaches = [stride * (size - 1) for stride, size in zip(placement.strides, like.shape, strict=True)]
    start = placement.offset + sum(each for each in reaches if each < 0)
    end = placement.offset + sum(each for each in reaches if each > 0) + like.itemsize
    if start < 0 or end > block.nbytes:
        raise WireError("it is a view beyond its block")
    memory = block if block.flags.c_contiguous else block.T
    return np.ndarray(like.shape, like.dtype, memory, placement.offset, placement.strides)


def is_covered(window: np.ndarray, shown: Sequence[np.ndarray], block: np.ndarray) -> bool:
    """Whether every byte of the window lies in one of those that were shown."""
    if any(each.nbytes == block.nbytes and each.flags.forc for each in shown):
        return True
    marks = np.zeros(block.nbytes, bool)

    def marks_under(each: np.ndarray) -> np.ndarray:
        offset = address_of(each) - address_of(block)
        return np.ndarray((*each.shape, each.itemsize), bool, marks, offset, (*each.strides, 1))

    for each in shown:
        marks_under(each)[...] = True
    return bool(marks_under(window).all())
