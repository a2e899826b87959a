"""Grades in words: why one is what it is, and what staff should know before they publish."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from grader.course.course import Course
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term.counting import AttemptWorth
from grader.term.grades import Grade, ItemGrade, counting_pieces
from grader.term.marks import Marks
from grader.term.notices import NextStep, Notice
from grader.term.outstanding import is_stale
from grader.term.receipts import TIME_UP
from grader.term.rubrics import HandQuestion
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
    if item.status == "graded" and _lost_to_a_mark(item):
        yield "an attempt marked LATE is not counted"


def _lost_to_a_mark(item: ItemGrade) -> bool:
    return any(
        each.status == "too_late" and not each.days_late and (each.piece.score or 0) > (item.score or 0)
        for each in item.attempts
    )


def notices(book: Gradebook, course: Course, standings: Mapping[str, Mapping[str, Grade]]) -> list[Notice]:
    """What is unsettled about these grades, each kind told once."""
    # Dicts of None are sets that keep their order.
    unsettled: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    counting: dict[str, list[AttemptItem]] = defaultdict(list)
    for student, grades in standings.items():
        for name, grade in grades.items():
            if grade.is_being_sat:
                unsettled[name, "being_sat"][student] = None
            for item in () if grade.overridden else grade.items:
                if item.piece is None or item.overridden:
                    continue
                if item.piece.score is not None:
                    counting[item.item].append(item.piece)
                if item.score is None or item.unscored:
                    unsettled[name, "unscored" if item.unscored else item.status][student] = None
                elif _lost_to_a_mark(item):
                    unsettled[name, "marked_late"][student] = None
    found = [_notice(name, kind, list(students)) for (name, kind), students in sorted(unsettled.items())]
    if stale := [item for item, pieces in counting.items() if _any_stale(pieces, course.fingerprint(item))]:
        found.append(
            Notice(
                f"{abbreviate_list(stale)} changed after some of these scores were given.", NextStep.REGRADE
            )
        )
    found += _turned_rubrics(Marks(book, course), standings)
    found += package_notices(piece for pieces in counting.values() for piece in pieces)
    everyone = book.students()
    strangers = [str(each) for each in everyone if not each.on_roster and each.id in standings]
    if strangers and any(each.on_roster for each in everyone):
        found.append(Notice(f"Not on the roster: {abbreviate_list(strangers)}.", NextStep.LINK_RECORDS))
    targets = {target for own in in_force(book).values() for target in [*own.overrides, *own.extensions]}
    if gone := sorted(targets - {*course.settings.assignments, *course.item_ids}):
        text = f"Overrides or extensions for {abbreviate_list(gone)} have no effect: the course has no such id now."
        found.append(Notice(text))
    return found


def _turned_rubrics(marks: Marks, standings: Mapping[str, Mapping[str, Grade]]) -> list[Notice]:
    turned = filter(marks.is_turned_round, marks.in_force(counting_pieces(standings)))
    return [
        Notice(
            f"The rubric of {question} started from {'full marks' if from_full else '0'} when "
            f"{counted(number, 'answer')} got a mark, and no longer does. "
            "Undo that edit, or mark those answers again.",
            NextStep.MARK,
        )
        for (question, from_full), number in Counter(
            (HandQuestion(mark.item, mark.part, mark.question), mark.from_full) for mark in turned
        ).items()
    ]


def package_notices(pieces: Iterable[AttemptItem]) -> list[Notice]:
    """Which absent package may have cost whom marks."""
    students: dict[str, set[str]] = defaultdict(set)
    for piece in pieces:
        for package in piece.absent_packages:
            students[package].add(piece.student)
    return [
        Notice(
            f"`{package}` was not installed, which may have cost {counted(len(who), 'student')} marks: "
            f"{abbreviate_list(sorted(who))}. If it is a package that they may use, install it.",
            NextStep.REGRADE,
        )
        for package, who in sorted(students.items())
    ]


def untimed_notices(standings: Mapping[str, Mapping[str, Grade]]) -> list[Notice]:
    """Where work that came after its deadline counts as on time, since nothing says when it was handed in."""
    students: dict[str, set[str]] = defaultdict(set)
    for student, grades in standings.items():
        for name, grade in grades.items():
            for piece in (
                item.piece for item in grade.items if item.piece and item.status in ("graded", "unmarked")
            ):
                if (
                    piece.received is None
                    and piece.marked_late is None
                    and grade.due
                    and piece.recorded > grade.due
                ):
                    students[name].add(student)
    return [
        Notice(
            f"{name}: the work of {counted(len(who), 'student')} has no time of receipt, so it is on time.",
            NextStep.GIVE_TIMES,
            name,
        )
        for name, who in students.items()
    ]


def _any_stale(pieces: Iterable[AttemptItem], suite: str) -> bool:
    return any(is_stale(piece, suite) for piece in pieces)


def _notice(name: str, kind: str, students: Sequence[str]) -> Notice:
    if kind == "unmarked":
        text = f"{name}: no grade for {counted(len(students), 'student')} until their answers are marked."
        return Notice(text, NextStep.MARK, name)
    # Grades that rest on a LATE mark differ from those that 0.1.0 gave, so every one of them is named.
    who = listed(students) if kind in ("needs_time", "marked_late") else abbreviate_list(students)
    text, step = {
        "needs_time": ("marked LATE, with no grade until the time of receipt is given:", NextStep.GIVE_TIMES),
        "marked_late": ("work marked LATE is not counted, since the assignment takes none:", None),
        "withheld": ("score withheld for", NextStep.SEE_STUDENT),
        "being_sat": ("no grade until the server has ended the sitting and handed in the drafts of", None),
        "waiting": ("not graded yet for", NextStep.REGRADE),
        "unscored": ("an attempt without a score was passed over for", NextStep.SEE_STUDENT),
    }[kind]
    return Notice(f"{name}: {text} {who}.", step, name)
