"""Top-level code: what runs, for how long, and what the outline says of it."""

import ast

import pytest

from grader.checks.under_test import SandboxedCode
from grader.sandbox.host.outline import Imports, read_outline
from grader.sandbox.problems import LoadProblem
from tests.sandbox.sandboxed import QUICK, launcher_in, outline_of, request_for

TRAINING = """\
import time
def train(weights):
    end = time.process_time() + 0.25
    while time.process_time() < end: pass
    weights.append(7)
"""
STUBS = {"best_k": ast.dump(ast.parse("best_k = None").body[0])}


@pytest.fixture(scope="module")
def launcher():
    with launcher_in("landlock") as started:
        yield started


def variable(source):
    return request_for(source, answers=["best_k"], variables=["best_k"], stubs=STUBS)


def value(launcher, request):
    with SandboxedCode(request, launcher, QUICK) as code:
        return code.value_of("best_k")


def test_needed_work_gets_longer_and_a_stray_loop_does_not(launcher):
    request = variable(TRAINING + "model = []\nwhile True: print(model)\ntrain(model)\nbest_k = model[0]\n")
    assert value(launcher, request) == 7
    assert list(request.fatal.values()) == [LoadProblem("timeout", "ran for more than 0.1 s of CPU time", 7)]


def test_a_function_gets_the_model_that_it_reads(launcher):
    request = request_for(TRAINING + "model = []\ntrain(model)\ndef f(): return model", answers=["f"])
    with SandboxedCode(request, launcher, QUICK) as code:
        assert code.call("f", (), {}) == [7]


@pytest.mark.parametrize(
    "source",
    [
        "def best_k(): return 7\nbest_k = best_k()",
        "best_k = 7\nbest_k = None",
        "best_k = None\nfor k in (7, 9):\n    if best_k is None: best_k = k",
        "best_k = None\nbest_k = later + 1\nlater = 6",
        "best_k = None\nif __name__ == '__main__':\n    found = []\n    found.append(7)\n    best_k = found[0]",
        "best_k = 7\nif __name__ == '__main__':\n    best_k = 8",
    ],
)
def test_a_variable_has_the_students_value(launcher, source):
    assert value(launcher, variable(source)) == 7


def test_variables_are_listed_and_a_placeholder_is_unwritten(launcher):
    outline = outline_of(launcher, variable("import os\nbest_k = None\nrate = 2\ndef f(): return 1"))
    assert (outline.variables, outline.unwritten) == (["best_k", "rate"], ["best_k"])


@pytest.mark.parametrize(("line", "kind"), [("best_k = 1 / 0", "exception"), ("best_k = 7 +", "syntax")])
def test_a_variable_whose_line_fails_is_unloadable(launcher, line, kind):
    outline = outline_of(launcher, variable(f"best_k = None\n{line}"))
    problem = outline.unloadable["best_k"]
    assert (outline.unwritten, problem.kind, problem.line) == ([], kind, 2)


def test_problems_say_who_needs_the_line(launcher):
    source = """\
        import absent_one, absent_two
        TABLE = open("gone.csv").read()
        print(nothing)
        def f(): return TABLE
        def g(): return absent_two.x
        """
    outline = outline_of(launcher, request_for(source, answers=["f", "g"]))
    assert [(each.kind, each.line, each.needed_by) for each in outline.skipped_lines] == [
        ("missing_module", 1, ()),
        ("missing_module", 1, ("g",)),
        ("missing_file", 2, ("f",)),
        ("undefined_name", 3, ()),
    ]
    assert outline.imports.absent == {"absent_one": [], "absent_two": ["g"]}


@pytest.mark.parametrize(
    "line",
    [
        "display(x)",
        "get_ipython().run_line_magic('matplotlib', 'inline')",
        "breakpoint()",
        "import pdb; pdb.set_trace()",
    ],
)
def test_notebook_and_debugging_leftovers_cost_nothing(launcher, line):
    with SandboxedCode(request_for(f"def f(x):\n    {line}\n    return x + 1"), launcher, QUICK) as code:
        assert code.call("f", (1,), {}) == 2


@pytest.mark.parametrize(
    "problem",
    [("odd", "", 1, "", ()), ("syntax", "", -1, "", ()), ("syntax", "", 1, "", (3,)), ("syntax",), 7],
)
def test_a_forged_outline_is_refused(problem):
    assert read_outline([{}, [], [], {}, [("syntax", "", 1, "", ())]], Imports())
    assert read_outline([{}, [], [], {}, [problem]], Imports()) is None
