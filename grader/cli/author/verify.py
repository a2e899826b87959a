"""`grade verify`."""

from __future__ import annotations

import sys
import textwrap

import click

from grader.authoring import verify as proof
from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.grading.workers.pool import cores
from grader.text import counted, escape_controls


@click.command()
@assignment_option
@only_option
@jobs_option
def verify(assignment: str | None, only: tuple[str, ...], jobs: int | None) -> None:
    """Prove the course sound: right answers pass, wrong ones fail with their hints, nothing secret is handed out."""
    course = open_staff_course()
    items, problems = course.scope(only, assignment), 0
    width = max(map(len, items), default=0)
    for verified in proof.verify(course, items, jobs or cores()):
        status = click.style("FAILED", fg="red") if verified.problems else click.style("ok    ", fg="green")
        click.echo(f"{status} {verified.item:<{width}}  {', '.join(verified.evidence)}".rstrip())
        for entry in (*verified.problems, *(f"Note: {remark}" for remark in verified.remarks)):
            for number, line in enumerate(escape_controls(entry.replace(f"{course.root}/", "")).splitlines()):
                lead = "    " if number else "  - "
                click.echo(
                    textwrap.fill(
                        line, 110, initial_indent=lead, subsequent_indent="    ", break_on_hyphens=False
                    )
                )
        problems += len(verified.problems)
    for remark in proof.remarks(course):
        click.echo(f"Note: {remark}")
    click.echo(
        f"{counted(problems, 'problem')}."
        if problems
        else f"The course is sound ({counted(len(items), 'item')})."
    )
    sys.exit(1 if problems else 0)
