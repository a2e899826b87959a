"""Which kinds of edit are believed to name the fault.

A kind that is seldom the real fault is mostly an accident when it does mend the code. So the looser the test that an
edit has passed, the fewer kinds are believed. The lists come from model-labelled feedback on wrong answers.
"""

from __future__ import annotations

from grader.feedback.locating.wording import WORDS, words_for
from grader.sandbox.inside.inspection.faults import Fault, is_a_habit
from grader.sandbox.inside.inspection.mending import Mending

_AS_ONE_OF_TWO_FOR_LABELS = (
    *(Fault.NOT_RESET, Fault.NOT_UPDATED, Fault.AXIS, Fault.NO_AXIS, Fault.BOUNDARY, Fault.OTHER_DATA),
    Fault.FUNCTION,
)
_AS_ONE_OF_TWO = (
    *_AS_ONE_OF_TWO_FOR_LABELS,
    *(Fault.CHANGED_WHILE_READ, Fault.ALL_PAIRS_FOR_ZIP, Fault.ARGUMENT_OVERWRITTEN, Fault.OUTSIDE_LOOP),
    *(Fault.WHOLE_FOR_PART, Fault.WRONG_SIZE, Fault.ROUNDING, Fault.ENTRYWISE_PRODUCT, Fault.BRACKETS),
    *(Fault.EXTRA_ONE, Fault.EXTRA_CALL, Fault.LOOP_RANGE, Fault.LOOP_ORDER, Fault.LOST_SIGN, Fault.SIGN),
    *(Fault.SWAPPED, Fault.REVERSED, Fault.FIXED_VALUE, Fault.POPS_THE_LAST, Fault.NOT_ACCUMULATED),
    *(Fault.TIMES_FOR_POWER, Fault.REPEATED_TERM, Fault.SHARE_FOR_AMOUNT, Fault.INDEX),
)
_MAKE_A_NEW_VALUE = (Fault.MISSING_REDUCTION, Fault.MISSING_TERM, Fault.WRONG_ENTRY, Fault.EXPRESSION)
_MOVE_ENTRIES = (Fault.TRANSPOSE, Fault.NOT_TRANSPOSED, Fault.SWAPPED, Fault.REVERSED, Fault.OPTION)
"""Two of these can put the entries of a table in almost any order."""
_ONE_CHANGE = (
    (Fault.EXTRA_CALL, Fault.MISSING_FUNCTION),
    (Fault.INDEX, Fault.EXTRA_TERM),
    (Fault.LOOP_RANGE, Fault.VARIABLE),
)
"""To take a step out here and put it in there can get round a fault of any kind."""
_NOT_FOR_LABELS = (
    *(Fault.MISSING_POWER, Fault.MISSING_FACTOR, Fault.MISSING_DIVISION, Fault.DIVISOR),
    *(Fault.ALL_FOR_LAST, Fault.REVERSED),
)
"""Many a formula puts its results on the right side of a limit."""


def is_worth_telling(pair: list[Mending], has_labels: bool) -> bool:
    """Whether the surer of two edits is. A second edit can finish almost any detour."""
    surer, other = sorted(each.fault for each in pair)
    believed = _AS_ONE_OF_TWO_FOR_LABELS if has_labels else _AS_ONE_OF_TWO
    is_believed = is_a_habit(surer) or (surer in believed and other not in _MAKE_A_NEW_VALUE)
    return is_believed and not _are_loose(pair)


def _are_loose(pair: list[Mending]) -> bool:
    """Two such edits can make up for a fault that neither of them is about."""
    faults = sorted(each.fault for each in pair)
    if faults[1] >= Fault.SOMETHING_ELSE:
        return False
    if pair[0].line == pair[1].line and words_for(pair[0]) != words_for(pair[1]):
        is_rewritten = pair[0].code == pair[1].code and faults[0] > Fault.ALL_PAIRS_FOR_ZIP
        return is_rewritten or faults[1] >= Fault.NUMBER
    return all(each in _MOVE_ENTRIES for each in faults) or tuple(faults) in _ONE_CHANGE


def as_far_as_trusted(edit: Mending, has_labels: bool) -> Mending:
    """The edit, or else one of no particular kind at its place."""
    is_trusted = edit.fault in WORDS and not (has_labels and edit.fault in _NOT_FOR_LABELS)
    return edit if is_trusted else edit._replace(fault=Fault.EXPRESSION, places=1)
