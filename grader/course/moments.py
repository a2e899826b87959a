"""Dates with a time of day, as staff write them."""

from __future__ import annotations

import re
from datetime import datetime, timedelta, timezone

# The year comes first: 01/02/2026 is two different days in two countries.
_MOMENT = re.compile(
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:t|,?\s+(?:at\s+)?)"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r"\s*(?:(?P<half>[ap])\.?\s?m\.?)?"
    r"\s*(?:(?P<utc>z|utc|gmt)|(?P<sign>[-+−])(?P<hours_off>\d\d)(?::?(?P<minutes_off>[0-5]\d))?)?"
)
_EXAMPLE = "2026-10-31 23:59"


def read_moment(text: str) -> datetime:
    """`2026-10-31 23:59` or `2026-10-31 11:59 PM`, perhaps with an offset. A ValueError says what to write."""
    found = _MOMENT.fullmatch(text.strip().lower().replace("：", ":"))
    if not found or not (found["minute"] or found["half"]):
        raise ValueError(
            f"`{text}` is not a date with a time of day; write it like {_EXAMPLE}, "
            "with the year first and no name of a time zone."
        )
    if found["half"] == "a" and found["hour"] == "12" and not int(found["minute"] or 0):
        raise ValueError(f"`{text}` could be the start or the end of that day; write 00:00 or 23:59.")
    try:
        day = datetime(int(found["year"]), int(found["month"]), int(found["day"]), tzinfo=_zone(found))
        return _at_time(day, found)
    except (ValueError, OverflowError):
        raise ValueError(f"there is no such day or time as `{text}`; write it like {_EXAMPLE}.") from None


def _at_time(day: datetime, found: re.Match[str]) -> datetime:
    hour = int(found["hour"])
    minute = int(found["minute"] or 0)
    second = int(found["second"] or 0)
    microsecond = int((found["fraction"] or "").ljust(6, "0")[:6])
    if found["half"] == "p" and 1 <= hour < 12:
        hour += 12
    elif found["half"] == "a" and hour == 12:
        hour = 0
    if found["half"] and (found["half"] == "p") != (hour >= 12):
        raise ValueError("the hour is in the other half of the day")
    if (hour, minute, second) == (24, 0, 0):
        return day + timedelta(days=1)
    return day.replace(hour=hour, minute=minute, second=second, microsecond=microsecond)


def _zone(found: re.Match[str]) -> timezone | None:
    if found["utc"]:
        return timezone.utc
    if not found["sign"]:
        return None
    offset = timedelta(hours=int(found["hours_off"]), minutes=int(found["minutes_off"] or 0))
    return timezone(offset if found["sign"] == "+" else -offset)
