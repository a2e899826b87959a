"""pandas' frames, series and indexes."""

from __future__ import annotations

import warnings
from contextlib import suppress
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs import pandas_arrays, pandas_dtypes, pandas_scalars
from grader.sandbox.wire.codecs.base import Ambient, Codec, Member, Spend, Support
from grader.sandbox.wire.codecs.fields import (
    BYTES_PER_VALUE,
    JUNK_TEXT,
    derived_from,
    member_dict,
    members,
    own_array,
    require,
    require_within,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import pd
from grader.sandbox.wire.codecs.pandas_arrays import column_field, column_from, junk_column
from grader.sandbox.wire.format import MAX_HASH_COLLISIONS

_VALUES_PER_COLUMN = 40
_VALUES_PER_CALENDAR_STEP = 10
_OPTIONS = (
    "display.max_columns",
    "display.max_rows",
    "display.precision",
    "display.width",
    "future.infer_string",
    "mode.chained_assignment",
)


def _index_of(values: Any, name: Any) -> Any:
    return pd.Index(values, dtype=values.dtype, name=name, tupleize_cols=False)


def _check_hashes(labels: np.ndarray) -> None:
    """Labels may repeat, but different numbers with one hash would take quadratic time to look up."""
    first: dict[int, Any] = {}
    numbers = [label for label in labels if type(label) is int]
    collisions = sum(first.setdefault(hash(number), number) != number for number in numbers if number != -1)
    require(collisions <= MAX_HASH_COLLISIONS, "its labels collide")


class _Index(Codec):
    name = "pandas.Index"
    takes_subclasses = True
    hides_shared_memory = True

    def take_apart(self, value: Any) -> Any:
        has_step = isinstance(value, (pd.DatetimeIndex, pd.TimedeltaIndex))
        return column_field(value._values), Member(value.name), value.freq if has_step else None

    def put_together(self, fields: Any, spend: Spend) -> Any:
        values, name, step = unpack(fields, object, object, object)
        spend(_VALUES_PER_COLUMN)
        values = column_from(values, spend)
        if type(values) is np.ndarray and values.dtype.hasobject:
            _check_hashes(values)
        index = _index_of(values, name)
        if step is None:
            return index
        require(type(index) in (pd.DatetimeIndex, pd.TimedeltaIndex), "only times have a frequency")
        if not isinstance(derived_from(step, pd.offsets.BaseOffset), (pd.offsets.Tick, pd.offsets.Day)):
            spend(len(index) * _VALUES_PER_CALENDAR_STEP)
        with suppress(ValueError):  # pandas sometimes keeps a frequency that the values no longer have.
            return type(index)(index, freq=step)
        return index

    def with_junk(self, value: Any) -> Any:
        return None if len(value) else _junk_index(value)


class _RangeIndex(_Index):
    name = "pandas.RangeIndex"

    def take_apart(self, value: Any) -> Any:
        return int(value.start), int(value.stop), int(value.step), Member(value.name)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        *limits, name = unpack(fields, int, int, int, object)
        require(all(abs(each) < 2**63 for each in limits), "not a range of labels")
        spend(len(range(*limits)) * 8 // BYTES_PER_VALUE)
        return pd.RangeIndex(*limits, name=name)


class _MultiIndex(_Index):
    name = "pandas.MultiIndex"

    def take_apart(self, value: Any) -> Any:
        return tuple(value.levels), tuple(map(np.asarray, value.codes)), members(value.names)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        levels, codes, names = unpack(fields, tuple, tuple, tuple)
        codes = [own_array(each, spend, "i", 1) for each in codes]
        for level, positions in zip(levels, codes, strict=True):
            require_within(positions, -1, len(derived_from(level, pd.Index)))
        return pd.MultiIndex(levels, codes, names=names)


def _junk_index(index: Any) -> Any:
    if isinstance(index, pd.MultiIndex):
        return pd.MultiIndex.from_arrays([_junk_index(level) for level in index.levels], names=index.names)
    if isinstance(index, pd.RangeIndex):
        return pd.RangeIndex(1, name=index.name)
    return pd.Index(junk_column(index._values), name=index.name)


def _series_of(values: Any) -> Any:
    return pd.Series(values, dtype=values.dtype, copy=False)  # With its dtype, so that nothing is guessed.


def _frame_of(columns: list[Any], labels: Any, index: Any) -> Any:
    require(all(len(each) == len(index) for each in columns), "columns of different lengths")
    frame = pd.DataFrame(dict(enumerate(map(_series_of, columns))), index=pd.RangeIndex(len(index)))
    frame.index = index
    frame.columns = labels
    return frame


class _Labelled(Codec):
    """What a series and a frame have in common."""

    takes_subclasses = True
    is_mutable = True
    hides_shared_memory = True

    def notes_of(self, value: Any) -> Any:
        return member_dict(value.attrs.items()), value.flags.allows_duplicate_labels

    def with_notes(self, value: Any, notes: Any) -> Any:
        value.attrs, value.flags.allows_duplicate_labels = unpack(notes, dict, bool)
        return value

    def refill(self, target: Any, new: Any) -> None:
        vars(target).pop("_is_copy", None)  # pandas 2 has already warned whoever made the change.
        target._update_inplace(new)  # What pandas' own `inplace=True` ends with.
        self.with_notes(target, (new.attrs, new.flags.allows_duplicate_labels))


class _Series(_Labelled):
    name = "pandas.Series"

    def take_apart(self, value: Any) -> Any:
        return column_field(value._values), value.index, Member(value.name), self.notes_of(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        values, index, name, notes = unpack(fields, object, object, object, tuple)
        spend(_VALUES_PER_COLUMN)
        series = _series_of(column_from(values, spend))
        series.index = derived_from(index, pd.Index)
        series.name = name
        return self.with_notes(series, notes)

    def refill(self, target: Any, new: Any) -> None:
        super().refill(target, new)
        target.name = new.name

    def with_junk(self, value: Any) -> Any:
        if len(value):
            return None
        return _series_of(junk_column(value._values)).set_axis(_junk_index(value.index)).rename(value.name)


class _DataFrame(_Labelled):
    name = "pandas.DataFrame"

    def take_apart(self, value: Any) -> Any:
        columns = tuple(map(column_field, value._iter_column_arrays()))  # A Series for each is far slower.
        return columns, value.columns, value.index, self.notes_of(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        columns, labels, index, notes = unpack(fields, tuple, object, object, tuple)
        spend(_VALUES_PER_COLUMN * (len(columns) + 4))
        columns = [column_from(each, spend) for each in columns]
        frame = _frame_of(columns, derived_from(labels, pd.Index), derived_from(index, pd.Index))
        return self.with_notes(frame, notes)

    def with_junk(self, value: Any) -> Any:
        if value.size:
            return None
        index = value.index if len(value) else _junk_index(value.index)
        if not len(value.columns):
            return pd.DataFrame({JUNK_TEXT: np.nan}, index=index)
        return _frame_of([junk_column(each) for each in value._iter_column_arrays()], value.columns, index)


def _read_options() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Reading a deprecated one must not fail a check that bans warnings.
        return tuple(map(pd.get_option, _OPTIONS))


def _write_options(values: Any) -> None:
    for name, old, new in zip(_OPTIONS, _read_options(), values, strict=True):
        if new != old:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Whoever set it first was warned, if it is deprecated.
                pd.set_option(name, new)


def support() -> Support:
    for kind in (pd.Series, pd.DataFrame):
        # A label is also an attribute, and numpy would follow the value under this one into our memory.
        kind._internal_names_set.add("__array_interface__")
    indexes = (pd.DatetimeIndex, pd.TimedeltaIndex, pd.PeriodIndex, pd.IntervalIndex, pd.CategoricalIndex)
    return Support(
        codecs={
            pd.DataFrame: _DataFrame(),
            pd.Series: _Series(),
            pd.Index: _Index(),
            pd.RangeIndex: _RangeIndex(),
            pd.MultiIndex: _MultiIndex(),
            **pandas_arrays.codecs(),
            **pandas_dtypes.codecs(),
            **pandas_scalars.codecs(),
        },
        ambient=[Ambient("pandas.options", _read_options, _write_options)],
        types={kind.__name__: kind for kind in indexes},
    )
