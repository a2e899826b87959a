"""A wrong formula that an exception, or another convention, would keep out of sight."""

from __future__ import annotations

from dataclasses import replace

from grader.feedback.detectors import conventions, likeness, measuring
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight
from grader.feedback.outcomes import has_fractions

_ON_RESULTS_ALONE = (
    likeness.listed_mistake,
    measuring.simple_relation,
    measuring.other_result,
)


def _in_results(examination: Examination) -> Finding | None:
    return next(filter(None, (detector(examination) for detector in _ON_RESULTS_ALONE)), None)


def behind_a_convention(examination: Examination) -> Finding | None:
    record = examination.record
    # Code that runs as it is called needs no convention, and labels fit one too easily.
    as_called = examination.with_outcomes(conventions.as_expected(examination.mine, record.expected))
    if as_called.runs_cleanly or not has_fractions(record.expected):
        return None
    for convention, outcomes in conventions.workable_conventions(examination):
        if not convention.is_plain and not examination.raising:
            continue
        if second := _in_results(
            examination.with_outcomes(conventions.as_expected(outcomes, record.expected))
        ):
            message = (
                f"Two things are off. First, {convention.advice} Second, after that change: {second.message}"
            )
            return Finding((*convention.ids, *second.ids), message, insight=Insight.CAUSE)
    return None


def behind_an_exception(examination: Examination, found: Finding) -> Finding:
    """Adds to a finding about an exception what is wrong on the probes that do run."""
    running = [index for index, each in enumerate(examination.mine) if not each.error]
    if not examination.raising or not running or not has_fractions(examination.record.expected):
        return found
    rest = examination.only(running)
    if not rest.wrong or not rest.runs_cleanly:
        return found
    second = _in_results(rest) if len(running) > 1 else None
    message = f"{found.message} On some examples that do run, your result is wrong too."
    if second is None:
        return replace(found, message=message)
    return replace(found, ids=(*found.ids, *second.ids), message=f"{message} {second.message}")
