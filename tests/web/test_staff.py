"""Staff's pages give what the commands give."""

import base64
import io
import re
import zipfile

import pytest

from grader.submission import Submission
from grader.term.notices import NextStep, Notice
from grader.web.steps import in_words
from tests.support import SCALING, grade
from tests.web.hosting import HINT, RIGHT_ANSWERS, WRONG, in_days, until, words


def test_exports_agree_with_the_command(host):
    host.set(due=in_days(-0.5), late="{per_day: 0.25}")
    ada, bo, staff = host.student(), host.student(), host.staff()
    ada.hand_in(SCALING)
    bo.hand_in(WRONG)
    staff.post(f"/staff/student/override?id={bo.id}", target="scaling", score="2,5", reason="Appeal")
    rows = staff.page("/staff/export/grades.csv")
    assert f"{ada.id},,3\n" in rows and f"{bo.id},,2.5\n" in rows
    assert rows == grade("--course", host.site.course.root, "export", "--names").stdout
    archive = zipfile.ZipFile(
        io.BytesIO(staff.browser.get("/staff/export/feedback.zip?assignment=hw1").content)
    )
    assert HINT in archive.read(f"{bo.id}.txt").decode()
    sheet = f"Username,hw1 [Total Pts: 7 Score] |1\r\n{ada.id},\r\n"
    page = staff.post("/staff/export/sheet", files={"f": ("s.csv", sheet)}, lms="blackboard").text
    assert base64.b64decode(re.search(r'base64,([^"]+)', page)[1]).decode() == sheet.replace(",\r", ",3\r")


def test_an_extension_lifts_the_penalty_and_is_kept_in_the_history(host):
    host.set(due=in_days(-0.5), late="{per_day: 0.25}")
    ada, staff = host.student(), host.staff()
    ada.hand_in(SCALING)
    until_then = in_days(1).replace(" ", "T")
    page = staff.post(
        f"/staff/student/extension?id={ada.id}", assignment="hw1", until=until_then, reason="Flu"
    ).text
    assert "<b>4</b> / 7" in page and re.search(r"Tutor \d+, .*: Flu", page)
    assert "Flu" not in ada.page("/")


@pytest.mark.parametrize(
    ("action", "fields", "said"),
    [
        ("override", {"target": "hw1", "score": "8", "reason": "x"}, "out of 7"),
        ("override", {"target": "hw1", "score": "", "reason": "x"}, "is not a score"),
        ("override", {"target": "hw1", "score": "nan", "reason": "x"}, "is not a score"),
        ("override", {"target": "hw1", "score": "5/22", "reason": "x"}, "out of 7"),
        ("received", {"attempt": "1", "received": "2026-01-01 10:00", "reason": "x"}, "this student"),
        ("override", {"target": "hw1", "score": "1"}, "Give a reason"),
        ("override", {"target": "hw9", "score": "1", "reason": "x"}, "no assignment"),
        ("extension", {"assignment": "hw1"}, "either"),
        ("extension", {"assignment": "hw1", "days": "two"}, "whole number"),
        ("extension", {"assignment": "hw1", "until": "0026-01-01T10:00"}, "Check the year"),
    ],
)
def test_a_slip_changes_nothing_and_says_why(host, action, fields, said):
    reply = host.staff().post(f"/staff/student/{action}?id={host.student().id}", **fields)
    assert reply.status_code == 422 and said in reply.text
    assert not host.book.query("SELECT 1 FROM adjustments")


@pytest.mark.slow
def test_a_regrade_applies_only_its_preview_and_keeps_the_list(host):
    ada, staff = host.student(name="Ada Quill"), host.staff()
    ada.answer("basics", RIGHT_ANSWERS)
    ada.answer("drill", {"colour": "white"})
    originals = {
        f"quizzes/{quiz}.yaml": host.site.course.quiz_path(quiz).read_text(encoding="utf-8")
        for quiz in ("basics", "drill")
    }
    host.edit(
        {
            "quizzes/basics.yaml": originals["quizzes/basics.yaml"].replace("answer: 0.5", "answer: 9"),
            "quizzes/drill.yaml": originals["quizzes/drill.yaml"].replace(
                "kind: choice", "kind: choice\n    points: 5"
            ),
        }
    )
    try:
        staff.post("/staff/regrade", item="basics")
        until(lambda: not host.site.regrading.latest.running)
        page = staff.page("/staff/regrade")
        row = f"Ada Quill {ada.id} hw1 basics 3 to 2"
        assert row in words(page) and [piece.score for piece in host.book.pieces(ada.id)] == [3, 1]
        address = re.search(r'action="(/staff/regrade/\d+)"', page)[1]
        for _ in range(2):
            assert row in words(staff.post(address).text)
        assert [piece.score for piece in host.book.pieces(ada.id)] == [2, 1]
        assert f'href="{address}"' in staff.page("/staff/regrade")
    finally:
        host.edit(originals)


def test_an_override_may_be_typed_as_a_fraction_of_the_maximum(host):
    ada = host.student()
    page = host.staff().post(f"/staff/student/override?id={ada.id}", target="hw1", score="5/7", reason="x")
    assert "hw1: set to 5 " in words(page.text)


def test_a_second_extension_shortens_the_first_only_when_asked_to(host):
    address, staff = f"/staff/student/extension?id={host.student().id}", host.staff()
    staff.post(address, assignment="hw1", days="3")
    refused = staff.post(address, assignment="hw1", days="1")
    assert refused.status_code == 422 and "Allow an earlier deadline" in refused.text
    assert "extended by 1 day" in staff.post(address, assignment="hw1", days="1", shorten="on").text


def test_an_override_that_would_have_no_effect_is_refused(host):
    address, staff = f"/staff/student/override?id={host.student().id}", host.staff()
    staff.post(address, target="hw1", score="5", reason="x")
    refused = staff.post(address, target="scaling", score="4", reason="x")
    assert refused.status_code == 422 and "Remove that override" in refused.text


def test_work_marked_late_gets_its_time_on_the_site(host):
    host.set(due=in_days(-5), late="{per_day: 0.25}")
    ada, bo, staff = host.student(), host.student(), host.staff()
    for person in (ada, bo):
        work = Submission(person.id, {"scaling.py": SCALING.encode()})
        attempt = host.book.add_attempt(
            host.site.course, work, ["scaling"], None, source="canvas", marked_late=True
        )
        host.site.queues.add(person.id, attempt, "scaling")
    until(lambda: not host.site.queues.backlog)
    pages = (
        staff.page("/staff") + staff.page("/staff/export") + ada.page("/") + ada.page("/exercises/scaling")
    )
    assert "Give times of receipt" in pages and not re.search(r" --\w", words(pages))
    sheet = f"student,received\n{ada.id},{in_days(-4.5)}\n"
    assert staff.post("/staff/times", files={"sheet": ("t.csv", sheet)}, assignment="hw1").is_success
    staff.post(f"/staff/student/received?id={bo.id}", attempt=attempt, received=in_days(-3.5), reason="Mail")
    assert [
        each.api.get("/progress").json()["assignments"][0]["lines"][0]["score"] for each in (ada, bo)
    ] == [3, 2]


def test_every_step_has_words_that_name_no_flag():
    assert not [step for step in NextStep if "--" in in_words(Notice("Something is wrong.", step))]


def test_staff_see_hidden_checks_and_held_back_marks(host):
    host.set(hidden_results="on_release")
    ada, staff = host.student(), host.staff()
    ada.hand_in(WRONG)
    until(lambda: not host.site.queues.backlog)
    page = staff.page(f"/staff/attempts/{host.book.pieces(ada.id)[0].attempt}/scaling")
    assert HINT in page and "test_columns" in page and "var" in page
    assert "until hw1 has a <code>release</code>" in staff.page("/staff")


def test_the_class_table_is_paged_and_searchable(host, monkeypatch):
    monkeypatch.setattr("grader.web.routes.class_page.PAGE_ROWS", 2)
    names = [host.student(name=f"Zoë Marsh {number}").id for number in range(3)]
    pages = [host.staff().page(f"/staff?search=ZOË+marsh&page={page}") for page in (1, 2)]
    assert sorted(re.findall(r"student\?id=(\w+)", "".join(pages))) == sorted(names)
