"""The grade sheets that LMSs export: who each row is, and what each column is for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grader.errors import GradeError
from grader.gradebook.directory import MOODLE
from grader.lms.roster import Person
from grader.lms.tables import Table

_NAMES = {"firstname": "first", "lastname": "last", "surname": "last"}
_PARTICIPANT = re.compile(r"\D+(\d+)")


@dataclass(frozen=True)
class LmsSheetLayout:
    """How one LMS heads its columns. Headings are given as `letters` reduces them."""

    needs: str
    """What shows that a sheet is this LMS's, in words."""
    is_header: Callable[[set[str]], bool]
    people: Mapping[str, str]
    """What each column that describes a person holds."""
    grade: str
    """The pattern of a column of grades, with its `title` and perhaps its `points`."""


FORMS = {
    "canvas": LmsSheetLayout(
        "`Student` and `ID`",
        lambda has: "id" in has and bool(has & {"student", "lastname"}),
        {"id": "canvas_id", "sisuserid": "sid", "sisloginid": "username", "student": "name", **_NAMES},
        r"(?P<title>.+) \(\d+\)",
    ),
    "moodle": LmsSheetLayout(
        "`Identifier`, `Email address`, `ID number` or `Username`",
        lambda has: bool(has & {"identifier", "emailaddress", "idnumber", "username"}),
        {"identifier": MOODLE, "emailaddress": "email", "idnumber": "sid", "username": "username"}
        | {"fullname": "name", **_NAMES},
        r"(?:[^:]+: )?(?P<title>.+) \(Real\)",
    ),
    "blackboard": LmsSheetLayout(
        "`Username`",
        lambda has: "username" in has,
        {"username": "username", "studentid": "sid", **_NAMES},
        r"(?P<title>.+?) *\[Total Pts: (?:up to )?(?P<points>[\d.,]+).*\] *\|\d+",
    ),
    "brightspace": LmsSheetLayout(
        "`OrgDefinedId` or `Username`",
        lambda has: bool(has & {"orgdefinedid", "username"}),
        {"username": "username", "orgdefinedid": "sid", "email": "email", **_NAMES},
        r"(?P<title>.+) Points Grade *(?:<.*?Max ?Points: *(?P<points>[\d.,]+).*>|<.*>)?",
    ),
}


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    title: str
    points: str
    """What it is out of, as written; empty if the sheet does not say."""
    for_grades: bool
    """Whether the heading has the form of a column of grades."""


@dataclass(frozen=True)
class LmsGradeSheet:
    table: Table
    people: dict[int, Person]
    """By row."""
    columns: list[Column]
    is_worksheet: bool
    """Moodle's worksheet is for one assignment, which it does not name."""


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def read_sheet(table: Table, lms: str) -> LmsGradeSheet:
    form = FORMS[lms]
    start = table.find_header(lambda row: form.is_header(set(map(letters, row))))
    translated = _worksheet_header(table) if lms == "moodle" else None
    if start is None and (start := translated) is None:
        raise GradeError(
            f"{table.name} has no row headed {form.needs}; give the sheet as {lms.title()} exported it."
        )
    header = [cell.strip() for cell in table.rows[start]]
    kinds = {
        index: form.people[key] for index, cell in enumerate(header) if (key := letters(cell)) in form.people
    }
    if start == translated and MOODLE not in kinds.values():
        kinds = {0: MOODLE, 1: "name"}  # Moodle translates a worksheet's headings, but keeps their order.
    rows = {index: row for index, row in enumerate(table.rows) if index > start and any(row)}
    people = {}
    for index, row in rows.items():
        if person := _person({kind: row[at].strip() for at, kind in kinds.items() if at < len(row)}):
            if any(cell.strip() for cell in row[len(header) :]):
                raise GradeError(
                    f"{table.name}:{table.line(index)}: this row has more cells than there are headings; "
                    "export the sheet again."
                )
            people[index] = person
    if not people:
        raise GradeError(f"{table.name} has headings but no students.")
    is_worksheet = MOODLE in kinds.values()
    possible = _points_possible(header, list(rows.values()), is_worksheet)
    columns = [
        _column(form, index, heading, possible[index] if index < len(possible) else "")
        for index, heading in enumerate(header)
        if index not in kinds
    ]
    return LmsGradeSheet(table, people, columns, is_worksheet)


def _points_possible(header: list[str], rows: list[list[str]], is_worksheet: bool) -> list[str]:
    """By column. Canvas has a row of them; a worksheet has a column, which translated follows the grade's."""
    if not is_worksheet:
        return next((row for row in rows[:3] if "pointspossible" in map(letters, row)), [])
    maxima = (dict(zip(map(letters, header), row, strict=False)).get("maximumgrade", "") for row in rows)
    named = next((cell for cell in maxima if re.search(r"\d", cell)), None)
    return [named] * len(header) if named else rows[0][1:]


def _worksheet_header(table: Table) -> int | None:
    """The row above those that start with the likes of `Participant 812`."""
    rows = [index for index, row in enumerate(table.rows) if len(row) > 2 and row[0].strip()]
    numbered = [index for index in rows if _PARTICIPANT.fullmatch(table.rows[index][0].strip())]
    others = [index for index in rows if index < min(numbered, default=0)]
    return others[-1] if others and len(others) + len(numbered) == len(rows) else None


def _person(cells: dict[str, str]) -> Person | None:
    name = cells.pop("name", "") or f"{cells.get('first', '')} {cells.get('last', '')}".strip()
    # Brightspace starts its ids with `#`.
    ids = {kind: value.removeprefix("#") for kind, value in cells.items() if kind not in _NAMES.values()}
    if MOODLE in ids:
        number = _PARTICIPANT.fullmatch(ids[MOODLE])
        ids[MOODLE] = number[1] if number else ""
    ids = {kind: value for kind, value in ids.items() if value}
    # The sheet's own key for a student comes first, since another id may be a placeholder.
    own = next((ids[kind] for kind in ("canvas_id", MOODLE, "username", "email", "sid") if kind in ids), None)
    return Person(own, name, ids) if own else None


def _column(form: LmsSheetLayout, index: int, heading: str, points: str) -> Column:
    found = re.fullmatch(form.grade, heading, re.IGNORECASE)
    if found is None:
        return Column(index, heading, heading, points.strip(), for_grades=False)
    return Column(index, heading, found["title"], found.groupdict().get("points") or points.strip(), True)
