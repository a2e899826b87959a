"""`grade init` and `grade new`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from grader.authoring import scaffold
from grader.cli.common import open_staff_course
from grader.course import locating
from grader.errors import GradeError
from grader.text import escape_controls


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from-bundled", is_flag=True, help="Start from a copy of the bundled course.")
@click.option("--title", default="Machine learning", show_default=True)
def init(folder: Path, from_bundled: bool, title: str) -> None:
    """Start a course of your own, with a fresh secret seed."""
    scaffold.new_course(folder, title, from_bundled)
    locating.trust(folder)
    click.echo(
        escape_controls(
            f"Started a course in {folder}. Keep it private: it holds the seed and the solutions."
        )
    )
    if from_bundled:
        click.echo(
            "The bundled answers are public, so an assignment that uses an unchanged item needs `open_book: true`."
        )
    click.echo(
        escape_controls(
            f"Next: cd {shlex.quote(str(folder))}, then `grade new exercise ID` or `grade new quiz ID`."
        )
    )


@click.command()
@click.argument("kind", type=click.Choice(["exercise", "quiz"]))
@click.argument("item_id", metavar="ID")
def new(kind: str, item_id: str) -> None:
    """Add a small exercise or quiz that already passes `grade verify`, for you to rewrite."""
    course = open_staff_course()
    if course.is_bundled and not Path.cwd().is_relative_to(course.root):
        raise GradeError("There is no course here; start one with `grade init DIR`.")
    for name in scaffold.new_item(course, kind, item_id):
        click.echo(f"Wrote {name}")
    click.echo(f"Edit {'them' if kind == 'exercise' else 'it'}, then run `grade verify --only {item_id}`.")
