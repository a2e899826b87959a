"""`grade submit`."""

from __future__ import annotations

import re
from pathlib import Path

import click

from grader.authoring import handin
from grader.cli.checking import open_engine, read_work
from grader.cli.common import assignment_option, only_option
from grader.errors import GradeError
from grader.render import progress
from grader.report import student_view
from grader.text import counted, inert


@click.command()
@assignment_option
@only_option
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Where to write the zip."
)
def submit(assignment: str | None, only: tuple[str, ...], output: Path | None) -> None:
    """Write this workspace's work as a checked zip for an LMS, and list what is still missing."""
    with open_engine(None) as engine:
        course = engine.course
        if not course.settings.workspace:
            raise GradeError("There is no workspace here; run this in the folder that `grade start` wrote.")
        items = course.scope(only, assignment)
        submission = read_work(course, course.root, items)
        report = student_view(submission.student, engine.grade(submission, items))
    begun = [item.id for item in report.items if not progress.is_untouched(item)]
    if not begun:
        raise GradeError("There is nothing to hand in yet; `grade check` says where to start.")
    files = handin.work_files(course, submission, begun)
    name = re.sub(r"[^\w@.-]+", "_", course.settings.workspace.student or "submission").lstrip(".")
    output = output or course.root / f"{name}.zip"
    output.write_bytes(handin.checked_zip(files))
    click.echo(inert(f"Wrote {output} with {counted(len(files), 'file')}. Upload that file as it is."))
    click.echo(progress.still_to_do(report))
