"""`grade regrade`."""

from __future__ import annotations

import sys

import click

from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import author, cluster_option, existing_book, print_table, progress_bar, warn
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.gradebook import regrades
from grader.gradebook.records import with_name
from grader.gradebook.regrades import ListedChange, RegradeRecord
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term.class_notices import package_notices
from grader.term.grades import covering
from grader.term.kept_briefs import class_briefs
from grader.term.pools import LazyPool
from grader.term.regrading import Regrade, apply
from grader.term.remarks import abbreviate_list, local_time
from grader.term.student_index import StudentIndex
from grader.text import counted, escape_controls


@click.command(cls=StaffCommand)
@assignment_option
@only_option
@click.option("--student", metavar="ID", help="Only this student.")
@click.option("--dry-run", is_flag=True, help="Preview: show what would change, and change no grade.")
@click.option("--apply", "preview", metavar="N", type=int, help="Record exactly what preview N showed.")
@click.option("--history", is_flag=True, help="List the changes that earlier regrades made.")
@click.option("--force", is_flag=True, help="Also grade work whose exercise or quiz has not changed.")
@jobs_option
@cluster_option
def regrade(
    assignment: str | None,
    only: tuple[str, ...],
    student: str | None,
    dry_run: bool,
    preview: int | None,
    history: bool,
    force: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    """Grade every stored attempt whose exercise or quiz has changed, and show old and new grades.

    Overrides stay in force, and a grader fault never replaces a score.
    """
    is_chosen = bool(assignment or only or student or dry_run or force)
    if is_chosen + (preview is not None) + history > 1:
        raise GradeError("--apply and --history each go alone.")
    course = open_staff_course()
    items = course.scope(only, assignment)
    with existing_book(course) as book:
        if history:
            _print_history(book, course)
            return
        if preview is not None:
            record = apply(book, course, preview, author())
        else:
            student_id = StudentIndex(book).find(student).id if student else None
            job = Regrade(book, course, items, student=student_id, force=force)
            if not job.plan.due:
                click.echo("Nothing to regrade: every stored score comes from the course as it is now.")
                _warn_of_packages(book, course, items)
                return
            with LazyPool(course, jobs, cluster) as pool:
                workers = pool.start()
                with progress_bar() as show_progress:
                    grade_again = job.preview if dry_run else job.record
                    record = grade_again(workers, show_progress, author())
        _print_record(record)
        warn(record.notices)
        if record.applied:
            _warn_of_packages(book, course, record.items)
    if record.faulted:
        sys.exit(GraderFault.exit_status)


def _warn_of_packages(book: Gradebook, course: Course, items: list[str]) -> None:
    briefs = class_briefs(book, course, covering(course, items))
    warn(package_notices(course, briefs))


def _print_history(book: Gradebook, course: Course) -> None:
    records = regrades.applied(book)
    if not records:
        click.echo("No regrades yet.")
    for record in reversed(records):
        when = local_time(course, (record.applied or record.made).replace(second=0))
        click.echo(
            escape_controls(
                f"Regrade {record.id}, {when}, by {record.applied_by}: {abbreviate_list(record.items)}"
            )
        )
        _print_record(record)
        click.echo()


def _print_record(record: RegradeRecord) -> None:
    if record.changes:
        print_table(["student", "assignment", "old", "new", ""], map(_row, record.changes))
    moved = sum(change.moved for change in record.changes)
    start = f"Regraded the work of {counted(record.students, 'student')}: {counted(moved, 'grade')}"
    lower = f"{sum(change.lower for change in record.changes):,} of them lower"
    if record.applied:
        click.echo(f"{start} changed, {lower}.")
    else:
        click.echo(f"{start} would change, {lower}. Nothing was recorded.")
        click.echo(f"To record exactly this: grade regrade --apply {record.id}")


def _row(change: ListedChange) -> list[str]:
    remarks = list(change.items)
    if change.lower:
        remarks.insert(0, "LOWER")
    if change.overridden:
        remarks.append("override kept")
    scores = [format_score(change.old), format_score(change.new)]
    return [with_name(change.student, change.name), change.assignment, *scores, "; ".join(remarks)]
