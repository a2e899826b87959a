"""A look at one student's wrong answer, standing for a group's."""

from __future__ import annotations

import re

from grader.class_results import CodeSample, WorkReference
from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.results import StaffPart
from grader.submissions.excerpts import definition
from grader.term.stored_code import code_of
from grader.text import escape_controls, plain_newlines

MAX_SAMPLE_CHARACTERS = 2500
_DOCSTRING = re.compile(r'^[ \t]+r?""".*?"""[ \t]*\n', re.DOTALL | re.MULTILINE)


def sample(book: Gradebook, course: Course, piece: WorkReference, part_id: str) -> CodeSample:
    code = code_of(course, book.submission(piece.attempt), piece.item)
    function = course.exercise(piece.item).spec.function(part_id)
    source = excerpt(code.source, function) if code else ""
    return CodeSample(
        piece.student, escape_controls(source, MAX_SAMPLE_CHARACTERS), staff_part(book, piece, part_id)
    )


def staff_part(book: Gradebook, piece: WorkReference, part_id: str) -> StaffPart:
    return next(part for part in book.result(piece.result).staff.parts if part.id == part_id)


def excerpt(source: str, name: str) -> str:
    """The last definition of the name without its docstring, or else the whole source."""
    source = plain_newlines(source)
    text = definition(source, name) or source
    return _DOCSTRING.sub("", text[: 8 * MAX_SAMPLE_CHARACTERS], count=1).rstrip()
