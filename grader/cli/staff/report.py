"""`grade report`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import existing_book, refuse_gradebook, write_private
from grader.cli.staff.standing import print_record
from grader.errors import GradeError
from grader.term.student_index import StudentIndex
from grader.text import escape_controls


@click.command(cls=StaffCommand)
@click.option("--assignment", metavar="ID", help="Only this assignment.")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="The file; report.html by default.")
@click.option("--student", metavar="ID", help="Instead, print this student's results, attempts and history.")
def report(assignment: str | None, output: Path | None, student: str | None) -> None:
    """Write the class report as one HTML page: scores, how each part went, options
    chosen, common mistakes, and groups of wrong answers that have no name yet."""
    if student and output:
        raise GradeError("--student prints to the terminal, so it takes no --output.")
    course = open_staff_course()
    names = [assignment] if assignment else None
    refuse_gradebook(course, output)
    with existing_book(course) as book:
        if student:
            print_record(book, course, StudentIndex(book).find(student), names)
            return
        from grader.render.class_report.page import report_page
        from grader.term.class_report import class_report

        page = report_page(class_report(book, course, names))
    output = output or Path("report.html")
    write_private(output, page.encode("utf-8", "backslashreplace"))
    click.echo(escape_controls(f"Wrote {output}."))
