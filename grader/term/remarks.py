"""Grades in words: why one is what it is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from grader.course.course import Course
from grader.results import format_score
from grader.term.counting import AttemptWorth
from grader.term.grades import Grade, ItemGrade
from grader.term.receipts import TIME_UP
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


def remarks(course: Course, grade: Grade, with_marking: bool = True) -> list[str]:
    """What sets the grade apart from the sum of what its work earned. Fit for the student to read."""
    said: dict[str, list[str]] = defaultdict(list)
    for item in grade.items:
        for remark in _item_remarks(item, with_marking):
            said[remark].append(item.item)
    with_work = sum(not item.is_empty for item in grade.items)
    found = []
    if grade.overridden:
        found.append("set by staff")
    if grade.is_being_sat:
        found.append("the sitting has not ended")
    if grade.extended and grade.due:
        found.append(f"extended to {local_time(course, grade.due)}")
    if not grade.overridden:
        for remark, items in said.items():
            found.append(remark if len(items) == with_work else f"{listed(items)}: {remark}")
        to_come = [item.item for item in grade.items if item.is_empty and item.status == "not_due"]
        if to_come and with_work and not grade.is_being_sat:
            found.append(f"{listed(to_come)}: not due yet")
    return found


def grade_line(course: Course, grade: Grade) -> str:
    """Such as `hw1: 8 of 10 (1 day late, 20% off)`."""
    said = remarks(course, grade)
    if grade.missing:
        said.insert(0, "missing")
    if grade.not_due and not grade.is_being_sat:
        said.insert(0, "not due yet")
    line = f"{grade.assignment}: {format_score(grade.score)} of {format_score(grade.max_score)}"
    if grade.score is None:
        line = f"{grade.assignment}: no grade"
    return f"{line} ({'; '.join(said)})" if said else line


def lateness_remark(work: AttemptWorth | ItemGrade) -> str:
    """Such as `1 day late, 10% off`; empty for work that is on time."""
    late = f"{counted(work.days_late, 'day')} late" if work.days_late else "marked LATE"
    if work.status == "too_late":
        return f"{late}, not counted"
    if work.status == "needs_time":
        return f"{late}, waiting for staff to give its time"
    if work.days_late:
        return f"{late}, {format_score(100 * (1 - work.share))}% off"
    return ""


def why_it_counts(item: ItemGrade) -> str:
    """Empty where there was nothing to choose between."""
    if item.why == "override":
        return f"set to {format_score(item.score)} by staff"
    if item.why == "best":
        return f"the best of {len(item.attempts)} attempts"
    if item.why == "latest" and any(each.piece.source == TIME_UP for each in item.attempts):
        return "the better of the latest attempt and the draft at the end"
    if item.why == "latest":
        return "the latest work that can count"
    return ""


def _item_remarks(item: ItemGrade, with_marking: bool) -> Iterable[str]:
    if item.overridden:
        yield why_it_counts(item)
        return
    if late := lateness_remark(item):
        yield late
    if item.status == "withheld":
        yield "score withheld"
    if item.status == "waiting":
        yield "not graded yet"
    if item.status == "unmarked" and with_marking:
        yield "waiting for marks"
    if item.unscored:
        yield "another attempt has no score yet"
    if item.status == "graded" and lost_to_a_mark(item):
        yield "an attempt marked LATE is not counted"


def lost_to_a_mark(item: ItemGrade) -> bool:
    return any(
        each.status == "too_late" and not each.days_late and (each.piece.score or 0) > (item.score or 0)
        for each in item.attempts
    )
