"""`kind: text`."""

from __future__ import annotations

import re
from itertools import permutations, product
from typing import Any

from grader.course.questions import ShortText
from grader.quiz.answers import comparable, only_text
from grader.quiz.asked import DrawnQuestion

_CHINESE = re.compile(r"[\u3400-\u9fff]")
_BETWEEN = r"(?:-|[ (\[【/,、;:—]*| - )"
_AFTER = r"[ )\]】]*"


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
        return float(text in accepted or _is_in_both_languages(text, accepted))

    def known_texts(self) -> list[str]:
        return self.key()


def _is_in_both_languages(text: str, accepted: set[str]) -> bool:
    """As `回归 (regression)` is. Two answers in one language can make a third, as `x` and `x` make `x/x`."""
    chinese = {each for each in accepted if _CHINESE.search(each)}
    return any(
        re.fullmatch(f"{re.escape(first)}{_BETWEEN}{re.escape(second)}{_AFTER}", text)
        for pair in product(chinese, accepted - chinese)
        for first, second in permutations(pair)
    )
