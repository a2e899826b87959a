"""A full temporary folder is named as the cause, and not taken for a machine without isolation."""

import errno

import pytest

from grader.errors import GraderFault
from grader.sandbox.host import selftest
from grader.sandbox.host.isolation import Sandboxes


def test_a_full_temporary_folder_is_named(monkeypatch):
    def no_room(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(selftest, "attempts", no_room)
    with Sandboxes([]) as sandboxes, pytest.raises(GraderFault, match="temporary folder is full"):
        sandboxes.attempts()
