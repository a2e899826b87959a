"""Who may start a timed assignment, and when their time ends."""

import pytest

from grader.gradebook import sittings
from grader.term import starting
from grader.term.refusals import NotAllowedNow
from tests.support import SCALING
from tests.term.exam_term import DAY

LATE = "{per_day: 0.25, max_days: 2}"


def test_timed_work_shows_only_to_whoever_has_started(exam):
    exam.start("ada", "09:10")
    assert exam.admission("ada").can_see("scaling") and not exam.admission("ada").obstacle("scaling")
    assert not exam.admission("bo").can_see("scaling")
    assert "Press Start" in exam.admission("bo").obstacle("scaling")


def test_untimed_work_shows_from_the_moment_that_it_opens(exam):
    exam.set(time_limit_minutes="")
    exam.go_to("08:59:59")
    assert not exam.admission("ada").can_see("basics") and not exam.admission(None).can_see("basics")
    assert exam.admission(None).can_see("basics", is_staff=True)
    exam.go_to("09:00")
    assert exam.admission("ada").can_see("basics") and exam.admission(None).can_see("basics")


def test_no_clock_keeps_staff_from_trying_timed_work(exam):
    assert exam.admission(None).obstacle("scaling") == ""


@pytest.mark.parametrize(
    ("time", "cause"), [("08:59:59", "It opens at"), ("12:00:01", "deadline has passed")]
)
def test_it_cannot_be_started_outside_its_window(exam, time, cause):
    with pytest.raises(NotAllowedNow, match=cause):
        exam.start("ada", time)
    assert not sittings.load(exam.book)


def test_a_second_start_changes_nothing(exam):
    exam.start("ada", "09:10")
    exam.start("ada", "09:40")
    assert exam.ends("ada") == "10:10"
    exam.keep_time("11:00")
    exam.start("ada")
    assert exam.admission("ada").clock("exam").state == "ended"


@pytest.mark.parametrize(
    ("started", "factor", "ends", "is_cut_short"),
    [
        ("09:00", "1", "10:00", False),
        ("09:00", "1.5", "10:30", False),
        ("11:00", "1.5", "12:30", False),
        ("11:40", "1", "12:00", True),
        ("11:40", "1.5", "12:30", True),
    ],
)
def test_the_deadline_cuts_the_limit_short_but_never_the_extra_time(
    exam, started, factor, ends, is_cut_short
):
    exam.command("extend", "ada", "--time-factor", factor)
    exam.go_to(started)
    assert starting.offer(exam.book, exam.admission("ada"), "exam").is_cut_short == is_cut_short
    exam.start("ada")
    assert exam.ends("ada") == ends


def test_what_was_on_its_way_at_the_end_is_still_taken(exam):
    exam.start("ada")
    exam.go_to("10:00:05")
    assert exam.admission("ada").clock("exam").state == "ending"
    assert exam.progress("ada").obstacle("scaling") == ""
    exam.go_to("10:01")
    assert exam.progress("ada").obstacle("scaling") == "Your time is up."


@pytest.mark.parametrize(
    ("day", "started", "ends"), [("2027-03-14", "01:30", "03:30"), ("2027-11-07", "01:30", "01:30")]
)
def test_an_hour_is_an_hour_when_the_clocks_change(exam, day, started, ends):
    exam.set(opens=f"{day} 00:00", due=f"{day} 12:00")
    exam.go_to(started, day)
    exam.start("ada")
    assert exam.ends("ada") == ends
    assert exam.admission("ada").clock("exam").seconds_left == pytest.approx(3600, abs=0.01)


def test_an_extension_lets_a_student_sit_it_later(exam):
    exam.command("extend", "ada", "exam", "--days", "1")
    exam.start("ada", "15:00")
    exam.send("ada", SCALING, 4)
    exam.keep_time("16:01")
    assert exam.grade("ada").score == 4
    assert exam.grade("bo").missing


def test_a_late_start_must_be_agreed_to_and_costs_what_was_said(exam):
    exam.set(late=LATE)
    with pytest.raises(NotAllowedNow, match="it has become late"):
        exam.start("ada", "12:30")
    exam.start("ada", days_agreed=1)
    assert exam.ends("ada") == "13:30"
    exam.send("ada", SCALING, 4)
    exam.keep_time("14:00")
    assert exam.grade("ada").score == 3


def test_extra_time_past_the_deadline_is_not_late(exam):
    exam.command("extend", "ada", "--time-factor", "2")
    exam.start("ada", "11:00")
    exam.go_to("12:50")
    assert exam.progress("ada").lateness("scaling") == ""
    exam.send("ada", SCALING, 4)
    exam.keep_time("13:01")
    assert exam.grade("ada").score == 4


def test_an_edit_to_the_course_lengthens_a_running_sitting_and_never_shortens_it(exam):
    exam.start("ada")
    exam.set(time_limit_minutes=10, due=f"{DAY} 09:05")
    assert exam.ends("ada") == "10:00"
    exam.set(time_limit_minutes=90)
    assert exam.ends("ada") == "10:30"
    exam.keep_time("10:31")
    exam.set(time_limit_minutes=120)
    assert exam.ends("ada") == "10:30"


def test_renaming_the_assignment_gives_no_second_sitting(exam):
    exam.start("ada")
    exam.save("ada", SCALING)
    exam.set("final")
    assert exam.ends("ada", "final") == "10:00"
    exam.keep_time("10:01", score=4)
    starting.start(exam.book, exam.course, "ada", "final")
    assert len(sittings.load(exam.book)) == 1
    assert exam.grade("ada", "final").score == 4


def test_a_later_exam_that_takes_over_a_deleted_ones_item_is_hidden_and_can_be_started(exam):
    exam.start("ada")
    exam.keep_time("10:01")
    exam.set("final", opens=f"{DAY} 14:00", due=f"{DAY} 17:00")
    exam.go_to("14:00")
    assert not exam.admission("ada").can_see("scaling")
    starting.start(exam.book, exam.course, "ada", "final")
    assert exam.ends("ada", "final") == "15:00"


def test_an_exam_that_opened_too_early_is_hidden_again_from_those_who_started(exam):
    exam.set(items="[scaling]")
    exam.start("ada")
    exam.set(opens=f"{DAY} 11:00")
    assert exam.admission("ada").can_see("scaling"), "Her time is still running."
    assert not exam.admission("ada").can_see("basics")
    exam.keep_time("10:01")
    assert not exam.admission("ada").can_see("scaling")
    exam.go_to("11:00")
    assert exam.admission("ada").can_see("scaling") and exam.admission("ada").can_see("basics")


def test_a_make_up_holds_up_the_release_only_until_it_has_been_sat(exam):
    exam.set(release=f"{DAY} 12:00")
    exam.go_to("13:00")
    assert "may have seen them" in exam.command("extend", "ada", "exam", "--days", "7").stdout
    assert "may have seen them" not in exam.command("extend", "ada", "exam", "--days", "8").stdout
    assert not exam.is_released()
    exam.start("ada")
    exam.save("ada", SCALING)
    exam.keep_time("13:59")
    assert not exam.is_released()
    exam.keep_time("14:01", score=4)
    assert exam.is_released() and exam.grade("ada").score == 4


def test_a_release_waits_for_the_last_sitting_but_not_for_who_never_started(exam):
    exam.set(release=f"{DAY} 12:00")
    exam.command("extend", "ada", "--time-factor", "2")
    exam.command("extend", "bo", "--time-factor", "3")
    exam.start("ada", "11:00")
    exam.keep_time("12:59")
    assert not exam.is_released()
    assert exam.progress("bo").release.time("exam").timestamp() == pytest.approx(
        exam.at(f"{DAY} 13:00").timestamp(), abs=1
    )
    exam.go_to("13:05")
    assert not exam.is_released(), "Her drafts are not in yet."
    exam.keep_time()
    assert exam.is_released()


def test_nobody_starts_once_the_results_are_due_even_while_a_sitting_holds_them_up(exam):
    exam.set(due="", release=f"{DAY} 12:00")
    exam.start("ada")
    exam.keep_time("12:01")
    exam.command("extend", "ada", "exam", "--minutes", "10")
    assert not exam.is_released()
    with pytest.raises(NotAllowedNow, match="time for its results"):
        exam.start("bo")
