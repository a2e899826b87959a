"""pandas' own dtypes. None is ever parsed from text, which could name a zone's file or another library."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Member, Spend
from grader.sandbox.wire.codecs.fields import derived_from, exactly, require, unpack
from grader.sandbox.wire.codecs.lazy import pd
from grader.sandbox.wire.codecs.pandas_scalars import UNITS, checked_period_dtype
from grader.sandbox.wire.codecs.times import checked_zone, portable_zone

_NULLABLE = "Boolean Int8 Int16 Int32 Int64 UInt8 UInt16 UInt32 UInt64 Float32 Float64"


@cache
def _nullable_types() -> dict[str, type]:
    return {f"{name}Dtype": getattr(pd, f"{name}Dtype") for name in _NULLABLE.split()}


@cache
def _has_arrow() -> bool:
    return find_spec("pyarrow") is not None


class _Nullable(Codec):
    name = "pandas.nullable_dtype"

    def take_apart(self, value: Any) -> Any:
        return type(value).__name__

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return _nullable_types()[exactly(fields, str)]()


class _String(Codec):
    name = "pandas.StringDtype"

    def take_apart(self, value: Any) -> Any:
        return value.storage != "python", value.na_value is pd.NA

    def put_together(self, fields: Any, spend: Spend) -> Any:
        uses_arrow, gap_is_na = unpack(fields, bool, bool)
        storage = "pyarrow" if uses_arrow and _has_arrow() else "python"
        return pd.StringDtype(storage) if gap_is_na else pd.StringDtype(storage, na_value=np.nan)


class _Categorical(Codec):
    name = "pandas.CategoricalDtype"

    def take_apart(self, value: Any) -> Any:
        return value.categories, bool(value.ordered)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        categories, is_ordered = unpack(fields, object, bool)
        return pd.CategoricalDtype(
            None if categories is None else derived_from(categories, pd.Index), is_ordered
        )


class _ZonedDates(Codec):
    name = "pandas.DatetimeTZDtype"
    is_nameable = False  # It opens the file of any zone that it is given by name.

    def take_apart(self, value: Any) -> Any:
        return value.unit, portable_zone(value.tz)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        unit, zone = unpack(fields, str, object)
        require(unit in UNITS, "not one of pandas' units")
        return pd.DatetimeTZDtype(unit, checked_zone(zone))


class _Period(Codec):
    name = "pandas.PeriodDtype"

    def take_apart(self, value: Any) -> Any:
        return value.freq

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return checked_period_dtype(fields)


class _Interval(Codec):
    name = "pandas.IntervalDtype"

    def take_apart(self, value: Any) -> Any:
        return value.subtype, value.closed

    def put_together(self, fields: Any, spend: Spend) -> Any:
        subtype, closed = unpack(fields, object, (str, type(None)))
        if subtype is not None:
            derived_from(subtype, (np.dtype, pd.api.extensions.ExtensionDtype))
        return pd.IntervalDtype(subtype, closed)


class _Sparse(Codec):
    name = "pandas.SparseDtype"

    def take_apart(self, value: Any) -> Any:
        return value.subtype, Member(value.fill_value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        subtype, fill = unpack(fields, object, object)
        if fill is not None and fill is not pd.NA and fill is not pd.NaT:
            derived_from(fill, (int, float, complex, str, np.generic, pd.Timestamp, pd.Timedelta))
        return pd.SparseDtype(derived_from(subtype, np.dtype), fill)


def codecs() -> dict[type, Codec]:
    return {
        **dict.fromkeys(_nullable_types().values(), _Nullable()),
        pd.StringDtype: _String(),
        pd.CategoricalDtype: _Categorical(),
        pd.DatetimeTZDtype: _ZonedDates(),
        pd.PeriodDtype: _Period(),
        pd.IntervalDtype: _Interval(),
        pd.SparseDtype: _Sparse(),
    }
