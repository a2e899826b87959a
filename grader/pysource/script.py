"""A student's script as statements, with what each of them is good for."""

from __future__ import annotations

import ast
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Literal

from grader.pysource import dependencies, imports, places, statements
from grader.pysource.dependencies import DEFINITIONS, IMPORTS, binds
from grader.pysource.needs import Needs

Extent = Literal["everything", "essentials", "plain"]
"""How much of a script to run: each is tried when the one before has cost too much."""

Role = Literal["import", "needed", "unneeded"]
"""Decides how long a statement may take."""


class Script:
    """Parsed source. Nothing here runs it.

    `answers` are the names that checks ask for, and `variables` those of them that are no function or class.
    `wanted` are further names that others may use. `stubs` holds `ast.dump` of the stub's statements that
    must be changed: definitions that are more than placeholders, and variables' placeholders.
    `placed` are the parts whose places it may mark.
    """

    def __init__(
        self,
        source: str,
        answers: Collection[str] = (),
        variables: Collection[str] = (),
        wanted: Collection[str] = (),
        stubs: Mapping[str, str] | None = None,
        placed: Collection[str] = (),
    ) -> None:
        self.answers = answers
        self.variables = variables
        self.wanted = {*answers, *wanted}
        self.stubs = stubs or {}
        self.statements: list[ast.stmt | statements.Broken] = []
        self.fallbacks: set[ast.stmt] = set()
        """Statements from inside a block, which run only to provide a name that is needed and still absent."""
        for statement in statements.statements(source):
            self.statements.append(statement)
            if not isinstance(statement, statements.Broken):
                for inner in dependencies.unreached(statement):
                    singles = statements.one_import_each(inner)
                    self.statements += singles
                    self.fallbacks.update(singles)
        self.sound = [each for each in self.statements if isinstance(each, ast.stmt)]
        self.marks = {each: parts for each in self.sound if (parts := places.marked_by(each, placed))}
        """The statements that mark places, with the parts of each."""

    @cached_property
    def essentials(self) -> set[ast.stmt]:
        """The statements that define something, or plainly set a name that a definition reads."""
        return dependencies.essentials(self.sound, self.wanted)

    @cached_property
    def needed(self) -> set[ast.stmt]:
        """The statements on which an answer may depend."""
        return self._needs.of(self.answers)

    @cached_property
    def for_guarded_variables(self) -> set[ast.stmt]:
        """What the variables depend on that get their value only under `if __name__ == "__main__":`."""
        outside = [
            each
            for each in self.sound
            if each not in self.fallbacks
            and not dependencies.unreached(each)
            and not self._is_placeholder(each)
        ]
        guarded = set(self.variables).difference(*map(binds, outside))
        if not guarded:
            return set()
        return self._needs.of(guarded) & self.fallbacks

    def role(self, statement: ast.stmt) -> Role:
        """What the statement is to the answers."""
        if isinstance(statement, IMPORTS):
            return "import"
        if statement in self.needed or statement in self.marks:
            return "needed"
        return "unneeded"

    def needed_by(self, index: int) -> tuple[str, ...]:
        """The answers that may depend on the statement at this index."""
        return tuple(name for name, needed in self._by_answer.items() if self.statements[index] in needed)

    def imports_by_answer(self) -> dict[str, set[str]]:
        """For each answer, the top-level modules that the statements which it needs import."""
        return {
            name: set(map(imports.top_level, imports.dotted_names(needed)))
            for name, needed in self._by_answer.items()
        }

    def variables_bound_by(self, index: int) -> set[str]:
        """The variables asked for that the statement at this index gives a value."""
        statement = self.statements[index]
        if isinstance(statement, statements.Broken):
            return {statement.assigns}.intersection(self.variables)
        return binds(statement).intersection(self.variables)

    def is_unwritten(self, statement: ast.stmt) -> bool:
        """Whether it is a definition that holds only placeholders, or is as the stub has it."""
        if not isinstance(statement, DEFINITIONS):
            return False
        if statements.is_unwritten(statement):
            return True
        return statement.name in self.stubs and self.stubs[statement.name] == ast.dump(statement)

    def untouched_variables(self) -> list[str]:
        """The variables that nothing but the stub's placeholder gives a value."""
        untouched = []
        for name in self.variables:
            setters = [
                each for index, each in enumerate(self.statements) if name in self.variables_bound_by(index)
            ]
            if setters and all(isinstance(each, ast.stmt) and self._is_placeholder(each) for each in setters):
                untouched.append(name)
        return untouched

    def is_leftover_placeholder(self, statement: ast.stmt) -> bool:
        """Whether it is the stub's `best_k = None`, left below the student's own value."""
        if not self._is_placeholder(statement):
            return False
        setters = [each for each in self.sound if binds(each) & binds(statement)]
        return setters[-1] is statement and not all(map(self._is_placeholder, setters))

    def _is_placeholder(self, statement: ast.stmt) -> bool:
        name = statements.placeholder_name(statement)
        return name is not None and self.stubs.get(name) == ast.dump(statement)

    @cached_property
    def _needs(self) -> Needs:
        return Needs(self.sound, self.variables)

    @cached_property
    def _by_answer(self) -> dict[str, set[ast.stmt]]:
        return {name: self._needs.of([name]) for name in self.answers}
