"""What a workspace gets of a quiz."""

from __future__ import annotations

import sys
from typing import Any

import yaml

from grader.course.course import Course
from grader.quiz.asked import DrawnQuestion
from grader.quiz.paper import Paper, draw_paper, figure_path
from grader.quiz.sheets import require_room, sheet_name, write_sheet


def workspace_files(course: Course, quiz_id: str, student: str | None) -> dict[str, bytes]:
    """The quiz, a blank sheet and the figures. Without a student, anyone may hand the sheet in."""
    quiz = course.quiz(quiz_id)
    paper = draw_paper(course, quiz_id, student)
    require_room(paper)
    if quiz.practice:
        definition = course.quiz_path(quiz_id).read_bytes()
        figures = [question.figure for _, question in quiz.located()]
    else:
        definition = _without_keys(paper, quiz.varies)
        figures = [asked.figure for asked in paper.questions]
    return {
        f"quizzes/{quiz_id}.yaml": definition,
        f"quizzes/{sheet_name(quiz_id)}": write_sheet(paper),
        **{
            f"quizzes/{figure.file}": figure_path(course, figure).read_bytes() for figure in figures if figure
        },
    }


def _without_keys(paper: Paper, varies: bool) -> bytes:
    document = {
        "title": paper.title,
        "intro": paper.intro,
        "shuffle": str(varies).lower(),
        "questions": [_as_shown(asked) for asked in paper.questions],
        "issued": paper.variant.model_dump(),
    }
    heading = f"# Your questions, for `grade quiz`. Answers go in {sheet_name(paper.quiz_id)}, not here.\n"
    # Single quotes keep every backslash as it is.
    body = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, default_style="'", width=sys.maxsize)
    return (heading + body).encode()


def _as_shown(asked: DrawnQuestion) -> dict[str, Any]:
    # Built from what a student sees, never by deleting from the question.
    shown = {
        "id": asked.id,
        "kind": asked.kind,
        "points": repr(asked.points),
        "prompt": asked.prompt,
        "figure": asked.figure and asked.figure.model_dump(),
        **asked.public_fields,
        "items": asked.items,
        "options": [{"text": text} for text in asked.options.values()],
    }
    return {name: value for name, value in shown.items() if value}
