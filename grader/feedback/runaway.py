"""Code that met a limit: the loop or the recursion that does not end, found under a budget of steps."""

from __future__ import annotations

import ast
from dataclasses import replace

from grader.course.exercises import Part
from grader.feedback.diagnose import Diagnosis
from grader.feedback.examination import Examination
from grader.feedback.examples import showing
from grader.feedback.finding import Finding, cause, finding, without_line
from grader.feedback.inspector import Inspector
from grader.feedback.locating.repairs import with_repair
from grader.results import Example
from grader.sandbox.inside.inspection.sites import LOOPS, changed_in, names_in

STEPS = 30_000

_WHERE_IT_REPEATS = "The line below is where it repeats. The cause may be on another line."


def diagnose_runaway(inspector: Inspector) -> Diagnosis | None:
    """None if the code ends on every probe."""
    if found := _never_changes(inspector):
        return Diagnosis(found)
    record = inspector.record
    routes = inspector.routes(STEPS)
    runaways = [index for index, each in enumerate(routes) if each.runaway_line]
    if not runaways:
        return None
    index = min(runaways, key=record.withheld.__contains__)
    route = routes[index]
    message = f"This loop does not seem to end: your code is still in it after {STEPS:,} steps."
    if route.is_recursion:
        message = "Your function keeps calling itself, and never reaches a case that ends it."
    found = replace(finding("endless", message), line=route.runaway_line)
    found = with_repair(inspector, found) or _unconfirmed(inspector, found)
    if index in record.withheld:
        return Diagnosis(found)
    inputs = dict(zip(record.parameters, map(showing.brief, record.probes[index]), strict=False))
    expected = showing.brief(record.expected[index].value)
    return Diagnosis(found, Example(inputs=inputs, yours="no result", expected=expected))


def _never_changes(inspector: Inspector) -> Finding | None:
    """A `while` with no other way out, which compares plain variables that it leaves alone."""
    for loop in inspector.nodes(ast.While):
        inside = list(ast.walk(loop))
        names = names_in(loop.test)
        is_plain = isinstance(loop.test, ast.Compare) and all(
            isinstance(each, (ast.Name, ast.Constant)) for each in (loop.test.left, *loop.test.comparators)
        )
        has_exit = any(isinstance(each, (ast.Break, ast.Return, ast.Raise, ast.Yield)) for each in inside)
        is_changed = set(names) & {*changed_in(loop), *names_in(loop, ast.Store)}
        if is_plain and names and not has_exit and not is_changed and not inspector.nodes(ast.Global):
            tested = " or ".join(f"`{name}`" for name in names)
            return cause(
                "endless",
                f"This loop never ends once it starts: nothing in it changes {tested}.",
                line=loop.lineno,
            )
    return None


def _unconfirmed(inspector: Inspector, found: Finding) -> Finding:
    """Where the loop changes what it tests, the fault is mostly in that change."""
    for loop in inspector.nodes(ast.While):
        if loop.lineno == found.line and changed_in(loop).keys() & set(names_in(loop.test)):
            return without_line(found, inspector.subject.program.source, "It repeats")
    return replace(found, message=f"{found.message}\n{_WHERE_IT_REPEATS}")


def examine_where_it_ends(inspector: Inspector, part: Part) -> Examination | None:
    """An examination on those probes on which the code is sure to end soon, if there are any."""
    if not _may_not_end(inspector):
        return Examination(inspector, part)
    ending = [index for index, each in enumerate(inspector.routes(STEPS)) if not each.runaway_line]
    return Examination(inspector.only(ending), part) if ending else None


def _may_not_end(inspector: Inspector) -> bool:
    """Whether the code has a loop, or calls any function of the script."""
    own = {
        inspector.record.function,
        *inspector.other_parts,
        *(getattr(each, "name", "") for each in inspector.definitions),
    }
    has_loop = any(isinstance(each, (*LOOPS, ast.comprehension)) for each in inspector.nodes(ast.AST))
    is_plain = inspector.definitions and not inspector.record.is_class
    return not is_plain or has_loop or any(each.id in own for each in inspector.nodes(ast.Name))
