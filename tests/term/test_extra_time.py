"""`grade extend` for timed assignments."""

import pytest

from tests.support import SCALING
from tests.term.exam_term import DAY


@pytest.mark.parametrize("typed", ["1.5", "1,5", "1.5x", "150%", " 150 % ", "3/2", "１.５"])
def test_a_time_factor_holds_for_that_student_alone(exam, typed):
    assert "1.5 times the limit" in exam.command("extend", "ada", "--time-factor", typed).stdout
    exam.start("ada")
    exam.start("bo")
    assert (exam.ends("ada"), exam.ends("bo")) == ("10:30", "10:00")


@pytest.mark.parametrize("typed", ["0.5", "50%", "150", "0", "-2", "nan", "inf", "", "half"])
def test_a_factor_that_cannot_be_meant_is_refused(exam, typed):
    assert "a number from 1 to 10" in exam.refusal("extend", "ada", "--time-factor", typed)


def test_a_factor_reaches_a_running_sitting_but_not_one_that_has_ended(exam):
    exam.start("ada")
    assert f"ends at {DAY} 10:30" in exam.command("extend", "ada", "--time-factor", "1.5").stdout
    assert exam.keep_time("10:15") == [] and exam.admission("ada").clock("exam").state == "running"
    exam.keep_time("10:31")
    assert "has ended" in exam.command("extend", "ada", "--time-factor", "3").stdout
    assert exam.ends("ada") == "10:30"


def test_withdrawing_a_factor_takes_nothing_that_was_promised_at_the_start(exam):
    exam.command("extend", "ada", "--time-factor", "2")
    exam.start("ada")
    exam.command("extend", "ada", "--time-factor", "1")
    assert exam.ends("ada") == "11:00"


def test_minutes_go_to_one_sitting_or_to_all_and_add_up(exam):
    exam.start("ada")
    exam.start("bo", "09:20")
    exam.command("extend", "ada", "exam", "--minutes", "5", "--reason", "laptop died")
    assert (exam.ends("ada"), exam.ends("bo")) == ("10:05", "10:20")
    assert "2 sittings" in exam.command("extend", "--all", "exam", "--minutes", "10").stdout
    assert (exam.ends("ada"), exam.ends("bo")) == ("10:15", "10:30")
    history = exam.command("override", "ada").stdout
    assert "5 minutes added" in history and "laptop died" in history


@pytest.mark.parametrize("server_is_up", [True, False])
def test_a_sitting_that_has_ended_opens_again_from_now_and_its_work_is_on_time(exam, server_is_up):
    exam.start("ada", "11:00")
    exam.go_to("14:00")
    if server_is_up:
        exam.keep_time()
    assert "Opened again 1 sitting" in exam.command("extend", "--all", "exam", "--minutes", "20").stdout
    assert exam.ends("ada") == "14:20" and not exam.progress("ada").obstacle("scaling")
    exam.save("ada", SCALING)
    exam.keep_time("14:21", score=4)
    assert exam.grade("ada").score == 4


def test_after_an_outage_those_who_had_finished_can_be_left_out(exam):
    exam.start("ada")
    exam.start("bo", "10:00")
    exam.keep_time("11:10")
    exam.command("extend", "--all", "exam", "--minutes", "30", "--since", f"{DAY} 10:40")
    assert (exam.ends("ada"), exam.ends("bo")) == ("10:00", "11:40")


def test_opening_a_sitting_again_hides_released_results_and_says_so(exam):
    exam.set(release=f"{DAY} 12:00")
    exam.start("ada")
    exam.keep_time("12:01")
    assert exam.is_released()
    assert "may have seen them" in exam.command("extend", "ada", "exam", "--minutes", "5").stdout
    assert not exam.is_released()


@pytest.mark.parametrize(("time", "ends"), [("09:30", "10:00"), ("10:20", "10:21")])
def test_minutes_taken_back_leave_the_usual_time_and_a_minute_of_warning(exam, time, ends):
    exam.start("ada")
    exam.command("extend", "ada", "exam", "--minutes", "100")
    exam.go_to(time)
    exam.command("extend", "ada", "exam", "--minutes", "-500")
    assert exam.ends("ada") == ends


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bo exam --minutes 5", "bo has not started"),
        ("ada exam --minutes 0", "Give from 1"),
        ("ada exam --minutes 99999999999999999999", "Give from 1"),
        ("ada exam --minutes -5", "Only minutes that were added"),
        ("ada exma --minutes 5", "exam"),
        ("ada --minutes 5", "Give STUDENT and ASSIGNMENT"),
        ("ada exam --all --minutes 5", "and no student"),
        ("--all exam --days 1", "--minutes N"),
        ("ada exam --time-factor 2", "the STUDENT alone"),
        ("ada exam --minutes 5 --days 1", "Give one of"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(exam, arguments, cause):
    exam.start("ada")
    assert cause in exam.refusal("extend", *arguments.split())
    assert exam.ends("ada") == "10:00" and not exam.book.query("SELECT 1 FROM adjustments")
