"""Dates, times, durations and time zones."""

from __future__ import annotations

import sys
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any

from grader.sandbox.wire.codecs.base import Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import NONE, derived_from, exactly, require, unpack
from grader.sandbox.wire.codecs.lazy import pytz
from grader.sandbox.wire.errors import WireError


def portable_zone(zone: Any) -> Any:
    """The zone, or for one of dateutil's, the standard library's equal of it."""
    package = str(type(zone).__module__).partition(".")[0]
    if zone is None or package in ("datetime", "zoneinfo", "pytz"):
        return zone
    if package == "dateutil":
        if (key := getattr(zone, "_filename", "").rpartition("zoneinfo/")[2]) in _zone_keys():
            return _named_zone(key)
        if (offset := zone.utcoffset(None)) is not None:
            return timezone(offset)
    raise WireError(f"a time zone of type {type(zone).__name__} is not plain data")


def checked_zone(field: Any) -> tzinfo | None:
    kinds: list[type] = [NONE, timezone]
    if "zoneinfo" in sys.modules:
        kinds.append(sys.modules["zoneinfo"].ZoneInfo)
    if "pytz" in sys.modules:
        kinds += [pytz.BaseTzInfo, pytz._FixedOffset]
    zone: tzinfo | None = derived_from(field, tuple(kinds))
    return zone


@cache
def _zone_keys() -> frozenset[str]:
    import zoneinfo

    return frozenset(zoneinfo.available_timezones())


def _named_zone(key: str) -> tzinfo:
    import zoneinfo

    require(key in _zone_keys(), "an unknown time zone")  # A key is a file's name.
    return zoneinfo.ZoneInfo(key)


class _Date(Codec):
    name = "date"

    def take_apart(self, value: Any) -> Any:
        return value.year, value.month, value.day

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return date(*unpack(fields, int, int, int))


class _Time(Codec):
    name = "time"

    def take_apart(self, value: Any) -> Any:
        zone = portable_zone(value.tzinfo)
        return value.hour, value.minute, value.second, value.microsecond, value.fold, zone

    def put_together(self, fields: Any, spend: Spend) -> Any:
        hour, minute, second, microsecond, fold, zone = unpack(fields, int, int, int, int, int, object)
        return time(hour, minute, second, microsecond, checked_zone(zone), fold=fold)


class _DateTime(Codec):
    name = "datetime"

    def take_apart(self, value: Any) -> Any:
        return value.date(), value.timetz().replace(tzinfo=portable_zone(value.tzinfo))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return datetime.combine(*unpack(fields, date, time))


class _TimeDelta(Codec):
    name = "timedelta"

    def take_apart(self, value: Any) -> Any:
        return value.days, value.seconds, value.microseconds

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return timedelta(*unpack(fields, int, int, int))


class _TimeZone(Codec):
    name = "timezone"

    def take_apart(self, value: Any) -> Any:
        offset, *given_name = value.__getinitargs__()
        return offset, next(iter(given_name), None)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        offset, name = unpack(fields, timedelta, (str, NONE))
        return timezone(offset) if name is None else timezone(offset, name)


class _ZoneInfo(Codec):
    name = "zoneinfo.ZoneInfo"
    is_nameable = False

    def take_apart(self, value: Any) -> Any:
        if value.key is None:
            raise WireError("a time zone that was read from a file is not plain data")
        return value.key

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return _named_zone(exactly(fields, str))


class _PytzZone(Codec):
    """What pandas 2 uses. A zone with summer time is a separate object for each of its offsets."""

    name = "pytz.zone"
    takes_subclasses = True
    is_nameable = False

    def take_apart(self, value: Any) -> Any:
        if value.zone is None:
            return value._minutes
        has_offsets = isinstance(value, pytz.tzinfo.DstTzInfo)
        return value.zone, (value._utcoffset, value._dst, value._tzname) if has_offsets else None

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if type(fields) is int:
            return pytz.FixedOffset(fields)
        key, offset = unpack(fields, str, (tuple, NONE))
        require(key in pytz.all_timezones_set, "an unknown time zone")
        zone = pytz.timezone(key)
        return zone if offset is None else zone._tzinfos[unpack(offset, timedelta, timedelta, str)]


def codecs() -> dict[type, Codec]:
    return {
        date: _Date(),
        time: _Time(),
        datetime: _DateTime(),
        timedelta: _TimeDelta(),
        timezone: _TimeZone(),
    }


def zoneinfo_support() -> Support:
    import zoneinfo

    return Support({zoneinfo.ZoneInfo: _ZoneInfo()})


def pytz_support() -> Support:
    return Support(dict.fromkeys((pytz.BaseTzInfo, pytz._FixedOffset), _PytzZone()))
