"""Runs a part on its public probes and picks the one most useful thing to say."""

from __future__ import annotations

import hashlib
import math
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

import numpy as np

from grader.checks.compare import Mismatch, as_numbers, assert_close, fitted, ordinal, show
from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import SandboxedCode
from grader.course.exercises import Part
from grader.feedback.baseline import traits
from grader.feedback.baseline.recording import TELLING_PROBES, Behaviour, PartRecord
from grader.feedback.detectors import conventions, measuring, patterns, shapes
from grader.feedback.finding import Finding, finding, sentence
from grader.feedback.outcomes import (
    Arguments,
    Outcome,
    all_numbers,
    observe,
    same_result,
    same_results,
    sample,
)
from grader.feedback.relations import equal
from grader.results import Example
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.inside import tools
from grader.text import listed

MAX_SLIPS_NAMED = 3
CLEARLY_WRONG = 1e-3
"""A probe alone fails a part only beyond this, since the hidden checks may be more lenient than the probes."""


@dataclass(frozen=True)
class Diagnosis:
    finding: Finding
    example: Example | None
    output: str
    behaviour: str


class Examination:
    """One part of one submission, in a sandbox that has seen no hidden input."""

    def __init__(self, subject: SandboxedCode, record: PartRecord, part: Part) -> None:
        self.subject, self.record, self.part = subject, record, part
        self.seconds_left = math.inf
        self.mine = [self._run(arguments) for arguments in record.probes]
        self.seconds_left = subject.budget.cpu_seconds  # For all further calls together.
        self.wrong = [index for index, outcome in enumerate(self.mine) if not self._is_right(outcome, index)]

    def seems_wrong(self, changes_cost: bool) -> bool:
        """For a workspace, where no hidden check has had its say."""
        tolerance = max(self.record.tolerance, CLEARLY_WRONG)
        clearly = any(
            not self._is_right(self.mine[index], index, tolerance)
            if self.record.is_decisive
            else self.mine[index].error
            for index in self.wrong
        )
        return (
            clearly
            or (changes_cost and any(each.changed for each in self.mine))
            or bool(self.wrong and self._known_mistakes())
        )

    def diagnose(self) -> Diagnosis | None:
        """None if the probes show nothing wrong."""
        known = self._known_mistakes()
        found = Finding((known[0].id,), known[0].text) if len(known) == 1 else None
        # Code that only raises shows little of itself: it may be right under another convention.
        if found and all(each.error for each in self.mine) and (convention := self._convention()):
            found = Finding((*found.ids, *convention.ids), f"{convention.message} {found.message}")
        if not found and self.wrong:
            with np.errstate(all="ignore"), suppress(CheckAborted):  # An odd call may run into a limit.
                found = next(filter(None, self._findings()), None)
            found = found or self._plain_facts()
        changed = sorted({key for each in self.mine for key in each.changed}, key=str)
        if changed and not (len(known) == 1 and any(each.changed for each in known[0].outcomes)):
            change = changed_arguments([self._name(key) for key in changed])
            found = (
                replace(found, ids=(*found.ids, *change.ids), message=f"{found.message} {change.message}")
                if found
                else change
            )
        if found is None:
            return None
        index = found.probe if found.probe is not None else self.wrong[0] if self.wrong else None
        shown = self.mine[index or 0]
        example = None if index is None else self._example(index)
        behaviour = _behaviour(self.mine) if self.wrong else ""
        return Diagnosis(replace(found, line=shown.line), example, shown.output, behaviour)

    def _run(self, arguments: Arguments) -> Outcome:
        if self.seconds_left < 0:
            raise CheckAborted("timeout", "is too slow to be looked into")
        started, record = time.monotonic(), self.record
        with OwnTimeLimit(self.subject.budget.cpu_seconds):  # The code can give a stand-in any arguments.
            outcome = observe(self.subject, record.function, record.call, arguments, self.part.mutates)
        self.seconds_left -= time.monotonic() - started
        return outcome

    def _name(self, key: int | str) -> str:
        names = self.subject.outline.callables.get(self.record.function) or []
        return names[key] if isinstance(key, int) and key < len(names) else str(key)

    def _is_right(self, outcome: Outcome, index: int, tolerance: float | None = None) -> bool:
        expected = self.record.expected[index]
        if not self.part.open_ended:
            return same_result(outcome, expected, tolerance or self.record.tolerance)
        return not outcome.error and _form_mismatch(outcome.value, expected.value) is None

    def _known_mistakes(self) -> list[Behaviour]:
        record = self.record
        alike = [each for each in record.mistakes if same_results(self.mine, each.outcomes, record.tolerance)]
        same_changes = [
            each for each in alike if [o.changed for o in each.outcomes] == [o.changed for o in self.mine]
        ]
        return [
            each
            for each in same_changes or alike
            if self._telling(each, bool(same_changes)) >= TELLING_PROBES
        ]

    def _telling(self, mistake: Behaviour, with_changes: bool) -> int:
        return sum(
            not same_result(theirs, right, self.record.tolerance)
            or (with_changes and theirs.changed != right.changed)
            for theirs, right in zip(mistake.outcomes, self.record.expected, strict=True)
        )

    def _findings(self) -> Iterator[Finding | None]:
        """Lazily, the most useful first."""
        record = self.record
        failed = next((index for index in self.wrong if self.mine[index].error), None)
        error = "" if failed is None else self.mine[failed].error
        if removed := conventions.removed_from_numpy(error):
            yield replace(removed, probe=failed)
        if all(each.value is None and not each.error for each in self.mine) and not record.call:
            printed = " Printing a result does not return it." if self.mine[0].output else ""
            yield finding("no_return", f"`{record.function}` returns None: a `return` is missing.{printed}")
        if (
            self.part.mutates
            and failed is None
            and not record.call
            and all(
                any(same_result(outcome, Outcome(each), 0) for each in arguments)
                for outcome, arguments in zip(self.mine, record.probes, strict=True)
            )
        ):
            yield finding(
                "unchanged",
                f"`{record.function}` must change its argument in place, and yours leaves it as it was.",
            )
        # Code that runs and gives the right shape may fit a convention by accident, so it is measured first.
        runs_cleanly = failed is None and not any(self._form_mismatch(index) for index in self.wrong)
        if runs_cleanly and not self.part.open_ended:
            yield self._global_size(error)
            yield from map(measuring.simple_relation, self._measured())
        yield self._convention()
        if not runs_cleanly and not self.part.open_ended:
            yield self._global_size(error)
        if failed is not None:
            yield self._exception(error, failed)
        if self.part.open_ended or any(self._is_other_type(index) for index in self.wrong):
            return
        yield self._inconsistent()
        yield self._swapped_members()
        yield self._always_the_same()
        values = list(self._measured())
        for measure in (measuring.other_part, shapes.wrong_shape, measuring.not_finite):
            yield from map(measure, values)
        if not runs_cleanly:  # Otherwise this has been tried.
            yield from map(measuring.simple_relation, values)
        yield from map(measuring.other_result, values)
        yield self._mutant()
        yield from map(measuring.two_at_once, values)
        yield self._among(*record.rarer_mutants)
        yield from map(patterns.whole_numbers, values)
        yield from map(patterns.partly_unchanged, values)
        yield from map(patterns.partly_right, values)
        for trait in record.traits:
            if traits.applies(trait, self.mine, self.wrong, self._run, record.tolerance):
                yield Finding((trait.id,), trait.text)
        yield self._among(*record.mutants_of_alternatives)
        yield from map(patterns.out_of_range, values)
        yield from map(patterns.nearly_right, values)
        if len(values) == 1 and isinstance(first := record.expected[0].value, tuple) and len(first) > 1:
            yield finding("partly_right", sentence(f"only {values[0].what} is wrong; the rest is right"))

    def _always_the_same(self) -> Finding | None:
        first, expected = self.mine[0], self.record.expected
        if len(self.mine) < 3 or all(same_result(each, expected[0], 1e-9) for each in expected):
            return None
        if not all(same_result(each, first, 1e-12) for each in self.mine) or _form_mismatch(
            first.value, expected[0].value
        ):
            return None
        return finding("constant", f"Your result is {show(first.value)} on every example.")

    def _form_mismatch(self, index: int) -> Mismatch | None:
        return _form_mismatch(self.mine[index].value, self.record.expected[index].value)

    def _is_other_type(self, index: int) -> bool:
        mismatch = self._form_mismatch(index)
        return mismatch is not None and mismatch.aspect in ("none", "type")

    def _convention(self) -> Finding | None:
        if self.record.call or self.part.open_ended:
            return None
        own_parameters = self.subject.outline.callables.get(self.record.function)
        with np.errstate(all="ignore"), suppress(CheckAborted):  # An odd call may run into a limit.
            return conventions.other_convention(self.record, own_parameters, self._run, self.mine)
        return None

    def _global_size(self, error: str) -> Finding | None:
        if self.record.call:
            return None
        self.subject.begin(False)
        undefined = re.match(r"NameError: name '(\w+)'", error)
        names = (
            [undefined[1]]
            if undefined
            else self.subject.run_inside(tools.numbers_read_by, self.record.function)
        )
        if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
            return None
        before = {} if undefined else {name: self.subject.run_inside(tools.value_of, name) for name in names}
        sizes = [name for name in names if undefined or isinstance(before[name], (int, float))]

        def bind(name: str, value: object) -> None:
            self.subject.run_inside(tools.bind, name, value)

        found = conventions.global_size(self.record, sizes, bind, self._run)
        for name in sizes:  # Other parts are examined in this sandbox too.
            bind(name, before[name]) if name in before else self.subject.run_inside(tools.unbind, name)
        return found

    def _exception(self, error: str, index: int) -> Finding:
        if as_number := conventions.size_one_array(error):
            return replace(as_number, probe=index)
        own = self.subject.outline.callables.get(self.record.function)
        if own is not None and not self.record.call and not self.mine[index].line and "argument" in error:
            wanted = ", ".join(self.record.parameters)
            return finding(
                "signature",
                f"The checks call `{self.record.function}({wanted})`, but yours takes ({', '.join(own)}).",
                index,
            )
        return Finding(("auto_exception",), sentence(f"your code raised {error.rstrip(': ')}"), index)

    def _inconsistent(self) -> Finding | None:
        index = self.wrong[-1]
        again = self._run(self.record.probes[index])
        if again.error or _behaviour([again]) == _behaviour([self.mine[index]]):
            return None
        return finding(
            "inconsistent",
            "Called twice with the same input, your code gives different results. Look for something kept "
            "between calls (a global, a list as a default value), random numbers, or `np.empty`.",
            index,
        )

    def _swapped_members(self) -> Finding | None:
        swapped = [Outcome(each.value[::-1]) for each in self.mine if isinstance(each.value, tuple)]
        if len(swapped) == len(self.mine) and same_results(
            swapped, self.record.expected, self.record.tolerance
        ):
            return finding("return_order", "You return the right values, in the reverse order.")
        return None

    def _measured(self) -> Iterator[measuring.Measured]:
        """Each wrong numeric value of the result."""
        record, first = self.record, self.record.expected[0].value
        whole = f"the result of {_name_of(record.call)} in probes.py" if record.call else "your result"
        if self.part.mutates and not record.call:
            whole = "what you leave in the argument"
        picks: dict[str, Callable[[Any], Any]] = {whole: lambda value: value}
        if isinstance(first, tuple):
            if not all(
                isinstance(each.value, (tuple, list)) and len(each.value) == len(first) for each in self.mine
            ):
                return
            member = f"of {whole}" if record.call else "that you return"
            picks = {f"the {ordinal(index)} value {member}": itemgetter(index) for index in range(len(first))}
        for what, pick in picks.items():
            right = [
                each.astype(float)
                for each in (as_numbers(pick(o.value)) for o in record.expected)
                if each is not None
            ]
            found = (
                fitted(pick(outcome.value), each) for outcome, each in zip(self.mine, right, strict=False)
            )
            mine = [each.astype(float) for each in found if each is not None and each.dtype.kind != "c"]
            if len(mine) == len(right) == len(self.mine) and not equal(mine, right, record.tolerance):
                yield measuring.Measured(what, mine, right, pick, record)

    def _mutant(self) -> Finding | None:
        mutants, tolerance = self.record.mutants, self.record.tolerance
        return _one_slip([each.text for each in mutants if same_results(self.mine, each.outcomes, tolerance)])

    def _among(self, descriptions: list[str], results: np.ndarray) -> Finding | None:
        numbers = all_numbers(self.mine)
        if numbers is None or sample(numbers).shape != results.shape[1:]:
            return None
        # Among so many mutants, only close agreement counts.
        alike = np.isclose(results, sample(numbers), 1e-6, 1e-9).all(axis=1)
        return _one_slip([descriptions[index] for index in np.flatnonzero(alike)])

    def _plain_facts(self) -> Finding:
        for index in self.wrong:
            outcome = self.mine[index]
            if outcome.error:
                return Finding((), sentence(f"your code raised {outcome.error}"), index)
            if mismatch := self._form_mismatch(index):
                name = {"none": "no_return"}.get(mismatch.aspect, mismatch.aspect)
                return finding(name, sentence(str(mismatch)), index)
        return Finding(
            (), "Your result differs from the expected one. Work this example by hand, and compare each step."
        )

    def _example(self, index: int) -> Example:
        record, outcome = self.record, self.mine[index]
        inputs = dict(zip(record.parameters, map(show, record.probes[index]), strict=False))
        if record.call:
            inputs["compared"] = f"what {_name_of(record.call)} in probes.py makes of your code"
        expected = ("for example " if self.part.open_ended else "") + show(record.expected[index].value)
        return Example(
            inputs=inputs, yours=outcome.error.partition(":")[0] or show(outcome.value), expected=expected
        )


def _name_of(call: Callable[..., Any]) -> str:
    return f"`{call.__name__}`" if call.__name__.isidentifier() else "the `call`"


def _one_slip(descriptions: list[str]) -> Finding | None:
    if not descriptions:
        return None
    slips = listed(list(dict.fromkeys(descriptions))[:MAX_SLIPS_NAMED], "or")
    return finding(
        "mutant", f"You are one slip away: a right solution gives exactly your results with {slips}."
    )


def changed_arguments(names: list[str]) -> Finding:
    which = listed(f"`{name}`" for name in names) if names else "an argument"
    return finding(
        "changes_argument",
        f"Your code changes {which} in place, which the caller does not expect. `x -= ...` and `x[i] = ...` "
        "write into the caller's own data: build a new one, or work on a copy.",
    )


def _form_mismatch(value: Any, expected: Any) -> Mismatch | None:
    try:
        assert_close(value, like=expected)
    except Mismatch as mismatch:
        return mismatch
    return None


def _behaviour(outcomes: list[Outcome]) -> str:
    """Equal for code that gives the same results, up to rounding."""

    def digest(value: Any) -> str:
        if isinstance(value, tuple):
            return ";".join(map(digest, value[:20]))
        array = as_numbers(value)
        if array is None or array.dtype.kind == "c":
            return show(value)
        return f"{np.squeeze(array).shape}" + ",".join(
            f"{round(each, 9) + 0:.5g}" for each in array.ravel()[:200].tolist()
        )

    text = "|".join(each.error.partition(":")[0] or digest(each.value) for each in outcomes)
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]
