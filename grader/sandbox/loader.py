"""Runs a script one statement at a time, inside the sandbox. A line that fails costs only what needs it."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Callable, Collection
from types import ModuleType
from typing import Any, NoReturn

from grader.sandbox import parsing

FILE_NAME = "<submission>"
MAX_MESSAGE_CHARACTERS = 1000

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)


def describe(error: BaseException) -> str:
    try:
        return str(error)[:MAX_MESSAGE_CHARACTERS]
    except Exception:
        return ""


def execute(statement: ast.stmt, file_name: str, module: ModuleType) -> None:
    # Annotations stay unevaluated, since they may name a package that is missing here.
    flags = __future__.annotations.compiler_flag
    exec(compile(ast.Module([statement], []), file_name, "exec", flags, dont_inherit=True), vars(module))


class Script:
    def __init__(self, name: str, source: str, stubs: dict[str, str], file_name: str = FILE_NAME) -> None:
        """`stubs` holds `ast.dump` of the stub's definitions that are more than placeholders."""
        self.module = ModuleType(name)
        self.module.__file__ = f"{name}.py"
        self.statements = parsing.statements(source)
        self.stubs = stubs
        self.file_name = file_name
        self.unwritten: set[str] = set()
        self.broken: dict[str, tuple[int, str]] = {}
        self.skipped: dict[int, tuple[int, str]] = {}
        self.defined: dict[str, Any] = {}

    def run(
        self, skip: Collection[int], essentials_only: bool, announce: Callable[[int, int, bool], None]
    ) -> None:
        """`announce(index, line, is_import)` precedes any statement that might never return."""
        sys.modules.setdefault(self.module.__name__, self.module)
        pending = list(enumerate(self.statements))
        for again in (False, True):  # A notebook's cells may be out of order, so try NameErrors once more.
            deferred: list[tuple[int, ast.stmt | parsing.Broken]] = []
            for index, statement in pending:
                if isinstance(statement, parsing.Broken):
                    self._fail(index, statement.name, statement.lineno, f"SyntaxError: {statement.message}")
                    continue
                if index in skip or (essentials_only and not _is_essential(statement)):
                    continue
                if not _is_instant(statement):
                    announce(index, statement.lineno, isinstance(statement, _IMPORTS))
                if isinstance(self._execute(index, statement), NameError) and not again:
                    deferred += [(index, statement)] if self._is_still_needed(statement) else []
            pending = [(index, each) for index, each in deferred if self._is_still_needed(each)]
        names = vars(self.module)
        for name, definition in self.defined.items():
            if not callable(names.get(name)):  # As after `predict = predict(X, theta)`.
                names[name] = definition
        for name in [name for name in self.broken if name not in names]:
            names[name] = _failing(name, *self.broken[name])

    def _is_still_needed(self, statement: ast.stmt | parsing.Broken) -> bool:
        if isinstance(statement, _DEFINITIONS):
            return statement.name not in self.defined
        return isinstance(statement, ast.Assign) and any(
            isinstance(node, ast.Name) and node.id not in vars(self.module)
            for target in statement.targets
            for node in ast.walk(target)
        )

    def _execute(self, index: int, statement: ast.stmt) -> BaseException | None:
        name = statement.name if isinstance(statement, _DEFINITIONS) else None
        unwritten = isinstance(statement, _DEFINITIONS) and (
            parsing.is_unwritten(statement)
            or (statement.name in self.stubs and self.stubs[statement.name] == ast.dump(statement))
        )
        if unwritten and (name in self.defined or name in self.broken):
            return None  # A leftover copy of the stub does not replace the student's work.
        try:
            execute(statement, self.file_name, self.module)
        except BaseException as error:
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
        else:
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


def _is_essential(statement: ast.stmt) -> bool:
    """Whether it can define something that a function needs. Loops and bare calls are the script's own work."""
    if isinstance(statement, (ast.If, ast.Try, ast.With)):
        return any(isinstance(node, (*_DEFINITIONS, *_IMPORTS)) for node in ast.walk(statement))
    return isinstance(statement, (*_DEFINITIONS, *_IMPORTS, ast.Assign, ast.AnnAssign))
