"""An existing file of tests, made into an exercise."""

import ast

import pytest

from grader.course.course import Course
from grader.errors import GradeError
from grader.grading.workers.pool import WorkerPool
from grader.importing.exercises import import_tests
from grader.importing.stubs import stub_of
from tests.rig import graded
from tests.support import write_files

SOLUTION = '''\
"""Summaries of data."""
import math
from dataclasses import dataclass

DIGITS = 3
BEST_K = 4321


class Empty(ValueError):
    """There is no data."""


def _total(values):
    return math.fsum(values)


def mean(values, digits=DIGITS):
    """The mean. Raises Empty."""
    if not values:
        raise Empty()
    return round(_total(values) / len(values), digits)


def spread(values):
    return max(abs(each - mean(values)) for each in values)


@dataclass
class Tally:
    count: int = 0

    def add(self, number: int) -> None:
        """Count one more."""
        self.count += self._step()

    def _step(self):
        return 1
'''
TESTS = """\
import json
import unittest
from stats import BEST_K, Empty, Tally, mean, spread


def test_mean():
    assert mean([1, 3]) == json.load(open("expected.json"))


def test_spread_is_about_the_mean():
    assert spread([1, 3]) == 3 - mean([1, 3])


def test_k():
    assert BEST_K == 4321


class Cases(unittest.TestCase):
    def setUp(self):
        self.tally = Tally()

    def test_nothing(self):
        with self.assertRaises(Empty):
            mean([])

    def test_adding(self):
        self.tally.add(5)
        self.assertEqual(self.tally.count, 1)
"""


def run_import(folder, tests=TESTS, **options):
    files = {"old/test_stats.py": tests, "old/answers.py": SOLUTION, "old/expected.json": "2"}
    write_files(folder, {"course.yaml": "title: Sample\nseed: 5d1c9e0b7a3f42869b0c\n", **files})
    return import_tests(folder / "old/test_stats.py", folder / "old/answers.py", Course(folder), **options)


def test_a_stub_has_signatures_and_docstrings_and_no_work():
    stub = stub_of(ast.parse(SOLUTION), ["mean", "Empty", "Tally", "BEST_K"])
    for kept in (
        "def mean(values, digits=DIGITS):",
        "Raises Empty.",
        "DIGITS = 3",
        "count: int = 0",
        "BEST_K = None",
    ):
        assert kept in stub
    for secret in ("_total", "_step", "math", "4321", "return", "spread"):
        assert secret not in stub
    exec(stub, {"__name__": __name__})


@pytest.mark.slow
@pytest.mark.parametrize("exercise_id", [None, "summaries"])
def test_each_test_is_a_point_of_the_part_that_it_is_about(tmp_path, exercise_id):
    result = run_import(tmp_path, exercise_id=exercise_id)
    assert result.id == (exercise_id or "stats")
    assert result.automatic == {"BEST_K": 1, "mean": 2, "spread": 1, "Tally": 1}
    assert not (tmp_path / "exercises" / result.id / "expected.json").exists()
    with WorkerPool(Course(tmp_path), jobs=1) as pool:
        stub = (tmp_path / "exercises" / result.id / f"{result.id}.py").read_text()
        assert not graded(pool, result.id, stub).staff.score
        assert graded(pool, result.id, SOLUTION).staff.score == 5
        assert graded(pool, result.id, SOLUTION.replace("return 1", "return 2")).staff.score == 4


@pytest.mark.slow
def test_a_solution_that_fails_is_refused_with_the_test(tmp_path):
    with pytest.raises(GradeError, match="does not pass these tests here:\n  test_k"):
        run_import(tmp_path, TESTS.replace("4321", "1"))
    assert not (tmp_path / "exercises").exists()


@pytest.mark.parametrize(
    ("tests", "said"),
    [
        ("def test_(:", "not valid Python"),
        ("from stats import mean", "has no tests"),
        ("import os", "imports nothing"),
    ],
)
def test_a_wrong_file_is_named_as_that(tmp_path, tests, said):
    with pytest.raises(GradeError, match=said):
        run_import(tmp_path, tests)
