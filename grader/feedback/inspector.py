"""The grader's side of the tools in `sandbox.inside.inspection`.

Their answers come from beside student code. A forged one can mislead only that student, but it must not crash us,
so each is checked against its type.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import SandboxedCode, copied
from grader.feedback.baseline.recording import Behaviour, PartRecord
from grader.feedback.examples.sequences import replay
from grader.feedback.portable import portable_source
from grader.pysource import statements
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.inside.inspection import noting, repairing, watching, wreckage
from grader.sandbox.inside.inspection.mending import Mending
from grader.sandbox.inside.inspection.noting import NotedValue
from grader.sandbox.inside.inspection.trials import TrialPlan
from grader.sandbox.inside.inspection.watching import Route
from grader.sandbox.inside.inspection.wreckage import Wreck
from grader.sandbox.link.proxies import ShadowType, is_proxy

_T = TypeVar("_T")

WORK_PER_CPU_SECOND = 400_000
"""The search for edits stays well inside the sandbox's time limit."""


class Inspector:
    """Looks inside one part of a submission, on the inputs of one record. A limit is raised as CheckAborted."""

    def __init__(
        self,
        subject: SandboxedCode,
        record: PartRecord,
        mutates: bool,
        other_parts: Sequence[str],
        searched: set[str],
        passes_public_checks: Callable[[], bool],
        edge_cases: PartRecord | None,
    ) -> None:
        self.subject = subject
        self.record = record
        self.mutates = mutates
        self.other_parts = list(other_parts)
        self.passes_public_checks = passes_public_checks
        self.edge_cases = edge_cases
        """The public checks' own inputs, which a repair must not spoil."""
        self.searched = searched
        """The functions that have been run with edits in this sandbox."""

    def only(self, indices: list[int]) -> Inspector:
        return Inspector(
            self.subject,
            self.record.only(indices),
            self.mutates,
            self.other_parts,
            self.searched,
            self.passes_public_checks,
            self.edge_cases,
        )

    def outside_numbers(self) -> list[str]:
        return self._ask(list[str], watching.outside_numbers)

    def repairs(
        self, work: int, only_slips: bool = False, by_way_of: Sequence[Behaviour] = ()
    ) -> list[list[Mending]]:
        """Edited code may leave anything behind, so no verdict may come from this sandbox afterwards."""
        self.searched.add(self.record.function)
        work = min(work, int(WORK_PER_CPU_SECOND * self.subject.budget.cpu_seconds))
        known = [[each.value for each in behaviour.outcomes] for behaviour in by_way_of]
        return self._ask(
            list[list[Mending]], repairing.find_repairs, work, only_slips, known, further=self.edge_cases
        )

    def first_to_pass(self, count: int) -> int | None:
        """Which of the repairs just found with `only_slips` is the first to pass the public checks."""
        try:
            for number in range(count):
                if self._ask(bool, repairing.install_repair, number) and self.passes_public_checks():
                    return number
                if not self.subject.is_running:
                    break
            return None
        finally:
            if count:
                self.subject.close()

    def routes(self, steps: int) -> list[Route]:
        return self._ask(list[Route], watching.routes, steps)[: len(self.record.probes)]

    def noted_values(self, probe: int) -> list[NotedValue]:
        return self._ask(list[NotedValue], noting.noted_values, probe)

    def wreck(self, probe: int) -> Wreck:
        return self._ask(Wreck, wreckage.wreck, probe)

    def first_bad_number(self, probe: int) -> tuple[int, str]:
        return self._ask(tuple[int, str], watching.first_bad_number, probe)

    def line_that_changes_an_argument(self, probe: int) -> int:
        return self._ask(int, watching.line_that_changes_an_argument, probe)

    @cached_property
    def definitions(self) -> list[ast.stmt]:
        """The part's own definition, then the student's helpers that it uses. They are read here, never run."""
        lines = self._ask(list[int], watching.own_lines)
        top = {each.lineno: each for each in statements.statements(self.subject.program.source)}
        return [each for each in map(top.get, lines) if isinstance(each, ast.stmt)]

    def nodes(self, kind: type[_T]) -> list[_T]:
        """The nodes of one kind in `definitions`."""
        return [node for each in self.definitions for node in ast.walk(each) if isinstance(node, kind)]

    @cached_property
    def steps(self) -> list[ast.stmt]:
        """The statements in `definitions` that do some work."""
        idle = (ast.FunctionDef, ast.ClassDef, ast.Pass, ast.Import, ast.ImportFrom)
        return [
            each
            for each in self.nodes(ast.stmt)
            if not isinstance(each, idle)
            and not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        ]

    def _drive(self, target: Any, index: int) -> Any:
        """The author's `call=` on one probe. Student code can call this too, so it chooses no argument."""
        is_the_students = is_proxy(target) or isinstance(target, ShadowType)
        if not is_the_students or type(index) is not int or not self.record.call:
            raise TypeError("this takes the student's own function, and the number of a probe")
        return self.record.call(target, *map(copied, self.record.probes[index]))

    @cached_property
    def _portable(self) -> tuple[str, dict[tuple[int, int], str]]:
        functions = {
            (index, place): portable_source(value)
            for index, arguments in enumerate(self.record.probes)
            for place, value in enumerate(arguments)
            if callable(value)
        }
        return portable_source(self.record.call), functions

    def _ask(
        self, kind: type[_T], tool: Callable[..., Any], *args: object, further: PartRecord | None = None
    ) -> _T:
        record = self.record
        further = further or record.only([])
        plan = TrialPlan(
            record.function,
            [tuple(map(copied, each)) for each in (*record.probes, *further.probes)],
            [copied(each.value) for each in (*record.expected, *further.expected)],
            record.tolerance,
            self.mutates,
            self._drive if record.call else None,
            self.other_parts,
            self.subject.program.source,
            *self._portable,
            len(further.probes),
            record.call is replay,
        )
        self.subject.begin(False)
        try:
            with OwnTimeLimit(self.subject.budget.cpu_seconds):
                answer = self.subject.run_inside(tool, tuple(plan), *args)
        finally:
            self.subject.end()
        try:
            return cast(_T, _adapter(kind).validate_python(answer))  # type: ignore[arg-type]
        except ValidationError:
            raise CheckAborted("error", "wrote to the grader's own channel") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
