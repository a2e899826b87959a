import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.submissions.work import UnreadableWork, find_code
from tests.submissions.samples import STUB, notebook


def code_of(*cells):
    return find_code({"scaling.ipynb": notebook(*cells)}, "scaling", STUB)


def run(*cells):
    names = {}
    exec(code_of(*cells).source, names)
    return names


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\nx = 1",
        "!pip install 'numpy\nx = 1",
        "!pip install \\\n  numpy pandas\nx = 1",
        "files = !ls\nx = 1",
        "best = %timeit -o f()\nx = 1",
        "np.mean?\n??np.mean\nx = 1",
        "x = 1\nif x:\n    !echo hello",
        "%time x = 1",
        "x = %time 1",
        "x = len('%time y') - 6",
        "%%time\nx = 1",
        "%%capture out\nx = 1",
        "%%writefile scaling.py\nx = 1",
        "  x = 0\n  x += 1",
        "b = 2\nx = (5\n     %b)",
        "x = 5 \\\n% 2",
        "x = int(5\n!= 2)",
        'x = len("""\n%\n""".strip())',
        "# (why?\n%who\nx = len('(')\n%who",
        "x = 0\r\nx = 1\r\n",
    ],
)
def test_a_cell_is_its_python(cell):
    assert run(cell)["x"] == 1


@pytest.mark.parametrize("cell", ["%%bash\nx=2", "\n%%html\n<b>x</b>", "%%writefile notes.txt\nx = 2"])
def test_cells_in_other_languages_are_left_out(cell):
    assert run("x = 1", cell)["x"] == 1


def test_the_last_duplicate_wins_and_order_of_functions_is_free():
    names = run("def f(): return g()", "def g(): return 1", "def g(): return 2")
    assert names["f"]() == 2


def test_a_leftover_stub_cell_does_not_replace_the_work():
    leftover = "def column_means(X):\n    raise NotImplementedError"
    assert run("def column_means(X):\n    return 7", leftover)["column_means"](0) == 7


def test_lines_map_back_to_cells():
    text = {"cell_type": "markdown", "source": "# Title\nx = 9"}
    code = code_of(text, "%load_ext autoreload\nfirst = 1", text, "", "broken = (", "%who\nlast = 1\n")
    lines = code.source.split("\n")
    assert code.place(lines.index("first = 1") + 1) == "cell 2, line 2"
    assert code.place(lines.index("broken = (") + 1) == "cell 5, line 1"
    assert code.place(lines.index("last = 1") + 1) == "cell 6, line 2"
    assert "%who" not in code.source and "x = 9" not in code.source


def test_old_and_odd_notebooks():
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": ["x = 1"]}]}]}
    assert find_code({"scaling.ipynb": json.dumps(old).encode()}, "scaling", STUB).source == "x = 1\n"
    assert run({"cell_type": "code"}, None, {"cell_type": "code", "source": "x = 1 # \ud800"})["x"] == 1


@pytest.mark.parametrize("content", [b"[" * 100_000, b"[]", b'{"cells": 3}', b"<html>", notebook("x")[:30]])
def test_what_is_not_a_notebook_is_that_students_error(content):
    with pytest.raises(UnreadableWork):
        find_code({"scaling.ipynb": content}, "scaling", STUB)


def test_a_notebook_past_a_limit_is_refused_by_name():
    for cell in ("x" * 1_000_001, "\n" * 50_001):
        with pytest.raises(
            UnreadableWork, match="scaling.ipynb has more than the limit of 1,000,000 characters"
        ):
            code_of(cell)
    with pytest.raises(UnreadableWork, match="too much in its outputs"):
        find_code({"scaling.ipynb": b'{"cells": [' + b"[]," * 2_000_000 + b"[]]}"}, "scaling", STUB)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.text("%!?'\"\\()#= \nxtime\r", max_size=30), max_size=4))
def test_any_cell_keeps_its_number_of_lines(cells):
    code = code_of(*cells)
    ends = [*code.cell_starts[1:], code.source.count("\n") + 1]
    for cell, start, end in zip(cells, code.cell_starts, ends, strict=False):
        lines = cell.replace("\r\n", "\n").replace("\r", "\n").count("\n") + 1
        assert end - start == lines or "%%" in cell
