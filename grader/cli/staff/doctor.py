"""`grade doctor`."""

from __future__ import annotations

import json
import platform
import sys

import click

from grader.cli.common import course_root
from grader.errors import GraderFault
from grader.sandbox.host.isolation import Sandboxes
from grader.text import escape_controls

_GUARDS = {
    "landlock": "Landlock, seccomp and rlimits",
    "user": "a separate user, seccomp and rlimits",
    "none": "none",
}


@click.command()
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def doctor(style: str) -> None:
    """Show what isolation this machine gives, by trying the forbidden things from inside a sandbox."""
    attempts: dict[str, bool] = {}
    problem = ""
    with Sandboxes([course_root()]) as sandboxes:
        try:
            if sandboxes.guard != "none":
                attempts = sandboxes.attempts()
            sandboxes.require_isolation()
        except GraderFault as fault:
            problem = str(fault)
    if style == "json":
        denied = {what: not managed for what, managed in attempts.items()}
        report = {"isolation": sandboxes.guard, "ready": not problem, "denied": denied, "problem": problem}
        click.echo(json.dumps(report))
    else:
        _print(sandboxes.guard, attempts, problem)
    if problem:
        sys.exit(GraderFault.exit_status)


def _print(guard: str, attempts: dict[str, bool], problem: str) -> None:
    click.echo(f"System:    {platform.system()} {platform.release()}, Python {platform.python_version()}")
    click.echo(f"Isolation: {_GUARDS[guard]}")
    for what, managed in attempts.items():
        outcome = click.style("ALLOWED", fg="red") if managed else click.style("denied ", fg="green")
        click.echo(f"  {outcome} {escape_controls(what)}")
    if problem:
        click.echo(escape_controls(problem))
        click.echo("Workspaces, quizzes and `grade verify` work here all the same.")
    else:
        click.echo("This machine can grade against hidden checks.")
