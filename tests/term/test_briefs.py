"""Kept grades always equal grades that are worked out afresh."""

import json
import random
import sqlite3
from datetime import timedelta

import pytest

from grader.errors import GradeError
from grader.gradebook import briefs, marks, people, sittings
from grader.gradebook.forgetting import forget
from grader.gradebook.store import Gradebook
from grader.term import decisions, grades, kept_briefs
from grader.term.briefs import brief_of
from grader.term.kept_briefs import class_briefs
from grader.term.marks import Marks
from grader.term.rubric_editing import save_line
from grader.term.rubrics import HandQuestion
from tests.term.marked_term import MarkedTerm
from tests.term.sample_term import HW1, ON_TIME

STUDENTS = ("ada", "ben", "cy")


def afresh(term):
    given = Marks(term.book, term.course)
    suites = {item: term.course.fingerprint(item) for item in term.course.item_ids}
    return {
        student: {name: brief_of(grade, given, suites) for name, grade in own.items()}
        for student, own in grades.standings(term.book, term.course).items()
    }


def scores(term, **options):
    return {who: own["hw1"].score for who, own in class_briefs(term.book, term.course, **options).items()}


@pytest.fixture
def worked_out(monkeypatch):
    places = []

    def noting(grade, *others):
        places.append((grade.student, grade.assignment))
        return brief_of(grade, *others)

    monkeypatch.setattr(kept_briefs, "brief_of", noting)
    return places


def change_at_random(term, rng, monkeypatch):
    book, course = term.book, term.course
    student = rng.choice(STUDENTS)
    book.add_student(student)
    item = rng.choice(["scaling", "basics"])
    time = rng.choice([ON_TIME, "2026-11-01 12:00", "2026-11-20 12:00", None])
    pieces = book.pieces(student)
    piece = rng.choice(pieces) if pieces else None
    other = rng.choice([each for each in STUDENTS if each != student])
    score = rng.choice([0, 1, 2, "blank", "withheld", "waiting"])
    moment = term.at(rng.choice(["2026-10-01 00:00", "2026-11-01 12:00", "2026-12-01 00:00"]))
    match rng.randrange(12):
        case 0 | 1 | 2:
            text = rng.choice([None, "same"])
            term.hand_in(student, time, text=text, marked_late=rng.choice([None, True]), **{item: score})
        case 3 if piece:
            book.record(piece.attempt, term.result(piece.item, rng.random()), "older", "81723", again=True)
        case 4:
            decisions.override(book, course, student, rng.choice(["hw1", item]), rng.random(), "why", "staff")
        case 5:
            decisions.extend(book, course, student, "hw1", rng.randint(1, 40), "ill", "staff", shorten=True)
        case 6:
            monkeypatch.setattr(grades, "now", lambda: moment)
        case 7:
            due = (
                f"due: 2026-{rng.choice(['10-31', '11-05'])} 20:00, late: {{per_day: 0.{rng.randint(1, 2)}}}"
            )
            term.assign(hw1=f"items: [{item}], {due}", **{rng.choice(["hw2", "hw3"]): HW1})
        case 8 if book.students(other):
            people.merge(book, other, student)
        case 9:
            closed = rng.choice([None, moment + timedelta(hours=1)])
            sittings.save(book, sittings.Sitting(student, "hw1", (item,), moment, moment, 0, closed))
        case 10:
            people.set_roster(book, rng.sample(STUDENTS, 2))
        case 11:
            with (term.root / "solutions/scaling/test_hidden.py").open("a") as suite:
                suite.write("# edited\n")


@pytest.mark.parametrize("seed", range(6))
def test_no_change_leaves_a_kept_grade_stale(term, monkeypatch, seed):
    rng = random.Random(seed)
    term.book.query("PRAGMA synchronous = OFF")
    with Gradebook(term.course.gradebook_path) as reader:
        reader.query("PRAGMA synchronous = OFF")
        for _ in range(50):
            change_at_random(term, rng, monkeypatch)
            found = class_briefs(reader, term.course, checked=rng.random() < 0.3)
            assert json.dumps(found) == json.dumps(afresh(term))


def test_marks_and_rubrics_show_at_once(tmp_path):
    term = MarkedTerm(tmp_path / "course")
    with term.book:
        term.hand_in("ada", "It overshoots.")
        assert scores(term) == {"ada": None}
        term.mark("ada", "overshoot")
        assert scores(term) == {"ada": 4}
        term.edit("solutions/steps/marking.yaml", "overshooting, points: 2", "overshooting, points: 1.5")
        assert scores(term) == {"ada": 3.5}
        save_line(term.book, term.course, HandQuestion("steps", "why"), "overshoot", "Names it", 1, "staff")
        assert scores(term) == {"ada": 3}
        marks.undo(term.book, marks.history(term.book))
        assert scores(term) == {"ada": None}


def test_only_what_a_change_bears_on_is_worked_out_again(term, worked_out):
    term.assign(hw1="items: [scaling]", hw2="items: [basics]")
    for student in STUDENTS:
        term.hand_in(student, scaling=1, basics=1)
    scores(term)
    worked_out.clear()
    term.hand_in("ben", scaling=3)
    assert scores(term, checked=True) == {"ada": 1, "ben": 3, "cy": 1}
    assert worked_out == [("ben", "hw1")]


def test_a_change_while_a_grade_is_worked_out_is_not_missed(term, monkeypatch):
    term.hand_in("ada", scaling=1)

    def interrupted(*arguments):
        term.hand_in("ada", scaling=4)
        return brief_of(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(kept_briefs, "brief_of", interrupted)
        assert scores(term) == {"ada": 1}
    assert scores(term) == {"ada": 4}


def test_other_rules_do_not_use_what_was_kept(term, worked_out, monkeypatch):
    term.hand_in("ada", scaling=1)
    scores(term)
    monkeypatch.setattr(kept_briefs, "_RULES", "upgraded")
    scores(term)
    assert worked_out == [("ada", "hw1")] * 2


def test_a_damaged_brief_is_worked_out_again(term):
    term.hand_in("ada", scaling=1.25)
    scores(term)
    stored = briefs.load(term.book, "hw1")["ada"]
    assert b"1.25" in stored
    term.book.query("UPDATE briefs SET brief = ?", stored.replace(b"1.25", b"3.25"))
    assert scores(term) == {"ada": 1.25}


def test_a_grade_that_was_kept_from_damaged_attempts_is_not_exported(term):
    term.hand_in("ada", scaling=1)
    [(page, size)] = term.book.query(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'attempts_by_student'"
    )
    term.book.close()
    content = bytearray(term.course.gradebook_path.read_bytes())
    content[content.index(b"ada", (page - 1) * size, page * size)] = ord("e")
    term.course.gradebook_path.write_bytes(content)
    with Gradebook(term.course.gradebook_path) as term.book:
        people.set_roster(term.book, ["ada"])
        scores(term)
        with pytest.raises(GradeError, match="is damaged"):
            scores(term, checked=True)


def test_a_gradebook_that_cannot_be_written_still_gives_grades(term):
    term.hand_in("ada", scaling=2)
    term.book.query("PRAGMA query_only = ON")
    assert scores(term, checked=True) == {"ada": 2}


def test_a_forgotten_student_leaves_no_brief(term):
    term.hand_in("ada", scaling=2)
    scores(term)
    forget(term.book, "ada")
    assert not term.book.query("SELECT * FROM briefs")


def test_every_table_that_a_grade_is_read_from_clears_its_brief(term):
    term.hand_in("ada", scaling=2)
    read = set()

    def note(action, table, *_):
        if action == sqlite3.SQLITE_READ:
            read.add(table)
        return sqlite3.SQLITE_OK

    term.book._connection.set_authorizer(note)
    class_briefs(term.book, term.course, students=["ada"])
    rows = term.book._connection.execute("SELECT tbl_name FROM sqlite_master WHERE type = 'trigger'")
    accounted_for = {"briefs", "students", "rubric_edits", "json_each", "sqlite_master"}
    assert read - accounted_for == {table for (table,) in rows}
