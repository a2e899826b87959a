"""A check may open or delete a path that the code gives it, and can reach far more than the code can."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable
from typing import TYPE_CHECKING

from grader.sandbox.host.shared_folder import is_temporary_folder

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox


def beyond_reach(sandbox: Sandbox, texts: Iterable[bytes]) -> set[str]:
    """Those texts that name a file or folder which exists, and is neither public, temporary nor the code's own."""
    shared = [os.getcwd()]
    starts = shared.copy()
    if is_temporary_folder(tempfile.tempdir):
        shared.append(str(tempfile.tempdir))
        starts += [shared[-1], *(each.path for each in os.scandir(shared[-1]))]
    scratch = os.path.realpath(sandbox.channel.process.scratch)

    def is_beyond(path: str) -> bool:
        if not os.path.exists(path) or _is_within(os.path.realpath(path), scratch):
            return False
        return not any(_is_within(os.path.normpath(path), folder) for folder in shared)

    names = {os.fsdecode(text) for text in set(texts) if text.strip(b"./")}  # A lone slash is just a text.
    return {name for name in names if any(map(is_beyond, {os.path.join(start, name) for start in starts}))}


def _is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder + os.sep)
