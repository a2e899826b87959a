"""An exercise's hidden or public checks, collected once and run against any code."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import pytest

from grader.checks import seeds
from grader.checks.declarations import importable, silenced
from grader.checks.pytest_adapter import Collector
from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import CodeUnderTest, Function, Namespace, ReferenceNamespace, TrustedCode
from grader.course.course import Exercise
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.results import Verdict
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.proxies import RemoteError
from grader.sandbox.policy import SandboxFault
from grader.sandbox.wire.arguments import Key


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    """Text that staff wrote. The id may hold hidden parameters; the title never does."""
    part: str
    weight: float
    item: pytest.Item
    direct: Callable[[], object] | None

    def reachable(self) -> object:
        """What it could keep things in: its function and parameters or, given fixtures, all of pytest."""
        if not (self.direct and isinstance(self.item, pytest.Function)):
            return self.item
        return self.item.obj, getattr(getattr(self.item, "callspec", None), "params", None)


@dataclass
class CheckResult:
    check: Check
    verdict: Verdict
    cause: BaseException | None = None
    changed: set[tuple[str, Key]] = field(default_factory=set)
    output: str = ""

    @property
    def detail(self) -> str:
        """What went wrong. For a hidden check this is for staff only."""
        cause = self.cause
        if isinstance(cause, CheckAborted):
            return f"The code {cause.reason}" + (f" ({cause.detail})." if cause.detail else ".")
        if isinstance(cause, RemoteError):
            return f"{cause.kind} at line {cause.line}: {cause.message}"
        if cause is None:
            return ""
        try:
            text = str(cause).strip()
        except Exception:
            text = ""
        return text if isinstance(cause, AssertionError) and text else f"{type(cause).__name__}: {text}"


class Suite:
    def __init__(
        self,
        collector: Collector,
        exercise: Exercise,
        path: Path,
        seed: seeds.Seed,
        reference: ModuleType | None,
    ) -> None:
        """Without `reference` it is a public suite."""
        self.collector, self.exercise, self.path = collector, exercise, path
        self.seed, self.reference = seed, reference
        self.subject: CodeUnderTest | None = None
        self.module = ModuleType(exercise.id)
        vars(self.module)["__getattr__"] = self._imported
        _seed_globals(seed("collect", exercise.id))
        with importable(exercise.id, self.module), silenced():
            self.checks = [self._describe(item) for item in collector.collect(path)]

    def of(self, part: str) -> list[Check]:
        return [check for check in self.checks if check.part == part]

    def parts_by_calls(self, reference: ModuleType) -> dict[str, str]:
        """The part of each unmarked check: the one whose function it calls on the reference."""
        spec, found = self.exercise.spec, {}
        for check in self.of(""):
            subject = TrustedCode(vars(reference))
            self.run(subject, [check])
            called = {part for part in spec.parts if spec.function(part) in subject.reached}
            called -= {used for part in called for used in spec.all_uses(part)}
            if len(called) != 1:
                raise GradeError(
                    f"{self.path}: which part does {check.id} check? Mark it with @pytest.mark.part(...)."
                )
            found[check.id] = called.pop()
        return found

    def assign(self, parts: dict[str, str]) -> None:
        self.checks = [replace(check, part=parts.get(check.id, check.part)) for check in self.checks]

    def run(
        self,
        subject: CodeUnderTest,
        checks: Sequence[Check],
        seed: seeds.Seed | None = None,
        until_failure: bool = False,
    ) -> list[CheckResult]:
        """Run one part's checks. After a timeout the rest are not tried, so a loop costs one limit."""
        results: list[CheckResult] = []
        self.subject, self.reached_in_setup, subject.echo = subject, False, True
        try:
            with (
                importable(self.exercise.id, self.module),
                silenced(),
                np.errstate(all="ignore"),
            ):
                for check, following in zip(checks, [*checks[1:], None], strict=False):
                    if results and results[-1].verdict == "timeout":
                        results.append(CheckResult(check, "timeout", results[-1].cause))
                        continue
                    results.append(self._run(subject, check, following, seed or self.seed))
                    if until_failure and results[-1].verdict != "passed":
                        break
                with suppress(Exception, CheckAborted):
                    self.collector.finish()
        finally:
            self.subject, subject.echo = None, False
        return results

    def _run(
        self, subject: CodeUnderTest, check: Check, following: Check | None, seed: seeds.Seed
    ) -> CheckResult:
        part = self.exercise.spec.parts.get(check.part)
        subject.begin(mutates=bool(part and part.mutates))
        self.collector.values = {
            "student": lambda: Namespace(subject),
            "reference": lambda: self._reference(subject),
            "rng": lambda: seeds.generator(seed, self.exercise.id, check.id),
        }
        _seed_globals(seed("globals", self.exercise.id, check.id))
        cause: BaseException | None = None
        try:
            with OwnTimeLimit(self.exercise.spec.limits.cpu_seconds):
                if check.direct:
                    check.direct()
                else:
                    next_item = following.item if following and not following.direct else None
                    self.collector.run(check.item, next_item, self._after_setup)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            cause = error
        subject.end()
        cause = subject.stopped or cause
        if isinstance(cause, SandboxFault):
            raise cause
        if cause is None and not (subject.reached or self.reached_in_setup):
            cause = AssertionError("The check never called the code under test.")
        return CheckResult(check, _verdict(cause), cause, subject.changed, subject.output)

    def _after_setup(self) -> None:
        # A fixture that later checks share may do the calling for them.
        self.reached_in_setup |= bool(self._subject().reached)

    def _reference(self, subject: CodeUnderTest) -> ReferenceNamespace:
        if self.reference is None:
            raise GradeError("A public check cannot use `reference`, which students do not have.")
        return ReferenceNamespace(self.reference, subject)

    def _subject(self) -> CodeUnderTest:
        if self.subject is None:
            raise GradeError(
                "the suite calls the student's code outside a test; move that into a test or fixture"
            )
        return self.subject

    def _imported(self, name: str) -> Any:
        """What `from <exercise id> import name` gives a suite."""
        known = vars(self.reference) if self.reference else {}
        if name == "__all__":
            functions = map(self.exercise.spec.function, self.exercise.spec.parts)
            return [each for each in known or functions if not each.startswith("_")]
        if name.startswith("__"):
            raise AttributeError(name)
        if self.subject:
            return self.subject.attribute(name)
        value = known.get(name, len)
        is_code = callable(value) and not (isinstance(value, type) and issubclass(value, Exception))
        return Function(self._subject, name) if is_code else value

    def _describe(self, item: pytest.Item) -> Check:
        check_id, parts = item.nodeid.partition("::")[2], list(self.exercise.spec.parts)
        mark = item.get_closest_marker("part")
        given = {**dict(zip(("name", "weight"), mark.args, strict=False)), **mark.kwargs} if mark else {}
        part, weight = given.get("name", parts[0] if len(parts) == 1 else ""), given.get("weight", 1)
        if part and part not in parts:
            raise GradeError(
                f"{self.path}: {check_id} names no part of the exercise; {suggestion(str(part), parts)}"
            )
        if set(given) - {"name", "weight"} or not isinstance(weight, (int, float)) or not 0 < weight < 1e9:
            raise GradeError(f'{self.path}: write the mark of {check_id} like part("name", weight=2).')
        written = (getattr(getattr(item, "obj", None), "__doc__", None) or "").strip().split("\n\n")[0]
        name = getattr(item, "originalname", item.name).removeprefix("test").replace("_", " ").strip()
        return Check(
            check_id, " ".join(written.split()) or name, part, weight, item, self.collector.direct_call(item)
        )


def _verdict(cause: BaseException | None) -> Verdict:
    if cause is None:
        return "passed"
    if isinstance(cause, CheckAborted):
        return cause.verdict
    # Anything else broke on what the code returned: the same check passes on the reference.
    return "error" if isinstance(cause, RemoteError) else "wrong"


def _seed_globals(entropy: bytes) -> None:
    """Suites written for plain pytest use the global generators; every student must get the same draws."""
    random.seed(entropy)
    np.random.seed(int.from_bytes(entropy[:4], "little"))
