"""A class that comes as a folder or zip for each section, with the students one level down.

`ada/old/` and `ada/new/` look like a section of two. So a folder is a section only if its name says so, or
if most of the class's entries look like sections and hold different names: no student can bring that about.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from posixpath import basename, join, splitext

from grader.course.course import Course
from grader.errors import GradeError
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.lms.layouts.recognising import PLAIN, Level, has_item_file, listing, own_folder_names, read_level
from grader.submissions.filenames import is_named_after, is_workspace, spelling
from grader.submissions.nodes import UNREADABLE, Node
from grader.submissions.reading import MAX_INNER_ZIP_BYTES, is_zip, open_zip

MAX_SECTIONS = 50
"""More entries than this are students, which spares a large class the search."""

_SECTION_NAME = re.compile(
    r"(?:section|sec|tutorial|recitation|cohort)[ _-]*(?:\d{1,3}[a-z]?|[a-z]\d{0,2})", re.I
)
_SEARCH_DEPTH = 4
_DIFFERENT_NAMES = 0.75
"""The share of the names in sections that must differ. Students' own folders repeat from one to the next."""


def split_sections(top: Level, course: Course) -> list[Level]:
    """The top level without its sections, and then each section."""
    if top.layout != PLAIN or len(top.attempts) > MAX_SECTIONS:
        return [top]
    possible = _possible_sections(top, course)
    crowded = [node for node, level in possible.items() if _is_crowded(level, course)]
    patterns = {_pattern(node.name) for node in crowded}
    alike = [node for node in possible if _pattern(node.name) in patterns]
    names = [attempt.student for node in alike for attempt in possible[node].attempts]
    is_most = 2 * len(crowded) > len(top.attempts) > 1
    if not is_most or len(set(names)) < _DIFFERENT_NAMES * len(names):
        alike = []
    sections = {
        node: level
        for node, level in possible.items()
        if node in alike or _SECTION_NAME.fullmatch(_title(node.name))
    }
    rest = replace(
        top,
        nodes=[node for node in top.nodes if node not in sections],
        attempts=[each for each in top.attempts if not any(node in sections for _, node in each.nodes)],
    )
    levels = [rest, *sections.values()]
    _keep_namesakes_apart([level for level in levels if level.layout == PLAIN])
    return levels


def _possible_sections(top: Level, course: Course) -> dict[Node, Level]:
    """The entries that hold something like students, and are not plainly one student's work."""
    nodes = [each.nodes[0][1] for each in top.attempts if len(each.nodes) == 1]
    zips = [node for node in nodes if node.kind == "file" and is_zip(node.name)]
    if sum(node.size() for node in zips if node.packed_size() is not None) > MAX_INNER_ZIP_BYTES:
        zips = []  # A zip in a zip is held in memory.
    own_folders = own_folder_names(course)
    possible = {}
    for node in nodes:
        if node.kind != "folder" and node not in zips:
            continue
        try:
            level = _inside(join(top.path, node.name), node, course)
        except (GradeError, *UNREADABLE):
            continue  # Reading it as a student's work will say what is wrong.
        is_one_students = has_item_file(level.nodes, course) or is_workspace(
            {each.name for each in level.nodes}
        )
        if not is_one_students and any(each.student not in own_folders for each in level.attempts):
            possible[node] = level
    return possible


def _inside(path: str, node: Node, course: Course) -> Level:
    folder = node if node.kind == "folder" else open_zip(node)
    nodes = listing(folder)
    # Zipping a folder adds a level of the same name.
    if (
        len(nodes) == 1
        and nodes[0].kind == "folder"
        and spelling(nodes[0].name) == spelling(_title(node.name))
    ):
        return read_level(join(path, nodes[0].name), nodes[0], course)
    return read_level(path, folder, course)


def _is_crowded(level: Level, course: Course) -> bool:
    """Whether it is an LMS's download, or several of its entries seem to hold work on one item."""
    if level.layout != PLAIN:
        return True
    # `ada/ada_hw.zip` is named after the folder, as one student's files often are.
    own_name = spelling(_title(basename(level.path)))
    attempts = [
        each for each in level.attempts if len(own_name) < 3 or own_name not in spelling(each.student)
    ]
    holders = Counter(item for attempt in attempts for item in _items_in(attempt, course.item_ids))
    return max(holders.values(), default=0) > 1


def _items_in(attempt: DownloadedAttempt, items: list[str]) -> set[str]:
    """Going by names alone. A zip may hold any item."""
    nodes = [node for _, node in attempt.nodes]
    if any(is_zip(node.name) for node in nodes):
        return set(items)
    found = set()
    for _ in range(_SEARCH_DEPTH + 1):
        for name in (node.name for node in nodes if node.kind == "file"):
            own_name = name.removeprefix(attempt.student).lstrip(" ._-")
            found |= {item for item in items if is_named_after(name, item) or is_named_after(own_name, item)}
        if found:
            break
        try:
            nodes = [child for node in nodes for child in listing(node)]
        except GradeError:
            break
    return found


def _keep_namesakes_apart(levels: list[Level]) -> None:
    """`A/ada` and `B/ada` may be two people, and apart is easily mended."""
    bearers = Counter(attempt.student for level in levels for attempt in level.attempts)
    for level in levels:
        for attempt in level.attempts:
            if bearers[attempt.student] > 1 and level is not levels[0]:
                attempt.student += f" ({_title(basename(level.path))})"


def _title(name: str) -> str:
    return splitext(name)[0] if is_zip(name) else name


def _pattern(name: str) -> str:
    """Equal for `Lab A` and `Lab C`, so that a section of one student is known by the others' names."""
    return re.sub(r"\d+|(?<![^\W_])[A-Za-z](?![^\W_])", "*", _title(name))
