"""Things about an input that a contract may forbid. A made-up input may have only those that some sample has."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise, permutations
from typing import Any

import numpy as np

from grader.feedback.outcomes import Arguments
from grader.sandbox.link.proxies import is_proxy

Quirk = tuple[object, ...]
"""Where in the arguments, and then what."""

MAX_MEMBERS_READ = 200
MAX_VALUES_READ = 20_000


def quirks_of(arguments: Arguments) -> set[Quirk]:
    values = [plain(each) for each in arguments]
    found = {quirk for place, value in enumerate(values) for quirk in _within(value, (place,))}
    for (place, one), (other_place, other) in permutations(enumerate(values), 2):
        found |= {(place, other_place, what) for what in _between(one, other)}
    return found


def plain(value: Any) -> Any:
    """Arrays, tensors and frames as lists."""
    if is_proxy(value):
        return value
    if hasattr(value, "itertuples"):
        return list(value.itertuples(index=False, name=None))
    return value.tolist() if hasattr(value, "tolist") else value


def leaves(value: Any) -> Iterator[Any]:
    """The numbers, strings and other single values in it, up to a limit: a student's list can hold itself."""
    pending = [value]
    for each in islice(pending, MAX_VALUES_READ):
        each = plain(each)
        if not isinstance(each, (list, tuple, set, frozenset, dict)):
            yield each
        elif len(pending) < MAX_VALUES_READ:
            pending += each.values() if isinstance(each, dict) else each


def size_of(value: Any) -> tuple[int, float]:
    """How many values there are to read, and then how large their numbers are."""
    values = list(leaves(value))
    return len(values), sum(abs(each) for each in values if _is_number(each) and each == each)


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float, np.number)) and not isinstance(value, bool)


def _within(value: Any, path: tuple[object, ...]) -> Iterator[Quirk]:
    if _is_number(value) and value == 0 and len(path) == 1:
        yield (*path, "zero")
    if not isinstance(value, (list, tuple)):
        return
    members = value[:MAX_MEMBERS_READ]
    if len(set(map(repr, members))) < len(members):
        yield (*path, "repeats")
    if members and all(
        isinstance(each, (list, tuple)) and len(each) == len(members[0]) <= 4 for each in members
    ):
        for place, column in enumerate(zip(*members, strict=True)):
            if len(set(map(repr, column))) < len(column):
                yield (*path, "column", place, "repeats")
            with suppress(TypeError):
                if any(one > other for one, other in pairwise(column)):
                    yield (*path, "column", place, "falls")


def _between(one: Any, other: Any) -> Iterator[str]:
    if _is_number(one) and _is_number(other):
        if type(one) is type(other):
            yield f"differs by sign {np.sign(one - other)}"
        return
    if not isinstance(other, (list, tuple, set, dict, str)):
        return
    whole = [each for each in leaves(one) if type(each) is int]
    sizes = [len(other)]
    if isinstance(other, list) and other and isinstance(other[0], list):
        sizes.append(len(other[0]))
    for axis, size in enumerate(sizes if whole else ()):
        if max(whole) >= size:
            yield f"reaches size {axis}"
        if max(whole) > size:
            yield f"exceeds size {axis}"
    if isinstance(one, (int, str)) and not isinstance(other, str) and one not in list(leaves(list(other))):
        yield "absent"
