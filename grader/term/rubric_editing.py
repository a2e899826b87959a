"""Adding, changing and removing a rubric's lines while marking goes on."""

from __future__ import annotations

import math
from collections import Counter

from grader.course.course import Course
from grader.course.rubrics import RubricLine
from grader.gradebook import rubric_edits
from grader.gradebook.rubric_edits import RubricEdit
from grader.gradebook.store import Gradebook
from grader.term.marking import Marking
from grader.term.refusals import NotAllowedNow, UnusableInput
from grader.term.rubrics import HandQuestion
from grader.text import counted

MAX_LINE_CHARACTERS = 500
MAX_LINES = 100


def uses(marking: Marking, question: HandQuestion) -> Counter[str]:
    """How many of the marks in force have each line."""
    return Counter(line for answer in marking.answers(question) if answer.mark for line in answer.mark.lines)


def save_line(
    book: Gradebook,
    course: Course,
    question: HandQuestion,
    line_id: str,
    text: str,
    points: float,
    author: str,
) -> str:
    """Change the line or, with no id, add one. Return its id."""
    text = " ".join(text.split())
    if not 0 < len(text) <= MAX_LINE_CHARACTERS or not math.isfinite(points):
        raise UnusableInput(f"A line needs points, and a text of at most {MAX_LINE_CHARACTERS} characters.")
    with book.transaction():
        marking = Marking(book, course, item=question.item)
        rubrics = marking.marks.rubrics
        lines = {line.id: line for line in rubrics.of(question)}
        if line_id:
            _require_line(marking, question, line_id)
        elif same := [line for line in lines.values() if (line.text, line.points) == (text, points)]:
            return same[0].id  # The form was sent twice.
        elif len(lines) >= MAX_LINES:
            raise NotAllowedNow(f"A rubric has at most {MAX_LINES} lines.")
        line_id = line_id or rubrics.new_id(question)
        lines[line_id] = RubricLine(id=line_id, text=text, points=points)
        _keep_direction(marking, question, list(lines.values()))
        rubric_edits.add(
            book, RubricEdit(*question, line_id, text, points, rubrics.in_file(question, line_id), author)
        )
    return line_id


def remove_line(book: Gradebook, course: Course, question: HandQuestion, line_id: str, author: str) -> None:
    with book.transaction():
        marking = Marking(book, course, item=question.item)
        rubrics = marking.marks.rubrics
        _require_line(marking, question, line_id)
        if used := uses(marking, question)[line_id]:
            raise NotAllowedNow(
                f"That line cannot be removed: it is in {counted(used, 'mark')}. "
                "Mark those answers again without it, or give it 0 points."
            )
        _keep_direction(marking, question, [line for line in rubrics.of(question) if line.id != line_id])
        rubric_edits.add(
            book, RubricEdit(*question, line_id, "", None, rubrics.in_file(question, line_id), author)
        )


def _require_line(marking: Marking, question: HandQuestion, line_id: str) -> None:
    if all(line.id != line_id for line in marking.marks.rubrics.of(question)):
        raise NotAllowedNow("That line is no longer in the rubric.")


def _keep_direction(marking: Marking, question: HandQuestion, lines: list[RubricLine]) -> None:
    """One line must not move every mark, even those that lack it, between zero and full marks."""
    is_used = any(answer.mark and answer.mark.points is None for answer in marking.answers(question))
    was_full = marking.marks.rubrics.starts_full(question)
    if is_used and marking.marks.rubrics.starts_full(question, lines) != was_full:
        if was_full:
            cause = "only deducts, so answers start from full marks. With this change they would start from 0"
        else:
            cause = "starts from 0. With this change it would only deduct, and start from full marks"
        raise NotAllowedNow(f"This rubric {cause}, which would change every mark given so far.")
