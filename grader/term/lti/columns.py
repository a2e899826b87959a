"""Which column of the LMS's gradebook takes which assignment's grades. A teacher's link makes the column."""

from __future__ import annotations

from collections.abc import Sequence
from urllib.parse import urlsplit

from grader.gradebook import lti, lti_scores
from grader.gradebook.lti_scores import LmsColumn
from grader.gradebook.store import Gradebook
from grader.lms.lti.services import LineItem


def record_column(book: Gradebook, course: str, url: str, assignment: str) -> None:
    """Take a launch's word. A teacher may have pointed the link at another assignment."""
    known = _by_place(book, course).get(_place(url))
    if known is None:
        lti_scores.add_column(book, course, url, assignment)
    elif known.assignment != assignment:
        lti_scores.set_assignment(book, known.id, assignment)


def follow_columns(
    book: Gradebook, course: str, listed: Sequence[LineItem], known_before: Sequence[LmsColumn]
) -> None:
    """Add the columns whose link nobody has opened yet, and drop those that were deleted in the LMS."""
    places = {_place(item.url): item for item in listed}
    with book.transaction():
        if course not in lti.courses(book):
            return
        known = _by_place(book, course)
        for place, column in known.items():
            if place not in places and column in known_before:
                lti_scores.remove_column(book, column.id)
        for place, item in places.items():
            if item.assignment and place not in known:
                lti_scores.add_column(book, course, item.url, item.assignment)


def _by_place(book: Gradebook, course: str) -> dict[tuple[str, str], LmsColumn]:
    return {_place(each.url): each for each in lti_scores.columns(book) if each.course == course}


def _place(url: str) -> tuple[str, str]:
    """Without the host, since one Canvas has several names."""
    parts = urlsplit(url)
    return parts.path.rstrip("/"), parts.query
