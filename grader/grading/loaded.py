"""An exercise made ready for a class: suites collected and proven on the reference, probes recorded."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from grader.checks.declarations import load_module, silenced
from grader.checks.pytest_adapter import Collector
from grader.checks.seeds import public_seed
from grader.checks.state import State
from grader.checks.suite import Suite
from grader.checks.under_test import SandboxedCode, exception_classes
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.feedback.baseline import recording
from grader.feedback.baseline.recording import Recording
from grader.grading.forking import Disposable, in_child
from grader.pysource import statements
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.policy import Budget
from grader.submissions.work import SubmittedCode
from grader.text import decode_source

MAX_FAILURES_SHOWN = 10

_T = TypeVar("_T")


def stub_of(course: Course, exercise_id: str) -> str:
    """The stub as it was handed out. In a workspace the student's work has replaced it."""
    exercise = course.exercise(exercise_id)
    return recording.stub(exercise) if course.is_workspace else decode_source(exercise.stub.read_bytes())


class LoadedExercise:
    def __init__(self, course: Course, exercise_id: str, collector: Collector) -> None:
        """Raises GradeError if the exercise's own files are at fault."""
        self.exercise = exercise = course.exercise(exercise_id)
        self.spec, limits = exercise.spec, exercise.spec.limits
        self.budget = Budget(
            limits.cpu_seconds,
            limits.wall_seconds or 5 * limits.cpu_seconds,
            limits.memory_mb << 20,
            limits.output_kb << 10,
            limits.reply_mb << 20,
            limits.callbacks,
        )
        self.reference: ModuleType | None = None
        self.hidden: Suite | None = None
        self.public: Suite | None = None
        self.recording = Recording()
        self.trouble: list[str] = []
        """Why feedback is poorer than it should be. It never changes a score."""
        self.stub = stub_of(course, exercise_id)
        if course.is_workspace:
            self.recording = recording.load(recording.stored(exercise), exercise)
        else:
            self.reference = load_module(exercise.reference)
            self.hidden = Suite(collector, exercise, exercise.hidden_suite, course.derive, self.reference)
        try:
            if exercise.public_suite.is_file():
                self.public = Suite(collector, exercise, exercise.public_suite, public_seed(), None)
        except GradeError as error:
            if course.is_workspace:
                raise
            self.trouble.append(str(error))
        self.exceptions = exception_classes(self.reference) if self.reference else {}
        self.stubs = {
            each.name: ast.dump(each)
            for each in statements.statements(self.stub)
            if isinstance(each, (ast.FunctionDef, ast.ClassDef))
            and each.name in map(self.spec.function, self.spec.parts)
            and not statements.is_unwritten(each)
        }
        self._assign_parts()

    def apart(self, work: Callable[[], _T]) -> _T:
        """Run the course's code where it can leave nothing behind."""
        with silenced():
            return in_child(work, *self._limits())

    def grader(self, grade: Callable[[SubmittedCode, bool], str]) -> Callable[[SubmittedCode], str]:
        """`grade(code, is_first_try)`, run apart. Catalogues made on the way are kept: they owe nothing to `code`."""
        records = self.recording.parts

        def work(job: tuple[SubmittedCode, bool]) -> tuple[str, dict[tuple[str, str], bytes]]:
            known = {(part, name) for part, record in records.items() for name in record.packed}
            result = grade(*job)
            packed = {
                (part, name): data for part, record in records.items() for name, data in record.packed.items()
            }
            return result, {key: packed[key] for key in packed.keys() - known}

        def run(code: SubmittedCode) -> str:
            with silenced():
                try:
                    result, made = child.run((code, True))
                except GraderFault:  # If diagnosis or a stand-in ended it, the score need not go too.
                    result, made = child.run((code, False))
            for (part, name), data in made.items():
                records[part].packed[name] = data
            return result

        child = Disposable(work, self._state().is_unchanged, *self._limits())
        return run

    def _limits(self) -> tuple[float, int]:
        """Seconds and memory for a child: a last resort, far beyond what the sandbox's own limits allow."""
        checks = sum(len(suite.checks) for suite in (self.hidden, self.public) if suite)
        seconds = 300 + 4 * self.budget.wall_seconds * (checks + 10 * len(self.spec.parts))
        return seconds, (1 << 30) + 2 * self.budget.memory_bytes

    def _state(self) -> State:
        checks = [check for suite in (self.hidden, self.public) if suite for check in suite.checks]
        records = self.recording.parts.values()
        return State(
            self.exercise.public.parent.parent,
            [
                self.reference,
                *(check.reachable() for check in checks),
                *(record.call for record in records),
                *(
                    each
                    for record in records
                    for arguments in record.probes
                    for each in arguments
                    if callable(each)
                ),
            ],
        )

    def program(self, code: SubmittedCode) -> LoadRequest:
        spec = self.spec
        has_rules = spec.ban or spec.require or any(part.ban or part.require for part in spec.parts.values())
        return LoadRequest(
            self.exercise.id,
            code.source,
            {name[:-3]: decode_source(data) for name, data in code.helpers.items() if name.endswith(".py")},
            {name: data for name, data in code.helpers.items() if not name.endswith(".py")},
            self.stubs,
            [*map(spec.function, spec.parts), *re.findall(r"(?m)^(?:def |class )?(\w+)", self.stub)],
            list(map(spec.function, spec.parts)) if has_rules else [],
        )

    def subject(self, program: LoadRequest, source: SandboxLauncher) -> SandboxedCode:
        return SandboxedCode(program, source, self.budget, self.exceptions)

    def sandboxed_solution(self, source: SandboxLauncher) -> SandboxedCode:
        return self.subject(replace(self.program(self.reference_code()), stubs={}), source)

    def reference_code(self) -> SubmittedCode:
        return SubmittedCode(
            self.exercise.reference.name, decode_source(self.exercise.reference.read_bytes())
        )

    def solution(self, function: str) -> Any:
        return getattr(self.reference, function, None)

    def prove(self, sandboxes: Sandboxes) -> None:
        """Raises GradeError unless the hidden suite passes on the reference; then records the probes."""
        from grader.feedback.baseline import cataloguing

        source = sandboxes.source_for(self.reference_code().source)
        data, trouble, modules = self.apart(lambda: self._proof(source))
        self.trouble += trouble
        if data:
            self.recording = recording.load(data, self.exercise)
        for name in modules:  # Otherwise every student's child would import them again.
            with suppress(Exception):
                import_module(name)
        cataloguing.enable(self.recording, self.exercise)
        for record in self.recording.parts.values():
            _ = record.quantities  # Worked out now, and not in each child.

    def record(self) -> Recording:
        from grader.feedback.baseline.recorder import record

        assert self.reference and self.hidden
        return record(self.exercise, self.reference, self.hidden, self.public)

    def _proof(self, source: SandboxLauncher) -> tuple[bytes, list[str], list[str]]:
        assert self.hidden
        loaded = set(sys.modules)
        failures = []
        with self.sandboxed_solution(source) as subject:
            for part in self.spec.parts:
                if not self.hidden.of(part):
                    raise GradeError(f"{self.hidden.path} has no check for the part `{part}`.")
                results = self.hidden.run(subject, self.hidden.of(part))
                failures += [
                    f"{each.check.id} fails on the reference: {each.detail[:300]}"
                    for each in results
                    if each.cause
                ]
        if failures:
            raise GradeError(f"{self.hidden.path}: " + "\n".join(failures[:MAX_FAILURES_SHOWN]))
        modules = [name for name in sys.modules if name not in loaded]
        try:
            return recording.dump(self.record()), [], modules
        except Exception as error:
            return (
                b"",
                [str(error) if isinstance(error, GradeError) else f"{type(error).__name__}: {error}"],
                modules,
            )

    def _assign_parts(self) -> None:
        reference = self.reference
        if self.hidden and reference and self.hidden.of(""):
            hidden = self.hidden
            hidden.assign(self.apart(lambda: hidden.parts_by_calls(reference)))
        if self.public and reference and self.public.of(""):
            public = self.public
            try:
                public.assign(self.apart(lambda: public.parts_by_calls(reference)))
            except GradeError as error:
                self.trouble.append(str(error))
        elif self.public:
            self.public.assign(self.recording.public_parts)
