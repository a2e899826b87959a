"""Imports the modules that a student keeps beside the exercise's file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from grader.sandbox.inside.runner import StatementRunner


class HelperImporter:
    """Asked first, as the script's folder is at home. A module that is loaded already, like numpy, stays."""

    def __init__(self, sources: dict[str, str], importer: str) -> None:
        self.sources, self.importer = sources, importer
        self.scripts: dict[str, StatementRunner] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.sources else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        others = [self.importer, *(source for name, source in self.sources.items() if name != spec.name)]
        wanted = set(re.findall(r"\w+", "\n".join(others)))
        self.scripts[spec.name] = StatementRunner(
            spec.name, self.sources[spec.name], {}, wanted, f"{spec.name}.py"
        )
        return self.scripts[spec.name].module

    def exec_module(self, module: ModuleType) -> None:
        self.scripts[module.__name__].run((), "essentials", lambda *_: None)
