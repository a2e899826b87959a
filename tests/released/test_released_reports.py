"""Old work gets the marks that 0.1.0 gave it, in JSON that a script written for 0.1.0 can read."""

import json
import shutil

from tests.support import ROOT, grade, reports

FREE_TEXT = {"feedback", "detail", "notes", "remarks", "behaviour"}
"""Sentences may be reworded, and a digest made another way. Each keeps its type, and is empty only if it was."""


def assert_holds(new, old, where="report"):
    """Every field of `old` is in `new` with the same value. New fields are allowed."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{where}.{name} is gone"
            if name in FREE_TEXT:
                assert shape(new[name]) == shape(value), f"{where}.{name}"
            elif name != "line" or value is not None:  # Feedback may find a line where it once had none.
                assert_holds(new[name], value, f"{where}.{name}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for index, value in enumerate(old):
            assert_holds(new[index], value, f"{where}[{index}]")
    else:
        assert new == old, where


def shape(text):
    return [shape(each) for each in text] if isinstance(text, list) else (type(text), bool(text))


def printed(old, name):
    return json.loads((old / "printed" / name).read_text(encoding="utf-8"))


def as_json(course, *arguments):
    return grade("--course", course, *arguments, "--format", "json", cwd=course)


def test_the_staff_report_keeps_its_fields(old):
    grade("--course", old / "course", "roster", old / "roster.csv", cwd=old)
    finished = as_json(old / "course", "run", old / "canvas", "--assignment", "hw1")
    expected = printed(old, "report.json")
    # 0.1.0 gave work that Canvas marked LATE its full marks. It now has no grade until staff give its time.
    [ben] = (report for report in expected["reports"] if report["student"] == "102")
    ben["grades"][0]["score"] = None
    assert_holds(json.loads(finished.stdout), expected)


def test_the_student_report_keeps_its_fields(old):
    shutil.copy(
        old / "canvas/sampleben_LATE_102_9003_scaling.py", old / "workspace/exercises/scaling/scaling.py"
    )
    finished = as_json(old / "workspace", "check")
    assert_holds(json.loads(finished.stdout), printed(old, "check.json"))


def test_old_sheets_get_their_marks(old):
    finished = as_json(old / "course", "run", old / "sheets", "--only", "basics", "--only", "warmup")
    scores = {student: report["score"] for student, report in reports(finished).items()}
    assert scores == {"ada": 6.5, "102": 1, "anyone": 4, "borrower": None}
    assert_holds(json.loads(finished.stdout), printed(old, "sheets.json"))


def test_the_example_class_gets_the_same_results(old):
    # A copy, so that no gradebook is written to the repository or read from it.
    bundled = old / "bundled"
    for folder in ("exercises", "solutions", "quizzes"):
        shutil.copytree(ROOT / folder, bundled / folder)
    shutil.copy(ROOT / "course.yaml", bundled)

    graded = reports(as_json(bundled, "run", ROOT / "examples/class", "--assignment", "hw1"))

    expected = printed(old, "example_class.json")
    assert graded.keys() == expected.keys()
    for student, report in graded.items():
        results = {
            f"{item['id']}/{part['id']}": [part["score"], part["verdict"], part["mistakes"]]
            for item in report["items"]
            for part in item["parts"]
        }
        for name, (_, _, mistakes) in expected[student].items():
            if not mistakes and results[name][1] != "passed":  # Feedback may name what it once could not.
                results[name][2] = []
        assert results == expected[student], student
