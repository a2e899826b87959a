"""A gradebook of 0.1.0 keeps its rows, and gives the same grades."""

import sqlite3
from contextlib import closing

from tests.support import grade, reports


def staff(course, *arguments):
    finished = grade("--course", course, *arguments, cwd=course)
    assert finished.returncode == 0, finished.stderr
    return finished


def printed(old, name):
    return (old / "printed" / name).read_text(encoding="utf-8")


def expected_export(old):
    """0.1.0 gave Ben's work, which Canvas marked LATE, its full 2. What lateness costs him depends on a time
    that nobody has given, so he now has no grade, and staff are told. Every other grade is the same."""
    return printed(old, "export.csv").replace('102,"Sample, Ben",2\n', '102,"Sample, Ben",\n')


def test_every_stored_row_is_still_there(old, course):
    staff(course, "export")
    with (
        closing(sqlite3.connect(old / "gradebook.sqlite")) as before,
        closing(sqlite3.connect(course / "gradebook.sqlite")) as after,
    ):
        tables = [name for (name,) in before.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert len(tables) == 12
        for table in tables:
            # By name, so that an upgrade may add columns.
            columns = ", ".join(column[1] for column in before.execute(f"PRAGMA table_info({table})"))
            query = f"SELECT {columns} FROM {table}"
            rows = set(before.execute(query))
            assert rows, table
            assert set(after.execute(query)) == rows, table


def test_the_export_has_the_same_grades(old, course):
    exported = staff(course, "export", "--names")
    assert exported.stdout == expected_export(old)
    assert "LATE" in exported.stderr and "102" in exported.stderr


def test_the_roster_keeps_every_id(old, course):
    assert staff(course, "roster").stdout.split() == printed(old, "roster.txt").split()


def test_overrides_and_extensions_keep_their_history(old, course):
    assert staff(course, "override").stdout.split() == printed(old, "history.txt").split()


def test_a_stored_result_keeps_its_diagnosis(course):
    shown = staff(course, "report", "--student", "ben").stdout
    assert "Divide by the standard deviation, not the variance." in shown
    assert "That step goes uphill." in shown


def test_the_class_report_counts_the_stored_mistakes(course):
    staff(course, "report", "-o", "report.html")
    page = (course / "report.html").read_text(encoding="utf-8")
    assert "Divide by the standard deviation, not the variance." in page


def test_work_marked_late_can_still_be_given_its_time(course):
    staff(course, "override", "ben", "hw1", "--received", "2026-12-31 09:00", "--reason", "From Canvas")
    assert "102,1.8" in staff(course, "export").stdout.splitlines()


def test_withdrawing_an_old_override_uncovers_the_late_penalty(course):
    staff(course, "override", "ed", "hw1", "--remove", "--reason", "Withdrawn")
    assert "105,0.8" in staff(course, "export").stdout.splitlines()


def test_the_stored_files_earn_the_same_again(old, course):
    staff(course, "regrade", "--force")
    assert staff(course, "export", "--names").stdout == expected_export(old)


def test_the_same_download_adds_no_attempt(old, course):
    graded = reports(staff(course, "run", old / "canvas", "--assignment", "hw1", "--format", "json"))
    assert [graded[student]["score"] for student in ("101", "102", "103")] == [8, 2, 5]
    with closing(sqlite3.connect(course / "gradebook.sqlite")) as book:
        assert book.execute("SELECT count(*) FROM attempts").fetchone() == (5,)
