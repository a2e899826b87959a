"""An exercise's hidden or public checks, ready to be run against any code."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.checks import seeds
from grader.checks.check import Check, CheckResult
from grader.checks.collection import Collection
from grader.checks.confirming import SuiteConduct
from grader.checks.declarations import place_of, silenced
from grader.checks.importing import ExerciseModule, StarImports
from grader.checks.pytest_adapter import Collector, reason_to_leave_out, skips_itself
from grader.checks.running import SuiteRun, running
from grader.checks.suite_source import SuiteSource
from grader.checks.under_test import CodeUnderTest, SandboxedCode, TrustedCode
from grader.course.course import Exercise
from grader.errors import GradeError, GraderFault
from grader.pysource import statements
from grader.sandbox.host.judges import Judge
from grader.sandbox.host.outcomes import Unfaithful


class Suite:
    """One file of checks.

    If it takes only functions from the exercise's module, it is collected once and serves every student. If it
    takes a class or a variable, or calls the code while it is imported, it is collected again for each run.
    """

    def __init__(
        self,
        collector: Collector,
        exercise: Exercise,
        path: Path,
        seed: seeds.Seed,
        source: str,
        reference: ModuleType | None,
        known_parts: Mapping[str, str] | None = None,
    ) -> None:
        """`source` is the reference's. A workspace has only the stub's, and each check's part from its recording."""
        self.collector = collector
        self.exercise = exercise
        self.path = path
        self.seed = seed
        self.reference = reference
        self.is_hidden = path == exercise.hidden_suite
        self.source = SuiteSource(path, exercise.id)
        self.seeds_each_check = self.source.uses_global_state or "random" in source
        """The reference runs in this process too, so its own draws must be repeatable."""
        self.star_imports = StarImports(source, exercise.spec.functions(), reference)
        self.conducts: dict[bytes, SuiteConduct] = {}
        """What the reference did, by the seed. Without one, a student's results are taken as they come."""
        self.left_out: dict[str, str] = {}
        """The checks that are marked as skipped or as expected to fail, and which of the two."""
        self.uses_values = False
        """Whether importing it takes more from the exercise's module than the names of functions."""
        self.gives_proxies = False
        """Whether it needs the student's functions themselves, as `pick("relu") is relu` does."""
        for (
            name
        ) in self.source.modules:  # Also those imported inside a check, whose classes a proxy may need.
            if name.partition(".")[0] in sys.stdlib_module_names:
                with suppress(ImportError):
                    import_module(name)
        self.shared_collection = self._new_collection()
        self.checks = self._first_collection(source, known_parts or {})

    @property
    def is_collected_each_time(self) -> bool:
        return self.uses_values or self.gives_proxies

    def of(self, part: str) -> list[Check]:
        return [check for check in self.checks if check.part == part]

    def assign(self, parts: Mapping[str, str]) -> None:
        self.checks = [replace(check, part=parts.get(check.id, check.part)) for check in self.checks]

    def parts_by_calls(self) -> dict[str, str]:
        """The part of each unmarked check: the one whose function, class or variable it uses on the reference."""
        assert self.reference
        spec = self.exercise.spec
        found = {}
        for check in self.of(""):
            subject = TrustedCode(vars(self.reference))
            self.run(subject, [check])
            used = self.source.names_mentioned_by(self.shared_collection.items[check.position])
            used |= subject.reached
            parts = {part for part in spec.parts if spec.function(part) in used}
            parts -= {each for part in parts for each in spec.all_uses(part)}
            if len(parts) != 1:
                raise GradeError(
                    f"{self.path}: which part does {check.id} check? Mark it with @pytest.mark.part(...)."
                )
            found[check.id] = parts.pop()
        return found

    def run(
        self,
        subject: CodeUnderTest,
        checks: Sequence[Check],
        seed: seeds.Seed | None = None,
        until_failure: bool = False,
    ) -> list[CheckResult]:
        """Run one part's checks. After a timeout the rest are not tried, so a loop costs one limit.

        Raises GraderFault if a check cannot be faithful to plain pytest on this code.
        """
        seed = seed or self.seed
        conduct = self.conducts.get(_key_of(seed)) or self.conducts.get(_key_of(self.seed))
        results: list[CheckResult] = []
        with running(self, subject, seed) as run:
            for check, following in zip(checks, [*checks[1:], None], strict=False):
                if results and results[-1].verdict == "timeout":
                    results.append(CheckResult(check, "timeout", results[-1].cause))
                    continue
                results.append(self._result(run, check, following, conduct))
                if until_failure and results[-1].verdict != "passed":
                    break
        return results

    def _result(
        self, run: SuiteRun, check: Check, following: Check | None, conduct: SuiteConduct | None
    ) -> CheckResult:
        if conduct and isinstance(run.subject, SandboxedCode):
            result = conduct.confirmed(run, check, following)
        else:
            result = run.attempt(check, following, Judge())
        if isinstance(result.cause, Unfaithful):
            raise GraderFault(self.refusal(result))
        if result.cause and isinstance(run.subject, SandboxedCode) and run.subject.sandbox:
            run.subject.sandbox.channel.require_healthy()
        return result

    def learn(self, reference: SandboxedCode, seed: seeds.Seed | None = None) -> list[CheckResult]:
        """Run every check on the reference in a sandbox, and hold students to what it does. Returns the failures."""
        seed = seed or self.seed
        conduct = SuiteConduct()
        results = []
        for part in self.exercise.spec.parts:
            with running(self, reference, seed) as run:
                results += conduct.record(run, self.of(part))
        self.conducts[_key_of(seed)] = conduct
        skipped = {result.check.id for result in results if skips_itself(result.cause)}
        self.leave_out(dict.fromkeys(skipped, "skipped"))
        return [result for result in results if result.cause and result.check.id not in skipped]

    def leave_out(self, reasons: Mapping[str, str]) -> None:
        self.left_out.update(reasons)
        self.checks = [check for check in self.checks if check.id not in reasons]

    def refusal(self, result: CheckResult) -> str:
        """Tells the author which line cannot be run faithfully, and why."""
        assert result.cause
        why = result.cause.detail if isinstance(result.cause, Unfaithful) else result.detail[:300]
        place = place_of(result.cause, self.path)
        if place == str(self.path) and (item := self.shared_collection.items.get(result.check.position)):
            place = f"{self.path}:{(item.location[1] or 0) + 1}"
        return f"{place}: {result.check.id} cannot be run with the student's code in another process: {why}"

    # For a run.

    def collection_for_run(self) -> Collection:
        return self._new_collection() if self.is_collected_each_time else self.shared_collection

    def collect(self, collection: Collection) -> None:
        seeds.seed_globals(self.seed("collect", self.exercise.id))
        # A conftest.py is imported once for each of pytest's sessions, and may import the student's code too.
        collection.collect(None if self.source.conftests else self.collector, self.collector.root)

    def checks_in(self, function: str) -> int:
        return sum(position[0] == function for position in self._positions)

    def with_title(self, check: Check, collection: Collection) -> Check:
        return (
            check
            if self.shared_collection.items
            else replace(check, title=collection.describe(check.position).title)
        )

    def _new_collection(self) -> Collection:
        module = ExerciseModule(self.exercise.id, self.star_imports, self.gives_proxies)
        return Collection(self.exercise, self.path, module)

    def _first_collection(self, source: str, known_parts: Mapping[str, str]) -> list[Check]:
        collection = self.shared_collection
        subject = TrustedCode(vars(self.reference)) if self.reference else _UnseenCode(source)
        try:
            with silenced(), warnings.catch_warnings(), collection.serving(subject):
                warnings.simplefilter("ignore")
                self.collect(collection)
        except GradeError:
            if self.reference or not subject.reached:
                raise
        self.uses_values = bool(subject.reached)
        if not collection.items and subject.reached and not self.reference:
            return self._known_checks(known_parts)
        self._positions = list(collection.items)
        checks = []
        for position, item in collection.items.items():
            check = collection.describe(position)
            if reason := reason_to_leave_out(item):
                self.left_out[check.id] = reason
            else:
                checks.append(replace(check, part=known_parts.get(check.id, check.part)))
        return checks

    def _known_checks(self, known_parts: Mapping[str, str]) -> list[Check]:
        """For a workspace, where a suite that needs the student's values cannot be collected ahead."""
        self._positions = []
        checks = []
        for check_id, part in known_parts.items():
            function = check_id.partition("[")[0]
            self._positions.append((function, self.checks_in(function)))
            checks.append(Check(check_id, function, part, 1, self._positions[-1]))
        return checks


def _key_of(seed: seeds.Seed) -> bytes:
    return seed("conduct")


class _UnseenCode(CodeUnderTest):
    """Stands for a student's code where there is no reference. Only its stub's functions are known."""

    def __init__(self, stub: str) -> None:
        super().__init__()
        self.functions = {each.name for each in statements.sound(stub) if isinstance(each, ast.FunctionDef)}

    def is_function(self, name: str) -> bool:
        return name in self.functions

    def value_of(self, name: str) -> Any:
        self.reached.add(name)
        raise GradeError(f"`{name}` is the student's")

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return self.value_of(name)
