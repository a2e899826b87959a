"""Students' feedback files as plain text, loose or in a zip."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from grader.render.terminal import report_text
from grader.text import escape_controls

if TYPE_CHECKING:
    from grader.term.feedback_files import FeedbackFile


def feedback_texts(files: Iterable[FeedbackFile]) -> dict[str, bytes]:
    """Each file's content by its name."""
    contents = {}
    for file in files:
        heading = escape_controls(f"Your grade for {file.grade_line}")
        text = f"{heading}\n\n{report_text(file.report)}"
        contents[f"{file.stem}.txt"] = text.encode(errors="backslashreplace")
    return contents


def zipped(contents: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()
