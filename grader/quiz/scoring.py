"""Marking one answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from grader.course.arithmetic import evaluate, fill, read_number
from grader.course.numeric_questions import Numeric, TypicalMistake
from grader.course.questions import Match, ShortText
from grader.quiz.answers import UnreadableAnswer, comparable, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.results import Verdict
from grader.text import escape_controls

MAX_SHOWN_CHARACTERS = 200


@dataclass(frozen=True)
class AnswerExplanation:
    """One option, or for `match` one item."""

    label: str
    text: str
    chosen: bool
    correct: bool
    why: str


@dataclass(frozen=True)
class QuestionScore:
    """Of a graded quiz, a student may see only the verdict, the share and the problem."""

    verdict: Verdict
    share: float
    """Of the question's points, from 0 to 1."""
    problem: str = ""
    """Why the answer could not be read."""
    answer: list[str] = field(default_factory=list)
    """The text of each option chosen, or what was typed."""
    key: str = ""
    explanations: list[AnswerExplanation] = field(default_factory=list)
    why: str = ""
    mistakes: list[str] = field(default_factory=list)
    hint: str = ""

    def feedback(self) -> str:
        """The key and the reasons that bear on this answer, in Markdown."""
        lines = [self.problem, self.hint]
        if self.verdict != "passed":
            lines.append(f"Right answer: {self.key}")
        for each in self.explanations:
            if (
                each.why
                and (each.chosen or each.correct)
                and (self.share == 1 or each.chosen != each.correct)
            ):
                lines.append(f"{each.label} {each.why}")
        return "\n".join(filter(None, [*lines, self.why]))


def mark(asked: DrawnQuestion, answer: Any) -> QuestionScore:
    """Mark text, a list of texts, or for `match` a mapping from item numbers. None is a blank."""
    try:
        given, problem = read_answer(asked, answer), ""
    except UnreadableAnswer as error:
        given, problem = [], str(error)
    share = _share(asked, given) if given else 0
    mistake = _mistake(asked, given[0]) if given and not share else None
    return QuestionScore(
        verdict="error" if problem else "missing" if not given else "passed" if share == 1 else "wrong",
        share=share,
        problem=problem,
        answer=_in_words(asked, given),
        key=_shown_key(asked),
        explanations=_explanations(asked, given),
        why=fill(asked.question.why, asked.parameters).strip(),
        mistakes=[mistake.id] if mistake else [],
        hint=fill(mistake.hint, asked.parameters) if mistake else "",
    )


def _share(asked: DrawnQuestion, given: list[str]) -> float:
    question, key = asked.question, asked.key()
    if isinstance(question, Numeric):
        return float(question.is_close(read_number(given[0]), question.key(asked.parameters)))
    if isinstance(question, ShortText):
        accepted = [comparable(text, question.case_sensitive) for text in key]
        return float(comparable(given[0], question.case_sensitive) in accepted)
    if isinstance(question, Match):
        return sum(ours == theirs for ours, theirs in zip(key, given, strict=True)) / len(key)
    if question.kind == "multi":
        return max(0, sum(1 if letter in key else -1 for letter in given)) / len(key)
    return float(given[0] in key)


def _mistake(asked: DrawnQuestion, given: str) -> TypicalMistake | None:
    question = asked.question
    if not isinstance(question, Numeric):
        return None
    fitting = []
    for mistake in question.mistakes:
        try:
            if question.is_close(read_number(given), evaluate(mistake.answer, asked.parameters)):
                fitting.append(mistake)
        except ArithmeticError:  # Added after these parameters were drawn; a hint must not cost a score.
            continue
    return fitting[0] if len(fitting) == 1 else None  # A wrong diagnosis is worse than none.


def _in_words(asked: DrawnQuestion, given: list[str]) -> list[str]:
    if asked.kind == "match":
        matched = zip(asked.items, given, strict=False)
        return [f"{item} → {asked.options[letter]}" for item, letter in matched if letter]
    return [asked.options.get(each) or escape_controls(each, MAX_SHOWN_CHARACTERS) for each in given]


def _shown_key(asked: DrawnQuestion) -> str:
    if isinstance(asked.question, Numeric):
        return asked.question.shown_key(asked.parameters)
    if asked.kind == "match":
        return ", ".join(asked.key())
    if asked.options:
        joint = " or " if asked.kind == "choice" else "; "
        return joint.join(f"{letter}) {asked.options[letter]}" for letter in asked.key())
    return asked.key()[0]


def _explanations(asked: DrawnQuestion, given: list[str]) -> list[AnswerExplanation]:
    options = [
        AnswerExplanation(f"{letter})", option.text, letter in given, option.correct, option.why.strip())
        for letter, option in zip(asked.options, asked.choices, strict=True)
    ]
    if asked.kind != "match":
        return options
    items = [
        AnswerExplanation(
            f"{index + 1}.",
            f"{pair.left} → {pair.right}",
            given[index : index + 1] == [letter],
            True,
            pair.why.strip(),
        )
        for index, (pair, letter) in enumerate(zip(asked.pairs, asked.key(), strict=True))
    ]
    return items + [option for option in options if option.why]
