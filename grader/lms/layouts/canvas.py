"""Canvas: `quillada_LATE_4021_99817_ex1-2.py`. It gives a late mark and no time."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.course.course import Course
from grader.lms.layouts.attempts import DownloadedAttempt, matching
from grader.submissions.nodes import Node

# Canvas keeps a name's combining marks and joiners, which are not `\w` to Python.
_FILE = re.compile(
    r"(?:(?P<anonymous_late>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]+)|(?P<name>[\w\x80-\U0010ffff-]*?)_(?P<late>LATE_|late_)?"
    r"(?P<id>\d+))_(?:(?P<file_id>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))",
    re.S,
)


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    attempts: dict[str, DownloadedAttempt] = {}
    uploads: set[tuple[str, str, str]] = set()
    for match, node in matching(_FILE, nodes):
        student = match["id"] or match["anonymous"]
        name = match["name"] or ""
        ids = {"canvas_id": student} if match["id"] else {}
        attempt = attempts.setdefault(student, DownloadedAttempt(student, name, ids, marked_late=False))
        upload = (student, match["file_id"] or match["entry"], node.kind)
        if attempt.name != name or upload in uploads:
            return []  # These numbers are not Canvas's: `ml_2026_10_ada.zip` beside `ml_2026_10_bob.zip`.
        uploads.add(upload)
        attempt.marked_late = attempt.marked_late or bool(match["late"] or match["anonymous_late"])
        attempt.nodes.append((match["file"] or match["entry"], node))
    return list(attempts.values())
