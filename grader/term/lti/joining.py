"""Which student a learner of the LMS is.

Only an id that students cannot choose decides that. A name or any other id can only raise a doubt, which
staff settle: a second record for one person would split their work, and give them fresh attempts.
"""

from __future__ import annotations

from collections import Counter

from grader.gradebook import lti, people
from grader.gradebook.lti import StoredMember
from grader.gradebook.people import StoredId
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import OWNER
from grader.lms.lti.platform import Platform
from grader.term.identity import keep_own_id, unused_id
from grader.term.refusals import ActionRefused
from grader.term.student_index import EXACT_KINDS, IdKey, StudentIndex, id_keys


class Joiner:
    """Joins the stored learners to students. Make it, and use it, within one transaction."""

    def __init__(self, book: Gradebook, platform: Platform) -> None:
        self.book = book
        self.platform = platform
        self.known = StudentIndex(book)
        self.learners = {each.user: each for each in lti.members(book) if each.role == "learner"}
        self._not_people = {OWNER, *people.groups(book)}
        self._taken = lti.students_with_accounts(book)
        self._ids_in_use = set(self.known.records)
        self._bearers = Counter(key for each in self.learners.values() for key in id_keys(each.ids, ""))

    def waiting(self) -> list[StoredMember]:
        """The learners who have no student yet."""
        return [each for each in self.learners.values() if each.student is None]

    def without_accounts(self) -> list[Student]:
        """The students on the roster whom no learner is known to be."""
        students = (record.student for record in self.known.records.values())
        return [each for each in students if each.on_roster and self._is_free(each.id)]

    def join_all(self) -> None:
        """Join all who can be. A list of members has fewer ids than a launch, so it adds a student only if
        their ids show that they are nobody on the roster."""
        for member in self.learners.values():
            if member.student:  # A launch may have brought more ids since.
                self._add_ids(member, member.student)
        for member in self.waiting():
            if student := self._by_trusted_id(member):
                self.join(member, student)
        unplaced = [self.known.records[each.id] for each in self.without_accounts()]
        for member in self.waiting():
            keys = self._trusted_keys(member)
            is_new = all(record.contradicts(keys, self.platform.trusted_ids) for record in unplaced)
            if is_new and not self.lookalikes(member):
                self.join(member, None)

    def join_at_launch(self, user: str) -> str | None:
        """The student of a learner who is waiting, who may be a new one. None if staff must say."""
        member = self.learners[user]
        student = self._by_trusted_id(member)
        if student is None and self.lookalikes(member):
            return None
        return self.join(member, student)

    def settle(self, user: str, student: str | None) -> str:
        """Do as staff say: the learner is this student or, for None, a new one."""
        member = self.learners.get(user)
        if member is None or member.student is not None:
            raise ActionRefused("That person is no longer waiting. Reload the page.")
        if student is not None and not self._is_free(student):
            raise ActionRefused(f"{self.known.records[student].student} is already someone else in the LMS.")
        return self.join(member, student)

    def join(self, member: StoredMember, student: str | None) -> str:
        """Make the learner this student, or a new one, on the roster and with the learner's trusted ids."""
        keys = self._trusted_keys(member)
        if student is None:
            student = unused_id(next(iter(keys.values()), f"lms-{member.user}"), self._ids_in_use | {OWNER})
            self._ids_in_use.add(student)
            people.save_student(self.book, student, member.name, on_roster=True)
        else:
            people.save_student(self.book, student, "", on_roster=True)
        self._add_ids(member, student)
        lti.set_student(self.book, member.user, student)
        self.learners[member.user] = member._replace(student=student)
        self._taken.add(student)
        return student

    def lookalikes(self, member: StoredMember) -> list[Student]:
        """Who the learner might be."""
        trusted = self._trusted_keys(member)
        sharing = {student for key in id_keys(member.ids, "") for student in self.known.holders(key)}
        namesakes = {
            student
            for student in self.known.named(member.name)
            if not self.known.records[student].contradicts(trusted, EXACT_KINDS)
        }
        found = set(filter(self._is_free, sharing | namesakes))
        found.update(student for key in trusted for student in self._holders(key))
        return [self.known.records[student].student for student in sorted(found)]

    def _add_ids(self, member: StoredMember, student: str) -> None:
        """So that the LMS's downloads and grade sheets find the student too."""
        record = self.known.records.get(student)
        for key, value in self._trusted_keys(member).items():
            if record and key in record.keys:
                continue
            if self._holders(key) <= {student}:
                if record:
                    keep_own_id(self.book, student)
                people.add_id(self.book, StoredId(student, *key, value))

    def _by_trusted_id(self, member: StoredMember) -> str | None:
        keys = self._trusted_keys(member)
        holders = {student for key in keys for student in self._holders(key)}
        # Work from an old download may have a record of its own, beside the roster's.
        holders = {each for each in holders if self.known.records[each].student.on_roster} or holders
        if len(holders) != 1:
            return None
        student = holders.pop()
        if self._is_free(student) and not self.known.records[student].contradicts(keys, EXACT_KINDS):
            return student
        return None

    def _holders(self, key: IdKey) -> set[str]:
        holders = self.known.holders(key) - self._not_people
        if key[0] == "canvas_id":  # A small number may equal a roster's own id by chance.
            return {student for student in holders if key in self.known.records[student].keys}
        return holders

    def _trusted_keys(self, member: StoredMember) -> dict[IdKey, str]:
        """Without any that several learners share, such as a placeholder."""
        ids: dict[str, str] = {
            kind: member.ids[kind] for kind in self.platform.trusted_ids if kind in member.ids
        }
        return {key: value for key, value in id_keys(ids, "").items() if self._bearers[key] == 1}

    def _is_free(self, student: str) -> bool:
        return student not in self._taken and student not in self._not_people
