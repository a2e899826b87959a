"""The grade sheets that LMSs export: who each row is, and what each column is for."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace

from grader.errors import GradeError
from grader.lms.people import MOODLE, Headings, Person, find_headings, letters, people_by_row
from grader.lms.tables import Table


@dataclass(frozen=True)
class LmsSheetLayout:
    """How one LMS heads its columns."""

    needs: str
    """What shows that a sheet is this LMS's, in words."""
    keys: tuple[str, ...]
    """The kinds of id by which the LMS knows a row, the surest first. A sheet needs one of them."""
    grade: str
    """The pattern of a column of grades, with its `title` and perhaps its `points`."""


FORMS = {
    "canvas": LmsSheetLayout("`Student` and `ID`", ("canvas_id",), r"(?P<title>.+) \(\d+\)"),
    "moodle": LmsSheetLayout(
        "`Identifier`, `Email address`, `ID number` or `Username`",
        (MOODLE, "username", "email", "sid"),
        r"(?:[^:]+: )?(?P<title>.+) \(Real\)",
    ),
    "blackboard": LmsSheetLayout(
        "`Username`",
        ("username",),
        r"(?P<title>.+?) *\[Total Pts: (?:up to )?(?P<points>[\d.,]+).*\] *\|\d+",
    ),
    "brightspace": LmsSheetLayout(
        "`OrgDefinedId` or `Username`",
        ("username", "sid"),
        r"(?P<title>.+) Points Grade *(?:<.*?Max ?Points: *(?P<points>[\d.,]+).*>|<.*>)?",
    ),
}


@dataclass(frozen=True)
class Column:
    """A column of a grade sheet that does not describe a person."""

    index: int
    heading: str
    title: str
    points: str
    """What it is out of, as written; empty if the sheet does not say."""
    for_grades: bool
    """Whether the heading has the form of a column of grades."""


@dataclass(frozen=True)
class LmsGradeSheet:
    """A table as an LMS exported it, ready to have grades written into its rows."""

    table: Table
    people: dict[int, Person]
    """By row."""
    columns: list[Column]
    is_worksheet: bool
    """Moodle's worksheet is for one assignment, which it does not name."""


def read_sheet(table: Table, lms: str) -> LmsGradeSheet:
    form = FORMS[lms]
    headings = find_headings(table, from_canvas=lms == "canvas")
    if headings is None or not headings.columns.keys() & form.keys:
        raise GradeError(
            f"{table.name} has no row headed {form.needs}; give the sheet as {lms.title()} exported it."
        )
    people = {row: _under_key(person, form) for row, person in people_by_row(table, headings).items()}
    header = [cell.strip() for cell in table.rows[headings.row]]
    is_worksheet = MOODLE in headings.columns
    if is_worksheet:
        possible = _worksheet_maxima(header, [table.rows[row] for row in people])
    else:
        possible = _points_possible(table, headings, people)
    possible = possible + [""] * (len(header) - len(possible))
    columns = [
        _column(form, index, heading, possible[index])
        for index, heading in enumerate(header)
        if index not in headings.columns.values()
    ]
    return LmsGradeSheet(table, people, columns, is_worksheet)


def _under_key(person: Person, form: LmsSheetLayout) -> Person:
    """Call the person by the LMS's own key for them, since another id may be a placeholder."""
    keys = [person.ids[kind] for kind in form.keys if kind in person.ids]
    return replace(person, student=keys[0]) if keys else person


def _points_possible(table: Table, headings: Headings, people: dict[int, Person]) -> list[str]:
    """Canvas's row of them. In any language it is the one with numbers above the students, unless sorted."""
    for index, row in enumerate(table.rows):
        if index > headings.row and index not in people and "pointspossible" in map(letters, row):
            return row
    if "canvas_id" in headings.columns:
        for row in table.rows[headings.row + 1 : min(people)]:
            is_nobody = not "".join(row[headings.columns["canvas_id"] :][:1]).strip()
            if is_nobody and any(cell.strip()[:1].isdigit() for cell in row[1:]):
                return row
    return []


def _worksheet_maxima(header: list[str], rows: list[list[str]]) -> list[str]:
    """By column. A worksheet has a column of maxima, which in any language follows that of the grades."""
    maxima = (dict(zip(map(letters, header), row, strict=False)).get("maximumgrade", "") for row in rows)
    if named := next((cell for cell in maxima if re.search(r"\d", cell)), None):
        return [named] * len(header)
    return rows[0][1:]


def _column(form: LmsSheetLayout, index: int, heading: str, points: str) -> Column:
    found = re.fullmatch(form.grade, unicodedata.normalize("NFKC", heading), re.IGNORECASE)
    if found is None:
        return Column(index, heading, heading, points.strip(), for_grades=False)
    return Column(index, heading, found["title"], found.groupdict().get("points") or points.strip(), True)
