"""Folded text in staff's Markdown, written as it is for GitHub. No other HTML is let through.

    <details>
    <summary>Answer</summary>

    Any Markdown.

    </details>

Each tag is alone on its line. Folds do not nest.
"""

from __future__ import annotations

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

_SUMMARY = re.compile(r"<summary>(.*)</summary>")


def folds_plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.before("html_block", "fold", _fold, {"alt": ["paragraph"]})


def _fold(state: StateBlock, start: int, end: int, only_checking: bool) -> bool:
    """A block rule for markdown-it: take the fold that opens at line `start`, if one does."""
    if _line(state, start) != "<details>" or start + 1 >= end:
        return False
    summary = _SUMMARY.fullmatch(_line(state, start + 1))
    closing = next((line for line in range(start + 2, end) if _line(state, line) == "</details>"), None)
    if summary is None or closing is None:
        return False
    if only_checking:
        return True
    state.push("details_open", "details", 1)
    state.push("summary_open", "summary", 1)
    title = state.push("inline", "", 0)
    title.content = summary[1]
    title.children = []
    state.push("summary_close", "summary", -1)
    # A paragraph would otherwise run on past the closing tag.
    last_line = state.lineMax
    state.lineMax = closing
    state.md.block.tokenize(state, start + 2, closing)
    state.lineMax = last_line
    state.push("details_close", "details", -1)
    state.line = closing + 1
    return True


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] : state.eMarks[number]].rstrip()
