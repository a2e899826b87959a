"""Numeric questions, with their parameters and typical mistakes."""

from __future__ import annotations

import keyword
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.arithmetic import Values, evaluate, fill, read_number, show_number
from grader.course.question_fields import BaseQuestion, Id, Prose, Text, Texts, refuse_repeats
from grader.course.yamlfile import FileModel, Invalid

MAX_PARAMETER_VALUES = 10_000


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


class TypicalMistake(Prose):
    id: Id = Field(description="Names the mistake in reports.")
    answer: Text = Field(description="The number or formula that the mistake leads to.")
    hint: Text = Field(description="What to tell a student who gives it.")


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
