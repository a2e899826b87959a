"""The commands, installed and run as users do."""

import errno
import json
import os
import re
import subprocess
import sys
import sysconfig
import time
import zipfile

import psutil
import pytest

from grader.course.course import Course
from tests.support import ROOT, SCALING, grade, reports, small_course, write_files

WITHOUT_LANDLOCK = f"""
import os, sys, seccompy
rules = seccompy.Filter()
rules.errno("landlock_create_ruleset", {errno.ENOSYS})
rules.load()
os.execv(sys.executable, [sys.executable, "-m", "grader", *sys.argv[1:]])
"""


def test_the_example_class(tmp_path):
    finished = grade("run", ROOT / "examples/class", "--assignment", "hw1", "--format", "json", cwd=tmp_path)
    assert finished.returncode == 0 and (tmp_path / "gradebook.sqlite").exists()
    lost = {
        student: {
            part["id"]
            for item in report["items"]
            if item["kind"] == "exercise"
            for part in item["parts"]
            if part["verdict"] != "passed"
        }
        for student, report in reports(finished).items()
    }
    assert lost.pop("kai") == lost.pop("mallory") and reports(finished)["kai"]["score"] == 0
    assert lost == {
        **dict.fromkeys(["ada", "ben", "feng", "jo"], set()),
        "chloe": {"compute_cost"},
        "dev": {"gradient_step", "sigmoid"},
        "elif": {"gradient_step", "logistic_gradient"},
        "gus": {"compute_cost", "sigmoid_derivative"},
        "hana": {"gradient_descent"},
        "ivan": {"compute_cost", "logistic_cost"},
    }
    assert reports(finished)["ada"]["score"] == reports(finished)["ada"]["max_score"]
    table = grade("run", ROOT / "examples/class", "--assignment", "hw1", cwd=tmp_path).stdout
    assert re.search(r"^chloe .* compute_cost: missing half$", table, re.M)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "nowhere"], "nowhere"),
        (["run", "nowhere"], "nowhere"),
        (["--course", "nowhere", "check"], "no course.yaml"),
        (["check", "--only", "linear_regresion"], "did you mean `linear_regression`"),
        (["submit"], "no workspace"),
        (["new", "quiz", "week1"], "grade init"),
    ],
)
def test_bad_input_gets_one_sentence(tmp_path, arguments, said):
    finished = grade(*arguments, cwd=tmp_path)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1)
    assert said in finished.stderr


def test_exit_status_of_check(tmp_path):
    course = small_course(tmp_path / "course")
    work = write_files(tmp_path / "ada", {"scaling.py": SCALING})
    assert grade("--course", course, "check", work, "--only", "scaling").returncode == 0
    assert grade("--course", course, "check", work).returncode == 1
    write_files(course, {"solutions/scaling/test_hidden.py": ""})
    assert grade("--course", course, "check", work).returncode == 3
    assert not (course / "gradebook.sqlite").exists()


def test_a_terminated_run_leaves_nothing_running(tmp_path):
    work = write_files(
        tmp_path / "class", {"ada/scaling.py": "import time\nopen('started', 'w')\ntime.sleep(99)"}
    )
    command = [sys.executable, "-m", "grader", "--course", small_course(tmp_path / "course"), "run", work]
    with subprocess.Popen(command, env={**os.environ, "TMPDIR": str(tmp_path)}) as run:
        while not list(tmp_path.glob("mlgrade-*/*/started")) and run.poll() is None:
            time.sleep(0.05)
        descendants = psutil.Process(run.pid).children(recursive=True)
        run.terminate()
    _, alive = psutil.wait_procs(descendants, 5)
    assert run.returncode == 143 and len(descendants) >= 4
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_doctor(tmp_path):
    finished = grade("doctor", "--format", "json", cwd=tmp_path)
    found = json.loads(finished.stdout)
    assert (finished.returncode, found["ready"]) == (0, True)
    assert len(found["denied"]) > 10 and all(found["denied"].values())


def test_without_landlock(tmp_path):
    course = small_course(tmp_path / "course")
    spy = f"def column_means(X):\n    raise ValueError(open({str(course / 'course.yaml')!r}).read())"
    work = write_files(
        tmp_path / "class", {"ada/scaling.py": "import statistics\n" + SCALING, "eve/scaling.py": spy}
    )
    command = [sys.executable, "-c", WITHOUT_LANDLOCK, "--course", course, "run", work, "--format", "json"]
    refused = subprocess.run(command, capture_output=True, text=True)
    assert (refused.returncode, refused.stdout) == (3, "")
    if os.geteuid() != 0:
        assert "Landlock" in refused.stderr
        return
    subprocess.run(re.search("`(chmod .*)`", refused.stderr)[1], shell=True, check=True)
    found = reports(subprocess.run(command, capture_output=True, text=True))
    assert (found["ada"]["score"], found["ada"]["items"][0]["notes"]) == (4, [])
    assert "PermissionError" in found["eve"]["items"][0]["parts"][0]["feedback"]


def test_the_wheel_carries_the_course_and_keeps_it_from_students(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    site = tmp_path / "site-packages"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    spy = "def predict(X, theta):\n    import grader.bundled.solutions.linear_regression.linear_regression as s\n    return s.predict(X, theta)\n"
    spy += f"def compute_cost(*args):\n    print(open({str(site / 'grader/bundled/course.yaml')!r}).read())"
    write_files(tmp_path, {"class/eve/linear_regression.py": spy})
    write_files(
        tmp_path,
        {"class/ada/linear_regression.py": (ROOT / "examples/class/ada/linear_regression.py").read_bytes()},
    )
    # -S leaves out the editable install, so only the wheel's files can be found.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}
    command = [sys.executable, "-S", "-m", "grader", "run", "class", "--format", "json"]
    found = reports(subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True))
    assert (found["ada"]["score"], found["eve"]["score"]) == (10, 0)
    assert [item["id"] for item in found["ada"]["items"]] == Course(ROOT).item_ids
    eves = next(item for item in found["eve"]["items"] if item["id"] == "linear_regression")
    assert all("PermissionError" in part["feedback"] for part in eves["parts"][:2])


def test_the_engine_knows_no_exercise_by_name():
    names = [name for name in Course(ROOT).exercise_ids if "_" in name or name == "perceptron"]
    sources = [path for path in (ROOT / "grader").rglob("*") if path.suffix in (".py", ".html", ".j2")]
    assert [
        (path.name, name) for path in sources for name in names if name in path.read_text(encoding="utf-8")
    ] == []
