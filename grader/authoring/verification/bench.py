"""An exercise under verification, and what the modules that verify it share."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from grader.authoring.verification.findings import Findings
from grader.authoring.verification.samples import ChangedReference, ReferenceCopies
from grader.checks.check import Check, CheckResult
from grader.grading.loaded import StaffExercise
from grader.grading.scoring import PartScore, score_of
from grader.pysource import dependencies, statements
from grader.sandbox.host.launchers import SandboxLauncher
from grader.text import decode_source

Definition = ast.FunctionDef | ast.ClassDef


class Bench:
    """Make it in a fork: the course's code runs in this process, and so do its mutants."""

    def __init__(self, loaded: StaffExercise, launcher: SandboxLauncher) -> None:
        self.loaded = loaded
        self.launcher = launcher
        self.spec = loaded.spec
        self.hidden = loaded.hidden
        self.copies = ReferenceCopies(loaded, launcher)
        self.findings = Findings(loaded.exercise.id)
        self.differing: set[str] = set()
        """The checks already reported as meaning something else across the boundary."""

    @cached_property
    def definitions(self) -> dict[str, Definition]:
        """The reference's top-level functions and classes."""
        top_level = ast.parse(self.copies.source).body
        return {each.name: each for each in top_level if isinstance(each, Definition)}

    @cached_property
    def suite_tree(self) -> ast.Module:
        return ast.parse(decode_source(self.hidden.path.read_bytes()))

    def graded_names(self, part: str) -> list[str]:
        """The functions, classes or variables that a student writes for the part. By default, every definition."""
        name = self.spec.function(part)
        if seen := self.spec.parts[part].sees:
            given = statements.sound(self.loaded.stub)
            solved = statements.sound(self.copies.source)
            return [each for each in seen if _statements_for(each, given) != _statements_for(each, solved)]
        if name in vars(self.loaded.reference):
            return [name]
        return [each for each in self.definitions if each not in self.loaded.exceptions]

    def solutions(self, part: str) -> dict[str, Any]:
        """The reference's value of each graded name, as the part's checks find it."""
        reference = ChangedReference(self.copies).in_process()
        reference.move_to(part)
        names = reference.namespace
        return {name: names[name] for name in self.graded_names(part) if name in names}

    def is_variable(self, part: str) -> bool:
        """Whether it grades only variables."""
        values = self.solutions(part).values()
        return bool(values) and not any(isinstance(each, type) or inspect.isroutine(each) for each in values)

    def score(self, part: str, results: list[CheckResult]) -> PartScore:
        return score_of(results, self.spec.mutation_penalty, self.spec.parts[part].all_or_nothing)

    def place(self, check: Check) -> str:
        """`file:line` of the check."""
        item = self.hidden.shared_collection.items[check.position]
        return f"{self.hidden.path}:{(item.location[1] or 0) + 1}"

    def line_in_suite(self, stack: Iterable[tuple[str, int]]) -> int:
        """The first of these lines that lies in the hidden suite, or 0."""
        return next((line for file, line in stack if file == str(self.hidden.path)), 0)


def _statements_for(name: str, top_level: list[ast.stmt]) -> list[str]:
    return [ast.dump(each) for each in top_level if name in dependencies.binds(each)]
