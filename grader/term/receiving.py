"""Taking work in. What a receipt calls accepted is on disk."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from grader.course.course import Course
from grader.submission import Submission
from grader.submissions.reading import from_upload
from grader.submissions.strays import adopt_strays
from grader.submissions.work import AmbiguousWork, UnreadableWork, files_for
from grader.term.progress import Progress
from grader.term.release import Release
from grader.text import decode_source
from grader.web.limits import Refusal
from grader.web.replies import Receipt, ReceiptEntry
from grader.web.site import Site
from grader.web.work import has_work

Source = Literal["web", "api"]


@dataclass(frozen=True)
class HandIn:
    student: str
    files: Mapping[str, bytes]
    items: Sequence[str]
    received: datetime
    is_staff: bool
    source: Source


def stub_text(course: Course, item: str) -> str:
    if course.kind(item) == "quiz":
        return ""
    return decode_source(course.exercise(item).stub.read_bytes())


def receive(site: Site, hand_in: HandIn) -> Receipt:
    """Each item is accepted or refused on its own. One with no work in the files is left out."""
    book, course, student = site.book, site.course, hand_in.student
    release = Release(course, book, hand_in.received)
    known = course.item_ids if hand_in.is_staff else list(filter(release.is_offered, course.item_ids))
    items = [item for item in dict.fromkeys(hand_in.items or known) if item in known]
    submission = from_upload(student, hand_in.files)
    if submission.refusal:
        raise Refusal(422, submission.refusal)
    submission = adopt_strays(submission, course, items)
    entries = [
        ReceiptEntry(id=item, status="refused", note="The course has no such exercise or quiz open.")
        for item in dict.fromkeys(hand_in.items)
        if item not in known
    ]
    work: dict[str, dict[str, bytes]] = {}
    for item in items:
        try:
            if has_work(course, submission.files, item, stub_text(course, item)):
                work[item] = _files_for(course, submission, item)
        except (AmbiguousWork, UnreadableWork) as error:
            entries.append(ReceiptEntry(id=item, status="refused", note=str(error)))
    if not (work or entries):
        raise Refusal(
            422, " ".join(["There is no work in this yet, so nothing was handed in.", *submission.notes])
        )
    entries += _store(site, course, submission, work, hand_in)
    for entry in entries:
        if entry.attempt:  # Also if unchanged: that is how a student has a grader fault tried again.
            site.dispatcher.add(student, entry.attempt, entry.id)
    return Receipt(
        student=student,
        received=course.localize(hand_in.received),
        items=entries,
        notes=list(submission.notes),
    )


def receive_one(site: Site, hand_in: HandIn) -> int:
    """The attempt that holds the one item's work."""
    [entry] = receive(site, hand_in).items
    if entry.attempt is None:
        raise Refusal(409, f"Nothing was handed in. {entry.note}")
    return entry.attempt


def _store(
    site: Site, course: Course, submission: Submission, work: dict[str, dict[str, bytes]], hand_in: HandIn
) -> list[ReceiptEntry]:
    book, student, received = site.book, hand_in.student, hand_in.received
    # One transaction, so that requests sent together cannot all take the last attempt.
    with book.transaction():
        progress = Progress(book, course, student, received)
        entries = [_judged(progress, item, files, hand_in.source) for item, files in work.items()]
        if accepted := [entry for entry in entries if entry.status == "accepted"]:
            files = {path: content for entry in accepted for path, content in work[entry.id].items()}
            site.rates.uploaded.spend(student, sum(map(len, files.values())))
            items = [entry.id for entry in accepted]
            attempt = book.add_attempt(
                course, replace(submission, files=files), items, received, source=hand_in.source
            )
            for entry in accepted:
                entry.attempt = attempt
    return entries


def _judged(progress: Progress, item: str, files: dict[str, bytes], source: Source) -> ReceiptEntry:
    # A request sent twice, or a workspace sent for another item's sake, costs no attempt.
    # Nor does a workspace that has not changed take the place of later work in the browser.
    sent = progress.sent_here(item)
    by_api = [piece for piece in sent if progress.sources[piece.attempt] == source == "api"]
    for last in [*sent[-1:], *by_api[-1:]]:
        if _files_for(progress.course, progress.book.submission(last.attempt), item) == files:
            note = "" if last == sent[-1] else "You have since handed in other work in the browser."
            return ReceiptEntry(id=item, status="unchanged", attempt=last.attempt, note=note)
    if obstacle := progress.obstacle(item):
        return ReceiptEntry(id=item, status="refused", note=obstacle)
    return ReceiptEntry(id=item, status="accepted", note=progress.lateness(item))


def _files_for(course: Course, submission: Submission, item: str) -> dict[str, bytes]:
    return files_for(submission.files, item, course.kind(item), course.item_ids)
