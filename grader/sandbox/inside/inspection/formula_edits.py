"""Edits that add a step to a formula, or put something else in the place of an expression."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import permutations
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
from grader.sandbox.inside.inspection.variable_edits import are_alike

MAX_REPLACED_SITES = 8
"""To replace more is to write the answer anew, which shows nothing about the fault."""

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
    "_[::-1]": Fault.SWAPPED,
    f"{NUMPY}.sum(_)": Fault.MISSING_REDUCTION,
}
_ON_WHOLE_VALUES = {
    f"{NUMPY}.mean(_)": Fault.MISSING_REDUCTION,
    f"{NUMPY}.sum(_, axis=0)": Fault.MISSING_REDUCTION,
    f"{NUMPY}.sum(_, axis=1)": Fault.MISSING_REDUCTION,
    f"_ - {NUMPY}.mean(_, axis=0)": Fault.MISSING_TERM,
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
    "_[::-1]": Fault.SWAPPED,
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
        if _is_whole(site):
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
    if site.attribute == "iter" and called_name(site.node) == "range":
        return
    if site.attribute == "iter":
        templates = {
            "range(len(_))": Fault.POSITION_OR_ITEM,
            "_[::-1]": Fault.LOOP_ORDER,
        }
    if _is_whole(site) or isinstance(site.node, ast.Name):
        for name in scope.sequences if not _may_be_an_array(site) or called_name(site.node) else ():
            templates[f"{name}[_]"] = Fault.POSITION_OR_ITEM
    if getattr(site.node, "id", "") in scope.sequences:
        templates |= {f"_[{counter}]": Fault.NOT_SELECTED for counter in site.counters}
        templates["_.copy()"] = Fault.NOT_COPIED
    if _is_never_combined(site):
        templates = {each: fault for each, fault in templates.items() if fault != Fault.MISSING_REDUCTION}
    for template, fault in templates.items():
        yield Edit(fault, site.node, [(site, build(template, site.node))], getattr(site.node, "id", ""))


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


def added_factors(site: CodeSite) -> Iterator[Edit]:
    """The expression, multiplied or divided by 2, a size or an argument."""
    scope = site.scope
    if not scope.is_numeric or not is_value(site):
        return
    is_divisor = isinstance(getattr(site.above, "op", None), ast.Div) and site.attribute in ("right", "value")
    is_term = isinstance(getattr(site.above, "op", None), (ast.Add, ast.Sub))
    if not (is_divisor or is_term or _is_whole(site) or site.attribute == "args"):
        return
    if site.attribute == "args" and called_name(site.above) not in ("exp", "tanh", "log", "sqrt", "append"):
        return
    if shape_of(site.value) is not None and _is_whole(site) and not site.counters and _is_zero(site.value):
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
    for name in names_in(site.node) if is_divisor or _is_whole(site) else ():
        if name in site.scope.sequences and called_name(site.node) in ("norm", "sum"):
            yield Edit(Fault.MEASURE_FOR_COUNT, site.node, [(site, build(f"len({name})", site.node))], name)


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
    for new in _of_like_shape(site, [*simple, *(_products(site) if _is_whole(site) else ())]):
        if isinstance(node, ast.Name) and new in scope.values:
            if not are_alike(scope.values.get(node.id), scope.values[new]):
                yield Edit(Fault.VARIABLE, node, [(site, build(new, node))], node.id)
        elif returns_work and worked_out.isdisjoint(names_in(build(new, node))):
            continue  # To return something made of the arguments alone is to throw the student's work away.
        elif scope.error and not site.has_value and scope.is_numeric:
            continue  # To replace what raises does not show what is wrong with it.
        elif new != old and len(site.inside) <= MAX_REPLACED_SITES:
            yield _replacement(site, build(new, node), is_size=new in scope.sizes or new.startswith("0"))
    if len(shape_of(site.value) or ()) == 2 and isinstance(site.above, (ast.BinOp, ast.Call, ast.Attribute)):
        names = [each.node for each in site.function.inside if isinstance(each.node, ast.Name)]
        place = (node.lineno, node.col_offset)
        applied_later = {each.id for each in names if (each.lineno, each.col_offset) > place}
        for name in scope.sequences:
            if len(shape_of(scope.values[name]) or ()) == 2 and name not in applied_later:
                yield Edit(Fault.MISSING_FACTOR, node, [(site, build(f"_ @ {name}", node))])
    if (
        scope.is_numeric
        and not isinstance(node, ast.Constant)
        and (_is_whole(site) or isinstance(site.above, ast.BinOp))
    ):
        for other in _of_like_shape(site, simple, or_smaller=True):
            for operator, fault in (
                ("*", Fault.MISSING_FACTOR),
                ("-", Fault.MISSING_TERM),
                ("+", Fault.MISSING_TERM),
            ):
                if operator != "*" or other.split()[0] not in ("0", "1"):  # These only remove, or do nothing.
                    yield Edit(fault, node, [(site, build(f"_ {operator} {other}", node))])


def _replacement(site: CodeSite, new: ast.expr, is_size: bool) -> Edit:
    """Told by the argument that it brings in, or the variable that it does without."""
    old = site.node
    lacking = [
        each for each in names_in(new) if each in site.scope.parameters and each not in _sources(site, old)
    ]
    if lacking and not is_size:
        return Edit(Fault.LEAVES_OUT, old, [(site, new)], lacking[0])
    needed = _sources(site, new)
    needless = [
        each
        for each in names_in(old)
        if each in site.scope.values and needed.isdisjoint(_sources(site, build(each, old)))
    ]
    if needless and not isinstance(old, ast.Name):
        return Edit(Fault.WRONG_SOURCE, old, [(site, new)], needless[0])
    return Edit(Fault.EXPRESSION, old, [(site, new)])


def _sources(site: CodeSite, expression: ast.expr) -> set[str]:
    """The variables that it reads, and those that these are made from."""
    names = names_in(expression)
    return {*names, *(each for name in names for each in site.function.made_from.get(name, ()))}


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


def _is_worth_wrapping(site: CodeSite) -> bool:
    if isinstance(site.value, (bool, np.bool_)):
        return False
    if not is_value(site) or isinstance(site.node, (ast.Constant, ast.Compare, ast.BoolOp, ast.GeneratorExp)):
        return False
    if isinstance(site.above, ast.Expr) or called_name(site.above) in ("len", "print", "float"):
        return False
    is_shape = getattr(site.above, "attr", "") == "shape" or getattr(site.node, "attr", "") == "shape"
    return not is_shape and not (
        site.scope.is_numeric and isinstance(site.above, ast.Subscript) and site.attribute == "value"
    )


def _is_whole(site: CodeSite) -> bool:
    """Whether it is all that a statement assigns or returns."""
    if isinstance(site.above, ast.Tuple) and site.parent:
        return _is_whole(site.parent)
    return isinstance(site.above, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return))


def _may_be_an_array(site: CodeSite) -> bool:
    if site.has_value:
        return shape_of(site.value) != ()
    if isinstance(site.node, ast.Name):
        return isinstance(site.scope.values.get(site.node.id), (np.ndarray, list))
    return called_name(site.node) != "len"
