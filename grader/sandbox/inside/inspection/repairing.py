"""Searches for a small edit to the student's own code that makes it right on every public input.

Only the place and the kind of an edit leave the sandbox, never the edited code.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from types import FrameType, FunctionType
from typing import Any, NamedTuple

import numpy as np

from grader.sandbox.inside.inspection.agreement import nearness
from grader.sandbox.inside.inspection.block_edits import COPY, block_edits
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.formula_edits import (
    added_factors,
    added_steps,
    means_of_products,
    other_lookups,
    rewrites,
)
from grader.sandbox.inside.inspection.habit_edits import habit_edits, untransformed_data
from grader.sandbox.inside.inspection.pairing import flattened, promising_pairs
from grader.sandbox.inside.inspection.sites import NUMPY, CodeSite, Edit, Scope, names_in, sites_of
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.token_edits import token_edits
from grader.sandbox.inside.inspection.trials import Trial, TrialBench
from grader.sandbox.inside.runner import FILE_NAME, StatementRunner

Pass = Sequence[Callable[[CodeSite], Iterator[Edit]]]
"""Kinds of edit that are tried together."""

HABITS: Pass = (habit_edits, untransformed_data)
SLIPS: Pass = (habit_edits, untransformed_data, token_edits, block_edits, added_factors)
OMISSIONS: Pass = (added_steps,)
LOOKUPS: Pass = (means_of_products, other_lookups)
REWRITES: Pass = (rewrites,)

STEPS_ON_NUMBERS = 20_000
STEPS_ON_LISTS = 2000
WORK_OF_A_NODE = 2
WORK_OF_AN_EDIT = 60
WORK_OF_PAIRING = 30_000
SURE_FIRST_EDITS = 1
MAX_FIRST_EDITS = 3
MAX_REPAIRS = 40

_TOO_SMALL = (ast.Constant, ast.Name, ast.Slice, ast.Tuple, ast.UnaryOp, ast.keyword, ast.comprehension)
"""A student would not find these without what is around them."""


class Mending(NamedTuple):
    """One edit, as the grader is told of it."""

    fault: int
    line: int
    code: str
    """The student's own expression or statement that was edited."""
    around: str
    """The expression that holds it."""
    name: str


def find_repairs(
    script: StatementRunner, plan: tuple[Any, ...], work: int, only_slips: bool
) -> list[list[tuple[Any, ...]]]:
    """The repairs of the first pass that has any. Each is a list of one or two `Mending`s."""
    bench = TrialBench(script, plan)
    if not bench.units:
        return []
    with bench.restoring(), np.errstate(all="ignore"):
        bench.namespace.update({NUMPY: np, COPY: copy.deepcopy})
        bench.count_stand_ins()
        search = _Search(bench, work)
        if not search.failing:
            return []
        repairs = search.slips() if only_slips else search.run()
        return [[tuple(each) for each in repair] for repair in repairs[:MAX_REPAIRS]]


class _VariableWatcher(StepCounter):
    """Keeps the variables of each function as it ends."""

    def __init__(self, limit: int, variables: dict[str, dict[str, Any]]) -> None:
        super().__init__(limit)
        self.variables = variables

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        if event == "return" or self.steps == self.limit:
            self.variables.setdefault(frame.f_code.co_name, {}).update(frame.f_locals)
        return super().on_event(frame, event, argument)


class _Candidate(NamedTuple):
    """An edit, and how to make it anew once another edit has changed what is below its site."""

    edit: Edit
    unit: ast.stmt
    site: CodeSite
    make: Callable[[CodeSite], Iterator[Edit]]
    number: int

    def anew(self) -> Edit:
        edit = next(islice(self.make(self.site), self.number, None), self.edit)
        return edit if edit.fault is self.edit.fault else self.edit

    @property
    def depth(self) -> int:
        return len(list(self.site.ancestors()))


class _Search:
    """Tries edits on the code as it is now installed, until the bench has done some amount of work."""

    def __init__(self, bench: TrialBench, work: int) -> None:
        self.bench = bench
        self.work = work
        self.variables: dict[str, dict[str, Any]] = {}
        self.is_numeric = any(map(_is_numeric, [*bench.plan.expected, *bench.plan.inputs]))
        limit = STEPS_ON_NUMBERS if self.is_numeric else STEPS_ON_LISTS
        inputs = range(len(bench.plan.inputs))
        self.first = [bench.run(index, _VariableWatcher(limit, self.variables)) for index in inputs]
        self.failing = [index for index in inputs if not self.first[index].is_right]
        self.passing = [index for index in inputs if self.first[index].is_right]
        if self.is_numeric:  # The first input is tidy, so wrong formulas often agree on it.
            self.failing = self.failing[1:] + self.failing[:1]
        self.trees = {unit: sites_of(unit, self._scopes(unit)) for unit in bench.units}
        self.sizes = {unit: sum(1 for _ in ast.walk(unit)) for unit in bench.units}
        self.nearer: list[tuple[float, _Candidate]] = []
        """The edits that bring the code measurably nearer to right, and by how much."""
        self.results: list[tuple[_Candidate, np.ndarray]] = []
        """What each edit gives on the first failing input, where that is numbers."""

    def run(self) -> list[list[Mending]]:
        return (
            self.slips()
            or self.single(OMISSIONS)
            or self.single(LOOKUPS)
            or self.foretold_pairs()
            or self.one_after_another(SURE_FIRST_EDITS)
            or self.single(REWRITES)
            or self.foretold_pairs()
            or self.one_after_another(MAX_FIRST_EDITS)
        )

    def slips(self) -> list[list[Mending]]:
        """Habits are tried first, since nothing else would be believed before one."""
        habits = [each for each in self.single(HABITS) if each[0].fault < Fault.RETURN_IN_LOOP]
        self.nearer.clear()
        return habits or self.single(SLIPS)

    def single(self, edits: Pass) -> list[list[Mending]]:
        """Every edit of the pass that mends the code, or none if the work ran out before one was found."""
        found: list[list[Mending]] = []
        for candidate in self._candidates(edits):
            # Once there is a repair, the pass is finished, to see if another line would do as well.
            if self.bench.work > self.work * (1.5 if found else 1):
                break
            if self._try(candidate):
                found.append([self._describe(candidate.edit)])
        return found

    def one_after_another(self, count: int) -> list[list[Mending]]:
        """Two edits, of which the first alone brings the code measurably nearer."""
        self.nearer.sort(key=lambda each: (-each[0], each[1].edit.fault))
        for _ in range(min(count, len(self.nearer))):
            if self.bench.work > self.work:
                break
            _, (edit, unit, *_) = self.nearer.pop(0)
            with edit.applied(), self.bench.restoring():
                self.bench.install(unit)
                search = _Search(self.bench, self.work)
                second = search.single(SLIPS) if search.failing else []
            if second:
                return [[self._describe(edit), *each] for each in second]
        return []

    def foretold_pairs(self) -> list[list[Mending]]:
        index = self.failing[0]
        before = flattened(self.first[index].value)
        expected = flattened(self.bench.plan.expected[index])
        if before is None or expected is None or before.shape != expected.shape or not expected.size:
            return []
        distinct: dict[object, tuple[_Candidate, np.ndarray]] = {}
        for candidate, after in sorted(self.results, key=lambda each: each[0].edit.fault):
            if after.shape == before.shape and not np.array_equal(after, before):
                distinct.setdefault(after.round(10).tobytes(), (candidate, after))
        if len(distinct) < 2:
            return []
        candidates, afters = zip(*distinct.values(), strict=True)
        self.bench.work += WORK_OF_PAIRING
        for one, other in promising_pairs(before, afters, expected, self.bench.plan.inputs[index]):
            if self.bench.work > self.work:
                break
            if self._mend_together(candidates[one], candidates[other]):
                return [[self._describe(candidates[each].edit) for each in (one, other)]]
        return []

    def _mend_together(self, one: _Candidate, other: _Candidate) -> bool:
        outer, inner = sorted((one, other), key=lambda each: each.depth)
        self.bench.work += 2 * WORK_OF_AN_EDIT + WORK_OF_A_NODE * self.sizes[one.unit]
        with self.bench.restoring(), suppress(Exception):
            with inner.edit.applied():
                edit = outer.anew() if outer.site in inner.site.ancestors() else outer.edit
                with edit.applied():
                    for unit in dict.fromkeys([one.unit, other.unit]):
                        self.bench.install(unit)
            return all(self._run(index).is_right for index in self.failing + self.passing)
        return False

    def _candidates(self, edits: Pass) -> Iterator[_Candidate]:
        """The edits on lines that a failing input reaches."""
        reached = set().union(*(self.first[index].counter.lines for index in self.failing))
        for unit, tree in self.trees.items():
            for site in tree.walk():
                statement = site.statement.node
                lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
                is_near = (
                    isinstance(site.node, ast.stmt) or statement is unit or not reached.isdisjoint(lines)
                )
                for make in edits if is_near else ():
                    for number, edit in enumerate(make(site)):
                        if all(each.parent for each, _ in edit.changes):
                            yield _Candidate(edit, unit, site, make, number)

    def _scopes(self, unit: ast.stmt) -> dict[ast.AST, Scope]:
        plan = self.bench.plan
        own = {
            name: value
            for name, value in self.bench.namespace.items()
            if isinstance(value, FunctionType) and value.__code__.co_filename == FILE_NAME
        }
        outermost = Scope(
            parameters=[],
            values={},
            helpers=[name for name in own if own[name].__code__.co_argcount == 1 and name != self.bench.name],
            with_defaults=[name for name in own if own[name].__defaults__],
            is_numeric=self.is_numeric,
            words=_words(plan.expected),
            source=plan.source,
        )
        scopes: dict[ast.AST, Scope] = {unit: outermost}
        for node in ast.walk(unit):
            if isinstance(node, ast.FunctionDef):
                parameters = [each.arg for each in node.args.args]
                seen = self.variables.get(node.name, {})
                values = {
                    name: seen.get(name) for name in (*parameters, *names_in(node, ast.Store)) if name != "_"
                }
                scopes[node] = replace(outermost, parameters=parameters, values=values)
        return scopes

    def _try(self, candidate: _Candidate) -> bool:
        """Whether the edit mends the code. What else it does is noted."""
        self.bench.work += WORK_OF_AN_EDIT + WORK_OF_A_NODE * self.sizes[candidate.unit]
        with self.bench.restoring(), suppress(Exception):  # Many edits do not compile.
            with candidate.edit.applied():
                self.bench.install(candidate.unit)
            trial = self._run(self.failing[0])
            if self.is_numeric and (after := flattened(trial.value)) is not None:
                self.results.append((candidate, after))
            gain = 0.0
            if not trial.is_right:
                gain = self._gain(trial, candidate.edit)
            elif all(self._run(index).is_right for index in self.passing):
                gain = sum(self._run(index).is_right for index in self.failing) / len(self.failing)
                if gain == 1:
                    return True
            if gain > 0 and candidate.edit.fault < Fault.MISSING_TERM:
                self.nearer.append((gain, candidate))
        return False

    def _run(self, index: int) -> Trial:
        first = self.first[index]
        limit = 100 + 4 * first.counter.steps
        if first.error:
            limit = 1500 if self.is_numeric else 300
        return self.bench.run(index, StepCounter(limit))

    def _gain(self, trial: Trial, edit: Edit) -> float:
        index = self.failing[0]
        before = self.first[index]
        if before.error and edit.fault < Fault.RETURN_IN_LOOP and repr(trial.error) != repr(before.error):
            return 0.5  # A habit undone, after which the code gets further.
        if trial.error or not self.is_numeric:
            return 0
        expected = self.bench.plan.expected[index]
        arguments = self.bench.plan.inputs[index]
        gain = nearness(trial.value, expected, arguments)
        return gain and gain - nearness(before.value, expected, arguments)

    def _describe(self, edit: Edit) -> Mending:
        site = next((site for site, _ in edit.changes if site.node is edit.about), None)
        around = edit.about
        is_small = isinstance(around, _TOO_SMALL) or edit.fault in (
            Fault.WRONG_SIZE,
            Fault.DIVISOR,
            Fault.WRONG_ENTRY,
            Fault.EXPRESSION,
        )
        if site and is_small:
            around = next(
                each.node
                for each in site.ancestors()
                if not isinstance(each.node, _TOO_SMALL) and each.attribute != "func"
            )
        return Mending(
            int(edit.fault), edit.about.lineno, self._text(edit.about), self._text(around), edit.name
        )

    def _text(self, node: Any) -> str:
        """As the student typed it; empty if that takes several lines."""
        if getattr(node, "end_lineno", None) != getattr(node, "lineno", 0):
            return ""
        with suppress(IndexError, UnicodeError):
            return ast.get_source_segment(self.bench.plan.source, node) or ""
        return ""


def _words(results: list[Any]) -> list[str]:
    """The labels among the results, and the names of their columns."""
    words = [*results, *(name for each in results for name in getattr(each, "columns", ()))]
    return sorted({each for each in words if isinstance(each, str)})


def _is_numeric(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(map(_is_numeric, value))
    return isinstance(value, float) or hasattr(value, "shape")
