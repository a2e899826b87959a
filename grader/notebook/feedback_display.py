"""Feedback as a notebook shows it: HTML that suits a light or a dark theme, and plain text for a console."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

import jinja2
from markupsafe import Markup, escape

from grader.render.formulas import terminal_text
from grader.results import StudentPart
from grader.text import escape_controls

_MARKS = {
    "passed": ("✓", "passes the public checks", "#2e9e4f"),
    "answered": ("•", "answered", "#3b82c4"),
    "missing": ("○", "not written yet", "#c98a00"),
    "wrong": ("✗", "not right yet", "#d64545"),
    "error": ("✗", "raises an error", "#d64545"),
    "timeout": ("✗", "takes too long", "#d64545"),
    "memory": ("✗", "uses too much memory", "#d64545"),
}
_OTHER = ("!", "could not be checked", "#a050c8")


@dataclass
class FeedbackDisplay:
    """What `check()` shows. IPython picks the form that suits it."""

    by_hand: list[str]
    parts: list[StudentPart] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    passed_earlier: set[str] = field(default_factory=set)

    def _repr_html_(self) -> str:
        environment = jinja2.Environment(
            loader=jinja2.PackageLoader("grader.notebook", "."),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters.update(prose=_prose, plain=escape_controls)
        return environment.get_template("feedback.html").render(feedback=self, mark=_mark, message=_message)

    def __repr__(self) -> str:
        lines = []
        for part in self.parts:
            lines += [f"{part.id}: {_mark(part)[1]}", *(f"  {line}" for line in part.feedback.splitlines())]
        lines += [f"{part}: marked by hand" for part in self.by_hand]
        return escape_controls("\n".join([*lines, *self.notes]))


def _mark(part: StudentPart) -> tuple[str, str, str]:
    """Its sign, its words and its colour."""
    return _MARKS.get(part.verdict, _OTHER)


def _message(part: StudentPart) -> str:
    text = part.message if part.quote else part.feedback
    if "$" in text and any(not name.startswith("auto_") for name in part.mistakes):
        return terminal_text(text)
    return text


def _prose(text: str) -> Markup:
    """Text, in which only `code` is marked up."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(escape_controls(text)))))
