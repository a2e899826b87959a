"""`grade ci`."""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import datetime, timezone
from pathlib import Path

import click

from grader.authoring.ci import package, setups
from grader.cli.common import assignment_option, only_option, open_course, open_staff_course
from grader.course.course import Course
from grader.errors import GradeError
from grader.results import format_score, total
from grader.term.visibility import handout_scope
from grader.text import escape_controls, listed

_FOLDER = click.Path(file_okay=False, path_type=Path)
_ABOUT_WORKFLOWS = (
    "The students' workflow runs the public checks. The staff's verifies the course and grades the class. "
    "In a workspace, only the students' is written, there."
)

install_option = click.option(
    "--install",
    metavar="URL|WHEEL",
    help="Where CI gets mlgrade. By default it gets a copy of this one, without the bundled course.",
)


@click.group()
def ci() -> None:
    """Write set-ups for GitHub, GitLab or Gradescope."""


def _workflow_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--student-repo", type=_FOLDER, help="The students' template; ci/student by default."),
        click.option("--staff-repo", type=_FOLDER, help="The staff's repository; the course by default."),
        install_option,
        click.option("--force", is_flag=True, help="Replace workflows that differ."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@ci.command(epilog=_ABOUT_WORKFLOWS)
@_workflow_options
def github(student_repo: Path | None, staff_repo: Path | None, install: str | None, force: bool) -> None:
    """Write two workflows for GitHub Actions."""
    _write_workflows("github", _repositories(open_course(), student_repo, staff_repo), install, force)


@ci.command(epilog=_ABOUT_WORKFLOWS)
@_workflow_options
def gitlab(student_repo: Path | None, staff_repo: Path | None, install: str | None, force: bool) -> None:
    """Write two workflows for GitLab CI."""
    _write_workflows("gitlab", _repositories(open_course(), student_repo, staff_repo), install, force)


def _repositories(course: Course, student: Path | None, staff: Path | None) -> dict[setups.Audience, Path]:
    """The folder that each workflow goes to."""
    if course.is_workspace:
        return {"student": student or course.root}
    if course.is_bundled:
        student = student or Path.cwd() / "ci" / "student"
        staff = staff or Path.cwd() / "ci" / "staff"
    else:
        student = student or course.root / "ci" / "student"
        staff = staff or course.root
    if student.resolve() in (course.root, staff.resolve()):
        raise GradeError("The students' repository cannot be the staff's, which holds the solutions.")
    return {"student": student, "staff": staff}


def _write_workflows(
    service: setups.Service, folders: dict[setups.Audience, Path], install: str | None, force: bool
) -> None:
    source = package.choose(install)
    files = {
        folder / name: content
        for audience, folder in folders.items()
        for name, content in setups.workflow_files(service, audience, source).items()
    }
    setups.write(files, force)
    for path in files:
        click.echo(f"Wrote {_shown(path)}")
    if not (folders["student"] / "course.yaml").exists():
        click.echo(f"Students: `grade start {_shown(folders['student'])}` completes their template.")
    if "staff" in folders:
        click.echo("Staff: to grade, add repositories.txt and the secret CLASS_TOKEN, as the workflow says.")


@ci.command()
@assignment_option
@only_option
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
)
@install_option
def gradescope(assignment: str | None, only: tuple[str, ...], output: Path, install: str | None) -> None:
    """Build the zip for a Gradescope autograder."""
    course = open_staff_course()
    # The zip is for Gradescope alone, where it grades nothing before it opens, so it can be built ahead.
    if not (items := handout_scope(course, only, assignment, datetime.max.replace(tzinfo=timezone.utc))):
        raise GradeError(f"{course.root} has no exercise or quiz to grade; add one with `grade new`.")
    setups.write(
        {output: setups.autograder_zip(course, package.choose(install), only, assignment)},
        force=True,
        private=True,
    )
    by_hand = [(item, part) for item in items for part in course.hand_marked(item)]
    points = total(
        worth for item in items for part, worth in course.points(item).items() if (item, part) not in by_hand
    )
    click.echo(f"Wrote {_shown(output)}, which grades {escape_controls(listed(items))}.")
    click.echo(f"Set the autograder's points to {format_score(points)}.")
    if by_hand:
        parts = escape_controls(listed([f"{item}/{part}" for item, part in by_hand]))
        click.echo(f"It leaves out {parts}: add those as manually graded questions.")
    click.echo("Set the due date in Gradescope: `due` and `late` in course.yaml are not applied there.")
    click.echo("The zip holds the solutions and the seed: give it to Gradescope alone.")


def _shown(path: Path) -> str:
    absolute = Path(os.path.abspath(path))
    if absolute.is_relative_to(Path.cwd()):
        path = absolute.relative_to(Path.cwd())
    return escape_controls(str(path))
