"""How grading stored work again changes grades."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import format_score, total
from grader.term.batch_grading import BatchOutcome
from grader.term.grades import Grade, GradePolicy, ItemGrade, by_student
from grader.term.remarks import abbreviate_list
from grader.term.views import why_withheld


@dataclass(frozen=True)
class GradeChange:
    """One student's grade in one assignment, before and after work was graded again."""

    old: Grade
    new: Grade
    items: list[str]
    """The items whose earned score changed, each with its old and new one."""

    @property
    def overridden(self) -> bool:
        return self.new.overridden or any(item.overridden for item in self.new.items)

    @property
    def lower(self) -> bool:
        return self.old.score is not None and self.new.score is not None and self.new.score < self.old.score


def changes(
    book: Gradebook, policy: GradePolicy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[GradeChange]:
    """Old and new, for each grade whose work changed score. `before` is the pieces as they were."""
    decisions = in_force(book)
    found = []
    for student, old_pieces in sorted(by_student(before).items()):
        new_pieces = [graded.applied_to(piece) for piece in old_pieces]
        if new_pieces == old_pieces:
            continue
        old = policy.grades(student, old_pieces, decisions.get(student))
        new = policy.grades(student, new_pieces, decisions.get(student))
        for name in old:
            items = _changed_items(old[name], new[name])
            if items or old[name].score != new[name].score:
                found.append(GradeChange(old[name], new[name], items))
    return found


def regraded_notices(
    book: Gradebook, policy: GradePolicy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[str]:
    """The grades that a run changed by grading old work again, which it must not do silently."""
    again = {piece.work for piece in before if piece.score is not None and piece.work in graded.scores}
    if not again:
        return []
    only_again = BatchOutcome({work: graded.scores[work] for work in again})
    lower_first = sorted(changes(book, policy, before, only_again), key=lambda change: not change.lower)
    moved = [
        f"{change.new.student} ({change.new.assignment} {format_score(change.old.score)} to "
        f"{format_score(change.new.score)})"
        for change in lower_first
        if change.old.score != change.new.score
    ]
    if not moved:
        return []
    return [f"The course has changed, so work was graded again. Grades changed: {abbreviate_list(moved)}."]


def unscored_notices(graded: BatchOutcome, before: Iterable[AttemptItem]) -> list[str]:
    """Why work got no score, with each cause told once."""
    causes: dict[tuple[bool, bool, str], list[AttemptItem]] = {}
    for piece in before:
        if result := graded.withheld.get(piece.work):
            cause = (result.staff.faulted, piece.score is not None, why_withheld(result))
            causes.setdefault(cause, []).append(piece)
    notices = []
    for (faulted, had_score, why), pieces in causes.items():
        what = "Grader fault in" if faulted else "No score for"
        items = abbreviate_list(sorted({each.item for each in pieces}))
        students = abbreviate_list(sorted({each.student for each in pieces}))
        kept = "; the stored score stays" if had_score else ""
        notices.append(f"{what} {items}, for {students}{kept}: {why}")
    return notices


def _changed_items(old: Grade, new: Grade) -> list[str]:
    return [
        f"{before.item} {format_score(_earned(before))} to {format_score(_earned(after))}"
        for before, after in zip(old.items, new.items, strict=True)
        if _earned(before) != _earned(after)
    ]


def _earned(item: ItemGrade) -> float | None:
    return total([item.piece.score]) if item.piece else 0
