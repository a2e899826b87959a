"""What `from <exercise id> import name` gives a suite."""

from __future__ import annotations

import ast
from collections.abc import Collection
from types import FunctionType, ModuleType
from typing import Any

from grader.checks.under_test import CodeUnderTest, Function, Namespace, SandboxedCode
from grader.errors import GradeError
from grader.pysource import dependencies, statements
from grader.sandbox.host.conduct import is_object


class ExerciseModule(Namespace):
    """The exercise's module, while one suite is collected or run. It passes everything on to the code under test."""

    def __init__(self, name: str, star_imports: StarImports, gives_proxies: bool) -> None:
        """Without `gives_proxies` a function is given by its name, so that one collection serves every student."""
        ModuleType.__init__(self, name)
        vars(self)["__link__"] = _Link(star_imports, gives_proxies)

    @property
    def __subject__(self) -> CodeUnderTest:
        return link_of(self).current()

    def __getattr__(self, name: str) -> Any:
        link = link_of(self)
        if name == "__all__":
            link.from_reference = set(link.star_imports.libraries)
            return link.star_imports.names
        if name.startswith("__"):
            raise AttributeError(name)
        if name in link.from_reference:
            link.from_reference.remove(name)
            return link.star_imports.libraries[name]
        subject = link.current()
        if link.is_collecting and isinstance(subject, SandboxedCode) and not subject.is_written(name):
            # Under plain pytest the import would fail every check. Here it fails those that use the name.
            link.absent.add(name)
            return Function(link.current, name)
        if not link.gives_proxies and subject.is_function(name):
            return Function(link.current, name)
        value = subject.value_of(name)
        if name in link.star_imports.functions and isinstance(value, type) and not is_object(value):
            return Function(link.current, name)  # A class such as `list` would run here, and not be judged.
        return value


class _Link:
    """The state of an ExerciseModule, kept apart from the names that a suite can ask it for."""

    def __init__(self, star_imports: StarImports, gives_proxies: bool) -> None:
        self.star_imports = star_imports
        self.gives_proxies = gives_proxies
        self.subject: CodeUnderTest | None = None
        self.is_collecting = False
        self.from_reference: set[str] = set()
        self.absent: set[str] = set()

    def current(self) -> CodeUnderTest:
        if self.subject is None:
            raise GradeError("the suite uses the student's code after its checks have ended")
        return self.subject


def link_of(module: ExerciseModule) -> _Link:
    link: _Link = vars(module)["__link__"]
    return link


class StarImports:
    """What `import *` brings. The student does not choose: they could replace the suite's own `np`, or add a test."""

    def __init__(self, source: str, graded: Collection[str], module: ModuleType | None) -> None:
        """`source` is the reference's or, where there is no `module` of it, the stub's."""
        top_level = statements.sound(source)
        imported = [each for each in top_level if isinstance(each, dependencies.IMPORTS)]
        own = {name for each in top_level if each not in imported for name in dependencies.binds(each)}
        values = vars(module) if module else _imported_values(imported)
        own |= set(graded) & values.keys() if module else set(graded)
        self.libraries = {name: value for name, value in values.items() if name not in own}
        self.functions = {name for name in own if type(values.get(name)) is FunctionType}
        present = {*own, *self.libraries} & values.keys() if module else {*own, *self.libraries}
        self.names = sorted(name for name in present if not name.startswith("_"))


def _imported_values(imported: list[Any]) -> dict[str, Any]:
    """What the stub's own imports give. The stub is the course's code."""
    values: dict[str, Any] = {}
    for statement in imported:
        try:
            exec(compile(ast.Module([statement], []), "<stub>", "exec"), values)
        except ImportError:
            continue
    return values
