"""The format in which values cross between the grader and a sandbox. Both sides use it."""

from grader.sandbox.wire.encoding import Reference, WireError, decode, encode, frame, refuse

__all__ = ["Reference", "WireError", "decode", "encode", "frame", "refuse"]
