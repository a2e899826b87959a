"""Imports the student's own modules and packages, as forgivingly as the exercise's file is loaded."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from grader.pysource import imports
from grader.pysource.script import Script
from grader.sandbox.inside.runner import StatementRunner

_LOADED_BY_THE_GRADER = frozenset(sys.modules)


def install(folder: str, sources: dict[str, str], script: str, imported: set[str]) -> None:
    """Put the folder first on the path, as it is at home.

    `sources` are the student's modules in it, by relative path. `imported` are the dotted names that they and
    the `script` import.
    """
    for name in set(map(imports.module_name, sources)) - _LOADED_BY_THE_GRADER:
        sys.modules.pop(name, None)  # A library loaded ahead may have imported a module of that name.
    sys.path.insert(0, folder)
    finder = _OwnModuleFinder(folder, sources, script, imported)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)


class _OwnModuleFinder:
    def __init__(self, folder: str, sources: dict[str, str], script: str, imported: set[str]) -> None:
        self.sources = {os.path.abspath(os.path.join(folder, path)): text for path, text in sources.items()}
        self.script = script
        self.imported = imported

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return spec
        origin = os.path.abspath(spec.origin)
        if origin in self.sources:
            spec.loader = _ForgivingLoader(name, origin, self._parsed(name, origin))
        return spec

    def _parsed(self, name: str, origin: str) -> Script:
        others = [self.script, *(text for path, text in self.sources.items() if path != origin)]
        members = [each.removeprefix(f"{name}.") for each in self.imported if each.startswith(f"{name}.")]
        words = set(re.findall(r"\w+", "\n".join(others)))
        return Script(self.sources[origin], answers=set(map(imports.top_level, members)), wanted=words)


class _ForgivingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, script: Script) -> None:
        super().__init__(name, path)
        self.script = script

    def exec_module(self, module: ModuleType) -> None:
        StatementRunner(module, self.script, self.path).run("essentials")
