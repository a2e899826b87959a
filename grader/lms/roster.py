"""A list of the class, as an LMS exports it or as staff keep it in a spreadsheet."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from grader.errors import GradeError
from grader.lms.people import Person, find_headings, people_by_row
from grader.lms.tables import Table, read_table


def read_roster(path: Path) -> list[Person]:
    return people_in(read_table(path))


def people_in(table: Table) -> list[Person]:
    """Each student once, with a `student` that nobody else has."""
    headings = find_headings(table)
    if headings is None:
        raise GradeError(
            f"{table.name} has no row of headings that says who is who; head a column `student`, `id`, "
            "`username`, `email` or `name`."
        )
    people: dict[str, tuple[Person, int]] = {}
    for index, person in people_by_row(table, headings).items():
        line = table.line(index)
        earlier, earlier_line = people.setdefault(person.student, (person, line))
        # One person may be listed once for each section, but two bare names cannot be told apart.
        only_name = person.student == person.name and not person.ids
        if earlier_line != line and (only_name or earlier != replace(person, group=earlier.group)):
            raise GradeError(
                f"{table.name}:{line}: `{person.student}` is also on line {earlier_line}; "
                "give each student one row and an id of their own."
            )
    return [person for person, _ in people.values()]
