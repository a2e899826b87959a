"""Weighs the evidence for a line, the strongest first."""

from __future__ import annotations

import ast
from dataclasses import replace

from grader.feedback.detectors.likeness import first_lacking_trait
from grader.feedback.detectors.measuring import trouble_in
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, led_by
from grader.feedback.locating.oddities import oddity
from grader.feedback.locating.repairs import in_place_of_a_layout, with_repair, with_slip
from grader.feedback.locating.values import first_strange_value
from grader.feedback.locating.wording import quoted
from grader.feedback.outcomes import same_results
from grader.sandbox.inside.inspection.sites import called_name

ROUTE_STEPS = 5000
ENOUGH_RIGHT_PROBES = 3
_GUARDS = ("where", "nan_to_num", "isnan", "isfinite")


def by_repair(examination: Examination, found: Finding) -> Finding | None:
    if examination.part.open_ended:
        return None if found.insight is Insight.CAUSE else with_slip(examination.inspector, found)
    if simpler := in_place_of_a_layout(examination, found):
        return simpler
    if found.insight is Insight.CAUSE and (located := only_statement(examination, found)):
        return located
    return with_repair(examination.inspector, found)


def only_statement(examination: Examination, found: Finding) -> Finding | None:
    """A function of one statement has no other line to be wrong."""
    definitions = examination.inspector.definitions
    if found.line or len(definitions) != 1 or not isinstance(definitions[0], ast.FunctionDef):
        return None
    inside = examination.inspector.steps
    if len(inside) != 1 or not isinstance(inside[0], ast.Return):
        return None
    return replace(found, line=inside[0].lineno)


def bad_number(examination: Examination, found: Finding) -> Finding | None:
    """A NaN or an infinity on the way, which the result hides."""
    if found.line or found.insight is not Insight.SYMPTOM or examination.raising or not examination.mine:
        return None
    line, complaint = examination.inspector.first_bad_number(
        (examination.wrong or [len(examination.mine) - 1])[-1]
    )
    trouble = trouble_in(complaint)
    # `np.where` works out both of its choices, and a rounded probability may be 0, so those can be harmless.
    guards = [each for each in examination.inspector.nodes(ast.Call) if called_name(each) in _GUARDS]
    if not line or not trouble or guards or "divide by zero encountered in log" in complaint:
        return None
    said = f"This line {trouble}, which gives NaN or infinity, and that spoils what is worked out from it."
    return led_by(found, said, ("auto_nan",), line)


def unsound_model(examination: Examination, found: Finding) -> Finding | None:
    """No line, but something that no sound method does. Code that draws random numbers can do it by chance."""
    if not examination.runs_cleanly:
        return None
    again = [examination.run(each) for each in examination.record.probes]
    lacking = first_lacking_trait(examination) if same_results(again, examination.mine, 0) else None
    return lacking and led_by(found, lacking.message, lacking.ids, found.line)


def reached_only_when_wrong(examination: Examination, found: Finding) -> Finding | None:
    """The one line that every wrong example reaches, and no right one does."""
    wrong = examination.wrong
    if "auto_inconsistent" in found.ids:  # Then the line that shows the result has no part in the fault.
        return None
    if found.line or not wrong or len(examination.mine) - len(wrong) < ENOUGH_RIGHT_PROBES:
        return None
    routes = examination.inspector.routes(ROUTE_STEPS)
    if len(routes) != len(examination.mine) or any(each.runaway_line for each in routes):
        return None
    when_right = {line for index, each in enumerate(routes) if index not in wrong for line in each.lines}
    suspects = set.intersection(*(set(routes[index].lines) for index in wrong)) - when_right
    for branch in examination.inspector.nodes(ast.If) if found.insight is Insight.SYMPTOM else ():
        if said := _deciding(branch, [set(each.lines) for each in routes], wrong):
            return replace(found, ids=(*found.ids, "auto_branch"), message=said, line=branch.lineno)
    if len(suspects) != 1 or len(wrong) < 2:
        return None
    said = "Every example that goes wrong reaches this line, and no example that goes right does."
    return replace(found, message=f"{found.message} {said}", line=suspects.pop())


def _deciding(branch: ast.If, routes: list[set[int]], wrong: list[int]) -> str:
    """Words for a test that goes one way on the wrong examples, and the other way on the right ones."""
    inside = branch.body[0].lineno
    taken = {index for index, lines in enumerate(routes) if inside in lines}
    if inside == branch.lineno or not all(branch.lineno in lines for lines in routes):
        return ""
    if taken not in (set(wrong), set(range(len(routes))) - set(wrong)):
        return ""
    test = quoted(ast.unparse(branch.test), "this test")
    said = f"Your code goes wrong in just those examples where {test} is {'true' if taken == set(wrong) else 'false'}."
    if any(called_name(each) in ("any", "all") for each in ast.walk(branch.test)):
        return f"{said} That test decides once for a whole array: check whether each entry needs its own decision."
    return f"{said} Check the test, and what your code does in that case."


LOCATORS = (by_repair, only_statement, bad_number, oddity, first_strange_value, reached_only_when_wrong)
