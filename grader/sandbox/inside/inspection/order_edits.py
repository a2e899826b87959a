"""Edits to the order in which values are gathered, paired and laid out."""

from __future__ import annotations

import ast
from collections.abc import Iterator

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


def order_edits(site: CodeSite) -> Iterator[Edit]:
    for edits in (_comprehensions, _refilled, _other_end):
        yield from edits(site)


def _comprehensions(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    if not isinstance(node, (ast.ListComp, ast.GeneratorExp)):
        return
    first, *others = node.generators
    if len(others) == 1:
        target = altered(build("(0, 0)", node), elts=[first.target, others[0].target], ctx=ast.Store())
        zipped = altered(first, target=target, iter=build("zip(_0, _1)", node, first.iter, others[0].iter))
        yield Edit(Fault.ALL_PAIRS_FOR_ZIP, node, [(site, altered(node, generators=[zipped]))])
    elif len(first.ifs) == 1 and not others:
        every = altered(
            node,
            elt=build("_0 if _1 else 0", node, node.elt, *first.ifs),
            generators=[altered(first, ifs=[])],
        )
        yield Edit(Fault.FILTERED, first.ifs[0], [(site, every)])


def _refilled(site: CodeSite) -> Iterator[Edit]:
    """A table that is filled row by row from values that were gathered column by column."""
    node = site.node
    if called_name(node) != "reshape" or getattr(site.value, "ndim", 0) != 2 or 1 in site.value.shape:
        return
    owner = getattr(node.func, "value", node.func)
    values = owner if shape_of(site.scope.seen.get(owner)) else next(iter(node.args), node)
    refilled = build(f"{NUMPY}.reshape(_0, _.shape[::-1]).T", node, values)
    yield Edit(Fault.FILLED_BY_ROWS, node, [(site, refilled)])
    for source in (each for statement in site.sources for each in statement.inside if _joins(each)):
        joined = build(f"{NUMPY}.column_stack((_0, _1))", source.node, *source.node.args)
        yield Edit(Fault.JOINED_FLAT, source.node, [(source, joined)])


def _joins(site: CodeSite) -> bool:
    node = site.node
    return called_name(node) == "append" and len(node.args) == 2 and not node.keywords


def _other_end(site: CodeSite) -> Iterator[Edit]:
    """The first few entries for the last few, all through one statement's own line."""
    if not isinstance(site.node, ast.stmt):
        return
    places = [
        each
        for each in site.inside
        if each.statement is site and each.attribute == "slice" and each.parent and is_value(each.parent)
        if type(getattr(each.node, "value", None)) is int
    ]
    count = len({each.node.value for each in places})
    if count > 1:
        changes = [(each, build(f"_ - {count}", each.node)) for each in places]
        yield Edit(Fault.WRONG_END, places[0].above, changes)
