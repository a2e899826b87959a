"""The launcher for an exercise: which libraries its sandboxes have loaded, and which files they see."""

from __future__ import annotations

import sys
from functools import lru_cache
from pathlib import Path

from grader.course.course import Course
from grader.grading import packages
from grader.grading.public_files import code_files
from grader.pysource import imports
from grader.sandbox import libraries, policy
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import ExerciseLauncher
from grader.text import decode_source

_NEVER_AHEAD = frozenset(["numpy", "grader", "pytest", "_pytest", *sys.stdlib_module_names])
"""Loaded anyway, quick to load, or only for checks."""


def launcher_for(sandboxes: Sandboxes, course: Course, exercise_id: str) -> ExerciseLauncher:
    """Starts the exercise's sandboxes. Asking again gives the same launcher, unless that has stopped working."""
    return sandboxes.launcher(modules_ahead(course, exercise_id), code_files(course.exercise(exercise_id)))


def modules_ahead(course: Course, exercise_id: str) -> tuple[str, ...]:
    """The installed modules that `packages`, the suites, the stub and the reference name. Never a student's.

    Exercises that use the same packages get the same list, so that they share one warm process.
    """
    listed = packages.listed_modules(course) - _NEVER_AHEAD
    modules = listed | _named_by(course, exercise_id)
    if not modules:
        return ()
    used = set(map(imports.top_level, modules))
    for other in course.exercise_ids:
        named = listed | _named_by(course, other)
        if set(map(imports.top_level, named)) == used:
            modules |= named
    return tuple(sorted(modules))


def _named_by(course: Course, exercise_id: str) -> set[str]:
    files = _code_of(course, exercise_id)
    own = {path.stem for path in files}
    names = {name for path in files for name in _imported_by(path, path.stat().st_mtime_ns)}
    outside = [name for name in names if imports.top_level(name) not in _NEVER_AHEAD | own]
    folders = policy.library_folders()
    return {libraries.installed_module(name, folders) for name in outside} - {""}


@lru_cache(maxsize=1024)
def _imported_by(path: Path, version: int) -> set[str]:
    return imports.in_source(decode_source(path.read_bytes()))


def _code_of(course: Course, exercise_id: str) -> list[Path]:
    public = course.root / "exercises" / exercise_id
    if course.is_workspace:  # The other files there may be the student's.
        return list(public.glob("test_public.py"))
    paths = [*public.rglob("*.py"), *(course.root / "solutions" / exercise_id).rglob("*.py")]
    return [path for path in paths if path.name not in ("plots.py", "mistakes.py", "alternatives.py")]
