"""The lines `check("PART")` in a script, each of which marks where that part's answer is complete."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Sequence

from grader.pysource.dependencies import binds
from grader.pysource.imports import attribute_steps

_CELL_COMMENT = re.compile(r"# ?(?:%%|In\[)")


def marked_by(statement: ast.stmt, parts: Collection[str]) -> list[str]:
    """Those of the parts whose place this top-level statement marks."""
    if not (parts and isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)):
        return []
    if attribute_steps(statement.value.func) not in (["check"], ["grader", "check"]):
        return []
    named = [each.value for each in statement.value.args if isinstance(each, ast.Constant)]
    return [name for name in named if isinstance(name, str) and name in parts]


def reused_names(statements: Sequence[ast.stmt], parts: Collection[str]) -> set[str]:
    """The names that are given a value both before and after a marked place."""
    before: set[str] = set()
    since: set[str] = set()
    reused: set[str] = set()
    for statement in statements:
        if marked_by(statement, parts):
            before |= since
        since |= binds(statement)
        reused |= binds(statement) & before
    return reused


def cell_starts(script: str) -> list[int]:
    """The lines at which a script's cells start, by the comments that editors and Jupyter's export write."""
    return [1, *(number for number, line in enumerate(script.split("\n"), 1) if _CELL_COMMENT.match(line))]
