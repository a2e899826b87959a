"""pandas' single values: moments, durations, periods, intervals, date offsets and the marks for a gap."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, time, timedelta, timezone
from functools import cache
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Codec, Spend
from grader.sandbox.wire.codecs.fields import (
    NONE,
    Singleton,
    derived_from,
    exactly,
    require,
    require_within,
    tuple_of,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import pd
from grader.sandbox.wire.codecs.times import checked_zone, portable_zone
from grader.sandbox.wire.errors import WireError

UNITS = ("s", "ms", "us", "ns")
MAX_CALENDAR_STEPS = 100_000
"""Some offsets move one step at a time."""
_VALUES_PER_OFFSET = 50
_OPTION_RANGES = {
    "month": range(1, 13),
    "startingMonth": range(1, 13),
    "weekday": range(7),
    "week": range(4),
    "qtr_with_extra_week": range(1, 5),
    "day": range(1, 32),
    "day_of_month": range(1, 28),
}
"""pandas uses some of these as positions in a table without checking them."""


def checked_moments(values: Any) -> Any:
    """numpy's dates or durations, which must be in one of pandas' units."""
    unit, count = np.datetime_data(values.dtype)
    require(unit in UNITS and count == 1 and values.dtype.isnative, "not one of pandas' units")
    return values


def in_zone(moments: Any, zone: Any) -> Any:
    """A timestamp, or an array of them, from its naive form in UTC."""
    if checked_zone(zone) is None:
        return moments
    years = np.atleast_1d(np.asarray(moments.to_numpy()).astype("M8[Y]"))
    require_within(
        years[~np.isnat(years)].astype(np.int64) + 1970, MINYEAR, MAXYEAR + 1
    )  # A zone knows no others.
    return moments.tz_localize(timezone.utc).tz_convert(zone)


def checked_period_dtype(offset: Any) -> Any:
    require(0 < derived_from(offset, pd.offsets.BaseOffset).n <= MAX_CALENDAR_STEPS, "not a period's length")
    return pd.PeriodDtype(offset)


class _NA(Singleton):
    name = "pandas.NA"


class _NaT(Singleton):
    name = "pandas.NaT"
    is_nameable = False


class _Timestamp(Codec):
    name = "pandas.Timestamp"
    is_nameable = False  # It opens the file of any zone that it is given by name.

    def take_apart(self, value: Any) -> Any:
        return value.asm8, portable_zone(value.tz)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        moment, zone = unpack(fields, np.datetime64, object)
        return in_zone(pd.Timestamp(checked_moments(moment)), zone)


class _Timedelta(Codec):
    name = "pandas.Timedelta"

    def take_apart(self, value: Any) -> Any:
        return value.asm8

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return pd.Timedelta(checked_moments(exactly(fields, np.timedelta64)))


class _Period(Codec):
    name = "pandas.Period"

    def take_apart(self, value: Any) -> Any:
        return int(value.ordinal), value.freq

    def put_together(self, fields: Any, spend: Spend) -> Any:
        ordinal, offset = unpack(fields, int, object)
        return pd.Period(ordinal=ordinal, freq=checked_period_dtype(offset).freq)


class _Interval(Codec):
    name = "pandas.Interval"

    def take_apart(self, value: Any) -> Any:
        return value.left, value.right, value.closed

    def put_together(self, fields: Any, spend: Spend) -> Any:
        left, right, closed = unpack(fields, object, object, str)
        ends = (int, float, np.integer, np.floating, pd.Timestamp, pd.Timedelta)
        return pd.Interval(derived_from(left, ends), derived_from(right, ends), closed)


@cache
def _offset_types() -> dict[str, type]:
    exported = [each for each in vars(pd.offsets).values() if isinstance(each, type)]
    offsets = [kind for kind in exported if issubclass(kind, pd.offsets.BaseOffset)]
    return {kind.__name__: kind for kind in offsets if kind.__name__ not in ("BaseOffset", "Tick")}


class _Offset(Codec):
    name = "pandas.offset"

    def take_apart(self, value: Any) -> Any:
        options = dict(value.kwds)
        if (calendar := options.pop("calendar", None)) is not None:
            options["holidays"] = options["holidays"] or tuple(calendar.holidays)
            if not np.array_equal(calendar.weekmask, np.busdaycalendar(options["weekmask"]).weekmask):
                options["weekmask"] = tuple(calendar.weekmask.tolist())
        for name, option in options.items():
            if isinstance(option, np.generic):
                options[name] = option.item()
            elif isinstance(option, list):
                options[name] = tuple(option)
            elif not isinstance(option, (int, float, str, tuple, timedelta, NONE)):
                raise WireError(f"a date offset with a {type(option).__name__} is not plain data")
        return type(value).__name__, int(value.n), bool(value.normalize), options

    def put_together(self, fields: Any, spend: Spend) -> Any:
        name, count, normalize, options = unpack(fields, str, int, bool, dict)
        kind = _offset_types()[name]
        require(issubclass(kind, pd.offsets.Tick) or abs(count) <= MAX_CALENDAR_STEPS, "too long an offset")
        spend(_VALUES_PER_OFFSET)
        for option_name, option in options.items():
            require(exactly(option_name, str) != "calendar", "not an offset's option")
            exactly(option, (int, float, str, tuple, timedelta, pd.Timedelta, NONE))
            if option_name in _OPTION_RANGES and option is not None:
                require(exactly(option, int) in _OPTION_RANGES[option_name], "not an offset's option")
            elif type(option) is tuple:
                spend(len(tuple_of(option, (bool, int, time, np.datetime64))))
        return kind(n=count, normalize=normalize, **options)


def codecs() -> dict[type, Codec]:
    return {
        type(pd.NA): _NA(pd.NA),
        type(pd.NaT): _NaT(pd.NaT),
        pd.Timestamp: _Timestamp(),
        pd.Timedelta: _Timedelta(),
        pd.Period: _Period(),
        pd.Interval: _Interval(),
        **dict.fromkeys(_offset_types().values(), _Offset()),
    }
