"""Edits to where a value comes from or goes: it is stale, lost, never stored, or taken from other data."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from grader.sandbox.inside.inspection.data_edits import is_measured
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    COMPREHENSIONS,
    COPY,
    LOOPS,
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
from grader.sandbox.inside.inspection.storing_edits import storing_edits

_POSITION = "__position"


def flow_edits(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.FunctionDef):
        yield from _methods(site)
        yield from _misspelt(site)
    elif isinstance(node, ast.Name) and is_value(site):
        yield from _left_over(site)
    elif isinstance(node, ast.Assign):
        yield from storing_edits(site)
    elif isinstance(node, ast.Expr):
        yield from _broken_line(site)
    elif isinstance(node, COMPREHENSIONS):
        yield from _hidden_argument(site)
    if isinstance(node, LOOPS):
        yield from _stale(site)
        yield from _first_for_previous(site)
    if isinstance(node, ast.For):
        yield from _pairings(site)
        yield from _items_and_positions(site)
        yield from _loop_variable_assigned(site)
    if isinstance(node, (ast.Call, ast.Assign, ast.Return)):
        yield from _other_data(site)
        yield from _whole_for_part(site)
    if is_value(site):
        yield from _never_used(site)


def _methods(method: CodeSite) -> Iterator[Edit]:
    """A method that lacks `self`, or that keeps in a variable what belongs in the object."""
    node = method.node
    if not isinstance(method.above, ast.ClassDef) or not method.parent or node.decorator_list:
        return
    if node.name.strip("_") in ("init", "int") and node.name != "__init__":
        yield Edit(Fault.NOT_INIT, node, [(method, altered(node, name="__init__"))], node.name)
    if method.scope.parameters[:1] != ["self"]:
        arguments = altered(node.args, args=[placed(ast.arg("self"), node), *node.args.args])
        yield Edit(Fault.NO_SELF_PARAMETER, node, [(method, altered(node, args=arguments))], node.name)
        return
    attributes = sorted(
        {
            each.node.attr
            for each in method.parent.inside
            if getattr(each.node, "attr", "") and _is_on_self(each.node)
        }
        | {getattr(each.node, "name", "") for each in method.parent.children} - {""}
    )
    for name in attributes:
        uses = method.named(name)
        is_own_copy = any(ast.unparse(each.above) == f"{name} = self.{name}" for each in uses)
        if uses and name not in method.scope.parameters and not is_own_copy:
            changes = [(each, altered(build(f"self.{name}", each.node), ctx=each.node.ctx)) for each in uses]
            yield Edit(Fault.WITHOUT_SELF, uses[0].node, changes, name)
    own = [each for each in method.inside if isinstance(each.node, ast.Attribute) and _is_on_self(each.node)]
    for use in own:
        for name in attributes:
            if name != use.node.attr and not name.startswith("_"):
                fault = Fault.STORED_ELSEWHERE if use.attribute == "targets" else Fault.VARIABLE
                yield Edit(fault, use.node, [(use, altered(use.node, attr=name))], f"self.{use.node.attr}")
    last = method.children[-1] if method.children else method
    kept = {
        getattr(each.above.value, "id", ""): each.node.attr for each in own if each.attribute == "targets"
    }
    for name, statement in changed_in(node).items():
        for attribute in attributes if name in method.scope.sequences and name not in kept else ():
            stored = build(f"self.{attribute} = {name}", statement)
            both = [stored, last.node] if isinstance(last.node, ast.Return) else [last.node, stored]
            yield Edit(Fault.NOT_STORED, statement, [(last, both)], name)
    for update in (each for each in method.inside if each.statement is each and each.counters):
        for name in changed_in(update.node) if not hasattr(update.node, "body") else ():
            for attribute in [kept[name]] if name in method.scope.sequences and name in kept else ():
                both = [update.node, build(f"self.{attribute} = {name}", update.node)]
                yield Edit(Fault.STORED_TOO_LATE, update.node, [(update, both)], name)


def _misspelt(function: CodeSite) -> Iterator[Edit]:
    """The name that an exception is about, wherever it is written."""
    named = re.match(r"(?:Name|UnboundLocal)Error.*?'(\w+)'", function.scope.error)
    uses = [each for each in function.inside if named and getattr(each.node, "id", "") == named[1]]
    assigned = any(
        isinstance(each.above, (ast.Assign, ast.For)) and each.attribute.startswith("target") for each in uses
    )
    for other in function.scope.values if uses and not assigned else ():
        changes = [(each, altered(each.node, id=other)) for each in uses]
        yield Edit(Fault.MISSPELT, uses[0].node, changes, uses[0].node.id)


def _is_on_self(node: ast.Attribute) -> bool:
    return getattr(node.value, "id", "") == "self"


def _left_over(site: CodeSite) -> Iterator[Edit]:
    """A variable that got its last value in a loop that has ended, and is read in a later loop."""
    name = site.node.id
    around = list(site.ancestors())
    stores = [
        each
        for each in site.function.inside
        if getattr(each.node, "id", "") == name and isinstance(each.node.ctx, ast.Store)
    ]
    if not site.counters or name in site.counters or not stores:
        return
    for store in stores:
        loop = next((each for each in store.ancestors() if isinstance(each.node, LOOPS)), None)
        if loop is None or loop in around:
            return
    entries = [f"{each}[{counter}]" for each in site.scope.sequences for counter in site.counters]
    for new in (*site.counters, *entries):
        yield Edit(Fault.LEFT_OVER, site.node, [(site, build(new, site.node))], name)


def _hidden_argument(site: CodeSite) -> Iterator[Edit]:
    """A comprehension's variable has an argument's name, and one of its uses means the argument."""
    for name in (each for each in names_in(site.node, ast.Store) if each in site.scope.parameters):
        outermost = set(ast.walk(site.node.generators[0].iter))
        uses = [each for each in site.named(name) if each.node not in outermost]
        for meant in filter(is_value, uses):
            changes = [(each, altered(each.node, id="__own")) for each in uses if each is not meant]
            yield Edit(Fault.LOOP_VARIABLE_REUSED, site.node, changes, name)


def _broken_line(site: CodeSite) -> Iterator[Edit]:
    """A formula's second line, which Python takes for a statement of its own."""
    if not site.index or not site.parent or ast.unparse(site.node)[0] not in "+-":
        return
    before = site.parent.children[site.parent.children.index(site) - 1]
    if isinstance(before.node, (ast.Assign, ast.AugAssign, ast.Return)) and before.node.value:
        joined = altered(before.node, value=build("_ + _0", before.node.value, site.node.value))
        yield Edit(Fault.BROKEN_LINE, site.node, [(before, joined)])


def _stale(loop: CodeSite) -> Iterator[Edit]:
    """A variable that the loop reads, and should renew."""
    body = [each for each in loop.children if each.attribute == "body"]
    changed = changed_in(loop.node)
    values = loop.scope.values
    starts = {
        target.id: altered(each.node, targets=[target], value=value)
        for each in loop.function.inside
        if isinstance(each.node, ast.Assign) and each.node.lineno < loop.node.lineno
        for target, value in _one_by_one(each.node)
        if isinstance(target, ast.Name)
    }
    for name in names_in(loop.node, ast.Load) if body else ():
        if name in starts and name not in changed:
            renewals = [
                f"{name} = {each}" for each in changed if type(values.get(each)) is type(values.get(name))
            ]
            if isinstance(starts[name].value, ast.Constant):
                renewals += [f"{name} += {each}" for each in ("1", *loop.scope.scalar_arguments)]
            for renewal in renewals:
                renewed = [body[-1].node, build(renewal, loop.node)]
                yield Edit(Fault.NEVER_RENEWED, starts[name], [(body[-1], renewed)], name)
        elif name in starts:
            for branch in (each for each in body if isinstance(each.node, ast.If)):
                if name in names_in(branch.node, ast.Load) and name not in changed_in(branch.node):
                    cleared = altered(branch.node, body=[*branch.node.body, starts[name]])
                    yield Edit(Fault.NOT_CLEARED, branch.node, [(branch, cleared)], name)
                if name in changed_in(branch.node) and isinstance(starts[name].value, ast.Constant):
                    yield Edit(
                        Fault.KEPT_FROM_BEFORE, branch.node, [(branch, [starts[name], branch.node])], name
                    )
        elif name in changed and name in loop.scope.parameters and _is_only_a_scratch(loop, name):
            uses = loop.named(name)
            changes = [(each, altered(each.node, id="__own")) for each in uses]
            yield Edit(Fault.ARGUMENT_OVERWRITTEN, changed[name], changes, name)


def _first_for_previous(loop: CodeSite) -> Iterator[Edit]:
    """An argument that the loop never changes, where the value from the turn before is needed."""
    body = [each for each in loop.children if each.attribute == "body"]
    changed = changed_in(loop.node)
    for use in (each for line in body for each in line.inside if isinstance(each.node, ast.Name)):
        name = use.node.id
        if name in loop.scope.parameters and name in loop.scope.sequences and name not in changed:
            for other in changed:
                if other in loop.scope.sequences and name in loop.function.made_from.get(other, ()):
                    saved = (body[0], [build(f"__saved = {COPY}({other})", loop.node), body[0].node])
                    yield Edit(
                        Fault.FIRST_FOR_PREVIOUS, use.node, [saved, (use, altered(use.node, id="__saved"))]
                    )


def _one_by_one(assignment: ast.Assign) -> Iterator[tuple[ast.expr, ast.expr]]:
    """`a, b = 1, 2` as two pairs of a target and its value."""
    target, value = assignment.targets[0], assignment.value
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        return zip(target.elts, value.elts, strict=False)
    return iter([(target, value)])


def _is_only_a_scratch(loop: CodeSite, name: str) -> bool:
    """Whether the loop sets the variable before it reads it, and the code after the loop reads it too."""
    inside = loop.named(name)
    first = inside[0]
    later = (each.node for each in loop.function.inside if getattr(each.node, "id", "") == name)
    is_set = first.attribute == "targets" and name not in names_in(first.above.value)
    return is_set and any(each.lineno > loop.node.end_lineno for each in later)


def _pairings(loop: CodeSite) -> Iterator[Edit]:
    """Matching pairs for all pairs, and the reverse."""
    node = loop.node
    if called_name(node.iter) == "zip" and len(node.iter.args) == 2:
        every = build("[(__a, __b) for __a in _0 for __b in _1]", node.iter, *node.iter.args)
        yield Edit(Fault.ZIP_FOR_ALL_PAIRS, node, [(loop, altered(node, iter=every))])
    if len(node.body) == 1 and isinstance(inner := node.body[0], ast.For):
        both = build(
            "for (_0, _1) in zip(_2, _3): pass", node, node.target, inner.target, node.iter, inner.iter
        )
        yield Edit(Fault.ALL_PAIRS_FOR_ZIP, inner, [(loop, altered(both, body=inner.body))])


def _items_and_positions(loop: CodeSite) -> Iterator[Edit]:
    node = loop.node
    if not isinstance(node.target, ast.Name):
        return
    name = node.target.id
    uses = [each for each in loop.inside if getattr(each.node, "id", "") == name and each.parent is not loop]
    indexes = [each for each in uses if _is_an_index(each)]
    if indexes:
        changes = [(each, altered(each.node, id=_POSITION)) for each in indexes]
        if called_name(node.iter) != "range":
            in_order = altered(node, iter=build("sorted(_)", node.iter))
            yield Edit(Fault.LOOP_ORDER, node, [(loop, in_order)])
        # Values that serve as positions without an error are mostly meant as positions.
        is_counting = called_name(node.iter) == "range" and len(node.iter.args) < 3
        if not is_counting and ("IndexError" in loop.scope.error or "indices" in loop.scope.error):
            about = node if len(indexes) == len(uses) else indexes[0].above
            yield Edit(Fault.ITEM_AS_POSITION, about, [(loop, _counted(node)), *changes], name)


def _loop_variable_assigned(loop: CodeSite) -> Iterator[Edit]:
    """A new value for the loop's variable, that is meant for the data which it came from."""
    node = loop.node
    pairs = [(node.target, node.iter)]
    if called_name(node.iter) == "zip":
        pairs = list(zip(getattr(node.target, "elts", ()), node.iter.args, strict=False))
    sources = {
        item.id: data.id for item, data in pairs if isinstance(item, ast.Name) and isinstance(data, ast.Name)
    }
    for line in (each for each in loop.inside if isinstance(each.node, (ast.Assign, ast.AugAssign))):
        for name in (each for each in names_in(line.node, ast.Store) if each in sources):
            kept = [line.node, build(f"{sources[name]}[{_POSITION}] = {name}", line.node)]
            yield Edit(Fault.LOOP_VARIABLE_ASSIGNED, line.node, [(loop, _counted(node)), (line, kept)], name)


def _counted(loop: ast.For) -> ast.For:
    counted: ast.For = build(f"for ({_POSITION}, _0) in enumerate(_1): pass", loop, loop.target, loop.iter)
    return altered(counted, body=loop.body)


def _is_an_index(site: CodeSite) -> bool:
    if isinstance(site.above, ast.Tuple) and site.parent:
        return site.parent.attribute == "slice"
    return site.attribute == "slice"


def _other_data(site: CodeSite) -> Iterator[Edit]:
    """All of `x_train` and `y_train` for `x_val` and `y_val`, and the like."""
    scope = site.scope
    uses = [each for each in site.inside if getattr(each.node, "id", "") in scope.parameters]
    endings = list(dict.fromkeys(name.partition("_")[2] for name in scope.parameters if "_" in name))
    for old in endings:
        own = [each for each in uses if each.node.id.partition("_")[2] == old]
        for new in endings if len(own) > 1 else ():
            names = [f"{each.node.id.partition('_')[0]}_{new}" for each in own]
            if new != old and set(names) <= set(scope.parameters):
                changes = [(each, altered(each.node, id=name)) for each, name in zip(own, names, strict=True)]
                yield Edit(Fault.OTHER_DATA, own[0].node, changes, own[0].node.id)
                measured = [each for each in changes if is_measured(each[0])]
                if measured and new == endings[0]:
                    yield Edit(Fault.OWN_STATISTICS, own[0].node, measured, own[0].node.id)


def _whole_for_part(site: CodeSite) -> Iterator[Edit]:
    """All of `X` and `y`, where the function has picked a batch or a row of each."""
    if not isinstance(site.node, ast.stmt):
        return
    parts = {}
    for earlier in (each.node for each in site.function.inside if isinstance(each.node, ast.Assign)):
        for target, value in _one_by_one(earlier) if earlier.lineno < site.node.lineno else ():
            if isinstance(target, ast.Name) and isinstance(value, ast.Subscript):
                parts[ast.unparse(value.value)] = target.id
    uses = [each for each in site.inside if getattr(each.node, "id", "") in parts and is_value(each)]
    if len({each.node.id for each in uses}) > 1:
        changes = [(each, altered(each.node, id=parts[each.node.id])) for each in uses]
        yield Edit(Fault.WHOLE_FOR_PART, site.node, changes, uses[0].node.id)


def _never_used(site: CodeSite) -> Iterator[Edit]:
    """An argument or a variable that nothing reads, brought into the formula."""
    node = site.node
    for name in site.function.never_read:
        value = site.scope.values.get(name)
        is_argument = name in site.scope.parameters
        if isinstance(node, ast.Constant):
            if is_argument and isinstance(value, (int, float)) and node.value is not None:
                yield Edit(Fault.FIXED_VALUE, node, [(site, build(name, node))], name)
        # A size that is not needed after all is common, and is tried as a factor anyway.
        elif site.attribute != "slice" and (is_argument or type(value) is not int):
            for template in (name, *(f"_ {operator} {name}" for operator in "*/+-@")):
                yield Edit(Fault.NEVER_USED, node, [(site, build(template, node))], name)
