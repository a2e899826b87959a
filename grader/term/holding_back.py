"""Which results students must wait for, and what they see meanwhile. The site and Gradescope both follow it.

When the wait ends is up to whoever shows the results: see `release.py` for the site.
"""

from __future__ import annotations

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.results import StudentItem, StudentPart


def assignments_with(course: Course, item: str) -> dict[str, Assignment]:
    """The assignments that list the item, by id."""
    return {name: each for name, each in course.settings.assignments.items() if item in each.items}


def is_graded_quiz(course: Course, item: str) -> bool:
    return course.kind(item) == "quiz" and not course.quiz(item).practice


def awaited_assignments(course: Course, item: str) -> list[str]:
    """The assignments on whose release the item's results depend."""
    assignments = assignments_with(course, item)
    if course.kind(item) == "exercise":
        return [name for name, each in assignments.items() if each.hidden_results == "on_release"]
    return list(assignments) if is_graded_quiz(course, item) else []


def waits_for_release(course: Course, item: str) -> bool:
    """Whether the item's results are held back at first.

    Students may hand in again and again, so a graded quiz's marks would give its key away.
    """
    return is_graded_quiz(course, item) or bool(awaited_assignments(course, item))


def gives_diagnosis(course: Course, item: str) -> bool:
    """Whether Run and a workspace may compare the code with the reference. Not for timed or held-back work."""
    assignments = assignments_with(course, item).values()
    return not any(each.time_limit_minutes or each.hidden_results == "on_release" for each in assignments)


def receipt_only(item: StudentItem) -> StudentItem:
    """What is left of a result that is held back: it is built up from nothing, not redacted."""
    parts = [_receipt_for(item, part) for part in item.parts]
    # Code can make its notes depend on the hidden inputs that it is given.
    notes = item.notes if item.kind == "quiz" else []
    return StudentItem(id=item.id, kind=item.kind, title=item.title, file=item.file, notes=notes, parts=parts)


def _receipt_for(item: StudentItem, marked: StudentPart) -> StudentPart:
    shown = StudentPart(
        id=marked.id, score=None, max_score=marked.max_score, verdict="answered", by_hand=marked.by_hand
    )
    # That an answer is blank or cannot be read says nothing of the key, and can still be put right.
    if marked.is_withheld or (item.kind == "quiz" and marked.verdict in ("missing", "error")):
        shown.verdict = marked.verdict
        shown.feedback = marked.feedback
    return shown
