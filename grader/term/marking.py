"""Marking by hand: which answers there are, and giving or undoing a mark. The terminal and the site share it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

from grader.course.course import Course
from grader.course.yamlfile import suggestion
from grader.gradebook import marks
from grader.gradebook.database import now
from grader.gradebook.marks import Mark
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import HandAnswer, format_score, round_score
from grader.term.grades import assignments_of, class_members
from grader.term.kept_briefs import pieces_to_mark
from grader.term.marks import Marks
from grader.term.refusals import NotAllowedNow, UnusableInput
from grader.term.rubrics import HandQuestion
from grader.text import plain_newlines

MAX_COMMENT_CHARACTERS = 5000


@dataclass(frozen=True)
class AnswerToMark:
    """One student's answer to one hand-marked question, in the attempt that counts."""

    question: HandQuestion
    piece: AttemptItem
    digest: str
    """Empty for a blank."""
    mark: Mark | None
    score: float | None

    @property
    def waits(self) -> bool:
        return self.score is None

    @property
    def version(self) -> int:
        """Changes whenever its mark does."""
        return self.mark.id if self.mark else 0


@dataclass(frozen=True)
class Judgement:
    """What a marker says of an answer: rubric lines or, where there is no rubric, points."""

    lines: Sequence[str] | None = None
    points: float | None = None
    comment: str = ""


def answer_in(marks_now: Marks, piece: AttemptItem, part: str) -> AnswerToMark | None:
    """None if the part is not marked by hand, or the work has not been graded since it became so."""
    found = piece.answer(part)
    if found is None or part not in marks_now.points(piece.item):
        return None
    question = HandQuestion(piece.item, part, found.question)
    return AnswerToMark(
        question, piece, found.digest, marks_now.of(piece, part), marks_now.score(piece, part)
    )


def content_of(book: Gradebook, answer: AnswerToMark) -> HandAnswer:
    assert answer.piece.result
    return next(
        each for each in book.result(answer.piece.result).answers if each.part == answer.question.part
    )


class Marking:
    """The answers of a class at one moment. To change a mark, make this inside `book.transaction()`."""

    def __init__(
        self, book: Gradebook, course: Course, students: Container[str] | None = None, item: str | None = None
    ) -> None:
        """Only the `students` and the `item`, if given. Work that earns nothing or is overridden is left out."""
        self.book = book
        self.course = course
        self.marks = Marks(book, course, item=item)
        names = [
            name
            for name, assignment in assignments_of(course).items()
            if any(self.marks.points(each) and item in (None, each) for each in assignment.items)
        ]
        chosen = [student for student in class_members(book) if students is None or student in students]
        self._answers: dict[HandQuestion, list[AnswerToMark]] = defaultdict(list)
        for piece in pieces_to_mark(book, course, names, chosen):
            if item not in (None, piece.item):
                continue
            for part in self.marks.points(piece.item):
                if answer := answer_in(self.marks, piece, part):
                    self._answers[answer.question].append(answer)

    def answers(self, question: HandQuestion) -> list[AnswerToMark]:
        """In an order that says nothing of who wrote them, with identical ones together."""
        return sorted(self._answers.get(question, []), key=lambda each: (each.digest, each.piece.attempt))

    def questions(self) -> list[HandQuestion]:
        """Those that anyone has an answer to, in the course's order."""
        order = [(item, part) for item in self.course.item_ids for part in self.marks.points(item)]
        return sorted(self._answers, key=lambda each: (order.index((each.item, each.part)), each.question))

    def waiting(self) -> list[AnswerToMark]:
        return [answer for question in self.questions() for answer in self.answers(question) if answer.waits]

    def give(self, answers: Sequence[AnswerToMark], judgement: Judgement, author: str) -> None:
        """Give these answers to one question the same mark."""
        give(self.book, self.marks, answers, judgement, author)

    def undo(self, question: HandQuestion, author: str) -> AnswerToMark:
        """Take back the author's last mark on this question, or last group's. Return one of its answers."""
        own = [
            mark
            for mark in self.marks.history
            if mark.author == author and not mark.undone and (mark.item, mark.part, mark.question) == question
        ]
        if not own:
            raise NotAllowedNow("You have no mark on this question to undo.")
        last = [mark for mark in own if mark.made == own[-1].made]
        answers = [answer for answer in self.answers(question) if answer.mark in last]
        if not answers:
            raise NotAllowedNow("Your last mark is no longer in force: it, or the answer, has been replaced.")
        marks.undo(self.book, [answer.mark for answer in answers if answer.mark])
        return answers[0]


def give(
    book: Gradebook, marks_now: Marks, answers: Sequence[AnswerToMark], judgement: Judgement, author: str
) -> None:
    """Check the judgement against the rubric, and store it for each of these answers to one question."""
    question = answers[0].question
    comment = plain_newlines(judgement.comment).strip()
    if len(comment) > MAX_COMMENT_CHARACTERS:
        raise UnusableInput(f"The comment is longer than the limit of {MAX_COMMENT_CHARACTERS:,} characters.")
    rubric = marks_now.rubrics.of(question)
    known = [line.id for line in rubric]
    if rubric and (judgement.lines is None or judgement.points is not None):
        raise UnusableInput(f"{question} has a rubric, so choose its lines, or say that none applies.")
    if not rubric and judgement.lines:
        raise UnusableInput(f"{question} has no rubric, so give points.")
    for line in judgement.lines or ():
        if line not in known:
            raise UnusableInput(f"The rubric of {question} has no line `{line}`; {suggestion(line, known)}")
    points = (
        None if rubric else _checked_points(judgement.points, marks_now.points(question.item)[question.part])
    )
    lines = tuple(line for line in known if line in (judgement.lines or ()))
    from_full = marks_now.rubrics.starts_full(question)
    made = now()
    with book.transaction():
        for answer in answers:
            piece = answer.piece
            where = (piece.student, *question, piece.attempt, piece.work, answer.digest)
            marks.add(
                book,
                Mark._make((*where, lines, points, from_full, comment, author, made, 0, False)),
            )


def _checked_points(points: float | None, most: float) -> float:
    if points is None and not most:
        return 0
    if points is None or not 0 <= points <= max(most, round_score(most)):
        raise UnusableInput(f"Give points from 0 to {format_score(most)}.")
    return most if round_score(points) == round_score(most) else points
