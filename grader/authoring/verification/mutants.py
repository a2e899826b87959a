"""Whether the hidden checks catch small slips in the reference, and judge each alike in both ways of running."""

from __future__ import annotations

from grader.authoring.verification import mutant_sources
from grader.authoring.verification.bench import Bench
from grader.authoring.verification.comparison import run_both_ways
from grader.authoring.verification.mutant_sources import MutantSource
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.witnesses import Witnesses
from grader.errors import GraderFault
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.outcomes import remote_error
from grader.text import counted

MAX_SURVIVORS_SHOWN = 3


def check_mutants(bench: Bench, part: str) -> int:
    """Returns how many were tried."""
    spec = bench.spec
    if spec.parts[part].open_ended:
        return 0
    names = bench.graded_names(part)
    others = set(spec.functions()).difference(names)
    definitions = mutant_sources.reached_from(names, bench.definitions, others)
    mutants = list(mutant_sources.mutants_of(definitions))
    if not mutants:
        return 0
    unchanged = ChangedReference(bench.copies, mutant_sources.with_counted_loops(definitions))
    if any(each.cause for each in bench.hidden.run(unchanged.in_process(), bench.hidden.of(part))):
        return 0  # Its definitions cannot be made twice, so every mutant would seem to be caught.
    most_turns = 1000 + 10 * bench.copies.variants.turns
    survivors = {}
    refusals = []
    for mutant in mutants:
        variant = ChangedReference(bench.copies, mutant.source, most_turns)
        try:
            if _survives(bench, part, mutant, variant):
                survivors[mutant] = variant
        except GraderFault as refusal:
            refusals.append(
                f"A student with {_named(mutant)} would have no score until staff look: {refusal}"
            )
    bench.findings.remarks += refusals[:1]
    if survivors:
        _judge_survivors(bench, part, survivors)
    return len(mutants)


def _survives(bench: Bench, part: str, mutant: MutantSource, variant: ChangedReference) -> bool:
    try:
        results = run_both_ways(bench, _named(mutant), variant, part)
    except (Exception, CheckAborted) as error:
        if isinstance(error, CheckAborted) or remote_error(error):
            return False  # The slip is in a class's own body, and so it does not load.
        raise
    return bench.score(part, results).verdict == "passed"


def _judge_survivors(bench: Bench, part: str, survivors: dict[MutantSource, ChangedReference]) -> None:
    witnesses = Witnesses(bench, part)
    if not witnesses.known:
        bench.findings.gaps.append(
            f"Every check of `{part}` passes on {counted(len(survivors), 'mutant')}, such as "
            f"{_named(next(iter(survivors)))}. With no probes, nothing tells whether that is wrong."
        )
        return
    problems = []
    for mutant, variant in survivors.items():
        if proof := witnesses.difference(variant):
            problems.append(
                f"With `{mutant.replacement}` at line {mutant.line} of the reference ({mutant.description}), "
                f"`{bench.spec.function(part)}` passes every hidden check, yet {proof}. Add a check that tells "
                "them apart or, if both are right, give the part's probes a `call=` or mark it `open_ended: true`."
            )
    bench.findings.problems += problems[:MAX_SURVIVORS_SHOWN]


def _named(mutant: MutantSource) -> str:
    return f"`{mutant.replacement}` at line {mutant.line} of the reference"
