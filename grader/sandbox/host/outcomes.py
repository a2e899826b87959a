"""How a call into a sandbox can end, other than with a value."""

from __future__ import annotations

from typing import NamedTuple

from grader.sandbox.host.channel import CheckAborted

_ATTRIBUTE = "__remote__"


class RemoteError(NamedTuple):
    """What the sandbox said of an exception that the student's code raised."""

    kind: str
    message: str
    line: int


def mark_as_remote(error: BaseException, said: RemoteError) -> None:
    vars(error)[_ATTRIBUTE] = said


def remote_error(error: BaseException | None) -> RemoteError | None:
    """None unless the student's code raised it."""
    return None if error is None else vars(error).get(_ATTRIBUTE)


class Unfaithful(CheckAborted):
    """The check does something that cannot mean across the boundary what it means in one process.

    It is never the student's verdict: the author is told, and the score is withheld.
    """

    def __init__(self, reason: str) -> None:
        super().__init__("error", "could not be checked", reason)
