"""How each kind of question is asked, read and marked: one module a kind.

To add a kind, give its YAML fields a model in `course/questions.py`, subclass `DrawnQuestion` in a module
here, and pair the two in `KINDS`. Sheets, the terminal, the site and `grade verify` need no change for a
kind that is answered with one line of text.
"""

from __future__ import annotations

from collections.abc import Iterable

from grader.course.arithmetic import Values
from grader.course.numeric_questions import Numeric
from grader.course.questions import Boolean, Choice, Essay, Match, Multi, Option, Pair, Question, ShortText
from grader.course.quizzes import Slot
from grader.quiz.asked import DrawnQuestion
from grader.quiz.kinds.boolean import DrawnBoolean
from grader.quiz.kinds.choice import DrawnChoice
from grader.quiz.kinds.essay import DrawnEssay
from grader.quiz.kinds.match import DrawnMatch
from grader.quiz.kinds.multi import DrawnMulti
from grader.quiz.kinds.numeric import DrawnNumeric
from grader.quiz.kinds.short_text import DrawnShortText

KINDS: dict[type[Question], type[DrawnQuestion]] = {
    Choice: DrawnChoice,
    Multi: DrawnMulti,
    Boolean: DrawnBoolean,
    Match: DrawnMatch,
    Numeric: DrawnNumeric,
    ShortText: DrawnShortText,
    Essay: DrawnEssay,
}


def drawn(
    slot: Slot, question: Question, parameters: Values, choices: Iterable[Option], pairs: Iterable[Pair]
) -> DrawnQuestion:
    """The question in this slot of a paper, with these numbers and in this order."""
    kind = KINDS[type(question)]
    return kind(slot.id, slot.points, question, parameters, tuple(choices), tuple(pairs))
