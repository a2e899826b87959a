"""Taking up saved answers again, after the quiz may have been edited.

Nothing here looks at a key, so what a student gets back tells nothing of one.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from grader.course.course import Course
from grader.course.quizzes import Variant
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.marking import interpret, is_among
from grader.quiz.paper import Paper, in_todays_form
from grader.quiz.sheets import AnswerSheet, read_sheet, require_room
from grader.quiz.variant import Outdated, RecalledQuestion, Sealer, read_record, sealer_of
from grader.submission import Submission


@dataclass
class ResumedPaper:
    """The paper to show now, with the answers that the student had given."""

    paper: Paper
    answers: dict[str, Any] = field(default_factory=dict)
    """By question id, as a sheet holds them, in this paper's letters. A typed one may be unreadable."""
    reworded: list[str] = field(default_factory=list)
    """The questions whose answer is kept, but which read differently now: worth a second look."""
    dropped: list[str] = field(default_factory=list)
    """The questions whose answer is gone, or partly gone, with the option or the question that it was for."""


def resume(course: Course, fresh: Paper, content: bytes | None) -> ResumedPaper:
    """Put the answers of a saved sheet, if there is one, on today's questions.

    `fresh` is the student's paper as it would be drawn today. On their own sheet, questions, numbers and the
    order of options stay as they were, in today's wording. Raises GradeError if the quiz is too large.
    """
    require_room(fresh)
    sheet = AnswerSheet()
    if content is not None:
        with suppress(GradeError):
            sheet = read_sheet(content, course.points(fresh.quiz_id), course.hand_marked(fresh.quiz_id))
    earlier = _recalled(course, fresh.quiz_id, sheet.variant)
    resumed = ResumedPaper(fresh)
    if earlier and sheet.variant and is_among(sheet.variant.student, [fresh.variant.student]):
        resumed.paper = _keeping_draws(course, fresh, earlier)
    elif not earlier and sheet.answers:
        with suppress(GradeError):
            resolved = interpret(course, fresh.quiz_id, sheet, Submission("", identified=False))
            earlier = {name: RecalledQuestion(asked) for name, asked in resolved.questions.items()}
    for asked in resumed.paper.questions:
        if asked.id in sheet.garbled:
            resumed.dropped.append(asked.id)
        elif asked.id in sheet.answers:
            _carry(resumed, asked, earlier.get(asked.id), sheet.answers[asked.id])
    return resumed


def as_shown(course: Course, fresh: Paper, variant: Variant) -> Paper:
    """The paper that a form with this `variant` showed, for writing its answers on a sheet."""
    earlier = _recalled(course, fresh.quiz_id, variant)
    questions = [earlier[asked.id].asked if asked.id in earlier else asked for asked in fresh.questions]
    return replace(fresh, questions=tuple(questions), variant=variant)


def _recalled(course: Course, quiz_id: str, variant: Variant | None) -> dict[str, RecalledQuestion]:
    """The questions that the variant records, as far as the quiz still has them."""
    if variant is None or (sealer := sealer_of(course, quiz_id, variant)) is None:
        return {}
    record = read_record(variant) or {}
    recalled = {}
    for slot in course.quiz(quiz_id).questions:
        with suppress(Outdated):
            recalled[slot.id] = sealer.recall(slot, record.get(slot.id))
    return recalled


def _keeping_draws(course: Course, fresh: Paper, earlier: dict[str, RecalledQuestion]) -> Paper:
    quiz = course.quiz(fresh.quiz_id)
    questions = [
        in_todays_form(quiz, earlier[asked.id].asked) if asked.id in earlier else asked
        for asked in fresh.questions
    ]
    sealer = Sealer.for_paper(course, fresh.quiz_id, fresh.variant.student)
    return replace(fresh, questions=tuple(questions), variant=sealer.seal(questions))


def _carry(
    resumed: ResumedPaper, asked: DrawnQuestion, earlier: RecalledQuestion | None, answer: Any
) -> None:
    if earlier is None or not _asks_the_same(earlier.asked, asked):
        resumed.dropped.append(asked.id)
        return
    try:
        given = read_answer(earlier.asked, answer)
    except UnreadableAnswer:
        if isinstance(answer, str) and not asked.options:
            resumed.answers[asked.id] = answer  # For the student to put right.
        else:
            resumed.dropped.append(asked.id)
        return
    if not given:
        return
    carried = asked.carried_from(earlier.asked, given)
    if carried:
        resumed.answers[asked.id] = asked.as_answer(carried)
    if len(asked.in_words(carried)) < len(earlier.asked.in_words(given)):
        resumed.dropped.append(asked.id)
    elif earlier.is_reworded or _texts(asked) != _texts(earlier.asked):
        resumed.reworded.append(asked.id)


def _asks_the_same(earlier: DrawnQuestion, asked: DrawnQuestion) -> bool:
    return earlier.question.id == asked.question.id and earlier.parameters == asked.parameters


def _texts(asked: DrawnQuestion) -> set[str]:
    return {*asked.options.values(), *asked.items}
