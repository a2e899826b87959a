"""Deciding who is who. One student may arrive under a Canvas id, a login, a Moodle number and a roster row.

A shared id decides. A name decides only where no id can, and only if one person on each side bears it.
Anyone else becomes a student of their own, for staff to link: apart is easily mended, merged is not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from grader.gradebook import people
from grader.gradebook.database import storable
from grader.gradebook.people import StoredId
from grader.gradebook.store import Gradebook
from grader.lms.people import MOODLE
from grader.term.notices import NextStep, Notice
from grader.term.student_index import (
    EXACT_KINDS,
    PLAIN,
    IdKey,
    StudentIndex,
    fold,
    id_keys,
    is_anonymous,
    name_keys,
)
from grader.text import counted, listed


class Arrival(Protocol):
    """An entry of a download, or a row of a roster."""

    @property
    def student(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def ids(self) -> Mapping[str, str]: ...


@dataclass
class IdentityMatch:
    """One arrival, and the records in the gradebook that are or may be theirs."""

    arrival: Arrival
    keys: dict[IdKey, str]
    students: list[str]
    """The records that are this person. Only a roster's row can show that there are several."""
    by_name: bool = False
    maybe: list[str] = field(default_factory=list)
    """Who it could be, where that cannot be told."""


@dataclass
class Admission:
    """Who a download's or a roster's people turned out to be, and what staff should know of that."""

    students: dict[str, str] = field(default_factory=dict)
    """The gradebook's id for each arrival's own."""
    notices: list[Notice] = field(default_factory=list)


def match(
    known: StudentIndex, arrivals: Sequence[Arrival], assignment: str | None, roster: bool
) -> list[IdentityMatch]:
    """Who each arrival is. `roster` says that they are a list of the class, not the authors of a download."""
    persons = list({arrival.student: arrival for arrival in arrivals}.values())
    keys = [_keys(person) for person in persons]
    # An id that several people share, such as a placeholder, identifies none of them.
    bearers = Counter(key for own in keys for key in own)
    keys = [{key: value for key, value in own.items() if bearers[key] == 1} for own in keys]
    matches = [
        IdentityMatch(person, own, _by_id(known, person, own))
        for person, own in zip(persons, keys, strict=True)
    ]
    claims = Counter(student for each in matches for student in each.students)
    namesakes = Counter(key for person in persons for key in name_keys(person.name or person.student))
    for each in matches:
        contested = roster and any(claims[student] > 1 for student in each.students)
        if contested or (len(each.students) > 1 and not roster):
            # Only a record that has every one of the arrival's ids is then safe.
            whole = [s for s in each.students if each.keys.keys() <= known.records[s].keys.keys()]
            if len(whole) == 1:
                each.students = whole
            else:
                each.maybe = each.students
                each.students = []
        elif not each.students and known.records:
            alike = _by_name(known, each, assignment, roster)
            name = each.arrival.name or each.arrival.student
            if len(alike) == 1 and not claims[alike[0]] and all(namesakes[k] == 1 for k in name_keys(name)):
                each.students = alike
                each.by_name = True
                claims.update(alike)
            else:
                each.maybe = [student for student in alike if not claims[student]]
    return matches


def admit(
    book: Gradebook, arrivals: Sequence[Arrival], assignment: str | None = None, roster: bool = False
) -> Admission:
    """Find or make each arrival's record, and remember their ids. `roster` puts them on the roster."""
    admission = Admission()
    by_name = 0
    with book.transaction():
        known = StudentIndex(book)
        taken = set(known.records)
        for each in match(known, arrivals, assignment, roster):
            student = each.students[0] if each.students else unused_id(storable(each.arrival.student), taken)
            taken.add(student)
            for other in each.students[1:]:
                link(book, other, student)
                admission.notices.append(Notice(f"{other} and {student} are one person, and now one record."))
            _remember(book, student, each.arrival.name, each.keys, assignment, roster)
            admission.students[each.arrival.student] = student
            by_name += each.by_name
            if each.maybe:
                choices = listed((str(known.records[other].student) for other in each.maybe), "or")
                admission.notices.append(
                    Notice(f"{student} may be {choices}, and is kept apart.", NextStep.LINK_RECORDS)
                )
    if by_name:
        admission.notices.append(
            Notice(
                f"{counted(by_name, 'student')} shared no id with the gradebook, and matched by a name that "
                "nobody else there has."
            )
        )
    return admission


def link(book: Gradebook, duplicate: str, student: str) -> None:
    """Make two records one: all that the duplicate has, its ids included, goes to the student."""
    with book.transaction():
        keep_own_id(book, duplicate)
        keep_own_id(book, student)
        people.merge(book, duplicate, student)


def keep_own_id(book: Gradebook, student: str) -> None:
    """A record with no ids is found by its own. Call this before it gets others, so that it still is."""
    if not people.has_ids(book, student):
        people.add_id(book, StoredId(student, PLAIN, fold(student), student))


def _keys(person: Arrival) -> dict[IdKey, str]:
    ids = dict(person.ids)
    if person.student not in ids.values() and set(ids) != {MOODLE}:
        ids[PLAIN] = person.student
    return id_keys({kind: storable(value) for kind, value in ids.items()}, person.name)


def _by_id(known: StudentIndex, person: Arrival, keys: Mapping[IdKey, str]) -> list[str]:
    """Who shares an id with the arrival and contradicts none, those on the roster first."""
    records = known.records
    label = storable(person.student)
    if label in records and all(kind == PLAIN for kind, _ in keys):
        return [label]
    found = {student for key in keys if key[0] != "sid" for student in known.holders(key)}
    # People type student numbers, so one does not outweigh another login under another name.
    found |= {
        student
        for key in keys
        if key[0] == "sid"
        for student in known.holders(key)
        if not records[student].contradicts(keys, ("username", "email"))
        or name_keys(person.name) & name_keys(records[student].student.name)
    }
    return sorted(
        (student for student in found if not records[student].contradicts(keys, EXACT_KINDS)),
        key=lambda student: (not records[student].student.on_roster, student != label, student),
    )


def _by_name(known: StudentIndex, unknown: IdentityMatch, assignment: str | None, roster: bool) -> list[str]:
    """Who bears the arrival's name and is not known to be someone else."""
    label = unknown.arrival.student
    name = unknown.arrival.name or label
    if is_anonymous(name):
        return []
    from_moodle = {kind for kind, _ in unknown.keys} == {MOODLE}
    alike = []
    for student in sorted(known.named(name)):
        record = known.records[student]
        # An id that merely spells the name says nothing against another id.
        spelt = name_keys(name) & (name_keys(label) | name_keys(student))
        if record.contradicts(unknown.keys, (*EXACT_KINDS, "username", "email", *([] if spelt else [PLAIN]))):
            continue
        # Moodle numbers a student anew in each assignment, so two numbers in one are two people.
        numbered = [scope for (kind, _), scope in record.keys.items() if kind == MOODLE]
        if roster or record.student.on_roster or (from_moodle and numbered and assignment not in numbered):
            alike.append(student)
    return alike


def unused_id(label: str, taken: set[str]) -> str:
    """The label, or else the likes of `label~2`."""
    student = label
    number = 1
    while student in taken:
        number += 1
        student = f"{label}~{number}"
    return student


def _remember(
    book: Gradebook, student: str, name: str, keys: Mapping[IdKey, str], assignment: str | None, roster: bool
) -> None:
    people.save_student(book, student, name, roster)
    for (kind, key), value in keys.items():
        scope = assignment if assignment and kind == MOODLE else ""
        people.add_id(book, StoredId(student, kind, key, value, scope))
