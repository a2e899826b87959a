"""Imports a master notebook or a pytest file as an exercise."""

from __future__ import annotations

import re
from pathlib import Path

from grader.authoring import scaffold
from grader.authoring.limits import fit_limits
from grader.course.course import Course
from grader.errors import GradeError
from grader.importing.installing import Imported, Installation
from grader.importing.masters.compiling import compile_master
from grader.importing.pytest_files import PytestFile


def import_master(
    path: Path, course: Course, exercise_id: str | None = None, overwrite: bool = False
) -> Imported:
    """Raises GradeError, with the course unchanged, if the master cannot be imported."""
    exercise_id = exercise_id or re.sub(r"[^a-z0-9]+", "_", path.stem.lower()).strip("_")
    _require_usable(exercise_id, course)
    if path.resolve().is_relative_to(course.root / "exercises"):
        raise GradeError(f"{path} lies among what students get; keep the master elsewhere, as in masters/.")
    return _install(course, *compile_master(path, exercise_id, course.root, overwrite))


def import_tests(
    path: Path, solution: Path, course: Course, exercise_id: str | None = None, overwrite: bool = False
) -> Imported:
    """Raises GradeError, with the course unchanged, unless the solution passes the tests."""
    tests = PytestFile(path, solution)
    exercise_id = exercise_id or tests.module.lower()
    _require_usable(exercise_id, course)
    return _install(course, *tests.compile(exercise_id, course.root, overwrite))


def _require_usable(exercise_id: str, course: Course) -> None:
    try:
        scaffold.require_usable_id("exercise", exercise_id)
    except GradeError as error:
        raise GradeError(f"{error} Give it with --id.") from None
    if exercise_id in course.quiz_ids:
        raise GradeError(f"The course has a quiz `{exercise_id}`; give another id with --id.")


def _install(course: Course, installation: Installation, remarks: list[str]) -> Imported:
    exercise_id = installation.compiled.id
    changed = installation.write()
    remarks = [*remarks, *fit_limits(course.root, exercise_id)]
    spec = Course(course.root).exercise(exercise_id).spec
    by_hand = {name: part.points for name, part in spec.by_hand.items()}
    return Imported(exercise_id, spec.points(), by_hand, changed, remarks)
