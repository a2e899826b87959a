"""Students' feedback files as plain text, loose or in a zip."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterable, Mapping

from grader.render.terminal import items_text
from grader.results import FeedbackFile
from grader.text import escape_controls


def feedback_texts(files: Iterable[FeedbackFile]) -> dict[str, bytes]:
    """Each file's content by its name."""
    contents = {}
    for file in files:
        lines = [f"Your grade for {file.grade_line}", "", *(f"  {step}" for step in file.steps)]
        text = escape_controls("\n".join(lines)) + "\n"
        if file.report.items:
            text += f"\nWhat your work earned, before any late penalty or change by staff:\n\n{items_text(file.report)}"
        contents[f"{file.stem}.txt"] = text.encode(errors="backslashreplace")
    return contents


def zipped(contents: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()
