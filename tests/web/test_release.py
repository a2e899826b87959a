"""What is held back, and until when."""

import re
from datetime import datetime

import pytest

from grader.course.settings import Assignment
from grader.grading import unscored
from grader.term import decisions
from grader.term.lateness import last_credit
from tests.support import SCALING
from tests.web.hosting import HINT, PNG, REASON, RIGHT_ANSWERS, WRONG, WRONG_ANSWERS, in_days, until

pytestmark = pytest.mark.slow


def everything_seen(host, person, item):
    """Each page and reply, without what tells people apart: ids, times, and the work itself."""
    [piece] = host.book.pieces(person.id)
    kind = "quizzes" if item == "basics" else "exercises"
    pages = [person.page(each) for each in ("/", f"/{kind}/{item}", f"/attempts/{piece.attempt}/{item}")]
    replies = [person.api.get(each).text for each in ("/progress", f"/attempts/{piece.attempt}")]
    text = "\n".join(pages + replies).replace(person.id, "")
    own = r'(?s)value="[^"]*"|<textarea.*?</textarea>|<pre class="listing".*?</pre>|\d\d:\d\d:\d\d[.\d]*'
    return re.sub(rf'{own}|(?i:receipt) \d+|attempts/\d+|"attempt":\d+', "", text)


def backdate(host, days):
    host.book.query("UPDATE attempts SET received = ?", in_days(days).replace(" ", "T") + ":00+00:00")


def test_a_right_and_a_wrong_student_see_the_same_of_a_graded_quiz(host):
    """The answers are equal and the key is not, so any difference would be a leak."""
    path = host.site.course.quiz_path("basics")
    original, ada, bo = path.read_text(encoding="utf-8"), host.student(), host.student()
    ada.answer("basics", RIGHT_ANSWERS)
    seen = everything_seen(host, ada, "basics")
    flipped = original.replace("correct: true, ", "").replace(
        "classification,", "classification, correct: true,"
    )
    host.edit({"quizzes/basics.yaml": flipped.replace("0.5", "9").replace("answer: true", "answer: false")})
    try:
        bo.answer("basics", RIGHT_ANSWERS)
        decisions.override(host.book, host.site.course, bo.id, "basics", 2, "Appeal", "Tutor")
        assert [host.book.pieces(each.id)[0].score for each in (ada, bo)] == [3, 0]
        assert everything_seen(host, bo, "basics") == seen
        assert REASON not in seen
    finally:
        host.edit({"quizzes/basics.yaml": original})


@pytest.mark.parametrize("counts", ["best", "latest"])
def test_held_back_hidden_results_look_the_same_whatever_they_are(host, counts):
    host.set(due=in_days(5), hidden_results="on_release", max_attempts=2, counts=counts)
    unfinished = "def column_means(X):\n    x = 1\n    raise NotImplementedError\n"
    seen = set()
    noted = f"{SCALING}open('absent.csv')\n"
    for code in (SCALING, WRONG, SCALING.replace("X.mean(axis=0)", "1 / 0"), unfinished, noted):
        person = host.student()
        person.hand_in(code)
        until(lambda: not host.site.queues.backlog)
        seen.add(everything_seen(host, person, "scaling"))
    [only] = seen
    assert "1 attempt left" in only and HINT not in only


def test_a_grader_fault_and_plots_are_held_back_too(host):
    host.set(hidden_results="on_release", max_attempts=2)
    ada = host.student()
    ada.hand_in(SCALING)
    until(lambda: not host.site.queues.backlog)
    seen = everything_seen(host, ada, "scaling")
    [piece] = host.book.pieces(ada.id)
    host.book.insert("plots", work=piece.work, suite=piece.suite, name="means", title="Means", png=PNG)
    plot = f"/attempts/{piece.attempt}/scaling/plots/means"
    assert [each.browser.get(plot).status_code for each in (ada, host.staff())] == [404, 200]
    host.book.query("UPDATE work SET result = NULL WHERE id = ?", piece.work)
    assert host.book.record(piece.attempt, unscored.grader_fault(host.site.course, "scaling", "x"), "", "")
    assert everything_seen(host, ada, "scaling") == seen


@pytest.mark.parametrize(
    ("terms", "is_shown"),
    [
        ({}, False),
        ({"due": in_days(-9)}, False),
        ({"release": in_days(1)}, False),
        ({"release": in_days(-1)}, True),
        ({"due": in_days(-2), "release": in_days(-1)}, True),
        ({"due": in_days(1), "release": in_days(-1)}, False),
        ({"due": in_days(-2), "release": in_days(-1), "late": "{max_days: 3}"}, False),
        ({"due": in_days(-4), "release": in_days(-1), "late": "{max_days: 3}"}, True),
        ({"due": in_days(-2), "release": in_days(-1), "late": "{per_day: 0.1}"}, False),
        ({"due": in_days(-2), "release": in_days(-1), "late": "{}"}, True),
    ],
    ids=range(10),
)
def test_a_key_is_never_shown_while_a_sheet_could_earn_credit(host, terms, is_shown):
    ada = host.student()
    review = ada.answer("basics", WRONG_ANSWERS).url.path
    host.set(**terms)
    assert (REASON in ada.page(review)) == is_shown
    late = host.student().send({"basics.answers.yaml": "rent: a"})
    assert late.status_code == (409 if is_shown else 201)


def test_one_students_extension_holds_the_key_back_from_all(host):
    ada, bo, staff = host.student(), host.student(), host.staff()
    review = ada.answer("basics", RIGHT_ANSWERS).url.path
    backdate(host, -3)
    host.set(due=in_days(-2), release=in_days(-1))
    staff.post(f"/staff/student/extension?id={bo.id}", assignment="hw1", days="3")
    assert REASON not in ada.page(review)
    assert bo.send({"basics.answers.yaml": "rent: a"}).json()["items"][0]["note"] == ""
    staff.post(f"/staff/student/extension?id={bo.id}", assignment="hw1", remove="1")
    assert REASON in ada.page(review)
    assert ada.api.get("/progress").json()["assignments"][0]["score"] == 3


def test_a_released_exercise_takes_work_only_where_it_earns_nothing(host):
    ada = host.student()
    host.set(hidden_results="on_release", release=in_days(-1))
    assert ada.hand_in(WRONG).status_code == 409
    host.set(hidden_results="on_release", release=in_days(-1), due=in_days(-2))
    page = ada.hand_in(WRONG).text
    assert HINT in page and "is not counted" in page


def test_a_graded_quiz_in_no_assignment_is_for_staff_alone(host):
    ada = host.student()
    assert "final" not in ada.page("/") + ada.api.get("/progress").text
    assert ada.browser.get("/quizzes/final").status_code == 404
    assert ada.send({"final.answers.yaml": "rent: a"}).status_code == 422
    assert (
        ada.api.post("/attempts?item=final&filename=final.answers.yaml", content="rent: a").status_code == 409
    )
    assert not host.book.pieces(ada.id)
    assert "Unannounced final" in host.staff().page("/quizzes/final")


def test_without_assignments_a_graded_quiz_is_open_and_never_marked(host):
    host.edit({"course.yaml": "title: Machine learning\nseed: 81723\n"})
    page = host.student().answer("final", RIGHT_ANSWERS).text
    assert "does not show the marks" in page and "release" not in page and REASON not in page


@pytest.mark.parametrize(
    ("late", "day"),
    [
        (None, 1),
        ({"per_day": 0.1}, 10),
        ({"per_day": 0.3}, 4),
        ({"per_day": 1}, 1),
        ({"per_day": 0.1, "max_days": 2}, 3),
    ],
)
def test_credit_ends_with_the_last_day_that_keeps_a_share(late, day):
    assignment = Assignment.model_validate({"items": ["x"], "late": late})
    assert last_credit(assignment, datetime(2026, 3, 1, 20)) == datetime(2026, 3, day, 20)


def test_a_receipt_shows_no_key_that_contradicts_its_stored_mark(host):
    ada = host.student()
    original = host.site.course.quiz_path("basics").read_text(encoding="utf-8")
    review = ada.answer("basics", WRONG_ANSWERS).url.path
    host.set(release=in_days(-1))
    assert "Right answer: 0.5" in ada.page(review)
    host.edit({"quizzes/basics.yaml": original.replace("answer: 0.5", "answer: 0.7")})
    try:
        page = ada.page(review)
        assert page.count("corrected since it was marked") == 1 and "Right answer: 0." not in page
        assert REASON in page
    finally:
        host.edit({"quizzes/basics.yaml": original})
