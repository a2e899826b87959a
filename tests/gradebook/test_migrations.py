"""Gradebooks in every earlier format."""

import shutil
from pathlib import Path

import pytest

from grader.gradebook import sittings
from grader.gradebook.database import Database, now
from grader.gradebook.schema import MIGRATIONS
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook

RELEASED = Path(__file__).parents[1] / "released/650bab1/gradebook.sqlite"
LAYOUT = "SELECT type, name, sql FROM sqlite_master ORDER BY name"


def rows_by_query(database):
    """By column name, so that an upgrade may add columns."""
    found = {}
    for (table,) in database.query("SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = ", ".join(
            name for (name,) in database.query("SELECT name FROM pragma_table_info(?)", table)
        )
        query = f"SELECT {columns} FROM {table}"
        found[query] = set(database.query(query))
    return found


@pytest.mark.parametrize("old_format", range(1, len(MIGRATIONS)))
def test_an_older_gradebook_keeps_its_rows_and_takes_sittings(tmp_path, old_format):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with Database(path, MIGRATIONS[:old_format]) as old:
        assert old.query("PRAGMA user_version") == [(old_format,)]
        before = rows_by_query(old)
    with Gradebook(path) as book, Gradebook(tmp_path / "new.sqlite") as new:
        assert {query: set(book.query(query)) for query in before} == before
        assert book.query(LAYOUT) == new.query(LAYOUT)
        sitting = Sitting(book.students()[0].id, "exam", ("scaling",), now(), now())
        sittings.save(book, sitting)
        assert sittings.still_open(book) == [sitting]
        book.require_intact()
