"""Saved answers outlive edits to the quiz."""

import pytest

from grader.quiz.answers import read_answer
from grader.quiz.paper import draw_paper
from grader.quiz.resuming import as_shown, resume
from grader.quiz.sheets import write_sheet
from tests.quiz.quiz_support import FIXED, GRADED, PRACTICE, course_with, filled, graded, letter
from tests.quiz.test_variants import CLUSTERING, NEW_KEY, edited, shown, student_asked

TYPOS = [
    ("text: regression", "text: a regression"),
    ("news groups", "newsgroups"),
    ("left: task", "left: the task"),
    ("right: wins", "right: games won"),
]


def resumed_after(root, quiz, sheet, student="ada"):
    course = course_with(root, quiz)
    return course, resume(course, draw_paper(course, "q", student), sheet)


def score(course, resumed, student="ada"):
    return graded(course, write_sheet(resumed.paper, resumed.answers), student).staff.score


@pytest.mark.parametrize("quiz", [GRADED, PRACTICE, FIXED], ids=["graded", "practice", "fixed"])
@pytest.mark.parametrize("student", ["ada", "bob", "cy"])
def test_corrected_options_keep_every_answer(tmp_path, quiz, student):
    sheet = filled(course_with(tmp_path, quiz), student)
    course, resumed = resumed_after(tmp_path, edited(quiz, TYPOS), sheet, student)
    assert (resumed.reworded, resumed.dropped) == (["rent", "labelled", "tep"], [])
    assert score(course, resumed, student) == sum(course.points("q").values())


def test_shuffled_options_stay_where_they_were(tmp_path):
    course = course_with(tmp_path, GRADED)
    before = draw_paper(course, "q", "ada").questions[0].options
    edits = [(CLUSTERING, "      - {text: ranking}\n" + CLUSTERING), TYPOS[0]]
    _, resumed = resumed_after(tmp_path, edited(GRADED, edits), filled(course))
    corrected = [text.replace("regression", "a regression") for text in before.values()]
    assert list(resumed.paper.questions[0].options.values()) == [*corrected, "ranking"]


def test_a_new_key_shows_in_nothing_and_is_applied_to_the_next_hand_in(tmp_path):
    sheet = filled(course_with(tmp_path, GRADED))
    typo = ("rent is", "a rent is")
    _, same_key = resumed_after(tmp_path, edited(GRADED, [typo]), sheet)
    course, new_key = resumed_after(tmp_path, edited(GRADED, [typo, *NEW_KEY]), sheet)
    assert shown(new_key.paper) == shown(same_key.paper)
    assert (new_key.answers, new_key.reworded, new_key.dropped) == (same_key.answers, ["rent"], [])
    assert score(course, new_key) == 10


def test_drawn_numbers_stay_when_their_range_changes(tmp_path):
    course = course_with(tmp_path, GRADED)
    student = student_asked(course, "product")
    quiz = edited(GRADED, [("from: 3, to: 40", "from: 50, to: 60")])
    course, resumed = resumed_after(tmp_path, quiz, filled(course, student), student)
    assert score(course, resumed, student) == 11


def test_an_answer_that_cannot_be_kept_is_named(tmp_path):
    course = course_with(tmp_path, GRADED)
    sheet = filled(course, rent=letter(course, "rent", "clustering"), half="1,000")
    edits = [(CLUSTERING, ""), ("kind: boolean, prompt: Is it", "kind: text, prompt: Is it")]
    _, resumed = resumed_after(tmp_path, edited(GRADED, edits), sheet)
    assert resumed.dropped == ["rent", "convex"]
    assert resumed.answers["half"] == "1,000" and "rent" not in resumed.answers


def test_another_sheet_gives_its_answers_but_not_its_paper(tmp_path):
    course = course_with(tmp_path, GRADED)
    _, resumed = resumed_after(tmp_path, GRADED, filled(course, None))
    assert resumed.paper == draw_paper(course, "q", "ada")
    for asked in resumed.paper.questions[:4]:
        assert read_answer(asked, resumed.answers[asked.id]) == asked.key()


def test_sheets_without_a_record(tmp_path):
    assert resumed_after(tmp_path, FIXED, b"rent: b")[1].answers == {"rent": "b"}
    assert resumed_after(tmp_path, GRADED, b"rent: b")[1].dropped == ["rent"]
    assert resumed_after(tmp_path, GRADED, None)[1].answers == {}


def test_a_forms_sheet_lists_the_options_in_the_forms_order(tmp_path):
    sheet = filled(course_with(tmp_path, GRADED))
    course, resumed = resumed_after(tmp_path, edited(GRADED, TYPOS), sheet)
    fresh = draw_paper(course, "q", "ada")
    assert shown(fresh) != shown(resumed.paper)
    assert as_shown(course, fresh, resumed.paper.variant) == resumed.paper
