"""The two whole forms of a master: the notebook that students get, and the reference solution."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping

from grader.authoring.notebook_files import Calls, NewCell, notebook_of
from grader.importing.masters.master import BadMaster, Case, Cell, Master, Question
from grader.importing.masters.rehearsal import Outcome
from grader.importing.masters.suite_writing import has_code
from grader.importing.source_text import indented
from grader.pysource import dependencies, statements
from grader.submissions.cells import as_python


def calls_for(master: Master) -> Calls:
    sources = [
        text for cell in master.cells if cell.saved.kind == "code" for text in (cell.solved, cell.handed_out)
    ]
    sources += [case.code for question in master.questions for case in question.cases]
    top_level = [each for source in sources for each in statements.sound("\n".join(as_python(source or "")))]
    return Calls(any(dependencies.binds(each) & {"check", "submit"} for each in top_level))


def student_notebook(master: Master) -> bytes:
    calls = calls_for(master)
    cells = [calls.first_cell()]
    for step in master.steps:
        if isinstance(step, Question):
            cells += _check_cells(master, step, calls)
        elif step.handed_out is not None:
            cells.append(_student_cell(step, step.handed_out))
    return notebook_of([*cells, *calls.last_cells()])


def _student_cell(cell: Cell, source: str) -> NewCell:
    return NewCell(
        cell.saved.kind,
        source,
        cell.saved.id or " ".join(cell.hand_parts),
        [f"answer:{part}" for part in cell.hand_parts],
        # A picture may have been part of a solution.
        {name: data for name, data in cell.saved.attachments.items() if _is_shown(name, source)},
    )


def _is_shown(attachment: str, source: str) -> bool:
    return any(f"attachment:{name}" in source for name in (attachment, attachment.replace(" ", "%20")))


def _check_cells(master: Master, question: Question, calls: Calls) -> list[NewCell]:
    """The check comes before the test's own code, which may change what it looks at."""
    cells = []
    if question.carried:
        cells.append(NewCell("code", calls.check(question.id)))
    if master.tests_are_cells:
        visible = [case.public_code.strip("\n") for case in question.cases if case.public_code.strip()]
        cells += [NewCell("code", source, f"tests {question.id}") for source in visible]
    return cells


def reference_script(master: Master, outcomes: Mapping[int, Outcome], origin: str) -> str:
    """The solved notebook as a script that runs to its end under plain Python."""
    calls = calls_for(master)
    openings = [
        each
        for cell in master.cells
        if cell.saved.kind == "code"
        for each in outcomes[cell.saved.number].opened
    ]
    read_again = {each.path for each in openings if not each.writes}
    cells = []
    for step in master.steps:
        if isinstance(step, Cell):
            if step.saved.kind == "code":
                cells.append((step.saved.number, _runnable(step, outcomes[step.saved.number], read_again)))
            continue
        if step.carried:
            cells.append((step.cases[0].cell, calls.check(step.id)))
        if master.tests_are_cells:  # As in a student's notebook: later cells may rely on what these do.
            cells += [(case.cell, _visible_test(case, outcomes[case.cell])) for case in step.cases]
    text = "\n\n".join(
        f"# %% Cell {number}\n{master.before_each_cell}{code}" for number, code in cells if code.strip()
    )
    top = [f"# The solution in {origin!r}, as `grade import` wrote it.", calls.first_cell().source]
    if re.search(r"(?<![\w.])display\(", text):
        top.append("from IPython.display import display")
    if "get_ipython(" in text:
        top.append("from grader.sandbox.inside.notebook_names import IdleShell as get_ipython")
    if re.search(r"\b(?:matplotlib|seaborn|pylab)\b", text):
        top.append('__import__("matplotlib").use("Agg")  # So that no window opens.')
    return "\n".join([*top, "", text, ""])


def _runnable(cell: Cell, outcome: Outcome, read_again: set[str]) -> str:
    """Without the lines that fail, or that only save a result: the reference runs in the folder that students get."""
    lines = as_python(cell.solved)
    dropped = {failure.lines for failure in outcome.failures}
    top_level = statements.sound("\n".join(lines))
    idle = {statements.lines_of(each) for each in top_level if isinstance(each, (ast.Expr, ast.With))}
    for opening in (each for each in outcome.opened if each.writes):
        if opening.lines in idle and opening.path not in read_again:
            dropped.add(opening.lines)
        elif opening.path.startswith("data/"):
            raise BadMaster(
                cell.saved.number,
                f"it writes {opening.path}, which students would get; save it outside data/.",
            )
    for index in set().union(*dropped):
        lines[index] = f"# {lines[index]}"
    return "\n".join(line for line in lines if not line.startswith("from __future__")).strip("\n")


def _visible_test(case: Case, outcome: Outcome) -> str:
    code = "\n".join(as_python(case.public_code)).strip("\n")
    if not has_code(code) or any(each.writes for each in outcome.opened):
        return ""
    if case.public_code == case.code and not outcome.failures:
        return code
    return f"try:\n{indented(code)}\nexcept Exception:\n    pass"
