"""The results behind a grade."""

from __future__ import annotations

from collections.abc import Iterable

from grader.course.course import Course
from grader.gradebook.policy import Grade
from grader.gradebook.records import Piece
from grader.gradebook.store import Gradebook
from grader.report import ItemResult, uniform_result


def result_of(book: Gradebook, course: Course, item: str, piece: Piece | None) -> ItemResult:
    """The piece's result, or one that says why there is none."""
    if piece and piece.result:
        return book.result(piece.result)
    described = item, course.kind(item), course.item_title(item), course.points(item)
    if piece:
        return uniform_result(*described, "grader_fault", None, "This has not been graded yet.")
    wanted = f"{item}.py or {item}.ipynb" if course.kind(item) == "exercise" else f"{item}.answers.yaml"
    return uniform_result(*described, "missing", 0, f"No {wanted} was handed in.")


def counted_pieces(grades: Iterable[Grade]) -> dict[str, Piece | None]:
    """For each item of these grades, the piece on which it rests."""
    pieces: dict[str, Piece | None] = {}
    for grade in grades:
        for item in grade.items:
            pieces[item.item] = pieces.get(item.item) or item.piece
    return pieces
