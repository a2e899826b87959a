"""What staff decide is what happens."""

import ast
import re
from pathlib import Path

import pytest

import grader.term
from grader.cli.staff.advice import ADVICE
from grader.term.notices import NextStep


@pytest.mark.parametrize(
    ("typed", "score"),
    [("5/7", 5), ("5 / 7", 5), ("5 of 7", 5), ("5.5 out of 7", 5.5), ("6,5", 6.5), ("50%", 3.5), (" 0 ", 0)],
)
def test_a_score_is_read_as_it_was_meant(term, typed, score):
    term.hand_in("ada", scaling=4)
    term.command("override", "ada", "hw1", typed, "--reason", "appeal")
    assert term.grade("ada").score == score


@pytest.mark.parametrize("typed", ["15/22", "1/2", "5/0", "5/7/7", "6 1/2", "1,000", "", "1e999", "110%"])
def test_a_score_that_could_mean_two_things_or_nothing_is_refused(term, typed):
    term.hand_in("ada", scaling=4)
    term.refusal("override", "ada", "hw1", typed, "--reason", "appeal")
    assert term.grade("ada").score == 4


def test_the_maximum_as_shown_is_full_marks(term):
    quiz = "title: T\nquestions:\n  - {id: a, kind: boolean, prompt: '?', answer: true, points: 2/3}\n"
    term.file("quizzes/basics.yaml", quiz)
    term.assign(hw1="items: [basics]")
    term.book.add_student("ada")
    term.command("override", "ada", "basics", "0.67", "--reason", "appeal")
    assert term.grade("ada").score == term.grade("ada").max_score


def test_a_second_extension_is_shorter_only_on_purpose(term):
    term.hand_in("ada", "2026-11-03 12:00", scaling=4)
    term.command("extend", "ada", "hw1", "--days", 3)
    assert "would shorten" in term.refusal("extend", "ada", "hw1", "--days", 1)
    assert "would shorten" in term.refusal("extend", "ada", "hw1", "--until", "2026-11-02 11:59 PM")
    assert "give the total" in term.refusal("extend", "ada", "hw1", "--days", 3)
    assert term.grade("ada").score == 4
    term.command("extend", "ada", "hw1", "--days", 1, "--shorten")
    assert term.grade("ada").score == 3.2


def test_an_items_override_under_the_assignments_is_refused(term):
    term.hand_in("ada", scaling=4)
    term.command("override", "ada", "hw1", 5, "--reason", "appeal")
    assert "no effect" in term.refusal("override", "ada", "scaling", 1, "--reason", "appeal")
    term.command("override", "ada", "hw1", "--remove", "--reason", "withdrawn")
    assert term.grade("ada").score == 4


def test_no_message_names_a_flag_and_the_commands_word_every_step():
    for path in Path(grader.term.__file__).parent.glob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                assert not re.search(r"--[a-z]|`grade ", node.value), path
    assert set(ADVICE) == set(NextStep)
