"""Known answers as submissions, so that `verify` grades them the way that it would a student's."""

from __future__ import annotations

import ast
from pathlib import Path

from grader.checks.declarations import Answer
from grader.course.course import Exercise
from grader.grading.load_requests import reference_code
from grader.submissions.work import SubmittedCode

# The sandbox has no `grader` to import, so these stand in for its decorators.
_PRELUDE = """
_declared = []
class grader:
    def mistake(*args, **kwargs):
        return lambda target: _declared.append(target) or target
    alternative = mistake
mistake = alternative = grader.mistake
"""


def with_answer(exercise: Exercise, path: Path, answer: Answer, index: int) -> SubmittedCode:
    """The reference solution, with one part replaced by the `index`th answer that `path` declares."""
    body: list[ast.stmt] = []
    chosen = [ast.parse(f"chosen = _declared[{index}]").body[0]]
    for statement in _Imports(exercise.id).visit(ast.parse(path.read_bytes())).body:
        body.append(statement)
        decorators = getattr(statement, "decorator_list", [])
        if any(each.lineno <= answer.line <= each.end_lineno for each in decorators):
            # By name where possible, so that `ban` and `require` can follow it.
            body += ast.parse(f"chosen = {statement.name}").body
            chosen = []
    answers = _PRELUDE + ast.unparse(ast.Module([*body, *chosen], []))
    source = (
        f"from _reference import *\nfrom _answers import chosen as {exercise.spec.function(answer.part)}\n"
    )
    return SubmittedCode(
        exercise.stub.name,
        source,
        {
            **reference_code(exercise).helpers,
            "_reference.py": exercise.reference.read_bytes(),
            "_answers.py": answers.encode(),
        },
    )


class _Imports(ast.NodeTransformer):
    def __init__(self, exercise_id: str) -> None:
        self.exercise_id = exercise_id

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        if node.module == self.exercise_id:
            node.module = "_reference"
        return ast.Pass() if node.module in ("grader", "__future__") else node

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        for alias in node.names:
            if alias.name == self.exercise_id:
                alias.name, alias.asname = "_reference", alias.asname or alias.name
        return ast.Pass() if [alias.name for alias in node.names] == ["grader"] else node
