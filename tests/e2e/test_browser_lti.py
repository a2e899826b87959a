"""From a link in the LMS to a grade in it, in a browser that blocks third-party cookies."""

import pytest
from playwright.sync_api import expect

from grader.gradebook import lti_scores
from tests.e2e.browsing import PATIENCE_MS, press
from tests.lti.campus import set_up
from tests.lti.lms import running_lms
from tests.support import SCALING
from tests.term.sample_term import Term
from tests.web.hosting import WRONG, in_days, serving, until

PROBE = "() => { document.cookie = 'probe=1; SameSite=None; Secure'; return document.cookie }"


@pytest.fixture
def open_page(browser):
    """Opens an address for a new person, with nothing of the last one's."""
    contexts = []

    def open_page(address):
        contexts.append(browser.new_context())
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()


def in_new_tab(page, control):
    with page.context.expect_page() as opened:
        control.click()
    return opened.value


def hand_in(page, code):
    page.locator("#files").set_input_files(
        {"name": "scaling.py", "mimeType": "text/plain", "buffer": code.encode()}
    )
    page.locator("#files").evaluate("input => input.form.requestSubmit()")


def test_from_a_link_in_the_lms_to_a_grade_in_it(open_page, tmp_path):
    term = Term(tmp_path / "course")
    term.assign(hw1=f"title: Week 1, items: [scaling], due: {in_days(5)}")
    term.command("roster", term.file("roster.csv", "name,sid\nAda Quill,s1\nBo Reyes,s2\n"))
    with term.book, running_lms() as lms, serving(term.root) as (server, url):
        set_up(term, lms, url)
        lms.add("ada", "Ada Quill", sid="s1")
        lms.add("bo", "Bo Reyes", sid="s2")

        chooser = open_page(lms.course_page("teacher", "choose")).frame_locator("iframe")
        press(chooser, "Choose Week 1")
        expect(chooser.get_by_role("heading")).to_have_text("Added link 1")

        course = open_page(lms.course_page("ada", "1"))
        button = course.frame_locator("iframe").get_by_role("button", name="Open in a new tab")
        assert button.evaluate(PROBE) == "", "This browser takes third-party cookies."
        page = in_new_tab(course, button)
        page.get_by_role("link", name="Feature scaling").click()
        assert page.evaluate(PROBE) == "probe=1"
        hand_in(page, WRONG)
        until(lambda: lms.grades() == {"ada": 1})

        lms.failing["/scores"] = 503
        hand_in(page, SCALING)
        expect(page.locator("#feedback")).to_contain_text("4 / 4")
        course = open_page(lms.course_page("teacher", "course"))
        staff = in_new_tab(course, course.get_by_role("link", name="New window"))
        staff.get_by_role("link", name="LMS", exact=True).click()
        until(lambda: "Down for maintenance" in staff.reload().text())
        expect(staff.locator("#failures")).to_contain_text("Ada Quill")

        server.kill()
        server.wait()
        lms.failing.clear()
        assert lms.grades() == {"ada": 1}
        lti_scores.retry_now(term.book)  # On a slow machine, its next try could be minutes away.
        with serving(term.root):
            until(lambda: lms.grades() == {"ada": 4})
            (term.root / "exercises/scaling/exercise.yaml").write_text(
                "title: Feature scaling\nparts: {column_means: {points: 2}, standardize: {points: 3}}\n"
            )
            term.command("regrade")
            until(lambda: lms.grades() == {"ada": 5})
        assert lms.scores[-1][1]["scoreMaximum"] == 5
