"""Imports the modules that a student keeps beside the exercise's file."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType

from grader.sandbox import parsing
from grader.sandbox.loader import execute


class HelperImporter:
    """Asked last, so a file named numpy.py shadows nothing."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.sources else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        for statement in parsing.statements(self.sources[name]):
            if not isinstance(statement, parsing.Broken):
                with suppress(Exception, SystemExit):  # As in the exercise's own file: only the line is lost.
                    execute(statement, f"{name}.py", module)
