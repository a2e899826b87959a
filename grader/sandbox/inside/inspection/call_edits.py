"""Another function, other arguments or other options in a call."""

from __future__ import annotations

import ast

from grader.sandbox.inside.inspection.agreement import numbers
from grader.sandbox.inside.inspection.bracket_edits import regroupings
from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.sites import (
    NUMPY,
    CodeSite,
    Replacements,
    altered,
    build,
    called_name,
    names_in,
    shape_of,
)

_CONFUSED = (
    ("sum", "mean"),
    ("max", "min"),
    ("mean", "median"),
    ("cumsum", "sum"),
    ("std", "var"),
    ("argmin", "argmax", "min", "max"),
    ("sort", "argsort"),
    ("log", "log10", "log2", "log1p"),
    ("exp", "exp2", "expm1"),
    ("sqrt", "square"),
    ("any", "all"),
    ("floor", "ceil", "round"),
    ("maximum", "minimum"),
    ("append", "extend"),
    ("remove", "pop"),
    ("vstack", "hstack", "column_stack"),
    ("dot", "outer", "multiply"),
    ("cov", "corrcoef"),
    ("tile", "repeat"),
    ("loc", "iloc"),
    ("eye", "ones"),
    ("eye", "diag"),
    ("isnan", "isinf", "isfinite"),
)
_TAKEN_FOR = {
    "prod": ("sum", "mean"),
    "empty": ("zeros", "ones"),
    "empty_like": ("zeros_like", "ones_like"),
    "ones": ("zeros",),
    "ones_like": ("zeros_like",),
    "abs": ("square",),
}
"""Confusions that go one way only."""
_LOOSELY_RELATED = (
    ("sum", "mean", "prod", "max", "min"),
    ("log", "exp"),
    ("sqrt", "square", "abs"),
    ("zeros", "ones"),
    ("zeros_like", "ones_like"),
    ("arange", "ones"),
    ("inv", "transpose"),
    ("sign", "abs"),
)
"""One of these for another often makes up for a different fault, so most other edits are believed first."""

_NEVER_JUST_EXTRA = ("range", "where", "isfinite", "isnan", "isinf")
"""These make another kind of value, so code is right without them only by accident."""

_ROUNDERS = ("round", "int", "floor", "ceil", "trunc", "rint", "around", "astype")

REDUCERS = ("sum", "mean", "average", "std", "var", "min", "max", "argmin", "argmax", "norm", "any", "all")

_FLATTEN_BY_DEFAULT = (*REDUCERS, "append", "insert", "cumsum", "take")
_TAKE_AN_AXIS = (*_FLATTEN_BY_DEFAULT, "concatenate", "stack", "sort", "diff", "flip")

_OPTIONS = {
    "cov": ("bias=True", "rowvar=False"),
    "std": ("ddof=1", "ddof=0"),
    "var": ("ddof=1", "ddof=0"),
    "vander": ("increasing=True",),
    "meshgrid": ("indexing='ij'",),
    "sort": ("reverse=True",),
    "sorted": ("reverse=True",),
}


def other_calls(site: CodeSite) -> Replacements:
    node = site.node
    if not isinstance(node, ast.Call):
        return
    name = called_name(node)
    if name == "print":
        if node.args and isinstance(site.above, ast.Return):
            yield Fault.NOT_RETURNED, node.args[0]
        return
    is_method = isinstance(node.func, ast.Attribute) and bool(
        set(names_in(node.func)) & site.scope.values.keys()
    )
    inner = [node.func.value] if is_method and isinstance(node.func, ast.Attribute) else node.args[:2]
    if name in site.scope.functions and site.has_value:
        later = (
            each for each in node.args[2:] if shape_of(site.scope.seen.get(each)) == shape_of(site.value)
        )
        calls = [each for each in site.function.inside if called_name(each.node) == name]
        yield from ((Fault.CALLED_TWICE if len(calls) > 1 else Fault.EXTRA_CALL, each) for each in later)
    for each in inner if name not in _NEVER_JUST_EXTRA and not (name == "len" and site.has_value) else ():
        fault = Fault.LOST_SIGN if name == "abs" else Fault.EXTRA_CALL
        yield Fault.ROUNDING if _rounds(node) else fault, each
        if called_name(each) == "abs" and isinstance(each, ast.Call) and each.args:  # Added to stop a NaN.
            yield Fault.EXTRA_CALL, each.args[0]
    if name in ("min", "max") and node.args:
        yield from ((Fault.EXTRA_CALL, each) for each in getattr(node.args[0], "elts", ()))
    if name in ("int", "astype", "floor") and inner and _has_fractions(site.scope.seen.get(inner[0], 0.5)):
        yield Fault.CUT_TO_ZERO, build("1 * (_0 >= 0.5)", node, inner[0])
    if name.endswith("_like"):
        for size in site.scope.sizes:
            for shape in (size, f"({size}, 1)"):
                yield Fault.WRONG_SIZE, build(f"{NUMPY}.{name.removesuffix('_like')}({shape})", node)
    if name in site.scope.functions:
        for other, count in site.scope.functions.items():
            if other != name and count in (-1, len(node.args)):
                yield Fault.FUNCTION, altered(node, func=build(other, node))
    if isinstance(node.func, ast.Name) and name in site.scope.with_defaults:
        for other in site.scope.parameters:
            yield Fault.MISSING_ARGUMENT, altered(node, args=[*node.args, build(other, node)])
    if name == "log" and len(node.args) == 2:
        yield Fault.EXTRA_ARGUMENT, altered(node, args=node.args[:1])
    if name in ("pow", "power") and len(node.args) == 2:
        yield from regroupings(build("_0 ** _1", node, *node.args))
    if name == "solve" and len(node.args) == 2:
        fault = Fault.NOT_SQUARE if "must be square" in site.scope.error else Fault.OTHER_MEASURE
        yield fault, build(f"{NUMPY}.linalg.pinv(_0) @ _1", node, *node.args)
    if name == "pop" and not node.args:
        yield Fault.POPS_THE_LAST, altered(node, args=[build("0", node)])
    if name == "insert" and is_method and len(node.args) == 2:
        yield Fault.FUNCTION, build("_0.append(_1)", node, inner[0], node.args[1])
    if name == "cumsum" and isinstance(node.func, ast.Attribute):
        kept = [*node.keywords, *build("f(keepdims=True)", node).keywords]
        yield Fault.FUNCTION, altered(node, func=altered(node.func, attr="sum"), keywords=kept)
    if name == "ones" and len(getattr(node.args[0] if node.args else None, "elts", ())) == 2:
        yield Fault.FUNCTION, build(f"{NUMPY}.eye(*_0)", node, node.args[0])
    if name == "corrcoef":
        biased = [*node.keywords, *build("f(bias=True)", node).keywords]
        yield Fault.FUNCTION, altered(node, func=build(f"{NUMPY}.cov", node), keywords=biased)
    if name == "concatenate" and inner:
        joined = site.scope.seen.get(inner[0])
        members = joined if isinstance(joined, (list, tuple)) else ()
        is_mixed = len({len(shape_of(each) or ()) for each in members}) > 1
        yield (
            Fault.FLAT_BESIDE_TABLE if is_mixed else Fault.OTHER_MEASURE,
            build(f"{NUMPY}.column_stack(_0)", node, inner[0]),
        )
    if name == "norm" and inner:
        yield Fault.OTHER_MEASURE, altered(node, func=build(f"{NUMPY}.sum", node))
    if name in ("sort", "sorted") and inner and site.scope.is_numeric:
        yield Fault.SORTED_FOR_REVERSED, build("_0[::-1]", node, inner[0])
    if name == "round" and inner:
        yield Fault.FUNCTION, build(f"{NUMPY}.floor(_0 + 0.5)", node, inner[0])
    if name in ("round", "int") and inner and type(site.value) is int:
        yield Fault.ROUNDS_WRONG_WAY, build(f"int({NUMPY}.ceil(_0))", node, inner[0])
    if name in ("isnan", "isinf") and inner:
        yield Fault.FUNCTION, build(f"~{NUMPY}.isfinite(_0)", node, inner[0])
    if name in ("dot", "matmul") and len(node.args) == 2:
        yield Fault.ENTRYWISE_PRODUCT, build("_0 * _1", node, *node.args)
    if name == "reshape" and inner and getattr(site.scope.seen.get(inner[0]), "ndim", 2) > 1:
        yield Fault.RESHAPE_FOR_TRANSPOSE, build("_0.T", node, inner[0])
    for other, fault in _confused_with(name).items():
        if isinstance(node.func, ast.Attribute):
            yield fault, altered(node, func=altered(node.func, attr=other))
        else:
            function = f"{NUMPY}.{other}" if site.scope.is_numeric else other
            yield fault, altered(node, func=build(function, node))
    if site.scope.is_numeric and inner:
        yield from _other_measures(name, node, inner[0])
    for index in range(1 if name == "where" else 0, len(node.args) - 1):
        for other_index in range(index + 1, len(node.args)):
            args = list(node.args)
            args[index] = node.args[other_index]
            args[other_index] = node.args[index]
            yield Fault.SWAPPED, altered(node, args=args)
    if name == "dot" and is_method and node.args:
        yield Fault.ENTRYWISE_PRODUCT, build("_0 * _1", node, inner[0], node.args[0])
        yield Fault.SWAPPED, build("_1 @ _0", node, inner[0], node.args[0])
    if name == "range":
        yield from _ranges(node)
        for size in site.scope.sizes if len(node.args) == 2 and "IndexError" in site.scope.error else ():
            yield Fault.LOOP_RANGE, build(f"range(_0, min(_1, {size}))", node, *node.args)
    yield from _options(name, node, site.scope.is_numeric)
    if (
        site.scope.is_numeric
        and isinstance(node.func, ast.Name)
        and name in ("sum", "min", "max")
        and not node.keywords
    ):
        takes_an_axis = name == "sum" and getattr(node.args[-1] if node.args else None, "value", 0) in (1, 2)
        for axis in ("None", "1") if len(node.args) == 1 or takes_an_axis else ():
            yield Fault.BUILTIN_ON_A_TABLE, build(f"{NUMPY}.{name}(_0, axis={axis})", node, node.args[0])
    if name in ("ones", "zeros") and node.args and getattr(node.args[0], "attr", "") == "shape":
        for size in site.scope.sizes:
            for shape in (size, f"({size}, 1)"):
                yield Fault.WRONG_SIZE, altered(node, args=[build(shape, node), *node.args[1:]])


def _has_fractions(value: object) -> bool:
    array = numbers(value)
    return array is not None and bool((array % 1).any())


def _rounds(call: ast.Call) -> bool:
    name = called_name(call)
    return name in _ROUNDERS and (name != "astype" or any("int" in ast.unparse(each) for each in call.args))


def _confused_with(name: str) -> dict[str, Fault]:
    """The functions that may be meant instead."""
    loose = [other for group in _LOOSELY_RELATED if name in group for other in group]
    close = [other for group in _CONFUSED if name in group for other in group]
    found = dict.fromkeys(loose, Fault.OTHER_MEASURE)
    found |= dict.fromkeys([*close, *_TAKEN_FOR.get(name, ())], Fault.FUNCTION)
    if name in ("min", "max"):
        found[f"arg{name}"] = Fault.VALUE_FOR_POSITION
    if name in ("argmin", "argmax"):
        found[name.removeprefix("arg")] = Fault.POSITION_FOR_VALUE
    if "outer" in found:
        found["outer"] = Fault.OUTER_PRODUCT
    return {other: fault for other, fault in found.items() if other != name}


def _other_measures(name: str, node: ast.Call, inner: ast.expr) -> Replacements:
    templates: tuple[str, ...] = ()
    if name in ("var", "std"):
        templates = (f"{NUMPY}.mean(_0 ** 2)",)
    elif name in ("max", "min", "sum", "mean", "abs"):
        yield Fault.OTHER_DISTANCE, build(f"{NUMPY}.linalg.norm(list(_0))", node, inner)
        templates = ("_0 ** 2",) if name == "abs" else ()
    elif name == "norm":
        templates = (f"{NUMPY}.std(_0, axis=0)",)
    for template in templates:
        yield Fault.OTHER_MEASURE, build(template, node, inner)


def _ranges(node: ast.Call) -> Replacements:
    if len(node.args) == 1:
        yield Fault.LOOP_RANGE, build("range(1, _0)", node, *node.args)
        yield Fault.LOOP_RANGE, build("range(1, _0 + 1)", node, *node.args)
        yield Fault.LOOP_ORDER, build("reversed(_)", node)
    elif node.args:
        yield Fault.LOOP_RANGE, build("range(_1)", node, *node.args)
        yield Fault.LOOP_RANGE, build("range(_0 - 1, _1 - 1)", node, *node.args)
    for index, bound in enumerate(node.args[:2]):
        for template in ("_ + 1", "_ - 1"):
            args = [*node.args[:index], build(template, bound), *node.args[index + 1 :]]
            yield Fault.LOOP_RANGE, altered(node, args=args)


def _options(name: str, node: ast.Call, is_numeric: bool) -> Replacements:
    given = {each.arg for each in node.keywords}
    for keyword in node.keywords:
        fault = Fault.OPTION
        if keyword.arg == "axis":
            fault = Fault.EXTRA_AXIS if name in REDUCERS else Fault.AXIS
        yield fault, altered(node, keywords=[each for each in node.keywords if each is not keyword])
    added = dict.fromkeys(_OPTIONS.get(name, ()), Fault.OPTION)
    if is_numeric and name in _TAKE_AN_AXIS:
        fault = Fault.NO_AXIS if name in _FLATTEN_BY_DEFAULT else Fault.OPTION
        added |= {"keepdims=True": Fault.SHAPE} if "axis" in given else {"axis=0": fault, "axis=1": fault}
    for option, fault in added.items():
        keyword = build(f"f({option})", node).keywords[0]
        if keyword.arg not in given:
            yield fault, altered(node, keywords=[*node.keywords, keyword])
    if name == "enumerate" and not given and len(node.args) == 1:
        is_cut = isinstance(getattr(node.args[0], "slice", None), ast.Slice)
        fault = Fault.COUNTS_THE_REST if is_cut else Fault.COUNTS_FROM_ZERO
        yield fault, altered(node, args=[*node.args, build("1", node)])
    if name == "reduce" and len(node.args) == 2:
        yield Fault.STARTS_FROM_FIRST, altered(node, args=[*node.args, build("0", node)])
