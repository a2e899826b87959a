"""Settles each test by what it gave on the solution: its AUTOTEST values, its output, and whether it can stay."""

from __future__ import annotations

from collections.abc import Mapping

from grader.errors import GradeError
from grader.importing.masters import autotests
from grader.importing.masters.check_writing import write_body
from grader.importing.masters.master import Case, Cell, HandQuestion, Master, Question
from grader.importing.masters.rehearsal import Outcome
from grader.importing.masters.suite_helpers import plain_output
from grader.text import listed


def settle(master: Master, outcomes: Mapping[int, Outcome], templates: autotests.Templates) -> None:
    """Raises GradeError if tests fail and a package is missing, since installing it may be all that is needed."""
    cases = [case for question in master.questions for case in question.cases]
    missing = {failure.missing_module for each in outcomes.values() for failure in each.failures} - {""}
    if missing and any(outcomes[case.cell].failures for case in cases):
        raise GradeError(
            f"The master imports {listed([f'`{name}`' for name in sorted(missing)])}, which cannot be found "
            "here. Install what it needs, or put its own modules beside it, and import it again."
        )
    for cell in master.cells:
        for failure in outcomes[cell.saved.number].failures[:1] if cell.saved.kind == "code" else ():
            master.remark(
                cell.saved.number, f"The reference goes without the lines that fail ({failure.error})."
            )
    for case in cases:
        _fill_autotests(case, outcomes[case.cell], templates)
    for case in cases:
        _settle_case(master, case, outcomes[case.cell])


def leave_out(master: Master, case: Case, why: str) -> None:
    case.left_out = True
    master.remark(case.cell, f"This test is left out: {why.rstrip('.')}.")


def hand_over_unchecked(master: Master) -> None:
    """A question none of whose tests can stay keeps its points, and is marked by hand."""
    marked = {question.id for question in master.hand_questions}
    for question in master.questions:
        if question.carried or question.id in marked or not question.points:
            continue
        cell = question.cases[0].cell
        master.remark(cell, f"`{question.id}` has no test left, so it is marked by hand.")
        tests = "\n\n".join(case.code for case in question.cases)
        master.hand_questions.append(
            HandQuestion(question.id, cell, "code", question.points, model_answer=f"```python\n{tests}\n```")
        )
        answers = [each for each in _cells_before(master, question) if each.is_answer]
        for answer in answers[-1:]:
            answer.hand_parts.append(question.id)


def _cells_before(master: Master, question: Question) -> list[Cell]:
    return [step for step in master.steps[: master.steps.index(question)] if isinstance(step, Cell)]


def _fill_autotests(case: Case, outcome: Outcome, templates: autotests.Templates) -> None:
    found = list(autotests.LINE.finditer(case.code))
    asserts = [(each[0], outcome.asserts.get(index, [])) for index, each in enumerate(found)]
    case.has_secret_values = any(each["hashed"] for each in found)
    case.code = templates.filled_in(case.code, asserts)
    case.public_code = templates.filled_in(case.public_code, asserts)


def _settle_case(master: Master, case: Case, outcome: Outcome) -> None:
    if outcome.failures:
        leave_out(master, case, f"the master's own solution fails it ({outcome.failures[0].error})")
        return
    if case.output is None:
        case.gives_its_points = master.tests_are_cells and 0 < case.points == outcome.number
    else:
        _settle_output(master, case, plain_output(case.output), plain_output(outcome.output))
    if not case.left_out and not write_body(master, case, is_public=False).sees:
        leave_out(master, case, "it uses no variable of the notebook, so it cannot tell right from wrong")


def _settle_output(master: Master, case: Case, saved: str, now: str) -> None:
    case.output = now
    # Jupyter breaks long values over lines.
    if saved.split() == now.split():
        return
    if saved or now == "False":
        leave_out(
            master, case, f"its saved output is {saved[:80]!r}, but the solution now gives {now[:80]!r}"
        )
    else:
        master.remark(
            case.cell, f"It has no saved output, so it expects what the solution gives: {now[:80]!r}."
        )
