"""Edits to a comparison or a condition."""

from __future__ import annotations

import ast
from collections.abc import Iterator

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import CodeSite, Edit, Replacements, altered, build, called_name

_LIMITS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_ORDERINGS = (*_LIMITS, ast.Eq, ast.NotEq)
_BOUNDARIES = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
_OTHER_TESTS: dict[type[ast.AST], tuple[type[ast.cmpop], ...]] = {
    ast.In: (ast.NotIn, ast.Eq),
    ast.NotIn: (ast.In, ast.NotEq),
    ast.Is: (ast.Eq,),
    ast.IsNot: (ast.NotEq,),
    ast.Eq: (*_ORDERINGS, ast.In),
    ast.NotEq: (*_ORDERINGS, ast.NotIn),
}


def other_comparisons(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Compare):
        return
    if isinstance(limit := node.comparators[0], ast.Name) and limit.id in site.scope.scalars:
        for template in ("_ / 2", "_ * 2") if site.scope.is_numeric and len(node.ops) == 1 else ():
            yield Fault.COMPARISON, altered(node, comparators=[build(template, limit)])
    for index, old in enumerate(map(type, node.ops)):
        for new in _OTHER_TESTS.get(old, _ORDERINGS):
            if new is not old and not (
                old in _LIMITS and new not in _LIMITS and _is_fraction(site.children[0])
            ):
                fault = Fault.BOUNDARY if {old, new} in _BOUNDARIES else Fault.COMPARISON
                yield fault, altered(node, ops=[*node.ops[:index], new(), *node.ops[index + 1 :]])


def _is_fraction(site: CodeSite) -> bool:
    """Such a number is hardly ever equal to another, so `==` or `!=` would only switch the test off."""
    return isinstance(site.value, float) and site.value % 1 != 0


def other_conditions(site: CodeSite) -> Replacements:
    node = site.node
    if isinstance(node, ast.BoolOp):
        yield Fault.AND_OR, altered(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
    elif isinstance(node, ast.IfExp):
        yield Fault.SWAPPED, altered(node, body=node.orelse, orelse=node.body)
        if isinstance(node.body, ast.BinOp):
            yield Fault.WIDE_CONDITIONAL, altered(node.body, right=altered(node, body=node.body.right))
    is_test = site.attribute in ("test", "ifs") or isinstance(site.above, ast.BoolOp)
    if is_test and not isinstance(node, (ast.Compare, ast.UnaryOp)):
        yield Fault.CONDITION, build("not _", node)
    if called_name(node) == "where" and len(node.args) == 3:
        yield from ((Fault.ONE_CASE_WRONG, each) for each in node.args[1:])


def fixed_conditions(site: CodeSite) -> Iterator[Edit]:
    """A test or a mask that always comes out the same way. The edit is named for the outcome that it does away with."""
    if isinstance(site.above, ast.BoolOp) and site.parent and not _gives_a_fallback(site.above):
        rest = [each for each in site.above.values if each is not site.node]
        without = altered(site.above, values=rest) if len(rest) > 1 else rest[0]
        yield Edit(Fault.NEEDLESS_CLAUSE, site.node, [(site.parent, without)])
    templates = {}
    if site.attribute in ("test", "ifs") and not isinstance(site.above, ast.While):
        templates["False"] = "True"
        if isinstance(site.above, ast.IfExp):
            templates["True"] = "False"
    elif _is_a_mask_at_work(site):
        templates = {"False": "_ | True", "True": "_ & False"}
    for outcome, template in templates.items():
        yield Edit(Fault.NEEDLESS_CONDITION, site.node, [(site, build(template, site.node))], outcome)


def _gives_a_fallback(node: ast.BoolOp) -> bool:
    """As `size or 1` does, which tests nothing."""
    return isinstance(node.values[-1], ast.Constant)


def _is_a_mask_at_work(site: CodeSite) -> bool:
    """Whether it picks some entries and leaves others. To apply a guard everywhere can switch a wrong step off."""
    mask = site.value
    if not isinstance(site.node, ast.Compare) or not isinstance(mask, np.ndarray):
        return False
    is_a_guard = called_name(site.above) == "where" or isinstance(getattr(site.above, "ctx", None), ast.Store)
    is_one_answer = any(isinstance(each.value, np.bool_) for each in site.ancestors())
    return bool(mask.any() and not mask.all()) and not is_a_guard and not is_one_answer
