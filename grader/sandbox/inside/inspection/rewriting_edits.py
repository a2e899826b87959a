"""Edits that put something else in the place of an expression."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import permutations

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.formula_edits import is_whole
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Edit,
    build,
    called_name,
    is_value,
    names_in,
    shape_of,
)
from grader.sandbox.inside.inspection.variable_edits import are_alike

MAX_REPLACED_SITES = 8
"""To replace more is to write the answer anew, which shows nothing about the fault."""


def other_lookups(site: CodeSite) -> Iterator[Edit]:
    """In place of a variable, an entry or a single product: an entry, a row, a column or a whole product."""
    node = site.node
    if (
        not is_value(site)
        or isinstance(site.above, (ast.Subscript, ast.Tuple))
        or called_name(site.above) in ("len", "range")
    ):
        return
    if isinstance(node, ast.Subscript) or (
        isinstance(node, ast.Name) and node.id not in site.scope.parameters
    ):
        for new in _of_like_shape(site, _lookups(site)) if isinstance(node, ast.Name) else _lookups(site):
            yield Edit(Fault.WRONG_ENTRY, node, [(site, build(new, node))])
    if isinstance(getattr(node, "op", None), ast.Mult) and any(
        isinstance(each.node, ast.Subscript) for each in site.walk()
    ):
        for new in _of_like_shape(site, _products(site)):
            for sign in ("", "-"):
                yield Edit(Fault.ONE_TERM_OF_A_SUM, node, [(site, build(f"{sign}({new})", node))])


def written_out_sums(site: CodeSite) -> Iterator[Edit]:
    """A whole product, in place of its first few terms."""
    is_outermost = not isinstance(getattr(site.above, "op", None), ast.Add)
    if not isinstance(site.node, ast.BinOp) or not isinstance(site.node.op, ast.Add) or not is_outermost:
        return
    indexes = {
        each.node.value
        for each in site.inside
        if each.attribute in ("slice", "elts") and isinstance(each.node, ast.Constant)
    }
    if {0, 1} <= indexes:
        sequences = [name for name in names_in(site.node) if name in site.scope.sequences]
        for one, other in permutations(sequences, 2):
            yield Edit(Fault.WRITTEN_OUT, site.node, [(site, build(f"{one} @ {other}", site.node))])


def counts_of_rows(site: CodeSite) -> Iterator[Edit]:
    """The length of a table, in place of some other measure of it that a formula divides by."""
    is_divisor = site.attribute == "right" and isinstance(site.above.op, ast.Div)
    if called_name(site.node) in ("len", "") or shape_of(site.value) != ():
        return
    for name in names_in(site.node) if is_divisor or is_whole(site) else ():
        if name in site.scope.sequences and called_name(site.node) in ("norm", "sum", "count_nonzero"):
            yield Edit(Fault.MEASURE_FOR_COUNT, site.node, [(site, build(f"len({name})", site.node))], name)


def zeros_for_a_case(site: CodeSite) -> Iterator[Edit]:
    """Zeros in place of what a branch stores, appends or returns."""
    is_kept = is_whole(site) or (site.attribute == "args" and called_name(site.above) == "append")
    is_in_a_branch = isinstance(site.statement.above, ast.If) and not isinstance(site.above, ast.AugAssign)
    if is_kept and is_in_a_branch and is_value(site) and isinstance(site.value, (np.ndarray, float)):
        yield Edit(Fault.VALUE, site.node, [(site, build("0 * _", site.node))])


def means_of_products(site: CodeSite) -> Iterator[Edit]:
    """The product of two means, where the mean of the products is needed."""
    if not isinstance(getattr(site.node, "op", None), ast.Mult) or not isinstance(site.node, ast.BinOp):
        return
    factors = [each for each in site.walk() if _is_factor(each, site)]
    means = [(each, source) for each in factors if (source := _averaged(each))]
    if len(means) == 2 and not _is_factor(site, site.parent):
        (first, one), (second, other) = means
        product = build(f"{NUMPY}.mean((_0.T * _1.T).T, axis=0)", site.node, one, other)
        yield Edit(Fault.PRODUCT_OF_MEANS, site.node, [(first, product), (second, build("1", site.node))])


def _is_factor(site: CodeSite, product: CodeSite | None) -> bool:
    """Whether only multiplications lie between the two."""
    for each in site.ancestors():
        if not isinstance(each.node, ast.BinOp) or not isinstance(each.node.op, ast.Mult):
            return False
        if each is product:
            return True
    return False


def _averaged(site: CodeSite) -> ast.expr | None:
    """What the expression, or the variable's last value before it, is the mean of."""
    node = site.node
    if isinstance(node, ast.Name):
        *_, root = site.ancestors()
        earlier = [
            each.node
            for each in root.walk()
            if isinstance(each.node, ast.Assign) and each.node.lineno < node.lineno
        ]
        node = next(
            (each.value for each in reversed(earlier) if ast.unparse(each.targets[0]) == node.id), node
        )
    if called_name(node) not in ("mean", "average"):
        return None
    owner = getattr(node.func, "value", None)
    is_method = owner is not None and bool(set(names_in(owner)) & site.scope.values.keys())
    return owner if is_method else next(iter(node.args), None)


def rewrites(site: CodeSite) -> Iterator[Edit]:
    """The expression, combined with a variable or replaced by a simple one."""
    if not is_value(site) or isinstance(site.above, ast.Expr):
        return
    node = site.node
    scope = site.scope
    simple = _simple_expressions(site)
    old = ast.unparse(node)
    worked_out = set(scope.values) - set(scope.parameters)
    returns_work = isinstance(site.above, ast.Return) and not worked_out.isdisjoint(names_in(node))
    for new in _of_like_shape(site, [*simple, *(_products(site) if is_whole(site) else ())]):
        if isinstance(node, ast.Name) and new in scope.values:
            if not are_alike(scope.values.get(node.id), scope.values[new]):
                yield Edit(Fault.VARIABLE, node, [(site, build(new, node))], node.id)
        elif returns_work and worked_out.isdisjoint(names_in(build(new, node))):
            continue  # To return something made of the arguments alone is to throw the student's work away.
        elif scope.error and not site.has_value and scope.is_numeric:
            continue  # To replace what raises does not show what is wrong with it.
        elif new != old and len(site.inside) <= MAX_REPLACED_SITES:
            yield Edit(Fault.EXPRESSION, node, [(site, build(new, node))])
    if len(shape_of(site.value) or ()) == 2 and isinstance(site.above, (ast.BinOp, ast.Call, ast.Attribute)):
        names = [each.node for each in site.function.inside if isinstance(each.node, ast.Name)]
        place = (node.lineno, node.col_offset)
        applied_later = {each.id for each in names if (each.lineno, each.col_offset) > place}
        for name in scope.sequences:
            if len(shape_of(scope.values[name]) or ()) == 2 and name not in applied_later:
                yield Edit(Fault.MISSING_FACTOR, node, [(site, build(f"_ @ {name}", node))])
    if (
        scope.is_numeric
        and (scope.has_right_shape or scope.error)  # Else a further value only lends the result its shape.
        and not isinstance(node, ast.Constant)
        and (is_whole(site) or isinstance(site.above, ast.BinOp))
    ):
        for other in _of_like_shape(site, simple, or_smaller=True):
            for operator, fault in (
                ("*", Fault.MISSING_FACTOR),
                ("-", Fault.MISSING_TERM),
                ("+", Fault.MISSING_TERM),
            ):
                if operator != "*" or other.split()[0] not in ("0", "1"):  # These only remove, or do nothing.
                    yield Edit(fault, node, [(site, build(f"_ {operator} {other}", node))])


def _of_like_shape(site: CodeSite, expressions: list[str], or_smaller: bool = False) -> list[str]:
    """Code whose result has the right shape is seldom mended by a value with other axes."""
    old = shape_of(site.value)
    if old is None or not site.scope.has_right_shape:
        return expressions
    shapes = {each: site.scope.shape(each) for each in expressions}
    return [
        each
        for each, new in shapes.items()
        if new is None or len(new) == len(old) or (or_smaller and len(new) < len(old))
    ]


def _simple_expressions(site: CodeSite) -> list[str]:
    scope = site.scope
    found = [*scope.values, *scope.sizes, "0", "1", "0.5"]
    if not scope.is_numeric:
        found += ["[]", "True", "False"]
    elif isinstance(site.above, ast.Assign):
        found += [f"0 * {name}" for name in scope.parameters if name in scope.sequences]
    return [*found, *_lookups(site)]


def _lookups(site: CodeSite) -> list[str]:
    found = []
    for name in site.scope.sequences:
        found += [f"{name}[{counter}]" for counter in site.counters]
        if getattr(site.scope.values[name], "ndim", 0) == 2:
            found += [f"{name}[:, {counter}]" for counter in site.counters]
            found += [f"{name}[{row}, {column}]" for row, column in permutations(site.counters, 2)]
    return found


def _products(site: CodeSite) -> list[str]:
    """Each table, or a row of it, times each vector."""
    shapes = {name: shape_of(site.scope.values[name]) or () for name in site.scope.sequences}
    rows = {f"{name}[{counter}]": shapes[name][1:] for name in shapes for counter in site.counters}
    return [
        f"{left} @ {name}"
        for left, shape in (shapes | rows).items()
        for name in shapes
        if len(shapes[name]) == 1 and shape[-1:] == shapes[name] and left != name
    ]
