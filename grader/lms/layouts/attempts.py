"""What every layout finds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from grader.submissions.nodes import Node

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WRITTEN_TIME = re.compile(
    r"(?:(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)|(?P<day2>\d\d?) (?P<month2>[a-z]{3,9})\.?),? "
    r"(?P<year>\d{4}),? (?P<hour>\d\d?)[:_.-]?(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r" ?(?:(?P<half>[ap])\.?m)?(?!\d)"
)


@dataclass
class DownloadedAttempt:
    student: str
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)
    received: datetime | None = None
    marked_late: bool | None = None
    nodes: list[tuple[str, Node]] = field(default_factory=list)
    """Each with its path in the submission, which is "" for a folder or zip that is the whole of it."""
    receipts: list[Node] = field(default_factory=list)
    """What the LMS wrote about the attempt."""
    notes: list[str] = field(default_factory=list)
    refusal: str = ""


def matching(pattern: re.Pattern[str], nodes: Sequence[Node]) -> Iterator[tuple[re.Match[str], Node]]:
    return ((match, node) for node in nodes if (match := pattern.fullmatch(node.name)))


def written_time(text: str) -> datetime | None:
    """`Sep 4, 2026 926 PM` or `Friday, 4 September 2026 21:26:05`, whatever this machine's locale."""
    if not (match := _WRITTEN_TIME.search(" ".join(text.lower().split()))):
        return None
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    try:
        month = _MONTHS.index((match["month"] or match["month2"])[:3]) + 1
        day = int(match["day"] or match["day2"])
        return datetime(int(match["year"]), month, day, hour, int(match["minute"]), int(match["second"] or 0))
    except ValueError:
        return None
