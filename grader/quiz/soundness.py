"""What `grade verify` proves of a quiz, beyond its being valid."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterator
from decimal import Decimal

from grader.course import yamlfile
from grader.course.arithmetic import PLACEHOLDER, Values, evaluate, read_number, show_number
from grader.course.course import Course
from grader.course.numeric_questions import Numeric
from grader.course.questions import Question
from grader.errors import GradeError
from grader.quiz.marking import grade_sheet
from grader.quiz.paper import draw_paper, figure_path
from grader.quiz.sheets import require_room, write_sheet
from grader.submission import Submission

MAX_DRAWS_WORKED = 1000
PAPERS_MARKED = 8
MIN_SHARE_ALLOWED = 0.02
TYPED_DIGITS = 8


def problems(course: Course, quiz_id: str) -> list[str]:
    """One sentence for each fault, with its file and line."""
    quiz = course.quiz(quiz_id)
    document = yamlfile.read(course.quiz_path(quiz_id))
    if quiz.issued:
        return [
            str(document.error(("issued",), "this is a workspace's copy, with no keys; use the original."))
        ]
    found = [
        str(document.error(location, f"`{question.id}`: {problem}"))
        for location, question in quiz.located()
        for problem in _question_problems(course, question)
    ]
    return found or list(dict.fromkeys(_round_trip_problems(course, quiz_id)))


def _question_problems(course: Course, question: Question) -> Iterator[str]:
    if question.figure:
        try:
            figure_path(course, question.figure)
        except GradeError as error:
            yield str(error)
    if isinstance(question, Numeric):
        yield from numeric_problems(question)


def numeric_problems(question: Numeric) -> Iterator[str]:
    """What `grade verify` reports of this question and its draws."""
    if not question.parameters and any(map(str.isidentifier, PLACEHOLDER.findall(question.prompt))):
        yield "the prompt has a {{name}} but there are no `parameters`; add them."
    draws = _draws(question)
    allowed = 0
    first_seen: dict[str, dict[str, Decimal]] = {}
    for values in draws:
        try:
            if not question.allows(values):
                continue
            allowed += 1
            question.work_through(values)
            faults = list(_draw_problems(question, values))
        except (ArithmeticError, ValueError) as error:
            faults = [str(error).rstrip(".")]
        for fault in faults:
            first_seen.setdefault(fault, values)
    for fault, values in first_seen.items():
        where = ", ".join(f"{name} = {value}" for name, value in values.items())
        yield f"{fault} when {where}; change the question, or add a `require`." if values else f"{fault}."
    if allowed < MIN_SHARE_ALLOWED * len(draws):
        yield f"only {allowed} of {len(draws):,} draws meet `require`; loosen it, or narrow the parameters."


def _draw_problems(question: Numeric, values: Values) -> Iterator[str]:
    key = question.key(values)
    typed = show_number(key, TYPED_DIGITS + len(str(int(key))))
    if not question.is_close(read_number(typed), key) and show_number(key, 25) != show_number(key, 20):
        yield "the key's digits do not end, so it needs a wider `tolerance`"
    for mistake in question.mistakes:
        if question.is_close(evaluate(mistake.answer, values), key):
            yield f"the mistake `{mistake.id}` gives the right answer"


def _draws(question: Numeric) -> list[dict[str, Decimal]]:
    """Every draw if they are few, or else a fixed sample."""
    choices = list(question.parameters.values())
    rows: list[tuple[Decimal, ...]]
    if math.prod(map(len, choices)) <= MAX_DRAWS_WORKED:
        rows = list(itertools.product(*choices))
    else:
        rng = random.Random(0)
        rows = [tuple(map(rng.choice, choices)) for _ in range(MAX_DRAWS_WORKED)]
    return [dict(zip(question.parameters, row, strict=True)) for row in rows]


def _round_trip_problems(course: Course, quiz_id: str) -> Iterator[str]:
    for student in map(str, range(PAPERS_MARKED)):
        paper = draw_paper(course, quiz_id, student)
        try:
            require_room(paper)
        except GradeError as error:
            yield f"{course.quiz_path(quiz_id)}: {error}"
            return
        sheet = write_sheet(paper, {asked.id: asked.right_answer() for asked in paper.questions})
        for part in grade_sheet(course, quiz_id, Submission(student), "", sheet).staff.parts:
            if part.verdict != ("answered" if part.by_hand else "passed"):
                yield f"{course.quiz_path(quiz_id)}: `{part.id}`: its own key is refused. {part.feedback}"
