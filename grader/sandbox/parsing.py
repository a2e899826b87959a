"""Splits a script into statements, so that a syntax error costs only the statement that holds it."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINES = re.compile(r"^(?:async\s+)?(?:def|class)\s+(\w+)", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


@dataclass(frozen=True)
class Broken:
    """Lines that are not Python."""

    lineno: int
    message: str
    name: str | None


def statements(source: str) -> list[ast.stmt | Broken]:
    lines = source.replace("\0", "").split("\n")
    whole = _parse(lines, 0, len(lines))
    found = whole if isinstance(whole, list) else _around_errors(lines)
    return [single for statement in found for single in _one_import_each(statement)]


def _around_errors(lines: list[str]) -> list[ast.stmt | Broken]:
    starts = [
        index
        for index, line in enumerate(lines)
        if index == 0 or (_STARTS_STATEMENT.match(line) and not lines[index - 1].startswith("@"))
    ]
    found: list[ast.stmt | Broken] = []
    while starts:
        rest = _parse(lines, starts[0], len(lines))
        if isinstance(rest, list):
            return [*found, *rest]
        # An unclosed bracket is reported late, so walk back to the longest run that parses.
        bad = max(0, sum(start < rest.lineno for start in starts) - 1)
        while not isinstance(before := _parse(lines, starts[0], starts[bad]), list):
            bad -= 1
        first, starts = starts[bad], starts[bad + 1 :]
        found += [*before, *_repaired(lines, first, starts[0] if starts else len(lines))]
    return found


def _repaired(lines: list[str], start: int, end: int) -> list[ast.stmt] | list[Broken]:
    """Editors mix tabs with the stub's spaces; read them as they were shown."""
    result = _parse(lines, start, end)
    for width in (4, 8):
        if isinstance(result, Broken) and any("\t" in line for line in lines[start:end]):
            spaced = [_INDENT.sub(lambda match: match[0].expandtabs(width), line) for line in lines]  # noqa: B023
            if isinstance(retried := _parse(spaced, start, end), list):
                return retried
    return result if isinstance(result, list) else [result]


def _parse(lines: list[str], start: int, end: int) -> list[ast.stmt] | Broken:
    text = "\n".join(lines[start:end])
    try:
        return ast.parse("\n" * start + text + "\n").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = min(getattr(error, "lineno", None) or start + 1, end)
        defined = _DEFINES.search(text)
        return Broken(line, getattr(error, "msg", "it is nested too deeply"), defined[1] if defined else None)


def _one_import_each(statement: ast.stmt | Broken) -> list[ast.stmt | Broken]:
    if not isinstance(statement, ast.Import) or len(statement.names) == 1:
        return [statement]
    return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]


def is_unwritten(definition: ast.FunctionDef | ast.ClassDef) -> bool:
    """Whether it holds only a docstring and placeholders."""
    if isinstance(definition, ast.ClassDef):
        methods = [each for each in definition.body if isinstance(each, ast.FunctionDef)]
        return bool(methods) and all(map(is_unwritten, methods))
    return all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        or (isinstance(statement, ast.Raise) and "NotImplementedError" in ast.dump(statement))
        for statement in definition.body
    )
