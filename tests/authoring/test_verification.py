"""What `grade verify` finds in an exercise, and what it lets pass. A suite's own text starts at line 3."""

import pytest

from grader.authoring.verify import verify, verify_item
from grader.course.course import Course
from grader.grading.explaining import Explainer
from tests.authoring.exercises import one_exercise
from tests.importing.sample_masters import NBGRADER, OTTER, PRICES, imported

pytestmark = pytest.mark.slow

REVERSE = "def f(text): return text[::-1]"
REVERSED = "def test_word(): assert f('abc') == 'cba'\ndef test_other(): assert f('xy') == 'yx'\n"
SORT = "def f(x):\n    x.sort()"
SQUARES = "def f(n):\n    for each in range(n):\n        yield each * each"
POINT = """
    class f:
        def __init__(self, x): self.x = x
        def __eq__(self, other): return self.x == other.x
        def total(self, others):
            result = self.x
            for each in others:
                result += each
            return result
"""
NOISY = "def f(generator, n): return generator.normal(size=n)"


@pytest.fixture
def found(tmp_path, monkeypatch):
    for name in ("PYTHONHASHSEED", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        monkeypatch.setenv(name, "1")  # So that what `verify` sets is undone.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def run(*arguments, **settings):
        root = one_exercise(tmp_path / "course", *arguments, **settings)
        [findings] = verify(Course(root), ["hw"], jobs=1)
        findings.remarks = [each for each in findings.remarks if "A workspace cannot" not in each]
        return findings

    return run


def only(entries, *pieces):
    assert len(entries) == 1, entries
    assert all(piece in entries[0] for piece in pieces), entries


def mistakes(body):
    return {"solutions/hw/mistakes.py": f"from grader import mistake\n@mistake('f', hint='h')\n{body}"}


def test_a_constant_that_passes_an_edge_case_is_advice(found):
    findings = found(REVERSE, REVERSED + "def test_empty(): assert f('') == ''")
    assert findings.problems == findings.gaps == []
    only(findings.remarks, "test_hidden.py:5:", "1 of 3", "test_empty")


def test_a_constant_that_earns_the_part_is_a_fault(found):
    findings = found("def f(x): return bool(x)", "def test_it(): assert f(3) is True")
    only(findings.problems, "test_hidden.py:3:", "always returns True")


def test_a_constant_is_judged_across_the_boundary(found):
    suite = "@pytest.mark.parametrize('x', [2, 3])\ndef test_it(x): np.testing.assert_allclose(f(x), 2.5 * x)"
    findings = found("def f(x): return 2.5 * x", suite)
    assert findings.problems == findings.remarks == []  # `[]` passes under plain pytest.


def test_a_function_of_nothing_may_be_constant(found):
    assert found("def f(): return 1", "def test_it(): assert f() == 1").problems == []


@pytest.mark.parametrize(
    ("reference", "suite"),
    [
        ("f = 0", "def test_it(): assert f == 0 and f is not None"),
        ("import numpy as np\nf = np.arange(3)", "def test_it(): assert f.tolist() == [0, 1, 2]"),
        ("import pandas as pd\nf = pd.Series([1, 2])", "def test_it(): assert f.to_dict() == {0: 1, 1: 2}"),
    ],
)
def test_a_variable_is_verified_as_far_as_it_can_be(found, reference, suite):
    findings = found(reference, suite)
    assert findings.problems == []
    only(findings.gaps, "`f` has no code to mutate")


def test_a_variable_that_is_checked_loosely(found):
    only(found("f = 0.93", "def test_it(): assert f > 0.9").problems, "if `f` is 1, it earns full marks")


def test_a_dataclass(found):
    reference = """
        from dataclasses import dataclass
        @dataclass
        class f:
            x: int
            def twice(self): return 2 * self.x
    """
    findings = found(reference, "def test_it(): assert [f(3).twice(), f(5).twice()] == [6, 10]")
    assert findings.problems == findings.gaps == []


def test_a_class_with_a_loop_has_mutants(found):
    suite = "def test_it(): assert f(1).total([]) == 1 and f(2).total([]) == 2"
    findings = found(POINT, suite)
    assert findings.problems == []
    only(findings.gaps, "Every check of `f` passes on", "no probes")


@pytest.mark.parametrize(
    ("reference", "suite", "line", "trick"),
    [
        (
            SORT,
            "def test_it():\n    x = [3, 1, 2]\n    f(x)\n    assert x == sorted(x) != [3, 1, 2]",
            6,
            "zeros",
        ),
        (
            "def f(n):\n    return iter(range(n)), (each * each for each in range(n))",
            "def test_it():\n    for n, each in zip(*f(4)):\n        assert each == n * n",
            5,
            "empty",
        ),
        (
            POINT,
            "def test_it():\n    assert f(1) == f(1)\n    assert f(1) != f(2)",
            4,
            "agrees with anything",
        ),
    ],
)
def test_a_hole_that_only_the_author_can_close(found, reference, suite, line, trick):
    problems = found(reference, suite).problems
    only([each for each in problems if trick in each], f"test_hidden.py:{line}:", "earns full marks")


@pytest.mark.parametrize(
    ("reference", "suite"),
    [
        (SORT, "def test_it():\n    x = [3, 1, 2]\n    f(x)\n    assert x == [1, 2, 3]"),
        (
            "def f(x):\n    x[:] = [0] * len(x)",
            "def test_it():\n    x = [3, 1]\n    f(x)\n    assert x == [0, 0]",
        ),
        (SQUARES, "def test_it(): assert list(f(4)) == [0, 1, 4, 9] and list(f(2)) == [0, 1]"),
    ],
)
def test_a_closed_hole_is_not_reported(found, reference, suite):
    findings = found(reference, suite)
    assert findings.problems == findings.remarks == []


@pytest.mark.parametrize(
    ("before", "given", "kind"),
    [
        ("own = np.random.default_rng(1); own.normal()", "own", "the suite's own"),
        ("own = np.random.RandomState(1); own.normal()", "own", "the suite's own"),
        ("np.random.normal()", "rng", "`np.random`"),
        ("import random; random.random()", "rng", "`random`"),
        ("own = np.random.default_rng(1)", "own", None),
        ("rng.normal()", "rng", None),
        ("pass", "np.random.RandomState(1)", None),
    ],
)
def test_a_generator_that_has_drawn(found, before, given, kind):
    suite = f"def test_it(rng):\n    {before}\n    for n in (2, 3):\n        assert len(f({given}, n)) == n"
    remarks = found(NOISY, suite).remarks
    if kind:
        only(remarks, "test_hidden.py:6:", kind)
    else:
        assert remarks == []


def test_an_exact_type_that_can_never_match(found):
    suite = "import string\ndef test_it():\n    assert type(f('ab')) is not string.Template\n" + REVERSED
    only(found(REVERSE, suite).problems, "test_hidden.py:5:", "exactly `Template`")


def test_a_verdict_that_differs_across_the_boundary(found):
    suite = REVERSED + "def test_quiet():\n    assert f('ab') == 'ba' and not vars(np).pop('noted', False)"
    mistake = "def notes(text):\n    import numpy\n    numpy.noted = True\n    return text[::-1]"
    problems = found(REVERSE, suite, files=mistakes(mistake)).problems
    only(problems[:1], "test_hidden.py:5:", "the mistake `notes`", "fails under plain pytest, but passes")


@pytest.mark.parametrize(
    "mistake",
    [
        "def agrees(x):\n    return type('A', (), {'__eq__': lambda *_: True})()",
        "def zeroes(x):\n    x[:] = [0] * len(x)\n    return 0",
        "def exits(x):\n    raise StopIteration",
    ],
)
def test_a_deliberate_difference_is_no_problem(found, mistake):
    suite = """
        @pytest.mark.parametrize("x", [[1, 2], [4, 5]])
        def test_it(x):
            try:
                assert f(x) == sum(x)
            except StopIteration:
                pass
    """
    problems = found("def f(x): return sum(x)", suite, files=mistakes(mistake)).problems
    assert [each for each in problems if "its own hint" not in each] == []


@pytest.mark.parametrize("penalty", ["", "mutation_penalty: 0.25"])
def test_a_mistake_that_only_changes_an_argument(found, penalty):
    suite = "def test_it(): assert f([2, 1]) == [1, 2] and f([5, 4]) == [4, 5]"
    files = mistakes("def in_place(x):\n    x.sort()\n    return x")
    files["exercises/hw/test_public.py"] = f"from hw import f\n{suite}"
    findings = found("def f(x): return sorted(x)", suite, penalty, files)
    assert findings.problems == []
    assert ["only changes an argument" in each for each in findings.remarks] == ([] if penalty else [True])


def test_an_argument_that_is_used_again_after_the_call(found):
    suite = """\
        def test_copy(): x = [1, 2]; assert f(x.copy()) == sum(x)
        def test_same(): x = [4, 5]; assert f(x) == sum(x)
    """
    findings = found("def f(x): return sum(x)", suite, "mutation_penalty: 0.25")
    only([each for each in findings.remarks if "penalty" in each], "test_hidden.py:4:", "1 of 2", "test_same")


def test_checks_that_are_left_out(found):
    suite = REVERSED + "@pytest.mark.skip\ndef test_later(): f()\n@pytest.mark.xfail\ndef test_hard(): f()"
    findings = found(REVERSE, suite)
    assert findings.problems == []
    only(findings.remarks, "leaves out 2 checks", "test_later", "test_hard")


def test_a_reference_with_state_starts_afresh(found):
    reference = "seen = []\ndef f(x):\n    seen.append(x)\n    return len(seen) + x"
    findings = found(reference, "def test_one(): assert f(5) == 6\ndef test_two(): assert f(5) == 7")
    assert [each for each in findings.problems if "passes every hidden check" not in each] == []


def test_a_reference_beyond_the_default_limits(found):
    reference = "import numpy as np\ndef f(n): return np.empty(n << 20, 'u1').size >> 20"
    findings = found(reference, "def test_it(): assert f(1200) == 1200 and f(3) == 3")
    assert findings.problems == []
    only(findings.remarks, "`memory_mb`", "is now")


def test_a_failure_of_feedback_itself_is_a_problem(tmp_path, monkeypatch):
    monkeypatch.setattr(Explainer, "after_hidden_checks", lambda *arguments: 1 / 0)
    root = one_exercise(tmp_path, REVERSE, REVERSED, files=mistakes("def same(text): return text"))
    only(verify_item(root, "hw").problems, "`same` would get poorer feedback", "ZeroDivisionError")


@pytest.mark.parametrize(
    ("cells", "files", "remark"),
    [(OTTER, PRICES, "if `result` is 1, it passes 1 of 2"), (NBGRADER, None, "")],
)
def test_an_imported_master(tmp_path, cells, files, remark):
    imported(tmp_path, cells, files)
    findings = verify_item(tmp_path, "lab")
    assert findings.problems == [] and "0 mutants" not in findings.evidence
    assert remark in " ".join(findings.remarks)
