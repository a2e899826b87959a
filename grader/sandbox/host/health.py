"""Whether the machine can give a sandbox what its limits promise."""

from __future__ import annotations

import os
import shutil
from os import close, unlink, urandom, write
from os import open as open_descriptor
from threading import Thread

from grader.sandbox.policy import MAX_FILE_BYTES

_statvfs = getattr(os, "statvfs", None)


def lack_of_space(folder: str) -> str:
    """Says so if the disk that holds this folder has no room for one file of the largest size allowed."""
    try:
        if _statvfs:
            disk = _statvfs(folder)
            if not disk.f_blocks:
                return ""  # It has no fixed size.
            free_bytes = disk.f_bavail * disk.f_frsize
        else:
            free_bytes = shutil.disk_usage(folder).free
    except OSError as error:
        return f"the temporary folder cannot be used ({error.strerror})"
    if free_bytes < MAX_FILE_BYTES:
        return "the temporary folder is full"
    return ""


def trouble(folder: str) -> str:
    """What is wrong with the machine just now, if anything. `folder` is a temporary one of the grader's."""
    return lack_of_space(folder) or _cannot_write(folder) or _cannot_start_thread()


def _cannot_write(folder: str) -> str:
    """Finds a used-up quota, and a lack of inodes or descriptors."""
    path = f"{folder}/mlgrade-health-{urandom(8).hex()}"
    try:
        descriptor = open_descriptor(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            write(descriptor, b"\0")
        finally:
            close(descriptor)
            unlink(path)
    except OSError as error:
        return f"no temporary file can be written ({error.strerror})"
    return ""


def _cannot_start_thread() -> str:
    thread = Thread()
    try:
        thread.start()
    except RuntimeError:
        return "the machine can start no more threads"
    thread.join()
    return ""
