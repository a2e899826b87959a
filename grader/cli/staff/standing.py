"""One student's record, in the terminal."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

import click

from grader.cli.staff.shared import print_table
from grader.course.course import Course
from grader.gradebook.adjustments import Adjustment, Decisions, history, in_force
from grader.gradebook.records import AttemptItem, Student
from grader.gradebook.store import Gradebook
from grader.results import format_score, staff_view, total
from grader.term.grades import standing
from grader.term.remarks import grade_line, local_time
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
    results = [result_of(book, course, item, piece) for item, piece in counting.items() if piece]
    if results:
        print_report(staff_view(student.id, results))
    decisions = in_force(book, student.id).get(student.id, Decisions())
    chosen = {
        (item.piece.attempt, item.item)
        for grade in grades.values()
        for item in grade.items
        if item.piece and item.status == "graded"
    }
    pieces = {(each.attempt, each.item): each for each in book.pieces(student.id) if each.item in counting}
    rows = [
        [
            str(piece.attempt),
            _received(course, piece, decisions),
            piece.item,
            format_score(total([piece.score])),
            ", ".join(format_score(total([score])) for score in book.earlier_scores(piece.work)),
            "counts" if key in chosen else _story(book, piece),
        ]
        for key, piece in pieces.items()
    ]
    if rows:
        click.echo()
        print_table(["attempt", "received", "item", "earned", "before regrades", ""], rows)
    if made := history(book, student.id):
        click.echo()
        print_history(course, made)
    click.echo()
    for grade in grades.values():
        click.echo(escape_controls(f"{student}, {grade_line(course, grade)}"))


def _received(course: Course, piece: AttemptItem, decisions: Decisions) -> str:
    if moment := decisions.received.get(piece.attempt, piece.received):
        return local_time(course, moment)
    return "no time, marked LATE" if piece.marked_late else "no time"


def _story(book: Gradebook, piece: AttemptItem) -> str:
    if piece.result is None:
        return "not graded yet"
    if piece.score is None:
        return escape_controls(why_withheld(book.result(piece.result)), 200)
    return "untouched" if piece.blank else ""


def _what(course: Course, adjustment: Adjustment) -> str:
    target = adjustment.target
    value = adjustment.value
    if value is None:
        return f"{target}: {adjustment.kind} removed"
    if adjustment.kind == "override":
        return f"{target}: set to {format_score(float(value))}"
    if value.isdigit():
        return f"{target}: extended by {counted(int(value), 'day')}"
    moment = local_time(course, datetime.fromisoformat(value))
    return (
        f"attempt {target}: received {moment}"
        if adjustment.kind == "received"
        else f"{target}: extended to {moment}"
    )
