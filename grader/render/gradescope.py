"""A report as Gradescope's results.json: one test for each part."""

from __future__ import annotations

import json
from typing import Any

from grader.render.ci_text import explanation, is_fine, one_line, remarks
from grader.results import StudentItem, StudentPart, StudentReport
from grader.text import counted, listed


def render(report: StudentReport) -> str:
    withheld = [one_line(item.id) for item in report.items if item.score is None]
    messages = [message for item in report.items for message in _messages(item)]
    if withheld:
        messages.insert(
            0,
            f"NO SCORE was given for {listed(withheld)}, so any total on this page is not your grade. "
            "If you can mend the cause given below, hand the work in again; otherwise tell the course staff.",
        )
    results: dict[str, Any] = {
        **({} if report.score is None else {"score": report.score}),
        "output": remarks([*messages, *report.notes]),
        # Gradescope's default for `output` would render a student's HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"withheld": withheld},
        "tests": [
            _test(item, part, f"{item_number}.{part_number}")
            for item_number, item in enumerate(report.items, 1)
            for part_number, part in enumerate(item.parts, 1)
        ],
    }
    return json.dumps(results, indent=2)


def _test(item: StudentItem, part: StudentPart, number: str) -> dict[str, Any]:
    name = one_line(f"{item.title or item.id}: {part.id}")
    scores = {"score": part.score, "max_score": part.max_score}
    return {
        "name": name if part.score is not None else f"{name} (no score)",
        "number": number,
        **(scores if part.score is not None else {}),
        "status": "passed" if is_fine(part) else "failed",
        "output": explanation(part) or part.verdict.replace("_", " "),
        "tags": [item.id, part.verdict],
        "visibility": "after_published" if _is_held_back(item) else "visible",
    }


def _is_held_back(item: StudentItem) -> bool:
    """Students may hand in again and again, so marks shown at once would give a quiz's key away."""
    return item.kind == "quiz" and item.score is not None and item.handed_in


def _messages(item: StudentItem) -> list[str]:
    notes = [f"{item.id}: {note}" for note in item.notes]
    if not _is_held_back(item):
        return notes if item.handed_in else [f"{item.id}: no work was found.", *notes]
    unread = [part.id for part in item.parts if part.verdict in ("missing", "error")]
    receipt = f"{item.id}: {counted(len(item.parts) - len(unread), 'answer')} read"
    receipt += f"; {listed(unread)} unanswered or unreadable" if unread else ""
    return [f"{receipt}. Marks are shown once grades are published.", *notes]
