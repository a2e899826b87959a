"""Traits of the reference that wrong code may lack: what matters to it, what does not, and its easy cases."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np

from grader.checks.compare import as_numbers
from grader.feedback.baseline.possible_traits import candidates_for
from grader.feedback.baseline.recording import TELLING_PROBES, Case, PartRecord, Trait, TraitKind
from grader.feedback.outcomes import Arguments, Outcome, has_fractions, numbers_in, same_result

Run = Callable[[Arguments], Outcome]

MAX_CASES = 3
POOR_SHARE = 0.7
_SHOWN_BY_ONE_CHANGE = ("invariant", "rowwise", "alone", "mirrored")


def of_reference(record: PartRecord, run: Run, is_open_ended: bool) -> Iterator[Trait]:
    # Labels and counts often agree by chance, so there only a disagreement, which needs no luck, is evidence.
    is_discrete = not has_fractions(record.expected)
    for name, text, kind, changes in candidates_for(record, is_open_ended):
        if is_discrete and kind not in _SHOWN_BY_ONE_CHANGE:
            continue
        cases = []
        contradicted = False
        for index, arguments in reversed(list(enumerate(record.probes))):
            # The probes may differ in form.
            with suppress(IndexError, AttributeError, TypeError, ValueError):
                inputs = [change(arguments) for change in changes]
                outcomes = list(map(run, inputs))
                if kind == "matters" and outcomes[-1].error:  # The far-off value is outside the contract.
                    inputs, outcomes = inputs[:1], outcomes[:1]
                if any(each.error for each in outcomes):
                    continue
                if _holds(kind, record.expected[index], outcomes, inputs[0]):
                    cases.append(Case(index, inputs, outcomes[0]))
                elif kind in (*_SHOWN_BY_ONE_CHANGE, "linear"):
                    contradicted = True
        varied = kind != "special" or not all(
            same_result(each.expected, cases[0].expected, 1e-9) for each in cases
        )
        if len(cases) >= TELLING_PROBES and varied and not contradicted:
            yield Trait(f"auto_{name}", text, kind, cases[:MAX_CASES])


def _holds(kind: TraitKind, base: Outcome, outcomes: list[Outcome], arguments: Arguments) -> bool:
    if kind == "matters":
        return not same_result(outcomes[0], base, 1e-8)
    if kind == "invariant":
        return same_result(outcomes[0], base, 1e-9)
    if kind == "rowwise":
        back = _reversed(outcomes[0])
        return back is not None and same_result(back, _plain(base), 1e-9)
    if kind == "alone":
        return _changes_alone(base, outcomes[0], 1e-9) is False
    if kind == "mirrored":
        numbers = numbers_in(base.value)
        return numbers is not None and same_result(_plain(outcomes[0]), Outcome(1 - numbers), 0)
    if kind == "linear":
        return _bend(base, outcomes) < 1e-9 and not same_result(outcomes[0], base, 1e-6)
    # An easy case says nothing if its answer is just one of its arguments.
    numbers = numbers_in(outcomes[0].value)
    members = outcomes[0].value if isinstance(outcomes[0].value, tuple) else [outcomes[0].value]
    is_argument = any(
        same_result(Outcome(each), Outcome(member), 1e-9) for each in arguments for member in members
    )
    return (
        numbers is not None
        and bool(np.isfinite(numbers).all())
        and len(set(numbers) - {0, 1}) > 0
        and not is_argument
    )


def _plain(outcome: Outcome) -> Outcome:
    """Without a Series' labels, or whatever else wraps the numbers."""
    numbers = as_numbers(outcome.value)
    return outcome if numbers is None else Outcome(numbers)


def _reversed(outcome: Outcome) -> Outcome | None:
    numbers = None if isinstance(outcome.value, tuple) else as_numbers(outcome.value)
    return Outcome(numbers[::-1]) if numbers is not None and numbers.ndim else None


def _changes_alone(base: Outcome, alone: Outcome, tolerance: float) -> bool | None:
    """Whether the first row's result is another once it is the only row. None if that cannot be said."""
    whole, first = (
        None if isinstance(each.value, tuple) else as_numbers(each.value) for each in (base, alone)
    )
    if whole is None or first is None or not whole.ndim or first.shape != whole[:1].shape or len(whole) < 2:
        return None
    return not same_result(Outcome(first), Outcome(whole[:1]), tolerance)


def _is_right_only_one_way(case: Case, base: Outcome, swapped: Outcome) -> bool:
    """Whether the code tells both classes apart under one naming of them, and does poorly under the other."""
    right, one, other = (numbers_in(each.value) for each in (case.expected, base, swapped))
    if right is None or one is None or other is None or not right.shape == one.shape == other.shape:
        return False
    shares = sorted([np.mean(one == 1 - right), np.mean(other == right)])
    return len(set(right)) > 1 and shares[1] == 1 and shares[0] <= POOR_SHARE


def _bend(base: Outcome, outcomes: list[Outcome]) -> float:
    """How far three results at evenly spaced inputs are from a straight line; NaN if that cannot be said."""
    first, second, third = (numbers_in(each.value) for each in (base, *outcomes))
    if first is None or second is None or third is None or not first.shape == second.shape == third.shape:
        return np.nan
    return float(abs(first - 2 * second + third).max(initial=0) / (1 + abs(second).max(initial=0)))


def applies(trait: Trait, mine: list[Outcome], wrong: list[int], run: Run, tolerance: float) -> bool:
    """Whether the trait's text is true of the code whose results on the probes are `mine`."""
    # Being right in an easy case says something only beside being wrong on the probe that it was made from.
    if trait.kind == "special" and not all(case.probe in wrong for case in trait.cases):
        return False
    if trait.kind == "alone":  # A label can stay the same by chance, so one case is enough.
        return any(
            _changes_alone(mine[each.probe], run(each.inputs[0]), max(tolerance, 1e-4))
            for each in trait.cases
        )
    if trait.kind == "mirrored":
        return any(
            _is_right_only_one_way(each, mine[each.probe], run(each.inputs[0])) for each in trait.cases
        )
    for case in trait.cases:
        base = mine[case.probe]
        outcomes = list(map(run, case.inputs))
        if any(each.error for each in outcomes):
            return False
        # Not being able to compare two results is no evidence that they differ.
        if trait.kind != "special" and not same_result(_plain(base), _plain(base), tolerance):
            return False
        if trait.kind == "matters":
            shown = all(same_result(each, base, 1e-13) for each in outcomes)
        elif trait.kind == "invariant":
            shown = not same_result(_plain(outcomes[0]), _plain(base), max(tolerance, 1e-4))
        elif trait.kind == "rowwise":
            back = _reversed(outcomes[0])
            shown = back is not None and not same_result(back, _plain(base), max(tolerance, 1e-4))
        elif trait.kind == "linear":
            shown = _bend(base, outcomes) > max(tolerance, 1e-4)
        else:
            shown = same_result(outcomes[0], case.expected, tolerance)
        if not shown:
            return False
    return True
