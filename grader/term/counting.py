"""What each attempt at one item is worth after lateness, and which of them counts."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook.records import AttemptItem
from grader.gradebook.sittings import Sitting
from grader.term import lateness
from grader.term.receipts import SERVER_SOURCES, TIME_UP

AttemptStatus = Literal["graded", "missing", "too_late", "needs_time", "waiting", "withheld", "unmarked"]
"""`missing` is an untouched stub. `needs_time` is work marked LATE whose worth depends on how late it was.
`unmarked` is graded, but has an answer that waits for a marker."""
Counts = Literal["best", "latest"]

_TELLS_MORE: tuple[AttemptStatus, ...] = ("missing", "too_late", "withheld", "waiting", "needs_time")


class Terms(NamedTuple):
    """The terms on which one student hands in one assignment."""

    assignment: Assignment
    due: datetime | None
    """With any extension."""
    class_due: datetime | None
    sitting: Sitting | None = None

    @property
    def extended(self) -> bool:
        return self.due != self.class_due

    @property
    def is_being_sat(self) -> bool:
        """Whether the student has started, and their drafts have yet to be handed in."""
        return self.sitting is not None and self.sitting.closed is None

    def due_from(self, course: Course) -> float:
        """The timestamp after which work that is not in is missing."""
        if self.sitting and (self.is_being_sat or self.assignment.time_limit_minutes):
            return math.inf if self.is_being_sat else -math.inf
        date = self.due or self.assignment.opens
        return -math.inf if date is None else course.localize(date).timestamp()


class AttemptWorth(NamedTuple):
    """What an attempt would give if it were the only one."""

    piece: AttemptItem
    """With the time of receipt that applies, which may be one that staff gave."""
    status: AttemptStatus
    score: float | None
    """After the penalty, and not rounded."""
    days_late: int = 0
    """0 also for work that is marked LATE and has no time."""
    share: float = 1
    """Of the earned score, what lateness leaves."""


def worths(pieces: Sequence[AttemptItem], given: Mapping[int, datetime], terms: Terms) -> list[AttemptWorth]:
    """The worth of each piece, oldest first. `given` has the times of receipt that staff gave, by attempt."""
    if len(pieces) == 1 and not given:
        return [_worth(pieces[0], terms)]
    timed = [_with_time(piece, pieces, given) for piece in _in_order(pieces, given, terms)]
    return [_worth(piece, terms) for piece in timed]


def counting_attempt(attempts: Sequence[AttemptWorth], counts: Counts) -> AttemptWorth:
    """The attempt that counts or, if none can yet, the one that explains why."""
    scored = _candidates(attempts)
    if not scored:
        return max(reversed(attempts), key=lambda each: _TELLS_MORE.index(each.status))
    untimed = [each for each in attempts if each.status == "needs_time"]
    if counts == "best":
        chosen = max(reversed(scored), key=_merit)
        rivals = [each for each in untimed if (each.piece.score or 0) > (chosen.score or 0)]
    else:
        last = _latest(scored)
        # The same files handed in again, say within a whole workspace, are not made late by that.
        chosen = max((each for each in scored if each.piece.work == last.piece.work), key=_merit)
        later = [each for each in attempts[attempts.index(last) :] if each in untimed]
        is_undone = all(each.piece.work == last.piece.work for each in later)
        rivals = [] if is_undone else later
    return rivals[-1] if rivals else chosen


def _latest(scored: Sequence[AttemptWorth]) -> AttemptWorth:
    """The student's last attempt or, if it is no worse, a draft that the end of their sitting handed in."""
    contenders = _contenders(scored)
    # Which is better is not known until each has been marked, and markers are given the attempt that counts.
    unmarked = [each for each in contenders if each.status == "unmarked"]
    return unmarked[-1] if unmarked else max(reversed(contenders), key=_merit)


def _contenders(scored: Sequence[AttemptWorth]) -> Sequence[AttemptWorth]:
    by_student = [index for index, each in enumerate(scored) if each.piece.source != TIME_UP]
    return scored[max(by_student, default=0) :]


def unscored_rival(attempts: Sequence[AttemptWorth], counts: Counts) -> AttemptItem | None:
    """An attempt with no score that might count in place of a scored one, once it has a score."""
    scored = _candidates(attempts)
    if not scored:
        return None
    first = _contenders(scored)[0]
    # If drafts alone have a score, what the student handed in before them is a rival too.
    rivals = list(attempts[0 if first.piece.source == TIME_UP else attempts.index(first) :])
    if counts == "best":
        # Earlier work that could not be read has since been put right; work that we failed to grade has not.
        rivals += [each for each in attempts if each.piece.faulted or not each.piece.result]
    unscored = [each.piece for each in rivals if each.status in ("waiting", "withheld") and each.share]
    return unscored[-1] if unscored else None


def _candidates(attempts: Sequence[AttemptWorth]) -> list[AttemptWorth]:
    """The graded attempts. One that lateness leaves nothing of never takes the place of one that can earn."""
    graded = [each for each in attempts if each.status in ("graded", "unmarked")]
    return [each for each in graded if each.share] or graded


def _merit(attempt: AttemptWorth) -> tuple[float, int]:
    return attempt.score or 0, -attempt.days_late


def _in_order(
    pieces: Sequence[AttemptItem], given: Mapping[int, datetime], terms: Terms
) -> list[AttemptItem]:
    """As they were handed in. Work with no time is placed by the order in which its downloads were read."""
    places: dict[int, tuple[bool, float, int]] = {}
    next_given = float("inf")
    for piece in sorted(pieces, key=lambda each: -each.attempt):
        if received := given.get(piece.attempt, piece.received):
            time = received.timestamp()
            is_late = _is_past_due(time, terms)
            if piece.received is None:
                next_given = min(next_given, time)
        else:
            time = min(piece.recorded.timestamp(), next_given)
            is_late = _is_past_due(time, terms) if piece.marked_late is None else piece.marked_late
        places[piece.attempt] = (is_late, time, piece.attempt)
    return sorted(pieces, key=lambda piece: places[piece.attempt])


def _is_past_due(time: float, terms: Terms) -> bool:
    return terms.class_due is not None and time > terms.class_due.timestamp()


def _with_time(
    piece: AttemptItem, pieces: Sequence[AttemptItem], given: Mapping[int, datetime]
) -> AttemptItem:
    """Files that come again with no time are as late as they were known to be."""
    if piece.attempt in given:
        return piece._replace(received=given[piece.attempt])
    if piece.received:
        return piece
    copies = [each for each in pieces if each.work == piece.work]
    earlier = [each for each in copies if each.attempt < piece.attempt]
    # Where the LMS called the first copy on time, a time given to a later copy is not that copy's.
    relevant = earlier if piece.marked_late is False else copies
    times = [given[each.attempt] for each in relevant if each.attempt in given]
    times += [each.received for each in earlier if each.received and each.attempt not in given]
    if times:
        return piece._replace(received=min([*times, piece.recorded], key=datetime.timestamp))
    if piece.marked_late is None and any(each.marked_late for each in copies):
        return piece._replace(marked_late=True)
    return piece


def _counted_time(source: str, received: datetime, sitting: Sitting | None) -> datetime:
    """Work in a sitting is as late as its start, so extra time never makes it late."""
    if sitting and source in SERVER_SOURCES and sitting.started <= received <= (sitting.closed or received):
        return sitting.started
    return received


def _worth(piece: AttemptItem, terms: Terms) -> AttemptWorth:
    if piece.blank:
        return AttemptWorth(piece, "missing", 0)
    days = 0
    needs_time = False
    if terms.due and piece.received:
        days = lateness.days_late(terms.due, _counted_time(piece.source, piece.received, terms.sitting))
    elif terms.due and piece.marked_late:
        # It was handed in after the class's deadline, and before it was recorded here.
        needs_time = lateness.share_kept(terms.assignment, lateness.days_late(terms.due, piece.recorded)) != 1
        if needs_time and not terms.extended and not lateness.share_kept(terms.assignment, 1):
            return AttemptWorth(piece, "too_late", 0, share=0)
    share = lateness.share_kept(terms.assignment, days)
    if share is None:
        return AttemptWorth(piece, "too_late", 0, days, 0)
    if piece.score is None:
        return AttemptWorth(piece, "withheld" if piece.result else "waiting", None, days, share)
    if needs_time:
        return AttemptWorth(piece, "needs_time", None)
    if piece.earned is None and share:
        return AttemptWorth(piece, "unmarked", None, days, share)
    return AttemptWorth(piece, "graded", (piece.earned or 0) * share, days, share)
