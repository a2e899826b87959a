"""Code that is written for one size of input."""

from __future__ import annotations

import ast
import re
from itertools import product
from typing import NamedTuple

from grader.feedback.baseline import traits, variations
from grader.feedback.detectors.errors import undefined_name
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, cause, finding, sentence
from grader.feedback.outcomes import same_result
from grader.sandbox.inside import tools
from grader.text import listed

MAX_NAMES = 2
LEAST_WRITTEN_SIZE = 8
"""Smaller numbers are in most code, and in most error messages, for other reasons."""


class _Size(NamedTuple):
    argument: int
    axis: int


def global_size(examination: Examination) -> Finding | None:
    """Code that takes m or n from the script's own data set."""
    record = examination.record
    if record.call or examination.part.open_ended or len(record.probes) < 2:
        return None
    sizes = _sizes(examination)
    undefined = undefined_name(examination.first_error)
    names = [undefined] if undefined else examination.inspector.outside_numbers()
    # A line at the start of the function would not reach a helper.
    in_helpers = [
        node
        for each in examination.inspector.definitions[1:]
        if hasattr(each, "body")
        for node in ast.walk(each)
    ]
    if (
        not sizes
        or not 0 < len(names) <= MAX_NAMES
        or any(getattr(each, "id", "") in names for each in in_helpers)
    ):
        return None
    try:
        choices = (dict(zip(names, each, strict=True)) for each in product(sizes, repeat=len(names)))
        fitting = next((each for each in choices if _is_right_with(examination, each)), None)
    finally:
        examination.subject.close()  # The names have been bound, and other parts are examined here too.
    if fitting is None:
        return None
    lines = [
        f"`{name} = {examination.names[size.argument]}.shape[{size.axis}]`" for name, size in fitting.items()
    ]
    which = listed(f"`{name}`" for name in names)
    fault = f"it takes {which} from outside the function, and the checks use other data"
    if undefined:
        fault = f"the function never gives {which} a value"
    return cause("global", f"Your maths is right, but {fault}. Start the function with {listed(lines)}.")


def _sizes(examination: Examination) -> list[_Size]:
    probes = examination.record.probes
    table = variations.table_index(probes)
    if table is not None:
        return [_Size(table, 0), _Size(table, 1)]
    columns = enumerate(zip(*probes, strict=False))
    return [_Size(index, 0) for index, values in columns if all(map(variations.is_array, values))]


def _is_right_with(examination: Examination, sizes: dict[str, _Size]) -> bool:
    record = examination.record
    for arguments, expected in reversed(list(zip(record.probes, record.expected, strict=True))):
        examination.subject.begin(False)
        for name, size in sizes.items():
            examination.subject.run_inside(tools.bind, name, arguments[size.argument].shape[size.axis])
        if not same_result(examination.run(arguments), expected, record.tolerance):
            return False
    return True


def written_size(examination: Examination) -> Finding | None:
    """An exception about a shape that holds a number from the code, as after `reshape(28, 1)`."""
    error = examination.first_error
    if not error or error.kind != "ValueError" or "shape" not in error.message:
        return None
    index = examination.raising[0]
    given = {size for each in examination.record.probes[index] for size in getattr(each, "shape", ())}
    mentioned = set(map(int, re.findall(r"\b\d{1,9}\b", error.message))) - given
    for node in examination.inspector.nodes(ast.Constant):
        if type(node.value) is int and node.value >= LEAST_WRITTEN_SIZE and node.value in mentioned:
            message = (
                f"The size {node.value} is written into your code, but the checks use data of other sizes. "
                "Take each size from the arguments."
            )
            return cause("fixed_size", message, index, node.lineno)
    return None


def two_parameters(examination: Examination) -> Finding | None:
    """Code that is right on a table of two columns, and picks the second by its number."""
    record = examination.record
    table = variations.table_index(record.probes)
    if table is None or record.call or examination.part.open_ended:
        return None
    if any(record.probes[index][table].shape[1] == 2 for index in examination.wrong):
        return None
    if not examination.raising and not _picks_the_second(examination):
        return None
    for trait in record.traits:
        if trait.id == "auto_several_columns" and traits.applies(
            trait, examination.mine, examination.wrong, examination.run, record.tolerance
        ):
            name = examination.names[table]
            message = (
                f"Your code is right when `{name}` has exactly two columns, but it must work for any number."
            )
            if not examination.raising:
                return finding("fixed_size", message)
            message += " " + sentence(f"with more, it raised {examination.first_error}")
            return finding("fixed_size", message, examination.raising[0])
    return None


def _picks_the_second(examination: Examination) -> bool:
    """Whether the code has an index of 1, and no loop that could go on from there."""
    if any(isinstance(each, (ast.For, ast.comprehension)) for each in examination.inspector.nodes(ast.AST)):
        return False
    slices = [
        each.slice
        for each in examination.inspector.nodes(ast.Subscript)
        if getattr(each.value, "attr", "") != "shape"
    ]
    indexes = [index for each in slices for index in getattr(each, "elts", [each])]
    return any(isinstance(each, ast.Constant) and each.value == 1 for each in indexes)
