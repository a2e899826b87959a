"""Which layout the files and folders of one level have."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grader.course.course import Course
from grader.errors import GradeError
from grader.lms.layouts import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.submissions.filenames import is_junk, is_named_after
from grader.submissions.nodes import OUTSIDE, Node

PLAIN = "plain"
# Canvas comes last: its names are the least distinctive.
LMS_LAYOUTS = {
    "gradescope": gradescope.sort,
    "moodle": moodle.sort,
    "blackboard": blackboard.sort,
    "brightspace": brightspace.sort,
    "canvas": canvas.sort,
}


@dataclass(frozen=True)
class Level:
    """What one folder of a download holds, read as a class."""

    path: str
    """From the top of the download, which is ""."""
    nodes: list[Node]
    layout: str
    attempts: list[DownloadedAttempt]

    def unplaced(self) -> list[Node]:
        return _unplaced(self.nodes, self.attempts)


def read_level(path: str, folder: Node, course: Course) -> Level:
    """An LMS's layout must explain as many entries as it leaves that could be students of their own."""
    nodes = listing(folder)
    for layout, sort in LMS_LAYOUTS.items():
        if attempts := sort(nodes, course):
            left = _unplaced(nodes, attempts)
            if len(nodes) - len(left) >= len(plain.sort(left, course)):
                return Level(path, nodes, layout, attempts)
    return Level(path, nodes, PLAIN, plain.sort(nodes, course))


def listing(folder: Node) -> list[Node]:
    try:
        return [node for node in folder.children() if node.name == OUTSIDE or not is_junk(node.name)]
    except OSError as error:
        raise GradeError(f"Cannot read {error.filename}: {error.strerror}.") from None


def has_item_file(nodes: Sequence[Node], course: Course) -> bool:
    """Whether a file among these is named after an item, as in one student's folder."""
    items = course.item_ids
    return any(is_named_after(node.name, item) for node in nodes if node.kind == "file" for item in items)


def own_folder_names(course: Course) -> set[str]:
    """What one student may call the folders in their work, and no student is called."""
    return {*course.item_ids, *course.settings.assignments, "exercises", "quizzes"}


def _unplaced(nodes: Sequence[Node], attempts: Sequence[DownloadedAttempt]) -> list[Node]:
    placed = {id(node) for each in attempts for _, node in each.nodes}
    placed |= {id(node) for each in attempts for node in each.receipts}
    return [node for node in nodes if id(node) not in placed]
