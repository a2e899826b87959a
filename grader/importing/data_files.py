"""Finds the data, pictures and modules that some code or text names, beside the file that is being imported."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from grader.errors import GradeError
from grader.pysource import imports
from grader.submissions.filenames import is_junk
from grader.text import decode_source

MAX_FILES = 2000
MAX_BYTES = 500 << 20

_NAMED = re.compile(r"""(?=["']([^"'\n]{1,200})["'])|\]\(<?([^)\s>]{1,200})""")


def texts_in(source: str) -> set[str]:
    """What stands in quotes or in a Markdown link, and so may be a path."""
    return {quoted or unquote(linked) for quoted, linked in _NAMED.findall(source)}


def files_named(folder: Path, sources: Iterable[str], never: Collection[Path]) -> dict[str, bytes]:
    """The files that the sources name or import, and those that such a module does, by relative path."""
    found: dict[str, bytes] = {}
    pending = list(sources)
    while pending:
        source = pending.pop()
        modules = {imports.top_level(name) for name in imports.in_source(source)} - {""}
        # Of "data/week{}.csv", only the folder is known.
        names = {text.rpartition("/")[0] if "{" in text or "*" in text else text for text in texts_in(source)}
        names |= {f"{name}.py" for name in modules}
        names |= {name for name in modules if any((folder / name).glob("*.py"))}
        new = files_at(folder, names.difference(found), never)
        pending += [decode_source(new[name]) for name in new.keys() - found.keys() if name.endswith(".py")]
        found.update(new)
    return found


def files_at(folder: Path, names: Iterable[str], never: Collection[Path]) -> dict[str, bytes]:
    """The files, and the files in the folders, that have these names. A notebook may be a master, and stays out."""
    paths: set[Path] = set()
    for name in filter(is_inside, names):
        path = folder / name
        if os.path.isdir(path):
            paths.update(islice(path.rglob("*"), MAX_FILES + 1))
        else:
            paths.add(path)
    wanted = [
        path
        for path in paths
        if os.path.isfile(path)
        and path.suffix != ".ipynb"
        and not any(map(is_junk, path.relative_to(folder).parts))
        and not any(path.resolve().is_relative_to(each.resolve()) for each in never)
    ]
    if len(wanted) > MAX_FILES or sum(path.stat().st_size for path in wanted) > MAX_BYTES:
        raise GradeError(
            f"The files that go with it, in {folder}, are over the limit of {MAX_FILES:,} files or "
            f"{MAX_BYTES >> 20} MB; move those that it does not need."
        )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(wanted)}


def is_inside(name: str) -> bool:
    """Whether the path leads to something below the folder that it starts from."""
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and "\\" not in name


def file_patterns(names: Iterable[str]) -> list[str]:
    """For `files` in exercise.yaml. `data/` goes without saying."""
    return [glob.escape(name) for name in sorted(names) if not name.startswith("data/")]
