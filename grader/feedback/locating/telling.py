"""What a student is told of a repair. No sentence claims more than the repair shows."""

from __future__ import annotations

from grader.feedback.finding import sentence
from grader.feedback.inspector import Inspector
from grader.feedback.locating.wording import words_for
from grader.sandbox.inside.inspection.faults import NO_LINE_OF_THEIR_OWN, Fault, is_a_habit
from grader.sandbox.inside.inspection.mending import Mending

_IT_MENDS = "A change there can make your code right on the examples tried."
_IT_HELPS = "A change there can mend most of the examples tried, so check your code again afterwards."
_MAY_BE_MORE = "That may not be all, so check your code again afterwards."
_MAY_BE_ELSEWHERE = "If that part agrees with the task, the slip is in code that works with it."


def told(repair: list[Mending], inspector: Inspector) -> str:
    """The words for its first edit, and how much that edit settles."""
    first, *others = repair
    if others and first.fault == Fault.SIGN:  # With a second edit to come, no other line has been ruled out.
        first = first._replace(fault=Fault.SOME_SIGN)
    said = [sentence(words_for(first))]
    if first.fault in NO_LINE_OF_THEIR_OWN:
        return said[0]
    if first.places > 1:
        said.append(f"Your code has the same on {first.places} lines: check each.")
    said.append(_how_far(first, others))
    # An edit shows only that its place does not fit the rest of the code.
    if not is_a_habit(first.fault) and first.fault != Fault.SOME_SIGN and len(inspector.steps) > 1:
        said.append(_MAY_BE_ELSEWHERE)
    return " ".join(said)


def _how_far(first: Mending, others: list[Mending]) -> str:
    """A second edit has had a free hand, and may only finish a detour round one fault. So it is not described."""
    if all(each.line == first.line and words_for(each) == words_for(first) for each in others):
        return _IT_MENDS if all(each.is_enough for each in (first, *others)) else _IT_HELPS
    return sentence(words_for(others[0])) if others[0].fault >= Fault.SOMETHING_ELSE else _MAY_BE_MORE
