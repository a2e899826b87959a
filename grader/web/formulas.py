"""TeX as MathML, in pieces between which a line may break: browsers break no formula themselves."""

from __future__ import annotations

import html
import re
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import escape

MAX_FORMULA_CHARACTERS = 2000
MAX_UNBROKEN_SYMBOLS = 16
"""About as many as fit on a phone's line wherever they stand."""

_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def\b|let\b|Declare)")
_FUNCTIONS = ("arg", "log", "ln", "exp", "sin", "cos", "tan", "tanh")
_BARS = ("|", "‖", "/")
_UNSAFE_ATTRIBUTES = ("style", "href", "class", "id")
_RELATIONS = frozenset("=≔≈≡<>≤≥≠∝∼→⇒⟹⟺")
_SIGNS = frozenset("+−-±×·⋅")
_OPENING = frozenset("([{⟨")
_CLOSING = frozenset(")]}⟩")
_WIDE_SPACES = ("1em", "2em")


def mathml(latex: str, is_block: bool) -> str:
    """One `math` element or, for a long formula, several that flow like words."""
    if len(latex) > MAX_FORMULA_CHARACTERS or _MACRO.search(latex):  # Students write formulas too.
        return f"<code>{escape(latex)}</code>"
    try:
        formula = convert_to_element(
            latex.replace(":=", r"\coloneq "), display="block" if is_block else "inline"
        )
    except Exception:  # The converter has no common base for its errors.
        return f"<code>{escape(latex)}</code>"
    has_matrix = formula.find(".//mtable") is not None
    for element in formula.iter():
        # Its symbols are entities, and its own serialiser would unescape everything else along with them.
        element.text = element.text and html.unescape(element.text)
        element.attrib = {name: value for name, value in element.items() if name not in _UNSAFE_ATTRIBUTES}
        _typeset(element, has_matrix)
    row = [each for top in formula for each in top]
    if has_matrix or len(formula) != 1 or _symbols(row) <= MAX_UNBROKEN_SYMBOLS:
        return _serialised(formula)
    return "<wbr>".join(_clause(clause, is_block) for clause in _clauses(row))


def _typeset(element: Element, has_matrix: bool) -> None:
    """Sets as TeX does what the converter leaves to the browser."""
    text = element.text or ""
    if element.tag == "mi" and (name := text.removeprefix("\\")) in _FUNCTIONS:
        element.tag = "mo"
        element.text = name
        element.attrib = {"lspace": "0.17em", "rspace": "0.17em"}
    elif element.tag == "mo" and text in _BARS and not has_matrix:
        element.attrib = {"stretchy": "false", **element.attrib, "lspace": "0", "rspace": "0"}
    if element.tag == "mrow":
        for before, sign in pairwise(element):
            if sign.text == "−" and before.text in {*_RELATIONS, *_OPENING, ","}:
                sign.set("form", "prefix")


def _symbols(row: list[Element]) -> int:
    return sum(len(text) for element in row for text in element.itertext())


def _clauses(row: list[Element]) -> list[list[Element]]:
    """Cut after each `\\quad`, which is where a line should break first."""
    clauses: list[list[Element]] = [[]]
    for element in row:
        clauses[-1].append(element)
        if element.tag == "mspace" and element.get("width") in _WIDE_SPACES:
            clauses.append([])
    return [clause for clause in clauses if clause]


def _clause(row: list[Element], is_block: bool) -> str:
    """It moves to the next line whole if it fits there; likewise each side of a relation within it."""
    sides = [_group([_math(term, is_block) for term in _cut(side, _SIGNS)]) for side in _cut(row, _RELATIONS)]
    return _group(sides)


def _cut(row: list[Element], operators: frozenset[str]) -> list[list[Element]]:
    """Cut before each of these operators that stands between two things, outside brackets."""
    pieces: list[list[Element]] = [[]]
    depth = 0
    for element in row:
        depth += (element.text in _OPENING) - (element.text in _CLOSING)
        before = pieces[-1][-1].text if pieces[-1] else "="
        if element.text in operators and depth <= 0 and before not in _RELATIONS | _SIGNS:
            element.set("form", "infix")  # First in its piece, it would be spaced as a number's sign.
            pieces.append([])
        pieces[-1].append(element)
    return pieces


def _group(pieces: list[str]) -> str:
    return pieces[0] if len(pieces) == 1 else f'<span class="together">{"<wbr>".join(pieces)}</span>'


def _math(row: list[Element], is_block: bool) -> str:
    math = Element("math", displaystyle=str(is_block).lower())
    math.extend(row)
    return _serialised(math)


def _serialised(math: Element) -> str:
    return tostring(math, encoding="unicode", short_empty_elements=False)
