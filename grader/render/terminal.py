"""One report in a terminal. Plain strings and click's colours, since a student waits for this on every save."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from grader.results import (
    ROUNDING_NOTE,
    CheckReport,
    Item,
    StaffPart,
    StaffReport,
    StudentPart,
    StudentReport,
    format_score,
    shown_verdict,
    total,
)
from grader.text import escape_controls, inert_line

COLOURS = {
    "passed": "green",
    "answered": "cyan",
    "missing": "yellow",
    "partly": "yellow",
    "grader_fault": "magenta",
}
MAX_WIDTH = 100
_INDENT = " " * 6


def print_report(report: StaffReport | StudentReport) -> None:
    click.echo("\n".join(_lines(report, min(shutil.get_terminal_size().columns, MAX_WIDTH))))


def report_text(report: StaffReport | StudentReport) -> str:
    return click.unstyle("\n".join(_lines(report, MAX_WIDTH))) + "\n"


def items_text(report: StudentReport) -> str:
    """The items with no total, for where a grade is given apart from them."""
    lines = [line for item in report.items for line in _item(item, MAX_WIDTH, brief=len(report.items) > 1)]
    return click.unstyle("\n".join(lines))


def _score(score: float | None, maximum: float) -> str:
    return f"{format_score(score)} / {format_score(maximum)}"


def _lines(report: StaffReport | StudentReport, width: int) -> Iterator[str]:
    items: list[Item[Any]] = list(report.items)
    for item in items:
        yield from _item(item, width, brief=len(items) > 1)
    for note in report.notes:
        yield from _wrapped(f"Note: {note}", "", width)
    if not report.adds_up_as_shown:
        yield from _wrapped(f"Note: {ROUNDING_NOTE}", "", width)
    if items and report.score is not None:
        yield click.style(
            f"{inert_line(report.student)}: {_score(report.score, report.max_score)}", bold=True
        )


def _item(item: Item[Any], width: int, brief: bool) -> Iterator[str]:
    heading = click.style(inert_line(item.title or item.id), bold=True) + click.style(
        f" ({item.id})", dim=True
    )
    if item.score is not None:
        heading += f"  {_score(item.score, item.max_score)}"
    else:
        heading += _automatic_subtotal(item)
    yield heading
    first = item.parts[0]
    every = "every part" if item.kind == "exercise" else "every question"
    if brief and _is_wholly_done(item):
        yield f"  {_verdict(first)} {every}"
    elif _has_one_cause(item):
        yield f"  {_verdict(first)} {every}"
        yield from _wrapped(first.feedback, _INDENT, width)
    else:
        longest = max(len(part.id) for part in item.parts)
        for part in item.parts:
            score = _score(part.score, part.max_score) if part.score is not None else ""
            yield f"  {_verdict(part)} {inert_line(part.id):<{longest}}  {score}".rstrip()
            if not (brief and item.kind == "quiz" and part.verdict == "passed"):
                yield from _details(part, item.kind == "quiz", width)
    for note in item.notes:
        yield from _wrapped(f"Note: {note}", "  ", width)
    yield ""


def _automatic_subtotal(item: Item[Any]) -> str:
    """What can be said of an item whose other parts wait for a marker."""
    automatic = [part for part in item.parts if not part.by_hand]
    earned = total(part.score for part in automatic)
    if not automatic or earned is None:
        return ""
    return f"  {_score(earned, sum(part.max_score for part in automatic))} on the automatic parts"


def _is_wholly_done(item: Item[Any]) -> bool:
    verdicts = {part.verdict for part in item.parts}
    return verdicts == {"passed"} or (item.kind == "quiz" and verdicts == {"answered"})


def _has_one_cause(item: Item[Any]) -> bool:
    """Whether several parts would all say the same, as when the file cannot be loaded."""
    said = {(part.verdict, part.feedback) for part in item.parts}
    earns_nothing = not any(part.score for part in item.parts)
    return len(item.parts) > 1 and len(said) == 1 and earns_nothing and item.parts[0].verdict != "passed"


def _verdict(part: StaffPart | StudentPart) -> str:
    word = shown_verdict(part.verdict, part.score)
    return click.style(f"{word:<8}", fg=COLOURS.get(word, "red"))


def _details(part: StaffPart | StudentPart, is_question: bool, width: int) -> Iterator[str]:
    feedback = part.feedback
    if "$" in feedback and (is_question or any(not name.startswith("auto_") for name in part.mistakes)):
        from grader.render.formulas import terminal_text

        feedback = terminal_text(feedback)
    yield from _wrapped(feedback, _INDENT, width)
    if part.example:
        rows = [
            *part.example.inputs.items(),
            ("yours", part.example.yours),
            ("expected", part.example.expected),
        ]
        longest = max(len(name) for name, _ in rows)
        for name, value in rows:
            yield from _wrapped(value, f"{_INDENT}  {name:>{longest}}: ", width)
    if isinstance(part, StudentPart) and part.verdict != "passed" and part.output.strip():
        yield f"{_INDENT}Your code printed:"
        for line in part.output.splitlines()[:10]:
            yield f"{_INDENT}| {escape_controls(line, width - 16)}"
    if isinstance(part, StaffPart):
        for check in (each for each in part.checks if each.verdict != "passed"):
            yield from _failure(check, width)


def _failure(check: CheckReport, width: int) -> Iterator[str]:
    heading = f"{check.id}: {check.verdict}."
    detail = check.detail.strip()
    if "\n" not in detail:
        yield from _wrapped(f"{heading} {detail}", _INDENT + "- ", width)
        return
    yield from _wrapped(heading, _INDENT + "- ", width)
    # Every line starts at one margin, so that columns line up. The hang tells our breaks from the message's.
    yield from _wrapped(detail, _INDENT + "  ", width, hang=4)


def _wrapped(text: str, lead: str, width: int, hang: int = 0) -> Iterator[str]:
    for paragraph in escape_controls(text).splitlines():
        yield from textwrap.wrap(
            paragraph,
            max(width, len(lead) + 20),
            initial_indent=lead,
            subsequent_indent=" " * (len(lead) + hang),
            break_on_hyphens=False,
        )
        lead = " " * len(lead)
