"""Reads an otter master, whose raw cells open and close questions and the blocks inside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from grader.importing.masters import otter_code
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
from grader.importing.masters.otter_settings import (
    AssignmentSettings,
    Generate,
    QuestionSettings,
    read_assignment,
    read_settings,
)

_EDGE = re.compile(r"\s*#\s*(begin|end)\s+(question|prompt|solution|tests)\b", re.I)
_CONFIG = re.compile(r"\s*#\s*assignment\s+config\b", re.I)
_IGNORED = re.compile(r"##?\s*ignore\s*(?:##)?[ \t]*(?:\n|$)", re.I)
_FENCED = re.compile(r"^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$", re.S | re.M)
_OWN_CALL = re.compile(
    r"^(?:import otter|grader *= *otter\.Notebook\(.*\)|grader\.(?:check|check_all|export)\(.*\)) *(?:\n|$)",
    re.M,
)
_SAYS_SOLUTION = re.compile(r"(?:\*\*|<strong>|<b>)\s*SOLUTION\b")
_DRAWS = re.compile(r"\b(?:plt|sns|px)\.|\.(?:plot|hist|scatter|barh?)\b")


def is_master(cells: list[SavedCell]) -> bool:
    return any(
        cell.kind == "raw" and re.match(r"\s*#\s*begin\s+question\b", cell.source, re.I)
        for cell in _unfenced(cells)
    )


def read(cells: list[SavedCell], folder: Path) -> Master:
    """`folder` is where the notebook lies."""
    master = Master(lists_its_files=True)
    cells = [cell for cell in _unfenced(cells) if not _IGNORED.match(cell.source)]
    settings = AssignmentSettings()
    for config in [cell for cell in cells if cell.kind == "raw" and _CONFIG.match(cell.source)]:
        settings = read_assignment(config.source, config.number, folder, master)
        cells.remove(config)
    master.public_files = [*(settings.files or []), *(settings.student_files or [])]
    master.private_files = settings.autograder_files or []
    reader = _Reader(master, settings)
    for cell in cells:
        reader.take(cell)
    if reader.blocks:
        name, number = reader.blocks[-1]
        raise BadMaster(number, f"`# BEGIN {name}` has no `# END {name}` after it.")
    _seed(master, settings)
    return master


def _unfenced(cells: list[SavedCell]) -> Iterator[SavedCell]:
    """With each fence that is tagged `otter` as a raw cell of its own."""
    for cell in cells:
        pieces = _FENCED.split(cell.source) if cell.kind != "code" else [cell.source]
        if len(pieces) == 1:
            yield cell
            continue
        for index, piece in enumerate(pieces):
            if piece.strip():
                yield replace(cell, kind="raw" if index % 2 else "markdown", source=piece.strip("\n"), id="")


@dataclass
class _OpenQuestion:
    """What has been read of a question so far."""

    cell: int
    settings: QuestionSettings
    description: list[Cell] = field(default_factory=list)
    prompts: list[Cell] = field(default_factory=list)
    solutions: list[Cell] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    prices: list[float | None] = field(default_factory=list)


class _Reader:
    """Takes the cells in order, and keeps track of the blocks that are open."""

    def __init__(self, master: Master, settings: AssignmentSettings) -> None:
        self.master = master
        self.settings = settings
        self.blocks: list[tuple[str, int]] = []
        self.question: _OpenQuestion | None = None
        self.names: set[str] = set()

    def take(self, saved: SavedCell) -> None:
        if saved.kind == "raw" and (edge := _EDGE.match(saved.source)):
            if edge[1].upper() == "BEGIN":
                self._begin(edge[2].upper(), saved)
            else:
                self._end(edge[2].upper(), saved.number)
            return
        block = self.blocks[-1][0] if self.blocks else ""
        if self.question and block == "TESTS":
            self._take_test(self.question, saved)
            return
        cell = self._cell(saved, block)
        self.master.steps.append(cell)
        if self.question:
            lists = {"PROMPT": self.question.prompts, "SOLUTION": self.question.solutions}
            lists.get(block, self.question.description).append(cell)

    def _begin(self, name: str, saved: SavedCell) -> None:
        if name != "QUESTION" and not self.blocks:
            raise BadMaster(
                saved.number, f"`# BEGIN {name}` is outside a question; is a marker above misspelt?"
            )
        if len(self.blocks) != (0 if name == "QUESTION" else 1):
            raise self._unclosed(saved.number)
        self.blocks.append((name, saved.number))
        if name == "QUESTION":
            settings = read_settings(QuestionSettings, saved.source, saved.number, self.master)
            if settings.name in self.names:
                raise BadMaster(saved.number, f"there is already a question `{settings.name}`; rename one.")
            self.names.add(settings.name)
            self.question = _OpenQuestion(saved.number, settings)

    def _end(self, name: str, number: int) -> None:
        if name not in dict(self.blocks):
            raise BadMaster(number, f"`# END {name}` has no `# BEGIN {name}` before it; is that misspelt?")
        if self.blocks[-1][0] != name:
            raise self._unclosed(number)
        self.blocks.pop()
        if self.question and name == "QUESTION":
            self._finish(self.question)
            self.question = None

    def _unclosed(self, number: int) -> BadMaster:
        name, opened = self.blocks[-1]
        return BadMaster(
            opened, f"`# BEGIN {name}` has no `# END {name}` before cell {number}; is that misspelt?"
        )

    def _cell(self, saved: SavedCell, block: str) -> Cell:
        is_answer = block in ("SOLUTION", "PROMPT")
        if saved.kind == "code":
            if _OWN_CALL.search(saved.source):
                self.master.remark(
                    saved.number, "Its calls to otter are taken out; `check` and `submit` replace them."
                )
                saved = replace(saved, source=_OWN_CALL.sub("", saved.source).strip("\n"))
            if not saved.source.strip() and not is_answer:
                return Cell(saved, "", None)
            code = otter_code.versions_of(saved.source, saved.number)
            if block == "PROMPT":
                return Cell(saved, "", code.handed_out, is_answer)
            return Cell(saved, code.solved, code.handed_out, is_answer or code.has_solution)
        if block == "SOLUTION" and "otter_include" not in saved.metadata.get("tags", []):
            return Cell(saved, saved.source, None, is_answer)
        saved = replace(saved, source=otter_code.without_ignored(saved.source, saved.number))
        otter_code.MARKERS.refuse_strays(saved.source, saved.number, is_code=False)
        if _SAYS_SOLUTION.search(saved.source):
            self.master.remark(
                saved.number, "It says SOLUTION, but students get it: it is in no solution block."
            )
        return Cell(saved, saved.source, saved.source, block == "PROMPT")

    def _take_test(self, question: _OpenQuestion, saved: SavedCell) -> None:
        if not saved.source.strip():
            return
        if saved.kind != "code":
            self.master.remark(saved.number, "It is text among the tests, so it is left out.")
            return
        is_doctest = self.settings.tests.ok_format if self.settings.tests else True
        case, price = otter_code.read_case(saved, is_doctest, self.master)
        question.cases.append(case)
        question.prices.append(price)

    def _finish(self, question: _OpenQuestion) -> None:
        settings = question.settings
        code = [cell for cell in question.solutions if cell.saved.kind == "code"]
        if code and all(cell.handed_out == cell.solved for cell in code):
            self.master.remark(
                code[0].saved.number, "No line is marked as a solution, so students get all of it."
            )
        points = 0.0
        if settings.manual or (settings.points and not question.cases):
            points += self._add_hand_question(question)
        if question.cases:
            shares = otter_code.shares_of_points(settings, question.prices, question.cell)
            for case, share in zip(question.cases, shares, strict=True):
                case.points = share
            self.master.steps.append(Question(settings.name, question.cases, settings.all_or_nothing))
            points += sum(shares)
        elif not settings.manual:
            outcome = "it is marked by hand" if settings.points else "it is not graded"
            self.master.remark(question.cell, f"`{settings.name}` has no tests, so {outcome}.")
        texts = [cell for cell in question.description if cell.saved.kind == "markdown"]
        if self.settings.show_question_points and texts:
            texts[-1].handed_out = f"{texts[-1].handed_out}\n\n_Points:_ {round(points, 5):g}"

    def _add_hand_question(self, question: _OpenQuestion) -> float:
        settings = question.settings
        name = settings.name
        points = settings.points if isinstance(settings.points, float) else 0
        if question.cases:
            name += "_by_hand"
            self.master.remark(
                question.cell, f"`{settings.name}` is manual and has tests, so `{name}` is a second part."
            )
        code = [cell for cell in question.solutions if cell.saved.kind == "code"]
        has_text = any(cell.handed_out is None for cell in question.solutions)
        for cell in (*question.prompts, *code):
            cell.hand_parts.append(name)
        if not question.prompts and (has_text or not code):
            self.master.steps.append(answer_space(question.cell, name))
        figure = next((cell.saved.figure for cell in reversed(code) if cell.saved.figure), b"")
        kind: Literal["text", "plot", "code"] = "code" if code and not has_text else "text"
        if figure or any(_DRAWS.search(cell.solved) for cell in code):
            kind = "plot"
        prompt = "\n\n".join(cell.solved for cell in question.description if cell.saved.kind == "markdown")
        model_answer = "\n\n".join(map(as_markdown, question.solutions))
        self.master.hand_questions.append(
            HandQuestion(name, question.cell, kind, points, prompt, model_answer, figure)
        )
        return points


def _seed(master: Master, settings: AssignmentSettings) -> None:
    generate = settings.generate if isinstance(settings.generate, Generate) else Generate()
    seed = settings.seed
    if seed and seed.variable and seed.autograder_value is not None:
        master.before_each_cell = f"{seed.variable} = {seed.autograder_value}\n"
        assignment = re.compile(rf"^([ \t]*{seed.variable}\s*=)(?!=).*", re.M)
        for cell in master.cells:
            if cell.saved.kind == "code" and cell.handed_out:
                cell.handed_out = assignment.sub(rf"\1 {seed.student_value}", cell.handed_out)
    elif generate.seed is not None and generate.seed_variable:
        master.before_each_cell = f"{generate.seed_variable} = {generate.seed}\n"
    elif generate.seed is not None:
        # No import statement, which would give the notebook names that it has not asked for.
        master.before_each_cell = (
            f'__import__("random").seed({generate.seed})\n__import__("numpy").random.seed({generate.seed})\n'
        )
        master.before_each_test = master.before_each_cell
    if not master.before_each_cell:
        for cell in master.cells:
            if re.search(r"# SEED\s*$", cell.saved.source, re.M):
                master.remark(
                    cell.saved.number, "Students do not get its `# SEED` line, and grading sets no seed."
                )
