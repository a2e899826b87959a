"""Which of a submission's files is the work for an item. Code is only text here: it is never run."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate
from posixpath import basename, dirname, join

from grader.course.course import Course, Exercise
from grader.errors import GradeError
from grader.results import Kind
from grader.submissions.filenames import is_junk, is_named_after, read_name
from grader.submissions.helpers import HelperFinder
from grader.submissions.mentions import mentions_in
from grader.submissions.notebooks import BadNotebook, NotebookTooLarge, code_cells
from grader.submissions.started import blocks, has_answers, is_started, significant_lines
from grader.text import decode_source, escape_controls, listed

MAX_CANDIDATES = 50

_RIVALS_NAMED = 6
_DEFINITION = re.compile(r"^(?:(?:async +)?def|class)[ \t]+(\w+)", re.M)


class AmbiguousWork(Exception):
    """Several different files could be the work. The text is for the student."""


class UnreadableWork(Exception):
    """The work's file is damaged. The text is for the student."""


class OversizedWork(UnreadableWork):
    """The work's file is past a limit. It may well be right, so its score is withheld."""


@dataclass(frozen=True)
class SubmittedCode:
    """A student's script or notebook for one exercise, as Python source, with the files that go with it."""

    path: str
    source: str
    helpers: dict[str, bytes] = field(default_factory=dict)
    """The student's own modules, packages and data, by POSIX path from the code's folder."""
    cell_starts: tuple[int, ...] = ()
    """For a notebook, the line of `source` at which each cell starts. A cell of text has no lines."""
    notes: tuple[str, ...] = ()
    """What the student should know about the choice of file."""
    passed_over: tuple[str, ...] = ()
    """Data that would be among the `helpers`, had there been room for it."""

    def place(self, line: int) -> str:
        cell = bisect_right(self.cell_starts, line)
        return f"cell {cell}, line {line - self.cell_starts[cell - 1] + 1}" if cell else f"line {line}"


def has_work(course: Course, files: Mapping[str, bytes], item: str, stub: str | None = None) -> bool:
    """Whether the files hold work on the item, and not just its stub or a blank sheet.

    In a workspace the student's file has taken the stub's place, so give the `stub` as it was handed out.
    Raises AmbiguousWork or UnreadableWork where there is something, but nothing that can be graded.
    """
    if course.kind(item) == "quiz":
        sheet = find_sheet(files, item, course.item_ids)
        return sheet is not None and has_answers(sheet[1])
    if stub is None:
        stub = "" if course.is_workspace else stub_source(course.exercise(item))
    code = find_code(files, item, stub, course.item_ids)
    return code is not None and is_started(code.source, stub)


def find_code(
    files: Mapping[str, bytes],
    exercise_id: str,
    stub: str,
    others: Collection[str] = (),
    passed_over: Collection[str] = (),
) -> SubmittedCode | None:
    """The student's work on an exercise. With the course's item ids as `others`, none is taken for a copy."""
    paths = _candidates(files, exercise_id, "exercise", others)
    if len(paths) > MAX_CANDIDATES:
        raise AmbiguousWork(
            f"More than {MAX_CANDIDATES} files are named after {exercise_id}; hand in only one."
        )
    readable = []
    damaged = []
    for path in paths:
        try:
            readable.append(read_code(path, files[path], stub))
        except OversizedWork:
            raise  # It may be the later version, so another file is not graded in its place.
        except UnreadableWork as error:
            damaged.append(error)
    worked = [code for code in readable if is_started(code.source, stub)]
    if damaged and not worked:
        raise damaged[0]
    if not readable:
        return None
    worked = _main_files(worked, exercise_id, stub)
    _refuse_rivals({code.path: _compared(code.source) for code in worked}, exercise_id)
    finder = HelperFinder(files, paths, set(others) - {exercise_id})
    chosen = _with_helpers(finder, worked or readable[:1], exercise_id)
    folder = chosen.path.removesuffix(basename(chosen.path))
    wanted = passed_over_for(files, passed_over, exercise_id, others)
    return replace(
        chosen,
        notes=tuple(f"{error} {_shown(chosen.path)} was graded." for error in damaged),
        passed_over=tuple(path.removeprefix(folder) for path in wanted if path.startswith(folder)),
    )


def passed_over_for(
    files: Mapping[str, bytes], passed_over: Collection[str], exercise_id: str, others: Collection[str] = ()
) -> list[str]:
    """Those of a submission's `passed_over` paths on which the exercise's result can depend."""
    if not passed_over:
        return []
    needed = files_for({**dict.fromkeys(passed_over, b""), **files}, exercise_id, "exercise", others)
    return [path for path in needed if path not in files]


def find_sheet(
    files: Mapping[str, bytes], quiz_id: str, others: Collection[str] = ()
) -> tuple[str, bytes] | None:
    """The path and content of the student's answer sheet."""
    paths = _candidates(files, quiz_id, "quiz", others)
    answered = [path for path in paths if has_answers(files[path])] if len(paths) > 1 else paths
    _refuse_rivals({path: significant_lines(decode_source(files[path])) for path in answered}, quiz_id)
    return next(((path, files[path]) for path in answered or paths), None)


def files_for(
    files: Mapping[str, bytes], item_id: str, kind: Kind, others: Collection[str] = ()
) -> dict[str, bytes]:
    """Every file on which the item's result can depend; none if it was not handed in."""
    paths = _candidates(files, item_id, kind, others)
    needed = set(paths)
    if kind == "exercise" and len(paths) <= MAX_CANDIDATES:
        finder = HelperFinder(files, paths, set(others) - {item_id})
        for path in paths:
            with suppress(UnreadableWork):
                needed |= finder.find(path, read_code(path, files[path]).source).in_submission()
    return {path: files[path] for path in sorted(needed)}


def read_code(path: str, content: bytes, stub: str = "") -> SubmittedCode:
    """A script or a notebook as source, without its helpers."""
    if read_name(basename(path)).form != "notebook":
        return SubmittedCode(path, decode_source(content))
    try:
        cells = _without_leftover_stubs(code_cells(content), stub)
    except NotebookTooLarge as error:
        raise OversizedWork(f"{_shown(path)} {error}.") from None
    except BadNotebook as error:
        raise UnreadableWork(f"{_shown(path)} {error}.") from None
    starts = tuple(accumulate(map(len, cells), initial=1))[:-1]
    return SubmittedCode(path, "".join(f"{line}\n" for cell in cells for line in cell), cell_starts=starts)


def stub_source(exercise: Exercise) -> str:
    """The code of the exercise's stub, be that a script or a notebook."""
    try:
        return read_code(exercise.stub.name, exercise.stub.read_bytes()).source
    except UnreadableWork:
        raise GradeError(f"{exercise.stub} is not a notebook that can be read.") from None


def defined_names(source: str) -> set[str]:
    """The functions and classes that the source appears to define at its top level."""
    return set(_DEFINITION.findall(source))


def _candidates(files: Mapping[str, bytes], item_id: str, kind: Kind, others: Collection[str]) -> list[str]:
    def fits(path: str) -> bool:
        name = read_name(basename(path))
        right_form = name.form in ("script", "notebook") if kind == "exercise" else name.answers
        return (
            right_form
            and is_named_after(path, item_id)
            and is_named_after(path, item_id, others)
            and not any(map(is_junk, path.split("/")))
        )

    # Of identical copies, the first is the one reported: a script, near the top, plainly named.
    return sorted(filter(fits, files), key=lambda path: (".ipynb" in path, path.count("/"), len(path), path))


def _refuse_rivals(versions: Mapping[str, tuple[str, ...]], item_id: str) -> None:
    distinct: dict[tuple[str, ...], str] = {}
    for path, lines in versions.items():
        distinct.setdefault(lines, path)
    if len(distinct) > 1:
        raise _ambiguity(list(distinct.values()), item_id)


def _ambiguity(paths: list[str], item_id: str) -> AmbiguousWork:
    names = [_shown(path) for path in paths[:_RIVALS_NAMED]]
    if len(paths) > _RIVALS_NAMED:
        names.append(f"{len(paths) - _RIVALS_NAMED} more")
    return AmbiguousWork(
        f"{listed(names)} hold different work for {item_id}; hand in only the one to be graded."
    )


def _with_helpers(finder: HelperFinder, copies: list[SubmittedCode], item_id: str) -> SubmittedCode:
    """Of copies of the same code, the one that has most of what it names. Their helpers must agree."""
    found = {code.path: finder.find(code.path, code.source) for code in copies}
    chosen = max(copies, key=lambda code: (len(found[code.path].named), len(found[code.path].nearby)))
    helpers = finder.contents(found[chosen.path])
    for code in copies:
        for name, paths in found[code.path].named.items():
            if name.endswith(".py") and len(paths) > 1:
                _refuse_rivals(
                    {path: _compared(decode_source(finder.files[path])) for path in paths}, item_id
                )
            if name in helpers and helpers[name] != finder.files[paths[0]]:
                raise _ambiguity([chosen.path, code.path], item_id)
    return replace(chosen, helpers=helpers)


def _main_files(worked: list[SubmittedCode], item_id: str, stub: str) -> list[SubmittedCode]:
    """Leave out a notebook that only tries the script out, and a module that the work imports."""
    if len(worked) < 2:
        return worked
    aside = set()
    for code in worked:
        mentions = mentions_in(code.source)
        if item_id in mentions.modules and not defined_names(code.source) & defined_names(stub):
            aside.add(code.path)
        aside |= {join(dirname(code.path), f"{module}.py") for module in mentions.modules if "/" in module}
    return [code for code in worked if code.path not in aside] or worked


def _compared(source: str) -> tuple[str, ...]:
    """Equal for a notebook and the script that Jupyter exports from it, which keeps magics as calls."""
    return tuple(line for line in significant_lines(source) if not line.startswith("get_ipython()."))


def _without_leftover_stubs(cells: list[list[str]], stub: str) -> list[list[str]]:
    """Empty each copy of a stub's cell that would replace the work done in a cell above it."""
    stub_blocks = set(blocks(stub))
    written: set[str] = set()
    kept = []
    for cell in cells:
        source = "\n".join(cell)
        names = defined_names(source)
        untouched = bool(names) and stub_blocks.issuperset(blocks(source))
        if not untouched:
            written |= names
        is_leftover = untouched and names <= written and "import " not in source
        kept.append([] if is_leftover else cell)
    return kept


def _shown(path: str) -> str:
    return escape_controls(path, 200).replace("\n", " ")
