"""Work with no time, work that comes again, and work that is not due."""

import pytest

from grader.term.remarks import grade_line, lateness_remark, why_it_counts
from tests.term.sample_term import HW1, ON_TIME

DUE = "items: [scaling], due: 2026-10-31 20:00"
LATEST = f"{HW1}, counts: latest"


def settle(term, time, *options):
    term.command("override", "ada", "hw1", "--received", time, "--reason", "From the LMS", *options)


@pytest.mark.parametrize(
    ("late", "days_extended", "cell"),
    [
        ("", 0, "0"),
        (", late: {max_days: 0}", 0, "0"),
        ("", 2, ""),
        (", late: {per_day: 0.1}", 0, ""),
        (", late: {per_day: 0}", 0, "4"),
        (", late: {per_day: 0}", 2, "4"),
        (", late: {per_day: 0, max_days: 2}", 0, ""),
        ("", 365, "4"),  # It was in the gradebook before the extension ended.
    ],
)
def test_work_marked_late_has_a_grade_only_if_its_time_cannot_matter(term, late, days_extended, cell):
    term.assign(hw1=DUE + late)
    term.hand_in("ada", None, scaling=4, marked_late=True)
    if days_extended:
        term.command("extend", "ada", "hw1", "--days", days_extended)
    assert term.exported() == {"ada": [cell]}
    told = term.command("export").stderr
    assert ("LATE" in told and "ada" in told) == (cell != "4")


@pytest.mark.parametrize("mark", [None, False])
def test_work_with_no_time_and_no_mark_is_on_time(term, mark):
    term.hand_in("ada", None, scaling=4, marked_late=mark)
    assert (term.exported(), term.command("export").stderr) == ({"ada": ["4"]}, "")


@pytest.mark.parametrize(
    ("rules", "first", "late", "before", "after"),
    [(HW1, 2, 4, None, 3.2), (HW1, 4, 3, 4, 4), (LATEST, 4, 1, None, 0.8)],
)
@pytest.mark.parametrize("is_read_first", [True, False])
def test_a_late_mark_holds_up_a_grade_that_it_could_change(
    term, rules, first, late, before, after, is_read_first
):
    term.assign(hw1=rules)
    for score, mark in sorted([(first, False), (late, True)], key=lambda each: each[1] != is_read_first):
        term.hand_in("ada", None, scaling=score, marked_late=mark)
    assert term.grade("ada").score == before
    settle(term, "2026-11-02 9:00")
    assert (term.grade("ada").score, term.command("export").stderr) == (after, "")


@pytest.mark.parametrize("rules", [HW1, LATEST])
@pytest.mark.parametrize("first_mark", [None, True])
@pytest.mark.parametrize("mark", [None, False, True])
def test_settled_work_stays_settled_when_it_comes_again(term, rules, first_mark, mark):
    term.assign(hw1=rules)
    term.hand_in("ada", None, text="same", scaling=4, marked_late=first_mark)
    settle(term, "2026-11-03 12:00")
    term.hand_in("ada", None, text="same", scaling=4, basics="blank", marked_late=mark)
    assert term.grade("ada").score == 2.8


@pytest.mark.parametrize(("time", "mark", "score"), [("2026-11-03 12:00", None, 2.8), (None, True, None)])
def test_late_work_does_not_come_on_time_in_a_plain_folder(term, time, mark, score):
    term.hand_in("ada", time, text="same", scaling=4, marked_late=mark)
    term.hand_in("ada", None, text="same", scaling=4)
    assert term.grade("ada").score == score


def test_the_same_file_that_was_on_time_is_not_made_late(term):
    for mark in (False, True):
        term.hand_in("ada", None, text="same", scaling=4, marked_late=mark)
    assert term.grade("ada").score == 4
    settle(term, "2026-11-03 12:00", "--attempt", 2)
    assert term.grade("ada").score == 4


@pytest.mark.parametrize(("time", "score"), [(ON_TIME, 1), ("2026-11-01 12:00", 0.9)])
def test_giving_the_latest_attempt_its_time_leaves_it_the_latest(term, time, score):
    term.assign(hw1=LATEST)
    term.hand_in("ada", None, scaling=4)
    term.hand_in("ada", None, scaling=1)
    settle(term, time, "--attempt", 2)
    assert term.grade("ada").score == score


def test_work_that_is_not_due_is_neither_missing_nor_zero(term):
    term.command("roster", term.file("roster.csv", "student\nada\nbo\ncy\n"))
    term.hand_in("ada", scaling=4)
    term.command("extend", "bo", "hw1", "--until", "2027-02-01 12:00")
    assert term.exported() == {"ada": ["4"], "bo": [""], "cy": ["0"]}
    assert [term.grade(student).missing for student in ("bo", "cy")] == [False, True]
    term.assign(hw1=HW1.replace("2026", "2027"))
    assert term.exported() == {"ada": ["4"], "bo": [""], "cy": [""]}
    assert grade_line(term.course, term.grade("cy")) == "hw1: no grade (not due yet)"
    assert grade_line(term.course, term.grade("ada")) == "hw1: 4 of 7 (basics: not due yet)"


def test_each_attempt_has_its_worth_and_one_counts_for_a_reason(term):
    for time, score in [(ON_TIME, 3), ("2026-11-02 12:00", 4), ("2026-11-09 12:00", 4)]:
        term.hand_in("ada", time, scaling=score)
    item = term.grade("ada").items[0]
    assert [(each.score, lateness_remark(each)) for each in item.attempts] == [
        (3, ""),
        (3.2, "2 days late, 20% off"),
        (0, "9 days late, not counted"),
    ]
    assert (item.piece.attempt, why_it_counts(item)) == (2, "the best of 3 attempts")
