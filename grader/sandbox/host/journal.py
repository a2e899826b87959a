"""What the code under test has written into a check's own data, so that it can be undone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.link.contents import Snapshot, restore, snapshot

Writes = dict[int, tuple[Any, Snapshot]]
"""By id: each value that was written to, with its contents before the first of those writes."""


class Journal:
    """The writes of one run of a suite."""

    def __init__(self) -> None:
        self.in_run: Writes = {}
        self.in_check: Writes = {}
        self.since_call: dict[str, Writes] = {}
        """For each function: the writes since it was last called."""
        self.latest: dict[int, Snapshot] = {}
        self.keeps_arguments = False
        self.arguments: dict[int, Any] = {}
        """By id, what the code has been passed in this check, if that is being kept."""

    def begin_check(self) -> None:
        self.arguments.clear()
        self.in_check = {}
        self.since_call.clear()
        self.latest.clear()

    def begin_call(self, function: str, arguments: Iterable[Any]) -> None:
        self.since_call[function] = {}
        if self.keeps_arguments:
            self.arguments.update({id(each): each for each in arguments})

    def note(self, target: Any, before: Snapshot, after: Snapshot) -> None:
        for writes in (self.in_run, self.in_check, *self.since_call.values()):
            writes.setdefault(id(target), (target, before))
        self.latest[id(target)] = after

    def undo_check(self) -> None:
        _undo(self.in_check)
        self.begin_check()

    def undo_run(self) -> None:
        _undo(self.in_run)
        self.in_run = {}
        self.begin_check()

    @contextmanager
    def as_before_call(self, function: str) -> Iterator[None]:
        """For a moment, the data is as that function last found it.

        What the check itself has changed since then is left alone.
        """
        writes = {
            key: write
            for key, write in self.since_call.get(function, {}).items()
            if snapshot(write[0]).equals(self.latest[key])
        }
        _undo(writes)
        try:
            yield
        finally:
            _undo({key: (target, self.latest[key]) for key, (target, _) in writes.items()})


def _undo(writes: Writes) -> None:
    for target, contents in reversed(writes.values()):
        with suppress(CheckAborted):  # A key's sandbox is gone.
            restore(target, contents)
