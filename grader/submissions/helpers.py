"""Which of the files in and below the code's folder go with it: the student's modules, packages and data.

What goes with an item decides whether it has changed, so another item's work goes only if it is imported.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from posixpath import basename, dirname, splitext

from grader.submissions.filenames import is_junk, is_named_after, is_test, original_name, read_name
from grader.submissions.handouts import is_lesson_material
from grader.submissions.mentions import Mentions, mentions_in
from grader.submissions.notebooks import BadNotebook, notebook_source
from grader.text import decode_source

_MAX_NAME_BYTES = 255
_MAX_IMPORT_DEPTH = 100


@dataclass(frozen=True)
class HelperPaths:
    """Where a submission has the files that go with some code, by their paths from the code's folder."""

    named: dict[str, list[str]]
    """Those that the code names, directly or through one another. Renamed copies make several of one."""
    nearby: dict[str, str]
    """The other data, if the code reads files: a path can be built as it runs."""

    def in_submission(self) -> set[str]:
        return {path for paths in self.named.values() for path in paths} | set(self.nearby.values())


class HelperFinder:
    """Finds the helpers of each of an item's `candidates`, which are the files named after it."""

    def __init__(
        self, files: Mapping[str, bytes], candidates: Collection[str], other_items: Collection[str]
    ) -> None:
        self.files = files
        self.candidates = candidates
        self.other_items = other_items
        self._mentions: dict[str, Mentions] = {}

    def find(self, path: str, source: str) -> HelperPaths:
        below = self._below(path)
        if not below:
            return HelperPaths({}, {})
        mentions = mentions_in(source)
        named: dict[str, list[str]] = {}
        choices = self._with_original_names(below)
        for _ in range(_MAX_IMPORT_DEPTH):
            new = {
                name: paths
                for name, paths in choices.items()
                if name not in named and self._is_named(name, paths[0], mentions)
            }
            if not new:
                break
            named |= new
            for paths in new.values():
                for each in paths:
                    mentions.update(self._mentions_of(each))
        if not mentions.reads_files:
            return HelperPaths(named, {})
        taken = HelperPaths(named, {}).in_submission()
        return HelperPaths(
            named, {name: below[name] for name in self._data(below) if below[name] not in taken}
        )

    def contents(self, paths: HelperPaths) -> dict[str, bytes]:
        """A notebook among the helpers is also given as a module, which is how `%run` loads it."""
        found = {name: self.files[path] for name, path in paths.nearby.items()}
        found |= {name: self.files[path] for name, (path, *_) in paths.named.items()}
        for name, (path, *_) in paths.named.items():
            if name.endswith(".ipynb"):
                found.setdefault(f"{splitext(name)[0]}.py", self._source(path).encode())
        # An archive can hold a file and a folder of one name, which no disk can.
        folders = {folder.as_posix() for name in found for folder in PurePosixPath(name).parents}
        return {name: found[name] for name in sorted(found.keys() - folders)}

    def _below(self, code_path: str) -> dict[str, str]:
        prefix = code_path.removesuffix(basename(code_path))
        return {
            path.removeprefix(prefix): path
            for path in sorted(self.files)
            if path.startswith(prefix)
            and path != code_path
            and _can_be_helper(path.removeprefix(prefix))
            and not is_lesson_material(path, self.files)
        }

    def _with_original_names(self, below: Mapping[str, str]) -> dict[str, list[str]]:
        """An LMS renames a helper as it does any file, while the import still says `utils`."""
        renamed: dict[str, list[str]] = {}
        for name, path in below.items():
            if "/" not in name and path not in self.candidates:
                renamed.setdefault(original_name(name), []).append(path)
        return renamed | {name: [path] for name, path in below.items()}

    def _is_named(self, name: str, path: str, mentions: Mentions) -> bool:
        top, is_in_folder, _ = name.partition("/")
        if not is_in_folder:
            return mentions.names_file(name) and path not in self.candidates
        if not mentions.names_folder(top):
            return False
        if path in self.candidates:
            return name.removesuffix(".py") in mentions.modules
        if self._is_others_work(name):
            return name.removesuffix(".py") in mentions.modules or mentions.names_file(basename(name))
        return True

    def _data(self, below: Mapping[str, str]) -> list[str]:
        """Files that are not code, outside any folder that is named after another item, and any zip."""
        return [
            name
            for name in below
            if read_name(basename(name)).form is None
            and not any(
                step in self.other_items or step.lower().endswith(".zip") for step in dirname(name).split("/")
            )
        ]

    def _is_others_work(self, name: str) -> bool:
        is_work = read_name(basename(name)).form is not None
        return is_work and any(is_named_after(name, item) for item in self.other_items)

    def _mentions_of(self, path: str) -> Mentions:
        if path not in self._mentions:
            self._mentions[path] = mentions_in(self._source(path))
        return self._mentions[path]

    def _source(self, path: str) -> str:
        form = read_name(basename(path)).form
        if form == "script":
            return decode_source(self.files[path])
        if form == "notebook":
            with suppress(BadNotebook):
                return notebook_source(self.files[path])
        return ""


def _can_be_helper(name: str) -> bool:
    steps = name.split("/")
    if any(is_junk(step) or "\0" in step or not 0 < len(step.encode()) <= _MAX_NAME_BYTES for step in steps):
        return False
    return not (is_test(steps[-1]) and read_name(steps[-1]).form == "script")
