"""Valid YAML that loses part of what its author typed: text cut at a `#`, a number split at its comma.

Each is refused and not guessed at. A comment read as text could show students a note like `# correct`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import yaml

_WORDING_FIELDS = frozenset(
    ("title", "intro", "prompt", "why", "options", "text", "left", "right", "hint", "description")
)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# What nobody types inside a sentence: two spaces before a `#`, or a spaced `#` after its end.
_PLAINLY_A_COMMENT = re.compile(r".*(?:\s\s|\t)#|.*[.?!。？！]\s#\s")


@dataclass(frozen=True)
class Trap:
    """A place where the file would be misread, and what to write there."""

    line: int
    message: str


def find_traps(text: str, root: yaml.Node) -> Iterator[Trap]:
    """The traps in a parsed file whose size has been found to be within the limits."""
    return _traps_in(_LINE_BREAK.split(text), root, is_wording=False)


def _traps_in(lines: list[str], node: yaml.Node, is_wording: bool) -> Iterator[Trap]:
    if node.tag.startswith("!"):
        yield Trap(
            node.start_mark.line + 1, f"YAML drops the `{node.tag}`; put quotes around the whole text."
        )
    if isinstance(node, yaml.MappingNode):
        is_text_question = any(key.value == "kind" and value.value == "text" for key, value in node.value)
        for key, value in node.value:
            holds_words = key.value in _WORDING_FIELDS or (key.value == "answer" and is_text_question)
            yield from _traps_in(lines, value, holds_words)
    elif isinstance(node, yaml.SequenceNode):
        if node.flow_style:
            yield from _split_numbers(node.value, is_wording)
        for child in node.value:
            yield from _traps_in(lines, child, is_wording)
    elif is_wording and _is_unquoted(node):
        yield from _cut_text(lines, node)


def _cut_text(lines: list[str], node: yaml.Node) -> Iterator[Trap]:
    if node.end_mark.line >= len(lines):
        return
    rest = lines[node.end_mark.line][node.end_mark.column :]
    if not rest.lstrip().startswith("#"):
        return
    gap, _, comment = rest.partition("#")
    if node.value:
        is_comment = bool(_PLAINLY_A_COMMENT.match(f"{node.value[-1]}{gap}#{comment[:1]}"))
    else:
        is_comment = not comment[:1].isdigit()
    if not is_comment:
        yield Trap(
            node.end_mark.line + 1,
            f"YAML takes `{rest.strip()[:40]}` for a comment and drops it. If it is part of the text, put "
            "quotes around the whole text; if it is a comment, move it to a line of its own.",
        )


def _split_numbers(entries: list[yaml.Node], is_wording: bool) -> Iterator[Trap]:
    """`[1,2,3]` and `[100,200]` are lists of numbers. `[1,000]` and `[0,5, 1,5]` may not be."""
    neighbours = list(pairwise(entries))
    has_spaced_commas = not all(_touch(left, right) for left, right in neighbours)
    for left, right in neighbours:
        if not (_is_unquoted(left) and _is_unquoted(right) and _touch(left, right)):
            continue
        if not (left.value[-1:].isdigit() and right.value[:1].isdigit()):
            continue
        is_thousands = re.match(r"\d{3}(?!\d)", right.value) and (is_wording or right.value.startswith("0"))
        if has_spaced_commas or is_thousands:
            yield Trap(
                left.start_mark.line + 1,
                f"YAML splits `{left.value},{right.value}` in two at the comma. If it is one number, leave "
                "the comma out or put quotes around it; if it is two, put a space after the comma.",
            )


def _touch(left: yaml.Node, right: yaml.Node) -> bool:
    """Whether there is nothing but a comma between them."""
    return left.end_mark.line == right.start_mark.line and left.end_mark.column + 1 == right.start_mark.column


def _is_unquoted(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style
