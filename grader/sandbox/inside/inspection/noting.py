"""Notes the numbers that each statement of the student's code works out, in the order in which it does."""

from __future__ import annotations

import ast
import copy
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.inside.inspection.pairing import flattened
from grader.sandbox.inside.inspection.sites import build
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.trials import TrialBench
from grader.sandbox.inside.runner import StatementRunner

NOTE = "__note__"
MAX_NOTES = 600
MAX_NUMBERS = 100
STEPS = 20_000


class NotedValue(NamedTuple):
    """What one statement gave, on one occasion."""

    line: int
    numbers: list[float] | None
    """None for anything but finite numbers."""


class _Noter(ast.NodeTransformer):
    """Passes what is assigned or returned through `NOTE`."""

    def visit(self, node: Any) -> Any:
        self.generic_visit(node)
        if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return)) and node.value:
            node.value = build(f"{NOTE}({node.lineno}, _)", node.value)
        return node


def noted_values(script: StatementRunner, plan: tuple[Any, ...], index: int) -> list[tuple[Any, ...]]:
    """Empty if the code raises on this input."""
    bench = TrialBench(script, plan)
    notes: list[NotedValue] = []

    def note(line: int, value: Any) -> Any:
        if len(notes) < MAX_NOTES:
            numbers = flattened(value)
            notes.append(NotedValue(line, None if numbers is None else numbers[:MAX_NUMBERS].tolist()))
        return value

    units = [_Noter().visit(copy.deepcopy(each)) for each in bench.units]
    with bench.restoring(), np.errstate(all="ignore"):
        bench.namespace[NOTE] = note
        for unit in units:
            bench.install(unit)
        trial = bench.run(index, StepCounter(STEPS))
    return [] if trial.error else [tuple(each) for each in notes]
