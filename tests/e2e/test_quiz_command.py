"""`grade quiz`."""

import pytest
from click.testing import CliRunner

from grader.cli.main import grade
from grader.quiz.handout import workspace_files
from tests.quiz.quiz_support import FIXED, GRADED, course_with, filled, graded, parts
from tests.support import write_files

PRACTICE = "practice: true\n" + GRADED.partition("  - id: drawn")[0]
RIGHT = ["regression", "spam filters, house prices", "yes", "", "1/2", "sigmoid"]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


def take(root, answers, *options, status=0):
    typed = "".join(f"{answer}\n" for answer in answers)
    result = CliRunner().invoke(grade, ["--course", str(root), "quiz", "q", *options], input=typed)
    assert result.exit_code == status, result.output
    return result.output


def score(course, folder):
    return graded(course, (folder / "q.answers.yaml").read_bytes()).staff.score


def test_practice_explains_and_asks_again_when_it_cannot_read(tmp_path, here):
    course = course_with(tmp_path, PRACTICE)
    output = take(tmp_path, ["clustering", *RIGHT[1:4], "1,000", *RIGHT[4:]])
    for expected in ("Not right.", "SECRET no groups", "could mean 1000", "What is g(0)?", "Score: 5 of 9."):
        assert expected in output
    assert score(course, here) == 5


def test_stopping_keeps_answers_and_the_next_run_carries_on(tmp_path, here):
    course = course_with(tmp_path, PRACTICE)
    assert "2 of 6 answered" in take(tmp_path, RIGHT[:2])
    assert score(course, here) == 3
    assert "Predicting rent" not in take(tmp_path, RIGHT[2:])
    assert score(course, here) == 6
    assert not (here / ".attempts").exists()


def test_a_retake_is_drawn_afresh_and_replaces_the_sheet_only_at_its_end(tmp_path, here):
    course = course_with(tmp_path, PRACTICE)
    first = filled(course, None)
    (here / "q.answers.yaml").write_bytes(first)
    assert len({take(tmp_path, [""] * 6) for _ in range(4)}) > 1
    take(tmp_path, ["clustering"])
    assert (here / "q.answers.yaml").read_bytes() == first
    take(tmp_path, RIGHT[1:])
    assert score(course, here) == 5
    assert [path.read_bytes() for path in (here / ".attempts").iterdir()] == [first]


def test_again_leaves_a_half_done_quiz(tmp_path, here):
    course = course_with(tmp_path, PRACTICE)
    take(tmp_path, ["clustering"])
    take(tmp_path, RIGHT, "--again")
    assert score(course, here) == 6


def test_a_sheet_edited_by_hand_is_carried_on_and_kept(tmp_path, here):
    course = course_with(tmp_path, FIXED)
    mine = b"# my working\nrent: regression\nhalf: 0,5\nname: [oops\n"
    (here / "q.answers.yaml").write_bytes(mine)
    take(tmp_path, ["", "ac"])
    assert score(course, here) == 4
    assert (here / ".attempts/q-1.txt").read_bytes() == mine


def test_a_graded_quiz_in_a_workspace_tells_nothing_and_can_be_revised(tmp_path):
    course = course_with(tmp_path / "staff", GRADED)
    settings = {"course.yaml": "title: T\nworkspace: {student: ada}\n"}
    own = write_files(tmp_path / "own", settings | workspace_files(course, "q", "ada"))
    output = take(own, ["clustering", *RIGHT[1:]]) + take(own, ["regression"])
    assert "Enter keeps your answer" in output
    assert not any(word in output for word in ("SECRET", "Right", "Not right", "Score"))
    item = graded(course, (own / "quizzes/q.answers.yaml").read_bytes()).staff
    assert (item.score, parts(item)["rent"].answer) == (6, ["regression"])


def test_someone_elses_graded_sheet_is_left_alone(tmp_path, here):
    sheet = filled(course_with(tmp_path, GRADED), "bob")
    (here / "q.answers.yaml").write_bytes(sheet)
    assert "made for `bob`" in take(tmp_path, RIGHT, "--student", "ada", status=2)
    assert (here / "q.answers.yaml").read_bytes() == sheet
