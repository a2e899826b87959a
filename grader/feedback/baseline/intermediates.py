"""Every number that the reference and the alternatives work out on the way to a result. For staff only."""

from __future__ import annotations

import ast
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from grader.checks.declarations import Answer, declared, importable, silenced
from grader.checks.under_test import TrustedCode
from grader.course.course import Exercise
from grader.feedback.baseline.recording import PartRecord
from grader.feedback.outcomes import numbers_in, observe_quietly
from grader.sandbox.inside.inspection import noting

WATCHED_PROBES = (1, 2)
"""Not the first, whose tidy numbers agree by chance."""
MAX_NUMBERS = 5000
_NOTE = "__note__"


class _Noter(ast.NodeTransformer):
    """Passes the value of each operation and call through `_NOTE`."""

    def visit(self, node: Any) -> Any:
        if isinstance(node, (ast.arguments, ast.pattern)):
            return node
        self.generic_visit(node)
        if isinstance(node, (ast.BinOp, ast.Call, ast.UnaryOp, ast.Name)) and not isinstance(
            getattr(node, "ctx", None), (ast.Store, ast.Del)
        ):
            return ast.copy_location(ast.Call(ast.Name(_NOTE, ast.Load()), [node], []), node)
        return node


def signature(numbers: np.ndarray) -> float:
    """One number that stands for all of these in this order, whatever their signs."""
    start = np.nan_to_num(abs(numbers[: noting.MAX_NUMBERS]), posinf=0)
    return float(start @ (2 + np.cos(np.arange(len(start)))))


def intermediates(exercise: Exercise, part: str, record: PartRecord) -> list[np.ndarray]:
    """For each watched probe, the sizes of those numbers and the `signature` of each array, sorted."""
    if len(record.probes) <= max(WATCHED_PROBES):
        return []
    seen: set[float] = set()

    def note(value: Any) -> Any:
        if isinstance(value, (np.ndarray, np.number, int, float, list, tuple)) and len(seen) < room:
            numbers = numbers_in(value)
            if numbers is not None:
                seen.update(abs(numbers[np.isfinite(numbers)][:MAX_NUMBERS]).tolist())
                seen.add(signature(numbers))
        return value

    room = MAX_NUMBERS
    reference = _noting_module(exercise.reference, note)
    solutions = [vars(reference)[record.function]]
    path = exercise.private / "alternatives.py"
    if path.is_file():
        with importable(exercise.id, reference):
            answers = declared(vars(_noting_module(path, note)), Answer)
        solutions += [each.target for each in answers if each.part == part]
    found = []
    for index in WATCHED_PROBES:
        seen.clear()
        for solution in solutions:
            room = len(seen) + MAX_NUMBERS
            subject = TrustedCode({record.function: solution})
            observe_quietly(
                subject, record.function, record.call, record.probes[index], exercise.spec.parts[part].mutates
            )
        found.append(np.array(sorted(seen)))
    return found


def _noting_module(path: Path, note: Callable[[Any], Any]) -> ModuleType:
    module = ModuleType(path.stem)
    vars(module).update({"__file__": str(path), _NOTE: note})
    tree = ast.fix_missing_locations(_Noter().visit(ast.parse(path.read_bytes())))
    with importable(path.stem, module), silenced():
        exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
    return module
