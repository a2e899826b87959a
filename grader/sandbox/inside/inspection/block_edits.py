"""Edits that move, remove or add a statement."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    COPY,
    LOOPS,
    CodeSite,
    Edit,
    altered,
    build,
    called_name,
    changed_in,
    names_in,
    placed,
)
from grader.sandbox.inside.inspection.variable_edits import made_only_for

_EXITS = (ast.Break, ast.Continue, ast.Return)


def block_edits(site: CodeSite) -> Iterator[Edit]:
    if isinstance(site.node, ast.FunctionDef):
        yield from _missing_cases(site)
    elif isinstance(site.node, ast.stmt) and site.parent:
        yield from _removals(site)
        yield from _moves_out(site)
        yield from _moves_along(site)
    if isinstance(site.node, LOOPS):
        yield from _loop_state(site)
        yield from _else_of_a_loop(site)
    if isinstance(site.node, ast.For):
        yield from _loop_variable(site)
    if isinstance(site.node, ast.If):
        yield from _branch_endings(site)


def _siblings(site: CodeSite) -> list[CodeSite]:
    assert site.parent
    return [each for each in site.parent.children if each.attribute == site.attribute]


def _body(site: CodeSite) -> list[CodeSite]:
    return [each for each in site.children if each.attribute == "body"]


def _removals(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    is_in_loop = any(isinstance(each.node, LOOPS) for each in site.ancestors())
    exits = isinstance(node, _EXITS) or (isinstance(node, ast.If) and isinstance(node.body[-1], _EXITS))
    fault = Fault.EARLY_EXIT if exits and is_in_loop else Fault.EXTRA_STATEMENT
    if isinstance(node, ast.Return) and not is_in_loop:
        fault = Fault.EARLY_RETURN
    if isinstance(node, LOOPS):
        fault = Fault.NEEDLESS_LOOP
    if isinstance(node, ast.While) and not node.orelse:
        yield Edit(Fault.WHILE_FOR_IF, node, [(site, placed(ast.If(node.test, node.body, []), node))])
    about = node
    if isinstance(node, ast.If):
        if fault is Fault.EARLY_EXIT and not isinstance(node.body[-1], ast.Continue):
            fault = Fault.STOPS_EARLY
            about = _behind_a_flag(site.children[0])
        elif node.orelse or exits or len(node.body) > 1:
            fault = Fault.EXTRA_CASE
        else:
            fault = Fault.EXTRA_GUARDED_STEP
            about = node.body[0]
    name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
    if name in site.scope.parameters and name not in names_in(node.value):
        fault = Fault.ARGUMENT_OVERWRITTEN
    yield Edit(fault, about, [(site, node.orelse if isinstance(node, ast.If) else [])], name)
    branch = site.parent if isinstance(node, ast.Break) and isinstance(site.above, ast.If) else None
    # As the last thing in a turn, `continue` only takes the `break` away.
    if branch and (branch.node.orelse or branch is not _siblings(branch)[-1]):
        yield Edit(Fault.BREAK_FOR_CONTINUE, node, [(site, placed(ast.Continue(), node))])
    if isinstance(node, ast.Continue):
        yield Edit(Fault.NO_EXIT, node, [(site, placed(ast.Break(), node))])


def _behind_a_flag(test: CodeSite) -> ast.expr:
    """The test itself or, where it is a variable made for this alone, what that is set to."""
    definition = made_only_for([test]) if isinstance(test.node, ast.Name) else None
    return getattr(definition, "value", test.node)  # type: ignore[no-any-return]


def _moves_out(site: CodeSite) -> Iterator[Edit]:
    """The statement, alone or with those after it, put before or after a loop or a branch that holds it."""
    node = site.node
    siblings = _siblings(site)
    tail = siblings[siblings.index(site) :]
    for outer in site.ancestors():
        if not isinstance(outer.node, (*LOOPS, ast.If)):
            break
        fault = Fault.INSIDE_LOOP if isinstance(outer.node, LOOPS) else Fault.INSIDE_BRANCH
        if isinstance(outer.node, LOOPS) and _returns(node):
            is_conditional = site.attribute == "body" and isinstance(site.above, ast.If)
            fault = Fault.ONLY_IN_LOOP if is_conditional else Fault.RETURN_IN_LOOP
        # To take all that a branch holds out of it is to change its condition, which other edits tell better.
        if isinstance(outer.node, ast.If) and (outer is not site.parent or len(siblings) == 1):
            continue
        returns = [each.node for each in site.inside if isinstance(each.node, ast.Return)]
        about = returns[-1] if fault is Fault.RETURN_IN_LOOP else node
        yield Edit(fault, about, [(site, []), (outer, [outer.node, node])], outer.header)
        if len(tail) > 1 and (tail != siblings or not isinstance(outer.node, ast.If)):
            moved = [outer.node, *(each.node for each in tail)]
            yield Edit(fault, about, [*((each, []) for each in tail), (outer, moved)], outer.header)
        if not isinstance(node, _EXITS):
            yield Edit(fault, node, [(site, []), (outer, [node, outer.node])], outer.header)


def _returns(node: ast.stmt) -> bool:
    """Whether it ends the function, whichever way it goes."""
    if isinstance(node, ast.If):
        return bool(node.orelse) and _returns(node.body[-1]) and _returns(node.orelse[-1])
    return isinstance(node, ast.Return)


def _moves_along(site: CodeSite) -> Iterator[Edit]:
    """The statement put elsewhere in its block, or into the loop or branch beside it."""
    node = site.node
    siblings = _siblings(site)
    position = siblings.index(site)
    if hasattr(node, "body") and not isinstance(node, ast.If):
        return
    # To put a statement behind an exit is only to take it away.
    for other in siblings[max(0, position - 2) : position] if not isinstance(node, _EXITS) else ():
        yield Edit(Fault.LINE_ORDER, node, [(site, []), (other, [node, other.node])])
    for other in siblings[position + 2 : position + 4]:
        if not isinstance(other.node, _EXITS):
            yield Edit(Fault.LINE_ORDER, node, [(site, []), (other, [other.node, node])])
    before = siblings[position - 1] if position else None
    if before and isinstance(before.node, (*LOOPS, ast.If)) and (body := _body(before)):
        fault = Fault.OUTSIDE_LOOP if isinstance(before.node, LOOPS) else Fault.OUTSIDE_BRANCH
        yield Edit(fault, node, [(site, []), (body[-1], [body[-1].node, node])], before.header)
    if before and isinstance(before.node, ast.If) and not before.node.orelse:
        yield Edit(Fault.OUTSIDE_BRANCH, node, [(site, []), (before, altered(before.node, orelse=[node]))])
    for loop in siblings[position + 1 :]:
        if isinstance(loop.node, LOOPS) and (body := _body(loop)):
            changed = [name for name in names_in(node, ast.Store) if name in changed_in(loop.node)]
            if changed:
                fault, about = _as_reset(loop, changed[0], node)
                yield Edit(fault, about, [(body[0], [node, body[0].node])], changed[0], loop.header)
            for line in body if not changed else ():
                yield Edit(Fault.OUTSIDE_LOOP, node, [(line, [node, line.node])], loop.header)


def _as_reset(loop: CodeSite, name: str, start: ast.stmt) -> tuple[Fault, ast.stmt]:
    """To reset what is only read after the loop is to keep the last turn alone, so there its use is at fault."""
    reads = [each.statement for each in loop.function.inside if _reads(each, name)]
    uses = [each for each in reads if hasattr(each.node, "body") or name not in changed_in(each.node)]
    later = [each for each in uses if each.node.lineno > loop.node.end_lineno]
    if later and not any(each in loop.inside for each in uses):
        return Fault.ALL_FOR_LAST, later[0].node
    return Fault.NOT_RESET, start


def _loop_state(loop: CodeSite) -> Iterator[Edit]:
    """Variables that one turn of a loop spoils for the next."""
    node = loop.node
    body = _body(loop)
    changed = {name: statement for name, statement in changed_in(node).items() if name in loop.scope.values}
    if not body:
        return
    starts = {name: start for name in changed if (start := _last_assignment(loop, name))}
    overwritten = {
        name: changed[name]
        for name in changed
        if name in loop.scope.parameters and name not in starts and not isinstance(changed[name], ast.Expr)
    }
    yield from _restoring(loop, Fault.NOT_RESET, starts)
    yield from _restoring(loop, Fault.OVERWRITTEN_IN_LOOP, overwritten)
    for line in body:
        if isinstance(line.node, ast.Assign) and isinstance(target := line.node.targets[0], ast.Name):
            for name in names_in(line.node.value):
                if name in loop.scope.sequences and name not in changed:
                    carried = [body[-1].node, build(f"{name} = {target.id}", node)]
                    yield Edit(Fault.NOT_CARRIED_ON, line.node, [(body[-1], carried)], name)
    for name, statement in changed.items():
        saved = [build(f"__saved = {COPY}({name})", node), node]
        reads = [each for line in body for each in line.walk() if _reads(each, name)]
        if reads and name in (*loop.scope.sequences, *loop.scope.scalar_arguments):
            # In `theta = theta - ...`, the first is the value that is being built up.
            others = [
                each
                for each in reads
                if each.node is not getattr(getattr(statement, "value", None), "left", None)
            ]
            for stale in [reads, others] if 0 < len(others) < len(reads) else [reads]:
                changes = [(each, altered(each.node, id="__saved")) for each in stale]
                yield Edit(Fault.CHANGED_WHILE_READ, statement, [(loop, saved), *changes], name)
        if isinstance(node, ast.For) and name in names_in(node.iter):
            over_a_copy = altered(node, iter=build("list(_)", node.iter))
            yield Edit(Fault.CHANGED_WHILE_LOOPED, node, [(loop, over_a_copy)], name)
            if called_name(node.iter) == "range" and _shortens(node, name):
                backwards = altered(node, iter=build("reversed(_)", node.iter))
                yield Edit(Fault.CHANGED_WHILE_LOOPED, node, [(loop, backwards)], name)
    if isinstance(node, ast.While) and body:
        for name in names_in(node.test):
            if name in loop.scope.scalars:
                advanced = [body[-1].node, build(f"{name} += 1", node)]
                yield Edit(Fault.NOT_UPDATED, node, [(body[-1], advanced)], name)


def _else_of_a_loop(loop: CodeSite) -> Iterator[Edit]:
    node = loop.node
    branch = node.body[-1]
    if node.orelse and isinstance(branch, ast.If) and not branch.orelse:
        body = [*node.body[:-1], altered(branch, orelse=node.orelse)]
        yield Edit(Fault.ELSE_OF_A_LOOP, node.orelse[0], [(loop, altered(node, body=body, orelse=[]))])


def _restoring(loop: CodeSite, fault: Fault, culprits: dict[str, ast.stmt]) -> Iterator[Edit]:
    """Each turn starts with the value that one variable, or two, had before the loop."""
    first = _body(loop)[0]
    for names in (*combinations(culprits, 1), *combinations(culprits, 2)):
        together = f"({', '.join(names)},)"
        saved = [build(f"__saved = {COPY}({together})", loop.node), loop.node]
        restored = [build(f"{together} = {COPY}(__saved)", loop.node), first.node]
        name = min(names, key=lambda each: culprits[each].lineno)
        told, about = fault, culprits[name]
        if fault is Fault.NOT_RESET:
            told, about = _as_reset(loop, name, about)
        both = "` and `".join(sorted(names, key=lambda each: culprits[each].lineno))
        yield Edit(told, about, [(loop, saved), (first, restored)], both, loop.header)


def _shortens(loop: ast.stmt, name: str) -> bool:
    return any(each in ast.unparse(loop) for each in (f"{name}.remove(", f"{name}.pop(", f"del {name}["))


def _reads(site: CodeSite, name: str) -> bool:
    if not isinstance(site.node, ast.Name) or site.node.id != name:
        return False
    outermost = site
    while isinstance(outermost.above, ast.Subscript) and outermost.attribute == "value" and outermost.parent:
        outermost = outermost.parent
    return isinstance(outermost.node.ctx, ast.Load)


def _last_assignment(loop: CodeSite, name: str) -> ast.stmt | None:
    """The statement that gives a variable its value before the loop."""
    for site in (loop, *loop.ancestors()):
        if site is not loop and isinstance(site.node, LOOPS):
            break
        if site.parent and isinstance(site.node, ast.stmt):
            siblings = _siblings(site)
            for earlier in reversed(siblings[: siblings.index(site)]):
                if isinstance(earlier.node, ast.Assign) and name in names_in(earlier.node, ast.Store):
                    return earlier.node
    return None


def _loop_variable(loop: CodeSite) -> Iterator[Edit]:
    """A loop variable that overwrites another, is nested wrongly, or stands for something else."""
    outer = [
        name
        for each in loop.ancestors()
        if isinstance(each.node, ast.While)
        for name in names_in(each.node.test)
    ]
    for name in names_in(loop.node.target):
        if name in (*loop.scope.parameters, *loop.counters, *outer):
            inside = [each for child in loop.children if child.attribute != "iter" for each in child.walk()]
            uses = [each for each in inside if isinstance(each.node, ast.Name) and each.node.id == name]
            changes = [(each, altered(each.node, id="__own")) for each in uses]
            yield Edit(Fault.LOOP_VARIABLE_REUSED, loop.node, changes, name)
            yield Edit(Fault.LOOP_VARIABLE_REUSED, loop.node, changes[:1], name)
        elif _last_assignment(_outermost(loop), name):
            yield from _earlier_values(loop, name)
    body = _body(loop)
    if not any(set(names_in(loop.node.target)) & set(names_in(each.node, ast.Load)) for each in body):
        yield Edit(Fault.EXTRA_LOOP, loop.node, [(loop, list(loop.node.body))])
    if len(body) == 1 and isinstance(inner := body[0].node, ast.For):
        swapped = altered(inner, body=[altered(loop.node, body=inner.body)])
        yield Edit(Fault.NESTING, loop.node, [(loop, swapped)])
    if body and isinstance(counter := loop.node.target, ast.Name) and called_name(loop.node.iter) == "range":
        uses = [each for line in body for each in line.walk() if getattr(each.node, "id", "") == counter.id]
        for step in loop.scope.scalar_arguments if uses else ():
            scaled = [(each, build(f"_ * {step}", each.node)) for each in uses]
            yield Edit(Fault.COUNTER_UNSCALED, uses[0].node, scaled, counter.id)


def _outermost(loop: CodeSite) -> CodeSite:
    return [loop, *(each for each in loop.ancestors() if isinstance(each.node, LOOPS))][-1]


def _earlier_values(loop: CodeSite, name: str) -> Iterator[Edit]:
    """One use of the loop's variable means the value that the name had before."""
    outermost = _outermost(loop)
    saved = (outermost, [build(f"__saved = {name}", loop.node), outermost.node])
    for use in (each for each in loop.inside if _reads(each, name)):
        yield Edit(
            Fault.LOOP_VARIABLE_REUSED, loop.node, [saved, (use, altered(use.node, id="__saved"))], name
        )


def _branch_endings(branch: CodeSite) -> Iterator[Edit]:
    """A branch in a loop that should end the loop, or keep a new best value."""
    body = _body(branch)
    if not body or not any(isinstance(each.node, LOOPS) for each in branch.ancestors()):
        return
    last = body[-1]
    test = branch.node.test
    yield Edit(Fault.NO_EXIT, branch.node, [(last, [last.node, placed(ast.Break(), last.node)])])
    if isinstance(test, ast.Compare):
        for kept, new in ((test.left, test.comparators[0]), (test.comparators[0], test.left)):
            if isinstance(kept, ast.Name):
                update = build(f"{kept.id} = _0", last.node, new)
                yield Edit(Fault.NOT_UPDATED, branch.node, [(last, [last.node, update])], kept.id)


def _missing_cases(function: CodeSite) -> Iterator[Edit]:
    body = _body(function)
    scope = function.scope
    if not body:
        return
    first = body[0]
    last = body[-1]
    if not isinstance(last.node, ast.Return) and called_name(getattr(last.node, "value", None)) != "print":
        ending = function.node.body[-1]
        fault, about = (
            (Fault.RAISES_AT_THE_END, ending)
            if isinstance(ending, ast.Raise)
            else (Fault.FALLS_OFF_THE_END, last.node)
        )
        for result in (*scope.values, *scope.sizes, "0", "True", "False", "[]"):
            added = [last.node, build(f"return {result}", last.node)]
            yield Edit(fault, about, [(last, added)])
        for earlier in (each.node for each in last.inside if isinstance(each.node, ast.Return)):
            yield Edit(fault, about, [(last, [last.node, earlier])])
    for name in scope.parameters:
        if isinstance(scope.values.get(name), (list, tuple, str)):
            for result in ("0", "[]", "''", "False", "True"):
                guard = build(f"if len({name}) == 0: return {result}", first.node)
                yield Edit(Fault.EMPTY_CASE, first.node, [(first, [guard, first.node])], name)
