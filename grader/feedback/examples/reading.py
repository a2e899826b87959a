"""Reads what sample inputs have in common. Types, sizes and signs carry over; values do not."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import numpy as np

from grader.feedback.examples.forms import (
    ArrayForm,
    Dimension,
    Either,
    Form,
    FrameForm,
    NumberForm,
    OneOf,
    RecordForm,
    SequenceForm,
    TensorForm,
)
from grader.feedback.examples.quirks import plain

Samples = list[tuple[int, Any]]
"""Values found at one place of the arguments, each with the number of the call that it comes from."""

MAX_MEMBERS_READ = 200

MAX_ALPHABET = 5

_WORDS = {
    r"[0-9]+": ("1", "2", "3", "4", "5", "6"),
    r"[a-z]": ("a", "b", "c", "d", "e", "f"),
    r"[A-Z]": ("A", "B", "C", "D", "E", "F"),
    r"[a-z]+": ("ant", "bee", "noon", "a", "tab", "bat"),
    r"[A-Z]+": ("ANT", "BEE", "NOON", "A", "TAB", "BAT"),
    r"[A-Z][a-z]+": ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox"),
    r"[a-z]+( [a-z]+)+": ("an ant", "a bee a cat", "to be or to do", "no no", "we see a bee", "on no"),
    r"[A-Z][a-z]*( [A-Za-z]+)+": (
        "An ant",
        "A bee a cat",
        "To be or to do",
        "No no",
        "We see a Bee",
        "On no",
    ),
    r"": ("",),
}


class NoForm(Exception):
    """The samples hold something that cannot be made up, such as a function or a file's name."""


class FormReader:
    """Works out the form of one function's arguments."""

    def __init__(self, public_text: str, special_words: Collection[str]) -> None:
        """A string of the samples is used only if `public_text` has it. The reference tests for `special_words`."""
        self.public_text = public_text
        self.special_words = special_words
        self.dimensions: list[Dimension] = []

    def read(self, samples: Samples) -> Form:
        """Raises NoForm."""
        by_family: dict[str, Samples] = {}
        for call, value in samples:
            by_family.setdefault(_family(value), []).append((call, value))
        forms = []
        for family, alike in by_family.items():
            with suppress(NoForm):
                forms.append(self._read_alike(family, alike))
        if not forms:
            raise NoForm
        return forms[0] if len(forms) == 1 else Either(forms)

    def record(self, kind: type, samples: Samples) -> Form:
        """The form of values that all have the same places."""
        first = samples[0][1]
        keys = first if kind is dict else range(len(first))
        return RecordForm(
            kind, {key: self.read([(call, value[key]) for call, value in samples]) for key in keys}
        )

    def _read_alike(self, family: str, samples: Samples) -> Form:
        values = [value for _, value in samples]
        if family == "NaN":
            return OneOf([float("nan")])
        if family == "None":
            return OneOf([None])
        if family == "bool":
            return OneOf([False, True])
        if family in ("int", "float"):
            return _number(values, int if family == "int" else float)
        if family == "str":
            return self._text(values)
        if family in ("sequence", "set"):
            return self._sequence(samples)
        if family == "dict":
            return self._mapping(samples)
        if family.startswith("array"):
            return self._array(samples)
        if family.startswith("Tensor"):
            arrays = [(call, value.detach().numpy()) for call, value in samples]
            return TensorForm(self._array(arrays), any(value.requires_grad for value in values))
        if family in ("DataFrame", "Series"):
            return self._frame(samples, family == "Series")
        raise NoForm

    def _text(self, values: list[str]) -> Form:
        distinct = sorted(set(values) - {""})
        public = [each for each in distinct if self._is_public(each)]
        letters = sorted(set("".join(distinct)))
        if 2 * sum(each in self.special_words for each in distinct) >= len(distinct):  # They name settings.
            if not public:
                raise NoForm
            return OneOf(public)
        if len(public) == len(distinct) > 1 and max(map(len, distinct)) > 1:
            return OneOf(public)
        if len(letters) <= MAX_ALPHABET and sum(map(len, distinct)) >= 3 * len(letters):  # Such as DNA.
            if not all(map(self._is_public, letters)):
                raise NoForm
            length = Dimension({}, min(map(len, values)), is_leading=True, is_ragged=True)
            return SequenceForm(["".join], length, OneOf(letters), None)
        patterns = {next((each for each in _WORDS if re.fullmatch(each, value)), None) for value in values}
        if not any(patterns):
            raise NoForm
        return Either([OneOf(_WORDS[each], grows=True) for each in _WORDS if each in patterns])

    def _is_public(self, word: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", self.public_text))

    def _sequence(self, samples: Samples) -> Form:
        values = [value for _, value in samples]
        kinds = list(dict.fromkeys(map(type, values)))
        lengths = set(map(len, values))
        is_mixed = any(len(set(map(_family, each))) > 1 for each in values)
        if (
            len(lengths) == 1
            and 0 < len(values[0]) <= 4
            and (kinds == [tuple] or (is_mixed and kinds == [list]))
        ):
            return self.record(kinds[0], samples)
        length = self._dimension([(call, len(value)) for call, value in samples], True)
        members = [(call, each) for call, value in samples for each in _in_order(value)[:MAX_MEMBERS_READ]]
        member = self.read(members) if members else OneOf([None])
        return SequenceForm(kinds, length, member, _direction(values), _rising_columns(values))

    def _mapping(self, samples: Samples) -> Form:
        keys = list(samples[0][1])
        is_named = all(key in self.special_words or str(key) in self.public_text for key in keys)
        if is_named and all(
            list(value) == keys and all(isinstance(key, str) for key in keys) for _, value in samples
        ):
            return self.record(dict, samples)
        pairs = [(call, pair) for call, value in samples for pair in list(value.items())[:MAX_MEMBERS_READ]]
        length = self._dimension([(call, len(value)) for call, value in samples], True)
        return SequenceForm([dict], length, self.record(tuple, pairs), None)

    def _array(self, samples: Samples) -> Form:
        arrays = [value for _, value in samples]
        first = arrays[0]
        members = [
            (call, each) for call, value in samples for each in value.ravel()[:MAX_MEMBERS_READ].tolist()
        ]
        shape = [
            self._dimension([(call, value.shape[axis]) for call, value in samples], axis == 0)
            for axis in range(first.ndim)
        ]
        form = ArrayForm(shape, self.read(members), first.dtype if first.dtype.kind in "biufO" else None)
        filled = [each for each in arrays if each.size]
        if first.dtype.kind not in "iuf" or not first.ndim or not filled:
            return form
        if first.ndim == 1:
            form.descending = _direction([each.tolist() for each in arrays])
        if first.ndim == 2:
            form.rising_columns = _rising_columns(arrays)
        sums_to_one = all((each >= 0).all() and np.allclose(each.sum(axis=-1), 1) for each in filled)
        form.is_one_hot = sums_to_one and all(np.isin(each, (0, 1)).all() for each in filled)
        form.sums_to_one = sums_to_one and not form.is_one_hot
        form.starts_with_ones = all((each[..., 0] == 1).all() for each in filled) and (
            first.ndim == 2 or len(filled) > 2
        )
        form.is_symmetric = first.ndim == 2 and all(
            each.shape == each.T.shape and np.allclose(each, each.T) for each in filled
        )
        return form

    def _frame(self, samples: Samples, is_series: bool) -> Form:
        frames = [(call, value.to_frame(value.name) if is_series else value) for call, value in samples]
        first = frames[0][1]
        frames = [(call, each) for call, each in frames if list(each.columns) == list(first.columns)]
        if not first.columns.is_unique or any(each.index.dtype.kind not in "iu" for _, each in frames):
            raise NoForm
        length = self._dimension([(call, len(each)) for call, each in frames], True)
        columns = {}
        for place, name in enumerate(first.columns):
            cells = [
                (call, cell) for call, each in frames for cell in each.iloc[:MAX_MEMBERS_READ, place].tolist()
            ]
            dtype = first.dtypes.iloc[place]
            columns[name] = (self.read(cells), "category" if dtype.name == "category" else dtype)
        has_own_index = any(list(each.index) != list(range(len(each))) for _, each in frames)
        return FrameForm(
            length, columns, is_series, has_own_index, _rising_columns([each for _, each in frames])
        )

    def _dimension(self, lengths: list[tuple[int, int]], is_leading: bool) -> Dimension:
        seen = dict(lengths)
        new = Dimension(seen, min(length for _, length in lengths), is_leading, len(set(lengths)) > len(seen))
        if new.is_ragged:
            return new
        for old in self.dimensions:
            gaps = {length - old.seen[call] for call, length in seen.items() if call in old.seen}
            if gaps == {0} or (len(set(seen.values())) > 2 and gaps in ({1}, {-1})):
                new.follows = (old, gaps.pop())
                return new
        self.dimensions.append(new)
        return new


def _family(value: Any) -> str:
    """Values of one family can share a form."""
    if value is None or (isinstance(value, float) and value != value):
        return "None" if value is None else "NaN"
    if isinstance(value, np.generic):
        return _family(value.item())
    if isinstance(value, np.ndarray):
        return f"array {value.ndim} {value.dtype.kind}"
    if type(value) in (list, tuple):
        return "sequence"
    return f"Tensor {value.ndim} {value.dtype}" if type(value).__name__ == "Tensor" else type(value).__name__


def _in_order(members: Any) -> list[Any]:
    """A set's own order differs from one run to the next."""
    return sorted(members, key=repr) if isinstance(members, set) else list(members)


def _number(values: list[Any], kind: type) -> Form:
    values = [each for each in values if abs(each) < float("inf")]
    if not values:
        raise NoForm
    for labels in ((0, 1), (-1, 1)):
        if set(values) == set(labels):
            return OneOf(list(map(kind, labels)))
    least = min(values)
    most = max(values)
    is_whole = all(each == int(each) for each in values)
    if not is_whole and least >= 0 and most <= 1:
        return NumberForm(float, 1, 9, 0.1)
    low = -9 if least < 0 else int(least > 0)
    high = 9 if most > 0 else -int(most < 0)
    if is_whole:
        return NumberForm(kind, low, high, digits=min(4, len(str(int(abs(most))))))
    return NumberForm(float, low, high, 0.5)


def _direction(sequences: list[Any]) -> bool | None:
    """Whether all are in descending order; None if they are in no order, or too short to tell."""
    lists = [list(each) for each in sequences if not isinstance(each, set)]
    with suppress(TypeError, ValueError, RuntimeError):
        for descending in (False, True) if any(len(each) > 1 for each in lists) else ():
            if all(each == sorted(each, reverse=descending) for each in lists):
                return descending
    return None


def _rising_columns(tables: list[Any]) -> list[int]:
    """The places of the columns that are in ascending order in all of them."""
    tables = [list(plain(each))[:MAX_MEMBERS_READ] for each in tables]
    rows = [row for each in tables for row in each]
    if not rows or not all(type(row) in (list, tuple) and len(row) == len(rows[0]) for row in rows):
        return []
    return [
        place
        for place in range(len(rows[0]))
        if len({_family(row[place]) for row in rows}) == 1
        and _direction([[row[place] for row in each] for each in tables]) is False
    ]
