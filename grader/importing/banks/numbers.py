"""Numbers in a bank: points, ranges of right answers, and the values of parameters."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.course.arithmetic import read_number, show_number
from grader.course.numeric_questions import MAX_PARAMETER_VALUES
from grader.importing.banks.drafts import CannotCarry, DraftQuestion

MAX_DECIMALS = 15
_LISTED_VALUES = 20


def number(text: str) -> Fraction:
    try:
        return read_number(text)
    except ValueError:
        raise CannotCarry(f"`{text[:40]}` stands where a number should be") from None


def written(value: Fraction) -> str:
    return show_number(value, digits=30)


def decimal_places(text: str) -> int:
    places = number(text)
    if places not in range(MAX_DECIMALS + 1):
        raise CannotCarry(f"`{text}` is not a number of decimal places")
    return int(places)


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, with both ends."""

    low: Fraction
    high: Fraction

    def overlaps(self, other: Span) -> bool:
        return self.low <= other.high and other.low <= self.high

    def as_key(self) -> dict[str, str]:
        key = {"answer": written((self.low + self.high) / 2)}
        if self.low != self.high:
            key["tolerance"] = written((self.high - self.low) / 2)
        return key


def one_span(draft: DraftQuestion, right: list[Span]) -> Span:
    """All the right answers as one range."""
    if not right:
        raise CannotCarry("no number earns full marks")
    whole, *others = sorted(right, key=lambda span: span.low)
    for span in others:
        if whole.overlaps(span):
            whole = Span(whole.low, max(whole.high, span.high))
        else:
            draft.obstacles.append("it accepts several separate numbers, and a question has one `answer`")
    return whole


@dataclass(frozen=True)
class Variable:
    """A parameter as the bank has it: a rule for making values, and the values that were made."""

    name: str
    span: Span
    decimals: int
    values: list[Fraction]

    @property
    def step(self) -> Fraction:
        return Fraction(Decimal(10) ** -self.decimals)

    def follows_its_rule(self) -> bool:
        # Values are rounded after they are drawn, so they may lie just past an end.
        near = Span(self.span.low - self.step / 2, self.span.high + self.step / 2)
        return all(near.low <= value <= near.high and value % self.step == 0 for value in self.values)

    def as_list(self) -> list[str]:
        return [written(value) for value in sorted(set(self.values))]

    def as_range(self) -> dict[str, str] | list[str]:
        low = round(self.span.low, self.decimals)
        high = round(self.span.high, self.decimals)
        if (high - low) / self.step >= MAX_PARAMETER_VALUES or not self.follows_its_rule():
            return self.as_list()
        steps = {"step": written(self.step)} if self.decimals else {}
        return {"from": written(low), "to": written(high), **steps}


def parameters(draft: DraftQuestion, variables: list[Variable]) -> dict[str, Any]:
    """The field `parameters`. The bank keeps sets of values, while a paper draws each value by itself."""
    varying = [variable for variable in variables if len(set(variable.values)) != 1]
    if len(varying) > 1 and all(variable.follows_its_rule() for variable in varying):
        draft.notes.append(
            "its numbers are drawn afresh, not from the stored sets; add `require` if some must not meet"
        )
    elif len(varying) > 1:
        draft.obstacles.append(
            "its sets of numbers were chosen by hand, and here each number is drawn by itself"
        )
    found: dict[str, Any] = {}
    for variable in variables:
        is_drawn = variable in varying and (
            len(varying) > 1 or not 0 < len(variable.values) <= _LISTED_VALUES
        )
        found[variable.name] = variable.as_range() if is_drawn else variable.as_list()
    return found
