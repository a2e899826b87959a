"""The results behind a grade."""

from __future__ import annotations

from collections.abc import Iterable

from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.grading import unscored
from grader.results import ItemResult
from grader.term.grades import Grade
from grader.term.marks import Marks


def result_of(book: Gradebook, marks: Marks, item: str, piece: AttemptItem | None) -> ItemResult:
    """The piece's result with its marks, or one that says why there is none."""
    if piece and piece.result:
        return marks.in_result(book.result(piece.result), piece)
    if piece:
        return unscored.withheld(marks.course, item, "This has not been graded yet.")
    return unscored.not_handed_in(marks.course, item)


def why_withheld(result: ItemResult) -> str:
    return next(part.feedback for part in result.staff.parts if part.is_withheld)


def counted_pieces(grades: Iterable[Grade]) -> dict[str, AttemptItem | None]:
    """For each item of these grades, the piece on which it rests."""
    pieces: dict[str, AttemptItem | None] = {}
    for grade in grades:
        for item in grade.items:
            pieces[item.item] = pieces.get(item.item) or item.piece
    return pieces
