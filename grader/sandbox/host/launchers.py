"""The grader's hold on a sandbox process: forked and confined on Linux, or spawned anywhere."""

from __future__ import annotations

import json
import os
import queue
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from glob import glob
from typing import Protocol

from grader.sandbox import policy

START_SECONDS = 120
_PF_EXITING = 4


class SandboxProcess(Protocol):
    scratch: str
    """Its own folder. The grader can write there, and the sandbox can read that by this path."""

    def write(self, data: bytes, seconds: float) -> int:
        """How much of `data` could be written in that time."""

    def read(self, seconds: float) -> bytes | None:
        """What has arrived: None if nothing did in that time, and b"" once the process has ended."""

    def cpu_seconds(self) -> float: ...

    def seconds_kept_waiting(self) -> float:
        """Time for which it could have run, had the machine not been busy."""

    def excess(self) -> str:
        """What it holds too much of, if anything."""

    def is_alive(self) -> bool:
        """Whether it runs on, though its wire has closed."""

    def end(self) -> tuple[int, int]:
        """Kills it if need be. Its exit status (minus the signal, if one ended it) and peak memory."""

    def close(self) -> None: ...


class SandboxLauncher(Protocol):
    """Where sandboxes come from."""

    def start(self, memory_bytes: int) -> SandboxProcess: ...

    def close(self) -> None: ...


def _python(statement: str, *arguments: str) -> list[str]:
    # -S keeps .pth files from adding a checkout, and its solutions, to the path.
    path = [*policy.library_folders(), policy.package_parent()]
    return [sys.executable, "-s", "-S", "-c", f"import sys; sys.path[:] = {path!a}; {statement}", *arguments]


class ForkServerLauncher:
    """Forks confined sandboxes from a warm process. Processes forked from this one may use it too."""

    def __init__(self, confinement: policy.Confinement, preload: tuple[str, ...] = ()) -> None:
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        settings = {
            "libraries": policy.library_folders(),
            "preload": preload,
            "confinement": asdict(confinement),
            "temporary": tempfile.gettempdir(),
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

    def start(self, memory_bytes: int) -> SandboxProcess:
        try:
            return _Forked(self.control, memory_bytes)
        except OSError as error:
            raise policy.SandboxFault(f"the sandbox did not start ({error})") from None

    def close(self) -> None:
        self.control.shutdown(socket.SHUT_RDWR)  # Also for the forked processes that share it.
        self.control.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)


class _Forked:
    def __init__(self, control: socket.socket, memory_bytes: int) -> None:
        self.wire, their_wire = socket.socketpair()
        self.lifeline, their_lifeline = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with their_wire, their_lifeline:
            socket.send_fds(control, [b"%d" % memory_bytes], [their_wire.fileno(), their_lifeline.fileno()])
        self.lifeline.settimeout(START_SECONDS)
        self.wire.setblocking(False)
        self.readable = select.poll()
        self.readable.register(self.wire, select.POLLIN)
        self.pid, self.scratch = self._hear()

    def _hear(self) -> tuple[int, str]:
        with suppress(OSError):
            if message := self.lifeline.recv(8192):
                number, _, text = os.fsdecode(message).partition(" ")
                return int(number), text
        raise policy.SandboxFault("the process that starts sandboxes has stopped")

    def write(self, data: bytes, seconds: float) -> int:
        try:
            return self.wire.send(data)
        except BlockingIOError:
            writable = select.poll()
            writable.register(self.wire, select.POLLOUT)
            writable.poll(seconds * 1000)
            return 0
        except OSError:
            return len(data)  # It has ended, which the next read reports.

    def read(self, seconds: float) -> bytes | None:
        if not self.readable.poll(seconds * 1000):
            return None
        try:
            return self.wire.recv(65536)
        except ConnectionError:
            return b""

    def cpu_seconds(self) -> float:
        try:
            return time.clock_gettime((~self.pid << 3) | 2)  # The id that clock_getcpuclockid(3) gives.
        except OSError:
            return 0

    def seconds_kept_waiting(self) -> float:
        with suppress(OSError), open(f"/proc/{self.pid}/schedstat", "rb") as counters:
            return int(counters.read().split()[1]) / 1e9
        return 0

    def excess(self) -> str:
        with suppress(OSError):
            if len(os.listdir(f"/proc/{self.pid}/task")) > policy.MAX_THREADS:
                return f"started more than {policy.MAX_THREADS} threads"
        size, entries, folders = 0, 0, [self.scratch]
        for descriptor in glob(f"/proc/{self.pid}/fd/*"):
            with suppress(OSError):
                held = os.stat(descriptor)
                size += held.st_size if held.st_nlink == 0 else 0  # Deleted, but kept open.
        while folders and entries <= policy.MAX_SCRATCH_ENTRIES:
            try:
                for entry in os.scandir(folders.pop()):
                    size, entries = size + entry.stat().st_size, entries + 1
                    folders += [entry.path] if entry.is_dir() else []
            except FileNotFoundError:
                continue
            except OSError:
                return "made a folder that cannot be read"
        if size > policy.MAX_SCRATCH_BYTES or entries > policy.MAX_SCRATCH_ENTRIES:
            return f"wrote more than {policy.MAX_SCRATCH_BYTES >> 20} MiB or {policy.MAX_SCRATCH_ENTRIES:,} files"
        return ""

    def is_alive(self) -> bool:
        for thread in glob(f"/proc/{self.pid}/task/*/stat"):  # Its first thread may have ended alone.
            with suppress(OSError, IndexError), open(thread, "rb") as status:
                if not int(status.read().rpartition(b")")[2].split()[6]) & _PF_EXITING:
                    return True
        return False

    def end(self) -> tuple[int, int]:
        with suppress(OSError):
            self.lifeline.shutdown(socket.SHUT_WR)
        status, peak_bytes = self._hear()
        return status, int(peak_bytes)

    def close(self) -> None:
        self.lifeline.close()
        self.wire.close()


class UnconfinedLauncher:
    """Starts a plain, unconfined process each time. Only ever for one's own work."""

    def start(self, memory_bytes: int) -> SandboxProcess:
        return _Spawned()

    def close(self) -> None:
        """Nothing outlives the sandboxes."""


class _Spawned:
    def __init__(self) -> None:
        self.scratch = tempfile.mkdtemp(prefix="mlgrade-")
        homes = {name: os.environ[name] for name in ("HOME", "USERPROFILE", "PATH") if name in os.environ}
        self.process = subprocess.Popen(
            _python("import grader.sandbox.inside.server as c; sys.path.pop(); c.main()"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=self.scratch,
            env={**policy.clean_environment(), **homes},
        )
        # Windows cannot wait on a pipe with a deadline, so a thread reads it.
        self.arrived: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self._pump, daemon=True).start()

    def _pump(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while data := output.read(65536):
                self.arrived.put(data)
        self.arrived.put(b"")

    def write(self, data: bytes, seconds: float) -> int:
        assert self.process.stdin
        with suppress(OSError):
            return self.process.stdin.write(data)
        return len(data)

    def read(self, seconds: float) -> bytes | None:
        with suppress(queue.Empty):
            return self.arrived.get(timeout=seconds)
        return None

    def cpu_seconds(self) -> float:
        return 0  # Not measurable everywhere; the wall-clock limit applies.

    def seconds_kept_waiting(self) -> float:
        return 0

    def excess(self) -> str:
        return ""

    def is_alive(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        return self.process.returncode is None

    def end(self) -> tuple[int, int]:
        self.process.kill()
        return self.process.wait(), 0

    def close(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        shutil.rmtree(self.scratch, ignore_errors=True)
