"""Edits that move a piece of a formula, or borrow one from elsewhere in the same function."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import Any

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    CodeSite,
    Edit,
    altered,
    build,
    called_name,
    is_value,
    shape_of,
)

_NOT_PART_OF_A_FORMULA = ("len", "range", "print", "float", "array", "append", "enumerate", "zip", "list")


def moved_steps(site: CodeSite) -> Iterator[Edit]:
    """A function, a power or a minus sign, applied to more of the formula or to less."""
    operand = _operand(site)
    if operand is None:
        return
    fault = Fault.CALL_BRACKETS if isinstance(site.node, ast.Call) else Fault.MISPLACED
    name = called_name(site.node)
    for outer in takewhile(lambda each: isinstance(each.node, ast.expr), site.ancestors()):
        if isinstance(outer.node, ast.Compare) and name in site.scope.values:
            break  # The student's own function is not meant for a yes or a no.
        if is_value(outer):
            changes = [(site, operand.node), (outer, _applied(site, operand, outer.node))]
            yield Edit(fault, outer.node, changes, name)
    for inner in operand.inside[1:]:
        if is_value(inner) and not isinstance(inner.node, ast.Constant) and inner.attribute != "slice":
            changes = [(site, operand.node), (inner, _applied(site, operand, inner.node))]
            yield Edit(fault, site.node, changes, name)


def _operand(site: CodeSite) -> CodeSite | None:
    """What the step is applied to, if the site is such a step."""
    node = site.node
    is_power = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
    if is_power or (isinstance(node, ast.UnaryOp) and not isinstance(node.operand, ast.Constant)):
        return site.children[0]
    if not isinstance(node, ast.Call) or called_name(node) in _NOT_PART_OF_A_FORMULA:
        return None
    function = site.children[0]
    if (
        function.children
        and is_value(function.children[0])
        and shape_of(function.children[0].value) is not None
    ):
        return function.children[0]
    return site.children[1] if len(node.args) == 1 else None


def _applied(step: CodeSite, operand: CodeSite, other: ast.expr) -> Any:
    """The step, on another operand."""
    node = step.node
    if operand.parent is not step:
        return altered(node, func=altered(node.func, value=other))
    return altered(node, **{operand.attribute: other if operand.index is None else [other]})


def moved_terms(site: CodeSite) -> Iterator[Edit]:
    """An operation on a helper's result that belongs on one of its arguments, or the reverse."""
    node = site.node
    if isinstance(node, ast.BinOp) and isinstance(call := node.left, ast.Call) and len(call.args) > 1:
        for place, argument in enumerate(call.args):
            args = [*call.args[:place], altered(node, left=argument), *call.args[place + 1 :]]
            yield Edit(Fault.ON_THE_RESULT, node, [(site, altered(call, args=args))], called_name(call))
    is_argument = site.attribute == "args" and isinstance(node, ast.BinOp)
    if is_argument and site.parent and len(site.above.args) > 1 and called_name(site.above) != "range":
        changes = [(site, node.left), (site.parent, altered(node, left=site.above))]
        yield Edit(Fault.CALL_BRACKETS, site.above, changes, called_name(site.above))
        for other in site.parent.children:
            if other.attribute == "args" and other is not site:
                changes = [(site, node.left), (other, altered(node, left=other.node))]
                yield Edit(Fault.OTHER_ARGUMENT, node, changes, called_name(site.above))


def bare_parts(site: CodeSite) -> Iterator[Edit]:
    """A helper's result, without all that is done to it."""
    if isinstance(site.node, ast.BinOp):
        for inner in site.inside:
            if called_name(inner.node) in site.scope.functions and inner.parent is not site:
                yield Edit(Fault.ALREADY_DONE, site.node, [(site, inner.node)], called_name(inner.node))


def borrowed_indexes(site: CodeSite) -> Iterator[Edit]:
    """The selection that the function makes from other data."""
    node = site.node
    is_whole = isinstance(node, ast.Name) and node.id in site.scope.sequences and is_value(site)
    if isinstance(site.above, ast.Subscript) or not (is_whole or isinstance(node, ast.Subscript)):
        return
    others = {
        ast.unparse(each.node): each.node
        for each in site.function.inside
        if each.attribute == "slice" and (isinstance(each.node, ast.Slice) or shape_of(each.value))
    }
    for index in others.values():
        if is_whole:
            yield Edit(Fault.NOT_SELECTED, node, [(site, build("_[_0]", node, index))])
        elif index is not node.slice:
            yield Edit(Fault.INDEX, node, [(site, altered(node, slice=index))])


def exchanged_variables(site: CodeSite) -> Iterator[Edit]:
    """Two variables of one statement, each in the other's place."""
    if not isinstance(site.node, ast.stmt) or hasattr(site.node, "body"):
        return
    uses: dict[str, list[CodeSite]] = {}
    for each in site.inside:
        if getattr(each.node, "id", "") in site.scope.values and is_value(each):
            uses.setdefault(each.node.id, []).append(each)
    for one, other in combinations(uses, 2):
        shapes = [shape_of(site.scope.values[name]) for name in (one, other)]
        if None not in shapes and len(shapes[0] or ()) == len(shapes[1] or ()):
            changes = [(each, altered(each.node, id=other)) for each in uses[one]]
            changes += [(each, altered(each.node, id=one)) for each in uses[other]]
            yield Edit(Fault.EXCHANGED, site.node, changes, f"{one}` and `{other}")
