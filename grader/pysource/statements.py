"""Splits a script into statements, so that a syntax error costs only the statement that holds it."""

from __future__ import annotations

import ast
import copy
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

MAX_EXTENSIONS = 2000

_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINES = re.compile(r"^(?:async\s+)?(?:def|class)\s+(\w+)", re.MULTILINE)
_ASSIGNS = re.compile(r"(\w+) *[:=]")
_DEFINES_ANYWHERE = re.compile(r"^\s*def\s", re.MULTILINE)
_RETURNS = re.compile(r"^\s*(?:return|yield)\b", re.MULTILINE)
_CLOSES = re.compile(r"[)\]}]|'{3}|\"{3}")
_LEFT_OPEN = re.compile("never closed|triple-quoted|EOF")
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


@dataclass(frozen=True)
class Broken:
    """Lines that are not Python."""

    lineno: int
    message: str
    name: str | None
    """The function or class that they were to define."""
    assigns: str = ""
    """The variable that they were to set."""


def statements(source: str) -> list[ast.stmt | Broken]:
    """The top-level statements in order, with one name to each import."""
    lines = source.replace("\0", "").split("\n")
    whole = _parse(lines, 0, len(lines))
    found: list[ast.stmt | Broken] = []
    for each in whole if isinstance(whole, list) else _around_errors(lines):
        if isinstance(each, Broken):
            found.append(each)
        else:
            found += one_import_each(each)
    return found


def sound(source: str) -> list[ast.stmt]:
    """The top-level statements that are Python."""
    return [each for each in statements(source) if not isinstance(each, Broken)]


def _around_errors(lines: list[str]) -> list[ast.stmt | Broken]:
    starts = [
        index
        for index, line in enumerate(lines)
        if index == 0 or (_STARTS_STATEMENT.match(line) and not lines[index - 1].startswith("@"))
    ] + [len(lines)]
    closing = [
        number
        for number, pair in enumerate(pairwise(starts))
        if _CLOSES.search("\n".join(lines[slice(*pair)]))
    ]
    found: list[ast.stmt | Broken] = []
    number = 0
    tries_left = MAX_EXTENSIONS
    while number < len(starts) - 1:
        alone = longer = _parse(lines, starts[number], starts[number + 1])
        last = number
        # A string or a bracket may go on over lines that start at the margin.
        for candidate in closing[bisect_right(closing, number) :] if _is_open(alone) else ():
            if not (_is_open(longer) and tries_left):
                break
            tries_left -= 1
            last = candidate
            longer = _parse(lines, starts[number], starts[candidate + 1])
        if isinstance(longer, list):
            found += longer
            number = last + 1
        else:
            found += _repaired(lines, starts[number], starts[number + 1], alone)
            number += 1
    return found


def _is_open(result: list[ast.stmt] | Broken) -> bool:
    return isinstance(result, Broken) and bool(_LEFT_OPEN.search(result.message))


def _repaired(
    lines: list[str], start: int, end: int, result: list[ast.stmt] | Broken
) -> Sequence[ast.stmt | Broken]:
    """Editors mix tabs with the stub's spaces; read them as they were shown."""
    for width in (4, 8) if any("\t" in line for line in lines[start:end]) else ():
        spaced = [_INDENT.sub(lambda match: match[0].expandtabs(width), line) for line in lines[start:end]]  # noqa: B023
        if isinstance(retried := _parse(spaced, 0, end - start, start), list):
            return retried
    if isinstance(result, list):
        return result
    return _without_stray_lines(lines, start, end, result) or [result]


def _without_stray_lines(lines: list[str], start: int, end: int, error: Broken) -> list[ast.stmt | Broken]:
    """A whole statement, and then the indented lines after it that are no part of it. [] if that is not so."""
    stray = error.lineno - 1
    before = _parse(lines, start, stray)
    if isinstance(before, Broken) or not before or not _INDENT.match(lines[stray]):
        return []
    rest = "\n".join(lines[stray:end])
    last = before[-1]
    if isinstance(last, ast.ClassDef):
        if _DEFINES_ANYWHERE.search(rest):
            return []
        last = last.body[-1]
    if isinstance(last, ast.FunctionDef):
        has_ended = isinstance(last.body[-1], (ast.Return, ast.Raise))
        is_further_left = len(lines[stray]) - len(lines[stray].lstrip()) < last.body[0].col_offset
        stands_apart = not lines[stray - 1].strip() and is_further_left and not _RETURNS.search(rest)
        if is_unwritten(last) or not (has_ended or stands_apart):
            return []
    elif hasattr(last, "body"):
        return []  # Half a loop would give a wrong value, and no message.
    return [*before, Broken(error.lineno, error.message, None)]


def _parse(lines: list[str], start: int, end: int, offset: int = 0) -> list[ast.stmt] | Broken:
    text = "\n".join(lines[start:end])
    offset += start
    try:
        tree = ast.parse(text + "\n")
        return (ast.increment_lineno(tree, offset) if offset else tree).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = min(getattr(error, "lineno", None) or 1, end - start) + offset
        message = getattr(error, "msg", "it is nested too deeply")
        message = re.sub(r"(?<=line )\d+", lambda number: str(int(number[0]) + offset), message)
        defined = _DEFINES.search(text)
        assigned = _ASSIGNS.match(text)
        return Broken(line, message, defined[1] if defined else None, assigned[1] if assigned else "")


def one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    """So that one missing name does not cost the others."""
    if not isinstance(statement, (ast.Import, ast.ImportFrom)) or len(statement.names) == 1:
        return [statement]
    singles = [copy.copy(statement) for _ in statement.names]
    for single, alias in zip(singles, statement.names, strict=True):
        single.names = [alias]
    return list(singles)


def _is_abstract(method: ast.FunctionDef) -> bool:
    return any(ast.unparse(decorator).endswith("abstractmethod") for decorator in method.decorator_list)


def is_unwritten(definition: ast.FunctionDef | ast.ClassDef) -> bool:
    """Whether it holds only a docstring and placeholders."""
    if isinstance(definition, ast.ClassDef):
        methods = [each for each in definition.body if isinstance(each, ast.FunctionDef)]
        concrete = [method for method in methods if not _is_abstract(method)]
        return bool(concrete) and all(map(is_unwritten, concrete))
    return all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        or (isinstance(statement, ast.Raise) and "NotImplementedError" in ast.dump(statement))
        for statement in definition.body
    )


def placeholder_name(statement: ast.stmt) -> str | None:
    """`best_k` of `best_k = None` or `best_k = ...`, and None for any other statement."""
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        target = statement.targets[0]
    elif isinstance(statement, ast.AnnAssign):
        target = statement.target
    else:
        return None
    value = statement.value
    if isinstance(target, ast.Name) and isinstance(value, ast.Constant) and value.value in (None, ...):
        return target.id
    return None


def lines_of(statement: ast.stmt) -> range:
    """The indexes of its lines, with its decorators."""
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", [])))
    return range(first - 1, statement.end_lineno or first)
