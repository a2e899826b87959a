"""The format in which values cross between the grader and a sandbox. Both sides use it."""

from grader.sandbox.wire.errors import WireError
from grader.sandbox.wire.format import Reference, frame, refuse
from grader.sandbox.wire.reader import decode
from grader.sandbox.wire.writer import encode

__all__ = ["Reference", "WireError", "decode", "encode", "frame", "refuse"]
