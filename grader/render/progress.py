"""Where a student stands in a workspace, and what to do next."""

from __future__ import annotations

import textwrap

from grader.course.course import Course
from grader.results import DONE, StudentItem, StudentReport
from grader.text import escape_controls, listed

_WIDTH = 100


def is_untouched(item: StudentItem) -> bool:
    return not item.handed_in and not any(part.mistakes for part in item.parts)


def next_steps(course: Course, report: StudentReport) -> str:
    untouched = [item.id for item in report.items if is_untouched(item)]
    lines = []
    if untouched and len(report.items) > 1:
        lines.append(f"Not started: {', '.join(untouched)}.")
    if any(item.kind == "exercise" and item.handed_in for item in report.items):
        lines.append("These are the public checks. Hidden ones remain, and they decide the score.")
    open_items = sorted((item for item in report.items if not item.passed), key=is_untouched)
    step = _step(course, open_items[0]) if open_items else _all_done(course, report)
    # Advice can be mistaken and never go away, so it comes before the next step and does not replace it.
    if advised := _advised_parts(report):
        step = f"first look at the advice above on {listed(advised)}. Then {step}"
    lines.append(f"Next: {step}")
    return "\n".join(textwrap.fill(escape_controls(line), _WIDTH, break_on_hyphens=False) for line in lines)


def _advised_parts(report: StudentReport) -> list[str]:
    return [
        f"`{part.id}`" if len(report.items) == 1 else f"`{part.id}` in `{item.id}`"
        for item in report.items
        for part in item.parts
        if part.has_advice
    ]


def _all_done(course: Course, report: StudentReport) -> str:
    if len(report.items) == len(course.item_ids):
        return "hand your work in with `grade submit`."
    return "`grade check` shows the rest; `grade submit` hands it in."


def _step(course: Course, item: StudentItem) -> str:
    if item.kind == "quiz":
        return f"take the quiz with `grade quiz {item.id}`."
    spec = course.exercise(item.id).spec
    verdicts = {part.id: part.verdict for part in item.parts}
    open_parts = [part for part in spec.parts if verdicts[part] not in DONE]
    if not open_parts:
        blank = [f"`{part.id}`" for part in item.parts if part.verdict not in DONE]
        return f"answer {listed(blank)} in the exercise `{item.id}`."
    part = next(each for each in open_parts if not spec.all_uses(each) & set(open_parts))
    where = f"`{spec.function(part)}` in {item.file or f'exercises/{item.id}/{course.exercise(item.id).stub.name}'}"
    if is_untouched(item):
        return f"read exercises/{item.id}/README.md, then write {where}."
    return f"{'write' if verdicts[part] == 'missing' else 'fix'} {where}."


def still_to_do(report: StudentReport) -> str:
    missing = []
    failing = []
    for item in report.items:
        absent = [part.id for part in item.parts if part.verdict == "missing"]
        wrong = [part.id for part in item.parts if part.verdict not in (*DONE, "missing")]
        if is_untouched(item):
            missing.append(f"  {item.id}: all of it")
        elif absent:
            missing.append(f"  {item.id}: {listed(absent)}")
        if wrong:
            failing.append(f"  {item.id}: {listed(wrong)}")
    sections = {"Still missing:": missing, "Not right yet (`grade check` says why):": failing}
    lines = [line for heading, rows in sections.items() if rows for line in (heading, *rows)]
    return escape_controls("\n".join(lines)) or "Nothing is missing, and every public check passes."
