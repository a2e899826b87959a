"""`grade regrade`."""

from __future__ import annotations

import sys
from collections.abc import Sequence

import click

from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.cli.staff.shared import cluster_option, existing_book, print_table, progress_bar, warn
from grader.errors import GraderFault
from grader.results import format_score
from grader.term.changes import GradeChange
from grader.term.pools import LazyPool
from grader.term.regrading import Regrade
from grader.term.student_index import StudentIndex
from grader.text import counted


@click.command()
@assignment_option
@only_option
@click.option("--student", metavar="ID", help="Only this student.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and record nothing.")
@click.option("--force", is_flag=True, help="Also grade work whose exercise or quiz has not changed.")
@jobs_option
@cluster_option
def regrade(
    assignment: str | None,
    only: tuple[str, ...],
    student: str | None,
    dry_run: bool,
    force: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    """Grade every stored attempt whose exercise or quiz has changed, and show old and new grades.

    Overrides stay in force, and a grader fault never replaces a score.
    """
    course = open_staff_course()
    items = course.scope(only, assignment)
    with existing_book(course) as book:
        student_id = StudentIndex(book).find(student).id if student else None
        job = Regrade(book, course, items, student=student_id, force=force)
        if not job.plan.due:
            click.echo("Nothing to regrade: every stored score comes from the course as it is now.")
            return
        with LazyPool(course, jobs, cluster) as pool:
            workers = pool.start()
            with progress_bar() as show_progress:
                outcome = job.run(workers, show_progress, dry_run)
    if outcome.changes:
        print_table(["student", "assignment", "old", "new", ""], map(_row, outcome.changes))
    students = {piece.student for piece in job.plan.due}
    click.echo(_summary(len(students), outcome.changes, dry_run))
    warn(outcome.notices)
    if outcome.faulted:
        sys.exit(GraderFault.exit_status)


def _summary(students: int, changes: Sequence[GradeChange], dry_run: bool) -> str:
    moved = [change for change in changes if change.old.score != change.new.score]
    start = f"Regraded the work of {counted(students, 'student')}: {counted(len(moved), 'grade')}"
    lower = f"{sum(change.lower for change in moved):,} of them lower"
    if dry_run:
        return f"{start} would change, {lower}. Nothing was recorded."
    return f"{start} changed, {lower}."


def _row(change: GradeChange) -> list[str]:
    remarks = list(change.items)
    if change.lower:
        remarks.insert(0, "LOWER")
    if change.overridden:
        remarks.append("override kept")
    scores = [format_score(change.old.score), format_score(change.new.score)]
    return [change.new.student, change.new.assignment, *scores, "; ".join(remarks)]
