"""A student's offline workspace."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.rig import reference, with_function
from tests.support import ROOT, SCALING, grade, reports, small_course, write_files

WORK = "exercises/scaling/scaling.py"
PUBLIC = """
from grader import assert_close
import numpy as np
from scaling import column_means

def test_small():
    '''A table of two rows.'''
    assert_close(column_means(np.array([[1.0, 2.0], [3.0, 6.0]])), [2, 4])
"""
WITHOUT_FORK = """
import os, select, signal, sys
import numpy, pytest, subprocess
del os.fork, os.killpg, select.poll, signal.setitimer
sys.modules.update(dict.fromkeys(["resource", "fcntl", "landlockpy", "seccompy"]))
from grader.cli.main import main
main()
"""


@pytest.fixture
def course(tmp_path):
    private = {"exercises/scaling/notes_for_staff.md": "secret", "exercises/scaling/old_solution.py": SCALING}
    return small_course(tmp_path / "course", {"exercises/scaling/test_public.py": PUBLIC, **private})


@pytest.fixture
def workspace(course, tmp_path):
    finished = grade("--course", course, "start", tmp_path / "work", "--student", "ada")
    assert finished.returncode == 0, finished.stderr
    return tmp_path / "work"


def checked(workspace, *arguments):
    finished = grade("check", "--format", "json", *arguments, cwd=workspace)
    (report,) = reports(finished).values()
    return (
        finished.returncode,
        report,
        {part["id"]: part for item in report["items"] for part in item["parts"]},
    )


def test_only_listed_files_get_in(workspace):
    files = {
        path.relative_to(workspace).as_posix(): path.read_bytes()
        for path in workspace.rglob("*")
        if path.is_file()
    }
    assert {name for name in files if name.startswith("exercises")} == {
        f"exercises/scaling/{name}"
        for name in ("README.md", "exercise.yaml", "scaling.py", "test_public.py", "recording.bin")
    }
    everything = b"".join(files.values())
    assert not any(
        secret in everything for secret in (b"81723", b"X.std", b"X.var", b"correct", b"continuous")
    )


def test_a_link_to_the_solution_is_refused(course, tmp_path):
    (course / "exercises/scaling/data").mkdir()
    (course / "exercises/scaling/data/table.csv").symlink_to(course / "solutions/scaling/scaling.py")
    finished = grade("--course", course, "start", tmp_path / "work")
    assert finished.returncode == 2 and "leads out" in finished.stderr


def test_diagnosis_without_the_course(course, workspace):
    shutil.rmtree(course)
    write_files(workspace, {WORK: SCALING.replace("std", "var")})
    status, report, parts = checked(workspace, "--only", "scaling")
    assert (status, report["score"]) == (1, None)
    assert (parts["column_means"]["verdict"], parts["standardize"]["mistakes"]) == (
        "passed",
        ["divides_by_variance"],
    )
    write_files(workspace, {WORK: SCALING.replace("X - col", "X + col")})
    assert checked(workspace)[2]["standardize"]["mistakes"] == ["auto_small_edit"]
    write_files(workspace, {WORK: SCALING.replace("X.mean", "X.sum")})
    assert "fix `column_means` first" in checked(workspace)[2]["standardize"]["feedback"]
    assert "Next: fix `column_means`" in grade("check", cwd=workspace).stdout
    write_files(workspace, {WORK: SCALING})
    finished = grade("check", "--only", "scaling", cwd=workspace / "exercises")
    assert finished.returncode == 0 and "Hidden ones remain" in finished.stdout


def test_a_part_with_nothing_to_judge_by_is_neither_passed_nor_failed(tmp_path):
    suite = "import pytest\n@pytest.mark.parametrize('m', [3, 4, 5])\ndef test_it(student, rng, m):\n    assert abs(student.standardize(rng.normal(size=(m, 2))).std(0) - 1).max() < 1e-9"
    changes = {
        "exercises/scaling/exercise.yaml": "title: T\nparts: {standardize: {}}",
        "solutions/scaling/test_hidden.py": suite,
    }
    grade("--course", small_course(tmp_path / "course", changes), "start", tmp_path / "work")
    write_files(tmp_path / "work", {WORK: "def standardize(X): return X / X.std(0)"})
    assert checked(tmp_path / "work")[2]["standardize"]["verdict"] == "answered"
    assert "no public checks" in grade("check", cwd=tmp_path / "work").stdout


def test_starting_again_keeps_the_work_and_takes_up_fixes(course, workspace):
    sheet = workspace / "quizzes/basics.answers.yaml"
    sheet.write_text(sheet.read_text().replace("half:", "half: 0.5"))
    mine = {path: path.read_bytes() for path in (write_files(workspace, {WORK: SCALING}) / WORK, sheet)}
    write_files(course, {"exercises/scaling/README.md": "Clearer."})
    assert grade("--course", course, "start", workspace).returncode == 0
    assert mine == {path: path.read_bytes() for path in mine}
    assert (workspace / "exercises/scaling/README.md").read_text() == "Clearer."
    shutil.rmtree(workspace / ".mlgrade")
    grade("--course", course, "start", workspace)
    assert mine == {path: path.read_bytes() for path in mine}
    assert grade("--course", course, "start", workspace, "--student", "ben").returncode == 2
    assert grade("--course", course, "start", course).returncode == 2


def test_a_workspace_can_be_moved_but_a_copy_is_not_trusted(workspace, tmp_path):
    moved = workspace.rename(tmp_path / "moved")
    assert grade("check", cwd=moved).returncode == 1
    assert grade("check", cwd=shutil.copytree(moved, tmp_path / "copy")).returncode == 2


def test_plain_pytest_runs_in_process(workspace):
    write_files(
        workspace,
        {
            WORK: SCALING.replace("    return X.mean", "    breakpoint()\n    return X.mean")
            + "open('no.csv')\n"
        },
    )
    finished = subprocess.run(
        [sys.executable, "-m", "pytest"],
        cwd=workspace,
        input="p X.shape\nc\n",
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 0
    assert "(2, 2)" in finished.stdout and "1 passed" in finished.stdout


def test_without_fork_or_resource(course, tmp_path):
    def run(*arguments, cwd=None):
        return subprocess.run(
            [sys.executable, "-c", WITHOUT_FORK, *map(str, arguments)],
            cwd=cwd,
            capture_output=True,
            text=True,
        )

    quick = (course / "exercises/scaling/exercise.yaml").read_text() + "limits: {wall_seconds: 1}\n"
    write_files(course, {"exercises/scaling/exercise.yaml": quick})
    assert run("--course", course, "start", tmp_path / "work").returncode == 0
    for change, verdict in (
        ("X.var(axis=0)", "wrong"),
        ("__import__('os')._exit(0)", "error"),
        ("any(iter(int, 1))", "timeout"),
    ):
        write_files(tmp_path / "work", {WORK: SCALING.replace("X.std(axis=0)", change)})
        (report,) = reports(
            run("check", "--only", "scaling", "--format", "json", cwd=tmp_path / "work")
        ).values()
        assert [part["verdict"] for part in report["items"][0]["parts"]] == ["passed", verdict]
    refused = run("--course", course, "check", tmp_path / "work")
    assert refused.returncode == 3 and "Linux" in refused.stderr and not refused.stdout


def test_watch_answers_a_save(workspace):
    command = [sys.executable, "-m", "grader", "check", "--watch", "--only", "scaling", "--format", "json"]
    with subprocess.Popen(
        command, cwd=workspace, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as watcher:
        try:
            assert b'"missing"' in watcher.stdout.readline()
            os.replace(write_files(workspace.parent, {"saved": SCALING}) / "saved", workspace / WORK)
            parts = json.loads(watcher.stdout.readline())["reports"][0]["items"][0]["parts"]
        finally:
            watcher.kill()
    assert [part["verdict"] for part in parts] == ["passed", "passed"]


def test_submit_writes_what_run_grades(course, workspace, tmp_path):
    assert "nothing to hand in" in grade("submit", cwd=workspace).stderr
    helper = "exercises/scaling/tools.py"
    write_files(
        workspace, {WORK: "from tools import column_means\n", helper: SCALING, "diary.txt": "private"}
    )
    finished = grade("submit", cwd=workspace)
    assert "scaling: standardize" in finished.stdout and "basics: all of it" in finished.stdout
    assert sorted(zipfile.ZipFile(workspace / "ada.zip").namelist()) == [WORK, helper]
    (tmp_path / "class").mkdir()
    shutil.copy(workspace / "ada.zip", tmp_path / "class")
    assert (
        reports(grade("--course", course, "run", tmp_path / "class", "--format", "json"))["ada"]["score"] == 1
    )


def test_a_damaged_recording_is_named(workspace):
    write_files(workspace, {WORK: SCALING, "exercises/scaling/recording.bin": b"{\x05"})
    finished = grade("check", cwd=workspace)
    assert finished.returncode == 3 and "recording.bin" in finished.stdout


def test_the_bundled_course_offline(tmp_path):
    items = ["linear_regression", "convergence", "perceptron"]
    grade("--course", ROOT, "start", tmp_path, *(f"--only={item}" for item in items))
    write_files(tmp_path, {f"exercises/{item}/{item}.py": reference(item) for item in items})
    assert checked(tmp_path)[0] == 0
    squared = "def gradient_step(X, y, theta, alpha):\n    return theta - alpha * X.T @ (X @ theta - y) ** 2 / len(y)"
    write_files(
        tmp_path,
        {"exercises/linear_regression/linear_regression.py": with_function("linear_regression", squared)},
    )
    _, _, parts = checked(tmp_path, "--only", "linear_regression", "--plot")
    assert "whether the power in" in parts["gradient_step"]["feedback"]
    assert [path.read_bytes()[:4] for path in (tmp_path / "plots").iterdir()] == [b"\x89PNG"] * 3
