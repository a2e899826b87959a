"""`grade run`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import author, cluster_option, format_option, print_table, progress_bar, warn
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.lms.downloads import read_class
from grader.lms.groups import credit_members, read_groups
from grader.results import format_score
from grader.term.batch_grading import BatchOutcome, grade_and_record
from grader.term.changes import changes_to_old_work, regraded_notices, unscored_notices
from grader.term.class_notices import notices, untimed_notices
from grader.term.class_run import assignment_of, store_class
from grader.term.class_view import RunReport, run_reports
from grader.term.grades import GradePolicy, covering, require_used_lines
from grader.term.kept_briefs import class_briefs
from grader.term.marks import Marks
from grader.term.outstanding import is_owed, plan_grading
from grader.term.pools import LazyPool
from grader.term.regrading import keep_list
from grader.term.remarks import abbreviate_list
from grader.term.visibility import open_scope
from grader.text import counted, escape_controls


@click.command(cls=StaffCommand)
@click.argument("path", metavar="CLASS", type=click.Path(path_type=Path))
@assignment_option
@only_option
@click.option("--student", metavar="ID", help="Only this student, shown in detail.")
@click.option("--groups", metavar="SHEET", type=click.Path(path_type=Path), help="Who is in which group.")
@jobs_option
@format_option
@cluster_option
def run(
    path: Path,
    assignment: str | None,
    only: tuple[str, ...],
    student: str | None,
    groups: Path | None,
    jobs: int | None,
    style: str,
    cluster: str | None,
) -> None:
    """Grade CLASS, an LMS's download or a folder or zip with one entry per student, and record the results.

    Work that is already graded is not graded again, so a run can be repeated or taken up after a crash.
    """
    course = open_staff_course()
    items = open_scope(course, only, assignment)
    if not items:
        raise GradeError(
            f"The course in {course.root} has no exercise or quiz to grade. Add one with `grade new`, "
            "or use --assignment for one that is timed or has not opened."
        )
    with LazyPool(course, jobs, cluster, private=[path]) as pool:
        if not (cluster or course.gradebook_path.exists()):
            pool.start()  # Nothing is graded yet, so its workers can warm up while the class is read.
        download = read_class(path, course, items)
        if groups:
            download = credit_members(download, read_groups(groups))
        meant_for = assignment or assignment_of(course, download, items)
        if cluster and download.entries and not course.gradebook_path.exists():
            pool.start()  # A wrong address should leave no gradebook behind.
        with Gradebook(course.gradebook_path) as book:
            require_used_lines(book, course)
            stored = store_class(
                book,
                course,
                download,
                items,
                pool,
                assignment=assignment,
                meant_for=meant_for,
                only_student=student,
            )
            policy = GradePolicy(Marks(book, course), [assignment] if assignment else covering(course, items))
            before = book.pieces(items=policy.items)
            pieces = [
                piece
                for piece in before
                if piece.item in items
                if piece.attempt in stored.attempts or (is_owed(piece) and not student)
            ]
            graded = _grade(book, course, pieces, pool)
            if regraded := changes_to_old_work(book, policy, before, graded):
                keep_list(book, items, regraded, author())
            reports = run_reports(book, policy, items, stored.attempts, stored.students, graded.withheld)
            _show(reports, style, in_detail=bool(student))
            warn(f"Not placed: {name}" for name in download.unplaced)
            warn(download.notes)
            warn(stored.notices)
            warn(regraded_notices(regraded))
            briefs = class_briefs(book, course, policy.assignments, sorted(stored.students))
            warn(untimed_notices(briefs))
            warn(notices(book, course, briefs))
            warn(unscored_notices(graded, pieces))
    if graded.faulted:
        sys.exit(GraderFault.exit_status)


def _grade(book: Gradebook, course: Course, pieces: Sequence[AttemptItem], pool: LazyPool) -> BatchOutcome:
    plan = plan_grading(course, pieces, damaged=book.damaged_results(pieces))
    if unchanged := {piece.attempt for piece in pieces} - {piece.attempt for piece in plan.due}:
        warn([f"Already graded, and unchanged: {counted(len(unchanged), 'submission')}."])
    if not plan.due:
        return BatchOutcome()
    workers = pool.start()
    with progress_bar() as show_progress:
        return grade_and_record(book, course, workers, plan, show_progress)


@dataclass
class _BelowTable:
    """What is said after the table, gathered as the reports go by."""

    missing: list[str] = field(default_factory=list)
    to_come: list[str] = field(default_factory=list)
    grades: list[list[str]] = field(default_factory=list)

    def add(self, report: RunReport) -> None:
        if report.is_absent:
            (self.to_come if report.not_due else self.missing).append(report.label)
        self.grades += [
            [report.label, grade.assignment, format_score(grade.score), "; ".join(grade.remarks)]
            for grade in report.grades
            if grade.is_notable
        ]

    def row_for(self, report: RunReport) -> RunReport:
        """Those who are absent are named together, and need no note each."""
        self.add(report)
        return report.model_copy(
            update={"student": report.label, "notes": [] if report.is_absent else report.notes}
        )


def _show(reports: Iterator[RunReport], style: str, in_detail: bool) -> None:
    if style == "json":
        from grader.render.json_format import json_pieces

        sys.stdout.writelines(json_pieces(reports))
        click.echo()
        return
    from grader.render.class_table import print_class
    from grader.render.terminal import print_report

    below = _BelowTable()
    if in_detail:
        report = next(reports)
        below.add(report)
        print_report(report)
    else:
        print_class(map(below.row_for, reports))
        if below.missing:
            click.echo(escape_controls(f"Missing, with nothing handed in: {abbreviate_list(below.missing)}."))
        if below.to_come:
            click.echo(
                escape_controls(f"Nothing handed in, and not due yet: {abbreviate_list(below.to_come)}.")
            )
    if below.grades:
        click.echo("\nGrades after deadlines and overrides, where those apply:")
        print_table(["student", "assignment", "grade", "why"], below.grades)
    if not in_detail:
        click.echo("\nOne student in detail: grade report --student ID")
