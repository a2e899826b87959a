"""`kind: numeric`."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from grader.course.arithmetic import evaluate, fill
from grader.course.numeric_questions import Numeric, TypicalMistake
from grader.quiz.answers import UnreadableAnswer, only_text
from grader.quiz.asked import DrawnQuestion
from grader.quiz.typed_numbers import readings
from grader.text import escape_controls


class DrawnNumeric(DrawnQuestion):
    """A number, within a tolerance."""

    question: Numeric

    @property
    def wanted(self) -> str:
        if self.question.tolerance == "0":
            return "a number"
        return f"a number, to within {self.question.tolerance}"

    @property
    def public_fields(self) -> dict[str, Any]:
        return {"tolerance": self.question.tolerance}

    def key(self) -> list[str]:
        return [str(self.question.key(self.parameters))]

    def read(self, answer: Any) -> list[str]:
        text = only_text(self, answer)
        try:
            readings(text)
        except ValueError as error:
            raise UnreadableAnswer(escape_controls(str(error))) from None
        return [text]

    def share(self, given: list[str]) -> float:
        return float(self._hits(given[0], self.question.key(self.parameters)))

    def right_answer(self) -> str:
        return self.shown_key()

    def shown_key(self) -> str:
        return self.question.shown_key(self.parameters)

    def mistake(self, given: list[str]) -> TypicalMistake | None:
        fitting = []
        for mistake in self.question.mistakes:
            try:
                if self._hits(given[0], evaluate(mistake.answer, self.parameters)):
                    fill(mistake.hint, self.parameters)
                    fitting.append(mistake)
            except (ArithmeticError, ValueError):
                continue  # Added after these parameters were drawn; a hint must not cost a score.
        return fitting[0] if len(fitting) == 1 else None  # A wrong diagnosis is worse than none.

    def _hits(self, text: str, target: Fraction) -> bool:
        return any(self.question.is_close(number, target) for number in readings(text))
