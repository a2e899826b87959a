"""Things that hardly any right code does. They are told only when no edit mends the code."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, led_by
from grader.sandbox.inside.inspection.sites import COMPREHENSIONS, called_name, names_in
from grader.text import listed

_SIZES = ("len", "shape", "size")


def oddity(examination: Examination, found: Finding) -> Finding | None:
    if found.line or found.insight is not Insight.SYMPTOM or examination.raising:
        return None
    functions = examination.inspector.nodes(ast.FunctionDef)
    looks = (_unused, _idle_loops, _hidden_arguments, _ones_on_either_side)
    odd = [each for function in functions for look in looks for each in look(function)]
    attributes = examination.inspector.nodes(ast.Attribute)
    read = {each.attr for each in attributes if isinstance(each.ctx, ast.Load)}
    for definition in examination.inspector.nodes(ast.ClassDef):
        odd += _unused_settings(definition, read)
    if not odd and not found.ids and not examination.record.is_class:
        odd = [each for function in functions[:1] for each in _unused_arguments(function)]
    return _with_oddity(found, *odd[0]) if len(odd) == 1 else None


def mismatched_ones(examination: Examination, found: Finding) -> Finding | None:
    """Asked before the edits are, since an edit to either of the two lines would mend the code."""
    for function in examination.inspector.nodes(ast.FunctionDef):
        for line, said in _ones_on_either_side(function):
            return _with_oddity(found, line, said)
    return None


def _with_oddity(found: Finding, line: int, said: str) -> Finding:
    return led_by(found, said, ("auto_unused",), line)


def _unused(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """A value that is worked out and never read. A size that is not needed after all is common, and harmless."""
    read = names_in(function, ast.Load)
    for node in ast.walk(function):
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            is_work = isinstance(node.value, (ast.BinOp, ast.Call)) and not _is_size(node.value)
            if is_work and target.id not in read and not target.id.startswith("_"):
                yield node.lineno, f"This line works out `{target.id}`, but your code never uses it."


def _unused_arguments(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    read = names_in(function, ast.Load)
    needed = function.args.args[: len(function.args.args) - len(function.args.defaults)]
    if unused := [f"`{each.arg}`" for each in needed if each.arg not in read]:
        yield 0, f"Your code never uses {listed(unused)}."


def _hidden_arguments(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """An argument that is read nowhere but in a comprehension whose variable has the same name."""
    for node in ast.walk(function):
        if isinstance(node, COMPREHENSIONS):
            inside = set(ast.walk(node))
            elsewhere = [getattr(each, "id", "") for each in ast.walk(function) if each not in inside]
            elsewhere += names_in(node.generators[0].iter)
            for name in (each.arg for each in function.args.args):
                if name in names_in(node, ast.Store) and name not in elsewhere:
                    yield node.lineno, f"The loop's variable `{name}` hides the argument of that name."


def _unused_settings(definition: ast.ClassDef, read: set[str]) -> Iterator[tuple[int, str]]:
    """An argument that the constructor stores, and that is not among the attributes which are read."""
    for method in definition.body if not definition.bases else ():
        if isinstance(method, ast.FunctionDef) and method.name == "__init__":
            settings = {each.arg for each in method.args.args} - read
            for node in ast.walk(method):
                if isinstance(node, ast.Attribute) and node.attr in settings:
                    yield 0, f"Your class stores `{ast.unparse(node)}`, but none of its methods uses it."


def _idle_loops(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """A loop over the data's positions that never looks at the position."""
    sizes = {
        name
        for node in ast.walk(function)
        if isinstance(node, ast.Assign) and _is_size(node.value)
        for name in names_in(node, ast.Store)
    }
    for node in ast.walk(function):
        if (
            isinstance(node, ast.For)
            and isinstance(node.target, ast.Name)
            and called_name(node.iter) == "range"
        ):
            name = node.target.id
            is_over_data = _is_size(node.iter) or not sizes.isdisjoint(names_in(node.iter))
            if is_over_data and not name.startswith("_") and name not in names_in(node, ast.Load):
                yield node.lineno, f"This loop never uses `{name}`, so every turn works on the same data."


def _ones_on_either_side(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """A column of ones that goes before one table and after another."""
    ones = {
        name
        for node in ast.walk(function)
        if isinstance(node, ast.Assign) and called_name(node.value) == "ones"
        for name in names_in(node, ast.Store)
    }
    lines = {}
    for node in ast.walk(function):
        if isinstance(node, (ast.List, ast.Tuple)) and len(node.elts) == 2 and isinstance(node.ctx, ast.Load):
            sides = tuple(
                called_name(each) == "ones" or getattr(each, "id", "") in ones for each in node.elts
            )
            lines[sides] = node.lineno
    if (True, False) in lines and (False, True) in lines:
        line = max(lines[True, False], lines[False, True])
        yield line, "Your code puts the column of ones first in one table, and last in another."


def _is_size(value: ast.expr) -> bool:
    return any(getattr(each, "id", getattr(each, "attr", "")) in _SIZES for each in ast.walk(value))
