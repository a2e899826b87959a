"""Marking one answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from grader.course.arithmetic import fill
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import AnswerExplanation, DrawnQuestion
from grader.results import Verdict


@dataclass(frozen=True)
class QuestionScore:
    """How one answer was marked. Of a graded quiz, a student may see only the verdict, the share and the problem."""

    verdict: Verdict
    share: float
    """Of the question's points, from 0 to 1."""
    problem: str = ""
    """Why the answer could not be read."""
    answer: list[str] = field(default_factory=list)
    """The text of each option chosen, or what was typed."""
    key: str = ""
    explanations: list[AnswerExplanation] = field(default_factory=list)
    why: str = ""
    mistakes: list[str] = field(default_factory=list)
    hint: str = ""

    def feedback(self) -> str:
        """The key and the reasons that bear on this answer, in Markdown."""
        lines = [self.problem, self.hint]
        if self.verdict != "passed":
            lines.append(f"Right answer: {self.key}")
        for each in self.explanations:
            is_slip = each.chosen != each.correct
            if each.why and (is_slip or (each.chosen and self.verdict == "passed")):
                lines.append(f"{each.label} {each.why}")
        return "\n".join(filter(None, [*lines, self.why]))


def mark(asked: DrawnQuestion, answer: Any) -> QuestionScore:
    """Mark text, a list of texts, or for `match` a mapping from item numbers. None is a blank."""
    given = []
    problem = ""
    try:
        given = read_answer(asked, answer)
    except UnreadableAnswer as error:
        problem = str(error)
    share = asked.share(given) if given else 0
    mistake = asked.mistake(given) if given and not share else None
    return QuestionScore(
        verdict=_verdict(given, share, problem),
        share=share,
        problem=problem,
        answer=asked.in_words(given),
        key=asked.shown_key(),
        explanations=asked.explanations(given),
        why=fill(asked.question.why, asked.parameters).strip(),
        mistakes=[mistake.id] if mistake else [],
        hint=fill(mistake.hint, asked.parameters) if mistake else "",
    )


def _verdict(given: list[str], share: float, problem: str) -> Verdict:
    if problem:
        return "error"
    if not given:
        return "missing"
    return "passed" if share == 1 else "wrong"
