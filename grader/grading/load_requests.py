"""What a sandbox is told in order to load one exercise's code, be it a student's or the reference."""

from __future__ import annotations

import ast
import re
from pathlib import Path

from grader.course.course import Exercise
from grader.grading.public_files import code_files
from grader.pysource import dependencies, imports, places, statements
from grader.pysource.dependencies import DEFINITIONS, IMPORTS
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.inside.places import Places
from grader.submissions.helpers import HelperFinder
from grader.submissions.work import SubmittedCode
from grader.text import decode_source

_NEVER_HELPERS = ("mistakes.py", "alternatives.py", "conftest.py")
_WORD = re.compile(r"\w+")


class LoadRequests:
    """Makes an exercise's load requests. `stub` is the stub as it was handed out."""

    def __init__(self, exercise: Exercise, stub: str) -> None:
        spec = exercise.spec
        self.name = exercise.id
        self.graded = list(dict.fromkeys(spec.functions()))
        self.has_rules = any(
            [spec.ban, spec.require, *(part.ban + part.require for part in spec.parts.values())]
        )
        self.public = set(code_files(exercise))
        in_stub = statements.sound(stub)
        in_reference = statements.sound(_source(exercise.reference))
        self.stub_names = sorted(_names_given(in_stub))
        self.asked = _asked_by_suites(exercise, _names_given([*in_stub, *in_reference]))
        self.sees = {name: part.sees for name, part in spec.parts.items() if part.sees}
        seen = {name for names in self.sees.values() for name in names}
        self.seen = sorted(seen)
        self.reused = sorted(seen & places.reused_names(in_reference or in_stub, self.sees)) if seen else []
        self.before_each_cell = _source(exercise.before_each_cell)
        self.definitions = {each.name for each in in_stub if isinstance(each, DEFINITIONS)}
        self.definitions |= {each.name for each in in_reference if isinstance(each, DEFINITIONS)}
        self.definitions -= _assigned(in_stub) | _assigned(in_reference)
        self.stubs = {}
        for each in in_stub:
            name = statements.placeholder_name(each)
            if name in seen and name not in self.reused and ast.unparse(each).endswith("..."):
                self.stubs[name] = ast.dump(each)
            if isinstance(each, DEFINITIONS) and not statements.is_unwritten(each):
                name = each.name
            if name in self.graded:
                self.stubs[name] = ast.dump(each)

    def for_code(self, code: SubmittedCode) -> LoadRequest:
        """A new request, of which nothing has been learnt yet."""
        # Only names that the code has itself are sent: the others would tell it what hidden checks use.
        words = set(_WORD.findall(code.source)) if self.asked else set()
        answers = list(dict.fromkeys([*self.graded, *self.seen, *sorted(self.asked & words)]))
        files = {name: content for name, content in code.helpers.items() if name not in self.public}
        return LoadRequest(
            self.name,
            code.source,
            modules={name: decode_source(content) for name, content in files.items() if name.endswith(".py")},
            files=files,
            stubs=self.stubs,
            answers=answers,
            variables=[name for name in answers if name not in self.definitions],
            wanted=self.stub_names,
            sees=self.sees,
            reused=self.reused,
            before_each_cell=self.before_each_cell,
            cell_starts=self._cell_starts(code),
            wants_usage=self.graded if self.has_rules else [],
        )

    def places(self) -> Places | None:
        """For running the course's own code in this process. None if no part has a place."""
        return Places(self.sees, self.reused) if self.sees else None

    def _cell_starts(self, code: SubmittedCode) -> list[int]:
        if not self.before_each_cell:
            return []
        return list(code.cell_starts) or places.cell_starts(code.source)


def reference_code(exercise: Exercise) -> SubmittedCode:
    """The reference, with the modules and data beside it that it uses. Checks and known answers stay out."""
    name = exercise.reference.name
    source = decode_source(exercise.reference.read_bytes())
    files = {
        path.relative_to(exercise.private).as_posix(): path.read_bytes()
        for path in exercise.private.rglob("*")
        if path.is_file() and not _is_secret(path) and "__pycache__" not in path.parts
    }
    finder = HelperFinder(files, [name], ())
    return SubmittedCode(name, source, finder.contents(finder.find(name, source)))


def _is_secret(path: Path) -> bool:
    return path.name in _NEVER_HELPERS or path.match("test_*.py")


def _source(path: Path) -> str:
    """A workspace has no reference and no hidden suite."""
    if path.is_file():
        return decode_source(path.read_bytes())
    return ""


def _names_given(top_level: list[ast.stmt]) -> set[str]:
    return {name for each in top_level if not isinstance(each, IMPORTS) for name in dependencies.binds(each)}


def _assigned(top_level: list[ast.stmt]) -> set[str]:
    return _names_given([each for each in top_level if isinstance(each, dependencies.ASSIGNMENTS)])


def _asked_by_suites(exercise: Exercise, offered: set[str]) -> set[str]:
    """The names that the suites take from the exercise's module, or from the `student` fixture."""
    asked = set()
    for path in (exercise.hidden_suite, exercise.public_suite):
        suite = statements.sound(_source(path))
        nodes = [node for each in suite for node in ast.walk(each)]
        chains = [name.split(".") for name in imports.dotted_names(suite)]
        chains += [imports.attribute_steps(node) for node in nodes if isinstance(node, ast.Attribute)]
        asked |= {steps[1] for steps in chains if len(steps) > 1 and steps[0] in (exercise.id, "student")}
        if "*" in asked:
            asked |= {node.id for node in nodes if isinstance(node, ast.Name)}
    return asked & offered
