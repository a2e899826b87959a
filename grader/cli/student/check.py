"""`grade check`."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import assignment_option, only_option
from grader.cli.student.checking import open_engine, read_work, work_folder
from grader.errors import GraderFault
from grader.text import escape_controls

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.grading.engine import Engine
    from grader.results import ItemResult, StudentReport
    from grader.submission import Submission

WATCH_SECONDS = 0.02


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
        course = engine.course
        items, folder = course.scope(only, assignment), work_folder(course, path)
        checker = _Checker(engine, folder, items, ids, style, plot)
        if watch:
            with suppress(KeyboardInterrupt):
                checker.watch()
            return
        report = checker.check()
    if any(item.faulted for item in report.items):
        sys.exit(GraderFault.exit_status)
    sys.exit(0 if all(item.passed for item in report.items) else 1)


class _Checker:
    def __init__(
        self, engine: Engine, folder: Path, items: Sequence[str], ids: Sequence[str], style: str, plot: bool
    ) -> None:
        self.engine, self.folder, self.items, self.ids, self.style, self.plot = (
            engine,
            folder,
            items,
            ids,
            style,
            plot,
        )
        self.latest: dict[str, tuple[dict[str, bytes], ItemResult]] = {}
        self.stamps: dict[Path, tuple[int, int] | None] = {}

    def check(self, clear: bool = False) -> StudentReport:
        from grader.results import student_view
        from grader.submissions.work import files_for

        course = self.engine.course
        submission = read_work(course, self.folder, self.items, self.ids)
        files = {
            item: files_for(submission.files, item, course.kind(item), course.item_ids) for item in self.items
        }
        # Taken before grading, so that a save made meanwhile is seen. A folder changes when a file is added.
        paths = {self.folder / name for each in files.values() for name in each}
        self.stamps = {path: _stamp(path) for path in {self.folder, *paths, *(path.parent for path in paths)}}
        changed = [
            item for item in self.items if not files[item] or files[item] != self.latest.get(item, [None])[0]
        ]
        for item, result in zip(changed, self.engine.grade(submission, changed), strict=True):
            self.latest[item] = (files[item], result)
        report = student_view(
            submission.student, [self.latest[item][1] for item in self.items], submission.notes
        )
        if clear:
            click.clear()
        _show(course, report, self.style, self.folder)
        if self.plot:
            self._draw(
                submission,
                [
                    each.id
                    for each in report.items
                    if each.id in changed and (each.handed_in or len(self.items) == 1)
                ],
            )
        return report

    def watch(self) -> None:
        self.check(clear=True)
        while True:
            click.echo("Watching for saves. Press Ctrl-C to stop.", err=True)
            while not self._has_changed():
                time.sleep(WATCH_SECONDS)
            self.check(clear=True)

    def _has_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self.stamps.items())

    def _draw(self, submission: Submission, items: list[str]) -> None:
        course = self.engine.course
        folder = (course.root if course.is_workspace else Path.cwd()) / "plots"
        drawn = [
            (item, each)
            for item in items
            if course.kind(item) == "exercise"
            for each in self.engine.plots(submission, item)
        ]
        for item, picture in drawn:
            folder.mkdir(exist_ok=True)
            (path := folder / f"{item}-{picture.name}.png").write_bytes(picture.png)
            click.echo(escape_controls(f"{picture.title}: {path}"), err=True)
        if not drawn:
            click.echo("Nothing to draw; name an exercise that has plots with --only.", err=True)


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):  # An editor may be replacing it just now.
        return path.stat().st_mtime_ns, path.stat().st_size
    return None


def _show(course: Course, report: StudentReport, style: str, folder: Path) -> None:
    if style == "text":
        from grader.render import progress, terminal

        begun = [item for item in report.items if not progress.is_untouched(item) or len(report.items) == 1]
        terminal.print_report(report.model_copy(update={"items": begun}) if course.is_workspace else report)
        if course.is_workspace:
            click.echo(progress.next_steps(course, report))
    elif style == "json":
        from grader.render.json_format import to_json

        click.echo(to_json([report]))
    else:
        module = import_module(f"grader.render.{style}")
        click.echo(module.render(report, folder) if style == "github" else module.render(report))
