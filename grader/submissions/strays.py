"""Work in a file that is not named after its item, such as `ada.py` or `Untitled3.ipynb`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import filterfalse
from posixpath import basename, dirname, join

from grader.course.course import Course
from grader.errors import GradeError
from grader.results import Kind
from grader.submission import Submission
from grader.submissions import work
from grader.submissions.filenames import FileForm, is_named_after, is_test, read_name
from grader.submissions.hand_answers import has_work_or_answers
from grader.submissions.started import has_answers
from grader.text import decode, escape_controls, listed

_MAX_NOTES = 30
_COURSE_FILES = ("course.yaml", "exercise.yaml", "plots.py", "probes.py", "mistakes.py", "alternatives.py")
_ENDINGS: dict[FileForm, str] = {"script": ".py", "notebook": ".ipynb", "sheet": ".answers.yaml"}
_SHEET_KEY = re.compile(r"""^["']?([\w.-]+)["']? *:""", re.M)


def adopt_strays(submission: Submission, course: Course, items: Sequence[str] | None = None) -> Submission:
    """See `Strays`. For a whole class, make one of those and use it for everyone."""
    return Strays(course, items).adopt(submission)


class Strays:
    """Gives a misnamed file a second name, `<item> (<its own>).py`, where the item has no work otherwise.

    The file goes to each item for which it has a function or question that no other item in scope has;
    failing that, to the one item with which it has most in common.
    """

    def __init__(self, course: Course, items: Sequence[str] | None = None) -> None:
        self.course = course
        self.all_items = course.item_ids
        self.items = self.all_items if items is None else items

    def adopt(self, submission: Submission) -> Submission:
        files = submission.files
        added = {}
        notes = []
        has_work = cache(partial(self._has_work, files))
        for path, form in self._strays(files).items():
            sure, possible = self._owners(path, files[path], form)
            for item in filterfalse(has_work, sure):
                own_name = re.sub(r"[()]", "", read_name(basename(path)).stems[0])[:100]
                alias = join(dirname(path), f"{item} ({own_name}){_ENDINGS[form]}")
                added[alias] = files[path]
                notes.append(
                    f"{escape_controls(path, 200)} holds work for {item}, and was read as {escape_controls(alias)}."
                )
            if names := [item + _ENDINGS[form] for item in filterfalse(has_work, possible)]:
                notes.append(f"{escape_controls(path, 200)} was not graded; rename it {listed(names, 'or')}.")
        return replace(submission, files={**files, **added}, notes=(*submission.notes, *notes[:_MAX_NOTES]))

    def _strays(self, files: Mapping[str, bytes]) -> dict[str, FileForm]:
        strays: dict[str, FileForm] = {}
        named_code = []
        for path in files:
            name = read_name(basename(path))
            if name.form is None or is_test(basename(path)) or basename(path) in _COURSE_FILES:
                continue
            owner = next((item for item in self.all_items if is_named_after(path, item)), None)
            if owner is None or (name.form == "sheet" and not name.answers):
                strays[path] = name.form
            elif owner in self.course.exercise_ids:
                named_code.append(owner)
        for exercise in dict.fromkeys(named_code) if strays else ():
            for helper in work.files_for(files, exercise, "exercise"):
                strays.pop(helper, None)
        return strays

    def _owners(self, path: str, content: bytes, form: FileForm) -> tuple[list[str], list[str]]:
        """The items that the file is for and, where that cannot be told, those that it could be for."""
        found: set[str] | None = None
        if form == "sheet":
            found = set(_SHEET_KEY.findall(decode(content, errors="replace")))
            if "questions" in found or not has_answers(content):  # A quiz's own file, or a blank.
                return [], []
        else:
            with suppress(work.UnreadableWork):
                found = work.defined_names(work.read_code(path, content).source)
        wanted = self._questions if form == "sheet" else self._functions
        stem = read_name(basename(path)).stems[0].casefold()
        in_name = [item for item in wanted if re.search(rf"(?<![^\W_]){re.escape(item.casefold())}", stem)]
        if found is None:
            return in_name or list(wanted), []  # Whichever it was meant for, its owner must be told.
        shared = {item: names & found for item, names in wanted.items() if names & found}
        telling = [item for item in shared if shared[item] - _union(shared, without=item)]
        if telling and form != "sheet":
            return telling, []
        if by_name := [item for item in in_name if item in shared]:
            return [max(by_name, key=len)], []
        most = max(map(len, shared.values()), default=0)
        best = [item for item in shared if len(shared[item]) == most]
        return (best, []) if len(best) == 1 else ([], best)

    @cached_property
    def _functions(self) -> dict[str, set[str]]:
        specs = {item: self.course.exercise(item).spec for item in self._parts("exercise")}
        return {item: set(spec.functions()) for item, spec in specs.items()}

    @cached_property
    def _questions(self) -> dict[str, set[str]]:
        return self._parts("quiz")

    def _parts(self, kind: Kind) -> dict[str, set[str]]:
        parts = {}
        for item in self.items:
            with suppress(GradeError):  # An invalid item is to stop only the command that grades it.
                if self.course.kind(item) == kind:
                    parts[item] = set(self.course.points(item))
        return parts

    def _has_work(self, files: Mapping[str, bytes], item: str) -> bool:
        try:
            return has_work_or_answers(self.course, files, item)
        except (work.AmbiguousWork, work.UnreadableWork):
            return True


def _union(sets: Mapping[str, set[str]], without: str) -> set[str]:
    return set().union(*(names for item, names in sets.items() if item != without))
