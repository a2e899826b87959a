"""`grade extend` and `grade override`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import author, existing_book, print_table, warn
from grader.cli.staff.standing import print_history
from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook import adjustments
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term import decisions, extra_time
from grader.term.class_notices import notices
from grader.term.grades import assignments_of, standing, standings
from grader.term.kept_briefs import class_briefs
from grader.term.release import HIDDEN_AGAIN, Release
from grader.term.remarks import grade_line, local_time, remarks
from grader.term.student_index import StudentIndex
from grader.term.visibility import timed_assignments
from grader.text import counted, escape_controls


@click.command(cls=StaffCommand)
@click.argument("student", required=False)
@click.argument("assignment", required=False)
@click.option("--days", type=int, help="Days past the deadline, wherever that moves.")
@click.option("--until", metavar="TIME", help='A new deadline in the course\'s zone: "2026-11-03 20:00".')
@click.option("--shorten", is_flag=True, help="Allow it to be shorter than the extension in force.")
@click.option("--remove", is_flag=True, help="Withdraw the extension.")
@click.option(
    "--time-factor", metavar="N", help="Multiply every time limit of theirs by this; 1 withdraws it."
)
@click.option("--minutes", type=int, help="Add to a sitting. One that has ended opens again, from now.")
@click.option("--all", "everyone", is_flag=True, help="With --minutes, in place of STUDENT: every sitting.")
@click.option("--since", metavar="TIME", help="With --all: leave out sittings that ended before this.")
@click.option("--reason", default="", help="Kept in the history.")
def extend(
    student: str | None,
    assignment: str | None,
    days: int | None,
    until: str | None,
    shorten: bool,
    remove: bool,
    time_factor: str | None,
    minutes: int | None,
    everyone: bool,
    since: str | None,
    reason: str,
) -> None:
    """Give STUDENT a later deadline for ASSIGNMENT, or more time in timed work.

    A later deadline takes the place of any earlier extension.

    \b
    grade extend STUDENT ASSIGNMENT --days 2
    grade extend STUDENT --time-factor 1.5
    grade extend STUDENT ASSIGNMENT --minutes 10
    grade extend --all ASSIGNMENT --minutes 10
    """
    if sum(each is not None for each in (days, until, time_factor, minutes)) + remove != 1:
        raise GradeError("Give one of --days, --until, --remove, --time-factor and --minutes.")
    if everyone or since:
        if not (everyone and student and minutes is not None) or assignment:
            raise GradeError("For every sitting, give --all ASSIGNMENT --minutes N, and no student.")
        _add_minutes(None, student, minutes, since, reason)  # The one argument is the assignment.
    elif time_factor is not None:
        if not student or assignment:
            raise GradeError("A time factor holds in every timed assignment, so give the STUDENT alone.")
        _set_time_factor(student, time_factor, reason)
    elif not (student and assignment):
        raise GradeError("Give STUDENT and ASSIGNMENT.")
    elif minutes is not None:
        _add_minutes(student, assignment, minutes, None, reason)
    else:
        course = open_staff_course()
        with existing_book(course) as book, _showing_change(book, course, student, assignment) as who:
            when = days if until is None else decisions.read_time(until)
            was_released = _is_released(book, course, assignment)
            decisions.extend(book, course, who, assignment, when, reason, author(), shorten)
            if was_released and not _is_released(book, course, assignment):
                click.echo(HIDDEN_AGAIN)
            _tell_of_sittings(
                book, course, who, [each for each in timed_assignments(course) if each == assignment]
            )


def _is_released(book: Gradebook, course: Course, name: str) -> bool:
    return name in course.settings.assignments and Release(course, book, now()).has_come(name)


def _set_time_factor(typed: str, factor_typed: str, reason: str) -> None:
    factor = extra_time.read_time_factor(factor_typed)
    course = open_staff_course()
    with existing_book(course) as book:
        student = StudentIndex(book).find(typed)
        extra_time.set_time_factor(book, student.id, factor, reason, author())
        time = "the usual time" if factor == 1 else f"{factor:g} times the limit"
        click.echo(escape_controls(f"{student} has {time} in timed assignments."))
        _tell_of_sittings(book, course, student.id, timed_assignments(course))


def _tell_of_sittings(book: Gradebook, course: Course, student: str, names: list[str]) -> None:
    for name in names:
        for row in extra_time.sittings_of(book, course, name, student):
            said = f"Their sitting of {name} ends at {local_time(course, row.ends)}."
            if row.sitting.closed:
                said = f"Their sitting of {name} has ended. Only --minutes opens it again."
            click.echo(escape_controls(said))


def _add_minutes(typed: str | None, assignment: str, minutes: int, since: str | None, reason: str) -> None:
    course = open_staff_course()
    with existing_book(course) as book:
        student = StudentIndex(book).find(typed).id if typed else None
        moment = decisions.read_time(since) if since else None
        added = extra_time.add_minutes(book, course, assignment, student, minutes, reason, author(), moment)
    for line in added.in_words(course):
        click.echo(line)


@click.command(cls=StaffCommand)
@click.argument("student", required=False)
@click.argument("target", required=False)
@click.argument("score", required=False)
@click.option("--reason", default="", help="Required. Kept in the history; students do not see it.")
@click.option("--bonus", is_flag=True, help="Allow a score above the maximum.")
@click.option("--remove", is_flag=True, help="Withdraw the override.")
@click.option("--received", metavar="TIME", help="Instead of a score: when the work was handed in.")
@click.option("--attempt", type=int, help="Which attempt --received is for, if there are several.")
@click.option(
    "--times", metavar="FILE", type=click.Path(path_type=Path), help="A sheet of the class's times."
)
@click.option("--assignment", metavar="ID", help="The assignment that --times is for.")
def override(
    student: str | None,
    target: str | None,
    score: str | None,
    reason: str,
    bonus: bool,
    remove: bool,
    received: str | None,
    attempt: int | None,
    times: Path | None,
    assignment: str | None,
) -> None:
    """Set STUDENT's SCORE for TARGET: an assignment, or one exercise or quiz.

    SCORE is points, or a share like 70%. It is final: no late penalty and no regrade changes it. Without a
    TARGET, this lists the history of overrides and extensions, for one student or for all.
    """
    actions = (score is not None) + remove + (received is not None)
    if times or assignment:
        if not (times and assignment) or student or actions:
            raise GradeError("For the class's times, give --assignment ID and --times FILE, and no student.")
        _give_times(assignment, times)
        return
    if actions != (target is not None) or (attempt is not None and received is None):
        raise GradeError("Give STUDENT and TARGET, then one of SCORE, --remove and --received.")
    course = open_staff_course()
    with existing_book(course) as book:
        if student is None or target is None:
            history = adjustments.history(book, student and StudentIndex(book).find(student).id)
            if history:
                print_history(course, history)
            else:
                click.echo("No overrides or extensions.")
            return
        with _showing_change(book, course, student, target) as who:
            if received is None:
                points = None if score is None else decisions.read_score(course, target, score)
                decisions.override(book, course, who, target, points, reason, author(), bonus)
            else:
                number = decisions.attempt_to_settle(book, course, who, target, attempt)
                decisions.settle(book, course, number, decisions.read_time(received), reason, author())


def _give_times(assignment: str, sheet: Path) -> None:
    from grader.lms.tables import read_table
    from grader.term.class_times import give_times

    course = open_staff_course()
    with existing_book(course) as book:
        before = standings(book, course, [assignment])
        told = give_times(book, course, assignment, read_table(sheet), author())
        after = standings(book, course, [assignment])
        rows = []
        for student in (each for each in book.students() if each.id in before):
            old = format_score(before[student.id][assignment].score)
            new = after[student.id][assignment]
            if old != format_score(new.score):
                rows.append([str(student), old, format_score(new.score), "; ".join(remarks(course, new))])
        if rows:
            print_table(["student", "old", "new", ""], rows)
        click.echo(f"{counted(len(rows), 'grade')} changed.")
        warn([*told, *notices(book, course, class_briefs(book, course, [assignment]))])


@contextmanager
def _showing_change(book: Gradebook, course: Course, typed: str, target: str) -> Iterator[str]:
    """Yields the student's id, and afterwards prints the grades that the target bears on."""
    student = StudentIndex(book).find(typed)
    names = [name for name, each in assignments_of(course).items() if target in (name, *each.items)]
    if not names and target in course.item_ids:
        names = [target]
    before = standing(book, course, student.id, names)
    yield student.id
    for name, grade in standing(book, course, student.id, names).items():
        click.echo(
            escape_controls(
                f"{student}, {grade_line(course, grade)}; was {format_score(before[name].score)}."
            )
        )
