"""One question as one student sees it. Each kind of question has a subclass in `kinds/`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

from grader.course.arithmetic import Values, fill
from grader.course.numeric_questions import TypicalMistake
from grader.course.question_fields import Figure
from grader.course.questions import LETTERS, Option, Pair, Question
from grader.text import escape_controls

MAX_SHOWN_CHARACTERS = 200
MAX_ANSWER_CHARACTERS = 2000


@dataclass(frozen=True)
class AnswerExplanation:
    """Why one option, or for `match` one item, is right or wrong."""

    label: str
    text: str
    chosen: bool
    correct: bool
    why: str


@dataclass(frozen=True)
class DrawnQuestion(ABC):
    """A question with its numbers drawn and its options in order, which can read and mark an answer.

    The properties are safe to show. `question`, `choices` and `pairs` hold the key.
    An `answer` is what a sheet holds; `given` is what `read` made of it.
    """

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
        return []

    # What every kind must say.

    @property
    @abstractmethod
    def wanted(self) -> str:
        """What to answer with, as a phrase such as `one letter`."""

    @abstractmethod
    def key(self) -> list[str]:
        """The right letters or values. Sheets hold a digest of this, so its form must never change."""

    @abstractmethod
    def read(self, answer: Any) -> list[str]:
        """The letters or the value in an answer that is not blank. Raises UnreadableAnswer."""

    @abstractmethod
    def share(self, given: list[str]) -> float:
        """How much of the points it earns, from 0 to 1."""

    # What a kind may change.

    advice: ClassVar[str] = ""
    """A sentence on how it is marked."""
    max_characters: ClassVar[int] = MAX_ANSWER_CHARACTERS

    @property
    def instruction(self) -> str:
        return f"{self.wanted[0].upper()}{self.wanted[1:]}. {self.advice}".strip()

    @property
    def public_fields(self) -> dict[str, Any]:
        """What a workspace's keyless copy needs beyond the prompt, the options and the items."""
        return {}

    def known_texts(self) -> list[str]:
        """Texts that are taken at their word, though they look like a blank or hold a comment."""
        return list(self.options.values())

    def as_answer(self, given: list[str]) -> str | list[str]:
        """What to write on a sheet so that `read` gives this back."""
        return given[0]

    def right_answer(self) -> str | list[str]:
        """An answer that earns full marks."""
        return self.as_answer(self.key())

    def shown_key(self) -> str:
        return self.key()[0]

    def in_words(self, given: list[str]) -> list[str]:
        """The answer for staff to read, without letters."""
        return [escape_controls(each, MAX_SHOWN_CHARACTERS) for each in given]

    def explanations(self, given: list[str]) -> list[AnswerExplanation]:
        return []

    def mistake(self, given: list[str]) -> TypicalMistake | None:
        """The typical mistake behind a wrong answer."""
        return None

    def means_the_same_in_any_order(self, answer: Any) -> bool:
        """Whether the answer can be read without knowing how the options and items were shuffled."""
        return True

    def carried_from(self, earlier: DrawnQuestion, given: list[str]) -> list[str]:
        """What was given to this question in an earlier order, less any option that is gone."""
        return given
