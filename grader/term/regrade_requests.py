"""A student questions the score of one part, and staff reply."""

from __future__ import annotations

from collections.abc import Container

from grader.course.course import Course
from grader.gradebook import requests
from grader.gradebook.records import AttemptItem
from grader.gradebook.requests import RegradeRequest
from grader.gradebook.store import Gradebook
from grader.results import StaffPart, StudentPart
from grader.term.marking import Judgement, answer_in, give
from grader.term.marking_desk import is_same
from grader.term.marks import Marks
from grader.term.progress import Progress
from grader.term.refusals import NotAllowedNow, UnusableInput
from grader.term.views import result_of
from grader.text import plain_newlines

MAX_TEXT_CHARACTERS = 2000


def can_question(progress: Progress, piece: AttemptItem, part: StudentPart | StaffPart) -> bool:
    """Whether the part has a released score in the attempt that counts. Each part can be questioned once."""
    if part.score is None or not progress.release.takes_requests(piece.item):
        return False
    asked = requests.history(progress.book, piece.student)
    return progress.rests_on(piece) and all((each.item, each.part) != (piece.item, part.id) for each in asked)


def own_requests(progress: Progress, piece: AttemptItem) -> list[RegradeRequest]:
    """The student's requests, unless this item's marks are hidden again: a reply tells the score."""
    if progress.release.holds_back(piece.item) or progress.release.hides_marks(piece.item):
        return []
    return requests.history(progress.book, piece.student)


def ask(progress: Progress, piece: AttemptItem, part_id: str, text: str) -> None:
    text = _checked(text, "Say what you think was missed.")
    with progress.book.transaction():
        result = progress.result(piece)
        part = next((part for part in (result.parts if result else []) if part.id == part_id), None)
        if part is None or part.score is None or not can_question(progress, piece, part):
            raise NotAllowedNow(
                "Each part can be questioned once, in the attempt that counts, after its score is released."
            )
        requests.add(progress.book, piece.student, piece.attempt, piece.item, part_id, text, part.score)


def queue(book: Gradebook, course: Course, students: Container[str] | None = None) -> list[RegradeRequest]:
    """These students' requests, oldest first, with or without a reply."""
    items = course.item_ids
    return [
        each
        for each in requests.history(book)
        if each.item in items and (students is None or each.student in students)
    ]


def reply(
    book: Gradebook,
    course: Course,
    request: RegradeRequest,
    text: str,
    author: str,
    judgement: Judgement | None = None,
    version: int = 0,
) -> None:
    """Close the request. A `judgement` replaces the mark that was `version` when it was shown."""
    text = _checked(text, "Write a reply for the student.")
    with book.transaction():
        [current] = (each for each in requests.history(book, request.student) if each.id == request.id)
        if current.replied:
            raise NotAllowedNow(f"{current.replied_by} has already replied, so nothing was changed.")
        piece = book.piece(request.attempt, request.item)
        assert piece
        marks = Marks(book, course, request.student)
        if judgement and (answer := answer_in(marks, piece, request.part)):
            if answer.version != version:
                raise NotAllowedNow("The mark has changed meanwhile, so nothing was saved. Reload the page.")
            if answer.waits or not (answer.mark and is_same(answer.mark, judgement)):
                give(book, marks, [answer], judgement, author)
        parts = result_of(book, Marks(book, course, request.student), request.item, piece).student.parts
        score = next((part.score for part in parts if part.id == request.part), None)
        requests.close(book, request.id, text, author, score)


def _checked(text: str, if_empty: str) -> str:
    text = plain_newlines(text).strip()
    if not text:
        raise UnusableInput(if_empty)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise UnusableInput(f"That is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters.")
    return text
