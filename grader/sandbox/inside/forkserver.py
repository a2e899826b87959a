"""The warm process: started by exec, with libraries loaded, it forks sandboxes and never sees their work.

Each request brings two sockets. One becomes the sandbox's wire. The other is its lifeline: when the
grader closes it or dies, the sandbox is killed and its scratch folder emptied.
"""

from __future__ import annotations

import gc
import os
import select
import shutil
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from typing import Any, NoReturn

from grader.sandbox import libraries, policy
from grader.sandbox.forkable import ForkedOften
from grader.sandbox.inside import server, startup, warming
from grader.sandbox.inside.confine import PINNED_DESCRIPTOR, Jail

WIRE_DESCRIPTOR = 3
FIRST_LIBRARY_DESCRIPTOR = PINNED_DESCRIPTOR + 1
LAST_DESCRIPTOR = 1024
MAX_USES_OF_A_CELL = 100
MAX_FREE_CELLS = 64


def main(settings: dict[str, Any]) -> NoReturn:
    """Serve requests on standard input, a socket, until the grader closes it."""
    root = settings["folder"]
    try:
        sys.path[:] = settings["libraries"]
        control = socket.socket(fileno=os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDWR), 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Otherwise it would be an exception in student code.
        tempfile.tempdir = root
        if settings["confinement"]["files"] == "user":
            # First, since a library notes where its data is as it loads.
            _reach_libraries_by_descriptor()
        libraries.load(("numpy.random", "numpy.typing", "numpy.linalg", "dataclasses", *settings["preload"]))
        warming.warm_up()
        startup.prepare()
        # Each sandbox starts in its own scratch folder. Libraries not loaded ahead keep their caches there.
        os.environ.update(
            HOME=".", MPLCONFIGDIR=".", TORCHINDUCTOR_CACHE_DIR=".", MPL_IGNORE_SYSTEM_FONTS="1"
        )
        jail = Jail(policy.Confinement(**settings["confinement"]))
        fork_server = _ForkServer(control, jail, root)
        gc.enable()
        fork_server.serve()
    finally:
        _remove(root)
    os._exit(0)


def _reach_libraries_by_descriptor() -> None:
    """Python often lies in a folder that the separate user cannot pass, such as /root or the course."""
    descriptors: dict[str, int] = {}
    for folder in sorted(sys.path, key=len, reverse=True):
        descriptors[folder] = os.dup2(os.open(folder, os.O_PATH), FIRST_LIBRARY_DESCRIPTOR + len(descriptors))

    def moved(path: str) -> str:
        folder = next((each for each in descriptors if (path + "/").startswith(each + "/")), None)
        return f"/proc/self/fd/{descriptors[folder]}{path[len(folder) :]}" if folder else path

    for module in list(sys.modules.values()):
        if isinstance(vars(module).get("__path__"), list):
            module.__path__ = [moved(path) for path in module.__path__]
    sys.path[:] = map(moved, sys.path)
    resolve = os.path.realpath

    def realpath(path: Any, **options: Any) -> Any:
        """A library that resolves a path to its own data must not be led back through the closed folder."""
        found = resolve(path, **options)
        return moved(found) if isinstance(found, str) else found

    os.path.realpath = realpath  # type: ignore[assignment]


def _library_descriptors() -> int:
    return sum(folder.startswith("/proc/self/fd/") for folder in sys.path)


def _libraries_version() -> list[int]:
    return [os.stat(folder).st_mtime_ns for folder in sys.path]


class _Cell:
    """A scratch folder with its Landlock rules. Making rules is slow, so a cell is emptied and used again."""

    def __init__(self, root: str, shared: str, jail: Jail) -> None:
        self.scratch = f"{root}/{os.urandom(16).hex()}"
        self.shared = shared
        self.uses = 0
        self.libraries_version = _libraries_version()
        os.mkdir(self.scratch)
        try:
            # matplotlib asks whether it may write here. The separate user's filter still lets it write nothing.
            os.chmod(self.scratch, 0o777)
            self.empty_size = os.stat(self.scratch).st_size
            self.rules = jail.file_rules(self.scratch, shared)
        except OSError:
            os.rmdir(self.scratch)
            raise

    def suits(self, shared: str) -> bool:
        """Its rules may not cover a package that was installed after they were made."""
        if self.shared != shared:
            return False
        return self.libraries_version == _libraries_version() and os.path.isdir(self.scratch)

    def reset(self) -> bool:
        """Empty it. False if it could still tell the next sandbox something of the last."""
        self.uses += 1  # Each use adds a rule, for that sandbox's memory map.
        # Without Landlock, only its name keeps others out, and the last sandbox knew that.
        if self.rules is None or self.uses >= MAX_USES_OF_A_CELL:
            return False
        try:
            for entry in list(os.scandir(self.scratch)):
                if entry.is_dir(follow_symlinks=False):
                    _remove(entry.path)
                else:
                    os.unlink(entry.path)
            os.utime(self.scratch, (0, 0))
            return os.stat(self.scratch).st_size == self.empty_size and not os.listdir(self.scratch)
        except OSError:
            return False

    def discard(self) -> None:
        if self.rules:
            self.rules.close()
        _remove(self.scratch)


class _ForkServer:
    def __init__(self, control: socket.socket, jail: Jail, root: str) -> None:
        self.control = control
        self.jail = jail
        self.root = root
        self.running: dict[int, tuple[int, _Cell]] = {}
        """Each sandbox's pid and cell, by its lifeline."""
        self.free: list[_Cell] = []
        self.waiting = select.poll()
        self.waiting.register(control, select.POLLIN)
        self.refusal = self._why_not_confinable()
        self.process = ForkedOften()

    def serve(self) -> None:
        try:
            while True:
                for descriptor, _ in self.waiting.poll():
                    if descriptor in self.running:
                        self._reap(descriptor)
                        continue
                    request, descriptors, _, _ = socket.recv_fds(self.control, 8192, 2)
                    if not request:
                        return
                    self._answer(os.fsdecode(request), descriptors)
        finally:
            for lifeline in list(self.running):
                self._reap(lifeline)

    def _why_not_confinable(self) -> str:
        """A filter is tried, not asked about: gVisor has filters, but answers the question with EINVAL."""
        if self.jail.filter is None:
            return ""
        pid = os.fork()
        if pid == 0:
            try:
                self.jail.filter.load()
                os._exit(0)
            finally:
                os._exit(1)
        if os.waitpid(pid, 0)[1]:
            return "seccomp is not available"
        return ""

    def _answer(self, request: str, descriptors: list[int]) -> None:
        """Start a sandbox, or say why not. The machine's trouble may pass, so the server goes on."""
        memory_bytes, _, shared = request.partition(" ")
        refusal = self.refusal
        if len(descriptors) == 2 and not refusal:
            try:
                self._fork(int(memory_bytes), shared, *descriptors)
                return
            except OSError as error:
                refusal = str(error)
        if len(descriptors) == 2:
            _tell(descriptors[1], 0, refusal)
        for descriptor in descriptors:
            os.close(descriptor)

    def _fork(self, memory_bytes: int, shared: str, channel: int, lifeline: int) -> None:
        cell = self._free_cell(shared)
        self.process.before_fork()
        pid = os.fork()
        if pid == 0:
            try:
                self._become_sandbox(channel, cell, memory_bytes)
            finally:
                os._exit(1)
        self.free.remove(cell)
        os.close(channel)
        self.running[lifeline] = (pid, cell)
        self.waiting.register(lifeline, select.POLLIN)
        _tell(lifeline, pid, cell.scratch)

    def _free_cell(self, shared: str) -> _Cell:
        for cell in self.free:
            if cell.suits(shared):
                return cell
        if len(self.free) >= MAX_FREE_CELLS:
            self.free.pop(0).discard()
        self.free.append(_Cell(self.root, shared, self.jail))
        return self.free[-1]

    def _become_sandbox(self, channel: int, cell: _Cell, memory_bytes: int) -> None:
        os.chdir(cell.scratch)
        tempfile.tempdir = cell.scratch
        os.dup2(channel, WIRE_DESCRIPTOR)
        sandbox = server.SandboxServer(WIRE_DESCRIPTOR, WIRE_DESCRIPTOR)
        try:
            self.jail.enter(cell.rules, memory_bytes)
        except Exception as error:
            sandbox.send("unconfined", f"{type(error).__name__}: {error}")
            return
        os.closerange(WIRE_DESCRIPTOR + 1, PINNED_DESCRIPTOR)
        os.closerange(FIRST_LIBRARY_DESCRIPTOR + _library_descriptors(), LAST_DESCRIPTOR)
        sandbox.send("ready")
        sandbox.serve()

    def _reap(self, lifeline: int) -> None:
        pid, cell = self.running.pop(lifeline)
        os.kill(pid, signal.SIGKILL)
        _, status = os.waitpid(pid, 0)
        _tell(lifeline, os.waitstatus_to_exitcode(status), "")
        self.waiting.unregister(lifeline)
        os.close(lifeline)
        if cell.reset():
            self.free.append(cell)
        else:
            cell.discard()


def _tell(lifeline: int, number: int, detail: object) -> None:
    with suppress(OSError):  # The grader may have stopped listening.
        os.write(lifeline, os.fsencode(f"{number} {detail}"))


def _remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except FileNotFoundError:
        pass
    except OSError:
        try:
            shutil.rmtree(folder)
        except (OSError, RecursionError):  # Code can leave folders that are unreadable or very deep.
            for command in (["chmod", "-R", "u+rwx", folder], ["rm", "-rf", folder]):
                with suppress(OSError):
                    os.spawnvp(os.P_WAIT, command[0], command)
