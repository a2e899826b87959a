"""A bank's HTML as Markdown with $formulas$, with no more backslashes than it needs."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, Literal

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from markdown_it import MarkdownIt
from markdownify import MarkdownConverter

from grader.importing.banks.drafts import CannotCarry
from grader.importing.banks.yaml_text import printable
from grader.text import one_line

MAX_TEXT_CHARACTERS = 50_000

Markup = Literal["html", "markdown", "plain", "html_lines"]
"""`html_lines` is HTML in which the end of a line counts."""

# Formulas wait behind these marks, where neither HTML nor Markdown can change them.
_HELD = re.compile("\ue003(\\d+)\ue004")
_HARD_SPACE = "\ue005"
_TAG = r"""<[a-z]+(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'>]+))?)*\s*/?>"""
_FORMULAS = (
    r"\\\((?P<inline>.{1,3000}?)\\\)|\\\[(?P<display>.{1,3000}?)\\\]|\$\$(?P<doubled>.{1,3000}?)\$\$"
    r"|(?<![\w\\])\$(?P<single>[^\s$](?:[^$\n]{0,500}[^\s$\\])?)\$(?!\w)"
    r"|(?P<parameter>\{\{[^{}]+\}\})|(?P<money>\\?\$)"
)
_CODE_OR_TAG = rf"<(?P<code>pre|code)\b.*?</(?P=code)>|{_TAG}"
_SPANS: dict[Markup, re.Pattern[str]] = {
    "html": re.compile(f"{_CODE_OR_TAG}|{_FORMULAS}", re.DOTALL | re.IGNORECASE),
    "html_lines": re.compile(f"{_CODE_OR_TAG}|{_FORMULAS}", re.DOTALL | re.IGNORECASE),
    "markdown": re.compile(f"```.*?```|`[^`\n]+`|{_CODE_OR_TAG}|{_FORMULAS}", re.DOTALL | re.IGNORECASE),
    "plain": re.compile(_FORMULAS, re.DOTALL),
}
_STRAY_TAG = re.compile(r"</?(?:br|span|p|div|em|strong)\b[^<>]*>")
_PASTED_IMAGE = re.compile(r"base64,[\w+/=%\s]+")
_FENCED = re.compile(r"^( *```.*?^ *```)$", re.DOTALL | re.MULTILINE)
_READER = MarkdownIt("commonmark", {"html": False}).enable("table")
_MARKDOWN_SIGN = re.compile(r"[*_`\[\]<>#&\\|+=]")
_EMPHASIS = ["b", "strong", "i", "em"]
_ESCAPED = {"escape_asterisks": True, "escape_underscores": True}
_ESCAPING: list[dict[str, Any]] = [
    {},
    {"escape_asterisks": True},
    _ESCAPED,
    {**_ESCAPED, "escape_misc": True},
    {**_ESCAPED, "escape_misc": True, "strip": _EMPHASIS},
]
_STYLE: dict[str, Any] = {
    "escape_asterisks": False,
    "escape_underscores": False,
    "heading_style": "atx",
    "bullets": "-",
    "table_infer_header": True,
    "wrap": True,
    "wrap_width": None,
}
_SCRIPTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋")}
_SCRIPTABLE = "0123456789+-−"
_ROMAN = [
    tens + ones for tens in ("", "x") for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]
_LIST_TYPES = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_MEDIA = ["audio", "video", "iframe", "object", "embed", "svg", "canvas", "script", "math", "input", "select"]


@dataclass
class Converted:
    """Markdown, and what was taken out of it."""

    text: str = ""
    images: list[tuple[str, str]] = field(default_factory=list)
    """The address and description of each."""
    losses: list[str] = field(default_factory=list)
    """Whatever else Markdown cannot hold, such as `a <video> element`."""


def to_markdown(source: str, markup: Markup) -> Converted:
    if not source:
        return Converted()
    if len(_PASTED_IMAGE.sub("", source)) > MAX_TEXT_CHARACTERS:
        raise CannotCarry(f"one of its texts is longer than {MAX_TEXT_CHARACTERS:,} characters")
    try:
        return _Conversion(markup).run(printable(source))
    except (RecursionError, ParserRejectedMarkup):
        raise CannotCarry("its HTML is broken or nested too deeply") from None


class _Conversion:
    def __init__(self, markup: Markup) -> None:
        self.markup = markup
        self.held: list[str] = []
        self.result = Converted()

    def run(self, source: str) -> Converted:
        page = BeautifulSoup(f"<div>{self._as_html(source)}</div>", "html.parser")
        for hidden in page.select("style, title, .hidden-readable, .MathJax_Preview"):
            hidden.extract()
        self._take_images(page)
        self._take_losses(page)
        for script in reversed(page.select("sup, sub")):
            script.replace_with(self._script(script))
        for underlined in page.select("u"):
            underlined.name = "em"
        for numbered in page.select("ol"):
            _keep_labels(numbered)
        for text in page.find_all(string=re.compile("\xa0")):
            text.replace_with(
                type(text)(text.replace("\xa0", " " if text.find_parent("pre") else _HARD_SPACE))
            )
        markdown = _tidy(_least_escaped(page))
        self.result.text = printable("\n".join(map(self._released_line, markdown.split("\n"))))
        return self.result

    def _as_html(self, source: str) -> str:
        if self.markup == "markdown":  # There, a formula's brackets are written \\( and \\).
            source = re.sub(r"\\\\(?=[()\[\]])", r"\\", source)
        source = _SPANS[self.markup].sub(self._hold_span, source)
        if self.markup == "markdown":
            return str(MarkdownIt().enable("table").render(source))
        if self.markup == "plain":
            return html.escape(source).replace("\n", "<br>")
        if self.markup == "html_lines":
            return re.sub(r"(?s)(<pre\b.*?</pre>)|(?<!>)\n(?!\s*<)", lambda match: match[1] or "<br>", source)
        return source

    def _hold_span(self, match: re.Match[str]) -> str:
        if match["money"]:
            return self._hold(r"\$")
        if match["parameter"]:
            return self._hold(match[0])
        latex = match["inline"] or match["single"] or match["display"] or match["doubled"]
        if not latex:
            return match[0]
        if self.markup != "plain":
            latex = html.unescape(_STRAY_TAG.sub(" ", latex))
        return self._formula(latex, "$" if match["inline"] or match["single"] else "$$")

    def _formula(self, latex: str, fence: str = "$") -> str:
        latex = one_line(latex)
        return self._hold(f"{fence}{latex}{fence}") if latex else ""

    def _hold(self, text: str) -> str:
        self.held.append(text)
        return f"\ue003{len(self.held) - 1}\ue004"

    def _released_line(self, line: str) -> str:
        return _HELD.sub(self._released_in_table if line.startswith("|") else self._released, line)

    def _released_in_table(self, match: re.Match[str]) -> str:
        """There, a formula's bar would end the cell."""
        return self._released(match).replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")

    def _released(self, match: re.Match[str]) -> str:
        index = int(match[1])
        return self.held[index] if index < len(self.held) else ""

    def _take_images(self, page: BeautifulSoup) -> None:
        for formula in page.select("math"):
            if latex := formula.select_one('annotation[encoding*="tex" i]'):
                formula.replace_with(self._formula(latex.get_text()))
        for image in page.select("img"):
            description = str(image.get("alt", ""))
            if "equation_image" in image.get_attribute_list("class"):  # From Canvas's formula editor.
                written = image.get("data-equation-content") or description.removeprefix("LaTeX:")
                image.replace_with(self._formula(str(written)))
            else:
                self.result.images.append((str(image.get("src", "")), one_line(printable(description))))
                image.extract()
        page.smooth()  # Joins the spaces from both sides of an image.

    def _take_losses(self, page: BeautifulSoup) -> None:
        for element in page.select(", ".join(_MEDIA)):
            self.result.losses.append(f"a <{element.name}> element")
            element.extract()
        for link in page.select("a[href]"):
            address = str(link["href"])
            if not address.lower().startswith(("http://", "https://", "mailto:")):
                if address and not address.startswith("#"):
                    self.result.losses.append("a link to a file or page of the old course")
                link.unwrap()

    def _script(self, element: Tag) -> str:
        sign, small = _SCRIPTS[element.name]
        text = element.get_text().strip()
        if all(character in _SCRIPTABLE for character in text):
            return text.translate(str.maketrans(_SCRIPTABLE, small))
        inner = _HELD.sub(self._released, text).replace("$", "")
        return self._formula(f"{{}}{sign}{{ {inner} }}" if "{{" in inner else f"{{}}{sign}{{{inner}}}")


def _keep_labels(numbered: Tag) -> None:
    """Markdown would number a list that the options refer to as (a) or II."""
    style = str(numbered.get("style", ""))
    kind = next((kind for name, kind in _LIST_TYPES.items() if name in style), str(numbered.get("type", "")))
    if kind not in _LIST_TYPES.values():
        return
    labels = ascii_lowercase if kind.lower() == "a" else _ROMAN[1:]
    numbered.name = "ul"
    for label, item in zip(labels, numbered.find_all("li", recursive=False), strict=False):
        item.insert(0, f"({label.upper() if kind.isupper() else label}) ")


def _least_escaped(page: BeautifulSoup) -> str:
    """The first way of writing it in which Markdown takes none of the text's own signs for markup."""
    signs = _MARKDOWN_SIGN.findall(page.get_text())
    for escaping in _ESCAPING:
        markdown = MarkdownConverter(**{**_STYLE, **escaping}).convert_soup(page)
        shown = html.unescape(re.sub("<[^>]*>", "", _READER.render(markdown)))
        if _MARKDOWN_SIGN.findall(shown) == signs:
            break
    return markdown


def _tidy(markdown: str) -> str:
    """Without the spacing that editors leave. Hard spaces stay only as indentation, which may be code's."""
    pieces = _FENCED.split(markdown)
    for index in range(0, len(pieces), 2):
        lines = "\n".join(map(_tidy_line, pieces[index].split("\n")))
        pieces[index] = re.sub(r"(?:  )?\n{2,}", "\n\n", lines)
    return "".join(pieces).strip()


def _tidy_line(line: str) -> str:
    spaces = f" {_HARD_SPACE}"
    words = line.strip(spaces)
    if not words:
        return ""
    indentation = line.removesuffix(line.lstrip(spaces))
    if len(indentation) == 1:
        indentation = ""
    elif _HARD_SPACE in indentation:
        indentation = "\xa0" * len(indentation)
    line_break = "  " if line.endswith("  ") else ""
    return indentation + re.sub(f"[{spaces}]+", " ", words) + line_break
