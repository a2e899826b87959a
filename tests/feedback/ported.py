"""Small exercises with hidden checks only, and the feedback that wrong answers to them get."""

import re
from textwrap import dedent

from tests.rig import graded, with_function
from tests.support import write_files

RANK = """\
def rank(score, scores):
    count = 0
    for each in scores:
        if each < score:
            count += 1
    return count
"""
RUNS = """\
def runs(items):
    found = []
    for each in items:
        if not found or found[-1] != each:
            found.append(each)
    return found
"""
TALLY = """\
class Tally:
    def __init__(self, start):
        self.total = start

    def add(self, amount):
        self.total += amount

    def read(self):
        return self.total
"""
QUEUE = """\
class Queue:
    def __init__(self, room):
        self.room = room
        self.loads = []

    def join(self, load):
        if sum(self.loads) + load >= self.room:
            return False
        self.loads.append(load)
        return True

    def waiting(self):
        return list(self.loads)
"""
TOTALS = """\
def with_total(sales):
    sales = sales.copy()
    sales["total"] = sales["price"] * sales["count"]
    return sales
"""
RUNNER_UP = """\
def runner_up(scores):
    distinct = sorted(set(scores))
    return distinct[-2] if len(distinct) > 1 else None
"""
ENERGY = "def energy(w):\n    return (w**2).sum() / 2\n"

EXERCISES = {
    "ranking": (
        RANK,
        """
        def test_rank():
            \"""A score ranks above the lower ones.\"""
            assert rank(731, [104, 377, 982]) == 2
            assert rank(377, [104, 377]) == 1
            assert rank(55, [61, 208, 340, 777]) == 0
        """,
    ),
    "collapsing": (
        RUNS,
        """
        def test_runs():
            assert runs([1, 1, 2, 1]) == [1, 2, 1]
            assert runs([2, 2]) == [2]
            assert runs([3, 1, 2, 2, 4]) == [3, 1, 2, 4]
            assert runs([]) == []
        """,
    ),
    "counting": (
        TALLY,
        """
        def test_tally():
            tally = Tally(400)
            assert tally.read() == 400
            tally.add(57)
            assert tally.read() == 457
            tally.add(11)
            assert tally.read() == 468
            assert Tally(903).read() == 903
        """,
    ),
    "queueing": (
        QUEUE,
        """
        def test_queue():
            for room, first, second in ((703, 211, 492), (950, 118, 340), (87, 412, 35)):
                queue = Queue(room)
                taken = [load for load in (first, second) if queue.join(load)]
                assert queue.waiting() == taken and sum(taken) < room
        """,
    ),
    "placing": (
        RUNNER_UP,
        """
        def test_runner_up():
            assert runner_up([731, 912, 424, 881]) == 881
            assert runner_up([912, 655, 912]) == 655
            assert runner_up([424]) is None
        """,
    ),
    "answering": ("def best_k():\n    return 4217\n", "def test_k():\n    assert best_k() == 4217\n"),
    "selling": (
        TOTALS,
        """
        import pandas as pd

        def test_total():
            for rows in (2, 3):
                sales = pd.DataFrame({"price": [17.25, 30.5, 8.75], "count": [41, 12, 77]}, index=[7, 5, 9])[:rows]
                expected = sales.assign(total=sales["price"] * sales["count"])
                pd.testing.assert_frame_equal(with_total(sales), expected)
        """,
    ),
    "weighing": (
        ENERGY,
        """
        import torch

        def test_energy():
            for values in ([13.5, -7.25], [2.25, 11.5, 4.75]):
                w = torch.tensor(values, requires_grad=True)
                result = energy(w)
                assert result.requires_grad and result.dtype == torch.float32
                assert abs(result.item() - sum(each**2 for each in values) / 2) < 1e-3
        """,
    ),
}


def write_course(root, only=None):
    files = {"course.yaml": "title: Ported\nseed: 5512\n"}
    for name, (reference, suite) in {**EXERCISES, "unshown": EXERCISES["ranking"]}.items():
        if only and name not in only:
            continue
        header = reference.splitlines()[0]
        part = re.match(r"\w+ (\w+)", header)[1]
        setting = "examples: false\n" if name == "unshown" else ""
        files[f"exercises/{name}/exercise.yaml"] = f"title: {name}\n{setting}parts:\n  {part}: {{}}\n"
        files[f"exercises/{name}/README.md"] = f"# {name}\n"
        files[f"exercises/{name}/{name}.py"] = f"{header}\n    pass\n"
        files[f"solutions/{name}/{name}.py"] = reference
        files[f"solutions/{name}/test_hidden.py"] = f"from {name} import {part}\n{dedent(suite)}"
    return write_files(root, files)


def failed_part(pool, exercise, source):
    """The one part that fails. A detector that breaks leaves a note for staff, and so fails the test."""
    result = graded(pool, exercise, source)
    assert result.staff.notes == result.student.notes
    (part,) = [each for each in result.student.parts if each.verdict != "passed"]
    return part


def diagnosed(pool, definition, exercise="linear_regression"):
    """The same, for a bundled exercise with one function replaced."""
    return failed_part(pool, exercise, with_function(exercise, definition))


def diagnosed_case(pool, case):
    """The same, for a case whose first line names the exercise."""
    exercise, _, definition = case.partition("\n")
    return diagnosed(pool, definition, exercise)
