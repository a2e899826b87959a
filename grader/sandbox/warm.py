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

from grader.sandbox import child, loader, policy, wire
from grader.sandbox.confine import Jail

WIRE_DESCRIPTOR = 3
FIRST_LIBRARY_DESCRIPTOR = 200


def main(settings: dict[str, Any]) -> NoReturn:
    sys.path[:] = settings["libraries"]
    control = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    for name in ("numpy.random", "numpy.typing", "numpy.linalg", "dataclasses", *settings["preload"]):
        with suppress(ImportError):
            import_module(name)
    _warm_up()
    child.prepare()
    if settings["confinement"]["files"] == "user":
        _reach_libraries_by_descriptor()
    root = tempfile.mkdtemp(prefix="mlgrade-", dir=settings["temporary"])
    try:
        jail = Jail(policy.Confinement(**settings["confinement"]), root)
        gc.freeze()  # Otherwise each child's first collection would copy every page.
        _Warm(control, jail, root).serve()
    finally:
        _remove(root)
    os._exit(0)


def _warm_up() -> None:
    """Pay for first uses here, once, and not in every sandbox."""
    script = loader.Script("warm_up", "import numpy as np\ndef f(x):\n  return np.ones((2, 2)) @ x", {})
    script.run((), False, lambda *_: None)
    repr(wire.decode(wire.encode(script.module.f([1, 2]))).mean())
    del sys.modules["warm_up"]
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


class _Warm:
    def __init__(self, control: socket.socket, jail: Jail, root: str) -> None:
        self.control, self.jail, self.root = control, jail, root
        self.running: dict[int, tuple[int, str]] = {}
        self.started = 0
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
        self.started += 1
        scratch = f"{self.root}/{self.started}"
        os.mkdir(scratch)
        pid = os.fork()
        if pid == 0:
            try:
                self._become_sandbox(channel, scratch, memory_bytes)
            finally:
                os._exit(1)
        os.close(channel)
        self.running[lifeline] = (pid, scratch)
        self.waiting.register(lifeline, select.POLLIN)
        _tell(lifeline, pid, scratch)

    def _become_sandbox(self, channel: int, scratch: str, memory_bytes: int) -> None:
        os.chdir(scratch)
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
        os.dup2(0, 2)
        try:
            self.jail.enter(scratch, memory_bytes)
        except Exception as error:
            child.Child(channel, channel).send("unconfined", f"{type(error).__name__}: {error}")
            return
        os.dup2(channel, WIRE_DESCRIPTOR)
        os.closerange(WIRE_DESCRIPTOR + 1, FIRST_LIBRARY_DESCRIPTOR)
        sandbox = child.Child(WIRE_DESCRIPTOR, WIRE_DESCRIPTOR)
        sandbox.send("ready")
        sandbox.serve()

    def _reap(self, lifeline: int) -> None:
        pid, scratch = self.running.pop(lifeline)
        os.kill(pid, signal.SIGKILL)
        _, status, used = os.wait4(pid, 0)
        _tell(lifeline, os.waitstatus_to_exitcode(status), used.ru_maxrss * 1024)
        self.waiting.unregister(lifeline)
        os.close(lifeline)
        _remove(scratch)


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
