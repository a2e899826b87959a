"""Plain numbers, and the formulas of numeric questions. Both are worked in decimal."""

from __future__ import annotations

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Mapping
from decimal import Context, Decimal, DecimalException, localcontext
from fractions import Fraction

from simpleeval import InvalidExpression, SimpleEval

MAX_NUMBER_CHARACTERS = 100
MAX_FORMULA_CHARACTERS = 1000
# Results keep fewer digits than are worked with, so that 1/3*3 is exactly 1.
_WORKING_DIGITS = 50
_KEPT_DIGITS = 30
_LARGEST_EXPONENT = 999

Values = Mapping[str, Decimal]

PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?")
_TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<gap>[,.' ])\d{3}((?P=gap)\d{3})*((?!(?P=gap))[.,]\d+)?")


class AmbiguousNumber(ValueError):
    """Text that is one number in some countries and another elsewhere."""


def read_number(text: str) -> Fraction:
    """The exact value of `0.5`, `.5`, `0,5`, `5e-1` or `1/2`. A ValueError says what to write."""
    # A superscript or a mixed fraction would run into the digits before it when normalised.
    if len(text) <= MAX_NUMBER_CHARACTERS and not re.search(r"\d[²³¹⁰-⁹¼-¾⅐-⅞]", text):
        plain = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("−–⁄’", "--/'"))
        top, slash, bottom = plain.partition("/")
        numerator = _decimal(top)
        denominator = _decimal(bottom) if slash else Fraction(1)
        if numerator is not None and denominator:
            return numerator / denominator
    raise not_a_number(text)


def not_a_number(text: str) -> ValueError:
    return ValueError(f"`{text[:40]}` is not a number; write one like 0.25, 1/4 or 2.5e-1, with no unit.")


def _decimal(text: str) -> Fraction | None:
    text = re.sub(r"^([+-]) +", r"\1", text.strip())
    if _TWO_READINGS.fullmatch(text):
        whole = text.replace(",", "")
        fractional = text.replace(",", ".")
        raise AmbiguousNumber(f"`{text}` could mean {whole} or {fractional}; write it without the comma.")
    if not _DECIMAL.fullmatch(text):
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped["gap"], "")
        text = text.replace(",", ".")
    return Fraction(text) if _DECIMAL.fullmatch(text) else None


def evaluate(formula: str, values: Values) -> Fraction:
    """A number, or a formula of the values. A comparison gives 1 or 0. A ValueError says what is wrong."""
    try:
        return read_number(formula)
    except AmbiguousNumber:
        raise
    except ValueError:
        pass
    if len(formula) > MAX_FORMULA_CHARACTERS:
        raise ValueError(f"a formula has at most {MAX_FORMULA_CHARACTERS:,} characters; shorten it.")
    try:
        with localcontext(Context(_WORKING_DIGITS, Emin=-_LARGEST_EXPONENT, Emax=_LARGEST_EXPONENT)):
            tree = ast.parse(" ".join(formula.replace("^", "**").split()), mode="eval")
            result = _evaluator(values).eval(formula, tree.body)
            return Fraction(Context(_KEPT_DIGITS).create_decimal(result))
    except ZeroDivisionError:
        raise ArithmeticError(f"`{formula}` divides by zero") from None
    except (DecimalException, OverflowError):
        raise ArithmeticError(f"`{formula}` has no finite value") from None
    except (InvalidExpression, SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
        names = ", ".join([*values, *_evaluator({}).functions])
        raise ValueError(
            f"`{formula}` is not a number or a formula; use numbers, + - * / ^ and these names: {names}."
        ) from None


def _evaluator(values: Values) -> SimpleEval:
    evaluator = SimpleEval(
        names={"pi": Decimal(repr(math.pi)), **values},
        functions={
            "abs": abs,
            "min": min,
            "max": max,
            "exp": Decimal.exp,
            "log": Decimal.ln,
            "log10": Decimal.log10,
            "sqrt": Decimal.sqrt,
            "floor": lambda x: Decimal(math.floor(x)),
            "ceil": lambda x: Decimal(math.ceil(x)),
            "round": lambda x, places=0: x.quantize(Decimal(10) ** -places, "ROUND_HALF_UP"),
        },
    )
    evaluator.operators[ast.Pow] = operator.pow  # The decimal context bounds the result.
    evaluator.nodes[ast.Constant] = _constant
    for node in (ast.Attribute, ast.Subscript, ast.JoinedStr):
        del evaluator.nodes[node]
    return evaluator


def _constant(node: ast.Constant) -> Decimal:
    if type(node.value) not in (int, float):
        raise TypeError(node.value)
    return Decimal(repr(node.value))


def show_number(number: Fraction, digits: int = 12) -> str:
    rounded = Context(digits).divide(number.numerator, number.denominator).normalize()
    return format(rounded, "f" if -7 < rounded.adjusted() < 15 else "e")


def fill(text: str, values: Values) -> str:
    """The text with each {{formula}} worked out. Without values, double braces are left to LaTeX."""
    if not values:
        return text
    return PLACEHOLDER.sub(lambda match: show_number(evaluate(match[1], values)), text)
