"""Recipes for small, tidy values of each type."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Protocol

import numpy as np

LARGEST_KEPT_SIZE = 6
"""A size that all samples share is kept, unless it is too large for an example."""
LARGE = 5
"""From this size on, whole numbers have as many digits as the samples' have."""


@dataclass
class Sampling:
    """The making of one input."""

    random: random.Random
    size: int
    lengths: dict[int, int] = field(default_factory=dict)
    """The length chosen for each `Dimension`, by its id."""


class Form(Protocol):
    """A recipe for the value at one place."""

    def draw(self, sampling: Sampling) -> Any: ...


@dataclass(eq=False)
class Dimension:
    """A length. Places whose lengths go together in every sample share one."""

    seen: dict[int, int]
    least: int
    is_leading: bool
    """The first dimension of a value counts its examples, and grows fastest."""
    is_ragged: bool = False
    follows: tuple[Dimension, int] | None = None

    def draw(self, sampling: Sampling) -> int:
        if self.follows:
            return max(0, self.follows[0].draw(sampling) + self.follows[1])
        if self.is_ragged or id(self) not in sampling.lengths:
            sampling.lengths[id(self)] = self._choose(sampling)
        return sampling.lengths[id(self)]

    def _choose(self, sampling: Sampling) -> int:
        if not self.is_ragged and set(self.seen.values()) == {self.least} and self.least <= LARGEST_KEPT_SIZE:
            return self.least
        least = min(self.least, 2)
        if self.is_leading and not sampling.lengths:
            return max(least, sampling.size)
        return sampling.random.randint(
            least, max(least, sampling.size if self.is_leading else sampling.size // 2 + 1)
        )


@dataclass
class OneOf:
    """Any of a few values that give nothing away."""

    values: Sequence[Any]
    grows: bool = False
    """Whether small inputs use only the first few, so that they repeat."""

    def draw(self, sampling: Sampling) -> Any:
        return sampling.random.choice(self.values[: 2 + sampling.size // 2] if self.grows else self.values)


@dataclass
class Either:
    """A place that holds values of several forms."""

    forms: list[Form]

    def draw(self, sampling: Sampling) -> Any:
        return sampling.random.choice(self.forms).draw(sampling)


@dataclass
class NumberForm:
    """A tidy number, with the signs that the samples have."""

    kind: Callable[[Any], Any]
    low: int
    high: int
    unit: float = 1
    digits: int = 1

    def draw(self, sampling: Sampling) -> Any:
        high = self.high
        low = self.low
        if self.unit == 1 and high > 1:
            high = 10**self.digits - 1 if sampling.size >= LARGE else min(high, 3 + sampling.size)
        if self.unit == 1 and low < -1:
            low = max(low, -1 - sampling.size // 2 if high > 0 else -3 - sampling.size)
        return self.kind(round(sampling.random.randint(low, high) * self.unit, 2))


@dataclass
class RecordForm:
    """A tuple, list or dict in which each place has a form of its own."""

    kind: type
    members: dict[Any, Form]

    def draw(self, sampling: Sampling) -> Any:
        drawn = {key: form.draw(sampling) for key, form in self.members.items()}
        return drawn if self.kind is dict else self.kind(drawn.values())


@dataclass
class SequenceForm:
    """Any number of members of one form, in order if the samples are."""

    kinds: Sequence[Callable[[Any], Any]]
    length: Dimension
    member: Form
    descending: bool | None
    rising_columns: Sequence[int] = ()

    def draw(self, sampling: Sampling) -> Any:
        members = [self.member.draw(sampling) for _ in range(self.length.draw(sampling))]
        members = _with_rising(members, self.rising_columns)
        if self.descending is not None:
            members.sort(reverse=self.descending)
        return sampling.random.choice(self.kinds)(members)


@dataclass
class ArrayForm:
    """A numpy array, with the structure that all the samples have."""

    shape: list[Dimension]
    member: Form
    dtype: Any
    descending: bool | None = None
    starts_with_ones: bool = False
    sums_to_one: bool = False
    is_one_hot: bool = False
    is_symmetric: bool = False
    rising_columns: Sequence[int] = ()

    def draw(self, sampling: Sampling) -> Any:
        shape = [each.draw(sampling) for each in self.shape]
        members = [self.member.draw(sampling) for _ in range(int(np.prod(shape)))]
        if self.descending is not None:
            members.sort(reverse=self.descending)
        array = np.array(members, self.dtype).reshape(shape)
        if not array.size:
            return array
        if self.rising_columns:
            array = np.array(_with_rising(array.tolist(), self.rising_columns), array.dtype)
        if self.is_one_hot:
            hot = [sampling.random.randrange(shape[-1]) for _ in range(array.size // shape[-1])]
            return np.eye(shape[-1], dtype=self.dtype)[hot].reshape(shape)
        if self.sums_to_one:
            array = ((array + 0.1) / (array + 0.1).sum(axis=-1, keepdims=True)).round(2)
            array[..., -1] = 1 - array[..., :-1].sum(axis=-1)
        if self.is_symmetric:
            array = array @ array.T + np.eye(shape[0], dtype=self.dtype)
        if self.starts_with_ones:
            array[..., 0] = 1
        return array


@dataclass
class TensorForm:
    """A torch tensor."""

    array: Form
    requires_grad: bool

    def draw(self, sampling: Sampling) -> Any:
        return import_module("torch").tensor(self.array.draw(sampling), requires_grad=self.requires_grad)


@dataclass
class FrameForm:
    """A pandas DataFrame, or a Series. The names and types of its columns are part of its type."""

    length: Dimension
    columns: dict[Any, tuple[Form, Any]]
    is_series: bool
    has_own_index: bool
    rising_columns: Sequence[int]

    def draw(self, sampling: Sampling) -> Any:
        pandas = import_module("pandas")
        rows = range(self.length.draw(sampling))
        index = [10 * (row + 1) for row in rows] if self.has_own_index else None
        table = [[form.draw(sampling) for form, _ in self.columns.values()] for _ in rows]
        table = _with_rising(table, self.rising_columns)
        columns = {
            name: pandas.Series([row[place] for row in table], index, dtype, name)
            for place, (name, (_, dtype)) in enumerate(self.columns.items())
        }
        return next(iter(columns.values())) if self.is_series else pandas.DataFrame(columns)


def _with_rising(rows: list[Any], places: Sequence[int]) -> list[Any]:
    """The rows, with each of these columns sorted on its own."""
    if not places or len(set(map(len, rows))) != 1:
        return rows
    columns = [
        sorted(each) if place in places else each for place, each in enumerate(zip(*rows, strict=True))
    ]
    return [type(old)(new) for old, new in zip(rows, zip(*columns, strict=True), strict=True)]
