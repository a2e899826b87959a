"""The places in a student's code that can be edited, and what an edit is."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np

from grader.sandbox.inside.inspection.faults import Fault

NUMPY = "__numpy__"
"""The name under which edited code finds numpy."""
COPY = "__copy__"
"""Likewise `copy.deepcopy`."""
LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)
Replacements = Iterator[tuple[Fault, Any]]
"""Nodes that could take the place of one, each with the fault that this would mend."""
_MAY_HAVE_TWINS = (ast.Call, ast.BinOp, ast.Subscript, ast.Compare, ast.Slice)
_POSITION = ("lineno", "col_offset", "end_lineno", "end_col_offset")
_Node = TypeVar("_Node", bound=ast.AST)


@dataclass
class Scope:
    """What is known of one function from running it."""

    parameters: list[str]
    values: dict[str, Any]
    """The last value of each variable; None for one that never got a value."""
    helpers: list[str]
    """The script's functions that take one argument."""
    with_defaults: list[str]
    """Those that have a parameter with a default value."""
    is_numeric: bool
    """Whether it works on arrays or fractions, and not on lists and counts."""
    words: list[str]
    """The strings among the expected results."""
    source: str
    has_labels: bool
    """Whether the results are labels or counts, which an edit can get right by chance."""
    has_right_shape: bool
    """Whether the results are numbers, and as many as they should be."""
    error: str
    """What the code raises on some input; empty if it raises nothing."""
    functions: dict[str, int]
    """The script's functions, each with the number of its parameters; -1 for a stand-in."""
    seen: Mapping[ast.AST, Any]
    """What each expression last gave, on an input that goes wrong."""

    @cached_property
    def sizes(self) -> list[str]:
        """An expression for each size of the arguments."""
        found = []
        for name in self.parameters:
            value = self.values.get(name)
            dimensions: int = getattr(value, "ndim", 0)
            if isinstance(value, (list, tuple, str)) or dimensions:
                found.append(f"len({name})")
            if dimensions == 2:
                found.append(f"{NUMPY}.shape({name})[1]")
        return found

    def shape(self, expression: str) -> tuple[int, ...] | None:
        """Of an expression of ours, on the variables' last values. None if that cannot be told."""
        if expression not in self._shapes:
            self._shapes[expression] = None
            with suppress(Exception):
                self._shapes[expression] = shape_of(eval(expression, {NUMPY: np}, self.values))
        return self._shapes[expression]

    @cached_property
    def _shapes(self) -> dict[str, tuple[int, ...] | None]:
        return {}

    @cached_property
    def scalars(self) -> list[str]:
        return [name for name, value in self.values.items() if isinstance(value, (int, float, np.number))]

    @cached_property
    def scalar_arguments(self) -> list[str]:
        return [name for name in self.scalars if name in self.parameters]

    @cached_property
    def sequences(self) -> list[str]:
        return [name for name, value in self.values.items() if isinstance(value, (list, tuple, np.ndarray))]


@dataclass(eq=False)
class CodeSite:
    """One node, with the way to it from the top-level statement that holds it."""

    node: Any
    parent: CodeSite | None
    attribute: str
    index: int | None
    scope: Scope
    children: list[CodeSite] = field(default_factory=list)

    def ancestors(self) -> Iterator[CodeSite]:
        """From the parent outwards."""
        site = self.parent
        while site:
            yield site
            site = site.parent

    def walk(self) -> Iterator[CodeSite]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def above(self) -> Any:
        """The parent's node."""
        return self.parent.node if self.parent else None

    @property
    def has_value(self) -> bool:
        """False for an expression that was not reached, or that raised."""
        return self.node in self.scope.seen

    @property
    def value(self) -> Any:
        return self.scope.seen.get(self.node)

    @cached_property
    def function(self) -> CodeSite:
        """The function that holds it, or else the top-level statement."""
        outwards = [self, *self.ancestors()]
        return next((each for each in outwards if isinstance(each.node, ast.FunctionDef)), outwards[-1])

    @cached_property
    def inside(self) -> list[CodeSite]:
        return list(self.walk())

    @cached_property
    def twins(self) -> list[CodeSite]:
        """Later expressions in the function that are written just like this one, if this is the first."""
        if not isinstance(self.node, _MAY_HAVE_TWINS):
            return []
        alike = self.function._by_text[self._text]
        return alike[1:] if alike[0] is self else []

    @cached_property
    def _text(self) -> str:
        return ast.unparse(self.node)

    @property
    def header(self) -> str:
        """Of a loop or a branch: its first line, by which a student can tell it from those around it."""
        return self._text.partition(":\n")[0]

    @cached_property
    def _by_text(self) -> dict[str, list[CodeSite]]:
        found: dict[str, list[CodeSite]] = {}
        for each in self.inside:
            if isinstance(each.node, _MAY_HAVE_TWINS):
                found.setdefault(each._text, []).append(each)
        return found

    @cached_property
    def never_read(self) -> list[str]:
        """Of a function: the parameters, and the variables assigned on their own, that nothing reads."""
        targets = [each.node for each in self.inside if each.attribute == "targets"]
        names = [*self.scope.parameters, *(each.id for each in targets if isinstance(each, ast.Name))]
        read = {"self", "_", *names_in(self.node, ast.Load)}
        return [each for each in dict.fromkeys(names) if each not in read]

    @cached_property
    def made_from(self) -> dict[str, list[str]]:
        """Of a function: for each variable, those that are read where it is set."""
        found: dict[str, list[str]] = {}
        for site in self.inside:
            if isinstance(site.node, ast.stmt) and not hasattr(site.node, "body"):
                for name in changed_in(site.node):
                    found.setdefault(name, []).extend(names_in(site.node))
            elif isinstance(site.node, (ast.For, ast.comprehension)):
                for name in names_in(site.node.target):
                    found.setdefault(name, []).extend(names_in(site.node.iter))
        return found

    def named(self, name: str) -> list[CodeSite]:
        """The places inside it that read or set a variable."""
        return [each for each in self.inside if isinstance(each.node, ast.Name) and each.node.id == name]

    @cached_property
    def sources(self) -> list[CodeSite]:
        """Itself, and the statements that set the variables which it is made from, however indirectly."""
        names = names_in(self.node)
        for name in names:
            names += [each for each in self.function.made_from.get(name, ()) if each not in names]
        simple = (each for each in self.function.inside if each.statement is each)
        setting = (each for each in simple if not hasattr(each.node, "body"))
        return [self, *(each for each in setting if not changed_in(each.node).keys().isdisjoint(names))]

    @cached_property
    def uses(self) -> list[CodeSite]:
        """Of an expression: itself, and the places that name the variable which it is stored in."""
        name = getattr(self.above.targets[0], "id", "") if isinstance(self.above, ast.Assign) else ""
        return [self, *self.function.named(name)] if name else [self]

    @cached_property
    def statement(self) -> CodeSite:
        return next(each for each in (self, *self.ancestors()) if isinstance(each.node, ast.stmt))

    @cached_property
    def counters(self) -> list[str]:
        """The variables of the loops and comprehensions around it."""
        targets = []
        for site in self.ancestors():
            if isinstance(site.node, ast.For):
                targets.append(site.node.target)
            elif isinstance(site.node, COMPREHENSIONS):
                targets += [each.target for each in site.node.generators]
            elif isinstance(site.node, ast.While):
                targets += _counted_up(site.node)
        return [name for target in targets for name in names_in(target)]

    def put(self, new: Any) -> None:
        if self.index is None:
            setattr(self.above, self.attribute, new)
        else:
            getattr(self.above, self.attribute)[self.index] = new


class Edit(NamedTuple):
    """A change that may mend the code: each site gets a new node or, for a statement, a list of them."""

    fault: Fault
    about: Any
    """The student's node that is at fault. Its line is the one reported."""
    changes: list[tuple[CodeSite, Any]]
    name: str = ""
    """The variable or function that the fault concerns, if there is one."""
    loop: str = ""
    """Likewise the first line of a loop."""

    @contextmanager
    def applied(self) -> Iterator[None]:
        for site, new in self.changes:
            site.put(_block(new, site.node) if isinstance(new, list) else new)
        try:
            yield
        finally:
            for site, _ in self.changes:
                site.put(site.node)


def _counted_up(loop: ast.While) -> list[ast.expr]:
    """The variable that a `while` compares with a bound, and that the loop adds to."""
    counter = getattr(loop.test, "left", None)
    if not isinstance(counter, ast.Name):
        return []
    steps = (f"{counter.id} += 1", f"{counter.id} = {counter.id} + 1")
    return [counter] if any(ast.unparse(each) in steps for each in loop.body) else []


def _block(statements: list[ast.stmt], anchor: ast.AST) -> ast.stmt:
    """Any number of statements as one, so that no other statement changes its place."""
    return placed(
        ast.If(placed(ast.Constant(True), anchor), statements or [placed(ast.Pass(), anchor)], []), anchor
    )


def sites_of(unit: ast.stmt, scopes: Mapping[ast.AST, Scope]) -> CodeSite:
    """The tree of sites. Annotations, decorators, docstrings and error messages are left out."""
    root = CodeSite(unit, None, "", None, scopes[unit])
    pending = [root]
    for site in pending:
        for attribute, value in ast.iter_fields(site.node):
            is_definition = isinstance(site.node, (ast.FunctionDef, ast.ClassDef, ast.Lambda))
            if attribute == "annotation" or (is_definition and attribute != "body"):
                continue
            members: Any = enumerate(value) if isinstance(value, list) else [(None, value)]
            for index, child in members:
                if _is_editable(child):
                    site.children.append(
                        CodeSite(child, site, attribute, index, scopes.get(child, site.scope))
                    )
        pending += site.children
    return root


def _is_editable(node: object) -> bool:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return False
    if isinstance(node, (ast.Raise, ast.Assert, ast.JoinedStr)):
        return False
    return isinstance(node, (ast.stmt, ast.expr, ast.keyword, ast.comprehension))


def placed(node: _Node, anchor: ast.AST) -> _Node:
    """The node, at the anchor's position in the file."""
    for name in _POSITION:
        setattr(node, name, getattr(anchor, name))
    return node


def altered(node: _Node, **fields: object) -> _Node:
    """A shallow copy with some fields changed."""
    changed = type(node).__new__(type(node))
    vars(changed).update(vars(node), **fields)
    return changed


def build(template: str, anchor: ast.AST, *parts: ast.AST) -> Any:
    """The template's expression or statement, with the anchor for `_` and the parts for `_0`, `_1` and so on."""
    holes = {"_": anchor, **{f"_{index}": part for index, part in enumerate(parts)}}
    return _filled(_parsed(template), holes, anchor)


@cache
def _parsed(template: str) -> ast.AST:
    statement = ast.parse(template).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


def _filled(template: Any, holes: dict[str, ast.AST], anchor: ast.AST) -> Any:
    if isinstance(template, list):
        return [_filled(each, holes, anchor) for each in template]
    if not isinstance(template, ast.AST) or not template._fields:
        return template
    if isinstance(template, ast.Name) and template.id in holes:
        return holes[template.id]
    fields = {name: _filled(value, holes, anchor) for name, value in ast.iter_fields(template)}
    return placed(type(template)(**fields), anchor)


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return list(dict.fromkeys(each.id for each in names if isinstance(each.ctx, context)))


def changed_in(block: ast.AST) -> dict[str, ast.stmt]:
    """The variables that are assigned or written into, each with the statement that does so and uses it most."""
    found: dict[str, ast.stmt] = {}
    most: dict[str, int] = {}
    for node in ast.walk(block):
        targets: list[Any] = []
        if isinstance(node, ast.Assign):
            targets = [each for target in node.targets for each in getattr(target, "elts", [target])]
        elif isinstance(node, ast.AugAssign):
            targets = [node.target]
        elif isinstance(node, ast.Delete):
            targets = node.targets
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            targets = [getattr(node.value.func, "value", None)]
        for target in targets:
            while isinstance(target, ast.Subscript):
                target = target.value
            if isinstance(target, ast.Name) and isinstance(node, ast.stmt):
                uses = sum(getattr(each, "id", "") == target.id for each in ast.walk(node))
                if uses > most.get(target.id, 0):
                    most[target.id] = uses
                    found[target.id] = node
    return found


def called_name(node: ast.AST | None) -> str:
    """`sum` for `sum(x)`, `np.sum(x)` and `x.sum()`; empty for anything but a call."""
    if not isinstance(node, ast.Call):
        return ""
    return node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")


def is_value(site: CodeSite) -> bool:
    """Whether the site is an expression that is read for its value, and is no function or module."""
    node = site.node
    if not isinstance(node, ast.expr) or isinstance(node, (ast.Slice, ast.Starred, ast.Lambda)):
        return False
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or site.attribute == "func":
        return False
    if isinstance(node, ast.Tuple) and site.attribute == "slice":
        return False
    while isinstance(node, ast.Attribute):
        node = node.value
    is_outside = isinstance(node, ast.Name) and node.id not in site.scope.values
    return not (is_outside and isinstance(site.above, ast.Attribute))


def shape_of(value: Any) -> tuple[int, ...] | None:
    """Of a number or an array, and the length of a list; None for anything else."""
    if isinstance(value, (int, float, np.generic)):
        return ()
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    return (len(value),) if isinstance(value, list) else None
