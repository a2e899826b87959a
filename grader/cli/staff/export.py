"""`grade export`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import existing_book, refuse_gradebook, warn, write_private
from grader.errors import GradeError
from grader.lms.grade_sheets import FORMS, read_sheet
from grader.lms.tables import read_table
from grader.results import FeedbackFile
from grader.term.class_notices import notices
from grader.term.exports import checked_briefs, csv_file, grades_csv
from grader.term.feedback_files import feedback_files, unreleased_marks
from grader.term.filling import fill
from grader.term.grades import assignments_of
from grader.text import counted, listed

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


@click.command(cls=StaffCommand)
@click.option("--format", "style", type=click.Choice(["csv", *FORMS, "feedback"]), default="csv")
@click.option("--assignment", metavar="ID", help="Only this assignment.")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A file; else standard output.")
@click.option("--names", "with_names", is_flag=True, help="For csv: add a column of names.")
@click.option("--sheet", type=click.Path(path_type=Path), help="For an LMS: the sheet that it exported.")
@click.option("--column", metavar="HEADING", help="For an LMS: the column, if not the assignment's title.")
@click.option("--zero-missing", is_flag=True, help="For an LMS: write 0 for all who are missing, due or not.")
def export(
    style: str,
    assignment: str | None,
    output: Path | None,
    with_names: bool,
    sheet: Path | None,
    column: str | None,
    zero_missing: bool,
) -> None:
    """Write the final grades, after late penalties and overrides.

    \b
    csv       a row for each student and a column for each assignment
    an LMS    its own --sheet, with grades filled in and all else as it was
    feedback  a file for each student, in the folder or .zip named by --output
    """
    if style in FORMS and not sheet:
        raise GradeError(f"Export the grade sheet from {style.title()}, and name it with --sheet.")
    if style not in FORMS and (sheet or column or zero_missing):
        raise GradeError(f"To fill in a sheet, say whose it is: --format {'|'.join(FORMS)}.")
    if output and style != "feedback" and output.suffix.lower() in WORKBOOK_ENDINGS:
        raise GradeError(f"What this writes is CSV; name it {output.with_suffix('.csv').name}.")
    course = open_staff_course()
    refuse_gradebook(course, output)
    names = list(assignments_of(course, [assignment] if assignment else None))
    if style == "feedback" and (len(names) != 1 or not output):
        raise GradeError("Feedback needs one --assignment, and a folder or .zip as --output.")
    with existing_book(course) as book:
        grades = checked_briefs(book, course, names)
        if sheet:
            filled = read_sheet(read_table(sheet), style)
            told = fill(book, course, filled, grades, names, column, zero_missing)
            _write(filled.table.to_bytes(), output)
            warn(told)
        elif style == "feedback" and output:
            written = _write_files(feedback_files(book, course, grades, names[0]), output)
            warn([f"Wrote {counted(written, 'feedback file')} to {output}."])
            if unreleased := unreleased_marks(book, course, names[0]):
                warn([f"They lack the marks of {listed(unreleased)}, and so the grade, until `release`."])
        else:
            text = grades_csv(grades, names, {s.id: s.name for s in book.students()} if with_names else None)
            _write(csv_file(text) if output else text.encode(), output)
        warn(notices(book, course, grades))


def _write(content: bytes, output: Path | None) -> None:
    if output:
        write_private(output, content)
    else:
        click.echo(content, nl=False)


def _write_files(files: Iterable[FeedbackFile], output: Path) -> int:
    from grader.render.feedback import feedback_texts, zipped

    contents = feedback_texts(files)
    if output.suffix.lower() == ".zip":
        write_private(output, zipped(contents))
    else:
        output.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            write_private(output / name, content)
    return len(contents)
