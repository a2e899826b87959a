"""Any exercise as one notebook: its lesson, its stubs, and a cell that checks each part."""

from __future__ import annotations

import json
import re
from itertools import pairwise

from grader.authoring.hosting import Hosting
from grader.authoring.notebook_files import Calls, NewCell, as_json, dumped, notebook_of
from grader.course import lessons
from grader.course.course import Exercise
from grader.pysource import dependencies, statements
from grader.text import decode, decode_source, plain_newlines

_FENCE = re.compile(r"\s*(?:```|~~~)")
_ANSWER_END = re.compile(r"\s*#\s*END ANSWER")


def notebook_for(exercise: Exercise, hosting: Hosting | None) -> bytes:
    content = exercise.stub.read_bytes()
    if exercise.stub.suffix != ".ipynb":
        content = notebook_of(_cells(exercise))
    if hosting is None:
        return content
    notebook = json.loads(decode(content))
    notebook["cells"].insert(0, as_json(hosting.first_cell(exercise.id)))
    return dumped(notebook)


def _cells(exercise: Exercise) -> list[NewCell]:
    stub = plain_newlines(decode_source(exercise.stub.read_bytes()))
    calls = Calls(any(dependencies.binds(each) & {"check", "submit"} for each in statements.sound(stub)))
    lesson = lessons.without_terminal(exercise)
    cells = [NewCell("markdown", section) for section in _sections(lesson)]
    intro = (
        "## Your work\n\nWrite your code in the cells below, where the lesson speaks of "
        f"`{exercise.stub.name}`. Run a cell, and then the check below it."
    )
    cells += [NewCell("markdown", intro, "your work"), calls.first_cell()]
    spec = exercise.spec
    pieces = _pieces(stub)
    bound = [set().union(*map(dependencies.binds, statements.sound(piece))) for piece in pieces]
    for index, piece in enumerate(pieces):
        cells.append(NewCell("code", piece, " ".join(sorted(bound[index]))))
        settled = bound[index].difference(*bound[index + 1 :])
        cells += [NewCell("code", calls.check(part)) for part in spec.parts if spec.function(part) in settled]
    return cells + calls.last_cells()


def _sections(lesson: str) -> list[str]:
    """The lesson, cut before each heading of the second level."""
    sections: list[list[str]] = [[]]
    in_fence = False
    for line in lesson.split("\n"):
        in_fence ^= bool(_FENCE.match(line))
        if line.startswith("## ") and not in_fence:
            sections.append([])
        sections[-1].append(line)
    return [text for lines in sections if (text := "\n".join(lines).strip())]


def _pieces(stub: str) -> list[str]:
    """The stub, cut so that each definition and each blank variable ends a cell. Comments go with what follows."""
    lines = stub.split("\n")
    cuts = {0, len(lines)}
    end = 0
    for statement in statements.sound(stub):
        if isinstance(statement, dependencies.DEFINITIONS) or statements.placeholder_name(statement):
            cuts.add(end)
            end = statements.lines_of(statement).stop
            while end < len(lines) and (lines[end].startswith((" ", "\t")) or _ANSWER_END.match(lines[end])):
                end += 1
            cuts.add(end)
        else:
            end = statements.lines_of(statement).stop
    pieces = ("\n".join(lines[start:stop]).strip("\n") for start, stop in pairwise(sorted(cuts)))
    return [piece for piece in pieces if piece.strip()]
