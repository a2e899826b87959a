"""Where no exact relation holds: which places of a result are wrong, and what its numbers look like."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from grader.feedback import relations
from grader.feedback.baseline import variations
from grader.feedback.detectors.base import for_each_value
from grader.feedback.finding import Finding, finding, sentence, symptom
from grader.feedback.measured import Measured
from grader.feedback.relations import equal

_SCALINGS: dict[str, Callable[[np.ndarray], bool]] = {
    "the entries of {} always add up to 1": lambda array: np.allclose(array.sum(), 1),
    "each column of {} always runs from exactly 0 to exactly 1": lambda array: (
        array.ndim == 2 and np.allclose(array.min(axis=0), 0) and np.allclose(array.max(axis=0), 1)
    ),
}


@for_each_value
def partly_unchanged(value: Measured) -> Finding | None:
    for name, start in value.starts():
        if not all(each.ndim == 1 and each.size > 1 for each in start):
            continue
        for which, place in (
            ("only the first entry is", slice(1, None)),
            ("the first entry is not", slice(1)),
            ("the last entry is not", slice(-1, None)),
        ):
            mine, right, before = (
                [each[place] for each in series] for series in (value.mine, value.right, start)
            )
            moved = sum(
                not relations.close(one, other, 1e-6) for one, other in zip(right, before, strict=True)
            )
            if moved >= 2 and equal(mine, before, 1e-12):
                return finding(
                    "partly_unchanged", sentence(f"of `{name}`, {which} updated; every entry should be")
                )
    return None


@for_each_value
def partly_right(value: Measured) -> Finding | None:
    """The same places are right on every probe."""
    if [each.shape for each in value.mine] != [each.shape for each in value.right]:
        return None
    if not all(each.ndim == value.right[0].ndim > 0 for each in value.right):
        return None
    agree = [
        np.isclose(mine, right, value.tolerance, 1e-9)
        for mine, right in zip(value.mine, value.right, strict=True)
    ]
    if sum(each.size > 2 for each in agree) < 2 or all(
        variations.is_array(each) and len(set(each.flat)) <= 2 for each in value.right
    ):
        return None
    nouns = ("item" if value.is_list else "entry",) if agree[0].ndim == 1 else ("row", "column")
    for axis, noun in enumerate(nouns):
        lines: list[Any] = [
            np.moveaxis(each, axis, 0).reshape(each.shape[axis], -1).all(axis=1)
            for each in agree
            if each.size
        ]
        for end, place, rest in (("first", 0, slice(1, None)), ("last", -1, slice(None, -1))):
            if all(not each[place] and each[rest].all() for each in lines):
                return symptom(
                    "partly_right",
                    sentence(f"only the {end} {noun} of {value.what} is wrong"),
                )
            if all(each[place] and not each[rest].any() for each in lines):
                return symptom("partly_right", sentence(f"only the {end} {noun} of {value.what} is right"))
    return None


@for_each_value
def partly_filled(value: Measured) -> Finding | None:
    mine, right = value.flat()
    if mine.size != right.size or not value.is_varied or any(each.size < 2 for each in value.right):
        return None
    wrong = ~np.isclose(mine, right, value.tolerance, 1e-9)
    if wrong.sum() < 3 or mine[wrong].any() or not all(each.any() for each in value.mine):
        return None
    return symptom(
        "partly_right", sentence(f"some entries of {value.what} are left at 0; all the others are right")
    )


@for_each_value
def rescaled(value: Measured) -> Finding | None:
    """Something that holds of every result only because the code has scaled it so."""
    for text, holds in _SCALINGS.items() if value.is_varied and not value.record.call else ():
        mine, right = (
            [each for each in series if each.ndim and len(each) > 1] for series in (value.mine, value.right)
        )
        if len(mine) > 2 and all(map(holds, mine)) and not any(map(holds, right)):
            return symptom(
                "rescaled",
                sentence(
                    f"in the examples tried, {text.format(value.what)}, but should not: your code scales it to that"
                ),
            )
    return None


@for_each_value
def misplaced(value: Measured) -> Finding | None:
    mine, right = ([np.sort(each, axis=None) for each in series] for series in (value.mine, value.right))
    if not value.is_varied or value.record.call or not equal(mine, right, value.tolerance):
        return None
    return symptom("misplaced", sentence(f"{value.what} holds the right numbers, but in the wrong places"))


@for_each_value
def whole_numbers(value: Measured) -> Finding | None:
    mine, right = value.flat()
    if len(set(mine)) < 2 or mine.size < 5:
        return None
    if (mine != mine.round()).any() or (right == right.round()).mean() > 0.5:
        return None
    advice = "Check whether fractions are lost on the way."
    if set(mine) <= {0, 1}:
        advice = "They are all 0 or 1: look for a test that gives only a yes or a no, or for lost fractions."
    fact = sentence(f"{value.what} holds only whole numbers, and should not")
    return replace(finding("rounded", f"{fact} {advice}"), brief=fact)


@for_each_value
def out_of_range(value: Measured) -> Finding | None:
    if value.record.call:
        return None
    _, right = value.flat()
    ranges = {"between 0 and 1": (0, 1), "positive": (0, np.inf), "negative": (-np.inf, 0)}
    for text, (low, high) in ranges.items():
        # A few results can lie in a range by chance.
        if right.size >= 12 and ((low <= right) & (right <= high)).all():
            outside = [index for index, each in enumerate(value.mine) if ((each < low) | (each > high)).any()]
            if outside:
                message = f"{value.what} is not always {text}, though the right one is, on every example"
                return symptom("out_of_range", sentence(message), outside[0])
    return None


@for_each_value
def nearly_right(value: Measured) -> Finding | None:
    mine, right = value.flat()
    if (
        right.size < 5
        or mine.size != right.size
        or not (abs(mine - right) <= 0.01 * abs(right).max()).all()
        or abs(right).max() > 1
    ):
        return None
    fact = sentence(f"{value.what} is within 0.01 of the expected one in the examples tried, but not exact")
    found = finding("imprecise", f"{fact} Look for a step that only comes close to what is needed.")
    return replace(found, brief=fact)
