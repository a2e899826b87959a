"""Moodle: `Ada Quill_812_assignsubmission_file`, as a folder or before a file's name. It gives no time."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.course.course import Course
from grader.lms.layouts.attempts import DownloadedAttempt, matching
from grader.submissions.nodes import Node

_ENTRY = re.compile(r"(?P<name>.*?)_(?P<number>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.S)


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    attempts: dict[str, DownloadedAttempt] = {}
    for match, node in matching(_ENTRY, nodes):
        # Neither will do alone: names repeat, and the number means nothing outside this assignment.
        student = f"{match['name']}_{match['number']}"
        attempt = DownloadedAttempt(student, match["name"], {"moodle_participant": match["number"]})
        attempts.setdefault(student, attempt).nodes.append((match["file"] or "", node))
    return list(attempts.values())
