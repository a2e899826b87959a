"""The promise itself: a check's verdict across the boundary is the one that it gives in one process."""

from __future__ import annotations

from collections.abc import Sequence
from unittest import mock

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.samples import Sample
from grader.authoring.verification.variants import Endless
from grader.checks.check import Check, CheckResult
from grader.checks.confirming import UnearnedPass
from grader.checks.running import running
from grader.checks.seeds import Seed
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.judges import Judge
from grader.sandbox.host.rekeying import CheckGenerator

CONFIRMATIONS = 4
"""Code that draws from an unseeded generator differs from itself, but seldom this often in the same way."""
MAX_DETAIL_CHARACTERS = 300


def run_both_ways(
    bench: Bench, who: str, sample: Sample, part: str, seed: Seed | None = None
) -> list[CheckResult]:
    """The part's results across the boundary. A verdict that differs in one process, and not on purpose, is a problem.

    Raises GraderFault if a check is refused on this code.
    """
    across = across_boundary(bench, sample, bench.hidden.of(part), seed)
    checks = _up_to_a_limit(across)
    plain = bench.hidden.run(sample.in_process(), checks, seed)
    for count, (theirs, ours) in enumerate(zip(across, plain, strict=False), 1):
        if theirs.check.id in bench.differing or not _differ(theirs, ours):
            continue
        if _is_real(bench, sample, checks[:count], seed, passes_across=not theirs.cause):
            bench.differing.add(theirs.check.id)
            bench.findings.problems.append(_described(bench, who, theirs, ours))
    return across


def across_boundary(
    bench: Bench, sample: Sample, checks: Sequence[Check], seed: Seed | None = None
) -> list[CheckResult]:
    """The results that a student with this code would get."""
    with sample.sandboxed() as subject:
        return bench.hidden.run(subject, checks, seed)


def _up_to_a_limit(across: list[CheckResult]) -> list[Check]:
    """The checks before the first that was cut short. In one process, nothing would stop that code."""
    checks = []
    for result in across:
        if isinstance(result.cause, CheckAborted) and result.verdict != "missing":
            break
        checks.append(result.check)
    return checks


def _differ(across: CheckResult, plain: CheckResult) -> bool:
    if isinstance(across.cause, (UnearnedPass, CheckAborted)) or isinstance(plain.cause, Endless):
        return False
    return (across.verdict == "passed") != (plain.verdict == "passed")


def _is_real(
    bench: Bench, sample: Sample, checks: list[Check], seed: Seed | None, passes_across: bool
) -> bool:
    """Whether the last check differs each time, also with no guard on what the code gives."""
    seed = seed or bench.hidden.seed
    # Only the boundary re-keys an `rng` that is handed to a method, and the two runs need the same draws.
    with mock.patch.object(CheckGenerator, "rekey"):
        for _ in range(CONFIRMATIONS):
            plain = bench.hidden.run(sample.in_process(afresh=True), checks, seed)[-1]
            if (plain.verdict == "passed") == passes_across:
                return False
            if _passes_afresh(bench, sample, checks, seed, is_guarded=passes_across) != passes_across:
                return False
    return True


def _passes_afresh(bench: Bench, sample: Sample, checks: list[Check], seed: Seed, is_guarded: bool) -> bool:
    with sample.sandboxed(afresh=True) as subject:
        if is_guarded:
            return bench.hidden.run(subject, checks, seed)[-1].verdict == "passed"
        with running(bench.hidden, subject, seed) as run:
            pairs = zip(checks, [*checks[1:], None], strict=True)
            results = [run.attempt(check, following, Judge()) for check, following in pairs]
    return results[-1].verdict == "passed"


def _described(bench: Bench, who: str, across: CheckResult, plain: CheckResult) -> str:
    if across.cause:
        how = "passes under plain pytest, but fails with the code in another process"
    else:
        how = "fails under plain pytest, but passes with the code in another process"
    detail = (across.detail or plain.detail)[:MAX_DETAIL_CHARACTERS]
    place = bench.place(across.check)
    return f"{place}: on {who}, {across.check.id} {how}. Check it another way. It fails with: {detail}"
