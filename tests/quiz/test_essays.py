"""Essays on answer sheets."""

import pytest

from grader.course.course import Course
from grader.quiz import soundness
from grader.quiz.marking import grade_sheet
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import write_sheet
from grader.submission import Submission
from grader.submissions.started import has_answers
from tests.marked_course import marked_course

ESSAY = (
    "# Bias\n\nsure: this is no answer. #1 is $\\theta$: 'big'\n\n    code()\n- a\n---\n"
    + "Long. " * 4000
    + "End."
)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(marked_course(tmp_path_factory.mktemp("course")))


def sheet(course, **answers):
    return write_sheet(draw_paper(course, "ideas", "ada"), {"sure": "true", **answers})


def graded(course, content):
    result = grade_sheet(course, "ideas", Submission("ada"), "ideas.answers.yaml", content)
    assert result.staff.parts[1].score == 1
    assert not result.staff.notes
    return result.staff.parts[0], [block.content for block in result.answers[0].blocks]


def test_several_pages_come_back_as_written_and_wait_for_a_marker(course):
    part, blocks = graded(course, sheet(course, bias=ESSAY))
    assert blocks == [ESSAY]
    assert (part.verdict, part.score, part.is_withheld) == ("answered", None, False)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("bias: One: two # three", "One: two # three"),
        ("bias: | One.", "One."),
        ("bias: |\nOne.\n\n# Two\nThree: four.", "One.\n\n# Two\nThree: four."),
        ("bias: |\nOne.\n# 2. Two", "One.\n# 2. Two"),
        ("bias: |\n# Typed like a comment.", "# Typed like a comment."),
        ("bias: 'It''s one.'", "It's one."),
        ('bias: "Bias" is error.', '"Bias" is error.'),
        ("Bias:\r\n\tOne.\r\n\tTwo.", "One.\nTwo."),
    ],
)
def test_an_essay_is_read_however_it_was_typed(course, typed, text):
    assert graded(course, sheet(course).replace(b"bias: |", typed.encode()))[1] == [text]


def test_a_blank_needs_no_marking_and_an_endless_essay_is_no_zero(course):
    assert not has_answers(sheet(course, sure=None))
    assert graded(course, sheet(course))[0].score == 0
    assert graded(course, sheet(course, bias="x" * 50_001))[0].is_withheld


def test_verify_accepts_an_essay(course):
    assert soundness.problems(course, "ideas") == []
