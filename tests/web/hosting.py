"""A small course with a server, in this process or as `grade serve`, and people who visit it."""

import html
import io
import itertools
import re
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from datetime import timedelta

from fastapi.testclient import TestClient

from grader.course.course import Course
from grader.gradebook import tokens
from grader.gradebook.database import now
from grader.web.app import create_app
from grader.web.site import open_site
from tests.support import SCALING, SMALL_COURSE, small_course, write_files

URL = "http://127.0.0.1:8000"
WRONG = SCALING.replace("X.std(", "X.var(")
HINT = "Divide by the standard deviation, not the variance."
RIGHT_ANSWERS = {"rent": "a", "half": "0.5", "convex": "true"}
WRONG_ANSWERS = {"rent": "b", "half": "0.7", "convex": "false"}
REASON = "Rent is continuous."
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636000000002000148afa4710000000049454e44ae426082"
)

EXTRAS = {
    "glossary.md": "# Words\n\nA *feature* (特征) is a column.\n",
    "exercises/scaling/README.md": """\
        # Feature scaling

        Scale to $\\mu = 0$. ![A dot](figures/dot.png)

        | a | b |
        |--:|---|
        | 1 | $$\\frac{x}{\\color{red}{y}}$$ |
        """,
    "exercises/scaling/figures/dot.png": PNG,
    "exercises/scaling/probes.py": """\
        import numpy as np
        from grader import probes

        @probes("column_means", "standardize")
        def tables():
            for shape in [(3, 2), (5, 3), (7, 4)]:
                yield (np.random.default_rng(1).normal(2, 3, shape),)
        """,
    "quizzes/dot.png": PNG,
    "quizzes/drill.yaml": """\
        title: Drill
        intro: Take *your* time.
        practice: true
        questions:
          - id: colour
            kind: choice
            prompt: Snow is ...
            figure: {file: dot.png, description: A dot}
            options: [{text: white, correct: true, why: It scatters all light.}, {text: green}, {text: red}]
          - id: even
            kind: multi
            prompt: Which are even?
            options: [{text: two, correct: true}, {text: four, correct: true}, {text: five}]
          - id: legs
            kind: match
            prompt: Match them.
            pairs: [{left: hen, right: two legs}, {left: cat, right: four legs}]
        """,
    "quizzes/final.yaml": SMALL_COURSE["quizzes/basics.yaml"].replace("Basics", "Unannounced final"),
}
PLOTS = {
    "exercises/scaling/plots.py": """\
        import numpy as np
        from grader import plot

        @plot("The means", draw=lambda ax, data: ax.plot(data))
        def means(work):
            return work.column_means(np.eye(3))
        """
}
_numbers = itertools.count()


def in_days(days):
    return f"{now() + timedelta(days=days):%Y-%m-%d %H:%M}"


def settings(**assignment):
    terms = "".join(f"    {name}: {value}\n" for name, value in assignment.items())
    heading = "title: Machine learning\nseed: 81723\ntimezone: UTC\n"
    return {"course.yaml": f"{heading}assignments:\n  hw1:\n    items: [scaling, basics]\n{terms}"}


def make_course(root, changes=None):
    return small_course(root, {**EXTRAS, **settings(due=in_days(5)), **(changes or {})})


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return outcome


def enrol(book, student=None, name=""):
    student = student or f"student{next(_numbers)}"
    book.insert("students", id=student, name=name, on_roster=1)
    return student, tokens.issue(book, tokens.Visitor(student), "personal")


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))


def words(page):
    """What a reader sees of a page, on one line."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


class Person:
    """A browser without JavaScript, and the same person's API token."""

    def __init__(self, app, student=None, token=None):
        self.id, self.token, self.csrf = student, token, ""
        self.browser = TestClient(app, base_url=app.state.site.url)
        self.api = TestClient(app, app.state.site.url + "/api/v1")
        if token:
            self.api.headers["authorization"] = f"Bearer {token}"
            assert self.browser.post("/signin", data={"token": token}).status_code == 200
            self.csrf = self.fields("/account")["csrf"]

    def page(self, address):
        response = self.browser.get(address)
        assert response.status_code == 200, response.text
        return response.text

    def fields(self, address):
        return hidden_fields(self.page(address))

    def post(self, address, files=None, agree=True, **fields):
        """Send a form and, with `agree`, accept any cautions that come back."""
        response = self.browser.post(address, data={"csrf": self.csrf, **fields}, files=files)
        if agree and 'id="cautions"' in response.text:
            return self.post(
                address, files, False, **fields, confirmed=hidden_fields(response.text)["confirmed"]
            )
        return response

    def hand_in(self, code):
        response = self.post("/exercises/scaling", code=code)
        return self.browser.get("/exercises/scaling?wait=30") if response.is_success else response

    def answer(self, quiz, answers, action="", form=None):
        fields = form or self.fields(f"/quizzes/{quiz}")
        named = {f"answer:{name}": value for name, value in answers.items()}
        response = self.post(f"/quizzes/{quiz}{action}", **fields, **named)
        return self.browser.get(f"{response.url.path}?wait=30") if response.is_success else response

    def send(self, files):
        return self.api.post("/attempts", content=zipped(files))

    def feedback(self, receipt):
        return self.api.get(f"/attempts/{receipt.json()['items'][0]['attempt']}?wait=30").json()


class Hosted:
    def __init__(self, site):
        self.site, self.book, self.app = site, site.book, create_app(site)

    def student(self, student=None, name=""):
        return Person(self.app, *enrol(self.book, student, name))

    def staff(self):
        visitor = tokens.Visitor(None, f"Tutor {next(_numbers)}")
        return Person(self.app, token=tokens.issue(self.book, visitor, "personal"))

    def assistant(self, *sections):
        visitor = tokens.Visitor(None, f"Assistant {next(_numbers)}", sections)
        return Person(self.app, token=tokens.issue(self.book, visitor, "personal"))

    def stranger(self):
        return Person(self.app)

    def edit(self, files):
        write_files(self.site.course.root, files)
        self.site.refresh()

    def set(self, **assignment):
        self.edit(settings(**assignment))
        assert not self.site.live.problem


@contextmanager
def hosting(root, jobs=2):
    with open_site(Course(root), URL, jobs) as site:
        yield Hosted(site)


@contextmanager
def serving(root, *options, port=0):
    """Yields the process of `grade serve` and its address."""
    command = [sys.executable, "-m", "grader", "--course", str(root), "serve", "--port", str(port), *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("Serving"), line + process.stdout.read()
            yield process, re.findall(r"http://\S+", line)[-1]
        finally:
            process.terminate()
