"""Whether a file holds work, or is still what was handed out. Code is only text here: never parsed or run."""

from __future__ import annotations

import re
from collections.abc import Iterator

from grader.text import decode_source, plain_newlines

Block = tuple[str, ...]
"""The lines of one top-level statement, such as a whole function."""

_UNANSWERED = re.compile(r"""[^:]+:\s*(?:(?:\[\s*\]|\{\s*\}|""|''|~|null|\|)\s*)?(?:#.*)?|---|\.\.\.|-""")
_TRIPLE_QUOTE = '"""'
_OUR_CALL = re.compile(
    r"""(?:grader\.)?(?:check|submit|fetch)\((?:"[^"]*",? ?)*\)|from grader import [\w, ]+|import grader"""
)


def is_started(source: str, stub: str) -> bool:
    """Whether the source is work on the stub. Deleting, moving or indenting a line of code is work.

    Comments and docstrings are not, so a stub is still known after staff have reworded it. Nor is leaving
    out a function that is still to be written.
    """
    handed_out = blocks(stub)
    to_write = {block for block in handed_out if any("NotImplementedError" in line for line in block)}
    given = [block for block in handed_out if block not in to_write]
    own = [block for block in blocks(source) if block not in to_write]
    given_imports = {block for block in given if block[0].startswith(("import ", "from "))}
    return own != given and not given_imports.issuperset(own)


def has_answers(sheet: bytes) -> bool:
    """Whether any question on an answer sheet has been answered."""
    in_record = False
    for line in significant_lines(decode_source(sheet)):
        if not line[0].isspace() and not line.startswith("- "):
            in_record = line.startswith("_")
        if not in_record and not _UNANSWERED.fullmatch(line.strip()):
            return True
    return False


def significant_lines(text: str) -> tuple[str, ...]:
    """The lines that matter when two files are compared: not blank ones or comments."""
    lines = (line.rstrip() for line in plain_newlines(text).split("\n"))
    return tuple(line for line in lines if line and not line.lstrip().startswith("#"))


def blocks(source: str) -> list[Block]:
    """The source's top-level statements, without comments, docstrings and a notebook's calls to us."""
    found: list[list[str]] = []
    lines = tuple(line for line in significant_lines(source.expandtabs(4)) if not _OUR_CALL.fullmatch(line))
    for line in _without_docstrings(lines):
        is_continued = line.startswith((" ", ")", "]", "}"))
        if found and (is_continued or found[-1][-1].startswith("@")):
            found[-1].append(line)
        else:
            found.append([line])
    return [tuple(block) for block in found]


def _without_docstrings(lines: tuple[str, ...]) -> Iterator[str]:
    """Other long strings stay: one may be an answer."""
    in_string = False
    in_docstring = False
    docstring_may_follow = True
    for line in lines:
        if not in_string:
            in_docstring = docstring_may_follow and line.lstrip().removeprefix("r").startswith(_TRIPLE_QUOTE)
        if line.count(_TRIPLE_QUOTE) % 2:
            in_string = not in_string
        if not in_docstring:
            yield line
        docstring_may_follow = line.partition("#")[0].rstrip().endswith(":")
