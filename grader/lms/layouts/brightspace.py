"""Brightspace: `7001-552 - Ada Quill - Sep 4, 2026 926 PM`, as a folder or before a file's name."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.course.course import Course
from grader.lms.layouts.attempts import DownloadedAttempt, matching, written_time
from grader.submissions.nodes import Node

_ENTRY = re.compile(
    r"(?P<both>(?P<first>\d+)-(?P<second>\d+)) - (?P<name>.+?) ?- "
    r"(?P<when>[^-]{0,30}\b20\d\d\b.{4,20}?)(?: - (?P<file>.+))?",
    re.S,
)


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    found = list(matching(_ENTRY, nodes))
    number = _personal_number([match for match, _ in found])
    attempts: dict[tuple[str, str], DownloadedAttempt] = {}
    for match, node in found:
        student = match[number] if number else f"{match['both']} {match['name']}"
        if (student, match["when"]) not in attempts:
            moment = written_time(match["when"])
            attempts[student, match["when"]] = DownloadedAttempt(
                student,
                match["name"],
                {"brightspace_id": student} if number else {},
                course.localize(moment) if moment else None,
                notes=[] if moment else [f"The time `{match['when']}` is in a form that is not known."],
            )
        attempts[student, match["when"]].nodes.append((match["file"] or "", node))
    return list(attempts.values())


def _personal_number(matches: Sequence[re.Match[str]]) -> str | None:
    """Brightspace does not document the numbers. Take the first that varies and that no two names share."""
    counts = {number: len({match[number] for match in matches}) for number in ("first", "second", "both")}
    for number in sorted(counts, key=lambda number: counts[number] == 1):
        if counts[number] == len({match.group(number, "name") for match in matches}):
            return number
    return None
