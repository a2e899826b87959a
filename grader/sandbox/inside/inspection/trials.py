"""Runs a part of the student's script on public inputs, under a budget of steps."""

from __future__ import annotations
import __future__

import ast
import copy
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from grader.pysource import dependencies
from grader.pysource.statements import statements
from grader.sandbox.inside.inspection.agreement import agrees
from grader.sandbox.inside.inspection.callbacks import Callback
from grader.sandbox.inside.inspection.replaying import make_calls
from grader.sandbox.inside.inspection.sites import names_in
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.runner import FILE_NAME, StatementRunner

MAX_GENERATED = 200

# Work is counted, not timed, so that feedback is repeatable. A unit is very roughly a microsecond.
WORK_OF_A_STEP = 4
WORK_OF_A_CALL = 4
WORK_OF_A_RUN = 40
WORK_OF_A_CALLBACK = 700


class TrialPlan(NamedTuple):
    """What the grader sends in. All of it is public."""

    function: str
    inputs: list[tuple[Any, ...]]
    expected: list[Any]
    tolerance: float
    mutates: bool
    call: Callable[..., Any] | None
    """Given the function and the number of an input, it runs the author's `call=` in the grader."""
    other_parts: list[str]
    """The functions of the other parts, which are left as they are."""
    source: str
    call_source: str
    """The author's `call=`, if it can run here."""
    function_sources: dict[tuple[int, int], str]
    """Likewise the functions among the inputs, by the number of the input and of the argument."""
    edge_cases: int = 0
    """How many of the last inputs an edit need not mend. It must not spoil them."""
    has_sequences: bool = False
    """Whether each input is a sequence of calls on an object, which needs no `call`."""


class Trial(NamedTuple):
    """One run on one input."""

    value: Any
    error: BaseException | None
    is_right: bool
    counter: StepCounter


class TrialBench:
    """One part of the loaded script, with the statements that it is made of."""

    def __init__(self, script: StatementRunner, plan: tuple[Any, ...]) -> None:
        self.plan = TrialPlan(*plan)
        self.namespace = vars(script.module)
        self.work = 0
        self._call = _defined(self.plan.call_source) if self.plan.call_source else None
        if self.plan.has_sequences:
            self._call = make_calls
        self._functions: dict[tuple[int, int], Callable[..., Any]] = {}
        target: Any = self.namespace[self.plan.function]
        self.name = self.plan.function
        if _is_own(target) and self.namespace.get(name := target.__name__) is target:
            self.name = name  # As after `compute_cost = computeCost`.

    @cached_property
    def units(self) -> list[ast.stmt]:
        """The part's own definition first, then the helpers and constants that it uses."""
        by_name = {}
        for statement in (each for each in statements(self.plan.source) if isinstance(each, ast.stmt)):
            for name in dependencies.binds(statement):
                if self._made(statement, self.namespace.get(name)):
                    by_name[name] = statement
        units = [by_name[self.name]] if self.name in by_name else []
        for unit in units:
            for name in names_in(unit):
                if name in by_name and by_name[name] not in units and name not in self.plan.other_parts:
                    units.append(by_name[name])
        return units

    def _made(self, statement: ast.stmt, value: Any) -> bool:
        """Whether the statement is the one that gave a name its present value."""
        if isinstance(statement, ast.FunctionDef):
            first = min((each.lineno for each in statement.decorator_list), default=statement.lineno)
            return _is_own(value) and value.__code__.co_firstlineno == first
        if isinstance(statement, ast.ClassDef):
            lines = [
                each.__code__.co_firstlineno
                for each in getattr(value, "__dict__", {}).values()
                if _is_own(each)
            ]
            return any(statement.lineno <= line <= (statement.end_lineno or 0) for line in lines)
        if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant):
            return type(value) in (int, float) and value == statement.value.value
        return (
            isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda) and _is_own(value)
        )

    @contextmanager
    def restoring(self) -> Iterator[None]:
        """Put the script's top-level names back afterwards."""
        saved = dict(self.namespace)
        try:
            yield
        finally:
            self.namespace.clear()
            self.namespace.update(saved)

    def install(self, unit: ast.stmt) -> None:
        """Run a top-level statement again, as it now is. Call this while `restoring`."""
        flags = __future__.annotations.compiler_flag
        exec(compile(ast.Module([unit], []), FILE_NAME, "exec", flags, dont_inherit=True), self.namespace)

    def text(self, node: Any) -> str:
        """As the student typed it; empty if that takes several lines."""
        if getattr(node, "end_lineno", None) != getattr(node, "lineno", 0):
            return ""
        with suppress(IndexError, UnicodeError):
            line: str = self._lines[node.lineno - 1]
            return line.encode()[node.col_offset : node.end_col_offset].decode()
        return ""

    @cached_property
    def _lines(self) -> list[str]:
        return self.plan.source.split("\n")

    def arguments(self, index: int) -> list[Any]:
        """A copy of one input."""
        return [self._copied(each, (index, place)) for place, each in enumerate(self.plan.inputs[index])]

    def run(
        self, index: int, counter: StepCounter, arguments: list[Any] | None = None, on_nan: Any = "ignore"
    ) -> Trial:
        if arguments is None:
            arguments = self.arguments(index)
        value = error = None
        try:
            with np.errstate(over="ignore", under="ignore", divide=on_nan, invalid=on_nan), counter:
                value = self._result(index, arguments)
        except BaseException as raised:
            error = raised
        self.work += WORK_OF_A_RUN + WORK_OF_A_STEP * counter.steps + WORK_OF_A_CALL * counter.calls
        has_ended = error is None and not counter.ran_out
        is_right = has_ended and agrees(value, self.plan.expected[index], self.plan.tolerance)
        return Trial(value, error, is_right, counter)

    def _result(self, index: int, arguments: list[Any]) -> Any:
        target = self.namespace[self.name]
        if self._call:
            return self._call(target, *arguments)
        if self.plan.call:
            self.work += WORK_OF_A_CALLBACK
            return self.plan.call(target, index)
        value = target(*arguments)
        if isinstance(value, types.GeneratorType):
            value = list(islice(value, MAX_GENERATED))
        if self.plan.mutates:
            after = tuple(each for each in arguments if isinstance(each, (np.ndarray, list, dict, set)))
            return after[0] if len(after) == 1 else after
        return value

    def _copied(self, value: Any, place: tuple[int, int]) -> Any:
        if isinstance(value, np.ndarray) or hasattr(value, "iloc"):
            return value.copy()
        if not callable(value):
            return copy.deepcopy(value)
        if place not in self._functions:
            source = self.plan.function_sources.get(place)
            self._functions[place] = _defined(source) if source else Callback(value, self._count_callback)
        return self._functions[place]

    def _count_callback(self) -> None:
        self.work += WORK_OF_A_CALLBACK

    def count_stand_ins(self) -> None:
        """A stand-in runs in the grader, which takes longer than a line does. Call this while `restoring`."""
        for name in self.plan.other_parts:
            value = self.namespace.get(name)
            if callable(value) and not _is_own(value) and not isinstance(value, type):
                self.namespace[name] = Callback(value, self._count_callback)


def _is_own(value: Any) -> bool:
    return isinstance(value, types.FunctionType) and value.__code__.co_filename == FILE_NAME


def _defined(source: str) -> Any:
    """The function that the last line names."""
    definitions, _, name = source.rpartition("\n")
    names: dict[str, Any] = {}
    exec(definitions, names)
    return names[name]
