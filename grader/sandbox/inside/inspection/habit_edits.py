"""Edits that undo a habit from mathematics, another language or another library."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    COPY,
    NUMPY,
    CodeSite,
    Edit,
    altered,
    build,
    called_name,
    is_value,
    names_in,
    shape_of,
)

_MODULES = {"np": NUMPY, "numpy": NUMPY, "math": "__import__('math')"}
_FOREIGN_CONSTANTS = {"true": "True", "false": "False", "none": "None", "null": "None"}
_MAKE_ARRAYS = (
    *("array", "asarray", "zeros", "zeros_like", "empty_like", "ones_like", "full", "full_like"),
    *("arange", "repeat", "tile"),
)
_NAN = re.compile(r"\bnan\b", re.IGNORECASE)
_CHANGE_IN_PLACE = ("append", "extend", "sort", "reverse", "insert", "remove", "add", "update")


def habit_edits(site: CodeSite) -> Iterator[Edit]:
    if isinstance(site.node, ast.stmt):
        yield from _caret(site)
        yield from _stars_for_matrix_products(site)
        yield from _assignments(site)
        yield from _bare_expressions(site)
        yield from _whole_function(site)
    else:
        yield from _uses_none(site)
        for fault, new in (*_python_habits(site), *_library_habits(site)):
            yield Edit(fault, site.node, [(site, new)])
            if site.twins and fault is Fault.INTEGER_ARRAY:
                yield Edit(fault, site.node, [(each, new) for each in (site, *site.twins)])


def _caret(site: CodeSite) -> Iterator[Edit]:
    """`^` binds more loosely than `**`, so the text is changed and not the tree."""
    node = site.node
    if hasattr(node, "body") or not any(isinstance(each, ast.BitXor) for each in ast.walk(node)):
        return
    with suppress(SyntaxError, IndexError):
        text = ast.get_source_segment(site.scope.source, node) or ""
        yield Edit(
            Fault.CARET,
            node,
            [(site, ast.increment_lineno(ast.parse(text.replace("^", "**")), node.lineno - 1).body)],
        )


def _stars_for_matrix_products(site: CodeSite) -> Iterator[Edit]:
    """Every `*` between arrays in one statement, as in MATLAB."""
    if hasattr(site.node, "body") or not site.scope.error:
        return
    stars = [each for each in site.inside if isinstance(getattr(each.node, "op", None), ast.Mult)]
    stars = [each for each in stars if all(shape_of(side.value) != () for side in each.children)]
    stars = [each for each in stars if not any(isinstance(side.node, ast.Constant) for side in each.children)]
    if len(stars) > 1:
        yield Edit(
            Fault.MATRIX_PRODUCT,
            stars[0].node,
            [(site, _with_products(site.node, {each.node for each in stars}))],
        )


def _with_products(node: Any, stars: set[ast.AST]) -> Any:
    """A copy all the way down, since one of the stars can lie inside another."""
    if isinstance(node, list):
        return [_with_products(each, stars) for each in node]
    if not isinstance(node, ast.AST):
        return node
    fields = {name: _with_products(value, stars) for name, value in ast.iter_fields(node)}
    return altered(node, **(fields | {"op": ast.MatMult()} if node in stars else fields))


def _assignments(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.AugAssign) and not isinstance(
        node.value, ast.Constant
    ):  # A count is meant to grow.
        new = altered(build("x = _0", node, node.value), targets=[node.target])
        name = ast.unparse(node.target)
        terms = (ast.unparse(each.node) for each in site.children[1].inside if _is_a_term(each))
        is_twice = name in terms
        yield Edit(Fault.COUNTED_TWICE if is_twice else Fault.ACCUMULATED, node, [(site, new)], name)
        if is_twice and isinstance(node.op, ast.Sub) and isinstance(node.value, ast.BinOp):
            yield Edit(Fault.COUNTED_TWICE, node, [(site, altered(node, value=node.value.right))], name)
    if not isinstance(node, ast.Assign) or not site.parent:
        return
    target = node.targets[0]
    name = ast.unparse(target)
    if len(node.targets) > 1:
        yield Edit(
            Fault.SHARED_OBJECT, node, [(site, [altered(node, targets=[each]) for each in node.targets])]
        )
    if called_name(node.value) in _CHANGE_IN_PLACE and site.scope.seen.get(node.value, 0) is None:
        call = ast.copy_location(ast.Expr(node.value), node)
        yield Edit(Fault.ASSIGNS_NONE, node, [(site, call)], called_name(node.value))
        changed = build(
            "_ or _0", node.value, getattr(getattr(node.value, "func", None), "value", node.value)
        )
        yield Edit(Fault.ASSIGNS_NONE, node, [(site, altered(node, value=changed))], called_name(node.value))
    if not isinstance(target, (ast.Tuple, ast.List)):
        fault = (
            Fault.EQUALS_PLUS
            if any(isinstance(each, ast.UAdd) for each in ast.walk(node.value))
            else Fault.NOT_ACCUMULATED
        )
        builds_on_nothing = name not in names_in(node.value) and not _fills_a_fresh_entry(site)
        for operator in ("+", "-", "or") if builds_on_nothing else ():
            value = build(f"{name} {operator} _0", node, node.value)
            yield Edit(fault, node, [(site, altered(node, value=value))], name)
    if called_name(node.value) in ("copy", "array", "astype") or isinstance(node.value, ast.Name):
        yield from _sums_from_zero(site, name)
    if (
        isinstance(node.value, (ast.Name, ast.Attribute, ast.Subscript))
        or called_name(node.value) == "asarray"
    ):
        yield Edit(Fault.NOT_COPIED, node, [(site, altered(node, value=build("_.copy()", node.value)))], name)


def _is_a_term(site: CodeSite) -> bool:
    """Whether only additions and subtractions lie between it and its statement."""
    between = [each.node for each in site.ancestors() if isinstance(each.node, ast.expr)]
    return all(isinstance(getattr(each, "op", None), (ast.Add, ast.Sub)) for each in between)


def _fills_a_fresh_entry(site: CodeSite) -> bool:
    """Each turn stores into a place of its own that holds 0, so nothing can be lost there."""
    target = site.node.targets[0]
    if not isinstance(target, ast.Subscript) or not set(site.counters) <= set(names_in(target.slice)):
        return False
    table = ast.unparse(target.value)
    others = [each for each in site.function.inside if each.attribute in ("targets", "target")]
    stores = [each.above for each in others if table in names_in(each.node) and each.above is not site.node]
    return all(
        called_name(getattr(each, "value", None)).startswith(("zeros", "empty")) for each in stores
    ) and bool(stores)


def _sums_from_zero(site: CodeSite, name: str) -> Iterator[Edit]:
    """Sums that start from a copy of other data. Rows that nothing is added to may be meant to keep theirs."""
    for later in site.parent.walk() if site.parent else ():
        target = later.node.target if isinstance(later.node, ast.AugAssign) else None
        if (
            isinstance(target, ast.Subscript)
            and ast.unparse(target.value) == name
            and isinstance(later.node.op, ast.Add)
            and not set(later.counters) <= set(_plain_indexes(target))  # Then each place gets one term only.
        ):
            entry = ast.unparse(target)
            place = f"repr({NUMPY}.s_{entry.removeprefix(name)})"
            first_time = build(f"if {place} not in __seen: __seen.add({place}); {entry} = 0", later.node)
            changes = [
                (site, [site.node, build("__seen = set()", site.node)]),
                (later, [first_time, later.node]),
            ]
            yield Edit(Fault.SUM_NOT_FROM_ZERO, site.node, changes, name)


def _plain_indexes(entry: ast.Subscript) -> list[str]:
    return [each.id for each in getattr(entry.slice, "elts", [entry.slice]) if isinstance(each, ast.Name)]


def _uses_none(site: CodeSite) -> Iterator[Edit]:
    """The result of a method that changes its list and returns None."""
    name = called_name(site.node)
    is_used = not isinstance(site.above, (ast.Expr, ast.Assign))
    if name in _CHANGE_IN_PLACE and is_used and site.has_value and site.value is None:
        changed = build("_ or _0", site.node, getattr(site.node.func, "value", site.node))
        yield Edit(Fault.USES_NONE, site.node, [(site, changed)], name)


def _bare_expressions(site: CodeSite) -> Iterator[Edit]:
    if not isinstance(site.node, ast.Expr):
        return
    node = site.node
    value = node.value
    if isinstance(value, ast.Compare) and " < -" in (text := ast.unparse(value)):
        with suppress(SyntaxError):
            yield Edit(Fault.ARROW_FOR_ASSIGNS, node, [(site, build(text.replace(" < -", " = ", 1), node))])
    elif isinstance(value, ast.Compare) and isinstance(value.left, (ast.Name, ast.Subscript, ast.Attribute)):
        new = build(f"{ast.unparse(value.left)} = _0", node, value.comparators[0])
        yield Edit(Fault.COMPARES_FOR_ASSIGNS, node, [(site, new)])
    elif called_name(value) == "print" and isinstance(value, ast.Call):
        if value.args:
            yield Edit(Fault.NOT_RETURNED, node, [(site, build("return _0", node, value.args[-1]))])
    elif called_name(value) not in _CHANGE_IN_PLACE or "np" in names_in(value):
        yield Edit(Fault.NOT_RETURNED, node, [(site, build("return _0", node, value))])
        for name in names_in(value):
            if name in site.scope.values:
                yield Edit(Fault.RESULT_DISCARDED, node, [(site, build(f"{name} = _0", node, value))], name)


def _whole_function(site: CodeSite) -> Iterator[Edit]:
    """One habit in all the places where a function has it."""
    if not isinstance(site.node, ast.FunctionDef):
        return
    inside = list(site.walk())
    for name, module in _MODULES.items():
        if uses := [each for each in inside if isinstance(each.node, ast.Name) and each.node.id == name]:
            if f"name '{name}'" in site.scope.error:  # One import serves the whole file.
                first = site.children[0]
                imported = [build(f"globals()['{name}'] = {module}", first.node), first.node]
                yield Edit(Fault.MISSING_IMPORT, uses[0].node, [(first, imported)], name)
            if name == "math":
                raising = next((each for each in uses if not _has_ended(each.statement)), uses[0])
                changes = [(each, build(NUMPY, each.node)) for each in uses]
                yield Edit(Fault.MATH_MODULE, raising.node, changes)
    bare = [each for each in inside if _lacks_its_module(each)]
    if bare:
        changes = [(each, build(f"{NUMPY}.{each.node.id}", each.node)) for each in bare]
        yield Edit(Fault.WITHOUT_MODULE, bare[0].node, changes, bare[0].node.id)
    foreign = [each for each in inside if _is_foreign_constant(each)]
    if foreign:
        changes = [(each, build(_FOREIGN_CONSTANTS[each.node.id.lower()], each.node)) for each in foreign]
        yield Edit(Fault.FOREIGN_CONSTANT, foreign[0].node, changes, foreign[0].node.id)
    logarithms = [each for each in inside if getattr(each.node, "attr", "") in ("log10", "log2")]
    if len(logarithms) > 1:
        changes = [(each, altered(each.node, attr="log")) for each in logarithms]
        yield Edit(Fault.FUNCTION, logarithms[0].above, changes, logarithms[0].node.attr)
    numbers = [
        each for each in inside if isinstance(each.node, ast.Constant) and type(each.node.value) is int
    ]
    for number in sorted({each.node.value for each in numbers} - {0, 1}):
        uses = [each for each in numbers if each.node.value == number]
        for size in site.scope.sizes if len(uses) > 1 else ():
            yield Edit(Fault.FIXED_SIZE, uses[0].node, [(each, build(size, each.node)) for each in uses])


def _has_ended(statement: CodeSite) -> bool:
    return all(each.has_value for each in statement.inside if isinstance(each.node, ast.Call))


def _lacks_its_module(site: CodeSite) -> bool:
    name = getattr(site.node, "id", "")
    is_known = name in site.scope.values or name in site.scope.functions or hasattr(builtins, name)
    return "NameError" in site.scope.error and name in np.__all__ and not is_known and not site.has_value


def _is_foreign_constant(site: CodeSite) -> bool:
    name = getattr(site.node, "id", "")
    return name.lower() in _FOREIGN_CONSTANTS and name not in site.scope.values and not site.has_value


def _python_habits(site: CodeSite) -> Iterator[tuple[Fault, ast.AST]]:
    node = site.node
    if isinstance(node, ast.SetComp):
        yield Fault.SET_DROPS_REPEATS, ast.copy_location(ast.ListComp(node.elt, node.generators), node)
    elif isinstance(node, ast.Call) and called_name(node) in ("set", "unique") and node.args:
        is_a_bound = called_name(site.above) == "len" and site.scope.is_numeric
        is_a_test = is_a_bound and site.parent and isinstance(site.parent.above, ast.Compare)
        if not is_a_test:  # That is how one asks whether all values are equal.
            yield Fault.COUNTS_DISTINCT if is_a_bound else Fault.SET_DROPS_REPEATS, node.args[0]
    elif isinstance(node, ast.GeneratorExp) or called_name(node) in ("map", "zip", "filter"):
        if any(called_name(each.above) in ("array", "asarray") for each in site.uses):
            yield Fault.GENERATOR_FOR_ARRAY, build("list(_)", node)
        elif isinstance(site.above, ast.Assign):
            yield Fault.GENERATOR_USED_UP, build("list(_)", node)
    elif (
        isinstance(node, ast.Attribute)
        and is_value(site)
        and callable(site.value)
        and not isinstance(site.above, (ast.Subscript, ast.keyword))
    ):
        yield Fault.NOT_CALLED, build("_()", node)
    elif isinstance(node, ast.Subscript) and is_value(site) and isinstance(node.value, ast.Attribute):
        if not isinstance(node.slice, (ast.Slice, ast.Tuple)) and callable(site.scope.seen.get(node.value)):
            yield Fault.SQUARE_BRACKET_CALL, build("_0(_1)", node, node.value, node.slice)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List):
        if len(node.left.elts) == 1:
            yield (
                Fault.SHARED_OBJECT,
                build(f"[{COPY}(_0) for __ in range(_1)]", node, node.left.elts[0], node.right),
            )
    elif isinstance(node, ast.BoolOp) and isinstance(first := node.values[0], ast.Compare):
        if not isinstance(node.values[1], ast.Compare):
            second = altered(first, comparators=[node.values[1]], ops=first.ops[:1])
            yield Fault.BARE_ALTERNATIVE, altered(node, values=[first, second, *node.values[2:]])
    elif isinstance(node, ast.Compare) and _NAN.search(ast.unparse(node.comparators[0])):
        yield Fault.EQUALS_NAN, build(f"{NUMPY}.isnan(_0)", node, node.left)
    elif isinstance(node, ast.Compare) and getattr(node.comparators[0], "elts", None) == []:
        is_negative = isinstance(node.ops[0], (ast.NotEq, ast.IsNot))
        is_array = isinstance(site.scope.seen.get(node.left), np.ndarray)
        yield (
            Fault.EQUALS_EMPTY_LIST if is_array else Fault.EMPTY_OF_ONE_TYPE,
            build("len(_0) > 0" if is_negative else "len(_0) == 0", node, node.left),
        )


def _library_habits(site: CodeSite) -> Iterator[tuple[Fault, ast.AST]]:
    node = site.node
    name = called_name(node)
    if name in _MAKE_ARRAYS and getattr(site.value, "dtype", None) != np.dtype(float):
        yield Fault.INTEGER_ARRAY, build("_.astype(float)", node)
    elif isinstance(node, ast.Attribute) and node.attr in ("values", "iloc", "loc") and is_value(site):
        is_array = isinstance(site.scope.seen.get(node.value), np.ndarray)
        yield Fault.FRAME_HABIT if is_array else Fault.CONTAINER, node.value
    elif isinstance(node, ast.Attribute) and node.attr == "I":
        yield Fault.MATRIX_HABIT, build(f"{NUMPY}.linalg.inv(_0)", node, node.value)
    elif isinstance(node, ast.Attribute) and node.attr == "data" and is_value(site):
        yield Fault.DETACHED, node.value
    elif isinstance(node, ast.Call) and name in ("detach", "tensor"):
        yield Fault.DETACHED, node.args[0] if node.args else getattr(node.func, "value", node)
