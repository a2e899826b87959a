"""Mechanical mutants of a reference solution: each differs from it by one small slip."""

from __future__ import annotations
import __future__

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import CodeType
from typing import Any

from grader.pysource import edits
from grader.sandbox.host.channel import CheckAborted

_STEP = "_step_"


@dataclass(frozen=True)
class Mutant:
    """One definition of a solution, with one slip in it."""

    description: str
    code: CodeType


class Mutator:
    """A solution in which one mutant at a time can be installed."""

    def __init__(self, source: bytes, path: str = "") -> None:
        tree = ast.parse(source)
        for node in ast.walk(tree):
            # Loop turns are counted, so that an endless mutant ends alike on every machine.
            if isinstance(node, ast.For):
                node.iter = ast.Call(ast.Name(f"{_STEP}iter", ast.Load()), [node.iter], [])
            elif isinstance(node, ast.While):
                node.test = ast.Call(ast.Name(f"{_STEP}test", ast.Load()), [node.test], [])
        self.steps = 0
        self.limit = float("inf")
        self.names: dict[str, Any] = {"__name__": __name__, "__file__": path}
        self.names |= {f"{_STEP}iter": lambda turns: map(self._step, turns), f"{_STEP}test": self._step}
        exec(_compiled(ast.fix_missing_locations(tree).body), self.names)
        self.definitions = {
            each.name: each for each in tree.body if isinstance(each, (ast.FunctionDef, ast.ClassDef))
        }
        self.originals = {name: self.names[name] for name in self.definitions}

    def _step(self, value: object) -> object:
        self.steps += 1
        if self.steps > self.limit:
            raise CheckAborted("timeout", "never ends")
        return value

    def allowance(self) -> int:
        """Loop turns for a mutant, given what the reference has taken since it was installed."""
        return 1000 + 10 * self.steps

    def install(self, mutant: Mutant | None, limit: float = float("inf")) -> None:
        """Put the mutant, or with None the reference, in `names`."""
        self.names.update(self.originals)
        self.steps = 0
        self.limit = limit
        if mutant:
            exec(mutant.code, self.names)

    def reach(self, function: str, passed_over: set[str]) -> list[str]:
        """The function and the definitions that it calls."""
        found = [function] if function in self.definitions else []
        for name in found:
            used = dict.fromkeys(
                node.id for node in ast.walk(self.definitions[name]) if isinstance(node, ast.Name)
            )
            found += [each for each in used if each in self.definitions.keys() - passed_over - {*found}]
        return found

    def common(self, function: str) -> Iterator[Mutant]:
        return _mutants(self.definitions[function], edits.common)


def _compiled(statements: list[Any]) -> CodeType:
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module(statements, []), "<mutant>", "exec", flags, dont_inherit=True)
    return code


def _mutants(definition: ast.stmt, slips_of: Callable[[ast.AST], edits.Slips]) -> Iterator[Mutant]:
    top: list[Any] = [definition]
    for node, put in list(_places(definition, lambda new: top.__setitem__(0, new))):
        for description, replacement in slips_of(node):
            put(ast.fix_missing_locations(replacement))
            code = None
            with suppress(SyntaxError):  # A `break` that has left its loop, say.
                code = _compiled(top)
            put(node)
            if code:
                yield Mutant(description, code)


def _places(node: ast.AST, put: Callable[[Any], None]) -> Iterator[tuple[ast.AST, Callable[[Any], None]]]:
    """Each node with a function that replaces it. Annotations, defaults and error messages are left alone."""
    if isinstance(node, (ast.Raise, ast.Assert)):
        return
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "").startswith(_STEP)):
        yield node, put
    for name, value in ast.iter_fields(node):
        if name == "annotation" or (isinstance(node, (ast.FunctionDef, ast.ClassDef)) and name != "body"):
            continue
        if isinstance(value, ast.AST):
            yield from _places(value, partial(setattr, node, name))
        elif isinstance(value, list):
            for index, child in enumerate(value):
                if isinstance(child, ast.AST):
                    yield from _places(child, partial(value.__setitem__, index))
