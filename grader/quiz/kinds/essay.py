"""`kind: essay`."""

from __future__ import annotations

from typing import Any

from grader.course.questions import Essay
from grader.quiz.answers import UnreadableAnswer
from grader.quiz.asked import DrawnQuestion
from grader.text import plain_newlines


class DrawnEssay(DrawnQuestion):
    """A written answer, which staff mark by hand."""

    question: Essay
    max_characters = 50_000
    advice = "You can use Markdown, and formulas between dollar signs."

    @property
    def wanted(self) -> str:
        return "your own words"

    def key(self) -> list[str]:
        return ["marked by hand"]  # Never the model answer: rewording that must not outdate a sheet.

    def read(self, answer: Any) -> list[str]:
        if not isinstance(answer, str):
            raise UnreadableAnswer(f"Write `{self.id}: |`, and your text on indented lines below it.")
        return [plain_newlines(answer).rstrip().lstrip("\n")]

    def share(self, given: list[str]) -> float:
        return 0  # Until it is marked.
