"""Copies of what 0.1.0 wrote. Opening a gradebook may upgrade it, so no test uses the originals."""

import shutil
from pathlib import Path

import pytest

collect_ignore = ["650bab1"]


@pytest.fixture
def old(tmp_path):
    """A copy of all the fixtures."""
    return shutil.copytree(Path(__file__).parent / "650bab1", tmp_path / "old")


@pytest.fixture
def course(old):
    """The tiny course, with the old gradebook in it."""
    shutil.copy(old / "gradebook.sqlite", old / "course")
    return old / "course"
