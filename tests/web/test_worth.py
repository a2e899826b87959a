"""What pages say that work is worth, before it is handed in and after."""

import re

import pytest

from grader.term import decisions
from tests.support import SCALING
from tests.web.hosting import RIGHT_ANSWERS, WRONG, in_days, words

PAGE = "/exercises/scaling"


def cautions(response):
    listed = re.search(r'(?s)id="cautions">(.*?)</ul>', response.text)
    return words(listed[1]) if listed else ""


def section(page, name):
    return words(re.search(rf'(?s)<section id="{name}".*?</section>', page)[0])


def test_work_is_missing_only_after_its_students_own_deadline(host):
    ada, staff = host.student(), host.staff()

    def seen():
        state = ada.api.get("/progress").json()["assignments"][0]["lines"][0]["state"]
        pages = [
            ada.page("/"),
            staff.page(f"/staff?search={ada.id}"),
            staff.page(f"/staff/student?id={ada.id}"),
        ]
        return state, [bool(re.search("missing|Not handed in", words(page))) for page in pages]

    assert seen() == ("not_due", [False] * 3)
    host.set(due=in_days(-1))
    assert seen() == ("missing", [True] * 3)
    decisions.extend(host.book, host.site.course, ada.id, "hw1", 3, "Flu", "Tutor")
    assert seen() == ("not_due", [False] * 3)


@pytest.mark.parametrize(
    ("terms", "heading", "rows"),
    [
        (
            {"late": "{per_day: 0.333}"},
            "2.67 / 4 Earned 4; 1 day late, 33.3% off",
            "off Counts 2.67 / 4 .* UTC 1 / 4",
        ),
        ({}, "0 / 4 Earned 4; 1 day late, not counted", "Too late .* Counts 1 / 4"),
    ],
)
def test_a_late_attempt_shows_its_worth_and_which_attempt_counts(host, terms, heading, rows):
    ada = host.student()
    ada.hand_in(WRONG)
    [first] = host.book.pieces(ada.id)
    earlier = in_days(-2).replace(" ", "T") + ":00+00:00"
    host.book.query("UPDATE attempts SET received = ? WHERE id = ?", earlier, first.attempt)
    host.set(due=in_days(-0.5), **terms)
    page = ada.hand_in(SCALING).text
    assert f"Feedback {heading}" in section(page, "feedback")
    assert re.search(rows, section(page, "attempts")) and "worth most, after lateness" in page
    assert heading in words(host.staff().page(f"/staff/attempts/{first.attempt + 1}/scaling"))


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        (
            {"due": in_days(-0.5), "late": "{per_day: 0.1}"},
            "Work handed in now is 1 day late, and loses 10% of its score.",
        ),
        ({"due": in_days(-0.5)}, "The deadline has passed, so work handed in now is not counted."),
        (
            {"due": in_days(-0.5), "counts": "latest"},
            "The deadline has passed, so work handed in now is not counted.",
        ),
        ({"max_attempts": 2}, "This is your last attempt."),
        (
            {"counts": "latest"},
            "Your latest attempt counts, so this replaces your score of 4, even if it scores less.",
        ),
    ],
)
def test_a_hand_in_that_may_be_regretted_waits_for_a_yes(host, terms, said):
    ada = host.student()
    ada.hand_in(SCALING)
    host.set(**terms)
    assert said in ada.page(PAGE)
    assert cautions(ada.post(PAGE, agree=False, code=WRONG)) == said
    assert cautions(ada.post(f"{PAGE}/upload", {"files": ("scaling.py", WRONG)}, agree=False)) == said
    [entry] = ada.api.post("/attempts?ask=true&filename=scaling.py", content=WRONG).json()["items"]
    assert (entry["status"], [each["text"] for each in entry["cautions"]]) == ("unconfirmed", [said])
    assert len(host.book.pieces(ada.id)) == 1
    assert ada.post(PAGE, code=WRONG).is_success and len(host.book.pieces(ada.id)) == 2


def test_a_yes_covers_only_what_was_asked(host):
    host.set(max_attempts=1, due=in_days(-0.5))
    ada = host.student()
    assert "deadline has passed" in cautions(
        ada.post(PAGE, agree=False, code=WRONG, confirmed="scaling:last_attempt")
    )


def test_late_work_that_must_lower_the_score_says_so(host):
    ada = host.student()
    ada.hand_in(SCALING)
    [first] = host.book.pieces(ada.id)
    earlier = in_days(-2).replace(" ", "T") + ":00+00:00"
    host.book.query("UPDATE attempts SET received = ? WHERE id = ?", earlier, first.attempt)
    host.set(due=in_days(-0.5), late="{per_day: 0.25}", counts="latest")
    assert "lowers your score from 4 to at most 3." in ada.page(PAGE)
    host.set(due=in_days(-0.5), late="{per_day: 1}", counts="latest")
    assert "loses 100%" in ada.page(PAGE) and "lowers your score" not in ada.page(PAGE)
    ada.hand_in(WRONG)
    assert "4 points 4 / 4" in words(ada.page("/"))


def test_blank_questions_are_named_first(host):
    ada = host.student()
    form = ada.fields("/quizzes/basics")
    reply = ada.post("/quizzes/basics", agree=False, **form, **{"answer:half": "0.5"})
    assert cautions(reply) == "You have not answered questions 1 and 3."
    whole = {f"answer:{name}": value for name, value in RIGHT_ANSWERS.items()}
    assert ada.post("/quizzes/basics", agree=False, **form, **whole).is_success


def test_notes_on_skipped_lines_come_after_the_marks(host):
    said = section(host.student().hand_in(f"{SCALING}open('absent.csv')\n").text, "feedback")
    assert said.index("standardize") < said.index("absent.csv")
