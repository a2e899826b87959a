"""Raises an exercise's limits where its reference needs a good share of them, so that load decides no grade."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, field
from pathlib import Path

from grader.authoring import usage
from grader.authoring.limits_file import with_limits
from grader.checks.pytest_adapter import Collector
from grader.course.course import Course
from grader.course.exercises import Limits
from grader.errors import GradeError, GraderFault
from grader.grading.launching import launcher_for
from grader.grading.loaded import StaffExercise, budget_of
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import SandboxLauncher
from grader.saving import write_whole

GOOD_SHARE = 1 / 3
HEADROOM = 5
"""A new limit is this many times the need: well past GOOD_SHARE, so that the next run leaves it alone."""


@dataclass
class Fitted:
    """What came of fitting an exercise's limits."""

    has_written: bool = False
    remarks: list[str] = field(default_factory=list)


def fit_limits(root: Path, exercise_id: str) -> list[str]:
    """Fit the limits of an exercise of the course in this folder. Returns what to tell its author.

    Raises GradeError if the exercise does not load. Open the course again afterwards.
    """
    course = Course(root)
    if not course.exercise(exercise_id).spec.parts:
        return []
    with Sandboxes([course.root], own_work=True) as sandboxes:
        launcher = launcher_for(sandboxes, course, exercise_id)
        return fit(StaffExercise(course, exercise_id, Collector(course.root)), launcher).remarks


def fit(loaded: StaffExercise, launcher: SandboxLauncher) -> Fitted:
    """Measure the reference, and write what it calls for into exercise.yaml."""
    fitted = Fitted()
    try:
        needs = usage.measure(loaded, launcher)
    except GraderFault:  # A refused check, say, which validating the reference explains better.
        needs = None
    if needs is None:
        return fitted
    path = loaded.exercise.public / "exercise.yaml"
    limits = loaded.spec.limits
    raised = {}
    for name, need in asdict(needs).items():
        limit = _in_force(limits, name)
        if need <= GOOD_SHARE * limit or (higher := _higher(name, need)) <= limit:
            continue
        needed = f"the reference needs {round(need, 1):,g} of the {limit:,g} that `{name}` allows"
        if name in limits.model_fields_set and limit < _in_force(Limits(), name):
            # Below the default, it is part of the task: "vectorise this", or "call f at most 50 times".
            fitted.remarks.append(f"{path}: {needed}. You chose that limit, so it stays.")
            continue
        raised[name] = higher
        limits = limits.model_copy(update={name: higher})
        fitted.remarks.append(f"{path}: {needed}, so that limit is now {higher:,}.")
    if raised:
        _write(path, raised)
        fitted.has_written = True
    return fitted


def _in_force(limits: Limits, name: str) -> float:
    if name == "wall_seconds":
        return budget_of(limits).wall_seconds
    return float(getattr(limits, name))


def _higher(name: str, need: float) -> int:
    """With headroom, rounded up to one significant digit."""
    wanted = math.ceil(HEADROOM * need)
    unit: int = 10 ** (len(str(wanted)) - 1)
    rounded = math.ceil(wanted / unit) * unit
    if name == "reply_mb":  # exercise.yaml takes no more.
        return min(rounded, usage.CEILINGS[name])
    return rounded


def _write(path: Path, limits: dict[str, int]) -> None:
    try:
        write_whole(path, with_limits(path.read_bytes(), limits))
    except (OSError, ValueError) as error:
        wanted = ", ".join(f"`{name}: {value}`" for name, value in limits.items())
        raise GradeError(
            f"{path}: the reference needs higher limits, which could not be written ({error}); "
            f"put {wanted} under `limits`."
        ) from None
