"""axe-core finds no serious or critical fault on any page. MLGRADE_SCREENSHOTS=FOLDER also saves each one."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from grader.course.course import Course
from grader.gradebook import people, sittings, tokens
from grader.gradebook.database import now
from grader.term.own_workspace import OwnWorkspace
from grader.web.app import ROUTERS
from tests.e2e.auditing import Auditor
from tests.e2e.browsing import PATIENCE_MS, press, write_code
from tests.lti.campus import set_up
from tests.lti.lms import running_lms
from tests.marked_course import PNG, marked_course
from tests.support import ROOT, SCALING, grade, write_files
from tests.term.marked_term import record_essay, record_notebook
from tests.term.sample_term import Term
from tests.web.hosting import HINT, PLOTS, WRONG, enrol, in_days, make_course, until

pytestmark = pytest.mark.slow

NOT_PAGES = {
    "/health",
    "/clock",
    "/lti/keys",
    "/package/{name}",
    "/workspace.zip",
    "/exercises/{item}/files/{name:path}",
    "/exercises/{item}/run/{name}/{index}",
    "/quizzes/{item}/figures/{name:path}",
    "/attempts/{number}/{item}/plots/{name}",
    "/attempts/{number}/{item}/answers/{part}/{index}",
    "/staff/marking/{item}/{part}/model",
    "/staff/report.css",
    "/staff/export/grades.csv",
    "/staff/export/feedback.zip",
}
"""What can be fetched, outside the API, and is no whole HTML page."""

COURSE = f"""\
title: Machine learning
seed: 4f1c2a9e8b7d6c5f4f1c2a9e8b7d6c5f
timezone: UTC
assignments:
  hw1: {{items: [scaling, drill], due: {in_days(5)}, max_attempts: 3}}
  essays: {{items: [steps, ideas], due: {in_days(-4)}, late: {{per_day: 0.1, max_days: 1}}, release: {in_days(-1)}}}
  exam: {{items: [basics], due: {in_days(5)}, time_limit_minutes: 60}}
  later: {{items: [final], opens: {in_days(20)}}}
"""
WIDE = " ".join(["much_too_wide"] * 20)
LESSON = f"""\
# Feature scaling

Scale to $\\mu = 0$, as the [glossary](../../glossary.md) says. ![A dot](figures/dot.png)

```python
print("{WIDE}", 1)  # It scrolls.
```

$$\\begin{{pmatrix}} {" & ".join(["x_{123}"] * 30)} \\end{{pmatrix}}$$

| {WIDE} | b |
|--:|---|
| 1 | `two` |
"""
ESSAY = f"It overshoots $x^2$.\n\n    {WIDE}\n\n| {WIDE} |\n|---|\n| 1 |\n"
EXERCISE = "/exercises/scaling"


class Tour:
    """One tab, taken through the site by each kind of person in turn."""

    def __init__(self, page, auditor):
        self.page, self.auditor = page, auditor
        self.faults = []

    def check(self, state, frame=None):
        self.faults += self.auditor.faults(self.page, state, frame)

    def go(self, address, status=200):
        assert self.page.goto(self.site.url + address).status == status

    def visit(self, address, state, status=200):
        self.go(address, status)
        self.check(state)

    def follow(self, name, role="button"):
        with self.page.expect_event("load"):
            self.page.get_by_role(role, name=name).first.click()

    def wait_for(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def unfold(self):
        self.page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")

    def sign_in(self, visitor):
        self.enter(tokens.issue(self.site.book, visitor, "personal"))

    def enter(self, token):
        self.go("/signin")
        self.page.get_by_label("Your personal link").fill(token)
        self.follow("Sign in")


def fill_class(site):
    """Ada has written answers to mark, Bo has work with no time of receipt, and Cy has nothing."""
    book, course = site.book, site.course
    for student, name, section in [("ada", "Ada Quill", "A"), ("bo", "Bo Reed", "B"), ("cy", "Cy Lund", "A")]:
        enrol(book, student, name)
        people.set_sections(book, student, [section])
    record_notebook(book, course, "ada", now() - timedelta(days=5), ESSAY, plot=PNG)
    record_essay(book, course, "ada", now() - timedelta(days=5), ESSAY)
    record_notebook(book, course, "bo", None, "Too large a step.", auto=1)
    book.query("UPDATE attempts SET marked_late = 1 WHERE student = 'bo'")


def as_a_stranger(tour):
    tour.visit("/signin", "sign in")
    tour.visit("/", "not signed in", 401)


def as_an_assistant(tour):
    page = tour.page
    tour.sign_in(tokens.Visitor(None, "Kim", ("A",)))
    tour.check("marking overview")
    tour.visit("/staff", "assistant's class")
    tour.visit("/staff/student?id=ada", "assistant's student")
    tour.visit("/staff/export", "not allowed", 403)
    for address in ("steps/why", "steps/curve", "ideas/bias"):
        tour.go(f"/staff/marking/{address}")
        page.keyboard.type("1")
        tour.check(f"marking {address.replace('/', ' ')}")
        page.keyboard.press("Enter")
        tour.wait_for("#progress", "1 of 1 marked")
    tour.check("all marked")


def check_while_running(tour, button, state):
    held = []
    tour.page.route("**/run", lambda request: held.append(request), times=1)
    press(tour.page, button)
    expect(tour.page.locator("#run")).to_have_attribute("aria-busy", "true")
    tour.check(state)
    held.pop().continue_()


def in_an_exercise(tour):
    page = tour.page
    tour.visit(EXERCISE, "exercise")
    write_code(page, f"{WRONG}import matplotlib.pyplot as plt\nplt.plot([1, 2])\nprint('{WIDE}')\n")
    check_while_running(tour, "Run and plot", "running")
    tour.wait_for("#run", HINT)
    tour.check("a run with figures and a marked line")
    write_code(page, f"{WRONG}'{WIDE}'[999]  # Past the end.\n")
    check_while_running(tour, "Run", "running again")
    tour.wait_for("#run", "IndexError")
    press(page, "Search")
    tour.check("a traceback, and the editor's search")

    write_code(page, WRONG)
    press(page, "Hand in")
    tour.wait_for("#feedback", HINT)
    expect(page.locator("#plots img")).to_be_visible()
    write_code(page, f"{SCALING}# {WIDE}\n")
    tour.follow("Reset to the stub")
    tour.unfold()
    page.get_by_label("Plain text box").check()
    tour.check("feedback, plots, another draft and the plain text box")
    page.context.set_offline(True)
    page.locator("#code").fill(WRONG)
    tour.wait_for("#alert", "Not saved")
    tour.check("offline")
    page.context.set_offline(False)
    expect(page.locator("#alert")).to_be_hidden()
    with page.expect_event("load"):
        page.locator("#attempts a").click()
    tour.check("an exercise's receipt")


def in_quizzes(tour):
    page = tour.page
    tour.visit("/quizzes/drill", "quiz")
    page.get_by_label("green").check()
    press(page, "Hand in")
    expect(page.locator("dialog")).to_be_visible()
    tour.check("asked before handing in")
    press(page, "Go back")
    tour.wait_for("[data-status]", "Saved")
    with page.expect_event("load"):  # As the form is sent without JavaScript.
        page.locator("form[data-draft]").evaluate("(form) => form.submit()")
    tour.check("asked on a page of its own")
    tour.follow("Hand in anyway")
    tour.wait_for("#feedback", "It scatters all light.")
    tour.check("a quiz explained")
    tour.visit("/quizzes/ideas", "a closed quiz")
    with page.expect_event("load"):
        page.locator("#attempts a").click()
    tour.check("a marked essay")


def in_an_exam(tour):
    page, book = tour.page, tour.site.book

    def end_in(seconds):
        [sitting] = sittings.load(book)
        end = now() + timedelta(seconds=seconds)
        sittings.save(book, sitting._replace(started=end - timedelta(hours=1), promised=end))
        page.evaluate("dispatchEvent(new Event('focus'))")

    tour.visit("/start?assignment=exam", "start")
    tour.follow("Start")
    page.get_by_label("regression").check()
    tour.wait_for("[data-status]", "Saved")
    tour.check("a running clock")
    end_in(55)
    tour.wait_for("#clock-news", "Less than a minute")
    tour.check("the last minute")
    page.goto("about:blank")  # An open page might reload itself at any moment.
    end_in(-60)
    until(lambda: not sittings.still_open(book) and not book.has_waiting())
    tour.go("/quizzes/basics")
    tour.wait_for("#clock", "The sitting has ended")
    tour.check("time is up")


def as_a_student(tour):
    page = tour.page
    tour.sign_in(tokens.Visitor("ada"))
    in_an_exercise(tour)
    in_quizzes(tour)
    tour.go("/exercises/steps")
    tour.unfold()
    page.get_by_label("What do you think was missed?").first.fill("I did say so.")
    tour.follow("Send the request")
    tour.unfold()
    tour.check("marks given by hand, and a request")
    tour.visit("/glossary.md", "bundled text")
    tour.visit("/account", "account")
    tour.follow("Make a token")
    tour.check("a new token")
    tour.visit("/nowhere", "not found", 404)
    in_an_exam(tour)
    tour.visit("/", "front page")


def as_staff(tour):
    page = tour.page

    def upload(text, button):
        sheet = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("The sheet").set_input_files(sheet)
        tour.follow(button)

    tour.sign_in(tokens.Visitor(None, "Roy"))
    tour.check("class")
    upload(f"student,received\nbo,{in_days(-3.5)}\n", "Give the times")
    tour.check("times of receipt")
    tour.visit("/staff/sittings", "sittings")
    tour.visit("/staff/marking/steps/why/rubric", "rubric")
    tour.visit("/staff/requests", "requests")
    tour.follow("Steps: why", "link")
    tour.check("a request")
    tour.visit("/staff/report", "report")
    tour.unfold()
    tour.check("report, unfolded")
    tour.visit("/staff/export", "export")

    tour.go("/staff/student?id=ada")
    tour.follow("Replace it")
    page.get_by_label("Reason, which students do not see").fill("None given.")
    press(page, "Set the score")
    expect(page.locator("#problem")).to_be_visible()
    tour.check("a student, their new link and a refusal")
    tour.follow("Feature scaling", "link")
    tour.unfold()
    tour.check("hidden checks")
    tour.go("/staff/student?id=cy")
    tour.follow("Preview as this student")
    tour.check("preview")
    tour.follow("End the preview")

    points = "title: Feature scaling\nparts: {column_means: {points: 0.5}, standardize: {points: 3}}\n"
    write_files(tour.site.course.root, {"exercises/scaling/exercise.yaml": points})
    tour.site.refresh()
    tour.go("/staff/regrade")
    page.locator("select").select_option("scaling")
    tour.follow("Preview the changes")
    tour.wait_for("#outcome", "Lower")
    tour.check("a regrade's preview")
    tour.follow("Apply this preview")
    tour.check("a regrade")


def from_an_lms(tour, term):
    page = tour.page

    def in_frame(user, link):
        page.goto(lms.course_page(user, link))
        frame = page.frame_locator("iframe")
        expect(frame.get_by_role("button").first).to_be_visible()
        return frame

    with running_lms() as lms:
        set_up(term, lms, tour.site.url)
        people.add_id(term.book, people.StoredId("ada", "sid", "s1", "s1"))
        lms.add("ada", "Ada Quill", sid="s1")
        lms.failing["/scores"] = 503
        lms.add("lookalike", "Cy Lund")
        chooser = in_frame("teacher", "choose")
        tour.check("choosing a link", page.frames[1])
        press(chooser, "Choose hw1")
        expect(chooser.get_by_role("heading")).to_have_text("Added link 1")
        in_frame("ada", "1")
        tour.check("in the LMS's frame", page.frames[1])
        page.goto(lms.login_url("lookalike", "1"))
        expect(page.locator("#problem")).to_be_visible()
        tour.check("a refused launch")

        page.goto(lms.login_url("teacher"))
        page.wait_for_url(f"{tour.site.url}/")
        tour.go("/staff/lms")
        tour.follow("Sync and retry now")
        until(lambda: "Down for maintenance" in page.reload().text())
        tour.unfold()
        tour.check("LMS")
        tour.visit("/", "staff's front page, with a notice")


def learning_alone(tour, root, folder):
    assert grade("--course", root, "start", folder, "--only", "scaling").returncode == 0
    workspace = OwnWorkspace(Course(folder))
    with workspace.served_course() as course, tour.auditor.serving(course, workspace) as tour.site:
        tour.enter(tokens.for_owner(tour.site.book))
        tour.check("a workspace's front page")
        tour.visit(EXERCISE, "a workspace's exercise")


@pytest.fixture
def auditor(monkeypatch):
    return Auditor(monkeypatch)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def test_no_page_has_a_serious_fault(page, auditor, tmp_path):
    term = Term(tmp_path / "course")
    bundled = (ROOT / "exercises/linear_regression/README.md").read_text(encoding="utf-8")
    texts = {"course.yaml": COURSE, "exercises/scaling/README.md": LESSON, "glossary.md": bundled}
    root = make_course(marked_course(term.root), PLOTS | texts)
    tour = Tour(page, auditor)
    with term.book, auditor.serving(Course(root)) as tour.site:
        fill_class(tour.site)
        as_a_stranger(tour)
        as_an_assistant(tour)
        as_a_student(tour)
        as_staff(tour)
        from_an_lms(tour, term)
    learning_alone(tour, root, tmp_path / "workspace")
    assert not tour.faults, "\n".join(tour.faults)

    fetched = {route.path for router in ROUTERS for route in router.routes if "GET" in route.methods}
    routes = {f"GET {path}" for path in fetched - NOT_PAGES if not path.startswith("/api/")}
    unvisited = sorted((routes | auditor.templates) - auditor.checked)
    assert not unvisited, f"The tour must also visit: {', '.join(unvisited)}"


def test_a_fault_is_found_in_each_look(page, auditor):
    page.set_content('<html lang="en"><title>Faulty</title><input>')
    assert [fault.partition(" at ")[0] for fault in auditor.faults(page, "faulty")] == [
        "faulty (dark, on a phone): label",
        "faulty (light, on a laptop): label",
    ]
