"""One Moodle question as a draft, marked as Moodle's question types mark it."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import CannotCarry, DraftQuestion
from grader.importing.banks.export import text_at
from grader.importing.banks.markdown import to_markdown
from grader.importing.banks.moodle_numbers import calculated, numerical
from grader.importing.banks.moodle_texts import MoodleAnswer, MoodleTexts, is_on, refuse_partial_credit
from grader.importing.banks.numbers import number, written
from grader.importing.banks.yaml_text import printable
from grader.text import one_line

_WILDCARD = re.compile(r"(?<!\\)\*")
_FEEDBACK_LEADS = {
    "generalfeedback": "",
    "correctfeedback": "If right:",
    "partiallycorrectfeedback": "If partly right:",
    "incorrectfeedback": "If wrong:",
    "hint": "Hint:",
}
# Moodle's form comes with these filled in. They say no more than the mark does.
_STOCK_FEEDBACK = (
    "Your answer is correct.",
    "Your answer is partially correct.",
    "Your answer is incorrect.",
)
_ROUNDING = Fraction(1, 100)
"""Moodle writes a third as 33.33333 percent."""


def read_question(question: Element) -> DraftQuestion:
    draft = DraftQuestion(text_at(question, "name/text", "(no name)"))
    kind = question.get("type", "")
    try:
        if kind not in _KINDS:
            raise CannotCarry(f"a quiz has no kind like Moodle's `{kind}`")
        draft.points = written(number(text_at(question, "defaultgrade", "1")))
        if is_on(question, "hidden"):
            draft.obstacles.append("it is hidden in Moodle")
        texts = MoodleTexts(draft, question)
        draft.fields["prompt"] = texts.prompt(question.find("questiontext"))
        for tag, lead in _FEEDBACK_LEADS.items():
            for feedback in map(texts.feedback, question.iterfind(tag)):
                if feedback not in _STOCK_FEEDBACK:
                    draft.explain(feedback, lead)
        draft.fields.update(_KINDS[kind](texts))
    except CannotCarry as error:
        draft.fields.clear()
        draft.obstacles = [str(error)]
    return draft


def _multichoice(texts: MoodleTexts) -> dict[str, Any]:
    answers = texts.answers()
    is_single = is_on(texts.question, "single", "true")
    if is_single:
        refuse_partial_credit(texts.draft, answers)
        correct = [answer.percent == 100 for answer in answers]
    else:
        _refuse_other_weights(texts.draft, answers)
        correct = [answer.percent > 0 for answer in answers]
    return {
        "kind": "choice" if is_single else "multi",
        "accept_any": is_single and sum(correct) > 1,
        "shuffle": is_on(texts.question, "shuffleanswers"),
        "options": [
            {"text": texts.option(answer.element), "correct": is_correct, "why": answer.feedback}
            for answer, is_correct in zip(answers, correct, strict=True)
        ],
    }


def _refuse_other_weights(draft: DraftQuestion, answers: list[MoodleAnswer]) -> None:
    """Moodle adds up the weights ticked, from 0 to 100. That is our rule if every tick counts alike."""
    share = Fraction(100, sum(answer.percent > 0 for answer in answers) or 1)
    if any(abs(abs(answer.percent) - share) > _ROUNDING for answer in answers):
        weights = ", ".join(f"{float(answer.percent):.4g}%" for answer in answers)
        draft.obstacles.append(
            f"its options count {weights}; here a right one adds {float(share):.4g}% and a wrong one takes as much"
        )


def _true_false(texts: MoodleTexts) -> dict[str, Any]:
    answers = texts.answers()
    refuse_partial_credit(texts.draft, answers)
    keys = []
    for place, answer in enumerate(answers):
        word = answer.text.lower()
        if word not in ("true", "false"):  # Old exports have the words in the site's language, true first.
            word = "false" if place else "true"
        texts.draft.explain(answer.feedback, f"If you chose {word}:")
        if answer.percent == 100:
            keys.append(word)
    if len(keys) != 1:
        raise CannotCarry("it does not have exactly one right answer")
    return {"kind": "boolean", "answer": keys[0]}


def _short_answer(texts: MoodleTexts) -> dict[str, Any]:
    answers = texts.answers()
    refuse_partial_credit(texts.draft, answers)
    accepted = []
    for place, answer in enumerate(answers):
        text = one_line(printable(answer.text)).replace(r"\*", "*")
        # Moodle takes the first answer that fits, so a wildcard is harmless only after all that earn marks.
        if _WILDCARD.search(answer.text) and any(each.percent for each in answers[place:]):
            texts.draft.obstacles.append(f"its answer `{text[:40]}` has a wildcard")
        if answer.percent == 100:
            accepted.append(text)
        texts.draft.explain(answer.feedback, "If wrong:" if text == "*" else f"If you wrote `{text}`:")
    return {"kind": "text", "answer": accepted, "case_sensitive": is_on(texts.question, "usecase")}


def _matching(texts: MoodleTexts) -> dict[str, Any]:
    pairs = []
    spare = []
    for item in texts.question.iterfind("subquestion"):
        right = to_markdown(text_at(item, "answer/text"), "plain").text
        if left := texts.option(item):
            pairs.append({"left": left, "right": right})
        elif right:
            spare.append(right)
    rights = {pair["right"] for pair in pairs}
    return {
        "kind": "match",
        "shuffle": is_on(texts.question, "shuffleanswers", "true"),
        "pairs": pairs,
        "options": [{"text": text} for text in dict.fromkeys(spare) if text not in rights],
    }


def _essay(texts: MoodleTexts) -> dict[str, Any]:
    question = texts.question
    if is_on(question, "attachmentsrequired") or text_at(question, "responseformat") == "noinline":
        texts.draft.obstacles.append("it is answered with a file, and an essay is answered with text")
    elif is_on(question, "attachments"):
        texts.draft.notes.append("students can no longer attach files to it")
    if template := texts.feedback(question.find("responsetemplate")):
        texts.draft.fields["prompt"] += f"\n\nStart from this:\n\n{template}"
    return {"kind": "essay", "model_answer": texts.feedback(question.find("graderinfo"))}


def _description(texts: MoodleTexts) -> dict[str, Any]:
    return {}


_KINDS: dict[str, Callable[[MoodleTexts], dict[str, Any]]] = {
    "multichoice": _multichoice,
    "truefalse": _true_false,
    "shortanswer": _short_answer,
    "matching": _matching,
    "match": _matching,
    "numerical": numerical,
    "calculated": calculated,
    "calculatedsimple": calculated,
    "essay": _essay,
    "description": _description,
}
