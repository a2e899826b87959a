"""Writing grades into an LMS's sheet. A cell is written only where the gradebook is sure of it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.lms.grade_sheets import Column, LmsGradeSheet
from grader.lms.people import MOODLE, letters
from grader.results import format_score, total
from grader.term.exports import Standings, started
from grader.term.grades import Grade
from grader.term.identity import match
from grader.term.remarks import abbreviate_list
from grader.term.student_index import StudentIndex
from grader.text import counted

_BLANKS = ("", "-")
_EXCUSED = ("ex", "excused", "exempt")


def fill(
    book: Gradebook,
    course: Course,
    sheet: LmsGradeSheet,
    standings: Standings,
    names: Sequence[str],
    heading: str | None = None,
    zero_missing: bool = False,
) -> list[str]:
    """Put the named assignments' grades in the sheet's table, and return what staff should know."""
    if len(names) > 1 and (heading or sheet.is_worksheet):
        raise GradeError("This fills in one column; say whose grades with --assignment.")
    begun = sorted(started(standings) & {*names}, key=names.index)
    if not begun:
        raise GradeError(f"The gradebook has no work for {abbreviate_list(names)} yet.")
    columns = {name: column for name in begun if (column := _column(course, sheet, name, heading))}
    if not columns:
        choices = [each for each in sheet.columns if each.for_grades] or sheet.columns
        raise GradeError(
            f"{sheet.table.name} has no column for {heading or abbreviate_list(begun)}; "
            "with --assignment and --column, "
            f"name one of these: {', '.join(f'`{each.title}`' for each in choices) or 'there are none'}."
        )
    if len(set(columns.values())) < len(columns):
        raise GradeError("Several assignments have the title of one column; choose with --assignment.")
    known = StudentIndex(book)
    records = {
        each.arrival.student: each.students
        for each in match(known, list(sheet.people.values()), None, roster=True)
    }
    told = [f"{name}: the sheet has no column for it; see --column." for name in begun if name not in columns]
    for name, column in columns.items():
        grades = {student: own[name] for student, own in standings.items()}
        if sheet.is_worksheet:
            _refuse_another_worksheet(book, sheet, name, grades)
        told += [f"{name}: {each}" for each in _fill_column(sheet, column, records, grades, zero_missing)]
    if unknown := [_label(sheet, row) for row, each in sheet.people.items() if not records[each.student]]:
        told.append(f"Left as they were, since the gradebook does not know them: {abbreviate_list(unknown)}.")
    return told


def _column(course: Course, sheet: LmsGradeSheet, name: str, heading: str | None) -> Column | None:
    assignment = course.settings.assignments.get(name)
    if heading:
        titles = [heading]
    elif sheet.is_worksheet:
        titles = ["Grade"]
    else:
        titles = [name, assignment.title if assignment else course.item_title(name)]
    for wanted in filter(None, titles):
        found = [each for each in sheet.columns if each.heading == wanted] or [
            each for each in sheet.columns if _words(each.title) == _words(wanted)
        ]
        if len(found) > 1:
            choices = abbreviate_list([f"`{each.heading}`" for each in found])
            raise GradeError(f"{choices} could each be {name}; give the whole heading with --column.")
        if found:
            return found[0]
    return None


def _words(title: str) -> list[str]:
    """Equal for `HW 1` and `hw1`, and not for `Lab 1.1` and `Lab 11`."""
    return [letters(word) for word in re.findall(r"\d+|[^\W\d_]+", title)]


def _refuse_another_worksheet(
    book: Gradebook, sheet: LmsGradeSheet, name: str, grades: Mapping[str, Grade]
) -> None:
    attempts = {item.piece.attempt for grade in grades.values() for item in grade.items if item.piece}
    numbers = {number for attempt in attempts if (number := book.lms_ids(attempt).get(MOODLE))}
    if numbers and not numbers & {person.ids.get(MOODLE) for person in sheet.people.values()}:
        raise GradeError(
            f"{sheet.table.name} has none of the participants of {name}'s download, so it is another "
            "assignment's worksheet."
        )


def _fill_column(
    sheet: LmsGradeSheet,
    column: Column,
    records: Mapping[str, list[str]],
    grades: Mapping[str, Grade],
    zero_missing: bool,
) -> list[str]:
    placed = {student for students in records.values() for student in students}
    rowless = [student for student, grade in grades.items() if not grade.missing and student not in placed]
    ours = next(iter(grades.values())).max_score
    separator = _decimal_separator(sheet)
    moment = now()
    theirs = _number(column.points, separator) if column.points else ours
    if not theirs:
        raise GradeError(
            f"The column `{column.heading}` is out of `{column.points}`, which is not a number above 0."
        )
    written = 0
    said = defaultdict(list)
    for index, person in sheet.people.items():
        own = [grades[student] for student in records[person.student] if student in grades]
        own = [grade for grade in own if not grade.missing] or own[:1]
        if not own:
            continue
        row = sheet.table.rows[index]
        grade = own[0]
        label = _label(sheet, index)
        old = row[column.index].strip() if column.index < len(row) else ""
        old_score = _number(old, separator)
        if len(own) > 1:
            why = "they have two records, which `grade roster` on this sheet will join"
        elif old.casefold() in _EXCUSED:
            why = "excused"
        elif grade.score is None:
            why = "the score is withheld"
        elif grade.missing and old not in _BLANKS:
            why = "" if old_score == 0 else "missing here, but graded in the sheet"
        elif grade.missing and not zero_missing and grade.due and grade.due > moment:
            why = "missing, but not due yet"
        elif grade.missing and not zero_missing and rowless:
            why = "missing, unless the work with no row is theirs (--zero-missing writes 0)"
        else:
            score = total([grade.score * theirs / ours]) or 0
            if old_score != score:
                row.extend([""] * (column.index + 1 - len(row)))
                row[column.index] = format_score(score).replace(".", separator)
                if old_score is not None:
                    said["changed from the sheet's grade"].append(f"{label} ({old} to {row[column.index]})")
            if score > theirs:
                said["above the maximum, which the LMS may cap or skip"].append(label)
            written += 1
            why = ""
        if why:
            said[f"left as it was, since {why}"].append(label)
    if rowless:
        said["no row in the sheet is known to be theirs"] = rowless
    scaled = f", scaled from {format_score(ours)} points to {format_score(theirs)}" if theirs != ours else ""
    if not column.points:
        scaled = f", out of {format_score(ours)}; the sheet gives no maximum to scale them to"
    return [
        f"{counted(written, 'grade')} in `{column.heading}`{scaled}.",
        *(f"{why}: {abbreviate_list(labels)}." for why, labels in said.items()),
    ]


def _label(sheet: LmsGradeSheet, row: int) -> str:
    person = sheet.people[row]
    return f"{person.name} [{person.student}]" if person.name else person.student


def _number(cell: str, separator: str) -> float | None:
    thousands = "," if separator == "." else "."
    cell = re.sub(rf"(?<=\d)[{thousands}](?=\d{{3}}(?!\d))", "", cell)
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", cell) else None


def _decimal_separator(sheet: LmsGradeSheet) -> str:
    """The one that the sheet's own numbers have; if it has none, what goes with its separator of cells."""
    cells = (cell.strip() for row in sheet.table.rows for cell in row)
    first = next(filter(None, (re.fullmatch(r"\d+([.,])\d\d?", cell) for cell in cells)), None)
    if first:
        return first[1]
    return "," if sheet.table.delimiter == ";" else "."
