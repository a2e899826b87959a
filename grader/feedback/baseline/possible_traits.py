"""The traits that a reference may have: each a change to its inputs, with what to tell a student."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from grader.feedback.baseline.recording import PartRecord, TraitKind
from grader.feedback.baseline.variations import (
    Change,
    aligned,
    applied,
    cut_table,
    is_array,
    is_number,
    table_index,
)
from grader.feedback.outcomes import Arguments

Candidate = tuple[str, str, TraitKind, list[Change]]
_TINY = 1e-5


def candidates_for(record: PartRecord, is_open_ended: bool) -> Iterator[Candidate]:
    if is_open_ended:
        return _of_every_sound_model(record.parameters, record.probes)
    if record.is_class:
        return _settings(record.parameters, record.probes)
    # What is true of an author's summary of the result need not be true of the result itself.
    return iter(()) if record.call else _candidates(record.parameters, record.probes)


def _of_every_sound_model(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    yield from _rows_alone(names, probes)
    for index, (name, value) in enumerate(zip(names, probes[-1], strict=False)):
        if is_array(value) and value.ndim == 1 and np.isin(value, (0, 1)).all():
            text = (
                f"On an easy example, your predictions go from right to poor when the 0s and 1s of `{name}` are "
                "swapped, or from poor to right. A sound method treats both classes alike."
            )
            yield "ignores_input", text, "mirrored", [partial(applied, index, lambda labels: 1 - labels)]


def _rows_alone(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    for index, (name, value) in enumerate(zip(names, probes[-1], strict=False)):
        if is_array(value) and value.ndim == 2:
            text = (
                f"What you return for one row of `{name}` changes with its other rows, but it should not. "
                f"Check whether your code uses something that is worked out from several rows of `{name}`, "
                "or mixes up the rows' results."
            )
            yield "other_rows", text, "alone", [partial(applied, index, lambda table: table[:1])]


def _settings(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    """Of a class: each array that some probe gives it. A count can make no difference once a model has settled."""
    for index, (name, values) in enumerate(zip(names, zip(*probes, strict=False), strict=False)):
        if any(map(is_array, values)):
            text = (
                f"The `{name}` that your class is given has no effect in the examples tried, but it should."
            )
            yield _matters(index, text, partial(_nudged, ...), _far_off)


def _candidates(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    """The most telling first. Every change keeps labels labels, so that it stays within the contract."""
    given = list(enumerate(zip(names, probes[-1], strict=False)))
    arrays = [(index, name, value) for index, (name, value) in given if is_array(value)]
    reals = [(index, name) for index, name, value in arrays if not _is_labels(value)]
    for index, (name, value) in given:
        if is_number(value) or is_array(value):
            text = f"Changing `{name}` has no effect on your result in the examples tried, but it should."
            yield _matters(index, text, partial(_nudged, ...), _far_off)
    # Before the ends of an array: rounding can hide a change to one row just as ignoring it does.
    for index, name in reals:
        text = (
            f"A small change in `{name}` has no effect on your result, but it should: it moves only in steps."
        )
        yield "rounded", text, "matters", [partial(applied, index, partial(_shifted, _TINY))]
    for index, name, value in arrays:
        for axis, noun in enumerate({1: ("entry",), 2: ("row", "column")}.get(value.ndim, ())):
            for end, place in (("last", -1), ("first", 0)):
                text = (
                    f"In some examples, changing the {end} {noun} of `{name}` has no effect on your result, but it "
                    "should. Either your code does not read it, or a step takes its effect away."
                )
                yield _matters(index, text, partial(_nudged, (slice(None), place) if axis else place))
    yield from _row_traits(names, probes)
    yield from islice(_rows_alone(names, probes), 1)  # A later table holds a model, and no examples.
    yield from _easy_cases(names, probes)
    for index, name in reals:
        text = (
            f"Doubling a change to `{name}` should double the change in the result, and in yours it does not."
        )
        yield (
            "not_linear",
            text,
            "linear",
            [partial(applied, index, partial(_shifted, size)) for size in (0.5, 1)],
        )


def _matters(index: int, text: str, *changes: Callable[[Any], Any]) -> Candidate:
    return "ignores_input", text, "matters", [partial(applied, index, each) for each in changes]


def _row_traits(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    table = table_index(probes)
    if table is None and not all(is_array(each[0]) for each in probes if each):
        return
    table = table or 0
    name = names[table]
    rows = aligned(probes, table, 0)
    text = "Putting the examples in reverse order changes your result, but their order should not matter."
    yield "row_order", text, "invariant", [partial(cut_table, table, 0, rows, slice(None, None, -1))]
    text = f"What you return for one row of `{name}` depends on the order of the rows, but it should not."
    yield "row_order", text, "rowwise", [partial(cut_table, table, 0, rows, slice(None, None, -1))]
    one, several = ("row", "rows") if table_index(probes) is not None else ("entry", "entries")
    text = (
        f"Your code is right when `{name}` has a single {one}, but not in general. "
        f"So the fault is in something that only shows with several {several}."
    )
    yield "several_rows", text, "special", [partial(cut_table, table, 0, rows, slice(1))]
    if table_index(probes) is None:
        return
    text = (
        f"Your code is right when `{name}` has two columns, but not in general. "
        "Look at how you treat the further columns."
    )
    yield (
        "several_columns",
        text,
        "special",
        [partial(cut_table, table, 1, aligned(probes, table, 1), slice(2))],
    )


def _easy_cases(names: list[str], probes: list[Arguments]) -> Iterator[Candidate]:
    for index, (name, value) in enumerate(zip(names, probes[-1], strict=False)):
        cases: dict[str, Callable[[Any], Any]] = {}
        if is_number(value):
            cases = {f"`{name}` is 1": lambda each: type(each)(1)}
        elif is_array(value) and _is_labels(value):
            cases = {
                f"every value in `{name}` is 0": np.zeros_like,
                f"every value in `{name}` is 1": np.ones_like,
            }
        elif is_array(value):
            cases = {f"`{name}` has no negative values": np.abs}
            if value.ndim == 1 and index > 0:  # Zero data makes almost any code right.
                cases[f"`{name}` is all zeros"] = np.zeros_like
            if value.ndim == 1 and table_index(probes) is None:
                cases[f"`{name}` has a single entry"] = lambda each: each[:1]
        for when, change in cases.items():
            text = (
                f"Your code is right when {when}, but not in general. So the fault is in something that "
                "makes no difference in that case."
            )
            yield "special_case", text, "special", [partial(applied, index, change)]


def _is_labels(value: np.ndarray) -> bool:
    return value.dtype.kind != "f" or bool(np.isin(value, (0, 1)).all())


def _shifted(size: float, value: np.ndarray) -> Any:
    shift = size * (np.cos(np.arange(value.size).reshape(value.shape) * 1.7) * 0.3 + 0.4)
    if value.ndim == 2:
        shift[:, (value == 1).all(axis=0)] = 0  # Right code may take a column of ones for granted.
    elif value.size > 1 and value.flat[0] == 1:
        shift.flat[0] = 0  # Likewise the leading 1 of a single example.
    return value + shift


def _far_off(value: Any) -> Any:
    """An argument that only decides a test makes no difference until it has changed a lot."""
    if is_number(value):
        return value * 20
    return value if _is_labels(value) else _shifted(-50, value)


def _nudged(where: Any, value: Any) -> Any:
    if is_number(value):
        return value + 1 if isinstance(value, (int, np.integer)) else value * 1.37 + 0.011
    changed = value.copy()
    changed[where] = value[where] == 0 if _is_labels(value) else _shifted(1, value)[where]
    return changed
