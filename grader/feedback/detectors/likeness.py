"""Code that behaves like a right solution with one slip, or that lacks a trait of the reference."""

from __future__ import annotations

from grader.feedback.baseline import traits
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, symptom
from grader.feedback.outcomes import same_results


def listed_mistake(examination: Examination) -> Finding | None:
    """The author's hint. It is asked before every detector."""
    if len(examination.known_mistakes) != 1:
        return None
    (mistake,) = examination.known_mistakes
    return Finding((mistake.id,), mistake.text, insight=Insight.CAUSE)


def common_slip(examination: Examination) -> Finding | None:
    # Behind an author's `call`, such as a class's `fit`, very different faults look alike.
    if not examination.is_comparable or examination.record.call:
        return None
    record = examination.record
    alike = [
        each for each in record.mutants if same_results(examination.mine, each.outcomes, record.tolerance)
    ]
    return _one_slip([each.text for each in alike])


def lacking_trait(examination: Examination) -> Finding | None:
    if not examination.is_comparable:
        return None
    record = examination.record
    for trait in record.traits:
        if traits.applies(trait, examination.mine, examination.wrong, examination.run, record.tolerance):
            return Finding((trait.id,), trait.text, insight=Insight.SYMPTOM)
    return None


def _one_slip(descriptions: list[str]) -> Finding | None:
    """Where several slips give these results, naming any would be a guess."""
    if len(set(descriptions)) != 1:
        return None
    return symptom("mutant", f"A right solution gives exactly your results with {descriptions[0]}.")
