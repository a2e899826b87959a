"""Taking work in. What a receipt calls accepted is on disk."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.submission import Submission
from grader.submissions.hand_answers import has_work_or_answers
from grader.submissions.reading import from_upload
from grader.submissions.strays import adopt_strays
from grader.submissions.work import AmbiguousWork, UnreadableWork, files_for
from grader.term.admission import Admission
from grader.term.cautions import cautions_for_work
from grader.term.progress import Progress
from grader.term.queues import GradingQueues
from grader.term.receipts import HandInSource, Receipt, ReceiptEntry
from grader.term.refusals import NotAllowedNow, UnusableInput
from grader.term.same_work import is_same_work


class Allowance(Protocol):
    """How many bytes of work each student may store. The site's is `web.limits.Rate`."""

    def spend(self, key: str, cost: int) -> None:
        """Raise if the student cannot afford it."""


@dataclass(frozen=True)
class HandIn:
    """Files that a student sent to the server. With no `items`, they are for whatever they hold work on."""

    student: str
    files: Mapping[str, bytes]
    items: Sequence[str]
    received: datetime
    is_staff: bool
    source: HandInSource
    confirmed: Collection[str] | None = None
    """The keys of the cautions that the student accepts. None if they cannot be asked, as in CI."""


@dataclass(frozen=True)
class Reception:
    """Takes students' work: checks it against the course's rules, stores it and queues it for grading."""

    book: Gradebook
    course: Course
    queues: GradingQueues
    allowance: Allowance

    def receive(self, hand_in: HandIn) -> Receipt:
        """Each item is accepted or refused on its own. One with no work in the files is left out."""
        course = self.course
        admission = Admission(self.book, course, hand_in.student, hand_in.received)
        known = [item for item in course.item_ids if admission.can_see(item, hand_in.is_staff)]
        items = [item for item in dict.fromkeys(hand_in.items or known) if item in known]
        submission = from_upload(hand_in.student, hand_in.files)
        if submission.refusal:
            raise UnusableInput(submission.refusal)
        submission = adopt_strays(submission, course, items)
        entries = [
            ReceiptEntry(id=item, status="refused", note="The course has no such exercise or quiz open.")
            for item in dict.fromkeys(hand_in.items)
            if item not in known
        ]
        work: dict[str, dict[str, bytes]] = {}
        for item in items:
            try:
                if has_work_or_answers(course, submission.files, item):
                    work[item] = _files_for(course, submission, item)
            except (AmbiguousWork, UnreadableWork) as error:
                entries.append(ReceiptEntry(id=item, status="refused", note=str(error)))
        if not (work or entries):
            problem = "There is no work in this yet, so nothing was handed in."
            raise UnusableInput(" ".join([problem, *submission.notes]))
        entries += self._store(submission, work, hand_in)
        for entry in entries:
            if entry.attempt:  # Also if unchanged: that is how a student has a grader fault tried again.
                self.queues.add(hand_in.student, entry.attempt, entry.id)
        return Receipt(
            student=hand_in.student,
            received=course.localize(hand_in.received),
            items=entries,
            notes=list(submission.notes),
        )

    def receive_one(self, hand_in: HandIn) -> ReceiptEntry:
        """Take one item's work. Raises NotAllowedNow if it is refused."""
        [entry] = self.receive(hand_in).items
        if entry.status == "refused":
            raise NotAllowedNow(f"Nothing was handed in. {entry.note}")
        return entry

    def _store(
        self, submission: Submission, work: dict[str, dict[str, bytes]], hand_in: HandIn
    ) -> list[ReceiptEntry]:
        # One transaction, so that requests sent together cannot all take the last attempt.
        with self.book.transaction():
            progress = Progress(self.book, self.course, hand_in.student, hand_in.received)
            entries = [_judged(progress, item, files, hand_in) for item, files in work.items()]
            if accepted := [entry for entry in entries if entry.status == "accepted"]:
                files = {path: content for entry in accepted for path, content in work[entry.id].items()}
                self.allowance.spend(hand_in.student, sum(map(len, files.values())))
                items = [entry.id for entry in accepted]
                attempt = self.book.add_attempt(
                    self.course,
                    replace(submission, files=files),
                    items,
                    hand_in.received,
                    source=hand_in.source,
                )
                for entry in accepted:
                    entry.attempt = attempt
        return entries


def _judged(progress: Progress, item: str, files: dict[str, bytes], hand_in: HandIn) -> ReceiptEntry:
    # A request sent twice, or a workspace sent for another item's sake, costs no attempt.
    # Nor does a workspace that has not changed take the place of later work in the browser.
    sent = progress.sent_here(item)
    by_api = [piece for piece in sent if piece.source == hand_in.source == "api"]
    for last in [*sent[-1:], *by_api[-1:]]:
        if is_same_work(progress, last, files):
            note = "" if last == sent[-1] else "You have since handed in other work in the browser."
            return ReceiptEntry(id=item, status="unchanged", attempt=last.attempt, note=note)
    if obstacle := progress.obstacle(item):
        return ReceiptEntry(id=item, status="refused", note=obstacle)
    cautions = cautions_for_work(progress, item, files)
    if hand_in.confirmed is not None and any(each.key not in hand_in.confirmed for each in cautions):
        return ReceiptEntry(id=item, status="unconfirmed", cautions=cautions)
    return ReceiptEntry(id=item, status="accepted", note=progress.lateness(item), cautions=cautions)


def _files_for(course: Course, submission: Submission, item: str) -> dict[str, bytes]:
    return files_for(submission.files, item, course.kind(item), course.item_ids)
