"""A student and an instructor in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from grader.gradebook import tokens
from grader.gradebook.store import Gradebook
from tests.support import SCALING
from tests.web.hosting import HINT, PLOTS, WRONG, enrol, make_course, serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE_MS = 90_000


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("MLGRADE_REQUIRE_TOOLS") else pytest.skip
        give_up("The browser tests need Chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    root = make_course(tmp_path_factory.mktemp("browsed"), PLOTS)
    with Gradebook(root / "gradebook.sqlite") as book, serving(root) as (_, url):
        yield url, book


@pytest.fixture
def open_link(browser, served):
    """Whatever the test does, no page may break its content policy, throw, or ask another host."""
    url, trouble, contexts = served[0], [], []

    def open_page(token, **options):
        contexts.append(browser.new_context(base_url=url, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", trouble.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text))
        page.on(
            "request",
            lambda asked: (
                (token in asked.url.split("#")[0] or not asked.url.startswith(url))
                and trouble.append(asked.url)
            ),
        )
        page.goto(tokens.link(url, token))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_student_goes_from_a_wrong_answer_to_full_marks_and_takes_a_quiz(served, open_link):
    student, token = enrol(served[1])
    page = open_link(token)
    assert token not in page.url
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Feature scaling").click()
    expect(page.locator(".lesson math").first).to_be_visible()

    page.get_by_label("scaling.py").fill(WRONG)
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text(HINT)
    expect(page.get_by_alt_text("The means")).to_have_js_property("naturalWidth", 1000)
    page.get_by_label("scaling.py").fill(SCALING)
    page.keyboard.press("Control+Enter")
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


def test_the_editor_indents_saves_and_lets_the_keyboard_out(served, open_link):
    page = open_link(enrol(served[1])[1])
    press(page, "Sign in")
    page.goto("/exercises/scaling")
    editor = page.get_by_label("scaling.py")
    editor.fill("")
    page.keyboard.type("def f():\nx = 1\n")
    for key in ("Tab", "y", "Shift+Tab", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Hand in", exact=True)).to_be_focused()
    expect(page.get_by_role("status")).to_have_text("Saved, not handed in")
    page.reload()
    expect(editor).to_have_value("def f():\n    x = 1\n    y")
    editor.fill("")
    press(page, "Hand in")
    expect(page.get_by_role("alert")).to_contain_text("nothing was handed in")


def test_a_phone_without_javascript_can_hand_in(served, open_link):
    token = enrol(served[1])[1]
    page = open_link(token, java_script_enabled=False, viewport={"width": 360, "height": 700})
    page.get_by_label("Your personal link").fill(page.url)
    press(page, "Sign in")
    page.get_by_role("link", name="Feature scaling").click()
    page.get_by_label("scaling.py").fill(WRONG)
    press(page, "Hand in")
    page.wait_for_url("**#feedback")
    page.goto("/exercises/scaling?wait=30")
    expect(page.locator("#feedback")).to_contain_text(HINT)
    for address in ("/exercises/scaling", "/", "/quizzes/drill", "/account"):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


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
