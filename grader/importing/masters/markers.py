"""The marked regions of a cell. An unclosed or misspelt marker is refused, since that is how solutions leak."""

from __future__ import annotations

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.importing.masters.master import BadMaster

LIKENESS = 0.85

_OTHER_WORDS = {"START": "BEGIN", "STOP": "END"}
_DECORATED = re.compile(r"\s*(?:#|==|<!--|%|/\*|//|\"\"\"|''')")


@dataclass(frozen=True)
class Region:
    """One kind of marked lines, and what students get in their place."""

    name: str
    replacement: Sequence[str] = ()

    def is_in(self, source: str) -> bool:
        return f"BEGIN {self.name}" in source or f"END {self.name}" in source

    def removed_from(self, source: str, cell: int) -> str:
        lines = []
        for line, is_inside in self._lines(source, cell):
            if f"BEGIN {self.name}" in line:
                lines += [indent_of(line) + each for each in self.replacement]
            elif not is_inside:
                lines.append(line)
        return "\n".join(lines)

    def unmarked(self, source: str, cell: int) -> str:
        """The source without the markers themselves."""
        return "\n".join(line for line, _ in self._lines(source, cell) if not self.is_in(line))

    def inside(self, source: str, cell: int) -> str:
        return "\n".join(
            line for line, inside in self._lines(source, cell) if inside and not self.is_in(line)
        )

    def _lines(self, source: str, cell: int) -> list[tuple[str, bool]]:
        found = []
        is_open = False
        for line in source.split("\n"):
            begins = f"BEGIN {self.name}" in line
            ends = f"END {self.name}" in line
            if begins and is_open:
                raise BadMaster(cell, f"`BEGIN {self.name}` comes twice with no `END {self.name}` between.")
            if ends and not is_open:
                raise BadMaster(
                    cell, f"`END {self.name}` has no `BEGIN {self.name}` before it; is that misspelt?"
                )
            found.append((line, is_open or begins))
            is_open = begins or (is_open and not ends)
        if is_open:
            raise BadMaster(cell, f"`BEGIN {self.name}` has no `END {self.name}` after it; is that misspelt?")
        return found


def indent_of(line: str) -> str:
    return line.removesuffix(line.lstrip())


@dataclass(frozen=True)
class Markers:
    """All of one tool's markers."""

    regions: Sequence[str]
    """Each has a BEGIN and an END."""
    alone: Sequence[str] = ()
    after_code: Sequence[str] = ()

    def refuse_strays(self, handed_out: str, cell: int, is_code: bool) -> None:
        """Raises BadMaster if what students would get has a line that looks meant as a marker."""
        for line in handed_out.split("\n"):
            if meant := self._meant_as(line, is_code):
                raise BadMaster(
                    cell,
                    f"`{line.strip()}` looks meant as `{meant}`, but is misspelt or is in the wrong kind of "
                    "cell, so students would get what it marks. Correct it, or reword it.",
                )

    def _meant_as(self, line: str, is_code: bool) -> str:
        markers = [*self.alone, *(f"{edge} {name}" for name in self.regions for edge in ("BEGIN", "END"))]
        if not is_code:
            return closest(line, markers) if _DECORATED.match(line) or line.isupper() else ""
        code, _, comment = line.partition("#")
        if not comment:
            return closest(line, markers) if _DECORATED.match(line) else ""
        if code.strip():
            return closest(line.rpartition("#")[2], [*markers, *self.after_code])
        return closest(comment, markers)


def closest(text: str, markers: Sequence[str]) -> str:
    """The marker that the text is, or nearly is. Empty if there is none."""
    words = re.sub(r"[^A-Z]+", " ", text.upper()).split()
    plain = " ".join(_OTHER_WORDS.get(word, word) for word in words)
    return next(iter(difflib.get_close_matches(plain, markers, 1, LIKENESS)), "")
