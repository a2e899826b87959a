"""A list of the class, as an LMS exports it or as staff keep it in a spreadsheet."""

from __future__ import annotations

import re
from collections import defaultdict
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
    sections: dict[str, list[str]] = defaultdict(list)
    for index, person in people_by_row(table, headings).items():
        sections[person.student] += person.sections or ()
        line = table.line(index)
        earlier, earlier_line = people.setdefault(person.student, (person, line))
        # One person may be listed once for each section, but two bare names cannot be told apart.
        only_name = person.student == person.name and not person.ids
        if earlier_line != line and (only_name or earlier != replace(person, group=earlier.group)):
            raise GradeError(
                f"{table.name}:{line}: `{person.student}` is also on line {earlier_line}; "
                "give each student one row and an id of their own."
            )
    if "section" not in headings.columns:
        return [person for person, _ in people.values()]
    cells = {cell for own in sections.values() for cell in own}
    return [
        replace(person, sections=tuple(name for cell in sections[student] for name in _split(cell, cells)))
        for student, (person, _) in people.items()
    ]


def _split(cell: str, cells: set[str]) -> list[str]:
    """Canvas writes `A and B` for someone in two sections. That is one name unless `A` or `B` also stands alone."""
    names = re.split(r",? and |[,;] ?", cell)
    return names if cells.intersection(names) else [cell]
