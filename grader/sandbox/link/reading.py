"""What the trusted side must know of a message, beyond its values."""

from __future__ import annotations

from typing import Any, NamedTuple

from grader.sandbox.wire import WireError
from grader.sandbox.wire.format import MAX_DEPTH
from grader.sandbox.wire.reader import Reader

MAX_PATH_BYTES = 4096
MAX_RESULT_DEPTH = MAX_DEPTH - 10
"""Leaves room for the check to pass a result back in. Otherwise code could have its score withheld at will."""


class Hazards(NamedTuple):
    """What a message holds that a check could be misled by."""

    has_bytes: bool = False
    """They could be a pickle."""
    paths: tuple[bytes, ...] = ()
    """The texts that would lead out of any folder, if they were taken for a path."""


class WatchfulReader(Reader):
    """Notes hazards wherever they lie in a value."""

    def __init__(self, data: bytes, max_depth: int = MAX_RESULT_DEPTH) -> None:
        Reader.__init__(self, data)
        self.max_depth = max_depth
        self.paths: list[bytes] = []

    def take(self, size: int) -> bytes:
        taken = Reader.take(self, size)
        if size < MAX_PATH_BYTES and (taken.startswith(b"/") or b"../" in taken) and b"\0" not in taken:
            self.paths.append(taken)
        return taken

    def container(self, tag: str, depth: int) -> Any:
        if depth > self.max_depth:
            raise WireError(f"it is nested more than {self.max_depth} deep")
        return Reader.container(self, tag, depth)

    def hazards(self) -> Hazards:
        """Of all that has been read so far."""
        return Hazards(self.byte_strings > 0, tuple(self.paths))
