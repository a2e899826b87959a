"""Marks given by hand, from the terminal to grades, pages and feedback files."""

from datetime import timedelta

import pytest
from click.testing import CliRunner

from grader.cli.main import grade
from grader.gradebook import claims, people, requests
from grader.grading import unscored
from grader.term import regrade_requests, rubric_editing
from grader.term.marking import Judgement, Marking
from grader.term.marking_desk import HAND_SIZE, MarkingDesk
from grader.term.refusals import NotAllowedNow
from grader.term.rubrics import HandQuestion
from tests.marked_course import PNG
from tests.term.marked_term import MarkedTerm, record_essay

SCHEME = "solutions/steps/marking.yaml"
WHY = HandQuestion("steps", "why")
RELEASED = "due: 2026-10-31 20:00, release: 2026-11-05 12:00"


@pytest.fixture
def term(tmp_path):
    term = MarkedTerm(tmp_path / "course")
    with term.book:
        yield term


def test_there_is_no_grade_until_every_written_answer_is_marked(term):
    term.hand_in("ada", "It overshoots.", plot=PNG, remedy="Less.")
    term.hand_in("bo")
    assert term.exported() == {"ada": ["", ""], "bo": ["2", ""]}
    assert [line.split()[:3] for line in term.command("mark").stdout.splitlines()[1:4]] == [
        ["ada", "steps", part] for part in ("why", "curve", "remedy")
    ]
    term.mark("ada", "overshoot,rate,extra")
    assert "hw1: no grade (waiting for marks" in term.mark("ada", "axes", part="curve")
    term.command("mark", "ada", "steps", "remedy", "--points", "0.5")
    assert term.exported()["ada"][0] == "7"
    assert "Nothing waits" in term.command("mark").stdout


def test_an_essay_is_marked_like_any_answer(term):
    record_essay(term.book, term.course, "ada", term.at("2026-10-30 10:00"), "Both\n\nerrors.")
    assert term.grade("ada", "hw2").score is None
    assert "  Both\n  \n  errors." in term.command("mark", "ada", "ideas", "bias").stdout
    term.command("mark", "ada", "ideas", "bias", "--rubric", "both")
    assert term.grade("ada", "hw2").score == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["why", "--rubric", "overshot"], "did you mean `overshoot`"),
        (["why", "--points", "1"], "has a rubric"),
        (["why", "--comment", "Good."], "has a rubric"),
        (["remedy", "--points", "2"], "from 0 to 1"),
        (["remedy", "--points", "nan"], "from 0 to 1"),
        (["remedy", "--rubric", "a"], "has no rubric"),
        (["double", "--points", "1"], "No part `double` of steps is marked by hand"),
    ],
)
def test_a_mark_that_makes_no_sense_is_refused(term, arguments, cause):
    term.hand_in("ada", "It overshoots.", remedy="Less.")
    assert cause in term.refusal("mark", "ada", "steps", *arguments)


def test_editing_a_line_changes_grades_and_removing_a_used_one_is_refused(term):
    term.hand_in("ada", "It overshoots.")
    term.mark("ada", "overshoot")
    term.edit(SCHEME, "overshooting, points: 2", "overshooting, points: 1.5")
    term.edit(SCHEME, "id: extra", "id: unused")
    assert term.grade("ada").score == 3.5
    assert not term.command("export").stderr
    term.edit(SCHEME, "id: overshoot", "id: renamed")
    assert "`overshoot` cannot be removed from the rubric of steps/why: it is in 1 mark" in term.refusal(
        "export"
    )
    assert term.grade("ada").score is None


def test_the_later_of_an_edit_on_the_site_and_one_in_the_file_wins(term):
    term.hand_in("ada", "It overshoots.")
    term.mark("ada", "overshoot")
    rubric_editing.save_line(term.book, term.course, WHY, "overshoot", "Says so", 1, "kim")
    assert term.grade("ada").score == 3
    term.edit(SCHEME, "overshooting, points: 2", "overshooting, points: 0.5")
    assert term.grade("ada").score == 2.5
    with pytest.raises(NotAllowedNow, match="it is in 1 mark"):
        rubric_editing.remove_line(term.book, term.course, WHY, "overshoot", "kim")


def test_one_new_line_cannot_quietly_turn_a_rubric_of_deductions_round(term):
    term.hand_in("ada", plot=PNG)
    term.mark("ada", "", part="curve")
    assert term.grade("ada").score == 4
    with pytest.raises(NotAllowedNow, match="would change every mark"):
        rubric_editing.save_line(term.book, term.course, HandQuestion("steps", "curve"), "", "Neat", 1, "kim")
    term.edit(SCHEME, "points: -2", "points: 2")
    assert "started from full marks when 1 answer got a mark" in term.command("export").stderr
    assert term.grade("ada").score is None
    assert "To mark: 1 answer" in term.command("mark").stdout
    term.edit(SCHEME, "loss, points: 2", "loss, points: -2")
    assert term.grade("ada").score == 4


def test_deductions_that_are_all_set_to_zero_still_start_from_full_marks(term):
    term.hand_in("ada", plot=PNG)
    term.hand_in("bo", plot=PNG)
    term.mark("ada", "axes", part="curve")
    term.edit(SCHEME, "points: -2", "points: 0")
    rubric_editing.save_line(term.book, term.course, HandQuestion("steps", "curve"), "axes", "Fine", 0, "kim")
    term.mark("bo", "", part="curve")
    assert [term.grade(student).score for student in ("ada", "bo")] == [4, 4]


def test_additions_that_are_all_set_to_zero_still_start_from_zero(term):
    record_essay(term.book, term.course, "ada", term.at("2026-10-30 10:00"), "Both.")
    term.command("mark", "ada", "ideas", "bias", "--rubric", "both")
    term.edit("quizzes/ideas.yaml", "errors, points: 4", "errors, points: 0")
    assert term.grade("ada", "hw2").score == 1


def test_the_latest_attempt_counts_and_an_unchanged_answer_keeps_its_mark(term):
    term.hand_in("ada", "It overshoots.", "2026-10-29 10:00")
    term.mark("ada", "overshoot")
    term.hand_in("ada", "It overshoots.  \n", "2026-10-30 10:00", auto=1)
    assert term.grade("ada").score == 3
    term.hand_in("ada", "Too late to count.", "2026-11-02 10:00")
    assert term.grade("ada").score == 3
    term.set("due: 2026-10-31 20:00, late: {per_day: 0.5}")  # Two days late, so it can earn nothing.
    assert term.grade("ada").score == 3
    term.set("due: 2026-10-31 20:00, late: {per_day: 0.25}")
    assert term.grade("ada").score is None
    term.mark("ada", "overshoot")
    assert term.grade("ada").score == 2


def test_a_regrade_loses_no_mark_even_if_it_reads_the_answer_differently(term):
    attempt = term.hand_in("ada", "It overshoots.")
    term.mark("ada", "overshoot")
    result = term.book.result(term.book.piece(attempt, "steps").result)
    result.answers[0].blocks[0].content = "Why? It overshoots."
    assert term.book.record(attempt, result, "another suite", "seed")
    assert term.grade("ada").score == 4


def test_a_notebook_that_cannot_be_read_waits_for_no_marker(term):
    attempt = term.hand_in("ada", "It overshoots.")
    term.book.record(
        attempt, unscored.unreadable(term.course, "steps", "Cut short."), "another suite", "seed"
    )
    assert term.grade("ada").score == 0


def test_marks_reach_pages_and_feedback_files_on_release(term):
    def seen():
        progress = term.progress("ada")
        term.command("export", "--format", "feedback", "--assignment", "hw1", "-o", term.root / "out")
        part = progress.result(progress.pieces("steps")[0]).parts[0]
        return progress.groups()[0].score, part.score, part.feedback, (term.root / "out/ada.txt").read_text()

    term.hand_in("ada", "It overshoots.")
    term.set("due: 2026-10-31 20:00, release: 2099-01-01 00:00")
    before = seen()
    term.mark("ada", "overshoot", "--comment", "Say why.")
    assert seen() == before
    term.set(RELEASED)
    *on_the_page, file = seen()
    assert on_the_page == [4, 2, "+2 Names overshooting\nComment: Say why."]
    assert "hw1: 4 of 8" in file and "Comment: Say why." in file


def test_no_more_work_earns_credit_once_the_marks_are_out(term):
    term.set("due: 2026-10-31 20:00, late: {per_day: 0}, release: 2026-11-05 12:00")
    assert term.progress("ada").is_closed("steps")


def desks(term, *names):
    return [MarkingDesk(term.book, term.course, WHY, name, None) for name in names]


def numbers(hand):
    return [dealt.answer.piece.attempt for dealt in hand.dealt]


def test_two_markers_get_different_answers_and_cannot_overwrite_each_other(term, monkeypatch):
    for number in range(HAND_SIZE + 2):
        term.hand_in(f"s{number}", f"Answer {number}")
    kim, lee = desks(term, "kim", "lee")
    monkeypatch.setattr(claims, "LIFETIME", timedelta(hours=1))
    kims = numbers(kim.deal())
    assert len({*kims, *numbers(lee.deal())}) == HAND_SIZE + 2
    with pytest.raises(NotAllowedNow, match="kim is marking"):
        lee.save(kims[0], 0, Judgement(["rate"]))
    monkeypatch.setattr(claims, "LIFETIME", timedelta(0))
    kim.deal()
    lee.save(kims[0], 0, Judgement(["rate"]))
    lee.save(kims[0], 0, Judgement(["rate"]))
    with pytest.raises(NotAllowedNow, match="lee has changed"):
        kim.save(kims[0], 0, Judgement(["overshoot"]))
    assert [mark.lines for mark in kim.marking().marks.history] == [("rate",)]


def test_identical_answers_are_marked_and_undone_together(term):
    for student in ("ada", "bo", "cy"):
        term.hand_in(student, "It overshoots.")
    desk = MarkingDesk(term.book, term.course, WHY, "kim", {"ada", "bo"})
    [dealt] = desk.deal().dealt
    desk.save(dealt.answer.piece.attempt, 0, Judgement(["rate"], comment="Hm."), range(10))
    assert [term.grade(student).score for student in ("ada", "bo", "cy")] == [3, 3, None]
    [again] = desk.deal(opened=desk.undo()).dealt
    assert len(Marking(term.book, term.course).waiting()) == 3
    assert again.shown_mark.comment == "Hm."


def test_a_part_can_be_questioned_once_after_release(term):
    def ask():
        regrade_requests.ask(term.progress("ada"), term.book.pieces("ada")[0], "why", "See line 2.")

    term.hand_in("ada", "It overshoots.")
    term.mark("ada", "rate")
    with pytest.raises(NotAllowedNow):
        ask()
    term.set(RELEASED)
    ask()
    with pytest.raises(NotAllowedNow):
        ask()
    [request] = requests.history(term.book)
    regrade_requests.reply(term.book, term.course, request, "Agreed.", "kim", Judgement(["overshoot"]), 1)
    with pytest.raises(NotAllowedNow, match="kim has already replied"):
        regrade_requests.reply(term.book, term.course, request, "No.", "lee", Judgement([]), 2)
    [closed] = requests.history(term.book)
    assert (closed.old_score, closed.new_score, term.grade("ada").score) == (1, 2, 4)
    [piece] = term.book.pieces("ada")
    assert regrade_requests.own_requests(term.progress("ada"), piece) == [closed]
    term.set("due: 2026-10-31 20:00, release: 2027-11-05 12:00")
    assert regrade_requests.own_requests(term.progress("ada"), piece) == []


def test_rosters_keep_sections_and_an_assistant_needs_a_real_one(term):
    rows = "ada,A\nbo,A and B\ncy,Data and Society\ndi,B\ndi,C\n"
    term.command("roster", term.file("one.csv", f"username,Section\n{rows}"))
    term.command("roster", term.file("two.csv", "username,name\nada,Ada\n"))
    expected = {"ada": ["A"], "bo": ["A", "B"], "cy": ["Data and Society"], "di": ["B", "C"]}
    assert people.sections(term.book) == expected
    assert "no section `D`" in term.refusal("token", "--assistant", "Kim", "--section", "D")
    term.command("token", "--assistant", "Kim", "--section", "a")
    assert "assistant (A)" in term.command("token", "--list").stdout
    assert "ended: 1" in term.command("token", "--assistant", "Kim", "--revoke").stdout


def test_forgetting_a_student_asks_first_and_leaves_nothing_in_the_file(term):
    def forget(reply):
        return CliRunner().invoke(
            grade, ["--course", str(term.root), "roster", "--forget", "zquirk"], input=reply
        )

    term.set(RELEASED)
    term.command("roster", term.file("roster.csv", "username,name,section\nzquirk,Zed Quirk,A\nbo,Bo,A\n"))
    term.hand_in("zquirk", "Only Quirk wrote this.")
    term.hand_in("bo", "Kept.")
    for student in ("zquirk", "bo"):
        term.mark(student, "rate", "--comment", f"For {student}.")
    regrade_requests.ask(term.progress("zquirk"), term.book.pieces("zquirk")[0], "why", "Quirk asks.")
    term.command("token", "zquirk")
    term.command("extend", "zquirk", "hw1", "--days", "1")
    assert forget("n\n").exit_code == 2
    assert "zquirk" in term.exported()
    assert forget("y\n").exit_code == 0
    assert not any(b"quirk" in path.read_bytes().lower() for path in term.root.glob("gradebook.sqlite*"))
    assert term.exported() == {"bo": ["3", ""]}
    term.book.require_intact()
