"""`submit()`: `grade submit` for this notebook, once it is certain that the saved file holds the work."""

from __future__ import annotations

import ast
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import click
from IPython.core.interactiveshell import InteractiveShell

from grader.cli.main import grade
from grader.cli.student.server_client import Remembered
from grader.course.course import Course, Exercise
from grader.errors import GradeError
from grader.notebook.checking import answer_names, session_of
from grader.notebook.fetching import is_fetched
from grader.notebook.locating import find_exercise, saved_notebook
from grader.pysource import statements
from grader.sandbox.policy import package_parent
from grader.saving import write_whole
from grader.submissions.work import read_code
from grader.text import counted, listed


def hand_in(shell: InteractiveShell, server: str | None, named: str | None, as_saved: bool) -> None:
    course, exercise = find_exercise(shell, named)
    if not course.is_workspace:
        raise GradeError("This is the staff's course, not a workspace, so there is nothing to hand in.")
    path = _notebook_in_workspace(shell, course, exercise)
    if not as_saved:
        _require_saved(shell, exercise, path)
    minutes = int(max(0, time.time() - path.stat().st_mtime) // 60)
    age = f"{counted(minutes, 'minute')} ago" if minutes else "less than a minute ago"
    print(f"Handing in {path.name} as it was saved {age}.")
    arguments = ["--course", str(course.root), "submit", "--only", exercise.id]
    if server:
        _send([*arguments, "--server", server])
    elif os.environ.get("MLGRADE_SERVER") or str(course.root) in Remembered.load().servers:
        _send(arguments)
    else:
        _write_zip([*arguments, "--output", str(course.root / f"{exercise.id}.zip")])


def _notebook_in_workspace(shell: InteractiveShell, course: Course, exercise: Exercise) -> Path:
    """A hosted notebook lies outside the workspace that was fetched for it, and is copied in."""
    own = exercise.public / f"{exercise.id}.ipynb"
    running = saved_notebook(shell)
    if running and running.parent == exercise.public.resolve():
        return running
    if not is_fetched(course.root):
        if running or not own.is_file():
            raise GradeError(f"Save this notebook as {own}, and run submit() there.")
        return own
    if running:
        shutil.copy2(running, own)
    elif colab := sys.modules.get("google.colab._message"):
        write_whole(own, json.dumps(colab.blocking_request("get_ipynb", timeout_sec=60)["ipynb"]).encode())
    else:
        raise GradeError(
            "This service does not say where the notebook is saved. Download it, and hand in that file."
        )
    return own


def _require_saved(shell: InteractiveShell, exercise: Exercise, path: Path) -> None:
    """Raises GradeError if the kernel got one of its answers from code that the file does not have."""
    saved = set(map(ast.dump, statements.sound(read_code(path.name, path.read_bytes()).source)))
    binders = session_of(shell).binders
    unsaved = [
        f"`{name}`"
        for name in sorted(answer_names(exercise) & binders.keys())
        if not saved.issuperset(map(ast.dump, statements.one_import_each(binders[name].node)))
    ]
    if unsaved:
        raise GradeError(
            f"Nothing was handed in: {path.name} does not have the code that you last ran for {listed(unsaved)}. "
            "Save the notebook, and run this cell again. To hand in the file as it is, write submit(as_saved=True)."
        )


def _send(arguments: list[str]) -> None:
    """In the kernel, where it can ask for a token, and before a late or last attempt."""
    try:
        status = grade.main(arguments, standalone_mode=False)
    except click.Abort:
        raise GradeError("Stopped. Run this cell again to hand in.") from None
    except SystemExit as stop:
        status = stop.code
    if status:
        raise GradeError("That did not go well; read the message above.")


def _write_zip(arguments: list[str]) -> None:
    """In a process of its own, since it grades the work."""
    ended = subprocess.run(
        [*_grade_command(), *arguments],
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    print(ended.stdout, end="")
    if ended.returncode:
        raise GradeError(ended.stderr.strip())


def _grade_command() -> list[str]:
    """With the kernel's own mlgrade, and none of the student's modules."""
    program = f"import sys; sys.path[0] = {package_parent()!r}; from grader.cli.main import main; main()"
    return [sys.executable, "-c", program]
