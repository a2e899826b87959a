"""Grades in words: why one is what it is, and what staff should know before they publish."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from grader.course.course import Course
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term.grades import Grade, ItemGrade
from grader.term.outstanding import is_stale
from grader.text import counted, listed

NAMES_SHOWN = 8


def local_time(course: Course, moment: datetime) -> str:
    local = course.localize(moment)
    return local.strftime("%Y-%m-%d %H:%M:%S %Z" if local.second else "%Y-%m-%d %H:%M %Z")


def abbreviate_list(names: Sequence[str]) -> str:
    """A list that is cut where it would be too long to read."""
    if len(names) <= NAMES_SHOWN + 1:
        return listed(names)
    return listed([*names[:NAMES_SHOWN], f"{len(names) - NAMES_SHOWN:,} more"])


def remarks(course: Course, grade: Grade) -> list[str]:
    """What sets the grade apart from the sum of what its work earned. Fit for the student to read."""
    said: dict[str, list[str]] = defaultdict(list)
    for item in grade.items:
        for remark in _item_remarks(item):
            said[remark].append(item.item)
    with_work = sum(item.status != "missing" or item.overridden for item in grade.items)
    found = []
    if grade.overridden:
        found.append("set by staff")
    if grade.extended and grade.due:
        found.append(f"extended to {local_time(course, grade.due)}")
    if not grade.overridden:
        for remark, items in said.items():
            found.append(remark if len(items) == with_work else f"{listed(items)}: {remark}")
    return found


def grade_line(course: Course, grade: Grade) -> str:
    """Such as `hw1: 8 of 10 (1 day late, 20% off)`."""
    said = remarks(course, grade)
    if grade.missing:
        said.insert(0, "missing")
    line = f"{grade.assignment}: {format_score(grade.score)} of {format_score(grade.max_score)}"
    return f"{line} ({'; '.join(said)})" if said else line


def _item_remarks(item: ItemGrade) -> Iterable[str]:
    if item.overridden:
        yield f"set to {format_score(item.score)} by staff"
        return
    if item.status == "too_late":
        yield f"{counted(item.days_late, 'day')} late, not counted"
    elif item.days_late:
        yield f"{counted(item.days_late, 'day')} late, {format_score(100 * (1 - item.share))}% off"
    if item.doubt == "marked_late":
        yield "marked LATE with no time, no penalty taken yet"
    if item.score is None:
        yield "score withheld" if item.status == "withheld" else "not graded yet"
    if item.unscored:
        yield "another attempt has no score yet"


def notices(book: Gradebook, course: Course, standings: Mapping[str, Mapping[str, Grade]]) -> list[str]:
    """What is unsettled about these grades, each kind told once."""
    # Dicts of None are sets that keep their order.
    unsettled: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    counting: dict[str, list[AttemptItem]] = defaultdict(list)
    for student, grades in standings.items():
        for name, grade in grades.items():
            for item in () if grade.overridden else grade.items:
                if item.piece is None or item.overridden:
                    continue
                if item.piece.score is not None:
                    counting[item.item].append(item.piece)
                if item.doubt:
                    unsettled[name, item.doubt][student] = None
                if item.score is None or item.unscored:
                    unsettled[name, "unscored" if item.unscored else item.status][student] = None
    found = [_notice(name, kind, list(students)) for (name, kind), students in sorted(unsettled.items())]
    if stale := [item for item, pieces in counting.items() if _any_stale(pieces, course.fingerprint(item))]:
        found.append(
            f"{abbreviate_list(stale)} changed after some of these scores were given; run `grade regrade`."
        )
    everyone = book.students()
    strangers = [str(each) for each in everyone if not each.on_roster and each.id in standings]
    if strangers and any(each.on_roster for each in everyone):
        found.append(
            f"Not on the roster: {abbreviate_list(strangers)}. `grade roster --link ID ID` joins two records."
        )
    targets = {target for own in in_force(book).values() for target in [*own.overrides, *own.extensions]}
    if gone := sorted(targets - {*course.settings.assignments, *course.item_ids}):
        found.append(
            f"Overrides or extensions for {abbreviate_list(gone)} have no effect: the course has no such id now."
        )
    return found


def _any_stale(pieces: Iterable[AttemptItem], suite: str) -> bool:
    return any(is_stale(piece, suite) for piece in pieces)


def _notice(name: str, kind: str, students: Sequence[str]) -> str:
    settle = f"`grade override STUDENT {name} --received TIME`"
    who = abbreviate_list(students)
    texts = {
        "no_time": f"the download gave no time of receipt for {counted(len(students), 'student')}, so no "
        f"late penalty was taken. To give one: {settle}.",
        "marked_late": f"marked LATE by the LMS, with no time, so no penalty was taken yet: {who}. "
        f"Settle each with {settle}.",
        "withheld": f"score withheld for {who}; `grade report --student ID` says why.",
        "waiting": f"not graded yet for {who}; run `grade regrade`.",
        "unscored": f"an attempt without a score was passed over for {who}; see `grade report --student ID`.",
    }
    return f"{name}: {texts[kind]}"
