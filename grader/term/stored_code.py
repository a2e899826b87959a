"""A student's code for an exercise: as handed in, and as it stands in the site's editor."""

from __future__ import annotations

from grader.course.course import Course
from grader.results import HandAnswer
from grader.submission import Submission
from grader.submissions.hand_answers import find_answers
from grader.submissions.work import (
    AmbiguousWork,
    SubmittedCode,
    UnreadableWork,
    files_for,
    find_code,
    stub_source,
)
from grader.term.progress import Progress
from grader.text import plain_newlines


def stub_text(course: Course, item: str) -> str:
    if course.kind(item) == "quiz":
        return ""
    return stub_source(course.exercise(item))


def code_of(course: Course, submission: Submission, item: str) -> SubmittedCode | None:
    """The submission's code for the exercise, or None if that cannot be told or read."""
    try:
        return find_code(submission.files, item, stub_text(course, item), course.item_ids)
    except (AmbiguousWork, UnreadableWork):
        return None


def hand_answers_of(course: Course, submission: Submission, item: str) -> list[HandAnswer]:
    """The submission's answers to the exercise's hand-marked parts; none if they cannot be told or read."""
    try:
        return find_answers(course, submission.files, item)
    except (AmbiguousWork, UnreadableWork):
        return []


def last_code(progress: Progress, item: str) -> SubmittedCode:
    """The code of the student's last attempt, or else the stub."""
    if pieces := progress.pieces(item):
        submission = progress.book.submission(pieces[-1].attempt)
        if code := code_of(progress.course, submission, item):
            return code
    return SubmittedCode(f"{item}.py", stub_text(progress.course, item))


def is_last_code(progress: Progress, item: str, source: str) -> bool:
    """Whether the editor holds what `last_code` put there, as a browser sends that back."""
    return source.rstrip() == plain_newlines(last_code(progress, item).source).rstrip()


def editor_files(progress: Progress, item: str, source: str) -> dict[str, bytes]:
    """What the editor hands in: its code, with the helper files of the last attempt.

    An upload that is only shown there is sent as it came, and so is known to be the same work.
    """
    pieces = progress.pieces(item)
    if pieces and is_last_code(progress, item, source):
        submission = progress.book.submission(pieces[-1].attempt)
        if code_of(progress.course, submission, item):
            return files_for(submission.files, item, "exercise", progress.course.item_ids)
    return {**last_code(progress, item).helpers, f"{item}.py": source.encode(errors="replace")}
