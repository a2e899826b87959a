"""Puts an imported exercise into the course. Importing again updates it, and keeps what the author added."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from grader.errors import GradeError
from grader.saving import write_whole
from grader.submissions.handouts import handout_digest
from grader.text import decode, listed

RECORD = ".imported.json"
"""In the solutions folder: what the last import wrote, so that the author's own changes can be told from it."""
OWN_CHECKS = "\n\n# Checks that you add below this line are kept when you import again.\n"

_ABSENT = object()


@dataclass
class Compiled:
    """An exercise's files, by their paths in the course."""

    id: str
    files: dict[str, bytes] = field(default_factory=dict)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The YAML files, which are merged key by key."""

    def public(self, name: str) -> str:
        return f"exercises/{self.id}/{name}"

    def private(self, name: str) -> str:
        return f"solutions/{self.id}/{name}"


@dataclass
class Imported:
    """What an import did."""

    id: str
    automatic: dict[str, float]
    by_hand: dict[str, float]
    """Both hold each part's points."""
    changed: list[str]
    remarks: list[str]


class Installation:
    """Works out the files to write. Raises GradeError where that would lose the author's work."""

    def __init__(self, root: Path, compiled: Compiled, overwrite: bool) -> None:
        self.root = root
        self.compiled = compiled
        self.overwrite = overwrite
        self.record = _read_record(root / compiled.private(RECORD))
        self.contents: dict[str, bytes] = {}
        self._conflicts: list[str] = []
        for name, content in compiled.files.items():
            self.contents[name] = self._updated(name, content)
        for name, settings in compiled.settings.items():
            self.contents[name] = self._merged(name, settings)
        if self._conflicts and not overwrite:
            raise GradeError(
                f"This would replace what you wrote in {listed(self._conflicts)}. Move your changes into the "
                "file that you import, or give another --id, or --overwrite to replace them."
            )
        self.outdated = [
            name
            for name, digest in self.record["files"].items()
            if name not in self.contents and (old := self._read(name)) and _digest(old) == digest
        ]
        self.outdated += [
            name
            for name, written in self.record["settings"].items()
            if name not in self.contents and self._read(name) == _dumped(written)
        ]
        digests = {name: _digest(content) for name, content in compiled.files.items()}
        record = json.dumps({"files": digests, "settings": compiled.settings}, indent=1)
        self.contents[compiled.private(RECORD)] = record.encode()

    def write(self) -> list[str]:
        """The files that changed."""
        changed = self._write_in(self.root)
        return [name for name in changed if not name.endswith(RECORD)]

    @contextmanager
    def rehearsed(self) -> Iterator[Path]:
        """A course of this one exercise, as it would be. The real course is untouched."""
        with TemporaryDirectory() as temporary:
            root = Path(temporary).resolve()
            (root / "course.yaml").write_text("title: Import\nseed: 0f3a9c51d7e24b68a1c0\n")
            for name in (self.compiled.public(""), self.compiled.private("")):
                if (self.root / name).is_dir():
                    shutil.copytree(self.root / name, root / name)
            self._write_in(root)
            yield root

    def _write_in(self, root: Path) -> list[str]:
        changed = []
        for name, content in self.contents.items():
            path = root / name
            if not path.is_file() or path.read_bytes() != content:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, content)
                changed.append(name)
        for name in self.outdated:
            (root / name).unlink()
        return changed + self.outdated

    def _read(self, name: str) -> bytes | None:
        path = self.root / name
        return path.read_bytes() if path.is_file() else None

    def _updated(self, name: str, new: bytes) -> bytes:
        old = self._read(name)
        if old is None:
            return new
        written = self.record["files"].get(name)
        if _digest(new) == written and not self.overwrite:
            return old  # Nothing has changed at the source, so any edit of the author's stays.
        if _digest(old) not in (written, _digest(new)):
            self._conflicts.append(name)
        return new + _split(old)[1]

    def _merged(self, name: str, new: dict[str, Any]) -> bytes:
        old = self._read(name)
        if old is None:
            return _dumped(new)
        if name not in self.record["settings"]:
            self._conflicts.append(name)
            return _dumped(new)
        try:
            current = yaml.safe_load(decode(old))
        except (yaml.YAMLError, ValueError):
            raise GradeError(f"{self.root / name} is not valid YAML; mend it, and import again.") from None
        merged = _merge(self.record["settings"][name], current, new)
        return old if merged == current else _dumped(merged)


def _merge(written: Any, current: Any, new: Any) -> Any:
    """What the source has changed since the last import counts. Otherwise what the author has now does."""
    if new == written:
        return current
    if isinstance(current, dict) and isinstance(new, dict):
        earlier = written if isinstance(written, dict) else {}
        merged = {
            key: _merge(earlier.get(key, _ABSENT), current.get(key, _ABSENT), new.get(key, _ABSENT))
            for key in {**new, **current}
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if (
        isinstance(current, list)
        and isinstance(new, list)
        and isinstance(written, list)
        and current != written
    ):
        if all(isinstance(each, str) for each in (*current, *new)):
            return [*new, *(each for each in current if each not in written and each not in new)]
        return current  # The author's own rubric.
    return new


def _read_record(path: Path) -> dict[str, dict[str, Any]]:
    """Empty if it is missing or damaged, so that every file counts as the author's."""
    try:
        record = json.loads(path.read_bytes())
        return {"files": dict(record["files"]), "settings": dict(record["settings"])}
    except (OSError, ValueError, TypeError, KeyError):
        return {"files": {}, "settings": {}}


def _split(content: bytes) -> tuple[bytes, bytes]:
    """What an import wrote, and the checks that the author added below it."""
    written, line, own = content.replace(b"\r\n", b"\n").partition(OWN_CHECKS.encode())
    return written + line, own


def _digest(content: bytes) -> str:
    return handout_digest(_split(content)[0])


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block, and a list of names on one line."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, all(isinstance(each, str) for each in sequence))


def _dumped(settings: dict[str, Any]) -> bytes:
    text = yaml.dump(settings, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
    return text.encode(errors="replace")


def number(points: float) -> float | int:
    """As an author would write it."""
    return int(points) if points == int(points) else points
