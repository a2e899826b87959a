"""When each student handed in, from staff's own sheet or one that an LMS exported."""

from __future__ import annotations

import re
from datetime import datetime

from grader.course.moments import read_moment
from grader.errors import GradeError
from grader.lms.people import Person, find_headings, letters, people_by_row
from grader.lms.tables import Table
from grader.text import listed

# As `letters` reduces them: those that can mean only one thing, then those that will do without one.
_SURE_HEADINGS = (
    "received",
    "receivedat",
    "timereceived",
    "lastmodifiedsubmission",
    "submissiontime",
    "submissiondate",
    "submitted",
    "submittedat",
    "submitteddate",
    "datesubmitted",
    "handedin",
)
_LOOSE_HEADINGS = ("time", "timestamp", "date", "datetime", "when")
_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
# Moodle's `Saturday, 31 October 2026, 7:30 PM`, and the American `October 31, 2026 at 7:30 PM`.
_SPELT_OUT = (
    re.compile(r"(?:[a-z]+, )?(?P<day>\d\d?) (?P<month>[a-z]{3,})\.? (?P<year>\d{4}),? (?P<time>.+)"),
    re.compile(r"(?:[a-z]+, )?(?P<month>[a-z]{3,})\.? (?P<day>\d\d?),? (?P<year>\d{4}),? (?P<time>.+)"),
)


def read_times(table: Table) -> list[tuple[Person, datetime]]:
    """Each row that has a time. One without an offset is in the course's zone."""
    headings = find_headings(table)
    if headings is None:
        raise GradeError(f"{table.name} does not say who each row is; head one column `student`.")
    column = _column(table, headings.row)
    times = []
    for index, person in people_by_row(table, headings).items():
        row = table.rows[index]
        cell = " ".join(row[column].split()) if column < len(row) else ""
        if cell in ("", "-"):
            continue
        try:
            times.append((person, _read_time(cell)))
        except ValueError as error:
            raise GradeError(f"{table.name}:{table.line(index)}: {error}") from None
    return times


def _column(table: Table, row: int) -> int:
    header = table.rows[row]
    for choices in (_SURE_HEADINGS, _LOOSE_HEADINGS):
        found = [index for index, heading in enumerate(header) if letters(heading) in choices]
        if len(found) == 1:
            return found[0]
        if found:
            names = listed(f"`{header[index]}`" for index in found)
            raise GradeError(
                f"{table.name} has {names}; put each date with its time in one column, `received`."
            )
    raise GradeError(f"{table.name} has no column of times; head it `received`.")


def _read_time(cell: str) -> datetime:
    moment = read_moment(_year_first(cell))
    if moment.year < 2000:
        raise ValueError(f"check the year in `{cell}`.")
    return moment


def _year_first(cell: str) -> str:
    """A date whose month has an English name, as `read_moment` takes it. Any other is left as it is."""
    for pattern in _SPELT_OUT:
        found = pattern.fullmatch(cell.lower())
        if found and (months := [name for name in _MONTHS if name.startswith(found["month"])]):
            # An LMS means the start of the day by this, where a person might mean its end.
            time = re.sub(r"12:00 ?am$", "00:00", found["time"])
            return f"{found['year']}-{_MONTHS.index(months[0]) + 1}-{found['day']} {time}"
    return cell
