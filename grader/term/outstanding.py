"""What needs grading. A run, a regrade and the server's queue all ask here."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from grader.course.course import Course
from grader.gradebook.records import AttemptItem
from grader.grading.packages import is_installed, require_installed


def lacks_score(piece: AttemptItem) -> bool:
    """Whether the work waits to be graded or its score is withheld. Whoever grades next tries it again."""
    return piece.score is None


def is_owed(piece: AttemptItem) -> bool:
    """Whether it is our doing that the work has no score. A run takes it up, whatever download it came in."""
    return piece.result is None or piece.faulted


def is_stale(piece: AttemptItem, suite: str) -> bool:
    """Whether the score was given before the item last changed. Only staff's run or regrade replaces it."""
    return not lacks_score(piece) and piece.suite != suite


@dataclass(frozen=True)
class GradingPlan:
    """The stored work that one run or regrade is to grade."""

    due: list[AttemptItem]
    suites: Mapping[str, str]
    """Each item's fingerprint, to be stored with its results."""


def plan_grading(
    course: Course,
    pieces: Sequence[AttemptItem],
    force: bool = False,
    suites: Mapping[str, str] | None = None,
    damaged: Container[int] = (),
) -> GradingPlan:
    """Choose the pieces that lack a score, are stale, have a `damaged` result, or lacked a package that is now
    installed; with `force`, all of them.

    Take the fingerprints before the pool loads the items, so that an edit meanwhile leaves results stale.
    Without `suites`, they are taken now.
    """
    if suites is None:
        suites = {item: course.fingerprint(item) for item in {piece.item for piece in pieces}}
    installed = set(filter(is_installed, {name for piece in pieces for name in piece.absent_packages}))
    due = [
        piece
        for piece in pieces
        if force
        or lacks_score(piece)
        or is_stale(piece, suites[piece.item])
        or piece.result in damaged
        or installed.intersection(piece.absent_packages)
    ]
    if due:
        require_installed(course)
    return GradingPlan(due, suites)
