"""`grade check`: grade one submission, once or on every save, and show the student's view."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import assignment_option, only_option
from grader.cli.student.checking import open_engine, read_work, work_folder
from grader.errors import GraderFault
from grader.saving import write_whole
from grader.term.visibility import handout_scope, offered_scope
from grader.text import escape_controls

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.grading.engine import Engine
    from grader.results import ItemResult, StudentReport
    from grader.submission import Submission

_Files = dict[str, bytes]


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@assignment_option
@only_option
@click.option(
    "--student", "ids", multiple=True, metavar="ID", help="Whose work it is (repeat for other ids)."
)
@click.option(
    "--format", "style", type=click.Choice(["text", "json", "github", "junit", "gradescope"]), default="text"
)
@click.option("--plot", is_flag=True, help="Draw your results beside the expected ones, in plots/.")
@click.option("--watch", is_flag=True, help="Check again on every save, until Ctrl-C.")
def check(
    path: Path | None,
    assignment: str | None,
    only: tuple[str, ...],
    ids: tuple[str, ...],
    style: str,
    plot: bool,
    watch: bool,
) -> None:
    """Grade the submission in PATH (by default this workspace or folder) and show the student's view.

    Nothing is recorded. In a workspace only the public checks run.
    """
    with open_engine(path, once=not watch) as engine:
        scope = handout_scope if style == "gradescope" else offered_scope
        items = scope(engine.course, only, assignment)
        checker = _Checker(engine, work_folder(engine.course, path), items, ids, style, plot)
        if watch:
            with suppress(KeyboardInterrupt):
                checker.watch()
            return
        report = checker.check()
    if any(item.faulted for item in report.items):
        sys.exit(GraderFault.exit_status)
    if not all(item.passed for item in report.items):
        sys.exit(1)


@dataclass
class _Checker:
    """Checks the work in one folder. A later check grades only the items whose files have changed."""

    engine: Engine
    folder: Path
    items: Sequence[str]
    student_ids: Sequence[str]
    style: str
    plot: bool
    graded_files: dict[str, _Files] = field(default_factory=dict)
    results: dict[str, ItemResult] = field(default_factory=dict)

    def check(self, clear: bool = False) -> StudentReport:
        """Grade the work as it is now, and show the report."""
        from grader.results import student_view

        submission = self._read()
        files = self._files_by_item(submission)
        changed = [item for item in self.items if not self._result_stands(item, files[item])]
        self.results.update(zip(changed, self.engine.grade(submission, changed), strict=True))
        self.graded_files = files
        results = [self.results[item] for item in self.items]
        report = student_view(submission.student, results, submission.notes)
        if clear:
            click.clear()
        _show(self.engine.course, report, self.style, self.folder)
        if self.plot:
            wanted = [item.id for item in report.items if item.handed_in or len(self.items) == 1]
            self._draw(submission, [item for item in wanted if item in changed])
        return report

    def watch(self) -> None:
        """Check now, and again after every save. Only an exception ends it."""
        from grader.cli.student.watching import wait_for_save

        while True:
            self.check(clear=True)
            click.echo("Watching for saves. Press Ctrl-C to stop.", err=True)
            paths = [self.folder / name for files in self.graded_files.values() for name in files]
            wait_for_save([self.folder, *paths], self._work_has_changed)

    def _read(self) -> Submission:
        return read_work(self.engine.course, self.folder, self.items, self.student_ids)

    def _files_by_item(self, submission: Submission) -> dict[str, _Files]:
        from grader.submissions.work import files_for

        course = self.engine.course
        return {
            item: files_for(submission.files, item, course.kind(item), course.item_ids) for item in self.items
        }

    def _result_stands(self, item: str, files: _Files) -> bool:
        """A grader fault never stands: its cause, such as a full disk, may have passed."""
        if not files or files != self.graded_files.get(item):
            return False
        return not self.results[item].student.faulted

    def _work_has_changed(self) -> bool:
        return self._files_by_item(self._read()) != self.graded_files

    def _draw(self, submission: Submission, items: list[str]) -> None:
        course = self.engine.course
        folder = Path.cwd() / "plots"
        if course.is_workspace:
            folder = course.root / "plots"
        exercises = [item for item in items if course.kind(item) == "exercise"]
        drawn = [(item, picture) for item in exercises for picture in self.engine.plots(submission, item)]
        for item, picture in drawn:
            folder.mkdir(exist_ok=True)
            path = folder / f"{item}-{picture.name}.png"
            write_whole(path, picture.png)
            click.echo(escape_controls(f"{picture.title}: {path}"), err=True)
        if not drawn and len(self.items) == 1:
            click.echo(f"Nothing to draw: {self.items[0]} has no plots here.", err=True)
        elif not drawn:
            click.echo("Nothing to draw; name an exercise that has plots with --only.", err=True)


def _show(course: Course, report: StudentReport, style: str, folder: Path) -> None:
    # Each renderer is imported only when it is chosen, so that the command starts quickly.
    if style == "json":
        from grader.render import json_format

        click.echo(json_format.to_json([report]))
    elif style == "github":
        from grader.render import github

        click.echo(github.render(report, folder))
    elif style == "junit":
        from grader.render import junit

        click.echo(junit.render(report))
    elif style == "gradescope":
        from grader.render import gradescope

        click.echo(gradescope.results_json(course, report))
    else:
        _show_as_text(course, report)


def _show_as_text(course: Course, report: StudentReport) -> None:
    from grader.render import progress, terminal

    if not course.is_workspace:
        terminal.print_report(report)
        return
    begun = [item for item in report.items if not progress.is_untouched(item) or len(report.items) == 1]
    terminal.print_report(report.model_copy(update={"items": begun}))
    click.echo(progress.next_steps(course, report))
