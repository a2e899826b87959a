"""Further edits that show up a repair as an accident, if the code is right with them too."""

from __future__ import annotations

import ast
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.candidates import Candidate
from grader.sandbox.inside.inspection.faults import OF_A_FORMULA, Fault
from grader.sandbox.inside.inspection.sites import Edit, build, shape_of

JOLT = "__jolt__"
"""The name under which edited code finds `jolt`."""

_ADDITIONS = (
    Fault.NOT_ACCUMULATED,
    Fault.MISSING_TERM,
    Fault.MISSING_FACTOR,
    Fault.NEVER_USED,
    Fault.NOT_CENTRED,
)
_GIVE_THE_NEEDED_VALUE = {
    *OF_A_FORMULA,
    *(
        Fault.OFF_BY_ONE,
        Fault.DIVISOR,
        Fault.EXTRA_AXIS,
        Fault.REVERSED,
        Fault.EXPRESSION,
        Fault.WRONG_ENTRY,
    ),
} - {Fault.FUNCTION, Fault.OTHER_MEASURE}
"""Another function can be right for the shape alone of what it makes."""


def jolt(value: Any) -> Any:
    """A clearly larger value of the same shape. Larger entries need not stay the larger ones."""
    if type(value) is int:
        return 2 * abs(value) + 3
    if np.asarray(value).dtype.kind not in "if":
        raise TypeError("only numbers can be jolted")
    return value + (1 + np.abs(value)) * (1.5 + np.cos(97 * np.asarray(value)))


def jolted(edit: Edit) -> Edit | None:
    """The edit with another value. If that does as well, the edit only switches something off."""
    # Another array can be right for its shape alone.
    is_another_number = edit.fault is Fault.VARIABLE and shape_of(edit.changes[0][0].value) == ()
    gives_the_value = is_another_number or edit.fault in _GIVE_THE_NEEDED_VALUE
    if not gives_the_value or not all(isinstance(new, ast.expr) for _, new in edit.changes):
        return None
    return edit._replace(changes=[(site, build(f"{JOLT}(_0)", site.node, new)) for site, new in edit.changes])


def as_a_zero(candidate: Candidate) -> Edit | None:
    """An edit that adds something may only cancel what is there. Then that is what is wrong."""
    site = candidate.site
    if candidate.edit.fault not in _ADDITIONS:
        return None
    value = site.children[-1] if isinstance(site.node, ast.Assign) else site
    return Edit(Fault.VALUE, value.node, [(value, build("0 * _", value.node))])
