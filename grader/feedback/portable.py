"""The source of a function in probes.py, so that the search for edits can run it without calling the grader."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

from grader.pysource.dependencies import IMPORTS, binds, reads
from grader.sandbox.inside.inspection.sites import names_in

_IN_EVERY_SANDBOX = {"numpy", "math"}


def portable_source(function: Callable[..., Any] | None) -> str:
    """What the function needs, and last of all its name. Empty if it needs more than functions and numpy.

    Students have probes.py, so none of this is secret.
    """
    if not isinstance(function, FunctionType) or function.__qualname__ != function.__name__:
        return ""
    path = Path(function.__code__.co_filename)
    if path.name != "probes.py":
        return ""
    top = {name: each for each in ast.parse(path.read_bytes()).body for name in binds(each)}
    needed = [function.__name__]
    for name in needed:
        if name not in top or not _travels(top[name]):
            return ""
        names = reads(top[name]) - {*needed}
        own = names_in(top[name], ast.Store)  # Such as a comprehension's variables.
        needed += sorted(
            each for each in names if each in top or not (each in own or hasattr(builtins, each))
        )
    statements = sorted({top[name] for name in needed}, key=lambda each: each.lineno)
    return "\n".join([*map(ast.unparse, statements), function.__name__])


def _travels(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Import):
        return all(each.name in _IN_EVERY_SANDBOX for each in statement.names)
    if not isinstance(statement, ast.FunctionDef) or statement.decorator_list:
        return False
    return not any(isinstance(each, IMPORTS) for each in ast.walk(statement))
