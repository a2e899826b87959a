"""Scores from hidden checks. One mistake costs once: the reference stands in for a failed part."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from grader.checks.seeds import Seed
from grader.checks.suite import CheckResult
from grader.checks.under_test import SandboxedCode
from grader.feedback.finding import Finding
from grader.grading import rules
from grader.grading.loaded import LoadedExercise
from grader.results import Verdict
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest, Outline

_WORST_FIRST: tuple[Verdict, ...] = ("timeout", "memory", "error", "wrong")


@dataclass(frozen=True)
class PartScore:
    share: float
    """Of the part's points, from 0 to 1."""
    verdict: Verdict
    results: list[CheckResult] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)
    violation: Finding | None = None


def score_of(results: list[CheckResult], mutation_penalty: float) -> PartScore:
    verdicts = {result.verdict for result in results}
    passed = sum(result.check.weight for result in results if result.verdict == "passed")
    share = passed / sum(result.check.weight for result in results) if results else 1
    if mutation_penalty and any(result.changed for result in results):
        share = max(0, share - mutation_penalty)
        verdicts.add("wrong")
    worst = next((each for each in _WORST_FIRST if each in verdicts), None)
    if "missing" in verdicts:
        worst = worst or ("error" if share else "missing")
    return PartScore(share, worst or "passed", results)


class Scorer:
    def __init__(
        self,
        prepared: LoadedExercise,
        program: LoadRequest,
        source: SandboxLauncher,
        seed: Seed | None = None,
        solution: Callable[[str], Any] | None = None,
    ) -> None:
        self.prepared, self.program, self.source, self.seed = prepared, program, source, seed
        self.spec, self.solution = prepared.spec, solution or prepared.solution
        self.marks: dict[str, PartScore] = {}
        self.helped = prepared.subject(program, source)
        """A second sandbox, started if a part needs stand-ins. The failed parts' scores are fixed by then."""

    def mark_all(self) -> tuple[dict[str, PartScore], Outline | CheckAborted]:
        """Also what the file holds, or why it could not be loaded at all."""
        with self.prepared.subject(self.program, self.source) as own, self.helped:
            try:
                outline = own.outline
            except CheckAborted as stop:
                return {part: PartScore(0, stop.verdict) for part in self.spec.parts}, stop
            for part in self.spec.order():
                self.marks[part] = self._mark(part, own, outline)
        return self.marks, outline

    def _mark(self, part: str, own: SandboxedCode, outline: Outline) -> PartScore:
        function = self.spec.function(part)
        if function in outline.unwritten or function in outline.broken:
            return PartScore(0, "missing" if function in outline.unwritten else "error")
        failed = [
            each
            for each in self.spec.order()
            if each in self.spec.all_uses(part) and self._can_stand_in(each, part, own)
        ]
        # On a failed part its own code most likely fails too, perhaps at the cost of another time limit.
        helped_first = any(self.marks[each].verdict != "passed" for each in failed)
        first = self._helped(part, failed) if helped_first else self._run(part, own, [])
        if first.verdict == "passed" or not failed or (helped_first and not first.stand_ins):
            return first
        second = self._run(part, own, []) if helped_first else self._helped(part, failed)
        alone, helped = (second, first) if helped_first else (first, second)
        # A student whose two slips cancel out keeps the better score.
        return (
            helped
            if helped.share > alone.share or (helped.share == alone.share and helped.stand_ins)
            else alone
        )

    def _can_stand_in(self, used: str, part: str, own: SandboxedCode) -> bool:
        function = self.spec.function(used)
        is_function = inspect.isfunction(self.prepared.solution(function))
        # A (1, 1) array earns full marks as a number, so it must not cost points where it is used.
        may_mislead = self.marks[used].verdict != "passed" or own.wraps_numbers.get(function, False)
        return may_mislead and is_function and function != self.spec.function(part)

    def _helped(self, part: str, failed: list[str]) -> PartScore:
        functions = {each: self.spec.function(each) for each in failed}
        self.helped.use_stand_ins({name: self.solution(name) for name in functions.values()})
        mark = self._run(part, self.helped, failed)
        return replace(mark, stand_ins=[each for each in failed if functions[each] in self.helped.stood_in])

    def _run(self, part: str, subject: SandboxedCode, stand_ins: list[str]) -> PartScore:
        assert self.prepared.hidden
        broken_rule = rules.violation(self.spec, part, self.program.usage, stand_ins)
        if broken_rule and self.spec.function(part) in subject.outline.callables:
            return PartScore(0, "wrong", violation=broken_rule)
        results = self.prepared.hidden.run(subject, self.prepared.hidden.of(part), self.seed)
        return score_of(results, self.spec.mutation_penalty)
