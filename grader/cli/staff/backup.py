"""`grade backup`."""

from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.shared import existing_book
from grader.errors import GradeError
from grader.gradebook.database import now
from grader.text import escape_controls


@click.command()
@click.argument("target", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy the gradebook to the file TARGET, or into that folder under a dated name.

    The copy is consistent even while a run or the server is writing.
    """
    course = open_staff_course()
    if target.is_dir():
        target /= f"gradebook-{course.localize(now()):%Y%m%d-%H%M%S}.sqlite"
    if target.exists():
        raise GradeError(f"{target} exists already; name a new file, or a folder.")
    if not target.parent.is_dir():
        raise GradeError(f"There is no folder {target.parent}; make it first.")
    with existing_book(course) as book:
        book.copy_to(target)
    click.echo(escape_controls(f"Copied the gradebook to {target}."))
