"""Cutting a function or a marked block out of source. It is only text here, so broken code can be read too."""

from __future__ import annotations

import re
import textwrap

_MARKER = re.compile(r"\s*#+\s*(?P<edge>BEGIN|END)\s+ANSWER\b[\s:]*(?P<part>[\w.-]*)", re.I)
_TRIPLE_QUOTE = re.compile("\"\"\"|'''")


def marked_block(source: str, part: str) -> str | None:
    """What follows `# BEGIN ANSWER part`, up to the next marker. None if there is no such line."""
    found: list[str] | None = None
    is_inside = False
    for line in source.split("\n"):
        if marker := _MARKER.match(line):
            is_inside = marker["edge"].upper() == "BEGIN" and marker["part"] == part
            if is_inside and found is None:
                found = []
        elif is_inside and found is not None:
            found.append(line)
    return None if found is None else textwrap.dedent("\n".join(found)).strip("\n")


def as_prose(block: str) -> str:
    """Text that was written as comments, or as one long string."""
    lines = block.split("\n")
    if all(line.startswith("#") or not line.strip() for line in lines):
        return textwrap.dedent("\n".join(line.removeprefix("#") for line in lines)).strip()
    quoted = re.fullmatch(r"(?:\w+ *= *)?r?(\"\"\"|''')(.*)\1", block.strip(), re.S)
    return textwrap.dedent(quoted[2]).strip() if quoted else block


def definition(source: str, name: str) -> str | None:
    """The last top-level function or class of this name, with its decorators and comments."""
    lines = source.split("\n")
    opening = re.compile(rf"(?:(?:async +)?def|class)\s+{re.escape(name)}\b")
    start = max((index for index, line in enumerate(lines) if opening.match(line)), default=None)
    if start is None:
        return None
    end = start + 1
    in_string = False
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if in_string or (line.strip() and line[0] in " \t)]}"):
            end = index + 1
        elif line.strip() and not line.startswith("#"):
            break
        if len(_TRIPLE_QUOTE.findall(line)) % 2:
            in_string = not in_string
    while start and lines[start - 1].startswith("@"):
        start -= 1
    return "\n".join(lines[start:end])
