"""Dealing one question's answers out to markers, so that no two get the same one or overwrite each other."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass

from grader.course.course import Course
from grader.gradebook import claims
from grader.gradebook.marks import Mark
from grader.gradebook.store import Gradebook
from grader.results import HandAnswer
from grader.term.marking import AnswerToMark, Judgement, Marking, content_of
from grader.term.refusals import NotAllowedNow
from grader.term.rubrics import HandQuestion

HAND_SIZE = 4
"""The answer on the screen and the next few, which are loaded ahead so that moving on takes no request."""


@dataclass(frozen=True)
class DealtAnswer:
    """An answer in front of a marker."""

    answer: AnswerToMark
    content: HandAnswer
    twins: list[AnswerToMark]
    """Other students' identical answers that would take the same mark."""
    shown_mark: Mark | None
    """What the form starts with: the mark in force, or else one that this marker has undone."""


@dataclass(frozen=True)
class Hand:
    """The answers that one marker holds, and how far the question has got."""

    dealt: list[DealtAnswer]
    marking: Marking
    marked: int
    written: int
    """How many answers are not blank."""
    blank: int


@dataclass(frozen=True)
class MarkingDesk:
    """One marker at one question. An answer goes by the number of its attempt."""

    book: Gradebook
    course: Course
    question: HandQuestion
    marker: str
    students: Container[str] | None
    """Whose answers they may see; None for everyone's."""

    def marking(self) -> Marking:
        return Marking(self.book, self.course, self.students, self.question.item)

    def deal(self, kept: Sequence[int] = (), saving: Sequence[int] = (), opened: int | None = None) -> Hand:
        """Claim the `kept` answers that still wait, and then the next ones. All others are freed.

        `saving` have marks on their way. `opened` comes first even if it is marked, to be looked at again.
        """
        with self.book.transaction():
            marking = self.marking()
            answers = marking.answers(self.question)
            others = self._held_by_others()
            by_attempt = {answer.piece.attempt: answer for answer in answers}
            on_the_way = {by_attempt[each].digest for each in saving if each in by_attempt}
            hand: dict[str, AnswerToMark] = {}
            if opened is not None and (first := by_attempt.get(opened)):
                self._require_free(first, others)
                hand[first.digest] = first
            wanted = [by_attempt[each] for each in kept if each in by_attempt]
            last = [*hand.values(), *wanted][-1].digest if hand or wanted else ""
            # Round from the last one held, so that a skipped answer comes back at the end.
            for answer in [*wanted, *sorted(answers, key=lambda each: each.digest <= last)]:
                is_free = answer.digest not in others and answer.digest not in on_the_way
                if answer.waits and is_free and len(hand) < HAND_SIZE:
                    hand.setdefault(answer.digest, answer)
            self._claim([*hand, *on_the_way])
        written = [answer for answer in answers if answer.digest]
        return Hand(
            [self._dealt(marking, answer, answers) for answer in hand.values()],
            marking,
            marked=sum(not answer.waits for answer in written),
            written=len(written),
            blank=len(answers) - len(written),
        )

    def leave(self) -> None:
        self._claim([])

    def save(self, attempt: int, version: int, judgement: Judgement, twins: Container[int] = ()) -> None:
        """Mark the answer and the named `twins`, unless its mark has changed since `version` was shown."""
        with self.book.transaction():
            marking = self.marking()
            answers = marking.answers(self.question)
            answer = next((each for each in answers if each.piece.attempt == attempt), None)
            if answer is None:
                raise NotAllowedNow("That answer no longer counts, so it was not marked.")
            if answer.version != version:
                if answer.mark and answer.mark.author == self.marker and is_same(answer.mark, judgement):
                    return  # Sent twice.
                who = answer.mark.author if answer.mark else "Someone"
                raise NotAllowedNow(
                    f"{who} has changed this answer's mark meanwhile, so yours was not saved."
                )
            self._require_free(answer, self._held_by_others())
            group = [each for each in _twins(answer, answers) if each.piece.attempt in twins]
            marking.give([answer, *group], judgement, self.marker)

    def undo(self) -> int:
        """Take back this marker's last mark, and return the answer's number."""
        with self.book.transaction():
            answer = self.marking().undo(self.question, self.marker)
            self._claim([answer.digest])
            return answer.piece.attempt

    def _claim(self, digests: Sequence[str]) -> None:
        claims.replace(self.book, self.question.item, self.question.part, self.marker, filter(None, digests))

    def _held_by_others(self) -> dict[str, str]:
        holders = claims.holders(self.book, self.question.item, self.question.part)
        return {digest: marker for digest, marker in holders.items() if marker != self.marker}

    def _require_free(self, answer: AnswerToMark, others: dict[str, str]) -> None:
        if answer.waits and answer.digest in others:
            raise NotAllowedNow(f"{others[answer.digest]} is marking that answer now.")

    def _dealt(self, marking: Marking, answer: AnswerToMark, answers: list[AnswerToMark]) -> DealtAnswer:
        own = [
            mark
            for mark in marking.marks.given_to(answer.piece, self.question.part)
            if mark.author == self.marker
        ]
        shown = answer.mark or next(reversed(own), None)
        return DealtAnswer(answer, content_of(self.book, answer), _twins(answer, answers), shown)


def is_same(mark: Mark, judgement: Judgement) -> bool:
    said = (set(judgement.lines or ()), judgement.points, judgement.comment.split())
    return (set(mark.lines), mark.points, mark.comment.split()) == said


def _twins(answer: AnswerToMark, answers: list[AnswerToMark]) -> list[AnswerToMark]:
    """The identical answers that wait as this one does, or that were marked together with it."""
    made = answer.mark and answer.mark.made
    return [
        each
        for each in answers
        if each is not answer and answer.digest and each.digest == answer.digest
        if (each.mark and each.mark.made) == made
    ]
