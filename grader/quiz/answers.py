"""Reading an answer as people type it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from grader.course.arithmetic import read_number
from grader.course.question_fields import one_line
from grader.course.questions import ShortText
from grader.quiz.asked import DrawnQuestion
from grader.quiz.plaintext import plain_text
from grader.text import escape_controls, listed

MAX_ANSWER_CHARACTERS = 2000

_TRUE, _FALSE = ("true", "t", "yes", "y", "1", "on"), ("false", "f", "no", "n", "0", "off")
_NULLS = ("null", "~")  # What a program writes for a blank.
_SKIPPED = ("", "-", "?", "_", *_NULLS)
_LETTER = re.compile(r"\(?([a-z])[).:]?")
_LABELLED = re.compile(r"\(?([a-z])[).:]\s+(.+)")
_SEPARATOR = re.compile(r"\s*(?:[,;&+/、]|\band\b)\s*|\s+")
_NUMBERED = re.compile(r"(\d{1,3})\s*(?:->|[-:=.)→])?\s*([a-z])(?![a-z])[\s,;]*")


class UnreadableAnswer(Exception):
    """Says why an answer cannot be read, and what to write."""


def read_answer(asked: DrawnQuestion, answer: Any) -> list[str]:
    """The letters chosen (for `match`, one an item, empty where skipped) or the one value given.

    Empty for a blank.
    """
    if isinstance(answer, UnreadableAnswer):
        raise answer
    if _length(answer) > MAX_ANSWER_CHARACTERS:
        raise UnreadableAnswer(
            f"The answer is longer than the limit of {MAX_ANSWER_CHARACTERS:,} characters."
        )
    if _is_blank(asked, answer):
        return []
    if asked.kind == "match":
        letters = _matched(asked, answer)
        return letters if any(letters) else []
    pieces = answer if isinstance(answer, list) else [answer]
    if not all(isinstance(piece, str) for piece in pieces):
        raise _unreadable(asked, answer)
    if asked.kind in ("choice", "multi"):
        letters = sorted({letter for piece in pieces if piece.strip() for letter in _letters(asked, piece)})
        if asked.kind == "choice" and len(letters) > 1:
            raise UnreadableAnswer(f"This question takes one option, not {listed(letters)}.")
        return letters
    if len(pieces) != 1:
        raise _unreadable(asked, answer)
    return [_value(asked, pieces[0].strip())]


def names_options_in_words(asked: DrawnQuestion, answer: Any) -> bool:
    """Whether the answer means the same in whatever order the options and items were shown."""
    if asked.kind == "match":
        items = list(map(comparable, asked.items))
        if not isinstance(answer, dict) or not all(
            comparable(k) in items and not k.isdigit() for k in answer
        ):
            return False
        answer = list(answer.values())
    pieces = answer if isinstance(answer, list) else [answer]
    return all(
        isinstance(piece, str) and (_is_blank(asked, piece) or _worded(asked, piece)) for piece in pieces
    )


def comparable(text: str, keep_case: bool = False) -> str:
    """Text without the differences that nobody means: spacing, kind of quote, a closing full stop."""
    text = unicodedata.normalize("NFC", text).translate(str.maketrans("‘’“”–−", "''\"\"--"))
    text = one_line(text).strip("\"'").removesuffix(".")
    return text if keep_case else text.casefold()


def _length(answer: Any) -> int:
    # Not len(str(answer)): YAML aliases can repeat one long text a hundred thousand times.
    if isinstance(answer, dict):
        answer = [*answer, *answer.values()]
    return 1 + sum(map(_length, answer)) if isinstance(answer, list) else len(str(answer))


def _is_blank(asked: DrawnQuestion, answer: Any) -> bool:
    if isinstance(answer, str) and answer.strip().lower() in _NULLS:
        meant = asked.question.answer if isinstance(asked.question, ShortText) else asked.options.values()
        return comparable(answer) not in map(comparable, meant)
    return not (answer.strip() if isinstance(answer, str) else answer)


def _value(asked: DrawnQuestion, text: str) -> str:
    if asked.kind == "boolean":
        if (word := _typed(text)) not in _TRUE + _FALSE:
            raise _unreadable(asked, text)
        return "true" if word in _TRUE else "false"
    if asked.kind == "numeric":
        try:
            read_number(text)
        except ValueError as error:
            raise UnreadableAnswer(escape_controls(str(error))) from None
    return text


def _letters(asked: DrawnQuestion, text: str) -> list[str]:
    """The options that the text names, by letter or by their own words."""
    typed = _typed(text)
    if typed in asked.options:
        return [typed]
    spelt = _spelt(asked, typed)
    # Only a run of letters in a `multi` or `match` question can also be an option's text.
    worded = _worded(asked, text)
    if worded and spelt and spelt != [worded] and asked.kind != "choice":
        raise UnreadableAnswer(
            f"`{_quote(text)}` is both an option's text and letters; write a list like [a, c]."
        )
    if worded or spelt:
        return [worded] if worded else spelt
    if (labelled := _LABELLED.fullmatch(typed)) and _worded(asked, labelled[2]) == labelled[1]:
        return [labelled[1]]
    several = [_worded(asked, piece) for piece in re.split("[,;]", text)]
    if all(several):
        return several
    raise _unreadable(asked, text)


def _spelt(asked: DrawnQuestion, typed: str, gaps: Sequence[str] = ()) -> list[str]:
    """The letters of `b)`, `a, c`, `[a, c]` or `ac`; none if the text is anything else."""
    if typed[:1] + typed[-1:] in ("[]", "{}"):
        typed = typed[1:-1]
    words = [word for word in _SEPARATOR.split(typed) if word]
    if len(words) == 1 and words[0].isalpha():
        words = list(words[0])
    letters = [match[1] if (match := _LETTER.fullmatch(word)) else word for word in words]
    return letters if all(letter in asked.options or letter in gaps for letter in letters) else []


def _worded(asked: DrawnQuestion, text: str) -> str:
    """The letter of the one option with this text, as written or as a terminal shows it."""
    for render in (str, plain_text):
        for keep_case in (True, False):
            wanted = comparable(text, keep_case)
            found = [
                letter
                for letter, option in asked.options.items()
                if comparable(render(option), keep_case) == wanted
            ]
            if len(found) == 1:
                return found[0]
    return ""


def _matched(asked: DrawnQuestion, answer: Any) -> list[str]:
    if isinstance(answer, str):
        typed, pieces = _typed(answer).strip("[]{}"), answer.split(",")
        numbered = [] if _NUMBERED.sub("", typed) else [{n: each} for n, each in _NUMBERED.findall(typed)]
        in_words = len(pieces) > 1 and all(_worded(asked, piece) for piece in pieces)
        answer = pieces if in_words else numbered or _spelt(asked, typed, _SKIPPED) or pieces
    if isinstance(answer, dict):
        answer = [answer]
    elif all(_is_numbered_letter(asked, each) for each in answer):
        answer = [dict(_NUMBERED.findall(_typed(each))) for each in answer]
    if all(isinstance(each, dict) for each in answer):
        answer = _in_order(asked, [pair for each in answer for pair in each.items()])
    if len(answer) != len(asked.items):
        raise UnreadableAnswer(
            f"There are {len(asked.items)} items to match, not {len(answer)}; "
            "give one letter for each, or ? to leave one out."
        )
    return [_one_letter(asked, each) for each in answer]


def _is_numbered_letter(asked: DrawnQuestion, piece: Any) -> bool:
    """`2a` is, unless it is also an option's text."""
    return isinstance(piece, str) and bool(_NUMBERED.fullmatch(_typed(piece))) and not _worded(asked, piece)


def _in_order(asked: DrawnQuestion, pairs: list[tuple[str, Any]]) -> list[Any]:
    places = {comparable(text): index for index, text in enumerate(asked.items)}
    places |= {str(index + 1): index for index in range(len(asked.items))}
    given: dict[int, Any] = {}
    for item, option in pairs:
        place = places.get(comparable(item))
        if place is None or place in given:
            raise UnreadableAnswer(
                f"Item `{_quote(item)}` is unknown or given twice; use 1 to {len(asked.items)}."
            )
        given[place] = option
    return [given.get(index) for index in range(len(asked.items))]


def _one_letter(asked: DrawnQuestion, piece: Any) -> str:
    if piece is None or (isinstance(piece, str) and piece.strip() in _SKIPPED and not _worded(asked, piece)):
        return ""
    if not isinstance(piece, str) or len(letters := _letters(asked, piece)) != 1:
        raise _unreadable(asked, piece)
    return letters[0]


def _typed(text: str) -> str:
    """Letters and punctuation from any keyboard, as plain lower case."""
    return comparable(unicodedata.normalize("NFKC", text))


def _quote(answer: Any) -> str:
    return escape_controls(one_line(str(answer)), 60)


def _unreadable(asked: DrawnQuestion, answer: Any) -> UnreadableAnswer:
    wanted = asked.instruction.partition(". ")[0].rstrip(".").lower()
    span = f" (a to {max(asked.options)})" if asked.options else ""
    return UnreadableAnswer(f"Cannot read `{_quote(answer)}`; give {wanted}{span}.")
