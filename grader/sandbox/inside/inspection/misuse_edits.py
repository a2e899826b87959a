"""Edits for a value or a function that is taken for what it is not. They go by what each expression gave."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.call_edits import REDUCERS
from grader.sandbox.inside.inspection.data_edits import is_meant_as_a_mask
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Edit,
    Replacements,
    altered,
    build,
    called_name,
    is_value,
    shape_of,
)

_TAKE_ONE_GROUP = (
    *("zeros", "ones", "empty", "array", "concatenate", "hstack", "vstack", "column_stack", "stack"),
)
_TAKE_WHOLE_NUMBERS = ("range", "bincount", "zeros", "ones", "reshape", "array_split", "slice")
_MATRIX_POWER = f"(lambda sizes, axes: axes * sizes**_1 @ axes.T)(*{NUMPY}.linalg.eigh(_0))"


def misuse_edits(site: CodeSite) -> Iterator[Edit]:
    if is_value(site):
        for replacements in (_kinds_of_value, _calls, _functions, _operators):
            for fault, new in replacements(site):
                yield Edit(fault, site.node, [(site, new)], called_name(site.node))
    node = site.node
    if isinstance(node, ast.FunctionDef):
        yield from _splits(site)
        yield from _diagonals(site)
    if isinstance(node, ast.AugAssign) and "is not iterable" in site.scope.error:
        listed = altered(node, value=build("[_]", node.value))
        yield Edit(Fault.ADDS_ITEM_TO_LIST, node, [(site, listed)], ast.unparse(node.target))
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add) and site.scope.is_numeric:
        name = ast.unparse(node.target)
        if isinstance(site.scope.values.get(name), list) and shape_of(site.scope.seen.get(node.value)):
            added = build(f"{name} = {NUMPY}.add({name}, _0)", node, node.value)
            yield Edit(Fault.JOINS_FOR_ADDS, node, [(site, added)], name)
    is_entry = isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Subscript)
    if is_entry and _kind(site.scope.seen.get(node.target.slice)) == "i":
        new = build(
            f"__ = {NUMPY}.add.at(_0, _1, _2)", node, node.target.value, node.target.slice, node.value
        )
        yield Edit(Fault.REPEATED_INDEX, node, [(site, new)])


def _kinds_of_value(site: CodeSite) -> Replacements:
    node = site.node
    value = site.value
    is_taken_apart = site.attribute == "value" and isinstance(site.above, ast.Subscript)
    is_unpacked = isinstance(getattr(site.above, "targets", [None])[0], (ast.Tuple, ast.List))
    is_made_here = isinstance(node, (ast.Call, ast.Attribute, ast.Subscript))
    if isinstance(value, tuple) and is_made_here and not is_taken_apart and not is_unpacked:
        is_shape = "shape" in (getattr(node, "attr", ""), called_name(node))
        if is_shape or site.scope.is_numeric:
            for place in range(min(len(value), 3)):
                yield Fault.SHAPE_FOR_SIZE if is_shape else Fault.WHOLE_TUPLE, build(f"_[{place}]", node)
    if site.scope.error and _holds_whole_floats(value) and not isinstance(node, ast.Constant):
        is_counted_with = called_name(site.above) in _TAKE_WHOLE_NUMBERS
        is_index = site.attribute == "slice" or isinstance(site.above, (ast.Slice, ast.Tuple))
        if (
            is_counted_with
            or (is_index and not is_meant_as_a_mask(site))
            or isinstance(site.above, ast.Assign)
        ):
            yield Fault.FLOAT_FOR_INTEGER, build(f"{NUMPY}.int64(_)", node)
    if site.attribute == "iter" and type(value) is int:
        yield Fault.NUMBER_LOOPED_OVER, build("range(_)", node)
    is_operand = isinstance(site.above, (ast.BinOp, ast.Compare, ast.UnaryOp))
    if type(value) is list and site.scope.is_numeric and is_operand and not isinstance(node, ast.List):
        yield Fault.LIST_FOR_ARRAY, build(f"{NUMPY}.array(_)", node)


def _holds_whole_floats(value: Any) -> bool:
    if not isinstance(value, (float, np.ndarray)) or np.asarray(value).dtype.kind != "f":
        return False
    return not np.any(np.mod(value, 1))


def _calls(site: CodeSite) -> Replacements:
    """A call that raises because of its brackets."""
    node = site.node
    if not isinstance(node, ast.Call) or site.has_value or not site.scope.error:
        return
    if not node.args:
        if not callable(site.scope.seen.get(node.func, len)):
            yield Fault.NOT_A_METHOD, node.func
        return
    parts = (node.func, *node.args)
    has_raised = all(isinstance(each, ast.Constant) or each in site.scope.seen for each in parts)
    together = node.args[0] if len(node.args) == 1 else build("(0, 0)", node)
    if len(node.args) > 1:
        together = altered(together, elts=node.args)
    if isinstance(node.func, ast.Constant) or not callable(site.scope.seen.get(node.func, len)):
        yield Fault.ROUND_BRACKET_INDEX, build("_0[_1]", node, node.func, together)
        if not isinstance(site.scope.seen.get(node.func), (list, tuple, str)):
            yield Fault.MISSING_TIMES, build("_0 * _1", node, node.func, together)
    elif called_name(node) in _TAKE_ONE_GROUP and len(node.args) > 1 and has_raised:
        yield Fault.UNGROUPED, altered(node, args=[together])
        if getattr(node.args[-1], "value", None) == 1:  # As for a column, where a flat vector is needed.
            yield Fault.EXTRA_ARGUMENT, altered(node, args=node.args[:1])
    elif has_raised and len(node.args) > 1 and _kind(site.scope.seen.get(node.args[-1])) == "f":
        if called_name(node) in ("dot", "matmul") and len(node.args) == 3:
            yield Fault.ARRAY_FOR_OPTION, build("_0 @ _1 @ _2", node, *node.args)
        for symbol in "+-" if called_name(node) in REDUCERS and len(node.args) == 2 else ():
            yield Fault.ARRAY_FOR_OPTION, altered(node, args=[build(f"_0 {symbol} _1", node, *node.args)])


def _functions(site: CodeSite) -> Replacements:
    """Functions that do something other than their names suggest."""
    node = site.node
    if isinstance(node, ast.Subscript):
        node = node.value
    if not isinstance(node, ast.Call):
        return
    name = called_name(node)
    first = node.args[0] if node.args else getattr(node.func, "value", node)
    if name in ("where", "nonzero", "argwhere", "flatnonzero") and len(node.args) == 1:
        yield Fault.POSITIONS_FOR_VALUES, build("1 * _0", node, first)
    if node is not site.node:
        return
    if name in ("min", "max") and isinstance(site.scope.seen.get(first), dict):
        yield Fault.KEYS_FOR_VALUES, build(f"{name}(_0, key=_0.get)", node, first)
    if name in ("min", "max") and called_name(first) == "items":
        yield Fault.KEYS_FOR_VALUES, build(f"{name}(_0, key=lambda pair: pair[1])", node, first)
    if name in ("min", "max") and _holds_pairs(site.scope.seen.get(first)):
        yield Fault.FIRST_OF_PAIRS, build(f"{name}(_0, key=lambda pair: pair[1])", node, first)
    if name in ("min", "max") and len(node.args) == 2 and site.scope.error:
        yield Fault.ONE_ANSWER_ONLY, build(f"{NUMPY}.{name}imum(_0, _1)", node, *node.args)
    if name == "any" and _kind(site.scope.seen.get(first)) in ("i", "f"):
        yield Fault.ANY_FOR_EMPTY, build("len(_0) > 0", node, first)
    if name in ("invert", "reciprocal") and _is_square(site.scope.seen.get(first)):
        yield Fault.ENTRYWISE_INVERSE, build(f"{NUMPY}.linalg.inv(_0)", node, first)
    if name == "sqrt" and _is_full_square(site.scope.seen.get(first)):
        yield Fault.ENTRYWISE_POWER, build(_MATRIX_POWER, node, first, build("0.5", node))
    if name == "len" and _kind(site.scope.seen.get(first)) == "b":
        yield Fault.LENGTH_OF_MASK, build("_0.sum()", node, first)


def _diagonals(site: CodeSite) -> Iterator[Edit]:
    """A vector in the middle of a chain of matrix products, where a diagonal matrix belongs."""
    middles = [
        each
        for each in site.inside
        if isinstance(each.node, ast.Name) and each.attribute == "right" and each.parent
        if all(isinstance(getattr(node, "op", None), ast.MatMult) for node in (each.above, each.parent.above))
    ]
    if middles and len(shape_of(middles[0].value) or ()) == 1:
        changes = [(each, build(f"{NUMPY}.diag(_)", each.node)) for each in middles]
        yield Edit(Fault.VECTOR_FOR_DIAGONAL, middles[0].node, changes)


def _splits(site: CodeSite) -> Iterator[Edit]:
    """Every split of a function at once, since the rows and their labels are split alike."""
    calls = [each for each in site.inside if called_name(each.node) in ("array_split", "split")]
    calls = [each for each in calls if len(each.node.args) == 2 and not shape_of(each.children[2].value)]
    sizes = {"_1": Fault.PIECES_FOR_SIZE} | dict.fromkeys(site.scope.scalar_arguments, Fault.EVEN_PIECES)
    for size, fault in sizes.items() if calls else ():
        template = f"{NUMPY}.split(_0, range({size}, len(_0), {size}))"
        changes = [(each, build(template, each.node, *each.node.args)) for each in calls]
        yield Edit(fault, calls[0].node, changes, called_name(calls[0].node))


def _operators(site: CodeSite) -> Replacements:
    node = site.node
    seen = site.scope.seen
    is_equality = isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq))
    if is_equality and getattr(node.comparators[0], "value", 0) is None and _kind(seen.get(node.left)):
        test = ast.Is() if isinstance(node.ops[0], ast.Eq) else ast.IsNot()
        yield Fault.EQUALS_NONE, altered(node, ops=[test])
    if is_equality and all(isinstance(each, ast.Subscript) for each in (node.left, *node.comparators)):
        whole = node.left.value
        if ast.unparse(whole) == ast.unparse(node.comparators[0].value) and _kind(seen.get(whole)):
            spread = build(f"{NUMPY}.ptp(_0)", node, whole)
            yield Fault.TWO_FOR_ALL, altered(node, left=spread, comparators=[build("0", node)])
    if isinstance(getattr(node, "op", None), ast.Not) and type(seen.get(node.operand)) in (int, float):
        yield Fault.ZERO_FOR_NONE, build("_0 is None", node, node.operand)
    if isinstance(node, ast.BoolOp) and len(node.values) == 2 and _kind(seen.get(node.values[0])):
        symbol = "&" if isinstance(node.op, ast.And) else "|"
        yield Fault.ONE_ANSWER_ONLY, build(f"_0 {symbol} _1", node, *node.values)
    if isinstance(node, ast.IfExp) and isinstance(seen.get(node.test), np.ndarray):
        yield (
            Fault.ONE_ANSWER_ONLY,
            build(f"{NUMPY}.where(_0, _1, _2)", node, node.test, node.body, node.orelse),
        )
    if not isinstance(node, ast.BinOp):
        return
    sides = {type(seen.get(node.left)), type(seen.get(node.right))}
    if isinstance(node.op, ast.Add) and sides == {list, np.ndarray}:
        yield Fault.ADDS_FOR_JOINS, build("[*_0, *_1]", node, node.left, node.right)
    is_list = isinstance(seen.get(node.left), list) or shape_of(seen.get(node.left)) == (0,)
    if isinstance(node.op, ast.Add) and is_list and isinstance(seen.get(node.right), np.float64):
        yield Fault.ADDS_FOR_APPENDS, build("_0 + [_1]", node, node.left, node.right)
    inverse = f"{NUMPY}.linalg.inv"
    if isinstance(node.op, ast.Pow) and _is_square(seen.get(node.left)):
        yield Fault.ENTRYWISE_INVERSE, build(f"{inverse}(_0)", node, node.left)
        yield Fault.ENTRYWISE_POWER, build(_MATRIX_POWER, node, node.left, node.right)
    if isinstance(node.op, ast.Div) and _is_square(seen.get(node.right)):
        yield Fault.ENTRYWISE_INVERSE, build(f"{NUMPY}.dot({inverse}(_1), _0)", node, node.left, node.right)


def _holds_pairs(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, tuple) and len(each) == 2 for each in value)


def _is_square(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 2 and value.shape[0] == value.shape[1]


def _is_full_square(value: Any) -> bool:
    return _is_square(value) and int(np.count_nonzero(value)) > len(value)


def _kind(value: Any) -> str:
    return value.dtype.kind if isinstance(value, np.ndarray) else ""
