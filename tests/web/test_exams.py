"""Sitting a timed assignment on the site, and what staff do about it."""

import re

import pytest

from grader.gradebook import drafts, sittings
from grader.term.grades import standing
from tests.support import SCALING
from tests.web.hosting import (
    REASON,
    RIGHT_ANSWERS,
    WRONG,
    WRONG_ANSWERS,
    hosting,
    in_days,
    make_course,
    settings,
    until,
    words,
)

pytestmark = pytest.mark.slow

START = "/start?assignment=hw1"


@pytest.fixture(autouse=True)
def timed(wall, host):
    host.book.query("DELETE FROM sittings")
    host.set(due=in_days(5), time_limit_minutes=60)


def started(host):
    student = host.student()
    assert student.post(START).status_code == 200
    return student


def save(student, code, editor="tab"):
    return student.post("/exercises/scaling/draft", code=code, editor=editor, quietly="1")


def seconds_left(page):
    return round(float(re.search(r'data-seconds="([^"]+)"', page)[1]))


def settle(host):
    until(lambda: not sittings.still_open(host.book) and not host.book.has_waiting())


def score(host, student):
    return standing(host.book, host.site.course, student.id)["hw1"].score


def test_the_clock_runs_from_start_and_shows_on_every_page(host, wall):
    ada = host.student()
    assert "You have 60 minutes" in words(ada.page(START))
    wall.advance(minutes=20)
    assert 'id="clock"' not in ada.page("/")
    ada.post(START)
    wall.advance(minutes=15)
    ada.post(START)
    for address in ("/", "/exercises/scaling", "/quizzes/basics", "/account", "/clock?assignment=hw1"):
        assert seconds_left(ada.page(address)) == 45 * 60
    assert 'data-item="scaling"' in ada.page("/exercises/scaling")
    assert 'data-item=""' in ada.page("/quizzes/drill"), "The end must not lock other work."


def test_saved_code_and_answers_are_handed_in_and_graded_with_no_page_open(host, wall):
    ada = started(host)
    save(ada, SCALING)
    ada.post(
        "/quizzes/basics/draft",
        **ada.fields("/quizzes/basics"),
        **{f"answer:{name}": value for name, value in RIGHT_ANSWERS.items()},
    )
    wall.advance(minutes=61)
    settle(host)
    assert score(host, ada) == 7
    assert "handed in when your time ended" in words(ada.page("/exercises/scaling"))
    assert "The sitting has ended" in words(ada.page("/quizzes/basics"))


def test_an_answer_that_cannot_be_read_costs_only_its_own_question(host, wall):
    ada = started(host)
    ada.answer("basics", {**RIGHT_ANSWERS, "half": "0.5 or so"})
    assert not host.book.pieces(ada.id)
    wall.advance(minutes=61)
    settle(host)
    assert score(host, ada) == 2


def test_a_worse_draft_lowers_nothing_where_the_latest_attempt_counts(host, wall):
    host.set(time_limit_minutes=60, counts="latest")
    ada = started(host)
    ada.hand_in(SCALING)
    ada.answer("basics", RIGHT_ANSWERS)
    save(ada, WRONG)
    ada.answer("basics", WRONG_ANSWERS, "/draft")
    wall.advance(minutes=61)
    settle(host)
    assert sorted(piece.score for piece in host.book.pieces(ada.id)) == [0, 1, 3, 4]
    assert score(host, ada) == 7


def test_after_the_end_no_route_takes_work(host, wall):
    ada = started(host)
    form = ada.fields("/quizzes/basics")
    wall.advance(minutes=61)
    replies = [
        save(ada, SCALING),
        ada.hand_in(SCALING),
        ada.post("/exercises/scaling/run", code=SCALING),
        ada.post("/exercises/scaling/upload", files={"files": ("scaling.py", SCALING)}),
        ada.answer("basics", RIGHT_ANSWERS, form=form),
        ada.answer("basics", RIGHT_ANSWERS, "/draft", form=form),
        ada.send({"scaling.py": SCALING}),
    ]
    for reply in replies:
        assert reply.status_code == 409 and "Your time is up" in reply.text, reply.url
    assert not host.book.pieces(ada.id) and not drafts.items(host.book, ada.id)


def test_a_server_that_was_down_at_the_end_hands_in_when_it_is_back(tmp_path, wall):
    root = make_course(tmp_path, settings(due=in_days(1), time_limit_minutes=60))
    with hosting(root, jobs=1) as first:
        ada = started(first)
        save(ada, SCALING)
    wall.advance(days=2)
    for _ in range(2):
        with hosting(root, jobs=1) as later:
            settle(later)
            assert len(later.book.pieces(ada.id)) == 1 and score(later, ada) == 4


def test_one_sitting_that_cannot_be_ended_holds_up_no_other(tmp_path, wall, monkeypatch):
    with hosting(make_course(tmp_path, settings(time_limit_minutes=60)), jobs=1) as own:
        ada, bo = started(own), started(own)
        save(ada, SCALING)
        save(bo, SCALING)
        own.book.query("UPDATE drafts SET saved = 'damaged' WHERE student = ?", ada.id)
        wall.advance(minutes=61)
        until(lambda: own.book.pieces(bo.id))
        assert [each.student for each in sittings.still_open(own.book)] == [ada.id]


def test_keys_show_only_when_the_last_sitting_has_ended(host, wall):
    host.set(time_limit_minutes=60, release=in_days(1))
    ada, _never_starts = started(host), host.student()
    receipt = ada.answer("basics", RIGHT_ANSWERS).url.path
    wall.advance(hours=23, minutes=30)
    started(host)
    wall.advance(minutes=45)
    assert REASON not in ada.page(receipt)
    wall.advance(minutes=16)
    settle(host)
    assert REASON in ada.page(receipt)


def test_staff_give_time_from_the_site(host, wall):
    ada, bo, staff = started(host), started(host), host.staff()
    staff.post(f"/staff/student/time-factor?id={ada.id}", factor="1.5")
    staff.post(f"/staff/sittings/minutes?id={bo.id}", assignment="hw1", minutes="5")
    assert [seconds_left(each.page("/")) for each in (ada, bo)] == [90 * 60, 65 * 60]
    assert "2 running" in words(staff.page("/staff/sittings"))
    assert "5 minutes added" in words(staff.page(f"/staff/student?id={bo.id}"))
    wall.advance(hours=2)
    settle(host)
    staff.post("/staff/sittings/minutes", assignment="hw1", minutes="10")
    assert [seconds_left(each.page("/")) for each in (ada, bo)] == [600, 600]
    assert save(ada, SCALING).status_code == 200


@pytest.mark.parametrize(
    "fields", [{"minutes": "ten"}, {"minutes": "9" * 30}, {"since": "noon"}, {"assignment": "hw9"}]
)
def test_a_slip_in_the_form_adds_nothing(host, fields):
    ada = started(host)
    reply = host.staff().post("/staff/sittings/minutes", **{"assignment": "hw1", "minutes": "5"} | fields)
    assert reply.status_code == 422
    assert seconds_left(ada.page("/")) == 3600


def test_staff_can_run_timed_work_before_it_opens(host):
    host.set(opens=in_days(1), time_limit_minutes=60)
    assert (
        "5050" in host.staff().post("/exercises/scaling/run", code="print(sum(range(101)))", quietly="1").text
    )


def test_a_preview_shows_what_the_student_sees_and_can_rehearse_the_start(host, wall):
    host.set(opens=in_days(1), time_limit_minutes=60)
    ada, staff = host.student(), host.staff()
    staff.post(f"/staff/student/time-factor?id={ada.id}", factor="2")
    assert "Feature scaling" not in staff.post(f"/staff/preview?id={ada.id}").text
    assert staff.browser.get("/exercises/scaling").status_code == 404
    staff.post(f"/staff/preview?id={ada.id}", assignment="hw1")
    assert seconds_left(staff.page("/quizzes/basics")) == 120 * 60
    wall.advance(hours=3)
    assert "The sitting has ended" in staff.page("/exercises/scaling")
    assert not sittings.load(host.book)
    staff.post(f"/staff/preview/end?id={ada.id}")
    assert "hidden from students" in staff.page("/")


def test_a_preview_changes_nothing_of_the_students(host):
    ada, staff = started(host), host.staff()
    save(ada, WRONG)
    staff.post(f"/staff/preview?id={ada.id}")
    assert "X.var(" in staff.page("/exercises/scaling")
    for path, operations in host.app.openapi()["paths"].items():
        if "post" in operations and not path.startswith(("/staff", "/api", "/lti", "/sign")):
            address = path.format(item="scaling", number=1)
            reply = staff.post(f"{address}?assignment=hw1", code=SCALING, editor="tab")
            assert reply.status_code == 403 and "This is a preview" in reply.text, path
    assert [each.content for each in drafts.load(host.book, ada.id, "scaling")] == [WRONG]


def test_the_preview_cookie_does_nothing_for_a_student_or_an_assistant(host):
    ada, staff = started(host), host.staff()
    save(ada, WRONG)
    staff.post(f"/staff/preview?id={ada.id}")
    [(name, value)] = [each for each in staff.browser.cookies.items() if "preview" in each[0]]
    for other in (started(host), host.assistant()):
        other.browser.cookies.set(name, value)
        assert "X.var(" not in other.page("/exercises/scaling")
