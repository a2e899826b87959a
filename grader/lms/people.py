"""Who each row of a table is. Rosters and grade sheets are both read here, so they never disagree."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.errors import GradeError
from grader.lms.footers import note_rows
from grader.lms.tables import HEADER_WITHIN_ROWS, Table

MOODLE = "moodle_participant"
"""The kind of id that Moodle gives a student within one assignment."""

# What each column may be headed, as `letters` reduces it, from the surest heading to the least.
_HEADINGS = {
    "student": ("student", "id", "userid", "uid"),
    "canvas_id": ("canvasuserid", "canvasid"),
    "username": ("username", "sisloginid", "loginid", "login", "netid", "user", "githubusername", "github"),
    "sid": ("sid", "sisuserid", "studentid", "orgdefinedid", "idnumber", "studentnumber", "studentno"),
    "email": ("email", "emailaddress", "mail", "studentemail"),
    MOODLE: ("identifier",),
    "name": ("fullname", "name", "studentname", "displayname", "sortablename", "nom", "nombre"),
    "first": ("firstname", "firstnames", "first", "givenname", "givennames", "forename", "vorname", "prénom"),
    "preferred": ("preferredname",),
    "last": ("lastname", "last", "surname", "familyname", "nachname", "apellido", "apellidos"),
    "role": ("role",),
    "section": ("section", "sections", "sectionname", "coursesection", "labsection", "sectionid"),
    "group": ("groupname", "group", "teamname", "team"),
}
_ID_KINDS = ("canvas_id", "username", "sid", "email", MOODLE)
_SAY_WHO = frozenset(["student", *_ID_KINDS, "name", "last"])
_CANVAS_STARTS = ("student/id/section", "lastname/firstname/id/section")
_STAFF_ROLES = re.compile(
    r"(?:non-editing )?teacher|instructor|ta|teaching assistant|reader|observer|designer", re.I
)
_PARTICIPANT = re.compile(r"\D+?(\d+)")
# Ways to keep leading zeros: Excel's `="00123"` and `'00123`, and Brightspace's `#00123`.
# pandas writes `123.0` where a column has gaps.
_WRAPPED_ID = re.compile(r'="([^"]*)"|\'(\d+)|#(\S*)|"([^"]*)"|(\d+)\.0')
# A spreadsheet takes a long id for a number, and saves what it shows.
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.I)


@dataclass(frozen=True)
class Person:
    """A student as one row describes them."""

    student: str
    """The surest id that the row has, else the name."""
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)
    group: str = ""
    """The name of the group with which they hand in, if the table says."""
    sections: tuple[str, ...] | None = field(default=None, compare=False)
    """None if the table has no column for them."""


@dataclass(frozen=True)
class Headings:
    """A table's row of headings."""

    row: int
    columns: dict[str, int]
    """The index of each column that describes a person, by what it holds."""


def letters(text: str) -> str:
    """Equal for `E-mail`, `email` and `E Mail`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", text)).casefold()


def find_headings(table: Table, from_canvas: bool = False) -> Headings | None:
    """The row that says who is who, if there is one. Canvas's is known without `from_canvas` too, if whole."""
    # A title such as `Student, roster` can look like headings, so take the row that has most of them.
    candidates = [_columns(row, from_canvas) for row in table.rows[:HEADER_WITHIN_ROWS]]
    columns = max(candidates, key=len, default={})
    if MOODLE not in columns and (translated := _translated_worksheet(table)):
        return translated
    if columns.keys() & _SAY_WHO:
        return Headings(candidates.index(columns), columns)
    return None


def people_by_row(table: Table, headings: Headings) -> dict[int, Person]:
    """The students below the headings. Staff, test students, notes and totals are left out."""
    header = table.rows[headings.row]
    described = {}
    for index, row in enumerate(table.rows[headings.row + 1 :], headings.row + 1):
        cells = {kind: _tidy(row[at]) for kind, at in headings.columns.items() if at < len(row)}
        is_comment = bool(row) and row[0].startswith("# ")
        if row != header and not is_comment and _is_student(cells, headings):
            described[index] = cells
    for index in note_rows(described):
        del described[index]
    people = {index: _person(cells) for index, cells in described.items()}
    for index, person in people.items():
        _check_row(table, index, person, len(header))
    if not people:
        raise GradeError(f"{table.name} has headings but no students.")
    return people


def _check_row(table: Table, index: int, person: Person, width: int) -> None:
    place = f"{table.name}:{table.line(index)}"
    if any(cell.strip() for cell in table.rows[index][width:]):
        raise GradeError(
            f"{place}: this row has more cells than there are headings; export the file again, or put "
            f"quotes around a name that holds `{table.delimiter}`."
        )
    for value in (person.student, *person.ids.values()):
        if _ROUNDED.fullmatch(value):
            raise GradeError(
                f"{place}: a spreadsheet has rounded an id to {value}; format the column as text."
            )


def _columns(row: Sequence[str], from_canvas: bool = False) -> dict[str, int]:
    # A heading with a digit or a colon in it is a title, or a column of marks.
    headings = ["" if re.search(r"[\d:]", cell) else letters(cell) for cell in row]
    columns = {}
    for kind, choices in _HEADINGS.items():
        if known := [choice for choice in choices if choice in headings]:
            columns[kind] = headings.index(known[0])
    if "canvas_id" in columns and "userid" in headings:  # Canvas's list of groups calls the SIS id that.
        columns["sid"] = headings.index("userid")
        del columns["student"]
    # Canvas's grade sheet heads the name `Student`, and its own number `ID`.
    elif "id" in headings and {"student", "lastname"} & set(headings):
        has_sis_ids = "sisuserid" in headings or "sisloginid" in headings
        if from_canvas or has_sis_ids or "/".join(headings).startswith(_CANVAS_STARTS):
            columns["canvas_id"] = headings.index("id")
            del columns["student"]
        elif "student" in headings and "name" not in columns:
            columns["student"] = headings.index("id")
        if "student" in headings:
            columns.setdefault("name", headings.index("student"))
    return columns


def _translated_worksheet(table: Table) -> Headings | None:
    """Moodle translates a worksheet's headings, but each row starts with the likes of `Participant 812`."""
    rows = [index for index, row in enumerate(table.rows) if len(row) > 2 and row[0].strip()]
    named = [index for index in rows if table.rows[index][1].strip()]  # Unlike a footer, `Total: 2`.
    numbered = [index for index in named if _PARTICIPANT.fullmatch(_tidy(table.rows[index][0]))]
    above = [index for index in rows if index < min(numbered, default=0)]
    if not above or len(above) + len(numbered) != len(rows):
        return None
    # `ada01` is a login. Moodle's word is the same in every row, and a space or another script sets it off.
    words = {_tidy(table.rows[index][0]).rstrip("0123456789") for index in numbered}
    headed = {kind for index in above for kind in _columns(table.rows[index])}
    is_understood = headed & {"name", "last", "username", "sid"}
    has_people_above = any("@" in cell for index in above for cell in table.rows[index])
    if is_understood or has_people_above:
        return None
    if len(words) > 1 or re.fullmatch(r"[A-Za-z_.-]+", words.pop()):
        return None
    columns = {MOODLE: 0, "name": 1}
    if "@" in table.rows[numbered[0]][2]:
        columns["email"] = 2
    return Headings(above[-1], columns)


def _tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell).replace("\0", "").split())
    if wrapped := _WRAPPED_ID.fullmatch(text):
        return wrapped[wrapped.lastindex or 0]
    return text


def _is_student(cells: dict[str, str], headings: Headings) -> bool:
    person = _person(cells)
    # Under its headings, Canvas puts rows such as `Points Possible`, in the teacher's language.
    if "canvas_id" in headings.columns and (
        not person.ids or person.name in ("Student, Test", "Test Student")
    ):
        return False
    if _STAFF_ROLES.fullmatch(cells.get("role", "")):
        return False
    if person.ids.get("username", "").endswith("_previewuser"):
        return False
    return bool(re.search(r"\w", person.student))


def _person(cells: dict[str, str]) -> Person:
    name = _full_name(cells)
    ids = {kind: cells[kind] for kind in _ID_KINDS if cells.get(kind)}
    student = cells.get("student", "")
    if identifier := ids.pop(MOODLE, ""):
        number = _PARTICIPANT.fullmatch(identifier)
        if number and not re.fullmatch(r"[\w.-]+", identifier, re.ASCII):
            ids[MOODLE] = number[1]
        else:
            student = student or identifier
    if " " in student and not name:  # The column `student` holds names.
        name = student
        student = ""
    if not student and list(ids) == [MOODLE]:
        student = f"{name or 'Participant'}_{ids[MOODLE]}"
    sections = tuple(filter(None, [cells["section"]])) if "section" in cells else None
    return Person(student or next(iter(ids.values()), name), name, ids, cells.get("group", ""), sections)


def _full_name(cells: dict[str, str]) -> str:
    """Beside `First name` alone, or `Surname` alone, a column headed `Name` may hold just the other half."""
    name = cells.get("name", "")
    first = cells.get("first", "")
    last = cells.get("last", "")
    if not name:
        return f"{first or cells.get('preferred', '')} {last}".strip()
    if first and last:
        return name
    if set(re.findall(r"\w+", (first or last).casefold())) < set(re.findall(r"\w+", name.casefold())):
        return name
    return f"{first} {name} {last}".strip()
