"""An answer sheet's essays. They are running text, in which `#`, a colon or an empty line is not YAML's."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Collection

from grader.course import yamlfile
from grader.errors import GradeError
from grader.text import plain_newlines

_ENTRY = re.compile(r"""(?P<indent>\s*)["']?(?P<id>\w[\w.-]{0,99})["']?\s*[:：](?P<rest>.*)""")
_BLOCK_SIGN = re.compile(r"^[|>][+\d-]{0,2}(\s+|$)")


def take_essays(
    text: str, known: Collection[str], essays: Collection[str]
) -> tuple[list[tuple[str, str]], str]:
    """Each essay that is not blank, and the sheet with empty lines in their place. `known` ids are casefolded."""
    if not essays or text.lstrip().startswith("{"):
        return [], text
    wanted = {name.casefold() for name in essays}
    lines = plain_newlines(text).split("\n")
    entries = _entry_lines(lines, known, wanted)
    found = []
    for (start, entry), (end, _) in zip(entries, [*entries[1:], (len(lines), None)], strict=False):
        if entry["id"].casefold() in wanted:
            if essay := _text_of(entry["rest"].strip(), _before_comments(lines[start + 1 : end])):
                found.append((entry["id"], essay))
            lines[start:end] = [""] * (end - start)
    return found, "\n".join(lines)


def _entry_lines(
    lines: list[str], known: Collection[str], essays: set[str]
) -> list[tuple[int, re.Match[str]]]:
    """Where each answer starts. Inside an essay, `bias: ...` starts one only at the margin, or after a comment."""
    entries: list[tuple[int, re.Match[str]]] = []
    for index, line in enumerate(lines):
        entry = _ENTRY.fullmatch(line)
        if not entry or entry["id"].casefold() not in known:
            continue
        if entries and (last := entries[-1][1])["id"].casefold() in essays:
            is_indented = len(entry["indent"]) > len(last["indent"])
            if is_indented and not lines[index - 1].startswith("#"):
                continue
        entries.append((index, entry))
    return entries


def _before_comments(lines: list[str]) -> list[str]:
    """Without the last block of comments, which introduces the next entry. The student's own headings stay."""
    end = len(lines)
    while end and not lines[end - 1].strip():
        end -= 1
    while end and lines[end - 1].startswith("#"):
        end -= 1
    return lines[:end]


def _text_of(first: str, below: list[str]) -> str:
    if first.startswith(("'", '"')):
        try:
            quoted = yamlfile.parse("\n ".join([first, *below]).encode(), "sheet").data
        except GradeError:
            quoted = None  # It only begins with a quotation.
        if isinstance(quoted, str):
            return quoted.strip()
    body = textwrap.dedent("\n".join(line.rstrip() for line in below))
    return f"{_BLOCK_SIGN.sub('', first)}\n{body}".rstrip().lstrip("\n")
