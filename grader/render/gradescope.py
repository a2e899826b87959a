"""A report as Gradescope's results.json: one test for each part."""

from __future__ import annotations

import json
from typing import Any

from grader.course.course import Course
from grader.errors import GraderFault
from grader.render.ci_text import explanation, is_fine, remarks, rounding_notes, short_line
from grader.results import StudentItem, StudentPart, StudentReport, round_score
from grader.term.holding_back import receipt_only, waits_for_release
from grader.text import counted, listed


def results_json(course: Course, report: StudentReport) -> str:
    """Raises GraderFault if a score is withheld: the format must have one, and any number would be wrong."""
    report = _automatic_parts(course, report)
    if report.score is None:
        raise GraderFault(_why_no_score(report))
    messages = []
    tests = []
    for item_number, item in enumerate(report.items, 1):
        is_held_back = waits_for_release(course, item.id)
        messages += _messages(item, is_held_back)
        for part_number, part in enumerate(item.parts, 1):
            tests.append(_test(item, part, f"{item_number}.{part_number}", is_held_back))
    # Whether the scores add up as shown depends on what they are.
    if not any(waits_for_release(course, item.id) for item in report.items):
        messages += rounding_notes(report)
    results = {
        "score": round_score(report.score),
        "output": remarks([*messages, *report.notes]),
        # Gradescope's default for `output` would render a student's HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return json.dumps(results, indent=2)


def _automatic_parts(course: Course, report: StudentReport) -> StudentReport:
    """Gradescope has its own screen for marking by hand."""
    items = [
        item.model_copy(update={"parts": parts})
        for item in report.items
        if (parts := [part for part in item.parts if part.id not in course.hand_marked(item.id)])
    ]
    return report.model_copy(update={"items": items})


def _why_no_score(report: StudentReport) -> str:
    lines = ["Gradescope's results need a score, and this work has none yet."]
    for item in report.items:
        causes = [part.feedback or "It cannot be scored here." for part in item.parts if part.score is None]
        lines += [f"{item.id}: {cause}" for cause in dict.fromkeys(causes)]
    return remarks(lines)


def _test(item: StudentItem, part: StudentPart, number: str, is_held_back: bool) -> dict[str, Any]:
    assert part.score is not None
    return {
        "name": short_line(f"{item.title or item.id}: {part.id}"),
        "number": number,
        "score": round_score(part.score),
        "max_score": round_score(part.max_score),
        "status": "passed" if is_fine(part) else "failed",
        "output": explanation(part) or part.verdict,
        "tags": [item.id, part.verdict],
        "visibility": "after_published" if is_held_back else "visible",
    }


def _messages(item: StudentItem, is_held_back: bool) -> list[str]:
    """What the student reads at once."""
    messages = []
    if is_held_back:
        item = receipt_only(item)
    if not item.handed_in:
        messages.append("no work was found.")
    elif is_held_back:
        messages.append(f"{_receipt(item)}. Marks are shown once grades are published.")
    return [f"{item.id}: {message}" for message in [*messages, *item.notes]]


def _receipt(item: StudentItem) -> str:
    if item.kind == "exercise":
        return f"received {item.file}" if item.file else "no work was found"
    unread = [part.id for part in item.parts if part.verdict != "answered"]
    receipt = f"{counted(len(item.parts) - len(unread), 'answer')} read"
    if unread:
        receipt += f"; {listed(unread)} unanswered or unreadable"
    return receipt
