"""Whether a submission holds work on an item. An untouched stub must not use up an attempt."""

from __future__ import annotations

from collections.abc import Mapping

from grader.course.course import Course
from grader.submissions import work


def has_work(course: Course, files: Mapping[str, bytes], item: str, stub: str) -> bool:
    """Raises `finding.Ambiguous` and `finding.Unreadable`."""
    if course.kind(item) == "quiz":
        sheet = work.find_sheet(files, item, course.item_ids)
        return sheet is not None and work.has_answers(sheet[1])
    code = work.find_code(files, item, stub, course.item_ids)
    if code is None or code.source.strip() in ("", stub.strip()):
        return False
    # Where a stub is code to be mended, deleting or moving a line is work too.
    return "NotImplementedError" not in code.source or not work.is_untouched(code.source, stub)
