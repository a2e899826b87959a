"""Mistakes that nobody listed: what can be measured about wrong numbers.

Every message states a relation that held on all probes, so it is true whatever the code looks like.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from grader.feedback import relations
from grader.feedback.detectors.base import for_each_value
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, finding, sentence, symptom
from grader.feedback.measured import Measured
from grader.feedback.outcomes import Outcome, has_fractions, same_results
from grader.feedback.relations import Series, equal, factor_ids, times

_FUNCTIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "the square root of the expected one": np.sqrt,
    "the square of the expected one": np.square,
    "the absolute value of the expected one": np.abs,
    "1 divided by the expected one": np.reciprocal,
    "the logarithm of the expected one": np.log,
    "e to the power of the expected one": np.exp,
    "e to the power of minus the expected one": lambda value: np.exp(-value),
    "1 minus the expected one": lambda value: 1 - value,
    "the expected one in reverse order": lambda value: value[::-1] if value.ndim else value,
    "the expected one, sorted": lambda value: np.sort(value) if value.ndim else value,
    "a running total of the expected one": lambda value: np.cumsum(value).reshape(value.shape),
    "the expected one with negative values set to 0": lambda value: np.maximum(value, 0),
}
_TROUBLES = {
    "divide by zero encountered in log": "takes the logarithm of 0",
    "invalid value encountered in log": "takes the logarithm of a negative number",
    "invalid value encountered in sqrt": "takes the square root of a negative number",
    "divide by zero encountered in power": "raises 0 to a negative power",
    "divide by zero encountered in scalar power": "raises 0 to a negative power",
    "divide by zero": "divides by 0",
    "divide": "divides 0 by 0, or takes the mean of nothing",
}
"""By a part of numpy's warning."""
_ROUNDINGS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "cut to a whole number, as storing it in an integer array or `int()` does": np.trunc,
    "rounded down to a whole number, as `//` does": np.floor,
    "rounded to a whole number": np.round,
    "rounded up to a whole number": np.ceil,
    **{f"rounded to {n} decimal{'s' * (n > 1)}": lambda value, n=n: np.round(value, n) for n in range(1, 7)},  # type: ignore[misc]
}


@for_each_value
def not_finite(value: Measured) -> Finding | None:
    for index, (mine, right) in enumerate(zip(value.mine, value.right, strict=True)):
        if mine.shape != right.shape:
            continue
        if (np.isnan(mine) & ~np.isnan(right)).any():
            return _first_made(value, "nan", "holds NaN (not a number)", index)
        if (np.isinf(mine) & np.isfinite(right)).any():
            return _first_made(value, "infinite", "holds an infinite value", index)
    return None


def _first_made(value: Measured, name: str, fact: str, index: int) -> Finding:
    found = finding(name, sentence(f"{value.what} {fact}"), index)
    line, complaint = value.inspector.first_bad_number(index)
    if trouble := trouble_in(complaint):
        return replace(found, message=f"{found.message} It starts where your code {trouble}.", line=line)
    return replace(found, line=line)


def trouble_in(complaint: str) -> str:
    """What the code does, given numpy's warning about it."""
    return next((trouble for sign, trouble in _TROUBLES.items() if sign in complaint), "")


@for_each_value
def all_entries_alike(value: Measured) -> Finding | None:
    mine, right = value.flat()
    # An author's `call=` may have renumbered the result. The values of a dict are shown to the student as they are.
    if value.record.call and not isinstance(value.outcomes[0].value, dict):
        return None
    if mine.size <= 2 or not right.size or np.ptp(mine) != 0 or np.ptp(right) == 0:
        return None
    return symptom("constant", sentence(f"{value.what} is {mine[0]:g} everywhere, on every example"))


def simple_relation_of_clean_run(examination: Examination) -> Finding | None:
    return simple_relation(examination) if examination.runs_cleanly else None


@for_each_value
def simple_relation(value: Measured) -> Finding | None:
    """One relation to the expected result or to an argument."""
    mine = value.mine
    right = value.right
    what = value.what
    flat, flat_right = value.flat()
    if not flat.size or not (value.is_varied or has_fractions(value.record.expected)):
        return None  # Two labels fit too many relations.
    for name, start in value.starts():
        if equal(mine, start, 1e-12):
            return finding("unchanged", sentence(f"{what} is just `{name}`, unchanged"))
    for text, rounding in _ROUNDINGS.items():
        if (
            np.ptp(flat) > 0
            and len(set(flat.tolist())) > 2
            and equal(mine, list(map(rounding, right)), 1e-12)
        ):
            return finding("rounded", sentence(f"{what} is the expected one {text}; keep all its digits"))
    if (amount := value.factor(mine, right)) and np.ptp(flat_right) > 0 and factor_ids(amount):
        advice = ": a sign is flipped" if amount.is_one else ""
        return Finding(factor_ids(amount), sentence(f"{what} is {times(amount, 'the expected one')}{advice}"))
    is_a_count = not has_fractions([Outcome(flat_right)])  # Then it is no update of an argument.
    for name, start in () if is_a_count else value.starts():
        if (amount := value.factor(_minus(mine, start), _minus(right, start))) and factor_ids(amount):
            change = f"the change that you make to `{name}` is {times(amount, 'the expected change')}"
            return Finding(
                factor_ids(amount), sentence(change + (": it goes the wrong way" * amount.negative))
            )
        differences = {
            f"the change to `{name}`, and not the new `{name}` itself": _minus(right, start),
            f"`{name}` minus the expected one": _minus(start, right),
        }
        for text, difference in differences.items():
            if equal(mine, difference, value.tolerance):
                return finding("only_the_change", sentence(f"{what} is exactly {text}"))
    if (
        amount := value.record.quantities.explain(relations.offsets(mine, right, value.tolerance))
    ) and np.ptp(flat_right) > 0:
        direction = "small" if amount.negative else "large"
        name = "off_by_one" if amount.is_one and (flat == np.round(flat)).all() else "offset"
        return finding(name, sentence(f"{what} is always too {direction} by {amount.text}{amount.legend}"))
    return None


def _minus(series: Series, start: Series) -> Series:
    return [one - other for one, other in zip(series, start, strict=True)]


def _candidates(value: Measured) -> Iterator[tuple[str, str, Series]]:
    for text, function in _FUNCTIONS.items() if value.is_varied else ():
        series = [np.asarray(function(each)) for each in value.right]
        if not equal(series, value.right, value.tolerance):
            yield "auto_function", text, series
    if all(each.size == 1 for each in value.right) and not has_fractions(value.record.expected):
        return  # One label or count is also the right result for many other inputs.
    for behaviour in value.record.variations:
        # A limit that is changed can give one of several values by chance.
        is_misused = behaviour.id == "auto_argument_misused" and isinstance(value.outcomes[0].value, tuple)
        if is_misused and not same_results(value.outcomes, behaviour.outcomes, value.tolerance):
            continue
        if (found := value.series(behaviour)) and not equal(found, value.right, value.tolerance):
            yield behaviour.id, behaviour.text, found


@for_each_value
def other_part(value: Measured) -> Finding | None:
    """Asked before the shape is, which would otherwise be all that is said."""
    if value.mine[-1].shape == value.right[-1].shape:
        return None
    for behaviour in (each for each in value.record.variations if each.id == "auto_other_part"):
        if (series := value.series(behaviour)) and equal(value.mine, series, value.tolerance):
            return finding("other_part", sentence(f"{value.what} is exactly {behaviour.text}"))
    return None


@for_each_value
def other_result(value: Measured) -> Finding | None:
    """The right result for something else."""
    for name, text, series in _candidates(value):
        if equal(value.mine, series, value.tolerance):
            return Finding((name,), sentence(f"{value.what} is exactly {text}"))
    return None


@for_each_value
def two_at_once(value: Measured) -> Finding | None:
    """A recognised result, off by a round factor as well."""
    starts = [start for _, start in value.starts()]

    def scaled(series: Series) -> tuple[relations.Amount, bool] | None:
        if [each.shape for each in series] != [each.shape for each in value.mine] or len(series) < 3:
            return None
        pairs = [
            (value.mine, series),
            *((_minus(value.mine, start), _minus(series, start)) for start in starts),
        ]
        amounts = ((value.factor(*pair), index > 0) for index, pair in enumerate(pairs))
        return next(
            ((amount, step) for amount, step in amounts if amount and amount.simple and factor_ids(amount)),
            None,
        )

    for name, text, series in _candidates(value):
        if found := scaled(series):
            what = "the change that you make" if found[1] else value.what
            text = f"the change in {text}" if found[1] else text
            return Finding(
                (name, *factor_ids(found[0])), sentence(f"{what} is {times(found[0], text)}"), brief=""
            )
    matches = [
        (each, found)
        for each in value.record.mistakes
        if (known := value.series(each)) and (found := scaled(known))
    ]
    if len({each.text for each, _ in matches}) == 1:
        mistake, (amount, step) = matches[0]
        what = "the change that you make" if step else value.what
        fact = sentence(f"{what} is {times(amount, 'what this mistake gives')}")
        return Finding(
            (mistake.id, *factor_ids(amount)), f"Two things are off. {fact} {mistake.text}", brief=""
        )
    return _affine(value)


def _affine(value: Measured) -> Finding | None:
    mine, right = value.flat()
    if mine.size < 4 or not np.isfinite(right).all() or np.ptp(right) == 0:
        return None
    centred = right - right.mean()
    slope = float(centred @ mine / (centred @ centred))
    intercept = float(mine.mean() - slope * right.mean())
    if (
        abs(slope) < 1e-6
        or abs(intercept) < 1e-6
        or not relations.close(mine, slope * right + intercept, 1e-7)
    ):
        return None
    relation = (
        f"{slope:.4g} times the expected one, {'plus' if intercept > 0 else 'minus'} {abs(intercept):.4g}"
    )
    return Finding(("auto_factor", "auto_offset"), sentence(f"{value.what} is always {relation}"))
