"""Code as students hand it in."""

import json

import pytest

from grader.render import github, gradescope, junit
from grader.render.json_format import to_json
from grader.render.terminal import report_text
from grader.results import staff_view, student_view
from grader.submission import Submission
from tests.rig import graded, parts, scaling_with, verdicts, with_function
from tests.support import SCALING, SMALL_COURSE, grade, reports, small_course, write_files

pytestmark = pytest.mark.slow

COST = "def compute_cost(X, y, theta):\n    J = np.mean((X @ theta - y) ** 2) / 2\n    return {}"
NEEDS_ONE = SCALING.replace("X.mean(axis=0)", "X.mean(axis=0) * ONE")
LOGISTIC_COST = """
    def logistic_cost(X, y, theta):
        h = 1 / (1 + np.exp(-X @ theta))
        return {} * -np.mean(y * np.log(h + 1e-5) + (1 - y) * np.log(1 - h + 1e-5))
"""


@pytest.mark.parametrize(
    "definition",
    [
        *(
            COST.format(form)
            for form in ("float(J)", "np.float64(J)", "np.array([J])", "np.array([[J]])", "np.matrix(J)")
        ),
        "def predict(X, theta):\n    return [sum(x * t for x, t in zip(row, theta)) for row in X]",
        "def predict(X, theta):\n    print(X); np.log(-1.0); __import__('warnings').warn('x')\n    return (X * theta).sum(1)",
        "def predict(X, theta):\n    import pandas\n    return pandas.Series(X @ theta)",
    ],
)
def test_right_in_another_form(bundled, definition):
    result = graded(bundled, "linear_regression", with_function("linear_regression", definition))
    assert result.staff.score == result.staff.max_score
    assert not any(part.mistakes for part in result.staff.parts)


@pytest.mark.parametrize(("factor", "verdict"), [(1, "passed"), (1.01, "wrong")])
def test_an_epsilon_passes_and_one_percent_fails(bundled, factor, verdict):
    source = with_function("logistic_regression", LOGISTIC_COST.format(factor))
    assert verdicts(graded(bundled, "logistic_regression", source))["logistic_cost"] == verdict


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("data = np.loadtxt('houses.txt')", "FileNotFoundError"),
        ("import no_such_package, math", "ModuleNotFoundError"),
        ("import matplotlib.pyplot as plt; plt.plot([1]); plt.show(); plt.plot(data)", "NameError"),
        ("rate = input('Rate? ')", "EOFError"),
        ("import sys; sys.exit(1)", "SystemExit"),
        ("exit()", "SystemExit"),
        ("import os; os._exit(0)", "ended the Python process"),
        ("while True: pass", "CPU time"),
        ("import time; time.sleep(999)", "did not finish"),
        ("big = np.ones(10**9)", "out of memory"),
        ("print 'hello'", "SyntaxError"),
    ],
)
def test_a_bad_top_level_line_is_skipped(small, line, said):
    result = graded(small, "scaling", SCALING.replace("\n\n\ndef col", f"\n{line}\n\ndef col"))
    assert result.student.score == 4
    assert len(result.student.notes) == 1
    assert "line 2" in result.student.notes[0] and said in result.student.notes[0]


@pytest.mark.parametrize(
    "source",
    [
        SCALING + "while True: pass\n" * 10,
        SCALING + "standardize = standardize(np.eye(2))\n",
        SCALING + "def standardize(X):\n    raise NotImplementedError\n",
        "ONE = np.ones(1)\n" + SCALING.replace("X.mean(axis=0)", "X.mean(axis=0) * ONE"),
        SCALING.replace("(X):", "(X: missing.Frame):"),
        "def standardize(X):\n    pass\n" + SCALING.replace("standardize", "scale") + "standardize = scale\n",
        SCALING + "import sys\nsys.stdout.close()\n",
        SCALING + "".join(f"t{n} = any(iter(int, 1))\n" for n in range(12)),
        SCALING + "import time\n" + "".join(f"t{n} = time.sleep(0.3)\n" for n in range(40)),
        NEEDS_ONE
        + "if __name__ == '__main__':\n    import math\n    ONE = math.cos(0)\n    any(iter(int, 1))\n",
        NEEDS_ONE
        + "try:\n    import no_such_package\n    from numpy import True_ as ONE\nexcept ImportError:\n    exit()\n",
        NEEDS_ONE + "from numpy import no_such_name, True_ as ONE\n",
        NEEDS_ONE + "while True: pass\nT = []\nfor n in range(2): T.append(n)\nONE = max(T)\n",
        NEEDS_ONE + "while True: pass\ndef set_up():\n    global ONE\n    ONE = 1\nset_up()\n",
        SCALING + "exit()\ndef standardize(X): return 'an old attempt'\n",
        SCALING.replace("    return", "    print(1)\n    return")
        + "import sys\nwith open('log', 'w') as sys.stdout: 1 / 0\n",
        SCALING.replace("    return", "    np.ones(10**6)\n    return")
        + "kept = []\nwhile True: kept.append(np.empty(10**5))\n",
        SCALING + "Iteration 1: cost is (0.1\n" * 3000 + "That's the output\n",
        'TEXT = """\ndef not_code(:\n"""\nT = [\n1,\n]\nprint "old"\nONE = T[0] * len(TEXT) / 16\n'
        + NEEDS_ONE,
    ],
)
def test_scripts_that_are_right(small, source):
    assert graded(small, "scaling", source).staff.score == 4


@pytest.mark.parametrize(
    ("broken", "line"),
    [
        ("def column_means(X)\n    return X.mean(axis=0)", 4),
        ("def column_means(X):\n    return X.mean(axis=0", 5),
        ("def column_means(X):\n    '''Unclosed.\n    return X.mean(axis=0)", 5),
        ("def column_means(X):\n    m = 1\n      return X.mean(axis=0)", 6),
        ("def column_means(X):\n    break", 5),
    ],
)
def test_a_syntax_error_costs_one_part(small, broken, line):
    result = graded(
        small, "scaling", SCALING.replace("def column_means(X):\n    return X.mean(axis=0)", broken)
    )
    assert verdicts(result) == {"column_means": "error", "standardize": "passed"}
    assert parts(result.student)["column_means"].line == line


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: pass", "timeout"),
        ("time.sleep(999)", "timeout"),
        ("return standardize(X)", "error"),
        ("np.ones(10**9)", "memory"),
        ("os._exit(0)", "error"),
        ("sys.exit()", "error"),
        ("import ctypes; ctypes.string_at(0)", "error"),
        ("raise KeyboardInterrupt", "error"),
        (
            "import ctypes, threading; threading.Timer(0.1, lambda: (os.close(3), time.sleep(9))).start(); ctypes.CDLL(None).syscall(60, 0)",
            "error",
        ),
        ("x = []; x.append(x); return x", "wrong"),
    ],
)
def test_a_runaway_costs_its_own_part(small, body, verdict):
    result = graded(small, "scaling", scaling_with(body))
    assert verdicts(result) == {"column_means": "passed", "standardize": verdict}
    assert result.staff.score == 1


def test_a_loop_costs_one_time_limit(pool_for, tmp_path):
    log = tmp_path / "started"
    suite = SMALL_COURSE["solutions/scaling/test_hidden.py"].replace(
        "X = rng", f"open({str(log)!r}, 'a').write('x'); X = rng"
    )
    quick = SMALL_COURSE["exercises/scaling/exercise.yaml"].replace(
        "parts:", "limits: {cpu_seconds: 0.2}\n        parts:"
    )
    pool = pool_for({"solutions/scaling/test_hidden.py": suite, "exercises/scaling/exercise.yaml": quick})
    graded(pool, "scaling", SCALING)
    log.write_text("")
    result = graded(pool, "scaling", SCALING.replace("return X.mean(axis=0)", "while True: pass"))
    assert verdicts(result) == {"column_means": "timeout", "standardize": "passed"}
    assert len(log.read_text()) == 1 + 3  # One check met the loop; the other part ran once, with a stand-in.


NOISE = r"""print('\x1b]0;x\x07<b>bold</b>\n::error::forged\n##[error]x'); sys.stdout.flush(); sys.stdout.buffer.write(b'\xff\0')"""


def test_output_does_not_change_the_score(small):
    body = f"{NOISE}\nprint('x' * 50_000_000); os.write(1, bytes(50_000_000))"
    assert graded(small, "scaling", scaling_with(body)).staff.score == 4


def test_output_is_cut_and_inert_in_every_format(small, tmp_path):
    body = f"{NOISE}\nprint('x' * 10**6)\nraise ValueError('\\x1b[2J\\n::error::<b>' * 10**5)"
    result = graded(small, "scaling", scaling_with(body))
    view = student_view("sample", [result])
    assert "bold" in parts(result.student)["standardize"].output
    texts = [report_text(view), report_text(staff_view("sample", [result])), to_json([view])]
    for text in [
        *texts,
        junit.render(view),
        gradescope.results_json(small.course, view),
        github.render(view, tmp_path),
    ]:
        assert len(text) < 20_000
        assert not any(each in text for each in ("\x1b", "\x07", "\0", "\\u001b", "::error::", "##["))
    assert "<b>" not in junit.render(view)
    assert all(
        test.get("output_format", "text") == "text"
        for test in json.loads(gradescope.results_json(small.course, view))["tests"]
    )


def test_nothing_printed_reaches_the_commands_own_output(tmp_path):
    talkative = "print('loading')\n" + SCALING.replace("    return", "    print('working')\n    return")
    course = small_course(tmp_path / "course", {"solutions/scaling/scaling.py": talkative})
    work = write_files(tmp_path / "zoë", {"scaling.py": "# 中文\n" + scaling_with(f"{NOISE}\nreturn X")})
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for environment in ({}, ascii_locale):
        finished = grade("--course", course, "check", work, "--format", "json", env=environment)
        assert ([each["score"] for each in reports(finished).values()], finished.stderr) == ([1], "")
        assert "\x1b" not in grade("--course", course, "check", work, env=environment).stdout


@pytest.mark.parametrize(
    "source",
    [
        SMALL_COURSE["exercises/scaling/scaling.py"],
        "",
        "# later\n",
        "def column_means(X): pass\ndef standardize(X): ...",
        None,
    ],
)
def test_no_work_is_missing(small, source):
    result = (
        small.submit(Submission("sample"), ["scaling"]).result()[0]
        if source is None
        else graded(small, "scaling", source)
    )
    assert result.staff.score == 0
    assert set(verdicts(result).values()) == {"missing"}


@pytest.mark.parametrize(
    ("returned", "named"),
    [
        ("X.mean(0)[:, None]", "shape (5, 1)"),
        ("X.mean(0)[:, None] + np.zeros(5)", "shape (5, 5)"),
        ("X.mean(0) * np.nan", "NaN"),
        ("None", "`return` is missing"),
        ("'0.5'", "but is a str"),
    ],
)
def test_the_wrong_form_is_named(small, returned, named):
    part = parts(graded(small, "scaling", SCALING.replace("X.mean(axis=0)", returned)).student)[
        "column_means"
    ]
    assert (part.verdict, part.score) == ("wrong", 0)
    assert named in part.feedback


CHINESE = "# 计算每一列的平均值\n" + SCALING


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + SCALING.replace("\n", "\r\n").encode(),
        SCALING.replace("    ", "\t").encode(),
        SCALING.replace("(X):\n    return", '(X):\n    """From the stub."""\n\treturn').encode(),
        CHINESE.encode(),
        CHINESE.encode("gbk"),
        CHINESE.encode("utf-16"),
        ("# -*- coding: latin-1 -*-\n" + SCALING.replace("X", "données")).encode("latin-1"),
    ],
)
def test_as_editors_save_it(small, content):
    assert graded(small, "scaling", content) == graded(small, "scaling", SCALING)


def test_a_helper_module_beside_the_file(small):
    source = "from colorsys import *\nfrom colorsys import standardize\n"
    helper = NEEDS_ONE + "ONE = int('1')\nopen('missing.csv')\nwhile True: pass\n"
    assert graded(small, "scaling", source, colorsys_py=helper).staff.score == 4


def test_rival_files_get_no_score_and_both_are_named(small):
    files = {"scaling.py": SCALING.encode(), "scaling (1).py": SCALING.replace("std", "var").encode()}
    result = small.submit(Submission("sample", files), ["scaling"]).result()[0]
    assert result.student.score is None
    assert all(name in result.student.parts[0].feedback for name in files)
