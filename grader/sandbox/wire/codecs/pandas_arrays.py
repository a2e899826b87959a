"""What a column or an index holds: a numpy array, or one of pandas' own."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Spend
from grader.sandbox.wire.codecs.fields import (
    BYTES_PER_VALUE,
    JUNK_TEXT,
    derived_from,
    own_array,
    require,
    require_within,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import pd
from grader.sandbox.wire.codecs.numpy_content import junk_array
from grader.sandbox.wire.codecs.pandas_scalars import checked_moments, in_zone
from grader.sandbox.wire.codecs.times import portable_zone
from grader.sandbox.wire.errors import WireError

_NUMPY_KINDS = "biufcOS"
"""What pandas keeps in numpy's own arrays."""


def column_field(values: Any) -> Any:
    if isinstance(values, np.ndarray):
        return np.asarray(values)
    if not isinstance(values, tuple(codecs())):
        raise WireError(f"a column of dtype {values.dtype} is not plain data")
    return values


def column_from(field: Any, spend: Spend) -> Any:
    """A column's values, in memory of their own."""
    if type(field) is np.ndarray:
        return own_array(field, spend, _NUMPY_KINDS, 1)
    spend(len(derived_from(field, tuple(codecs()))) * 8 // BYTES_PER_VALUE)
    return field.copy()


def junk_column(values: Any) -> Any:
    """One meaningless entry of this dtype. It is not a gap if it can be helped, since pandas skips gaps."""
    dtype = values.dtype
    if isinstance(values, np.ndarray):
        return junk_array((1,), dtype)
    if isinstance(dtype, pd.StringDtype):
        return pd.array([JUNK_TEXT], dtype)
    if isinstance(values, _masked_types()):
        return dtype.construct_array_type()(junk_array((1,), dtype.numpy_dtype), np.zeros(1, bool))
    if isinstance(values, pd.arrays.IntervalArray) and dtype.subtype.kind in "iu":  # These have no gap.
        end = junk_array((1,), dtype.subtype)
        return pd.arrays.IntervalArray.from_arrays(end, end, closed=values.closed)
    return values.take([-1], allow_fill=True)


def _masked_types() -> tuple[type, ...]:
    return pd.arrays.BooleanArray, pd.arrays.IntegerArray, pd.arrays.FloatingArray


class _Array(Codec):
    takes_subclasses = True
    is_mutable = True
    hides_shared_memory = True

    def refill(self, target: Any, new: Any) -> None:
        if len(target) != len(new) or target.dtype != new.dtype:
            raise WireError("an array's length or dtype was changed in place")
        if not getattr(target, "_readonly", False):  # If so, it is a view, and changes with its base.
            target[:] = new

    def with_junk(self, value: Any) -> Any:
        return None if len(value) else junk_column(value)


class _Wrapped(_Array):
    name = "pandas.NumpyExtensionArray"

    def take_apart(self, value: Any) -> Any:
        return np.asarray(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return pd.arrays.NumpyExtensionArray(own_array(fields, spend, _NUMPY_KINDS + "U", 1))


class _Masked(_Array):
    name = "pandas.nullable_array"

    def take_apart(self, value: Any) -> Any:
        return value.to_numpy(value.dtype.numpy_dtype, na_value=False), value.isna()

    def put_together(self, fields: Any, spend: Spend) -> Any:
        numbers, gaps = unpack(fields, np.ndarray, np.ndarray)
        require(numbers.dtype.isnative and numbers.dtype.char not in "eg", "not a nullable dtype")
        booleans, integers, floats = _masked_types()
        kind = {"b": booleans, "i": integers, "u": integers, "f": floats}[numbers.dtype.kind]
        return kind(own_array(numbers, spend, dimensions=1), own_array(gaps, spend, "b", 1))


class _Strings(_Array):
    name = "pandas.StringArray"

    def take_apart(self, value: Any) -> Any:
        return value.dtype, value.to_numpy(object, na_value=""), np.asarray(value.isna())

    def put_together(self, fields: Any, spend: Spend) -> Any:
        dtype, texts, gaps = unpack(fields, pd.StringDtype, np.ndarray, np.ndarray)
        texts = own_array(texts, spend, "O", 1)
        require(set(map(type, texts)) <= {str, np.str_}, "not text")
        texts[own_array(gaps, spend, "b", 1)] = None
        return pd.array(texts, dtype)


class _Categorical(_Array):
    name = "pandas.Categorical"

    def take_apart(self, value: Any) -> Any:
        return value.dtype, np.asarray(value.codes)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        dtype, codes = unpack(fields, pd.CategoricalDtype, np.ndarray)
        codes = own_array(codes, spend, "i", 1)
        require_within(codes, -1, len(dtype.categories))
        return pd.Categorical.from_codes(codes, dtype=dtype)


class _Dates(_Array):
    name = "pandas.DatetimeArray"

    def take_apart(self, value: Any) -> Any:
        return value.asi8.view(f"M8[{value.unit}]"), portable_zone(value.tz)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        moments, zone = unpack(fields, np.ndarray, object)
        return in_zone(pd.array(checked_moments(own_array(moments, spend, "M", 1))), zone)


class _Durations(_Array):
    name = "pandas.TimedeltaArray"

    def take_apart(self, value: Any) -> Any:
        return np.asarray(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return pd.array(checked_moments(own_array(fields, spend, "m", 1)))


class _Periods(_Array):
    name = "pandas.PeriodArray"

    def take_apart(self, value: Any) -> Any:
        return value.dtype, value.asi8

    def put_together(self, fields: Any, spend: Spend) -> Any:
        dtype, ordinals = unpack(fields, pd.PeriodDtype, np.ndarray)
        return pd.arrays.PeriodArray(own_array(ordinals, spend, "i", 1).astype(np.int64), dtype=dtype)


class _Intervals(_Array):
    name = "pandas.IntervalArray"

    def take_apart(self, value: Any) -> Any:
        return column_field(value.left._values), column_field(value.right._values), value.closed

    def put_together(self, fields: Any, spend: Spend) -> Any:
        left, right, closed = unpack(fields, object, object, str)
        ends = [column_from(left, spend), column_from(right, spend)]
        require(all(each.dtype.kind in "iufMm" for each in ends), "not the ends of intervals")
        return pd.arrays.IntervalArray.from_arrays(*ends, closed=closed)


class _Sparse(_Array):
    name = "pandas.SparseArray"
    is_mutable = False

    def take_apart(self, value: Any) -> Any:
        positions = value.sp_index.to_int_index().indices
        return value.dtype, len(value), positions, value.sp_values, value.kind == "block"

    def put_together(self, fields: Any, spend: Spend) -> Any:
        dtype, length, positions, values, in_blocks = unpack(
            fields, pd.SparseDtype, int, np.ndarray, np.ndarray, bool
        )
        require(length >= 0, "not a sparse array")
        spend(length * max(32, values.itemsize) // BYTES_PER_VALUE)  # Most things done to it fill it in.
        positions = own_array(positions, spend, "i", 1)
        require_within(positions, 0, length)
        require(
            values.shape == positions.shape and (positions[1:] > positions[:-1]).all(), "not a sparse array"
        )
        index = pd._libs.sparse.IntIndex(length, positions.astype(np.int32))
        if in_blocks:
            index = index.to_block_index()
        values = own_array(values, spend, _NUMPY_KINDS + "Mm")
        return pd.arrays.SparseArray(values, sparse_index=index, dtype=dtype)


@cache
def codecs() -> dict[type, Codec]:
    return {
        pd.arrays.NumpyExtensionArray: _Wrapped(),
        **dict.fromkeys(_masked_types(), _Masked()),
        **dict.fromkeys((pd.arrays.StringArray, pd.arrays.ArrowStringArray), _Strings()),
        pd.Categorical: _Categorical(),
        pd.arrays.DatetimeArray: _Dates(),
        pd.arrays.TimedeltaArray: _Durations(),
        pd.arrays.PeriodArray: _Periods(),
        pd.arrays.IntervalArray: _Intervals(),
        pd.arrays.SparseArray: _Sparse(),
    }
