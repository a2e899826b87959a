"""The comments that mark lines of code in an otter master, and its test cells."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from grader.importing.masters.markers import Markers, Region, closest, indent_of
from grader.importing.masters.master import BadMaster, Case, Master, SavedCell
from grader.importing.masters.otter_settings import CaseSettings, QuestionSettings, read_settings
from grader.pysource import statements
from grader.submissions.cells import as_python

MARKERS = Markers(
    ["QUESTION", "PROMPT", "SOLUTION", "TESTS", "TEST CONFIG", "IGNORE", "HIDDEN TESTS"],
    alone=["BEGIN SOLUTION NO PROMPT", "ASSIGNMENT CONFIG"],
    after_code=["SOLUTION", "SOLUTION NO PROMPT"],
)

_IGNORED = Region("IGNORE")
_EDGE = re.compile(r"#\s*(?P<edge>BEGIN|END) (?P<region>SOLUTION|PROMPT)(?P<quiet> NO PROMPT)?\s*$")
_LINE_MARK = re.compile(r"#\s?(?:(?P<gone>SOLUTION NO PROMPT|SEED)\s*$|SOLUTION\b)")
_ONE_TARGET = r"[\w.]+(?:\[[^\[\]]*\])*"
_TARGET = re.compile(rf"\s*{_ONE_TARGET}(?:\s*,\s*{_ONE_TARGET})*\s*=(?!=)")
_TEST_CONFIG = re.compile(
    r"""\s*["']{3}\s*#\s*BEGIN\s*TEST\s*CONFIG.*?\n(?P<settings>.*?)^\s*["']{3};?\s*#\s*END\s*TEST\s*CONFIG.*?$""",
    re.I | re.S | re.M,
)


@dataclass(frozen=True)
class Versions:
    """A code cell's two forms."""

    solved: str
    handed_out: str
    has_solution: bool


def without_ignored(source: str, cell: int) -> str:
    kept = _IGNORED.removed_from(source, cell).split("\n")
    return "\n".join(line for line in kept if not re.search(r"#\s?IGNORE\s*$", line))


def versions_of(source: str, cell: int) -> Versions:
    solved = []
    handed_out = []
    has_solution = False
    regions: list[str] = []
    for line in without_ignored(source, cell).split("\n"):
        edge = _EDGE.search(line)
        mark = _LINE_MARK.search(line)
        if edge:
            _pass_edge(regions, edge["edge"], edge["region"], cell)
            has_solution |= edge["region"] == "SOLUTION"
            if regions == ["SOLUTION"] and edge["edge"] == "BEGIN" and not edge["quiet"]:
                handed_out.append(indent_of(line) + "...")
        else:
            if "PROMPT" not in regions:
                solved.append(_without_mark(line, mark))
            has_solution |= bool(mark)
            if "SOLUTION" not in regions and not (mark and mark["gone"]):
                handed_out.append(_blanked(line) if mark else line)
    if regions:
        raise BadMaster(
            cell, f"`# BEGIN {regions[-1]}` has no `# END {regions[-1]}` after it; is that misspelt?"
        )
    MARKERS.refuse_strays("\n".join(handed_out), cell, is_code=True)
    return Versions("\n".join(solved), "\n".join(handed_out), has_solution)


def _pass_edge(regions: list[str], edge: str, region: str, cell: int) -> None:
    if edge == "BEGIN":
        if region in regions:
            raise BadMaster(cell, f"`# BEGIN {region}` comes twice with no `# END {region}` between.")
        regions.append(region)
    elif region in regions:
        regions.remove(region)
    else:
        raise BadMaster(cell, f"`# END {region}` has no `# BEGIN {region}` before it; is that misspelt?")


def _without_mark(line: str, mark: re.Match[str] | None) -> str:
    return line[: mark.start()].rstrip() if mark else line


def _blanked(line: str) -> str:
    target = _TARGET.match(line)
    return f"{target[0]} ..." if target else indent_of(line) + "..."


def read_case(saved: SavedCell, is_doctest: bool, master: Master) -> tuple[Case, float | None]:
    """The test in a cell, and the points that the cell itself gives it."""
    number = saved.number
    source = without_ignored(saved.source, number)
    settings = CaseSettings()
    first, _, rest = source.lstrip("\n").partition("\n")
    if config := _TEST_CONFIG.match(source):
        settings = read_settings(CaseSettings, config["settings"], number, master)
        source = source[config.end() :]
    elif first.lstrip().startswith("#") and re.search(r"\bhidden\b", first, re.I):
        settings.hidden = True
        source = rest
    source = source.strip("\n")
    if not settings.hidden:
        MARKERS.refuse_strays(source, number, is_code=True)
        for comment in re.findall(r"#.*", source):
            if closest(comment, ["HIDDEN", "HIDDEN TEST"]):
                raise BadMaster(
                    number, f"`{comment}` does not hide this test; make its first line `# HIDDEN`."
                )
    if is_doctest and re.match(r"def test", source) and len(statements.statements(source)) == 1:
        master.remark(
            number, "Its function is called here. otter would not call it without `ok_format: false`."
        )
        is_doctest = False
    if not is_doctest:
        source = _with_call(source, number, master)
    case = Case(
        number,
        source,
        "" if settings.hidden else source,
        0,
        settings.failure_message or settings.name or "",
        settings.success_message or "",
        saved.shown if is_doctest else None,
    )
    return case, settings.points


def _with_call(source: str, cell: int, master: Master) -> str:
    """The cell's function, called with the notebook's variables of its parameters' names."""
    lines = as_python(source)
    try:
        function = ast.parse("\n".join(lines)).body[0]
    except (SyntaxError, ValueError, IndexError):
        return source
    if not isinstance(function, ast.FunctionDef):
        raise BadMaster(cell, "with `ok_format: false`, a test cell must start with a function.")
    words = {
        word for each in master.cells if each.saved.kind == "code" for word in re.findall(r"\w+", each.solved)
    }
    arguments = []
    for parameter in function.args.args:
        if parameter.arg == "env":
            arguments.append("globals()")
        else:
            arguments.append(parameter.arg if parameter.arg in words else "None")
    return "\n".join([*lines[: function.end_lineno], "", f"{function.name}({', '.join(arguments)})"])


def shares_of_points(settings: QuestionSettings, priced: list[float | None], cell: int) -> list[float]:
    """Each test's points. Those without a price of their own share what is left."""
    total = settings.points
    if isinstance(total, list):
        if len(total) != len(priced):
            raise BadMaster(cell, f"`points` lists {len(total)} numbers, but there are {len(priced)} tests.")
        priced = total
        total = None
    elif isinstance(total, dict):
        total = total.get("each", 1) * len(priced)
    given = sum(each or 0 for each in priced)
    if total is None:
        total = given or 1
    if given > total + 1e-9:
        raise BadMaster(cell, f"its tests have {given:g} points in all, but the question has only {total:g}.")
    return [max(0, total - given) / priced.count(None) if each is None else each for each in priced]
