"""What the end of a sitting hands in, and what that is worth."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.gradebook import drafts, sittings
from grader.gradebook.store import Gradebook
from grader.term import drafting
from grader.term.drafting import Editor
from grader.term.receipts import TIME_UP
from grader.term.refusals import NotAllowedNow
from grader.term.stored_code import stub_text
from grader.term.timekeeper import close_sitting
from tests.support import SCALING
from tests.term.marked_term import MarkedTerm, record_essay

OTHER = f"{SCALING}other = 1\n"


@pytest.fixture(autouse=True)
def started(exam):
    exam.start("ada")


def test_the_draft_is_handed_in_once_and_only_at_the_end(exam):
    exam.save("ada", SCALING)
    assert exam.keep_time("09:59") == exam.keep_time("10:00:05") == []
    [attempt] = exam.keep_time("10:01")
    assert exam.code(attempt) == SCALING
    assert exam.keep_time("10:02") == []
    assert len(exam.book.pieces("ada")) == 1 and not drafts.items(exam.book, "ada")


def test_a_draft_that_is_found_days_later_is_on_time(exam):
    exam.save("ada", SCALING)
    exam.wall.advance(days=3)
    exam.keep_time(score=4)
    assert exam.grade("ada").score == 4


def test_servers_that_share_a_gradebook_hand_it_in_once(exam):
    exam.save("ada", SCALING)
    [sitting] = sittings.load(exam.book)
    exam.go_to("10:01")

    def close(_):
        with Gradebook(exam.course.gradebook_path) as book:
            return close_sitting(book, exam.course, sitting)

    with ThreadPoolExecutor(4) as threads:
        assert sum(map(len, threads.map(close, range(4)))) == 1


def test_a_failure_midway_leaves_the_draft_for_the_next_try(exam, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    exam.save("ada", SCALING)
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(sittings, "save", full_disk)
        exam.keep_time("10:01")
    assert not exam.book.pieces("ada")
    assert list(map(exam.code, exam.keep_time())) == [SCALING]


def test_of_several_tabs_the_one_saved_last_is_handed_in(exam):
    exam.save("ada", SCALING, "first")
    exam.save("ada", OTHER, "second")
    exam.save("ada", stub_text(exam.course, "scaling"), "reset")
    assert list(map(exam.code, exam.keep_time("10:01"))) == [OTHER]
    assert SCALING in [each.content for each in drafts.load(exam.book, "ada", "scaling")]


def test_a_draft_from_before_the_last_hand_in_stays_a_draft(exam):
    exam.save("ada", OTHER)
    exam.send("ada", SCALING, 4)
    assert exam.keep_time("10:01") == []


def test_a_draft_that_repeats_the_last_hand_in_makes_no_attempt(exam):
    exam.send("ada", SCALING, 4)
    exam.save("ada", SCALING + "\n")
    assert exam.keep_time("10:01") == []


def test_the_end_gives_no_attempt_beyond_the_limit(exam):
    exam.set(max_attempts=1)
    exam.start("bo")
    exam.send("ada", OTHER, 1)
    for student in ("ada", "bo"):
        exam.save(student, SCALING)
    assert list(map(exam.book.student_of, exam.keep_time("10:01"))) == ["bo"]


def test_a_student_whose_time_is_up_is_not_told_of_attempts_left(exam):
    exam.set(max_attempts=2)
    assert exam.progress("ada").attempts_left("scaling") == 2
    exam.keep_time("10:01")
    assert exam.progress("ada").attempts_left("scaling") is None


def test_an_item_taken_out_of_the_assignment_meanwhile_is_still_handed_in(exam):
    exam.save("ada", SCALING)
    exam.set(items="[basics]")
    assert list(map(exam.code, exam.keep_time("10:01"))) == [SCALING]


def test_nothing_is_saved_after_the_end_even_by_a_request_that_began_before_it(exam):
    progress = exam.progress("ada")
    exam.keep_time("10:01")
    with pytest.raises(NotAllowedNow, match="time is up"):
        drafting.save(progress, Editor("ada", "scaling", "tab", ""), SCALING)


def test_there_is_no_grade_until_the_drafts_are_in(exam):
    exam.send("ada", OTHER, 1)
    exam.save("ada", SCALING)
    exam.go_to("13:00")
    assert exam.exported()["ada"] == [""]
    assert "has ended the sitting" in exam.command("export").stderr
    exam.keep_time(score=4)
    assert exam.exported() == {"ada": ["4"], "bo": ["0"]}


@pytest.mark.parametrize("counts", ["best", "latest"])
@pytest.mark.parametrize(("draft", "score"), [(0, 3), (4, 4), ("withheld", 3), ("fault", 3), ("blank", 3)])
def test_the_draft_counts_only_if_it_is_better(exam, counts, draft, score):
    exam.set(counts=counts)
    exam.send("ada", OTHER, 3)
    exam.save("ada", SCALING)
    assert exam.keep_time("10:01", score=draft)
    assert exam.grade("ada").score == score


def test_where_the_latest_counts_a_draft_does_not_bring_back_an_earlier_attempt(exam):
    exam.set(counts="latest")
    exam.send("ada", SCALING, 4)
    exam.send("ada", OTHER, 2)
    exam.save("ada", f"{SCALING}third = 1\n")
    exam.keep_time("10:01", score=1)
    assert exam.grade("ada").score == 2


@pytest.mark.parametrize("counts", ["best", "latest"])
def test_no_end_lowers_a_score_however_often_the_sitting_is_opened_again(exam, counts):
    exam.set(counts=counts)
    rng = random.Random(counts)
    for turn in range(12):
        if rng.random() < 0.5:
            exam.send("ada", f"{SCALING}sent = {turn}\n", rng.randint(0, 4))
        before = exam.grade("ada").items[0].score
        exam.save("ada", f"{SCALING}saved = {turn}\n")
        exam.wall.advance(minutes=61)
        draft = rng.randint(0, 4)
        assert len(exam.keep_time(score=draft)) == 1
        assert exam.grade("ada").score == max(before, draft)
        exam.command("extend", "ada", "exam", "--minutes", "5")


@pytest.mark.parametrize(("own", "draft"), [("both", ""), ("", "both")])
def test_markers_get_both_the_draft_and_the_last_attempt_and_the_better_counts(tmp_path, own, draft):
    term = MarkedTerm(tmp_path / "marked")
    with term.book:
        record_essay(term.book, term.course, "ada", term.at("2026-10-31 12:00"), "Handed in.")
        last = record_essay(term.book, term.course, "ada", term.at("2026-10-31 12:30"), "Half rewr")
        term.book.query("UPDATE attempts SET source = ? WHERE id = ?", TIME_UP, last)
        for lines in (draft, own):
            assert term.grade("ada", "hw2").score is None
            term.command("mark", "ada", "ideas", "bias", "--rubric", lines)
        assert term.grade("ada", "hw2").score == 4 + 1
