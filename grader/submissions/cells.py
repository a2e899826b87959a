"""One notebook cell as plain Python with the same lines, so that a message can name the cell's own line.

IPython finds its own syntax. It would turn each magic into a call on a running shell, which grading lacks,
so those that define names become Python here and the rest are dropped.
"""

from __future__ import annotations

import keyword
import re
from pathlib import PurePosixPath
from typing import Any

# A quick look, so that IPython is imported and asked only where there may be something to find.
_MAY_BE_MAGIC = re.compile(r"^[ \t]*[%!?]|\?[ \t]*$|=[ \t]*[%!]", re.M)
_MAY_BE_PROMPT = re.compile(r">>>|In \[\d+\]:")
# Cell magics under which the cell is still the student's Python, and what it defines is kept.
_PYTHON_CELL = re.compile(r"%%(?:time|capture|prun|(?:write)?file\s.*\.py[\"']?)(?:\s|$)")
_MEASURED = re.compile(r"%(?:time|prun)\s+(?:--?[\w-]+\s+)*(?P<code>\S.*)")
_RUN = re.compile(r"""%run\s+(?P<options>(?:-\w+\s+)*)(?:(["'])(?P<quoted>.+?)\2|(?P<bare>\S+))""")
_PYLAB_NAMES = "import numpy, numpy as np, matplotlib, matplotlib.pyplot as plt"
_PYLAB_ALL = ("numpy.fft", "numpy.random", "numpy.linalg", "pylab", "numpy")


def cost_of(cell: str) -> int:
    """The most characters that IPython will have to read."""
    cost = len(cell) * len(_MAY_BE_MAGIC.findall(cell))
    if _MAY_BE_PROMPT.search(cell):  # It then looks back along the line from each triple quote.
        cost += sum(len(line) * (line.count('"""') + line.count("'''")) for line in cell.split("\n"))
    return cost


def as_python(cell: str) -> list[str]:
    """The cell's lines. A cell in another language has none."""
    lines = _without_margin(_without_prompts(cell.split("\n")))
    for index, line in enumerate(lines):
        if line.lstrip().startswith("%%"):
            if not _PYTHON_CELL.match(line.lstrip()):
                return []
            lines[index] = ""
        elif _is_code(line):
            break
    lines = _without_margin(lines)
    start = 0
    while magic := _find_magic(lines, start):
        start = _replace_magic(lines, *magic)
    return lines


def _is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _without_margin(lines: list[str]) -> list[str]:
    """Versions of IPython differ on a cell's indent. Going by the first line of code suits them all."""
    first = next(filter(_is_code, lines), "")
    margin = first.removesuffix(first.lstrip())
    return [line.removeprefix(margin) for line in lines]


def _without_prompts(lines: list[str]) -> list[str]:
    if not any(map(_MAY_BE_PROMPT.match, _without_margin(lines))):
        return lines
    from IPython.core.inputtransformer2 import classic_prompt, ipython_prompt

    ended = [f"{line}\n" for line in _without_margin(lines)]
    stripped = [line.removesuffix("\n") for line in ipython_prompt(classic_prompt(ended))]
    return stripped if len(stripped) == len(lines) else lines


def _find_magic(lines: list[str], start: int) -> tuple[int, int] | None:
    """The line and column of the first of IPython's syntax from `start`, where a statement begins."""
    # Indents do not matter to the search, and uneven ones would stop it.
    rest = [f"{line.lstrip()}\n" for line in lines[start:]]
    if not _MAY_BE_MAGIC.search("".join(rest)):
        return None
    from IPython.core import inputtransformer2 as syntax

    try:
        statements = syntax.make_tokens_by_line(rest)
    except (SyntaxError, ValueError, SystemError):
        return None  # The sandbox's loader will say what is wrong with the cell.
    kinds: tuple[Any, ...] = (syntax.HelpEnd, syntax.MagicAssign, syntax.SystemAssign, syntax.EscapedCommand)
    for statement in statements:
        for found in filter(None, (each.find([statement]) for each in kinds)):
            if _MAY_BE_MAGIC.search(rest[found.start_line]):
                line = lines[start + found.start_line]
                return start + found.start_line, len(line) - len(line.lstrip()) + found.start_col
    return None


def _replace_magic(lines: list[str], index: int, column: int) -> int:
    """Put Python in its place, and return the index of the line after it."""
    line = lines[index]
    end = index + 1
    while end < len(lines) and lines[end - 1].endswith("\\"):
        end += 1
    if measured := _MEASURED.fullmatch(line, column):
        lines[index] = line[:column] + measured["code"]
        return end
    indent = line.removesuffix(line.lstrip())
    python = _python_for(line[column:], is_indented=bool(indent))
    if indent:
        python = indent + (python or "pass")
    lines[index:end] = [python] + [""] * (end - index - 1)
    return end


def _python_for(magic: str, is_indented: bool) -> str:
    """One line that defines the names that the magic would."""
    if magic.split()[:1] == ["%pylab"]:
        if is_indented or "--no-import-all" in magic:
            return _PYLAB_NAMES
        return "; ".join([_PYLAB_NAMES, *(f"from {module} import *" for module in _PYLAB_ALL)])
    if run := _RUN.match(magic):
        path = PurePosixPath((run["quoted"] or run["bare"]).replace("\\", "/"))
        return _running(path, shares_names=is_indented or "-i" in run["options"].split())
    return ""


def _running(path: PurePosixPath, shares_names: bool) -> str:
    """`%run`. Where it can be an import it is one, since a line that fails in a module costs only itself."""
    if not path.name:
        return ""
    steps = [*path.parent.parts, path.stem]
    # The comment names the file for the search for helpers, which gives a notebook as a script too.
    comment = f"  # %run {path.as_posix()!r}"
    if shares_names or not all(step.isidentifier() and not keyword.iskeyword(step) for step in steps):
        script = "/".join(steps) + ".py"
        return f"exec(compile(open({script!r}, 'rb').read(), {script!r}, 'exec'), globals()){comment}"
    module = ".".join(steps)
    members = f"vars(__import__('sys').modules[{module!r}]).items()"
    private = f"globals().update((name, value) for name, value in {members} if name[:2] != '__')"
    return f"from {module} import *; {private}{comment}"
