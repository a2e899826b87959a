"""Canvas's numerical and formula questions."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any
from xml.etree.ElementTree import Element

from grader.course.arithmetic import evaluate
from grader.importing.banks.canvas_texts import CALCULATED, CanvasTexts
from grader.importing.banks.drafts import CannotCarry
from grader.importing.banks.export import text_at
from grader.importing.banks.formulas import CANVAS_FUNCTIONS, rewritten
from grader.importing.banks.numbers import (
    Span,
    Variable,
    decimal_places,
    number,
    one_span,
    parameters,
    written,
)

_FLOAT_ERROR = Fraction(1, 10**9)


def numerical(texts: CanvasTexts) -> dict[str, Any]:
    spans = []
    for rule in texts.all_or_nothing_rules():
        spans.append(_span(texts, rule))
        for comment in texts.answer_comments(rule):
            texts.draft.explain(comment, "If right:")
    return {"kind": "numeric", **one_span(texts.draft, spans).as_key()}


def _span(texts: CanvasTexts, rule: Element) -> Span:
    exact = text_at(rule, ".//varequal")
    low = text_at(rule, ".//vargte") or text_at(rule, ".//vargt") or exact
    high = text_at(rule, ".//varlte") or text_at(rule, ".//varlt") or exact
    if rule.find(".//vargt") is not None:
        # The export gives a range, while Canvas itself compares the leading digits.
        texts.draft.notes.append(
            "its significant digits became a `tolerance`: any number that rounds to the key"
        )
    return Span(*sorted([number(low), number(high)]))


def calculated(texts: CanvasTexts) -> dict[str, Any]:
    rules = texts.item.find(CALCULATED)
    formulas = texts.item.find(f"{CALCULATED}/formulas")
    if rules is None or formulas is None or not len(formulas):
        raise CannotCarry("the export does not have its formula")
    if formulas.get("scientific_notation") == "true":
        raise CannotCarry("its key is rounded in scientific notation")
    formula = _joined(texts, formulas)
    places = decimal_places(formulas.get("decimal_places") or "0")
    _compare_with_stored_answers(texts, rules, formula, places)
    tolerance = text_at(rules, "answer_tolerance", "0")
    amount = abs(number(tolerance.removesuffix("%")))
    is_percent = tolerance.endswith("%") or rules.find("answer_tolerance[@margin_type='percent']") is not None
    return {
        "kind": "numeric",
        "parameters": parameters(
            texts.draft, [_variable(texts, rules, var) for var in rules.iterfind("vars/var")]
        ),
        # Canvas marks against the rounded result.
        "answer": f"round({formula}, {places})",
        "tolerance": written(amount) + "%" * is_percent if amount else "",
    }


def _joined(texts: CanvasTexts, formulas: Element) -> str:
    """The last line is the key. Earlier lines, like `total = a + b`, name its parts."""
    names = {"pi": "pi", "e": "exp(1)", **{name: name for name in texts.names.values()}}
    formula = ""
    for line in formulas:
        name, _, source = (line.text or "").rpartition("=")
        source = re.sub(r"\w+", lambda word: texts.names.get(word[0], word[0]), source)
        formula = rewritten(source, names, CANVAS_FUNCTIONS)
        names[name.strip()] = formula
    return formula


def _compare_with_stored_answers(texts: CanvasTexts, rules: Element, formula: str, places: int) -> None:
    """Canvas marks by the answers that it stored, so the formula must give them."""
    for stored in rules.iterfind("var_sets/var_set"):
        values = {
            texts.names.get(var.get("name", ""), ""): Decimal(written(number(var.text or "")))
            for var in stored.iterfind("var")
        }
        answer = number(text_at(stored, "answer"))
        try:
            gap = abs(evaluate(formula, values) - answer)
        except (ArithmeticError, ValueError) as error:
            raise CannotCarry(str(error).rstrip(".")) from None
        if gap > Fraction(1, 2 * 10**places) + _FLOAT_ERROR * (abs(answer) + 1):
            texts.draft.obstacles.append(f"its formula does not give the stored answer {written(answer)}")
            return


def _variable(texts: CanvasTexts, rules: Element, var: Element) -> Variable:
    name = var.get("name", "")
    stored = [each for each in rules.iterfind("var_sets/var_set/var") if each.get("name") == name]
    return Variable(
        name=texts.names[name],
        span=Span(number(text_at(var, "min")), number(text_at(var, "max"))),
        decimals=decimal_places(var.get("scale") or "0"),
        values=[number(each.text or "") for each in stored],
    )
