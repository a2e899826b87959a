"""`grade verify`."""

from __future__ import annotations

import sys
import textwrap
from pathlib import Path

import click

from grader.authoring import verify as verifying
from grader.authoring.verification.findings import Findings
from grader.cli.common import assignment_option, jobs_option, only_option, open_staff_course
from grader.grading.workers.pool import cores
from grader.text import counted, escape_controls

LINE_WIDTH = 110


@click.command()
@assignment_option
@only_option
@jobs_option
@click.option("--force", is_flag=True, help="Also verify items that have not changed since they passed.")
def verify(assignment: str | None, only: tuple[str, ...], jobs: int | None, force: bool) -> None:
    """Prove the course sound: right answers pass, wrong ones fail with their hints, nothing secret is handed out."""
    course = open_staff_course()
    items = course.scope(only, assignment)
    width = max(map(len, items), default=0)
    found = []
    for findings in verifying.verify(course, items, jobs or cores(), force):
        _print(findings, width, course.root)
        found.append(findings)
    for remark in verifying.remarks(course):
        click.echo(f"Note: {remark}")
    if remembered := sum(each.is_remembered for each in found):
        click.echo(
            f"Unchanged since the last run: {counted(remembered, 'item')}. --force verifies all again."
        )
    click.echo(_conclusion(found, is_whole_course=len(items) == len(course.item_ids)))
    sys.exit(1 if any(each.problems for each in found) else 0)


def _print(findings: Findings, width: int, root: Path) -> None:
    status = click.style("FAILED", fg="red") if findings.problems else click.style("ok    ", fg="green")
    click.echo(f"{status} {findings.item:<{width}}  {', '.join(findings.evidence)}".rstrip())
    gaps = [f"Not covered: {each}" for each in findings.gaps]
    remarks = [f"Note: {each}" for each in findings.remarks]
    for entry in (*findings.problems, *gaps, *remarks):
        indent = "  - "
        for line in escape_controls(entry.replace(f"{root}/", "")).splitlines():
            click.echo(
                textwrap.fill(
                    line, LINE_WIDTH, initial_indent=indent, subsequent_indent="    ", break_on_hyphens=False
                )
            )
            indent = "    "


def _conclusion(found: list[Findings], is_whole_course: bool) -> str:
    items = counted(len(found), "item")
    if problems := sum(len(each.problems) for each in found):
        return f"{counted(problems, 'problem')}."
    if partly := sum(bool(each.gaps) for each in found):
        return f'No problems in {items}, but {partly} could not be proved sound: see "Not covered".'
    if is_whole_course:
        return f"The course is sound ({items})."
    return f"Sound: {items}. The rest of the course was not verified."
