"""Scores from hidden checks. One mistake costs once: the reference stands in for a failed part."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from grader.checks.check import CheckResult
from grader.checks.seeds import Seed
from grader.checks.under_test import SandboxedCode, TrustedCode
from grader.errors import GraderFault
from grader.feedback.finding import Finding
from grader.grading import rules
from grader.grading.loaded import StaffExercise
from grader.results import Verdict
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.host.outline import Outline

_WORST_FIRST: tuple[Verdict, ...] = ("timeout", "memory", "error", "wrong")


@dataclass(frozen=True)
class PartScore:
    """What one part earned, and from which checks."""

    share: float
    """Of the part's points, from 0 to 1."""
    verdict: Verdict
    results: list[CheckResult] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)
    violation: Finding | None = None


def score_of(results: list[CheckResult], mutation_penalty: float, all_or_nothing: bool = False) -> PartScore:
    verdicts = {result.verdict for result in results}
    weight = sum(result.check.weight for result in results)
    share = float(verdicts <= {"passed"})
    if weight and not all_or_nothing:
        share = sum(result.check.weight * result.share for result in results) / weight
    if mutation_penalty and any(result.changed for result in results):
        share = max(0, share - mutation_penalty)
        verdicts.add("wrong")
    worst = next((each for each in _WORST_FIRST if each in verdicts), None)
    if worst is None and "missing" in verdicts:
        worst = "error" if share else "missing"
    return PartScore(share, worst or "passed", results)


class Scorer:
    """Scores one piece of code on an exercise's hidden checks."""

    def __init__(
        self, loaded: StaffExercise, program: LoadRequest, launcher: SandboxLauncher, seed: Seed | None = None
    ) -> None:
        self.loaded = loaded
        self.spec = loaded.spec
        self.program = program
        self.seed = seed
        self.scores: dict[str, PartScore] = {}
        self.own = loaded.subject(program, launcher)
        self.helped = loaded.subject(program, launcher)
        """A second sandbox, started if a part needs stand-ins. The failed parts' scores are fixed by then."""

    def score_all(self) -> tuple[dict[str, PartScore], Outline | CheckAborted]:
        """Score every part. Return the scores and the module's outline, or the error that stopped it loading."""
        with self.own, self.helped:
            try:
                outline = self.own.outline
            except CheckAborted as stop:
                return {part: PartScore(0, stop.verdict) for part in self.spec.parts}, stop
            for part in self.spec.order():
                self.scores[part] = self._score(part, outline)
        return self.scores, outline

    def _score(self, part: str, outline: Outline) -> PartScore:
        name = self.spec.function(part)
        if name in outline.unloadable:
            return PartScore(0, "error")
        is_absent = name in vars(self.loaded.reference) and name not in (
            *outline.callables,
            *outline.variables,
        )
        if name in outline.unwritten or is_absent:
            return PartScore(0, "missing")
        used = self.spec.all_uses(part)
        failed = [each for each in self.scores if each in used and self._can_stand_in(each, part)]
        # On a failed part its own code most likely fails too, perhaps at the cost of another time limit.
        if any(self.scores[each].verdict != "passed" for each in failed):
            helped = self._helped(part, failed)
            if helped.verdict == "passed" or not helped.stand_ins:
                return helped
            return _better(self._run(part, self.own, []), helped)
        alone = self._run(part, self.own, [])
        if alone.verdict == "passed" or not failed:
            return alone
        return _better(alone, self._helped(part, failed))

    def _can_stand_in(self, used: str, part: str) -> bool:
        function = self.spec.function(used)
        # A (1, 1) array earns full marks as a number, so it must not cost points where it is used.
        may_mislead = self.scores[used].verdict != "passed" or self.own.wraps_numbers.get(function, False)
        return may_mislead and function != self.spec.function(part) and self.loaded.can_stand_in(function)

    def _helped(self, part: str, failed: list[str]) -> PartScore:
        functions = {each: self.spec.function(each) for each in failed}
        self.helped.use_stand_ins({name: self.loaded.stand_in(name) for name in functions.values()})
        score = self._run(part, self.helped, failed)
        return replace(score, stand_ins=[each for each in failed if functions[each] in self.helped.stood_in])

    def _run(self, part: str, subject: SandboxedCode, stand_ins: list[str]) -> PartScore:
        if broken_rule := rules.violation(self.spec, part, self.program.usage, stand_ins):
            return PartScore(0, "wrong", violation=broken_rule)
        hidden = self.loaded.hidden
        results = hidden.run(subject, hidden.of(part), self.seed)
        if any(map(_may_be_the_machines_doing, results)):
            self._require_checks_to_work(part)
            subject.close()
            results = hidden.run(subject, hidden.of(part), self.seed)
        return score_of(results, self.spec.mutation_penalty, self.spec.parts[part].all_or_nothing)

    def _require_checks_to_work(self, part: str) -> None:
        hidden = self.loaded.hidden
        for result in hidden.run(TrustedCode(vars(self.loaded.reference)), hidden.of(part), self.seed):
            if result.cause:
                raise GraderFault(f"{result.check.id} now fails on the reference too: {result.detail[:300]}")


def _better(alone: PartScore, helped: PartScore) -> PartScore:
    """A student whose two slips cancel out keeps the better score."""
    if helped.share > alone.share or (helped.share == alone.share and helped.stand_ins):
        return helped
    return alone


def _may_be_the_machines_doing(result: CheckResult) -> bool:
    """The check's own code could not read a file, or import a module."""
    return isinstance(result.cause, (OSError, ImportError)) and not remote_error(result.cause)
