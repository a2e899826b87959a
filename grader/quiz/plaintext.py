"""LaTeX formulas and light Markdown as plain text, for sheets and terminals."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

MAX_FORMULA_CHARACTERS = 2000

# As in Pandoc, an inline formula hugs its dollar signs and no digit follows it: "$5 or $6" is money.
_SPAN = re.compile(
    r"```[^\n]*\n(?P<block>.*?)\n?```|(?P<code>`[^`\n]+`)|\\(?P<escaped>[$*_`#&<>+=|~-])"
    r"|\$\$(?P<display>[^$]+)\$\$|\$(?P<inline>[^\s$](?:[^$]*[^\s$\\])?)\$(?!\d)"
    r"|(?<![\w*])(?P<stars>\*\*?)(?P<stressed>[^\W\d_][^*\n]*?)(?<=\S)(?P=stars)(?![\w*])",
    re.DOTALL,
)
_SCRIPT = re.compile(r"([_^])\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+|[^\s\\{}])")
# A fraction is written between these marks, which become brackets only where it has a neighbour to bind to.
_OPEN = "\ue001"
_CLOSE = "\ue002"
_LONE_FRACTION = re.compile(f"(^|[-+=(,≈] ?){_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}(?= ?(?:$|[-+=),≈]))")
_RAISED = ("0123456789+-()imnT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱᵐⁿᵀ")
_LOWERED = ("0123456789+-=ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋₌ᵢⱼₖₘₙ")


def plain_text(text: str) -> str:
    return _SPAN.sub(_span, text)


def _span(match: re.Match[str]) -> str:
    if formula := match["display"] or match["inline"]:
        return _formula(formula) if len(formula) <= MAX_FORMULA_CHARACTERS else match[0]
    if match["stressed"]:
        return plain_text(match["stressed"])
    return match["block"] or match["code"] or match["escaped"] or ""


@lru_cache(maxsize=1024)
def _formula(latex: str) -> str:
    # pylatexenc drops the braces of x^{a+b}, so scripts are handed to it as macros.
    marked = _mark_scripts(latex).replace("%", r"\%").replace(r"\\%", r"\%")
    converter, parsing = _converter()
    try:
        text = converter.latex_to_text(marked, latex_context=parsing)
    except Exception:  # Malformed LaTeX fails in many ways, and its source is still worth reading.
        return latex
    text = " ".join(re.sub("[≤≥≈≠→×·∈]", r" \g<0> ", text).split())
    return _LONE_FRACTION.sub(r"\1\2", text).replace(_OPEN, "(").replace(_CLOSE, ")")


def _mark_scripts(latex: str) -> str:
    def marked(match: re.Match[str]) -> str:
        if latex[: match.start()].endswith("\\"):
            return match[0]
        opening = "\\raised{" if match[1] == "^" else "\\lowered{"
        return opening + _mark_scripts(match[2]) + "}"

    return _SCRIPT.sub(marked, latex)


def _script(text: str, sign: str, alphabet: tuple[str, str]) -> str:
    tight = text.replace(" ", "")
    if all(character in alphabet[0] for character in tight):
        return tight.translate(str.maketrans(*alphabet))
    if len(text) == 1 or (sign == "_" and text.isalpha()):
        return sign + text
    return f"{sign}({text})"


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.]+|[∂d]?[^\W\d][₀-₉ᵢⱼ²]*|\([^()]*\)[²]?", text) else f"({text})"


@cache
def _converter() -> tuple[Any, Any]:
    from pylatexenc import latex2text, latexwalker, macrospec

    def macro(name: str, render: Any) -> Any:
        def convert(node: Any, l2tobj: Any) -> str:
            return str(render(*(l2tobj.nodelist_to_text([each]).strip() for each in node.nodeargd.argnlist)))

        return latex2text.MacroTextSpec(name, convert)

    fractions = ("frac", "tfrac", "dfrac")
    wrappers = ("operatorname", "mathbf", "boldsymbol", "mathcal")
    parsing = latexwalker.get_default_latex_context_db()
    parsing.add_context_category(
        "plain",
        prepend=True,
        macros=[macrospec.MacroSpec(name, "{{") for name in fractions]
        + [macrospec.MacroSpec(name, "{") for name in ("raised", "lowered", *wrappers)],
    )
    symbols = {"top": "T", "mid": "|", "|": "‖", "lVert": "‖", "rVert": "‖", "ne": "≠", "cdot": "·"}
    writing = latex2text.get_default_latex_context_db()
    writing.add_context_category(
        "plain",
        prepend=True,
        macros=[
            *(
                macro(name, lambda top, under: f"{_OPEN}{_grouped(top)}/{_grouped(under)}{_CLOSE}")
                for name in fractions
            ),
            *(macro(name, str) for name in wrappers),
            macro("raised", lambda text: _script(text, "^", _RAISED)),
            macro("lowered", lambda text: _script(text, "_", _LOWERED)),
            *(latex2text.MacroTextSpec(name, symbol) for name, symbol in symbols.items()),
        ],
    )
    spaces = {"between-macro-and-chars": False, "between-latex-constructs": True}
    return latex2text.LatexNodes2Text(writing, strict_latex_spaces=spaces), parsing
