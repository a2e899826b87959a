"""Entries of a download that may be a group's. Canvas and Moodle do not say so; `lms/groups.py` credits them."""

from __future__ import annotations

from grader.gradebook import people
from grader.gradebook.store import Gradebook
from grader.lms.downloads import Download
from grader.lms.people import MOODLE, letters
from grader.term.identity import Admission, match
from grader.term.notices import NextStep, Notice
from grader.term.remarks import abbreviate_list
from grader.term.student_index import StudentIndex


def set_groups_aside(book: Gradebook, download: Download, admission: Admission) -> None:
    """An earlier run may have taken a group for a student. That record keeps its work, but gets no grade."""
    arrived = set(admission.students.values())
    with book.transaction():
        people.mark_groups(book, arrived & people.groups(book), are_groups=False)
        if download.groups:
            known = StudentIndex(book)
            for each in match(known, download.groups, None, roster=False):
                unlisted = [one for one in each.students if not known.records[one].student.on_roster]
                if not each.by_name:
                    people.mark_groups(book, set(unlisted) - arrived, are_groups=True)


def keep_entry_names(
    book: Gradebook, download: Download, admission: Admission, assignment: str | None
) -> None:
    """So that an export can tell that one member's work may be a whole group's."""
    with book.transaction():
        for entry in download.entries:
            if "canvas_id" in entry.ids:
                people.set_entry_name(book, admission.students[entry.student], assignment, entry.name)


def group_notices(book: Gradebook, download: Download, admission: Admission) -> list[Notice]:
    """Canvas gives a group one member's id under the group's name, and Moodle a number of its own."""
    roster = {student.id: student.name for student in book.students() if student.on_roster}
    suspects = {}
    for entry in download.entries:
        name = roster.get(admission.students[entry.student])
        is_stranger = MOODLE in entry.ids and bool(roster) and name is None
        is_misnamed = "canvas_id" in entry.ids and is_another_name(entry.name, name or "")
        if is_stranger or is_misnamed:
            suspects[entry.student] = entry.name or entry.student
    if not suspects:
        return []
    text = f"Not named as on the roster, so each may be a group: {abbreviate_list(list(suspects.values()))}."
    return [Notice(text, NextStep.CREDIT_GROUPS)]


def is_another_name(entry: str, name: str) -> bool:
    """Whether the name on an entry from Canvas has nothing of its student's name."""
    if not entry or not name or sorted(letters(entry)) == sorted(letters(name)):
        return False
    return not any(letters(word) in letters(entry) for word in name.split() if len(letters(word)) > 1)
