"""Formulas and light Markdown, made readable in a terminal."""

from grader.quiz.plaintext import plain_text
from grader.text import inert


def terminal_text(text: str) -> str:
    return inert(plain_text(text))
