"""One failing example, with few and tidy numbers."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from grader.checks.compare import as_numbers, ordinal, show
from grader.checks.under_test import Function, copied
from grader.feedback.examination import Examination
from grader.feedback.examples import sequences
from grader.feedback.examples.quirks import size_of
from grader.feedback.outcomes import Outcome, same_result
from grader.results import Example
from grader.sandbox.host.channel import CheckAborted

FEW_VALUES = 12
"""A result with more is shown by the first place where it differs."""
FEW_INPUT_VALUES = 24


def example(examination: Examination, index: int) -> Example:
    record = examination.record
    outcome = examination.mine[index]
    expected = record.expected[index].value
    inputs = {}
    if record.call is not sequences.replay:
        inputs = dict(zip(record.parameters, map(brief, record.probes[index]), strict=False))
    if record.is_class and (calls := _calls(examination, index)):
        inputs["calls"] = calls
    elif record.call:
        inputs["compared"] = "not your result itself, but what the exercise measures about it"
    if examination.part.open_ended:
        return Example(inputs=inputs, yours=_yours(outcome), expected=f"for example {brief(expected)}")
    if outcome.error:
        return Example(inputs=inputs, yours=outcome.error.kind, expected=brief(expected))
    yours, wanted = _side_by_side(outcome.value, expected, record.tolerance)
    return Example(inputs=inputs, yours=yours, expected=wanted)


def _yours(outcome: Outcome) -> str:
    return outcome.error.kind if outcome.error else brief(outcome.value)


def brief(value: Any) -> str:
    """As `show`, but a long list or array gives only its start."""
    if not isinstance(value, (list, np.ndarray)) or size_of(value)[0] <= FEW_INPUT_VALUES:
        return show(value)
    start = ", ".join(map(show, value[: 4 if size_of(value[0])[0] == 1 else 2]))
    count = f"{len(value)} items" if isinstance(value, list) else f"shape {value.shape}"
    return f"[{start}, ...] ({count})"


def _side_by_side(mine: Any, right: Any, tolerance: float) -> tuple[str, str]:
    if size_of(right)[0] <= FEW_VALUES:
        return brief(mine), brief(right)
    if isinstance(right, tuple) and isinstance(mine, tuple) and len(mine) == len(right):
        for place, (one, other) in enumerate(zip(mine, right, strict=True)):
            if not same_result(Outcome(one), Outcome(other), tolerance):
                yours, wanted = _side_by_side(one, other, tolerance)
                return f"{yours} (the {ordinal(place)} value)", wanted
    own = as_numbers(mine)
    numbers = as_numbers(right)
    if own is not None and numbers is not None and own.shape == numbers.shape:
        differing = np.argwhere(~np.isclose(own, numbers, tolerance, 1e-9, equal_nan=True))
        if len(differing):
            at = tuple(differing[0].tolist())
            share = f"{len(differing)} of {own.size} values differ"
            return f"{show(own[at])} at {list(at)} ({share})", f"{show(numbers[at])} at {list(at)}"
    return brief(mine), brief(right)


def _calls(examination: Examination, index: int) -> str:
    """What is done with the student's class on this probe, up to any exception."""
    record = examination.record
    subject = examination.subject
    assert record.call
    arguments = tuple(map(copied, record.probes[index]))
    given = zip(record.parameters, arguments, strict=False)
    names = {id(each): name for name, each in given if hasattr(each, "shape")}
    lines: list[str] = []
    target = Function(lambda: subject, record.function)
    subject.begin(False)
    try:
        with suppress(Exception, CheckAborted):
            record.call(
                sequences.Transcript(target, record.function, lines, partial(_named, names)), *arguments
            )
    finally:
        subject.end()
    return "\n".join(lines)


def _named(names: dict[int, str], value: Any) -> str:
    return names.get(id(value)) or brief(value)
