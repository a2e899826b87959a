"""`grade run`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import click

from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.cli.staff.shared import cluster_option, format_option, open_pool, print_table, progress_bar, warn
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.gradebook.directory import StudentIndex
from grader.gradebook.identity import admit
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.lms.downloads import read_class
from grader.results import format_score
from grader.term.changes import changes, unscored_notices
from grader.term.class_run import (
    BatchOutcome,
    Grader,
    assignment_of,
    fingerprints,
    grade_pieces,
    outstanding,
    store_download,
)
from grader.term.class_view import NOTHING, RunReport, run_reports
from grader.term.grades import Policy, covering
from grader.term.remarks import abbreviate_list, notices
from grader.text import counted, escape_controls


@click.command()
@click.argument("path", metavar="CLASS", type=click.Path(path_type=Path))
@assignment_option
@only_option
@click.option("--student", metavar="ID", help="Only this student, shown in detail.")
@jobs_option
@format_option
@cluster_option
def run(
    path: Path,
    assignment: str | None,
    only: tuple[str, ...],
    student: str | None,
    jobs: int | None,
    style: str,
    cluster: str | None,
) -> None:
    """Grade CLASS, an LMS's download or a folder or zip with one entry per student, and record the results.

    Work that is already graded is not graded again, so a run can be repeated or taken up after a crash.
    """
    course = open_staff_course()
    items = course.scope(only, assignment)
    if not items:
        raise GradeError(
            f"The course in {course.root} has no exercise or quiz yet; add one with `grade new`."
        )
    policy = Policy(course, [assignment] if assignment else covering(course, items))
    download = read_class(path, course, items)
    meant_for = assignment or assignment_of(course, download, items)
    with ExitStack() as stack:
        pool = cache(lambda: stack.enter_context(open_pool(course, jobs, cluster, [path])))
        if download.entries and not course.gradebook_path.exists():
            pool()  # Its workers warm up while the class is read.
        book = stack.enter_context(Gradebook(course.gradebook_path))
        admission = admit(book, download.entries, meant_for)
        students = {*admission.students.values(), *(each.id for each in book.students() if each.on_roster)}
        if student:
            students = {StudentIndex(book).find(student).id}
        wanted = {label: known_as for label, known_as in admission.students.items() if known_as in students}
        attempts: dict[int, str] = {}
        for stored in store_download(book, course, download, wanted, items, assignment):
            attempts |= stored
            if book.has_waiting():
                pool()
        before = book.pieces()
        pieces = [piece for piece in before if piece.attempt in attempts and piece.item in items]
        graded = _grade(book, course, pieces, pool)
        reports, standings = run_reports(book, policy, items, attempts, students, graded.withheld)
        _show(reports, style, in_detail=bool(student))
        warn(f"Not placed: {name}" for name in download.unplaced)
        warn(admission.notices)
        warn(_regraded(book, policy, before, graded))
        warn(notices(book, course, standings))
        warn(unscored_notices(graded, pieces))
    if graded.faulted:
        sys.exit(GraderFault.exit_status)


def _grade(
    book: Gradebook, course: Course, pieces: Sequence[AttemptItem], pool: Callable[[], Grader]
) -> BatchOutcome:
    suites = fingerprints(course, pieces)
    due = outstanding(pieces, suites)
    if unchanged := {piece.attempt for piece in pieces} - {piece.attempt for piece in due}:
        warn([f"Already graded, and unchanged: {counted(len(unchanged), 'submission')}."])
    if not due:
        return BatchOutcome()
    workers = pool()
    with progress_bar() as progress:
        return grade_pieces(book, course, workers, due, suites, progress=progress)


def _show(reports: Sequence[RunReport], style: str, in_detail: bool) -> None:
    if style == "json":
        from grader.render.json_format import to_json

        click.echo(to_json(reports))
        return
    from grader.render.class_table import print_class
    from grader.render.terminal import print_report

    if in_detail:
        print_report(reports[0])
    else:
        print_class([report.model_copy(update={"student": report.label}) for report in reports])
        if missing := [report.label for report in reports if report.notes == [NOTHING]]:
            click.echo(escape_controls(f"Missing, with nothing handed in: {abbreviate_list(missing)}."))
        for report in reports:
            for note in report.notes if report.notes != [NOTHING] else ():
                click.echo(escape_controls(f"{report.label}: {note}"))
    rows = [
        [report.label, grade.assignment, format_score(grade.score), "; ".join(grade.remarks)]
        for report in reports
        for grade in report.grades
        if grade.remarks and grade.score is not None
    ]
    if rows:
        click.echo("\nGrades after deadlines and overrides, where those apply:")
        print_table(["student", "assignment", "grade", "why"], rows)
    if not in_detail:
        click.echo("\nOne student in detail: grade report --student ID")


def _regraded(
    book: Gradebook, policy: Policy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[str]:
    """A run grades old work again if its suite has changed, and must not change a grade silently."""
    again = {piece.work for piece in before if piece.score is not None and piece.work in graded.scores}
    if not again:
        return []
    only_again = BatchOutcome({work: graded.scores[work] for work in again})
    moved = [
        f"{change.new.student} ({change.new.assignment} {format_score(change.old.score)} to "
        f"{format_score(change.new.score)})"
        for change in sorted(changes(book, policy, before, only_again), key=lambda change: not change.lower)
        if change.old.score != change.new.score
    ]
    return (
        [f"The course has changed, so work was graded again. Grades changed: {abbreviate_list(moved)}."]
        if moved
        else []
    )
