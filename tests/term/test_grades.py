import random
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from grader.term.lateness import days_late
from grader.term.remarks import remarks
from tests.support import grade
from tests.term.sample_term import HW1, rows

LATEST = f"{HW1}, counts: latest"


@pytest.mark.parametrize(
    ("received", "score"),
    [
        ("2026-10-31 20:00:00", 4),
        ("2026-10-31 20:00:01", 3.6),
        ("2026-11-01 19:30", 3.6),  # 24.5 hours on: the clocks went back.
        ("2026-11-01 20:00", 3.6),
        ("2026-11-01 20:01", 3.2),
        ("2026-11-03 20:00", 2.8),
        ("2026-11-03 20:01", 0),
        ("2026-11-01 00:00+00:00", 4),
    ],
)
def test_each_late_day_begun_costs_a_share_of_what_was_earned(term, received, score):
    term.hand_in("ada", received, scaling=4)
    assert term.grade("ada").score == score


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles"])
def test_the_machines_zone_does_not_matter(term, zone):
    term.hand_in("ada", "2026-11-01 19:30", scaling=4)
    assert rows(grade("--course", term.root, "export", env={"TZ": zone}).stdout)[1] == ["ada", "3.6"]


def test_late_days_agree_with_counting_wall_clock_days():
    rng = random.Random(5)
    for _ in range(2000):
        zone = ZoneInfo(rng.choice(["America/New_York", "Europe/Berlin", "Australia/Lord_Howe"]))
        due = datetime(2026, rng.choice([3, 10]), rng.randint(1, 31), rng.randint(4, 23), tzinfo=zone)
        received = due.astimezone(timezone.utc) + timedelta(minutes=30 * rng.randint(-50, 500))
        local = received.astimezone(zone)
        expected = (local.date() - due.date()).days + (local.time() > due.time())
        assert days_late(due, received) == max(0, expected)


@pytest.mark.parametrize(
    ("late", "score"), [("", 0), (", late: {per_day: 0.6}", 0), (", late: {max_days: 2}", 4)]
)
def test_other_late_rules(term, late, score):
    term.assign(hw1=f"items: [scaling], due: 2026-10-31 20:00{late}")
    term.hand_in("ada", "2026-11-02 12:00", scaling=4)
    assert term.grade("ada").score == score


def test_penalties_follow_a_moved_deadline_and_an_extension(term):
    for student in ("ada", "bob"):
        term.hand_in(student, "2026-11-03 12:00", scaling=4)
    assert "3.2 of 7" in term.command("extend", "ada", "hw1", "--days", 1).stdout
    assert term.exported() == {"ada": ["3.2"], "bob": ["2.8"]}
    term.assign(hw1=HW1.replace("10-31", "11-02"))
    assert term.exported() == {"ada": ["4"], "bob": ["3.6"]}
    term.command("extend", "ada", "hw1", "--remove")
    term.command("extend", "bob", "hw1", "--until", "2026-11-03 11:59")
    assert term.exported() == {"ada": ["3.6"], "bob": ["3.6"]}
    term.assign(hw1=HW1.replace("10-31", "11-05"))
    assert term.exported() == {"ada": ["4"], "bob": ["4"]}


@pytest.mark.parametrize("rules", [HW1, LATEST])
def test_a_broken_file_after_late_work_has_closed_does_not_count(term, rules):
    term.assign(hw1=rules)
    term.hand_in("ada", scaling=4)
    term.hand_in("ada", "2026-11-09 12:00", scaling=0)
    term.hand_in("ada", "2026-11-10 12:00", scaling="withheld")
    assert (term.grade("ada").score, remarks(term.course, term.grade("ada"))) == (4, [])


@pytest.mark.parametrize(("rules", "score"), [(HW1, 3.8 + 3), (LATEST, 3.6 + 1)])
def test_each_item_counts_its_own_attempt_whatever_the_order_of_downloads(term, rules, score):
    term.assign(hw1=rules)
    term.hand_in("ada", "2026-11-01 12:00", scaling=4)
    term.hand_in("ada", "2026-10-30 12:00", scaling="blank", basics=1)
    term.hand_in("ada", "2026-10-29 12:00", scaling=3.8, basics=3)
    assert term.grade("ada").score == score


def test_a_later_stub_or_the_same_file_again_costs_nothing(term):
    term.assign(hw1=LATEST)
    term.hand_in("ada", text="same", scaling=4)
    term.hand_in("ada", "2026-11-01 12:00", text="same", scaling=4)
    term.hand_in("ada", "2026-11-02 12:00", scaling="blank")
    assert term.grade("ada").score == 4


@pytest.mark.parametrize("outcome", ["withheld", "fault", "waiting"])
@pytest.mark.parametrize("rules", [HW1, LATEST])
def test_no_score_is_never_a_zero_and_never_hides_a_score(term, rules, outcome):
    term.assign(hw1=rules)
    term.hand_in("ada", scaling=2)
    term.hand_in("bob", scaling="blank", basics=3)
    for student in ("ada", "bob"):
        term.hand_in(student, "2026-10-31 13:00", scaling=outcome)
    assert term.exported() == {"ada": ["2"], "bob": [""]}
    told = term.command("export").stderr
    assert "passed over for ada" in told and "for bob" in told


@pytest.mark.parametrize(("outcome", "is_told"), [("withheld", False), ("fault", True)])
def test_a_readable_attempt_settles_an_unreadable_one_but_not_a_fault(term, outcome, is_told):
    term.hand_in("ada", scaling=outcome)
    term.hand_in("ada", "2026-10-31 13:00", scaling=2)
    assert ("passed over" in term.command("export").stderr) == is_told


def test_overrides_are_final_and_have_a_history(term):
    term.hand_in("ada", "2026-11-01 12:00", scaling="withheld", basics=3)
    term.command("override", "ada", "scaling", 3, "--reason", "read by hand")
    assert term.grade("ada").score == 3 + 2.7
    term.command("override", "ada", "hw1", 0, "--reason", "copied")
    assert term.grade("ada").score == 0
    term.command("override", "ada", "hw1", "--remove", "--reason", "cleared")
    assert term.grade("ada").score == 5.7
    history = term.command("override", "ada").stdout.splitlines()[1:]
    assert [line.split("  ")[-1].strip() for line in history] == ["read by hand", "copied", "cleared"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("override ada hw1 5", "Give a reason"),
        ("override ada hw1 70 --reason typo", "out of 7"),
        ("override ada hw1 nan --reason x", "not a score"),
        ("override adda hw1 5 --reason x", "did you mean `ada`"),
        ("override ada hw2 5 --reason x", "did you mean `hw1`"),
        ("override ada hw1 --remove --reason x", "no override"),
        ("override ada hw1 --received 2026-11-01 --reason x", "not a date with a time"),
        (
            "override ada hw1 --received 2026-11-01T10:00 --attempt 9 --reason x",
            "attempt: 1. Give its number with --attempt",
        ),
        ("override ada hw1 --received 2926-11-01T10:00 --reason x", "has not come yet"),
        ("extend ada hw1", "one of --days"),
        ("extend ada hw1 --days -1", "from 1 to"),
        ("extend ada hw1 --until 2026-10-01T10:00", "give a later time"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(term, command, cause):
    term.hand_in("ada", scaling=4)
    assert cause in term.refusal(*command.split())
    assert term.command("override").stdout == "No overrides or extensions.\n"


def test_thirds_are_rounded_once(term):
    third = [{"score": 1 / 3}, {"score": 0}]
    term.hand_in("ada", scaling=third, basics=[*third, {"score": 0}])
    assert term.exported() == {"ada": ["0.67"]}


def test_an_item_in_two_assignments_counts_where_it_was_handed_in(term):
    term.assign(hw1="items: [scaling]", resit="items: [scaling]")
    term.hand_in("ada", scaling=1, assignment="hw1")
    term.hand_in("ada", scaling=4, assignment="resit")
    assert term.exported() == {"ada": ["1", "4"]}


def test_renaming_an_assignment_loses_no_work_and_says_what_no_longer_applies(term):
    term.hand_in("ada", scaling=4, assignment="hw1")
    term.command("extend", "ada", "hw1", "--days", 1)
    term.assign(first=HW1)
    assert term.exported() == {"ada": ["4"]}
    assert "hw1 have no effect" in term.command("export").stderr
