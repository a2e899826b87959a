"""The same operands and operators, grouped in another way."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from grader.pysource import edits
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    CodeSite,
    Replacements,
    altered,
    build,
    called_name,
)

MAX_OPERANDS = 7

_SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.MatMult: "@", ast.Pow: "**",
}  # fmt: skip


def applied_once(node: ast.BinOp) -> Replacements:
    """`f(a - b)` for `f(a) - f(b)`, and likewise for a power."""
    left: Any = node.left
    right: Any = node.right
    if called_name(left) == called_name(right) != "" and left.args and right.args:
        together = altered(node, left=left.args[0], right=right.args[0])
        yield Fault.CALL_BRACKETS, altered(left, args=[together, *left.args[1:]])
    elif all(isinstance(getattr(each, "op", None), ast.Pow) for each in (left, right)):
        yield Fault.BRACKETS, altered(left, left=altered(node, left=left.left, right=right.left))


def other_brackets(site: CodeSite) -> Replacements:
    """The same operands and operators in the same order, grouped in another way."""
    node = site.node
    for _, new in edits.misplaced_brackets(node):
        if site.scope.is_numeric or isinstance(node, ast.Call):
            has_call = isinstance(node, ast.Call) or isinstance(new, ast.Call)
            yield Fault.CALL_BRACKETS if has_call else Fault.BRACKETS, new
    if isinstance(node, ast.UnaryOp) and isinstance(node.operand, ast.BinOp):
        yield Fault.BRACKETS, altered(node.operand, left=altered(node, operand=node.operand.left))
    if isinstance(node, ast.Compare) and isinstance(node.left, ast.BinOp) and site.scope.is_numeric:
        yield Fault.BRACKETS, altered(node.left, right=altered(node, left=node.left.right))
    if _is_arithmetic(node):
        yield from regroupings(node)
        yield from _round_a_matrix_product(node)


def _round_a_matrix_product(last: ast.BinOp) -> Replacements:
    """`a @ b / c` for `a / c @ b`, and the reverse."""
    first = last.left
    if isinstance(first, ast.BinOp) and isinstance(first.op, ast.MatMult) != isinstance(last.op, ast.MatMult):
        yield Fault.STEP_ORDER, altered(first, left=altered(last, left=first.left))


def regroupings(node: ast.BinOp) -> Replacements:
    if isinstance(node.left, ast.UnaryOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        yield Fault.BRACKETS, altered(node.left, operand=altered(node, left=node.left.operand))
    seen = {_outline(node)}
    for depth in (2, 3, 5):
        operands, symbols = _chain(node, depth)
        for template in _groupings(symbols) if len(operands) <= MAX_OPERANDS else ():
            new = build(template, node, *operands)
            if _outline(new) not in seen:
                seen.add(_outline(new))
                yield Fault.BRACKETS, new


def _is_arithmetic(node: Any) -> bool:
    return isinstance(node, ast.BinOp) and type(node.op) in _SYMBOLS


def _chain(node: Any, depth: int) -> tuple[list[ast.expr], list[str]]:
    """The operands and the operators between them, with the brackets taken out down to some depth."""
    if not depth or not _is_arithmetic(node):
        return [node], []
    left, before = _chain(node.left, depth - 1)
    right, after = _chain(node.right, depth - 1)
    return left + right, [*before, _SYMBOLS[type(node.op)], *after]


def _groupings(symbols: list[str]) -> Iterator[str]:
    count = len(symbols) + 1
    for first in range(count):
        for last in range(first + 1, count):
            words = [f"_{index}" for index in range(count)]
            words[first] = f"({words[first]}"
            words[last] = f"{words[last]})"
            yield " ".join(f"{word} {symbol}" for word, symbol in zip(words, [*symbols, ""], strict=True))


def _outline(node: Any) -> object:
    return (_outline(node.left), _outline(node.right)) if _is_arithmetic(node) else id(node)
