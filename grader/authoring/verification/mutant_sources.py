"""A reference's mutants as source, which a sandbox can run too. Each differs from it by one common slip."""

from __future__ import annotations

import ast
import copy
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from grader.authoring.verification.bench import Definition
from grader.authoring.verification.variants import NAME
from grader.pysource import edits


class MutantSource(NamedTuple):
    """One slip, and the source that makes it."""

    description: str
    line: int
    replacement: str
    source: str


def reached_from(
    names: Collection[str], definitions: Mapping[str, Definition], passed_over: Collection[str]
) -> list[Definition]:
    """The named definitions and those that they use, in the order of the file."""
    found = [name for name in names if name in definitions]
    for name in found:
        used = {node.id for node in ast.walk(definitions[name]) if isinstance(node, ast.Name)}
        found += (used & definitions.keys()).difference(passed_over, found)
    return [each for name, each in definitions.items() if name in found]


def with_counted_loops(definitions: list[Definition]) -> str:
    """Source that makes the definitions again, with each turn of a loop counted."""
    text = "\n".join(ast.unparse(ast.fix_missing_locations(each)) for each in definitions)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.For):
            node.iter = _call("turns_of", node.iter)
        elif isinstance(node, ast.While):
            node.test = _call("turn", node.test)
    return ast.unparse(tree)


def mutants_of(definitions: list[Definition]) -> Iterator[MutantSource]:
    for index, definition in enumerate(definitions):
        for node in _open_to_slips(definition):
            for description, replacement in edits.common(node):
                changed = list(definitions)
                changed[index] = copy.deepcopy(definition, {id(node): replacement})
                try:
                    source = with_counted_loops(changed)
                    compile(source, "<mutant>", "exec")
                except SyntaxError:  # A `break` that has left its loop, say.
                    continue
                line = getattr(node, "lineno", definition.lineno)
                yield MutantSource(description, line, ast.unparse(replacement), source)


def _call(method: str, argument: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), [argument], [])


def _open_to_slips(node: ast.AST) -> Iterator[ast.AST]:
    """Annotations, defaults, decorators and error messages are left alone."""
    if isinstance(node, (ast.Raise, ast.Assert)):
        return
    yield node
    for child in node.body if isinstance(node, Definition) else ast.iter_child_nodes(node):
        if child is not getattr(node, "annotation", None):
            yield from _open_to_slips(child)
