"""A result of the wrong shape, and how it relates to the right one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.feedback.detectors.measuring import Measured
from grader.feedback.finding import Finding, finding, sentence
from grader.feedback.relations import Series, equal, factor_ids, times

_COLLAPSES: dict[str, Callable[..., Any]] = {"sum": np.sum, "mean": np.mean}


def wrong_shape(value: Measured) -> Finding | None:
    mine, right, what = value.mine, value.right, value.what
    wrong = [
        index for index, pair in enumerate(zip(mine, right, strict=True)) if pair[0].shape != pair[1].shape
    ]
    if not wrong:
        return None
    if len(wrong) == len(mine):
        has, wanted = value.record.quantities.shape(mine), value.record.quantities.shape(right)
    else:
        has, wanted = str(mine[wrong[0]].shape), str(right[wrong[0]].shape)
    fact = f"{what} {'is one number' if has == '()' else f'has shape {has}'}"
    fact = sentence(f"{fact}, but should {'be one number' if wanted == '()' else f'have shape {wanted}'}")
    for name, advice, ours, theirs in _reshapings(mine, right):
        if equal(ours, theirs, value.tolerance):
            return finding(name, f"{fact} {advice}", wrong[0])
    for name, advice, ours, theirs in _reshapings(mine, right):
        if (
            (amount := value.factor(ours, theirs))
            and amount.simple
            and name in ("shape", "transposed", "not_reduced")
        ):
            step = {"shape": "Flattened, it", "transposed": "Transposed, it"}.get(
                name, advice.split(" is ")[0]
            )
            message = f"{fact} {step} is {times(amount, 'the expected result')}."
            return Finding((f"auto_{name}", *factor_ids(amount)), message, wrong[0])
    if (
        all(one.ndim == 2 and other.ndim < 2 for one, other in zip(mine, right, strict=True))
        and min(mine[-1].shape) > 1
    ):
        advice = (
            "A whole table usually comes from broadcasting: print the shapes on both sides of each operator."
        )
        return finding("broadcast", f"{fact} {advice}", wrong[0])
    lengths = {one.size - other.size for one, other in zip(mine, right, strict=True)}
    name = (
        "off_by_one" if lengths in ({1}, {-1}) and all(each.ndim == 1 for each in mine + right) else "shape"
    )
    return finding(name, fact, wrong[0])


def _reshapings(mine: Series, right: Series) -> Iterator[tuple[str, str, Series, Series]]:
    """(id, advice, mine, right), each changed in a way that might make the two equal."""
    if all(np.squeeze(one).shape == np.squeeze(other).shape for one, other in zip(mine, right, strict=True)):
        reshaped = [one.reshape(other.shape) for one, other in zip(mine, right, strict=True)]
        advice = "`.ravel()` makes a column or a row flat" if right[0].ndim == 1 else "only the shape is not"
        yield "shape", f"The numbers are right; {advice}.", reshaped, right
    yield "transposed", "It is the transpose of the expected result.", [each.T for each in mine], right
    if all(each.size for each in mine + right):
        for word, collapse in _COLLAPSES.items():
            yield (
                "not_reduced",
                f"Its {word} is the right answer.",
                [np.asarray(collapse(each)) for each in mine],
                right,
            )
            yield (
                "reduced",
                f"It is the {word} of the expected entries.",
                mine,
                [np.asarray(collapse(each)) for each in right],
            )
            for axis in (0, 1) if all(each.ndim == 2 for each in mine) else ():
                advice = f"Its {word} along axis {axis} is the right answer."
                yield "not_reduced", advice, [collapse(each, axis) for each in mine], right
        for end, place in (("first", 0), ("last", -1)):
            if all(each.ndim for each in right):
                yield (
                    "reduced",
                    f"It is only the {end} of the expected entries.",
                    mine,
                    [np.asarray(each[place]) for each in right],
                )
    for end, rest in (("first", slice(1, None)), ("last", slice(None, -1))):
        for axis, noun in ((0, "entry" if right[0].ndim == 1 else "row"), (1, "column")):
            if all(each.ndim > axis for each in mine + right):
                cut = (slice(None), rest) if axis else rest
                yield (
                    "off_by_one",
                    f"Its {end} {noun} is one too many; the rest is right.",
                    [each[cut] for each in mine],
                    right,
                )
                yield (
                    "off_by_one",
                    f"The {end} {noun} is missing; the rest is right.",
                    mine,
                    [each[cut] for each in right],
                )
    if all(each.ndim == 2 for each in mine):
        yield (
            "broadcast",
            "The right answer is on its diagonal: a column met a row.",
            [each.diagonal() for each in mine],
            right,
        )
