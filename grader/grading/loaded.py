"""An exercise made ready for a class: its suites collected and proven on the reference, and its probes recorded."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from grader.checks.check import CheckResult, NeverCalled
from grader.checks.confirming import SuiteConduct
from grader.checks.declarations import load_module, silenced
from grader.checks.folders import OwnModules
from grader.checks.pytest_adapter import Collector
from grader.checks.reference import exception_classes
from grader.checks.seeds import Seed, public_seed
from grader.checks.suite import Suite
from grader.checks.timing import FatalSteps
from grader.checks.under_test import SandboxedCode, TrustedCode
from grader.course.course import Course
from grader.course.exercises import Limits
from grader.errors import GradeError
from grader.feedback.baseline import recording
from grader.feedback.baseline.recording import Recording
from grader.grading import forking
from grader.grading.launching import modules_ahead
from grader.grading.load_requests import LoadRequests, reference_code
from grader.sandbox import libraries
from grader.sandbox.host import tripwires
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.policy import Budget
from grader.submissions.work import SubmittedCode, stub_source
from grader.text import decode_source

MAX_FAILURES_SHOWN = 10

_T = TypeVar("_T")


def stub_of(course: Course, exercise_id: str) -> str:
    """The stub as it was handed out. In a workspace the student's work has replaced it."""
    exercise = course.exercise(exercise_id)
    if course.is_workspace:
        return recording.stub(exercise)
    return stub_source(exercise)


def budget_of(limits: Limits) -> Budget:
    return Budget(
        cpu_seconds=limits.cpu_seconds,
        wall_seconds=limits.wall_seconds or 5 * limits.cpu_seconds,
        memory_bytes=limits.memory_mb << 20,
        output_bytes=limits.output_kb << 10,
        reply_bytes=limits.reply_mb << 20,
        callbacks=limits.callbacks,
        load_seconds=limits.load_seconds,
    )


class LoadedExercise:
    """What grading needs of an exercise wherever it runs. It is never changed by grading, which happens in forks."""

    hidden: Suite | None = None
    reference: ModuleType | None = None

    def __init__(self, course: Course, exercise_id: str) -> None:
        self.course = course
        self.exercise = course.exercise(exercise_id)
        self.spec = self.exercise.spec
        self.budget = budget_of(self.spec.limits)
        self.stub = stub_of(course, exercise_id)
        self.requests = LoadRequests(self.exercise, self.stub)
        self.public: Suite | None = None
        self.recording = Recording()
        self.exceptions: dict[str, type[Exception]] = {}
        self.feedback_warnings: list[str] = []
        """Why feedback is poorer than it should be. They never change a score."""
        self.fatal_steps = FatalSteps()
        self.own_modules = OwnModules(self.exercise, self.exercise.public)

    def program(self, code: SubmittedCode) -> LoadRequest:
        return self.requests.for_code(code)

    def subject(self, program: LoadRequest, launcher: SandboxLauncher) -> SandboxedCode:
        return SandboxedCode(program, launcher, self.budget, self.exceptions, self.fatal_steps)

    def solution(self, name: str) -> Any:
        """The reference's value of this name, or None."""
        return getattr(self.reference, name, None)

    def can_stand_in(self, function: str) -> bool:
        """What a function returns without arguments is the very answer to its part."""
        solution = self.solution(function)
        return inspect.isfunction(solution) and bool(inspect.signature(solution).parameters)

    def stand_in(self, function: str) -> Callable[..., Any]:
        """The reference's function, for student code to call with arguments of its own choice."""
        return partial(self._call_for_student, self.solution(function))

    def _call_for_student(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        with tripwires.confined_like_a_sandbox(str(self.exercise.public), str(self.course.root)):
            return function(*args, **kwargs)

    def run_in_fork(self, work: Callable[[], _T]) -> _T:
        """Run the course's code where it can leave nothing behind."""
        checks = sum(len(suite.checks) for suite in (self.hidden, self.public) if suite)
        # A last resort, far beyond what the sandbox's own limits allow.
        seconds = 300 + 20 * self.budget.load_seconds
        seconds += 4 * self.budget.wall_seconds * (checks + 10 * len(self.spec.parts))
        memory_bytes = (2 << 30) + 2 * self.budget.memory_bytes
        return forking.run_in_fork(partial(self.run_here, work), seconds, memory_bytes)

    def run_here(self, work: Callable[[], _T]) -> _T:
        """Run the course's code in this process, in the folder that it expects."""
        with silenced(), self.own_modules.in_place():
            return work()


class WorkspaceExercise(LoadedExercise):
    """An exercise as a student has it: public checks and a recording, and no reference."""

    def __init__(self, course: Course, exercise_id: str, collector: Collector) -> None:
        """Raises GradeError if the exercise's own files are at fault."""
        super().__init__(course, exercise_id)
        exercise = self.exercise
        self.recording = recording.load(recording.stored(exercise), exercise)
        if exercise.public_suite.is_file():
            parts = self.recording.public_parts
            self.public = Suite(
                collector, exercise, exercise.public_suite, public_seed(), self.stub, None, parts
            )


class _Validation(NamedTuple):
    """What the fork that ran the reference hands back."""

    conducts: dict[bytes, SuiteConduct]
    gives_proxies: bool
    left_out: dict[str, str]
    recording: bytes
    warnings: list[str]
    modules: list[str]


class StaffExercise(LoadedExercise):
    """An exercise with its reference and its hidden checks."""

    hidden: Suite
    reference: ModuleType

    def __init__(self, course: Course, exercise_id: str, collector: Collector) -> None:
        """Raises GradeError if the exercise's own files are at fault."""
        super().__init__(course, exercise_id)
        exercise = self.exercise
        libraries.load(modules_ahead(course, exercise_id))
        self.own_modules = OwnModules(exercise, exercise.private)
        self.reference = self.run_here(
            partial(load_module, exercise.reference, exercise.public, self.requests.places())
        )
        self.exceptions = exception_classes(self.reference)
        source = decode_source(exercise.reference.read_bytes())
        self.hidden = Suite(collector, exercise, exercise.hidden_suite, course.derive, source, self.reference)
        self._assign_parts(self.hidden)
        if exercise.public_suite.is_file():
            try:
                self.public = Suite(
                    collector, exercise, exercise.public_suite, public_seed(), source, self.reference
                )
                self._assign_parts(self.public)
            except GradeError as error:
                self.feedback_warnings.append(str(error))

    def _assign_parts(self, suite: Suite) -> None:
        if suite.of(""):
            suite.assign(self.run_in_fork(suite.parts_by_calls))

    def reference_code(self) -> SubmittedCode:
        return reference_code(self.exercise)

    def validate_reference(self, launcher: SandboxLauncher) -> None:
        """Raises GradeError unless the reference passes every hidden check in a sandbox. Then records the probes."""
        from grader.feedback.baseline import cataloguing  # A workspace has no use for it.

        validation = self.run_in_fork(partial(self._validation, launcher))
        self.hidden.conducts = validation.conducts
        self.hidden.gives_proxies = validation.gives_proxies
        self.hidden.leave_out(validation.left_out)
        self.feedback_warnings += validation.warnings
        if validation.recording:
            self.recording = recording.load(validation.recording, self.exercise)
        for name in validation.modules:  # Otherwise every student's fork would import them again.
            with suppress(Exception):
                import_module(name)
        cataloguing.enable(self.recording, self.exercise)
        for record in self.recording.parts.values():
            _ = record.quantities  # Worked out now, and not in each fork.

    def learn(self, launcher: SandboxLauncher, seed: Seed | None = None) -> None:
        """Run the reference in a sandbox, to hold students to what it does. Raises GradeError if it fails a check."""
        failures = self._failures_in_sandbox(launcher, seed)
        if failures and all(map(_may_need_proxies, failures)) and not self.hidden.gives_proxies:
            self.hidden.gives_proxies = True
            if not self._failures_in_sandbox(launcher, seed):
                return
            self.hidden.gives_proxies = False
        if failures:
            raise GradeError(
                "\n".join(self._why_it_fails(each, seed) for each in failures[:MAX_FAILURES_SHOWN])
            )

    def record(self) -> Recording:
        from grader.feedback.baseline.recorder import record

        return record(self.exercise, self.reference, self.hidden, self.public)

    def _failures_in_sandbox(self, launcher: SandboxLauncher, seed: Seed | None) -> list[CheckResult]:
        with self.subject(replace(self.program(self.reference_code()), stubs={}), launcher) as subject:
            return self.hidden.learn(subject, seed)

    def _why_it_fails(self, failure: CheckResult, seed: Seed | None) -> str:
        checks = self.hidden.of(failure.check.part)
        checks = checks[: [each.id for each in checks].index(failure.check.id) + 1]
        is_refused = isinstance(failure.cause, Unfaithful)
        if failure.verdict in ("wrong", "error") and not is_refused:
            is_refused = (
                self.hidden.run(TrustedCode(vars(self.reference)), checks, seed)[-1].verdict == "passed"
            )
        if is_refused:
            return self.hidden.refusal(failure)
        return f"{self.hidden.path}: {failure.check.id} fails on the reference: {failure.detail[:300]}"

    def _validation(self, launcher: SandboxLauncher) -> _Validation:
        loaded = set(sys.modules)
        self.learn(launcher)
        for part in self.spec.parts:
            if not self.hidden.of(part):
                raise GradeError(f"{self.hidden.path} has no check for the part `{part}`.")
        modules = [name for name in sys.modules if name not in loaded]
        recorded = b""
        warnings = []
        try:
            recorded = recording.dump(self.record())
        except GradeError as error:
            warnings.append(str(error))
        except Exception as error:
            warnings.append(f"{type(error).__name__}: {error}")
        hidden = self.hidden
        return _Validation(
            hidden.conducts, hidden.gives_proxies, hidden.left_out, recorded, warnings, modules
        )


def _may_need_proxies(failure: CheckResult) -> bool:
    return failure.verdict == "wrong" and not isinstance(failure.cause, NeverCalled)
