"""Runs the student's code with every expression watched: what each last gave, and which one raised."""

from __future__ import annotations

import ast
from typing import Any

from grader.sandbox.inside.inspection.sites import altered, placed
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.trials import Trial, TrialBench

_BEGIN = "__begin__"
_END = "__end__"
_NOT_WATCHED = (ast.Constant, ast.Starred, ast.Slice)
_NOT_ENTERED = (ast.JoinedStr, ast.pattern, ast.arguments)


class Recollection:
    """What the expressions of the bench's units gave, in the runs so far."""

    def __init__(self, bench: TrialBench) -> None:
        self.bench = bench
        self.values: dict[ast.AST, Any] = {}
        self.unfinished: list[ast.expr] = []
        """The expressions of the last run that began and did not end, the outermost first."""
        self._nodes: list[ast.expr] = []
        self._units = [self._watched(each) for each in bench.units]

    def run(self, index: int, counter: StepCounter) -> Trial:
        self.unfinished.clear()
        with self.bench.restoring():
            self.bench.namespace.update({_BEGIN: self._begin, _END: self._end})
            for unit in self._units:
                self.bench.install(unit)
            return self.bench.run(index, counter)

    def _begin(self, number: int) -> int:
        self.unfinished.append(self._nodes[number])
        return len(self.unfinished) - 1

    def _end(self, depth: int, value: Any) -> Any:
        node = self.unfinished[depth]
        del self.unfinished[depth:]
        self.values[node] = value
        return value

    def _watched(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self._watched(each) for each in node]
        if not isinstance(node, ast.AST) or not node._fields or isinstance(node, _NOT_ENTERED):
            return node
        fields = {name: self._watched(value) for name, value in ast.iter_fields(node) if name != "returns"}
        new = altered(node, **fields)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if not isinstance(node, ast.expr) or not is_read or isinstance(node, _NOT_WATCHED):
            return new
        self._nodes.append(node)
        begun = _call(_BEGIN, node, placed(ast.Constant(len(self._nodes) - 1), node))
        return _call(_END, node, begun, new)


def _call(name: str, anchor: ast.AST, *args: Any) -> ast.Call:
    return placed(ast.Call(placed(ast.Name(name, ast.Load()), anchor), list(args), []), anchor)
