"""Finding a student's answers to the parts of an exercise that are marked by hand.

A blank answer earns nothing unseen. So where an answer may be somewhere else, the marker is shown that too.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from posixpath import basename

from grader.course.course import Course, Exercise
from grader.course.exercises import HandPart
from grader.results import AnswerBlock, HandAnswer
from grader.submissions import excerpts
from grader.submissions.cell_matching import CellMatch
from grader.submissions.filenames import is_named_after, read_name
from grader.submissions.saved_cells import SavedCell, saved_cells
from grader.submissions.started import is_started
from grader.submissions.work import (
    AmbiguousWork,
    OversizedWork,
    UnreadableWork,
    files_for,
    has_work,
    read_code,
    stub_source,
)
from grader.text import escape_controls, listed, plain_newlines

MAX_TEXT_CHARACTERS = 200_000
MAX_IMAGE_CHARACTERS = 12_000_000

_ELSEWHERE = "Nothing is written in the answer's own place. This is what the student added elsewhere."
_NO_MARKER = "The answer's place was not found, so this is the whole file."
_NO_FIGURE = "No figure was saved with this answer."


def has_work_or_answers(
    course: Course, files: Mapping[str, bytes], item: str, stub: str | None = None
) -> bool:
    """Like `has_work`, but a written answer beside untouched code is work too."""
    if has_work(course, files, item, stub):
        return True
    if course.kind(item) == "quiz":
        return False
    return any(answer.blocks for answer in find_answers(course, files, item, stub))


def find_answers(
    course: Course, files: Mapping[str, bytes], item: str, stub: str | None = None
) -> list[HandAnswer]:
    """One for each part that is marked by hand. Raises AmbiguousWork or OversizedWork.

    In a workspace the student's file has taken the stub's place, so give the `stub` as it was handed out.
    """
    exercise = course.exercise(item)
    if not exercise.spec.by_hand:
        return []
    if stub is None:
        stub = "" if course.is_workspace else stub_source(exercise)
    documents = list(_documents(course, exercise, files, plain_newlines(stub)))
    return [_the_answer(documents, name, part) for name, part in exercise.spec.by_hand.items()]


class _Document:
    """One script or notebook of the student's, beside what was handed out."""

    def __init__(self, path: str, source: str, stub: str, cells: CellMatch | None) -> None:
        self.path = path
        self._source = plain_newlines(source)
        self._stub = stub
        self._cells = cells

    def answer(self, name: str, part: HandPart) -> list[AnswerBlock]:
        """What is written in the answer's own place."""
        excerpt = _excerpt(self._source, name, part)
        if excerpt is not None and not (self._cells and self._cells.cells_of(name) and not part.function):
            if excerpt.split() in ([], (_excerpt(self._stub, name, part) or "").split()):
                return []
            if part.by_hand == "text":
                prose = excerpts.as_prose(excerpt)
                return [AnswerBlock(kind="markdown", content=prose)] if prose else []
            return [AnswerBlock(kind="code", content=excerpt)]
        if self._cells is None:
            return []
        cells = self._cells.cells_of(name)
        # Code that was handed out may draw the student's own results.
        if any(self._cells.is_written(cell) or (part.by_hand == "plot" and cell.has_image) for cell in cells):
            return _blocks(cells)
        return []

    def guess(self, name: str, part: HandPart) -> HandAnswer | None:
        """Whatever else may be the answer."""
        if self._cells and (strays := [cell for cell in self._cells.strays() if _may_answer(cell, part)]):
            return HandAnswer(part=name, blocks=_blocks(strays), note=_ELSEWHERE)
        has_place = _excerpt(self._source, name, part) is not None or (
            self._cells is not None and bool(self._cells.cells_of(name))
        )
        was_given_one = _excerpt(self._stub, name, part) is not None
        if (
            not has_place
            and (was_given_one or part.by_hand == "code")
            and is_started(self._source, self._stub)
        ):
            return HandAnswer(
                part=name, blocks=[AnswerBlock(kind="code", content=self._source)], note=_NO_MARKER
            )
        return None


def _documents(
    course: Course, exercise: Exercise, files: Mapping[str, bytes], stub: str
) -> Iterator[_Document]:
    handout = exercise.handed_out_notebook
    handed_out = saved_cells(handout.read_bytes()) if handout.is_file() else []
    for path, content in files_for(files, exercise.id, "exercise", course.item_ids).items():
        form = read_name(basename(path)).form
        if form not in ("script", "notebook") or not is_named_after(path, exercise.id, course.item_ids):
            continue
        try:
            source = read_code(path, content, stub).source
        except OversizedWork:
            raise
        except UnreadableWork:
            continue  # The item's result says so.
        cells = CellMatch(saved_cells(content), handed_out) if form == "notebook" else None
        yield _Document(path, source, stub, cells)


def _the_answer(documents: list[_Document], name: str, part: HandPart) -> HandAnswer:
    versions: dict[str, tuple[str, HandAnswer]] = {}
    for document in documents:
        if blocks := document.answer(name, part):
            found = HandAnswer(part=name, blocks=blocks)
            versions.setdefault(found.digest, (document.path, found))
    if len(versions) > 1:
        paths = listed([escape_controls(path, 200) for path, _ in versions.values()])
        raise AmbiguousWork(f"{paths} hold different answers to {name}; hand in only the one to be graded.")
    if versions:
        [(_, answer)] = versions.values()
        if part.by_hand == "plot" and not any(block.kind == "image" for block in answer.blocks):
            answer.note = _NO_FIGURE
    else:
        guesses = filter(None, (document.guess(name, part) for document in documents))
        answer = next(guesses, HandAnswer(part=name))
    _require_within_limits(answer)
    return answer


def _excerpt(source: str, name: str, part: HandPart) -> str | None:
    if part.function:
        return excerpts.definition(source, part.function)
    return excerpts.marked_block(source, name)


def _may_answer(cell: SavedCell, part: HandPart) -> bool:
    if part.by_hand == "plot":
        return cell.has_image
    return cell.is_code == (part.by_hand == "code")


def _blocks(cells: list[SavedCell]) -> list[AnswerBlock]:
    return [block for cell in cells for block in cell.blocks()]


def _require_within_limits(answer: HandAnswer) -> None:
    images = sum(len(block.content) for block in answer.blocks if block.kind == "image")
    text = sum(len(block.content) for block in answer.blocks) - images
    if text > MAX_TEXT_CHARACTERS:
        raise OversizedWork(
            f"The answer to {answer.part} is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters."
        )
    if images > MAX_IMAGE_CHARACTERS:
        raise OversizedWork(
            f"The figures for {answer.part} take more than the limit of "
            f"{MAX_IMAGE_CHARACTERS // 1_000_000} MB; draw fewer or smaller ones."
        )
