"""What a function did on one probe, and whether two outcomes are the same."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from grader.checks.compare import Mismatch, as_numbers, assert_close, is_close, show
from grader.checks.under_test import CodeUnderTest, Function, copied
from grader.sandbox import wire
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.link.proxies import RemoteObject, type_name

Arguments = tuple[Any, ...]
MAX_GENERATED = 200
MAX_DEPTH = 3
"""How far into a result to look. A student's result can hold itself."""
MANY_NUMBERS = 24
ABSOLUTE_SHARE = 1e-3
"""The absolute tolerance, as a share of the relative one."""
_BAD_ADVICE = " Use a.any() or a.all()"
"""numpy's own. It stops the exception, and is seldom what a beginner's code needs."""


class ProbeError(NamedTuple):
    """Why a probe has no result: mostly an exception, by the name of its class."""

    kind: str
    message: str

    def __str__(self) -> str:
        message = self.message.replace(_BAD_ADVICE, "")
        return f"{self.kind}: {message}" if message else self.kind


class Outcome(NamedTuple):
    """What one call gave or raised, which arguments it changed, and what it printed."""

    value: Any = None
    error: ProbeError | None = None
    changed: tuple[int | str, ...] = ()
    line: int = 0
    """Where the error was raised, in the student's file."""
    output: str = ""


def observe(
    subject: CodeUnderTest,
    function: str,
    call: Callable[..., Any] | None,
    arguments: Arguments,
    mutates: bool = False,
) -> Outcome:
    """Run one probe. A limit or a crash is raised as CheckAborted."""
    subject.begin(mutates)
    target = Function(lambda: subject, function)
    own = tuple(map(copied, arguments))
    value = error = None
    line = 0
    try:
        with np.errstate(all="ignore"):
            value = call(target, *own) if call else target(*own)
            if type_name(value) == "generator":
                value = list(islice(value, MAX_GENERATED))
        if mutates and not call:
            # What it did to its arguments is its result; returning them as well is no fault.
            after = tuple(copied(each) for each in own if isinstance(each, (np.ndarray, list, dict, set)))
            value = after[0] if len(after) == 1 else after
    except Exception as raised:
        if remote := remote_error(raised):
            error = ProbeError(remote.kind, remote.message)
            line = remote.line
        else:
            error = ProbeError(type(raised).__name__, str(raised))
    finally:
        subject.end()
    if subject.stopped:
        raise subject.stopped
    changed = tuple(sorted({key for name, key in subject.changed if name == function}, key=str))
    return Outcome(value, error, changed, line, subject.output)


def observe_quietly(
    subject: CodeUnderTest,
    function: str,
    call: Callable[..., Any] | None,
    arguments: Arguments,
    mutates: bool,
) -> Outcome:
    """For the course's own code, whose outcome is stored: a runaway is an outcome too."""
    try:
        outcome = observe(subject, function, call, arguments, mutates)
        wire.encode(outcome.value)
    except CheckAborted as stop:
        return Outcome(error=ProbeError("Stopped", stop.reason))
    except wire.WireError:
        return Outcome(error=ProbeError("Opaque", type_name(outcome.value)))
    return outcome


def same_result(mine: Outcome, theirs: Outcome, tolerance: float) -> bool:
    if mine.error or theirs.error:
        # The whole message must agree: unrelated mistakes raise the same class.
        return mine.error == theirs.error
    if isinstance(mine.value, RemoteObject):
        return False
    return is_close(mine.value, theirs.value, tolerance, tolerance * ABSOLUTE_SHARE)


def same_results(mine: list[Outcome], theirs: list[Outcome], tolerance: float) -> bool:
    return all(same_result(one, other, tolerance) for one, other in zip(mine, theirs, strict=True))


def form_mismatch(value: Any, expected: Any) -> Mismatch | None:
    """How a value differs from the expected one in type or shape, or by holding NaN."""
    try:
        assert_close(value, like=expected)
    except Mismatch as mismatch:
        return mismatch
    return None


def fingerprint(outcomes: list[Outcome]) -> str:
    """Equal for code that gives the same results, up to rounding."""
    text = "|".join(each.error.kind if each.error else _digest(each.value) for each in outcomes)
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]


def _digest(value: Any, depth: int = 0) -> str:
    if isinstance(value, tuple) and depth < MAX_DEPTH:
        return ";".join(_digest(each, depth + 1) for each in value[:20])
    array = as_numbers(value)
    if array is None or array.dtype.kind == "c":
        return show(value)
    numbers = ",".join(f"{round(each, 9) + 0:.5g}" for each in array.ravel()[:200].tolist())
    return f"{np.squeeze(array).shape}{numbers}"


def numbers_in(value: Any, depth: int = 0) -> np.ndarray | None:
    """All the numbers of a result in one row, if it holds nothing else."""
    if type(value) is np.ndarray and value.dtype == float:
        return value.ravel()
    if isinstance(value, (tuple, dict)) and depth < MAX_DEPTH:
        members = [
            numbers_in(each, depth + 1) for each in (value.values() if isinstance(value, dict) else value)
        ]
        found = [each for each in members if each is not None]
        return np.concatenate(found) if found and len(found) == len(members) else None
    array = as_numbers(value)
    return None if array is None or array.dtype.kind == "c" else array.astype(float).ravel()


def all_numbers(outcomes: list[Outcome]) -> np.ndarray | None:
    return numbers_in(tuple(each.value for each in outcomes))


def is_distinctive(outcomes: list[Outcome]) -> bool:
    """Whether agreeing with these results is evidence. Many unrelated slips give the same few yeses and noes."""
    numbers = all_numbers(outcomes)
    if numbers is None or not np.isfinite(numbers).all():
        return False
    distinct = len(set(numbers.round(9).tolist()))
    return distinct >= 3 or (distinct == 2 and len(numbers) >= MANY_NUMBERS)


def has_fractions(outcomes: list[Outcome]) -> bool:
    numbers = all_numbers(outcomes)
    return numbers is not None and bool((numbers != numbers.round()).any())
