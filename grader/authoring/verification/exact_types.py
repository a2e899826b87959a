"""`type(x) is LibraryClass`, which is never true of an object in another process.

A check that needs it to be true fails on the reference, and is refused. One that needs it to be false passes on
any code, so it is looked for in the source.
"""

from __future__ import annotations

import ast
import pkgutil
import sys
from collections.abc import Iterator

from grader.authoring.verification.bench import Bench
from grader.pysource import imports
from grader.sandbox.wire.codecs.registry import codec_for, is_nameable

_COMPARING_CALLS = ("assertIs", "assertIsNot", "assertEqual", "assertNotEqual", "assertIn", "assertNotIn")


def check_exact_types(bench: Bench) -> None:
    imported = _imported_names(bench.suite_tree)
    for node in ast.walk(bench.suite_tree):
        operands = _operands(node)
        if not isinstance(node, ast.expr) or not any(map(_is_type_call, operands)):
            continue
        if name := next(_proxied_classes(operands, imported), ""):
            bench.findings.problems.append(
                f"{bench.hidden.path}:{node.lineno}: `{ast.unparse(node)}` means something else with the code in "
                f"another process, where no object's type is exactly `{name}`. Use `isinstance`, or compare "
                "`type(...).__name__`."
            )


def _operands(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _COMPARING_CALLS:
        return node.args[:2]
    return []


def _is_type_call(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "type"


def _imported_names(suite: ast.Module) -> dict[str, str]:
    """The dotted name behind each name that the suite imports."""
    names = {}
    for node in ast.walk(suite):
        if isinstance(node, ast.ImportFrom):
            names.update({each.asname or each.name: f"{node.module}.{each.name}" for each in node.names})
        elif isinstance(node, ast.Import):
            for each in node.names:
                top = imports.top_level(each.name)
                names[each.asname or top] = each.name if each.asname else top
    return names


def _proxied_classes(operands: list[ast.expr], imported: dict[str, str]) -> Iterator[str]:
    """The libraries' classes among the operands whose instances do not arrive as themselves."""
    for operand in operands:
        for node in getattr(operand, "elts", [operand]):
            first, *steps = imports.attribute_steps(node) or [""]
            if first not in imported or imports.top_level(imported[first]) not in sys.modules:
                continue
            try:
                value = pkgutil.resolve_name(".".join([imported[first], *steps]))
            except (ImportError, AttributeError, ValueError):
                continue
            if isinstance(value, type) and not _arrives_as_itself(value):
                yield value.__name__


def _arrives_as_itself(kind: type) -> bool:
    return codec_for(kind) is not None or is_nameable(kind) or issubclass(kind, BaseException)
