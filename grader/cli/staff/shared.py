"""What the commands that use the gradebook share."""

from __future__ import annotations

import getpass
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from grader.cli.staff.advice import worded
from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from grader.saving import write_whole
from grader.term.notices import Notice
from grader.text import escape_controls, width_of

cluster_option = click.option("--cluster", metavar="ADDRESS", help="Grade on this Dask scheduler's workers.")
format_option = click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")


def existing_book(course: Course) -> Gradebook:
    if not course.gradebook_path.exists():
        raise GradeError(
            f"There is no gradebook at {course.gradebook_path} yet; `grade run` or `grade roster` starts one."
        )
    return Gradebook(course.gradebook_path)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yields what to call with the numbers done and to do. A log gets a line for each tenth."""
    if not sys.stderr.isatty():
        tenths: set[int] = set()

        def log(done: int, total: int) -> None:
            if done and 10 * done // total not in tenths:
                tenths.add(10 * done // total)
                click.echo(f"Graded {done:,} of {total:,}", err=True)

        yield log
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def warn(notices: Iterable[Notice | str]) -> None:
    """On standard error, so that standard output can go to a file."""
    for notice in notices:
        click.echo(escape_controls(worded(notice)), err=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Plain columns that no terminal's width cuts short, and that grep can search."""
    table = [[escape_controls(" ".join(cell.split())) for cell in row] for row in [headings, *rows]]
    widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]
    for index, row in enumerate(table):
        cells = (cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True))
        click.secho("  ".join(cells).rstrip(), bold=index == 0 or None)


def write_private(path: Path, content: bytes) -> None:
    """Grades, keys and students' code are for their owner alone to pass on."""
    write_whole(path, content, private=True)


def refuse_gradebook(course: Course, output: Path | None) -> None:
    book = course.gradebook_path.resolve()
    if output and output.resolve() in (book, Path(f"{book}-wal"), Path(f"{book}-shm")):
        raise GradeError(f"{output} is the gradebook itself; name another file.")


def author() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "staff"
