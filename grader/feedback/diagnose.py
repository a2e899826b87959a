"""Picks the one most useful thing to say about an examined part, with its line and an example."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from grader.feedback.baseline.recording import ENOUGH_PROBES
from grader.feedback.detectors import DETECTORS, LAST_RESORTS, conventions, likeness, returning, two_faults
from grader.feedback.detectors.base import Detector
from grader.feedback.examination import Examination
from grader.feedback.examples import showing
from grader.feedback.examples.quirks import size_of
from grader.feedback.examples.sequences import replay
from grader.feedback.finding import Blame, Finding, Insight, where_raised, without_line
from grader.feedback.locating.lines import LOCATORS, bad_number, by_repair, unsound_model
from grader.feedback.locating.oddities import mismatched_ones, oddity
from grader.feedback.outcomes import fingerprint, has_fractions
from grader.results import Example
from grader.sandbox.host.channel import CheckAborted
from grader.text import escape_controls

MAX_FAULT_CHARACTERS = 600

_T = TypeVar("_T")

_PLAIN = Finding(
    (),
    "Your result differs from the expected one. Follow your code through this example, step by step.",
    insight=Insight.SYMPTOM,
)


@dataclass(frozen=True)
class Diagnosis:
    """A finding, with what the code did on the probe that shows it."""

    finding: Finding
    example: Example | None = None
    output: str = ""
    behaviour: str = ""
    """Equal for wrong answers that give the same results on the probes."""


class Diagnostician:
    """Runs the detectors and the locators. One that fails costs only its own finding."""

    def __init__(self, changes_cost: bool) -> None:
        self.changes_cost = changes_cost
        """Whether the exercise takes points for changing an argument."""
        self.faults: list[str] = []
        """Our own failures, for staff."""

    def diagnose(self, examination: Examination, wider: Examination | None = None) -> Diagnosis | None:
        """None if the probes show nothing wrong. `wider` has generated inputs as well."""
        if examination.wrong and set(examination.wrong) <= set(examination.record.withheld):
            return Diagnosis(self._on_withheld_probes(examination))
        examination = examination.without_withheld()
        wider = wider and wider.without_withheld()
        found = self._listed(examination)
        # A few labels or counts are too little to tell one wrong answer from another.
        if not found and wider and wider.wrong and not has_fractions(examination.record.expected):
            examination = wider
        if not found and examination.wrong:
            found = self.first_finding(DETECTORS, examination)
            if found is None or _is_past_the_first_wrong_call(examination, found):
                found = _PLAIN
        if found is None:
            return self._changed_argument(examination) if self.changes_cost else None
        if not examination.wrong:  # A listed mistake that only changes an argument.
            line = self.attempt(returning.line_of_change, examination) or 0
            return Diagnosis(replace(found, line=line), output=examination.mine[0].output)
        index = found.probe
        if index is None:
            index = min(examination.wrong, key=lambda each: size_of(examination.record.probes[each])[0])
        found = replace(found, line=found.line or examination.mine[index].line)
        found = self._located(examination, found)
        diagnosis = self._shown(examination, index, self._with_change(examination, found), wider)
        return replace(diagnosis, behaviour=fingerprint(examination.mine))

    def can_show(self, examination: Examination) -> bool:
        """Whether the probes are enough by themselves: one that fails is small, and the results are telling."""
        if not examination.wrong or len(examination.mine) < ENOUGH_PROBES:
            return False
        sizes = [size_of(examination.record.probes[index])[0] for index in examination.wrong]
        is_telling = has_fractions(examination.record.expected) or bool(examination.known_mistakes)
        return is_telling and min(sizes) <= showing.FEW_VALUES

    def located_in_a_model(self, examination: Examination, found: Finding) -> Finding:
        """For an open-ended part that runs, and fails a check."""
        steps = (mismatched_ones, by_repair, bad_number, oddity, unsound_model)
        found = replace(found, insight=Insight.SYMPTOM)
        return next(filter(None, (self.attempt(each, examination, found) for each in steps)), found)

    def last_resort(self, examination: Examination) -> Diagnosis | None:
        """For a part that has failed, although its values are right on every probe."""
        examination = examination.without_withheld()
        found = self.first_finding(LAST_RESORTS, examination)
        if found is None:
            return self._changed_argument(examination)
        return self._shown(examination, found.probe or 0, self._located(examination, found), None)

    def attempt(self, step: Callable[..., _T], *args: object) -> _T | None:
        """The step's result, or None if it fails."""
        try:
            with np.errstate(all="ignore"):
                return step(*args)
        except CheckAborted:  # An odd call may run into a limit.
            return None
        except Exception as error:
            fault = f"{step.__name__}: {type(error).__name__}: {error}"
            self.faults.append(escape_controls(fault, MAX_FAULT_CHARACTERS))
            return None

    def first_finding(self, detectors: Iterable[Detector], examination: Examination) -> Finding | None:
        return next(filter(None, (self.attempt(each, examination) for each in detectors)), None)

    def _listed(self, examination: Examination) -> Finding | None:
        found = self.attempt(likeness.listed_mistake, examination)
        # Code that only raises shows little of itself: it may be right under another convention.
        if found and len(examination.raising) == len(examination.mine):
            convention = self.first_finding(
                (conventions.other_convention, conventions.scalars_only), examination
            )
            if convention and convention.insight is Insight.CAUSE:
                message = f"{found.message} {convention.message}"
                return replace(found, ids=(*found.ids, *convention.ids), message=message)
        return found

    def _on_withheld_probes(self, examination: Examination) -> Finding:
        """No value is mentioned, since the probe is a hidden check's input too."""
        outcome = examination.mine[examination.wrong[0]]
        found = Finding((), "Your result is wrong on some very small input.", insight=Insight.SYMPTOM)
        if outcome.error:
            message = f"Your code raises {outcome.error.kind} on some very small input."
            found = Finding(("auto_exception",), message, line=outcome.line)
        return self.attempt(by_repair, examination, found) or where_raised(found)

    def _located(self, examination: Examination, found: Finding) -> Finding:
        with_second = None
        if not examination.known_mistakes:
            with_second = self.attempt(two_faults.behind_an_exception, examination, found)
        if with_second and with_second.ids != found.ids:  # Both faults have a name already.
            mended = self.attempt(by_repair, examination, found)
            is_one_fault = mended and found.insight is not Insight.CAUSE
            return mended if mended and is_one_fault else _unconfirmed(examination, with_second)
        located = (self.attempt(locator, examination, found) for locator in LOCATORS)
        return next(filter(None, located), None) or _unconfirmed(examination, with_second or found)

    def _changed_argument(self, examination: Examination) -> Diagnosis | None:
        change = returning.changed_argument(examination)
        if change is None:
            return None
        line = self.attempt(returning.line_of_change, examination) or 0
        return Diagnosis(replace(change, line=line), output=examination.mine[0].output)

    def _with_change(self, examination: Examination, found: Finding) -> Finding:
        known = examination.known_mistakes
        is_in_the_hint = len(known) == 1 and any(each.changed for each in known[0].outcomes)
        change = returning.changed_argument(examination)
        if change is None or is_in_the_hint or not self.changes_cost:
            return found
        return replace(found, ids=(*found.ids, *change.ids), message=f"{found.message} {change.message}")

    def _shown(
        self, examination: Examination, index: int, found: Finding, wider: Examination | None
    ) -> Diagnosis:
        is_large = size_of(examination.record.probes[index])[0] > showing.FEW_VALUES
        if wider and is_large and found.probe is None:
            alike = (each for each in wider.wrong if _fail_alike(wider, each, examination, index))
            smaller = next(alike, None)
            if smaller is not None:
                examination = wider
                index = smaller
        return Diagnosis(
            found, self.attempt(showing.example, examination, index), examination.mine[index].output
        )


def _is_past_the_first_wrong_call(examination: Examination, found: Finding) -> bool:
    """Sequences of calls come shortest first. What a longer one gives may only follow from an earlier fault."""
    if examination.record.call is not replay or examination.raising:
        return False
    return found.insight is not Insight.CAUSE and found.probe not in (None, examination.wrong[0])


def _unconfirmed(examination: Examination, found: Finding) -> Finding:
    """A finding whose line no locator has borne out."""
    is_raising_line = any(each.error and each.line == found.line for each in examination.mine)
    if is_raising_line and found.blame is Blame.DOUBTFUL:
        return without_line(found, examination.subject.program.source, "The error was raised")
    if is_raising_line and (examination.known_mistakes or found.insight is not Insight.CAUSE):
        return where_raised(found)
    return found


def _fail_alike(one: Examination, index: int, other: Examination, other_index: int) -> bool:
    first = one.mine[index]
    second = other.mine[other_index]
    if first.error or second.error:
        return first.error == second.error and first.line == second.line
    return bool(one.form_mismatch(index)) == bool(other.form_mismatch(other_index))
