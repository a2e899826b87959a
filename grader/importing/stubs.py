"""Makes a stub of a solution: its signatures and docstrings, and nothing of how it works."""

from __future__ import annotations

import ast
import copy
from collections.abc import Collection

from grader.importing.source_text import outside_names
from grader.pysource.dependencies import DEFINITIONS, IMPORTS, binds, in_scope

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_UNWRITTEN = ast.parse("raise NotImplementedError").body[0]


def stub_of(solution: ast.Module, tested: Collection[str]) -> str:
    """Has what is `tested`, blank, and whatever those signatures need. Helpers stay out."""
    blanks = {name: _blank(name, statement) for statement in solution.body for name in names_of(statement)}
    kept = {name: blanks[name] for name in blanks if name in tested}
    imports = [node for each in solution.body for node in in_scope(each) if isinstance(node, IMPORTS)]
    used: set[str] = set()
    while needed := set(outside_names_of(kept.values())) - used:
        used |= needed
        for statement in solution.body:
            for name in needed.intersection(names_of(statement)).difference(kept):
                kept[name] = blanks[name] if isinstance(statement, DEFINITIONS) else statement
    top = [ast.unparse(each) for each in imports if binds(each) & used or _is_future(each)]
    if ast.get_docstring(solution):
        top.insert(0, ast.unparse(ast.Module(solution.body[:1], [])) + "\n")
    blocks = ["\n".join(top).strip(), *(ast.unparse(kept[name]) for name in blanks if name in kept)]
    return "\n\n\n".join(filter(None, dict.fromkeys(blocks))) + "\n"


def outside_names_of(statements: Collection[ast.stmt]) -> list[str]:
    return [name for each in statements for name in outside_names([each])]


def names_of(statement: ast.stmt) -> list[str]:
    """The names that a top-level statement gives a value, other than by importing."""
    if isinstance(statement, ast.AsyncFunctionDef):
        return [statement.name]
    imported = [node for node in in_scope(statement) if isinstance(node, IMPORTS)]
    return sorted(binds(statement).difference(*map(binds, imported)))


def _is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def _blank(name: str, statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
        return _blank_definition(statement)
    return ast.parse(f"{name} = None").body[0]


def _blank_definition(definition: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> ast.stmt:
    blank = copy.copy(definition)
    blank.body = definition.body[:1] if ast.get_docstring(definition) else []
    if not isinstance(definition, ast.ClassDef):
        blank.body.append(_UNWRITTEN)
        return blank
    is_enum = any(ast.unparse(base).endswith(("Enum", "Flag")) for base in definition.bases)
    for member in definition.body:
        if isinstance(member, (*_FUNCTIONS, ast.ClassDef)):
            if not member.name.startswith("_") or member.name.endswith("__"):
                blank.body.append(_blank_definition(member))
        elif is_enum and isinstance(member, ast.Assign):
            blank.body.append(member)
        elif isinstance(member, ast.AnnAssign) and (
            definition.decorator_list or definition.bases or not member.value
        ):
            blank.body.append(member)  # A field of a data class.
    blank.body = blank.body or [ast.Pass()]
    return blank
