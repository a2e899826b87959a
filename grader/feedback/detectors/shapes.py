"""A result of the wrong shape, and how it relates to the right one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from grader.feedback.baseline.recording import PartRecord
from grader.feedback.detectors.base import for_each_value
from grader.feedback.finding import Finding, finding, sentence
from grader.feedback.measured import Measured
from grader.feedback.relations import Series, equal, factor_ids, times
from grader.text import counted

_COLLAPSES: dict[str, Callable[..., Any]] = {"sum": np.sum, "mean": np.mean}


class _Reshaping(NamedTuple):
    """The code's results and the right ones, changed in a way that might make them equal."""

    name: str
    advice: str
    mine: Series
    right: Series
    subject: str = ""
    """What the changed result is called, where it is worth trying with a factor too."""


@for_each_value
def wrong_shape(value: Measured) -> Finding | None:
    mine = value.mine
    right = value.right
    wrong = [index for index in range(len(mine)) if mine[index].shape != right[index].shape]
    if not wrong:
        return None
    fact = _fact(value, wrong)
    if value.is_list:
        return finding("shape", fact, wrong[0])
    reshapings = [*_rearranged(mine, right), *_collapsed(mine, right), *_trimmed(mine, right)]
    for each in reshapings:
        if equal(each.mine, each.right, value.tolerance):
            return finding(each.name, f"{fact} {each.advice}", wrong[0])
    for each in reshapings:
        if each.subject and (amount := value.factor(each.mine, each.right)) and amount.simple:
            message = f"{fact} {each.subject} is {times(amount, 'the expected result')}."
            return Finding((f"auto_{each.name}", *factor_ids(amount)), message, wrong[0], brief=fact)
    pairs = list(zip(mine, right, strict=True))
    name = "shape"
    if all(one.ndim == 2 and other.ndim < 2 for one, other in pairs) and min(mine[-1].shape) > 1:
        name = "broadcast"
    excess = {one.size - other.size for one, other in pairs}
    if excess in ({1}, {-1}) and all(each.ndim == 1 for each in mine + right):
        name = "off_by_one"
    if sizes := in_terms_of_arguments(value.record, mine, right):
        return replace(finding(name, f"{fact} {sizes}", wrong[0]), brief=fact)
    return finding(name, fact, wrong[0])


def in_terms_of_arguments(record: PartRecord, mine: Sequence[Any], right: Sequence[Any]) -> str:
    """Which argument's rows the result should follow, and which it does. Empty if its length is right."""
    needed, own = (_as_long_as(record, each) for each in (right, mine))
    if not needed or own == needed or not _lengths(mine):
        return ""
    noun = "row" if np.ndim(right[0]) > 1 else "entry"
    said = f"It needs one {noun} for each {needed}"
    return f"{said}, and not for each {own}." if own else f"{said}."


def _as_long_as(record: PartRecord, results: Sequence[Any]) -> str:
    lengths = _lengths(results)
    for name, values in zip(record.parameters, zip(*record.probes, strict=False), strict=False):
        if len(set(lengths)) > 1 and _lengths(values) == lengths:
            return f"{'row' if np.ndim(values[0]) > 1 else 'entry'} of `{name}`"
    return ""


def _lengths(values: Sequence[Any]) -> list[int]:
    """Empty unless all are arrays."""
    return (
        list(map(len, values)) if all(isinstance(each, np.ndarray) and each.ndim for each in values) else []
    )


def _fact(value: Measured, wrong: list[int]) -> str:
    """The two shapes: in terms of sizes if that holds for both on all probes, and else those of the first wrong one."""
    mine = value.mine[wrong[0]]
    right = value.right[wrong[0]]
    has = f"has shape {mine.shape}"
    wanted = f"have shape {right.shape}"
    in_sizes = [value.record.quantities.shape(each) for each in (value.mine, value.right)]
    if len(wrong) == len(value.mine) and all(in_sizes):
        has = f"has shape {in_sizes[0]}"
        wanted = f"have shape {in_sizes[1]}"
    if value.is_list and right.ndim:
        has = f"has {counted(len(mine), 'item')}" if mine.ndim else has
        wanted = f"be a list of {counted(len(right), 'item')}"
        if mine.ndim > right.ndim:
            has = "is a list of lists"
        elif mine.ndim and len(mine) == len(right):
            has = "has items of the wrong length"
    if mine.ndim == 0:
        has = "is one number"
    if right.ndim == 0:
        wanted = "be one number"
    return sentence(f"{value.what} {has}, but should {wanted}")


def _rearranged(mine: Series, right: Series) -> Iterator[_Reshaping]:
    pairs = list(zip(mine, right, strict=True))
    if all(np.squeeze(one).shape == np.squeeze(other).shape for one, other in pairs):
        reshaped = [one.reshape(other.shape) for one, other in pairs]
        advice = (
            "`np.ravel(...)` makes a column or a row flat" if right[0].ndim == 1 else "only the shape is not"
        )
        yield _Reshaping("shape", f"The numbers are right; {advice}.", reshaped, right, "Flattened, it")
    transposed = [each.T for each in mine]
    yield _Reshaping(
        "transposed", "It is the transpose of the expected result.", transposed, right, "Transposed, it"
    )


def _collapsed(mine: Series, right: Series) -> Iterator[_Reshaping]:
    if not all(each.size for each in mine + right):
        return
    for word, collapse in _COLLAPSES.items():
        subject = f"Its {word}"
        collapsed = [np.asarray(collapse(each)) for each in mine]
        yield _Reshaping("not_reduced", f"{subject} is the right answer.", collapsed, right, subject)
        collapsed = [np.asarray(collapse(each)) for each in right]
        yield _Reshaping("reduced", f"It is the {word} of the expected entries.", mine, collapsed)
        if all(each.ndim == 2 for each in mine):
            for axis in (0, 1):
                subject = f"Its {word} along axis {axis}"
                collapsed = [collapse(each, axis) for each in mine]
                yield _Reshaping("not_reduced", f"{subject} is the right answer.", collapsed, right, subject)
    if all(each.ndim for each in right):
        for end, place in (("first", 0), ("last", -1)):
            picked = [np.asarray(each[place]) for each in right]
            yield _Reshaping("reduced", f"It is only the {end} of the expected entries.", mine, picked)


def _trimmed(mine: Series, right: Series) -> Iterator[_Reshaping]:
    nouns = ("entry",) if right[0].ndim == 1 else ("row", "column")
    for end, rest in (("first", slice(1, None)), ("last", slice(None, -1))):
        for axis, noun in enumerate(nouns):
            if not all(each.ndim > axis for each in mine + right):
                continue
            cut = (slice(None), rest) if axis else rest
            advice = f"Its {end} {noun} is one too many; the others are right."
            yield _Reshaping("off_by_one", advice, [each[cut] for each in mine], right)
            advice = f"The {end} {noun} is missing; the others are right."
            yield _Reshaping("off_by_one", advice, mine, [each[cut] for each in right])
    if all(each.ndim == 2 for each in mine):
        advice = "The right answer is on its diagonal."
        yield _Reshaping("broadcast", advice, [each.diagonal() for each in mine], right)
