"""Edits to how data is made ready for a model: its scaling, its column of ones and the choice of its rows."""

from __future__ import annotations

import ast
from collections.abc import Iterator

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import CodeSite, Edit, altered, build, called_name, is_value

_STATISTICS = ("mean", "std", "min", "max")


def data_edits(site: CodeSite) -> Iterator[Edit]:
    if site.scope.is_numeric:
        for edits in (_untransformed, _stale_statistics, _ones_again, _numbers_for_a_mask):
            yield from edits(site)


def _untransformed(site: CodeSite) -> Iterator[Edit]:
    """One table is scaled, and another with the same columns is used as it comes."""
    node = site.node
    scope = site.scope
    if not isinstance(node, ast.Name) or node.id not in scope.parameters or not is_value(site):
        return
    table = scope.values[node.id]
    if (
        getattr(table, "ndim", 0) != 2
        or called_name(site.above) == "len"
        or isinstance(site.above, ast.Attribute)
    ):
        return
    function = next(each for each in site.ancestors() if isinstance(each.node, ast.FunctionDef))
    for other in function.walk():
        name = getattr(other.node, "id", node.id)
        if (
            name != node.id
            and name in scope.parameters
            and np.shape(scope.values[name])[1:] == table.shape[1:]
        ):
            scaled: ast.expr = node
            while (
                other.parent
                and other.attribute == "left"
                and isinstance(getattr(other.above, "op", None), (ast.Sub, ast.Div))
            ):
                other = other.parent
                scaled = altered(other.node, left=scaled)
            if scaled is not node:
                yield Edit(Fault.NOT_TRANSFORMED, node, [(site, scaled)], name)


def _stale_statistics(site: CodeSite) -> Iterator[Edit]:
    """An argument is overwritten by its scaled form, and measured after that."""
    name = getattr(site.node.targets[0], "id", "") if isinstance(site.node, ast.Assign) else ""
    if name not in site.scope.parameters or site.parent is not site.function:
        return
    uses = [each for each in site.function.inside if getattr(each.node, "id", "") == name]
    later = [each for each in uses if each.node.lineno > site.node.end_lineno and is_measured(each)]
    if later:
        kept = (site, [build(f"__raw = {name}", site.node), site.node])
        changes = [(each, altered(each.node, id="__raw")) for each in later]
        yield Edit(Fault.STALE_STATISTICS, site.node, [kept, *changes], name)


def is_measured(site: CodeSite) -> bool:
    return (called_name(site.above) or getattr(site.above, "attr", "")) in _STATISTICS


def _ones_again(site: CodeSite) -> Iterator[Edit]:
    """Ones are put in front of data that begins with them."""
    node = site.node
    members: list[ast.expr] = next(
        (each.node.elts for each in site.children if hasattr(each.node, "elts")), []
    )
    if len(members) != 2 or not isinstance(site.value, np.ndarray) or not site.value.ndim:
        return
    if site.value.shape[-1] > 1 and np.all(site.value[..., :2] == 1):
        yield Edit(Fault.ONES_AGAIN, node, [(site, members[1])], ast.unparse(members[1]))


def _numbers_for_a_mask(site: CodeSite) -> Iterator[Edit]:
    """Zeros and ones as an index pick the first two rows over and over."""
    index = site.value
    if site.attribute != "slice" or not isinstance(index, np.ndarray) or index.dtype.kind != "i":
        return
    if index.size > 2 and np.isin(index, (0, 1)).all():
        yield Edit(Fault.NUMBERS_FOR_A_MASK, site.node, [(site, build("_ == 1", site.node))])
