"""Folds and the glossary in staff's Markdown."""

import re

import pytest

from grader.course import lessons
from grader.course.course import Course
from grader.web.markup import prose
from tests.support import ROOT

FOLD = "<details>\n<summary>The *answer*</summary>\n\nIt is **4**.\n</details>\n"


def test_folds_hold_markdown_and_may_follow_each_other():
    fold = "<details><summary>The<em>answer</em></summary><p>Itis<strong>4</strong>.</p></details>"
    assert "".join(str(prose(f"Why?\n{FOLD}{FOLD}Next")).split()) == f"<p>Why?</p>{fold}{fold}<p>Next</p>"


@pytest.mark.parametrize(
    "text",
    [
        FOLD.replace("<details>", "<details open>"),
        FOLD.replace("</details>", ""),
        f"```\n{FOLD}```",
        "<details>",
    ],
)
def test_any_other_form_stays_text(text):
    assert "<details" not in prose(text) and "&lt;details" in prose(text)


def test_html_inside_a_fold_stays_text():
    assert "<b>" not in prose(FOLD.replace("*answer*", "<b>x</b>").replace("**4**", "<b>4</b>"))


def test_a_lessons_link_leads_to_the_glossary(host):
    assert 'href="/glossary.md"' in prose("[words](../../glossary.md)", "/exercises/scaling/files/")
    ada = host.student()
    assert 'href="/glossary.md"' in ada.page("/")
    assert "<em>feature</em> (特征)" in ada.page("/glossary.md")


LONG = r"J(\theta) = \frac{1}{2m} (a + b - c) + \text{a penalty} - x \quad y = -1"


def pieces(latex):
    return [re.sub("<[^>]+>", "", each) for each in re.findall("<math.*?</math>", prose(latex))]


def test_a_long_formula_can_break_at_operators_outside_brackets():
    assert pieces(f"$${LONG}$$") == ["J(θ)", "=12m(a+b−c)", "+a\xa0penalty", "−x", "y", "=−1"]
    assert pieces(f"${LONG}$") == pieces(f"$${LONG}$$")


@pytest.mark.parametrize("latex", ["a = b + c", rf"\begin{{pmatrix}} 1 \\ 2 \end{{pmatrix}} = {LONG}"])
def test_a_short_formula_or_a_matrix_stays_whole(latex):
    assert len(pieces(f"$${latex}$$")) == 1


def test_no_bundled_lesson_sends_the_sites_reader_to_a_terminal():
    course = Course(ROOT)
    for exercise in map(course.exercise, course.exercise_ids):
        assert not re.search("`grade |--plot|terminal", lessons.without_terminal(exercise)), exercise.id
        assert f"grade check --only {exercise.id}" in exercise.lesson.read_text(encoding="utf-8")
