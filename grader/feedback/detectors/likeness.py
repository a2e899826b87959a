"""Code that behaves like a right solution with one slip, or that lacks a trait of the reference."""

from __future__ import annotations

from grader.feedback.baseline import traits
from grader.feedback.baseline.recording import Behaviour
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, sentence, symptom
from grader.feedback.locating.wording import WORDS
from grader.feedback.measured import Measured
from grader.feedback.outcomes import same_results
from grader.feedback.relations import Series, equal
from grader.sandbox.inside.inspection.faults import Fault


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


def mistake_in_one_value(examination: Examination) -> Finding | None:
    """Of several values that the code returns, one is just as a listed mistake makes it."""
    for value in examination.values if len(examination.values) > 1 else ():
        others = [each for each in examination.values if each is not value]
        alike = [
            mistake
            for mistake in examination.record.mistakes
            if _gives(value, mistake, value.mine)
            and all(_gives(each, mistake, each.right) for each in others)
        ]
        if len(alike) == 1:
            rest = sentence(WORDS[Fault.SOMETHING_ELSE])
            return Finding((alike[0].id,), f"{alike[0].text} {rest}", insight=Insight.SYMPTOM)
    return None


def _gives(value: Measured, behaviour: Behaviour, series: Series) -> bool:
    found = value.series(behaviour)
    return found is not None and equal(found, series, value.tolerance)


def lacking_trait(examination: Examination) -> Finding | None:
    return first_lacking_trait(examination) if examination.is_comparable else None


def first_lacking_trait(examination: Examination) -> Finding | None:
    record = examination.record
    for trait in record.traits:
        if traits.applies(trait, examination.mine, examination.wrong, examination.run, record.tolerance):
            return Finding((trait.id,), trait.text, insight=Insight.SYMPTOM)
    return None


def _one_slip(descriptions: list[str]) -> Finding | None:
    """Where several slips give these results, naming any would be a guess."""
    if len(set(descriptions)) != 1:
        return None
    return symptom(
        "mutant",
        f"Your results are exactly those of the right formula with one slip in it: {descriptions[0]}.",
    )
