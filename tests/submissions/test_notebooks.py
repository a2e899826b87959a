import json
import sys
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.submissions.work import OversizedWork, UnreadableWork, files_for, find_code
from tests.submissions.samples import STUB, WORK, notebook
from tests.support import write_files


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
        "    # note\nif True:\n    x = 1",
        "# note\n  if True:\n      x = 1",
        ">>> import math\n>>> x = math.floor(1.5)",
        ">>> def f():\n...     return 1\n...\n>>> x = f()",
        "In [1]: def f():\n   ...:     return 1\nIn [2]: x = f()",
        'def f():\n    """\n    >>> f()\n    """\n    return 1\nx = f()',
        "%%time\n  x = 1",
        "#@title Start\n%%capture\n%%time\nx = 1",
        "def f():\n    %time y = 1\n    return y\n%who\nx = f()",
        "%time x = 3 - \\\n 2",
        "%prun -q x = 1",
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
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": ["x = 1"]}]}], "nbformat": 3}
    assert find_code({"scaling.ipynb": json.dumps(old).encode()}, "scaling", STUB).source == "x = 1\n"
    assert run({"cell_type": "code"}, {"cell_type": "code", "source": "x = 1 # \ud800"})["x"] == 1


@pytest.mark.parametrize("content", [b"[" * 100_000, b"[]", b'{"cells": 3}', b"<html>", notebook("x")[:30]])
def test_what_is_not_a_notebook_is_that_students_error(content):
    with pytest.raises(UnreadableWork):
        find_code({"scaling.ipynb": content}, "scaling", STUB)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (notebook("x" * 1_000_001), "scaling.ipynb has more than the limit of 1,000,000 characters"),
        (notebook("\n" * 50_001), "50,000 lines"),
        (notebook("%who\n" * 1000), "split those cells"),
        (notebook(">>> " + "'''" * 1000), "split those cells"),
        (notebook(*[""] * 10_001), "10,000 cells"),
        (b'{"cells": [' + b"[]," * 2_000_000 + b"[]]}", "too much in its outputs"),
    ],
    ids=["characters", "lines", "magics", "prompts", "cells", "outputs"],
)
def test_a_notebook_past_a_limit_is_refused_by_name_even_beside_a_script(content, words):
    with pytest.raises(OversizedWork, match=words):
        find_code({"scaling.ipynb": content, "scaling.py": WORK}, "scaling", STUB)


@pytest.mark.slow
def test_pylab_gives_numpys_names():
    names = run("%pylab inline", "x = inv(array([[2.0]]))")
    assert names["x"] == 0.5
    assert {"np", "numpy", "plt", "plot", "randn"} <= names.keys()


@pytest.mark.parametrize(
    ("magic", "path"),
    [
        ("%run ada_tools.py", "ada_tools.py"),
        ("%run ada_tools", "ada_tools.py"),
        ("%run -i ./ada_tools.py", "ada_tools.py"),
        ('%run "ada tools.py" 3', "ada tools.py"),
        ("%run ada_lib/tools.py", "ada_lib/tools.py"),
        ("%run ada_tools.ipynb", "ada_tools.ipynb"),
        ("%run ada-tools.ipynb", "ada-tools.ipynb"),
    ],
)
def test_run_defines_what_the_file_does(tmp_path, monkeypatch, magic, path):
    helper = "def one():\n    return 1\n_two = 2\n"
    content = notebook("%who", helper) if path.endswith(".ipynb") else helper.encode()
    files = {"scaling.ipynb": notebook(magic, "x = one() + _two"), path: content}
    code = find_code(files_for(files, "scaling", "exercise"), "scaling", STUB)
    monkeypatch.chdir(write_files(tmp_path, code.helpers))
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    with mock.patch.dict(sys.modules):
        exec(code.source, names)
    assert names["x"] == 3


@pytest.mark.parametrize("loading", ["%run scaling.py", "from scaling import *", "import scaling"])
def test_a_notebook_that_only_tries_the_script_out_is_no_rival(loading):
    files = {"scaling.ipynb": notebook(loading, "print(1)"), "scaling.py": WORK}
    assert find_code(files, "scaling", STUB).path == "scaling.py"


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.text("%!?'\"\\()#= \nxtime\r", max_size=30), max_size=4))
def test_any_cell_keeps_its_number_of_lines(cells):
    code = code_of(*cells)
    ends = [*code.cell_starts[1:], code.source.count("\n") + 1]
    for cell, start, end in zip(cells, code.cell_starts, ends, strict=False):
        lines = cell.replace("\r\n", "\n").replace("\r", "\n").count("\n") + 1
        assert end - start == lines or "%%" in cell
