"""The queue: fair, durable, and following the course's files."""

import json
import re
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.adjustments import in_force
from grader.gradebook.store import Gradebook
from grader.grading.workers.pool import WorkerPool
from tests.support import SCALING, SMALL_COURSE, write_files
from tests.web.hosting import PLOTS, WRONG, enrol, hosting, make_course, serving, settings, until, zipped

pytestmark = pytest.mark.slow

HIDDEN = "solutions/scaling/test_hidden.py"


def hold_up(monkeypatch, student):
    """Makes grading this student's work last until the event is set. Returns it, and who was graded."""
    real, go_on, graded = WorkerPool.submit, threading.Event(), []

    def submit(pool, submission, items):
        graded.append(submission.student)
        if submission.student == student:
            go_on.wait(90)
        return real(pool, submission, items)

    monkeypatch.setattr(WorkerPool, "submit", submit)
    return go_on, graded


def test_one_students_slow_work_holds_one_worker(host, monkeypatch):
    slow, ada = host.student(), host.student()
    go_on, graded = hold_up(monkeypatch, slow.id)
    try:
        for number in range(4):
            slow.send({"scaling.py": f"{SCALING}n = {number}\n"})
        assert ada.feedback(ada.send({"scaling.py": SCALING}))["items"][0]["score"] == 4
        assert graded.count(slow.id) == 1
        assert "It is being graded" in slow.page("/exercises/scaling")
        assert host.stranger().browser.get("/health").json() == {"status": "ok", "waiting": 4}
    finally:
        go_on.set()
    until(lambda: not host.site.queues.backlog)
    assert [piece.score for piece in host.book.pieces(slow.id)] == [4] * 4


def test_a_page_that_waits_for_the_gradebook_never_blocks_a_hand_in(host, monkeypatch):
    """A hand-in reads the student's progress while it holds the gradebook, so reading may hold no other lock."""
    ada, has_begun, go_on = host.student(), threading.Event(), threading.Event()

    def slow_in_force(book, student):
        if not has_begun.is_set():
            has_begun.set()
            go_on.wait()
        return in_force(book, student)

    monkeypatch.setattr("grader.term.admission.in_force", slow_in_force)
    with ThreadPoolExecutor() as threads:
        threads.submit(ada.page, "/")
        try:
            assert has_begun.wait(60)
            assert threads.submit(ada.send, {"scaling.py": SCALING}).result(30).status_code == 201
        finally:
            go_on.set()


def test_work_outlasts_a_passing_failure(host, monkeypatch):
    real, failures = WorkerPool.submit, [GradeError("The disk is full.")]

    def submit(pool, submission, items):
        if not (failures and submission.student):
            return real(pool, submission, items)
        failed = Future()
        failed.set_exception(failures.pop())
        return failed

    monkeypatch.setattr(WorkerPool, "submit", submit)
    monkeypatch.setattr("grader.term.dispatcher.RETRY_SECONDS", 0)
    ada = host.student()
    assert ada.feedback(ada.send({"scaling.py": SCALING}))["items"][0]["score"] == 4
    assert not failures


def test_a_fault_costs_no_attempt_and_mending_it_grades_the_work(tmp_path):
    broken = "def test_nothing(student):\n    assert 'hidden words' == ''\n"
    with hosting(make_course(tmp_path, {**settings(max_attempts=1), HIDDEN: broken}), jobs=1) as host:
        ada = host.student()
        page = ada.hand_in(SCALING).text
        assert "did not use up an attempt" in page and "1 attempt left" in page and "hidden words" not in page
        host.edit({HIDDEN: SMALL_COURSE[HIDDEN]})
        until(lambda: host.book.pieces(ada.id)[0].score == 4)
        assert "0 attempts left" in ada.page("/exercises/scaling")


def test_an_edit_is_taken_up_without_being_asked_for(host):
    write_files(host.site.course.root, settings(max_attempts=7))
    until(lambda: host.site.course.assignment("hw1").max_attempts == 7, seconds=20)


def test_a_half_made_edit_leaves_the_course_as_it_was(host):
    ada, staff = host.student(), host.staff()
    host.edit({"course.yaml": "title: [unclosed"})
    assert "Feature scaling" in ada.page("/") and "cannot be read" not in ada.page("/")
    assert "cannot be read" in staff.page("/staff")
    assert staff.post("/staff/regrade").status_code == 422


def test_plots_wait_for_grading_and_are_drawn_once(tmp_path, monkeypatch):
    real, drawn = WorkerPool.plots, []
    monkeypatch.setattr(WorkerPool, "plots", lambda *arguments: drawn.append(1) or real(*arguments))
    monkeypatch.setattr("grader.term.drawing.LOOK_SECONDS", 0.001)
    with hosting(make_course(tmp_path, PLOTS)) as host:
        ada, slow = host.student(), host.student()
        go_on, _ = hold_up(monkeypatch, slow.id)
        slow.send({"scaling.py": SCALING})
        try:
            assert "These are drawn as soon as" in ada.hand_in(WRONG).text
            assert "These are drawn as soon as" in ada.page("/exercises/scaling") and not drawn
        finally:
            go_on.set()
        until(lambda: "The means" in ada.page("/exercises/scaling"))
        attempt = host.book.pieces(ada.id)[0].attempt
        assert ada.browser.get(f"/attempts/{attempt}/scaling/plots/means").content.startswith(b"\x89PNG")
        assert len(drawn) == 1


def test_killed_and_restarted_it_grades_each_receipt_once(tmp_path):
    root = make_course(tmp_path)
    slow = f"import time\ntime.sleep(0.1)\n{SCALING}"
    with Gradebook(Course(root).gradebook_path) as book:
        headers = {"authorization": f"Bearer {enrol(book)[1]}"}
        with (
            serving(root) as (process, url),
            httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as api,
        ):
            for number in range(6):
                assert api.post(
                    "/api/v1/attempts", content=zipped({"scaling.py": f"{slow}n = {number}\n"})
                ).is_success
                if number == 0:
                    api.get("/api/v1/attempts/1?wait=30")
            process.kill()
            process.wait()
        assert 0 < len(book.waiting()) < 6
        with serving(root):
            until(lambda: not book.has_waiting())
        assert book.query("SELECT count(*), count(DISTINCT work), min(score) FROM results") == [(6, 6, 4)]


def test_stopping_answers_those_who_wait_and_keeps_their_work(tmp_path):
    root = make_course(tmp_path)
    with Gradebook(Course(root).gradebook_path) as book, serving(root) as (process, url):
        headers = {"authorization": f"Bearer {enrol(book)[1]}"}
        endless = zipped({"scaling.py": "import time\ndef column_means(X):\n    time.sleep(999)\n"})
        with closing(HTTPConnection(url.removeprefix("http://"), timeout=60)) as connection:
            connection.request("POST", "/api/v1/attempts", endless, headers)
            connection.getresponse().read()
            connection.request("GET", "/api/v1/attempts/1?wait=30", headers=headers)
            httpx.get(f"{url}/health", trust_env=False, timeout=60)
            process.terminate()
            assert json.load(connection.getresponse())["waiting"] == ["scaling"]
        assert process.wait() == 0 and "Traceback" not in process.stdout.read()
        assert book.has_waiting()


def test_nothing_that_a_student_can_see_waits_for_held_back_code(host, monkeypatch):
    host.set(hidden_results="on_release", max_attempts=3)
    ada = host.student()
    real, go_on = WorkerPool.submit, threading.Event()

    def submit(pool, submission, items):
        if submission.student == ada.id and items == ["scaling"]:
            go_on.wait(90)
        return real(pool, submission, items)

    def seen():
        pages = [
            ada.page(each) for each in ("/", "/health", "/exercises/scaling", f"/attempts/{number}/scaling")
        ]
        replies = [ada.api.get(each).text for each in ("/progress", f"/attempts/{number}")]
        return re.sub(r'name="editor" value="\w+"', "", "".join(pages + replies))

    monkeypatch.setattr(WorkerPool, "submit", submit)
    try:
        number = ada.send({"scaling.py": SCALING}).json()["items"][0]["attempt"]
        assert host.site.queues.visible.drained(ada.id) is None
        assert ada.feedback(ada.send({"drill.answers.yaml": "colour: white"}))["items"][0]["score"] == 1
        before = seen()
        assert host.book.pieces(ada.id)[0].score is None
    finally:
        go_on.set()
    until(lambda: host.book.pieces(ada.id)[0].score == 4)
    assert seen() == before
