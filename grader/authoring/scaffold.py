"""New courses, exercises and quizzes, each sound as it is written."""

from __future__ import annotations

import json
import keyword
import re
import secrets
import shutil
import sys
from pathlib import Path
from typing import Any

import yaml

from grader.course.course import Course
from grader.course.exercises import ExerciseFile
from grader.course.locating import bundled_root
from grader.course.quizzes import Quiz
from grader.course.settings import CourseFile
from grader.course.yamlfile import FileModel
from grader.errors import GradeError
from grader.quiz.scaffold import quiz_template

_SCHEMAS: dict[str, tuple[type[FileModel], str]] = {
    "course": (CourseFile, "course.yaml"),
    "exercise": (ExerciseFile, "exercises/*/exercise.yaml"),
    "quiz": (Quiz, "quizzes/*.yaml"),
}
_COURSE = """\
# yaml-language-server: $schema=.schemas/course.json
title: {title}
seed: "{seed}"  # A secret: hidden inputs and quiz variants derive from it.
{order}# timezone: America/New_York
# assignments:
#   hw1: {{items: [first_exercise, first_quiz], due: 2030-01-31 20:00, late: {{per_day: 0.1, max_days: 3}}}}
"""
_EXERCISE = {
    "exercises/ID/exercise.yaml": """\
# yaml-language-server: $schema=../../.schemas/exercise.json
title: TITLE
parts:
  center: {points: 1}
""",
    "exercises/ID/README.md": """\
# TITLE

Centring subtracts the mean from every value: $x_i - \\bar{x}$. Write `center` in `ID.py`.
""",
    "exercises/ID/ID.py": '''\
import numpy as np


def center(x: np.ndarray) -> np.ndarray:
    """Return x, shape (m,), minus its mean. Leave x unchanged."""
    raise NotImplementedError
''',
    "solutions/ID/ID.py": """\
import numpy as np


def center(x: np.ndarray) -> np.ndarray:
    return x - x.mean()
""",
    "solutions/ID/test_hidden.py": '''\
import pytest

from grader import assert_close


@pytest.mark.parametrize("m", [3, 4, 50])
def test_center(student, reference, rng, m):
    """The mean is subtracted from every value."""
    x = rng.normal(size=m).round(1) + 2
    assert_close(student.center(x), reference.center(x))
''',
    "solutions/ID/mistakes.py": """\
from grader import mistake


@mistake("center", hint="You subtract the sum of the values. Their mean is the sum divided by m.")
def subtracts_the_sum(x):
    return x - x.sum()
""",
}


def new_course(folder: Path, title: str, from_bundled: bool) -> None:
    taken = [
        name for name in ("course.yaml", "exercises", "solutions", "quizzes") if (folder / name).exists()
    ]
    if taken:
        raise GradeError(f"{folder} already holds {taken[0]}; choose a new folder.")
    for name in ("exercises", "solutions", "quizzes"):
        if from_bundled:
            shutil.copytree(
                bundled_root() / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            (folder / name).mkdir(parents=True)
    if from_bundled:
        shutil.copy(bundled_root() / "glossary.md", folder)
    order = yaml.safe_dump({"order": Course(bundled_root()).item_ids}) if from_bundled else ""
    editor = {"yaml.schemas": {f".schemas/{name}.json": pattern for name, (_, pattern) in _SCHEMAS.items()}}
    files = {
        "course.yaml": _COURSE.format(title=_quoted(title), seed=secrets.token_hex(16), order=order),
        ".gitignore": "__pycache__/\ngradebook.sqlite*\n",
        ".vscode/settings.json": json.dumps(editor, indent=2) + "\n",
    }
    _write(folder, {name: text for name, text in files.items() if not (folder / name).exists()})
    write_schemas(folder)


def require_usable_id(kind: str, item_id: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", item_id) or keyword.iskeyword(item_id):
        raise GradeError(
            f"`{item_id}` cannot be an id: use small letters, digits and _, as in `feature_scaling`."
        )
    if kind == "exercise" and item_id in {*sys.stdlib_module_names, "numpy", "pytest", "grader"}:
        raise GradeError(f"`{item_id}` is the name of a Python module; choose another id.")


def new_item(course: Course, kind: str, item_id: str) -> list[str]:
    """The files written."""
    require_usable_id(kind, item_id)
    title = item_id.replace("_", " ").capitalize()
    if kind == "quiz":
        files = {
            f"quizzes/{item_id}.yaml": "# yaml-language-server: $schema=../.schemas/quiz.json\n"
            + quiz_template(title)
        }
    else:
        files = {
            name.replace("ID", item_id): text.replace("ID", item_id).replace("TITLE", title)
            for name, text in _EXERCISE.items()
        }
    if item_id in course.item_ids or any((course.root / name).exists() for name in files):
        raise GradeError(f"The course already has `{item_id}`; choose another id.")
    _write(course.root, files)
    write_schemas(course.root)
    return list(files)


def write_schemas(folder: Path) -> None:
    schemas = {
        f".schemas/{name}.json": _any_scalar(model.model_json_schema())
        for name, (model, _) in _SCHEMAS.items()
    }
    _write(folder, {name: json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()})


def _any_scalar(schema: Any) -> Any:
    """We read every scalar as text, so an editor must not object to `seed: 81723` or `text: no`."""
    if isinstance(schema, list):
        return list(map(_any_scalar, schema))
    if not isinstance(schema, dict):
        return schema
    loose = {"type": ["string", "number", "boolean"]} if schema.get("type") == "string" else {}
    return {**{key: _any_scalar(value) for key, value in schema.items()}, **loose}


def _quoted(text: str) -> str:
    return "'" + " ".join(text.split()).replace("'", "''") + "'"


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
