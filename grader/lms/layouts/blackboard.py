"""Blackboard: `Lab 1_aquill_attempt_2026-09-04-21-26-05_ex1.py`, with a receipt of that prefix and `.txt`."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from grader.course.course import Course
from grader.lms.layouts.attempts import DownloadedAttempt, matching, written_time
from grader.submissions.filenames import spelling
from grader.submissions.nodes import UNREADABLE, Node
from grader.text import decode, plain_newlines

MAX_RECEIPT_BYTES = 1024 * 1024

_FILE = re.compile(r"(?P<head>.+?_.+?)_attempt_(?P<stamp>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)?", re.S)
# Only at the very top: further down comes what the student typed.
_HEADING = re.compile(r"[^:\n]+: *(?P<name>.*)\((?P<username>[^()\n]+)\) *\n(?:.*\n[^:\n]+: *(?P<date>.*))?")
_RENAMED = re.compile(r"^[ \t]+Original filename: (.+)\n[ \t]+Filename: (.+)$", re.M)
# Text that all the names share, and that is more like `s_` or `stu_0` than the `final_` of a title.
_START_OF_USERNAME = re.compile(r"[^_]*|[a-z]{1,2}_[^_]*|[a-z]+_\d+")
_ZONE_HOURS = {
    "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "AEST": 10, "AEDT": 11,
    "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip


@dataclass(frozen=True)
class _BlackboardReceipt:
    name: str
    username: str
    date: str
    original_names: dict[str, str]


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    groups: dict[tuple[str, str], list[tuple[str | None, Node]]] = {}
    for match, node in matching(_FILE, nodes):
        groups.setdefault((match["head"], match["stamp"]), []).append((match["file"], node))
    receipts = {
        key: receipt
        for key, members in groups.items()
        for file, node in members
        if file is None and (receipt := _read_receipt(node, key[0]))
    }
    known = {head: receipt for (head, _), receipt in receipts.items()}
    usernames = _usernames({head for head, _ in groups}, known, course)
    attempts = []
    for (head, stamp), members in groups.items():
        receipt = receipts.get((head, stamp))
        attempt = DownloadedAttempt(usernames[head], known[head].name if head in known else "")
        attempt.ids["username"] = attempt.student
        _set_time(attempt, stamp, receipt.date if receipt else "", course)
        for file, node in members:
            if file is None and node.name.endswith(".txt"):
                attempt.receipts.append(node)
            else:
                original = receipt.original_names.get(node.name) if receipt else None
                attempt.nodes.append((original or file or "", node))
        attempts.append(attempt)
    return attempts


def _read_receipt(node: Node, head: str) -> _BlackboardReceipt | None:
    try:
        if node.kind != "file" or node.size() > MAX_RECEIPT_BYTES:
            return None
        text = plain_newlines(decode(node.read(), errors="replace"))
    except UNREADABLE:
        return None
    heading = _HEADING.match(text[:1000] + "\n")
    if not heading or not head.endswith(f"_{heading['username']}"):
        return None
    names = {stored: re.split(r"[/\\]", original)[-1] for original, stored in _RENAMED.findall(text)}
    return _BlackboardReceipt(heading["name"].strip(), heading["username"], heading["date"] or "", names)


def _usernames(
    heads: Collection[str], receipts: dict[str, _BlackboardReceipt], course: Course
) -> dict[str, str]:
    """Split each `<assignment>_<username>`, though either half may hold underscores."""
    prefixes = Counter(head.removesuffix(receipt.username) for head, receipt in receipts.items())
    prefix = prefixes.most_common(1)[0][0] if prefixes else _assignment_prefix(heads, course)
    usernames = {}
    for head in heads:
        if head in receipts:
            usernames[head] = receipts[head].username
        elif prefix and head.startswith(prefix):
            usernames[head] = head.removeprefix(prefix)
        else:
            usernames[head] = head.removeprefix(_assignment_prefix([head], course))
    return usernames


def _assignment_prefix(heads: Collection[str], course: Course) -> str:
    shared = os.path.commonprefix([head[:-1] for head in heads])
    choices = [shared[: match.end()] for match in re.finditer("_", shared)]
    assignments = course.settings.assignments
    titles = {spelling(title) for name, each in assignments.items() for title in (name, each.title)}
    named = [choice for choice in reversed(choices) if spelling(choice[:-1]) in titles]
    # A title that has spaces does not use underscores for them.
    spaced = [choice for choice in choices if " " in choice and " " not in shared[len(choice) :]]
    for choice in (*named, *spaced):
        if len(heads) == 1 or _START_OF_USERNAME.fullmatch(shared.removeprefix(choice)):
            return choice
    return choices[-1] if choices else ""


def _set_time(attempt: DownloadedAttempt, stamp: str, receipt_date: str, course: Course) -> None:
    """The file's name gives the time. A receipt that agrees with it may add the zone."""
    try:
        moment = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        attempt.notes.append(f"`{stamp}` is not a time.")
        return
    attempt.received = course.localize(moment)
    if (written := written_time(receipt_date)) is None:
        return
    if written.replace(second=0) != moment.replace(second=0):
        attempt.notes.append(f"The time in the file's name was used; the receipt says {receipt_date}.")
        return
    zone = receipt_date.split()[-1]
    readings = [moment.replace(tzinfo=course.zone, fold=fold) for fold in (0, 1)]
    if zone in _ZONE_HOURS:
        readings.append(moment.replace(tzinfo=timezone(timedelta(hours=_ZONE_HOURS[zone]), zone)))
    attempt.received = next((each for each in readings if each.tzname() == zone), attempt.received)
