"""What a detector is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, sentence
from grader.feedback.measured import Measured
from grader.text import listed

Detector = Callable[[Examination], Finding | None]


def for_each_value(measure: Callable[[Measured], Finding | None]) -> Detector:
    """Make a detector of a function that looks at one wrong numeric value of the result."""

    @wraps(measure)
    def detector(examination: Examination) -> Finding | None:
        for value in examination.values:
            if found := measure(value):
                others = [each.what for each in examination.values if each is not value]
                # Or the student would take them to be right. An author's summary can differ for one value's sake.
                if others and not examination.record.call:
                    note = sentence(f"{listed(others)} {'is' if len(others) == 1 else 'are'} wrong too")
                    return replace(found, message=f"{found.message} {note}")
                return found
        return None

    return detector
