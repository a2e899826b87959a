"""`grade regrade`."""

from __future__ import annotations

import sys
from collections.abc import Sequence

import click

from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.cli.staff.shared import cluster_option, existing_book, open_pool, print_table, progress_bar, warn
from grader.errors import GraderFault
from grader.gradebook.directory import StudentIndex
from grader.results import format_score
from grader.term.changes import Change, changes, unscored_notices
from grader.term.class_run import fingerprints, grade_pieces, outstanding
from grader.term.grades import Policy, covering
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
        before = book.pieces(student and StudentIndex(book).find(student).id)
        in_scope = [piece for piece in before if piece.item in items]
        suites = fingerprints(course, in_scope)
        due = in_scope if force else outstanding(in_scope, suites)
        if not due:
            click.echo("Nothing to regrade: every stored score comes from the course as it is now.")
            return
        with open_pool(course, jobs, cluster) as pool, progress_bar() as progress:
            graded = grade_pieces(
                book, course, pool, due, suites, again=force, dry_run=dry_run, progress=progress
            )
        found = changes(book, Policy(course, covering(course, items)), before, graded)
    if found:
        print_changes(found)
    moved = [change for change in found if change.old.score != change.new.score]
    click.echo(
        f"Regraded the work of {counted(len({piece.student for piece in due}), 'student')}: "
        f"{counted(len(moved), 'grade')} {'would change' if dry_run else 'changed'}, "
        f"{sum(change.lower for change in moved):,} of them lower."
        + (" Nothing was recorded." if dry_run else "")
    )
    warn(unscored_notices(graded, due))
    if graded.faulted:
        sys.exit(GraderFault.exit_status)


def print_changes(found: Sequence[Change]) -> None:
    rows = (
        [
            change.new.student,
            change.new.assignment,
            format_score(change.old.score),
            format_score(change.new.score),
            "; ".join(["LOWER"] * change.lower + change.items + ["override kept"] * change.overridden),
        ]
        for change in found
    )
    print_table(["student", "assignment", "old", "new", ""], rows)
