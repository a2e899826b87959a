"""What a piece of source imports, read without running it."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from grader.pysource import statements


def in_source(source: str, package: str = "") -> set[str]:
    """The dotted names that the source imports, or reaches through an import, as in `scipy.stats.norm`."""
    return dotted_names(statements.sound(source), package)


def dotted_names(trees: Iterable[ast.AST], package: str = "") -> set[str]:
    """As `in_source`. Relative imports start from `package`."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = set()
    meanings = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                names.add(alias.name)
                top = top_level(alias.name)
                meanings[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                name = f"{absolute_module(node, package)}.{alias.name}".lstrip(".")
                names.add(name)
                meanings[alias.asname or alias.name] = name
    for node in nodes:
        if isinstance(node, ast.Attribute):
            head, *rest = attribute_steps(node)
            if head in meanings:
                names.add(".".join([meanings[head], *rest]))
        elif isinstance(node, ast.Call):
            names.update(dynamic_import(node))
    return names


def top_level(dotted_name: str) -> str:
    """`sklearn` of `sklearn.cluster.KMeans`."""
    return dotted_name.partition(".")[0]


def module_name(path: str) -> str:
    """`utils.costs` of `utils/costs.py`, and `utils` of `utils/__init__.py`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_of(path: str) -> str:
    """The package from which the relative imports of the file at this relative path start."""
    return path.rpartition("/")[0].replace("/", ".")


def absolute_module(node: ast.ImportFrom, package: str) -> str:
    """The module that `from ... import` names."""
    steps = []
    if node.level:
        steps = package.split(".")
        steps = steps[: len(steps) - node.level + 1]
    return ".".join(filter(None, [*steps, node.module]))


def attribute_steps(node: ast.expr) -> list[str]:
    """`a.b.c` as its three names. The first is "" if the chain starts from anything but a name."""
    steps = []
    while isinstance(node, ast.Attribute):
        steps.append(node.attr)
        node = node.value
    steps.append(node.id if isinstance(node, ast.Name) else "")
    return steps[::-1]


def dynamic_import(call: ast.Call) -> list[str]:
    """The module that a call such as `import_module("scipy")` names, if it is one."""
    if attribute_steps(call.func)[-1] not in ("__import__", "import_module"):
        return []
    return [str(each.value) for each in call.args[:1] if isinstance(each, ast.Constant)]
