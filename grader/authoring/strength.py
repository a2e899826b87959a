"""Whether the hidden checks are strong enough: constants earn nothing, and mutants are caught."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.checks.compare import show
from grader.checks.under_test import TrustedCode, copied
from grader.feedback.baseline.cataloguing import parameters
from grader.feedback.baseline.mutants import Mutator
from grader.feedback.baseline.recorder import calls_made
from grader.feedback.examination import CLEARLY_WRONG
from grader.feedback.outcomes import Arguments, Outcome, observe_quietly, same_result
from grader.grading.loaded import StaffExercise
from grader.sandbox import wire

CONSTANTS: tuple[object, ...] = (None, 0, 1, 0.5, -1, True, False, "", [])
WITNESS_SEEDS = 10
MAX_SURVIVORS_SHOWN = 3


def constants(prepared: StaffExercise, part: str) -> Iterator[str]:
    assert prepared.hidden and prepared.reference
    function, names = prepared.spec.function(part), vars(prepared.reference)
    graded = (
        [function]
        if function in names
        else [name for name, value in names.items() if inspect.isfunction(value)]
    )
    record = prepared.recording.parts.get(part)
    public = [each.value for each in record.expected] if record and not record.call else []
    shaped = [
        make(each)
        for each in public[:1]
        if isinstance(each, np.ndarray)
        for make in (np.zeros_like, np.ones_like)
    ]
    for constant in (*CONSTANTS, *shaped, *public):
        subject = TrustedCode({**names, **dict.fromkeys(graded, _returning(constant))})
        for result in prepared.hidden.run(subject, prepared.hidden.of(part)):
            if result.verdict == "passed":
                yield (
                    f"{result.check.id} passes when `{function}` always returns {show(constant)}; "
                    "fold it into a check that compares varying values."
                )
                return


def _returning(constant: Any) -> Any:
    return lambda *args, **kwargs: copied(constant)


def surviving_mutants(prepared: StaffExercise, part: str, mutator: Mutator) -> tuple[int, list[str]]:
    """How many mutants there are, and those that pass although they differ from the reference."""
    assert prepared.hidden
    spec, hidden, function = prepared.spec, prepared.hidden, prepared.spec.function(part)
    if spec.parts[part].open_ended:
        return 0, []
    mutator.install(None)
    hidden.run(TrustedCode(mutator.names), hidden.of(part))
    witnesses = _Witnesses(prepared, part, mutator)
    allowance, count, problems = mutator.allowance(), 0, []
    others = set(map(spec.function, spec.parts)) - {function}
    for mutant in (each for name in mutator.reach(function, others) for each in mutator.common(name)):
        count += 1
        mutator.install(mutant, allowance)
        results = hidden.run(TrustedCode(mutator.names), hidden.of(part), until_failure=True)
        if all(each.verdict == "passed" and not each.changed for each in results) and (
            proof := witnesses.difference()
        ):
            problems.append(
                f"With `{ast.unparse(mutant.replacement)}` at line {mutant.line} of the reference "
                f"({mutant.description}), `{function}` "
                f"passes every hidden check, yet {proof}. Add a check that tells them apart or, if both are "
                "right, give the part's probes a `call=` or mark it `open_ended: true`."
            )
    return count, problems[:MAX_SURVIVORS_SHOWN]


class _Witnesses:
    """Inputs known to be within the contract: the probes, and what the checks pass under other seeds."""

    def __init__(self, prepared: StaffExercise, part: str, mutator: Mutator) -> None:
        assert prepared.hidden and prepared.reference
        self.mutator, self.function = mutator, prepared.spec.function(part)
        self.mutates = prepared.spec.parts[part].mutates
        record, target = prepared.recording.parts.get(part), prepared.solution(self.function)
        self.call = record.call if record else None
        self.tolerance = max(record.tolerance if record else 0, CLEARLY_WRONG)
        self.names = record.parameters if record else parameters(target) if target else []
        inputs: list[Arguments] = list(record.probes) if record else []
        if not self.call and inspect.isfunction(target):
            for number in range(WITNESS_SEEDS):
                inputs += filter(
                    _is_plain, calls_made(prepared.hidden, part, prepared.reference, f"witness {number}")
                )
        first = [(arguments, self._outcome(arguments)) for arguments in inputs]
        # A reference that draws random numbers differs from itself.
        self.known = [
            pair for pair in first if not pair[1].error and same_result(self._outcome(pair[0]), pair[1], 1e-9)
        ]

    def difference(self) -> str:
        for arguments, expected in self.known:
            if not same_result(outcome := self._outcome(arguments), expected, self.tolerance):
                given = ", ".join(
                    f"{name}={show(value)}" for name, value in zip(self.names, arguments, strict=False)
                )
                return f"for {given} it gives {outcome.error or show(outcome.value)} and not {show(expected.value)}"
        return ""

    def _outcome(self, arguments: Arguments) -> Outcome:
        return observe_quietly(
            TrustedCode(self.mutator.names), self.function, self.call, arguments, self.mutates
        )


def _is_plain(arguments: Arguments) -> bool:
    """A check's own callback may count its calls, so replaying it proves nothing."""
    try:
        return bool(wire.encode(arguments))
    except wire.WireError:
        return False
