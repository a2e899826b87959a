"""Grades an imported exercise's own solution, before the course is changed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from grader.checks.pytest_adapter import Collector
from grader.course.course import Course
from grader.course.exercises import Limits
from grader.errors import GradeError
from grader.grading.launching import launcher_for
from grader.grading.loaded import StaffExercise, budget_of
from grader.importing.installing import Installation
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import SandboxLauncher

_GENEROUS = Limits(cpu_seconds=120, load_seconds=1200, memory_mb=8192, reply_mb=1024, callbacks=10**7)


def failing_checks(installation: Installation) -> dict[str, str]:
    """The hidden checks that the solution fails in a sandbox, and why. Limits are left to be fitted afterwards."""
    exercise_id = installation.compiled.id
    with installation.rehearsed() as root, Sandboxes([root], own_work=True) as sandboxes:
        try:
            course = Course(root)
            if not course.exercise(exercise_id).spec.parts:
                return {}
            launcher = launcher_for(sandboxes, course, exercise_id)
            loaded = StaffExercise(course, exercise_id, Collector(root))
            loaded.budget = budget_of(_GENEROUS)
            return loaded.run_in_fork(partial(_failures, loaded, launcher))
        except GradeError as error:
            raise GradeError(str(error).replace(f"{root}/", "")) from None


def _failures(loaded: StaffExercise, launcher: SandboxLauncher) -> dict[str, str]:
    program = replace(loaded.program(loaded.reference_code()), stubs={})
    found = {}
    for gives_proxies in (False, True):
        loaded.hidden.gives_proxies = gives_proxies
        with loaded.subject(program, launcher) as subject:
            failures = loaded.hidden.learn(subject)
        if not failures:
            return {}
        if not gives_proxies:
            found = {each.check.id: each.detail.split("\n")[0][:200] for each in failures}
    return found
