"""Which outside names each definition reaches, for an exercise's `ban` and `require`.

This reads the source before any of it runs, so the code cannot lie about it.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from grader.pysource import dependencies, imports, statements

_MAX_STEPS = 30
"""Modules that import each other can make a name grow without end."""


def names_used(module: str, sources: dict[str, str], graded: list[str]) -> dict[str, dict[str, int]]:
    """For each graded function: the dotted names and `.methods` it reaches, each with a line.

    `sources` are the student's files by relative path, `module`'s among them.
    Another graded function is not followed, but listed as `@name`.
    """
    modules = {imports.module_name(path): _Module(path, source) for path, source in sources.items()}
    for name, parsed in list(modules.items()):
        while name := name.partition(".")[2]:  # After `sys.path.append("lib")`, `lib.utils` is `utils`.
            modules.setdefault(name, parsed)
    return {name: _reach(module, name, modules, set(graded) - {name}) for name in graded}


class _Module:
    def __init__(self, path: str, source: str) -> None:
        self.name = imports.module_name(path)
        self.package = imports.package_of(path)
        self.imports: dict[str, str] = {}
        self.stars: list[str] = []
        self.definitions: dict[str, list[ast.stmt]] = {}
        for statement in statements.sound(source):
            for node in ast.walk(statement):
                if isinstance(node, (ast.Import, ast.ImportFrom)):
                    self._add_import(node)
            if isinstance(statement, dependencies.DEFINITIONS):
                self.definitions[statement.name] = [statement]
                continue
            for node in dependencies.in_scope(statement):
                if isinstance(node, (*dependencies.DEFINITIONS, *dependencies.ASSIGNMENTS, ast.AugAssign)):
                    for name in dependencies.binds(node):
                        self.definitions.setdefault(name, []).append(node)

    def _add_import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                top = alias.name.partition(".")[0]
                self.imports[alias.asname or top] = alias.name if alias.asname else top
            elif alias.name == "*":
                self.stars.append(imports.absolute_module(node, self.package))
            else:
                module = imports.absolute_module(node, self.package)
                self.imports[alias.asname or alias.name] = f"{module}.{alias.name}"


def _locals(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, dependencies.DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.arg):
            yield node.arg


def _mentions(statement: ast.stmt) -> Iterator[tuple[str, int]]:
    is_definition = isinstance(statement, dependencies.DEFINITIONS)
    local = set(_locals(statement)) if is_definition else set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in local:
            yield node.id, node.lineno
        elif isinstance(node, ast.Attribute):
            yield f".{node.attr}", node.lineno
            steps = ast.unparse(node).split(".")
            if all(step.isidentifier() for step in steps) and steps[0] not in local:
                yield ".".join(steps), node.lineno
        elif isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((f"{node.module}.{alias.name}", node.lineno) for alias in node.names)
        elif isinstance(node, ast.Call):
            yield from ((name, node.lineno) for name in imports.dynamic_import(node))


def _reach(start: str, name: str, modules: dict[str, _Module], others: set[str]) -> dict[str, int]:
    used: dict[str, int] = {}
    seen: set[tuple[str, str]] = set()
    pending = [(start, name, 0)]
    while pending:
        owner, dotted, line = pending.pop()
        if (owner, dotted) in seen or dotted.count(".") > _MAX_STEPS:
            continue
        seen.add((owner, dotted))
        module = modules[owner]
        head, dot, rest = dotted.partition(".")
        if owner == start and head in others:
            used.setdefault(f"@{head}", line)
            continue
        for statement in module.definitions.get(head, []):
            pending += [(owner, each, at if owner == start else line) for each, at in _mentions(statement)]
        if head in module.imports:
            targets = [module.imports[head] + dot + rest]
        elif head in module.definitions:
            targets = []
        else:
            targets = [dotted, *(f"{star}.{dotted}" for star in module.stars if head)]
        for target in targets:
            holders = [name for name in modules if target.startswith(f"{name}.")]
            pending += [(name, target.removeprefix(f"{name}."), line) for name in holders]
            # A file in a folder may share a library's name without being what the import finds.
            if not any(name == modules[name].name for name in holders):
                used.setdefault(target.removeprefix("builtins.").removeprefix("__builtins__."), line)
    return used
