"""Users' text on its way in and out."""

import json
import re
from collections.abc import Iterable

# Control characters, lone surrogates, and the marks that break or reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
# What CI runners obey when they see it in a log.
_RUNNER_COMMAND = re.compile(r":(?=:[A-Za-z][\w-]*(?:\s[^\n]{0,500}?)?::)|##(?=[A-Za-z]{0,20}\[)")
_DECLARED_CODE_PAGE = re.compile(
    rb"(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*(latin-?[1-9]|iso-8859-(?:[1-9]|15)|(?:cp|windows-)125\d|gbk|gb2312|big5)\b"
)


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 and byte-order marks that Windows editors save."""
    return data.decode(json.detect_encoding(data), errors)


def escape_controls(text: str, limit: int | None = None) -> str:
    """Text that no terminal or CI log will act on, cut to `limit` characters."""
    if limit is not None and len(text) > limit:
        text = text[:limit] + " [cut]"
    text = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))
    return _RUNNER_COMMAND.sub(r"\g<0> ", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def inert_line(text: str, limit: int | None = None) -> str:
    """One line that no terminal or CI log will act on."""
    return escape_controls(one_line(text), limit)


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """`1 check`, `2 checks`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def width_of(text: str) -> int:
    """The columns that it takes in a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Slow to import, and seldom needed.

    return cell_len(text)


def decode_source(data: bytes) -> str:
    """Python source, which may declare a code page. Other bytes that are not text are mostly in comments."""
    declared = _DECLARED_CODE_PAGE.match(data)
    encoding = declared[1].decode() if declared else json.detect_encoding(data)
    return plain_newlines(data.decode(encoding, "replace"))


def plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
