"""Results for items in which nothing was run."""

from __future__ import annotations

from typing import Literal

from grader.course.course import Course
from grader.results import HandAnswer, ItemResult, Verdict, uniform_result
from grader.text import escape_controls

_FAULT = (
    "The grader failed on this, through no fault of yours. It has no score yet, and staff can grade it again."
)


def not_handed_in(course: Course, item_id: str) -> ItemResult:
    ending = ".py" if course.kind(item_id) == "exercise" else ".answers.yaml"
    return _uniform(course, item_id, "missing", 0, f"Not handed in: there is no {item_id}{ending}.")


def not_started(course: Course, item_id: str, path: str) -> ItemResult:
    return _uniform(
        course, item_id, "missing", 0, escape_controls(f"Not started: nothing is written in {path} yet.")
    )


def unreadable(course: Course, item_id: str, reason: str) -> ItemResult:
    result = _uniform(course, item_id, "error", 0, reason)
    result.answers = [HandAnswer(part=part) for part in course.hand_marked(item_id)]
    return result


def withheld(course: Course, item_id: str, reason: str) -> ItemResult:
    """The work may well be right, so it gets no score, and not a zero."""
    return _uniform(course, item_id, "error", None, reason)


def grader_fault(course: Course, item_id: str, cause: object) -> ItemResult:
    """No score. The cause can quote a hidden check, so only staff see it; a workspace holds nothing hidden."""
    detail = escape_controls(str(cause), 2000)
    message = detail if course.is_workspace else _FAULT
    return _uniform(course, item_id, "grader_fault", None, message, detail)


def _uniform(
    course: Course,
    item_id: str,
    verdict: Verdict,
    score: Literal[0] | None,
    message: str,
    staff_message: str = "",
) -> ItemResult:
    if course.is_workspace:
        score = None
    kind = course.kind(item_id)
    title = course.item_title(item_id)
    points = course.points(item_id)
    return uniform_result(item_id, kind, title, points, verdict, score, message, staff_message)
