"""The grader's access to a sandbox's scratch folder.

The folder holds links to the exercise's shared files, and student code can rename them at any moment.
So nothing here follows a link.
"""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import FileIO
from os import close, fstat, mkdir, scandir, symlink, unlink
from os import open as open_descriptor
from stat import S_ISDIR, S_ISREG

from grader.sandbox.policy import MAX_FILE_BYTES, SandboxFault

MAX_LINKED_ENTRIES = 100
"""A shared folder with more entries is linked whole, so code cannot add a file to it."""

_NO_LINK = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
# Windows has no descriptors for folders. Only one's own work runs there.
_HAS_FOLDER_DESCRIPTORS = os.open in os.supports_dir_fd
_MACHINE_ERRORS = (
    errno.ENOSPC,
    errno.EDQUOT,
    errno.EMFILE,
    errno.ENFILE,
    errno.EIO,
    errno.ENOMEM,
    errno.EROFS,
)


def lay_out(root: str, shared: str, own_files: Mapping[str, bytes]) -> None:
    """Fill a new scratch folder with the student's files, and with links to the files in `shared`, which win."""
    try:
        kept = {name: content for name, content in own_files.items() if not _is_taken(shared, name)}
        for name, content in kept.items():
            write(root, name, content)
        if shared:
            _link(shared, root)
    except OSError as error:
        raise SandboxFault(f"the sandbox's folder could not be filled ({error})") from None


def write(root: str, name: str, content: bytes) -> bool:
    """Write a file, and make its folders. False if student code has put something else in the way."""
    with _unless_in_the_way(), _parent(root, name, make=True) as (folder, last):
        descriptor = open_descriptor(last, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | _NO_LINK, dir_fd=folder)
        with FileIO(descriptor, "w") as file:
            _set_mode(descriptor, 0o644)
            rest = memoryview(content)
            while rest:
                rest = rest[file.write(rest) :]
        return True
    return False


def make_folder(root: str, name: str) -> bool:
    """Make a folder and those above it. False if student code has put something else in the way."""
    with _unless_in_the_way(), _parent(root, f"{name}/_", make=True):
        return True
    return False


def remove(root: str, name: str) -> None:
    """Remove a file or an empty folder, if it is there."""
    for delete in (unlink, os.rmdir):
        with _unless_in_the_way(), _parent(root, name) as (folder, last):
            delete(last, dir_fd=folder)


def read(root: str, name: str) -> bytes | None:
    """The content of a regular file, or None if there is none of that name."""
    with _unless_in_the_way(), _parent(root, name) as (folder, last):
        descriptor = open_descriptor(last, os.O_RDONLY | _NO_LINK, dir_fd=folder)
        try:
            status = fstat(descriptor)
            if S_ISREG(status.st_mode):
                with FileIO(descriptor, closefd=False) as file:
                    return file.read(min(status.st_size, 4 * MAX_FILE_BYTES))
        finally:
            close(descriptor)
    return None


def regular_files(root: str, name: str) -> dict[str, os.stat_result]:
    """The regular files in and below a folder, by their paths from `root`."""
    return {path: status for path, status in _walk(root, name) if S_ISREG(status.st_mode)}


def folders(root: str, name: str) -> set[str]:
    """The folders below a folder, by their paths from `root`."""
    return {path for path, status in _walk(root, name) if S_ISDIR(status.st_mode)}


def _walk(root: str, name: str) -> list[tuple[str, os.stat_result]]:
    found = []
    pending = [name]
    while pending:
        current = pending.pop()
        with _unless_in_the_way(), _parent(root, f"{current}/_") as (folder, last):
            for entry in list(scandir(os.path.dirname(last) if folder is None else folder)):
                path = f"{current}/{entry.name}".lstrip("/")
                with suppress(FileNotFoundError):
                    found.append((path, entry.stat(follow_symlinks=False)))
                if entry.is_dir(follow_symlinks=False):
                    pending.append(path)
    return found


@contextmanager
def _unless_in_the_way() -> Iterator[None]:
    """Passes over what student code can cause. Trouble with the machine is a fault."""
    try:
        yield
    except OSError as error:
        if error.errno in _MACHINE_ERRORS:
            raise SandboxFault(f"the sandbox's folder cannot be used ({error.strerror})") from None


@contextmanager
def _parent(root: str, name: str, make: bool = False) -> Iterator[tuple[int | None, str]]:
    """The folder that holds `name`, as a `dir_fd`, and the path to use with it."""
    *steps, last = [step for step in name.split("/") if step]
    if ".." in (*steps, last):
        raise FileNotFoundError(name)
    if not _HAS_FOLDER_DESCRIPTORS:
        if make:
            os.makedirs(os.path.join(root, *steps), exist_ok=True)
        yield None, os.path.join(root, *steps, last)
        return
    folder = open_descriptor(root, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for step in steps:
            if make:
                with suppress(FileExistsError):
                    mkdir(step, dir_fd=folder)
            outer = folder
            folder = open_descriptor(step, os.O_RDONLY | os.O_DIRECTORY | _NO_LINK, dir_fd=outer)
            close(outer)
            if make:
                _set_mode(folder, 0o755)
        yield folder, last
    finally:
        close(folder)


def _set_mode(descriptor: int, mode: int) -> None:
    """Whatever the umask is, the separate user must be able to read it."""
    if _HAS_FOLDER_DESCRIPTORS:
        os.fchmod(descriptor, mode)


def _is_taken(shared: str, name: str) -> bool:
    """Whether the course has something at this path, or a file where the path needs a folder."""
    if not shared:
        return False
    steps = name.split("/")
    above = (os.path.join(shared, *steps[:count]) for count in range(1, len(steps)))
    return os.path.exists(os.path.join(shared, name)) or any(map(os.path.isfile, above))


def _link(source: str, target: str) -> None:
    with scandir(source) as entries:
        for entry in entries:
            place = os.path.join(target, entry.name)
            if entry.is_dir() and (os.path.isdir(place) or _is_small(entry.path)):
                os.makedirs(place, exist_ok=True)
                os.chmod(place, 0o755)
                _link(entry.path, place)
            elif os.name != "nt":
                symlink(entry.path, place)
            elif entry.is_dir():  # On Windows only an administrator may make links.
                shutil.copytree(entry.path, place, copy_function=shutil.copyfile)
            else:
                shutil.copyfile(entry.path, place)


def _is_small(folder: str) -> bool:
    with scandir(folder) as entries:
        return all(count < MAX_LINKED_ENTRIES for count, _ in enumerate(entries))
