"""The class in a terminal: one row for each student."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import click

from grader.class_results import is_measured
from grader.results import StaffItem, StaffPart, StaffReport, format_score
from grader.text import counted, inert_line, listed, width_of

_REMARKS = 3
_PARTS_NAMED = 2
_VERDICTS = {
    "wrong": "wrong result",
    "error": "stops with an error",
    "timeout": "too slow",
    "memory": "out of memory",
    "missing": "not written",
    "grader_fault": "the grader failed",
}


class _Row(NamedTuple):
    """All that the table keeps of a report."""

    student: str
    cells: list[str]
    score: float | None
    handed_in: bool
    remarks: str


def print_class(reports: Iterable[StaffReport]) -> None:
    """The reports have the same items. These are numbered, with a legend, since ids are far wider than scores."""
    first = None
    students = []
    notes = []
    for report in reports:
        first = first or report
        cells = [_cell(item) for item in report.items]
        handed_in = any(item.handed_in for item in report.items)
        students.append(_Row(inert_line(report.student), cells, report.score, handed_in, _remarks(report)))
        notes += [inert_line(f"{report.student}: {note}") for note in report.notes]
    if first is None:
        return
    items = first.items
    rows = [
        ["student", *(f"[{number}]" for number, _ in enumerate(items, 1)), "total", "remarks"],
        ["(out of)", *(format_score(item.max_score) for item in items), format_score(first.max_score), ""],
    ]
    for row in students:
        rows.append(
            [row.student, *row.cells, "?" if row.score is None else format_score(row.score), row.remarks]
        )
    # rich's own tables take seconds for a large class.
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *scores, remarks in rows:
        padded = (score.rjust(width) for score, width in zip(scores, widths[1:], strict=False))
        lines.append("  ".join([name + " " * (widths[0] - width_of(name)), *padded, remarks]).rstrip())
    lines[0] = click.style(lines[0], bold=True)
    lines[1] = click.style(lines[1], dim=True)
    legend = [f"[{number}] {item.id}" for number, item in enumerate(items, 1)]
    click.echo("\n".join([*legend, "", *lines, "", *notes, _summary(students)]))


def _cell(item: StaffItem) -> str:
    if item.score is None:
        return "?"
    return format_score(item.score) if item.handed_in else "-"


def _remarks(report: StaffReport) -> str:
    """What went wrong with which parts, and how many answers wait for a marker."""
    parts: dict[str, list[str]] = defaultdict(list)
    for item in report.items:
        for part in item.parts if item.kind == "exercise" and item.handed_in else ():
            if part.verdict != "passed" and not part.by_hand:
                parts[_cause(item, part)].append(part.id)
    remarks = [
        f"{listed(names) if len(names) <= _PARTS_NAMED else counted(len(names), 'part')}: {cause}"
        for cause, names in parts.items()
    ]
    if len(remarks) > _REMARKS:
        remarks[_REMARKS:] = ["and more"]
    if waiting := sum(part.by_hand and part.score is None for item in report.items for part in item.parts):
        remarks.insert(0, f"{counted(waiting, 'answer')} to mark")
    return inert_line("; ".join(remarks))


def _cause(item: StaffItem, part: StaffPart) -> str:
    """The mistake as its author named it, or else the verdict in words."""
    if part.is_withheld and part.verdict != "grader_fault":
        return "no score yet"
    if item.file is None and part.verdict == "error":
        return "the file cannot be read"
    named = [name.replace("_", " ") for name in part.mistakes if not is_measured(name)]
    return named[0] if named else _VERDICTS.get(part.verdict, part.verdict)


def _summary(rows: Sequence[_Row]) -> str:
    scored = [row for row in rows if row.score is not None]
    if not any(row.handed_in for row in scored):
        scored = []  # While all the work waits for marks, those who are missing would make the mean 0.
    scores = [row.score or 0 for row in scored]
    mean = f", mean {format_score(sum(scores) / len(scores))}" if scores else ""
    if 0 < len(scores) < len(rows):
        mean += f" among the {len(scores):,} with a score"
    marks = {cell for row in rows for cell in row.cells}
    keys = [text for mark, text in (("-", "- not handed in"), ("?", "? no score yet")) if mark in marks]
    return f"{counted(len(rows), 'student')}{mean}." + (f" ({'; '.join(keys)})" if keys else "")
