"""One Canvas question as a draft, marked as Canvas marks it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from grader.course.questions import read_truth
from grader.importing.banks.canvas_numbers import calculated, numerical
from grader.importing.banks.canvas_texts import COMMENT_LEADS, CanvasTexts, asked_for, metadata
from grader.importing.banks.drafts import CannotCarry, DraftQuestion
from grader.importing.banks.export import Export
from grader.importing.banks.numbers import number, written
from grader.importing.banks.yaml_text import printable
from grader.text import one_line

PASSAGE = "text_only_question"
# New Quizzes name the rule for marking. With any other, it is not the rule of a classic quiz.
_CLASSIC_RULES = {
    "multiple_answers_question": ("PartialScore",),
    "matching_question": ("PartialDeep",),
    "short_answer_question": ("TextEquivalence", "TextInChoices", "Equivalence"),
}


def question_type(item: Element) -> str:
    return metadata(item, "itemmetadata/qtimetadata").get("question_type", "")


def read_item(item: Element, export: Export) -> DraftQuestion:
    draft = DraftQuestion(item.get("title") or "(no name)")
    facts = metadata(item, "itemmetadata/qtimetadata")
    kind = question_type(item)
    try:
        if not kind:
            raise CannotCarry("it has no `question_type`; only QTI as Canvas writes it is read")
        if kind not in _KINDS:
            raise CannotCarry(f"a quiz has no kind like Canvas's `{kind}`")
        draft.points = written(number(facts.get("points_possible") or "1"))
        rule = facts.get("scoring_algorithm")
        if rule and rule not in _CLASSIC_RULES.get(kind, (rule,)):
            draft.obstacles.append(f"it is marked by Canvas's rule `{rule}`, which a quiz does not have")
        texts = CanvasTexts(draft, item, export)
        draft.fields["prompt"] = texts.prompt(item.find("presentation/material/mattext"))
        if _has_unread_material(item):
            draft.obstacles.append("its text is in pieces or has attached media, which Canvas does not write")
        for ident, lead in COMMENT_LEADS.items():
            draft.explain(texts.comment(ident), lead)
        draft.fields.update(_KINDS[kind](texts))
    except CannotCarry as error:
        draft.fields.clear()
        draft.obstacles = [str(error)]
    return draft


def _has_unread_material(item: Element) -> bool:
    parts = [[part.tag for part in material] for material in item.iter("material")]
    return len(item.findall("presentation/material")) > 1 or any(
        tags not in ([], ["mattext"]) for tags in parts
    )


def _options(texts: CanvasTexts) -> list[dict[str, Any]]:
    correct = {(test.text or "").strip() for rule in texts.all_or_nothing_rules() for test in asked_for(rule)}
    options = [
        {
            "text": texts.option(label.find(".//mattext")),
            "correct": label.get("ident") in correct,
            "why": texts.comment(f"{label.get('ident')}_fb"),
        }
        for label in texts.item.iterfind("presentation//response_label")
    ]
    # Canvas's form starts with four options, and keeps those that were left blank.
    return [option for option in options if option["text"] or option["correct"]]


def _choice(texts: CanvasTexts) -> dict[str, Any]:
    options = _options(texts)
    return {
        "kind": "choice",
        "accept_any": sum(option["correct"] for option in options) > 1,
        "options": options,
    }


def _multi(texts: CanvasTexts) -> dict[str, Any]:
    # The export says all or nothing, but Canvas gives (right - wrong) / number correct, as a quiz does.
    return {"kind": "multi", "options": _options(texts)}


def _true_false(texts: CanvasTexts) -> dict[str, Any]:
    options = _options(texts)
    keys = [read_truth(option["text"]) for option in options if option["correct"]]
    if keys not in ([True], [False]):  # Perhaps in another language.
        return {"kind": "choice", "shuffle": False, "options": options}
    for option in options:
        texts.draft.explain(option["why"], f"If you chose {option['text'].lower()}:")
    return {"kind": "boolean", "answer": str(keys[0]).lower()}


def _short_answer(texts: CanvasTexts) -> dict[str, Any]:
    accepted = [text for rule in texts.all_or_nothing_rules() for text in _typed(rule)]
    for rule in texts.rules():
        for comment in texts.answer_comments(rule):
            texts.draft.explain(comment, "".join(f"If you wrote `{text}`:" for text in _typed(rule)[:1]))
    return {"kind": "text", "answer": accepted}


def _typed(rule: Element) -> list[str]:
    return [one_line(printable(test.text)) for test in asked_for(rule) if test.text and test.text.strip()]


def _matching(texts: CanvasTexts) -> dict[str, Any]:
    keys = {test.get("respident"): test.text for rule in texts.scoring_rules() for test in asked_for(rule)}
    pairs = []
    offered: list[str] = []
    for item in texts.item.iterfind("presentation//response_lid"):
        ident = item.get("ident", "")
        options = {
            label.get("ident"): texts.option(label.find(".//mattext"))
            for label in item.iter("response_label")
        }
        if keys.get(ident) not in options:
            raise CannotCarry("one of its items has no right answer")
        why = texts.comment(f"{ident.removeprefix('response_')}_fb")
        pairs.append(
            {"left": texts.option(item.find("material/mattext")), "right": options[keys[ident]], "why": why}
        )
        offered += options.values()
    rights = {pair["right"] for pair in pairs}
    spare = [{"text": text} for text in dict.fromkeys(offered) if text and text not in rights]
    return {"kind": "match", "pairs": pairs, "options": spare}


def _essay(texts: CanvasTexts) -> dict[str, Any]:
    return {"kind": "essay"}


def _passage(texts: CanvasTexts) -> dict[str, Any]:
    return {}


_KINDS: dict[str, Callable[[CanvasTexts], dict[str, Any]]] = {
    "multiple_choice_question": _choice,
    "multiple_answers_question": _multi,
    "true_false_question": _true_false,
    "short_answer_question": _short_answer,
    "matching_question": _matching,
    "numerical_question": numerical,
    "calculated_question": calculated,
    "essay_question": _essay,
    PASSAGE: _passage,
}
