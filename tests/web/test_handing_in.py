"""Handing in: what is accepted, what it costs, and the limits."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.course.course import Course
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import write_sheet
from grader.web import markup
from grader.web.address import MAX_UPLOAD_BYTES
from grader.web.limits import MAX_WRAPPING_BYTES, MIB, Rate, Refusal
from tests.support import ROOT, SCALING
from tests.web.hosting import HINT, RIGHT_ANSWERS, WRONG, in_days, until, zipped

pytestmark = pytest.mark.slow

NOTEBOOK = json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": SCALING}]})
TAG = "<img src=x onerror=alert(1)>"


def scores(host, person):
    return [piece.score for piece in host.book.pieces(person.id)]


def test_a_wrong_answer_gets_its_hint_and_the_fix_full_marks(host):
    ada = host.student()
    assert HINT in ada.hand_in(WRONG).text
    assert HINT not in ada.hand_in(SCALING.replace("\n", "\r\n")).text
    assert scores(host, ada) == [1, 4]
    assert HINT in ada.page(f"/attempts/{host.book.pieces(ada.id)[0].attempt}/scaling")


@pytest.mark.parametrize(
    "files",
    [
        {"Untitled3.ipynb": NOTEBOOK},
        {"Scaling (1).py": SCALING.encode("utf-16")},
        {"hw 1.zip": zipped({"hw/scaling.py": SCALING, "__MACOSX/._scaling.py": "junk"})},
        {"scaling.py": "from utils import *\n", "utils.py": SCALING},
    ],
    ids=["notebook", "notepad", "zip", "helper"],
)
def test_uploads_are_graded_and_can_then_be_edited(host, files):
    ada = host.student()
    ada.post("/exercises/scaling/upload", files=[("files", each) for each in files.items()])
    source = re.search(r"(?s)<textarea.*?>(.*)</textarea>", ada.page("/exercises/scaling"))[1]
    ada.hand_in(source + "\nedited = True\n")
    assert scores(host, ada) == [4, 4]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"scaling.ipynb": NOTEBOOK[:40]}, "scaling.ipynb"),
        ({"scaling.py": SCALING, "scaling (1).py": WRONG}, "scaling (1).py"),
        ({"work.zip": zipped({"../scaling.py": SCALING})}, "leads out"),
        ({"essay.pdf": "%PDF"}, "essay.pdf"),
        ({"scaling.py": "# later\ndef column_means(X):\n    raise NotImplementedError\n"}, "no work"),
    ],
    ids=["truncated", "rivals", "escape", "pdf", "stub"],
)
def test_what_cannot_be_graded_is_refused_and_costs_no_attempt(host, files, said):
    ada = host.student()
    reply = ada.post("/exercises/scaling/upload", files=[("files", each) for each in files.items()])
    assert reply.is_client_error and said in reply.text
    assert scores(host, ada) == []


def test_the_attempt_limit_cannot_be_raced(host):
    host.set(max_attempts=2)
    ada = host.student()
    with ThreadPoolExecutor(8) as threads:
        replies = threads.map(lambda n: ada.send({"scaling.py": f"{SCALING}n = {n}\n"}), range(8))
    assert sorted(reply.status_code for reply in replies) == [201] * 2 + [409] * 6
    assert len(scores(host, ada)) == 2


def test_each_item_is_judged_alone_and_unchanged_work_is_free(host):
    host.set(max_attempts=1)
    ada = host.student()
    first = ada.send({"scaling.py": WRONG}).json()["items"][0]["attempt"]
    second = ada.send({"scaling.py": WRONG, "basics.answers.yaml": "rent: a"}).json()["items"]
    assert [(each["status"], each["attempt"]) for each in second] == [
        ("unchanged", first),
        ("accepted", first + 1),
    ]
    third = ada.send({"scaling.py": SCALING, "drill.answers.yaml": "colour: white"}).json()["items"]
    assert [each["status"] for each in third] == ["refused", "accepted"]
    assert [piece.item for piece in host.book.pieces(ada.id)] == ["scaling", "basics", "drill"]


def test_a_stale_workspace_does_not_undo_later_work_in_the_browser(host):
    host.set(counts="latest")
    ada = host.student()
    ada.send({"scaling.py": WRONG})
    ada.hand_in(SCALING)
    [entry] = ada.send({"scaling.py": WRONG}).json()["items"]
    assert entry["status"] == "unchanged" and "in the browser" in entry["note"]
    assert scores(host, ada) == [1, 4]
    # Going back on purpose, in the same place, does count.
    ada.send({"scaling.py": SCALING + "n = 1\n"})
    ada.feedback(ada.send({"scaling.py": WRONG}))
    assert scores(host, ada) == [1, 4, 4, 1]


def test_a_wait_refuses_the_attempt_and_keeps_the_code(host):
    host.set(wait_minutes=30)
    ada = host.student()
    ada.hand_in(WRONG)
    refused = ada.hand_in(SCALING + "kept = 1\n")
    assert refused.status_code == 409 and "next attempt" in refused.text
    assert "kept = 1" in ada.page("/exercises/scaling") and "Draft not handed in" in ada.page("/")
    host.set(wait_minutes=0.00001)
    assert ada.hand_in(SCALING).is_success and "Draft not handed in" not in ada.page("/")


def test_late_work_is_told_its_cost(host):
    host.set(due=in_days(-1.5), late="{per_day: 0.1}")
    ada = host.student()
    receipt = ada.send({"scaling.py": SCALING})
    assert "2 days late, and loses 20%" in receipt.json()["items"][0]["note"]
    assert ada.feedback(receipt)["items"][0]["score"] == 4
    assert ada.api.get("/progress").json()["assignments"][0]["lines"][0]["score"] == 3.2


def test_practice_explains_at_once_and_then_draws_again(host):
    ada = host.student()
    assert "Take <em>your</em> time." in ada.page("/quizzes/drill")
    for expected_round in ("", "1"):
        assert ada.fields("/quizzes/drill")["round"] == expected_round
        paper = draw_paper(host.site.course, "drill", ada.id, expected_round)
        review = ada.answer("drill", {asked.id: asked.right_answer() for asked in paper.questions})
        assert "It scatters all light." in review.text
    assert scores(host, ada) == [3, 3]
    assert "It scatters all light." not in ada.answer("drill", {"even": "a"}).text


def test_saved_answers_come_back_and_earn_nothing(host):
    ada = host.student()
    page = ada.answer("basics", {"rent": "b", "half": "1/2"}, "/draft").text
    assert 'value="b" checked' in page and 'value="1/2"' in page and "have changed" not in page
    assert scores(host, ada) == []
    assert 'value="1/2"' not in host.student().page("/quizzes/basics")


@pytest.mark.parametrize("terms", [{}, {"max_attempts": 1}])
def test_an_unreadable_number_is_sent_back_before_it_is_marked(host, terms):
    host.set(**terms)
    ada = host.student()
    page = ada.answer("basics", {**RIGHT_ANSWERS, "half": "1,000"}).text
    assert "saved but not handed in" in page and "could mean" in page
    ada.answer("basics", RIGHT_ANSWERS)
    assert scores(host, ada) == [3]


def test_a_form_is_marked_as_it_was_shown_though_the_quiz_is_edited(host):
    ada, original = host.student(), host.site.course.quiz_path("basics").read_text(encoding="utf-8")
    form = ada.fields("/quizzes/basics")
    ada.answer("basics", RIGHT_ANSWERS, "/draft")
    right, wrong = re.findall(r".*\{text:.*\n", original)
    host.edit({"quizzes/basics.yaml": original.replace(right + wrong, wrong + right)})
    try:
        page = ada.page("/quizzes/basics")
        assert "checked><span>regression" in page and "have changed" not in page and 'value="0.5"' in page
        ada.answer("basics", RIGHT_ANSWERS, form=form)
        assert scores(host, ada) == [3]
    finally:
        host.edit({"quizzes/basics.yaml": original})


def test_students_text_stays_text(host):
    eve, staff = host.student(f"../{TAG}&x", name=f"=1+{TAG}"), host.staff()
    code = f"# </textarea>{TAG}\ndef column_means(X):\n    print('{TAG}')\n    raise ValueError('{TAG} [a](b)')\n"
    eve.hand_in(code)
    eve.answer("basics", {"half": TAG})
    eve.send({f"{TAG}.py": WRONG})
    pages = [eve.page(each) for each in ("/account", "/exercises/scaling", "/quizzes/basics")]
    pages.append(table := staff.page("/staff?search=onerror"))
    pages.append(staff.page(re.search(r'href="(/staff/student[^"]+)', table)[1]))
    for piece in host.book.pieces(eve.id):
        address = f"/attempts/{piece.attempt}/{piece.item}"
        pages += [eve.page(f"{address}?wait=30"), staff.page(f"/staff{address}")]
    assert all("&lt;" in page and TAG not in page and 'href="b"' not in page for page in pages)
    assert TAG not in staff.page("/staff/report")
    assert f"'=1+{TAG}" in staff.page("/staff/export/grades.csv")


@pytest.mark.parametrize(
    "text",
    [
        TAG,
        r"$\text{<img src=x>}$",
        r"$\href{javascript:x}{y}$",
        "$a<img$",
        "$\\frac{$ <img>",
        "[a](javascript:x)",
    ],
)
def test_markdown_and_formulas_bring_no_markup(text):
    assert not re.search(r"<img|href=", markup.prose(text))


def test_formulas_become_mathml_and_prices_do_not():
    assert "<mi>θ</mi>" in markup.prose(r"$\theta$") and 'display="block"' in markup.prose("$$x$$")
    assert "<math" not in markup.prose("From $5 to $6.")


def test_every_formula_in_the_bundled_course_is_understood():
    course = Course(ROOT)
    texts = [course.exercise(item).lesson.read_text(encoding="utf-8") for item in course.exercise_ids]
    for asked in (asked for quiz in course.quiz_ids for asked in draw_paper(course, quiz, "ada").questions):
        texts += [asked.prompt, *asked.options.values(), *asked.items]
    assert not re.findall(r"\\[a-zA-Z]{2,}", "".join(map(markup.prose, texts)))


def offered(host, path, headers):
    """The status for an endless body, and how many MiB of it were read."""
    read, sent = [], []

    async def receive():
        read.append(MIB)
        return {"type": "http.request", "body": b"x" * MIB, "more_body": True}

    async def send(message):
        sent.append(message)

    headers = [(name.encode(), value.encode()) for name, value in {"host": "localhost", **headers}.items()]
    scope = {"type": "http", "method": "POST", "path": path, "query_string": b"", "headers": headers}
    asyncio.run(host.app(scope, receive, send))
    return sent[0]["status"], len(read)


def test_limits_hold_before_a_body_is_read(host):
    ada, form = host.student(), {"content-type": "application/x-www-form-urlencoded"}
    bearer, too_long = {"authorization": f"Bearer {ada.token}"}, {"content-length": str(MAX_UPLOAD_BYTES + 1)}
    cookie = {"cookie": "=".join(*ada.browser.cookies.items()), **form}
    assert (
        offered(host, "/api/v1/attempts", {}) == offered(host, "/exercises/scaling/upload", form) == (401, 0)
    )
    assert offered(host, "/api/v1/attempts", bearer | too_long) == (413, 0)
    too_long_a_form = {"content-length": str(MAX_UPLOAD_BYTES + MAX_WRAPPING_BYTES + 1)}
    assert offered(host, "/exercises/scaling/upload", cookie | too_long_a_form) == (413, 0)
    assert offered(host, "/staff/export/sheet", cookie) == (403, 0)
    assert offered(host, "/api/v1/attempts", bearer) == (413, 17)
    assert offered(host, "/signin", form) == (413, 1)
    host.site.rates.hand_ins = Rate(1, 3600, "1 hand-in an hour")
    ada.send({"scaling.py": SCALING})
    assert (
        offered(host, "/api/v1/attempts", bearer) == offered(host, "/exercises/scaling", cookie) == (429, 0)
    )


def test_rates_are_each_persons_own(host):
    ada, bo = host.student(), host.student()
    host.site.rates.requests = Rate(2, 3600, "2 requests an hour")
    replies = [ada.browser.get("/") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert "limit of 2 requests an hour" in replies[2].text and int(replies[2].headers["retry-after"]) > 1700
    assert bo.browser.get("/").status_code == 200


def test_wrong_tokens_do_not_lock_out_a_neighbour(host):
    host.site.rates.failures = Rate(1, 3600, "1 wrong token an hour")
    assert [host.stranger().post("/signin", token="x").status_code for _ in range(2)] == [401, 429]
    assert "Your work" in host.student().page("/")


def test_the_daily_allowance_refuses_without_storing(host):
    ada = host.student()
    host.site.rates.uploaded = Rate(len(WRONG), 86400, "one file a day")
    assert [ada.send({"scaling.py": code}).status_code for code in (WRONG, SCALING)] == [201, 429]
    assert len(scores(host, ada)) == 1


def test_a_rate_comes_back(monkeypatch):
    clock, rate = [1000.0], Rate(2, 60, "2 a minute")
    monkeypatch.setattr("time.time", lambda: clock[0])
    rate.spend("ada", 2)
    clock[0] += 30
    with pytest.raises(Refusal, match="30 seconds"):
        rate.spend("ada")
    clock[0] += 30
    rate.spend("ada")


def test_what_a_rate_refuses_is_not_counted():
    rate = Rate(10, 3600, "10 an hour")
    rate.spend("ada", 4)
    with pytest.raises(Refusal):
        rate.spend("ada", 7)
    rate.spend("ada", 6)
    with pytest.raises(Refusal):
        rate.spend("ada")


def test_the_quoted_line_is_set_apart_and_a_result_without_that_field_is_shown_whole(host):
    ada = host.student()
    page = ada.hand_in("def column_means(X):\n    return X.no_such_thing\n").text
    assert "<dt>At line 2</dt><dd>return X.no_such_thing</dd>" in page and page.count("At line 2") == 1
    [piece] = host.book.pieces(ada.id)
    old = host.book.result(piece.result)
    for part in old.student.parts:
        part.headline, part.message, part.quote = "", "", None
    host.book.record(piece.attempt, old, piece.suite, "81723", again=True)
    assert "At line 2: return X.no_such_thing</p>" in ada.page("/exercises/scaling")


def test_the_same_code_or_answers_are_free_by_any_route(host):
    host.set(max_attempts=3)
    ada = host.student()
    ada.hand_in(SCALING)
    sheet = write_sheet(draw_paper(host.site.course, "basics", ada.id), RIGHT_ANSWERS) + b"# Done!\n"
    receipt = ada.send({"work/scaling.py": SCALING.replace("\n", "\r\n"), "basics.answers.yaml": sheet})
    assert [each["status"] for each in receipt.json()["items"]] == ["unchanged", "accepted"]
    until(lambda: not host.site.queues.backlog)
    ada.answer("basics", RIGHT_ANSWERS, "/draft")
    assert "Draft not handed in" not in ada.page("/")
    ada.answer("basics", RIGHT_ANSWERS)
    assert scores(host, ada) == [4, 3]
    ada.answer("basics", {**RIGHT_ANSWERS, "half": "0.6"})
    assert scores(host, ada) == [4, 3, 2]
