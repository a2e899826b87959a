"""A class's folder or zip: which layout it has, and whose each file is. Files are read on demand."""

from __future__ import annotations

import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from posixpath import join, splitext

from grader.course.course import Course
from grader.errors import GradeError
from grader.lms.layouts import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.submission import Submission
from grader.submissions.filenames import is_junk, is_named_after, spelling
from grader.submissions.nodes import OUTSIDE, ZIP_ERRORS, Listed, Node, OnDisk, zip_folder
from grader.submissions.reading import read_nodes
from grader.submissions.strays import Strays

PLAIN = "plain"
# Canvas comes last: its names are the least distinctive.
_LMS_LAYOUTS = {
    "gradescope": gradescope.sort,
    "moodle": moodle.sort,
    "blackboard": blackboard.sort,
    "brightspace": brightspace.sort,
    "canvas": canvas.sort,
}
_MAX_WRAPPERS = 3


@dataclass(frozen=True)
class DownloadEntry:
    """One attempt by one student."""

    student: str
    name: str
    ids: dict[str, str]
    """What the LMS gave, among canvas_id, moodle_participant, username, email, sid and brightspace_id."""
    received: datetime | None
    marked_late: bool | None
    load: Callable[[], Submission] = field(repr=False, compare=False)


@dataclass(frozen=True)
class Download:
    layout: str
    entries: list[DownloadEntry]
    """By student, and each student's from first to last."""
    unplaced: list[str]


def read_class(path: Path, course: Course, items: Sequence[str] | None = None) -> Download:
    """`items` are those being graded, which helps to place a file that is not named after its item."""
    root = _open(path)
    prefix, nodes = "", _listing(root)
    layout, attempts = _recognise(nodes, course)
    for _ in range(_MAX_WRAPPERS):
        if layout != PLAIN or len(nodes) != 1 or nodes[0].kind != "folder":
            break
        inner = _listing(nodes[0])
        inner_layout, inner_attempts = _recognise(inner, course)
        if inner_layout == PLAIN and not _wraps_class(root, nodes[0], inner, course, bool(prefix)):
            break
        prefix, nodes, layout, attempts = join(prefix, nodes[0].name), inner, inner_layout, inner_attempts

    if layout == PLAIN and (_is_workspace(nodes) or (not attempts and _is_submission(nodes, course))):
        raise GradeError(
            f"{path} is one student's work, not a class; use `grade check`, or put it in a folder that has "
            "one entry for each student."
        )
    placed = {id(node) for each in attempts for node in (*each.receipts, *(node for _, node in each.nodes))}
    unplaced = [name for node in nodes if id(node) not in placed for name in _described(prefix, node)]
    return Download(layout, _entries(attempts, Strays(course, items)), unplaced)


def _open(path: Path) -> Node:
    try:
        root = OnDisk.named_by_user(path)
        if root.kind == "folder":
            return root
        if root.kind == "file":
            return zip_folder(splitext(root.name)[0], zipfile.ZipFile(path))
    except OSError as error:
        raise GradeError(f"Cannot read the class {path}: {error.strerror}.") from None
    except ZIP_ERRORS:
        if path.suffix.lower() == ".zip":
            raise GradeError(f"{path} is cut short or damaged; download it again.") from None
    raise GradeError(f"{path} is not a folder or a zip; give one that has an entry for each student.")


def _listing(folder: Node) -> list[Node]:
    try:
        return [node for node in folder.children() if node.name == OUTSIDE or not is_junk(node.name)]
    except OSError as error:
        raise GradeError(f"Cannot read {error.filename}: {error.strerror}.") from None


def _recognise(nodes: Sequence[Node], course: Course) -> tuple[str, list[DownloadedAttempt]]:
    """An LMS's layout must explain as many entries as it leaves that could be students of their own."""
    for layout, sort in _LMS_LAYOUTS.items():
        if attempts := sort(nodes, course):
            placed = {id(node) for each in attempts for _, node in each.nodes}
            placed |= {id(node) for each in attempts for node in each.receipts}
            others = plain.sort([node for node in nodes if id(node) not in placed], course)
            if len(placed) >= len(others):
                return layout, attempts
    return PLAIN, plain.sort(nodes, course)


def _wraps_class(root: Node, folder: Node, inside: Sequence[Node], course: Course, is_inner: bool) -> bool:
    """Whether the only folder holds the class, rather than being its only student."""
    if _is_workspace(inside):
        return False
    students = plain.sort(inside, course)
    if spelling(folder.name) == spelling(root.name):
        return bool(students)
    if not isinstance(root, Listed) or is_inner:
        return False  # Zipping a folder adds a level; pointing at a folder does not.
    own_folders = {*course.item_ids, *course.settings.assignments, "exercises", "quizzes"}
    if all(each.student in own_folders for each in students):
        return len(inside) == 1 and inside[0].name in course.settings.assignments and _is_class(inside[0])
    return not _is_submission(inside, course) or len(students) > 2


def _is_class(folder: Node) -> bool:
    inside = _listing(folder)
    return len(inside) > 1 and all(node.kind == "folder" for node in inside)


def _is_workspace(nodes: Sequence[Node]) -> bool:
    names = {node.name for node in nodes}
    return "course.yaml" in names and bool(names & {"exercises", "quizzes"})


def _is_submission(nodes: Sequence[Node], course: Course) -> bool:
    items = course.item_ids
    return any(is_named_after(node.name, item) for node in nodes if node.kind == "file" for item in items)


def _described(prefix: str, node: Node) -> Iterator[str]:
    path = join(prefix, node.name)
    if isinstance(node, Listed) and node.name == OUTSIDE:
        yield from (f"{path}/{rest}" for rest, member in node.below if member)
    else:
        yield f"{path}/" if node.kind == "folder" else path


def _entries(attempts: list[DownloadedAttempt], strays: Strays) -> list[DownloadEntry]:
    bearers = Counter(name for name, _ in {(attempt.name, attempt.student) for attempt in attempts})
    attempts.sort(key=lambda each: (each.student, each.received.timestamp() if each.received else 0))
    return [
        DownloadEntry(
            each.student,
            each.name,
            each.ids,
            each.received,
            each.marked_late,
            partial(_load, each, strays, [each.name] if each.name and bearers[each.name] == 1 else []),
        )
        for each in attempts
    ]


def _load(attempt: DownloadedAttempt, strays: Strays, unique_names: list[str]) -> Submission:
    if attempt.refusal:
        return Submission(attempt.student, refusal=attempt.refusal)
    found = read_nodes(attempt.student, attempt.nodes)
    aliases = tuple(alias for alias in (*attempt.ids.values(), *unique_names) if alias != attempt.student)
    return strays.adopt(replace(found, notes=(*attempt.notes, *found.notes), aliases=aliases))
