"""Markdown, formulas and code as HTML. No input, staff's or student's, can bring markup of its own."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from grader.text import escape_controls
from grader.web.folds import folds_plugin
from grader.web.formulas import mathml
from grader.web.turns import InTurn

MAX_COLOURED_CHARACTERS = 30_000
MAX_COLOURED_LINE = 500


def _with_formulas(markdown: MarkdownIt) -> MarkdownIt:
    def inline(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
        return mathml(tokens[index].content, False)

    def block(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
        return f'<span class="formula" tabindex="0">{mathml(tokens[index].content, True)}</span>'

    # As in pandoc, `$5 or $6` is no formula.
    markdown.use(dollarmath_plugin, allow_labels=False, allow_space=False, double_inline=True)
    for name, rule in {"math_inline": inline, "math_inline_double": block, "math_block": block}.items():
        markdown.add_render_rule(name, rule)
    return markdown


@cache
def _full() -> MarkdownIt:
    def coloured(source: str, language: str, _: str) -> str:
        return _coloured(source) if language in ("python", "py") else ""

    markdown = MarkdownIt("commonmark", {"html": False, "highlight": coloured}).enable("table")
    return _with_formulas(markdown.use(folds_plugin))


@cache
def _inert() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return _with_formulas(markdown.disable(["link", "image", "autolink", "reference"]))


@cache
def _sparse(formulas: bool) -> MarkdownIt:
    markdown = MarkdownIt("zero").enable("backticks")
    return _with_formulas(markdown) if formulas else markdown


# A parser fills its tables on first use, which is not safe in several threads. Waiting also means that a
# class that opens a lesson together has it rendered once. No lesson waits behind a student's text.
_staffs_turn = InTurn()


@_staffs_turn
@lru_cache(maxsize=4096)
def prose(text: str, files: str = "", without_title: bool = False) -> Markup:
    """Staff's Markdown. Relative links and images lead to the address `files`."""
    tokens = _full().parse(text)
    if without_title and tokens and tokens[0].tag == "h1":
        tokens = tokens[3:]
    for token in [*tokens, *(child for block in tokens for child in block.children or ())]:
        if style := token.attrs.pop("style", None):  # A table's alignment.
            token.attrSet("class", str(style).removeprefix("text-align:"))
        for name in ("src", "href"):
            if (target := str(token.attrs.get(name, ""))) and not target.startswith("#"):
                token.attrSet(name, _address(files, target))
    return _rendered(_full(), tokens)


def _rendered(markdown: MarkdownIt, tokens: Sequence[Token]) -> Markup:
    html = markdown.renderer.render(tokens, markdown.options, {})
    # These scroll sideways, which needs the focus where there is no mouse.
    return Markup(re.sub("<(pre|table)>", r'<\1 tabindex="0">', html))


def _address(files: str, target: str) -> str:
    # A lesson names the glossary as it lies on disk, two folders up.
    if target.partition("#")[0] == "../../glossary.md":
        return target.removeprefix("../..")
    return urljoin(files, target)


@_staffs_turn
@lru_cache(maxsize=4096)
def phrase(text: str) -> Markup:
    """Staff's Markdown within a line."""
    return Markup(_full().renderInline(text))


@InTurn()
@lru_cache(maxsize=256)
def written(text: str) -> Markup:
    """A student's Markdown and formulas. HTML, links and images stay the text that was typed."""
    tokens = _inert().parse(escape_controls(text))
    for token in tokens:
        token.attrs.pop("style", None)
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
    return _rendered(_inert(), tokens)


@InTurn()
def message(text: str, formulas: bool = False) -> Markup:
    """Text that may quote a student: `code` is set as code, and nothing becomes a link or an image."""
    return Markup(_sparse(formulas).renderInline(escape_controls(text)))


def code_lines(source: str) -> list[Markup]:
    source = escape_controls(source).removesuffix("\n")
    lines = source.split("\n")
    if len(source) > MAX_COLOURED_CHARACTERS or max(map(len, lines)) > MAX_COLOURED_LINE:
        return list(map(escape, lines))  # Colouring can take long, and students choose the input.
    return list(map(Markup, _coloured(source).removesuffix("\n").split("\n")))


def _coloured(source: str) -> str:
    return str(highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)))
