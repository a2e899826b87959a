"""`check()`: the kernel's work against the public checks, shown below the cell."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Callable, Sequence

from IPython import display
from IPython.core.interactiveshell import InteractiveShell

from grader.course.course import Exercise
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.notebook.feedback_display import FeedbackDisplay
from grader.notebook.judging import KernelsWorker
from grader.notebook.live_work import Session
from grader.notebook.locating import find_exercise
from grader.results import StudentPart
from grader.text import decode_source

_WORKER = "mlgrade_worker"
_PASSED = "mlgrade_passed"
"""Where the shell keeps the parts that passed when they were last checked by name."""


def show_feedback(shell: InteractiveShell, parts: Sequence[str], named: str | None) -> None:
    course, exercise = find_exercise(shell, named)
    spec = exercise.spec
    for part in parts:
        if not isinstance(part, str):
            raise GradeError(f'Give the part\'s name in quotes, as in check("{next(iter(spec.all_parts))}").')
        if part not in spec.all_parts:
            raise GradeError(f"There is no part `{part}`; {suggestion(part, list(spec.all_parts))}")
    automatic = tuple(part for part in parts if part in spec.parts)
    feedback = FeedbackDisplay(by_hand=[part for part in spec.by_hand if part in parts or not parts])
    show: Callable[..., object] = display.display
    if not automatic and (parts or not spec.parts):
        show(feedback)
        return
    worker: KernelsWorker = shell.meta.setdefault(_WORKER, KernelsWorker())
    work = session_of(shell).work(answer_names(exercise, automatic))
    item = worker.check(course, exercise, automatic, work)
    feedback.parts = [part for part in item.parts if part.id in (automatic or spec.parts)]
    feedback.notes = [*item.notes, *_about_cells_not_run(shell, exercise, feedback.parts)]
    feedback.passed_earlier = _passed_earlier(shell, exercise, feedback.parts, by_name=bool(parts))
    show(feedback)
    for picture in worker.draw(course, exercise, automatic, work):  # They take longer than the verdicts.
        about = {"image/png": {"alt": picture.title}}
        show(
            {"image/png": b64encode(picture.png).decode(), "text/plain": picture.title},
            metadata=about,
            raw=True,
        )


def _about_cells_not_run(shell: InteractiveShell, exercise: Exercise, parts: list[StudentPart]) -> list[str]:
    """A cell that has raised defines nothing, although the student sees their code in it."""
    missing = (exercise.spec.function(part.id) for part in parts if part.verdict == "missing")
    if all(name in shell.user_ns for name in missing):
        return []
    return [
        "If you have written what is missing, run its cell, and mend any error that shows below that cell."
    ]


def session_of(shell: InteractiveShell) -> Session:
    assert shell.history_manager
    return Session(shell.history_manager.input_hist_raw, shell.user_ns)


def answer_names(exercise: Exercise, parts: Sequence[str] = ()) -> set[str]:
    """The names that the public checks of these parts, or of all, may ask for."""
    spec = exercise.spec
    chosen = {each for part in parts or spec.parts for each in (part, *spec.all_uses(part))}
    names = {name for part in chosen for name in (spec.function(part), *spec.parts[part].sees)}
    if not all(spec.parts[part].sees for part in chosen):
        for path in (exercise.public_suite, exercise.public / "plots.py"):
            if path.is_file():
                names |= _taken_from_work(decode_source(path.read_bytes()), exercise.id)
    return names


def _taken_from_work(source: str, module: str) -> set[str]:
    imported = re.findall(rf"from {module} import (\([^)]*\)|.*)", source)
    if "*" in imported:
        return set(re.findall(r"\w+", source))
    return {
        *re.findall(rf"\b(?:student|work|{module})\.(\w+)", source),
        *re.findall(r"\w+", " ".join(imported)),
    }


def _passed_earlier(
    shell: InteractiveShell, exercise: Exercise, parts: list[StudentPart], by_name: bool
) -> set[str]:
    """Grading looks at a part's own check line, while the kernel knows only the latest values."""
    passed: set[str] = shell.meta.setdefault(_PASSED, set())
    if by_name:
        passed.difference_update(part.id for part in parts)
        passed.update(
            part.id for part in parts if part.verdict == "passed" and exercise.spec.parts[part.id].sees
        )
    return {part.id for part in parts if part.id in passed and part.verdict != "passed"}
