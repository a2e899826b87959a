"""Small things that importers do to Python source."""

from __future__ import annotations

import ast
import re
import symtable
import textwrap
from collections.abc import Collection, Iterator

from grader.pysource.dependencies import IMPORTS, binds

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def indented(code: str) -> str:
    """The code as a function's body. It keeps its layout, unless indenting would change a long string."""
    tree = ast.parse(code)
    body = textwrap.indent(code, "    ")
    try:
        inside = ast.parse(f"if True:\n{body}").body[0]
    except SyntaxError:
        inside = None
    if isinstance(inside, ast.If) and list(map(ast.dump, inside.body)) == list(map(ast.dump, tree.body)):
        return body
    return ast.unparse(ast.If(ast.Constant(True), tree.body or [ast.Pass()], [])).partition("\n")[2]


def outside_names(statements: list[ast.stmt]) -> list[str]:
    """The names that the statements use before they have given them a value themselves, in order."""
    bound: set[str] = set()
    bound_anywhere = set().union(*map(binds, statements))
    found = []
    for node in (each for statement in statements for each in _in_running_order(statement)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        elif isinstance(node, ast.Name) and node.id not in bound:
            found.append(node.id)
        elif isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS)):
            found += sorted(globals_of(node) - (bound_anywhere if isinstance(node, _FUNCTIONS) else bound))
            bound |= binds(node)
        elif isinstance(node, IMPORTS):
            bound |= binds(node)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            bound.add(node.name)
    return list(dict.fromkeys(found))


def globals_of(scope: ast.AST) -> set[str]:
    """The top-level names that a function, a class or a comprehension reads."""
    names = set()
    pending = [symtable.symtable(ast.unparse(scope), "<scope>", "exec")]
    while pending:
        table = pending.pop()
        pending += table.get_children()
        names |= {
            each.get_name() for each in table.get_symbols() if each.is_referenced() and each.is_global()
        }
    return names


def _in_running_order(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS)):
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
        yield ast.Name(node.target.id, ast.Load())
    if isinstance(node, (ast.Assign, ast.AnnAssign, ast.NamedExpr)):
        children.sort(key=lambda child: child is not node.value)
    elif isinstance(node, ast.For):
        children.sort(key=lambda child: child is not node.iter)
    for child in children:
        yield from _in_running_order(child)


def with_paths_beside(code: str, files: Collection[str]) -> str:
    """With each of these files' names as a path beside the code's own file, which then needs `import os`."""
    for name in (each for each in files if not each.endswith(".py")):
        quoted = re.compile(rf"""(?<![\w"'])(["']){re.escape(name)}\1""")
        code = quoted.sub(r"os.path.join(os.path.dirname(__file__), \g<0>)", code)
    return code
