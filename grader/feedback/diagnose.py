"""Picks the one most useful thing to say about an examined part."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from grader.checks.compare import show
from grader.feedback.detectors import DETECTORS, conventions, returning
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding
from grader.feedback.measured import name_of
from grader.feedback.outcomes import fingerprint
from grader.results import Example
from grader.sandbox.host.channel import CheckAborted


@dataclass(frozen=True)
class Diagnosis:
    """A finding, with what the code did on the probe that shows it."""

    finding: Finding
    example: Example | None = None
    output: str = ""
    behaviour: str = ""
    """Equal for wrong answers that give the same results on the probes."""


def diagnose(examination: Examination) -> Diagnosis | None:
    """None if the probes show nothing wrong."""
    with np.errstate(all="ignore"):
        found = _listed_mistake(examination)
        if found is None and examination.wrong:
            found = _first_finding(examination)
    found = _with_changed_arguments(examination, found)
    if found is None:
        return None
    if not examination.wrong:
        return Diagnosis(found, output=examination.mine[0].output)
    index = examination.wrong[0] if found.probe is None else found.probe
    shown = examination.mine[index]
    return Diagnosis(
        replace(found, line=shown.line),
        _example(examination, index),
        shown.output,
        fingerprint(examination.mine),
    )


def _listed_mistake(examination: Examination) -> Finding | None:
    if len(examination.known_mistakes) != 1:
        return None
    (mistake,) = examination.known_mistakes
    found = Finding((mistake.id,), mistake.text)
    # Code that only raises shows little of itself: it may be right under another convention.
    if all(each.error for each in examination.mine):
        with suppress(CheckAborted):  # An odd call may run into a limit.
            if convention := conventions.other_convention(examination):
                return Finding((*found.ids, *convention.ids), f"{convention.message} {found.message}")
    return found


def _first_finding(examination: Examination) -> Finding:
    for detector in DETECTORS:
        with suppress(CheckAborted):  # An odd call may run into a limit.
            if found := detector(examination):
                return found
    return Finding(
        (), "Your result differs from the expected one. Work this example by hand, and compare each step."
    )


def _with_changed_arguments(examination: Examination, found: Finding | None) -> Finding | None:
    changed = sorted({key for each in examination.mine for key in each.changed}, key=str)
    known = examination.known_mistakes
    is_in_the_hint = len(known) == 1 and any(each.changed for each in known[0].outcomes)
    if not changed or is_in_the_hint:
        return found
    by_position: dict[int | str, str] = dict(enumerate(examination.own_parameters or []))
    change = returning.changed_arguments([by_position.get(key, str(key)) for key in changed])
    if found is None:
        return change
    return replace(found, ids=(*found.ids, *change.ids), message=f"{found.message} {change.message}")


def _example(examination: Examination, index: int) -> Example:
    record = examination.record
    outcome = examination.mine[index]
    inputs = dict(zip(record.parameters, map(show, record.probes[index]), strict=False))
    if record.call:
        inputs["compared"] = f"what {name_of(record.call)} in probes.py makes of your code"
    expected = show(record.expected[index].value)
    if examination.part.open_ended:
        expected = f"for example {expected}"
    yours = outcome.error.kind if outcome.error else show(outcome.value)
    return Example(inputs=inputs, yours=yours, expected=expected)
