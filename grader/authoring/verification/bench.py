"""An exercise under verification, and what the modules that verify it share."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterable
from functools import cached_property

from grader.authoring.verification.findings import Findings
from grader.authoring.verification.samples import ReferenceCopies
from grader.checks.check import Check
from grader.grading.loaded import StaffExercise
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
        """The part's function, class or variable. A part that names none grades every definition."""
        name = self.spec.function(part)
        if name in vars(self.loaded.reference):
            return [name]
        return [each for each in self.definitions if each not in self.loaded.exceptions]

    def is_variable(self, part: str) -> bool:
        name = self.spec.function(part)
        value = self.loaded.solution(name)
        is_definition = name in self.definitions or isinstance(value, type) or inspect.isroutine(value)
        return name in vars(self.loaded.reference) and not is_definition

    def place(self, check: Check) -> str:
        """`file:line` of the check."""
        item = self.hidden.shared_collection.items[check.position]
        return f"{self.hidden.path}:{(item.location[1] or 0) + 1}"

    def line_in_suite(self, stack: Iterable[tuple[str, int]]) -> int:
        """The first of these lines that lies in the hidden suite, or 0."""
        return next((line for file, line in stack if file == str(self.hidden.path)), 0)
