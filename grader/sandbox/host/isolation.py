"""The sandboxes for a course, proven to hold before any hidden material is used."""

from __future__ import annotations

import ctypes
import os
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from grader.errors import GraderFault
from grader.sandbox.host.launchers import (
    ForkServerLauncher,
    SandboxLauncher,
    SandboxProcess,
    UnconfinedLauncher,
)
from grader.sandbox.policy import Confinement, FileGuard, SandboxFault, library_folders
from grader.text import listed

HOW_TO_GET_ISOLATION = (
    "grade on Linux 5.13 or newer with Landlock enabled (on macOS or Windows, in a Linux virtual machine), "
    "or as root, where a separate user does the same job"
)

_LANDLOCK_CREATE_RULESET, _ASK_VERSION = 444, 1
# Loading these takes up to a second, so files that import them get a warm process that already has.
_HEAVY = ("matplotlib.pyplot", "pandas")
_IMPORTS_HEAVY = re.compile(
    r"^[ \t]*(?:import|from)\b.*\b(?:matplotlib|pylab|pandas|seaborn)\b", re.MULTILINE
)


def file_guard() -> FileGuard:
    if sys.platform != "linux" or not hasattr(os, "fork"):
        return "none"
    # Asked directly: importing the binding, which only the warm process needs, would delay every command.
    if ctypes.CDLL(None).syscall(_LANDLOCK_CREATE_RULESET, None, 0, _ASK_VERSION) >= 1:
        return "landlock"
    return "user" if os.geteuid() == 0 else "none"


class Sandboxes:
    def __init__(self, private: Sequence[Path], own_work: bool = False) -> None:
        """With `own_work` (a workspace, or a course's own code) it runs unconfined where it must."""
        self.private = [path.resolve() for path in private]
        self.guard = file_guard()
        installed = [Path(folder, "grader", "bundled") for folder in library_folders()]
        self.confinement = Confinement(self.guard, tuple(map(str, [*self.private, *installed])))
        self.sources: dict[bool, ForkServerLauncher] = {}
        self.spawning = UnconfinedLauncher()
        self.own_work = self.proven = own_work
        self._source(heavy=False)  # Started now, so that it loads numpy while we do.

    def __enter__(self) -> Sandboxes:
        return self

    def __exit__(self, *exception: object) -> None:
        for source in self.sources.values():
            source.close()

    def allow_unconfined(self) -> None:
        """For a folder that turns out to be a workspace, which holds nothing hidden."""
        self.own_work = self.proven = True

    def source_for(self, *texts: str) -> SandboxLauncher:
        self.require_isolation()
        return self._source(heavy=any(map(_IMPORTS_HEAVY.search, texts)))

    def attempts(self) -> dict[str, bool]:
        """Each forbidden thing, and whether code in a sandbox managed it."""
        from grader.sandbox.host import selftest

        try:
            return selftest.attempts(self._source(heavy=False), list(_samples(self.private)))
        except SandboxFault as fault:
            raise GraderFault(
                f"Student code cannot be isolated here: {fault}; {HOW_TO_GET_ISOLATION}."
            ) from None

    def require_isolation(self) -> None:
        if self.proven:
            return
        if self.guard == "none":
            raise GraderFault(
                f"This machine cannot isolate student code from hidden checks: {HOW_TO_GET_ISOLATION}."
            )
        exposed = [str(path) for path in self.private if path.exists() and path.stat().st_mode & 0o007]
        if self.guard == "user" and exposed:
            raise GraderFault(
                "Without Landlock, student code runs as a separate user, who must be kept out of the course "
                f"and the class: run `chmod o-rwx {shlex.join(exposed)}`."
            )
        if managed := [what for what, succeeded in self.attempts().items() if succeeded]:
            raise GraderFault(
                f"Grading is refused, since a sandbox here could {listed(managed)}: {HOW_TO_GET_ISOLATION}."
            )
        self.proven = True

    def _source(self, heavy: bool) -> SandboxLauncher:
        if self.guard == "none":
            return self.spawning
        if heavy not in self.sources:
            self.sources[heavy] = ForkServerLauncher(self.confinement, _HEAVY if heavy else ())
        return _ConfinedIfPossible(self.sources[heavy]) if self.own_work else self.sources[heavy]


def _samples(paths: Sequence[Path]) -> Iterator[str]:
    """A file from each private path. Folders are not tried: inside a library folder, names can be listed."""
    for path in paths:
        files = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in sorted(names))
        # A link may lead to a library, which is readable; opening a pipe would never return.
        plain = (
            each for each in chain([str(path)], files) if os.path.isfile(each) and not os.path.islink(each)
        )
        yield from islice(plain, 1)


@dataclass(frozen=True)
class _ConfinedIfPossible:
    """For one's own work on a Linux whose seccomp cannot be used."""

    warm: ForkServerLauncher

    def start(self, memory_bytes: int) -> SandboxProcess:
        try:
            return self.warm.start(memory_bytes)
        except SandboxFault:
            return UnconfinedLauncher().start(memory_bytes)

    def close(self) -> None:
        self.warm.close()
