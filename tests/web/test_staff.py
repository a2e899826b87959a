"""Staff's pages give what the commands give."""

import base64
import io
import re
import zipfile

import pytest

from tests.support import SCALING, grade
from tests.web.hosting import HINT, RIGHT_ANSWERS, WRONG, in_days, until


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
        ("override", {"target": "hw1", "score": "", "reason": "x"}, "was not set"),
        ("override", {"target": "hw1", "score": "nan", "reason": "x"}, "was not set"),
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
def test_a_regrade_can_be_previewed_and_then_recorded(host):
    ada, staff = host.student(), host.staff()
    ada.answer("basics", RIGHT_ANSWERS)
    original = host.site.course.quiz_path("basics").read_text(encoding="utf-8")
    host.edit({"quizzes/basics.yaml": original.replace("answer: 0.5", "answer: 9")})
    try:
        for record, stored in (("", 3), ("1", 2)):
            staff.post("/staff/regrade", item="basics", record=record)
            until(lambda: not host.site.regrading.latest.running)
            assert re.search(
                rf"(?s)>{ada.id}</a></th>\s*<td>hw1<small>basics 3 to 2", staff.page("/staff/regrade")
            )
            assert host.book.pieces(ada.id)[0].score == stored
    finally:
        host.edit({"quizzes/basics.yaml": original})


def test_staff_see_hidden_checks_and_held_back_marks(host):
    host.set(hidden_results="on_release")
    ada, staff = host.student(), host.staff()
    ada.hand_in(WRONG)
    page = staff.page(f"/staff/attempts/{host.book.pieces(ada.id)[0].attempt}/scaling")
    assert HINT in page and "test_columns" in page and "var" in page
    assert "until hw1 has a <code>release</code>" in staff.page("/staff")


def test_the_class_table_is_paged_and_searchable(host, monkeypatch):
    monkeypatch.setattr("grader.web.routes.staff.PAGE_ROWS", 2)
    names = [host.student(name=f"Zoë Marsh {number}").id for number in range(3)]
    pages = [host.staff().page(f"/staff?search=ZOË+marsh&page={page}") for page in (1, 2)]
    assert sorted(re.findall(r"student\?id=(\w+)", "".join(pages))) == sorted(names)
