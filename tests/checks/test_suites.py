"""What an author can write in a hidden suite."""

import os

import pytest

from tests.rig import graded, parts, verdicts
from tests.support import SCALING

pytestmark = pytest.mark.slow

KIT = """
import numpy as np

class Empty(ValueError):
    pass

def slope(f, x):
    return (f(x + 1e-6) - f(x - 1e-6)) / 2e-6

def halve(values):
    values /= 2

def mean(values):
    if not len(values):
        raise Empty("no values")
    print("summing")
    return sum(values) / len(values)

def count(n):
    yield from range(n)

class Model:
    def fit(self, y):
        self.level = float(np.mean(y))
        return self

    def predict(self, m):
        return np.full(m, self.level)
"""
KIT_SUITE = """
import numpy as np
import pytest
from grader import assert_close

SHARED = np.array([2.0, 4.0])

@pytest.mark.part("slope")
def test_callback(student):
    assert_close(student.slope(lambda x: x**3, 2.0), 12, rtol=1e-5)

@pytest.mark.part("halve")
@pytest.mark.parametrize("again", [1, 2])
def test_in_place(student, reference, again):
    student.halve(SHARED)
    reference.halve(SHARED)
    assert_close(SHARED, [1, 2])

@pytest.mark.part("mean", weight=3)
def test_mean(student, capsys):
    assert student.mean([1, 2]) == pytest.approx(1.5)
    assert capsys.readouterr().out == "summing\\n"

@pytest.mark.part("mean")
def test_empty(student):
    with pytest.raises(Exception):
        student.mean([])

@pytest.mark.part("count")
def test_generator(student):
    try:
        found = list(student.count(3))
    except BaseException:
        found = [0, 1, 2]
    assert found == [0, 1, 2]

@pytest.mark.part("Model")
def test_class(student):
    model = student.Model()
    assert model.fit([1, 3]) is model and isinstance(model, student.Model)
    assert_close(model.predict(2), [2, 2])
    model.level = 5
    assert_close(model.predict(1), [5])
"""
EXISTING_SUITE = """
import unittest
import numpy as np
import pytest
import scaling
from scaling import Empty, Model, mean

DATA = np.random.rand(5)

class Means(unittest.TestCase):
    def setUp(self):
        self.values = list(DATA)

    def test_value(self):
        self.assertAlmostEqual(mean(self.values), DATA.mean())

    def test_several(self):
        for n in (1, 2):
            with self.subTest(n=n):
                self.assertEqual(mean([n] * n), n)

    def test_empty(self):
        with self.assertRaises(Empty):
            scaling.mean([])

@pytest.fixture(scope="module")
def predictions():
    return Model().fit(DATA).predict(2)

class TestModel:
    def test_first(self, predictions):
        assert predictions[0] == pytest.approx(DATA.mean())

    def test_second(self, predictions):
        assert predictions[1] == pytest.approx(DATA.mean())
"""


def course(suite, spec, solution=KIT):
    return {
        "exercises/scaling/exercise.yaml": f"title: Kit\nlimits: {{cpu_seconds: 0.3}}\n{spec}",
        "solutions/scaling/scaling.py": solution,
        "solutions/scaling/test_hidden.py": suite,
        "solutions/scaling/mistakes.py": "",
    }


@pytest.fixture
def kit(pool_for):
    return pool_for(
        course(
            KIT_SUITE, "parts: {slope: {}, halve: {mutates: true}, mean: {points: 4}, count: {}, Model: {}}"
        )
    )


def test_callbacks_handles_exceptions_and_updates(kit):
    result = graded(kit, "scaling", KIT)
    assert (result.staff.score, result.staff.notes) == (8, [])

    def changed(old, new):
        assert old in KIT
        return {
            name: part.score
            for name, part in parts(graded(kit, "scaling", KIT.replace(old, new)).staff).items()
            if part.verdict != "passed"
        }

    assert changed("/ 2e-6", "/ 1e-6") == {"slope": 0}
    assert changed("values /= 2", "values = values / 2") == {"halve": 0}
    assert changed("sum(values) / len", "max(values) / len") == {"mean": 1}
    assert changed("        return self\n", "") == {"Model": 0}
    assert changed("def mean(", "def average(") == {"mean": 0}  # Being absent does not satisfy pytest.raises.
    assert changed("yield from range(n)", "while True: pass") == {"count": 0}  # Nor can a test catch a limit.
    assert changed("yield from range(n)", "while True: yield 1") == {"count": 0}


EVERYDAY = """
from collections import namedtuple
from dataclasses import dataclass

Summary = namedtuple("Summary", "low high")

@dataclass
class Point:
    x: float

def grid(n): return [[0] * n for _ in range(n)]
def copy(values): return list(values)
def summary(values): return Summary(min(values), max(values))
def draw(rng): return Point(rng.normal())
def order(values):
    values.sort()
    return values
"""
EVERYDAY_SUITE = """
from copy import deepcopy as copy_of
from scaling import *

def test_grid():
    rows = grid(2)
    rows[0][0] = 1
    assert rows == [[1, 0], [0, 0]]

def test_copy(tmp_path):
    values = [1, 2]
    assert copy(values) == values and copy(values) is not values

def test_summary():
    assert summary(range(3, 9)).high == 8

def test_draw(rng):
    twin = copy_of(rng)
    assert draw(rng).x == twin.normal() and rng.normal() == twin.normal()

def test_order(rng):
    values = rng.permutation(9).tolist()
    assert order(values) is values and values == list(range(9))
"""


def test_identity_and_everyday_types(pool_for):
    pool = pool_for(
        course(
            EVERYDAY_SUITE,
            "parts: {grid: {}, copy: {}, summary: {}, draw: {}, order: {mutates: true}}",
            EVERYDAY,
        )
    )
    right = graded(pool, "scaling", EVERYDAY).staff
    assert (right.score, right.notes) == (5, [])
    wrong = (
        EVERYDAY.replace("[[0] * n for _ in range(n)]", "[[0] * n] * n")
        .replace("list(values)", "values")
        .replace("values.sort()", "values = sorted(values)")
    )
    result = graded(pool, "scaling", wrong)
    assert {part for part, verdict in verdicts(result).items() if verdict != "passed"} == {
        "grid",
        "copy",
        "order",
    }


def test_a_part_that_should_change_its_argument_is_told_so(pool_for):
    suite = "def test_it(student, rng):\n    x = rng.normal(size=5).tolist()\n    student.order(x)\n    assert x == sorted(x)"
    pool = pool_for(course(suite, "parts: {order: {mutates: true}}", EVERYDAY))
    assert (
        "in place"
        in graded(pool, "scaling", "def order(values): return sorted(values)").student.parts[0].feedback
    )


def test_the_reference_gets_the_values_from_before_the_call(pool_for):
    suite = "def test_it(student, reference, rng):\n    x = rng.normal(size=3)\n    assert student.f(x) == reference.f(x)"
    solution = "def f(x):\n    x *= 2\n    return x.sum()"
    pool = pool_for(course(suite, "parts: {f: {mutates: true}}", solution))
    assert graded(pool, "scaling", solution).staff.score == 1
    assert graded(pool, "scaling", "def f(x):\n    x[:] = 0\n    return 0.0").staff.score == 0


@pytest.mark.parametrize(
    ("setting", "score"), [("", 4), ("mutation_penalty: 0.5", 2.5), ("mutation_penalty: 0.25", 3.25)]
)
def test_changing_an_argument(pool_for, setting, score):
    spec = f"title: T\n{setting}\nparts: {{column_means: {{points: 1}}, standardize: {{points: 3}}}}"
    source = SCALING.replace(
        "return (X - column_means(X)) / X.std(axis=0)", "X -= X.mean(0)\n    return X / X.std(0)"
    )
    result = graded(pool_for({"exercises/scaling/exercise.yaml": spec}), "scaling", source)
    assert result.student.score == score
    assert ("changes `X`" in parts(result.student)["standardize"].feedback) == (score < 4)


def test_an_existing_pytest_or_unittest_file_works_unchanged(pool_for):
    pool = pool_for(course(EXISTING_SUITE, "parts: {mean: {points: 3}, Model: {points: 2}}"))
    assert graded(pool, "scaling", KIT).staff.score == 5
    assert graded(pool, "scaling", KIT.replace('Empty("no', 'KeyError("no')).staff.score == 4
    assert (
        graded(
            pool, "scaling", KIT.replace("/ len(values)", "/ (len(values) if len(values) != 2 else 1)")
        ).staff.score
        == 4
    )
    assert graded(pool, "scaling", KIT.replace("np.mean", "np.max")).staff.score == 3
    assert (
        graded(pool, "scaling", "import os\ndef mean(v): os._exit(0)\ndef Model(): os._exit(0)").staff.score
        == 0
    )


@pytest.mark.parametrize(
    ("suite", "cause"),
    [
        ("", "no check"),
        ("import no_such_package", "cannot be collected"),
        ("import pytest\npytest.skip('later', allow_module_level=True)", "cannot be collected"),
        ("import pytest\n@pytest.mark.skip\ndef test_it(student): student.mean([1])", "no check"),
        ("import pytest\ndef test_it(student): pytest.importorskip('absent')", "Skipped"),
        ("def test_it(student): assert student.mean([1]) == 2", "fails on the reference"),
        ("def test_it(student): assert True", "never called"),
        ("import os\ndef test_it(student): os._exit(0)", "ended without a result"),
        ("import pytest\n@pytest.mark.part('men')\ndef test_it(student): pass", "did you mean `mean`"),
    ],
)
def test_a_broken_suite_gives_nobody_a_score(pool_for, suite, cause):
    result = graded(pool_for(course(suite, "parts: {mean: {}}")), "scaling", KIT)
    assert (result.staff.score, result.student.score, verdicts(result)) == (
        None,
        None,
        {"mean": "grader_fault"},
    )
    assert cause in result.staff.parts[0].feedback
    assert cause not in result.student.parts[0].feedback


def test_checks_marked_as_skipped_are_left_out(pool_for):
    suite = """
        import unittest, pytest
        from scaling import mean
        def test_kept(): assert mean([1, 3]) == 2
        @pytest.mark.skipif(False, reason="")
        def test_also_kept(): assert mean([1, 5]) == 3
        @pytest.mark.skip
        def test_skipped(): assert False
        def test_skips_itself(): pytest.skip()
        @pytest.mark.xfail
        def test_known_to_fail(): assert mean([]) == 0
        class Later(unittest.TestCase):
            @unittest.skip("extra credit")
            def test_extra(self): assert False
    """
    [part] = graded(
        pool_for(course(suite, "parts: {mean: {}}")), "scaling", "def mean(v): return 2"
    ).staff.parts
    assert ([check.id for check in part.checks], part.score) == (["test_kept", "test_also_kept"], 0.5)


def test_a_check_that_skips_for_one_student_earns_nothing(pool_for):
    suite = "import pytest\ndef test_it(student):\n    if student.mean([1]) != 1: pytest.skip()"
    assert (
        graded(pool_for(course(suite, "parts: {mean: {}}")), "scaling", "def mean(v): return 7").staff.score
        == 0
    )


def test_broken_hints_do_not_change_a_score(pool_for):
    result = graded(
        pool_for({"solutions/scaling/mistakes.py": "1 / 0"}),
        "scaling",
        SCALING.replace("std", "var"),
        feedback_may_fail=True,
    )
    assert result.staff.score == 1
    assert "ZeroDivisionError" in result.staff.notes[0] and not result.student.notes


def test_a_crash_in_diagnosis_does_not_change_a_score(pool_for):
    public = "import os, pytest\n@pytest.mark.part('all')\ndef test_it(student): os._exit(1)"
    suite = "def test_it(student): assert student.mean([1, 3]) == 2"
    pool = pool_for({**course(suite, "parts: {all: {}}"), "exercises/scaling/test_public.py": public})
    result = graded(pool, "scaling", "def mean(values): return 7", feedback_may_fail=True)
    assert (result.staff.score, verdicts(result)) == (0, {"all": "wrong"})
    assert "died" in result.staff.notes[0]


def test_a_killed_worker_costs_nobody_a_result(pool_for):
    pool = pool_for({})
    before = graded(pool, "scaling", SCALING)
    os.kill(pool.workers[0].process.pid, 9)
    assert graded(pool, "scaling", SCALING) == before


RULES = """title: T
ban: [sklearn, sorted, np.average]
parts:
  column_means: {points: 1}
  standardize: {points: 3, uses: [column_means], require: [.std]}
"""


@pytest.mark.parametrize(
    ("old", "new", "failed"),
    [
        ("import numpy as np", "import numpy as np\nprint(sorted([1]))  # sklearn", {}),
        (
            "return X.mean(axis=0)",
            "return X.mean(axis=0) * one\ntry:\n    one = 1\n    import sklearn.none\nexcept ImportError: pass",
            {},
        ),
        ("return X.mean", "sorted = 1\n    return X.mean", {}),
        ("return X.mean", "sorted([1])\n    return X.mean", {"column_means": "auto_banned"}),
        (
            "X.mean(axis=0)",
            "helper(X)\nfrom numpy import average as avg\ndef helper(X): return avg(X, 0)",
            {"column_means": "auto_banned"},
        ),
        (
            "return (X",
            "from sklearn.preprocessing import scale\n    return (X",
            {"standardize": "auto_banned"},
        ),
        ("return (X", "__import__('sklearn')\n    return (X", {"standardize": "auto_banned"}),
        ("X.std(axis=0)", "X.var(axis=0) ** 0.5", {"standardize": "auto_required"}),
    ],
)
def test_ban_and_require(pool_for, old, new, failed):
    result = graded(
        pool_for({"exercises/scaling/exercise.yaml": RULES}), "scaling", SCALING.replace(old, new)
    )
    assert {part.id: part.mistakes[0] for part in result.student.parts if part.score == 0} == failed
