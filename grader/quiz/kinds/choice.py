"""`kind: choice`."""

from __future__ import annotations

from typing import Any

from grader.quiz.answers import UnreadableAnswer
from grader.quiz.kinds.lettered import LetteredQuestion
from grader.text import listed


class DrawnChoice(LetteredQuestion):
    """Choose one option."""

    @property
    def wanted(self) -> str:
        return "one letter"

    def read(self, answer: Any) -> list[str]:
        letters = super().read(answer)
        if len(letters) > 1:
            raise UnreadableAnswer(f"This question takes one option, not {listed(letters)}.")
        return letters

    def share(self, given: list[str]) -> float:
        return float(given[0] in self.key())

    def shown_key(self) -> str:
        return " or ".join(self.labelled_key())
