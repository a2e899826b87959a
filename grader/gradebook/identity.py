"""Deciding who is who. One student may arrive under a Canvas id, a login, a Moodle number and a roster row.

A shared id decides. A name decides only where no id can, and only if one person on each side bears it.
Anyone else becomes a student of their own, for staff to link: apart is easily mended, merged is not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from grader.gradebook.directory import (
    EXACT_KINDS,
    MOODLE,
    PLAIN,
    Directory,
    Key,
    fold,
    id_keys,
    name_keys,
)
from grader.gradebook.store import Gradebook
from grader.text import listed


class Arrival(Protocol):
    """An entry of a download, or a row of a roster."""

    @property
    def student(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def ids(self) -> Mapping[str, str]: ...


@dataclass
class Admission:
    students: dict[str, str] = field(default_factory=dict)
    """The gradebook's id for each arrival's own."""
    by_name: list[str] = field(default_factory=list)
    """Students recognised by name alone."""
    notices: list[str] = field(default_factory=list)


def admit(
    book: Gradebook, arrivals: Sequence[Arrival], assignment: str | None = None, roster: bool = False
) -> Admission:
    """Find or make each arrival's record, and remember their ids. `roster` puts them on the roster."""
    people = {arrival.student: arrival for arrival in arrivals}
    keys = {label: _keys(person) for label, person in people.items()}
    # An id that several people share, such as a placeholder, identifies none of them.
    shared = Counter(key for own in keys.values() for key in own)
    keys = {label: {k: v for k, v in own.items() if shared[k] == 1} for label, own in keys.items()}
    namesakes = Counter(key for person in people.values() for key in name_keys(person.name or person.student))
    admission = Admission()
    with book.transaction():
        directory = Directory(book)
        matches = {label: _by_id(directory, label, own) for label, own in keys.items()}
        claims = Counter(student for found in matches.values() for student in found)
        taken = set(directory.records)
        for label, person in people.items():
            found, name = matches[label], person.name or label
            joinable = roster and all(claims[student] == 1 for student in found)
            if len(found) > 1 and not joinable:
                found = _closest(directory, found, keys[label])
            if len(found) > 1 and not joinable:
                admission.notices.append(_undecided(directory, label, found))
                found, keys[label] = [label] if label in found else [], {}
            elif not found and directory.records:
                alike = _by_name(directory, person, keys[label], assignment, roster, claims)
                if len(alike) == 1 and all(namesakes[key] == 1 for key in name_keys(name)):
                    found = alike
                    claims.update(found)
                    admission.by_name += found
                elif alike and not roster:
                    admission.notices.append(_undecided(directory, label, alike))
            student = found[0] if found else _unused(label, taken)
            taken.add(student)
            for other in found[1:]:
                link(book, other, student)
            _remember(book, student, person.name, keys[label], assignment, roster)
            admission.students[label] = student
    return admission


def link(book: Gradebook, duplicate: str, student: str) -> None:
    """Make two records one. Everything of the duplicate's moves to the student, and its id becomes an alias."""
    with book.transaction():
        for each in (duplicate, student):
            if not book.query("SELECT 1 FROM identities WHERE student = ?", each):
                _add_id(book, each, (PLAIN, fold(each)), each, "")
        tables = book.query(
            "SELECT name FROM sqlite_master, pragma_foreign_key_list(name)"
            " WHERE type = 'table' AND \"table\" = 'students'"
        )
        for (table,) in tables:
            book.query(f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?", student, duplicate)
            book.query(f"DELETE FROM {table} WHERE student = ?", duplicate)
        [old] = book.students(duplicate)
        book.query("DELETE FROM students WHERE id = ?", duplicate)
        book.query(
            "UPDATE students SET name = iif(name = '' OR ? > on_roster, coalesce(nullif(?, ''), name), name),"
            " on_roster = max(on_roster, ?) WHERE id = ?",
            *(old.on_roster, old.name, old.on_roster, student),
        )


def _keys(person: Arrival) -> dict[Key, str]:
    ids = dict(person.ids)
    if person.student not in ids.values() and set(ids) != {MOODLE}:
        ids[PLAIN] = person.student
    return id_keys(ids, person.name)


def _by_id(directory: Directory, label: str, keys: Mapping[Key, str]) -> list[str]:
    """Who shares an id with the arrival and contradicts none, those on the roster first."""
    records = directory.records
    if label in records and all(kind == PLAIN for kind, _ in keys):
        return [label]
    found = {student for key in keys for student in directory.holders(key)}
    return sorted(
        (student for student in found if not records[student].contradicts(keys, EXACT_KINDS)),
        key=lambda student: (not records[student].student.on_roster, student != label, student),
    )


def _closest(directory: Directory, found: list[str], keys: Mapping[Key, str]) -> list[str]:
    """Of several who share an id with the arrival, those who have all of its ids, if any do."""
    return [student for student in found if keys.keys() <= directory.records[student].keys.keys()] or found


def _by_name(
    directory: Directory,
    person: Arrival,
    keys: Mapping[Key, str],
    assignment: str | None,
    roster: bool,
    claims: Mapping[str, int],
) -> list[str]:
    """Who bears the arrival's name and is not known to be someone else."""
    name = person.name or person.student
    from_moodle = {kind for kind, _ in keys} == {MOODLE}
    if from_moodle and fold(name).startswith("participant"):  # Blind marking.
        return []
    alike = []
    for student in sorted(directory.named(name)):
        record = directory.records[student]
        # An id that merely spells the name says nothing against another id.
        plain = not name_keys(name) & (name_keys(person.student) | name_keys(student))
        kinds = (*EXACT_KINDS, "username", "email", *([PLAIN] if plain else []))
        if record.contradicts(keys, kinds) or (claims.get(student) and not from_moodle):
            continue
        numbered = [scope for (kind, _), scope in record.keys.items() if kind == MOODLE]
        if roster or record.student.on_roster or (from_moodle and numbered and assignment not in numbered):
            alike.append(student)
    # A namesake who is in this download under their own number still makes the name unsafe to go by.
    return [] if any(claims.get(student) for student in alike) else alike


def _undecided(directory: Directory, label: str, candidates: Sequence[str]) -> str:
    choices = listed((str(directory.records[student].student) for student in candidates), "or")
    return f"{label} may be {choices}, and is kept apart until you say: grade roster --link THIS_ID THEIR_ID."


def _unused(label: str, taken: set[str]) -> str:
    student, number = label, 1
    while student in taken:
        number += 1
        student = f"{label}~{number}"
    return student


def _remember(
    book: Gradebook, student: str, name: str, keys: Mapping[Key, str], assignment: str | None, roster: bool
) -> None:
    book.query(
        "INSERT INTO students VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " name = iif(excluded.name != '' AND (name = '' OR excluded.on_roster), excluded.name, name),"
        " on_roster = max(on_roster, excluded.on_roster)",
        *(student, name, roster),
    )
    for key, value in keys.items():
        _add_id(book, student, key, value, assignment if assignment and key[0] == MOODLE else "")


def _add_id(book: Gradebook, student: str, key: Key, value: str, assignment: str) -> None:
    book.query("INSERT OR IGNORE INTO identities VALUES (?, ?, ?, ?, ?)", student, *key, value, assignment)
