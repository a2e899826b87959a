"""Damage is named. It never passes for a grade, a class or a backup."""

import sqlite3
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from grader.gradebook.store import Gradebook

DAMAGE = {
    "code": "UPDATE files SET content = CAST('# 1' AS BLOB)",
    "lost file": "DELETE FROM files",
    "result": "UPDATE views SET zlib_json = substr(zlib_json, 1, 40)",
    "lost result": "DELETE FROM views",
    "paths": "UPDATE attempts SET paths = '{'",
    "time": "UPDATE attempts SET recorded = 'x'",
}


@pytest.mark.parametrize("statement", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_record_is_not_backed_up(term, tmp_path, statement):
    term.hand_in("ada", scaling=4)
    term.book.query(statement)
    assert "is damaged" in term.refusal("backup", tmp_path / "copy.sqlite")
    assert not (tmp_path / "copy.sqlite").exists()


def test_a_malformed_file_is_not_backed_up(term, tmp_path):
    term.hand_in("ada", scaling=4)
    [(page, size)] = term.book.query(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'tokens'"
    )
    term.book.close()
    with term.course.gradebook_path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 64)
    assert "gradebook" in term.refusal("backup", tmp_path / "copy.sqlite")
    assert not (tmp_path / "copy.sqlite").exists()


@pytest.mark.parametrize("content", [b"", b"S"])
def test_an_emptied_gradebook_is_no_empty_class(term, content):
    term.book.close()
    term.course.gradebook_path.write_bytes(content)
    roster = term.file("roster.csv", "student\nada\n")
    for command in (["export"], ["report"], ["roster", roster]):
        assert "is empty; restore a backup" in term.refusal(*command)


def test_a_lost_gradebooks_log_is_not_laid_over_a_new_one(term):
    term.hand_in("ada", scaling=4)
    term.course.gradebook_path.unlink()
    assert "is left of it" in term.refusal("roster", term.file("roster.csv", "student\nada\n"))


def test_many_can_start_one_gradebook_at_once(tmp_path):
    def enter(student):
        with Gradebook(tmp_path / "book") as book:
            book.add_student(student)

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(enter, "abcdef"))
    with closing(sqlite3.connect(tmp_path / "book")) as book:
        assert book.execute("SELECT count(*) FROM students").fetchone() == (6,)


def test_a_damaged_result_is_named(term):
    term.hand_in("ada", scaling=4)
    term.book.query(DAMAGE["result"])
    assert "A regrade makes it anew" in term.refusal("report", "--student", "ada")


def test_changed_code_is_not_graded_and_the_same_file_mends_it(term):
    attempt = term.hand_in("ada", text="same", scaling=4)
    term.book.query(DAMAGE["code"])
    damaged = term.book.submission(attempt)
    assert "damaged" in damaged.refusal and not damaged.files
    term.hand_in("ada", text="same", scaling=4)
    assert term.book.submission(attempt).files == {"scaling.py": b"same"}


def test_a_damaged_list_of_tables_is_named(term):
    term.book.close()
    path = term.course.gradebook_path
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE tokens", b"CREATE \xffABLE tokens"))
    assert "is damaged" in term.refusal("export")


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [
        ("results", struct.pack(">d", 3.25), struct.pack(">d", 1.25)),
        ("attempts", b"2026-10-", b"2026-11-"),
        ("attempts", b"ada", b"eda"),
        ("results_copy", struct.pack(">d", 3.25), struct.pack(">d", 1.25)),
        ("attempts_copy", b"2026-10-", b"2026-11-"),
        ("pieces_copy", b"scaling", b"scalinh"),
        ("adjustments", b"5.75", b"1.75"),
        ("students", b"Quill", b"Quilt"),
        ("pieces", b"scaling", b"scalinh"),
    ],
    ids=[
        "score",
        "time",
        "student",
        "copied score",
        "copied time",
        "copied item",
        "override",
        "name",
        "item",
    ],
)
def test_a_changed_byte_that_still_reads_well_is_neither_exported_nor_backed_up(
    term, tmp_path, table, old, new
):
    term.book.add_student("ada", "Ada Quill")
    term.hand_in("ada", scaling=3.25)
    term.command("override", "ada", "hw1", "5.75", "--reason", "appeal")
    [(page, size)] = term.book.query(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", table
    )
    term.book.close()
    content = bytearray(term.course.gradebook_path.read_bytes())
    start = content.index(old, (page - 1) * size, page * size)
    content[start : start + len(new)] = new
    term.course.gradebook_path.write_bytes(content)
    assert "is damaged" in term.refusal("export")
    assert "is damaged" in term.refusal("backup", tmp_path / "copy.sqlite")
