"""A paper: the questions that one student is asked, with their numbers and the order of their options."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TypeVar

from grader.course.course import Course
from grader.course.numeric_questions import Numeric
from grader.course.question_fields import Figure
from grader.course.questions import Option, Question, options_of, pairs_of
from grader.course.quizzes import Quiz, Slot, Variant, members
from grader.errors import GradeError
from grader.quiz.asked import DrawnQuestion
from grader.quiz.kinds import drawn
from grader.quiz.variant import Sealer
from grader.text import one_line

MAX_DRAWS = 1000

T = TypeVar("T")
Chance = Callable[..., bytes]
"""Bytes that look random and follow from the labels given."""


@dataclass(frozen=True)
class Paper:
    """One draw of a quiz, with the sealed record of it that goes on the sheet."""

    quiz_id: str
    title: str
    practice: bool
    questions: tuple[DrawnQuestion, ...]
    variant: Variant
    intro: str = ""


def draw_paper(course: Course, quiz_id: str, student: str | None, attempt: str = "") -> Paper:
    """The student's paper, which is the same each time it is drawn.

    A practice quiz gives another paper for each `attempt`, which may be any text; a graded one ignores it.
    """
    quiz = course.quiz(quiz_id)
    owner = (student or "").strip()
    chance = partial(course.derive, "quiz", quiz_id, owner.casefold(), attempt if quiz.practice else "")
    questions = tuple(ask(quiz, slot, chance) for slot in quiz.questions)
    variant = quiz.issued or Sealer.for_paper(course, quiz_id, owner).seal(questions)
    return Paper(quiz_id, quiz.title, quiz.practice, questions, variant, quiz.intro)


def ask(quiz: Quiz, slot: Slot, chance: Chance) -> DrawnQuestion:
    """Draw the slot's question, its numbers and the order of its options."""
    # Everything is ranked by a digest of its own name, so the author's order has no bearing on the result,
    # and adding an option or a question disturbs the rest as little as it can.
    question = min(members(slot), key=lambda each: chance(slot.id, "question", each.id))
    choices = _unshuffled(question)
    pairs = pairs_of(question)
    if quiz.shuffles(question):
        choices = sorted(choices, key=lambda option: chance(slot.id, "option", one_line(option.text)))
        pairs = sorted(pairs, key=lambda pair: chance(slot.id, "item", one_line(pair.left)))
    parameters = _parameters(question, partial(chance, slot.id)) if isinstance(question, Numeric) else {}
    return drawn(slot, question, parameters, choices, pairs)


def in_todays_form(quiz: Quiz, earlier: DrawnQuestion) -> DrawnQuestion:
    """An earlier draw with the options and items that its question has now. What was shuffled stays put."""
    choices = _unshuffled(earlier.question)
    pairs = pairs_of(earlier.question)
    if quiz.shuffles(earlier.question):
        # What is new comes last, by its text: the author's order could give the key away.
        choices = _following(earlier.choices, sorted(choices, key=lambda option: option.text))
        pairs = _following(earlier.pairs, sorted(pairs, key=lambda pair: pair.left))
    return replace(earlier, choices=tuple(choices), pairs=tuple(pairs))


def _unshuffled(question: Question) -> list[Option]:
    options = options_of(question)
    if pairs_of(question):  # In the author's order, the key would be a, b, c.
        return sorted(options, key=lambda option: (option.text.casefold(), option.text))
    return options


def _following(earlier: Sequence[T], today: Sequence[T]) -> list[T]:
    kept = [each for each in earlier if each in today]
    return kept + [each for each in today if each not in kept]


def _parameters(question: Numeric, chance: Chance) -> dict[str, Decimal]:
    for draw in range(MAX_DRAWS):
        values = {
            name: choices[int.from_bytes(chance("parameter", name, str(draw)), "big") % len(choices)]
            for name, choices in question.parameters.items()
        }
        # `grade verify` reports draws that cannot be worked out; no student is given one meanwhile.
        with suppress(ArithmeticError, ValueError):
            if question.allows(values):
                question.work_through(values)
                return values
    raise GradeError(f"No draw of the question `{question.id}` can be used; run `grade verify` to see why.")


def figure_path(course: Course, figure: Figure) -> Path:
    folder = (course.root / "quizzes").resolve()
    path = (folder / figure.file).resolve()
    # A link could hand students a file that is no figure.
    if not (path.is_file() and path.is_relative_to(folder) and path.suffix == Path(figure.file).suffix):
        raise GradeError(f"The figure {folder / figure.file} is missing or only a link; put the image there.")
    return path
