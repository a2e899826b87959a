"""Landlock or a separate user for files, seccomp for system calls, rlimits for size. Linux only."""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import resource
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import suppress

from landlockpy import AccessFS, Ruleset
from seccompy import Action, CmpOp, Filter, action_supported

from grader.sandbox import policy

SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/usr/share/zoneinfo")
SYSTEM_FILES = ("/etc/ld.so.cache", "/dev/urandom", "/proc/cpuinfo")
OWN_MEMORY_MAP = "/proc/self/maps"
"""scikit-learn reads it to find its BLAS. It tells a process nothing that its own memory does not."""
PINNED_DESCRIPTOR = 199
"""A sandbox keeps the descriptors from this one up. They name paths, and give no access."""

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_REARRANGE = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
_OWN = _READ | _WRITE | _REARRANGE | AccessFS.REFER
_CLONE_THREAD = 0x10000
_CLONE_VFORK = 0x4000
_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4

# Everything that is not listed fails. In particular: sockets, new processes, signals, links, and
# changes to modes, owners, times and limits.
_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    stat fstat lstat newfstatat statx access faccessat faccessat2 getdents64 getcwd chdir readlink readlinkat
    brk mmap munmap mremap mprotect madvise mbind futex set_robust_list rseq sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep pause poll ppoll select pselect6
    getpid gettid getppid getuid geteuid getgid getegid getrandom getrusage getrlimit getcpu uname sysinfo umask
"""
_ALLOWED_UNDER_LANDLOCK = "ftruncate mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2"
# These report success and do nothing. A real lock on shared data would be seen by other sandboxes.
_IGNORED = "flock fsync fdatasync"


class Jail:
    """Prepared once in the warm process, and entered by each child that it forks."""

    def __init__(self, confinement: policy.Confinement) -> None:
        self.confinement = confinement
        self.filter = _system_call_filter(confinement.files) if confinement.system_calls else None
        if self.filter:
            _ = self.filter.program  # Compiled now, once for all children.
            with suppress(OSError):
                action_supported(Action.ERRNO)  # Loads the binding likewise. gVisor's answer would be wrong.
        with open("/proc/self/statm", encoding="ascii") as statm:
            self.baseline_bytes = int(statm.read().split()[0]) * resource.getpagesize()
        _limit(resource.RLIMIT_CORE, 0)
        self.prctl = ctypes.CDLL(None).prctl

    def file_rules(self, scratch: str, shared: str) -> Ruleset | None:
        """What a sandbox may read and write, given its scratch folder and its exercise's public files."""
        if self.confinement.files != "landlock":
            return None
        secrets = [os.path.realpath(each) for each in self.confinement.secrets if os.path.exists(each)]
        rules = Ruleset()
        for path in _readable_paths():
            for allowed, access in _around(path, secrets):
                rules.allow_path(allowed, access)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | _WRITE)
        rules.allow_path(scratch, _OWN)
        if shared:
            rules.allow_path(shared, _READ)
        return rules

    def enter(self, file_rules: Ruleset | None, memory_bytes: int) -> None:
        """Confine this process for good. Raises OSError where the kernel cannot."""
        if file_rules:
            # The rule is tied to an inode, which /proc keeps only while the file is held open.
            pinned = os.open(OWN_MEMORY_MAP, os.O_PATH)
            os.dup2(pinned, PINNED_DESCRIPTOR)
            file_rules.allow_path(OWN_MEMORY_MAP, AccessFS.READ_FILE)
            file_rules.restrict()
        elif self.confinement.files == "user":
            os.setgroups([])
            os.setgid(policy.SEPARATE_UID)
            os.setuid(policy.SEPARATE_UID)
            self.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # Sandboxes share the user; /proc must not join them.
        self.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)  # After setuid, which clears it.
        if self.confinement.resources:
            # Only the grader can use the headroom: the filter lets a sandbox change no limit.
            _limit(resource.RLIMIT_AS, self.baseline_bytes + memory_bytes, policy.MAX_LIBRARY_BYTES)
            _limit(resource.RLIMIT_FSIZE, policy.MAX_FILE_BYTES)
            _limit(resource.RLIMIT_NOFILE, policy.MAX_OPEN_FILES)
        if self.filter:
            self.filter.load()


def _limit(kind: int, value: int, headroom: int = 0) -> None:
    highest = resource.getrlimit(kind)[1]
    if highest == resource.RLIM_INFINITY:
        highest = value + headroom
    resource.setrlimit(kind, (min(value, highest), min(value + headroom, highest)))


def _readable_paths() -> list[str]:
    shared_libraries = [
        os.path.join(sys.base_prefix, "lib"),
        *os.environ.get("LD_LIBRARY_PATH", "").split(":"),
    ]
    wanted = [*sys.path, *filter(os.path.isabs, shared_libraries), *SYSTEM_FOLDERS, *SYSTEM_FILES]
    return sorted({os.path.realpath(path) for path in wanted if os.path.exists(path)})


def _around(path: str, secrets: list[str]) -> Iterator[tuple[str, AccessFS]]:
    """Rules for everything under `path` but the secrets. Landlock can only allow, so they are walked around."""
    if path in secrets or os.path.islink(path):
        return
    if not any(secret.startswith(path + os.sep) for secret in secrets):
        yield path, _READ if os.path.isdir(path) else AccessFS.READ_FILE
        return
    yield path, AccessFS.READ_DIR
    for name in os.listdir(path):
        yield from _around(os.path.join(path, name), secrets)


def _system_call_filter(files: policy.FileGuard) -> Filter:
    rules = Filter(default=Action.ERRNO | errno.EPERM)
    # Without Landlock no write is allowed: in a shared folder such as /tmp, code could leave hidden
    # inputs for a later sandbox to show.
    may_write = files != "user"
    for name in (_ALLOWED + (_ALLOWED_UNDER_LANDLOCK if may_write else "")).split():
        with suppress(ValueError):  # Not every architecture has every call.
            rules.allow(name)
    for name in _IGNORED.split():
        rules.errno(name, 0)
    for name, flags in (("openat", 2), ("open", 1)):
        with suppress(ValueError):
            # Before Landlock 3, opening for reading with O_TRUNC would empty any readable file.
            rules.allow(name, args=[(flags, CmpOp.MASKED_EQ, 0, os.O_ACCMODE | os.O_TRUNC | os.O_CREAT)])
            for mode in (os.O_WRONLY, os.O_RDWR) if may_write else ():
                rules.allow(name, args=[(flags, CmpOp.MASKED_EQ, mode, os.O_ACCMODE)])
    # A thread that waits as vfork does would seem to wait for the disk, which is not charged.
    rules.allow("clone", args=[(0, CmpOp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD | _CLONE_VFORK)])
    rules.errno("clone3", errno.ENOSYS)  # Its flags cannot be filtered; libc falls back to clone.
    rules.allow("prlimit64", args={0: 0, 2: 0})
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.allow("fcntl", args={1: command})
    for command in (fcntl.F_SETLK, fcntl.F_SETLKW):  # SQLite reads no file that it cannot lock.
        rules.errno("fcntl", 0, args={1: command})
    for request in (termios.FIOCLEX, termios.FIONCLEX):
        rules.allow("ioctl", args={1: request})
    rules.errno("ioctl", errno.ENOTTY)
    return rules
