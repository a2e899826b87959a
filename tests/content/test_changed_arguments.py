"""A right answer that writes into its arguments costs the penalty and no more: no bundled check reads them again."""

import numpy as np
import pytest

from grader.checks.pytest_adapter import Collector
from grader.checks.under_test import TrustedCode, copied
from grader.course.course import Course
from grader.grading.loaded import StaffExercise
from tests.support import ROOT

COURSE = Course(ROOT)


def scribbling(function):
    if isinstance(function, type):
        methods = {name: scribbling(each) for name, each in vars(function).items() if callable(each)}
        return type(function.__name__, (function,), methods)

    def scribbler(*args, **kwargs):
        result = function(*map(copied, args), **{name: copied(each) for name, each in kwargs.items()})
        for each in (*args, *kwargs.values()):
            if isinstance(each, np.ndarray):
                each[...] = 77
            elif isinstance(each, list):
                each.clear()
        return result

    return scribbler


@pytest.fixture(scope="module")
def collector():
    return Collector(COURSE.root)


@pytest.mark.parametrize("exercise", COURSE.exercise_ids)
def test_every_check_passes(collector, exercise):
    loaded = StaffExercise(COURSE, exercise, collector)
    failures = []
    for part in loaded.spec.parts:
        name = loaded.spec.function(part)
        subject = TrustedCode({**vars(loaded.reference), name: scribbling(loaded.solution(name))})
        results = loaded.hidden.run(subject, loaded.hidden.of(part))
        failures += [result.check.id for result in results if result.cause]
    assert " ".join(failures) == ""
