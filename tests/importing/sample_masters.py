"""Master notebooks written for these tests, and ways to play a student on the copies made of them."""

import json
from textwrap import dedent

from grader.course.course import Course
from grader.importing.exercises import import_master
from tests.support import write_files

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="


def cell(kind, source, **fields):
    made = {"cell_type": kind, "source": dedent(source).strip("\n"), "metadata": {}, **fields}
    if kind == "code":
        made = {"outputs": [], "execution_count": None, **made}
    return made


def text(source, **fields):
    return cell("markdown", source, **fields)


def raw(source):
    return cell("raw", source)


def code(source, shows=None, png=False):
    outputs = []
    if shows:
        outputs.append({"output_type": "execute_result", "data": {"text/plain": shows}, "metadata": {}})
    if png:
        outputs.append({"output_type": "display_data", "data": {"image/png": PNG}, "metadata": {}})
    return cell("code", source, outputs=outputs)


def flagged(made, name, **flags):
    """The cell with nbgrader's metadata."""
    return {**made, "metadata": {"nbgrader": {"schema_version": 3, "grade_id": name, **flags}}}


def answer(name, source):
    return flagged(code(source), name, solution=True)


def graded(name, points, source):
    return flagged(code(source), name, grade=True, points=points)


def question(settings, solution, *tests, about="Do this."):
    """The cells of one otter question."""
    cells = [raw(f"# BEGIN QUESTION\n{settings}"), text(about)]
    cells += [raw("# BEGIN SOLUTION"), solution, raw("# END SOLUTION")]
    if tests:
        cells += [raw("# BEGIN TESTS"), *tests, raw("# END TESTS")]
    return [*cells, raw("# END QUESTION")]


def configured(settings, source, shows=None):
    return code(f'""" # BEGIN TEST CONFIG\n{settings}\n""" # END TEST CONFIG\n{source}', shows)


def notebook(cells):
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()


def imported(folder, cells, files=None, **options):
    """Import the cells as the exercise `lab` of the course in `folder`, which is made if need be."""
    settings = {"course.yaml": "title: Sample\nseed: 5d1c9e0b7a3f42869b0c\n"}
    write_files(folder, {**settings, "masters/lab.ipynb": notebook(cells), **(files or {})})
    return import_master(folder / "masters/lab.ipynb", Course(folder), **options)


def student_cells(folder):
    cells = json.loads((folder / "exercises/lab/lab.ipynb").read_bytes())["cells"]
    return [{**each, "source": "".join(each["source"])} for each in cells]


def filled_in(cells, answers):
    """With each cell that holds one of the keys rewritten. A key is used once."""
    left = dict(answers)
    written = []
    for each in cells:
        key = next((key for key in left if key in each["source"]), None)
        written.append({**each, "source": dedent(left.pop(key)).strip()} if key else each)
    assert not left
    return written


PRICES = {"masters/prices.csv": "price\n2\n4\n9\n", "masters/key.txt": "5.0"}

OTTER = [
    raw("# ASSIGNMENT CONFIG\nfiles: [prices.csv]\nautograder_files: [key.txt]\ngenerate: {seed: 7}"),
    text("# House prices"),
    code('import numpy as np\n%matplotlib inline\nprices = np.loadtxt("prices.csv", skiprows=1)'),
    *question(
        "name: q1\npoints: 4",
        code("def center(x):\n    return x - x.mean()  # SOLUTION"),
        configured("points: 0\nsuccess_message: Well centred.", "center(np.array([1.0, 3.0])).tolist()", "[-1.0, 1.0]"),
        configured("points: 1\nhidden: true\nfailure_message: The mean becomes 0.", "np.isclose(center(np.array([1.0, 2.0, 77.0])).mean(), 0)", "True"),
        code("# HIDDEN\ncenter(np.array([4321.0])).shape", "(1,)"),
    ),
    *question(
        "name: q2",
        code("result = prices.mean()  # SOLUTION\nresult", "5.0"),
        code("0 < result < 10", "True"),
        code('# HIDDEN\nresult == float(open("key.txt").read())', "True"),
    ),
    *question(
        "name: q3\nall_or_nothing: true\npoints: 2",
        code("# BEGIN SOLUTION\nresult = list(np.random.permutation(6))\n# END SOLUTION"),
        code("len(result) == 6", "True"),
        code("# HIDDEN\n[int(each) for each in result]", "[3, 5, 0, 2, 1, 4]"),
    ),
    code("result.clear()"),
    *question("name: q4\nmanual: true\npoints: 3", text("Outliers pull the mean."), about="Why not the mean?"),
    *question("name: q5\nmanual: true", code("print(sorted(prices))  # SOLUTION", png=True)),
]  # fmt: skip

OTTER_ANSWERS = {
    "def center": "def center(x):\n    return x - np.mean(x)",
    "result = ...": "result = prices.sum() / 3",
}

NBGRADER = [
    text("# Stacks"),
    flagged(code("def assert_same(a, b):\n    assert a == b"), "helpers", locked=True),
    answer("double", "def double(x):\n    ### BEGIN SOLUTION\n    return x + x\n    ### END SOLUTION"),
    graded("doubles", 2, '"""Numbers are doubled."""\nsamples = [1, 2]\nassert_same(double(1), 2)\n'
           "### BEGIN HIDDEN TESTS\nassert_same(double(4321), 8642)\n### END HIDDEN TESTS"),
    answer("quadruple", "def quadruple(x):\n    ### BEGIN SOLUTION\n    return double(double(x))\n    ### END SOLUTION"),
    graded("values", 1, "### AUTOTEST [quadruple(each) for each in samples]\n### HASHED AUTOTEST quadruple(1111)"),
    graded("reuses", 0.5, "kept = double\ndel double\ntry:\n    quadruple(1)\nexcept NameError:\n    pass\n"
           "else:\n    raise AssertionError\nfinally:\n    double = kept"),
    answer("stack", "stack = [3, 1, 2]"),
    graded("pops", 1, 'assert "stack" in globals()\nassert stack.pop() == 2'),
    graded("share", 4, "sum(double(each) == 2 * each for each in (0, 1, 2, 3))"),
    graded("free", 0, "assert callable(double)"),
    text("Why double?"),
    flagged(text("It is cheap."), "why", grade=True, solution=True, points=1),
    flagged(text("Prove it.\n=== BEGIN MARK SCHEME ===\n- Base case (1 point)\n- Step (2 points)\n=== END MARK SCHEME ==="),
            "proof", task=True, points=3),
]  # fmt: skip
