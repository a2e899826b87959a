"""Where a check takes each name from, and which parts get a function. Nothing here runs a master."""

import pytest

from grader.importing.masters.check_writing import write_body
from grader.importing.masters.reading import read_master
from grader.importing.masters.subjects import only_function
from grader.importing.masters.suite_writing import SuiteFile
from tests.importing.sample_masters import answer, code, graded, notebook

GIVEN = code(
    "import numpy as np\nLIMIT = 3\ndef close(a, b):\n    return np.isclose(a, b)\ndef small(a):\n    return a < LIMIT"
)
ANSWERS = answer("a", "x = 1\nrows = [1]\ndef f(n):\n    return n")


@pytest.fixture
def read(tmp_path):
    def read_cells(*cells):
        (tmp_path / "lab.ipynb").write_bytes(notebook(list(cells)))
        return read_master(tmp_path / "lab.ipynb")

    return read_cells


@pytest.mark.parametrize(
    ("test", "sees"),
    [
        ("assert close(x, np.pi)", ["x"]),
        ("assert small(x)", ["small", "x"]),
        ("x = 2\nassert f(x)", ["f"]),
        ("x = x + 1", ["x"]),
        ("x += 1", ["x"]),
        ("for x in rows:\n    assert x", ["rows"]),
        ("assert all(f(x) for x in range(2))", ["f"]),
        ("def g():\n    return x + rows[0]\nx = 5\ng()", ["rows"]),
        ("assert 'rows' in globals()", ["rows"]),
        ("student = 3\nassert f(student)", ["f"]),
    ],
)
def test_only_what_is_the_students_is_taken_from_them(read, test, sees):
    master = read(GIVEN, ANSWERS, graded("g", 1, test))
    assert write_body(master, master.questions[0].cases[0], is_public=False).sees == sees
    compile(SuiteFile(master, is_public=False).text("lab.ipynb"), "suite", "exec")


def test_a_test_that_is_not_whole_without_its_hidden_lines_is_not_public(read):
    test = "assert x\nfor row in rows:\n    ### BEGIN HIDDEN TESTS\n    assert row\n    ### END HIDDEN TESTS"
    assert SuiteFile(read(ANSWERS, graded("g", 1, test)), is_public=True).text("lab.ipynb") == ""


def test_a_public_check_repeats_nothing_from_an_earlier_hidden_one(read):
    first = graded("g", 1, "n = 1\n### BEGIN HIDDEN TESTS\nn = 4321\n### END HIDDEN TESTS\nassert f(n)")
    master = read(ANSWERS, first, graded("h", 1, "assert f(n) == n"))
    assert "4321" not in SuiteFile(master, is_public=True).text("lab.ipynb")
    assert SuiteFile(master, is_public=False).text("lab.ipynb").count("4321") == 2


@pytest.mark.parametrize(
    ("later", "function"),
    [
        ("", "f"),
        ("print(f(3))", "f"),
        ("y = f(3)", ""),
        ("def g():\n    return f(3)\ny = g()", ""),
        ("f = 3", ""),
    ],
)
def test_a_function_that_leads_to_a_variable_is_not_recorded(read, later, function):
    assert only_function(read(ANSWERS, graded("g", 1, "assert f(1)"), answer("b", later)), ["f"]) == function
