"""A student's main path in Firefox. Every other browser test uses Chromium."""

import pytest
from selenium.webdriver import Keys

from grader.gradebook import drafts, tokens
from grader.gradebook.store import Gradebook
from tests.e2e.firefox import firefox
from tests.support import ROOT
from tests.web.hosting import HINT, enrol, in_days, make_course, serving, until

pytestmark = pytest.mark.slow

COURSE = f"""\
title: Machine learning
seed: 81723
timezone: UTC
assignments:
  hw1: {{items: [scaling, drill], due: {in_days(5)}}}
  exam: {{items: [basics], due: {in_days(5)}, time_limit_minutes: 60}}
"""
PART_BOXES = "return [...arguments[0].children].map((each) => each.getBoundingClientRect().toJSON())"
CUT_OFF = """
return [...document.querySelectorAll(".formula")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)
"""


@pytest.fixture(scope="module")
def tab():
    with firefox() as tab:
        yield tab


@pytest.fixture(scope="module")
def served(tab, tmp_path_factory):
    lessons = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("exercises/*/README.md"))]
    changes = {"course.yaml": COURSE, "glossary.md": "\n".join(lessons)}
    root = make_course(tmp_path_factory.mktemp("course"), changes)
    with Gradebook(root / "gradebook.sqlite") as book, serving(root) as (_, url):
        yield url, book


@pytest.fixture
def book(served):
    return served[1]


@pytest.fixture
def student(tab, served):
    url, book = served
    name, token = enrol(book)
    tab.driver.get(tokens.link(url, token))
    tab.follow("button", "Sign in")
    tab.find("h1", "Your work")
    return name


def replace_line(tab, number, text):
    tab.control(Keys.HOME)
    tab.type(*[Keys.DOWN] * (number - 1), Keys.END)
    tab.hold(Keys.SHIFT, Keys.HOME)  # As far as its indentation.
    tab.type(text)


def test_read_edit_run_fix_and_hand_in(tab, student, book):
    tab.follow("a", "Feature scaling")
    above, below = tab.script(PART_BOXES, tab.find(".lesson mfrac"))
    assert above["height"] > 0 and above["bottom"] <= below["top"]

    tab.click(".ace_scroller")
    replace_line(tab, 5, "return X.mean(axis=0)")
    replace_line(tab, 9, "return (X - column_means(X)) / X.var(axis=0)")
    tab.type(Keys.ENTER, "print('means', column_means(np.eye(2)))")
    tab.hold(Keys.SHIFT, Keys.TAB)
    tab.control(Keys.ENTER)
    tab.find("#run .output", "means [0.5 0.5]")
    tab.find("#run", HINT)
    tab.find(".ace_gutter-cell.marked", "9")
    assert not book.pieces(student)

    tab.find("[data-status]", "Saved, not handed in")
    tab.driver.refresh()
    tab.find(".ace_content", "X.var(axis=0)")
    tab.click(".ace_scroller")
    replace_line(tab, 9, "return (X - column_means(X)) / X.std(axis=0)")
    tab.control(Keys.ENTER)
    tab.find("#run", "2 of 2 parts passed")
    tab.click("button", "Hand in")
    tab.find("#feedback", "4 / 4")
    assert [piece.score for piece in book.pieces(student)] == [4]


def test_no_formula_of_the_bundled_lessons_is_cut_off(tab, student):
    tab.follow("a", "Glossary")
    assert tab.script("return document.querySelectorAll('.formula').length") > 30
    assert tab.script(CUT_OFF) == []


def test_a_practice_quiz_asks_about_blanks_and_explains(tab, student):
    tab.follow("a", "Drill")
    tab.click("label", "white")
    tab.click("button", "Hand in")
    tab.follow("dialog button", "Hand in anyway")
    tab.find("#feedback .option.right", "It scatters all light.")


def test_start_an_exam_and_hand_it_in_against_the_clock(tab, student, book):
    tab.follow("a", "Go to the start page")
    tab.follow("button", "Start")
    clock = "[role=timer]"
    shown = tab.find(clock, "59:").text
    tab.until(lambda: tab.find(clock, " left").text < shown, "the clock to run")
    tab.click("label", "regression")
    until(lambda: drafts.items(book, student))
    tab.click(".typed input")
    tab.type("0.5")
    tab.click("label", "True")
    tab.follow("button", "Hand in")
    tab.find("#feedback", "Received and stored")
    until(lambda: [piece.score for piece in book.pieces(student)] == [3])
