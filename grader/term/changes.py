"""How grading stored work again changes grades."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import format_score, total
from grader.term.class_run import BatchOutcome
from grader.term.grades import Grade, Policy, by_student
from grader.term.remarks import abbreviate_list
from grader.term.views import why_withheld


@dataclass(frozen=True)
class Change:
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
    book: Gradebook, policy: Policy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[Change]:
    """Old and new, for each grade whose work changed score. `before` is the pieces as they were."""
    decisions, found = in_force(book), []
    for student, old_pieces in sorted(by_student(before).items()):
        new_pieces = [graded.applied_to(piece) for piece in old_pieces]
        if new_pieces == old_pieces:
            continue
        old, new = (policy.grades(student, each, decisions.get(student)) for each in (old_pieces, new_pieces))
        for name in old:
            items = [
                f"{item.item} {format_score(was)} to {format_score(now)}"
                for item, was, now in zip(
                    old[name].items, _earned(old[name]), _earned(new[name]), strict=True
                )
                if was != now
            ]
            if items or old[name].score != new[name].score:
                found.append(Change(old[name], new[name], items))
    return found


def unscored_notices(graded: BatchOutcome, before: Iterable[AttemptItem]) -> list[str]:
    """Why work got no score, with each cause told once."""
    causes: dict[tuple[bool, bool, str], list[AttemptItem]] = {}
    for piece in before:
        if result := graded.withheld.get(piece.work):
            cause = result.staff.faulted, piece.score is not None, why_withheld(result)
            causes.setdefault(cause, []).append(piece)
    return [
        f"{'Grader fault in' if faulted else 'No score for'} "
        f"{abbreviate_list(sorted({each.item for each in pieces}))}, "
        f"for {abbreviate_list(sorted({each.student for each in pieces}))}{'; the stored score stays' * kept}: {why}"
        for (faulted, kept, why), pieces in causes.items()
    ]


def _earned(grade: Grade) -> list[float | None]:
    return [total([item.piece.score]) if item.piece else 0 for item in grade.items]
