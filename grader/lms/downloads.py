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
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.lms.layouts.recognising import PLAIN, Level, has_item_file, listing, own_folder_names, read_level
from grader.lms.sections import split_sections
from grader.submission import Submission
from grader.submissions.filenames import is_workspace, spelling
from grader.submissions.nodes import OUTSIDE, ZIP_ERRORS, Listed, Node, OnDisk, has_old_names, zip_folder
from grader.submissions.reading import read_nodes
from grader.submissions.strays import Strays
from grader.text import listed

__all__ = ["PLAIN", "Download", "DownloadEntry", "read_class"]

_OLD_NAMES = (
    "This zip has names in an old Windows code page, which were read as Western European. If they look "
    "wrong, unpack it on the machine that made it, and give the folder."
)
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
    """A class's work as staff received it."""

    layout: str
    entries: list[DownloadEntry]
    """By student, and each student's from first to last."""
    unplaced: list[str]
    """The files and folders that are nobody's."""
    notes: list[str] = field(default_factory=list)
    """What staff should know of how it was read."""
    groups: list[DownloadEntry] = field(default_factory=list)
    """The entries that were a group's, which `entries` has once for each member."""


def read_class(path: Path, course: Course, items: Sequence[str] | None = None) -> Download:
    """`items` are those being graded, which helps to place a file that is not named after its item."""
    root, notes = _open(path)
    top = _unwrapped(root, course)
    if top.layout == PLAIN and (
        _is_workspace(top) or (not top.attempts and has_item_file(top.nodes, course))
    ):
        raise GradeError(
            f"{path} is one student's work, not a class; use `grade check`, or put it in a folder that has "
            "one entry for each student."
        )
    levels = split_sections(top, course)
    if sections := levels[1:]:
        notes.append(f"Read as sections of the class: {listed(level.path for level in sections)}.")
    layout = next((level.layout for level in levels if level.layout != PLAIN), PLAIN)
    attempts = [attempt for level in levels for attempt in level.attempts]
    unplaced = [
        name for level in levels for node in level.unplaced() for name in _described(level.path, node)
    ]
    return Download(layout, _entries(attempts, Strays(course, items)), unplaced, notes)


def _open(path: Path) -> tuple[Node, list[str]]:
    """The download as a folder, and any note on it."""
    try:
        root = OnDisk.named_by_user(path)
        if root.kind == "folder":
            return root, []
        if root.kind == "file":
            archive = zipfile.ZipFile(path)
            notes = [_OLD_NAMES] if has_old_names(archive) else []
            return zip_folder(splitext(root.name)[0], archive), notes
    except OSError as error:
        raise GradeError(f"Cannot read the class {path}: {error.strerror}.") from None
    except ZIP_ERRORS:
        if path.suffix.lower() == ".zip":
            raise GradeError(f"{path} is cut short or damaged; download it again.") from None
    raise GradeError(f"{path} is not a folder or a zip; give one that has an entry for each student.")


def _unwrapped(root: Node, course: Course) -> Level:
    """The level that holds the class, below any folders that merely wrap it."""
    level = read_level("", root, course)
    for _ in range(_MAX_WRAPPERS):
        if level.layout != PLAIN or len(level.nodes) != 1 or level.nodes[0].kind != "folder":
            break
        [folder] = level.nodes
        inner = read_level(join(level.path, folder.name), folder, course)
        if inner.layout == PLAIN and not _wraps_class(root, folder, inner, course):
            break
        level = inner
    return level


def _wraps_class(root: Node, folder: Node, inside: Level, course: Course) -> bool:
    """Whether the only folder holds the class, rather than being its only student."""
    if _is_workspace(inside):
        return False
    if spelling(folder.name) == spelling(root.name):
        return bool(inside.attempts)
    if not isinstance(root, Listed) or "/" in inside.path:
        return False  # Zipping a folder adds a level; pointing at a folder does not.
    if {each.student for each in inside.attempts} <= own_folder_names(course):
        nodes = inside.nodes
        return len(nodes) == 1 and nodes[0].name in course.settings.assignments and _is_class(nodes[0])
    return not has_item_file(inside.nodes, course) or len(inside.attempts) > 2


def _is_class(folder: Node) -> bool:
    inside = listing(folder)
    return len(inside) > 1 and all(node.kind == "folder" for node in inside)


def _is_workspace(level: Level) -> bool:
    return is_workspace({node.name for node in level.nodes})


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
