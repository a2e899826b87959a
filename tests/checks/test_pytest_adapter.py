"""Each of pytest's features that the adapter reaches through a private name. CI runs this on the oldest pytest too."""

import pytest

from tests.rig import graded

pytestmark = pytest.mark.slow

SOLUTION = """
import logging, os, warnings

def double(x):
    print(x)
    logging.getLogger("scaling").warning("doubling")
    return 2 * x

def read(path): return path.read_text() + os.getlogin()
"""
WRONG = """
import warnings

def double(x):
    warnings.warn("odd")
    return 2

def read(path): return ""
"""
SUITE = """
import logging, unittest
import pytest
from scaling import double, read

SET_UP = []

@pytest.fixture(scope="module")
def four():
    SET_UP.append(1)
    yield double(2)
    SET_UP.clear()

@pytest.mark.parametrize("again", [1, 2])
def test_module_fixture(four, again): assert four == 4 and len(SET_UP) == 1

def test_tmp_path_and_monkeypatch(tmp_path, monkeypatch):
    monkeypatch.setattr("os.getlogin", lambda: "b")
    (tmp_path / "file").write_text("a")
    assert read(tmp_path / "file") == "ab"

def test_capsys(capsys):
    double(3)
    assert capsys.readouterr().out == "3\\n"

def test_caplog(caplog):
    double(3)
    assert caplog.messages == ["doubling"]

@pytest.mark.filterwarnings("error")
def test_filterwarnings(): double(1)

@pytest.mark.skipif("1 + 1 == 2", reason="a condition as text")
def test_skipped(): assert False

@pytest.mark.xfail
def test_expected_to_fail(): assert False

class Cases(unittest.TestCase):
    def test_failure_is_seen(self): self.assertEqual(double(5), 10)

    def test_subtests(self):
        for x in (1, 2):
            with self.subTest(x=x):
                self.assertEqual(double(x), 2 * x)
"""


def test_every_feature_passes_right_code_and_fails_wrong_code(pool_for):
    pool = pool_for(
        {
            "exercises/scaling/exercise.yaml": "title: T\nparts: {all: {points: 8}}",
            "solutions/scaling/scaling.py": SOLUTION,
            "solutions/scaling/test_hidden.py": SUITE,
            "solutions/scaling/mistakes.py": "",
        }
    )
    [right] = graded(pool, "scaling", SOLUTION).staff.parts
    assert [check.verdict for check in right.checks] == ["passed"] * 8, right.feedback
    [wrong] = graded(pool, "scaling", WRONG).staff.parts
    assert [check.verdict for check in wrong.checks] == ["wrong"] * 8


PLAIN_AND_NOT = """
import pytest
from scaling import double

EVENTS = []

@pytest.fixture(scope="module")
def standing():
    yield EVENTS.append("up")
    EVENTS.append("down")

@pytest.fixture
def tripled(request): return 3 * request.param

def test_sets_up(standing): assert double(2) == 4

@pytest.mark.parametrize("x, expected", [(2, 4), (3, 6)])
def test_parameters_and_our_fixtures(student, x, expected, rng, unused=1):
    assert student.double(x) == expected and 0 <= rng.random() < 1 and EVENTS[-1] == "up"

@pytest.mark.parametrize("tripled", [1], indirect=True)
def test_indirect(tripled): assert double(tripled) == 6

@pytest.mark.parametrize("rng", [5])
def test_parameter_named_as_a_fixture(rng): assert double(rng) == 10

def test_request(request): assert double(len(request.node.name)) == 24
"""
SET_UP_UNASKED = {
    "setup_function": ("def setup_function(): os.environ['TEN'] = '10'", ""),
    "autouse": ("@pytest.fixture(autouse=True)\ndef ten(): os.environ['TEN'] = '10'", ""),
    "hook": ("", "import os\ndef pytest_runtest_setup(item): os.environ['TEN'] = '10'"),
}


def verdicts(pool_for, suite, conftest=""):
    files = {
        "exercises/scaling/exercise.yaml": "title: T\nparts: {all: {points: 8}}",
        "solutions/scaling/scaling.py": SOLUTION,
        "solutions/scaling/test_hidden.py": suite,
        "solutions/scaling/mistakes.py": "",
    }
    pool = pool_for({**files, "solutions/scaling/conftest.py": conftest} if conftest else files)
    return [
        [check.verdict for check in graded(pool, "scaling", code).staff.parts[0].checks]
        for code in (SOLUTION, WRONG)
    ]


def test_checks_that_are_only_called_mix_with_those_that_pytest_sets_up(pool_for):
    assert verdicts(pool_for, PLAIN_AND_NOT) == [["passed"] * 6, ["wrong"] * 6]


@pytest.mark.parametrize("way", SET_UP_UNASKED)
def test_a_plain_check_gets_the_set_up_that_it_does_not_ask_for(pool_for, way):
    in_suite, conftest = SET_UP_UNASKED[way]
    suite = f"import os, pytest\n{in_suite}\ndef test_ten(student): assert student.double(5) == int(os.environ['TEN'])"
    assert verdicts(pool_for, suite, conftest) == [["passed"], ["wrong"]]
