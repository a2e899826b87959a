"""What the expression that raised an exception was working on."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.inside.inspection.recollection import Recollection
from grader.sandbox.inside.inspection.sites import changed_in
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.trials import TrialBench
from grader.sandbox.inside.inspection.watching import WATCHED_STEPS, last_own
from grader.sandbox.inside.runner import StatementRunner

MAX_OPERANDS = 4


class Operand(NamedTuple):
    """One value that went into the expression."""

    code: str
    kind: str
    """The name of its type; "array" for an array, and "function" for whatever can be called."""
    shape: tuple[int, ...]
    """Of an array; the length of a list, a tuple or a string."""
    number: int | float | None


class Wreck(NamedTuple):
    """Empty if the code does not raise on a line of its own."""

    code: str = ""
    form: str = ""
    """The name of the node's class, or "store" for an assignment to a part of something."""
    operands: tuple[Operand, ...] = ()
    """In the order of the code. For "store": the container, the indexes, and last the value."""
    owes_to_earlier_lines: bool = False
    """Whether it reads a variable that the function itself has set or changed."""


def wreck(script: StatementRunner, plan: tuple[Any, ...], index: int) -> tuple[Any, ...]:
    bench = TrialBench(script, plan)
    recollection = Recollection(bench)
    error = recollection.run(index, StepCounter(WATCHED_STEPS)).error
    trace = last_own(error) if error else None
    node = _culprit(bench, recollection, trace.tb_lineno) if trace else None
    if node is None or trace is None:
        return tuple(Wreck())
    form = type(node).__name__
    if isinstance(node, (ast.Assign, ast.AugAssign)) and isinstance(_target(node), ast.Subscript):
        form = "store"
    operands = [
        tuple(
            _operand(
                bench.text(each), each.value if isinstance(each, ast.Constant) else recollection.values[each]
            )
        )
        for each in _parts(node)
        if isinstance(each, ast.Constant) or each in recollection.values
    ]
    names = [each for unit in bench.units for each in ast.walk(unit) if isinstance(each, ast.Name)]
    stored = {each.id for each in names if isinstance(each.ctx, ast.Store)}
    read = {
        each.id for part in (_parts(node) or [node]) for each in ast.walk(part) if isinstance(each, ast.Name)
    }
    stored.update(["self"], *map(changed_in, bench.units))
    return bench.text(node), form, operands[:MAX_OPERANDS], bool(stored & read)


def _culprit(bench: TrialBench, recollection: Recollection, line: int) -> Any:
    """The innermost expression that did not end, or else the statement itself."""
    for node in recollection.unfinished[-1:]:
        if node.lineno <= line <= (node.end_lineno or 0):
            return node
    nodes = (each for unit in bench.units for each in ast.walk(unit))
    return next((each for each in nodes if isinstance(each, ast.stmt) and each.lineno == line), None)


def _target(node: ast.Assign | ast.AugAssign) -> ast.expr:
    return node.targets[0] if isinstance(node, ast.Assign) else node.target


def _parts(node: Any) -> list[Any]:
    if isinstance(node, ast.Subscript):
        return [node.value, *getattr(node.slice, "elts", [node.slice])]
    if isinstance(node, (ast.Assign, ast.AugAssign)):
        target = _target(node)
        return [*(_parts(target) if isinstance(target, ast.Subscript) else [target]), node.value]
    if isinstance(node, ast.Call):
        arguments = [part for each in node.args for part in getattr(each, "elts", [each])]
        return [
            node.func.value if isinstance(node.func, (ast.Attribute, ast.Subscript)) else node.func,
            *arguments,
        ]
    return [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]


def _operand(code: str, value: Any) -> Operand:
    if isinstance(value, np.ndarray):
        return Operand(code, "array", value.shape, None)
    if isinstance(value, (list, tuple, str)):
        return Operand(code, type(value).__name__, (len(value),), None)
    if isinstance(value, (int, np.integer)) and not isinstance(value, bool) and abs(int(value)) < 10**9:
        return Operand(code, "int", (), int(value))
    if isinstance(value, (float, np.floating)):
        return Operand(code, "float", (), float(value))
    return Operand(code, "function" if callable(value) else type(value).__name__, (), None)
