"""The grader's hold on one sandbox process: forked and confined on Linux, or spawned anywhere.

A check may patch `time`, `os` or `open` in this process, so what is called during a check is bound at import.
"""

from __future__ import annotations

import errno
import os
import queue
import select
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from io import FileIO
from os import listdir, scandir, stat
from threading import Thread
from typing import Protocol

from grader.sandbox import policy

with suppress(ImportError):  # Only ForkedProcess needs them, and only Linux has that.
    from resource import RLIMIT_AS, getpagesize, prlimit
    from time import clock_gettime

START_SECONDS = 120

_PF_EXITING = 4
_STOPPED_OR_WAITING_FOR_DISK = (b"T", b"t", b"D")
_FROZEN_IN = (b"do_freezer_trap", b"get_signal")


class SandboxProcess(Protocol):
    """A process that runs student code, and its wire."""

    scratch: str
    """Its own folder, which no other sandbox can read. Reach into it only through `host.scratch`."""
    shared: str
    """The read-only folder of its exercise's public files, or ""."""

    def write(self, data: bytes | memoryview, seconds: float) -> int:
        """How much of `data` could be written in that time."""

    def read(self, seconds: float) -> bytes | None:
        """What has arrived: None if nothing did in that time, and b"" once the process has ended."""

    def cpu_seconds(self) -> float:
        """The CPU time that it has used."""

    def seconds_kept_waiting(self) -> float:
        """Time for which it could have run, had the machine not been busy."""

    def is_suspended(self) -> bool:
        """Whether something outside it keeps it from running just now."""

    def limit_memory(self, more_bytes: int) -> None:
        """Let it have this much more than it has now, where the grader may set its limits."""

    def count_files_from_now(self) -> None:
        """What its folder holds now does not count against its limits."""

    def excess(self) -> str:
        """What it holds too much of, if anything."""

    def is_alive(self) -> bool:
        """Whether it runs on, though its wire has closed."""

    def end(self) -> int:
        """Kill it if need be. Return its exit status: minus the signal, if one ended it."""

    def close(self) -> None:
        """Kill it, and have its folder emptied."""


class ForkedProcess:
    """A confined sandbox, asked of the fork server at the other end of `control`."""

    def __init__(self, control: socket.socket, memory_bytes: int, shared: str) -> None:
        self.shared = shared
        self.given_bytes = 0
        self.given_entries = 0
        self.wire, their_wire = socket.socketpair()
        self.lifeline, their_lifeline = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with their_wire, their_lifeline:
            request = os.fsencode(f"{memory_bytes} {shared}")
            socket.send_fds(control, [request], [their_wire.fileno(), their_lifeline.fileno()])
        self.lifeline.settimeout(START_SECONDS)
        self.wire.setblocking(False)
        self.readable = select.poll()
        self.readable.register(self.wire, select.POLLIN)
        self.writable = select.poll()
        self.writable.register(self.wire, select.POLLOUT)
        self.pid, self.scratch = self._hear()
        if not self.pid:
            self.close()
            raise OSError(self.scratch)

    def _hear(self) -> tuple[int, str]:
        with suppress(OSError):
            if message := self.lifeline.recv(8192):
                number, _, text = os.fsdecode(message).partition(" ")
                return int(number), text
        raise policy.SandboxFault("the process that starts sandboxes has stopped")

    def write(self, data: bytes | memoryview, seconds: float) -> int:
        try:
            return self.wire.send(data)
        except BlockingIOError:
            self.writable.poll(seconds * 1000)
            return 0
        except ConnectionError:
            return len(data)  # It has ended, which the next read reports.
        except OSError as error:
            raise policy.SandboxFault(f"the sandbox cannot be reached ({error})") from None

    def read(self, seconds: float) -> bytes | None:
        if not self.readable.poll(seconds * 1000):
            return None
        try:
            return self.wire.recv(65536)
        except ConnectionError:
            return b""

    def cpu_seconds(self) -> float:
        try:
            return clock_gettime((~self.pid << 3) | 2)  # The id that clock_getcpuclockid(3) gives.
        except OSError:
            return 0

    def seconds_kept_waiting(self) -> float:
        if counters := self._proc("schedstat").split():
            return int(counters[1]) / 1e9
        return 0

    def is_suspended(self) -> bool:
        status = self._status("stat")
        if status and status[0] in _STOPPED_OR_WAITING_FOR_DISK:
            return True
        return self._proc("wchan") in _FROZEN_IN  # In a frozen cgroup it seems only to sleep.

    def limit_memory(self, more_bytes: int) -> None:
        # Root in a container may not set another user's limits. The limit that it started with then stays.
        with suppress(OSError, IndexError):
            size = int(self._proc("statm").split()[0]) * getpagesize()
            highest = prlimit(self.pid, RLIMIT_AS)[1]
            prlimit(self.pid, RLIMIT_AS, (min(size + more_bytes, highest), highest))

    def count_files_from_now(self) -> None:
        self.given_bytes, self.given_entries = self._scratch_use(sys.maxsize)

    def excess(self) -> str:
        if len(self._proc_entries("task")) > policy.MAX_THREADS:
            return f"started more than {policy.MAX_THREADS} threads"
        most_entries = self.given_entries + policy.MAX_SCRATCH_ENTRIES
        try:
            size, entries = self._scratch_use(most_entries)
        except (PermissionError, _TooDeep):
            return "made a folder that cannot be read"
        if (
            size + self._deleted_bytes() > self.given_bytes + policy.MAX_SCRATCH_BYTES
            or entries > most_entries
        ):
            return f"wrote more than {policy.MAX_SCRATCH_BYTES >> 20} MiB or {policy.MAX_SCRATCH_ENTRIES:,} files"
        return ""

    def _scratch_use(self, most_entries: int) -> tuple[int, int]:
        """Bytes and entries. Counting stops soon after `most_entries`."""
        size = 0
        entries = 0
        folders = [self.scratch]
        while folders and entries <= most_entries:
            try:
                for entry in scandir(folders.pop()):
                    size += entry.stat(follow_symlinks=False).st_size
                    entries += 1
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue  # It was removed or replaced meanwhile.
            except PermissionError:
                raise
            except OSError as error:
                if error.errno == errno.ENAMETOOLONG:
                    raise _TooDeep from None
                raise policy.SandboxFault(f"the sandbox's folder cannot be read ({error})") from None
        return size, entries

    def _deleted_bytes(self) -> int:
        """The size of files that it has deleted, but keeps open."""
        size = 0
        for descriptor in self._proc_entries("fd"):
            with suppress(OSError):
                held = stat(f"/proc/{self.pid}/fd/{descriptor}")
                if held.st_nlink == 0:
                    size += held.st_size
        return size

    def is_alive(self) -> bool:
        for thread in self._proc_entries("task"):  # Its first thread may have ended alone.
            status = self._status(f"task/{thread}/stat")
            if status and not int(status[6]) & _PF_EXITING:
                return True
        return False

    def end(self) -> int:
        with suppress(OSError):
            self.lifeline.shutdown(socket.SHUT_WR)
        return self._hear()[0]

    def close(self) -> None:
        self.lifeline.close()
        self.wire.close()

    def _proc(self, name: str) -> bytes:
        with suppress(OSError), FileIO(f"/proc/{self.pid}/{name}") as file:
            return file.readall()
        return b""

    def _proc_entries(self, name: str) -> list[str]:
        with suppress(OSError):
            return listdir(f"/proc/{self.pid}/{name}")
        return []

    def _status(self, name: str) -> list[bytes]:
        """The fields of a `stat` file that follow the process's name."""
        return self._proc(name).rpartition(b")")[2].split()


class _TooDeep(Exception):
    """Folders are nested beyond the longest path that the system takes."""


class SpawnedProcess:
    """A plain, unconfined process. Only the wall-clock limit applies to it."""

    def __init__(self, command: list[str], shared: str) -> None:
        self.shared = shared
        self.scratch = os.path.realpath(tempfile.mkdtemp(prefix="mlgrade-"))
        homes = {name: os.environ[name] for name in ("HOME", "USERPROFILE", "PATH") if name in os.environ}
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=self.scratch,
            env={**policy.clean_environment(), **homes},
        )
        # Windows cannot wait on a pipe with a deadline, so a thread reads it.
        self.arrived: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        Thread(target=self._pump, daemon=True).start()

    def _pump(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while data := output.read(65536):
                self.arrived.put(data)
        self.arrived.put(b"")

    def write(self, data: bytes | memoryview, seconds: float) -> int:
        assert self.process.stdin
        with suppress(OSError):
            return self.process.stdin.write(data)
        return len(data)

    def read(self, seconds: float) -> bytes | None:
        with suppress(queue.Empty):
            return self.arrived.get(timeout=seconds)
        return None

    def cpu_seconds(self) -> float:
        return 0

    def seconds_kept_waiting(self) -> float:
        return 0

    def is_suspended(self) -> bool:
        return False

    def limit_memory(self, more_bytes: int) -> None:
        """It has no such limit."""

    def count_files_from_now(self) -> None:
        """It has no such limit."""

    def excess(self) -> str:
        return ""

    def is_alive(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        return self.process.returncode is None

    def end(self) -> int:
        self.process.kill()
        return self.process.wait()

    def close(self) -> None:
        assert self.process.stdin
        self.end()
        self.process.stdin.close()
        shutil.rmtree(self.scratch, ignore_errors=True)
