"""What a kernel holds now, as code that a sandbox can load.

Definitions go as source, at their own cells and lines, so that feedback can quote them. Variables go as saved
values, so that a training cell is not run again and no check can change the student's own objects.
"""

from __future__ import annotations

import ast
import inspect
import pickle
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from grader.pysource import statements
from grader.pysource.dependencies import DEFINITIONS, IMPORTS, binds, in_scope, reads
from grader.submissions.cells import as_python

MAX_VALUE_BYTES = 16 << 20
"""A larger value is made again by the line that made it."""

# Saved objects name their classes as members of `__main__`.
_FIRST_LINE = '__import__("sys").modules["__main__"] = __import__("sys").modules[__name__]'


@dataclass(frozen=True, eq=False)
class Step:
    """A top-level statement that the kernel was given."""

    cell: int
    """The number that Jupyter shows beside the cell."""
    node: ast.stmt
    lines: Sequence[str]
    """Those of the whole cell."""

    @property
    def span(self) -> slice:
        return slice(statements.lines_of(self.node).start, self.node.end_lineno)


@dataclass
class LiveWork:
    """The cells to load, from the kernel's first, and the saved values that they read."""

    cells: list[list[str]]
    before: list[str] = field(default_factory=list)
    """Lines that belong to no cell, and come first."""
    files: dict[str, bytes] = field(default_factory=dict)


class Session:
    """A kernel's history and its present variables."""

    def __init__(self, history: Sequence[str], names: Mapping[str, Any]) -> None:
        """`history` has the source of each cell that was run, by its number, after an empty one."""
        self.history = history
        self.names = names
        self.steps = []
        for number, source in enumerate(history):
            lines = as_python(source)
            # The kernel runs nothing of a cell that has a syntax error.
            with suppress(SyntaxError, ValueError, RecursionError):
                self.steps += [Step(number, node, lines) for node in ast.parse("\n".join(lines)).body]
        self.binders: dict[str, Step] = {}
        """For each name that has a value, the statement that last gave it one."""
        for step in self.steps:
            for name in binds(step.node) & names.keys():
                if name not in self.binders or not self._was_not_reached(step, name):
                    self.binders[name] = step

    def work(self, wanted: Collection[str]) -> LiveWork:
        """The imports, the definitions, and the variables that are `wanted` or that those need."""
        kept = [step for step in self.steps if isinstance(step.node, IMPORTS) and self._still_counts(step)]
        kept += [step for name, step in self.binders.items() if self._is_definition(name)]
        early = {name for step in kept for name in _read_on_defining(step.node)}
        classes = [name for name in self.binders if isinstance(self.names[name], type)]
        pending = [*wanted, *early, *classes]
        done: set[str] = set()
        loads: dict[str, str] = {}
        work = LiveWork([[] for _ in self.history[1:]] or [[]])
        while pending:
            name = pending.pop()
            if name in done or name not in self.names:
                continue
            done.add(name)
            step = self.binders.get(name)
            if step not in kept and (line := self._saved(name, work.files)):
                loads[name] = line
            elif step:
                pending += reads(step.node)
                if step not in kept:
                    kept.append(step)
                    early |= reads(step.node)
        for step in kept:
            _cell_of(work, step)[step.span] = step.lines[step.span]
        work.before = [_FIRST_LINE, *(loads[name] for name in sorted(early & loads.keys()))]
        work.cells.append(sorted(loads.values()))
        return work

    def _is_definition(self, name: str) -> bool:
        return isinstance(self.binders[name].node, DEFINITIONS)

    def _still_counts(self, step: Step) -> bool:
        bound = binds(step.node)
        return "*" in bound or any(self.binders.get(name) is step for name in bound)

    def _was_not_reached(self, step: Step, name: str) -> bool:
        """Whether this `def` is not the one that made the function, as when an error above it ended the cell."""
        value = self.names[name]
        if (
            isinstance(step.node, ast.FunctionDef)
            and inspect.isfunction(value)
            and not step.node.decorator_list
        ):
            with suppress(OSError, SyntaxError, IndexError):
                return ast.dump(ast.parse(inspect.getsource(value)).body[0]) != ast.dump(step.node)
        return False

    def _saved(self, name: str, files: dict[str, bytes]) -> str:
        """The line that gives the name its value. Empty if the value cannot be saved."""
        value = self.names[name]
        if value is None or value is Ellipsis:
            return f"{name} = {'None' if value is None else '...'}"
        if isinstance(value, ModuleType):
            return f"import {value.__name__} as {name}"
        try:
            content = pickle.dumps(value)
        except Exception:
            return ""
        if len(content) > MAX_VALUE_BYTES and name in self.binders:
            return ""
        path = f"live-values/{len(files)}"
        files[path] = content
        return f'{name} = __import__("pickle").load(open({path!r}, "rb"))'


def _cell_of(work: LiveWork, step: Step) -> list[str]:
    cell = work.cells[step.cell - 1]
    cell += [""] * (len(step.lines) - len(cell))
    return cell


def _read_on_defining(node: ast.stmt) -> set[str]:
    """What a definition's defaults, decorators and class body read as it is made."""
    if isinstance(node, ast.FunctionDef):
        parts: list[ast.AST] = [node.args, *node.decorator_list]
        return {each.id for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)}
    if isinstance(node, ast.ClassDef):
        parts = [*node.bases, *node.decorator_list, *node.body]
        found = {each.id for part in parts for each in in_scope(part) if isinstance(each, ast.Name)}
        return found.union(*map(_read_on_defining, node.body))
    return set()
