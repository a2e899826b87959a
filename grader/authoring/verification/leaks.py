"""Secrets in the files that students get."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from grader.course.course import Course, Exercise
from grader.pysource import statements
from grader.text import decode_source

SHORTEST_SEED_SOUGHT = 8
"""A shorter one turns up in data by chance."""


def of_seed(course: Course, files: dict[str, bytes]) -> Iterator[str]:
    """A problem for each file that holds the course's seed."""
    if len(course.settings.seed) < SHORTEST_SEED_SOUGHT:
        return
    seed = re.compile(rb"(?<![\w.])" + re.escape(course.settings.seed.encode()) + rb"(?!\w)")
    for name, content in files.items():
        if seed.search(content):
            yield f"{name} holds the course's seed, and students get that file."


def of_solution(exercise: Exercise, files: dict[str, bytes]) -> Iterator[str]:
    """A problem for each file that holds the hidden suite, or the body of a graded definition."""
    secrets = {"the hidden suite": exercise.hidden_suite.read_bytes(), **_graded_bodies(exercise)}
    for name, content in files.items():
        squeezed = b"".join(content.split())
        for what, secret in secrets.items():
            if b"".join(secret.split()) in squeezed:
                yield f"{name} holds {what}, and students get that file."


def _graded_bodies(exercise: Exercise) -> dict[str, bytes]:
    source = decode_source(exercise.reference.read_bytes())
    graded = set(exercise.spec.functions())
    bodies = {}
    for node in ast.parse(source).body:
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef)) or node.name not in graded:
            continue
        if statements.is_unwritten(node):  # An exception class, say, whose body is `pass`.
            continue
        first = node.body[0]
        if ast.get_docstring(node) and len(node.body) > 1:
            first = node.body[1]
        lines = source.split("\n")[first.lineno - 1 : node.end_lineno]
        bodies[f"the reference's `{node.name}`"] = "\n".join(lines).encode()
    return bodies
