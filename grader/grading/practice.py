"""Verdicts and feedback in a workspace, from the public checks and the probes alone."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import NoReturn

from grader.feedback.finding import Finding
from grader.grading import rules
from grader.grading.explaining import NOTHING_TO_SAY, Explainer, Explanation
from grader.grading.scoring import PartScore, score_of
from grader.results import DONE
from grader.sandbox.host.channel import CheckAborted

_UNCHECKED = "This part has no public checks; only hidden ones will tell."
_ONLY_ADVICE = (
    "This part has no public checks, so this comes from made-up inputs. Only the hidden checks count."
)


class _NeedsFixing(CheckAborted):
    """Raised where a part calls one that has failed. There is no reference here to stand in."""


def judge_parts(
    explainer: Explainer, only: Collection[str] = ()
) -> tuple[dict[str, PartScore], dict[str, Explanation]]:
    """Each part's verdict, and what to say about it: of all parts, or of `only` these and those that they use."""
    spec = explainer.spec
    wanted = set(only or spec.parts).union(*map(spec.all_uses, only))
    marks: dict[str, PartScore] = {}
    explanations: dict[str, Explanation] = {}
    for part in (each for each in spec.order() if each in wanted):
        failed = [each for each in marks if each in spec.all_uses(part) and marks[each].verdict not in DONE]
        marks[part], explanations[part] = _judge(explainer, part, failed)
        explainer.discard_edits()
    return marks, explanations


def _refuse(caller: str, name: str, /, *args: object, **kwargs: object) -> NoReturn:
    raise _NeedsFixing("error", f"`{caller}` calls `{name}`, so fix `{name}` first.")


def _unchecked(explainer: Explainer, part: str) -> Explanation:
    """A made-up input may be outside the contract, so it earns advice and never a verdict."""
    examination = explainer.examine_generated(part)
    explanation = explainer.from_probes(examination) if examination and examination.wrong else None
    if explanation is None:
        return Explanation(Finding((), _UNCHECKED))
    message = f"{explanation.finding.message}\n{_ONLY_ADVICE}"
    return replace(explanation, finding=replace(explanation.finding, message=message), is_advice=True)


def _judge(explainer: Explainer, part: str, failed: list[str]) -> tuple[PartScore, Explanation]:
    spec = explainer.spec
    subject = explainer.subject
    function = spec.function(part)
    if found := explainer.from_outline(part):
        if function in explainer.outline.unloadable:
            return PartScore(0, "error"), Explanation(found)
        return PartScore(0, "missing"), Explanation(found)
    if found := rules.violation(spec, part, subject.program.usage, failed):
        return PartScore(0, "wrong"), Explanation(found)

    blocked = [name for name in map(spec.function, failed) if name != function]
    try:
        subject.use_stand_ins({name: partial(_refuse, function, name) for name in blocked})
        results = explainer.run_public(part)
        mark = score_of(results, spec.mutation_penalty)
        for result in results:
            if isinstance(result.cause, CheckAborted):
                raise result.cause
        examination = explainer.examine(part)
    except _NeedsFixing as stop:
        return PartScore(0, "wrong"), Explanation(Finding((), stop.reason))
    except CheckAborted as stop:
        return PartScore(0, stop.verdict), explainer.after_stop(part, stop, public=True)

    if mark.verdict == "passed" and not (examination and examination.seems_wrong(spec.mutation_penalty > 0)):
        if results or (examination and examination.record.is_decisive):
            printed = next((result.output for result in results if result.output.strip()), "")
            return mark, replace(NOTHING_TO_SAY, output=printed)
        return PartScore(0, "answered"), _unchecked(explainer, part)
    wider = explainer.examine_wider(part, examination)
    explanation = (examination and explainer.from_probes(examination, wider)) or explainer.from_public(
        results, examination
    )
    raised = mark.verdict == "error" or (examination and any(each.error for each in examination.mine))
    return PartScore(0, "error" if raised else "wrong", results), explanation or NOTHING_TO_SAY
