"""What reading an answer takes, whatever the kind of question."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Any

from grader.quiz.asked import DrawnQuestion
from grader.text import escape_controls, one_line

NULLS = ("null", "~")
"""What a program writes for a blank."""

_PLAIN_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”„«»「」『』", '"'),
        **dict.fromkeys("‐‑–−", "-"),
        "。": ".",
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff"),
    }
)
# Not NFKC, which would also make x² into x2.
_FROM_FULL_WIDTH = {code: code - ord("！") + ord("!") for code in range(ord("！"), ord("～") + 1)}


class UnreadableAnswer(Exception):
    """Says why an answer cannot be read, and what to write."""


class CommentedAnswer(str):
    """An answer that a `#` follows on its line: a comment, or else the rest of a text like `feature #2`."""

    whole: str
    """The answer with all that follows it."""


def read_answer(asked: DrawnQuestion, answer: Any) -> list[str]:
    """The letters chosen (for `match`, one an item, empty where skipped) or the one value given.

    Empty for a blank.
    """
    if isinstance(answer, UnreadableAnswer):
        raise answer
    if _length(answer) > asked.max_characters:
        raise UnreadableAnswer(f"The answer is longer than the limit of {asked.max_characters:,} characters.")
    if isinstance(answer, CommentedAnswer) and _is_among(answer.whole, asked.known_texts()):
        answer = answer.whole
    if is_blank(asked, answer):
        return []
    return asked.read(answer)


def is_blank(asked: DrawnQuestion, answer: Any) -> bool:
    if not isinstance(answer, str):
        return not answer
    if answer.strip().lower() in NULLS:
        return not _is_among(answer, asked.known_texts())
    return not answer.strip()


def texts_in(asked: DrawnQuestion, answer: Any) -> list[str]:
    """The pieces of an answer that must be text, or a list of texts."""
    pieces = answer if isinstance(answer, list) else [answer]
    if not all(isinstance(piece, str) for piece in pieces):
        raise cannot_read(asked, answer)
    return pieces


def only_text(asked: DrawnQuestion, answer: Any) -> str:
    """An answer that must be one piece of text."""
    pieces = texts_in(asked, answer)
    if len(pieces) != 1:
        raise cannot_read(asked, answer)
    return pieces[0].strip()


def comparable(text: str, keep_case: bool = False) -> str:
    """Text without the differences that nobody means: spacing, width, quotes, a closing full stop."""
    text = unicodedata.normalize("NFC", text).translate(_FROM_FULL_WIDTH).translate(_PLAIN_PUNCTUATION)
    text = one_line(text).strip("\"' ").removesuffix(".").rstrip("\"' ")
    return text if keep_case else text.casefold()


def folded(text: str) -> str:
    """Letters and punctuation from any keyboard, as plain lower case."""
    return comparable(unicodedata.normalize("NFKC", text))


def quoted(answer: Any) -> str:
    return f"`{escape_controls(one_line(str(answer)), 60)}`"


def cannot_read(asked: DrawnQuestion, answer: Any) -> UnreadableAnswer:
    span = f" (a to {max(asked.options)})" if asked.options else ""
    return UnreadableAnswer(f"Cannot read {quoted(answer)}; give {asked.wanted}{span}.")


def _is_among(text: str, texts: Iterable[str]) -> bool:
    return comparable(text) in map(comparable, texts)


def _length(answer: Any) -> int:
    # Not len(str(answer)): YAML aliases can repeat one long text a hundred thousand times.
    if isinstance(answer, dict):
        answer = [*answer, *answer.values()]
    if isinstance(answer, list):
        return 1 + sum(map(_length, answer))
    return len(str(answer))
