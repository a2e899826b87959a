"""The files in a workspace that the course supplies, which need not travel with a student's work."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Container
from pathlib import Path
from posixpath import join

MANIFEST = ".mlgrade/written.json"
"""In a workspace, the `handout_digest` of each file that `grade start` last wrote."""
FROM_BUNDLED = ".mlgrade/from-bundled-course"
"""An empty file in a workspace that a lone learner made from the bundled course."""

_BESIDE_THE_STUB = ("exercise.yaml", "README.md", "recording.bin", "figures")


def handout_digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()  # git may convert line ends.


def read_manifest(workspace: Path) -> dict[str, str]:
    """Empty if it is missing or damaged, so that every file counts as the student's."""
    try:
        return dict(json.loads((workspace / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def is_lesson_material(path: str, all_paths: Container[str]) -> bool:
    """Whether this is an exercise's settings, lesson, figure or recording, in a copy of a workspace."""
    steps = path.split("/")
    return any(
        step in _BESIDE_THE_STUB and join("", *steps[:depth], "exercise.yaml") in all_paths
        for depth, step in enumerate(steps)
    )
