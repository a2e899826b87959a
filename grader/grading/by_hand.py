"""Adding the parts that are marked by hand to an exercise's result. The engine scores none of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from grader.course.course import Course
from grader.results import HandAnswer, ItemResult, StaffItem, StaffPart, StudentItem, StudentPart, hand_fields


def nothing_to_run(course: Course, item: str, path: str) -> ItemResult:
    """The automatic result of an exercise that has no automatic part."""
    about: dict[str, Any] = {"id": item, "kind": "exercise", "title": course.item_title(item), "file": path}
    return ItemResult(student=StudentItem(**about, parts=[]), staff=StaffItem(**about, parts=[]))


def with_answers(course: Course, result: ItemResult | str, answers: Sequence[HandAnswer]) -> ItemResult | str:
    """The result with a part for each answer, and all parts in the author's order."""
    if not answers:
        return result
    if isinstance(result, str):
        result = ItemResult.model_validate_json(result)
    points = course.points(result.staff.id)
    student_parts = {part.id: part for part in result.student.parts}
    staff_parts = {part.id: part for part in result.staff.parts}
    for answer in answers:
        fields = hand_fields(answer, points[answer.part])
        if course.is_workspace:
            fields["score"] = None
        student_parts[answer.part] = StudentPart(**fields)
        staff_parts[answer.part] = StaffPart(**fields)
    result.student.parts = [student_parts[name] for name in points]
    result.staff.parts = [staff_parts[name] for name in points]
    result.answers = list(answers)
    return result
