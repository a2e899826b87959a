"""Runs one part of a submission on its probes, and keeps the facts that the detectors work from."""

from __future__ import annotations

import math
import time
from functools import cached_property

from grader.checks.compare import Mismatch
from grader.checks.timing import OwnTimeLimit
from grader.course.exercises import Part
from grader.feedback.baseline.recording import TELLING_PROBES, Behaviour
from grader.feedback.inspector import Inspector
from grader.feedback.measured import Measured, wrong_values
from grader.feedback.outcomes import (
    Arguments,
    Outcome,
    ProbeError,
    form_mismatch,
    observe,
    same_result,
    same_results,
)
from grader.sandbox.host.channel import CheckAborted

CLEARLY_WRONG = 1e-3
"""A probe alone fails a part only beyond this, since the hidden checks may be more lenient than the probes."""


class Examination:
    """One part of one submission, in a sandbox that has seen no hidden input."""

    def __init__(self, inspector: Inspector, part: Part, mine: list[Outcome] | None = None) -> None:
        """Runs the probes, unless their outcomes are given. Raises CheckAborted if one meets a limit."""
        self.inspector = inspector
        self.subject = inspector.subject
        self.record = inspector.record
        self.part = part
        self.seconds_left = math.inf
        self.mine = mine or [self.run(arguments) for arguments in self.record.probes]
        """The code's outcome on each probe."""
        self.seconds_left = self.subject.budget.cpu_seconds  # For all further calls together.
        self.wrong = [index for index in range(len(self.mine)) if not self.is_right(index)]
        if part.open_ended and self.wrong == [0] and len(self.mine) > 1:
            self.wrong = []  # The first probe is small enough to show, and so too small for some sound methods.
        self.raising = [index for index in self.wrong if self.mine[index].error]

    def only(self, indices: list[int]) -> Examination:
        """As if there were no other probes."""
        return Examination(self.inspector.only(indices), self.part, [self.mine[index] for index in indices])

    def without_withheld(self) -> Examination:
        """Only the probes that a student may be shown."""
        withheld = self.record.withheld
        return (
            self.only([each for each in range(len(self.mine)) if each not in withheld]) if withheld else self
        )

    def with_outcomes(self, mine: list[Outcome]) -> Examination:
        """As if the code had given these."""
        return Examination(self.inspector, self.part, mine)

    def run(self, arguments: Arguments) -> Outcome:
        """Call the code once more. Raises CheckAborted when diagnosis has had its share of time."""
        if self.seconds_left < 0:
            raise CheckAborted("timeout", "is too slow to be looked into")
        started = time.monotonic()
        record = self.record
        with OwnTimeLimit(self.subject.budget.cpu_seconds):  # The code can give a stand-in any arguments.
            outcome = observe(self.subject, record.function, record.call, arguments, self.part.mutates)
        self.seconds_left -= time.monotonic() - started
        return outcome

    def is_right(self, index: int, tolerance: float | None = None) -> bool:
        outcome = self.mine[index]
        if self.part.open_ended:
            return not outcome.error and self.form_mismatch(index) is None
        return same_result(outcome, self.record.expected[index], tolerance or self.record.tolerance)

    def form_mismatch(self, index: int) -> Mismatch | None:
        """How the result on a probe differs from the expected one in type or shape, or by holding NaN."""
        return form_mismatch(self.mine[index].value, self.record.expected[index].value)

    def seems_wrong(self, changes_cost: bool) -> bool:
        """Whether the probes alone fail the part: for a workspace, where no hidden check has had its say."""
        if self.raising or (self.wrong and self.known_mistakes):
            return True
        if changes_cost and any(each.changed for each in self.mine):
            return True
        tolerance = max(self.record.tolerance, CLEARLY_WRONG)
        return self.record.is_decisive and not all(self.is_right(index, tolerance) for index in self.wrong)

    @property
    def own_parameters(self) -> list[str] | None:
        """The parameters as the student named them, if the part is a plain function of theirs."""
        return self.subject.outline.callables.get(self.record.function)

    @property
    def names(self) -> list[str]:
        """What the student calls each argument. Advice that is to be typed in must use these."""
        own = self.own_parameters or []
        wanted = self.record.parameters
        return own[: len(wanted)] if len(own) >= len(wanted) else wanted

    @property
    def first_error(self) -> ProbeError | None:
        return self.mine[self.raising[0]].error if self.raising else None

    @cached_property
    def runs_cleanly(self) -> bool:
        """Whether every probe gave a result of the right type and shape."""
        return not self.raising and not any(self.form_mismatch(index) for index in self.wrong)

    @cached_property
    def is_comparable(self) -> bool:
        """Whether there is one right result, and every probe gave something of its type."""
        if self.part.open_ended or self.raising:
            return False
        mismatches = filter(None, map(self.form_mismatch, self.wrong))
        return not any(each.aspect in ("none", "type") for each in mismatches)

    @cached_property
    def values(self) -> list[Measured]:
        """Each wrong numeric value of the result."""
        if not self.is_comparable:
            return []
        return wrong_values(self.mine, self.inspector)

    @cached_property
    def known_mistakes(self) -> list[Behaviour]:
        """The author's mistakes that behave as the code does."""
        record = self.record
        alike = [each for each in record.mistakes if same_results(self.mine, each.outcomes, record.tolerance)]
        changes = [outcome.changed for outcome in self.mine]
        same_changes = [each for each in alike if [outcome.changed for outcome in each.outcomes] == changes]
        candidates = same_changes or alike
        return [each for each in candidates if self._telling(each, bool(same_changes)) >= TELLING_PROBES]

    def _telling(self, mistake: Behaviour, with_changes: bool) -> int:
        """On how many probes the mistake differs from the reference."""
        return sum(
            not same_result(theirs, right, self.record.tolerance)
            or (with_changes and theirs.changed != right.changed)
            for theirs, right in zip(mistake.outcomes, self.record.expected, strict=True)
        )
