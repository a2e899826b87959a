"""Small slips in code: each is a description, and what a node becomes.

Students see the descriptions, so these name the kind of slip and never quote the reference.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import Any

Slips = Iterator[tuple[str, ast.AST]]

_OPERATORS: dict[type[ast.AST], tuple[str, tuple[type[ast.operator], ...]]] = {
    ast.Add: ("+", (ast.Sub, ast.Mult)),
    ast.Sub: ("-", (ast.Add,)),
    ast.Mult: ("*", (ast.Div, ast.Add)),
    ast.Div: ("/", (ast.Mult, ast.FloorDiv)),
    ast.FloorDiv: ("//", (ast.Div,)),
    ast.Pow: ("**", (ast.Mult,)),
    ast.MatMult: ("@", (ast.Mult,)),
}
_COMPARISONS: dict[type[ast.AST], tuple[str, tuple[type[ast.cmpop], ...]]] = {
    ast.Lt: ("<", (ast.LtE, ast.Gt)),
    ast.LtE: ("<=", (ast.Lt, ast.GtE)),
    ast.Gt: (">", (ast.GtE, ast.Lt)),
    ast.GtE: (">=", (ast.Gt, ast.LtE)),
    ast.Eq: ("==", (ast.NotEq,)),
    ast.NotEq: ("!=", (ast.Eq,)),
}
_CONFUSED = {
    "sum": "mean",
    "mean": "sum",
    "std": "var",
    "var": "std",
    "min": "max",
    "max": "min",
    "argmin": "argmax",
    "argmax": "argmin",
    "log": "log10",
    "ones": "zeros",
    "zeros": "ones",
    "all": "any",
    "any": "all",
}
_DROPPABLE = ("sqrt", "abs", "exp", "log", "square", "sum", "mean", "inv", "pinv")
_DROPPED = {ast.Add: "a term", ast.Sub: "a subtracted term", ast.Mult: "a factor", ast.Div: "a division"}


def _with(node: ast.AST, **fields: object) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def common(node: ast.AST) -> Slips:
    """The slips that hidden checks must catch."""
    if isinstance(node, (ast.BinOp, ast.AugAssign)) and type(node.op) in _OPERATORS:
        symbol, others = _OPERATORS[type(node.op)]
        for other in others:
            yield f"one `{symbol}` written as `{_OPERATORS[other][0]}`", _with(node, op=other())
    if isinstance(node, ast.AugAssign):
        yield (
            "a running total overwritten instead of added to",
            ast.Assign([node.target], node.value),
        )
    elif isinstance(node, ast.BinOp):
        yield from _binary_slips(node)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.USub, ast.Not)):
        yield "one minus sign or `not` left out", node.operand
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in _COMPARISONS:
        symbol, replacements = _COMPARISONS[type(node.ops[0])]
        for comparison in replacements:
            changed = _with(node, ops=[comparison(), *node.ops[1:]])
            yield f"one `{symbol}` written as `{_COMPARISONS[comparison][0]}`", changed
    elif isinstance(node, ast.BoolOp):
        yield (
            "`and` and `or` confused",
            _with(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And()),
        )
    elif isinstance(node, ast.Constant) and type(node.value) in (int, float):
        number: Any = node.value
        changes = (number + 1, number - 1) if type(number) is int else (number * 2 or 1.0, number / 2 or -1.0)
        yield from (
            ("one number changed (a constant, a power, an index or an axis)", ast.Constant(each))
            for each in changes
        )
    elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
        if node.attr == "T":
            yield "one transpose left out", node.value
        elif node.attr in _CONFUSED:
            yield (
                f"`{_CONFUSED[node.attr]}` in place of `{node.attr}`",
                _with(node, attr=_CONFUSED[node.attr]),
            )
    elif isinstance(node, ast.Call):
        yield from _call_slips(node)


def _binary_slips(node: ast.BinOp) -> Slips:
    kind = type(node.op)
    if kind is ast.Pow:
        yield "a power left out", node.left
        if isinstance(node.left, ast.BinOp):
            power = _with(node, left=node.left.right)
            yield "a missing pair of brackets before a power", _with(node.left, right=power)
    elif kind in _DROPPED:
        yield f"{_DROPPED[kind]} left out", node.left
        if kind in (ast.Add, ast.Mult):
            yield f"{_DROPPED[kind]} left out", node.right
        else:
            what = "a subtraction" if kind is ast.Sub else "a division"
            yield f"the two sides of {what} swapped", _with(node, left=node.right, right=node.left)
            if kind is ast.Sub:
                yield "a term left out", ast.UnaryOp(ast.USub(), node.right)
    if kind in (ast.Mult, ast.Div, ast.Sub) and isinstance(node.right, ast.BinOp):
        inner = node.right
        if isinstance(inner.op, (ast.Add, ast.Sub)) or (kind is ast.Div and isinstance(inner.op, ast.Mult)):
            yield "a missing pair of brackets", _with(inner, left=_with(node, right=inner.left))
    if (
        kind in (ast.Mult, ast.Div)
        and isinstance(node.left, ast.BinOp)
        and isinstance(node.left.op, (ast.Add, ast.Sub))
    ):
        yield "a missing pair of brackets", _with(node.left, right=_with(node, left=node.left.right))


def _call_slips(node: ast.Call) -> Slips:
    name = node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")
    if name in _DROPPABLE and len(node.args) == 1:
        yield f"one `{name}` left out", node.args[0]
    if isinstance(node.func, ast.Name) and name in ("min", "max", "any", "all"):
        yield (
            f"`{_CONFUSED[name]}` in place of `{name}`",
            _with(node, func=ast.Name(_CONFUSED[name], ast.Load())),
        )
    if name == "range" and node.args:
        shorter = ast.BinOp(node.args[:2][-1], ast.Sub(), ast.Constant(1))
        yield (
            "a loop that stops one turn early",
            _with(node, args=[*node.args[:2][:-1], shorter, *node.args[2:]]),
        )
    if any(keyword.arg == "axis" for keyword in node.keywords):
        yield (
            "one `axis=` left out",
            _with(node, keywords=[each for each in node.keywords if each.arg != "axis"]),
        )


def misplaced_brackets(node: ast.AST) -> Slips:
    """A call that takes in too much of a formula, or too little."""
    text = "a function's closing bracket in the wrong place"
    if isinstance(node, ast.BinOp):
        for side in ("left", "right"):
            if isinstance(call := getattr(node, side), ast.Call) and len(call.args) == 1:
                yield text, _with(call, args=[_with(node, **{side: call.args[0]})])
        if isinstance(node.op, ast.MatMult) and isinstance(node.right, ast.BinOp):
            yield "a missing pair of brackets", _with(node.right, left=_with(node, right=node.right.left))
    elif isinstance(node, ast.Call) and len(node.args) == 1:
        inner = node.args[0]
        if isinstance(inner, ast.BinOp):
            for side in ("left", "right"):
                yield text, _with(inner, **{side: _with(node, args=[getattr(inner, side)])})
            both = {side: _with(node, args=[getattr(inner, side)]) for side in ("left", "right")}
            yield (
                "a function applied to two values separately, and not to their combination",
                _with(inner, **both),
            )
        elif isinstance(inner, ast.Call) and len(inner.args) == 1:
            yield (
                "two functions applied in the wrong order",
                _with(inner, args=[_with(node, args=inner.args)]),
            )
        elif isinstance(inner, ast.UnaryOp):
            yield (
                "a minus sign outside a function that belongs inside it",
                _with(inner, operand=_with(node, args=[inner.operand])),
            )
