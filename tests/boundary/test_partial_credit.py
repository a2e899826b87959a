"""A check that gives partial credit is confirmed like any other, and its lowest share counts."""

import pytest

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from tests.boundary.cases import graded_part, write_course

SUITE = """
from grader import partial_credit
from halves import ends
def test_ends():
    v = [1, 2, 3]
    low, high = ends(v)
    partial_credit(((low == min(v)) + (high == max(v))) / 2)
"""
CASE = {"part": "ends", "suite": SUITE, "right": ["def ends(v): return min(v), max(v)"]}


@pytest.mark.slow
def test_changing_an_argument_neither_earns_nor_costs_a_share(tmp_path):
    with WorkerPool(Course(write_course(tmp_path, {"halves": CASE})), 1) as pool:
        assert graded_part(pool, "halves", "def ends(v):\n    v.reverse()\n    return 1, 9").score == 0.5
        assert graded_part(pool, "halves", "def ends(v):\n    v[:] = [1]\n    return 1, 1").score == 0.5
