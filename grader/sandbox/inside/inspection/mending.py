"""What the grader is told of an edit: its place and its kind, and never the edited code."""

from __future__ import annotations

import ast
from typing import NamedTuple

from grader.sandbox.inside.inspection.faults import (
    Fault,
)
from grader.sandbox.inside.inspection.sites import Edit
from grader.sandbox.inside.inspection.trials import TrialBench

_TOO_SMALL = (ast.Constant, ast.Name, ast.Slice, ast.Tuple, ast.UnaryOp, ast.keyword, ast.comprehension)
"""A student would not find these without what is around them."""


class Mending(NamedTuple):
    """One edit, as the grader is told of it."""

    fault: int
    line: int
    code: str
    """The student's own expression or statement that was edited."""
    around: str
    """The expression that holds it."""
    name: str
    loop: str = ""
    places: int = 1
    """On how many lines the same thing is written, if the edit changes all of those."""
    is_enough: bool = True
    """False if the code still fails an edge case."""


def described(edit: Edit, bench: TrialBench) -> Mending:
    site = next((site for site, _ in edit.changes if site.node is edit.about), None)
    around = edit.about
    is_small = isinstance(around, _TOO_SMALL) or edit.fault in (
        Fault.WRONG_SIZE,
        Fault.DIVISOR,
        Fault.THRESHOLD,
        Fault.VALUE,
        Fault.VARIABLE,
        Fault.WRONG_ENTRY,
    )
    if site and is_small and not isinstance(around, ast.stmt):
        around = next(
            each.node
            for each in site.ancestors()
            if not isinstance(each.node, _TOO_SMALL) and each.attribute != "func"
        )
    return Mending(
        int(edit.fault),
        edit.about.lineno,
        bench.text(edit.about),
        bench.text(around),
        edit.name,
        edit.loop,
        _places(edit),
    )


def _places(edit: Edit) -> int:
    """To give a variable a name of its own is one change, however often it is used."""
    is_renaming = getattr(edit.changes[0][1], "id", "") == "__own"
    is_repeated = len({ast.unparse(each.node) for each, _ in edit.changes}) == 1
    is_told_there = edit.changes[0][0].node.lineno == edit.about.lineno
    lines = {each.node.lineno for each, _ in edit.changes}
    return len(lines) if is_repeated and is_told_there and not is_renaming else 1
