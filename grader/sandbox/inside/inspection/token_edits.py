"""Edits of one operator, number, name or call in an expression."""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Iterator
from typing import Any

from grader.sandbox.inside.inspection.bracket_edits import applied_once, other_brackets
from grader.sandbox.inside.inspection.call_edits import REDUCERS, other_calls
from grader.sandbox.inside.inspection.condition_edits import (
    fixed_conditions,
    other_comparisons,
    other_conditions,
)
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Edit,
    Replacements,
    altered,
    build,
    called_name,
    changed_in,
    is_value,
    names_in,
    placed,
    shape_of,
)
from grader.sandbox.inside.inspection.variable_edits import other_variables

_OPERATORS: dict[type[ast.AST], dict[type[ast.operator], Fault]] = {
    ast.Add: {ast.Sub: Fault.SIGN, ast.Mult: Fault.OPERATOR},
    ast.Sub: {ast.Add: Fault.SIGN, ast.Mult: Fault.OPERATOR, ast.Div: Fault.OPERATOR},
    ast.Mult: {
        ast.MatMult: Fault.MATRIX_PRODUCT,
        ast.Pow: Fault.TIMES_FOR_POWER,
        ast.Div: Fault.OPERATOR,
        ast.Add: Fault.OPERATOR,
    },
    ast.Div: {ast.Mult: Fault.OPERATOR, ast.FloorDiv: Fault.OPERATOR, ast.Sub: Fault.OPERATOR},
    ast.FloorDiv: {ast.Div: Fault.FLOOR_DIVISION, ast.Mod: Fault.OPERATOR},
    ast.Mod: {ast.FloorDiv: Fault.OPERATOR},
    ast.Pow: {ast.Mult: Fault.OPERATOR},
    ast.LShift: {ast.Mult: Fault.OPERATOR, ast.Pow: Fault.OPERATOR},
    ast.MatMult: {ast.Mult: Fault.ENTRYWISE_PRODUCT},
}
_WITHOUT_THE_LEFT: dict[type[ast.AST], Fault] = {
    ast.Mult: Fault.EXTRA_FACTOR,
    ast.MatMult: Fault.EXTRA_FACTOR,
    ast.BitAnd: Fault.CONDITION,
    ast.BitOr: Fault.CONDITION,
}
_WITHOUT_THE_RIGHT = _WITHOUT_THE_LEFT | {ast.Div: Fault.EXTRA_FACTOR, ast.FloorDiv: Fault.EXTRA_FACTOR}
_NAMES_FOR_ROWS = r"m|\w*(row|sample|example)s?"


def token_edits(site: CodeSite) -> Iterator[Edit]:
    node = site.node
    for replacements in (
        _operators,
        other_brackets,
        other_comparisons,
        _constants,
        _sizes,
        other_calls,
        _members,
        other_conditions,
    ):
        for fault, new in replacements(site):
            if fault is Fault.OUTER_PRODUCT and not _multiplies_vectors(site):
                continue
            fault = _as_far_as_sure(site, fault)
            name = called_name(node) or (called_name(new) if fault is Fault.CALL_BRACKETS else "")
            if fault is Fault.CALL_BRACKETS and name == "len" and not isinstance(node, ast.Call):
                continue  # Arithmetic inside `len` has no effect, so this only takes it away.
            yield Edit(fault, node, [(site, new)], name)
            if site.twins:  # The same slip, made wherever the same thing is written.
                yield Edit(fault, node, [(each, _as_used(new, each)) for each in (site, *site.twins)], name)
    yield from fixed_conditions(site)
    yield from other_variables(site)
    yield from _axes(site)


def _as_used(new: ast.AST, site: CodeSite) -> ast.AST:
    """An entry may be stored into at one place, and read at another."""
    is_entry = isinstance(new, ast.Subscript) and isinstance(site.node, ast.Subscript)
    return altered(new, ctx=site.node.ctx) if is_entry else new


def _multiplies_vectors(site: CodeSite) -> bool:
    """`np.outer` flattens whatever it is given, so it also mends products of other things."""
    operands = [each for each in site.children if each.attribute in ("left", "right", "args")]
    if len({ast.unparse(each.node) for each in operands}) == 1 and _has_a_transposed_twin(site, operands[0]):
        return False
    return not any(
        isinstance(each.node, ast.Constant) or (each.has_value and len(shape_of(each.value) or ()) != 1)
        for each in operands
    )


def _has_a_transposed_twin(product: CodeSite, vector: CodeSite) -> bool:
    """Beside `v @ v.T`, a plain `v @ v` is meant as one number."""
    transposed = f"{ast.unparse(vector.node)}.T"
    return any(ast.unparse(each.node) == transposed for each in product.statement.inside if is_value(each))


def _as_far_as_sure(site: CodeSite, fault: Fault) -> Fault:
    """Many an edit gives a bound or a limit that happens to do. What is sure is that the old one is wrong."""
    if fault in (Fault.INDEX, Fault.SWAPPED) and _gives_an_axis_of_one(site):
        return Fault.ADDED_AXIS
    is_bound = any(
        called_name(each.node) == "range" and each.attribute == "iter" for each in site.ancestors()
    )
    if is_bound and fault in (Fault.FUNCTION, Fault.OPERATOR, Fault.NUMBER, Fault.EXTRA_ONE):
        return Fault.LOOP_RANGE
    is_limit = site.attribute == "comparators" and site.scope.has_labels and site.scope.is_numeric
    return Fault.THRESHOLD if is_limit and fault in (Fault.SWAPPED, Fault.OPERATOR) else fault


def _gives_an_axis_of_one(site: CodeSite) -> bool:
    """As `x[:, None]` and `x.reshape(-1, 1)` do. What is off there is a shape, and no choice of entries."""
    node = site.node
    members = node.slice if isinstance(node, ast.Subscript) else node
    written = {ast.unparse(each) for each in getattr(members, "elts", getattr(members, "args", ()))}
    if "reshape" in (called_name(node), called_name(site.above)):
        return written == {"-1", "1"}
    is_index = isinstance(node, ast.Subscript) or site.attribute == "slice"
    return is_index and any(each.endswith(("None", "newaxis")) for each in written)


def _operators(site: CodeSite) -> Replacements:
    node = site.node
    if isinstance(node, (ast.BinOp, ast.AugAssign)):
        for operator, fault in _OPERATORS.get(type(node.op), {}).items():
            if operator is ast.Add and called_name(getattr(node, "right", None)) == "mean":
                continue  # Nobody means to add the mean.
            if operator is not ast.Pow or _may_be_an_exponent(site, getattr(node, "right", None)):
                yield fault, altered(node, op=operator())
    if isinstance(node, ast.UnaryOp):
        fault = Fault.CONDITION if isinstance(node.op, (ast.Not, ast.Invert)) else Fault.SIGN
        yield Fault.INDEX if _role(site) is Fault.INDEX else fault, node.operand
    if not isinstance(node, ast.BinOp):
        return
    if isinstance(node.op, ast.Mod) and isinstance(getattr(node.left, "value", None), str):
        yield Fault.ROUNDING, node.right
    elif isinstance(node.op, ast.Pow):
        yield Fault.EXTRA_POWER, node.left
        yield Fault.BASE, build(f"{NUMPY}.exp(_0)", node, node.right)
    elif isinstance(node.op, (ast.Add, ast.Sub)):
        is_one = isinstance(node.right, ast.Constant) and node.right.value == 1
        yield Fault.EXTRA_ONE if is_one else Fault.EXTRA_TERM, node.left
        if is_one and isinstance(node.left, ast.BinOp) and isinstance(node.left.op, ast.FloorDiv):
            yield Fault.ONE_TOO_MANY, build("-(-_0 // _1)", node, node.left.left, node.left.right)
        if not isinstance(node.right, ast.Constant):  # That would throw the whole of the work away.
            yield Fault.EXTRA_TERM, build("_0" if isinstance(node.op, ast.Add) else "-_0", node, node.right)
    else:
        yield _WITHOUT_THE_RIGHT.get(type(node.op), Fault.ONE_SIDE_WILL_DO), node.left
        without_the_left = _WITHOUT_THE_LEFT.get(type(node.op), Fault.ONE_SIDE_WILL_DO)
        yield Fault.ONE_OVER if _is_one_over(node) else without_the_left, node.right
    has_no_order = isinstance(node.op, ast.Mult) or (isinstance(node.op, ast.Add) and site.scope.is_numeric)
    if not has_no_order and not _is_one_over(node):
        yield Fault.SWAPPED, altered(node, left=node.right, right=node.left)
    if isinstance(node.op, ast.Mult) and ast.unparse(node.left).rpartition(".")[2] == "e":
        yield Fault.TIMES_FOR_POWER, altered(node, op=ast.Pow())
    if isinstance(node.op, ast.MatMult) and isinstance(node.left, ast.BinOp):
        yield Fault.SWAPPED, altered(node, left=altered(node.left, right=node.right), right=node.left.right)
    for value, factor in ((node.left, node.right), (node.right, node.left)):
        if isinstance(node.op, ast.Mult) and _is_one_and_a_bit(factor):
            yield Fault.SHARE_FOR_AMOUNT, altered(factor, left=value)
    yield from applied_once(node)
    if isinstance(node.op, (ast.Mult, ast.MatMult)) and site.scope.is_numeric:
        yield Fault.OUTER_PRODUCT, build(f"{NUMPY}.outer(_0, _1)", node, node.left, node.right)


def _is_one_over(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.Div) and getattr(node.left, "value", None) == 1


def _is_one_and_a_bit(node: ast.expr) -> bool:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub))
    return is_sum and getattr(getattr(node, "left", None), "value", None) == 1


def _may_be_an_exponent(site: CodeSite, factor: ast.AST | None) -> bool:
    return isinstance(factor, ast.Constant) or getattr(factor, "id", "") in site.counters


def _axes(site: CodeSite) -> Iterator[Edit]:
    """An axis for every call of one function, where none of them has one."""
    name = called_name(site.node)
    calls = (
        [each for each in site.function.inside if called_name(each.node) == name] if name in REDUCERS else []
    )
    if len(calls) > 1 and calls[0] is site and not any(each.node.keywords for each in calls):
        for axis in (0, 1):
            keywords = build(f"f(axis={axis})", site.node).keywords
            yield Edit(
                Fault.NO_AXIS, site.node, [(each, altered(each.node, keywords=keywords)) for each in calls]
            )


def _constants(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Constant):
        return
    old = node.value
    others: list[Any] = []
    if isinstance(old, bool):
        others = [not old]
    elif isinstance(old, (int, float)):
        others = [old + 1, old - 1, 0, 1, 2]
        if not isinstance(getattr(site.above, "op", None), (ast.Mult, ast.Div)):
            others.append(-1)  # As a factor, it would mend a sign too, which the words would not tell.
        if site.scope.is_numeric and _role(site) in (Fault.NUMBER, Fault.START_VALUE, Fault.THRESHOLD):
            others += [0.5, old * 2, old / 2, old * 10, old / 10, math.inf, -math.inf]
        for exact in (math.e, math.pi, math.tau):
            if abs(exact - old) < 0.15:
                yield Fault.TYPED_CONSTANT, placed(ast.Constant(exact), node)
        if old == 0 and site.attribute == "slice" and site.counters:  # The first, for the one before.
            others.append(-2)
        for counter in site.counters if _role(site) is Fault.INDEX else ():
            yield Fault.INDEX, build(counter, node)
    elif isinstance(old, str):
        others = site.scope.words
    elif old is None and isinstance(site.above, ast.Return):
        others = [0, False, True]
    for new in dict.fromkeys(others):
        if new != old and new != _neutral(site):
            yield _role(site), placed(ast.Constant(new), node)
    if type(old) is int and old > 1 and _may_stand_for_a_size(site):
        for size in site.scope.sizes:
            yield Fault.FIXED_SIZE, build(size, node)


def _may_stand_for_a_size(site: CodeSite) -> bool:
    """As a term, some size or other often does by chance. With labels for results, also as a factor or a limit."""
    if isinstance(getattr(site.above, "op", None), (ast.Add, ast.Sub)):
        return False
    return not (site.scope.has_labels and (isinstance(site.above, ast.BinOp) or _decides_a_label(site)))


def _decides_a_label(site: CodeSite) -> bool:
    is_bound = isinstance(site.statement.node, ast.While)
    return site.scope.has_labels and isinstance(site.above, ast.Compare) and not is_bound


def _neutral(site: CodeSite) -> int | None:
    """The number that would take the operation away. That edit is better told as a term or a factor too many."""
    if not isinstance(site.above, ast.BinOp) or (
        site.attribute == "left" and isinstance(site.above.op, ast.Div)
    ):
        return None
    return {ast.Add: 0, ast.Sub: 0, ast.Mult: 1, ast.Div: 1, ast.Pow: 0}.get(type(site.above.op))


def _role(site: CodeSite) -> Fault:
    """What a constant is for."""
    above = site.above
    if isinstance(above, ast.UnaryOp) and site.parent:
        return _role(site.parent)
    if isinstance(above, ast.keyword):
        return Fault.AXIS if above.arg == "axis" else Fault.OPTION
    if isinstance(above, ast.Subscript) and getattr(above.value, "attr", "") == "shape":
        return Fault.WRONG_SIZE
    if site.attribute == "slice" and isinstance(getattr(site.node, "value", None), str):
        return Fault.WRONG_KEY
    if (
        site.attribute == "slice"
        or (site.parent and site.parent.attribute == "slice")
        or isinstance(above, ast.Slice)
    ):
        return Fault.INDEX
    if called_name(above) == "range":
        return Fault.LOOP_RANGE
    if called_name(above) in REDUCERS and site.scope.is_numeric and isinstance(above.func, ast.Attribute):
        return Fault.OPTION if called_name(above) == "norm" else Fault.AXIS
    if isinstance(above, ast.BinOp) and isinstance(above.op, ast.Pow) and site.attribute == "right":
        return Fault.POWER
    if isinstance(above, ast.Assign) and is_changed_later(site.statement):
        return Fault.START_VALUE
    if (
        isinstance(above, ast.Compare)
        and site.scope.is_numeric
        and type(getattr(site.node, "value", 0)) in (int, float)
    ):
        return Fault.VALUE if isinstance(above.ops[0], (ast.Eq, ast.NotEq)) else Fault.THRESHOLD
    return Fault.NUMBER if type(getattr(site.node, "value", 0)) in (int, float) else Fault.VALUE


def is_changed_later(statement: CodeSite) -> bool:
    """Whether an assignment comes before a loop that uses its variable."""
    names = set(names_in(statement.node, ast.Store))
    later = getattr(statement.above, statement.attribute, [])[(statement.index or 0) + 1 :]
    loops = [each for each in later if isinstance(each, (ast.For, ast.While))]
    return any(names & changed_in(loop).keys() for loop in loops)


def _sizes(site: CodeSite) -> Replacements:
    node = site.node
    if isinstance(node, ast.Name) and called_name(site.above) == "range" and _is_a_shared_size(site):
        yield from ((Fault.WRONG_SIZE, build(size, node)) for size in site.scope.sizes)
    is_count = getattr(node, "attr", "") == "size" or called_name(node) in ("len", "size")
    if not (_is_from_a_shape(node) or is_count) or not is_value(site):
        return
    if site.scope.has_labels and site.scope.is_numeric and _is_shared(site):
        return  # Labels can stay right although another of its uses is spoilt.
    is_own_tally = set(names_in(node)).isdisjoint(site.scope.parameters) and _decides_a_label(site)
    if not is_own_tally:
        for size in site.scope.sizes:
            yield Fault.WRONG_SIZE, build(size, node)
        for name in site.scope.sequences:
            if name not in site.scope.parameters:
                yield Fault.WRONG_SIZE, build(f"len({name})", node)


def _is_a_shared_size(name: CodeSite) -> bool:
    """Whether the variable holds a length, and is used elsewhere too."""
    sizes = (
        each
        for each in name.function.inside
        if called_name(each.node) == "len" or _is_from_a_shape(each.node)
    )
    return any(name in each.uses and _is_shared(each) for each in sizes)


def _is_shared(value: CodeSite) -> bool:
    """Whether it is stored in a variable that is used more than once."""
    return len(value.uses) > 3  # Two of them are the value and its variable.


def _is_from_a_shape(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") == "shape"


def _members(site: CodeSite) -> Replacements:
    """Attributes, subscripts and the order within a tuple or a list."""
    node = site.node
    if isinstance(node, ast.Attribute) and node.attr == "T":
        yield Fault.TRANSPOSE, node.value
    elif isinstance(node, ast.Slice):
        for end in ("lower", "upper", "step"):
            if bound := getattr(node, end):
                yield Fault.INDEX, altered(node, **{end: None})
                yield Fault.INDEX, altered(node, **{end: build("_ + 1", bound)})
                yield Fault.INDEX, altered(node, **{end: build("_ - 1", bound)})
            elif end != "step":
                yield Fault.INDEX, altered(node, **{end: build("1" if end == "lower" else "-1", node)})
        yield Fault.INDEX, altered(node, lower=node.upper, upper=node.lower)
        yield Fault.INDEX, build("_[::-1]", node).slice
        yield from ((Fault.INDEX, bound) for bound in (node.lower, node.upper) if bound)
        yield from _moved_slices(node)
    # numpy would read `np.c_` alone without end.
    elif isinstance(node, ast.Subscript) and not _is_joining(node):
        if is_value(site):
            yield Fault.INDEX, node.value
        if is_value(site) and not isinstance(node.slice, (ast.Slice, ast.Tuple, ast.Constant)):
            yield Fault.POSITION_OR_ITEM, node.slice
            if site.attribute == "slice":
                yield Fault.INDEX, build("_0 == _1", node, node.value, node.slice)
        if site.scope.is_numeric and not isinstance(node.slice, ast.Tuple):
            yield Fault.INDEX, altered(node, slice=build("_[:, _0]", node, node.slice).slice)
            for counter in site.counters if len(shape_of(site.scope.seen.get(node.value)) or ()) == 2 else ():
                yield Fault.INDEX, altered(node, slice=build(f"_[_0, {counter}]", node, node.slice).slice)
        if isinstance(node.slice, ast.Tuple) and len(node.slice.elts) == 2:
            yield from ((Fault.INDEX, altered(node, slice=each)) for each in node.slice.elts)
        if isinstance(node.slice, ast.Name) and node.slice.id in site.counters:
            for name in site.scope.scalars:  # A place within a batch, for a place in all the data.
                if name != node.slice.id and type(site.scope.values[name]) is int and site.scope.is_numeric:
                    yield Fault.INDEX, altered(node, slice=build(f"{name} + _", node.slice))
        if isinstance(node.slice, ast.BinOp) and is_value(site):  # The one before, for the best so far.
            for name in site.scope.scalars:
                if type(site.scope.values[name]) is int and name not in names_in(node.slice):
                    yield Fault.INDEX, altered(node, slice=build(name, node.slice))
        if isinstance(node.value, ast.Subscript):
            inner = altered(node.value, slice=node.slice)
            yield Fault.INDEX, altered(node, value=inner, slice=node.value.slice)
    elif isinstance(node, (ast.Tuple, ast.List)) and 2 <= len(node.elts) <= 3:
        is_shape = getattr(getattr(site.above, "value", None), "attr", "") == "shape"
        if is_shape and not re.fullmatch(_NAMES_FOR_ROWS, getattr(node.elts[-1], "id", "")):
            return  # Nothing says that the sizes have the wrong names, so it is their use that is wrong.
        if isinstance(node.ctx, ast.Store) and not is_shape and _leaves_a_name_unused(site):
            return  # The names may well be right, and the wrong one is used.
        if _only_renames(site):
            return
        if isinstance(node.ctx, ast.Store) and len(node.elts) == 3 and getattr(node.elts[2], "id", "") == "_":
            return  # As with an SVD, the result that is thrown away can make up for a slip in using the first.
        fault = Fault.UNPACKED if isinstance(node.ctx, ast.Store) else Fault.SWAPPED
        fault = Fault.INDEX if site.attribute == "slice" and not _is_joining(site.above) else fault
        yield Fault.WRONG_SIZE if is_shape else fault, altered(node, elts=node.elts[::-1])


def _moved_slices(node: ast.Slice) -> Replacements:
    """As many entries, from another place."""
    lower, upper, step = node.lower, node.upper, node.step
    if isinstance(lower, ast.UnaryOp):
        yield Fault.INDEX, altered(node, lower=None, upper=lower.operand)
    if isinstance(upper, ast.UnaryOp) and not lower:
        yield Fault.INDEX, altered(node, lower=upper.operand, upper=None)
    if isinstance(upper, ast.Constant) and not lower:
        yield Fault.INDEX, altered(node, lower=build("-_", upper), upper=None)
    if lower and upper:
        yield Fault.LENGTH_FOR_END, altered(node, upper=build("_ + _0", upper, lower))
        yield Fault.INDEX, altered(node, lower=build("_ - 1", lower), upper=build("_ - 1", upper))
    if lower and step and not upper:
        yield Fault.STRIDE, altered(node, upper=build("_ + _0", lower, step), step=None)


def _only_renames(side: CodeSite) -> bool:
    """Whether it is a side of `a, b = x, y`, which gives the arguments the student's own names."""
    values = getattr(side.above.value, "elts", ()) if isinstance(side.above, ast.Assign) else ()
    return bool(values) and all(getattr(each, "id", "") in side.scope.parameters for each in values)


def _leaves_a_name_unused(targets: CodeSite) -> bool:
    read = names_in(targets.function.node, ast.Load)
    return any(name != "_" and name not in read for name in names_in(targets.node))


def _is_joining(subscript: ast.Subscript) -> bool:
    return getattr(subscript.value, "attr", "") in ("c_", "r_")
