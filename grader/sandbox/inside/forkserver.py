"""The warm process: started by exec, with numpy loaded, it forks sandboxes and never sees their work.

Each request brings two sockets. One becomes the sandbox's wire. The other is its lifeline: when the
grader closes it or dies, the sandbox is killed and its scratch folder removed.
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
from importlib import import_module
from typing import Any, NoReturn

import numpy as np

from grader.sandbox import policy, wire
from grader.sandbox.inside import server, startup
from grader.sandbox.inside.confine import Jail

WIRE_DESCRIPTOR = 3
FIRST_LIBRARY_DESCRIPTOR = 200
WARM_UP_ROUNDS = 12

_WARM_UP = """
import numpy as np

def work(X: np.ndarray, y, rate=0.1, turns=1):
    'The numpy that exercises use most.'
    found = []
    for _ in range(turns):
        errors = np.dot(X, np.zeros(X.shape[1])) - y
        found.append(float(np.sum(errors**2) / len(y) + np.mean(np.log(1 + np.exp(-errors))) + errors.std()))
    return np.array(found), rate * X.T @ errors, np.where(y > 0, 1, 0), repr(y)
"""


def main(settings: dict[str, Any]) -> NoReturn:
    sys.path[:] = settings["libraries"]
    control = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    for name in ("numpy.random", "numpy.typing", "numpy.linalg", "dataclasses", *settings["preload"]):
        with suppress(ImportError):
            import_module(name)
    _warm_up()
    startup.prepare()
    if settings["confinement"]["files"] == "user":
        _reach_libraries_by_descriptor()
    os.environ["HOME"] = "."  # Each sandbox starts in its own scratch folder.
    root = tempfile.mkdtemp(prefix="mlgrade-", dir=settings["temporary"])
    try:
        jail = Jail(policy.Confinement(**settings["confinement"]))
        gc.freeze()  # Otherwise each child's first collection would copy every page.
        gc.enable()
        _Warm(control, jail, root).serve()
    finally:
        _remove(root)
    os._exit(0)


def _warm_up() -> None:
    """Pay for first uses here, once, and not in every sandbox."""
    requests, replies = os.pipe(), os.open(os.devnull, os.O_WRONLY)
    load = {"name": "warm_up", "source": _WARM_UP, "modules": {}, "data": {}, "stubs": {}, "usage": []}
    load |= {"skip": set(), "extent": "everything", "wanted": [], "output_bytes": 1}  # type: ignore[dict-item]
    call: tuple[object, ...] = ("call", "work", (np.ones((3, 2)), np.ones(3), 0.5, 2), {}, False)
    streams, finders = (sys.stdout, sys.stderr), list(sys.meta_path)
    for _ in range(WARM_UP_ROUNDS):  # Python rewrites code that has run often; a child would copy its pages.
        messages = [("load", load), call, call, ("answer",)]
        os.write(requests[1], b"".join(wire.frame(wire.encode(each)) for each in messages))
        server.SandboxServer(requests[0], replies).serve()
    (sys.stdout, sys.stderr), sys.meta_path[:] = streams, finders
    del sys.modules["warm_up"]
    for descriptor in (*requests, replies):
        os.close(descriptor)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.plot([0, 1])
        pyplot.gcf().canvas.draw()
        pyplot.close("all")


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


class _Cell:
    """A scratch folder with its file rules. Making these is slow, so one that was never written to is used again."""

    def __init__(self, scratch: str, jail: Jail) -> None:
        os.mkdir(scratch)
        os.utime(scratch, (0, 0))  # A sandbox cannot set times, so any write, even one undone, shows.
        self.scratch, self.rules = scratch, jail.file_rules(scratch)

    def is_untouched(self) -> bool:
        return os.stat(self.scratch).st_mtime_ns == 0 and not os.listdir(self.scratch)


class _Warm:
    def __init__(self, control: socket.socket, jail: Jail, root: str) -> None:
        self.control, self.jail, self.root = control, jail, root
        self.running: dict[int, tuple[int, _Cell]] = {}
        self.free: list[_Cell] = []
        self.cells_made = 0
        self.waiting = select.poll()
        self.waiting.register(control, select.POLLIN)

    def serve(self) -> None:
        try:
            while True:
                for descriptor, _ in self.waiting.poll():
                    if descriptor in self.running:
                        self._reap(descriptor)
                        continue
                    request, descriptors, _, _ = socket.recv_fds(self.control, 64, 2)
                    if not request:
                        return
                    self._fork(int(request), *descriptors)
        finally:
            for lifeline in list(self.running):
                self._reap(lifeline)

    def _fork(self, memory_bytes: int, channel: int, lifeline: int) -> None:
        if not self.free:
            self.cells_made += 1
            self.free.append(_Cell(f"{self.root}/{self.cells_made}", self.jail))
        cell = self.free.pop()
        pid = os.fork()
        if pid == 0:
            try:
                self._become_sandbox(channel, cell, memory_bytes)
            finally:
                os._exit(1)
        os.close(channel)
        self.running[lifeline] = (pid, cell)
        self.waiting.register(lifeline, select.POLLIN)
        _tell(lifeline, pid, cell.scratch)

    def _become_sandbox(self, channel: int, cell: _Cell, memory_bytes: int) -> None:
        os.chdir(cell.scratch)
        tempfile.tempdir = cell.scratch
        try:
            self.jail.enter(cell.rules, memory_bytes)
        except Exception as error:
            server.SandboxServer(channel, channel).send("unconfined", f"{type(error).__name__}: {error}")
            return
        os.dup2(channel, WIRE_DESCRIPTOR)
        os.closerange(WIRE_DESCRIPTOR + 1, FIRST_LIBRARY_DESCRIPTOR)
        sandbox = server.SandboxServer(WIRE_DESCRIPTOR, WIRE_DESCRIPTOR)
        sandbox.send("ready")
        sandbox.serve()

    def _reap(self, lifeline: int) -> None:
        pid, cell = self.running.pop(lifeline)
        os.kill(pid, signal.SIGKILL)
        _, status, used = os.wait4(pid, 0)
        _tell(lifeline, os.waitstatus_to_exitcode(status), used.ru_maxrss * 1024)
        self.waiting.unregister(lifeline)
        os.close(lifeline)
        if cell.is_untouched():
            self.free.append(cell)
        else:
            _remove(cell.scratch)


def _tell(lifeline: int, number: int, detail: object) -> None:
    with suppress(OSError):  # The grader may have stopped listening.
        os.write(lifeline, os.fsencode(f"{number} {detail}"))


def _remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except OSError:
        try:
            shutil.rmtree(folder)
        except (OSError, RecursionError):  # Code can leave folders that are unreadable or very deep.
            for command in (["chmod", "-R", "u+rwx", folder], ["rm", "-rf", folder]):
                os.spawnvp(os.P_WAIT, command[0], command)
