"""Work that a group handed in once. Canvas and Moodle name only the group, so a sheet must name its members."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.errors import GradeError
from grader.lms.downloads import Download, DownloadEntry
from grader.lms.people import MOODLE, Person, letters
from grader.lms.roster import read_roster
from grader.submission import Submission
from grader.text import counted, listed

_NAMES_SHOWN = 10


def read_groups(path: Path) -> list[Person]:
    """The people in Moodle's worksheet, Canvas's list of groups, or any roster with a column of groups."""
    people = read_roster(path)
    if not any(person.group for person in people):
        raise GradeError(f"{path} does not say who is in which group; head that column `Group`.")
    return people


def credit_members(download: Download, people: Sequence[Person]) -> Download:
    """The download, with each group's entry given to every member under their own name and ids."""
    groups: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        if person.group:
            groups[person.group].append(person)
    by_letters: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        by_letters[letters(group)].append(group)
    participants = {person.ids[MOODLE]: person for person in people if MOODLE in person.ids}

    entries = []
    credited = set()
    alone = []
    shared = []
    for entry in download.entries:
        if group_name := _group_of(entry, by_letters, groups):
            members = groups[group_name]
        else:
            members = _own_copy(entry, participants)
        credited |= {member.student for member in members}
        entries += [_for_member(entry, member) for member in members] or [entry]
        if members:
            shared.append(entry)
        else:
            alone.append(entry.name or entry.student)
    if not credited:
        raise GradeError(
            f"No entry of the download is named after a group in the sheet, which has {_some(list(groups))}; "
            "give the sheet of this assignment's groups."
        )
    notes = [*download.notes, f"Groups' work was credited to {counted(len(credited), 'member')}."]
    if alone:
        notes.append(f"Not groups in the sheet, so each is taken for one student: {_some(alone)}.")
    entries.sort(key=lambda entry: entry.student)
    return replace(download, entries=entries, notes=notes, groups=shared)


def _group_of(entry: DownloadEntry, by_letters: dict[str, list[str]], groups: dict[str, list[Person]]) -> str:
    """The group that the entry is named after, if any. An LMS drops a name's spaces and punctuation."""
    alike = by_letters.get(letters(entry.name or entry.student), [])
    if len(alike) < 2:
        return "".join(alike)
    # Canvas adds one member's id, which tells `Team 1.1` from `Team 11`.
    by_id = [
        group for group in alike if any(each.ids.get("canvas_id") == entry.student for each in groups[group])
    ]
    exact = by_id or [group for group in alike if group in (entry.name, entry.student)]
    if len(exact) != 1:
        raise GradeError(
            f"The entry `{entry.name or entry.student}` could be {_some(alike, 'or')}; rename one."
        )
    return exact[0]


def _own_copy(entry: DownloadEntry, participants: dict[str, Person]) -> list[Person]:
    """Moodle 3 gives each member a copy, named `<group>-<member>`."""
    person = participants.get(entry.ids.get(MOODLE, ""))
    if person and letters(entry.name) == letters(person.group + person.name):
        return [person]
    return []


def _for_member(entry: DownloadEntry, member: Person) -> DownloadEntry:
    load = partial(_load_for, entry, member)
    return replace(entry, student=member.student, name=member.name, ids=member.ids, load=load)


def _load_for(entry: DownloadEntry, member: Person) -> Submission:
    return replace(entry.load(), student=member.student, aliases=tuple(member.ids.values()))


def _some(names: list[str], conjunction: str = "and") -> str:
    shown = [f"`{name}`" for name in names[:_NAMES_SHOWN]]
    if len(names) > _NAMES_SHOWN:
        shown.append(f"{len(names) - _NAMES_SHOWN:,} more")
    return listed(shown, conjunction)
