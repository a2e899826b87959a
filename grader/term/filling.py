"""Writing grades into an LMS's sheet. A cell is written only where the gradebook is sure of it."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.people import entry_names
from grader.gradebook.store import Gradebook
from grader.lms.grade_sheets import Column, LmsGradeSheet
from grader.lms.people import letters
from grader.results import format_score, round_score
from grader.term.briefs import ClassBriefs, GradeBrief
from grader.term.exports import started
from grader.term.group_work import is_another_name
from grader.term.identity import match
from grader.term.notices import NeedsStep, NextStep, Notice
from grader.term.remarks import abbreviate_list
from grader.term.student_index import StudentIndex
from grader.term.worksheets import UPLOAD_ORDER, ZERO, ZERO_NOTE, refuse_another_worksheet
from grader.text import counted

_BLANKS = ("", "-")
_EXCUSED = ("ex", "excused", "exempt")


class _Left(Enum):
    """Why a cell is left as it was."""

    TWO_RECORDS = Notice("they have two records", NextStep.LINK_RECORDS)
    EXCUSED = Notice("excused")
    NEEDS_TIME = Notice("marked LATE, with no time yet")
    UNMARKED = Notice("answers wait to be marked by hand", NextStep.MARK)
    WITHHELD = Notice("the score is withheld")
    GRADED_THERE = Notice("missing here, but graded in the sheet")
    NOT_DUE = Notice("nothing is handed in, but it is not due yet", NextStep.ZERO_MISSING)
    MAY_BE_THEIRS = Notice("missing, unless the work with no row is theirs", NextStep.ZERO_MISSING)
    MAY_BE_IN_GROUP = Notice("missing, unless they are in a group that handed in", NextStep.ZERO_MISSING)


def fill(
    book: Gradebook,
    course: Course,
    sheet: LmsGradeSheet,
    briefs: ClassBriefs,
    names: Sequence[str],
    heading: str | None = None,
    zero_missing: bool = False,
) -> list[Notice]:
    """Put the named assignments' grades in the sheet's table, and return what staff should know."""
    if len(names) > 1 and (heading or sheet.is_worksheet):
        raise NeedsStep("This fills in one column; choose one assignment.", NextStep.CHOOSE_ASSIGNMENT)
    begun = sorted(started(briefs) & {*names}, key=names.index)
    if not begun:
        raise GradeError(f"The gradebook has no work for {abbreviate_list(names)} yet.")
    columns = {name: column for name in begun if (column := _column(course, sheet, name, heading))}
    if not columns:
        choices = [each for each in sheet.columns if each.for_grades] or sheet.columns
        raise NeedsStep(
            f"{sheet.table.name} has no column for {heading or abbreviate_list(begun)}; "
            f"name one of these: {', '.join(f'`{each.title}`' for each in choices) or 'there are none'}.",
            NextStep.NAME_COLUMN,
        )
    if len(set(columns.values())) < len(columns):
        raise NeedsStep(
            "Several assignments have the title of one column; choose one.", NextStep.CHOOSE_ASSIGNMENT
        )
    known = StudentIndex(book)
    records = {
        each.arrival.student: each.students
        for each in match(known, list(sheet.people.values()), None, roster=True)
    }
    told = [
        Notice(f"{name}: the sheet has no column for it.", NextStep.NAME_COLUMN)
        for name in begun
        if name not in columns
    ]
    for name, column in columns.items():
        grades = {student: own[name] for student, own in briefs.items()}
        refuse_another_worksheet(book, course, sheet.table.name, sheet.people.values(), name)
        groups = _possible_groups(sheet, records, entry_names(book, name))
        for each in _fill_column(sheet, column, records, grades, groups, zero_missing):
            told.append(Notice(f"{name}: {each.text}", each.step, name))
    if unknown := [_label(sheet, row) for row, each in sheet.people.items() if not records[each.student]]:
        told.append(
            Notice(f"Left as they were, since the gradebook does not know them: {abbreviate_list(unknown)}.")
        )
    if sheet.is_worksheet:
        told.append(UPLOAD_ORDER)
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
            raise NeedsStep(
                f"{choices} could each be {name}; choose one by its whole heading.", NextStep.NAME_COLUMN
            )
        if found:
            return found[0]
    return None


def _words(title: str) -> list[str]:
    """Equal for `HW 1` and `hw1`, and not for `Lab 1.1` and `Lab 11`."""
    return [letters(word) for word in re.findall(r"\d+|[^\W\d_]+", title)]


def _possible_groups(
    sheet: LmsGradeSheet, records: Mapping[str, list[str]], names_on_work: Mapping[str, str]
) -> list[str]:
    """The names on work that are not its student's name in the sheet."""
    return [
        names_on_work[student]
        for person in sheet.people.values()
        for student in records[person.student]
        if is_another_name(names_on_work.get(student, ""), person.name)
    ]


def _fill_column(
    sheet: LmsGradeSheet,
    column: Column,
    records: Mapping[str, list[str]],
    grades: Mapping[str, GradeBrief],
    groups: Sequence[str],
    zero_missing: bool,
) -> list[Notice]:
    placed = {student for students in records.values() for student in students}
    rowless = [student for student, grade in grades.items() if not grade.is_empty and student not in placed]
    ours = next(iter(grades.values())).max_score
    separator = _decimal_separator(sheet)
    theirs = _number(column.points, separator) if column.points else ours
    if not theirs:
        raise GradeError(
            f"The column `{column.heading}` is out of `{column.points}`, which is not a number above 0."
        )
    doubt = None
    if rowless:
        doubt = _Left.MAY_BE_THEIRS
    elif groups:
        doubt = _Left.MAY_BE_IN_GROUP
    written = 0
    said = defaultdict(list)
    left = defaultdict(list)
    for index, person in sheet.people.items():
        own = [grades[student] for student in records[person.student] if student in grades]
        own = [grade for grade in own if not grade.is_empty] or own[:1]
        if not own:
            continue
        row = sheet.table.rows[index]
        grade = own[0]
        label = _label(sheet, index)
        old = row[column.index].strip() if column.index < len(row) else ""
        old_score = _number(old, separator)
        if why := _why_left(own, old, old_score, zero_missing, doubt):
            left[why.value].append(label)
            continue
        score = round_score((grade.score or 0) * theirs / ours)
        if grade.score is not None and grade.score <= ours:
            score = min(
                score, math.floor(round(theirs * 100, 6)) / 100
            )  # Rounding must not pass the maximum.
        if old_score is None or round_score(old_score) != score:
            text = format_score(score)
            if old_score is not None:
                said["changed from the sheet's grade"].append(
                    f"{label} ({old} to {text.replace('.', separator)})"
                )
            if sheet.is_worksheet and score == 0:
                text = ZERO
                said[ZERO_NOTE].append(label)
            row.extend([""] * (column.index + 1 - len(row)))
            row[column.index] = text.replace(".", separator)
        if score > theirs:
            said["above the maximum, which the LMS may cap or skip"].append(label)
        written += 1
    if rowless:
        said["no row in the sheet is known to be theirs"] = rowless
    scaled = f", scaled from {format_score(ours)} points to {format_score(theirs)}" if theirs != ours else ""
    if not column.points:
        scaled = f", out of {format_score(ours)}; the sheet gives no maximum to scale them to"
    told = [Notice(f"{counted(written, 'grade')} in `{column.heading}`{scaled}.")]
    if _Left.MAY_BE_IN_GROUP.value in left:
        told.append(
            Notice(f"each of these may be a group: {abbreviate_list(groups)}.", NextStep.CREDIT_GROUPS)
        )
    return [
        *told,
        *(Notice(f"{what}: {abbreviate_list(labels)}.") for what, labels in said.items()),
        *(
            Notice(f"left as it was, since {why.text}: {abbreviate_list(labels)}.", why.step)
            for why, labels in left.items()
        ),
    ]


def _why_left(
    own: Sequence[GradeBrief], old: str, old_score: float | None, zero_missing: bool, doubt: _Left | None
) -> _Left | None:
    """`doubt` is why a student who seems to be missing may not be."""
    grade = own[0]
    if len(own) > 1:
        return _Left.TWO_RECORDS
    if old.casefold() in _EXCUSED:
        return _Left.EXCUSED
    if not grade.is_empty:
        if grade.score is not None:
            return None
        if "unmarked" in grade.statuses:
            return _Left.UNMARKED
        return _Left.NEEDS_TIME if "needs_time" in grade.statuses else _Left.WITHHELD
    if old not in _BLANKS:
        return None if old_score is not None and round_score(old_score) == 0 else _Left.GRADED_THERE
    if zero_missing:
        return None
    if grade.not_due:
        return _Left.NOT_DUE
    return doubt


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
