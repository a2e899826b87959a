"""The marking screen, assistants and the Class page, without JavaScript."""

import re

import pytest

from grader.gradebook import people
from grader.gradebook.database import now
from grader.gradebook.people import StoredId
from tests.marked_course import PNG, marked_course, set_terms
from tests.term.marked_term import record_notebook
from tests.web.hosting import hidden_fields, hosting, in_days, words

WHY = "/staff/marking/steps/why"


@pytest.fixture(scope="module")
def marked_host(tmp_path_factory):
    with hosting(marked_course(tmp_path_factory.mktemp("course"))) as hosted:
        yield hosted


@pytest.fixture
def host(marked_host):
    set_terms(marked_host.site.course.root, f"due: {in_days(2)}")
    marked_host.site.refresh()
    return marked_host


def student(host, section, *answers, name="", **others):
    person = host.student(name=name)
    people.set_sections(host.book, person.id, [section])
    if answers:
        person.attempt = record_notebook(host.book, host.site.course, person.id, now(), *answers, **others)
    return person


def listed(page):
    return re.findall(r"student\?id=(\w+)", page)


def test_names_are_hidden_and_what_students_write_stays_inert(host):
    text = "<script>x()</script> <img src=x onerror=y()> [a](javascript:z()) ![b](/signout) $x^2$ $\\href{j:k}{l}$"
    ada = student(host, "inert", text, name="Ada Quill")
    kim = host.assistant("inert")
    page = kim.page(WHY)
    answer = page.partition('class="written"')[2].partition("</section>")[0]
    assert "<msup>" in answer and "&lt;script&gt;" in answer
    assert not re.search(r"<script|<img|<a |href=", answer)
    assert "The step overshoots" in page and "Quill" not in page and ada.id not in page
    assert "Ada Quill" in kim.page(f"{WHY}?names=1")


def test_an_assistant_marks_and_sees_only_their_section(host):
    ada = student(host, "mine", "Alike.", plot=PNG)
    bo = student(host, "theirs", "Alike.", plot=PNG)
    kim = host.assistant("mine")
    assert listed(kim.page("/staff")) == [ada.id]
    assert listed(kim.page("/staff?section=theirs")) == []
    assert (
        kim.browser.get(f"/attempts/{ada.attempt}/steps/answers/curve/1").headers["content-type"]
        == "image/png"
    )
    assert kim.post(WHY, action="save", answer=bo.attempt, version=0, line="rate").status_code == 409
    assert kim.post(WHY, action="save", answer=ada.attempt, version=0).status_code == 422
    done = kim.post(WHY, action="save", answer=ada.attempt, version=0, line="rate", twins=bo.attempt)
    assert "1 of 1 marked" in done.text
    assert host.book.query("SELECT student FROM marks WHERE student IN (?, ?)", ada.id, bo.id) == [(ada.id,)]
    edit = {"id": "rate", "line_text": "Mine now", "line_points": "3"}
    assert kim.post(f"{WHY}/rubric", **edit).status_code == 403


def test_the_site_keeps_a_used_line_that_is_taken_out_of_the_file(host):
    ada = student(host, "used", "Because.")
    staff = host.staff()
    staff.post(WHY, action="save", answer=ada.attempt, version=0, line="extra")
    name = "solutions/steps/marking.yaml"
    scheme = (host.site.course.root / name).read_text()
    host.edit({name: scheme.replace("id: extra", "id: other")})
    page = words(staff.page("/staff?section=used"))
    host.edit({name: scheme})
    assert "cannot be removed from the rubric" in page and "3 / 8" in page


@pytest.mark.slow
def test_an_essay_is_typed_on_the_site_and_its_mark_waits_for_the_release(host):
    ada = student(host, "essay")
    essay = "# One\r\n\r\nsure: $x$ and more.\r\n"
    assert "sure: " in ada.answer("ideas", {"bias": essay, "sure": "true"}).text
    assert "\n# One\n\nsure: $x$ and more.</textarea>" in ada.page("/quizzes/ideas")
    kim = host.assistant("essay")
    address = "/staff/marking/ideas/bias"
    kim.post(address, **hidden_fields(kim.page(address)), action="save", line="both", comment="Clear.")
    receipt = f"/attempts/{host.book.pieces(ada.id)[0].attempt}/ideas"
    assert "Clear." not in ada.page(receipt)
    host.book.query("UPDATE attempts SET received = '2026-01-01T00:00:00+00:00' WHERE student = ?", ada.id)
    set_terms(host.site.course.root, f"due: {in_days(-2)}, release: {in_days(-1)}")
    host.site.refresh()
    page = words(ada.page(receipt))
    assert "5 / 5" in page and "Comment: Clear." in page and "Simple models" not in page


def test_the_editor_warns_that_it_would_drop_the_written_answers(host):
    ada = student(host, "editor", "Because.")
    reply = ada.post("/exercises/steps", agree=False, code="def double(x):\n    return x + x\n")
    assert "no answer to why, curve and remedy" in reply.text


def test_the_class_page_finds_filters_and_sorts(host):
    jose = student(host, "class", "Because.", name="José Núñez", plot=PNG)
    soren = student(host, "class", "_Type your answer here._", name="Søren Ek", auto=1)
    wei = student(host, "class", name="Wei Li")
    people.add_id(host.book, StoredId(wei.id, "email", "wl7@example.edu", "wl7@example.edu"))
    staff = host.staff()

    def found(query):
        return listed(staff.page(f"/staff?section=class&assignment=hw1&{query}"))

    assert found("search=nunez, jose") == found("search=JOSÉ") == found("show=unmarked") == [jose.id]
    assert found("search=soren") == found("show=struggling") == [soren.id]
    assert found("search=wl7@") == [wei.id]
    assert found("show=missing") == found("show=late") == []
    assert found("descending=1") == [wei.id, soren.id, jose.id]
    set_terms(host.site.course.root, f"due: {in_days(-0.5)}, late: {{per_day: 0.1}}")
    host.site.refresh()
    assert found("show=missing") == [wei.id]
    assert found("show=late") == [jose.id, soren.id]
    assert found("sort=total") == [wei.id, soren.id, jose.id]
    assert found("sort=grade:hw1&descending=1") == [soren.id, wei.id, jose.id]
