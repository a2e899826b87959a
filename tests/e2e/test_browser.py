"""A student and an instructor in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from grader.gradebook import drafts, tokens
from grader.gradebook.store import Gradebook
from tests.e2e.browsing import browsing, code_box, press, write_code
from tests.support import SCALING
from tests.web.hosting import HINT, PLOTS, WRONG, enrol, make_course, serving, until


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    root = make_course(tmp_path_factory.mktemp("browsed"), PLOTS)
    with Gradebook(root / "gradebook.sqlite") as book, serving(root) as (_, url):
        yield url, book


@pytest.fixture
def open_link(browser, served):
    with browsing(browser, served[0]) as open_page:
        yield open_page


def test_a_student_goes_from_a_wrong_answer_to_full_marks_and_takes_a_quiz(served, open_link):
    student, token = enrol(served[1])
    page = open_link(token)
    assert token not in page.url
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Feature scaling").click()
    expect(page.locator(".lesson math").first).to_be_visible()

    write_code(page, WRONG)
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text(HINT)
    expect(page.get_by_alt_text("The means")).to_have_js_property("naturalWidth", 1000)
    write_code(page, SCALING)
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text("4 / 4")
    expect(page.locator("#attempts li")).to_have_count(2)

    page.goto("/quizzes/drill")
    page.get_by_label("white").check()
    expect(page.get_by_role("status")).to_have_text("Saved, not handed in")
    page.reload()
    expect(page.get_by_label("white")).to_be_checked()
    for name in ("two", "four"):
        page.get_by_role("checkbox", name=name).check()
    for animal, legs in (("hen", "two legs"), ("cat", "four legs")):
        letter = page.locator(".legend li", has_text=legs).locator("b").inner_text()
        page.get_by_role("combobox", name=animal).select_option(letter)
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text("It scatters all light.")
    assert [piece.score for piece in served[1].pieces(student)] == [1, 4, 3]


def test_an_instructor_overrides_a_score_and_exports_it(served, open_link):
    student, token = enrol(served[1], name="Ada Quill")
    page = open_link(tokens.issue(served[1], tokens.Visitor(None, "Tutor"), "personal"))
    headers = {"authorization": f"Bearer {token}"}
    receipt = page.request.post("/api/v1/attempts?filename=scaling.py", data=WRONG, headers=headers).json()
    page.request.get(f"/api/v1/attempts/{receipt['items'][0]['attempt']}?wait=30", headers=headers)
    press(page, "Sign in")
    page.get_by_role("link", name="Ada Quill").click()
    page.get_by_label("Score").fill("6.5")
    page.get_by_label("Reason, which").fill("Appeal")
    press(page, "Set the score")
    expect(page.get_by_text("hw1: set to 6.5")).to_be_visible()

    page.get_by_role("link", name="Report").click()
    expect(page.locator(".histogram [data-height='100%']").first).to_be_visible()
    expect(page.locator(".histogram")).to_have_css("display", "flex")
    page.get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        press(page, "Download the CSV")
    assert f"{student},Ada Quill,6.5\n" in download.value.path().read_text(encoding="utf-8")


@pytest.fixture
def signed_in(served, open_link):
    """Opens a page as a new student, and gives it with their id and token."""

    def open_as_student(address, **options):
        student, token = enrol(served[1])
        page = open_link(token, **options)
        page.get_by_label("Your personal link").fill(token)
        press(page, "Sign in")
        page.wait_for_url(served[0] + "/")
        page.goto(address)
        return page, student, token

    return open_as_student


@pytest.fixture
def as_staff(served, open_link):
    page = open_link(tokens.issue(served[1], tokens.Visitor(None, "Tutor"), "personal"))
    press(page, "Sign in")
    page.wait_for_url("**/staff")
    return page


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def expect_saved(page):
    expect(page.get_by_role("status")).to_have_text("Saved, not handed in")


def typed_answer(page):
    return page.locator("[name='answer:half']")


def test_two_tabs_keep_their_own_code_until_the_student_discards_one(served, signed_in):
    old, student, _ = signed_in("/exercises/scaling")
    new = another_tab(old, "/exercises/scaling")
    write_code(new, "newer = 1")
    expect_saved(new)
    write_code(old, WRONG)
    expect(old.locator("#drafts")).to_contain_text("1 other draft")
    new.reload()
    expect(code_box(new)).to_have_value("newer = 1")
    press(old, "Hand in")
    expect(old.locator("#feedback")).to_contain_text(HINT)
    expect(old.locator("#drafts")).to_contain_text("newer = 1")
    assert [draft.content for draft in drafts.load(served[1], student, "scaling")] == ["newer = 1"]
    press(old, "Discard")
    expect(old.locator("#drafts")).not_to_contain_text("other draft")
    assert not drafts.load(served[1], student, "scaling")


def test_two_tabs_keep_their_own_answers(signed_in):
    old, _, _ = signed_in("/quizzes/basics")
    new = another_tab(old, "/quizzes/basics")
    typed_answer(new).fill("0.5")
    expect_saved(new)
    typed_answer(old).fill("0.1")
    old.get_by_role("link", name="Open").click()
    expect(typed_answer(old)).to_have_value("0.5")


def test_typing_without_a_pause_is_saved_and_not_called_saved_meanwhile(served, signed_in):
    page, student, _ = signed_in("/exercises/scaling")
    write_code(page, "a")
    expect_saved(page)
    page.evaluate("""() => {
        const editor = document.getElementById("code");
        window.said = new Set();
        setInterval(() => {
            editor.value += "a";
            editor.dispatchEvent(new Event("input", {bubbles: true}));
            said.add(document.querySelector("[data-status]").textContent);
        }, 50);
    }""")
    until(lambda: len(drafts.load(served[1], student, "scaling")[0].content) > 5)
    assert page.evaluate("[...said]") == ["Saving…"]


def test_answers_outlast_a_hand_in_while_the_server_is_down(served, signed_in):
    page, student, _ = signed_in("/quizzes/basics", viewport={"width": 360, "height": 500})
    page.context.set_offline(True)
    page.get_by_label("regression").check()
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    typed_answer(page).fill("0.5")
    page.get_by_label("True").check()
    press(page, "Hand in")
    expect(page.get_by_role("alert")).to_contain_text("Not handed in")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.context.set_offline(False)
    expect_saved(page)
    expect(page.get_by_role("alert")).to_contain_text("Not handed in")
    press(page, "Hand in")
    page.wait_for_url("**/attempts/**")
    until(lambda: [piece.score for piece in served[1].pieces(student)] == [3])


def test_what_could_not_be_saved_comes_back_after_the_tab_is_closed(signed_in):
    page, _, _ = signed_in("/exercises/scaling")
    context = page.context
    context.set_offline(True)
    write_code(page, "typed = 'offline'\nx = 1")
    page.close()
    context.set_offline(False)
    again = context.new_page()
    again.goto("/exercises/scaling", wait_until="commit")
    expect(again).to_have_url(re.compile("draft="))  # The text can be there before the copy has been sent.
    expect(code_box(again)).to_have_value("typed = 'offline'\nx = 1")
    assert again.evaluate("localStorage.length") == 0


def test_signing_in_again_in_another_tab_does_not_spoil_an_open_quiz(served, signed_in):
    page, student, token = signed_in("/quizzes/basics")
    other = another_tab(page, "/account")
    press(other, "Sign out")
    other.wait_for_url("**/signin")
    typed_answer(page).fill("0.5")
    expect(page.get_by_role("alert")).to_contain_text("not signed in")
    other.goto(tokens.link(served[0], token))
    press(other, "Sign in")
    expect_saved(page)
    press(page, "Hand in")
    expect(page.get_by_role("dialog")).to_contain_text("not answered questions 1 and 3")
    press(page, "Go back")
    expect_saved(page)
    assert not served[1].pieces(student)
    press(page, "Hand in")
    press(page, "Hand in anyway")
    page.wait_for_url("**/attempts/**")
    until(lambda: [piece.score for piece in served[1].pieces(student)] == [1])


@pytest.mark.parametrize("javascript", [True, False])
def test_an_unreadable_answer_comes_back_and_blanks_need_a_yes(served, signed_in, javascript):
    page, student, _ = signed_in("/quizzes/basics", java_script_enabled=javascript)
    typed_answer(page).fill("1,000")
    press(page, "Hand in")
    expect(page.get_by_role("alert")).to_contain_text("question 2")
    typed_answer(page).fill("1/2")
    press(page, "Hand in")
    press(page, "Hand in anyway")
    page.wait_for_url("**/attempts/**")
    until(lambda: [piece.score for piece in served[1].pieces(student)] == [1])
    assert not drafts.load(served[1], student, "basics")


def test_a_notebook_is_one_attempt_and_the_typed_code_is_kept(served, signed_in):
    page, student, _ = signed_in("/exercises/scaling")
    notebook = json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": SCALING}]})
    upload = {"name": "Untitled.ipynb", "mimeType": "application/json", "buffer": notebook.encode()}
    page.get_by_label("Or hand in a file").set_input_files(upload)
    write_code(page, "typed = 1")
    press(page, "Upload and hand in")
    expect(page.locator("#feedback")).to_contain_text("4 / 4")
    expect(page.locator("#drafts")).to_contain_text("typed = 1")
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text("used no attempt")
    assert len(served[1].pieces(student)) == 1


def test_reloading_a_new_link_or_token_does_not_end_it(served, signed_in, as_staff):
    page, student, _ = signed_in("/account")
    as_staff.goto(f"/staff/student?id={student}")
    for each, button, purpose in ((page, "Make a token", "submit"), (as_staff, "Replace it", "personal")):
        press(each, button)
        secret = each.locator(".secret").input_value()
        each.reload()
        expect(each.locator(".secret")).to_have_value(secret)
        assert tokens.holder(served[1], secret.rpartition("#")[2], [purpose])


def test_staffs_slips_are_refused_beside_the_form(served, as_staff):
    as_staff.goto(f"/staff/student?id={enrol(served[1])[0]}")
    as_staff.get_by_label("Score").fill("5/22")
    as_staff.get_by_label("Reason, which").fill("Appeal")
    press(as_staff, "Set the score")
    expect(as_staff.locator("#problem")).to_contain_text("out of 7")
    as_staff.get_by_label("Score").fill("5/7")
    press(as_staff, "Set the score")
    expect(as_staff.get_by_text("hw1: set to 5")).to_be_visible()
    as_staff.get_by_label("Days past").fill("3")
    press(as_staff, "Extend")
    expect(as_staff.get_by_text("extended by 3 days")).to_be_visible()
    as_staff.get_by_label("Days past").fill("1")
    press(as_staff, "Extend")
    expect(as_staff.locator("#problem")).to_contain_text("Allow an earlier deadline")
    as_staff.get_by_label("Allow an earlier deadline").check()
    press(as_staff, "Extend")
    expect(as_staff.get_by_text("extended by 1 day")).to_be_visible()


def test_a_preview_is_applied_as_it_was_shown(served, signed_in, as_staff):
    page, student, _ = signed_in("/quizzes/basics")
    typed_answer(page).fill("0.7")
    press(page, "Hand in")
    press(page, "Hand in anyway")
    page.wait_for_url("**/attempts/**")
    until(lambda: served[1].pieces(student)[0].score == 0)
    quiz = served[1].path.with_name("quizzes") / "basics.yaml"
    original = quiz.read_text(encoding="utf-8")
    quiz.write_text(original.replace("answer: 0.5", "answer: 0.7"), encoding="utf-8")
    try:
        as_staff.get_by_role("link", name="Regrade").click()
        as_staff.get_by_label("Of").select_option("basics")
        press(as_staff, "Preview the changes")
        expect(as_staff.get_by_role("row", name=student)).to_contain_text("basics 0 to 1")
        previewed = as_staff.get_by_role("table").inner_text()
        press(as_staff, "Apply this preview")
        expect(as_staff.get_by_role("heading", name="Applied")).to_be_visible()
        as_staff.reload()
        assert as_staff.get_by_role("table").inner_text() == previewed
        assert served[1].pieces(student)[0].score == 1
    finally:
        quiz.write_text(original, encoding="utf-8")
