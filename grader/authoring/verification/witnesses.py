"""Inputs that show a mutant to be wrong, although it passes every check."""

from __future__ import annotations

import inspect

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.variants import Endless
from grader.checks.compare import show
from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import TrustedCode
from grader.feedback.baseline.cataloguing import parameters
from grader.feedback.baseline.recorder import calls_made
from grader.feedback.examination import CLEARLY_WRONG
from grader.feedback.outcomes import Arguments, Outcome, ProbeError, observe_quietly, same_result
from grader.sandbox import wire

SEEDS = 10


class Witnesses:
    """Inputs known to be within a part's contract: its probes, and what its checks pass under other seeds."""

    def __init__(self, bench: Bench, part: str) -> None:
        loaded = bench.loaded
        self.spec = bench.spec
        self.part = part
        self.function = bench.spec.function(part)
        self.call = None
        self.tolerance = CLEARLY_WRONG
        self.names: list[str] = []
        inputs: list[Arguments] = []
        target = loaded.solution(self.function)
        if record := loaded.recording.parts.get(part):
            self.call = record.call
            self.tolerance = max(record.tolerance, CLEARLY_WRONG)
            self.names = record.parameters
            inputs += record.probes
        if inspect.isfunction(target) and not self.call:
            self.names = parameters(target)
            for number in range(SEEDS):
                inputs += calls_made(bench.hidden, part, loaded.reference, f"witness {number}")
        self.known: list[tuple[Arguments, Outcome]] = []
        """Each input, with what the reference gives."""
        reference = ChangedReference(bench.copies).in_process()
        for arguments in _distinct_data(inputs):
            outcome = self._outcome(reference, arguments)
            # A reference that draws random numbers differs from itself.
            if not outcome.error and same_result(self._outcome(reference, arguments), outcome, 1e-9):
                self.known.append((arguments, outcome))

    def difference(self, variant: ChangedReference) -> str:
        """How the variant first differs from the reference, if it does."""
        subject = variant.in_process()
        for arguments, expected in self.known:
            variant.copies.variants.turns = 0
            outcome = self._outcome(subject, arguments)
            if not same_result(outcome, expected, self.tolerance):
                pairs = zip(self.names, arguments, strict=False)
                given = ", ".join(f"{name}={show(value)}" for name, value in pairs)
                return f"for {given} it gives {outcome.error or show(outcome.value)} and not {show(expected.value)}"
        return ""

    def _outcome(self, subject: TrustedCode, arguments: Arguments) -> Outcome:
        mutates = self.spec.parts[self.part].mutates
        try:
            with OwnTimeLimit(self.spec.limits.cpu_seconds):
                return observe_quietly(subject, self.function, self.call, arguments, mutates)
        except Endless:
            return Outcome(error=ProbeError("an endless loop", ""))


def _distinct_data(inputs: list[Arguments]) -> list[Arguments]:
    """Without those that hold a check's own callback: it may count its calls, so replaying it proves nothing."""
    distinct = {}
    for arguments in inputs:
        try:
            distinct[wire.encode(arguments)] = arguments
        except wire.WireError:
            continue
    return list(distinct.values())
