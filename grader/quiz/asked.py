"""One question as one student sees it."""

from __future__ import annotations

from dataclasses import dataclass, field

from grader.course.arithmetic import Values, fill
from grader.course.numeric_questions import Numeric
from grader.course.question_fields import Figure, one_line
from grader.course.questions import LETTERS, Boolean, Match, Option, Pair, Question, ShortText


@dataclass(frozen=True)
class DrawnQuestion:
    """The properties are safe to show. `question`, `choices` and `pairs` hold the key."""

    id: str
    """Its name on the sheet: the question's id, or its pool's."""
    points: float
    question: Question
    parameters: Values = field(default_factory=dict)
    choices: tuple[Option, ...] = ()
    pairs: tuple[Pair, ...] = ()

    @property
    def kind(self) -> str:
        return self.question.kind

    @property
    def prompt(self) -> str:
        return fill(self.question.prompt, self.parameters)

    @property
    def figure(self) -> Figure | None:
        return self.question.figure

    @property
    def options(self) -> dict[str, str]:
        """The text of each option, by its letter."""
        return {letter: option.text for letter, option in zip(LETTERS, self.choices, strict=False)}

    @property
    def items(self) -> list[str]:
        """What is to be matched, numbered from 1."""
        if isinstance(self.question, Match) and self.question.items:
            return self.question.items
        return [pair.left for pair in self.pairs]

    @property
    def instruction(self) -> str:
        if isinstance(self.question, Numeric):
            tolerance = self.question.tolerance
            return "A number." if tolerance == "0" else f"A number, to within {tolerance}."
        return {
            "choice": "One letter.",
            "multi": "All the letters that apply, with commas between. A wrong one cancels a right one.",
            "boolean": "True or false.",
            "match": f"{len(self.items)} letters, one for each item in order, with commas between.",
            "text": "A word or short phrase.",
        }[self.kind]

    def key(self) -> list[str]:
        """The right letters (for `match`, one an item, empty if not shown), or the right values."""
        question = self.question
        if isinstance(question, Match):
            letters = {one_line(text): letter for letter, text in self.options.items()}
            return [letters.get(one_line(pair.right), "") for pair in self.pairs]
        if isinstance(question, Numeric):
            return [str(question.key(self.parameters))]
        if isinstance(question, Boolean):
            return [str(question.answer).lower()]
        if isinstance(question, ShortText):
            return question.answer
        return [letter for letter, option in zip(LETTERS, self.choices, strict=False) if option.correct]
