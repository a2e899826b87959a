"""Run: what it shows, what it may know, and whom it may hold up."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.gradebook import drafts
from grader.grading import running
from grader.web.limits import Rate
from tests.support import SCALING
from tests.web.hosting import HINT, PLOTS, WRONG, in_days, until, words

pytestmark = pytest.mark.slow

RUN = "/exercises/scaling/run"
DRAWS = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\nplt.hist([1, 2])\n"
SUMS = SCALING.replace("X.mean(", "X.sum(")
PUBLIC_CHECKS = {
    "exercises/scaling/test_public.py": '''\
        import numpy as np
        import pytest

        @pytest.mark.part("column_means")
        def test_means(student):
            """Means of two rows."""
            assert student.column_means(np.eye(2))[0] == 0.5
        '''
}


@pytest.fixture(scope="module", autouse=True)
def with_more_files(shared_host):
    shared_host.edit({**PLOTS, **PUBLIC_CHECKS, "exercises/scaling/data/rows.csv": "7,8\n"})


def run(person, code, **fields):
    reply = person.post(RUN, code=code, quietly="1", **fields)
    assert reply.status_code == 200, words(reply.text)
    return reply.text


def marked_lines(page):
    return [int(each) for each in re.findall(r'data-line="(\d+)"', page)]


def pictures(page):
    return re.findall(r'<img class="figure" src="([^"]+)"', page)


def test_it_shows_output_and_then_feedback_and_stores_nothing(host):
    host.set(due=in_days(5), max_attempts=1)
    ada = host.student()
    page = run(ada, f"{WRONG}\nif __name__ == '__main__':\n    print('<b>', column_means(np.eye(2)))\n")
    said = words(page)
    assert "<b> [0.5 0.5]" in said and "1 of 2 parts passed" in said
    assert said.index("[0.5 0.5]") < said.index("Public checks") < said.index("Wrong standardize")
    assert [WRONG.split("\n")[line - 1].count("X.var(") for line in marked_lines(page)] == [1]
    assert "2 of 2 parts passed" in words(run(ada, SCALING))
    assert not host.book.pieces(ada.id) and "1 attempt left" in words(ada.page("/exercises/scaling"))


@pytest.mark.parametrize(
    ("code", "said", "line"),
    [
        ("print('before')\nx = 1\n1 / 0\n", "before Traceback", 3),
        ("import numpy as np\nnp.linalg.inv(np.zeros((2, 2)))\n", "LinAlgError: Singular matrix", 2),
        ("x = 1\ndef f(:\n", "SyntaxError", 2),
        ("print('name?')\ninput()\n", "EOFError: Run cannot ask for input", 2),
        ("def f():\n    f()\nf()\n", "RecursionError", 2),
        ("print('before')\nx = bytearray(1 << 40)\n", "MemoryError", 2),
    ],
)
def test_a_traceback_has_only_the_students_lines(host, code, said, line):
    page = run(host.student(), code)
    assert said in words(page) and marked_lines(page)[0] == line
    assert set(re.findall(r'File "([^"]+)"', words(page))) == {"scaling.py"}


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import sys\nprint('a')\nsys.exit('why')\nprint('b')\n", "a why Public checks"),
        ("import sys\nprint('to stderr', file=sys.stderr)\n", "to stderr"),
        ("import numpy as np\nnp.log(np.zeros(1))\n", "scaling.py:2: RuntimeWarning: divide by zero"),
        ("for i in range(100_000):\n    print(i)\n", "bytes of output are left out"),
        ("for i in range(100_000):\n    print(i)\n", "99999 Public checks"),
        ("print('特征 \\ud800')\n", "特征"),
        ("import os\nos._exit(3)\n", "what it printed is lost"),
        ("", "printed nothing"),
    ],
)
def test_what_a_file_prints_and_how_it_ends(host, code, said):
    assert said in words(run(host.student(), code))


@pytest.mark.parametrize("hidden_results", ["at_once", "on_release"])
@pytest.mark.parametrize("code", [SCALING, SUMS], ids=["right", "wrong"])
def test_a_print_shows_from_a_function_that_only_the_checks_call(host, code, hidden_results):
    host.set(due=in_days(5), hidden_results=hidden_results)
    page = run(host.student(), code.replace("return X.", "print('rows:', len(X))\n    return X.", 1))
    assert re.search(r"<details open><summary>What your code printed</summary><pre[^>]*>rows: \d", page)
    assert "printed nothing" not in page


def test_what_the_file_prints_is_not_repeated_under_a_part(host):
    assert words(run(host.student(), f"{SCALING}\nprint(6 * 7, 'rows')\n")).count("42 rows") == 1


@pytest.mark.parametrize("module", ["random", "numpy.random"])
def test_random_numbers_differ_from_run_to_run(host, module):
    code = f"import {module}\nprint({module}.random())"
    assert len({re.search(r"0\.\d+", words(run(host.student(), code)))[0] for _ in range(2)}) == 2


def test_an_endless_loop_keeps_its_output_and_holds_up_nobody_else(host):
    ada, bo = host.student(), host.student()
    run(bo, SCALING)
    with ThreadPoolExecutor() as threads:
        looping = threads.submit(
            run, ada, "def f():\n    print('begun')\n    while True: pass\nif __name__ == '__main__': f()\n"
        )
        until(lambda: host.site.runner._running)
        assert ada.post(RUN, code="").status_code == 429
        assert "4 / 4" in words(ada.hand_in(SCALING).text)
        page = looping.result()
    assert "begun" in page and f"may take {running.CPU_SECONDS} s of CPU" in words(page)
    assert marked_lines(page)[0] == 3


def test_hand_ins_are_graded_while_every_runner_is_busy(host, monkeypatch):
    release = threading.Event()
    ask = host.site.runner._ask
    monkeypatch.setattr(host.site.runner, "_ask", lambda request: release.wait(120) and ask(request))
    people = [host.student() for _ in range(6)]
    with ThreadPoolExecutor(len(people)) as threads:
        runs = [threads.submit(run, each, "print(6 * 7)") for each in people]
        try:
            until(lambda: len(host.site.runner._running) == len(people))
            assert "4 / 4" in words(host.student().hand_in(SCALING).text)
            assert not any(each.done() for each in runs)
        finally:
            release.set()
        assert all("42" in words(each.result()) for each in runs)


def test_runs_have_a_limit_of_their_own(host):
    host.site.rates.runs = Rate(1, 60, "1 run a minute")
    ada = host.student()
    run(ada, "")
    refused = ada.post(RUN, code=WRONG, editor="tab")
    assert refused.status_code == 429 and "1 run a minute" in refused.text
    assert [draft.content for draft in drafts.load(host.book, ada.id, "scaling")] == [WRONG]
    assert "4 / 4" in words(ada.hand_in(SCALING).text)


def test_figures_are_for_whoever_drew_them(host):
    ada, bo = host.student(), host.student()
    addresses = pictures(run(ada, DRAWS))
    drawn = {ada.browser.get(address).content for address in addresses}
    assert len(drawn) == 2 and all(png.startswith(b"\x89PNG") for png in drawn)
    assert bo.browser.get(addresses[0]).status_code == 404


def test_without_javascript_the_page_comes_back_with_the_code_and_its_output(host):
    ada = host.student()
    page = ada.post(RUN, code="print(6 * 7)  # mine", editor="tab").text
    assert "# mine</textarea>" in page and re.search(r'<pre class="output"[^>]*>\s*42', page)


def test_it_can_read_the_data_and_the_last_helpers_but_nothing_hidden(host):
    ada = host.student()
    ada.send({"scaling.py": f"import mine\n{SCALING}", "mine.py": "VALUE = 'helped'\n"})
    root = host.site.course.root
    secrets = [root / "solutions/scaling/scaling.py", root / "course.yaml", host.book.path]
    code = "import mine\nprint(mine.VALUE, open('data/rows.csv').read())\n"
    code += f"for path in {list(map(str, secrets))}:\n"
    code += "    try:\n        open(path)\n    except OSError:\n        print('refused')\n"
    assert "helped 7,8 refused refused refused" in words(run(ada, code))
    assert ada.page("/exercises/scaling/files/data/rows.csv") == "7,8\n"


def test_held_back_work_gets_public_checks_and_no_diagnosis(host):
    ada = host.student()
    page = run(ada, WRONG, plots="1")
    assert "expected" in words(page) and marked_lines(page) and pictures(page)
    host.set(due=in_days(5), hidden_results="on_release")
    page = run(ada, f"{WRONG}\nprint(6 * 7)", plots="1")
    assert "42" in words(page) and "does not look for the cause" in page
    assert "1 of 1 part passed; 1 not checked" in words(page)
    assert (
        HINT not in page and 'class="example"' not in page and not marked_lines(page) and not pictures(page)
    )
    assert "Run and plot" not in ada.page("/exercises/scaling")
    assert 'does not pass the public check "Means of two rows."' in words(run(ada, SUMS))


def test_an_edit_to_the_public_checks_reaches_the_next_run(host):
    host.set(due=in_days(5), hidden_results="on_release")
    ada = host.student()
    assert "Means of two rows" in run(ada, SUMS)
    host.edit({name: text.replace("two rows", "a square") for name, text in PUBLIC_CHECKS.items()})
    assert "Means of a square" in run(ada, SUMS)


def test_timed_work_runs_only_during_the_sitting(host):
    host.set(due=in_days(5), time_limit_minutes=30)
    ada = host.student()
    assert ada.post(RUN, code=WRONG).status_code == 404
    ada.post("/start?assignment=hw1")
    assert "does not look for the cause" in run(ada, WRONG)
    host.book.query("UPDATE sittings SET started = ?, promised = ?", *["2020-01-01T00:00:00+00:00"] * 2)
    refused = ada.post(RUN, code=WRONG, quietly="1")
    assert refused.status_code == 409 and "Your time is up" in refused.text
