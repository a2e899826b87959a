"""A student who upgrades mlgrade keeps working in the workspace that 0.1.0 wrote."""

import shutil
import subprocess
import sys

import pytest

from tests.support import grade, reports

CODE = "exercises/scaling/scaling.py"
RIGHT = "canvas/sampleada_101_9001_scaling.py"
DIVIDES_BY_VARIANCE = "canvas/sampleben_LATE_102_9003_scaling.py"
SAMPLE_DEVIATION = "canvas/samplecy_103_9005_scaling.py"


def workspace_with(old, code):
    shutil.copy(old / code, old / "workspace" / CODE)
    return old / "workspace"


def check(workspace, item):
    finished = grade("--course", workspace, "check", "--only", item, "--format", "json", cwd=workspace)
    (checked,) = reports(finished)["ada"]["items"]
    return checked["parts"]


@pytest.mark.parametrize(
    ("code", "verdict", "mistakes"),
    [
        (RIGHT, "passed", []),
        (DIVIDES_BY_VARIANCE, "wrong", ["divides_by_variance"]),
        (SAMPLE_DEVIATION, "wrong", ["auto_factor"]),
    ],
)
def test_the_old_recording_diagnoses(old, code, verdict, mistakes):
    means, standardize = check(workspace_with(old, code), "scaling")
    assert means["verdict"] == "passed"
    assert (standardize["verdict"], standardize["mistakes"]) == (verdict, mistakes)


def test_the_old_recording_draws_its_plot(old):
    workspace = workspace_with(old, RIGHT)
    finished = grade("--course", workspace, "check", "--only", "scaling", "--plot", cwd=workspace)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    (plot,) = (workspace / "plots").rglob("*.png")
    assert plot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("code", "summary"), [(RIGHT, "2 passed"), (DIVIDES_BY_VARIANCE, "1 failed, 1 passed")]
)
def test_plain_pytest_runs_with_the_old_ini(old, code, summary):
    """That pytest.ini names the plugin `grader.checks.local`."""
    finished = subprocess.run(
        [sys.executable, "-m", "pytest", "exercises/scaling"],
        cwd=workspace_with(old, code),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert summary in finished.stdout, finished.stdout + finished.stderr


def test_the_old_quizzes_read_their_sheets(old):
    workspace = old / "workspace"
    shutil.copytree(old / "sheets/ada", workspace / "quizzes", dirs_exist_ok=True)
    assert [part["score"] for part in check(workspace, "warmup")] == [0.5, 1, 1]
    assert [part["verdict"] for part in check(workspace, "basics")] == ["answered"] * 3


def test_starting_again_keeps_the_students_work(old):
    workspace = workspace_with(old, DIVIDES_BY_VARIANCE)
    finished = grade("--course", old / "course", "start", workspace, "--student", "ada", cwd=old)
    assert finished.returncode == 0, finished.stderr
    assert (workspace / CODE).read_bytes() == (old / DIVIDES_BY_VARIANCE).read_bytes()
    assert check(workspace, "scaling")[1]["mistakes"] == ["divides_by_variance"]
