"""What every layout finds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from grader.submissions.nodes import Node

_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "januari februari maart april mei juni juli augustus september oktober november december",
)
_WRITTEN_TIME = re.compile(
    r"(?:(?P<month>[^\W\d]{3,10})\.? (?P<day>\d\d?)|(?P<day2>\d\d?)\.? (?P<month2>[^\W\d]{3,10})\.?),? "
    r"(?P<year>\d{4}),? (?P<hour>\d\d?)(?:[:_.-]| ?h ?)?(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r" ?(?:(?P<half>[ap])\.? ?m)?(?!\d)"
)


@dataclass
class DownloadedAttempt:
    """One student's attempt, as a layout found it: whose it is, and where its files lie."""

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
    if not (match := _WRITTEN_TIME.search(" ".join(text.lower().replace(" de ", " ").split()))):
        return None
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    try:
        [month] = _months_starting(match["month"] or match["month2"])
        day = int(match["day"] or match["day2"])
        return datetime(int(match["year"]), month, day, hour, int(match["minute"]), int(match["second"] or 0))
    except ValueError:
        return None


def _months_starting(word: str) -> set[int]:
    return {
        number
        for names in _MONTH_NAMES
        for number, name in enumerate(names.split(), 1)
        if name.startswith(word)
    }
