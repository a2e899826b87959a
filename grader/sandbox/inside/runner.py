"""Runs a script one statement at a time, inside the sandbox. A line that fails costs only what needs it."""

from __future__ import annotations
import __future__

import ast
import sys
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from types import ModuleType
from typing import Any, NoReturn

from grader.pysource import dependencies, statements
from grader.pysource.dependencies import DEFINITIONS
from grader.pysource.script import Extent, Role, Script
from grader.sandbox.inside.places import Places
from grader.sandbox.problems import LoadProblem, ProblemKind

FILE_NAME = "<submission>"
MAX_MESSAGE_CHARACTERS = 1000

_KINDS: dict[type[BaseException], ProblemKind] = {
    SyntaxError: "syntax",
    NameError: "undefined_name",
    FileNotFoundError: "missing_file",
    ModuleNotFoundError: "missing_module",
}


def describe(error: BaseException) -> str:
    """The error's text, cut short. Its own `__str__` may fail."""
    try:
        return str(error)[:MAX_MESSAGE_CHARACTERS]
    except Exception:
        return ""


def execute(statement: ast.stmt, file_name: str, module: ModuleType) -> None:
    """Run one statement in the module."""
    # Annotations stay unevaluated, since they may name a package that is missing here.
    flags = __future__.annotations.compiler_flag
    exec(compile(ast.Module([statement], []), file_name, "exec", flags, dont_inherit=True), vars(module))


def new_module(name: str, path: str) -> ModuleType:
    """An empty module for the script at this path."""
    module = ModuleType(name)
    module.__file__ = path
    return module


class StatementRunner:
    """Runs a script in a module, and keeps what went wrong. Tracebacks name it `file_name`."""

    def __init__(self, module: ModuleType, script: Script, file_name: str = FILE_NAME) -> None:
        self.module = module
        self.script = script
        self.file_name = file_name
        self.has_exited = False
        self.unwritten: set[str] = set()
        self.broken: dict[str, LoadProblem] = {}
        """Definitions that could not be made, by name."""
        self.skipped: dict[int, LoadProblem] = {}
        """Other statements that failed, by index."""
        self.defined: dict[str, Any] = {}
        """What each `def` and `class` made."""
        self.from_fallbacks: set[str] = set()
        self.places = Places({}, ())
        self.before_each_cell = ""
        """The course's code that runs before each cell, as to set a seed."""
        self.cell_starts: Sequence[int] = ()
        self._cell = 0

    def run(
        self,
        extent: Extent = "everything",
        fatal: Mapping[int, LoadProblem] | None = None,
        announce: Callable[[int, int, Role], None] | None = None,
    ) -> None:
        """Run all but the `fatal` statements. `announce(index, line, role)` precedes any that might not return."""
        sys.modules.setdefault(self.module.__name__, self.module)
        failed = []
        for index, statement in enumerate(self.script.statements):
            if isinstance(statement, statements.Broken):
                problem = LoadProblem("syntax", statement.message, statement.lineno, "SyntaxError")
                self._fail(index, statement.name, problem)
            elif fatal and index in fatal:
                self._fail(index, _name_of(statement), fatal[index])
            elif isinstance(self._try(index, statement, extent, announce), NameError):
                failed.append((index, statement))
        # A notebook's cells may be out of order, so what met a NameError is tried once more.
        for index, statement in [each for each in failed if self._is_still_needed(each[1])]:
            self._try(index, statement, extent, announce)
        self._restore_definitions()
        self.places.finish(vars(self.module))

    def still_unwritten(self) -> list[str]:
        """Leaves out names given a real value later, as by `compute_cost = computeCost`."""
        names = vars(self.module)
        functions = [name for name in self.unwritten if names.get(name) is self.defined.get(name)]
        return [*functions, *(name for name in self.script.untouched_variables() if self._is_blank(name))]

    def unloadable(self) -> dict[str, LoadProblem]:
        """The definitions, and the variables asked for, that have no value because a line failed."""
        names = vars(self.module)
        found = {
            name: problem for name, problem in self.broken.items() if isinstance(names.get(name), _Unusable)
        }
        for index, problem in sorted(self.skipped.items()):
            for name in self.script.variables_bound_by(index):
                if self._is_blank(name):
                    found.setdefault(name, problem)
        return found

    def skipped_lines(self) -> list[LoadProblem]:
        """The statements that failed and define nothing, in order."""
        return [
            replace(problem, needed_by=self.script.needed_by(index))
            for index, problem in sorted(self.skipped.items())
        ]

    def _try(
        self,
        index: int,
        statement: ast.stmt,
        extent: Extent,
        announce: Callable[[int, int, Role], None] | None,
    ) -> BaseException | None:
        if not self._should_run(statement, extent):
            return None
        if announce and not _is_instant(statement):
            announce(index, statement.lineno, self.script.role(statement))
        if statement in self.script.fallbacks:
            self.from_fallbacks |= dependencies.binds(statement)
        if self.before_each_cell:
            self._enter_cell_of(statement)
        if statement not in self.script.marks:
            return self._execute(index, statement)
        for part in self.script.marks[statement]:
            self.places.mark(part, vars(self.module), self.unwritten)
        return None

    def _enter_cell_of(self, statement: ast.stmt) -> None:
        cell = bisect_right(self.cell_starts, statement.lineno)
        if cell != self._cell:
            self._cell = cell
            with suppress(Exception):  # The student's code may have broken what it uses.
                exec(self.before_each_cell, vars(self.module))

    def _should_run(self, statement: ast.stmt, extent: Extent) -> bool:
        if statement in self.script.marks:
            return statement not in self.script.fallbacks
        if extent == "plain" and not dependencies.is_plain(statement):
            return False
        if self.script.is_leftover_placeholder(statement):
            return False
        if self.has_exited or statement in self.script.fallbacks:  # It never ran at home, or has run already.
            bound = dependencies.binds(statement) - self.unwritten
            taken = {name for name in bound if not self._is_absent(name)}
            if statement in self.script.for_guarded_variables:
                return taken <= self.from_fallbacks
            return statement in self.script.essentials and not taken
        if extent == "everything":
            return True
        return statement in self.script.essentials or statement in self.script.needed

    def _is_still_needed(self, statement: ast.stmt) -> bool:
        if isinstance(statement, DEFINITIONS):
            return statement.name not in self.defined
        if not isinstance(statement, ast.Assign):
            return False
        targets = [node for target in statement.targets for node in ast.walk(target)]
        return any(isinstance(node, ast.Name) and self._is_absent(node.id) for node in targets)

    def _is_absent(self, name: str) -> bool:
        return name not in vars(self.module) or (name in self.script.variables and self._is_blank(name))

    def _is_blank(self, name: str) -> bool:
        value = vars(self.module).get(name)
        return value is None or value is Ellipsis

    def _execute(self, index: int, statement: ast.stmt) -> BaseException | None:
        name = _name_of(statement)
        is_unwritten = self.script.is_unwritten(statement)
        if is_unwritten and (name in self.defined or name in self.broken):
            return None  # A leftover copy of the stub does not replace the student's work.
        try:
            execute(statement, self.file_name, self.module)
        except MemoryError:
            raise  # What it took is still held, so only a new sandbox will do.
        except BaseException as error:
            self.has_exited |= isinstance(error, SystemExit)
            self._fail(index, name, self._problem(error, statement))
            return error
        self.skipped.pop(index, None)
        if name:
            self.defined[name] = vars(self.module).get(name)
            self.broken.pop(name, None)
            if is_unwritten:
                self.unwritten.add(name)
            else:
                self.unwritten.discard(name)
        return None

    def _problem(self, error: BaseException, statement: ast.stmt) -> LoadProblem:
        line = statement.lineno
        message = describe(error)
        if isinstance(error, SyntaxError):
            message = str(error.msg)[:MAX_MESSAGE_CHARACTERS]
            if error.filename == self.file_name:
                line = error.lineno or line
        return LoadProblem(_kind_of(error), message, line, type(error).__name__)

    def _fail(self, index: int, name: str | None, problem: LoadProblem) -> None:
        if name and (name not in self.defined or name in self.unwritten):
            self.broken[name] = problem
            self.unwritten.discard(name)
            self.defined.pop(name, None)
            vars(self.module).pop(name, None)
        elif self.script.statements[index] not in self.script.fallbacks:
            self.skipped[index] = problem

    def _restore_definitions(self) -> None:
        names = vars(self.module)
        for name, definition in self.defined.items():
            # As after `predict = predict(X, theta)`.
            if not callable(names.get(name)) and name not in self.script.variables:
                names[name] = definition
        for name, problem in self.broken.items():
            names.setdefault(name, _Unusable(name, problem))


class _Unusable:
    """Stands where a definition could not be made, so that its callers are told why."""

    def __init__(self, name: str, problem: LoadProblem) -> None:
        self.message = f"`{name}` could not be loaded ({problem})"

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        raise SyntaxError(self.message)


def _kind_of(error: BaseException) -> ProblemKind:
    for base, kind in _KINDS.items():
        if isinstance(error, base):
            return kind
    return "exception"


def _name_of(statement: ast.stmt) -> str | None:
    if isinstance(statement, DEFINITIONS):
        return statement.name
    return None


def _is_instant(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef):
        defaults = [*statement.args.defaults, *filter(None, statement.args.kw_defaults)]
        return not statement.decorator_list and all(isinstance(each, ast.Constant) for each in defaults)
    if isinstance(statement, ast.Import):
        return statement.names[0].name in sys.modules
    if isinstance(statement, ast.Assign) and not all(
        isinstance(each, ast.Name) for each in statement.targets
    ):
        return False
    return isinstance(statement, (ast.Expr, ast.Assign)) and isinstance(statement.value, ast.Constant)
