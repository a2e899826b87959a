"""Moodle's numerical and calculated questions."""

from __future__ import annotations

from typing import Any
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import CannotCarry
from grader.importing.banks.export import text_at
from grader.importing.banks.moodle_texts import (
    DATASETS,
    MoodleAnswer,
    MoodleTexts,
    is_on,
    refuse_partial_credit,
)
from grader.importing.banks.numbers import (
    Span,
    Variable,
    decimal_places,
    number,
    one_span,
    parameters,
    written,
)

_ANY_NUMBER = "*"
_RELATIVE = "1"
_NOMINAL = "2"


def numerical(texts: MoodleTexts) -> dict[str, Any]:
    answers = _answers(texts)
    right = [answer for answer in answers if answer.percent == 100]
    span = one_span(texts.draft, list(map(_span, right)))
    # Moodle takes the first answer that fits.
    earlier = answers[: answers.index(right[-1])]
    if any(answer.percent != 100 and _span(answer).overlaps(span) for answer in earlier):
        texts.draft.obstacles.append("a wrong answer takes some numbers out of the right range")
    mistakes = [(written(number(answer.text)), answer.feedback) for answer in answers if _is_mistake(answer)]
    return {"kind": "numeric", **span.as_key(), "mistakes": _mistakes(mistakes)}


def calculated(texts: MoodleTexts) -> dict[str, Any]:
    answers = _answers(texts)
    right = [answer for answer in answers if answer.percent == 100]
    if not right:
        raise CannotCarry("no formula earns full marks")
    if len(right) > 1:
        texts.draft.obstacles.append("it accepts several formulas, and a question has one `answer`")
    if answers[0] is not right[0]:
        texts.draft.obstacles.append("a wrong formula is tried before the right one, and may overrule it")
    key = texts.formula(right[0].text)
    mistakes = [(texts.formula(answer.text), answer.feedback) for answer in answers if _is_mistake(answer)]
    datasets = [
        each for each in texts.question.iterfind(DATASETS) if text_at(each, "name/text") in texts.used_names
    ]
    if is_on(texts.question, "synchronize") and any(
        text_at(each, "status/text") == "shared" for each in datasets
    ):
        texts.draft.obstacles.append("it shares its numbers with other questions")
    return {
        "kind": "numeric",
        "parameters": parameters(texts.draft, [_variable(texts, each) for each in datasets]),
        "answer": key,
        "tolerance": _tolerance(texts, right[0].element),
        "mistakes": _mistakes(mistakes),
    }


def _answers(texts: MoodleTexts) -> list[MoodleAnswer]:
    """The answers that name a number. Feedback that is no hint about a mistake goes to `why`."""
    draft = texts.draft
    answers = texts.answers()
    refuse_partial_credit(draft, answers)
    if unit := text_at(texts.question, "units/unit/unit_name"):
        draft.obstacles.append(f"it takes a unit (`{unit[:40]}`), and here an answer is a bare number")
    for answer in answers:
        if answer.text == _ANY_NUMBER and (answer.percent or answer is not answers[-1]):
            draft.obstacles.append("the wildcard `*` decides its marks")
        if answer.percent == 100:
            draft.explain(answer.feedback, "If right:")
        elif answer.text == _ANY_NUMBER:
            draft.explain(answer.feedback, "If wrong:")
    return [answer for answer in answers if answer.text != _ANY_NUMBER]


def _is_mistake(answer: MoodleAnswer) -> bool:
    return answer.percent != 100 and bool(answer.feedback)


def _mistakes(found: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [
        {"id": f"mistake_{n}", "answer": answer, "hint": hint} for n, (answer, hint) in enumerate(found, 1)
    ]


def _span(answer: MoodleAnswer) -> Span:
    middle = number(answer.text)
    tolerance = abs(number(text_at(answer.element, "tolerance", "0")))
    return Span(middle - tolerance, middle + tolerance)


def _tolerance(texts: MoodleTexts, answer: Element) -> str:
    tolerance = abs(number(text_at(answer, "tolerance", "0")))
    kind = text_at(answer, "tolerancetype", _RELATIVE)
    if not tolerance:
        return ""
    if kind == _NOMINAL:
        return written(tolerance)
    if kind != _RELATIVE:
        texts.draft.obstacles.append("its tolerance is geometric, so it is not the same on both sides")
    return f"{written(tolerance * 100)}%"


def _variable(texts: MoodleTexts, dataset: Element) -> Variable:
    return Variable(
        name=texts.names[text_at(dataset, "name/text")],
        span=Span(
            number(text_at(dataset, "minimum/text", "1")), number(text_at(dataset, "maximum/text", "10"))
        ),
        decimals=decimal_places(text_at(dataset, "decimals/text", "1")),
        values=[number(text_at(item, "value")) for item in dataset.iterfind("dataset_items/dataset_item")],
    )
