"""A lesson as it reads where there is no terminal: on the site, and in a notebook."""

from __future__ import annotations

import re

from grader.course.course import Exercise
from grader.text import decode, plain_newlines

# Comments, so that they do not show where the file is read as it is.
_FOR_TERMINAL = re.compile(r"<!--\s*terminal\s*-->.*?<!--\s*/terminal\s*-->", re.DOTALL | re.IGNORECASE)


def without_terminal(exercise: Exercise) -> str:
    """The lesson, less what stands between `<!-- terminal -->` and `<!-- /terminal -->`. Empty if it has none."""
    if not exercise.lesson.is_file():
        return ""
    return _FOR_TERMINAL.sub("", plain_newlines(decode(exercise.lesson.read_bytes(), "replace")))
