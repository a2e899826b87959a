"""A check's temporary folder, mirrored in the sandbox's own scratch folder around every message.

Files are copied, so the code cannot change one while the check reads it, and only regular files come back. The two
folders' paths have the same length, so that one can stand for the other anywhere in a message or a file.
"""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO

from grader.sandbox import policy
from grader.sandbox.host import scratch
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.outcomes import Unfaithful

Contents = dict[str, bytes | None]
"""By relative path: a file's bytes, or None for a folder."""

_PREFIX = "mlgrade-check-".ljust(80, "x")
"""It is padded, so that a path in any scratch folder can be as long."""


@contextmanager
def temporary_folder() -> Iterator[str]:
    """A folder for one run of a suite, which is the place for all temporary files meanwhile."""
    folder = os.path.realpath(tempfile.mkdtemp(prefix=_PREFIX))
    usual = tempfile.tempdir
    tempfile.tempdir = folder
    try:
        yield folder
    finally:
        tempfile.tempdir = usual
        shutil.rmtree(folder, ignore_errors=True)


def is_temporary_folder(path: str | None) -> bool:
    """Whether it is one that a suite's run shares with its sandboxes."""
    return os.path.basename(path or "").startswith(_PREFIX)


class Mirror:
    """One temporary folder, as one sandbox has it."""

    def __init__(self, folder: str, scratch_folder: str) -> None:
        self.folder = folder
        self.scratch = scratch_folder
        self.name = os.path.basename(folder)[len(scratch_folder) - len(os.path.dirname(folder)) :]
        self.ours = os.fsencode(folder)
        self.theirs = os.fsencode(os.path.join(scratch_folder, self.name))
        if len(self.ours) != len(self.theirs):
            raise policy.SandboxFault(
                f"the path {scratch_folder} is too long for a check's files to be shared"
            )
        self.agreed: Contents = {}
        self.written_by_check: set[str] = set()
        scratch.make_folder(self.scratch, self.name)

    def for_sandbox(self, data: bytes) -> bytes:
        return data.replace(self.ours, self.theirs)

    def for_check(self, data: bytes) -> bytes:
        return data.replace(self.theirs, self.ours)

    def copy_in(self) -> None:
        """Give the sandbox what the check has changed."""
        now = self._read_ours()
        for path in sorted(self.agreed.keys() - now.keys(), reverse=True):
            scratch.remove(self.scratch, f"{self.name}/{path}")
        for path, content in sorted(now.items()):
            if path in self.agreed and self.agreed[path] == content:
                continue
            if content is None:
                scratch.make_folder(self.scratch, f"{self.name}/{path}")
            else:
                scratch.write(self.scratch, f"{self.name}/{path}", self.for_sandbox(content))
                self.written_by_check.add(path)
        self.agreed = now

    def copy_out(self, spares_the_checks_files: bool) -> tuple[bool, bool]:
        """Give the check what the code has changed. Whether any file came back, and whether one was the check's."""
        now = self._read_theirs()
        changed = [path for path in {*now, *self.agreed} if now.get(path, 0) != self.agreed.get(path, 0)]
        overwrote = not self.written_by_check.isdisjoint(changed)
        for path in sorted(changed, reverse=True):  # What a folder holds comes before the folder.
            if spares_the_checks_files and path in self.written_by_check:
                continue
            if path in self.agreed:
                scratch.remove(self.folder, path)
            if path in now and (content := now[path]) is not None:
                scratch.write(self.folder, path, content)
            elif path in now:
                scratch.make_folder(self.folder, path)
        self.agreed = now
        return any(now.get(path) is not None for path in changed), overwrote

    def close(self) -> None:
        for path in sorted(self.agreed, reverse=True):
            scratch.remove(self.scratch, f"{self.name}/{path}")

    def _read_ours(self) -> Contents:
        contents: Contents = {}
        for parent, folders, files in os.walk(self.folder):
            for name in (*folders, *files):
                path = os.path.join(parent, name)
                relative = os.path.relpath(path, self.folder).replace(os.sep, "/")
                if os.path.isfile(path):
                    with FileIO(path) as file:  # The check may have patched `open`.
                        contents[relative] = file.readall()
                elif os.path.isdir(path) and not os.path.islink(path):
                    contents[relative] = None
        if sum(len(each or b"") for each in contents.values()) > policy.MAX_SCRATCH_BYTES:
            raise Unfaithful(f"its temporary files take more than {policy.MAX_SCRATCH_BYTES >> 20} MiB")
        return contents

    def _read_theirs(self) -> Contents:
        contents: Contents = dict.fromkeys(scratch.folders(self.scratch, self.name))
        files = scratch.regular_files(self.scratch, self.name)
        too_large = sum(each.st_size for each in files.values()) > policy.MAX_SCRATCH_BYTES
        if too_large or len(files) + len(contents) > policy.MAX_SCRATCH_ENTRIES:
            raise CheckAborted("error", "wrote too many temporary files, or too large ones")
        for path in files:
            if (content := scratch.read(self.scratch, path)) is not None:
                contents[path] = self.for_check(content)
        return {path.partition("/")[2]: content for path, content in contents.items() if "/" in path}
