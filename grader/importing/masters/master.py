"""A master notebook in our own terms, whichever tool it was written for."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from grader.errors import GradeError


class BadMaster(GradeError):
    """Something in one cell that stops the import."""

    def __init__(self, cell: int, problem: str) -> None:
        super().__init__(f"Cell {cell}: {problem}")


@dataclass(frozen=True)
class Remark:
    """Something that did not carry over as it was. `cell` counts from 1, and is 0 for the whole notebook."""

    cell: int
    text: str

    def __str__(self) -> str:
        return f"Cell {self.cell}: {self.text}" if self.cell else self.text


@dataclass(frozen=True)
class SavedCell:
    """A cell as the author saved it."""

    number: int
    kind: str
    source: str
    id: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)
    attachments: dict[str, Any] = field(default_factory=dict)
    shown: str = ""
    """What it printed, and then its result."""
    figure: bytes = b""
    """Its last picture, as a PNG."""


@dataclass
class Case:
    """One test cell."""

    cell: int
    code: str
    public_code: str
    """As much of it as students may see."""
    points: float
    title: str = ""
    success_message: str = ""
    output: str | None = None
    """What it must print and give, if that matters."""
    gives_its_points: bool = False
    """Whether its last line works out the points earned."""
    has_secret_values: bool = False
    """Whether it compares hashes, so that students cannot read the values from it."""
    left_out: bool = False


@dataclass
class Question:
    """What becomes one automatic part."""

    id: str
    cases: list[Case]
    all_or_nothing: bool = False

    @property
    def points(self) -> float:
        return round(sum(case.points for case in self.cases), 6)

    @property
    def carried(self) -> list[Case]:
        return [case for case in self.cases if not case.left_out]


@dataclass
class HandQuestion:
    """What becomes one part that staff mark."""

    id: str
    cell: int
    kind: Literal["text", "plot", "code"]
    points: float
    prompt: str = ""
    model_answer: str = ""
    figure: bytes = b""


@dataclass
class Cell:
    """A cell as the solution has it, and as students get it."""

    saved: SavedCell
    solved: str
    handed_out: str | None
    """None if students do not get it."""
    is_answer: bool = False
    hand_parts: list[str] = field(default_factory=list)
    """The hand-marked parts whose answer goes here."""


@dataclass
class Master:
    """The notebook's cells, with each question at the place where its tests run."""

    steps: list[Cell | Question] = field(default_factory=list)
    hand_questions: list[HandQuestion] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    tests_are_cells: bool = False
    """Whether students see the public tests as cells, which share the notebook's variables."""
    before_each_cell: str = ""
    """Code that grading runs before each cell."""
    before_each_test: str = ""
    public_files: list[str] = field(default_factory=list)
    """Files for students, beyond those that the cells name."""
    lists_its_files: bool = False
    """Whether data that only the solution names must be listed for students to get it."""
    private_files: list[str] = field(default_factory=list)

    @property
    def cells(self) -> list[Cell]:
        return [step for step in self.steps if isinstance(step, Cell)]

    @property
    def questions(self) -> list[Question]:
        return [step for step in self.steps if isinstance(step, Question)]

    def remark(self, cell: int, text: str) -> None:
        self.remarks.append(Remark(cell, text))


def answer_space(number: int, part: str) -> Cell:
    """A cell for a written answer, where the master has none."""
    text = "_Type your answer here, replacing this text._"
    return Cell(SavedCell(number, "markdown", text), "", text, is_answer=True, hand_parts=[part])


def as_markdown(cell: Cell) -> str:
    """The cell's solution, for a marker to read."""
    if cell.saved.kind == "code":
        return f"```python\n{cell.solved.strip()}\n```"
    return cell.solved.strip()
