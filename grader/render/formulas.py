"""Formulas and light Markdown, made readable in a terminal."""

from grader.quiz.plaintext import plain_text
from grader.text import escape_controls


def terminal_text(text: str) -> str:
    return escape_controls(plain_text(text))
