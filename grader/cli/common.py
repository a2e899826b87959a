"""What several commands share."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.course import locating
from grader.errors import GradeError
from grader.text import escape_controls, listed

if TYPE_CHECKING:
    from grader.course.course import Course

_GRADING_COMMANDS = ("run", "regrade", "serve", "export", "verify", "gradescope")
"""Those that lead to grades, or say that a course is fit to give them."""

only_option = click.option(
    "--only", multiple=True, metavar="ID", help="Only this exercise or quiz (repeatable)."
)
assignment_option = click.option("--assignment", metavar="ID", help="Only this assignment's items.")
jobs_option = click.option("--jobs", "-j", type=click.IntRange(1), help="Workers; all cores by default.")


def course_root() -> Path:
    """The folder of the course that this command means."""
    if named := click.get_current_context().find_root().params.get("course"):
        return Path(named)
    found = locating.nearest_course(Path.cwd())
    if found is None:
        return locating.bundled_root()
    if not locating.is_trusted(found):
        place = escape_controls(str(found))
        question = f"The course in {place} is new to this machine, and a course runs code. Trust it?"
        if not (sys.stdin.isatty() and click.confirm(question, err=True)):
            raise GradeError(
                f"The course in {found} is new to this machine, and a course runs code: if it is "
                "yours, run `grade trust` there once; otherwise name your own with `grade --course DIR`."
            )
        locating.trust(found)
    return found


def open_course() -> Course:
    from grader.course.course import Course

    return Course(course_root())


def open_staff_course() -> Course:
    """Refuses a workspace, and warns before public answers are graded."""
    course = open_course()
    if course.is_workspace:
        raise GradeError(
            f"{course.root} is a student's workspace; name the staff's course with `grade --course DIR`."
        )
    if click.get_current_context().command.name in _GRADING_COMMANDS and (items := course.unguarded_items()):
        warning = (
            f"Warning: the answers to {listed(items)} are public, in the bundled course, and with no "
            "assignments every item counts. In course.yaml, list what counts under `assignments`, with "
            "`open_book: true` where that is fine."
        )
        click.echo(escape_controls(warning), err=True)
    return course
