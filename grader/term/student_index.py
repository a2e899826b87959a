"""Looking students up by any of their ids, or by name."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from grader.errors import GradeError
from grader.gradebook import people
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.lms.people import MOODLE
from grader.text import listed

PLAIN = "student"
"""The kind of an id that came with no word of what it is, such as a folder's name."""
# Logins and addresses are spelt differently from one system to the next; these are not.
EXACT_KINDS = ("canvas_id", "brightspace_id", "sid")
# Moodle's number holds in one assignment only, and Brightspace's is undocumented: neither goes alone.
WITH_NAME = (MOODLE, "brightspace_id")

IdKey = tuple[str, str]
"""An id's kind, and its value as it is compared."""


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def name_keys(name: str) -> set[str]:
    """What `Ada Quill`, `Quill, Ada` and Canvas's `quillada` have in common."""
    words = re.findall(r"[^\W_]+", fold(name))[:12]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def is_anonymous(name: str) -> bool:
    """Whether this is what Moodle's blind marking calls everyone."""
    return fold(name).startswith("participant")


def id_keys(ids: Mapping[str, str], name: str) -> dict[IdKey, str]:
    """Each id as it is compared."""
    letters = "" if is_anonymous(name) else "".join(sorted(filter(str.isalpha, fold(name))))
    return {
        (kind, f"{fold(value)} {letters}" if kind in WITH_NAME else fold(value)): value
        for kind, value in ids.items()
        if value.strip()
    }


@dataclass
class StudentRecord:
    """A student, with every id under which they have been seen."""

    student: Student
    keys: dict[IdKey, str] = field(default_factory=dict)
    """Its ids, each with the assignment in which it holds, if that is only one and is known."""

    def contradicts(self, keys: Mapping[IdKey, object], kinds: tuple[str, ...]) -> bool:
        """Whether, for one of these kinds, both have an id and they share none."""
        for kind in kinds:
            ours = {key for key in self.keys if key[0] == kind}
            theirs = {key for key in keys if key[0] == kind}
            if ours and theirs and not ours & theirs:
                return True
        return False


class StudentIndex:
    """Finds students by id or by name. It holds them as they were when it was made."""

    def __init__(self, book: Gradebook) -> None:
        self.records = {student.id: StudentRecord(student) for student in book.students()}
        self._by_value: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for stored in people.all_ids(book):
            if stored.student in self.records:
                self.records[stored.student].keys[stored.kind, stored.key] = stored.assignment
        for student, record in self.records.items():
            # Someone known only by their id, such as one whom the server met first.
            record.keys = record.keys or {(PLAIN, fold(student)): ""}
            for kind, key in record.keys:
                self._by_value[key].add((kind, student))

    @cached_property
    def _by_name(self) -> dict[str, set[str]]:
        index = defaultdict(set)
        for student, record in self.records.items():
            for key in name_keys(record.student.name or student):
                index[key].add(student)
        return index

    def holders(self, key: IdKey) -> set[str]:
        """Who has this id. A Canvas number that equals someone's student number is not theirs."""
        kind, value = key
        holders = self._by_value.get(value, set())
        if same := {student for theirs, student in holders if theirs == kind}:
            return same
        loose = {"username", "email"}  # A login is often an address.
        return {student for theirs, student in holders if PLAIN in (kind, theirs) or {kind, theirs} == loose}

    def named(self, name: str) -> set[str]:
        return {student for key in name_keys(name) for student in self._by_name.get(key, ())}

    def find(self, typed: str) -> Student:
        """The one student whom staff mean by an id of any kind, or by a name."""
        if typed in self.records:
            return self.records[typed].student
        wanted = fold(typed)
        found = (
            {student for _, student in self._by_value.get(wanted, ())}
            or {student for student in self.records if fold(student) == wanted}
            or {
                student
                for student, record in self.records.items()
                if any(kind in WITH_NAME and key.startswith(f"{wanted} ") for kind, key in record.keys)
            }
            or self.named(typed)
        )
        if len(found) == 1:
            return self.records[found.pop()].student
        if found:
            choices = listed((str(self.records[student].student) for student in sorted(found)), "or")
            raise GradeError(f"`{typed}` could be {choices}; give the id.")
        close = difflib.get_close_matches(typed, self.records, 1)
        advice = f"did you mean `{close[0]}`?" if close else "look for their id in the roster."
        raise GradeError(f"There is no student `{typed}` in the gradebook; {advice}")
