"""The formulas of calculated questions, rewritten in a quiz's notation. They are parsed and never run."""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Container, Iterable, Mapping

from grader.course.arithmetic import MAX_FORMULA_CHARACTERS
from grader.importing.banks.drafts import CannotCarry

Meanings = Mapping[tuple[str, int], str]
"""How to write a function, by its name and its number of arguments. `{0}` is the first argument."""

_SAME = ("abs", "min", "max", "exp", "log10", "sqrt", "floor", "ceil", "round")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}
MOODLE_FUNCTIONS: Meanings = {
    ("pi", 0): "pi",
    ("pow", 2): "{0} ** {1}",
    ("log", 1): "log({0})",
    ("log", 2): "log({0}) / log({1})",
    ("log1p", 1): "log(1 + {0})",
    ("expm1", 1): "exp({0}) - 1",
    ("tanh", 1): "1 - 2 / (exp(2 * {0}) + 1)",
    ("deg2rad", 1): "{0} * pi / 180",
    ("rad2deg", 1): "{0} * 180 / pi",
}
CANVAS_FUNCTIONS: Meanings = {
    ("pi", 0): "pi",
    ("e", 0): "exp(1)",
    ("e", 1): "exp({0})",
    ("ln", 1): "log({0})",
    ("log", 1): "log10({0})",
    ("log", 2): "log({0}) / log({1})",
    ("deg_to_rad", 1): "{0} * pi / 180",
    ("rad_to_deg", 1): "{0} * 180 / pi",
}


def parameter_names(names: Iterable[str]) -> dict[str, str]:
    """For each of the bank's names, one that a formula can use."""
    usable: dict[str, str] = {}
    for name in names:
        plain = re.sub(r"\W", "_", name)
        if not plain.isidentifier():
            plain = "x" + re.sub("[^0-9]", "", plain)
        while keyword.iskeyword(plain) or plain == "pi" or plain in usable.values():
            plain += "_"
        usable[name] = plain
    return usable


def rewritten(formula: str, names: Mapping[str, str], functions: Meanings) -> str:
    """The formula, with each name replaced by the formula that `names` gives."""
    try:
        return ast.unparse(_parse(_rewrite(_parse(formula), names, functions))).replace("**", "^")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise CannotCarry(f"its formula `{formula[:80]}` cannot be read") from None


def divisors(formula: str, parameters: Container[str]) -> list[str]:
    """What a rewritten formula divides by, where that depends on a parameter."""
    return [
        ast.unparse(node.right).replace("**", "^")
        for node in ast.walk(_parse(formula))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
        if any(isinstance(part, ast.Name) and part.id in parameters for part in ast.walk(node.right))
    ]


def _parse(formula: str) -> ast.expr:
    _require_short(formula)
    return ast.parse(" ".join(formula.replace("^", "**").split()), mode="eval").body


def _require_short(formula: str) -> None:
    # There is room for the brackets that `_rewrite` adds.
    if len(formula) > 3 * MAX_FORMULA_CHARACTERS:
        raise CannotCarry(f"its formula is longer than {MAX_FORMULA_CHARACTERS:,} characters")


def _rewrite(node: ast.expr, names: Mapping[str, str], functions: Meanings) -> str:
    """With brackets around everything; `ast.unparse` drops those that are not needed."""
    match node:
        case ast.Constant(value=int() | float()):
            text = ast.unparse(node)
        case ast.Name(id=name) if name in names:
            text = names[name]
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            sign = "-" if isinstance(node.op, ast.USub) else ""
            text = sign + _rewrite(node.operand, names, functions)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            left = _rewrite(node.left, names, functions)
            text = f"{left} {_OPERATORS[type(node.op)]} {_rewrite(node.right, names, functions)}"
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            text = _call(name.lower(), [_rewrite(each, names, functions) for each in node.args], functions)
        case _:
            raise CannotCarry(f"its formula has `{ast.unparse(node)[:80]}`, which a quiz cannot work out")
    _require_short(text)
    return f"({text})"


def _call(name: str, arguments: list[str], functions: Meanings) -> str:
    if meaning := functions.get((name, len(arguments))):
        return meaning.format(*arguments)
    if name not in _SAME:
        raise CannotCarry(f"its formula uses the function `{name}`, which a quiz does not have")
    return f"{name}({', '.join(arguments)})"
