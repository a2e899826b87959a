"""A folder, git checkout, zip or file for each student, named after them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.course.course import Course
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.submissions.filenames import is_named_after, is_test, read_name
from grader.submissions.nodes import OUTSIDE, Node
from grader.submissions.reading import OTHER_ARCHIVES

_ARCHIVE = re.compile("|".join(f"{re.escape(ending)}$" for ending in (".zip", *OTHER_ARCHIVES)), re.I)
_NOT_STUDENTS = (OUTSIDE, "course.yaml", "submission_metadata.yml")


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    items = course.item_ids
    item_at_end = re.compile(rf"[ ._-]+(?:{'|'.join(map(re.escape, items))})$", re.I)
    attempts: dict[str, DownloadedAttempt] = {}
    for node in nodes:
        name = read_name(node.name)
        if node.name in _NOT_STUDENTS:
            continue
        if node.kind == "folder":
            student = node.name
        elif _ARCHIVE.search(node.name):
            student = _ARCHIVE.sub("", node.name)
        elif name.form:
            if is_test(node.name) or any(is_named_after(node.name, item) for item in items):
                continue
            student = item_at_end.sub("", name.stems[0])
        elif node.kind == "link":
            student = node.name
        else:
            continue
        attempts.setdefault(student, DownloadedAttempt(student)).nodes.append(("", node))
    for attempt in attempts.values():
        if len(attempt.nodes) > 1:  # `ada.zip` beside `ada/`: each keeps its name, for messages.
            attempt.nodes = [(node.name, node) for _, node in attempt.nodes]
    return list(attempts.values())
