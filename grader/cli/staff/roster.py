"""`grade roster`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import existing_book, print_table, warn
from grader.errors import GradeError
from grader.gradebook.people import groups, section_names, sections
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.lms.roster import read_roster
from grader.term.enrolment import enrol, erase, join_records
from grader.term.remarks import abbreviate_list
from grader.term.student_index import StudentIndex
from grader.text import counted, escape_controls


@click.command(cls=StaffCommand)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Take everyone else off the roster. Their work is kept.")
@click.option("--link", nargs=2, metavar="ID ID", help="Join two records that are one person.")
@click.option("--forget", metavar="STUDENT", help="Erase this student's work and records, after asking.")
def roster(file: Path | None, replace: bool, link: tuple[str, str] | None, forget: str | None) -> None:
    """Add the students in FILE to the roster, or list everyone in the gradebook.

    FILE is a CSV file or workbook as an LMS or a spreadsheet saves it. An LMS's own grade sheet will do.
    """
    if sum(each is not None for each in (file, link, forget)) > 1 or (replace and not file):
        raise GradeError("Give a FILE, with or without --replace; or --link; or --forget; or none of them.")
    course = open_staff_course()
    people = read_roster(file) if file else None
    with existing_book(course) if people is None else Gradebook(course.gradebook_path) as book:
        if people is not None:
            admission = enrol(book, people, replace)
            everyone = book.students()
            listed = sum(student.on_roster for student in everyone)
            click.echo(f"Read {counted(len(people), 'student')}; the roster now has {listed:,}.")
            if names := section_names(book):
                click.echo(escape_controls(f"Sections: {abbreviate_list(names)}."))
            warn(admission.notices)
            strangers = [each for each in everyone if not each.on_roster]
            if others := [str(each) for each in strangers if each.id not in groups(book)]:
                warn([f"In the gradebook but not on the roster: {abbreviate_list(others)}."])
        elif link:
            _link(book, *link)
        elif forget is not None:
            _forget(book, StudentIndex(book).find(forget))
        else:
            _list(book)


def _list(book: Gradebook) -> None:
    headings = ["student", "name", "on roster", "other ids"]
    rows = [_row(book, each) for each in book.students()]
    if found := sections(book):
        headings.append("section")
        rows = [[*row, ", ".join(found.get(row[0], []))] for row in rows]
    print_table(headings, rows)


def _forget(book: Gradebook, student: Student) -> None:
    attempts = counted(len({piece.attempt for piece in book.pieces(student.id)}), "attempt")
    question = (
        f"Erase {student}, with {attempts} and all their grades, marks, requests, drafts and links? "
        "This cannot be undone."
    )
    if not click.confirm(escape_controls(question)):
        raise GradeError("Nothing was erased.")
    erase(book, student)
    click.echo("Erased. Backups, exports and LMS downloads that you made earlier still have them.")


def _row(book: Gradebook, student: Student) -> list[str]:
    others = ", ".join(alias for alias in book.aliases(student.id) if alias != student.name)
    return [student.id, student.name, "yes" if student.on_roster else "no", others]


def _link(book: Gradebook, first: str, second: str) -> None:
    known = StudentIndex(book)
    duplicate, student = join_records(book, known.find(first), known.find(second))
    click.echo(escape_controls(f"{duplicate} is now part of {student}."))
