"""The class's grades in brief, each worked out by `GradePolicy` and kept until it could be different.

A change in the gradebook deletes a kept brief. One in the course or in mlgrade changes its basis. And it names
the span of time in which it holds.
"""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import grader
from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook import briefs, copies
from grader.gradebook import marks as stored_marks
from grader.gradebook.adjustments import in_force
from grader.gradebook.briefs import Place
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.term.briefs import ClassBriefs, GradeBrief, brief_of
from grader.term.grades import GradePolicy, class_members, standings
from grader.term.marks import Marks
from grader.term.rubrics import HandQuestion


def _digest_of_rules() -> str:
    """Not the version number, which stays the same between releases."""
    package = Path(grader.__file__).parent
    patterns = ("*.py", "course/*.py", "gradebook/*.py", "term/*.py")
    paths = sorted(path for pattern in patterns for path in package.glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


_RULES = _digest_of_rules()  # Taken at once: a server may outlive an upgrade.


class _Kept(NamedTuple):
    """A brief, and when it holds."""

    basis: str
    due_from: float
    is_due: bool
    brief: GradeBrief

    def encoded(self) -> bytes:
        return json.dumps(self).encode()

    @classmethod
    def decoded(cls, stored: bytes, basis: str, moment: float) -> _Kept | None:
        """None unless it holds now."""
        own_basis, *fields = json.loads(stored.decode())
        if own_basis != basis:
            return None
        due_from, is_due, brief = fields
        if is_due != (due_from < moment):
            return None
        return cls(basis, due_from, is_due, GradeBrief(*brief))


def class_briefs(
    book: Gradebook,
    course: Course,
    names: Iterable[str] | None = None,
    students: Collection[str] | None = None,
    checked: bool = False,
) -> ClassBriefs:
    """What `standings` gives, in brief, for the class or for these students.

    With `checked`, raises GradeError if what the grades rest on is damaged.
    """
    policy = GradePolicy(Marks(book, course, ()), names)
    found, fresh = _briefs(book, policy, class_members(book) if students is None else students)
    if checked:
        _require_undamaged(book, policy, fresh)
    if any(brief.has_lost_lines for own in found.values() for brief in own.values()):
        standings(book, course, policy.assignments)  # It raises, and names the line.
    return found


def pieces_to_mark(
    book: Gradebook, course: Course, names: Iterable[str], students: Collection[str]
) -> list[AttemptItem]:
    """The work of these students whose hand-marked answers count in the named assignments."""
    found, _ = _briefs(book, GradePolicy(Marks(book, course, ()), names), students)
    attempts = defaultdict(set)
    for own in found.values():
        for brief in own.values():
            for item, attempt in brief.to_mark.items():
                attempts[item].add(attempt)
    pieces = (piece for item, chosen in attempts.items() for piece in book.pieces_in(chosen, item))
    return list({(piece.attempt, piece.item): piece for piece in pieces}.values())


def _briefs(
    book: Gradebook, policy: GradePolicy, students: Collection[str]
) -> tuple[ClassBriefs, dict[str, set[str]]]:
    """The briefs and, by assignment, the students whose briefs had to be worked out."""
    suites = {item: policy.course.fingerprint(item) for item in policy.items}
    found: dict[str, dict[str, GradeBrief]] = {student: {} for student in students}
    wanted = {}
    for name, basis in _bases(book, policy, suites).items():
        kept = _kept(book, name, basis, policy.moment)
        for student, own in found.items():
            if student in kept:
                own[name] = kept[student]
        if lacking := found.keys() - kept.keys():
            wanted[name] = lacking
    if wanted:
        for (student, name), brief in _work_out(book, policy, suites, wanted).items():
            found[student][name] = brief
        for student in set().union(*wanted.values()):
            found[student] = {name: found[student][name] for name in policy.assignments}
    return found, wanted


def _kept(book: Gradebook, name: str, basis: str, moment: float) -> dict[str, GradeBrief]:
    """By student, the assignment's briefs that hold now. Many are equal, and are read once."""
    stored = briefs.load(book, name)
    usable = {
        each: kept.brief for each in set(stored.values()) if (kept := _Kept.decoded(each, basis, moment))
    }
    return {student: usable[each] for student, each in stored.items() if each in usable}


def _work_out(
    book: Gradebook,
    asked: GradePolicy,
    suites: Mapping[str, str],
    wanted: Mapping[str, Collection[str]],
) -> dict[Place, GradeBrief]:
    """The briefs of these students, by assignment. They are kept, unless the gradebook cannot be written."""
    items = {name: list(asked.assignments[name].items) for name in wanted}
    ticket = None
    with suppress(GradeError):
        ticket = briefs.reserve(book, wanted, items)
    names_of = defaultdict(list)
    for name, students in wanted.items():
        for student in students:
            names_of[student].append(name)
    policy = GradePolicy(Marks(book, asked.course, names_of), wanted)
    bases = _bases(book, policy, suites)
    decisions = in_force(book)
    made = {}
    for student, pieces in book.pieces_of_each(sorted(names_of), policy.items):
        for name, grade in policy.grades(student, pieces, decisions.get(student), names_of[student]).items():
            is_due = grade.due_from < policy.moment
            brief = brief_of(grade, policy.marks, suites)
            made[student, name] = _Kept(bases[name], grade.due_from, is_due, brief)
    if ticket is not None:
        with suppress(GradeError):
            briefs.keep(book, ticket, ((place, kept.encoded()) for place, kept in made.items()))
    return {place: kept.brief for place, kept in made.items()}


def _require_undamaged(book: Gradebook, policy: GradePolicy, fresh: Mapping[str, Collection[str]]) -> None:
    """A brief's attempts are checked once: damage that comes later cannot reach it."""
    copies.require_sound_records(book)
    seals = {
        (student, name): seal
        for name in policy.assignments
        for student, seal in briefs.unchecked(book, name).items()
    }
    places = [*seals, *((student, name) for name, students in fresh.items() for student in students)]
    if places:
        items = {item for _, name in places for item in policy.assignments[name].items}
        copies.require_sound_attempts(book, {student for student, _ in places}, items)
        with suppress(GradeError):
            briefs.mark_checked(book, seals)


def _bases(book: Gradebook, policy: GradePolicy, suites: Mapping[str, str]) -> dict[str, str]:
    """For each assignment, a digest of what its grades rest on, apart from the student's own records."""
    course = policy.course
    marks = policy.marks
    rubrics = defaultdict(list)
    for question in map(HandQuestion._make, stored_marks.marked_questions(book)):
        if question.item in suites and question.part in marks.points(question.item):
            lines = [(line.id, line.points) for line in marks.rubrics.of(question)]
            rubrics[question.item].append((question, lines, marks.rubrics.starts_full(question)))
    shared = (
        _RULES,
        course.settings.model_dump(exclude={"assignments"}),
        {name: each.items for name, each in course.settings.assignments.items()},
    )
    bases = {}
    for name, assignment in policy.assignments.items():
        items = [
            (suites[item], course.points(item), marks.points(item), rubrics[item])
            for item in assignment.items
        ]
        described = ascii((shared, name, assignment.model_dump(), items))
        bases[name] = hashlib.blake2b(described.encode(), digest_size=12).hexdigest()
    return bases
