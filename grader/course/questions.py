"""The six kinds of question in a quiz's file."""

from __future__ import annotations

import keyword
import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePosixPath
from string import ascii_lowercase
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.arithmetic import Values, evaluate, fill, read_number, show_number
from grader.course.yamlfile import FileModel, Invalid

LETTERS = ascii_lowercase
MAX_PARAMETER_VALUES = 10_000
FIGURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("this text is empty; write something here.")
    return text.strip()


def _plain_id(text: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.-]{0,79}", text):
        raise ValueError(f"`{text}` cannot be an id; start with a letter or digit, and use no spaces.")
    return text


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _fraction(value: Any) -> Any:
    return float(read_number(value)) if isinstance(value, str) and re.search("[/,]", value) else value


# An editor's YAML takes `010` and `no` for a number and a boolean, so the schema allows those.
_SCALAR: dict[str, Any] = {"type": ["string", "number", "boolean"]}
Text = Annotated[str, AfterValidator(_not_blank), WithJsonSchema(_SCALAR)]
Id = Annotated[str, AfterValidator(_plain_id), WithJsonSchema(_SCALAR)]
Points = Annotated[
    float, Field(gt=0), BeforeValidator(_fraction), WithJsonSchema({"type": ["number", "string"]})
]
Texts = Annotated[
    list[Text],
    BeforeValidator(_as_list),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]


def one_line(text: str) -> str:
    return " ".join(text.split())


def refuse_repeats(texts: Sequence[str], *location: str) -> None:
    seen = set()
    for index, text in enumerate(map(one_line, texts)):
        if text in seen:
            raise Invalid(f"`{text}` appears twice; remove or change one.", *location, index)
        seen.add(text)


class Figure(FileModel):
    file: str = Field(description="An image below quizzes/, such as figures/contours.png.")
    description: Text = Field(description="What it shows, for terminals and screen readers.")

    @field_validator("file")
    @classmethod
    def _is_an_image_nearby(cls, file: str) -> str:
        path = PurePosixPath(file)
        if re.search(r"^/|[\\:]", file) or ".." in path.parts or path.suffix.lower() not in FIGURE_SUFFIXES:
            raise ValueError(f"`{file}` is not an image below quizzes/; name one like figures/contours.png.")
        return path.as_posix()


class Distractor(FileModel):
    text: Text = Field(description="The option as shown.")
    why: str = Field("", description="Why it is right or wrong.")


class Option(Distractor):
    correct: bool = Field(False, description="Whether it is right.")


class Pair(FileModel):
    left: Text = Field(description="A numbered item.")
    right: Text = Field(description="The option that goes with it. Items may share one.")
    why: str = Field("", description="Why they go together.")


class _Question(FileModel):
    id: Id = Field(description="Names the answer on a sheet; keep it once sheets are handed out.")
    points: Points = Field(1, description="What it is worth.")
    prompt: Text = Field(description="The question, in Markdown with $formulas$.")
    figure: Figure | None = Field(None, description="A picture to go with the prompt.")
    why: str = Field("", description="The explanation, which students see only in practice.")

    def require_key(self) -> None:
        """Separate from validation, since the copy of a graded quiz in a workspace has no keys."""
        if getattr(self, "answer", None) in (None, []):
            raise Invalid("`answer` is missing; add it.")


class _WithOptions(_Question):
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


class Boolean(_Question):
    """True or false."""

    kind: Literal["boolean"] = Field(description="True or false.")
    answer: bool | None = Field(None, description="The key.")


class Match(_Question):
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


class Range(FileModel):
    start: Decimal = Field(alias="from", description="The least value.")
    to: Decimal = Field(description="The greatest value.")
    step: Decimal = Field(Decimal(1), gt=0, description="The gap between values.")

    def values(self) -> list[Decimal]:
        if not 0 <= self.to - self.start < self.step * MAX_PARAMETER_VALUES:
            raise ValueError(f"a range has 1 to {MAX_PARAMETER_VALUES:,} values; change `to` or `step`.")
        return [self.start + self.step * i for i in range(int((self.to - self.start) / self.step) + 1)]


def _expand(value: Any) -> Any:
    return Range.model_validate(value).values() if isinstance(value, dict) else value


Parameter = Annotated[
    list[Decimal],
    Field(min_length=1),
    BeforeValidator(_expand),
    WithJsonSchema({"type": ["array", "object"], "description": "[1, 2, 5] or {from: 1, to: 5, step: 0.5}"}),
]


class TypicalMistake(FileModel):
    id: Id = Field(description="Names the mistake in reports.")
    answer: Text = Field(description="The number or formula that the mistake leads to.")
    hint: Text = Field(description="What to tell a student who gives it.")


class Numeric(_Question):
    """A number, within a tolerance."""

    kind: Literal["numeric"] = Field(description="A number, within a tolerance.")
    answer: Text | None = Field(None, description="The key: a number, or a formula of the parameters.")
    tolerance: Text = Field("0", description="How far off is still right: 0.01, or 2% of the key.")
    parameters: dict[str, Parameter] = Field({}, description="Drawn for each student; shown as {{name}}.")
    require: Texts = Field([], description="Conditions that a draw must meet, such as a != b.")
    mistakes: list[TypicalMistake] = Field([], description="Typical wrong answers, each with a hint.")

    @field_validator("tolerance")
    @classmethod
    def _is_a_distance(cls, tolerance: str) -> str:
        if read_number(tolerance.removesuffix("%")) < 0:
            raise ValueError("`tolerance` cannot be negative; remove the sign.")
        return tolerance

    @model_validator(mode="after")
    def _formulas_can_be_read(self) -> Numeric:
        refuse_repeats([mistake.id for mistake in self.mistakes], "mistakes")
        for name in self.parameters:
            if not name.isidentifier() or keyword.iskeyword(name):
                raise Invalid(f"a formula cannot use the name `{name}`; rename it.", "parameters", name)
        values = {name: choices[0] for name, choices in self.parameters.items()}
        for location, formula, is_text in self.formulas():
            try:
                (fill if is_text else evaluate)(formula, values)
            except ValueError as error:
                raise Invalid(str(error), *location) from None
            except ArithmeticError as error:
                if not values:  # Otherwise `require` may rule this draw out; `grade verify` tries the rest.
                    raise Invalid(f"{error}; correct it.", *location) from None
        return self

    def formulas(self) -> list[tuple[tuple[str | int, ...], str, bool]]:
        """Everything that is worked out: its place, its source, and whether it is text with {{formulas}}."""
        found: list[tuple[tuple[str | int, ...], str, bool]] = [
            (("prompt",), self.prompt, True),
            (("why",), self.why, True),
            (("answer",), self.answer or "0", False),
        ]
        found += [(("require", index), condition, False) for index, condition in enumerate(self.require)]
        for index, mistake in enumerate(self.mistakes):
            found.append((("mistakes", index, "answer"), mistake.answer, False))
            found.append((("mistakes", index, "hint"), mistake.hint, True))
        return found

    def allows(self, values: Values) -> bool:
        return all(evaluate(condition, values) for condition in self.require)

    def work_through(self, values: Values) -> None:
        """Raises ArithmeticError or ValueError if anything cannot be worked out from these values."""
        for _, formula, is_text in self.formulas():
            (fill if is_text else evaluate)(formula, values)

    def key(self, values: Values) -> Fraction:
        return evaluate(self.answer or "", values)

    def is_close(self, number: Fraction, target: Fraction) -> bool:
        allowed = read_number(self.tolerance.removesuffix("%"))
        return abs(number - target) <= (allowed * abs(target) / 100 if "%" in self.tolerance else allowed)

    def shown_key(self, values: Values) -> str:
        """The key in as few digits as earn the points, and at least four."""
        key = self.key(values)
        for digits in range(4, 31):
            text = show_number(key, max(digits, len(str(int(key)))))
            with suppress(ValueError):
                if self.is_close(read_number(text), key):
                    return text
        return str(key)


class ShortText(_Question):
    """A word or phrase."""

    kind: Literal["text"] = Field(description="A word or phrase.")
    answer: Texts = Field([], description="The key, or a list of all that are accepted.")
    case_sensitive: bool = Field(False, description="Whether capitals matter.")


Question = Choice | Multi | Boolean | Match | Numeric | ShortText


def options_of(question: Question) -> list[Option]:
    """The lettered options, in the author's order."""
    if isinstance(question, Match):
        rights = {one_line(pair.right): Option(text=pair.right) for pair in question.pairs}
        return [*rights.values(), *(Option(text=extra.text, why=extra.why) for extra in question.options)]
    return question.options if isinstance(question, Choice | Multi) else []
