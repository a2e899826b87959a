"""What can be told from a suite's source, so that a run pays only for what the suite may use."""

from __future__ import annotations

import ast
import dis
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import pytest

from grader.pysource import imports, statements
from grader.text import decode_source

_NOT_PART_OF_A_SUITE = ("mistakes.py", "alternatives.py", "probes.py", "plots.py")
_OWN_GENERATORS = ("default_rng", "Generator", "RandomState")
_NUMPY_OPTIONS = frozenset(["errstate", "seterr", "printoptions", "set_printoptions", "*"])
_SET_UP_METHODS = ("setUp", "setUpClass", "setup_method", "setup_class")


class SuiteSource:
    """A suite's file, with the conftest.py files and the helpers that it may use."""

    def __init__(self, path: Path, exercise_id: str) -> None:
        self.conftests = [each for folder in path.parents[:2] if (each := folder / "conftest.py").is_file()]
        beside = [each for each in path.parent.glob("*.py") if each.name not in _NOT_PART_OF_A_SUITE]
        texts = {
            each: decode_source(each.read_bytes())
            for each in (*beside, *self.conftests)
            if each.stem != exercise_id
        }
        text = "\n".join(texts.values())
        self.uses_temporary_files = bool(re.search(r"tmp_?(path|dir)|tempfile", text))
        self.uses_mock = bool(re.search(r"\bmock", text))
        self.uses_monkeypatch = "monkeypatch" in text.lower()
        self.compares_memory = bool(re.search(r"shares?_memory", text))
        top_level = [each for source in texts.values() for each in statements.sound(source)]
        nodes = [node for each in top_level for node in ast.walk(each)]
        self.imported_as = {
            alias.asname or alias.name: alias.name
            for node in nodes
            if isinstance(node, ast.ImportFrom) and node.module == exercise_id
            for alias in node.names
        }
        """The names that it imports from the exercise's module, by what it calls them."""
        self.assigned_attributes = [
            steps
            for node in nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if len(steps := imports.attribute_steps(node)) > 1
        ]
        """As in `np.median = fake`."""
        self.modules = {name for source in texts.values() for name in imports.in_source(source)} - {
            exercise_id
        }
        own = {exercise_id, *(each.stem for each in beside)}
        used = [name for name in imports.dotted_names(top_level) if imports.top_level(name) not in own]
        self.uses_global_state = any(map(_may_use_global_state, used)) or bool(re.search("caplog|Logs", text))

    def assigned_in(self, module: ModuleType) -> Iterator[tuple[Any, str]]:
        """Each module or class that the suite assigns an attribute of, with that attribute's name."""
        for first, *steps, name in self.assigned_attributes:
            target = vars(module).get(first)
            for step in steps:
                target = vars(target).get(step) if type(target) in (ModuleType, type) else None
            yield target, name

    def names_mentioned_by(self, item: pytest.Function) -> set[str]:
        """The exercise's names that a check's code reads, itself or through the suite's fixtures and helpers."""
        suite = vars(item.module)
        pending = [item.function, *(suite.get(name) for name in item.fixturenames)]
        pending += [getattr(item.cls, name, None) for name in _SET_UP_METHODS]
        names: set[str] = set()
        while pending:
            function = _unwrapped(pending.pop())
            new = (
                _names_in(function.__code__) - names if function and function.__globals__ is suite else set()
            )
            names |= new
            pending += [suite.get(name) for name in new]
        is_star = "*" in self.imported_as
        return {self.imported_as.get(name, name) for name in names if is_star or name in self.imported_as}


def _may_use_global_state(dotted_name: str) -> bool:
    """Whether a suite that uses this name may use a global generator, or change a library's options."""
    package, *steps = dotted_name.split(".")
    if package == "numpy":
        is_random = len(steps) > 1 and steps[0] == "random" and steps[1] not in _OWN_GENERATORS
        return is_random or not _NUMPY_OPTIONS.isdisjoint(steps)
    return package in ("random", "logging", "decimal") or package not in {
        "pytest",
        "grader",
        *sys.stdlib_module_names,
    }


def _unwrapped(value: Any) -> FunctionType | None:
    """The plain function behind decorators and fixtures. Nothing is asked of a value that may be a proxy."""
    while type(value).__module__ in ("builtins", "_pytest.fixtures") and not isinstance(
        value, (type, ModuleType)
    ):
        inner = getattr(value, "__wrapped__", None) or getattr(value, "__func__", None)
        if inner is None:
            return value if type(value) is FunctionType else None
        value = inner
    return None


def _names_in(code: CodeType) -> set[str]:
    nested = [each for each in code.co_consts if isinstance(each, CodeType)]
    names = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    return names.union(*map(_names_in, nested))
