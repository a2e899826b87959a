"""`grade trust`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.course import locating
from grader.errors import GradeError
from grader.text import escape_controls


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def trust(folder: Path) -> None:
    """Allow the course or workspace in DIR to run its code on this machine.

    Never do this in a folder that a student handed in: name your own course with --course instead.
    """
    root = locating.nearest_course(folder.resolve()) if folder.is_dir() else None
    if root is None:
        raise GradeError(f"There is no course.yaml in or above {folder}.")
    locating.trust(root)
    click.echo(escape_controls(f"The course in {root} is now trusted."))
