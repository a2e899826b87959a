"""Which exercise a kernel is working on, and where its notebook is saved."""

from __future__ import annotations

import os
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

from grader.course.course import Course, Exercise
from grader.course.locating import nearest_course
from grader.course.yamlfile import suggestion
from grader.errors import GradeError


def find_exercise(shell: InteractiveShell, named: str | None) -> tuple[Course, Exercise]:
    """By the folder that the kernel is in, or was started in."""
    folders = [Path.cwd(), Path(shell.starting_dir)]
    if notebook := saved_notebook(shell):
        folders.append(notebook.parent)
    for folder in (each.resolve() for each in folders):
        if root := nearest_course(folder):
            course = Course(root)
            return course, course.exercise(_exercise_id(course, folder, named or "", notebook))
    raise GradeError(
        "This notebook is not in a workspace. Open it in its folder, exercises/ID, of the workspace that your "
        "course gave you. On a hosted service, run the notebook's first cell."
    )


def _exercise_id(course: Course, folder: Path, named: str, notebook: Path | None) -> str:
    if named and named not in course.exercise_ids:
        raise GradeError(f"There is no exercise `{named}`; {suggestion(named, course.exercise_ids)}")
    guesses = [named, *folder.relative_to(course.root).parts[1:2], notebook.stem if notebook else ""]
    if len(course.exercise_ids) == 1:
        guesses += course.exercise_ids
    for guess in guesses:
        if guess in course.exercise_ids:
            return guess
    raise GradeError(
        'Which exercise is this? Move the notebook to exercises/ID, or write check(exercise="ID").'
    )


def saved_notebook(shell: InteractiveShell) -> Path | None:
    """The kernel's notebook, if Jupyter or VS Code has said which it is."""
    names = shell.user_ns
    for given in (
        names.get("__vsc_ipynb_file__"),
        names.get("__session__"),
        os.environ.get("JPY_SESSION_NAME"),
    ):
        if isinstance(given, str) and given.endswith(".ipynb"):
            # Some versions of Jupyter give the path from the server's folder.
            for path in (Path(shell.starting_dir, given), Path(shell.starting_dir, Path(given).name)):
                if path.is_file():
                    return path.resolve()
    return None
