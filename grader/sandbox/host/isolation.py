"""The sandboxes for a course, proven to hold before any hidden material is used."""

from __future__ import annotations

import ctypes
import errno
import os
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from grader.errors import GraderFault
from grader.sandbox.host.launchers import ExerciseLauncher, ForkServerLauncher, UnconfinedLauncher, share
from grader.sandbox.policy import Confinement, FileGuard, SandboxFault, library_folders
from grader.text import listed

HOW_TO_GET_ISOLATION = (
    "grade on Linux 5.13 or newer with Landlock enabled (on macOS or Windows, in a Linux virtual machine), "
    "or as root, where a separate user does the same job"
)

_LANDLOCK_CREATE_RULESET = 444
_ASK_VERSION = 1


def file_guard() -> FileGuard:
    """The best way that this machine has to keep a sandbox from files."""
    if sys.platform != "linux" or not hasattr(os, "fork"):
        return "none"
    # Asked directly: importing the binding, which only the warm process needs, would delay every command.
    if ctypes.CDLL(None).syscall(_LANDLOCK_CREATE_RULESET, None, 0, _ASK_VERSION) >= 1:
        return "landlock"
    return "user" if os.geteuid() == 0 else "none"


class Sandboxes:
    """Owns the launchers of one grading process. No sandbox can read the `private` paths."""

    def __init__(self, private: Sequence[Path], own_work: bool = False) -> None:
        """With `own_work` (a workspace, or a course's own code) it runs unconfined where it must."""
        self.private = [path.resolve() for path in private]
        self.guard = file_guard()
        installed = [Path(folder, "grader", "bundled") for folder in library_folders()]
        self.confinement = Confinement(self.guard, tuple(map(str, [*self.private, *installed])))
        self.servers: dict[tuple[str, ...], ForkServerLauncher] = {}
        self.unconfined = UnconfinedLauncher()
        self.launchers: dict[object, ExerciseLauncher] = {}
        self.own_work = self.proven = own_work
        with suppress(OSError):  # It is tried again, and reported, when a sandbox is needed.
            self._server(())  # Started now, so that it loads numpy while we do.

    def __enter__(self) -> Sandboxes:
        return self

    def __exit__(self, *exception: object) -> None:
        for server in self.servers.values():
            server.close()
        if self.guard == "none":
            self.unconfined.close()

    def allow_unconfined(self) -> None:
        """For a folder that turns out to be a workspace, which holds nothing hidden."""
        self.own_work = self.proven = True

    def launcher(self, preload: tuple[str, ...], files: Mapping[str, Path]) -> ExerciseLauncher:
        """Starts sandboxes that have these modules loaded, and see these files by these relative paths."""
        self.require_isolation()
        try:
            key = (preload, *((name, path, path.stat().st_mtime_ns) for name, path in files.items()))
            if key not in self.launchers or not self.launchers[key].is_working():
                server = self._server(preload)
                self.launchers[key] = ExerciseLauncher(server, share(files, server.folder), self.own_work)
        except OSError as error:
            raise GraderFault(f"A sandbox could not be prepared: {error}.") from None
        return self.launchers[key]

    def attempts(self) -> dict[str, bool]:
        """Each forbidden thing, and whether code in a sandbox managed it."""
        from grader.sandbox.host import selftest

        try:
            return selftest.attempts(self._server(()), list(_samples(self.private)))
        except (SandboxFault, OSError) as fault:
            if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT):
                raise GraderFault(
                    "The temporary folder is full. Make room there, or set TMPDIR to another, and try again."
                ) from None
            raise GraderFault(
                f"Student code cannot be isolated here: {fault}; {HOW_TO_GET_ISOLATION}."
            ) from None

    def require_isolation(self) -> None:
        """Raises GraderFault unless the self-test shows that a sandbox here holds."""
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

    def _server(self, preload: tuple[str, ...]) -> ForkServerLauncher | UnconfinedLauncher:
        if self.guard == "none":
            return self.unconfined
        if preload in self.servers and not self.servers[preload].is_working():
            self.servers.pop(preload).close()
        if preload not in self.servers:
            self.servers[preload] = ForkServerLauncher(self.confinement, preload)
        return self.servers[preload]


def _samples(paths: Sequence[Path]) -> Iterator[str]:
    """A file from each private path. Folders are not tried: inside a library folder, names can be listed."""
    for path in paths:
        files = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in sorted(names))
        # A link may lead to a library, which is readable; opening a pipe would never return.
        plain = (
            each for each in chain([str(path)], files) if os.path.isfile(each) and not os.path.islink(each)
        )
        yield from islice(plain, 1)
