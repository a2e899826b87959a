"""Which items students may see. Workspaces, the site, its API and the CI set-ups all ask here."""

from __future__ import annotations

from collections.abc import Sequence

from grader.course.course import Course
from grader.term.holding_back import assignments_with, is_graded_quiz


def is_offered(course: Course, item: str) -> bool:
    """A graded quiz in no assignment may be next month's exam, so it is hidden.

    Nothing is hidden in a course without assignments, where every item counts, in the bundled course, which
    is public, or in a workspace, which the student has already.
    """
    if item not in course.item_ids:
        return False
    if course.is_bundled or course.is_workspace or not course.settings.assignments:
        return True
    return bool(assignments_with(course, item)) or not is_graded_quiz(course, item)


def offered_scope(course: Course, only: Sequence[str] = (), assignment: str | None = None) -> list[str]:
    """The items of a command whose output students get. A hidden item is among them only if staff name it."""
    return [item for item in course.scope(only, assignment) if item in only or is_offered(course, item)]
