"""Numbers as students type them. Sums are not worked out for them: `2^3` and `1+1` are no answers."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

from grader.course.arithmetic import MAX_NUMBER_CHARACTERS, AmbiguousNumber, not_a_number, read_number

# A superscript or a fraction sign would run into the digits before it when normalised.
_SUPERSCRIPT = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_MIXED_FRACTION = re.compile(r"\d[¼-¾⅐-⅞]")
_PLAIN_SIGNS = str.maketrans("−–‐‑—⁄÷。٫٪×·⋅x", "-----//..%****", "\u200b\u200e\u200f\u2060\ufeff")

_LEAD = re.compile(r"^(?:(?:[^\W\d][\w()*]*\s*)?[=≈]|~)\s*")
_CLOSING_MARK = re.compile(r"(?<=[^.,])[.,;]$")
_PERCENT = re.compile(r"\s*(?:\\?%|per ?cent)$")
_EXPONENT = r"[({]?\s*(?P<sign>[+-]?)\s*(?P<digits>\d{1,3})\s*[)}]?"
_E_NOTATION = re.compile(rf"(?P<mantissa>.*[\d.])\s*e\s*{_EXPONENT}")
_POWER_OF_TEN = re.compile(rf"(?:(?P<mantissa>.+?)\s*\*|(?P<lone>[+-]?))\s*10\s*(?:\^|\*\*)\s*{_EXPONENT}")


def readings(text: str) -> list[Fraction]:
    """What the text can mean: one number, or for `70%` both 0.7 and 70. A ValueError says what to write."""
    if len(text) > MAX_NUMBER_CHARACTERS or _MIXED_FRACTION.search(text):
        raise not_a_number(text)
    plain, percent_signs = _PERCENT.subn("", _bare(text))
    try:
        number = _number(plain)
    except AmbiguousNumber:
        raise
    except ValueError:
        raise not_a_number(text) from None
    return [number / 100, number] if percent_signs else [number]


def _bare(text: str) -> str:
    """Plain signs and digits, without a leading `x =` or a closing full stop."""
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().replace(r"\times", "*").replace(r"\cdot", "*")
    text = _LEAD.sub("", text.strip("\"'“”‘’「」$ "))
    return _CLOSING_MARK.sub("", text.translate(_PLAIN_SIGNS).strip()).strip()


def _number(text: str) -> Fraction:
    if power := _POWER_OF_TEN.fullmatch(text):
        return read_number(power["mantissa"] or power["lone"] + "1") * _scale(power)
    # In 1/2e3 the exponent is the denominator's, which `read_number` sees to.
    if "/" not in text and (power := _E_NOTATION.fullmatch(text)):
        return read_number(power["mantissa"]) * _scale(power)
    return read_number(text)


def _scale(power: re.Match[str]) -> Fraction:
    return Fraction(10) ** int(power["sign"] + power["digits"])
