import re

import pytest
import yaml

from grader.course.course import Course
from grader.errors import GradeError
from tests.support import ROOT, SMALL_COURSE, small_course, write_files

EXAM = (ROOT / "quizzes/exam.yaml").read_text(encoding="utf-8")
SOLUTION = (ROOT / "solutions/linear_regression/linear_regression.py").read_text(encoding="utf-8")
SETTINGS = "title: Ours\nseed: 1\n"


def exercise(name, solution):
    return {
        f"exercises/{name}/exercise.yaml": (ROOT / "exercises/linear_regression/exercise.yaml").read_bytes(),
        f"exercises/{name}/{name}.py": "",
        f"solutions/{name}/{name}.py": solution.encode(),
        f"solutions/{name}/test_hidden.py": "# Checks of our own.",
    }


def reordered(quiz):
    data = yaml.load(quiz, yaml.BaseLoader)
    data["questions"] = [*data["questions"][:0:-1], {"id": "ours", "prompt": "Is it?", "answer": "true"}]
    return yaml.safe_dump(data)


@pytest.mark.parametrize(
    ("item", "files"),
    [
        ("exam", {"quizzes/exam.yaml": EXAM.replace("title: Exam", "title: Final")}),
        (
            "final",
            {"quizzes/final.yaml": EXAM.replace("points: 2", "points: 3").replace("why: ", "why: So ")},
        ),
        ("final", {"quizzes/final.yaml": reordered(EXAM)}),
        ("linear_regression", exercise("linear_regression", SOLUTION)),
        ("week1", exercise("week1", re.sub(r"\btheta\b", "w", SOLUTION) + "\nNEW = 1\n")),
    ],
    ids=["title", "id, points and reasons", "order and one question", "checks", "id and variables"],
)
def test_no_outward_change_makes_public_answers_secret(tmp_path, item, files):
    write_files(tmp_path, {**files, "course.yaml": f"{SETTINGS}assignments: {{hw: {{items: [{item}]}}}}"})
    with pytest.raises(GradeError, match="open_book"):
        Course(tmp_path)
    write_files(
        tmp_path, {"course.yaml": f"{SETTINGS}assignments: {{hw: {{items: [{item}], open_book: true}}}}"}
    )
    assert Course(tmp_path).unguarded_items() == []
    write_files(tmp_path, {"course.yaml": SETTINGS})
    assert Course(tmp_path).unguarded_items() == [item]


def test_a_courses_own_items_pass_even_under_a_bundled_id(tmp_path):
    own = {"quizzes/exam.yaml": SMALL_COURSE["quizzes/basics.yaml"], "course.yaml": SETTINGS}
    one_function = SOLUTION[: SOLUTION.index("\ndef ", SOLUTION.index("\ndef ") + 1)]
    small_course(tmp_path, {**own, **exercise("linear_regression", one_function)})
    assert Course(tmp_path).unguarded_items() == []


def test_every_bundled_item_is_known():
    course = Course(ROOT)
    assert [item for item in course.item_ids if not course.has_public_answers(item)] == []
