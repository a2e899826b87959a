"""A pass counts only if it owes nothing to tampering or to emptiness. The reference's own run shows what is usual."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader.checks.check import Check, CheckResult
from grader.checks.pytest_adapter import skips_itself
from grader.checks.running import SuiteRun
from grader.sandbox.host.conduct import Conduct
from grader.sandbox.host.emptiness import Place
from grader.sandbox.host.holding import HoldingJudge
from grader.sandbox.host.judges import RecordingJudge
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.link.shared import Origin

MAX_RERUNS = 4


class UnearnedPass(AssertionError):
    """The check passed, but not for the reason that it is there to test."""


@dataclass
class SuiteConduct:
    """What the reference did in a suite, under one seed."""

    in_checks: dict[str, Conduct] = field(default_factory=dict)
    in_fixtures: Conduct = field(default_factory=Conduct)

    def judge(
        self, check: Check, shielded: frozenset[Origin] = frozenset(), spoiled: frozenset[Place] = frozenset()
    ) -> HoldingJudge:
        return HoldingJudge(self.in_checks.get(check.id, Conduct()), self.in_fixtures, shielded, spoiled)

    def record(self, run: SuiteRun, checks: Sequence[Check]) -> list[CheckResult]:
        """Run the reference, and note what it does."""
        results = []
        moved = []
        for check, following in zip(checks, [*checks[1:], None], strict=False):
            judge = RecordingJudge(self.in_checks.setdefault(check.id, Conduct()), self.in_fixtures)
            results.append(run.attempt(check, following, judge))
            moved.append(judge.moved)
        if any(moved) and all(not each.cause or skips_itself(each.cause) for each in results):
            for check, origins in zip(checks, moved, strict=True):
                self._find_needed_originals(run, check, origins)
            # Confirming a pass sets fixtures up again, which a suite that depends on its own order may not survive.
            run.start_afresh()
            results = [self.confirmed(run, *pair) for pair in zip(checks, [*checks[1:], None], strict=False)]
        return results

    def _find_needed_originals(self, run: SuiteRun, check: Check, moved: set[Origin]) -> None:
        copies_will_do: frozenset[Origin] = frozenset()
        for origin in sorted(moved, key=str):
            run.start_afresh()
            if run.attempt(check, None, self.judge(check, copies_will_do | {origin})).cause:
                self.in_checks[check.id].needs_original.add(origin)
            else:
                copies_will_do |= {origin}
        conduct = self.in_checks[check.id]
        if (
            conduct.needs_original
        ):  # Objects that belong together, such as a model and its optimiser, stay so.
            conduct.needs_original |= moved & (conduct.written | self.in_fixtures.written)

    def confirmed(self, run: SuiteRun, check: Check, following: Check | None) -> CheckResult:
        """Run a check on a student's code, and again for each thing that a pass might have come from."""
        judge = self.judge(check)
        result = run.attempt(check, following, judge)
        empty = judge.emptiness.doubtful_places()
        if not (judge.to_shield or (empty and result.share)):
            return result
        run.start_afresh()
        reruns = self._reruns(run, check, judge, empty)
        while result.share and (again := next(reruns, None)):
            if again.share < result.share:
                result = replace(result, verdict=again.verdict, cause=again.cause)
        return result

    def _reruns(
        self, run: SuiteRun, check: Check, first: HoldingJudge, empty: frozenset[Place]
    ) -> Iterator[CheckResult]:
        """The check without each thing that a pass might have come from. The worst result counts."""
        judge = first
        shielded: frozenset[Origin] = frozenset()
        while judge.to_shield - shielded:
            shielded |= judge.to_shield
            judge = self.judge(check, shielded)
            yield self._rerun(run, check, judge, "the code changes what it was given; on a copy")
            if len(shielded) > MAX_RERUNS * len(first.to_shield) + MAX_RERUNS:
                yield CheckResult(check, "wrong", UnearnedPass("The code keeps changing its arguments."))
                return
        if places := empty | judge.emptiness.doubtful_places():
            judge = self.judge(check, shielded, places)
            yield self._rerun(run, check, judge, "a result is empty or has gaps; with junk there")

    def _rerun(self, run: SuiteRun, check: Check, judge: HoldingJudge, why: str) -> CheckResult:
        again = run.attempt(check, None, judge)
        detail = again.detail
        run.start_afresh()
        if again.share or again.verdict in ("timeout", "memory") or isinstance(again.cause, Unfaithful):
            return again
        return replace(
            again, verdict="wrong", cause=UnearnedPass(f"The check passes only because {why}: {detail}")
        )
