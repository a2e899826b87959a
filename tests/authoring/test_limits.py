"""Where the reference needs a good share of a limit, the exercise gets a higher one."""

import pytest

from grader.authoring.limits import fit_limits
from grader.course.course import Course
from grader.course.exercises import Limits
from tests.authoring.exercises import SPEC, one_exercise

pytestmark = pytest.mark.slow

SUITE = "def test_it(): assert f(lambda x: x) is not None"
BUSY = """
import time
def busy(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
"""


@pytest.mark.parametrize(
    ("reference", "limit", "least"),
    [
        (BUSY + "def f(g): return busy(2.2) or 1", "cpu_seconds", 11),
        ("import numpy as np\ndef f(g): return np.empty(1200 << 20, 'u1').size", "memory_mb", 6000),
        ("def f(g): return bytes(6 << 20)", "reply_mb", 30),
    ],
)
def test_a_limit_is_raised_once(tmp_path, reference, limit, least):
    root = one_exercise(tmp_path, reference, SUITE)
    before = (root / SPEC).read_text()
    [remark] = fit_limits(root, "hw")
    limits = Course(root).exercise("hw").spec.limits
    assert limit in remark and limits.model_fields_set == {limit}
    assert least <= getattr(limits, limit) <= 2 * least
    assert (root / SPEC).read_text().startswith(before)
    assert fit_limits(root, "hw") == []


@pytest.mark.parametrize(
    ("reference", "limit"),
    [
        ("def f(g): return [g(each) for each in range(40)]", "callbacks: 50"),
        (BUSY + "one = busy(0.3) or 1\ndef f(g): return one", "load_seconds: 0.5"),
    ],
)
def test_a_limit_below_the_default_is_the_authors_choice(tmp_path, reference, limit):
    root = one_exercise(tmp_path, reference, SUITE, f"limits: {{{limit}}}")
    before = (root / SPEC).read_bytes()
    [remark] = fit_limits(root, "hw")
    assert limit.partition(":")[0] in remark and "it stays" in remark
    assert (root / SPEC).read_bytes() == before


def test_a_light_reference_keeps_the_defaults(tmp_path):
    root = one_exercise(tmp_path, "def f(g): return g(-1)", SUITE)
    assert fit_limits(root, "hw") == []
    assert Course(root).exercise("hw").spec.limits == Limits()
