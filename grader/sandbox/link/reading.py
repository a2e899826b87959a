"""What the trusted side must know of a message, beyond its values."""

from __future__ import annotations

from typing import NamedTuple

from grader.sandbox.wire.reader import Reader

MAX_PATH_BYTES = 4096


class Hazards(NamedTuple):
    """What a message holds that a check could be misled by."""

    has_bytes: bool = False
    """They could be a pickle."""
    paths: tuple[bytes, ...] = ()
    """The texts that would lead out of any folder, if they were taken for a path."""


class WatchfulReader(Reader):
    """Notes hazards wherever they lie in a value."""

    def __init__(self, data: bytes) -> None:
        Reader.__init__(self, data)
        self.paths: list[bytes] = []

    def take(self, size: int) -> bytes:
        taken = Reader.take(self, size)
        if size < MAX_PATH_BYTES and (taken.startswith(b"/") or b"../" in taken) and b"\0" not in taken:
            self.paths.append(taken)
        return taken

    def hazards(self) -> Hazards:
        """Of all that has been read so far."""
        return Hazards(self.byte_strings > 0, tuple(self.paths))
