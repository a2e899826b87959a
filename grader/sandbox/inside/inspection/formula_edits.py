"""Edits that add a step to a formula."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    COMPREHENSIONS,
    NUMPY,
    CodeSite,
    Edit,
    build,
    called_name,
    changed_in,
    is_value,
    names_in,
    shape_of,
)

_DRAWS = ("randint", "integers", "choice", "permutation", "shuffle", "sample")
_ON_NUMBERS = {
    "-_": Fault.MISSING_SIGN,
    "_ ** 2": Fault.MISSING_POWER,
    f"{NUMPY}.sqrt(_)": Fault.MISSING_POWER,
    "abs(_)": Fault.MISSING_FUNCTION,
    f"{NUMPY}.exp(_)": Fault.MISSING_FUNCTION,
    f"{NUMPY}.log(_)": Fault.MISSING_FUNCTION,
    "1 - _": Fault.MISSING_TERM,
    "_ + 1": Fault.OFF_BY_ONE,
    "_ - 1": Fault.OFF_BY_ONE,
}
_ON_ARRAYS = {
    "_.T": Fault.NOT_TRANSPOSED,
    f"{NUMPY}.ravel(_)": Fault.SHAPE,
    "_[:, None]": Fault.SHAPE,
    "_[::-1]": Fault.REVERSED,
    f"{NUMPY}.sum(_)": Fault.MISSING_REDUCTION,
}
_ON_WHOLE_VALUES = {
    f"{NUMPY}.mean(_)": Fault.MISSING_REDUCTION,
    f"{NUMPY}.sum(_, axis=0)": Fault.MISSING_REDUCTION,
    f"{NUMPY}.sum(_, axis=1)": Fault.MISSING_REDUCTION,
    f"_ - {NUMPY}.mean(_, axis=0)": Fault.NOT_CENTRED,
    f"{NUMPY}.linalg.inv(_)": Fault.MISSING_FUNCTION,
    f"{NUMPY}.diag(_)": Fault.SHAPE,
}
_ON_PLAIN_VALUES = {
    "_ + 1": Fault.OFF_BY_ONE,
    "_ - 1": Fault.OFF_BY_ONE,
    "[_]": Fault.CONTAINER,
    "(_,)": Fault.CONTAINER,
    "list(_)": Fault.CONTAINER,
    "len(_)": Fault.CONTAINER,
    "_[0]": Fault.NOT_SELECTED,
    "_[1]": Fault.NOT_SELECTED,
    "_[::-1]": Fault.REVERSED,
}


def added_steps(site: CodeSite) -> Iterator[Edit]:
    """The expression, put through one more operation."""
    if not _is_worth_wrapping(site):
        return
    scope = site.scope
    templates = dict(_ON_PLAIN_VALUES)
    if scope.is_numeric:
        templates = dict(_ON_NUMBERS)
        if _may_be_an_array(site):
            templates |= _ON_ARRAYS
        if is_whole(site):
            if not scope.has_labels:  # There it only turns a tie into an infinity.
                templates["1 / _"] = Fault.MISSING_FUNCTION
            templates |= _ON_WHOLE_VALUES if _may_be_an_array(site) else {}
        if type(site.value) is int:  # A count or a position is put through no formula.
            templates = {each: fault for each, fault in templates.items() if fault is Fault.OFF_BY_ONE}
        if isinstance(site.above, ast.Return):
            templates |= {
                f"{NUMPY}.reshape(_, {NUMPY}.shape({name}))": Fault.SHAPE for name in scope.parameters
            }
            templates[f"tuple({NUMPY}.transpose(_))"] = Fault.ROWS_FOR_RESULTS
        templates |= {f"{name}(_)": Fault.MISSING_FUNCTION for name in scope.helpers}
    if isinstance(getattr(site.above, "targets", [None])[0], ast.Tuple):
        templates.pop("_[::-1]", None)  # It is the names that have an order, and other edits tell that.
    if site.attribute == "iter" and called_name(site.node) == "range":
        return
    if site.attribute == "iter":
        templates = {
            "range(len(_))": Fault.DRAWN_AT_RANDOM if _is_drawn(site) else Fault.POSITION_OR_ITEM,
            "_[::-1]": Fault.LOOP_ORDER,
        }
    if (is_whole(site) and not isinstance(site.node, ast.IfExp)) or isinstance(site.node, ast.Name):
        for name in scope.sequences if not _may_be_an_array(site) or called_name(site.node) else ():
            templates[f"{name}[_]"] = Fault.NOT_LOOKED_UP
    if getattr(site.node, "id", "") in scope.sequences:
        templates |= {f"_[{counter}]": Fault.NOT_SELECTED for counter in site.counters}
        templates["_.copy()"] = Fault.NOT_COPIED
    if _is_never_combined(site) or _is_combined_later(site):
        templates = {each: fault for each, fault in templates.items() if fault != Fault.MISSING_REDUCTION}
    for template, fault in templates.items():
        yield Edit(fault, site.node, [(site, build(template, site.node))], getattr(site.node, "id", ""))


def _is_drawn(site: CodeSite) -> bool:
    return any(called_name(each.node) in _DRAWS for source in site.sources for each in source.inside)


def _is_never_combined(site: CodeSite) -> bool:
    """A typed-in table, a test, or a value compared with None: adding it up only silences an exception."""
    if site.attribute == "test" or isinstance(getattr(site.above, "op", None), ast.Not):
        return True
    if isinstance(site.above, ast.Compare):
        return any(isinstance(each, ast.Constant) and each.value is None for each in site.above.comparators)
    table = site.node
    if isinstance(table, ast.Call) and called_name(table) == "array" and table.args:
        table = table.args[0]
    return isinstance(table, ast.List)


def _is_combined_later(site: CodeSite) -> bool:
    """Whether a call makes one number of it, here or from the variable that it is stored in."""
    calls = [each.parent for each in site.uses if each.attribute == "args" and each.parent]
    methods = [each.parent for each in site.uses if each.parent and each.parent.attribute == "func"]
    calls += [each.parent for each in methods if each.parent]
    return any(called_name(each.node) != "len" and shape_of(each.value) == () for each in calls)


def added_factors(site: CodeSite) -> Iterator[Edit]:
    """The expression, multiplied or divided by 2, a size or an argument."""
    scope = site.scope
    if not scope.is_numeric or not is_value(site):
        return
    is_divisor = isinstance(getattr(site.above, "op", None), ast.Div) and site.attribute in ("right", "value")
    is_term = isinstance(getattr(site.above, "op", None), (ast.Add, ast.Sub))
    if not (is_divisor or is_term or is_whole(site) or site.attribute == "args"):
        return
    if site.attribute == "args" and called_name(site.above) not in ("exp", "tanh", "log", "sqrt", "append"):
        return
    if shape_of(site.value) is not None and is_whole(site) and not site.counters and _is_zero(site.value):
        return  # A factor could change only its type.
    arguments = scope.scalar_arguments
    # In a loop, a size as a term's factor mostly makes up for the term being counted on every turn.
    sizes = [] if is_term and site.counters else scope.sizes
    if is_term and _is_the_same_on_every_turn(site):
        for size in scope.sizes:
            yield Edit(Fault.REPEATED_TERM, site.node, [(site, build(f"_ / {size}", site.node))])
    for factor in ("2", *sizes, *arguments, *_settings(site)):
        for operator, fault in (("*", Fault.MISSING_FACTOR), ("/", Fault.MISSING_DIVISION)):
            if (operator == "/") != is_divisor and factor in arguments and _multiplies(site, factor):
                continue
            yield Edit(
                Fault.DIVISOR if is_divisor else fault,
                site.node,
                [(site, build(f"_ {operator} {factor}", site.node))],
            )


def _is_the_same_on_every_turn(term: CodeSite) -> bool:
    """Whether the innermost loop adds it to a sum, and changes nothing that it is made of."""
    loop = next(
        (each.node for each in term.ancestors() if isinstance(each.node, (ast.For, *COMPREHENSIONS))), None
    )
    if isinstance(loop, COMPREHENSIONS):
        return set(names_in(loop, ast.Store)).isdisjoint(names_in(term.node))
    if loop is None or not isinstance(term.statement.node, ast.AugAssign):
        return False
    return {*names_in(loop.target), *changed_in(loop)}.isdisjoint(names_in(term.node))


def _is_zero(value: Any) -> bool:
    return not isinstance(value, list) and not np.any(value)


def _settings(site: CodeSite) -> list[str]:
    """In a method, the object's fractions, such as a learning rate."""
    attributes = getattr(site.scope.values.get("self"), "__dict__", {})
    return [f"self.{name}" for name, value in attributes.items() if isinstance(value, float)]


def _multiplies(site: CodeSite, name: str) -> bool:
    """Whether it is a factor of the whole formula. Then a division would only cancel one that is out of place."""
    formula = [each for source in site.statement.sources for each in source.inside]
    later = [each for each in site.function.inside if getattr(each.node, "lineno", 0) >= site.node.lineno]
    return any(
        isinstance(getattr(each.above, "op", None), ast.Mult) and not _is_in_a_divisor(each)
        for each in (*formula, *later)
        if getattr(each.node, "id", "") == name
    )


def _is_in_a_divisor(site: CodeSite) -> bool:
    return any(each.attribute == "right" and isinstance(each.above.op, ast.Div) for each in site.ancestors())


def missing_directions(site: CodeSite) -> Iterator[Edit]:
    """Under `if a != b`, a term that should follow the sign of their difference."""
    branch = site.statement.above
    test = branch.test if isinstance(branch, ast.If) else None
    is_term = site.attribute == "right" or isinstance(site.above, ast.AugAssign)
    if not is_term or not is_value(site) or not isinstance(site.above.op, (ast.Add, ast.Sub)):
        return
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.NotEq):
        for template in ("_ * (_0 - _1)", "_ * (_1 - _0)"):
            signed = build(template, site.node, test.left, test.comparators[0])
            yield Edit(Fault.ONE_DIRECTION, site.node, [(site, signed)], ast.unparse(test))


def _is_worth_wrapping(site: CodeSite) -> bool:
    if isinstance(site.value, (bool, np.bool_)):
        return False
    if isinstance(site.value, float) and any(called_name(each.node) == "arange" for each in site.ancestors()):
        return False  # Its bounds are points on a scale, and no counts.
    if not is_value(site) or isinstance(site.node, (ast.Constant, ast.Compare, ast.BoolOp, ast.GeneratorExp)):
        return False
    if isinstance(site.above, ast.Expr) or called_name(site.above) in ("len", "print", "float"):
        return False
    is_shape = getattr(site.above, "attr", "") == "shape" or getattr(site.node, "attr", "") == "shape"
    return not is_shape and not (
        site.scope.is_numeric and isinstance(site.above, ast.Subscript) and site.attribute == "value"
    )


def is_whole(site: CodeSite) -> bool:
    """Whether it is all that a statement assigns or returns."""
    if isinstance(site.above, ast.Tuple) and site.parent:
        return is_whole(site.parent)
    return isinstance(site.above, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return))


def _may_be_an_array(site: CodeSite) -> bool:
    if site.has_value:
        return shape_of(site.value) != ()
    if isinstance(site.node, ast.Name):
        return isinstance(site.scope.values.get(site.node.id), (np.ndarray, list))
    return called_name(site.node) != "len"
