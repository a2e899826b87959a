"""`kind: multi`."""

from __future__ import annotations

from grader.quiz.kinds.lettered import LetteredQuestion


class DrawnMulti(LetteredQuestion):
    """Choose all that apply."""

    advice = "A wrong one cancels a right one."

    @property
    def wanted(self) -> str:
        return "all the letters that apply, with commas between"

    def share(self, given: list[str]) -> float:
        key = self.key()
        right = sum(letter in key for letter in given)
        wrong = len(given) - right
        return max(0, right - wrong) / len(key)

    def as_answer(self, given: list[str]) -> list[str]:
        return given

    def shown_key(self) -> str:
        return "; ".join(self.labelled_key())
