"""Which top-level statements a script's functions depend on. The rest is the script's own work."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Sequence

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def essentials(statements: Sequence[ast.stmt], wanted: Collection[str]) -> set[ast.stmt]:
    """Those that define something, or set a name that a definition reads or that is `wanted` from outside."""
    definitions = [node for each in statements for node in in_scope(each) if isinstance(node, DEFINITIONS)]
    imported = {
        name
        for each in statements
        for node in in_scope(each)
        if isinstance(node, IMPORTS)
        for name in binds(node)
    }
    # Calling a function that declares a global sets that name.
    declared = {
        definition.name: {
            name for node in ast.walk(definition) if isinstance(node, ast.Global) for name in node.names
        }
        for definition in definitions
    }
    needed = {name for definition in definitions for name in reads(definition)}
    found = {
        each
        for each in statements
        if is_plain(each) or any(isinstance(node, DEFINITIONS) for node in in_scope(each))
    }
    touched = {
        each: binds(each) | (_changes(each, declared) - imported) for each in statements if each not in found
    }
    pending = list(found)
    while pending:
        needed.update(
            name
            for each in pending
            if not isinstance(each, DEFINITIONS)
            for name in reads(each)
            if _matters(each, needed, wanted)
        )
        pending = [
            each
            for each, names in touched.items()
            if each not in found
            and (names & needed or (isinstance(each, ASSIGNMENTS) and names.intersection(wanted)))
        ]
        found.update(pending)
    return found


def _matters(statement: ast.stmt, needed: set[str], wanted: Collection[str]) -> bool:
    """A plain assignment runs in any case, but what it reads is needed only if its own name is."""
    return not is_plain(statement) or any(name in needed or name in wanted for name in binds(statement))


def is_plain(statement: ast.stmt) -> bool:
    """A definition, an import, or an assignment that calls nothing."""
    if isinstance(statement, ASSIGNMENTS):
        return not any(isinstance(node, ast.Call) for node in in_scope(statement))
    return isinstance(statement, (*DEFINITIONS, *IMPORTS))


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and what it holds, short of the insides of functions, classes and comprehensions."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, _SCOPES):
            pending += reversed(list(ast.iter_child_nodes(node)))


def binds(statement: ast.AST) -> set[str]:
    """The names that it gives a value, in its own scope."""
    names = set()
    for node in in_scope(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
    return names


def reads(statement: ast.stmt) -> set[str]:
    """The outside names that it, or what it defines, looks up."""
    nodes = list(ast.walk(statement))
    read = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    if isinstance(statement, ast.ClassDef):
        return {name for member in statement.body for name in reads(member)} | {
            each.id for base in statement.bases for each in ast.walk(base) if isinstance(each, ast.Name)
        }
    if not isinstance(statement, ast.FunctionDef):
        return read
    local = {name for each in statement.body for name in binds(each)} | {
        each.arg for each in nodes if isinstance(each, ast.arg)
    }
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    defaults = {each.id for each in ast.walk(statement.args) if isinstance(each, ast.Name)}
    return (read - local) | declared | defaults


def _changes(statement: ast.stmt, declared: dict[str, set[str]]) -> set[str]:
    """The names whose values it may change in place: `table[i] = ...`, `table.append(...)`."""
    names = set()
    for node in in_scope(statement):
        if isinstance(node, ast.Call):
            target: ast.AST = node.func
        elif isinstance(getattr(node, "ctx", None), ast.Store):
            target = node
        else:
            continue
        if isinstance(target, ast.Name):
            names |= declared.get(target.id, set())
            continue
        while isinstance(target, (ast.Attribute, ast.Subscript)):
            target = target.value
        if isinstance(target, ast.Name):
            names.add(target.id)
    return names


def unreached(statement: ast.stmt) -> list[ast.stmt]:
    """What a block may have provided at home, but may not here: its imports, and the body of the main guard."""
    if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
        return [each for line in statement.body for each in (line, *unreached(line))]
    if isinstance(statement, (ast.Try, ast.With)):
        return [node for node in in_scope(statement) if isinstance(node, IMPORTS)]
    return []
