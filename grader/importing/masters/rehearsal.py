"""Runs a master's solution and tests once, in a process of their own, to learn what only running can tell."""

from __future__ import annotations

import ast
import io
import os
import pickle
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from grader.errors import GradeError
from grader.importing.masters import autotests
from grader.importing.masters.master import Case, Cell, Master
from grader.pysource.statements import lines_of
from grader.sandbox.inside import notebook_names
from grader.submissions.cells import as_python

MAX_SECONDS = 1800


@dataclass(frozen=True)
class Failure:
    """Lines of a cell that do not run."""

    lines: range
    error: str
    missing_module: str = ""


@dataclass(frozen=True)
class Opening:
    """Lines of a cell that open a file in the notebook's folder."""

    lines: range
    path: str
    writes: bool


@dataclass
class Outcome:
    """What came of one cell."""

    failures: list[Failure] = field(default_factory=list)
    output: str = ""
    number: float | None = None
    """Its result, if that is a number."""
    opened: list[Opening] = field(default_factory=list)
    asserts: dict[int, list[str]] = field(default_factory=dict)
    """What takes the place of each AUTOTEST line, by its position among them."""


def rehearse(
    master: Master, name: str, files: dict[str, bytes], templates: autotests.Templates
) -> dict[int, Outcome]:
    """The outcome of each code cell, by its number. The code is the author's own, and runs unconfined."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, name)
        folder.mkdir()
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        exchange = Path(temporary, "exchange")
        exchange.write_bytes(pickle.dumps((master, name, templates)))
        command = [
            sys.executable,
            "-c",
            f"import {__name__} as module; module.main()",
            str(exchange),
            str(folder),
        ]
        try:
            ended = subprocess.run(
                command,
                env={**os.environ, "MPLBACKEND": "Agg"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=MAX_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise GradeError(f"The master's code did not end in {MAX_SECONDS // 60} minutes.") from None
        if ended.returncode:
            raise GradeError(
                f"The master's code ended Python: {ended.stderr.decode(errors='replace')[-300:]}"
            )
        outcomes: dict[int, Outcome] = pickle.loads(exchange.read_bytes())
        return outcomes


def main() -> None:
    """The other process."""
    exchange = Path(sys.argv[1])
    master, name, templates = pickle.loads(exchange.read_bytes())
    os.chdir(sys.argv[2])
    sys.path.insert(0, sys.argv[2])
    notebook_names.install()
    module = sys.modules.setdefault(name, ModuleType(name))
    outcomes = {}
    files = _FileWatch()
    sys.addaudithook(files.notice)
    for step in master.steps:
        exec(master.before_each_cell, vars(module))
        if not isinstance(step, Cell):
            for case in step.cases:
                exec(master.before_each_test, {})
                names = vars(module) if master.tests_are_cells else dict(vars(module))
                outcomes[case.cell] = _run_case(case, names, templates, files)
        elif step.saved.kind == "code":
            outcomes[step.saved.number] = _run(step.solved, vars(module), files)
    exchange.write_bytes(pickle.dumps(outcomes))


class _FileWatch:
    """Notes which files in the working folder are opened."""

    def __init__(self) -> None:
        self.folder = Path.cwd()
        self.opened: list[tuple[str, bool]] = []

    def notice(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            path = Path(os.path.abspath(os.fsdecode(arguments[0])))
            if path.is_relative_to(self.folder) and "__pycache__" not in path.parts:
                self.opened.append(
                    (path.relative_to(self.folder).as_posix(), bool(arguments[2] & os.O_TRUNC))
                )

    def taken_for(self, lines: range) -> list[Opening]:
        taken = [Opening(lines, path, writes) for path, writes in self.opened]
        self.opened.clear()
        return taken


def made_files(outcomes: Mapping[int, Outcome]) -> set[str]:
    """The files that the master writes before it reads them. A copy beside it is a saved result."""
    first: dict[str, bool] = {}
    for outcome in outcomes.values():
        for opening in outcome.opened:
            first.setdefault(opening.path, opening.writes)
    return {path for path, writes in first.items() if writes}


def _run_case(
    case: Case, names: dict[str, Any], templates: autotests.Templates, files: _FileWatch
) -> Outcome:
    found = list(autotests.LINE.finditer(case.code))
    asserts: dict[int, list[str]] = {}

    def expand(index: int, local: dict[str, Any]) -> None:
        lines = templates.asserts_for(found[index], lambda code: eval(code, {**names, **local}))
        if asserts.setdefault(index, lines) != lines:
            raise ValueError("an AUTOTEST line in a loop has several values")

    numbers = iter(range(len(found)))
    code = autotests.LINE.sub(
        lambda line: f"{line['indent']}__autotest__({next(numbers)}, locals())", case.code
    )
    if found:
        names["__autotest__"] = expand
        exec(templates.setup or "", names)
    outcome = _run(code, names, files)
    outcome.asserts = asserts
    return outcome


def _run(source: str, names: dict[str, Any], files: _FileWatch) -> Outcome:
    """As grading does, it goes on after a statement that fails."""
    lines = as_python(source)
    outcome = Outcome()
    try:
        top_level = ast.parse("\n".join(lines)).body
    except (SyntaxError, ValueError) as error:
        return Outcome([Failure(range(len(lines)), f"SyntaxError: {getattr(error, 'msg', error)}")])
    result = None
    with redirect_stdout(io.StringIO()) as printed:
        for statement in top_level:
            result = None
            try:
                result = _execute(statement, names)
                if statement is top_level[-1] and result is not None and not ends_quietly(source):
                    print(repr(result))
            except (Exception, SystemExit) as error:
                missing = error.name if isinstance(error, ModuleNotFoundError) else ""
                message = re.sub(r"\s+", " ", f"{type(error).__name__}: {error}")[:120].rstrip(": .")
                outcome.failures.append(Failure(lines_of(statement), message, missing or ""))
            outcome.opened += files.taken_for(lines_of(statement))
    outcome.output = printed.getvalue()
    if isinstance(result, Real) and not isinstance(result, bool) and not ends_quietly(source):
        outcome.number = float(result)
    return outcome


def ends_quietly(source: str) -> bool:
    """Whether a semicolon hides the cell's result."""
    return source.rstrip().endswith(";")


def _execute(statement: ast.stmt, names: dict[str, Any]) -> object:
    if isinstance(statement, ast.Expr):
        return eval(compile(ast.Expression(statement.value), "<master>", "eval", dont_inherit=True), names)
    exec(compile(ast.Module([statement], []), "<master>", "exec", dont_inherit=True), names)
    return None
