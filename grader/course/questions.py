"""The kinds of question in a quiz's file. How each is asked and marked is in `quiz/kinds/`."""

from __future__ import annotations

from string import ascii_lowercase
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from grader.course.numeric_questions import Numeric
from grader.course.question_fields import (
    BaseQuestion,
    PointsOrNone,
    Prose,
    Text,
    Texts,
    refuse_repeats,
)
from grader.course.rubrics import MarkScheme
from grader.course.yamlfile import Invalid
from grader.text import one_line

LETTERS = ascii_lowercase

_TRUE = "true t yes y 1 on  对 是 正确 對 正確 真 对的 是的  √ ✓ ✔".split()  # noqa: SIM905
_FALSE = "false f no n 0 off  错 否 错误 錯 錯誤 假 错的 不对 不是 不正确  × ✗ ✘".split()  # noqa: SIM905


def read_truth(word: str) -> bool | None:
    """What a word for true or false means, in a key or in an answer. None for any other word."""
    if word.lower() in _TRUE:
        return True
    if word.lower() in _FALSE:
        return False
    return None


class Distractor(Prose):
    """An option of a `match` question that goes with no item."""

    text: Text = Field(description="The option as shown.")
    why: str = Field(default="", description="Why it is right or wrong.")


class Option(Distractor):
    """One lettered option."""

    correct: bool = Field(default=False, description="Whether it is right.")


class Pair(Prose):
    """An item of a `match` question, with its option."""

    left: Text = Field(description="A numbered item.")
    right: Text = Field(description="The option that goes with it. Items may share one.")
    why: str = Field("", description="Why they go together.")


class _WithOptions(BaseQuestion):
    options: list[Option] = Field(min_length=2, max_length=len(LETTERS), description="Answered by letter.")
    shuffle: bool | None = Field(None, description="Overrides the quiz's `shuffle`.")

    @field_validator("options", mode="before")
    @classmethod
    def _bare_text_is_a_wrong_option(cls, options: Any) -> Any:
        if not isinstance(options, list):
            return options
        return [{"text": option} if isinstance(option, str) else option for option in options]

    @model_validator(mode="after")
    def _distinct(self) -> _WithOptions:
        refuse_repeats([option.text for option in self.options], "options")
        return self

    def require_key(self) -> None:
        if not any(option.correct for option in self.options):
            raise Invalid("no option is correct; add `correct: true` to one.", "options")
        if all(option.correct for option in self.options):
            raise Invalid("no option is wrong; add one without `correct: true`.", "options")


class Choice(_WithOptions):
    """Choose one option."""

    kind: Literal["choice"] = Field(description="Choose one option.")
    accept_any: bool = Field(False, description="Several options are correct, and any one earns the points.")

    def require_key(self) -> None:
        super().require_key()
        correct = [index for index, option in enumerate(self.options) if option.correct]
        if len(correct) > 1 and not self.accept_any:
            advice = "use `kind: multi` to ask for all of them, or add `accept_any: true` to take any one."
            raise Invalid(f"more than one option is correct; {advice}", "options", correct[1])


class Multi(_WithOptions):
    """Choose all that apply. Earns max(0, (right - wrong) / number correct)."""

    kind: Literal["multi"] = Field(description="Choose all that apply, for partial credit.")


class Boolean(BaseQuestion):
    """True or false."""

    kind: Literal["boolean"] = Field(description="True or false.")
    answer: bool | None = Field(None, description="The key.")

    @field_validator("answer", mode="before")
    @classmethod
    def _in_any_word(cls, answer: Any) -> Any:
        truth = read_truth(str(answer))
        return answer if truth is None else truth


class Match(BaseQuestion):
    """Give each item its option. Earns the share of items that are right."""

    kind: Literal["match"] = Field(description="Give each item its option, for partial credit.")
    pairs: list[Pair] = Field([], description="The items, each with its option.")
    options: list[Distractor] = Field([], description="Further options, which go with no item.")
    items: list[Text] = Field([], description="Written by `grade start` in place of `pairs`.")
    shuffle: bool | None = Field(None, description="Overrides the quiz's; if false, options are sorted.")

    @model_validator(mode="after")
    def _distinct(self) -> Match:
        refuse_repeats([pair.left for pair in self.pairs], "pairs")
        refuse_repeats([option.text for option in self.options], "options")
        rights = {one_line(pair.right) for pair in self.pairs}
        for index, option in enumerate(self.options):
            if one_line(option.text) in rights:
                raise Invalid(f"`{option.text}` is already in a pair; remove it here.", "options", index)
        if len(rights) + len(self.options) > len(LETTERS):
            raise Invalid(f"there are more than {len(LETTERS)} options; split the question.", "pairs")
        return self

    def require_key(self) -> None:
        if self.items or len(self.pairs) < 2 or len(options_of(self)) < 2:
            raise Invalid("list two or more `pairs` like {left: ..., right: ...}, not all alike.", "pairs")


class ShortText(BaseQuestion):
    """A word or phrase."""

    kind: Literal["text"] = Field(description="A word or phrase.")
    answer: Texts = Field([], description="The key, or a list of all that are accepted.")
    case_sensitive: bool = Field(False, description="Whether capitals matter.")


class Essay(BaseQuestion, MarkScheme):
    """A written answer, which staff mark by hand."""

    kind: Literal["essay"] = Field(description="A written answer, which staff mark by hand.")
    points: PointsOrNone = Field(1, description="What it is worth; it may be 0.")

    def require_key(self) -> None:
        """It has none."""


Question = Choice | Multi | Boolean | Match | Numeric | ShortText | Essay
"""Every kind. A new one is added here, and to `KINDS` in `quiz/kinds/`."""


def options_of(question: Question) -> list[Option]:
    """The lettered options, in the author's order."""
    if isinstance(question, Match):
        rights = {one_line(pair.right): Option(text=pair.right) for pair in question.pairs}
        return [*rights.values(), *(Option(text=extra.text, why=extra.why) for extra in question.options)]
    return question.options if isinstance(question, Choice | Multi) else []


def pairs_of(question: Question) -> list[Pair]:
    """The numbered items with their options, in the author's order."""
    return question.pairs if isinstance(question, Match) else []
