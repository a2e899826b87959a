"""What marks given by hand are worth. No score is stored for one, so an edit to a rubric shows at once."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import TypeVar

from grader.course.course import Course
from grader.course.rubrics import RubricLine, rubric_score
from grader.errors import GradeError
from grader.gradebook import marks
from grader.gradebook.marks import Mark
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import ItemResult, StaffPart, StudentPart, Verdict, format_score
from grader.term.rubrics import HandQuestion, Rubrics
from grader.text import counted

_PartT = TypeVar("_PartT", StudentPart, StaffPart)


def signed(points: float) -> str:
    """Such as `+2` or `-0.5`."""
    return f"+{format_score(points)}" if points > 0 else format_score(points)


class Marks:
    """The marks in force at one moment, for one student, for some or for all."""

    def __init__(
        self,
        book: Gradebook,
        course: Course,
        students: str | Collection[str] | None = None,
        hidden: Collection[str] = (),
        item: str | None = None,
    ) -> None:
        """Only the marks on `item`, if given. Answers to the `hidden` items look unmarked, even if they are not."""
        self.course = course
        self.rubrics = Rubrics(book, course)
        self.history = [mark for mark in marks.history(book, students, item) if mark.item not in hidden]
        self._by_part: dict[tuple[str, str, str], list[Mark]] = defaultdict(list)
        for mark in self.history:
            self._by_part[mark.student, mark.item, mark.part].append(mark)
        self._points: dict[str, dict[str, float]] = {}

    def points(self, item: str) -> dict[str, float]:
        """What each of the item's hand-marked parts is worth."""
        if item not in self._points:
            parts = self.course.hand_marked(item) if item in self.course.item_ids else []
            self._points[item] = {part: self.course.points(item)[part] for part in parts}
        return self._points[item]

    def given_to(self, piece: AttemptItem, part: str) -> list[Mark]:
        """Every mark that this answer has had, undone ones too, oldest first."""
        answer = piece.answer(part)
        # By the files too, since a regrade may cut the answer out of them differently.
        return [
            mark
            for mark in self._by_part.get((piece.student, piece.item, part), ())
            if mark.work == piece.work or (answer and mark.digest == answer.digest)
        ]

    def of(self, piece: AttemptItem, part: str) -> Mark | None:
        return next((mark for mark in reversed(self.given_to(piece, part)) if not mark.undone), None)

    def worth(self, mark: Mark) -> float | None:
        """None if the rubric no longer says."""
        most = self.points(mark.item)[mark.part]
        if mark.points is not None:
            return min(mark.points, most)
        rubric = self._rubric(mark)
        if not rubric or self.lost_lines(mark) or self.is_turned_round(mark):
            return None
        return rubric_score(rubric, mark.lines, most, mark.from_full)

    def score(self, piece: AttemptItem, part: str) -> float | None:
        """None until the answer is marked. A blank has 0."""
        if mark := self.of(piece, part):
            return self.worth(mark)
        answer = piece.answer(part)
        return 0 if answer and not answer.digest else None

    def applied_to(self, piece: AttemptItem) -> AttemptItem:
        """The piece with what its hand-marked parts add. A part worth nothing holds no grade up."""
        points = self.points(piece.item)
        if not points or piece.blank or piece.score is None:
            return piece
        scores = [self.score(piece, part) for part, most in points.items() if most]
        known = [score for score in scores if score is not None]
        return piece._replace(by_hand=math.fsum(known) if len(known) == len(scores) else None)

    def in_result(self, result: ItemResult, piece: AttemptItem) -> ItemResult:
        """The stored result, with each marked part's score, rubric lines and comment."""
        if self.points(piece.item):
            result.student.parts = [self._in_part(part, piece) for part in result.student.parts]
            result.staff.parts = [self._in_part(part, piece) for part in result.staff.parts]
        return result

    def in_force(self, pieces: Iterable[AttemptItem]) -> list[Mark]:
        found = (self.of(piece, part) for piece in pieces for part in self.points(piece.item))
        return list({mark.id: mark for mark in found if mark}.values())

    def has_lost_lines(self) -> bool:
        """Whether any mark at all, in force or not, names a line that its rubric lacks."""
        return any(self.lost_lines(mark) for mark in self.history if mark.part in self.points(mark.item))

    def require_lines(self, pieces: Iterable[AttemptItem]) -> None:
        """Raises GradeError if a line that these pieces' marks use has been taken out of the course's file."""
        lost = Counter(
            (HandQuestion(mark.item, mark.part, mark.question), line)
            for mark in self.in_force(pieces)
            for line in self.lost_lines(mark)
        )
        for (question, line), uses in lost.items():
            raise GradeError(
                f"The line `{line}` cannot be removed from the rubric of {question}: it is in "
                f"{counted(uses, 'mark')}. Put it back; with `points: 0` it counts for nothing."
            )

    def is_turned_round(self, mark: Mark) -> bool:
        """Whether the rubric counted down from full marks when this was given and now counts up, or the reverse."""
        question = HandQuestion(mark.item, mark.part, mark.question)
        return mark.points is None and mark.from_full != self.rubrics.starts_full(question)

    def _rubric(self, mark: Mark) -> list[RubricLine]:
        return self.rubrics.of(HandQuestion(mark.item, mark.part, mark.question))

    def lost_lines(self, mark: Mark) -> set[str]:
        return set(mark.lines) - {line.id for line in self._rubric(mark)}

    def _in_part(self, part: _PartT, piece: AttemptItem) -> _PartT:
        mark = self.of(piece, part.id) if part.by_hand and part.id in self.points(piece.item) else None
        if mark is None or (score := self.worth(mark)) is None:
            return part
        said = [f"{signed(line.points)} {line.text}" for line in self._rubric(mark) if line.id in mark.lines]
        if mark.comment:
            said.append(f"Comment: {mark.comment}")
        most = self.points(piece.item)[part.id]
        verdict: Verdict = "passed" if score == most else "wrong"
        feedback = "\n".join(said) or "Marked by hand."
        return part.model_copy(
            update={"score": score, "max_score": most, "verdict": verdict, "feedback": feedback}
        )
