"""What the unedited code does: where it goes wrong, and the values that its variables and expressions take."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from types import FrameType, FunctionType
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.agreement import agrees
from grader.sandbox.inside.inspection.callbacks import Callback
from grader.sandbox.inside.inspection.pairing import flattened
from grader.sandbox.inside.inspection.recollection import Recollection
from grader.sandbox.inside.inspection.sites import Scope, names_in, sites_of
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.trials import Trial, TrialBench
from grader.sandbox.inside.runner import FILE_NAME

STEPS_ON_NUMBERS = 20_000
STEPS_ON_LISTS = 2000
EDGE_STEPS = 80
"""A public input that takes longer is no edge case, and is passed over."""
LONG_RUN = 60
"""Beyond so many steps, edits are first tried on the cheapest input that goes wrong."""
WORK_OF_A_SURVEY = 25_000
"""Costly code is not run on further inputs, once two have gone wrong."""


class _VariableWatcher(StepCounter):
    """Keeps the variables of each function as it ends."""

    def __init__(self, limit: int, variables: dict[str, dict[str, Any]]) -> None:
        super().__init__(limit)
        self.variables = variables

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        if event == "return" or self.steps == self.limit:
            self.variables.setdefault(frame.f_code.co_name, {}).update(frame.f_locals)
        return super().on_event(frame, event, argument)


class Survey:
    """Of the code as it is now installed on the bench."""

    def __init__(self, bench: TrialBench) -> None:
        self.bench = bench
        self.is_numeric = any(map(_is_numeric, [*bench.plan.expected, *bench.plan.inputs]))
        self.probes = range(len(bench.plan.inputs) - bench.plan.edge_cases)
        results = flattened(tuple(bench.plan.expected[: len(self.probes)]))
        self.has_labels = results is None or not (results % 1).any()
        self._limit = STEPS_ON_NUMBERS if self.is_numeric else STEPS_ON_LISTS
        self._variables: dict[str, dict[str, Any]] = {}
        self.trials = self._first_trials()
        wrong = [index for index, each in enumerate(self.trials) if not each.is_right]
        self.failing = self._in_order([index for index in wrong if index in self.probes])
        """The inputs that go wrong. Edits are tried on the first."""
        self.failing_edge_cases = [
            index for index in wrong if index not in self.probes and not self.trials[index].counter.ran_out
        ]
        self.others = [
            index for index in range(max(len(self.probes), len(self.trials))) if index not in wrong
        ]
        recollection = Recollection(bench)
        for index in (self.failing or self.others)[:1]:
            recollection.run(index, StepCounter(self._limit))
        outermost = self._outermost_scope(recollection.values)
        self.trees = {unit: sites_of(unit, self._scopes(unit, outermost)) for unit in bench.units}

    def run_again(self, index: int) -> Trial:
        """With whatever edit is installed, for not many more steps than the code took without it."""
        limit = self._limit
        if index not in self.probes:
            limit = EDGE_STEPS * (2 if self.trials[index].is_right else 1)
        elif index < len(self.trials):
            first = self.trials[index]
            spare = 1500 if first.error else 400
            limit = (spare if self.is_numeric else spare // 4) + 4 * first.counter.steps * (
                not first.counter.ran_out
            )
        return self.bench.run(index, StepCounter(limit))

    @cached_property
    def sound_lines(self) -> set[int]:
        """The lines that most inputs pass through on the way to a right result, which is no mere label."""
        right = [each for each in self.trials[: len(self.probes)] if each.is_right]
        if self.has_labels or len(right) < max(2, len(self.failing)):
            return set()
        return set.intersection(*(each.counter.lines for each in right))

    def spares_arguments(self) -> bool:
        """Whether the installed code leaves the first failing input as it was."""
        index = self.failing[0]
        arguments = self.bench.arguments(index)
        self.bench.run(index, StepCounter(self._limit), arguments)
        pairs = zip(arguments, self.bench.plan.inputs[index], strict=True)
        return all(agrees(after, before, 0) for after, before in pairs if isinstance(before, np.ndarray))

    def _first_trials(self) -> list[Trial]:
        enough = self.bench.work + WORK_OF_A_SURVEY
        trials: list[Trial] = []
        for index in range(len(self.bench.plan.inputs)):
            if self.bench.work > enough and sum(not each.is_right for each in trials) >= 2:
                break
            watcher = _VariableWatcher(self._limit, self._variables)
            trials.append(self.bench.run(index, watcher if index in self.probes else StepCounter(EDGE_STEPS)))
        return trials

    def _in_order(self, failing: list[int]) -> list[int]:
        if self.is_numeric:  # The first input is tidy, so wrong formulas often agree on it.
            failing = failing[1:] + failing[:1]
        steps = [self.trials[index].counter.steps for index in failing]
        if steps and steps[0] > max(LONG_RUN, 2 * min(steps)):
            failing.insert(0, failing.pop(steps.index(min(steps))))
        return sorted(failing, key=lambda index: not self.trials[index].error)

    def _outermost_scope(self, seen: dict[ast.AST, Any]) -> Scope:
        plan = self.bench.plan
        names = self.bench.namespace.items()
        own = {
            name: value
            for name, value in names
            if isinstance(value, FunctionType) and value.__code__.co_filename == FILE_NAME
        }
        functions = {name: value.__code__.co_argcount for name, value in own.items()}
        functions |= {name: -1 for name, value in names if isinstance(value, Callback)}
        functions.pop(self.bench.name, None)
        errors = [self.trials[index].error for index in self.failing[:1]]
        return Scope(
            parameters=[],
            values={},
            helpers=[name for name, count in functions.items() if count in (1, -1)],
            with_defaults=[name for name in own if own[name].__defaults__],
            is_numeric=self.is_numeric,
            words=_words(plan.expected, plan.inputs[0]),
            source=plan.source,
            has_labels=self.has_labels,
            has_right_shape=self.is_numeric
            and all(map(_has_right_shape, self.trials[: len(self.probes)], plan.expected)),
            error="".join(f"{type(each).__name__}: {each}" for each in errors if each),
            functions=functions,
            seen=seen,
        )

    def _scopes(self, unit: ast.stmt, outermost: Scope) -> dict[ast.AST, Scope]:
        scopes: dict[ast.AST, Scope] = {unit: outermost}
        for node in ast.walk(unit):
            if isinstance(node, ast.FunctionDef):
                parameters = [each.arg for each in node.args.args]
                last = self._variables.get(node.name, {})
                values = {
                    name: last.get(name) for name in (*parameters, *names_in(node, ast.Store)) if name != "_"
                }
                scopes[node] = replace(outermost, parameters=parameters, values=values)
        return scopes


def _has_right_shape(trial: Trial, expected: Any) -> bool:
    mine, right = flattened(trial.value), flattened(expected)
    return mine is not None and right is not None and mine.size == right.size


def _words(results: list[Any], arguments: tuple[Any, ...]) -> list[str]:
    """The labels among the results, and the names of the tables' columns."""
    words = [*results, *(name for each in (*results, *arguments) for name in getattr(each, "columns", ()))]
    return sorted({each for each in words if isinstance(each, str)})


def _is_numeric(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(map(_is_numeric, value))
    return isinstance(value, float) or hasattr(value, "shape")
