"""`kind: text`."""

from __future__ import annotations

import re
from typing import Any

from grader.course.questions import ShortText
from grader.quiz.answers import comparable, only_text
from grader.quiz.asked import DrawnQuestion

_CHINESE = r"[\u3400-\u9fff]"
# Chinese is written without spaces, so its edge divides. A space does not: `log log` is not `log` twice.
_DIVIDER = re.compile(
    rf"(?<={_CHINESE})(?!{_CHINESE})-?|-?(?<!{_CHINESE})(?={_CHINESE})|[()\[\]【】/,、;:—]| - "
)


class DrawnShortText(DrawnQuestion):
    """A word or phrase."""

    question: ShortText

    @property
    def wanted(self) -> str:
        return "a word or short phrase"

    def key(self) -> list[str]:
        return self.question.answer

    def read(self, answer: Any) -> list[str]:
        return [only_text(self, answer)]

    def share(self, given: list[str]) -> float:
        keep_case = self.question.case_sensitive
        accepted = {comparable(text, keep_case) for text in self.key()}
        text = comparable(given[0], keep_case)
        # One piece is not enough: `f()` and `(3,)` are not `f` and `3`.
        return float(text in accepted or _accepted_pieces(text, accepted) > 1)

    def known_texts(self) -> list[str]:
        return self.key()


def _accepted_pieces(text: str, accepted: set[str]) -> int:
    """How many accepted answers make up all of a text like `回归 (regression)`. 0 if anything else is in it."""
    cuts = [match.span() for match in _DIVIDER.finditer(text)]
    starts = [0, *(end for _, end in cuts)]
    ends = [*(start for start, _ in cuts), len(text)]
    # An accepted answer may hold dividers itself, as `I/O` does, so a piece may pass over that many.
    reach = 1 + max((len(_DIVIDER.findall(each)) for each in accepted), default=0)
    pieces_before = {0: 0}
    for first, start in enumerate(starts):
        if first not in pieces_before:
            continue
        for following, end in enumerate(ends[first : first + reach], first + 1):
            piece = comparable(text[start:end], keep_case=True)
            if not piece or piece in accepted:
                count = pieces_before[first] + bool(piece)
                pieces_before[following] = max(count, pieces_before.get(following, 0))
    return pieces_before.get(len(starts), 0)
