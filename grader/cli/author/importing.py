"""`grade import`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import open_staff_course
from grader.errors import GradeError
from grader.text import counted, escape_controls

if TYPE_CHECKING:
    from grader.importing.installing import Imported

_FILES_NAMED = 20


@click.command("import")
@click.argument("path", metavar="FILE", type=click.Path(exists=True, path_type=Path))
@click.option("--id", "item_id", metavar="ID", help="The exercise's or quiz's id; by default from its name.")
@click.option(
    "--solution",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For a file of tests: the module that passes them.",
)
@click.option(
    "--pools", is_flag=True, help="Make one quiz that asks one question from each category of a bank."
)
@click.option("--overwrite", is_flag=True, help="Replace files even where you have changed them.")
def import_(path: Path, item_id: str | None, solution: Path | None, pools: bool, overwrite: bool) -> None:
    """Bring in an otter or nbgrader master notebook, a pytest or unittest file, or a question bank.

    A bank is Moodle XML or a QTI zip from Canvas. Code is run, so import only what you trust. Import the file
    again to take up changes: what you added to the exercise is kept.
    """
    from grader.importing import exercises
    from grader.importing.banks.bank import import_bank, is_bank

    course = open_staff_course()
    if course.is_bundled and not Path.cwd().is_relative_to(course.root):
        raise GradeError("There is no course here; start one with `grade init DIR`.")
    suffix = path.suffix.lower()
    if bool(solution) != (suffix == ".py"):
        raise GradeError("A file of tests goes with its solution: `grade import test_x.py --solution x.py`.")
    if is_bank(path):
        bank = import_bank(path, course.root, quiz_id=item_id, overwrite=overwrite, pools=pools)
        click.echo("\n".join(bank.lines()))
        click.get_current_context().exit(0 if bank.carried else 1)
    if pools:
        raise GradeError("--pools is for a question bank.")
    if solution:
        imported = exercises.import_tests(path, solution, course, item_id, overwrite)
    elif suffix == ".ipynb":
        imported = exercises.import_master(path, course, item_id, overwrite)
    else:
        raise GradeError(
            f"{path} cannot be imported; give a .ipynb, a .py, a Moodle .xml or a Canvas .zip file."
        )
    click.echo(escape_controls("\n".join(_summary(imported))))


def _summary(imported: Imported) -> list[str]:
    kinds = {"graded automatically": imported.automatic, "marked by hand": imported.by_hand}
    lines = [f"Imported the exercise `{imported.id}`:"]
    for how, points in kinds.items():
        if points:
            lines.append(f"  {counted(len(points), 'part')} {how}, worth {sum(points.values()):g}")
    lines += [f"Wrote {name}" for name in imported.changed[:_FILES_NAMED]] or ["No file has changed."]
    if len(imported.changed) > _FILES_NAMED:
        lines.append(f"Wrote {counted(len(imported.changed) - _FILES_NAMED, 'more file')}")
    if imported.remarks:
        lines += ["", "Please check:", *(f"  {remark}" for remark in imported.remarks), ""]
    folder = f"exercises/{imported.id}/"
    return [*lines, f"Next: read what students get in {folder}, and run `grade verify --only {imported.id}`."]
