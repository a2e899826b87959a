"""Which grades reach the LMS, and when."""

from datetime import timedelta

import pytest

from grader.gradebook import lti_scores, sittings
from grader.gradebook.database import now
from tests.term.marked_term import MarkedTerm
from tests.web.hosting import in_days, words

pytestmark = pytest.mark.slow


def with_class(campus, title="hw1"):
    campus.lms.add("ada", "Ada Quill", sid="s1")
    campus.lms.add("bo", "Bo Reyes", sid="s2")
    campus.link(title)
    assert campus.on_roster() == {"s1", "s2"}
    return campus


@pytest.fixture
def campus(campus_for):
    return with_class(campus_for())


def hand_in(campus, student, days=0, **scores):
    return campus.term.hand_in(student, f"{in_days(days)}+00:00", **scores)


def override(campus, student, score):
    campus.term.command("override", student, "hw1", score, "--reason", "Appeal")


def test_a_grade_is_sent_once_and_then_follows_each_change(campus):
    attempt = hand_in(campus, "s1", scaling=2.5)
    assert campus.grades() == campus.grades() == {"ada": 2.5}
    [(_, sent)] = campus.lms.scores
    assert sent.items() >= {"scoreMaximum": 4, "gradingProgress": "FullyGraded"}.items()
    assert sent["https://canvas.instructure.com/lti/submission"] == {"new_submission": False}
    term = campus.term
    campus.book.record(
        attempt, term.result("scaling", 1), term.course.fingerprint("scaling"), "81723", again=True
    )
    assert campus.grades() == {"ada": 1}
    override(campus, "s1", 3)
    override(campus, "s2", 0)
    assert campus.grades() == {"ada": 3, "bo": 0}
    for student in ("s1", "s2"):
        term.command("override", student, "hw1", "--remove", "--reason", "A slip")
    assert campus.grades() == {"ada": 1}


def test_it_is_the_exported_grade_after_lateness_and_extensions(campus):
    campus.assign(hw1=f"items: [scaling], due: {in_days(-0.5)}, late: {{per_day: 0.25}}")
    hand_in(campus, "s1", scaling=4)
    assert campus.grades() == {"ada": 3} and campus.term.exported()["s1"] == ["3"]
    campus.term.command("extend", "s1", "hw1", "--days", "2")
    assert campus.grades() == {"ada": 4}


def test_what_is_withheld_or_ungraded_is_not_sent(campus):
    for state in ("withheld", "fault", "waiting"):
        hand_in(campus, "s1", scaling=state)
        campus.grades()
    assert not campus.lms.scores
    override(campus, "s1", 1)
    assert campus.grades() == {"ada": 1}


@pytest.mark.parametrize("held", ["items: [scaling], hidden_results: on_release", "items: [scaling, basics]"])
def test_what_is_held_back_waits_for_its_release(campus, held):
    campus.assign(hw1=f"{held}, due: {in_days(-2)}")
    hand_in(campus, "s1", -3, scaling=4)
    override(campus, "s2", 1)
    campus.term.command("lti", "sync", "--all")
    assert "not being sent yet" in campus.term.refusal("lti", "sync", "--zero-missing", "hw1")
    assert campus.grades() == {} and not lti_scores.scores(campus.book)
    assert "gives it no release" in words(campus.enter("teacher").page("/staff/lms"))
    campus.assign(hw1=f"{held}, due: {in_days(-2)}, release: {in_days(-1)}")
    assert campus.grades() == {"ada": 4, "bo": 1}


def test_nothing_is_sent_before_an_assignment_opens(campus):
    campus.assign(hw1=f"items: [scaling], opens: {in_days(1)}, due: {in_days(2)}")
    override(campus, "s1", 4)
    assert campus.grades() == {}


def test_nothing_is_sent_during_a_sitting(campus):
    campus.assign(hw1=f"items: [scaling], due: {in_days(2)}, time_limit_minutes: 60")
    sitting = sittings.Sitting(
        "s1", "hw1", ("scaling",), now() - timedelta(minutes=5), now() + timedelta(minutes=55)
    )
    sittings.save(campus.book, sitting)
    hand_in(campus, "s1", scaling=2)
    campus.grades()
    assert not campus.lms.scores
    started = now() - timedelta(minutes=60, seconds=1)
    sittings.save(campus.book, sitting._replace(started=started, promised=now(), closed=now()))
    assert campus.grades() == {"ada": 2}


def test_it_waits_for_markers_and_follows_their_marks(campus_for, tmp_path):
    term = MarkedTerm(tmp_path / "course")
    term.set(f"due: {in_days(-2)}, release: {in_days(-1)}")
    campus = with_class(campus_for(term=term))
    term.hand_in("s1", "It overshoots.", in_days(-3))
    assert campus.grades() == {}
    term.mark("s1", "overshoot")
    assert campus.grades() == {"ada": 4}
    term.mark("s1", "overshoot,rate")
    assert campus.grades() == {"ada": 5}
    term.set(f"due: {in_days(-2)}")
    campus.site.refresh()
    term.mark("s1", "rate")
    assert campus.grades() == {"ada": 5}


def test_the_queue_survives_an_outage_and_a_restart(campus):
    teacher = campus.enter("teacher")
    campus.lms.failing["/scores"] = 503
    hand_in(campus, "s1", scaling=2)
    hand_in(campus, "s2", scaling=3)
    assert campus.grades() == {}
    assert campus.lms.requests.count("/columns/1/scores") == 1
    assert "not in step with the LMS" in teacher.page("/")
    assert "503 Service Unavailable: Down for maintenance" in words(teacher.page("/staff/lms"))
    assert "hw1, s1 (Ada Quill): The LMS answered 503" in campus.term.command("lti", "sync", status=3).stdout
    hand_in(campus, "s1", scaling=4)
    campus.restart()
    campus.lms.failing.clear()
    campus.sync()
    assert sorted(score["scoreGiven"] for _, score in campus.lms.scores) == [3, 4]
    assert "not in step" not in campus.enter("teacher").page("/")


def test_a_refused_grade_is_tried_later_and_later_and_holds_up_no_other(campus, monkeypatch):
    campus.lms.refused_users.add("ada")
    hand_in(campus, "s1", scaling=2)
    hand_in(campus, "s2", scaling=3)
    assert campus.grades() == {"bo": 3}
    start = now()
    tries = []
    for seconds in (5, 11, 25, 32):
        monkeypatch.setattr("grader.term.lti.passback.now", lambda s=seconds: start + timedelta(seconds=s))
        campus.grades()
        tries += [each.tries for each in lti_scores.scores(campus.book, unsent_only=True)]
    assert tries == [1, 2, 2, 3]
    campus.lms.refused_users.clear()
    campus.enter("teacher").post("/staff/lms/sync")
    assert campus.grades() == {"ada": 2, "bo": 3}


@pytest.mark.parametrize("change", ["held back", "withheld"])
def test_a_queued_grade_is_not_sent_once_it_no_longer_holds(campus, change):
    campus.lms.failing["/scores"] = 503
    hand_in(campus, "s1", scaling="withheld")
    override(campus, "s1", 2)
    campus.grades()
    assert lti_scores.scores(campus.book, unsent_only=True)
    if change == "held back":
        campus.assign(hw1=f"items: [scaling], due: {in_days(5)}, hidden_results: on_release")
    else:
        campus.term.command("override", "s1", "hw1", "--remove", "--reason", "A slip")
    campus.lms.failing.clear()
    campus.sync()
    assert not campus.lms.scores


def test_staff_see_when_the_lms_is_gone_or_does_not_know_the_key(campus):
    hand_in(campus, "s1", scaling=2)
    (campus.term.root / ".lti/private-key.pem").unlink()
    assert "invalid_client" in campus.term.command("lti", "sync", status=3).stdout
    campus.lms.stop()
    assert "Quill): The LMS cannot be reached" in campus.term.command("lti", "sync", status=3).stdout


def test_missing_work_gets_0_only_when_staff_say_and_only_while_it_is_missing(campus):
    teacher = campus.enter("teacher")
    teacher.post("/staff/lms/zeros", assignment="hw1")
    assert campus.grades() == {}
    campus.assign(hw1=f"items: [scaling], due: {in_days(-1)}")
    hand_in(campus, "s1", -2, scaling=4)
    assert campus.grades() == {"ada": 4}
    assert "Send 0 for missing hw1" in teacher.page("/staff/lms")
    assert "Send 0" not in teacher.post("/staff/lms/zeros", assignment="hw1").text
    assert campus.grades() == campus.grades() == {"ada": 4, "bo": 0}
    campus.term.command("extend", "s2", "hw1", "--days", "3")
    assert campus.grades() == {"ada": 4}
    assert "no link" in campus.term.refusal("lti", "sync", "--zero-missing", "hw9")


def test_everything_can_be_sent_again(campus):
    hand_in(campus, "s1", scaling=2)
    campus.grades()
    campus.lms.scores.clear()
    campus.term.command("lti", "sync")
    assert campus.lms.grades() == {}
    campus.term.command("lti", "sync", "--all")
    assert campus.lms.grades() == {"ada": 2}


def test_columns_follow_links_that_are_added_changed_and_deleted(campus):
    campus.assign(hw1="items: [scaling]", hw2="items: [scaling]")
    override(campus, "s1", 1)
    campus.term.command("override", "s1", "hw2", "2", "--reason", "Appeal")
    second = campus.link("hw2")
    assert [campus.grades(), campus.grades(second)] == [{"ada": 1}, {"ada": 2}]
    campus.lms.links["1"]["custom"]["assignment"] = "hw2"
    campus.enter("teacher", "1")
    del campus.lms.links[second]
    campus.sync()
    assert campus.grades() == {"ada": 2} and len(lti_scores.columns(campus.book)) == 1
    assert "no grades are sent: hw1." in campus.term.command("lti").stdout


def test_staff_are_told_when_a_links_assignment_is_renamed(campus):
    campus.assign(week1="items: [scaling]")
    teacher = campus.enter("teacher", "1")
    assert "not in step with the LMS" in teacher.page("/")
    assert "Not in this course" in teacher.page("/staff/lms")


def test_a_link_to_an_item_sends_nothing_once_an_assignment_sets_its_terms(campus):
    campus.lms.links["1"]["custom"]["assignment"] = "scaling"
    teacher = campus.enter("teacher", "1")
    campus.assign(hw1=f"items: [scaling], due: {in_days(-0.5)}, late: {{per_day: 0.25}}")
    hand_in(campus, "s1", scaling=4)
    assert campus.grades() == {}, "The item's own score knows nothing of lateness."
    assert "Not in this course" in teacher.page("/staff/lms")


def test_staff_are_told_until_when_an_extension_holds_grades_back(campus):
    past = "2020-01-06 12:00"
    campus.assign(hw1=f"items: [scaling], due: {past}, hidden_results: on_release, release: {past}")
    campus.term.command("extend", "s1", "hw1", "--until", "2099-01-06 12:00")
    assert "Held back until its release, at 2099-01-06 12:00" in campus.term.command("lti").stdout


def test_no_grade_leaves_a_damaged_gradebook(campus):
    override(campus, "s1", 1.25)
    campus.book.query("PRAGMA wal_checkpoint(TRUNCATE)")
    path = campus.book.path
    path.write_bytes(path.read_bytes().replace(b"hw11.25Appeal", b"hw13.25Appeal"))
    assert "damaged" in campus.term.refusal("lti", "sync")
    assert not campus.lms.scores
