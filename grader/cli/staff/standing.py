"""One student's record, in the terminal."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

import click

from grader.cli.staff.shared import print_table
from grader.course.course import Course
from grader.gradebook.adjustments import Adjustment, history
from grader.gradebook.records import AttemptItem, Student
from grader.gradebook.store import Gradebook
from grader.results import format_score, staff_view
from grader.term.counting import AttemptWorth
from grader.term.grades import ItemGrade, standing
from grader.term.marks import Marks
from grader.term.receipts import TIME_UP
from grader.term.remarks import grade_line, lateness_remark, local_time, why_it_counts
from grader.term.views import counted_pieces, result_of, why_withheld
from grader.text import counted, escape_controls


def print_history(course: Course, adjustments: Iterable[Adjustment]) -> None:
    rows = (
        [
            local_time(course, each.made.replace(second=0)),
            each.author,
            each.student,
            _what(course, each),
            each.reason,
        ]
        for each in adjustments
    )
    print_table(["when", "by", "student", "what", "reason"], rows)


def print_record(book: Gradebook, course: Course, student: Student, names: list[str] | None) -> None:
    """The staff view of the work that counts, then every attempt, every decision and the grades."""
    from grader.render.terminal import print_report

    grades = standing(book, course, student.id, names)
    counting = counted_pieces(grades.values())
    marks = Marks(book, course, student.id)
    results = [result_of(book, marks, item, piece) for item, piece in counting.items() if piece]
    if results:
        click.echo("What the work earned, before any late penalty or override:\n")
        print_report(staff_view(student.id, results))
    # An item in several assignments may be worth something else in each.
    rows = [
        _row(book, course, item, attempt, grade.assignment)
        for grade in grades.values()
        for item in grade.items
        for attempt in item.attempts
    ]
    if rows:
        click.echo()
        print_table(["attempt", "received", "for", "item", "earned", "worth", "before regrades", ""], rows)
    if made := history(book, student.id):
        click.echo()
        print_history(course, made)
    click.echo()
    for grade in grades.values():
        click.echo(escape_controls(f"{student}, {grade_line(course, grade)}"))


def _row(
    book: Gradebook, course: Course, item: ItemGrade, attempt: AttemptWorth, assignment: str
) -> list[str]:
    piece = attempt.piece
    said = [lateness_remark(attempt), _story(book, piece)]
    if piece.source == TIME_UP:
        said.append("a draft, handed in when the time ended")
    if item.why and not item.overridden and item.piece == piece:
        said.insert(0, ": ".join(filter(None, ["counts", why_it_counts(item)])))
    return [
        str(piece.attempt),
        _received(course, piece),
        assignment,
        piece.item,
        format_score(piece.earned),
        format_score(attempt.score),
        ", ".join(map(format_score, book.earlier_scores(piece.work))),
        "; ".join(filter(None, said)),
    ]


def _received(course: Course, piece: AttemptItem) -> str:
    if piece.received:
        return local_time(course, piece.received)
    return "no time, marked LATE" if piece.marked_late else "no time"


def _story(book: Gradebook, piece: AttemptItem) -> str:
    if piece.result is None:
        return "not graded yet"
    if piece.score is None:
        return escape_controls(why_withheld(book.result(piece.result)), 200)
    if piece.earned is None:
        return f"not marked by hand; the checks gave {format_score(piece.score)}"
    return "untouched" if piece.blank else ""


def _what(course: Course, adjustment: Adjustment) -> str:
    target = adjustment.target
    value = adjustment.value
    if adjustment.kind == "time_factor":
        return f"time factor {format_score(float(value or 1))}"
    if value is None:
        return f"{target}: {adjustment.kind} removed"
    if adjustment.kind == "override":
        return f"{target}: set to {format_score(float(value))}"
    if adjustment.kind == "minutes":
        return f"{target}: {counted(abs(int(value)), 'minute')} {'added' if int(value) > 0 else 'taken back'}"
    if value.isdigit():
        return f"{target}: extended by {counted(int(value), 'day')}"
    moment = local_time(course, datetime.fromisoformat(value))
    return (
        f"attempt {target}: received {moment}"
        if adjustment.kind == "received"
        else f"{target}: extended to {moment}"
    )
