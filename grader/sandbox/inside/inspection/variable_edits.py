"""Edits that put one of the function's variables in the place of another."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import CodeSite, Edit, altered, is_value


def other_variables(site: CodeSite) -> Iterator[Edit]:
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
        for each in _own_sites(site.statement)
        if getattr(each.node, "id", "") == node.id and is_value(each)
    ]
    definition = made_only_for(same)
    for other, value in values.items():
        if other != node.id and (not is_local or are_alike(values[node.id], value)):
            for uses in ([site], same) if len(same) > 1 and same[0] is site else ([site],):
                changes = [(each, altered(each.node, id=other)) for each in uses]
                is_bypassed = definition and len(uses) == len(same)
                if is_bypassed and other in _operands(getattr(definition, "value", None)):
                    continue  # The same as taking that operation out, which other edits tell better.
                if is_bypassed and other not in site.counters:
                    yield Edit(Fault.BYPASSED, definition, changes, node.id)
                else:
                    yield Edit(Fault.VARIABLE, node, changes, node.id)


def _operands(node: ast.AST | None) -> list[str]:
    if not isinstance(node, ast.BinOp):
        return []
    return [each.id for each in (node.left, node.right) if isinstance(each, ast.Name)]


def made_only_for(uses: list[CodeSite]) -> ast.stmt | None:
    """The assignment that makes a variable for these uses alone. If they need another, that is what is wrong."""
    name = uses[0].node.id
    others = [
        each for each in uses[0].function.inside if getattr(each.node, "id", "") == name and each not in uses
    ]
    if len(others) != 1 or name in uses[0].scope.parameters:
        return None
    return (
        others[0].above
        if isinstance(others[0].above, ast.Assign) and others[0].attribute == "targets"
        else None
    )


def _own_sites(statement: CodeSite) -> Iterator[CodeSite]:
    """The sites of a statement, without those of the statements inside it."""
    return (each for each in statement.walk() if each.statement is statement)


def are_alike(one: Any, other: Any) -> bool:
    return one is None or other is None or _depth(one) == _depth(other)


def _depth(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return value.ndim
    return 1 if isinstance(value, (list, tuple, set, dict)) else 0
