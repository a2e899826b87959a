"""Rubrics as authors write them."""

import pytest

from grader.course.course import Course
from grader.course.rubrics import RubricLine, rubric_score, starts_full
from grader.errors import GradeError
from grader.quiz.handout import workspace_files
from tests.marked_course import EXERCISE, MARKING, QUIZ, marked_course


@pytest.mark.parametrize(
    ("points", "chosen", "score"),
    [
        ([2, 2], "", 0),
        ([2, 2], "ab", 3),
        ([2, -1], "b", 0),
        ([2, -1], "ab", 1),
        ([-1, -5], "", 3),
        ([-1, -5], "a", 2),
        ([-1, -5], "ab", 0),
        ([0, -1], "a", 3),
    ],
)
def test_a_rubric_starts_from_zero_unless_it_only_deducts(points, chosen, score):
    rubric = [RubricLine(id=name, text=name, points=each) for name, each in zip("ab", points, strict=True)]
    assert rubric_score(rubric, chosen, 3, starts_full(rubric)) == score


def test_parts_keep_their_order_and_the_engine_sees_only_the_automatic(tmp_path):
    course = Course(marked_course(tmp_path))
    assert list(course.points("steps")) == ["why", "double", "curve", "remedy"]
    assert list(course.exercise("steps").spec.parts) == ["double"]


def test_editing_a_rubric_causes_no_regrade_but_editing_a_question_does(tmp_path):
    def fingerprints(changes):
        course = Course(marked_course(tmp_path, changes=changes))
        return [course.fingerprint(item) for item in ("steps", "ideas")]

    before = fingerprints({})
    edits = {
        "solutions/steps/marking.yaml": MARKING.replace("points: 2", "points: 1"),
        "quizzes/ideas.yaml": QUIZ.replace("errors, points: 4", "faults, points: 3").replace(
            "Simple", "Small"
        ),
    }
    assert fingerprints(edits) == before
    assert fingerprints({"quizzes/ideas.yaml": QUIZ.replace("true", "false")})[1] != before[1]


def test_students_get_no_mark_scheme_with_a_quiz(tmp_path):
    handout = b"".join(workspace_files(Course(marked_course(tmp_path)), "ideas", "ada").values())
    assert b"Explain the trade-off" in handout
    assert b"Simple models" not in handout and b"both errors" not in handout


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "exercises/steps/exercise.yaml",
            EXERCISE + "  more: {rubric: [a]}",
            "yaml:7: students get this file",
        ),
        ("solutions/steps/marking.yaml", MARKING.replace("why:", "wyh:"), "yaml:1: .* did you mean `why`"),
        (
            "solutions/steps/marking.yaml",
            MARKING.replace("id: rate", "id: extra"),
            "yaml:6: `extra` appears twice",
        ),
        ("solutions/steps/marking.yaml", MARKING.replace("curve.png", "none.png"), "there is no file"),
        ("quizzes/ideas.yaml", QUIZ + "practice: true", "nobody marks a practice quiz"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, name, text, cause):
    with pytest.raises(GradeError, match=cause):
        Course(marked_course(tmp_path, changes={name: text})).scope()
