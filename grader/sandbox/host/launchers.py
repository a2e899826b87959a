"""Where sandboxes come from: a warm fork server on Linux, or a new interpreter each time anywhere else."""

from __future__ import annotations

import json
import os
import select
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from grader.sandbox import policy
from grader.sandbox.host import priority
from grader.sandbox.host.processes import ForkedProcess, SandboxProcess, SpawnedProcess


class SandboxLauncher(Protocol):
    """Starts sandboxes."""

    def start(self, memory_bytes: int) -> SandboxProcess:
        """Raises SandboxFault if the machine cannot start one."""


class ForkServerLauncher:
    """Forks confined sandboxes from a warm process. Processes forked from this one may use it too."""

    def __init__(self, confinement: policy.Confinement, preload: tuple[str, ...] = ()) -> None:
        self.folder = _server_folder(confinement.files)
        """Holds scratch folders and shared files. The server removes it when the grader ends or dies."""
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        settings = {
            "libraries": policy.library_folders(),
            "preload": preload,
            "confinement": asdict(confinement),
            "folder": self.folder,
        }
        with theirs:
            self.process = subprocess.Popen(
                _python(
                    "import gc, json; gc.disable(); import grader.sandbox.inside.forkserver as w; "
                    "w.main(json.loads(sys.argv.pop()))",
                    json.dumps(settings),
                ),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env={
                    **policy.clean_environment(),
                    "MPLCONFIGDIR": str(policy.cache_folder() / "matplotlib"),
                },
                start_new_session=True,
            )
        priority.extend_to_session(self.process.pid)

    def start(self, memory_bytes: int, shared: str = "") -> SandboxProcess:
        try:
            return ForkedProcess(self.control, memory_bytes, shared)
        except OSError as error:
            raise policy.SandboxFault(f"the sandbox did not start ({error})") from None

    def is_working(self) -> bool:
        """False once the server has been killed, or its folder has been removed."""
        if self.control.fileno() < 0:
            return False
        ended = select.poll()
        ended.register(self.control, select.POLLHUP)
        return not ended.poll(0) and os.path.isdir(self.folder)

    def close(self) -> None:
        if self.control.fileno() < 0:
            return
        self.control.shutdown(socket.SHUT_RDWR)  # Also for the forked processes that share it.
        self.control.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        shutil.rmtree(self.folder, ignore_errors=True)  # A server that was killed has left it.


class UnconfinedLauncher:
    """Starts a plain, unconfined process each time. Only ever for one's own work."""

    @cached_property
    def _temporary(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="mlgrade-", ignore_cleanup_errors=True)

    @property
    def folder(self) -> str:
        """Holds shared files."""
        return self._temporary.name

    def start(self, memory_bytes: int, shared: str = "") -> SandboxProcess:
        command = _python("import grader.sandbox.inside.server as c; sys.path.pop(); c.main()")
        try:
            return SpawnedProcess(command, shared)
        except OSError as error:
            raise policy.SandboxFault(f"the sandbox did not start ({error})") from None

    def is_working(self) -> bool:
        return True

    def close(self) -> None:
        self._temporary.cleanup()


@dataclass(frozen=True)
class ExerciseLauncher:
    """Starts sandboxes that can read one exercise's public files."""

    launcher: ForkServerLauncher | UnconfinedLauncher
    shared: str
    may_run_unconfined: bool
    """For one's own work, on a Linux whose seccomp cannot be used."""

    def start(self, memory_bytes: int) -> SandboxProcess:
        try:
            return self.launcher.start(memory_bytes, self.shared)
        except policy.SandboxFault:
            if not self.may_run_unconfined:
                raise
        return UnconfinedLauncher().start(memory_bytes, self.shared)

    def is_working(self) -> bool:
        """False once it must be replaced."""
        return self.launcher.is_working() and (not self.shared or os.path.isdir(self.shared))


def share(files: Mapping[str, Path], parent: str) -> str:
    """Copy the files, read-only, into a new folder that many sandboxes can link to. "" if there are none."""
    if not files:
        return ""
    shared = tempfile.mkdtemp(prefix=os.urandom(16).hex(), dir=parent)
    try:
        for name, path in files.items():
            copy = Path(shared, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            copy.chmod(0o444)
    except OSError:
        shutil.rmtree(shared, ignore_errors=True)
        raise
    for folder, _, _ in os.walk(shared):
        os.chmod(folder, 0o755)
    return shared


def _server_folder(guard: policy.FileGuard) -> str:
    if guard != "user":
        return os.path.realpath(tempfile.mkdtemp(prefix="mlgrade-"))
    parent = Path(tempfile.gettempdir()).resolve()
    if not all(each.stat().st_mode & 0o001 for each in (parent, *parent.parents)):
        parent = Path("/tmp")  # The separate user could not reach its files by their paths.
    folder = tempfile.mkdtemp(prefix="mlgrade-", dir=parent)
    # Sandboxes share that user. They may pass through the folder but not list it, and its names are random.
    os.chown(folder, -1, policy.SEPARATE_UID)
    os.chmod(folder, 0o710)
    return folder


def _python(statement: str, *arguments: str) -> list[str]:
    # -S keeps .pth files from adding a checkout, and its solutions, to the path.
    path = [*policy.library_folders(), policy.package_parent()]
    return [sys.executable, "-s", "-S", "-c", f"import sys; sys.path[:] = {path!a}; {statement}", *arguments]
