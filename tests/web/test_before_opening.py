"""Nothing of an assignment reaches a student early. Routes are found from the app, so new ones are covered."""

import base64
import io
import itertools
import re
import zipfile
from contextlib import suppress

import pytest

from grader.gradebook import drafts
from grader.gradebook.database import now
from grader.submission import Submission
from grader.web.limits import Rates
from tests.support import SCALING, SMALL_COURSE
from tests.web.hosting import PNG, URL, hosting, in_days, make_course, zipped

pytestmark = pytest.mark.slow

# Everything of the exam carries a word that starts with `zq`, even its items' ids.
MARK = re.compile(r"zq_[a-z]+")
EXERCISE = "zq_code"
QUIZ = "zq_quiz"
EXAM = {
    f"exercises/{EXERCISE}/exercise.yaml": "title: zq_title\nparts:\n  column_means: {points: 1}\n",
    f"exercises/{EXERCISE}/README.md": "# Heading\n\nzq_lesson ![A dot](figures/dot.png)\n",
    f"exercises/{EXERCISE}/{EXERCISE}.py": "def column_means(X):\n    raise NotImplementedError  # zq_stub\n",
    f"exercises/{EXERCISE}/figures/dot.png": PNG + b" zq_figure",
    f"exercises/{EXERCISE}/data/rows.csv": "zq_data\n1\n",
    f"solutions/{EXERCISE}/{EXERCISE}.py": SCALING,
    f"solutions/{EXERCISE}/test_hidden.py": SMALL_COURSE["solutions/scaling/test_hidden.py"].split(
        '@pytest.mark.part("standardize")'
    )[0],
    "quizzes/secret.png": PNG + b" zq_picture",
    f"quizzes/{QUIZ}.yaml": """\
        title: zq_name
        questions:
          - {id: one, kind: boolean, prompt: zq_prompt, answer: true, figure: {file: secret.png, description: A dot}}
        """,
}
MARKS = set(MARK.findall(repr(EXAM)))
FILE_NAMES = ["figures/dot.png", "data/rows.csv", "secret.png", "0"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosting(make_course(tmp_path_factory.mktemp("course"), EXAM)) as hosted:
        yield hosted


def set_exam(site, terms):
    heading = "title: ML\nseed: 81723\ntimezone: UTC\nassignments:\n  hw1: {items: [scaling]}\n"
    site.edit({"course.yaml": f"{heading}  final: {{items: [{EXERCISE}, {QUIZ}], {terms}}}\n"})
    assert not site.site.live.problem


def student_with_history(site):
    """Someone with an attempt and a draft, as if staff had opened the exam by mistake and then closed it."""
    site.site.rates = Rates()
    student = site.student()
    work = Submission(student.id, {f"{EXERCISE}.py": SCALING.encode(), f"{QUIZ}.answers.yaml": b"one: true"})
    student.attempt = site.book.add_attempt(site.site.course, work, [EXERCISE, QUIZ], now(), source="test")
    drafts.save(site.book, student.id, EXERCISE, "tab", SCALING)
    return student


def requests_to(path, operation, attempt):
    """Addresses with their queries: each id of the exam in every place that takes one, and then in none."""
    parameters = operation.get("parameters", [])
    steps = [each["name"] for each in parameters if each["in"] == "path"]
    texts = [each["name"] for each in parameters if each["in"] == "query" and "default" not in each["schema"]]
    texts += [each["name"] for each in parameters if each["schema"].get("default") in ("", [])]
    for subject in (EXERCISE, QUIZ, "final") if parameters else (EXERCISE,):
        known = {"item": [subject], "number": [attempt]}
        for values in itertools.product(*(known.get(step, [subject, *FILE_NAMES]) for step in steps)):
            address = path.format(**dict(zip(steps, values, strict=True)))
            yield subject, address, dict.fromkeys(texts, subject)
            if texts:
                yield subject, address, {}


def send(student, method, address, query, subject):
    files = {f"{subject}.py": SCALING + "new = 1\n"}
    if address.startswith("/api/"):
        return student.api.request(method, URL + address, params=query, content=zipped(files))
    if method == "get":
        return student.browser.get(address, params=query, follow_redirects=False)
    fields = {"csrf": student.csrf, "code": SCALING, "quietly": "1", "item": subject, "assignment": subject}
    uploads = {"files": next(iter(files.items()))}
    return student.browser.request(
        method, address, params=query, data=fields, files=uploads, follow_redirects=False
    )


def marks_in(reply):
    """In its headers and its body, also where that is a zip or holds base64."""
    layers = [repr(reply.headers).encode(), reply.content]
    if zipfile.is_zipfile(archive := io.BytesIO(reply.content)):
        with zipfile.ZipFile(archive) as files:
            layers += [name.encode() + b" " + files.read(name) for name in files.namelist()]
    for encoded in re.findall(rb"[\w+/-]{12,}={0,2}", reply.content):
        with suppress(ValueError):
            layers.append(base64.urlsafe_b64decode(encoded))
    return MARKS.intersection(MARK.findall(b" ".join(layers).decode(errors="replace")))


def walk(site, prepare=lambda student: None):
    """What each route tells a student of the exam, beyond the id that they gave it."""
    told = {}
    for path, operations in site.app.openapi()["paths"].items():
        for method, operation in operations.items():
            student = student_with_history(site)  # A new one, since a route may sign them out or press Start.
            prepare(student)
            for subject, address, query in requests_to(path, operation, student.attempt):
                site.site.rates = Rates()
                reply = send(student, method, address, query, subject)
                assert reply.status_code < 500, address
                if marks := marks_in(reply) - {subject}:
                    told.setdefault(f"{method.upper()} {path}", set()).update(marks)
    return told


def taken_in(site):
    return sum(piece.item in (EXERCISE, QUIZ) and piece.source != "test" for piece in site.book.pieces())


@pytest.mark.parametrize(
    "terms",
    [f"opens: {in_days(1)}", f"opens: {in_days(1)}, time_limit_minutes: 60", "time_limit_minutes: 60"],
    ids=["not open", "timed and not open", "timed and not started"],
)
def test_no_route_tells_a_student_anything_of_it(site, terms):
    set_exam(site, terms)
    before = taken_in(site)
    assert walk(site) == {}
    assert taken_in(site) == before


def test_once_it_is_started_the_same_walk_finds_all_of_it_but_in_no_workspace(site):
    set_exam(site, "time_limit_minutes: 60")
    told = walk(site, lambda student: student.post("/start?assignment=final"))
    assert set().union(*told.values()) >= MARKS - {"zq_stub"}  # The editor shows their draft.
    assert not [route for route in told if "workspace" in route]


def test_once_untimed_work_opens_it_is_in_the_workspaces(site):
    set_exam(site, f"opens: {in_days(-1)}")
    ada = site.student()
    assert {"zq_stub", "zq_data"} <= marks_in(ada.api.get(f"/workspace/{EXERCISE}"))
    assert {"zq_stub", "zq_data", "zq_prompt"} <= marks_in(ada.browser.get("/workspace.zip"))
