"""What a detector is."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps

from grader.feedback.examination import Examination
from grader.feedback.finding import Finding
from grader.feedback.measured import Measured

Detector = Callable[[Examination], Finding | None]


def for_each_value(measure: Callable[[Measured], Finding | None]) -> Detector:
    """Make a detector of a function that looks at one wrong numeric value of the result."""

    @wraps(measure)
    def detector(examination: Examination) -> Finding | None:
        return next(filter(None, map(measure, examination.values)), None)

    return detector
