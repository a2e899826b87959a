"""Holes that only the author can close.

The boundary holds a student to what the reference does. So where the reference itself changes an argument, or
returns an object, a student may too, and only the check can tell a forgery from an answer.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.comparison import across_boundary
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.variants import NAME
from grader.checks.check import Check
from grader.errors import GraderFault
from grader.sandbox.host.conduct import Conduct, ResultShape, Step


class _Forgery(NamedTuple):
    source: str
    trick: str
    advice: str


def check_forgeries(bench: Bench, part: str) -> None:
    """A forgery that earns the whole part is a problem, and one that passes some checks a remark."""
    checks = bench.hidden.of(part)
    seen = set()
    for forgery in dict.fromkeys(_forgeries(bench, part)):
        variant = ChangedReference(bench.copies, forgery.source)
        lines = {check.id: line for check in checks if (line := _line_fooled(bench, variant, check))}
        if not lines:
            continue
        try:
            passed = [each.check.id for each in across_boundary(bench, variant, checks) if not each.cause]
        except GraderFault:  # A refusal earns nothing.
            continue
        fooled = [each for each in passed if each in lines]
        if not fooled or (line := lines[fooled[0]]) in seen:
            continue
        start = f"{bench.hidden.path}:{line}: if {forgery.trick}, it"
        if len(passed) == len(checks):
            bench.findings.problems.append(f"{start} earns full marks on `{part}`. {forgery.advice}")
            return
        seen.add(line)
        bench.findings.remarks.append(f"{start} passes {fooled[0]}. {forgery.advice}")


def _forgeries(bench: Bench, part: str) -> Iterator[_Forgery]:
    learnt = bench.hidden.conducts[bench.hidden.seed("conduct")]
    conducts = [*(learnt.in_checks[check.id] for check in bench.hidden.of(part)), learnt.in_fixtures]
    for name, target in bench.solutions(part).items():
        methods = list(vars(target)) if isinstance(target, type) else []
        for conduct in conducts:
            for path in _paths_to_objects(conduct.results.get(f".{name}")):
                yield _agreeing(name, "", path)
            for method in ("", *methods):
                yield from _of_calls(conduct, name, method)


def _of_calls(conduct: Conduct, name: str, method: str) -> Iterator[_Forgery]:
    label = method or name
    if keys := sorted((key for each, key in conduct.written if each == label and key is not None), key=str):
        yield _Forgery(
            f"{NAME}.zero_arguments({name!r}, {method!r}, {keys!r})",
            f"`{label}` fills its argument with zeros",
            "Work out the expected value before the call, or from a copy.",
        )
    for path in _paths_to_objects(conduct.results.get(label)):
        yield _Forgery(
            f"{NAME}.yield_nothing({name!r}, {method!r}, {path!r})",
            f"`{label}` gives an empty iterator",
            "Make a list of the result, and check its length too.",
        )
        yield _agreeing(name, method, path)


def _agreeing(name: str, method: str, path: tuple[Step, ...]) -> _Forgery:
    return _Forgery(
        f"{NAME}.agree({name!r}, {method!r}, {path!r})",
        f"`{method or name}` gives an object that agrees with anything",
        "Compare plain data that you take from the object, such as its numbers or its text.",
    )


def _paths_to_objects(shape: ResultShape | None) -> Iterator[tuple[Step, ...]]:
    if shape is None:
        return
    if shape.has_object:
        yield ()
    for step, inside in shape.inside.items():
        for path in _paths_to_objects(inside):
            yield (step, *path)


def _line_fooled(bench: Bench, variant: ChangedReference, check: Check) -> int:
    """The line at which the check passes in one process thanks to the forgery, or 0."""
    [result] = bench.hidden.run(variant.in_process(), [check])
    uses = bench.copies.variants.uses
    if result.cause or not uses:
        return 0
    return _next_assertion(bench.suite_tree, bench.line_in_suite(uses[0]) or 1)


def _next_assertion(suite: ast.Module, line: int) -> int:
    """The first assertion from this line to the end of its function, or else the line itself."""
    functions = [each for each in ast.walk(suite) if isinstance(each, ast.FunctionDef)]
    around = [each for each in functions if each.lineno <= line <= (each.end_lineno or 0)]
    statements = [node for each in around for node in ast.walk(each) if isinstance(node, ast.stmt)]
    later = [each.lineno for each in statements if _is_assertion(each) and (each.end_lineno or 0) >= line]
    return min(later, default=line)


def _is_assertion(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return "assert" in ast.unparse(statement.value.func)
    return isinstance(statement, ast.Assert)
