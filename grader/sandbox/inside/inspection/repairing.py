"""Searches for a small edit to the student's own code that makes it right on every public input.

Only the place and the kind of an edit leave the sandbox, never the edited code.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.accidents import JOLT, as_a_zero, jolt, jolted
from grader.sandbox.inside.inspection.agreement import nearness
from grader.sandbox.inside.inspection.block_edits import block_edits
from grader.sandbox.inside.inspection.candidates import (
    OMISSIONS,
    REWRITES,
    SLIPS,
    Candidate,
    Pass,
    in_order,
    keeps_the_method,
    surest_first,
)
from grader.sandbox.inside.inspection.data_edits import data_edits
from grader.sandbox.inside.inspection.faults import (
    BEYOND_DOUBT,
    EVIDENT,
    EVIDENT_IN_A_MODEL,
    TAKING_OUT,
    Fault,
    is_a_habit,
)
from grader.sandbox.inside.inspection.habit_edits import habit_edits
from grader.sandbox.inside.inspection.mending import Mending, described
from grader.sandbox.inside.inspection.pairing import flattened, promising_pairs
from grader.sandbox.inside.inspection.sites import COPY, NUMPY, Edit
from grader.sandbox.inside.inspection.survey import Survey
from grader.sandbox.inside.inspection.trials import Trial, TrialBench
from grader.sandbox.inside.inspection.waypoints import Waypoints
from grader.sandbox.inside.runner import StatementRunner

WORK_OF_A_NODE = 2
WORK_OF_AN_EDIT = 50
WORK_OF_PAIRING = 30_000
MANY_CALLS = 500
COSTLY_CHECKS = 5
"""Code that makes many calls gets a third of the work, and its repairs are checked on about so many more inputs."""
SURE_PAIRS = 40
SURE_FIRST_EDITS = 1
MAX_FIRST_EDITS = 3
MAX_UNCONFIRMED = 4
MAX_REPAIRS = 40


_mended_scripts: list[dict[str, Any]] = []
"""The script's top-level names under each repair that the last search within the method found."""


def install_repair(script: StatementRunner, plan: tuple[Any, ...], number: int) -> bool:
    """For good, so that the grader can run the public checks on it."""
    vars(script.module).update(_mended_scripts[number])
    return True


def find_repairs(
    script: StatementRunner, plan: tuple[Any, ...], work: int, only_slips: bool, known: list[list[Any]]
) -> list[list[tuple[Any, ...]]]:
    """The repairs of the first pass that has any. Each is a list of one or two `Mending`s."""
    bench = TrialBench(script, plan)
    if not bench.units:
        return []
    with bench.restoring(), np.errstate(all="ignore"):
        bench.namespace.update({NUMPY: np, COPY: copy.deepcopy, JOLT: jolt})
        bench.count_stand_ins()
        search = _Search(bench, work, known)
        repairs = []
        if search.failing:
            repairs = search.within_the_method() if only_slips else search.run()
        repairs = repairs or search.evident(EVIDENT_IN_A_MODEL if only_slips else EVIDENT)
        return [[tuple(each) for each in repair] for repair in repairs[:MAX_REPAIRS]]


class _Search:
    """Tries edits on the code as it is now installed, until the bench has done some amount of work."""

    def __init__(self, bench: TrialBench, work: int, known: Sequence[list[Any]] = ()) -> None:
        self.bench = bench
        self.survey = Survey(bench)
        self.failing = self.survey.failing
        self.is_costly = any(each.counter.calls > MANY_CALLS for each in self.survey.trials)
        self.work = work // 3 if self.is_costly else work
        self.sizes = {unit: sum(1 for _ in ast.walk(unit)) for unit in bench.units}
        self.nearer: list[tuple[float, Candidate]] = []
        """The edits that bring the code measurably nearer to right, and by how much."""
        self.waypoints = Waypoints(self.survey, list(known))
        self.halfway: list[Candidate] = []
        """Those after which the code has just one of the known faults."""
        self.habits: list[Edit] = []
        """Those beyond doubt that change what the code does."""
        self.results: list[tuple[Candidate, np.ndarray]] = []
        """What each edit gives on the first failing input, where that is numbers."""

    def run(self) -> list[list[Mending]]:
        return (
            self.for_empty_inputs()
            or self.single(SLIPS)
            or self.single(OMISSIONS)
            or self.foretold_pairs(SURE_PAIRS)
            or self.one_after_another(SURE_FIRST_EDITS)
            or self.single(REWRITES)
            or self.foretold_pairs(None)
            or self.one_after_another(MAX_FIRST_EDITS)
            or self.from_halfway()
            or self.first_of_several()
        )

    def within_the_method(self) -> list[list[Mending]]:
        """A few repairs of any kinds. Easy inputs let many through, so the grader checks them further."""
        found: list[list[Mending]] = []
        _mended_scripts.clear()
        for edits in (SLIPS, OMISSIONS):
            for candidate in sorted(in_order(self.survey, edits, keeps_the_method), key=surest_first):
                has_habit = bool(found) and is_a_habit(found[0][0].fault)
                if (
                    has_habit
                    or len(found) == MAX_UNCONFIRMED
                    or self.bench.work > self.work / (1 + bool(found))
                ):
                    return found
                if self._try(candidate):
                    found.append([self._describe(candidate.edit)])
                    with self._installed(candidate.edit, candidate.unit):
                        _mended_scripts.append(dict(self.bench.namespace))
        return found

    def for_empty_inputs(self) -> list[list[Mending]]:
        """Where only these go wrong, many edits mend the code by accident."""
        inputs = [self.bench.plan.inputs[index] for index in self.failing]
        if not all(any(isinstance(each, (list, tuple, str)) and not each for each in row) for row in inputs):
            return []
        kinds = (Fault.EMPTY_OF_ONE_TYPE, Fault.EMPTY_CASE)
        return self.single((habit_edits, block_edits), lambda edit: edit.fault in kinds)

    def first_of_several(self) -> list[list[Mending]]:
        """A habit that makes the code fail as it does now, though it has other faults too."""
        rest = Mending(int(Fault.SOMETHING_ELSE), 0, "", "", "")
        return [[self._describe(each), rest] for each in self.habits[:1]]

    def evident(self, kinds: Sequence[Fault]) -> list[list[Mending]]:
        """Also where every input goes right, as easy ones do for a model that is only poor."""
        sites = (site for tree in self.survey.trees.values() for site in tree.walk())
        edits = [edit for site in sites for edit in data_edits(site) if edit.fault in kinds]
        return [[self._describe(each), Mending(int(Fault.PERHAPS_MORE), 0, "", "", "")] for each in edits[:1]]

    def single(self, edits: Pass, is_wanted: Callable[[Edit], bool] = bool) -> list[list[Mending]]:
        """The edits of the likeliest kind that mends the code, unless the work runs out first."""
        found: list[list[Mending]] = []
        mending = []
        if self.bench.work > self.work:
            return found
        for candidate in in_order(self.survey, edits, is_wanted):
            # Once there is a repair, its kind is finished, to see if another line would do as well.
            if self.bench.work > self.work * (1.5 if found else 1):
                break
            if _stands_out(found) and not self._may_rival(candidate.edit, found):
                continue
            if (
                self.is_costly
                and found
                and found[-1][0][:2] == (candidate.edit.fault, candidate.edit.about.lineno)
            ):
                continue
            if self._try(candidate) and not self._mends_too(candidate, jolted(candidate.edit)):
                found.append([self._describe(candidate.edit)])
                mending.append(candidate)
        return [[self._in_full(each)] for each in mending]

    def _in_full(self, candidate: Candidate) -> Mending:
        told = self._describe(self._mends_too(candidate, as_a_zero(candidate)) or candidate.edit)
        if not self.survey.failing_edge_cases:
            return told
        with self._installed(candidate.edit, candidate.unit):
            trials = map(self.survey.run_again, self.survey.failing_edge_cases)
            return told._replace(is_enough=all(each.is_right or each.counter.ran_out for each in trials))

    def _mends_too(self, candidate: Candidate, other: Edit | None) -> Edit | None:
        if other is None:
            return None
        with suppress(Exception), self._installed(other, candidate.unit):
            return other if self._is_right_everywhere() else None
        return None

    @contextmanager
    def _installed(self, edit: Edit, unit: ast.stmt) -> Iterator[None]:
        """The edited code runs meanwhile, though its tree is already as it was."""
        with self.bench.restoring():
            with edit.applied():
                self.bench.install(unit)
            yield

    def _is_right_everywhere(self) -> bool:
        return all(self.survey.run_again(each).is_right for each in self.failing + self.survey.others)

    def _may_rival(self, edit: Edit, found: list[list[Mending]]) -> bool:
        first = found[0][0]
        if edit.fault == found[-1][0].fault:
            return True
        if first.fault < Fault.NOT_RETURNED:
            return False
        # Code that ignores an argument can be right on a few inputs without it.
        is_rival = edit.fault in (*TAKING_OUT, Fault.NEVER_USED)
        # A loop has few exits, and many an edit elsewhere only keeps one from being taken.
        is_worth_its_cost = edit.fault is Fault.STOPS_EARLY or edit.about.lineno == first.line
        return is_rival and (is_worth_its_cost or not self.is_costly)

    def one_after_another(self, count: int) -> list[list[Mending]]:
        """Two edits, of which the first alone brings the code measurably nearer."""
        self.nearer.sort(key=lambda each: (-each[0], each[1].edit.fault))
        for _ in range(min(count, len(self.nearer))):
            if self.bench.work > self.work:
                break
            if pairs := self._with_a_second(self.nearer.pop(0)[1], self.work, [SLIPS]):
                return pairs
        return []

    def from_halfway(self) -> list[list[Mending]]:
        """Two edits, of which the first leaves a known fault. That is seldom luck, so it earns more work."""
        # A looser edit can turn one fault into another, and a call can be taken out and put back.
        firsts = [each for each in self.halfway if Fault.EXTRA_CALL != each.edit.fault < Fault.NUMBER]
        for first in sorted(firsts, key=lambda each: each.edit.fault)[:MAX_FIRST_EDITS]:
            if pairs := self._with_a_second(first, self.bench.work + self.work // 2, [SLIPS, OMISSIONS]):
                return pairs
        return []

    def _with_a_second(self, first: Candidate, work: int, passes: list[Pass]) -> list[list[Mending]]:
        with first.edit.applied(), self.bench.restoring():
            self.bench.install(first.unit)
            search = _Search(self.bench, work)
            seconds = next(filter(None, map(search.single, passes)), []) if search.failing else []
        return [[self._describe(first.edit), *each] for each in seconds]

    def foretold_pairs(self, count: int | None) -> list[list[Mending]]:
        index = self.failing[0]
        before = flattened(self.survey.trials[index].value)
        expected = flattened(self.bench.plan.expected[index])
        if self.bench.work > self.work:
            return []
        if before is None or expected is None or before.shape != expected.shape or not expected.size:
            return []
        distinct: dict[object, tuple[Candidate, np.ndarray]] = {}
        for candidate, after in sorted(self.results, key=lambda each: each[0].edit.fault):
            if after.shape == before.shape and not np.array_equal(after, before):
                distinct.setdefault(after.round(10).tobytes(), (candidate, after))
        if len(distinct) < 2:
            return []
        candidates, afters = zip(*distinct.values(), strict=True)
        self.bench.work += WORK_OF_PAIRING
        for one, other in promising_pairs(before, afters, expected, self.bench.plan.inputs[index])[:count]:
            if self.bench.work > self.work:
                break
            if self._mend_together(candidates[one], candidates[other]):
                return [[self._describe(candidates[each].edit) for each in (one, other)]]
        return []

    def _mend_together(self, one: Candidate, other: Candidate) -> bool:
        outer, inner = sorted((one, other), key=lambda each: each.depth)
        self.bench.work += 2 * WORK_OF_AN_EDIT + WORK_OF_A_NODE * self.sizes[one.unit]
        with self.bench.restoring(), suppress(Exception):
            with inner.edit.applied():
                edit = outer.anew() if outer.site in inner.site.ancestors() else outer.edit
                with edit.applied():
                    for unit in dict.fromkeys([one.unit, other.unit]):
                        self.bench.install(unit)
            return self._is_right_everywhere() and self._spares_the_caller(one.edit, other.edit)
        return False

    def _try(self, candidate: Candidate) -> bool:
        """Whether the edit mends the code. What else it does is noted."""
        self.bench.work += WORK_OF_AN_EDIT + WORK_OF_A_NODE * self.sizes[candidate.unit]
        # Many edits do not compile.
        with suppress(Exception), self._installed(candidate.edit, candidate.unit):
            trial = self.survey.run_again(self.failing[0])
            if self.survey.is_numeric and (after := flattened(trial.value)) is not None:
                self.results.append((candidate, after))
            before = self.survey.trials[self.failing[0]]
            has_changed = repr(trial.error) != repr(before.error) or (before.value is None) != (
                trial.value is None
            )
            if (
                candidate.edit.fault in BEYOND_DOUBT
                and has_changed
                and (before.error or before.value is None)
            ):
                self.habits.append(candidate.edit)
            gain = 0.0
            if not trial.is_right:
                gain = self._gain(trial, candidate.edit)
                if self.waypoints.is_reached(trial.value) and self._spares_the_caller(candidate.edit):
                    self.halfway.append(candidate)
            else:
                others = [*self.failing[1:], *self._further_inputs()]
                right = list(takewhile(lambda index: self.survey.run_again(index).is_right, others))
                if right == others:
                    return self._spares_the_caller(candidate.edit)
                if others[len(right)] in self.failing:
                    gain = (1 + len(right)) / len(self.failing)
            if (
                gain > 0
                and candidate.edit.fault < Fault.MISSING_TERM
                and self._spares_the_caller(candidate.edit)
            ):
                self.nearer.append((gain, candidate))
        return False

    def _spares_the_caller(self, *edits: Edit) -> bool:
        """Without a copy, code can be right only because it now works on the caller's data."""
        drops_a_copy = any(each.name in ("copy", "array", "astype") for each in edits)
        return not drops_a_copy or self.bench.plan.mutates or self.survey.spares_arguments()

    def _further_inputs(self) -> list[int]:
        others = self.survey.others
        return (
            others[:: 1 + len(others) // COSTLY_CHECKS]
            if self.is_costly and not self.survey.has_labels
            else others
        )

    def _describe(self, edit: Edit) -> Mending:
        return described(edit, self.bench)

    def _gain(self, trial: Trial, edit: Edit) -> float:
        index = self.failing[0]
        before = self.survey.trials[index]
        if before.error and edit.fault in BEYOND_DOUBT and repr(trial.error) != repr(before.error):
            return 0.5  # A habit undone, after which the code gets further.
        if trial.error or not self.survey.is_numeric:
            return 0
        expected = self.bench.plan.expected[index]
        arguments = self.bench.plan.inputs[index]
        gain = nearness(trial.value, expected, arguments)
        return gain and gain - nearness(before.value, expected, arguments)


def _stands_out(found: list[list[Mending]]) -> bool:
    """Whether some kind of edit mends the code on one line only, or is a habit."""
    lines: dict[int, set[int]] = {}
    for (edit,) in found:
        lines.setdefault(edit.fault, set()).add(edit.line)
    return any(len(each) == 1 or fault < Fault.RETURN_IN_LOOP for fault, each in lines.items())
