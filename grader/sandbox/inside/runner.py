"""Runs a script one statement at a time, inside the sandbox. A line that fails costs only what needs it."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Callable, Collection
from functools import cached_property
from types import ModuleType
from typing import Any, Literal, NoReturn

from grader.pysource import dependencies, statements
from grader.pysource.dependencies import DEFINITIONS, IMPORTS

FILE_NAME = "<submission>"
MAX_MESSAGE_CHARACTERS = 1000

Extent = Literal["everything", "essentials", "plain"]
"""How much of a script to run: each is tried when the one before has cost too much."""


def describe(error: BaseException) -> str:
    try:
        return str(error)[:MAX_MESSAGE_CHARACTERS]
    except Exception:
        return ""


def execute(statement: ast.stmt, file_name: str, module: ModuleType) -> None:
    # Annotations stay unevaluated, since they may name a package that is missing here.
    flags = __future__.annotations.compiler_flag
    exec(compile(ast.Module([statement], []), file_name, "exec", flags, dont_inherit=True), vars(module))


class StatementRunner:
    def __init__(
        self,
        name: str,
        source: str,
        stubs: dict[str, str],
        wanted: Collection[str],
        file_name: str = FILE_NAME,
    ) -> None:
        """`stubs` holds `ast.dump` of the stub's definitions that are more than placeholders.

        `wanted` lists the names that others will ask the script for.
        """
        self.module = ModuleType(name)
        self.module.__file__ = f"{name}.py"
        self.statements: list[ast.stmt | statements.Broken] = []
        self.spare: set[ast.stmt] = set()
        """Statements that run only to provide a name that is needed and still absent."""
        for statement in statements.statements(source):
            inner = [] if isinstance(statement, statements.Broken) else dependencies.unreached(statement)
            spare = [single for each in inner for single in statements.one_import_each(each)]
            self.statements += [statement, *spare]
            self.spare.update(spare)
        self.wanted = wanted
        self.has_exited = False
        self.stubs = stubs
        self.file_name = file_name
        self.unwritten: set[str] = set()
        self.broken: dict[str, tuple[int, str]] = {}
        self.skipped: dict[int, tuple[int, str]] = {}
        self.defined: dict[str, Any] = {}

    def run(self, skip: Collection[int], extent: Extent, announce: Callable[[int, int, bool], None]) -> None:
        """`announce(index, line, is_import)` precedes any statement that might never return."""
        sys.modules.setdefault(self.module.__name__, self.module)
        pending = list(enumerate(self.statements))
        for again in (False, True):  # A notebook's cells may be out of order, so try NameErrors once more.
            deferred: list[tuple[int, ast.stmt | statements.Broken]] = []
            for index, statement in pending:
                if isinstance(statement, statements.Broken):
                    self._fail(index, statement.name, statement.lineno, f"SyntaxError: {statement.message}")
                    continue
                if index in skip or not self._should_run(statement, extent):
                    continue
                if not _is_instant(statement):
                    announce(index, statement.lineno, isinstance(statement, IMPORTS))
                if isinstance(self._execute(index, statement), NameError) and not again:
                    deferred += [(index, statement)] if self._is_still_needed(statement) else []
            pending = [(index, each) for index, each in deferred if self._is_still_needed(each)]
        names = vars(self.module)
        for name, definition in self.defined.items():
            if not callable(names.get(name)):  # As after `predict = predict(X, theta)`.
                names[name] = definition
        for name in [name for name in self.broken if name not in names]:
            names[name] = _failing(name, *self.broken[name])

    @cached_property
    def _essentials(self) -> set[ast.stmt]:
        return dependencies.essentials(
            [each for each in self.statements if isinstance(each, ast.stmt)], self.wanted
        )

    def _should_run(self, statement: ast.stmt, extent: Extent) -> bool:
        if extent == "plain" and not dependencies.is_plain(statement):
            return False
        if self.has_exited or statement in self.spare:  # It never ran at home, or has run already.
            present = vars(self.module).keys() - self.unwritten
            return statement in self._essentials and not dependencies.binds(statement) & present
        return extent == "everything" or statement in self._essentials

    def _is_still_needed(self, statement: ast.stmt | statements.Broken) -> bool:
        if isinstance(statement, DEFINITIONS):
            return statement.name not in self.defined
        return isinstance(statement, ast.Assign) and any(
            isinstance(node, ast.Name) and node.id not in vars(self.module)
            for target in statement.targets
            for node in ast.walk(target)
        )

    def _execute(self, index: int, statement: ast.stmt) -> BaseException | None:
        name = statement.name if isinstance(statement, DEFINITIONS) else None
        unwritten = isinstance(statement, DEFINITIONS) and (
            statements.is_unwritten(statement)
            or (statement.name in self.stubs and self.stubs[statement.name] == ast.dump(statement))
        )
        if unwritten and (name in self.defined or name in self.broken):
            return None  # A leftover copy of the stub does not replace the student's work.
        try:
            execute(statement, self.file_name, self.module)
        except MemoryError:
            raise  # What it took is still held, so only a new sandbox will do.
        except BaseException as error:
            self.has_exited |= isinstance(error, SystemExit)
            line = (
                error.lineno if isinstance(error, SyntaxError) and error.filename == self.file_name else None
            )
            message = error.msg if isinstance(error, SyntaxError) else describe(error)
            self._fail(
                index, name, line or statement.lineno, f"{type(error).__name__}: {message}".rstrip(": ")
            )
            return error
        self.skipped.pop(index, None)
        if name:
            self.defined[name] = vars(self.module).get(name)
            self.broken.pop(name, None)
            (self.unwritten.add if unwritten else self.unwritten.discard)(name)
        return None

    def _fail(self, index: int, name: str | None, line: int, message: str) -> None:
        if name and (name not in self.defined or name in self.unwritten):
            self.broken[name] = (line, message)
            self.unwritten.discard(name)
            self.defined.pop(name, None)
            vars(self.module).pop(name, None)
        elif self.statements[index] not in self.spare:
            self.skipped[index] = (line, message)

    def still_unwritten(self) -> list[str]:
        """Leaves out names given a real value later, as by `compute_cost = computeCost`."""
        return [name for name in self.unwritten if vars(self.module).get(name) is self.defined.get(name)]

    def still_broken(self) -> dict[str, tuple[int, str]]:
        return {
            name: cause for name, cause in self.broken.items() if hasattr(vars(self.module)[name], "unusable")
        }


def _failing(name: str, line: int, message: str) -> Callable[..., NoReturn]:
    def unusable(*args: object, **kwargs: object) -> NoReturn:
        raise SyntaxError(f"`{name}` could not be loaded ({message})")

    unusable.unusable = True  # type: ignore[attr-defined]
    return unusable


def _is_instant(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef):
        defaults = [*statement.args.defaults, *filter(None, statement.args.kw_defaults)]
        return not statement.decorator_list and all(isinstance(each, ast.Constant) for each in defaults)
    if isinstance(statement, ast.Import):
        return statement.names[0].name in sys.modules
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
