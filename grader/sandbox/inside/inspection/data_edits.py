"""Edits to how data is made ready for a model: its scaling, its column of ones and the choice of its rows."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import permutations
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.agreement import agrees
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Edit,
    altered,
    build,
    called_name,
    is_value,
    shape_of,
)

_STATISTICS = ("mean", "std", "min", "max")


def data_edits(site: CodeSite) -> Iterator[Edit]:
    if site.scope.is_numeric:
        for edits in (
            _untransformed,
            _stale_statistics,
            _ones_again,
            _numbers_for_a_mask,
            _shares_of_the_whole,
            _shuffled_apart,
        ):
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
            and (shape_of(scope.values[name]) or ())[1:] == table.shape[1:]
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
    uses = site.function.named(name)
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
    if any(isinstance(each, ast.Slice) for each in members):
        return
    if len(members) != 2 or not isinstance(site.value, np.ndarray) or not site.value.ndim:
        return
    if site.value.shape[-1] > 1 and np.all(site.value[..., :2] == 1):
        yield Edit(Fault.ONES_AGAIN, node, [(site, members[1])], ast.unparse(members[1]))


def _numbers_for_a_mask(site: CodeSite) -> Iterator[Edit]:
    """Zeros and ones as an index pick the first two rows over and over."""
    if is_meant_as_a_mask(site):
        yield Edit(Fault.NUMBERS_FOR_A_MASK, site.node, [(site, build("_ == 1", site.node))])


def is_meant_as_a_mask(site: CodeSite) -> bool:
    """Whether it is an index that holds a 0 or a 1 for each row."""
    index = site.value
    whole = site.parent if site.parent and isinstance(site.above, ast.Tuple) else site
    if whole.attribute != "slice" or not isinstance(index, np.ndarray) or index.dtype.kind not in "if":
        return False
    rows = (shape_of(site.scope.seen.get(whole.above.value)) or ())[:1]
    return index.size > 2 and index.shape == rows and bool(np.isin(index, (0, 1)).all())


def _shares_of_the_whole(function: CodeSite) -> Iterator[Edit]:
    """The sum of the rows that have one label, divided by the number of all rows."""
    if not isinstance(function.node, ast.FunctionDef):
        return
    changes = []
    for site in function.inside:
        if isinstance(site.node, ast.BinOp) and isinstance(site.node.op, ast.Div):
            total, divisor = site.children
            if type(divisor.value) is int and (counts := _rows_in(total.value, divisor.value, function)):
                changes.append((divisor, build(counts, divisor.node)))
    if changes:
        yield Edit(Fault.PART_OVER_WHOLE, changes[0][0].above, changes)


def _rows_in(total: Any, rows: int, function: CodeSite) -> str:
    """If the total is that of each label's rows, or of one label's: an expression for how many these are."""
    uses = (each for each in function.inside if getattr(each.node, "id", "") in function.scope.parameters)
    arguments = {each.node.id: each.value for each in uses if isinstance(each.value, np.ndarray)}
    for (_, table), (name, labels) in permutations(arguments.items(), 2):
        if table.ndim != 2 or not labels.shape == (rows,) == table.shape[:1]:
            continue
        kinds = np.unique(labels).tolist()
        if not 1 < len(kinds) < rows:
            continue
        totals = np.array([table[labels == each].sum(axis=0) for each in kinds])
        if agrees(total, totals, 1e-9):
            return f"{NUMPY}.unique({name}, return_counts=True)[1][:, None]"
        for kind, one in zip(kinds, totals, strict=True):
            if agrees(total, one, 1e-9):
                return f"({name} == {kind}).sum()"
    return ""


def _shuffled_apart(function: CodeSite) -> Iterator[Edit]:
    """The rows are shuffled, and their labels are not, or in another way."""
    if not isinstance(function.node, ast.FunctionDef):
        return
    calls = [each for each in function.inside if called_name(each.node) in ("permutation", "shuffle")]
    calls = [each for each in calls if each.node.args]
    of_an_argument = [
        each for each in calls if getattr(each.node.args[0], "id", "") in function.scope.parameters
    ]
    if function.scope.has_labels and (of_an_argument or len(calls) == 2):
        unshuffled = f"{NUMPY}.arange(_0) if {NUMPY}.isscalar(_0) else _0"
        changes = [(each, build(unshuffled, each.node, each.node.args[0])) for each in calls]
        yield Edit(Fault.SHUFFLED_APART, calls[0].node, changes)
