"""Whether files hold the same work as an earlier attempt, so that handing them in again is free."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from grader.course.course import Course
from grader.gradebook.records import AttemptItem
from grader.submission import Submission
from grader.submissions.work import files_for
from grader.term.holding_back import is_graded_quiz
from grader.term.progress import Progress
from grader.term.quiz_attempts import answers_in
from grader.term.stored_code import code_of, hand_answers_of
from grader.text import plain_newlines


def is_same_work(progress: Progress, earlier: AttemptItem, files: Mapping[str, bytes]) -> bool:
    """The same code or answers count as the same, whether they come from a page, a file or a workspace."""
    course = progress.course
    item = earlier.item
    stored = progress.book.submission(earlier.attempt)
    if files_for(stored.files, item, course.kind(item), course.item_ids) == files:
        return True
    if earlier.result and earlier.score is None:
        return False  # Any difference may be what it lacked.
    before = _substance(course, stored, item)
    return before is not None and before == _substance(course, replace(stored, files=dict(files)), item)


def _substance(course: Course, submission: Submission, item: str) -> object:
    """All that the item's result depends on, or None if that cannot be told."""
    if course.kind(item) == "exercise":
        code = code_of(course, submission, item)
        written = [answer.digest for answer in hand_answers_of(course, submission, item)]
        return code and (plain_newlines(code.source).rstrip(), code.helpers, code.cell_starts, written)
    answers = answers_in(course, item, submission)
    # Each try at a practice quiz is a new paper, even where it reads the same.
    if not is_graded_quiz(course, item) or answers.keys() != course.points(item).keys():
        return None
    return [(each.asked, each.given, each.problem) for each in answers.values()]
