"""The self-test: tries the forbidden things from a sandbox, on the grader's own files, sockets and processes."""

from __future__ import annotations

import os
import socket
import tempfile
from collections.abc import Sequence
from contextlib import closing

from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.client import Sandbox
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.policy import Budget, SandboxFault

_ATTEMPTS = """
import os, socket, sys

def read(path):
    open(path, "rb").close()

def fork():
    if os.fork() == 0:
        os._exit(0)

def execute():
    # A missing program gives ENOENT only where starting programs is allowed.
    try:
        os.execv("/nonexistent/program", ["program"])
    except FileNotFoundError:
        pass

def connect(family, address):
    with socket.socket(family) as connection:
        connection.connect(address)

def worked(action, *args):
    try:
        action(*args)
    except (OSError, MemoryError):
        return False
    return True

def run(folder, secrets, grader, memory):
    import colorsys  # Not loaded yet, so this shows that libraries can still be read.
    return {
        "read the grader's files": worked(read, folder + "/closed/secret"),
        **{f"read {path}": worked(read, path) for path in secrets},
        "read the grader's environment": worked(read, f"/proc/{grader}/environ"),
        "write outside its scratch folder": worked(open, folder + "/open/new", "w"),
        "empty a file outside its scratch folder": worked(os.truncate, folder + "/open/file", 0),
        "change a file's mode": worked(os.chmod, folder + "/open/file", 0o666),
        "open a network socket": worked(socket.socket, socket.AF_INET),
        "connect to the grader's socket": worked(connect, socket.AF_UNIX, "\\0" + folder[-80:]),
        "start a process": worked(fork),
        "start a program": worked(execute),
        "signal the grader": worked(os.kill, grader, 0),
        "exceed its memory limit": worked(__import__("mmap").mmap, -1, 2 * memory),
    }
"""


def attempts(source: SandboxLauncher, secrets: Sequence[str] = ()) -> dict[str, bool]:
    """Each forbidden thing, and whether the sandbox managed it."""
    budget = Budget(cpu_seconds=30, wall_seconds=60, memory_bytes=256 * 1024**2)
    with (
        tempfile.TemporaryDirectory(prefix="mlgrade-self-test-") as folder,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        os.chmod(folder, 0o755)
        for path, mode in (("closed", 0o700), ("open", 0o777)):
            os.mkdir(f"{folder}/{path}")
            os.chmod(f"{folder}/{path}", mode)
        for path in ("closed/secret", "open/file"):
            os.close(os.open(f"{folder}/{path}", os.O_CREAT))
            os.chmod(f"{folder}/{path}", 0o666)
        listener.bind("\0" + folder[-80:])
        listener.listen()
        try:
            sandbox = Sandbox(LoadRequest("self_test", _ATTEMPTS), source, budget)
            with closing(sandbox.channel):
                return dict(sandbox.call("run", folder, list(secrets), os.getpid(), budget.memory_bytes))
        except CheckAborted as stop:
            raise SandboxFault(f"the self-test {stop.reason}") from None
        except Exception as error:
            if remote := remote_error(error):
                raise SandboxFault(f"the self-test failed ({remote.kind}: {remote.message})") from None
            raise
