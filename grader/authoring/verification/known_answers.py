"""The mistakes and alternatives that an author has listed, each as a student's file."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from grader.authoring.verification.samples import fresh_reference
from grader.checks.declarations import Answer
from grader.checks.under_test import SandboxedCode, TrustedCode
from grader.feedback.baseline.recorder import known_answers
from grader.grading.loaded import StaffExercise
from grader.pysource import imports
from grader.pysource.dependencies import DEFINITIONS
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outline import Outline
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


class AnswerFile:
    """mistakes.py or alternatives.py."""

    def __init__(self, loaded: StaffExercise, path: Path) -> None:
        self.loaded = loaded
        self.path = path
        self.reference = loaded.reference_code()
        tree = _Imports(loaded.exercise.id).visit(ast.parse(path.read_bytes()))
        self.statements: dict[ast.stmt, str] = {each: ast.unparse(each) for each in tree.body}
        self.names_read = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}

    def code_with(self, answer: Answer, index: int) -> SubmittedCode:
        """The reference solution, with one part replaced by the `index`th answer that this file declares."""
        function = self.loaded.spec.function(answer.part)
        files = {
            **self.reference.helpers,
            "_reference.py": self.loaded.exercise.reference.read_bytes(),
            "_answers.py": "\n".join([_PRELUDE, *self._source_choosing(answer, index)]).encode(),
        }
        source = f"from _reference import *\nfrom _answers import chosen as {function}\n"
        return SubmittedCode(self.reference.path, source, files)

    def _source_choosing(self, answer: Answer, index: int) -> Iterator[str]:
        if not any(_declares(each, answer) for each in self.statements):
            yield from self.statements.values()
            yield f"chosen = _declared[{index}]"
            return
        for statement, source in self.statements.items():
            if isinstance(statement, DEFINITIONS) and _declares(statement, answer):
                yield source
                yield f"chosen = {statement.name}"  # By name, so that `ban` and `require` can follow it.
            elif not self._is_only_an_answer(statement):
                yield source

    def _is_only_an_answer(self, statement: ast.stmt) -> bool:
        """Loading all the other answers with each one would take most of the time."""
        if not isinstance(statement, ast.FunctionDef) or statement.name in self.names_read:
            return False
        called = [each.func for each in statement.decorator_list if isinstance(each, ast.Call)]
        return any(imports.attribute_steps(each)[-1] in ("mistake", "alternative") for each in called)


def _declares(statement: ast.stmt, answer: Answer) -> bool:
    decorators = getattr(statement, "decorator_list", [])
    return any(each.lineno <= answer.line <= each.end_lineno for each in decorators)


@dataclass
class KnownAnswer:
    """The reference, with one part replaced by a listed mistake or alternative."""

    file: AnswerFile
    launcher: SandboxLauncher
    index: int
    answer: Answer
    _outline: Outline | None = None

    @cached_property
    def code(self) -> SubmittedCode:
        return self.file.code_with(self.answer, self.index)

    @cached_property
    def program(self) -> LoadRequest:
        """Once it has been loaded, it knows what the code uses."""
        return replace(self.file.loaded.program(self.code), stubs={})

    @property
    def outline(self) -> Outline:
        """As its latest sandbox found it."""
        assert self._outline
        return self._outline

    def in_process(self, afresh: bool = False) -> TrustedCode:
        loaded = self.file.loaded
        answer = self.answer
        reference = loaded.reference
        if afresh:
            reference = fresh_reference(loaded)
            answer = known_answers(loaded.exercise, self.file.path.name, reference)[self.index]
        return TrustedCode({**vars(reference), loaded.spec.function(answer.part): answer.target})

    @contextmanager
    def sandboxed(self, afresh: bool = False) -> Iterator[SandboxedCode]:
        with self.file.loaded.subject(self.program, self.launcher) as subject:
            self._outline = subject.outline
            yield subject


class _Imports(ast.NodeTransformer):
    """Points a file of answers at `_reference`, and away from `grader`."""

    def __init__(self, exercise_id: str) -> None:
        self.exercise_id = exercise_id

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        if node.module == self.exercise_id:
            node.module = "_reference"
        return ast.Pass() if node.module in ("grader", "__future__") else node

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        for alias in node.names:
            if alias.name == self.exercise_id:
                alias.asname = alias.asname or alias.name
                alias.name = "_reference"
        return ast.Pass() if [alias.name for alias in node.names] == ["grader"] else node
