"""Which top-level statements an answer may depend on: the training cell for `model`, but not a stray loop.

It errs towards needing: a statement too many costs time, and one too few costs marks.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grader.pysource.dependencies import ASSIGNMENTS, DEFINITIONS, IMPORTS, binds, in_scope, is_plain, reads
from grader.pysource.imports import attribute_steps

_ONLY_LOOK = frozenset(["print", "display", "len", "repr", "str", "type", "range", "plt", "sns"])
_SETS_LIBRARY_STATE = ("seed", "manual_seed", "set_", "seterr")
_ANY_NAME = "*"
_SETTINGS = "<library settings>"
_PATH = "<import path>"
_FILES = "<files>"


@dataclass(frozen=True)
class _Uses:
    """The names that a statement reads as it runs, those that it may read afterwards, and those that it binds."""

    now: set[str]
    later: set[str]
    bound: set[str]


class Needs:
    """How a script's top-level statements depend on each other."""

    def __init__(self, statements: Sequence[ast.stmt], variables: Collection[str] = ()) -> None:
        """`variables` end as values, even if a function had the name first."""
        self.statements = statements
        self.variables = set(variables)
        nodes = [node for each in statements for node in in_scope(each)]
        self.definitions = {node.name: node for node in nodes if isinstance(node, DEFINITIONS)}
        self.imported = {name for node in nodes if isinstance(node, IMPORTS) for name in binds(node)}
        self.changeable = {name for each in statements if _may_be_mutable(each) for name in binds(each)}
        self.changeable -= self.imported | self.definitions.keys()
        self._uses: dict[int, _Uses] = {}
        self._effects: dict[str, tuple[set[str], set[str]]] = {}
        self.setters: dict[str, list[int]] = defaultdict(list)
        """For each name, the statements that bind it or may change its value, in order."""
        for index, statement in enumerate(statements):
            for name in self._sets(statement):
                self.setters[name].append(index)

    def of(self, names: Collection[str]) -> set[ast.stmt]:
        """The statements on which these names' final values, and calls to them, may depend."""
        end = len(self.statements)
        pending = [(name, end) for name in names]
        followed: dict[str, int] = {}
        found: set[int] = set()
        while pending:
            name, before = pending.pop()
            setters = self.setters.get(name) or self.setters.get(_ANY_NAME, [])
            if not setters:
                continue
            if setters[0] >= before:
                before = end  # A notebook's cells may be out of order.
            if followed.get(name, 0) >= before:
                continue
            followed[name] = before
            for index in setters:
                if index < before:
                    found.add(index)
                    pending += self._inputs(index, name, before)
        return {self.statements[index] for index in found}

    def _inputs(self, index: int, name: str, before: int) -> Iterator[tuple[str, int]]:
        """The names that a statement needs in order to set `name`, each with the place up to which it does."""
        if index not in self._uses:
            self._uses[index] = self._uses_of(self.statements[index])
        uses = self._uses[index]
        yield from ((each, index) for each in uses.now)
        yield from ((each, before) for each in uses.later)
        if name not in uses.bound:
            # After `optimiser = SGD(model.parameters())`, what changes `optimiser` may change `model`.
            yield from ((alias, before) for alias in uses.bound & self.changeable)

    def _uses_of(self, statement: ast.stmt) -> _Uses:
        if isinstance(statement, IMPORTS):
            return _Uses({_PATH}, set(), binds(statement))
        loop_variables = _loop_variables(statement)
        read = reads(statement) - loop_variables
        # A function reads its globals when it is called, and `b = a` sees later changes to `a`.
        later = read & self.definitions.keys()
        if is_plain(statement) or any(
            isinstance(node, (*DEFINITIONS, ast.Lambda)) for node in in_scope(statement)
        ):
            later |= read
        now = read - later
        if not is_plain(statement):
            now.add(_SETTINGS)
        if _file_calls(statement, ("load", "read", "open", "genfromtxt")):
            later.add(_FILES)
        return _Uses(now, later, binds(statement) - loop_variables)

    def _sets(self, statement: ast.stmt) -> set[str]:
        if isinstance(statement, (*DEFINITIONS, *IMPORTS)):
            return binds(statement)
        nodes = list(in_scope(statement))
        called = {attribute_steps(node.func)[0] for node in nodes if isinstance(node, ast.Call)}
        # `predict = predict(X, theta)` is undone by the loader, unless `predict` is to be a variable.
        return (binds(statement) - (called & self.definitions.keys() - self.variables)) | self._changes(
            statement
        )

    def _changes(self, statement: ast.stmt) -> set[str]:
        """The names whose values the statement, or a function that it calls, may change."""
        changed, called = self._direct_effects(statement)
        pending = list(called)
        while pending:
            also_changed, also_called = self._effects_of_calling(pending.pop())
            changed |= also_changed
            pending += also_called - called
            called |= also_called
        return changed

    def _direct_effects(self, tree: ast.AST) -> tuple[set[str], set[str]]:
        """The names whose values running this may change in place, and the definitions that it may call."""
        handled = set()
        changed = set()
        for node in _run_now(tree):
            if isinstance(node, ast.Call):
                steps = attribute_steps(node.func)
                handled |= _holders(node.func)
                if steps[0] not in _ONLY_LOOK:
                    for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
                        handled |= _holders(argument)
                if steps[0] in self.imported and steps[-1].startswith(_SETS_LIBRARY_STATE):
                    changed.add(_SETTINGS)
                if steps[:2] == ["sys", "path"]:
                    changed.add(_PATH)
            elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
                changed |= _holders(node)
            elif isinstance(node, (*ASSIGNMENTS, ast.Return)) and node.value:
                handled |= _holders(node.value)
            elif isinstance(node, (ast.For, ast.comprehension)):
                handled |= _holders(node.iter)
        if _file_calls(tree, ("save", "dump", "write", "to_csv", "to_pickle", "to_json")):
            changed.add(_FILES)
        return changed | (handled & self.changeable), handled & self.definitions.keys()

    def _effects_of_calling(self, name: str) -> tuple[set[str], set[str]]:
        if name not in self._effects:
            nodes = list(ast.walk(self.definitions[name]))
            changed = {each for node in nodes if isinstance(node, ast.Global) for each in node.names}
            called = set()
            for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
                parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
                local = parameters.union(*map(binds, function.body))
                for line_changes, line_calls in map(self._direct_effects, function.body):
                    changed |= line_changes - local
                    called |= line_calls - local
            self._effects[name] = (changed, called)
        return self._effects[name]


def _run_now(tree: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run with this one: all but the insides of the functions and classes that it defines."""
    pending = [tree]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, DEFINITIONS):
            pending += ast.iter_child_nodes(node)


def _holders(value: ast.expr) -> set[str]:
    """The names whose own objects the expression may give, or be a part of. Arithmetic makes new ones."""
    while isinstance(value, (ast.Attribute, ast.Subscript, ast.Starred)):
        value = value.value
    if isinstance(value, ast.Name):
        return {value.id}
    if isinstance(value, (ast.List, ast.Tuple, ast.Set)):
        return set().union(*map(_holders, value.elts))
    if isinstance(value, ast.Dict):
        return set().union(*map(_holders, value.values))
    return set()


def _may_be_mutable(statement: ast.stmt) -> bool:
    if not isinstance(statement, ASSIGNMENTS) or statement.value is None:
        return True
    fixed = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load)
    return not all(isinstance(node, fixed) for node in ast.walk(statement.value))


def _loop_variables(statement: ast.stmt) -> set[str]:
    loops = [node for node in _run_now(statement) if isinstance(node, (ast.For, ast.comprehension))]
    return {name for loop in loops for name in binds(loop.target)}


def _file_calls(tree: ast.AST, starts: tuple[str, ...]) -> bool:
    calls = [attribute_steps(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return any(steps[-1].startswith(starts) and steps[0] not in _ONLY_LOOK for steps in calls)
