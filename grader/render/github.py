"""A report for GitHub Actions: a log, annotations on the student's lines, and a job summary."""

from __future__ import annotations

import html
import os
import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from grader.render.ci_text import explanation, headline, is_fine, outcome, remarks, rounding_notes, short_line
from grader.results import StudentItem, StudentPart, StudentReport
from grader.text import decode, escape_controls, listed

# GitHub's limits. It drops an oversize summary whole.
MAX_ANNOTATIONS = 10
MAX_MESSAGE_CHARACTERS = 4096
MAX_SUMMARY_BYTES = 1024 * 1024

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = {**_MESSAGE_ESCAPES, **str.maketrans({":": "%3A", ",": "%2C"})}


def render(report: StudentReport, root: Path) -> str:
    """What to print. `root` is the submission. The summary is added to $GITHUB_STEP_SUMMARY, if set."""
    if target := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(target, "ab") as stream:
            stream.write(summary(report, MAX_SUMMARY_BYTES - stream.tell()).encode())
    token = secrets.token_hex(16)
    # The text is inert already. The fence also covers commands that GitHub has yet to invent.
    return "\n".join(
        [f"::stop-commands::{token}", *_log(report), f"::{token}::", *_annotations(report, root)]
    )


def summary(report: StudentReport, room: int = MAX_SUMMARY_BYTES) -> str:
    """HTML blocks, inside which nothing is read as Markdown."""
    notes = [*report.notes, *rounding_notes(report)]
    blocks = [f"<h2>{_escaped(headline(report))}</h2>", _quoted(remarks(notes))]
    for item in report.items:
        if _is_untouched(item):
            blocks.append(f"<h3>{_escaped(_title(item))}</h3><p>No work yet.</p>")
            continue
        rows = "".join(
            f"<tr><td>{_symbol(part)}</td>"
            f"<td><code>{_escaped(short_line(part.id))}</code></td><td>{outcome(part)}</td></tr>"
            for part in item.parts
        )
        blocks += [
            f"<h3>{_escaped(_title(item))}</h3>",
            f"<table>{rows}</table>",
            _quoted(remarks(item.notes)),
        ]
        for part in item.parts:
            if part.verdict != "missing" and (text := explanation(part)):
                blocks.append(f"<p><code>{_escaped(short_line(part.id))}</code></p>{_quoted(text)}")
    ending = "<p>The rest is in the job's log.</p>\n"
    kept: list[str] = []
    for block in (f"{block}\n\n" for block in blocks if block):
        room -= len(block.encode())
        if room < len(ending):
            return "".join([*kept, ending])
        kept.append(block)
    return "".join(kept)


def _symbol(part: StudentPart) -> str:
    if is_fine(part):
        return "✅"
    return "⬜" if part.verdict == "missing" else "❌"


def _log(report: StudentReport) -> Iterator[str]:
    for item in report.items:
        if _is_untouched(item):
            yield f"{_title(item)}: no work yet\n"
            continue
        yield _title(item)
        for part in item.parts:
            yield f"  {short_line(part.id)}: {outcome(part)}"
            if part.verdict != "missing" and (text := explanation(part)):
                yield indent(text, "    | ", lambda _: True)
        if item.notes:
            yield indent(remarks(item.notes), "  ")
        yield ""
    if notes := [*report.notes, *rounding_notes(report)]:
        yield remarks(notes)
    yield headline(report)


def _annotations(report: StudentReport, root: Path) -> Iterator[str]:
    errors = []
    warnings = []
    for item in report.items:
        path = _file(item, root)
        place = _place(item, path)
        for part in item.parts:
            if not is_fine(part) and part.verdict != "missing":
                title = f"{short_line(item.id)}, {short_line(part.id)}: {outcome(part)}"
                message = explanation(part, with_output=False) or outcome(part)
                line = _line(path, part) if place else {}
                errors.append(_command("error", {**place, **line, "title": title}, message))
        if missing := [short_line(part.id) for part in item.parts if part.verdict == "missing"]:
            title = f"{short_line(item.id)}: not done yet"
            warnings.append(
                _command("warning", {**place, "title": title}, f"Still to do: {listed(missing)}.")
            )
    yield from errors[:MAX_ANNOTATIONS]
    yield from warnings[:MAX_ANNOTATIONS]
    yield _command("notice", {"title": "mlgrade"}, headline(report))


def _file(item: StudentItem, root: Path) -> Path | None:
    """The item's file on disk. One inside a zip has no such path."""
    if not item.file:
        return None
    path = root / item.file
    if os.path.isfile(root) and root.name == item.file:
        path = root
    return path.resolve() if os.path.isfile(path) else None


def _place(item: StudentItem, path: Path | None) -> dict[str, str]:
    if path is None:
        return {}
    repository = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    name = str(item.file)
    if path.is_relative_to(repository):
        name = path.relative_to(repository).as_posix()
    if not name.isprintable() or escape_controls(name) != name:
        return {}
    return {"file": name}


def _line(path: Path | None, part: StudentPart) -> dict[str, str]:
    """The line that the feedback is about, else the one that defines or answers the part."""
    # GitHub counts a notebook's lines of JSON; the message names the cell instead.
    if path is None or ".ipynb" in path.name.lower():
        return {}
    if part.line:
        return {"line": str(part.line)}
    start = re.compile(rf"(?:def|class) +{re.escape(part.id)}\b|{re.escape(part.id)}:")
    lines = re.split(r"\r\n?|\n", decode(path.read_bytes(), errors="replace"))
    numbers = [number for number, line in enumerate(lines, 1) if start.match(line)]
    return {"line": str(numbers[-1])} if numbers else {}


def _command(level: str, properties: dict[str, str], message: str) -> str:
    settings = ",".join(f"{name}={value.translate(_PROPERTY_ESCAPES)}" for name, value in properties.items())
    return f"::{level} {settings}::{message[:MAX_MESSAGE_CHARACTERS].translate(_MESSAGE_ESCAPES)}"


def _is_untouched(item: StudentItem) -> bool:
    return not (item.handed_in or item.notes)


def _title(item: StudentItem) -> str:
    return short_line(f"{item.title} ({item.id})" if item.title else item.id)


def _quoted(text: str) -> str:
    return f"<pre>{_escaped(text)}</pre>" if text else ""


def _escaped(text: str) -> str:
    # A blank line would end the HTML block.
    return html.escape(text, quote=False).replace("\n", "&#10;")
