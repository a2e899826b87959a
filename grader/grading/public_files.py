"""Which files of an exercise's folder students get."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from grader.course.course import Exercise
from grader.errors import GradeError

_LESSON_MATERIAL = ("exercise.yaml", "README.md", "test_public.py", "probes.py", "plots.py", "figures/**/*")
_DATA = "data/**/*"


def handed_out(exercise: Exercise) -> list[Path]:
    """Every file that a workspace gets."""
    return _matching(exercise, [exercise.stub.name, *_LESSON_MATERIAL, _DATA, *exercise.spec.files])


def code_files(exercise: Exercise) -> dict[str, Path]:
    """Those that are there for code to read or import, by relative path: `data/`, and what `files` names."""
    paths = _matching(exercise, [_DATA, *exercise.spec.files])
    return {path.relative_to(exercise.public).as_posix(): path for path in paths if path != exercise.stub}


def _matching(exercise: Exercise, patterns: Sequence[str]) -> list[Path]:
    if any(not pattern or Path(pattern).anchor for pattern in patterns):
        raise GradeError(
            f"{exercise.public / 'exercise.yaml'}: `files` must name files inside the exercise's folder."
        )
    paths = sorted({path for pattern in patterns for path in exercise.public.glob(pattern) if path.is_file()})
    folder = exercise.public.resolve()
    for path in paths:
        if ".." in path.relative_to(exercise.public).parts or not path.resolve().is_relative_to(folder):
            raise GradeError(
                f"{path} leads out of the exercise's folder, so students cannot be given it; copy it there."
            )
    return [path for path in paths if "__pycache__" not in path.parts]
