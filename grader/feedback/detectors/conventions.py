"""Right maths under another convention: found by calling the code the way that it expects."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product
from typing import Any

import numpy as np

from grader.checks.compare import as_numbers
from grader.feedback.baseline import variations
from grader.feedback.baseline.recording import PartRecord
from grader.feedback.detectors.errors import undefined_name
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, finding
from grader.feedback.outcomes import Arguments, Outcome, same_result
from grader.sandbox.inside import tools
from grader.text import listed

Run = Callable[[Arguments], Outcome]
Convention = tuple[str, str, variations.Change]
"""(finding id, what the code assumes and what to change, how to call it so)."""

MAX_PERMUTED = 6
MAX_SCALAR_CALLS = 40


def misnamed(wanted: str, defined: list[str]) -> Finding | None:
    """`computeCost` where `compute_cost` is wanted."""
    by_letters = {name.replace("_", "").lower(): name for name in defined}
    close = difflib.get_close_matches(wanted.replace("_", "").lower(), by_letters, 1, 0.85)
    if not close:
        return None
    return finding(
        "misnamed", f"You wrote `{by_letters[close[0]]}`, but the checks call `{wanted}`. Rename it."
    )


def other_convention(examination: Examination) -> Finding | None:
    record = examination.record
    if record.call or examination.part.open_ended:
        return None
    run = examination.run
    mine = examination.mine
    names = record.parameters
    raised = any(each.error for each in mine)
    pairs_as_called = zip(mine, record.expected, strict=True)
    if all(_is_right(outcome, expected, record.tolerance) for outcome, expected in pairs_as_called):
        return None  # It takes its arguments as they come; only the result's shape is off.
    # Code for np.matrix raises on plain arrays. Code that does not can fit it by accident.
    layouts = [each for each in _layouts(record) if raised or each[0] != "auto_np_matrix"]
    orders = list(_orders(names, examination.own_parameters))
    pairs = [([layout], layout[2]) for layout in layouts] + [([order], order[2]) for order in orders]
    # Together only for the likeliest order, which the parameters' names suggest.
    pairs += [
        ([order, layout], partial(_both, layout[2], order[2]))
        for order, layout in product(orders[:1], layouts)
    ]
    for conventions, change in pairs:
        if _always_right(record, lambda arguments: run(change(arguments))):  # noqa: B023
            advice = " Also, ".join(text for _, text, _ in conventions)
            return Finding(tuple(name for name, _, _ in conventions), f"Your maths is right, but {advice}")
    arrays = [index for index, each in enumerate(record.probes[-1]) if variations.is_array(each)]
    if raised and len(arrays) == 1 and _always_right(record, partial(_one_by_one, run, arrays[0])):
        return finding(
            "scalars_only",
            f"Your maths is right for one number, but `{names[arrays[0]]}` can be a whole array. Use numpy's "
            "functions in place of `math`'s, and `np.where` in place of `if`.",
        )
    return None


def global_size(examination: Examination) -> Finding | None:
    """Code that takes m or n from the script's own data set."""
    record = examination.record
    subject = examination.subject
    if record.call or examination.part.open_ended:
        return None
    subject.begin(False)
    before = {}
    if undefined := undefined_name(examination.first_error):
        sizes = [undefined]
    else:
        names = subject.run_inside(tools.numbers_read_by, record.function)
        if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
            return None
        before = {name: subject.run_inside(tools.value_of, name) for name in names}
        sizes = [name for name in names if isinstance(before[name], (int, float))]
    found = _sizes_that_fit(record, sizes, partial(subject.run_inside, tools.bind), examination.run)
    for name in sizes:  # Other parts are examined in this sandbox too.
        if name in before:
            subject.run_inside(tools.bind, name, before[name])
        else:
            subject.run_inside(tools.unbind, name)
    return found


def _sizes_that_fit(
    record: PartRecord, names: list[str], bind: Callable[[str, int], object], run: Run
) -> Finding | None:
    table = variations.table_index(record.probes)
    if table is None or not 0 < len(names) <= 2:
        return None
    for axes in product((0, 1), repeat=len(names)):

        def with_sizes(arguments: Arguments) -> Outcome:
            for name, axis in zip(names, axes, strict=True):  # noqa: B023
                bind(name, arguments[table].shape[axis])
            return run(arguments)

        if _always_right(record, with_sizes):
            fixes = [
                f"`{name} = {record.parameters[table]}.shape[{axis}]`"
                for name, axis in zip(names, axes, strict=True)
            ]
            return finding(
                "global",
                f"Your maths is right, but it takes {listed(f'`{name}`' for name in names)} from outside the "
                f"function, and the checks use other data. Put {listed(fixes)} inside it.",
            )
    return None


def _always_right(record: PartRecord, run: Run) -> bool:
    # The last probe is the least likely to agree by chance, so most guesses cost one call.
    for arguments, expected in reversed(list(zip(record.probes, record.expected, strict=True))):
        try:
            outcome = run(arguments)
        except (ValueError, IndexError, AttributeError, TypeError):
            return False  # This convention does not fit the probe.
        if not _is_right(outcome, expected, record.tolerance):
            return False
    return len(record.probes) >= 2


def _is_right(outcome: Outcome, expected: Outcome, tolerance: float) -> bool:
    return same_result(Outcome(_shaped(outcome.value, expected.value), outcome.error), expected, tolerance)


def _shaped(value: Any, expected: Any) -> Any:
    """Code that takes columns returns columns."""
    if isinstance(expected, tuple) and isinstance(value, (tuple, list)) and len(value) == len(expected):
        return tuple(map(_shaped, value, expected))
    mine, right = as_numbers(value), as_numbers(expected)
    if mine is None or right is None:
        return value
    if np.squeeze(mine).shape == np.squeeze(right).shape:
        return mine.reshape(right.shape)
    return mine.T if mine.T.shape == right.shape else value


def _one_by_one(run: Run, index: int, arguments: Arguments) -> Outcome:
    array = np.asarray(arguments[index], float)
    if array.size > MAX_SCALAR_CALLS:
        raise ValueError("too large to try")
    outcomes = [run(variations.replaced(arguments, index, float(each))) for each in array.flat]
    failed = next((each for each in outcomes if each.error), None)
    return failed or Outcome(np.array([each.value for each in outcomes], float).reshape(array.shape))


def _both(first: variations.Change, second: variations.Change, arguments: Arguments) -> Arguments:
    return second(first(arguments))


def _reformed(forms: dict[int, Callable[[Any], Any]], arguments: Arguments) -> Arguments:
    return tuple(forms[index](each) if index in forms else each for index, each in enumerate(arguments))


def _layouts(record: PartRecord) -> Iterator[Convention]:
    names, example = record.parameters, record.probes[-1]
    vectors = [index for index, each in enumerate(example) if variations.is_array(each) and each.ndim == 1][
        :2
    ]
    table = variations.table_index(record.probes)
    shapes: dict[str, Callable[[Any], Any]] = {
        "": np.asarray,
        "column": lambda v: v[:, None],
        "row": lambda v: v[None, :],
    }
    choices = sorted(product(shapes, repeat=len(vectors)), key=lambda choice: sum(map(bool, choice)))
    for transposed, choice in product((False, True) if table is not None else (False,), choices):
        forms = {index: shapes[shape] for index, shape in zip(vectors, choice, strict=True)}
        wants = [
            f"`{names[index]}` as a {shape}" for index, shape in zip(vectors, choice, strict=True) if shape
        ]
        reshapes = [
            f"`{names[index]} = {names[index]}.reshape({'-1, 1' if shape == 'column' else '1, -1'})`"
            for index, shape in zip(vectors, choice, strict=True)
            if shape
        ]
        flat = "Vectors are flat here, with one axis. " if wants else ""
        if transposed and table is not None:
            forms[table] = np.transpose
            wants.insert(0, f"`{names[table]}` with one example in each column")
            reshapes.insert(0, f"`{names[table]} = {names[table]}.T`")
            flat = f"Here each row of `{names[table]}` is an example. {flat}"
        if wants:
            after = ", and flatten any vector that you return with `.ravel()`" if any(choice) else ""
            text = f"your code expects {listed(wants)}. {flat}Start with {listed(reshapes)}{after}."
            yield (
                "auto_transposed_input" if transposed else "auto_column_vectors",
                text,
                partial(_reformed, forms),
            )
    if table is None:
        return
    for choice in product(("column", "row"), repeat=len(vectors)) if vectors else ():
        matrices = {
            index: partial(_matrix, shapes[shape]) for index, shape in zip(vectors, choice, strict=True)
        }
        text = (
            "your code expects `np.matrix` arguments, for which `*` is the matrix product. These are plain arrays, "
            "and vectors are flat: write `@` for the product and `np.linalg.inv` for `.I`."
        )
        yield "auto_np_matrix", text, partial(_reformed, {table: np.asmatrix, **matrices})
    if all((each[table][:, 0] == 1).all() for each in record.probes):
        text = f"your code adds a column of ones, which `{names[table]}` already has. Use `{names[table]}` as it comes."
        yield "auto_adds_ones", text, partial(_reformed, {table: lambda matrix: matrix[:, 1:]})


def _matrix(shape: Callable[[Any], Any], vector: Any) -> Any:
    return np.asmatrix(shape(vector))


def _orders(names: list[str], own: list[str] | None) -> Iterator[Convention]:
    if own is None or len(own) < len(names):
        return
    wanted, theirs = [name.lower() for name in names], [name.lower() for name in own[: len(names)]]
    if wanted == theirs:
        return

    def is_plausible(order: tuple[int, ...]) -> bool:
        """A parameter that has one of our names gets that argument."""
        return all(
            name not in wanted or wanted[index] == name for name, index in zip(theirs, order, strict=True)
        )

    if len(names) <= MAX_PERMUTED:
        plausible = filter(is_plausible, permutations(range(len(names))))
        for order in [each for each in plausible if list(each) != sorted(each)][:24]:
            text = (
                f"your function takes its arguments in the order ({', '.join(names[index] for index in order)}). "
                f"The checks pass ({', '.join(names)}): reorder the parameters."
            )
            yield "auto_argument_order", text, partial(_permuted, order)


def _permuted(order: tuple[int, ...], arguments: Arguments) -> Arguments:
    return tuple(arguments[index] for index in order)
