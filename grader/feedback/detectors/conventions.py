"""Right maths under another convention: found by calling the code the way that it expects.

Each piece of advice is the very change with which the code has been seen to work.
"""

from __future__ import annotations

import ast
import difflib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, permutations, product
from typing import Any, NamedTuple

import numpy as np

from grader.checks.compare import as_numbers
from grader.feedback.baseline import variations
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, cause
from grader.feedback.outcomes import Arguments, Outcome, form_mismatch, same_result, same_results
from grader.text import listed

MAX_PERMUTED = 6
MAX_ORDERS = 24
MAX_SCALAR_CALLS = 40

_RESHAPES = {"column": (-1, 1), "row": (1, -1)}


class Convention(NamedTuple):
    """Another way of passing the arguments."""

    ids: tuple[str, ...]
    advice: str
    """What the code assumes, and what to change."""
    change: variations.Change
    is_plain: bool = True
    """False where wrong code often fits the convention by accident."""


def misnamed(wanted: str, defined: list[str]) -> Finding | None:
    """`computeCost` where `compute_cost` is wanted."""
    by_letters = {name.replace("_", "").lower(): name for name in defined}
    close = difflib.get_close_matches(wanted.replace("_", "").lower(), by_letters, 1, 0.85)
    if not close:
        return None
    return cause(
        "misnamed", f"You wrote `{by_letters[close[0]]}`, but the checks call `{wanted}`. Rename it."
    )


def other_convention(examination: Examination) -> Finding | None:
    record = examination.record
    for convention, outcomes in workable_conventions(examination):
        if same_results(as_expected(outcomes, record.expected), record.expected, record.tolerance):
            advice = convention.advice + _about_the_result(outcomes, record.expected)
            is_only_shape = convention.ids == ("auto_column_vectors",) and not examination.runs_cleanly
            if _may_fit_by_accident(examination, convention) and not (is_only_shape and convention.is_plain):
                continue
            if not convention.is_plain or _may_fit_by_accident(examination, convention):
                return Finding(convention.ids, f"As it is, {advice}", insight=Insight.SYMPTOM)
            return Finding(convention.ids, f"Your maths is right, but {advice}", insight=Insight.CAUSE)
    return None


def _may_fit_by_accident(examination: Examination, convention: Convention) -> bool:
    """Code that runs as it is called may have a slip which another layout happens to undo."""
    return not examination.raising and "auto_argument_order" not in convention.ids


def workable_conventions(examination: Examination) -> Iterator[tuple[Convention, list[Outcome]]]:
    """Those under which the code gives a result of the right size on every probe, with the outcomes."""
    record = examination.record
    if record.call or examination.part.open_ended or len(record.probes) < 2:
        return
    if same_results(as_expected(examination.mine, record.expected), record.expected, record.tolerance):
        return  # It takes its arguments as they come; only the result's shape is off.
    for convention in _conventions(examination):
        outcomes: list[Outcome] = []
        # The last probe is the least likely to fit by chance, so most guesses cost one call.
        for arguments, expected in reversed(list(zip(record.probes, record.expected, strict=True))):
            try:
                changed = convention.change(arguments)
            except (ValueError, IndexError, AttributeError, TypeError):
                break  # The probes may differ in form.
            outcome = examination.run(changed)
            if outcome.error or form_mismatch(_shaped(outcome.value, expected.value), expected.value):
                break
            outcomes.insert(0, outcome)
        else:
            yield convention, outcomes


def as_expected(outcomes: list[Outcome], expected: list[Outcome]) -> list[Outcome]:
    """Code that takes columns returns columns."""
    pairs = zip(outcomes, expected, strict=True)
    return [mine._replace(value=_shaped(mine.value, right.value)) for mine, right in pairs]


def _shaped(value: Any, expected: Any) -> Any:
    if isinstance(expected, tuple) and isinstance(value, (tuple, list)) and len(value) == len(expected):
        return tuple(map(_shaped, value, expected))
    mine = as_numbers(value)
    right = as_numbers(expected)
    if mine is None or right is None:
        return value
    if np.squeeze(mine).shape == np.squeeze(right).shape:
        return mine.reshape(right.shape)
    return mine.T if mine.T.shape == right.shape else value


def _about_the_result(outcomes: list[Outcome], expected: list[Outcome]) -> str:
    if not any(
        form_mismatch(mine.value, right.value) for mine, right in zip(outcomes, expected, strict=True)
    ):
        return ""
    if getattr(expected[-1].value, "ndim", 1) == 2:
        return " Then transpose the result that you return."
    return " Then flatten each vector that you return, with `np.ravel(...)`."


def scalars_only(examination: Examination) -> Finding | None:
    """Code that is right for one number, and raises on an array."""
    record = examination.record
    arrays = [index for index, each in enumerate(record.probes[-1]) if variations.is_array(each)]
    if not examination.raising or record.call or len(arrays) != 1 or len(record.probes) < 2:
        return None
    for arguments, expected in zip(record.probes, record.expected, strict=True):
        if not same_result(_one_by_one(examination, arrays[0], arguments), expected, record.tolerance):
            return None
    message = (
        f"Your maths is right for one number, but `{examination.names[arrays[0]]}` can be a whole array."
    )
    line = examination.mine[examination.raising[0]].line
    nodes = [each for each in examination.inspector.nodes(ast.expr) if each.lineno == line]
    tests = [
        each.test for each in examination.inspector.nodes(ast.AST) if isinstance(each, (ast.If, ast.IfExp))
    ]
    if any(isinstance(each, ast.Name) and each.id == "math" for each in nodes):
        message += " This function of `math` works on single numbers; those of numpy take arrays."
    elif any(each.lineno == line for each in tests):
        message += " An `if` decides only once; `np.where` decides for each entry."
    return cause("scalars_only", message, examination.raising[0])


def _one_by_one(examination: Examination, index: int, arguments: Arguments) -> Outcome:
    array = as_numbers(arguments[index])
    if array is None or array.size > MAX_SCALAR_CALLS:
        return Outcome()
    values = []
    for each in array.flat:
        value = as_numbers(examination.run(variations.replaced(arguments, index, float(each))).value)
        if value is None or value.size != 1:
            return Outcome()
        values.append(value.item())
    return Outcome(np.array(values).reshape(array.shape))


def _conventions(examination: Examination) -> Iterator[Convention]:
    yield from _layouts(examination, examination.names)
    orders = list(islice(_orders(examination.record.parameters, examination.own_parameters), MAX_ORDERS))
    yield from (_reordering(examination, order) for order in orders)
    for order in orders[:1]:  # Together only for the likeliest order, which the parameters' names suggest.
        first = _reordering(examination, order)
        names = [examination.names[order.index(index)] for index in range(len(order))]
        for layout in _layouts(examination, names):
            change = partial(_both, layout.change, first.change)
            yield Convention(
                first.ids + layout.ids, f"{first.advice} Also, {layout.advice}", change, layout.is_plain
            )


def _both(first: variations.Change, second: variations.Change, arguments: Arguments) -> Arguments:
    return second(first(arguments))


def _reformed(forms: dict[int, Callable[[Any], Any]], arguments: Arguments) -> Arguments:
    return tuple(forms[index](each) if index in forms else each for index, each in enumerate(arguments))


def _reshaped(shape: str, vector: Any) -> Any:
    return vector.reshape(_RESHAPES[shape])


def _layouts(examination: Examination, names: list[str]) -> Iterator[Convention]:
    probes = examination.record.probes
    places = range(min(len(names), len(probes[-1])))
    vectors = [
        index for index in places if variations.is_array(probes[-1][index]) and probes[-1][index].ndim == 1
    ][:2]
    table = variations.table_index(probes)
    choices = sorted(
        product(("", *_RESHAPES), repeat=len(vectors)), key=lambda choice: sum(map(bool, choice))
    )
    for transposed, choice in product(dict.fromkeys([None, table]), choices):
        shapes = {index: shape for index, shape in zip(vectors, choice, strict=True) if shape}
        if shapes or transposed is not None:
            yield _reshaping(names, shapes, transposed)
    if table is None:
        return
    # Code for np.matrix raises on plain arrays. Code that does not can fit it by accident.
    for choice in product(_RESHAPES, repeat=len(vectors)) if vectors and examination.raising else ():
        matrices = {index: partial(_matrix, shape) for index, shape in zip(vectors, choice, strict=True)}
        change = partial(_reformed, {table: np.asmatrix, **matrices})
        yield Convention(("auto_np_matrix",), _matrix_advice(examination), change, is_plain=False)
    if all((each[table][:, 0] == 1).all() for each in probes):
        advice = f"your code expects `{names[table]}` without the column of ones that it already has."
        yield Convention(
            ("auto_adds_ones",), advice, partial(_reformed, {table: lambda matrix: matrix[:, 1:]})
        )


def _reshaping(names: list[str], shapes: dict[int, str], transposed: int | None) -> Convention:
    forms: dict[int, Callable[[Any], Any]] = {}
    wants = []
    facts = []
    lines = []
    if transposed is not None:
        name = names[transposed]
        forms[transposed] = np.transpose
        wants.append(f"`{name}` with one example in each column")
        facts.append(f"Here each row of `{name}` is an example.")
        lines.append(f"`{name} = {name}.T`")
    for index, shape in shapes.items():
        forms[index] = partial(_reshaped, shape)
        wants.append(f"`{names[index]}` as a {shape}")
        lines.append(f"`{names[index]} = {names[index]}.reshape{_RESHAPES[shape]}`")
    if shapes:
        facts.append("Vectors are flat here, with one axis.")
    advice = f"your code expects {listed(wants)}. {' '.join(facts)} Start with {listed(lines)}."
    kind = "auto_column_vectors" if transposed is None else "auto_transposed_input"
    # A loop over a single row runs once, which hides a fault in how loops are nested.
    are_all_rows = transposed is None and len(shapes) > 1 and set(shapes.values()) == {"row"}
    return Convention((kind,), advice, partial(_reformed, forms), is_plain=not are_all_rows)


def _matrix(shape: str, vector: Any) -> Any:
    return np.asmatrix(_reshaped(shape, vector))


def _matrix_advice(examination: Examination) -> str:
    advice = (
        "your code works only on `np.matrix` arguments. The checks pass plain arrays, and vectors are flat."
    )
    if not examination.inspector.nodes(ast.MatMult) and examination.inspector.nodes(ast.Mult):
        advice += " On plain arrays `*` multiplies entry by entry; the matrix product is `@`."
    if any(each.attr == "I" for each in examination.inspector.nodes(ast.Attribute)):
        advice += " Plain arrays have no `.I`; the inverse is `np.linalg.inv`."
    return advice


def _orders(names: list[str], own: list[str] | None) -> Iterator[tuple[int, ...]]:
    """Other orders of the arguments, in which a parameter that has one of our names gets that argument."""
    if own is None or not len(own) >= len(names) <= MAX_PERMUTED:
        return
    wanted = [name.lower() for name in names]
    theirs = [name.lower() for name in own[: len(names)]]
    for order in islice(permutations(range(len(names))), 1, None) if wanted != theirs else ():
        pairs = zip(theirs, order, strict=True)
        if all(name not in wanted or wanted[index] == name for name, index in pairs):
            yield order


def _reordering(examination: Examination, order: tuple[int, ...]) -> Convention:
    names = examination.record.parameters
    advice = (
        f"your function takes its arguments in the order ({', '.join(names[index] for index in order)}). "
        f"The checks pass ({', '.join(names)}): reorder the parameters."
    )
    return Convention(("auto_argument_order",), advice, partial(_permuted, order))


def _permuted(order: tuple[int, ...], arguments: Arguments) -> Arguments:
    return tuple(arguments[index] for index in order)
