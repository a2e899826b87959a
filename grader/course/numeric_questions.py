"""Numeric questions, with their parameters and typical mistakes."""

from __future__ import annotations

import keyword
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.arithmetic import Values, evaluate, fill, read_number, show_number
from grader.course.question_fields import BaseQuestion, Id, Prose, Text, Texts, refuse_repeats
from grader.course.yamlfile import FileModel, Invalid, Location

MAX_PARAMETER_VALUES = 10_000


class Range(FileModel):
    """Evenly spaced values of a parameter."""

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


class TypicalMistake(Prose):
    """A wrong answer that has a known cause."""

    id: Id = Field(description="Names the mistake in reports.")
    answer: Text = Field(description="The number or formula that the mistake leads to.")
    hint: Text = Field(description="What to tell a student who gives it.")


class Formula(NamedTuple):
    """Something in a numeric question that is worked out from its parameters."""

    location: Location
    source: str
    is_text: bool = False
    """It is prose with {{formulas}} inside."""

    def work_out(self, values: Values) -> None:
        """Raises ArithmeticError or ValueError if it cannot be done."""
        if self.is_text:
            fill(self.source, values)
        else:
            evaluate(self.source, values)


class Numeric(BaseQuestion):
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
        for formula in self.formulas():
            try:
                formula.work_out(values)
            except ValueError as error:
                raise Invalid(str(error), *formula.location) from None
            except ArithmeticError as error:
                if not values:  # Otherwise `require` may rule this draw out; `grade verify` tries the rest.
                    raise Invalid(f"{error}; correct it.", *formula.location) from None
        return self

    def formulas(self) -> list[Formula]:
        found = [
            Formula(("prompt",), self.prompt, is_text=True),
            Formula(("why",), self.why, is_text=True),
            Formula(("answer",), self.answer or "0"),
        ]
        found += [Formula(("require", index), condition) for index, condition in enumerate(self.require)]
        for index, mistake in enumerate(self.mistakes):
            found.append(Formula(("mistakes", index, "answer"), mistake.answer))
            found.append(Formula(("mistakes", index, "hint"), mistake.hint, is_text=True))
        return found

    def allows(self, values: Values) -> bool:
        return all(evaluate(condition, values) for condition in self.require)

    def work_through(self, values: Values) -> None:
        """Raises ArithmeticError or ValueError if anything cannot be worked out from these values."""
        for formula in self.formulas():
            formula.work_out(values)

    def key(self, values: Values) -> Fraction:
        return evaluate(self.answer or "", values)

    def is_close(self, number: Fraction, target: Fraction) -> bool:
        allowed = read_number(self.tolerance.removesuffix("%"))
        if self.tolerance.endswith("%"):
            allowed *= abs(target) / 100
        return abs(number - target) <= allowed

    def shown_key(self, values: Values) -> str:
        """The key in as few digits as earn the points, and at least four."""
        key = self.key(values)
        for digits in range(4, 31):
            text = show_number(key, max(digits, len(str(int(key)))))
            with suppress(ValueError):
                if self.is_close(read_number(text), key):
                    return text
        return str(key)
