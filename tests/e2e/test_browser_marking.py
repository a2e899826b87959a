"""An imported notebook in a real browser: from hand-in, through two assistants' marking, to an exported grade."""

import json

from playwright.sync_api import expect

from grader.gradebook.store import Gradebook
from tests.e2e.browsing import browsing, press
from tests.marked_course import PNG, cell, figure, notebook
from tests.support import grade, write_files
from tests.term.sample_term import rows
from tests.web.hosting import in_days, serving, until

RUBRICS = """\
why:
  model_answer: The step overshoots.
  rubric:
    - {id: overshoot, text: Names overshooting, points: 2}
    - {id: rate, text: Blames the rate, points: 1}
curve:
  rubric:
    - {id: axes, text: No axis labels, points: -0.5}
"""
ANSWERS = {
    "ada": "It overshoots $x^2$. <img src=x onerror=alert(1)>",
    "bo": "The rate is too large.",
    "cy": "The rate is too large.",
}


def graded_cell(kind, name, source, **flags):
    flags = {
        "schema_version": 3,
        "grade_id": name,
        "grade": False,
        "solution": False,
        "locked": False,
        **flags,
    }
    return {**cell(kind, name, source), "metadata": {"nbgrader": flags}}


def master():
    code = "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"
    return notebook(
        [
            cell("markdown", "title", "# Steps\n\nWrite `double`."),
            graded_cell("code", "code", code, solution=True),
            graded_cell("code", "doubles", "assert double(4) == 8", grade=True, points=2),
            cell("markdown", "ask-why", "Why does the loss rise with a large step?"),
            graded_cell("markdown", "why", "The step overshoots.", solution=True, grade=True, points=3),
            cell("markdown", "ask-curve", "Plot the loss."),
            {
                **graded_cell("code", "curve", "losses = [3, 2, 1]", solution=True, grade=True, points=2),
                "outputs": [figure()],
            },
        ]
    )


def worked(handed_out, why):
    """The student's copy, filled in and stripped of its ids and tags."""
    own = json.loads(handed_out)["cells"]
    for each in own:
        tags = each["metadata"].get("tags", [])
        if "answer:why" in tags:
            each["source"] = why
        elif "answer:curve" in tags:
            each.update(source="losses = [9, 4, 1]", outputs=[figure(PNG)])
        elif "def double" in "".join(each["source"]):
            each["source"] = "def double(x):\n    return x + x"
        each.update(id=None, metadata={})
    return notebook(own)


def test_from_hand_in_to_an_exported_grade(browser, tmp_path):
    root = tmp_path / "course"

    def run(*arguments):
        finished = grade("--course", root, *arguments)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    def links(*arguments):
        return [row[-1] for row in rows(run("token", *arguments))[1:]]

    def assign(terms):
        heading = "title: ML\nseed: 4f1c2a9e8b7d6c5f4f1c2a9e8b7d6c5f\ntimezone: UTC\n"
        write_files(root, {"course.yaml": heading + terms})

    assign("")
    roster = "username,name,section\nada,Ada Quill,A\nbo,Bo Reed,B\ncy,Cy Lund,B\n"
    write_files(tmp_path, {"steps.ipynb": master(), "roster.csv": roster})
    run("import", tmp_path / "steps.ipynb")
    write_files(root, {"solutions/steps/marking.yaml": RUBRICS})
    assign(f"assignments:\n  hw1: {{items: [steps], due: {in_days(1)}}}\n")
    run("roster", tmp_path / "roster.csv")
    students = dict(zip(ANSWERS, links(*ANSWERS), strict=True))
    [kims] = links("--assistant", "Kim", "--section", "A")
    lees, instructors = links("--assistant", "Lee") + links("--staff", "Roy")

    with (
        Gradebook(root / "gradebook.sqlite") as book,
        serving(root) as (_, url),
        browsing(browser, url) as open_link,
    ):

        def sign_in(token):
            page = open_link(token)
            press(page, "Sign in")
            expect(page.get_by_role("link", name="Account")).to_be_visible()
            return page

        pages = {}
        for student, why in ANSWERS.items():
            page = pages[student] = sign_in(students[student])
            page.goto("/exercises/steps")
            with page.expect_download() as download:
                page.get_by_role("link", name="Download the notebook").click()
            content = worked(download.value.path().read_bytes(), why)
            page.locator("#files").set_input_files(
                {"name": "steps.ipynb", "mimeType": "text/plain", "buffer": content}
            )
            press(page, "Upload and hand in")
            expect(page.locator("#attempts")).to_contain_text("Waiting for marks")
        assert rows(run("export"))[1] == ["ada", ""]

        kim = sign_in(kims)
        kim.get_by_role("link", name="Mark 1 answer").first.click()
        expect(kim.locator(".answer:visible")).to_contain_text("<img src=x")
        expect(kim.locator("main")).not_to_contain_text("Quill")
        lee = sign_in(lees)
        lee.goto("/staff/marking/steps/why")
        expect(lee.locator(".answer")).to_have_count(1)  # Kim has Ada's, and the other two are alike.
        lee.keyboard.type("1\n")
        expect(lee.locator("#finished")).to_contain_text("Other markers have the last 1 answer")
        lee.keyboard.press("u")
        expect(lee.get_by_label("Names overshooting")).to_be_checked()
        lee.keyboard.type("12\n")
        expect(lee.locator("#progress")).to_contain_text("2 of 3 marked")

        kim.keyboard.type("2cSay more.")
        kim.context.set_offline(True)
        kim.keyboard.press("Enter")
        expect(kim.get_by_role("alert")).to_contain_text("not saved")
        expect(kim.get_by_role("alert")).to_contain_text("The server cannot be reached.")
        kim.context.set_offline(False)
        kim.keyboard.press("Enter")
        expect(kim.locator("#finished")).to_contain_text("Every answer is marked")

        lee.goto("/staff/marking/steps/curve")
        expect(lee.get_by_alt_text("The figure that was handed in")).to_have_js_property("naturalWidth", 1)
        lee.keyboard.type("aNo title")
        lee.keyboard.press("Tab")
        lee.keyboard.type("-0.25\n")
        expect(lee.get_by_label("No title")).to_be_checked()
        lee.keyboard.press("Enter")
        expect(lee.locator("#finished")).to_contain_text("Every answer is marked")
        assert [row[1] for row in rows(run("export"))[1:]] == ["4.75"] * 3

        roy = sign_in(instructors)
        roy.goto("/staff/marking/steps/why/rubric")
        line = roy.get_by_role("form", name="Line rate")
        line.get_by_label("Points").fill("0.5")
        with roy.expect_navigation():
            line.get_by_role("button", name="Save").click()

        ada = pages["ada"]
        ada.reload()
        expect(ada.locator("#feedback")).not_to_contain_text("Say more.")
        book.query("UPDATE attempts SET received = '2026-01-01T00:00:00+00:00'")
        assign(f"assignments:\n  hw1: {{items: [steps], due: {in_days(-2)}, release: {in_days(-1)}}}\n")
        until(lambda: ada.reload() and "Say more." in ada.content())
        expect(ada.locator("#feedback")).to_contain_text("4.25 / 7")
        ada.get_by_text("Ask for a regrade of why").click()
        ada.locator("details[open] textarea").fill("I did say that it overshoots.")
        press(ada, "Send the request")
        expect(ada.locator("#request-why")).to_contain_text("Staff have not replied yet")

        kim.goto("/staff/requests")
        kim.get_by_role("link", name="Steps: why").click()
        kim.get_by_label("Names overshooting").check()
        kim.get_by_label("Reply to the student").fill("So you did.")
        press(kim, "Send the reply")
        expect(kim.locator("main")).to_contain_text("The part went from 0.5 to 2.5.")
        ada.reload()
        expect(ada.locator("#request-why")).to_contain_text("The part went from 0.5 to 2.5.")

        assert kim.goto("/staff/export").status == 403
        exported = roy.request.get("/staff/export/grades.csv").text()
        assert [row[2] for row in rows(exported)[1:]] == ["6.25", "4.25", "4.25"]
