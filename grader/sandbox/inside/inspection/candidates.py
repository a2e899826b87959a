"""Which edits are tried, and in what order."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from grader.sandbox.inside.inspection.block_edits import block_edits
from grader.sandbox.inside.inspection.data_edits import data_edits
from grader.sandbox.inside.inspection.faults import (
    OF_A_FORMULA,
    Fault,
    is_a_habit,
)
from grader.sandbox.inside.inspection.flow_edits import flow_edits
from grader.sandbox.inside.inspection.formula_edits import added_factors, added_steps, missing_directions
from grader.sandbox.inside.inspection.habit_edits import habit_edits
from grader.sandbox.inside.inspection.misuse_edits import misuse_edits
from grader.sandbox.inside.inspection.moving_edits import (
    bare_parts,
    borrowed_indexes,
    exchanged_variables,
    moved_steps,
    moved_terms,
)
from grader.sandbox.inside.inspection.order_edits import order_edits
from grader.sandbox.inside.inspection.rewriting_edits import (
    counts_of_rows,
    means_of_products,
    other_lookups,
    rewrites,
    written_out_sums,
    zeros_for_a_case,
)
from grader.sandbox.inside.inspection.sites import CodeSite, Edit, names_in
from grader.sandbox.inside.inspection.survey import Survey
from grader.sandbox.inside.inspection.token_edits import token_edits

Pass = Sequence[Callable[[CodeSite], Iterator[Edit]]]
"""Kinds of edit that are tried together."""

SLIPS: Pass = (
    *(habit_edits, data_edits, misuse_edits, flow_edits, token_edits, block_edits, added_factors),
    *(moved_steps, moved_terms, bare_parts, borrowed_indexes, exchanged_variables),
    *(order_edits, zeros_for_a_case),
)
OMISSIONS: Pass = (
    *(added_steps, means_of_products, other_lookups),
    *(written_out_sums, missing_directions, counts_of_rows),
)
REWRITES: Pass = (rewrites,)

_SLIPS_IN_A_MODEL = (
    *(Fault.NOT_RESET, Fault.AXIS, Fault.NO_AXIS, Fault.WRONG_SIZE, Fault.ROUNDING, Fault.EXTRA_STATEMENT),
    *(Fault.EXTRA_ONE, Fault.EXTRA_CALL, Fault.INDEX, Fault.ENTRYWISE_PRODUCT),
    *(Fault.RESHAPE_FOR_TRANSPOSE, Fault.FILLED_BY_ROWS, Fault.MATRIX_PRODUCT, Fault.NOT_TRANSPOSED),
    *(Fault.EXTRA_GUARDED_STEP, Fault.EXTRA_CASE, Fault.NOT_UPDATED, Fault.OWN_STATISTICS, Fault.OPTION),
    *(Fault.VALUE_FOR_POSITION, Fault.POSITION_FOR_VALUE, Fault.POSITION_OR_ITEM, Fault.VARIABLE),
    *(Fault.THRESHOLD, Fault.UNPACKED, Fault.SWAPPED, Fault.OUTSIDE_BRANCH, Fault.NOT_LOOKED_UP),
)
"""Those that are made so often that even the weak evidence of an open-ended part is mostly right."""
_OUR_VARIABLE = re.compile(r"__[a-z]+")


class Candidate(NamedTuple):
    """An edit, and how to make it anew once another edit has changed what is below its site."""

    edit: Edit
    unit: ast.stmt
    site: CodeSite
    make: Callable[[CodeSite], Iterator[Edit]]
    number: int

    def anew(self) -> Edit:
        edit = next(islice(self.make(self.site), self.number, None), self.edit)
        return edit if edit.fault is self.edit.fault else self.edit

    @property
    def depth(self) -> int:
        return len(list(self.site.ancestors()))


def keeps_the_method(edit: Edit) -> bool:
    """Another function or a loose edit can make another method, which may be sound without mending anything."""
    if _learns_from_the_test_rows(edit):
        return False
    if edit.fault is Fault.FUNCTION:
        return edit.name in ("sum", "mean", "sort")
    if edit.fault is Fault.MISSING_POWER:  # To square anything but a difference is to make other features.
        return isinstance(getattr(edit.about, "op", None), ast.Sub)
    count = getattr(getattr(edit.about, "upper", edit.about), "value", 0)
    if edit.fault is Fault.INDEX and type(count) is int and count > 2:
        return False  # Another number of neighbours, say.
    return is_a_habit(edit.fault) or edit.fault in _SLIPS_IN_A_MODEL


def _learns_from_the_test_rows(edit: Edit) -> bool:
    """Whether it puts the last argument for all of an earlier one, though the result has the right length."""
    site, new = edit.changes[0]
    scope = site.scope
    if edit.fault is Fault.MISSING_ARGUMENT:
        return new.args[-1].id in scope.parameters[-1:]
    is_replaced = getattr(site.node, "id", "") in scope.parameters[:-1] and not isinstance(
        site.above, ast.Subscript
    )
    return is_replaced and scope.has_right_shape and getattr(new, "id", "") == scope.parameters[-1]


def _limits_first(candidate: Candidate) -> Fault:
    """Where the results are labels, many an edit only shifts a score towards a wrong limit."""
    return Fault.FUNCTION if candidate.edit.fault is Fault.THRESHOLD else candidate.edit.fault


def surest_first(candidate: Candidate) -> Fault:
    """For a model, many an edit only makes a needless step harmless."""
    is_a_needless_step = candidate.edit.fault in (Fault.EXTRA_GUARDED_STEP, Fault.EXTRA_CASE)
    return Fault.AXIS if is_a_needless_step else _limits_first(candidate)


def _candidates(survey: Survey, edits: Pass) -> Iterator[Candidate]:
    """The edits on lines that a failing input reaches."""
    reached = set().union(*(survey.trials[index].counter.lines for index in survey.failing))
    for unit, tree in survey.trees.items():
        for site in tree.walk():
            statement = site.statement.node
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            is_near = isinstance(site.node, ast.stmt) or statement is unit or not reached.isdisjoint(lines)
            for make in edits if is_near and not _is_ours(statement) else ():
                for number, edit in enumerate(make(site)):
                    if all(each.parent for each, _ in edit.changes):
                        yield Candidate(edit, unit, site, make, number)


def _is_ours(statement: ast.stmt) -> bool:
    """Whether an earlier edit has put it in, to keep a value."""
    return isinstance(statement, ast.Assign) and any(map(_OUR_VARIABLE.fullmatch, names_in(statement)))


def _is_plausible(survey: Survey, candidate: Candidate) -> bool:
    """Code that is wrong only in a special case has the right formula, though another may get round that case."""
    edit = candidate.edit
    is_arithmetic = edit.fault in OF_A_FORMULA and type(candidate.site.value) is not int
    return not is_arithmetic or edit.about.lineno not in survey.sound_lines


def in_order(survey: Survey, edits: Pass, is_wanted: Callable[[Edit], bool]) -> list[Candidate]:
    wanted = (each for each in _candidates(survey, edits) if is_wanted(each.edit))
    plausible = (each for each in wanted if _is_plausible(survey, each))
    return sorted(plausible, key=_limits_first if survey.has_labels else lambda each: each.edit.fault)
