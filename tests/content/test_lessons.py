"""What every bundled lesson has, and what the glossary promises."""

import re

import pytest

from grader.course.course import Course
from grader.quiz.paper import draw_paper
from grader.quiz.scoring import mark
from tests.support import ROOT

LESSONS = sorted(ROOT.glob("exercises/*/README.md"))
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.parent.name)


def chinese_for(english):
    glossary = (ROOT / "glossary.md").read_text(encoding="utf-8")
    return re.search(rf"^\| {english} \| (\S+) \|", glossary, re.MULTILINE)[1].split("、")


def asked_in(quiz):
    return draw_paper(Course(ROOT), quiz, "ada").questions


def test_the_order_lists_every_item():
    course = Course(ROOT)
    assert sorted(course.settings.order) == sorted([*course.exercise_ids, *course.quiz_ids])


@each_lesson
def test_a_lesson_refers_to_no_missing_file(lesson):
    targets = re.findall(r"\]\(([^)\s]+)\)", lesson.read_text(encoding="utf-8"))
    assert targets
    assert [target for target in targets if not (lesson.parent / target).is_file()] == []


@each_lesson
def test_every_question_to_think_about_has_a_folded_answer(lesson):
    section = lesson.read_text(encoding="utf-8").partition("\n## To think about\n")[2]
    questions = re.split(r"\n\*\*\d\.\*\* ", section)[1:]
    assert questions
    for question in questions:
        # Without the blank lines, GitHub shows the answer's Markdown as plain text.
        assert re.fullmatch(r"(?s).+\n\n<details>\n<summary>Answer</summary>\n\n.+\n\n</details>\n", question)


def test_text_questions_accept_the_chinese_terms():
    texts = [asked for quiz in Course(ROOT).quiz_ids for asked in asked_in(quiz) if asked.kind == "text"]
    assert texts
    for asked in texts:
        assert mark(asked, chinese_for(asked.key()[0])[0]).share == 1
        assert mark(asked, chinese_for("classification")[0]).share == 0


def test_true_or_false_questions_accept_the_chinese_words():
    booleans = [asked for asked in asked_in("supervised_or_unsupervised") if asked.kind == "boolean"]
    assert {asked.key()[0] for asked in booleans} == {"true", "false"}
    for asked in booleans:
        assert all(mark(asked, word).share == 1 for word in chinese_for(asked.key()[0]))
