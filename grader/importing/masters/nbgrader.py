"""Reads an nbgrader master: each graded cell becomes a question."""

from __future__ import annotations

import ast
import math
import re
from contextlib import suppress
from typing import Any, Literal

from grader.importing.masters.markers import Markers, Region
from grader.importing.masters.master import (
    BadMaster,
    Case,
    Cell,
    HandQuestion,
    Master,
    Question,
    SavedCell,
    answer_space,
    as_markdown,
)

_CODE_SOLUTION = Region("SOLUTION", ["# YOUR CODE HERE", "raise NotImplementedError()"])
_TEXT_SOLUTION = Region("SOLUTION", ["YOUR ANSWER HERE"])
_HIDDEN_TESTS = Region("HIDDEN TESTS")
_MARK_SCHEME = Region("MARK SCHEME")
_MARKERS = Markers(["SOLUTION", "HIDDEN TESTS", "MARK SCHEME"])


def is_master(cells: list[SavedCell]) -> bool:
    return any(_flags(cell).get("grade") or _flags(cell).get("task") for cell in cells)


def read(cells: list[SavedCell]) -> Master:
    master = Master(tests_are_cells=True)
    ids: set[str] = set()
    for saved in cells:
        flags = _flags(saved)
        if "checksum" in flags and flags.get("solution") and _is_blanked(saved):
            raise BadMaster(
                saved.number, "this is a student's copy; give the notebook from the `source` folder."
            )
        if not (flags.get("grade") or flags.get("task")):
            master.steps.append(_cell(saved))
            continue
        name = str(flags.get("grade_id") or "")
        if not re.fullmatch(r"\w[\w.-]*", name) or name in ids:
            raise BadMaster(
                saved.number, "a graded cell needs an id of its own, of letters, digits, _ and -."
            )
        ids.add(name)
        if flags.get("solution") or flags.get("task") or saved.kind != "code":
            _add_hand_question(master, saved, name)
        else:
            master.steps.append(Question(name, [_case(saved)]))
    return master


def _flags(cell: SavedCell) -> dict[str, Any]:
    flags = cell.metadata.get("nbgrader")
    return flags if isinstance(flags, dict) else {}


def _is_blanked(cell: SavedCell) -> bool:
    return "\n".join(_CODE_SOLUTION.replacement) in re.sub(r"(?m)^\s+", "", cell.source) and not (
        _CODE_SOLUTION.is_in(cell.source)
    )


def _points(cell: SavedCell) -> float:
    with suppress(TypeError, ValueError):
        points = float(_flags(cell).get("points", ""))
        if 0 <= points < math.inf:
            return points
    raise BadMaster(cell.number, "a graded cell needs its points, which are 0 or more.")


def _cell(saved: SavedCell) -> Cell:
    """Marked regions are taken out of any kind of cell, though nbgrader has one kind for each."""
    number = saved.number
    solution = _CODE_SOLUTION if saved.kind == "code" else _TEXT_SOLUTION
    if _HIDDEN_TESTS.is_in(saved.source) and saved.kind == "code":
        raise BadMaster(number, "it has hidden tests, but is not an `Autograder tests` cell; make it one.")
    source = _HIDDEN_TESTS.removed_from(_MARK_SCHEME.removed_from(saved.source, number), number)
    is_answer = solution.is_in(source) or bool(_flags(saved).get("solution"))
    handed_out = solution.removed_from(source, number)
    _MARKERS.refuse_strays(handed_out, number, saved.kind == "code")
    if is_answer and not solution.is_in(source):
        handed_out = "\n".join(solution.replacement)
    return Cell(saved, solution.unmarked(source, number), handed_out, is_answer)


def _case(saved: SavedCell) -> Case:
    number = saved.number
    if _CODE_SOLUTION.is_in(saved.source):
        raise BadMaster(number, "it has a solution, but is an `Autograder tests` cell; split it in two.")
    source = _MARK_SCHEME.removed_from(saved.source, number)
    public = _HIDDEN_TESTS.removed_from(source, number)
    _MARKERS.refuse_strays(public, number, is_code=True)
    title = ""
    with suppress(SyntaxError, ValueError):
        title = ast.get_docstring(ast.parse(public)) or ""
    return Case(number, _HIDDEN_TESTS.unmarked(source, number), public, _points(saved), title)


def _add_hand_question(master: Master, saved: SavedCell, name: str) -> None:
    cell = _cell(saved)
    scheme = _MARK_SCHEME.inside(saved.source, saved.number).strip()
    if not cell.is_answer:
        master.steps += [cell, answer_space(saved.number, name)]
        question = HandQuestion(name, saved.number, "text", _points(saved), cell.handed_out or "", scheme)
        master.hand_questions.append(question)
        return
    texts = [
        each.handed_out or "" for each in master.cells if each.saved.kind == "markdown" and not each.is_answer
    ]
    cell.hand_parts.append(name)
    master.steps.append(cell)
    kind: Literal["text", "plot", "code"] = "text"
    if saved.kind == "code":
        kind = "plot" if saved.figure else "code"
    model_answer = f"{as_markdown(cell)}\n\n{scheme}".strip()
    prompt = "".join(texts[-1:])
    master.hand_questions.append(
        HandQuestion(name, saved.number, kind, _points(saved), prompt, model_answer, saved.figure)
    )
