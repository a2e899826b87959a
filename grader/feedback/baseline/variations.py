"""Changes to a probe's arguments: those that a slip in the code amounts to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from operator import add
from typing import Any

import numpy as np

from grader.feedback.outcomes import Arguments

Change = Callable[[Arguments], Arguments]


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float, np.integer, np.floating)) and not isinstance(value, bool)


def is_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim > 0 and value.size > 0 and value.dtype.kind in "iuf"


def table_index(probes: list[Arguments]) -> int | None:
    """Which argument is the data matrix, whose rows are counted by m and columns by n."""
    columns = enumerate(zip(*probes, strict=False))
    return next(
        (index for index, values in columns if all(is_array(each) and each.ndim == 2 for each in values)),
        None,
    )


def replaced(arguments: Arguments, index: int, value: Any) -> Arguments:
    return (*arguments[:index], value, *arguments[index + 1 :])


def applied(index: int, change: Callable[[Any], Any], arguments: Arguments) -> Arguments:
    return replaced(arguments, index, change(arguments[index]))


def slips(names: list[str], probes: list[Arguments]) -> Iterator[tuple[str, str, Change]]:
    """(finding id, "what a right solution gives for ...", the change)."""
    columns = list(zip(*probes, strict=False))
    table = table_index(probes)
    if table is not None:
        yield from _slices(names[table], table, probes)
    for index, (name, values) in enumerate(zip(names, columns, strict=False)):
        changes: dict[str, Callable[[Any], Any]] = {}
        if all(is_number(each) and isinstance(each, (int, np.integer)) for each in values):
            for offset, sign in ((-1, "-"), (1, "+")):
                advice = f"`{name} {sign} 1` in place of `{name}`"
                yield "auto_off_by_one", advice, partial(applied, index, partial(add, offset))
            changes = {f"`{name} = 1`, whatever value is passed": lambda value: 1}
        elif all(map(is_number, values)):
            changes = {
                f"`{name} = 1`, whatever value is passed": lambda value: 1.0,
                f"`{name} ** 2` in place of `{name}`": lambda value: value**2,
                f"the square root of `{name}` in place of `{name}`": lambda value: abs(value) ** 0.5,
                f"`1 / {name}` in place of `{name}`": lambda value: 1 / value,
                f"`-{name}` in place of `{name}`": lambda value: -value,
                f"`2 * {name}` in place of `{name}`": lambda value: 2 * value,
                f"`{name} / 2` in place of `{name}`": lambda value: value / 2,
            }
            if table is not None:
                for text, power in (
                    (f"`{name} * len({names[table]})`", 1),
                    (f"`{name} / len({names[table]})`", -1),
                ):
                    what = f"{text} in place of `{name}`"
                    yield "auto_argument_misused", what, partial(_times_rows, index, table, power)
        elif all(map(is_array, values)):
            changes = {
                f"zeros in place of `{name}`": np.zeros_like,
                f"ones in place of `{name}`": np.ones_like,
                f"`-{name}` in place of `{name}`": np.negative,
                f"`{name}` in reverse order": lambda value: value[::-1],
                f"`{name}` cut down to whole numbers": np.trunc,
                f"`{name}` without its first entry (as if that were 0)": partial(_zeroed, 0),
                f"`{name}` without its last entry (as if that were 0)": partial(_zeroed, -1),
                f"only the first two entries of `{name}`": partial(_zeroed, slice(2, None)),
            }
            if all(np.isin(each, (0, 1)).all() for each in values):
                changes[f"the 0s and 1s of `{name}` swapped"] = lambda value: 1 - value
        for text, change in changes.items():
            yield "auto_argument_misused", text, partial(applied, index, change)
    for first, second in combinations(range(min(len(names), len(columns))), 2):
        if all(
            np.shape(one) == np.shape(other)
            for one, other in zip(columns[first], columns[second], strict=True)
        ):
            yield (
                "auto_swapped",
                f"`{names[first]}` and `{names[second]}` swapped",
                partial(_swapped, first, second),
            )


def _zeroed(where: int | slice, value: np.ndarray) -> np.ndarray:
    if value.ndim > 1:
        raise ValueError("only for vectors")
    value = value.copy()
    value[where] = 0
    return value


def _times_rows(index: int, table: int, power: int, arguments: Arguments) -> Arguments:
    return replaced(arguments, index, arguments[index] * float(len(arguments[table])) ** power)


def _swapped(first: int, second: int, arguments: Arguments) -> Arguments:
    return replaced(replaced(arguments, first, arguments[second]), second, arguments[first])


def _slices(name: str, table: int, probes: list[Arguments]) -> Iterator[tuple[str, str, Change]]:
    for axis, noun in enumerate(("row", "column")):
        along = aligned(probes, table, axis)
        cuts = {
            f"`{name}` without its last {noun}": slice(None, -1),
            f"`{name}` without its first {noun}": slice(1, None),
            f"the first {noun} of `{name}` alone": slice(None, 1),
            f"the last {noun} of `{name}` alone": slice(-1, None),
        }
        for text, cut in cuts.items():
            yield f"auto_skips_{noun}", text, partial(cut_table, table, axis, along, cut)
        if axis == 0:
            yield (
                "auto_row_order",
                f"the rows of `{name}` in reverse order",
                partial(cut_table, table, 0, along, slice(None, None, -1)),
            )


def aligned(probes: list[Arguments], table: int, axis: int) -> list[int]:
    """The vectors that have one entry for each row, or each column, of the table."""
    return [
        index
        for index in range(min(map(len, probes)))
        if all(is_array(each[index]) and each[index].shape == (each[table].shape[axis],) for each in probes)
    ]


def cut_table(table: int, axis: int, along: list[int], cut: Any, arguments: Arguments) -> Arguments:
    return tuple(
        (each[:, cut] if axis else each[cut]) if index == table else each[cut] if index in along else each
        for index, each in enumerate(arguments)
    )
