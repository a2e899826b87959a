"""A list of the class, as an LMS exports it or as staff keep it in a spreadsheet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import GradeError
from grader.lms.tables import HEADER_WITHIN_ROWS, Table, read_table

# What each column may be headed, in letters alone, from the surest heading to the least.
_HEADINGS = {
    "student": ("student", "id", "userid", "uid"),
    "username": ("username", "sisloginid", "loginid", "login", "netid", "user", "githubusername", "github"),
    "sid": ("sid", "sisuserid", "studentid", "orgdefinedid", "idnumber", "studentnumber", "studentno"),
    "email": ("email", "emailaddress", "mail", "studentemail"),
    "moodle_participant": ("identifier",),
    "name": ("name", "fullname", "studentname", "displayname", "sortablename"),
    "first": ("firstname", "first", "givenname", "forename", "preferredname"),
    "last": ("lastname", "last", "surname", "familyname"),
    "role": ("role",),
}
_CANVAS_STARTS = ("student/id/section", "lastname/firstname/id/section")
_ID_KINDS = ("canvas_id", "username", "sid", "email", "moodle_participant")
_NOT_PEOPLE = re.compile(r"points possible|totals?", re.I)
_STAFF_ROLES = re.compile(
    r"(?:non-editing )?teacher|instructor|ta|teaching assistant|reader|observer|designer", re.I
)
# A spreadsheet takes a long id for a number, and saves what it shows.
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")


@dataclass(frozen=True)
class Person:
    student: str
    """Unique in the roster: the surest id that the row has, else the name."""
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)


def read_roster(path: Path) -> list[Person]:
    return people_in(read_table(path))


def people_in(table: Table) -> list[Person]:
    people: dict[str, tuple[Person, int]] = {}
    for index, person in _rows(table):
        earlier, line = people.setdefault(person.student, (person, table.line(index)))
        # One person may be listed once for each section, but two bare names cannot be told apart.
        only_name = person.student == person.name and not person.ids
        if line != table.line(index) and (earlier != person or only_name):
            raise GradeError(
                f"{table.name}:{table.line(index)}: `{person.student}` is also on line {line}; "
                "give each student one row and an id of their own."
            )
    if not people:
        raise GradeError(f"{table.name} has headings but no students.")
    return [person for person, _ in people.values()]


def _rows(table: Table) -> Iterator[tuple[int, Person]]:
    # A title such as `Student, roster` can look like headings, so take the row that has most of them.
    candidates = [_columns(row) for row in table.rows[:HEADER_WITHIN_ROWS]]
    columns = max(candidates, key=len, default={})
    if not columns.keys() - {"role", "first"}:
        raise GradeError(
            f"{table.name} has no row of headings that says who is who; head a column `student`, `id`, "
            "`username`, `email` or `name`."
        )
    start = candidates.index(columns)
    header = table.rows[start]
    for index, row in enumerate(table.rows[start + 1 :], start + 1):
        place = f"{table.name}:{table.line(index)}"
        cells = {kind: _cell(row[at]) if at < len(row) else "" for kind, at in columns.items()}
        if row == header or (row and row[0].startswith("# ")) or not _is_student(cells):
            continue
        if any(cell.strip() for cell in row[len(header) :]):
            raise GradeError(
                f"{place}: this row has more cells than there are headings; put quotes around a name "
                f"that holds `{table.delimiter}`."
            )
        person = _person(cells)
        for value in filter(_ROUNDED.fullmatch, (person.student, *person.ids.values())):
            raise GradeError(
                f"{place}: a spreadsheet has rounded an id to {value}; format the column as text."
            )
        yield index, person


def _columns(row: Sequence[str]) -> dict[str, int]:
    # A heading with a digit or a colon in it is a title, or a column of marks.
    headings = ["" if re.search(r"[\d:]", cell) else re.sub(r"[\W_]", "", cell).lower() for cell in row]
    columns = {
        kind: headings.index(known[0])
        for kind, choices in _HEADINGS.items()
        if (known := [choice for choice in choices if choice in headings])
    }
    # Canvas heads the name `Student`, and its own number `ID`.
    if "id" in headings and {"student", "lastname"} & set(headings):
        if {"sisuserid", "sisloginid"} & set(headings) or "/".join(headings).startswith(_CANVAS_STARTS):
            columns["canvas_id"] = headings.index("id")
            del columns["student"]
        elif "student" in headings and "name" not in columns:
            columns["student"] = headings.index("id")
        if "student" in headings:
            columns.setdefault("name", headings.index("student"))
    return columns


def _cell(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).replace("\0", "").split())
    # Ways to keep leading zeros: Excel's `="00123"` and `'00123`, and Brightspace's `#00123`.
    kept = re.fullmatch(r'="([^"]*)"|\'(\d+)|#(\S*)|"([^"]*)"', text)
    return kept[kept.lastindex or 0] if kept else text


def _is_student(cells: dict[str, str]) -> bool:
    person = _person(cells)
    # Under its headings, Canvas puts rows such as `Points Possible`, in the teacher's language.
    if "canvas_id" in cells and (not person.ids or person.name in ("Student, Test", "Test Student")):
        return False
    return bool(re.search(r"\w", person.student)) and not (
        _NOT_PEOPLE.fullmatch(person.student)
        or _STAFF_ROLES.fullmatch(cells.get("role", ""))
        or person.ids.get("username", "").endswith("_previewuser")
    )


def _person(cells: dict[str, str]) -> Person:
    name = cells.get("name") or " ".join(filter(None, (cells.get("first"), cells.get("last"))))
    ids = {kind: cells[kind] for kind in _ID_KINDS if cells.get(kind)}
    student = cells.get("student", "")
    if identifier := ids.pop("moodle_participant", ""):
        if number := re.fullmatch(r"\D+ (\d+)", identifier):
            ids["moodle_participant"] = number[1]
        else:
            student = student or identifier
    if " " in student and not name:  # The column `student` holds names.
        name, student = student, ""
    if not student and list(ids) == ["moodle_participant"]:
        student = f"{name or 'Participant'}_{ids['moodle_participant']}"
    return Person(student or next(iter(ids.values()), name), name, ids)
