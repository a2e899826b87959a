"""Edits of one operator, number, name or call in an expression."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.pysource import edits
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Edit,
    altered,
    build,
    called_name,
    changed_in,
    is_value,
    names_in,
    placed,
)

Replacements = Iterator[tuple[Fault, Any]]

MAX_OPERANDS = 7

_OPERATORS: dict[type[ast.AST], dict[type[ast.operator], Fault]] = {
    ast.Add: {ast.Sub: Fault.SIGN, ast.Mult: Fault.OPERATOR},
    ast.Sub: {ast.Add: Fault.SIGN, ast.Mult: Fault.OPERATOR, ast.Div: Fault.OPERATOR},
    ast.Mult: {
        ast.MatMult: Fault.MATRIX_PRODUCT,
        ast.Pow: Fault.POWER,
        ast.Div: Fault.OPERATOR,
        ast.Add: Fault.OPERATOR,
    },
    ast.Div: {ast.Mult: Fault.OPERATOR, ast.FloorDiv: Fault.OPERATOR, ast.Sub: Fault.OPERATOR},
    ast.FloorDiv: {ast.Div: Fault.FLOOR_DIVISION, ast.Mod: Fault.OPERATOR},
    ast.Mod: {ast.FloorDiv: Fault.OPERATOR},
    ast.Pow: {ast.Mult: Fault.OPERATOR},
    ast.MatMult: {ast.Mult: Fault.ENTRYWISE_PRODUCT},
}
_SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.MatMult: "@", ast.Pow: "**",
}  # fmt: skip
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_BOUNDARIES = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
_OTHER_TESTS: dict[type[ast.AST], tuple[type[ast.cmpop], ...]] = {
    ast.In: (ast.NotIn, ast.Eq),
    ast.NotIn: (ast.In, ast.NotEq),
    ast.Is: (ast.Eq,),
    ast.IsNot: (ast.NotEq,),
    ast.Eq: (*_ORDERINGS, ast.In),
    ast.NotEq: (*_ORDERINGS, ast.NotIn),
}
_CONFUSED = (
    ("sum", "mean", "prod", "max", "min"),
    ("mean", "median"),
    ("cumsum", "sum"),
    ("std", "var"),
    ("argmin", "argmax", "min", "max"),
    ("sort", "argsort"),
    ("log", "log10", "log2", "log1p", "exp"),
    ("exp", "exp2", "expm1"),
    ("sqrt", "square", "abs"),
    ("ones", "zeros", "empty"),
    ("ones_like", "zeros_like", "empty_like"),
    ("any", "all"),
    ("floor", "ceil", "round"),
    ("maximum", "minimum"),
    ("append", "extend"),
    ("remove", "pop"),
    ("vstack", "hstack", "column_stack"),
    ("dot", "outer", "multiply"),
    ("cov", "corrcoef"),
    ("tile", "repeat"),
    ("loc", "iloc"),
)
_ROUNDERS = ("round", "int", "floor", "ceil", "trunc", "rint", "around", "astype")
_REDUCERS = ("sum", "mean", "average", "std", "var", "min", "max", "argmin", "argmax", "norm", "any", "all")
_TAKE_AN_AXIS = (*_REDUCERS, "append", "concatenate", "insert", "stack", "cumsum", "sort", "diff")
_OPTIONS = {
    "cov": ("bias=True", "rowvar=False"),
    "std": ("ddof=1", "ddof=0"),
    "var": ("ddof=1", "ddof=0"),
    "vander": ("increasing=True",),
    "meshgrid": ("indexing='ij'",),
    "reshape": ("order='F'",),
    "sort": ("reverse=True",),
    "sorted": ("reverse=True",),
    "enumerate": ("start=1",),
}


def token_edits(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    for replacements in (
        _operators,
        _brackets,
        _comparisons,
        _constants,
        _sizes,
        _calls,
        _members,
        _conditions,
    ):
        for fault, new in replacements(site):
            yield Edit(fault, node, [(site, new)], called_name(node))
    yield from _variables(site)


def _operators(site: CodeSite) -> Replacements:
    node = site.node
    if isinstance(node, (ast.BinOp, ast.AugAssign)):
        for operator, fault in _OPERATORS.get(type(node.op), {}).items():
            if operator is not ast.Pow or isinstance(getattr(node, "right", None), ast.Constant):
                yield fault, altered(node, op=operator())
    if isinstance(node, ast.UnaryOp):
        fault = Fault.CONDITION if isinstance(node.op, ast.Not) else Fault.SIGN
        yield Fault.INDEX if _role(site) is Fault.INDEX else fault, node.operand
    if not isinstance(node, ast.BinOp):
        return
    if isinstance(node.op, ast.Pow):
        yield Fault.POWER, node.left
        yield Fault.OPERATOR, build(f"{NUMPY}.exp(_0)", node, node.right)
    elif isinstance(node.op, (ast.Add, ast.Sub)):
        is_one = isinstance(node.right, ast.Constant) and node.right.value == 1
        yield Fault.EXTRA_ONE if is_one else Fault.EXTRA_TERM, node.left
        yield Fault.EXTRA_TERM, build("_0" if isinstance(node.op, ast.Add) else "-_0", node, node.right)
    else:
        yield Fault.EXTRA_FACTOR, node.left
        yield Fault.EXTRA_FACTOR, node.right
    if not isinstance(node.op, ast.Mult) and not (isinstance(node.op, ast.Add) and site.scope.is_numeric):
        yield Fault.SWAPPED, altered(node, left=node.right, right=node.left)
    if isinstance(node.op, ast.Mult) and ast.unparse(node.left).rpartition(".")[2] == "e":
        yield Fault.POWER, altered(node, op=ast.Pow())
    if isinstance(node.op, ast.MatMult) and isinstance(node.left, ast.BinOp):
        yield Fault.SWAPPED, altered(node, left=altered(node.left, right=node.right), right=node.left.right)
    yield from _applied_once(node)
    if isinstance(node.op, (ast.Mult, ast.MatMult)) and site.scope.is_numeric:
        yield Fault.OUTER_PRODUCT, build(f"{NUMPY}.outer(_0, _1)", node, node.left, node.right)


def _applied_once(node: ast.BinOp) -> Replacements:
    """`f(a - b)` for `f(a) - f(b)`, and likewise for a power."""
    left: Any = node.left
    right: Any = node.right
    if called_name(left) == called_name(right) != "" and left.args and right.args:
        together = altered(node, left=left.args[0], right=right.args[0])
        yield Fault.CALL_BRACKETS, altered(left, args=[together, *left.args[1:]])
    elif all(isinstance(getattr(each, "op", None), ast.Pow) for each in (left, right)):
        yield Fault.BRACKETS, altered(left, left=altered(node, left=left.left, right=right.left))


def _brackets(site: CodeSite) -> Replacements:
    """The same operands and operators in the same order, grouped in another way."""
    node = site.node
    for _, new in edits.misplaced_brackets(node):
        if site.scope.is_numeric or isinstance(node, ast.Call):
            has_call = isinstance(node, ast.Call) or isinstance(new, ast.Call)
            yield Fault.CALL_BRACKETS if has_call else Fault.BRACKETS, new
    if isinstance(node, ast.UnaryOp) and isinstance(node.operand, ast.BinOp):
        yield Fault.BRACKETS, altered(node.operand, left=altered(node, operand=node.operand.left))
    if _is_arithmetic(node):
        yield from _brackets_of(node)


def _brackets_of(node: ast.BinOp) -> Replacements:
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


def _comparisons(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Compare):
        return
    for index, old in enumerate(map(type, node.ops)):
        for new in _OTHER_TESTS.get(old, _ORDERINGS):
            if new is not old:
                fault = Fault.BOUNDARY if {old, new} in _BOUNDARIES else Fault.COMPARISON
                yield fault, altered(node, ops=[*node.ops[:index], new(), *node.ops[index + 1 :]])


def _conditions(site: CodeSite) -> Replacements:
    node = site.node
    if isinstance(node, ast.BoolOp):
        yield Fault.AND_OR, altered(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
        for index in range(len(node.values)):
            rest = node.values[:index] + node.values[index + 1 :]
            yield Fault.CONDITION, altered(node, values=rest) if len(rest) > 1 else rest[0]
    elif isinstance(node, ast.IfExp):
        yield Fault.SWAPPED, altered(node, body=node.orelse, orelse=node.body)
    if site.attribute in ("test", "ifs") and not isinstance(node, (ast.Compare, ast.UnaryOp)):
        yield Fault.CONDITION, build("not _", node)
    if site.attribute in ("test", "ifs") and not isinstance(site.above, ast.While):
        yield Fault.CONDITION, build("True", node)


def _constants(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Constant):
        return
    old = node.value
    others: list[Any] = []
    if isinstance(old, bool):
        others = [not old]
    elif isinstance(old, (int, float)):
        others = [old + 1, old - 1, 0, 1, 2, -1]
        if site.scope.is_numeric and _role(site) in (Fault.NUMBER, Fault.START_VALUE):
            others += [0.5, old * 2, old / 2, math.inf, -math.inf]
        for exact in (math.e, math.pi, math.tau):
            if abs(exact - old) < 0.15:
                yield Fault.TYPED_CONSTANT, placed(ast.Constant(exact), node)
        for counter in site.counters if _role(site) is Fault.INDEX else ():
            yield Fault.INDEX, build(counter, node)
    elif isinstance(old, str):
        others = site.scope.words
    elif old is None and isinstance(site.above, ast.Return):
        others = [0, False, True]
    for new in dict.fromkeys(others):
        if new != old:
            yield _role(site), placed(ast.Constant(new), node)
    if type(old) is int and old > 1:
        for size in site.scope.sizes:
            yield Fault.FIXED_SIZE, build(size, node)


def _role(site: CodeSite) -> Fault:
    """What a constant is for."""
    above = site.above
    if isinstance(above, ast.UnaryOp) and site.parent:
        return _role(site.parent)
    if isinstance(above, ast.keyword):
        return Fault.AXIS if above.arg == "axis" else Fault.OPTION
    if isinstance(above, ast.Subscript) and getattr(above.value, "attr", "") == "shape":
        return Fault.WRONG_SIZE
    if (
        site.attribute == "slice"
        or (site.parent and site.parent.attribute == "slice")
        or isinstance(above, ast.Slice)
    ):
        return Fault.INDEX
    if called_name(above) == "range":
        return Fault.LOOP_RANGE
    if called_name(above) in _REDUCERS and site.scope.is_numeric and isinstance(above.func, ast.Attribute):
        return Fault.AXIS
    if isinstance(above, ast.BinOp) and isinstance(above.op, ast.Pow) and site.attribute == "right":
        return Fault.POWER
    if isinstance(above, ast.Assign) and _is_changed_later(site.statement):
        return Fault.START_VALUE
    return Fault.NUMBER if type(getattr(site.node, "value", 0)) in (int, float) else Fault.VALUE


def _is_changed_later(statement: CodeSite) -> bool:
    """Whether an assignment comes before a loop that uses its variable."""
    names = set(names_in(statement.node, ast.Store))
    later = getattr(statement.above, statement.attribute, [])[(statement.index or 0) + 1 :]
    loops = [each for each in later if isinstance(each, (ast.For, ast.While))]
    return any(names & changed_in(loop).keys() for loop in loops)


def _sizes(site: CodeSite) -> Replacements:
    node = site.node
    is_shape = isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") == "shape"
    is_count = getattr(node, "attr", "") == "size" or called_name(node) in ("len", "size")
    if (is_shape or is_count) and is_value(site):
        for size in site.scope.sizes:
            yield Fault.WRONG_SIZE, build(size, node)
        for name in site.scope.sequences:
            if name not in site.scope.parameters:
                yield Fault.WRONG_SIZE, build(f"len({name})", node)


def _calls(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Call):
        return
    name = called_name(node)
    if name == "print":
        if node.args and isinstance(site.above, ast.Return):
            yield Fault.NOT_RETURNED, node.args[0]
        return
    is_method = isinstance(node.func, ast.Attribute) and bool(
        set(names_in(node.func)) & site.scope.values.keys()
    )
    inner = [node.func.value] if is_method and isinstance(node.func, ast.Attribute) else node.args[:2]
    for each in inner if name not in ("range", "where") else ():
        yield Fault.ROUNDING if name in _ROUNDERS else Fault.EXTRA_CALL, each
    if name in ("int", "astype", "floor") and inner and site.scope.is_numeric:
        yield Fault.CUT_TO_ZERO, build("1 * (_0 >= 0.5)", node, inner[0])
    if name.endswith("_like"):
        for size in site.scope.sizes:
            yield Fault.WRONG_SIZE, build(f"{NUMPY}.zeros({size})", node)
    if isinstance(node.func, ast.Name) and name in site.scope.with_defaults:
        for other in site.scope.parameters:
            yield Fault.MISSING_ARGUMENT, altered(node, args=[*node.args, build(other, node)])
    if name == "log" and len(node.args) == 2:
        yield Fault.FUNCTION, altered(node, args=node.args[:1])
    if name in ("pow", "power") and len(node.args) == 2:
        yield from _brackets_of(build("_0 ** _1", node, *node.args))
    if name == "reshape" and inner:
        yield Fault.RESHAPE_FOR_TRANSPOSE, build("_0.T", node, inner[0])
    for other in _confused_with(name):
        if isinstance(node.func, ast.Attribute):
            fault = Fault.OUTER_PRODUCT if other == "outer" else Fault.FUNCTION
            yield fault, altered(node, func=altered(node.func, attr=other))
        else:
            function = f"{NUMPY}.{other}" if site.scope.is_numeric else other
            yield Fault.FUNCTION, altered(node, func=build(function, node))
    if site.scope.is_numeric and inner:
        yield from _other_measures(name, node, inner[0])
    for index in range(len(node.args) - 1):
        for other_index in range(index + 1, len(node.args)):
            args = list(node.args)
            args[index] = node.args[other_index]
            args[other_index] = node.args[index]
            yield Fault.SWAPPED, altered(node, args=args)
    if name == "dot" and is_method and node.args:
        yield Fault.ENTRYWISE_PRODUCT, build("_0 * _1", node, inner[0], node.args[0])
        yield Fault.SWAPPED, build("_1 @ _0", node, inner[0], node.args[0])
    if name == "range":
        yield from _ranges(node)
    yield from _options(name, node, site.scope.is_numeric)


def _confused_with(name: str) -> list[str]:
    return list(
        dict.fromkeys(other for group in _CONFUSED if name in group for other in group if other != name)
    )


def _other_measures(name: str, node: ast.Call, inner: ast.expr) -> Replacements:
    templates: tuple[str, ...] = ()
    if name in ("var", "std"):
        templates = (f"{NUMPY}.mean(_0 ** 2)",)
    elif name in ("max", "min", "sum", "mean", "abs"):
        templates = (f"{NUMPY}.linalg.norm(list(_0))", "_0 ** 2")
    elif name == "norm":
        templates = (f"{NUMPY}.std(_0, axis=0)",)
    for template in templates:
        yield Fault.FUNCTION, build(template, node, inner)


def _ranges(node: ast.Call) -> Replacements:
    if len(node.args) == 1:
        yield Fault.LOOP_RANGE, build("range(1, _0)", node, *node.args)
        yield Fault.LOOP_RANGE, build("range(1, _0 + 1)", node, *node.args)
        yield Fault.LOOP_RANGE, build("reversed(_)", node)
    elif node.args:
        yield Fault.LOOP_RANGE, build("range(_1)", node, *node.args)
        yield Fault.LOOP_RANGE, build("range(_0 - 1, _1 - 1)", node, *node.args)
    for index, bound in enumerate(node.args[:2]):
        for template in ("_ + 1", "_ - 1"):
            args = [*node.args[:index], build(template, bound), *node.args[index + 1 :]]
            yield Fault.LOOP_RANGE, altered(node, args=args)


def _options(name: str, node: ast.Call, is_numeric: bool) -> Replacements:
    given = {each.arg for each in node.keywords}
    for keyword in node.keywords:
        fault = Fault.AXIS if keyword.arg == "axis" else Fault.OPTION
        yield fault, altered(node, keywords=[each for each in node.keywords if each is not keyword])
    added = dict.fromkeys(_OPTIONS.get(name, ()), Fault.OPTION)
    if is_numeric and name in _TAKE_AN_AXIS:
        added |= (
            {"keepdims=True": Fault.SHAPE}
            if "axis" in given
            else {"axis=0": Fault.AXIS, "axis=1": Fault.AXIS}
        )
    for option, fault in added.items():
        keyword = build(f"f({option})", node).keywords[0]
        if keyword.arg not in given:
            yield fault, altered(node, keywords=[*node.keywords, keyword])
    if is_numeric and isinstance(node.func, ast.Name) and name in ("sum", "min", "max") and node.args:
        yield Fault.AXIS, build(f"{NUMPY}.{name}(_0)", node, node.args[0])
        yield Fault.AXIS, build(f"{NUMPY}.{name}(_0, axis=1)", node, node.args[0])


def _members(site: CodeSite) -> Replacements:
    """Attributes, subscripts and the order within a tuple or a list."""
    node = site.node
    if isinstance(node, ast.Attribute) and node.attr == "T":
        yield Fault.TRANSPOSE, node.value
    elif isinstance(node, ast.Slice):
        for end in ("lower", "upper", "step"):
            if bound := getattr(node, end):
                yield Fault.INDEX, altered(node, **{end: None})
                yield Fault.INDEX, altered(node, **{end: build("_ + 1", bound)})
                yield Fault.INDEX, altered(node, **{end: build("_ - 1", bound)})
            elif end != "step":
                yield Fault.INDEX, altered(node, **{end: build("1" if end == "lower" else "-1", node)})
        yield Fault.INDEX, altered(node, lower=node.upper, upper=node.lower)
        if isinstance(node.lower, ast.UnaryOp):
            yield Fault.INDEX, altered(node, lower=None, upper=node.lower.operand)
    elif isinstance(node, ast.Subscript):
        if is_value(site):
            yield Fault.INDEX, node.value
        if site.scope.is_numeric and not isinstance(node.slice, ast.Tuple):
            yield Fault.INDEX, altered(node, slice=build("_[:, _0]", node, node.slice).slice)
        if isinstance(node.value, ast.Subscript):
            inner = altered(node.value, slice=node.slice)
            yield Fault.INDEX, altered(node, value=inner, slice=node.value.slice)
    elif isinstance(node, (ast.Tuple, ast.List)) and 2 <= len(node.elts) <= 3:
        is_shape = getattr(getattr(site.above, "value", None), "attr", "") == "shape"
        fault = Fault.UNPACKED if isinstance(node.ctx, ast.Store) else Fault.SWAPPED
        yield Fault.WRONG_SIZE if is_shape else fault, altered(node, elts=node.elts[::-1])


def _variables(site: CodeSite) -> Iterator[Edit]:
    """Another variable that holds the same sort of thing, here or all through the statement."""
    node = site.node
    values = site.scope.values
    if not isinstance(node, ast.Name) or not is_value(site):
        return
    is_local = node.id in values
    if not is_local and site.attribute == "args" and node.id in ("float", "int"):
        return
    same = [
        each
        for each in own_sites(site.statement)
        if getattr(each.node, "id", "") == node.id and is_value(each)
    ]
    for other, value in values.items():
        if other != node.id and (not is_local or are_alike(values[node.id], value)):
            yield Edit(Fault.VARIABLE, node, [(site, altered(node, id=other))], node.id)
            if len(same) > 1 and same[0] is site:
                yield Edit(
                    Fault.VARIABLE, node, [(each, altered(each.node, id=other)) for each in same], node.id
                )


def own_sites(statement: CodeSite) -> Iterator[CodeSite]:
    """The sites of a statement, without those of the statements inside it."""
    return (each for each in statement.walk() if each.statement is statement)


def are_alike(one: Any, other: Any) -> bool:
    return one is None or other is None or _depth(one) == _depth(other)


def _depth(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return value.ndim
    return 1 if isinstance(value, (list, tuple, set, dict)) else 0
