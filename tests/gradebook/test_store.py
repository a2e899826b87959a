import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from grader.errors import GradeError
from grader.gradebook.database import Database
from grader.gradebook.schema import MIGRATIONS
from grader.gradebook.store import Gradebook
from grader.submission import Submission
from grader.submissions.reading import MAX_DATA_BYTES, from_upload
from grader.submissions.work import find_code
from tests.term.sample_term import ON_TIME

ADD_COLUMN = "ALTER TABLE students ADD COLUMN section TEXT;\nUPDATE students SET section = 'A';\n"


def counts(book):
    tables = ("students", "files", "attempts", "work", "pieces", "results", "views")
    return {table: book.query(f"SELECT count(*) FROM {table}")[0][0] for table in tables}


def test_an_attempt_comes_back_as_it_was_handed_in(term):
    work = Submission(
        "Zoë", {"a/scaling.py": b"\xff\x00", "caf\udce9.txt": b""}, notes=("A link was left out.",)
    )
    attempt = term.book.add_attempt(term.course, work, ["scaling", "basics"], term.at(ON_TIME), source="web")
    with Gradebook(term.course.gradebook_path) as again:
        assert again.submission(attempt) == work
        [piece] = again.pieces("Zoë")
    assert (piece.item, piece.received, piece.result) == ("scaling", term.at(ON_TIME), None)


def test_a_result_is_kept_in_both_views_with_its_suite_and_seed(term):
    term.hand_in("ada", scaling=[{"score": 1}, {"score": 0, "behaviour": "x", "output": "\udc80"}])
    [piece] = term.book.pieces()
    result = term.book.result(piece.result)
    assert (result.staff.parts[1].behaviour, result.student.parts[1].output) == ("x", "\udc80")
    assert term.book.query("SELECT suite, seed FROM results") == [
        (term.course.fingerprint("scaling"), "81723")
    ]


@pytest.mark.parametrize("time", [ON_TIME, None])
@pytest.mark.parametrize("score", [4, "withheld", "fault"])
def test_the_same_attempt_twice_adds_nothing(term, time, score):
    first = term.hand_in("ada", time, text="same", scaling=score)
    before = counts(term.book)
    assert term.hand_in("ada", time, text="same", scaling=score) == first
    assert counts(term.book) == before


def test_only_new_work_waits(term):
    term.hand_in("ada", text="same", scaling=4)
    term.hand_in("ada", "2026-10-31 13:00", text="same", scaling="waiting")
    new = term.hand_in("ada", "2026-10-31 14:00", scaling="waiting", basics=3)
    assert term.book.waiting() == [(new, "ada", ["scaling"])]


@pytest.mark.parametrize("outcome", ["fault", "withheld"])
def test_no_score_never_replaces_a_score(term, outcome):
    attempt = term.hand_in("ada", scaling=3)
    assert not term.book.record(attempt, term.result("scaling", outcome), "another suite", "1", again=True)
    assert term.grade("ada").score == 3


def test_a_score_replaces_a_fault_and_replaced_scores_are_kept(term):
    attempt = term.hand_in("ada", scaling="fault")
    for suite, score in enumerate([4, 1, 2]):
        assert term.book.record(attempt, term.result("scaling", score), str(suite), "1")
    [piece] = term.book.pieces()
    assert (piece.score, term.book.earlier_scores(piece.work)) == (2, [4, 1])


def test_threads_and_another_connection_record_each_result_once(term):
    attempts = [term.hand_in(f"s{n}", scaling="waiting") for n in range(20)]
    result = term.result("scaling", 4)
    with Gradebook(term.course.gradebook_path) as other, ThreadPoolExecutor(6) as threads:
        books = [term.book, other, term.book]
        done = [
            threads.submit(book.record, each, result, "suite", "1") for each in attempts for book in books
        ]
        assert sum(future.result() for future in done) == 20
    assert (counts(term.book)["results"], term.book.waiting()) == (20, [])


def test_a_failed_transaction_leaves_nothing(term):
    with pytest.raises(KeyboardInterrupt), term.book.transaction():
        term.hand_in("ada", scaling=4)
        raise KeyboardInterrupt
    assert set(counts(term.book).values()) == {0}


def test_the_gradebook_and_its_backup_are_private(term, tmp_path):
    term.hand_in("ada", scaling=4)
    term.command("backup", tmp_path / "copy.sqlite")
    files = [*term.root.glob("gradebook.sqlite*"), tmp_path / "copy.sqlite"]
    assert [stat.S_IMODE(path.stat().st_mode) for path in files] == [0o600] * 4
    with Gradebook(tmp_path / "copy.sqlite") as copy:
        assert copy.pieces() == term.book.pieces()
    assert "exists already" in term.refusal("backup", tmp_path / "copy.sqlite")


def test_an_older_format_is_migrated_and_a_newer_one_refused(term):
    term.hand_in("ada", scaling=4)
    for _ in range(2):
        with Database(term.course.gradebook_path, [*MIGRATIONS, ADD_COLUMN]) as newer:
            assert newer.query("SELECT id, section FROM students") == [("ada", "A")]
    assert f"is in format {len(MIGRATIONS) + 1}" in term.refusal("export")


def test_a_failed_migration_changes_nothing(term):
    term.hand_in("ada", scaling=4)
    with pytest.raises(GradeError):
        Database(term.course.gradebook_path, [*MIGRATIONS, ADD_COLUMN, "DROP TABLE absent;\n"])
    assert term.book.query("SELECT * FROM students") == [("ada", "", 0)]
    assert term.exported() == {"ada": ["4"]}


def test_other_files_are_refused_and_left_alone(tmp_path):
    text, foreign = tmp_path / "text", tmp_path / "foreign"
    text.write_bytes(b"student,hw1\n" * 100)
    with closing(sqlite3.connect(foreign)) as database:
        database.execute("CREATE TABLE own (x)")
    for path, cause in [(text, "not a database"), (foreign, "another program's")]:
        before = path.read_bytes()
        with pytest.raises(GradeError, match=cause):
            Gradebook(path)
        assert path.read_bytes() == before


def test_data_that_was_passed_over_is_kept_with_the_code_that_reads_it(term):
    def stored(code):
        files = {"hw/scaling.py": code, "hw/big.csv": bytes(MAX_DATA_BYTES + 1)}
        work = from_upload("ada", files)
        return term.book.submission(term.book.add_attempt(term.course, work, ["scaling"], None, source="web"))

    reads = stored(b"rows = open('big.csv').read()\n")
    assert find_code(reads.files, "scaling", "", passed_over=reads.passed_over).passed_over == ("big.csv",)
    assert stored(b"rows = []\n").passed_over == ()
