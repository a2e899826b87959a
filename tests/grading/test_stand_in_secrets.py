"""A stand-in never gives a student's code a value that is itself an answer."""

import pytest

from tests.rig import graded, verdicts

REFERENCE = "best_k = 7\ndef best_rate():\n    return 0.25\ndef both():\n    return best_k, best_rate()\n"
EXERCISE = {
    "exercises/tuning/exercise.yaml": "title: Tuning\nparts: {best_k: {}, best_rate: {}, both: {uses: [best_k, best_rate]}}\n",
    "exercises/tuning/tuning.py": "best_k = None\ndef best_rate(): ...\ndef both(): ...\n",
    "solutions/tuning/tuning.py": REFERENCE,
    "solutions/tuning/test_hidden.py": """\
        def test_k(student):
            assert student.best_k == 7
        def test_rate(student):
            assert student.best_rate() == 0.25
        def test_both(student):
            assert student.both() == (7, 0.25)
        """,
}


@pytest.mark.slow
def test_no_variable_and_no_function_without_arguments_stands_in(pool_for):
    pool = pool_for(EXERCISE)
    assert verdicts(graded(pool, "tuning", REFERENCE))["both"] == "passed"
    for right in ("7", "0.25"):
        assert verdicts(graded(pool, "tuning", REFERENCE.replace(right, "1")))["both"] == "wrong"
