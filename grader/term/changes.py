"""How grading stored work again changes grades."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grader.gradebook import people
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.regrades import ListedChange
from grader.gradebook.store import Gradebook
from grader.results import format_score, total
from grader.term.batch_grading import BatchOutcome
from grader.term.grades import Grade, GradePolicy, ItemGrade, by_student
from grader.term.remarks import abbreviate_list
from grader.term.views import why_withheld


def changes(
    book: Gradebook, policy: GradePolicy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[ListedChange]:
    """Old and new, for each grade whose work changed score. `before` is the pieces as they were."""
    decisions = in_force(book)
    names = {student.id: student.name for student in book.students()}
    groups = people.groups(book)
    found = []
    for student, old_pieces in sorted(by_student(before).items()):
        new_pieces = [graded.applied_to(piece) for piece in old_pieces]
        if new_pieces == old_pieces or student in groups:
            continue
        old = policy.grades(student, old_pieces, decisions.get(student))
        for name, new in policy.grades(student, new_pieces, decisions.get(student)).items():
            change = ListedChange(
                student,
                names.get(student, ""),
                name,
                old[name].score,
                new.score,
                _changed_items(old[name], new),
                overridden=new.overridden or any(item.overridden for item in new.items),
            )
            if change.items or change.moved:
                found.append(change)
    return found


def changes_to_old_work(
    book: Gradebook, policy: GradePolicy, before: Sequence[AttemptItem], graded: BatchOutcome
) -> list[ListedChange]:
    """What a run changed by grading work that had a score, which it must not do silently."""
    again = {piece.work for piece in before if piece.score is not None and piece.work in graded.scores}
    if not again:
        return []
    return changes(book, policy, before, BatchOutcome({work: graded.scores[work] for work in again}))


def regraded_notices(found: Iterable[ListedChange]) -> list[str]:
    moved = [
        f"{change.student} ({change.assignment} {format_score(change.old)} to {format_score(change.new)})"
        for change in sorted(found, key=lambda change: not change.lower)
        if change.moved
    ]
    if not moved:
        return []
    return [f"The course has changed, so work was graded again. Grades changed: {abbreviate_list(moved)}."]


def unscored_notices(graded: BatchOutcome, before: Iterable[AttemptItem]) -> list[str]:
    """Why work got no score, with each cause told once."""
    causes: dict[tuple[bool, bool, str], list[AttemptItem]] = {}
    for piece in before:
        if result := graded.withheld.get(piece.work):
            why = " ".join([why_withheld(result), *result.staff.notes])
            cause = (result.staff.faulted, piece.score is not None, why)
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
        if format_score(_earned(before)) != format_score(_earned(after))
    ]


def _earned(item: ItemGrade) -> float | None:
    """While an answer waits for a marker, what the automatic parts earned."""
    return total([item.piece.score if item.piece.earned is None else item.piece.earned]) if item.piece else 0
