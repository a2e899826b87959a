"""Which of a submission's files is the work for an item. Code is only ever text here: never parsed or run."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate
from posixpath import basename, dirname

from grader.course.course import Course
from grader.results import Kind
from grader.submissions.filenames import is_junk, is_named_after, is_test, original_name, read_name
from grader.submissions.notebooks import BadNotebook, NotebookTooLarge, code_cells
from grader.submissions.started import blocks, is_started, significant_lines
from grader.submissions.started import has_answers as has_answers
from grader.text import decode_source, escape_controls, listed

MAX_CANDIDATES = 50

_RIVALS_NAMED = 6
_DEFINITION = re.compile(r"^(?:(?:async +)?def|class)[ \t]+(\w+)", re.M)
_IMPORT = re.compile(r"\b(?:import|from)[ \t]+([\w., \t]+)")
_QUOTED = re.compile(r"""[^"'/\\\n]+""")


class AmbiguousWork(Exception):
    """Several different files could be the work. The text is for the student."""


class UnreadableWork(Exception):
    """The work's file is damaged. The text is for the student."""


class OversizedWork(UnreadableWork):
    """The work's file is past a limit. It may well be right, so its score is withheld."""


@dataclass(frozen=True)
class SubmittedCode:
    path: str
    source: str
    helpers: dict[str, bytes] = field(default_factory=dict)
    """The files beside it that it mentions, directly or through one another, by bare name."""
    cell_starts: tuple[int, ...] = ()
    """For a notebook, the line of `source` at which each cell starts. A cell of text has no lines."""
    notes: tuple[str, ...] = ()
    """What the student should know about the choice of file."""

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
        stub = "" if course.is_workspace else decode_source(course.exercise(item).stub.read_bytes())
    code = find_code(files, item, stub, course.item_ids)
    return code is not None and is_started(code.source, stub)


def find_code(
    files: Mapping[str, bytes], exercise_id: str, stub: str, others: Collection[str] = ()
) -> SubmittedCode | None:
    """The student's work on an exercise. With the course's item ids as `others`, none is taken for a copy."""
    paths = _candidates(files, exercise_id, "exercise", others)
    if len(paths) > MAX_CANDIDATES:
        raise AmbiguousWork(
            f"More than {MAX_CANDIDATES} files are named after {exercise_id}; hand in only one."
        )
    readable, damaged = [], []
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
    _refuse_rivals({code.path: significant_lines(code.source) for code in worked}, exercise_id)
    copies = list(map(_Helpers(files, paths, exercise_id).added_to, worked or readable[:1]))
    chosen = max(copies, key=lambda code: len(code.helpers))
    for copy in copies:
        if any(chosen.helpers.get(name, content) != content for name, content in copy.helpers.items()):
            raise _ambiguity([chosen.path, copy.path], exercise_id)
    return replace(chosen, notes=tuple(f"{error} {_shown(chosen.path)} was graded." for error in damaged))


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
    helpers = _Helpers(files, paths, item_id)
    for path in paths if kind == "exercise" and len(paths) <= MAX_CANDIDATES else ():
        with suppress(UnreadableWork):
            needed.update(*helpers.paths(read_code(path, files[path])).values())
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


def is_untouched(source: str, stub: str) -> bool:
    return not is_started(source, stub)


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
    names += [f"{len(paths) - _RIVALS_NAMED} more"] if len(paths) > _RIVALS_NAMED else []
    return AmbiguousWork(
        f"{listed(names)} hold different work for {item_id}; hand in only the one to be graded."
    )


class _Helpers:
    """Finds the files that an item's code uses. Other candidates for the item are never among them."""

    def __init__(self, files: Mapping[str, bytes], candidates: Collection[str], item_id: str) -> None:
        self.files, self.candidates, self.item_id = files, candidates, item_id
        self.mentions = cache(lambda path: _mentioned_names(decode_source(files[path])))

    def paths(self, code: SubmittedCode) -> dict[str, list[str]]:
        """For each name by which the code uses a helper, the files that could be it."""
        beside = self._in(dirname(code.path))
        used: dict[str, list[str]] = {}
        pending = [_mentioned_names(code.source)] if beside else []
        while pending:
            for name in sorted((beside.keys() & pending.pop()) - used.keys()):
                used[name] = beside[name]
                pending += [self.mentions(path) for path in beside[name] if name.endswith(".py")]
        return used

    def added_to(self, code: SubmittedCode) -> SubmittedCode:
        used = self.paths(code)
        for name, paths in used.items():
            if name.endswith(".py") and len(paths) > 1:
                _refuse_rivals(
                    {path: significant_lines(decode_source(self.files[path])) for path in paths}, self.item_id
                )
        return replace(code, helpers={name: self.files[paths[0]] for name, paths in used.items()})

    def _in(self, folder: str) -> dict[str, list[str]]:
        exact: dict[str, list[str]] = {}
        renamed: dict[str, list[str]] = {}
        for path in sorted(self.files):
            name = basename(path)
            if dirname(path) == folder and not (path in self.candidates or is_junk(name) or is_test(name)):
                exact[name] = [path]
                # An LMS renames a helper as it does any file, while the import still says `utils`.
                renamed.setdefault(original_name(name), []).append(path)
        return renamed | exact


def _mentioned_names(source: str) -> set[str]:
    """The names of files that the source may import or open."""
    quoted = set(_QUOTED.findall(source))
    modules = {word for words in _IMPORT.findall(source) for word in re.findall(r"\w+", words)}
    return quoted | {f"{module}.py" for module in modules | quoted}


def _without_leftover_stubs(cells: list[list[str]], stub: str) -> list[list[str]]:
    """Empty each copy of a stub's cell that would replace the work done in a cell above it."""
    stub_blocks = set(blocks(stub))
    written: set[str] = set()
    kept = []
    for cell in cells:
        source = "\n".join(cell)
        names = defined_names(source)
        untouched = bool(names) and stub_blocks.issuperset(blocks(source))
        written |= set() if untouched else names
        kept.append([] if untouched and names <= written and "import " not in source else cell)
    return kept


def _shown(path: str) -> str:
    return escape_controls(path, 200).replace("\n", " ")
