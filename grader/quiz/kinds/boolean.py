"""`kind: boolean`."""

from __future__ import annotations

from typing import Any

from grader.course.questions import Boolean, read_truth
from grader.quiz.answers import cannot_read, folded, only_text
from grader.quiz.asked import DrawnQuestion


class DrawnBoolean(DrawnQuestion):
    """True or false."""

    question: Boolean

    @property
    def wanted(self) -> str:
        return "true or false"

    def key(self) -> list[str]:
        return [str(self.question.answer).lower()]

    def read(self, answer: Any) -> list[str]:
        text = only_text(self, answer)
        truth = read_truth(folded(text).rstrip("!"))
        if truth is None:
            raise cannot_read(self, text)
        return [str(truth).lower()]

    def share(self, given: list[str]) -> float:
        return float(given == self.key())
