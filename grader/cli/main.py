"""The `grade` command. Subcommands are imported when used, so that it starts quickly."""

from __future__ import annotations

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from keyword import iskeyword

import click

from grader import __version__
from grader.errors import GradeError

# Section, then name: (module in grader.cli, summary). The command is the module's attribute of that name.
COMMANDS = {
    "For students": {
        "start": ("student.start", "Write a workspace: lessons, stubs and answer sheets."),
        "check": ("student.check", "Grade one submission and show the student's view."),
        "quiz": ("student.quiz", "Take a quiz in the terminal."),
        "submit": ("student.submit", "Hand the work in, as a zip or to a course server."),
    },
    "For staff": {
        "run": ("staff.run", "Grade a class and record the results."),
        "mark": ("staff.mark", "Mark written answers and plots by hand."),
        "roster": ("staff.roster", "Read or list the class roster."),
        "regrade": ("staff.regrade", "Grade stored work again; show old and new scores."),
        "extend": ("staff.adjust", "Give a student a later deadline."),
        "override": ("staff.adjust", "Set a score by hand, with a reason."),
        "export": ("staff.export", "Write grades or feedback files for an LMS."),
        "report": ("staff.report", "Write the class report as one HTML page."),
        "serve": ("staff.serve", "Serve the course as a website."),
        "token": ("staff.token", "Issue or revoke sign-in links for the website."),
        "lti": ("staff.lti", "Connect the website to Canvas, Moodle or another LMS."),
        "backup": ("staff.backup", "Copy the gradebook safely, even while in use."),
        "ci": ("staff.ci", "Write set-ups for GitHub, GitLab or Gradescope."),
        "doctor": ("staff.doctor", "Show what isolation this machine gives."),
    },
    "For authors": {
        "init": ("author.scaffold", "Start a course of your own."),
        "new": ("author.scaffold", "Add an exercise or a quiz."),
        "import": ("author.importing", "Bring in a notebook, a pytest file or a question bank."),
        "verify": ("author.verify", "Prove that the course is sound."),
        "trust": ("author.trust", "Allow the course in a folder to run its code."),
    },
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in COMMANDS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for section in COMMANDS.values():
            if cmd_name in section:
                module = import_module(f"grader.cli.{section[cmd_name][0]}")
                command: click.Command = getattr(module, f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name)
                return command
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, section in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name, summary) for name, (_, summary) in section.items()])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (GradeError, OSError) as error:
            from grader.text import escape_controls

            named = isinstance(error, OSError) and error.filename
            message = (
                f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and named else error
            )
            click.echo(f"Error: {escape_controls(str(message))}", err=True)
            ctx.exit(error.exit_status if isinstance(error, GradeError) else 2 if named else 3)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--course", metavar="DIR", help="The course; else the nearest course.yaml, else the bundled one."
)
@click.version_option(__version__, prog_name="mlgrade")
def grade(course: str | None) -> None:
    """Grade machine-learning exercises and quizzes."""


def main() -> None:
    # Start-up is mostly imports. These spare it needless collections, thread pools and a search for plugins.
    gc.set_threshold(50_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    atexit.register(gc.freeze)  # And a last collection of everything.
    for name in ("SIGTERM", "SIGHUP"):  # Ended so, a command stops its workers as it does on Ctrl-C.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name that the locale lacks must not end a run.
    grade(prog_name="grade")
