"""The line at which a small edit makes the student's own code right."""

from __future__ import annotations

import ast
from dataclasses import replace

import numpy as np

from grader.feedback.baseline.recording import Behaviour, PartRecord
from grader.feedback.detectors.errors import raised
from grader.feedback.examination import Examination
from grader.feedback.finding import Blame, Finding, Insight
from grader.feedback.inspector import Inspector
from grader.feedback.locating.telling import told
from grader.feedback.locating.trust import as_far_as_trusted, is_worth_telling
from grader.feedback.locating.wording import WORDS
from grader.feedback.outcomes import (
    Arguments,
    Outcome,
    all_numbers,
    has_fractions,
    is_distinctive,
    numbers_in,
    same_result,
)
from grader.sandbox.inside.inspection.faults import (
    AVOIDING,
    NO_LINE_OF_THEIR_OWN,
    TAKING_OUT,
    Fault,
    is_a_habit,
)
from grader.sandbox.inside.inspection.mending import Mending
from grader.sandbox.inside.inspection.repairing import MAX_UNCONFIRMED

WORK = 600_000
WORK_FOR_A_MODEL = 1_200_000
"""An open-ended part mostly trains a model, and so each run is long."""
WORK_FOR_A_KNOWN_CAUSE = 25_000
"""Most of a class makes the listed mistakes, and their hints need little more."""
WORK_BESIDE_A_LAYOUT = 60_000
ENOUGH_ANSWERS = 8
"""Some edit or other gets a few yeses and noes right by chance."""

_KINDS = frozenset(Fault)
"""The sandbox can send any number."""
_WHERE_IT_STARTS = (
    Fault.FLOAT_FOR_INTEGER,
    Fault.SHAPE,
    Fault.NOT_SELECTED,
    Fault.POSITION_OR_ITEM,
    Fault.NOT_LOOKED_UP,
    Fault.NOT_COPIED,
    Fault.ENTRYWISE_PRODUCT,
)
"""Values that can be put right on any line that they pass through. The first is reported."""
_ANYWHERE_ON_THE_WAY = (
    Fault.TRANSPOSE,
    Fault.MISSING_FACTOR,
    Fault.MISSING_DIVISION,
    Fault.MISSING_POWER,
    Fault.MISSING_TERM,
    Fault.MISSING_SIGN,
    Fault.EXTRA_CALL,
    Fault.EXTRA_POWER,
    Fault.POWER,
    Fault.EXTRA_TERM,
    Fault.EXTRA_FACTOR,
)
"""Steps that can be made up for where a value is worked out, or where it is used. The second is reported."""
_TELL_MORE = (
    Fault.NOT_RETURNED,
    Fault.RETURN_IN_LOOP,
    Fault.BREAK_FOR_CONTINUE,
    Fault.ROUNDS_WRONG_WAY,
    Fault.REPEATED_TERM,
    Fault.TWO_FOR_ALL,
    Fault.SIGN,
)
_LOOKALIKES = ("log1p", "expm1", "corrcoef", "cumsum", "var", "std")
_RESHAPING = (Fault.TRANSPOSE, Fault.NOT_TRANSPOSED, Fault.EXTRA_CALL, Fault.EXTRA_STATEMENT)
_LAYOUTS = {"auto_transposed_input": _RESHAPING, "auto_column_vectors": (*_RESHAPING, Fault.INDEX)}
"""Each with the edits that only undo it, of which the convention's words tell more."""


def with_repair(inspector: Inspector, found: Finding) -> Finding | None:
    """The finding with the line of a repair and words for it, if one repair stands out."""
    if (found.insight is Insight.CAUSE and found.line) or not _can_tell_right_from_lucky(inspector.record):
        return None
    if found.insight is Insight.CAUSE:
        repairs = inspector.repairs(WORK_FOR_A_KNOWN_CAUSE)
    else:
        repairs = inspector.repairs(WORK, by_way_of=_hard_to_hit(inspector.record))
    repair = _likeliest(_without_accidents(repairs, inspector, found), found.line)
    if repair is None or _is_a_detour(repair, found.line) or _only_hides_it(inspector, repair, found):
        return None
    has_labels = not has_fractions(inspector.record.expected)
    if len(repair) > 1 and not is_worth_telling(repair, has_labels):
        return None
    surer, *other = sorted(repair, key=lambda each: each.fault)
    repair = [as_far_as_trusted(surer, has_labels), *other]
    line = repair[0].line
    if repair[0].fault in NO_LINE_OF_THEIR_OWN:
        line = 0 if found.blame is Blame.DOUBTFUL else found.line
    if found.insight is Insight.CAUSE:
        return replace(found, line=found.line or line)
    said = told(repair, inspector)
    says_little = repair[0].fault == Fault.EXPRESSION
    if found.insight is Insight.SYMPTOM and not (says_little and found.ids):
        return replace(found, ids=("auto_small_edit",), message=said, line=line)
    rest = found.message if found.brief is None else found.brief
    if line and found.line and found.line != line:
        rest = f"The fault shows {'further on' if found.line > line else 'on another line'}. {rest}"
    elif found.blame is Blame.EVIDENT and repair[0].fault > Fault.RETURN_IN_LOOP:
        rest = found.message
    return replace(found, message=f"{said}\n{rest}".strip(), line=line)


def in_place_of_a_layout(examination: Examination, found: Finding) -> Finding | None:
    """One slip, such as two arguments swapped, can make code right for data that is laid out in another way."""
    inspector = examination.inspector
    if found.insight is not Insight.CAUSE or not found.ids or found.ids[0] not in _LAYOUTS:
        return None
    if not _can_tell_right_from_lucky(inspector.record):
        return None
    repair = _likeliest(inspector.repairs(WORK_BESIDE_A_LAYOUT), found.line)
    if repair is None or len(repair) > 1:
        return None
    (edit,) = repair
    if edit.fault in _LAYOUTS[found.ids[0]] or edit.fault > Fault.EXCHANGED or edit.fault not in WORDS:
        return None
    if not examination.first_error:
        return Finding(("auto_small_edit",), told(repair, inspector), line=edit.line)
    message = f"{told(repair, inspector)}\n{raised(examination.first_error)}"
    return Finding(("auto_small_edit",), message, examination.raising[0], edit.line)


def with_slip(inspector: Inspector, found: Finding) -> Finding | None:
    """For an open-ended part. Its probes are easy, so the public checks must bear out all but a habit."""
    # Without the first probe, on which a sound method can go wrong.
    inspector = inspector.only(list(range(1, len(inspector.record.probes))))
    if not _can_tell_right_from_lucky(inspector.record):
        return None
    repairs = inspector.repairs(WORK_FOR_A_MODEL, only_slips=True)[:MAX_UNCONFIRMED]
    is_habit = bool(repairs) and is_a_habit(repairs[0][0].fault)
    number = 0 if is_habit else inspector.first_to_pass(len(repairs))
    repair = None if number is None else _likeliest([repairs[number]], 0)
    if repair is None:
        return None
    said = told(repair, inspector)
    rest = found.message if found.brief is None else found.brief
    return replace(
        found, ids=(*found.ids, "auto_small_edit"), message=f"{said}\n{rest}".strip(), line=repair[0].line
    )


def _hard_to_hit(record: PartRecord) -> list[Behaviour]:
    """The known faults, less those that any edit gives which stops the code from doing its work."""

    def does_no_work(outcome: Outcome, arguments: Arguments) -> bool:
        first = outcome.value[0] if isinstance(outcome.value, tuple) and outcome.value else outcome.value
        numbers = numbers_in(first)
        is_flat = numbers is None or not numbers.any() or (numbers.size > 1 and np.ptp(numbers) == 0)
        return is_flat or any(same_result(Outcome(first), Outcome(each), 1e-9) for each in arguments)

    return [
        each
        for each in (*record.mistakes, *record.mutants)
        if is_distinctive(each.outcomes) and not all(map(does_no_work, each.outcomes, record.probes))
    ]


def _can_tell_right_from_lucky(record: PartRecord) -> bool:
    numbers = all_numbers(record.expected)
    if has_fractions(record.expected):
        return numbers is not None and numbers.size >= 2
    return len(record.probes) >= (4 if numbers is None else 1) and (
        numbers is None or numbers.size >= ENOUGH_ANSWERS
    )


def _without_accidents(
    repairs: list[list[Mending]], inspector: Inspector, found: Finding
) -> list[list[Mending]]:
    """Leaves out the kinds of edit that the other evidence speaks against."""
    repairs = [each for each in repairs if each]
    doubted: list[Fault] = []
    if "auto_nan" in found.ids:  # Regrouping can put off a division by 0 until there is nothing to divide.
        doubted += [Fault.BRACKETS, Fault.STEP_ORDER]
    unused = {each[0].name for each in repairs if each[0].fault == Fault.NEVER_USED}
    if any(each.arg in unused for each in inspector.nodes(ast.arg)):  # Some other number may happen to do.
        doubted += [Fault.WRONG_SIZE, Fault.NUMBER]
    return [each for each in repairs if each[0].fault not in doubted]


def _likeliest(repairs: list[list[Mending]], raising_line: int) -> list[Mending] | None:
    """The repair of the likeliest kind that points to one line."""
    repairs = [each for each in repairs if each and all(edit.fault in _KINDS for edit in each)]
    best = _of_the_first_kind(repairs, raising_line)
    if best is None or len(best) > 1 or _tells_more(best[0]):
        return best
    # If the code is right without something, then an edit that only makes it harmless is beside the point.
    by_kind = ([each for each in repairs if each[0].fault == kind] for kind in TAKING_OUT)
    return next(filter(None, (_chosen(each, raising_line) for each in by_kind if each)), best)


def _tells_more(edit: Mending) -> bool:
    """More than that the code is right without some piece."""
    is_a_lookalike = edit.fault == Fault.FUNCTION and edit.name in _LOOKALIKES
    return edit.fault < Fault.NOT_RETURNED or edit.fault in _TELL_MORE or is_a_lookalike


def _of_the_first_kind(repairs: list[list[Mending]], raising_line: int) -> list[Mending] | None:
    kinds = sorted({each[-1].fault for each in repairs})
    if kinds and kinds[0] < Fault.COUNTS_FROM_ZERO:  # Then adding something only makes up for that slip.
        kinds = [each for each in kinds if each < Fault.COUNTS_FROM_ZERO]
    chosen = (_chosen([each for each in repairs if each[-1].fault == kind], raising_line) for kind in kinds)
    return next(filter(None, chosen), None)


def _chosen(rivals: list[list[Mending]], raising_line: int) -> list[Mending] | None:
    """One of several repairs of the same kind, if there is a reason to prefer its line."""
    best = rivals[0][-1].fault
    if best == Fault.SHAPE:  # A shape is wrong only for the line that cannot use it.
        rivals = [each for each in rivals if each[0].line == raising_line] or rivals
    if best in _WHERE_IT_STARTS:
        return min(rivals, key=lambda each: (each[0].line, len(each[0].code)))
    if best == Fault.NOT_TRANSPOSED:  # A value is the wrong way round only for what uses it.
        return max(rivals, key=lambda each: each[0].line)
    if best != Fault.SWAPPED:  # Values swapped on one line can be made up for by a swap where that raises.
        rivals = [each for each in rivals if each[0].line == raising_line] or rivals
    if len({each[0].line for each in rivals}) > 1:
        # An edit to a variable where it is used is the same as that edit where it gets its value.
        rivals = [each for each in rivals if not each[0].code.isidentifier()] or (
            rivals[:1] if best == Fault.OFF_BY_ONE else []
        )
    lines = {each[0].line for each in rivals}
    if len(lines) > 1 and best in _ANYWHERE_ON_THE_WAY:
        rivals = [each for each in rivals if each[0].line == max(lines)]
    elif len(lines) != 1:
        return None
    chosen = min(rivals, key=lambda each: len(each[-1].code) or 1000)
    if best in (Fault.FUNCTION, Fault.OPERATOR) and len(chosen) == 1 and rivals.count(chosen) > 2:
        return [
            chosen[0]._replace(fault=Fault.EXPRESSION)
        ]  # Almost anything else would do, which tells nothing.
    return chosen


def _is_a_detour(repair: list[Mending], raising_line: int) -> bool:
    """Two ordinary edits elsewhere can steer round a faulty line without touching it."""
    if len(repair) == 1 or not raising_line or repair[0].fault < Fault.RETURN_IN_LOOP:
        return False
    return all(each.line != raising_line and each.fault not in NO_LINE_OF_THEIR_OWN for each in repair)


def _only_hides_it(inspector: Inspector, repair: list[Mending], found: Finding) -> bool:
    """Moving or removing what raises stops the exception, but does not say what was wrong with it."""
    if found.blame is Blame.EVIDENT and any(each.fault in AVOIDING for each in repair):
        return True
    kinds = (
        *(Fault.EXTRA_GUARDED_STEP, Fault.EXTRA_STATEMENT, Fault.EXTRA_CASE),
        *(Fault.STOPS_EARLY, Fault.EARLY_EXIT, Fault.LINE_ORDER),
    )
    return repair[0].fault in kinds and any(
        each.lineno == found.line <= repair[0].line <= (each.end_lineno or 0)
        for each in inspector.nodes(ast.If)
    )
