"""Mechanical mutants of a reference solution: each differs from it by one small slip.

A description names the kind of slip and never quotes the reference, since students see it.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.sandbox.channel import Stop

MAX_STEPS = 200_000
_STEP = "__step__"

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


@dataclass(frozen=True)
class Mutant:
    function: str
    """The top-level definition that was changed."""
    description: str
    line: int
    change: str
    """The new code, for staff only."""
    definition: ast.stmt


class Steps:
    """Counts loop turns, so that an endless mutant ends alike on every machine."""

    def __init__(self) -> None:
        self.taken = 0
        self.limit = MAX_STEPS

    def __call__(self) -> None:
        self.taken += 1
        if self.taken > self.limit:
            raise Stop("timeout", "never ends")


class Mutator:
    def __init__(self, source: bytes) -> None:
        self.tree = ast.parse(source)
        self.steps = Steps()
        self.names: dict[str, Any] = {"__name__": "reference", _STEP: self.steps}
        exec(_compiled(copy.deepcopy(self.tree).body), self.names)
        self.definitions = {
            each.name: each for each in self.tree.body if isinstance(each, (ast.FunctionDef, ast.ClassDef))
        }
        self.originals = {name: self.names[name] for name in self.definitions}

    def reach(self, function: str, other_parts: set[str]) -> list[str]:
        """The function and the helpers that it calls, short of the functions of other parts."""
        found = [function] if function in self.definitions else []
        for name in found:
            used = (node.id for node in ast.walk(self.definitions[name]) if isinstance(node, ast.Name))
            found += [
                each
                for each in dict.fromkeys(used)
                if each in self.definitions.keys() - other_parts - {*found}
            ]
        return found

    def mutants(self, function: str) -> Iterator[Mutant]:
        definition = self.definitions[function]
        text = ast.unparse(definition)
        for index, node in enumerate(_mutable_nodes(definition)):
            for description, replacement in _slips(node):
                # Parsing again is several times as fast as copying the tree.
                changed = ast.parse(text).body[0]
                _replace(changed, list(_mutable_nodes(changed))[index], copy.deepcopy(replacement))
                yield Mutant(
                    function, description, getattr(node, "lineno", 0), ast.unparse(replacement), changed
                )

    def install(self, mutant: Mutant | None) -> None:
        """Put the mutant, or with None the reference, in `names`."""
        self.names.update(self.originals)
        if mutant:
            exec(_compiled([mutant.definition]), self.names)


def _compiled(statements: list[ast.stmt]) -> Any:
    module = ast.Module(statements, [])
    for node in ast.walk(module):
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, ast.Expr(ast.Call(ast.Name(_STEP, ast.Load()), [], [])))
    return compile(ast.unparse(module), "<mutant>", "exec")


def _mutable_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Everything but annotations, defaults, decorators and error messages."""
    yield node
    children = node.body if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else ast.iter_child_nodes(node)
    for child in children:
        if not isinstance(child, (ast.Raise, ast.Assert)) and child is not getattr(node, "annotation", None):
            yield from _mutable_nodes(child)


def _replace(tree: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for parent in ast.walk(tree):
        for name, value in ast.iter_fields(parent):
            if value is old:
                setattr(parent, name, new)
            elif isinstance(value, list) and any(each is old for each in value):
                value[:] = [new if each is old else each for each in value]


def _with(node: ast.AST, **fields: object) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _slips(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node, (ast.BinOp, ast.AugAssign)) and type(node.op) in _OPERATORS:
        symbol, others = _OPERATORS[type(node.op)]
        for other in others:
            yield f"one `{symbol}` written as `{_OPERATORS[other][0]}`", _with(node, op=other())
    if isinstance(node, ast.AugAssign):
        yield (
            "a running total overwritten instead of added to",
            ast.Assign([node.target], node.value, lineno=0),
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


def _binary_slips(node: ast.BinOp) -> Iterator[tuple[str, ast.AST]]:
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


def _call_slips(node: ast.Call) -> Iterator[tuple[str, ast.AST]]:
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
