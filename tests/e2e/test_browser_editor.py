"""The editor and Run in a real browser: with a mouse, the keyboard alone, a phone, and no JavaScript."""

import zipfile

import pytest
from playwright.sync_api import expect

from grader.gradebook import drafts
from grader.gradebook.store import Gradebook
from tests.e2e.browsing import browsing, code_box, press, write_code
from tests.support import ROOT, SCALING, grade
from tests.web.hosting import HINT, PLOTS, WRONG, enrol, make_course, serving

PAGE = "/exercises/scaling"
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
PRINTS = "print('means', column_means(np.eye(2)))\n"
WRONG_LINE = 9


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    lessons = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("exercises/*/README.md"))]
    root = make_course(tmp_path_factory.mktemp("edited"), {**PLOTS, "glossary.md": "\n".join(lessons)})
    with Gradebook(root / "gradebook.sqlite") as book, serving(root) as (_, url):
        yield url, book


@pytest.fixture
def student(browser, served):
    """Opens the exercise as a new student, and gives the page and their id."""
    with browsing(browser, served[0]) as open_page:

        def open_exercise(**options):
            name, token = enrol(served[1])
            page = open_page(token, **options)
            page.get_by_label("Your personal link").fill(token)
            press(page, "Sign in")
            page.get_by_role("link", name="Feature scaling").click()
            page.wait_for_url(f"**{PAGE}")
            return page, name

        yield open_exercise


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tab_to(page, target):
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("(each) => each === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}.")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def marked(page):
    return page.locator(".ace_gutter-cell.marked")


def test_run_fix_and_hand_in(served, student):
    page, name = student()
    expect(page.locator(".ace_keyword").first).to_have_text("import")
    write_code(page, f"{WRONG}{PRINTS}import matplotlib.pyplot as plt\nplt.plot([1, 2])\n")
    keys(page, "Control+Enter")
    expect(page.locator("#run .output")).to_have_text("means [0.5 0.5]")
    expect(page.get_by_alt_text("Figure 1")).to_have_js_property("naturalWidth", 640)
    expect(page.locator("#run")).to_contain_text(HINT)
    expect(marked(page)).to_have_text(str(WRONG_LINE))
    assert not served[1].pieces(name)

    press(page, f"Go to line {WRONG_LINE} in the editor")
    keys(page, "Shift+End")
    page.keyboard.type("    return (X - column_means(X)) / X.std(axis=0)")
    expect(marked(page)).to_have_count(0)
    press(page, "Run and plot")
    expect(page.locator("#run")).to_contain_text("2 of 2 parts passed")
    expect(page.locator("#run").get_by_alt_text("The means")).to_have_js_property("naturalWidth", 1000)
    press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text("4 / 4")
    expect(page.locator("#run")).to_be_empty()
    assert [piece.score for piece in served[1].pieces(name)] == [4]


def test_the_keyboard_alone_gets_in_runs_gets_out_and_hands_in(student):
    page, _ = student()
    stub = code_box(page).input_value()
    tab_to(page, button(page, "Run"))
    assert code_box(page).input_value() == stub, "Tabbing through the editor must not indent."
    keys(page, "Shift+Tab", "Control+a")
    page.keyboard.type("def column_means(X):\nm = X.mean(axis=0)\n")
    keys(page, "Tab", "Tab", "Shift+Tab", "Shift+Tab")
    page.keyboard.type("return m")
    keys(page, "Control+Enter")
    expect(code_box(page)).to_have_value("def column_means(X):\n    m = X.mean(axis=0)\n    return m")
    expect(page.locator(".spoken")).to_contain_text("1 of 2 parts passed")
    keys(page, "Escape", "Tab")
    expect(button(page, "Run")).to_be_focused()
    tab_to(page, button(page, "Hand in"))
    keys(page, "Enter")
    expect(page.get_by_role("status")).to_have_text("Handed in: 1 / 4")


def test_the_keyboard_leaves_code_that_is_long_enough_to_scroll(student):
    page, _ = student()
    write_code(page, "x = 1\n" * 100)
    expect(page.locator(".ace_scrollbar-v")).to_be_visible()
    keys(page, "Escape", "Tab")
    expect(button(page, "Run")).to_be_focused()


def test_pasted_code_is_indented_with_the_spaces_that_it_seems_to_have(student):
    page, _ = student(permissions=["clipboard-read", "clipboard-write"])
    write_code(page, "def f(x):\n    y = 1\n")
    pasted = "\tif x:\n  \t\treturn '\t\xa0é'\n\xa0 \xa0 return y\n"
    page.evaluate("(text) => navigator.clipboard.writeText(text)", pasted)
    keys(page, "Control+v")
    expect(code_box(page)).to_have_js_property(
        "value", "def f(x):\n    y = 1\n    if x:\n        return '\t\xa0é'\n    return y\n"
    )


def test_brackets_undo_and_search(served, student):
    page, name = student()
    write_code(page, "one = 1\ntwo = ")
    page.keyboard.type("f([")
    expect(code_box(page)).to_have_value("one = 1\ntwo = f([])")
    keys(page, "Control+z")
    expect(code_box(page)).not_to_have_value("one = 1\ntwo = f([])")
    write_code(page, "one = 1\ntwo = 2")
    keys(page, "Control+f")
    page.keyboard.type("one")
    keys(page, "Enter", "Escape")
    expect(page.locator("#code-keys")).to_be_focused()
    page.keyboard.type("first")
    expect(code_box(page)).to_have_value("first = 1\ntwo = 2")
    expect(page.get_by_role("status")).to_have_text("Saved, not handed in")
    assert not served[1].pieces(name), "Enter in the search field must not send the form."


def test_a_phone_can_type_indent_run_and_hand_in(student):
    page, _ = student(**PHONE)
    write_code(page, f"{WRONG}if True:\n{PRINTS}".rstrip())
    button(page, "Indent").tap()
    button(page, "Run").tap()
    expect(page.locator("#run .output")).to_have_text("means [0.5 0.5]")
    expect(page.locator("#run .output")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    button(page, "Hand in").tap()
    expect(page.locator("#feedback")).to_contain_text(HINT)


def test_no_formula_of_the_bundled_lessons_is_cut_off_on_a_phone(student):
    page, _ = student(**PHONE)
    page.goto("/glossary.md")
    hidden = page.locator(".formula").evaluate_all(
        "(all) => all.map((each) => each.scrollWidth - each.clientWidth)"
    )
    assert len(hidden) > 30 and max(hidden) <= 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_phone_without_javascript_can_run_reset_and_hand_in(student):
    page, _ = student(java_script_enabled=False, viewport=PHONE["viewport"])
    page.get_by_label("scaling.py").fill(WRONG + PRINTS)
    press(page, "Run")
    expect(page.locator("#run .output")).to_have_text("means [0.5 0.5]")
    expect(page.locator("#run .output")).to_be_in_viewport()
    expect(code_box(page)).to_have_value(WRONG + PRINTS)
    press(page, "Reset to the stub")
    expect(page.locator("#drafts")).to_contain_text("X.var(")
    page.get_by_label("scaling.py").fill(SCALING)
    press(page, "Hand in")
    page.wait_for_url("**#feedback")
    page.goto(f"{PAGE}?wait=30")
    expect(page.locator("#feedback")).to_contain_text("4 / 4")
    for address in (PAGE, "/", "/quizzes/drill", "/account"):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_plain_text_box_holds_the_same_code_and_is_remembered(student):
    page, _ = student()
    write_code(page, "x = 1")
    page.get_by_label("Plain text box").check()
    page.get_by_label("scaling.py").fill("print(6 * 7)")
    keys(page, "Control+Enter")
    expect(page.locator("#run .output")).to_have_text("42")
    expect(page.get_by_role("status")).to_have_text("Saved, not handed in")
    page.reload()
    expect(code_box(page)).to_be_visible()
    page.get_by_label("Plain text box").uncheck()
    expect(page.locator(".ace_line")).to_have_text("print(6 * 7)")


def test_reset_restore_and_download(served, student):
    page, name = student()
    stub = code_box(page).input_value()
    write_code(page, WRONG)
    press(page, "Hand in")
    expect(marked(page)).to_have_text(str(WRONG_LINE))
    write_code(page, "typed = 1")
    press(page, "Reset to the stub")
    expect(code_box(page)).to_have_value(stub)
    expect(page.locator("#drafts")).to_contain_text("typed = 1")
    page.get_by_role("button", name="Restore the code of").click()
    expect(code_box(page)).to_have_value(WRONG)
    assert drafts.load(served[1], name, "scaling")[0].content == WRONG
    with page.expect_download() as download:
        page.get_by_role("link", name="this exercise").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert archive.read("scaling/exercises/scaling/scaling.py").decode() == WRONG


def test_a_run_while_the_server_is_away_says_so_and_keeps_the_code(student):
    page, _ = student()
    page.context.set_offline(True)
    write_code(page, "print(6 * 7)")
    keys(page, "Control+Enter")
    expect(page.locator("#run")).to_contain_text("Not run. The server cannot be reached.")
    page.context.set_offline(False)
    keys(page, "Control+Enter")
    expect(page.locator("#run .output")).to_have_text("42")


def test_grade_serve_in_a_workspace_edits_its_script(browser, served, tmp_path):
    assert grade("--course", served[1].path.parent, "start", tmp_path).returncode == 0
    with serving(tmp_path) as (process, url), browsing(browser, url) as open_page:
        process.stdout.readline()
        page = open_page(process.stdout.readline().strip().partition("#")[2])
        press(page, "Sign in")
        page.get_by_role("link", name="Feature scaling").click()
        write_code(page, WRONG)
        keys(page, "Control+Enter")
        expect(page.locator("#run")).to_contain_text(HINT)
        expect(page.get_by_role("status")).to_have_text("Saved")
    assert (tmp_path / "exercises/scaling/scaling.py").read_text(encoding="utf-8") == WRONG
