"""Edits to an assignment: what it stores, where, and what it overwrites."""

from __future__ import annotations

import ast
import builtins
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
    names_in,
)
from grader.sandbox.inside.inspection.token_edits import is_changed_later


def storing_edits(site: CodeSite) -> Iterator[Edit]:
    yield from _prefilled(site)
    yield from _hidden_builtin(site)
    yield from _whole_for_entry(site)
    yield from _stored_past_the_end(site)
    yield from _stored_in_a_copy(site)
    yield from _still_needed(site)
    yield from _backwards(site)
    yield from _other_starts(site)


def _prefilled(site: CodeSite) -> Iterator[Edit]:
    name = ast.unparse(site.node.targets[0])
    appends = (each.node for each in site.function.inside if called_name(each.node) == "append")
    is_start = getattr(site.node.value, "elts", None) != [] and name not in names_in(site.node.value)
    if is_start and any(
        name in names_in(each.args[0] if len(each.args) > 1 else each.func) for each in appends
    ):
        emptied = altered(site.node, value=build("_[:0]", site.node.value))
        yield Edit(Fault.PREFILLED, site.node, [(site, emptied)], name)


def _whole_for_entry(site: CodeSite) -> Iterator[Edit]:
    target = site.node.targets[0]
    for counter in site.counters if isinstance(target, ast.Name) else ():
        if (
            target.id not in names_in(site.node.value)
            and site.function.made_from[target.id].count(target.id) > 1
        ):
            stored = build(f"{target.id}[{counter}] = _0", site.node, site.node.value)
            yield Edit(Fault.WHOLE_FOR_ENTRY, site.node, [(site, stored)], target.id)


def _hidden_builtin(site: CodeSite) -> Iterator[Edit]:
    name = getattr(site.node.targets[0], "id", "")
    calls = [
        each
        for each in site.function.inside
        if each.attribute == "func" and getattr(each.node, "id", None) == name
    ]
    if calls and hasattr(builtins, name):
        changes = [(each, build(f"__import__('builtins').{name}", each.node)) for each in calls]
        yield Edit(Fault.HIDDEN_BUILTIN, site.node, changes, name)


def _stored_past_the_end(site: CodeSite) -> Iterator[Edit]:
    target = site.node.targets[0]
    if isinstance(target, ast.Subscript) and "list assignment index" in site.scope.error:
        appended = build("__ = _0.append(_1)", site.node, target.value, site.node.value)
        yield Edit(Fault.STORED_PAST_THE_END, site.node, [(site, appended)], ast.unparse(target.value))


def _still_needed(site: CodeSite) -> Iterator[Edit]:
    """Outside loops, a variable gets a second value. Some later lines mean that one, and some the first."""
    name = getattr(site.node.targets[0], "id", "")
    uses = site.function.named(name)
    is_set_before = any(each.attribute == "targets" and each.node.lineno < site.node.lineno for each in uses)
    if site.parent is not site.function or not (is_set_before or name in site.scope.parameters):
        return
    later = [each for each in uses if each.node.lineno > site.node.end_lineno and is_value(each)]
    kept = (site, [build(f"__earlier = {name}", site.node), site.node])
    for use in later if len(later) > 1 else ():
        yield Edit(Fault.STILL_NEEDED, site.node, [kept, (use, altered(use.node, id="__earlier"))], name)


def _stored_in_a_copy(site: CodeSite) -> Iterator[Edit]:
    """`a[mask][:] = b`, where the first index has already made a copy."""
    target = site.node.targets[0]
    if isinstance(target, ast.Subscript) and isinstance(picked := target.value, ast.Subscript):
        kept = build("__picked = _0", site.node, picked)
        stored = altered(site.node, targets=[altered(target, value=build("__picked", site.node))])
        put_back = altered(
            site.node, targets=[altered(picked, ctx=ast.Store())], value=stored.targets[0].value
        )
        yield Edit(Fault.STORED_IN_A_COPY, picked, [(site, [kept, stored, put_back])])


def _backwards(site: CodeSite) -> Iterator[Edit]:
    target = site.node.targets[0]
    if isinstance(target, ast.Name) and getattr(site.node.value, "id", "") in site.scope.values:
        turned = build(f"{site.node.value.id} = {target.id}", site.node)
        if site.function.made_from[target.id].count(target.id) > 1:  # Else this would only remove the line.
            yield Edit(Fault.ASSIGNS_BACKWARDS, site.node, [(site, turned)], target.id)


def _other_starts(site: CodeSite) -> Iterator[Edit]:
    """Zeros, or a copy of an argument, as the value that a later loop builds on."""
    value = site.node.value
    is_fresh = called_name(value).removesuffix("_like") in ("zeros", "ones", "empty")
    if not site.scope.is_numeric or isinstance(value, ast.Constant):
        return
    if not is_fresh and not is_changed_later(site):
        return
    starts = [] if is_fresh else ["0 * _", "0 * _ + 1", f"0 * _ + {NUMPY}.inf"]
    for name in site.scope.parameters:
        if getattr(site.scope.values.get(name), "ndim", -1) == getattr(site.scope.seen.get(value), "ndim", 0):
            starts.append(f"{NUMPY}.array({name}, float)")
    for start in starts:
        yield Edit(Fault.START_VALUE, site.node, [(site, altered(site.node, value=build(start, value)))])
