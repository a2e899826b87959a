"""`grade start`: write a student's workspace, or bring one up to date."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from grader.authoring import workspace
from grader.authoring.hosting import Hosting
from grader.checks.pytest_adapter import Collector
from grader.cli.common import assignment_option, only_option, open_staff_course
from grader.course import locating
from grader.course.course import Course
from grader.errors import GradeError
from grader.submissions.handouts import FROM_BUNDLED
from grader.term.visibility import handout_scope
from grader.text import counted, escape_controls, listed


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--student", metavar="ID", help="Write this student's quiz variants.")
@assignment_option
@only_option
@click.option("--notebooks", is_flag=True, help="Write each exercise as one notebook.")
@click.option(
    "--hosted", metavar="URL", help="Write notebooks that fetch the rest from this site or .git URL."
)
def start(
    folder: Path,
    student: str | None,
    assignment: str | None,
    only: tuple[str, ...],
    notebooks: bool,
    hosted: str | None,
) -> None:
    """Write a workspace: lessons, stubs, public checks and answer sheets, and nothing secret.

    Run it again to add items or take up fixes. Files that the student has changed are never overwritten.
    """
    course = open_staff_course()
    items = handout_scope(course, only, assignment)
    if (folder / "course.yaml").exists():
        existing = Course(folder)
        if not existing.settings.workspace:
            raise GradeError(f"{folder} is a course, not a workspace; choose another folder.")
        owner = existing.settings.workspace.student
        if student and owner and student != owner:
            raise GradeError(f"{folder} is the workspace of {owner}; choose another folder.")
        student = student or owner
        items = [item for item in course.item_ids if item in items or item in existing.item_ids]
    # A folder that already held code or a course is not ours to vouch for.
    is_fresh = not any((folder / name).exists() for name in ("course.yaml", "exercises", "solutions"))
    is_ours = is_fresh or ((folder / "course.yaml").exists() and locating.is_trusted(folder))
    hosting = Hosting(hosted, course.settings.packages) if hosted else None
    as_notebooks = workspace.notebook_items(folder, course, items, wanted=notebooks or bool(hosted))
    files = workspace.contents(course, items, student, Collector(course.root), as_notebooks, hosting)
    written = workspace.write(folder, files)
    if course.is_bundled and not student:
        (folder / FROM_BUNDLED).touch()
    else:
        (folder / FROM_BUNDLED).unlink(missing_ok=True)
    if is_ours:
        locating.trust(folder)
    click.echo(escape_controls(f"Wrote {counted(len(written.new), 'file')} in {folder.resolve()}"))
    if written.kept:
        click.echo(escape_controls("\n  ".join(["Kept as you changed them:", *written.kept])))
    if scripts := [
        item for item in items if f"exercises/{item}/{item}.py" in files and (notebooks or hosted)
    ]:
        click.echo(f"Still scripts, since you have begun them: {listed(scripts)}.")
    go_there = ""
    if folder.resolve() != Path.cwd():
        go_there = f"cd {shlex.quote(str(folder))}, "
    click.echo(escape_controls(f"Next: {go_there}read README.md, and run `grade check`."))
    if (folder / FROM_BUNDLED).exists():
        click.echo("Or run `grade serve` there, to work in a browser.")
