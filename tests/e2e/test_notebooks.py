"""Notebooks as their users meet them: `grade import`, `grade start --notebooks`, and calls in a real kernel."""

import json
import subprocess
import zipfile

import httpx
import nbformat
import pytest

from grader.gradebook.store import Gradebook
from tests.e2e.kernel import kernel_for
from tests.importing.banks.exports import moodle_file, true_false
from tests.importing.sample_masters import OTTER, OTTER_ANSWERS, PRICES, filled_in, notebook
from tests.support import grade, reports, small_course, write_files
from tests.web.hosting import enrol, make_course, serving, settings

MEANS = "def column_means(X):\n    return X.mean(axis=0)"


def cells_of(path):
    return nbformat.read(path, 4).cells


def start(course, folder, *options):
    finished = grade("--course", course, "start", folder, *options)
    assert finished.returncode == 0, finished.stderr
    return finished


@pytest.fixture(scope="module")
def imported_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    write_files(folder, {"course.yaml": "title: Sample\nseed: 5d1c9e0b7a3f42869b0c\n", **PRICES})
    write_files(folder, {"masters/Lab 1.ipynb": notebook(OTTER)})
    finished = grade("--course", folder, "import", folder / "masters/Lab 1.ipynb", "--id", "lab")
    assert "3 parts graded automatically, worth 7" in finished.stdout, finished.stderr
    return folder


def test_import_takes_a_bank_and_says_what_a_wrong_file_is(tmp_path):
    course = small_course(tmp_path / "course")
    bank = moodle_file(tmp_path, true_false())
    assert grade("--course", course, "import", bank, "--id", "moved").returncode == 0
    assert (course / "quizzes/moved.yaml").is_file()
    assert "cannot be imported" in grade("--course", course, "import", course / "course.yaml").stderr
    assert (
        "--solution"
        in grade("--course", course, "import", course / "solutions/scaling/test_hidden.py").stderr
    )


def test_a_student_works_checks_and_hands_in_an_imported_notebook(imported_course, tmp_path):
    start(imported_course, tmp_path)
    path = tmp_path / "exercises/lab/lab.ipynb"
    cells = cells_of(path)
    with kernel_for(path) as kernel:
        shown = {each.source: kernel.run(each.source) for each in cells[:7] if each.cell_type == "code"}
        assert "q1: not written yet" in shown['check("q1")'].text

        kernel.run("def center(x):\n    print('<b>hello</b>')\n    return x[99]")
        wrong = kernel.run('check("q1")')
        assert "IndexError" in wrong.text and "return x[99]" in wrong.html
        assert "cell 5, line 3" in wrong.html and "<b>hello" not in wrong.html

        for source in OTTER_ANSWERS.values():
            kernel.run(source)
        assert "Well centred." in kernel.run('check("q1")').html
        assert kernel.run('check("q2")').text == "q2: passes the public checks"
        kernel.run("result = list(range(6))")
        everything = kernel.run("check()")
        assert "q3: passes" in everything.text and "q4: marked by hand" in everything.text
        assert "It passed when you last ran its own check" in everything.html

        unknown = kernel.run('check("q11")').error
        assert unknown.startswith("There is no part `q11`") and "Traceback" not in unknown
        assert "Nothing was handed in" in kernel.run("submit()").error
        kernel.run(OTTER_ANSWERS["result = ..."])
        path.write_bytes(notebook(filled_in(cells, OTTER_ANSWERS)))
        assert "Upload that file" in kernel.run("submit()").text
    assert zipfile.ZipFile(tmp_path / "lab.zip").namelist() == ["exercises/lab/lab.ipynb"]
    [report] = reports(
        grade("--course", imported_course, "check", tmp_path / "lab.zip", "--format", "json")
    ).values()
    assert [part["score"] for part in report["items"][0]["parts"][:3]] == [4, 1, 0]


def test_check_judges_the_live_values_and_leaves_them_alone(tmp_path):
    start(small_course(tmp_path / "course"), tmp_path / "work", "--notebooks")
    path = tmp_path / "work/exercises/scaling/scaling.ipynb"
    with kernel_for(path) as kernel:
        kernel.run("from grader import check\nimport numpy as np")
        kernel.run(
            "class Settings:\n    axis = 1\n\nsettings = Settings()\ncalls = []\nmean = lambda X, axis: X.mean(axis)"
        )
        kernel.run("def column_means(X):\n    calls.append(1)\n    return mean(X, settings.axis)")
        assert "not right yet" in kernel.run('check("column_means")').text
        kernel.run("settings.axis = 0")
        kernel.run("1 / 0\ndef column_means(X):\n    return None")
        assert kernel.run('check("column_means")').text == "column_means: passes the public checks"
        assert kernel.run("calls").text == "[]"


def test_check_follows_changed_files_and_outlives_its_worker(tmp_path):
    start(small_course(tmp_path / "course"), tmp_path / "work", "--notebooks")
    folder = tmp_path / "work/exercises/scaling"
    passes = "column_means: passes the public checks"
    with kernel_for(folder / "scaling.ipynb") as kernel:
        kernel.run("from grader import check\ndef column_means(X):\n    return X.mean(0)")
        assert kernel.run('check("column_means")').text == passes
        kernel.run("worker = get_ipython().meta['mlgrade_worker'].process.process")
        assert kernel.run('check("column_means")').text == passes
        assert kernel.run("worker.poll() is None").text == "True"
        kernel.run("worker.kill(); worker.wait()")
        assert kernel.run('check("column_means")').text == passes

        suite = "import pytest\n@pytest.mark.part('column_means')\ndef test_new(student):\n    assert student.column_means(None)"
        write_files(folder, {"test_public.py": suite})
        assert "raises an error" in kernel.run('check("column_means")').text


def test_a_bundled_exercise_is_one_notebook_with_plots(tmp_path):
    finished = grade("start", tmp_path, "--notebooks", "--only", "linear_regression", cwd=tmp_path)
    assert finished.returncode == 0, finished.stderr
    path = tmp_path / "exercises/linear_regression/linear_regression.ipynb"
    nbformat.validate(json.loads(path.read_bytes()))
    assert cells_of(path)[0].source.startswith("# Linear regression")
    assert "nothing to hand in" in grade("submit", cwd=tmp_path).stderr
    with kernel_for(path) as kernel:
        code = [each.source for each in cells_of(path) if each.cell_type == "code"]
        for source in (each for each in code if not each.startswith("check(")):
            assert not kernel.run(source).error
        shown = kernel.run("check()")
        kernel.run("del predict")  # As after a cell that has raised.
        undefined = kernel.run('check("predict")')
    assert "not written yet" in shown.text and shown.pictures
    assert "run its cell" in undefined.text and "run its cell" not in shown.text


def test_starting_again_never_turns_work_into_two_files(tmp_path):
    course = small_course(tmp_path / "course")
    folder = tmp_path / "fresh/exercises/scaling"
    for options in ((), ("--notebooks",), ()):
        start(course, tmp_path / "fresh", *options)
    assert [path.name for path in folder.glob("scaling.*")] == ["scaling.ipynb"]

    start(course, tmp_path / "begun")
    write_files(tmp_path / "begun", {"exercises/scaling/scaling.py": MEANS})
    assert "Still scripts" in start(course, tmp_path / "begun", "--notebooks").stdout
    assert [path.name for path in (tmp_path / "begun/exercises/scaling").glob("scaling.*")] == ["scaling.py"]


def hosted_copy(workspace, folder):
    """The notebook alone, as it is uploaded, and its first cell without the installation."""
    path = write_files(folder, {"mine.ipynb": (workspace / "exercises/scaling/scaling.ipynb").read_bytes()})
    first = cells_of(path / "mine.ipynb")[0].source
    assert "%pip install" in first
    return path / "mine.ipynb", "\n".join(line for line in first.split("\n") if line[0] not in "%!")


def test_a_hosted_notebook_fetches_its_workspace_from_git(tmp_path):
    repository = tmp_path / "handout.git"
    start(small_course(tmp_path / "course"), repository, "--hosted", repository.as_uri())
    assert list(repository.glob(".mlgrade/mlgrade-*.whl"))
    for command in ("init -q", "add -A", "-c user.name=A -c user.email=a@example.org commit -qm Start"):
        subprocess.run(["git", *command.split()], cwd=repository, check=True)
    path, first_cell = hosted_copy(repository, tmp_path / "hosted")
    with kernel_for(path) as kernel:
        assert "not in a workspace" in kernel.run("from grader import check\ncheck()").error
        for _ in range(2):
            assert kernel.run(first_cell).text.startswith("Ready")
        kernel.run(MEANS)
        assert "column_means: passes" in kernel.run("check()").text


def test_a_hosted_notebook_fetches_from_the_site_and_hands_in_there(tmp_path):
    course = make_course(tmp_path / "course", settings(max_attempts=1))
    with serving(course) as (_, url), Gradebook(course / "gradebook.sqlite") as book:
        _, token = enrol(book, "ada")
        start(course, tmp_path / "handout", "--hosted", url)
        path, first_cell = hosted_copy(tmp_path / "handout", tmp_path / "hosted")
        wheel = next(word for word in cells_of(path)[0].source.split() if word.endswith(".whl"))
        assert httpx.get(wheel, trust_env=False).content.startswith(b"PK")
        assert httpx.get(f"{url}/api/v1/workspace/scaling", trust_env=False).status_code == 401
        with kernel_for(path) as kernel:
            assert kernel.run(first_cell, typed=["not-a-token"]).error
            assert kernel.run(first_cell, typed=[token]).text.startswith("Ready")
            kernel.run(f"from grader import submit\n{MEANS}")
            path.write_bytes(notebook(filled_in(cells_of(path), {"def column_means": MEANS})))
            assert "NOT handed in" in kernel.run("submit()", typed=["n"]).text
            assert "handed in as receipt" in kernel.run("submit()", typed=["y"]).text
    assert not list((tmp_path / "hosted").rglob("test_hidden.py"))
