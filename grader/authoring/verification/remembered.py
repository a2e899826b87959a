"""Findings kept from earlier runs, so that only what has changed is verified again."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

import grader
from grader.authoring.verification.findings import Findings
from grader.course.course import Course
from grader.course.files import course_files, file_digest
from grader.course.locating import cache_folder
from grader.sandbox.policy import library_folders
from grader.saving import write_whole


class Memory:
    """The last findings of each of a course's items. Those with a problem are not kept."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.folder = cache_folder() / "verified" / hashlib.sha256(os.fsencode(course.root)).hexdigest()

    def key(self, item: str) -> str:
        """Changes with anything that the findings depend on. Take it before the item is verified."""
        course = self.course
        digest = hashlib.sha256(self._installation)
        digest.update(f"{course.fingerprint(item)} {course.settings.packages}".encode())
        # The fingerprint leaves out lessons and mark schemes, on which no grade depends.
        for name, path in self._files.items():
            if name.startswith((f"exercises/{item}/", f"solutions/{item}/")):
                digest.update(os.fsencode(name) + file_digest(path))
        return digest.hexdigest()

    def recall(self, item: str, key: str) -> Findings | None:
        with suppress(OSError, ValueError, TypeError, KeyError):
            stored = json.loads((self.folder / f"{item}.json").read_bytes())
            return replace(Findings(**stored[key]), is_remembered=True)
        return None

    def keep(self, findings: Findings, key: str) -> None:
        path = self.folder / f"{findings.item}.json"
        with suppress(OSError):
            path.unlink(missing_ok=True)
            if not findings.problems:
                self.folder.mkdir(parents=True, exist_ok=True)
                # Remarks can show hidden inputs.
                write_whole(path, json.dumps({key: asdict(findings)}).encode(), private=True)

    @cached_property
    def _files(self) -> dict[str, Path]:
        return course_files(self.course.root)

    @cached_property
    def _installation(self) -> bytes:
        """Stands for Python, mlgrade's own code and the versions of all installed packages."""
        digest = hashlib.sha256(sys.version.encode())
        for path in sorted(Path(grader.__file__).parent.rglob("*.py")):
            digest.update(file_digest(path))
        for folder in library_folders():
            for path in sorted(Path(folder).glob("*-info")):
                digest.update(os.fsencode(path))
        return digest.digest()
