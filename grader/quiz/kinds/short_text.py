"""`kind: text`."""

from __future__ import annotations

from typing import Any

from grader.course.questions import ShortText
from grader.quiz.answers import comparable, only_text
from grader.quiz.asked import DrawnQuestion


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
        accepted = [comparable(text, keep_case) for text in self.key()]
        return float(comparable(given[0], keep_case) in accepted)

    def known_texts(self) -> list[str]:
        return self.key()
