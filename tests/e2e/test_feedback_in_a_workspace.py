"""A workspace finds the line too, though it holds nothing of the solution or the hidden checks."""

import json

import pytest

from grader.course.course import Course
from grader.feedback.baseline import recording
from tests.feedback.ported import RUNS, write_course
from tests.support import ROOT, SCALING, SMALL_COURSE, grade, small_course, write_files


def started(course, folder, *arguments):
    finished = grade("--course", course, "start", folder, *arguments)
    assert finished.returncode == 0, finished.stderr
    return folder


def checked(workspace, exercise, source):
    (workspace / "exercises" / exercise / f"{exercise}.py").write_text(source, encoding="utf-8")
    finished = grade("check", f"exercises/{exercise}", "--format", "json", cwd=workspace)
    assert finished.stdout, finished.stderr
    items = json.loads(finished.stdout)["reports"][0]["items"]
    return next(each for each in items if each["id"] == exercise)["parts"][-1]


def recorded(workspace, exercise_id):
    exercise = Course(workspace).exercise(exercise_id)
    return recording.load(recording.stored(exercise), exercise)


@pytest.fixture
def unchecked(tmp_path):
    return started(write_course(tmp_path / "course", ["collapsing"]), tmp_path / "work")


def test_a_made_up_example_is_advice_and_no_verdict(unchecked):
    part = checked(unchecked, "collapsing", RUNS.replace("found[-1]", "found[0]"))
    assert (part["verdict"], part["line"]) == ("answered", 4)
    assert part["example"]["yours"] != part["example"]["expected"]


def test_right_code_gets_no_advice(unchecked):
    part = checked(unchecked, "collapsing", RUNS)
    assert (part["verdict"], part["example"], part["line"]) == ("answered", None, None)


@pytest.mark.parametrize(
    ("index", "closing"),
    [
        ("0", "first look at the advice above on `runs`. Then hand your work in with `grade submit`."),
        ("-1", "hand your work in with `grade submit`."),
    ],
)
def test_the_closing_line_puts_advice_before_handing_in(unchecked, index, closing):
    source = RUNS.replace("found[-1]", f"found[{index}]")
    (unchecked / "exercises/collapsing/collapsing.py").write_text(source, encoding="utf-8")
    finished = grade("check", cwd=unchecked)
    assert finished.stdout.splitlines()[-1] == f"Next: {closing}"
    assert finished.returncode == 0 and "answered runs" in finished.stdout


def test_advice_does_not_hide_the_work_that_is_left(tmp_path):
    course = write_course(tmp_path / "course", ["collapsing"])
    write_files(course, {"quizzes/basics.yaml": SMALL_COURSE["quizzes/basics.yaml"]})
    workspace = started(course, tmp_path / "work")
    write_files(workspace, {"exercises/collapsing/collapsing.py": RUNS.replace("found[-1]", "found[0]")})
    finished = grade("check", cwd=workspace)
    assert " ".join(finished.stdout.split()).endswith(
        "Next: first look at the advice above on `runs` in `collapsing`. "
        "Then take the quiz with `grade quiz basics`."
    )
    assert finished.returncode == 1


def test_the_recording_holds_no_hidden_input_or_result(unchecked):
    record = recorded(unchecked, "collapsing").generated["runs"]
    assert len(record.probes) > 20
    assert not any(items in ([], [2, 2], [1, 1, 2, 1]) for (items,) in record.probes)
    assert not any(each.value in ([2], [1, 2, 1]) for each in record.expected)


def test_a_line_is_found_without_the_references_intermediate_values(tmp_path):
    workspace = started(small_course(tmp_path / "course"), tmp_path / "work")
    record = recorded(workspace, "scaling").parts["standardize"]
    assert record.mutants and not record.intermediates
    part = checked(workspace, "scaling", SCALING.replace("X - col", "X + col"))
    assert (part["verdict"], part["line"]) == ("wrong", 9)


NINE_NEIGHBOURS = """
import numpy as np

def fit_predict(X_train, y_train, X_test):
    orders = [np.argsort(((X_train - row) ** 2).sum(axis=1)) for row in X_test]
    return np.array([sum(y_train[order[k]] for k in range(9)) > 4 for order in orders])
"""


@pytest.mark.slow
def test_a_sound_model_may_need_more_rows_than_the_first_probe_has(tmp_path):
    workspace = started(ROOT, tmp_path / "work")
    assert len(recorded(workspace, "tumour_classifier").parts["fit_predict"].probes[0][0]) < 9
    assert checked(workspace, "tumour_classifier", NINE_NEIGHBOURS)["verdict"] == "passed"
    too_many = NINE_NEIGHBOURS.replace("range(9)) > 4", "range(99)) > 49")
    assert checked(workspace, "tumour_classifier", too_many)["verdict"] == "error"
