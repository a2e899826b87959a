"""The workflows' commands and the autograder's scripts are run as written, but for pip's downloads."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from tests.support import SCALING, grade, small_course, tool, write_files

pytestmark = pytest.mark.slow

SHEET = "rent: a\nhalf: 0.5\nconvex: true\n"
WRONG = SCALING.replace("std", "var").replace("    return (", "    print('::error::forged')\n    return (")
PUBLIC = '''\
    import numpy as np
    import pytest


    @pytest.mark.part("standardize")
    def test_two_rows(student):
        """Two rows become -1 and 1."""
        np.testing.assert_allclose(student.standardize(np.array([[0.0], [4.0]])), [[-1], [1]])
    '''


@pytest.fixture
def course(tmp_path):
    return small_course(tmp_path / "course", {"exercises/scaling/test_public.py": PUBLIC})


def ci(course, *arguments):
    finished = grade("--course", course, "ci", *arguments, cwd=course.parent)
    assert finished.returncode == 0, finished.stderr
    return finished


def shell(script, cwd, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**inherited, "PATH": path, **{name: str(value) for name, value in variables.items()}}
    command = ["bash", "-eo", "pipefail", "-c", script]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def github_steps(repository, job):
    [path] = repository.glob(".github/workflows/*.yml")
    steps = yaml.safe_load(path.read_bytes())["jobs"][job]["steps"]
    return {step["name"]: step["run"] for step in steps if "run" in step}


def gitlab_script(repository, job):
    *_header, jobs = yaml.safe_load_all((repository / ".gitlab-ci.yml").read_bytes())
    return "\n".join(jobs[job]["script"])


def students_repository(course, service):
    ci(course, service)
    repository = course / "ci" / "student"
    assert grade("--course", course, "start", repository).returncode == 0
    return write_files(repository, {"exercises/scaling/scaling.py": WRONG})


@pytest.fixture
def server(tmp_path, course):
    """The URL of a folder with two students' repositories. The list names a third that does not exist."""
    for student, source in (("ada", SCALING), ("bob", WRONG)):
        root = write_files(
            tmp_path / "server" / student, {"scaling.py": source, "basics.answers.yaml": SHEET}
        )
        commit = "git -c user.name=x -c user.email=x@example.invalid commit -qm work"
        assert shell(f"git init -q && git add . && {commit}", root).returncode == 0
    url = (tmp_path / "server").as_uri()
    write_files(
        course, {"repositories.txt": f"\ufeff# Autumn\r\nada ada\r\n\r\ncy,gone\r\nbob\t{url}/bob".encode()}
    )
    return url


def scores(course):
    rows = [line.split(",") for line in (course / "grades/grades.csv").read_text("utf-8-sig").splitlines()]
    return {row[0]: float(row[rows[0].index("hw1")]) for row in rows[1:]}


def test_actionlint_accepts_the_workflows(course):
    ci(course, "github", "--install", "git+https://example.invalid/mlgrade.git@v1#egg=mlgrade")
    workflows = list(course.rglob(".github/workflows/*.yml"))
    finished = subprocess.run([tool("actionlint"), *workflows], capture_output=True, encoding="utf-8")
    assert (len(workflows), finished.stdout, finished.returncode) == (2, "", 0)


def test_the_wheel_installs_and_holds_no_solutions(course, tmp_path):
    ci(course, "github")
    repository = course / "ci" / "student"
    [wheel] = repository.glob(".github/*.whl")
    assert [name for name in zipfile.ZipFile(wheel).namelist() if "bundled" in name] == [
        "grader/bundled/course.yaml"
    ]
    [workflow] = repository.glob(".github/workflows/*.yml")
    step = next(
        each for each in yaml.safe_load(workflow.read_bytes())["jobs"]["check"]["steps"] if "run" in each
    )
    options = {"PIP_NO_DEPS": 1, "PIP_NO_INDEX": 1, "PIP_COMPILE": 0, "PIP_TARGET": tmp_path / "site"}
    assert shell(step["run"], repository, **step["env"], **options).returncode == 0
    where = shell(
        "python -c 'import grader; print(grader.__file__)'; site/bin/grade --version",
        tmp_path,
        PYTHONPATH="site",
    )
    assert where.stdout.startswith(str(tmp_path / "site")) and "mlgrade, version" in where.stdout

    with zipfile.ZipFile(wheel, "a") as archive:
        archive.writestr("grader/bundled/solutions/x/x.py", "secret")
    ci(course, "gitlab", "--install", wheel)
    assert (
        "grader/bundled/solutions/x/x.py"
        not in zipfile.ZipFile(repository / ".gitlab" / wheel.name).namelist()
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--install", "mlgrade==0.1"], "no package index"),
        (["--student-repo", "course"], "holds the solutions"),
        ([], "--force replaces it"),
    ],
)
def test_an_unsafe_request_writes_nothing(course, arguments, words):
    write_files(course, {".gitlab-ci.yml": "mine: {}"})
    finished = grade("--course", course, "ci", "gitlab", *arguments, cwd=course.parent)
    assert finished.returncode == 2 and words in finished.stderr
    assert (course / ".gitlab-ci.yml").read_bytes() == b"mine: {}" and not (course / "ci").exists()


def test_the_students_github_workflow(course, tmp_path):
    repository = students_repository(course, "github")
    steps = github_steps(repository, "check")
    checked = shell(steps["Run the public checks"], repository, GITHUB_STEP_SUMMARY=tmp_path / "summary.md")
    assert checked.returncode == 1, checked.stderr
    assert "::error file=exercises/scaling/scaling.py,line=10," in checked.stdout
    assert "::error::forged" not in checked.stdout
    assert "standard deviation" in (tmp_path / "summary.md").read_text(encoding="utf-8")
    unsent = shell(steps["Hand in to the course server"], repository, MLGRADE_TOKEN="")
    assert unsent.returncode == 0 and "Nothing was handed in" in unsent.stdout


def test_the_students_gitlab_workflow(course):
    repository = students_repository(course, "gitlab")
    assert shell(gitlab_script(repository, "check"), repository).returncode == 1
    failure = ElementTree.parse(repository / "checks.xml").find(".//testcase[@name='standardize']/failure")
    assert "standard deviation" in failure.text


def test_the_staffs_github_workflow(course, server, tmp_path):
    ci(course, "github")
    verified = shell(github_steps(course, "verify")["Verify the course"], course)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    variables = {"RUNNER_TEMP": tmp_path, "GITHUB_SERVER_URL": server, "ASSIGNMENT": "hw1", "PRIVATE": "true"}
    steps = {name: script for name, script in github_steps(course, "grade").items() if "pip" not in script}
    statuses = {name: shell(script, course, **variables).returncode for name, script in steps.items()}
    assert [name for name, status in statuses.items() if status] == ["Clone the class"]
    assert scores(course) == {"ada": 7, "bob": 4} and (course / "grades/report.html").is_file()
    assert shell(steps["Keep grades out of a public repository"], course, PRIVATE="false").returncode == 1


def test_the_staffs_gitlab_workflow(course, server, tmp_path):
    ci(course, "gitlab")
    script = gitlab_script(course, "grade")
    assert "not private" in shell(script, course, CI_PROJECT_VISIBILITY="internal").stdout
    finished = shell(script, course, CI_PROJECT_VISIBILITY="private", CI_SERVER_URL=server, TMPDIR=tmp_path)
    assert finished.returncode == 1 and "repository of cy could not be cloned" in finished.stderr
    assert scores(course) == {"ada": 7, "bob": 4}


def test_the_staffs_gitlab_workflow_asks_for_no_pipeline_variable(course):
    ci(course, "gitlab")
    header, jobs = yaml.safe_load_all((course / ".gitlab-ci.yml").read_bytes())
    # Without a default, no push could start a pipeline. A described variable would be sent by the form.
    assert header["spec"]["inputs"]["assignment"]["default"] == ""
    assert jobs["variables"]["ASSIGNMENT"] == {"value": "$[[ inputs.assignment ]]", "expand": False}


@pytest.fixture
def autograder(course, tmp_path):
    """The folder as Gradescope lays it out, with this environment in place of the one that setup.sh makes."""
    write_files(course, {"gradebook.sqlite": "grades", "solutions/scaling/.notes": "x"})
    assert "points to 7." in ci(course, "gradescope", "--assignment", "hw1").stdout
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        assert not [name for name in archive.namelist() if "gradebook" in name or "/." in name]
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    (root / "mlgrade-env").symlink_to(sys.prefix)
    users = [{"email": "ada@example.edu", "name": "Ada Quill", "sid": "00123"}]
    files = {"submission/Scaling (1).py": WRONG, "submission/basics.answers.yaml": SHEET}
    return write_files(root, {**files, "submission_metadata.json": json.dumps({"users": users})})


def test_setup_installs_mlgrade_beside_the_course(autograder):
    (autograder / "mlgrade-env").unlink()
    finished = shell(f"bash {autograder}/source/setup.sh", "/", PIP_NO_DEPS=1, PIP_NO_INDEX=1)
    assert finished.returncode == 0, finished.stderr
    assert (autograder / "mlgrade-env/bin/grade").is_file()
    assert not (autograder / "source").stat().st_mode & 0o077


def test_the_autograder_scores_a_submission(autograder):
    finished = shell("bash source/run_autograder", autograder)
    assert finished.returncode == 0, finished.stderr
    results = json.loads((autograder / "results/results.json").read_bytes())
    assert results["score"] == 4 and "standard deviation" in results["tests"][1]["output"]
    assert not any((autograder / name).stat().st_mode & 0o077 for name in ("source", "submission", "results"))


def test_after_a_grader_fault_the_autograder_leaves_no_score(autograder):
    write_files(autograder, {"source/course/solutions/scaling/test_hidden.py": "import no_such_module"})
    write_files(autograder, {"results/results.json": '{"score": 7}'})
    assert shell("bash source/run_autograder", autograder).returncode == 3
    assert not (autograder / "results/results.json").exists()


def test_a_withheld_score_is_no_zero_on_gradescope(autograder):
    write_files(
        autograder,
        {"submission/basics.answers.yaml": SHEET.replace("a\n", "régression\n", 1).encode("cp1252")},
    )
    finished = shell("bash source/run_autograder", autograder)
    assert finished.returncode == 3 and "basics: The sheet was not saved as UTF-8" in finished.stderr
    assert not (autograder / "results/results.json").exists()
