"""Writes a test cell as the body of a pytest function, which takes from `student` only what is the student's.

Imports, self-contained helpers and what earlier test cells set up are repeated in the check, where a student
cannot replace them.
"""

from __future__ import annotations

import ast
import builtins
from dataclasses import dataclass, field
from typing import Literal

from grader.importing.masters.master import Case, Cell, Master
from grader.importing.masters.rehearsal import ends_quietly
from grader.importing.source_text import globals_of, outside_names
from grader.pysource import imports, statements
from grader.pysource.dependencies import DEFINITIONS, IMPORTS, binds, in_scope
from grader.pysource.statements import lines_of
from grader.submissions.cells import as_python

ALIAS = "student_work"
"""What a check calls the `student` fixture if the test has its own use for that name."""

_LOOK_AT_ALL_NAMES = ("globals", "locals", "vars", "dir")


@dataclass(frozen=True)
class _Earlier:
    """A top-level statement that runs before a test."""

    node: ast.stmt
    origin: Literal["given", "answer", "test"]


@dataclass
class Body:
    """One check's code, and what it needs around it."""

    code: str = ""
    holder: str = "student"
    imports: list[str] = field(default_factory=list)
    sees: list[str] = field(default_factory=list)
    """The names that it takes from the student."""


def write_body(master: Master, case: Case, is_public: bool) -> Body:
    """The check for a case, or for as much of it as students may see."""
    source = case.public_code if is_public else case.code
    code = _without_docstring("\n".join(as_python(source)))
    if case.output is not None or (case.gives_its_points and source == case.code):
        code = _with_last_line_judged(code, case)
    return _Writer(master, _before(master, case, is_public), code).body


def _before(master: Master, case: Case, is_public: bool) -> list[_Earlier]:
    found: list[_Earlier] = []
    for step in master.steps:
        if isinstance(step, Cell):
            if step.saved.kind == "code":
                found += [
                    _Earlier(each, "answer" if step.is_answer else "given") for each in _parsed(step.solved)
                ]
        elif any(each is case for each in step.cases):
            break
        elif master.tests_are_cells:
            for each in step.cases:
                found += [
                    _Earlier(node, "test") for node in _parsed(each.public_code if is_public else each.code)
                ]
    return found


def _parsed(source: str) -> list[ast.stmt]:
    return statements.sound("\n".join(as_python(source)))


def _without_docstring(code: str) -> str:
    """It has become the check's title."""
    tree = ast.parse(code)
    if len(tree.body) < 2 or not ast.get_docstring(tree) or tree.body[1].lineno == tree.body[0].end_lineno:
        return code
    return "\n".join(code.split("\n")[tree.body[0].end_lineno :])


def _with_last_line_judged(code: str, case: Case) -> str:
    """With the cell's result compared to the saved output, or taken as the points earned."""
    top_level = ast.parse(code).body
    last = top_level[-1] if top_level else None
    if not isinstance(last, ast.Expr) or ends_quietly(code):
        return f"{code}\nassert_output(capsys, {case.output!r})"
    lines = code.split("\n")
    start = lines[: last.lineno - 1] + [lines[last.lineno - 1].encode()[: last.col_offset].decode()]
    result = ast.unparse(last.value)
    if case.output is None:
        judged = f"partial_credit(({result}) / {case.points:g})"
    elif case.output == "True" and isinstance(last.value, ast.Compare):
        judged = f"assert {result}\nassert_output(capsys, '')"
    else:
        judged = f"assert_output(capsys, {case.output!r}, {result})"
    return "\n".join(start) + judged


class _Writer:
    """Finds where each name that the code uses comes from."""

    def __init__(self, master: Master, earlier: list[_Earlier], code: str) -> None:
        self.earlier = earlier
        self.body = Body()
        self.repeated: set[int] = set()
        """The indexes of the earlier statements that the check runs again."""
        self.notebook_names = {name for each in earlier if each.origin != "test" for name in binds(each.node)}
        self.star_imports = [ast.unparse(each.node) for each in earlier if _is_star_import(each.node)]
        tree = ast.parse(code)
        lines = code.split("\n")
        for statement in filter(_is_star_import, tree.body):  # Not allowed inside a function.
            self.body.imports.append(ast.unparse(statement))
            self.star_imports.append(ast.unparse(statement))
            lines[statement.lineno - 1 : lines_of(statement).stop] = [""] * len(lines_of(statement))
        for name in outside_names(tree.body):
            self._provide(name, len(earlier))
        set_up = [ast.unparse(earlier[index].node) for index in sorted(self.repeated)]
        self._finish("\n".join([*set_up, *lines]).strip("\n"), master.tests_are_cells)

    def _provide(self, name: str, before: int) -> None:
        binders = [index for index in range(before) if name in binds(self.earlier[index].node)]
        if not binders:
            if not hasattr(builtins, name):
                self.body.imports += self.star_imports
            if name == "display":
                self.body.imports.append("from IPython.display import display")
            return
        last = self.earlier[binders[-1]]
        if _imports_of(name, last.node):
            self.body.imports += [
                line for index in binders for line in _imports_of(name, self.earlier[index].node)
            ]
        elif last.origin == "test" and not self._is_put_back(name, binders):
            for index in range(binders[-1], before):
                if index == binders[-1] or _sets_up(self.earlier[index], name):
                    self._repeat(index)
        elif self._is_self_contained(name, set()):
            self._repeat(binders[-1])
        elif name not in self.body.sees:
            self.body.sees.append(name)

    def _repeat(self, index: int) -> None:
        if index not in self.repeated:
            self.repeated.add(index)
            node = self.earlier[index].node
            for name in outside_names([node]):
                self._provide(name, len(self.earlier) if isinstance(node, DEFINITIONS) else index)

    def _is_put_back(self, name: str, binders: list[int]) -> bool:
        """Whether a test only took the student's function away for a while."""
        return any(
            self.earlier[index].origin != "test" and isinstance(self.earlier[index].node, DEFINITIONS)
            for index in binders
        )

    def _is_self_contained(self, name: str, visited: set[str]) -> bool:
        """Whether it is a function that the notebook gives, and that needs nothing of the student's."""
        binders = [each for each in self.earlier if name in binds(each.node)]
        if name in visited or all(_imports_of(name, each.node) for each in binders):
            return True
        only = binders[0]
        if len(binders) > 1 or only.origin != "given" or not isinstance(only.node, ast.FunctionDef):
            return False
        return all(self._is_self_contained(each, visited | {name}) for each in globals_of(only.node))

    def _finish(self, code: str, shares_names: bool) -> None:
        body = self.body
        tree = ast.parse(code)
        nodes = list(ast.walk(tree))
        if any(isinstance(node, ast.Name) and node.id == "student" for node in nodes):
            body.holder = ALIAS
        shared = self._shared_names(tree) if shares_names else set()
        taken = [f"{name} = {body.holder}.{name}" for name in body.sees if name not in shared]
        body.sees += sorted(shared.difference(body.sees))
        if any(map(_looks_at_all_names, nodes)):
            texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
            body.sees += sorted(self.notebook_names.intersection(texts).difference(body.sees))
        redirected = ast.unparse(_Redirect(body.holder, shared).visit(ast.parse(code)))
        if redirected != ast.unparse(tree):
            code = redirected
        body.code = "\n".join([*taken, code])

    def _shared_names(self, tree: ast.Module) -> set[str]:
        """The names that the test sets or deletes, and that the notebook's own functions read."""
        definitions = [each.node for each in self.earlier if each.origin != "test"]
        read = {name for each in definitions if isinstance(each, DEFINITIONS) for name in globals_of(each)}
        nodes = [node for each in tree.body for node in in_scope(each) if isinstance(node, ast.Name)]
        changed = {node.id for node in nodes if not isinstance(node.ctx, ast.Load)}
        return changed & read


class _Redirect(ast.NodeTransformer):
    """Makes the test's use of the notebook's own namespace a use of the student's."""

    def __init__(self, holder: str, shared: set[str]) -> None:
        self.holder = ast.Name(holder, ast.Load())
        self.shared = shared

    def visit(self, node: ast.AST) -> ast.AST:
        if _looks_at_all_names(node):
            return ast.Call(ast.Name("variables_of", ast.Load()), [self.holder], [])
        if isinstance(node, ast.Name) and node.id in self.shared:
            return ast.Attribute(self.holder, node.id, node.ctx)
        if isinstance(
            node, (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
        ):
            return _Redirect(self.holder.id, self.shared & globals_of(node)).generic_visit(node)
        return self.generic_visit(node)


def _looks_at_all_names(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or node.args:
        return False
    return isinstance(node.func, ast.Name) and node.func.id in _LOOK_AT_ALL_NAMES


def _is_star_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"


def _imports_of(name: str, statement: ast.stmt) -> list[str]:
    """The import that gives the name, if the statement is or holds one."""
    found = [node for node in in_scope(statement) if isinstance(node, IMPORTS)]
    singles = [single for node in found for single in statements.one_import_each(node)]
    return [ast.unparse(single) for single in singles if name in binds(single)][:1]


def _sets_up(earlier: _Earlier, name: str) -> bool:
    """Whether it is a test's line such as `model.fit(X)` or `table[0] = 1`, which asserts nothing."""
    nodes = list(in_scope(earlier.node))
    if earlier.origin != "test" or any(isinstance(node, (ast.Assert, ast.Raise)) for node in nodes):
        return False
    targets = [
        node.value.func for node in nodes if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    ]
    targets += [
        node
        for node in nodes
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store)
    ]
    return any(
        isinstance(target, (ast.Attribute, ast.Subscript))
        and imports.attribute_steps(target.value)[0] == name
        for target in targets
    )
