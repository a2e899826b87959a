"""Says in plain words why an expression raised, from the values that went into it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from grader.feedback.locating.wording import quoted
from grader.feedback.outcomes import ProbeError
from grader.sandbox.inside.inspection.wreckage import Operand, Wreck
from grader.text import counted, listed

_MISFITS = re.compile("broadcast|matmul|not aligned|dimension|reshape|same length|same size")
_KINDS = {
    "NoneType": "None",
    "int": "a whole number",
    "float": "a float",
    "str": "a string",
    "bool": "True or False",
    "function": "a function",
    "dict": "a dict",
    "set": "a set",
    "range": "a range",
    "generator": "a generator",
}


class Reason(NamedTuple):
    """Why the code raised."""

    text: str
    is_here: bool = False
    """Whether the fault is sure to be on the line that raised."""


def reason_for(error: ProbeError, wreck: Wreck) -> Reason:
    return next(filter(None, (rule(error, wreck) for rule in _RULES)), Reason(""))


def _unknown_name(error: ProbeError, wreck: Wreck) -> Reason | None:
    named = re.search(r"'(\w+)'", error.message)
    if named and error.kind == "UnboundLocalError":
        return Reason(
            f"`{named[1]}` is assigned in this function, and so is this function's own variable. "
            "It is read here before this function has given it a value."
        )
    if named and error.kind == "NameError":
        return Reason(f"Nothing that this function can see is called `{named[1]}`.", is_here=True)
    return None


def _wrong_count(error: ProbeError, wreck: Wreck) -> Reason | None:
    if "values to unpack" in error.message and wreck.form == "Assign":
        return Reason(
            "The names on the left of `=` are not as many as the values on its right.", is_here=True
        )
    if re.search(r"missing \d+ required|positional arguments? but|unexpected keyword", error.message):
        return Reason("The arguments of this call do not match the function's parameters.", is_here=True)
    return None


def _no_such_member(error: ProbeError, wreck: Wreck) -> Reason | None:
    named = re.search(r"has no attribute '(\w+)'", error.message)
    if not named or wreck.form != "Attribute" or not wreck.operands:
        return None
    owner = wreck.operands[0]
    if not (fact := _fact(owner)):
        return Reason("", is_here=owner.kind == "module")
    return Reason(f"{fact}, and nothing of that type has `.{named[1]}`.", is_here=owner.kind != "NoneType")


def _many_answers(error: ProbeError, wreck: Wreck) -> Reason | None:
    tests = [each for each in wreck.operands if each.kind == "array"]
    if "truth value of an array" not in error.message or not tests or wreck.form == "Call":
        return None
    test = quoted(tests[0].code, "the test")
    return Reason(
        f"{test} is a whole array, with an answer for each entry, but Python can decide only once here.", True
    )


def _not_a_function(error: ProbeError, wreck: Wreck) -> Reason | None:
    if "is not callable" not in error.message or not wreck.operands or "." in wreck.code.partition("(")[0]:
        return None
    fact = _fact(wreck.operands[0])
    said = f"{fact} here, and no function, but round brackets straight after it make Python call it."
    return Reason(said, is_here=True) if fact else None


def _uncalled_function(error: ProbeError, wreck: Wreck) -> Reason | None:
    functions = [each for each in wreck.operands if each.kind == "function"]
    if error.kind != "TypeError" or wreck.form == "Call" or not functions:
        return None
    return Reason(f"{_fact(functions[0])}, and here it is used without being called.", is_here=True)


def _not_a_sequence(error: ProbeError, wreck: Wreck) -> Reason | None:
    numbers = [each for each in wreck.operands if each.kind in ("int", "float")]
    if "is not iterable" not in error.message or wreck.form != "For" or not numbers:
        return None
    name = quoted(numbers[0].code, "The value")
    return Reason(f"{name} is one number here, and a loop can go only through a sequence of values.")


def _out_of_range(error: ProbeError, wreck: Wreck) -> Reason | None:
    if error.kind != "IndexError" or wreck.form not in ("Subscript", "store") or len(wreck.operands) < 2:
        return None
    container, *indexes = wreck.operands[:-1] if wreck.form == "store" else wreck.operands
    if ":" in wreck.code.partition("=")[0] or "out of" not in error.message:
        return None
    nouns = ("row", "column") if len(container.shape) == 2 else ("item",)
    for index, size, noun in zip(indexes, container.shape, nouns, strict=False):
        if index.kind == "int" and index.number is not None and not -size <= index.number < size:
            name = quoted(container.code, "it")
            by = f"{quoted(index.code, 'The index')} reaches {index.number}, but "
            if index.code == str(index.number):
                by = ""
            if not size:
                return Reason(f"{by}{name} is empty, so it has no position {index.number}.")
            return Reason(f"{by}{name} has only {counted(size, noun)}, so its last position is {size - 1}.")
    return None


def _taken_for_output(error: ProbeError, wreck: Wreck) -> Reason | None:
    if "output array" in error.message:
        return Reason("This call takes its last array for the place to store the result in.", is_here=True)
    return None


def _outside_the_domain(error: ProbeError, wreck: Wreck) -> Reason | None:
    for each in wreck.operands if "math domain error" in error.message else ():
        name = quoted(each.code, "The value")
        if each.number == 0:
            return Reason(
                f"{name} is exactly 0 here, and 0 has no logarithm. A number that is too small for a float becomes 0."
            )
        if each.number and each.number < 0:
            return Reason(f"{name} is negative here, and so has no logarithm or square root.")
    return None


def _misfit(error: ProbeError, wreck: Wreck) -> Reason | None:
    facts = list(filter(None, (_fact(each) for each in wreck.operands if each.shape)))
    if error.kind != "ValueError" or not _MISFITS.search(error.message) or len(facts) < 2:
        return None
    return Reason(f"This operation does not fit these shapes: {listed(facts)}.")


def _plain_facts(error: ProbeError, wreck: Wreck) -> Reason | None:
    dull = ("function",) if error.kind == "TypeError" or "matmul" in error.message else ("function", "int")
    facts = list(
        dict.fromkeys(filter(None, map(_fact, (each for each in wreck.operands if each.kind not in dull))))
    )
    if not facts or error.kind not in ("TypeError", "ValueError", "IndexError", "LinAlgError", "AxisError"):
        return None
    return Reason(f"There, {listed(facts[:3])}.")


def _fact(operand: Operand) -> str:
    """Empty for a typed-in value, and for a kind of value that has no plain name."""
    name = quoted(operand.code, "")
    if not name or re.fullmatch(r"""[-\d.]+|None|True|False|(['"]).*\1""", operand.code):
        return ""
    if operand.kind == "array":
        return f"{name} is an array of shape {operand.shape}"
    if operand.kind in ("list", "tuple") and operand.shape:
        return f"{name} is a {operand.kind} of {counted(operand.shape[0], 'item')}"
    return f"{name} is {_KINDS[operand.kind]}" if operand.kind in _KINDS else ""


_RULES: tuple[Callable[[ProbeError, Wreck], Reason | None], ...] = (
    _unknown_name,
    _wrong_count,
    _no_such_member,
    _many_answers,
    _not_a_function,
    _uncalled_function,
    _not_a_sequence,
    _out_of_range,
    _taken_for_output,
    _outside_the_domain,
    _misfit,
    _plain_facts,
)
