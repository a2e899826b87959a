"""Makes an exercise of a pytest or unittest file and its solution. The file becomes the hidden suite."""

from __future__ import annotations

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.errors import GradeError
from grader.importing import data_files, stubs
from grader.importing.installing import OWN_CHECKS, Compiled, Installation
from grader.importing.source_text import with_paths_beside
from grader.importing.trial import failing_checks
from grader.pysource import imports, statements
from grader.pysource.dependencies import DEFINITIONS
from grader.text import decode_source, listed, plain_newlines

MAX_SOURCE_BYTES = 5 << 20

_FAILURES_NAMED = 5
_LESSON = "# {title}\n\n{about}Write {parts} in `{id}.py`.\n"


class PytestFile:
    """A file of tests, and the solution that passes them. Raises GradeError if the two do not go together."""

    def __init__(self, path: Path, solution_path: Path) -> None:
        self.path = path
        self.solution_path = solution_path
        self.source, self.tree = _read(path)
        self.solution_source, self.solution = _read(solution_path)
        self.statements = {name: each for each in self.solution.body for name in stubs.names_of(each)}
        """What gives each of the solution's names its value."""
        self.module = self._module_under_test()
        self.tests = list(_tests_in(self.tree.body, None))
        if not self.tests:
            raise GradeError(
                f"{path} has no tests. Give the file of tests first, and the solution with --solution."
            )
        self.tested = self._taken_by([self.tree])
        self.parts = {test: part for test, owner in self.tests if (part := self._part_of(test, owner))}

    def compile(self, exercise_id: str, root: Path, overwrite: bool) -> tuple[Installation, list[str]]:
        """What to write in the course at `root`, and what the author should know. Nothing is written yet."""
        never = [
            self.path,
            self.solution_path,
            self.path.with_name(f"{self.module}.py"),
            root / "course.yaml",
        ]
        for_solution = data_files.files_named(self.solution_path.parent, [self.solution_source], never)
        for_tests = data_files.files_at(self.path.parent, ["conftest.py"], never)
        sources = [self.source, *map(decode_source, for_tests.values())]
        for_tests |= data_files.files_named(self.path.parent, sources, never)
        files = for_tests | for_solution
        # The tests' own data is handed out only if the code under test has to read it.
        for readable in (for_solution, files):
            public = sorted(name for name in readable if not name.endswith(".py"))
            installation = Installation(root, self._compiled(exercise_id, files, public), overwrite)
            failures = failing_checks(installation)
            if not failures:
                return installation, self._remarks(public, for_solution)
            if not any(name not in public and not name.endswith(".py") for name in files):
                break
        reasons = [f"  {name}: {why}" for name, why in failures.items()][:_FAILURES_NAMED]
        raise GradeError(
            "\n".join([f"{self.solution_path.name} does not pass these tests here:", *reasons])
            + "\nMend them or mark them as skipped, and import again."
        )

    def _remarks(self, public: list[str], for_solution: dict[str, bytes]) -> list[str]:
        remarks = ["Every test is hidden. For checks that students can run, copy some to test_public.py."]
        if public:
            remarks.append(f"Students get {listed(public)}, since the code under test needs to read that.")
        if helpers := [name for name in for_solution if name.endswith(".py")]:
            remarks.append(f"The solution imports {listed(helpers)}, which students do not get.")
        definitions = [self.statements[name] for name in dict.fromkeys(self.parts.values())]
        if bare := [
            f"`{each.name}`"
            for each in definitions
            if isinstance(each, DEFINITIONS) and not ast.get_docstring(each)
        ]:
            remarks.append(
                f"There is no docstring on {listed(bare)}, so the stub does not say what to write."
            )
        return remarks

    def _compiled(self, exercise_id: str, files: dict[str, bytes], public: list[str]) -> Compiled:
        made = Compiled(exercise_id)
        counts = Counter(self.parts.values())
        order = [name for name in self.statements if name in counts]
        parts: dict[str, dict[str, Any]] = {name: {"points": counts[name]} for name in order}
        for name in order:
            # Only earlier parts, so that two that call each other make no circle.
            if used := [each for each in order[: order.index(name)] if each in self._needed_by(name)]:
                parts[name]["uses"] = used
        title = exercise_id.replace("_", " ").capitalize()
        about = f"{ast.get_docstring(self.solution) or ''}\n\n".lstrip()
        names = listed([f"`{name}`" for name in order])
        suite = self._marked_suite(exercise_id, [name for name in files if name not in public])
        made.files = {
            made.public(f"{exercise_id}.py"): stubs.stub_of(self.solution, self.tested).encode(),
            made.public("README.md"): _LESSON.format(
                title=title, about=about, parts=names, id=exercise_id
            ).encode(),
            made.private(f"{exercise_id}.py"): self.solution_source.encode(),
            made.private("test_hidden.py"): (suite + OWN_CHECKS).encode(),
        }
        for name, content in files.items():
            made.files[made.public(name) if name in public else made.private(name)] = content
        settings: dict[str, Any] = {"title": title, "parts": parts}
        if patterns := data_files.file_patterns(public):
            settings["files"] = patterns
        made.settings[made.public("exercise.yaml")] = settings
        return made

    def _marked_suite(self, exercise_id: str, private_files: list[str]) -> str:
        """The file as it is, but with each test's part marked, and the module under the exercise's name."""
        lines = self.source.split("\n")
        if len(set(self.parts.values())) > 1:
            for test, part in reversed(self.parts.items()):
                start = statements.lines_of(test).start
                lines.insert(start, f'{lines[start][: test.col_offset]}@pytest.mark.part("{part}")')
        suite = with_paths_beside("\n".join(lines).rstrip() + "\n", private_files)
        if exercise_id != self.module:
            suite = re.sub(rf"(?m)^(\s*from ){self.module}(?= import)", rf"\g<1>{exercise_id}", suite)
            suite = re.sub(rf"(?m)^(\s*import ){self.module}(?= as )", rf"\g<1>{exercise_id}", suite)
            suite = re.sub(
                rf"(?m)^(\s*import )({self.module})\b(?! as )", rf"\g<1>{exercise_id} as \2", suite
            )
            suite = re.sub(rf"""(?<=["']){self.module}(?=\.\w[\w.]*["'])(?!\.py["'])""", exercise_id, suite)
        lines = suite.split("\n")
        first = next(each for each in self.tree.body if not _must_come_first(each))
        for module in ("pytest", "os"):
            if f"{module}." in suite and f"import {module}" not in lines:
                lines.insert(statements.lines_of(first).start, f"import {module}")
        return "\n".join(lines)

    def _module_under_test(self) -> str:
        """What the tests call the solution, whose own file may have another name."""
        nodes = list(ast.walk(self.tree))
        imported = imports.dotted_names(self.tree.body)
        modules = sorted(set(map(imports.top_level, imported)) - {"", "pytest", *sys.stdlib_module_names})
        if self.solution_path.stem in modules:
            return self.solution_path.stem
        for module in modules:
            if _names_from(module, self.tree, nodes) & self.statements.keys():
                return module
        raise GradeError(
            f"{self.path} imports nothing that {self.solution_path} defines. It needs a line such as "
            f"`from {self.solution_path.stem} import ...`."
        )

    def _taken_by(self, code: list[ast.AST]) -> list[str]:
        """The solution's names that this code of the tests mentions, in the solution's order."""
        nodes = [node for each in code for node in ast.walk(each)]
        taken = _names_from(self.module, self.tree, nodes)
        return [name for name in self.statements if name in taken]

    def _part_of(self, test: ast.FunctionDef, owner: ast.ClassDef | None) -> str:
        """What the test is about: of what it mentions, the definition that builds on the others."""
        mentioned = self._taken_by([test]) or self._taken_by(self._with_helpers(test, owner)) or self.tested
        definitions = [name for name in mentioned if _is_work(self.statements[name])]
        if not definitions:
            definitions = [
                name
                for name in self._taken_by(self._with_helpers(test, owner))
                if _is_work(self.statements[name])
            ]
        candidates = definitions or mentioned
        named = [name for name in candidates if name.lower() in test.name.lower()]
        outermost = [
            name for name in candidates if not any(name in self._needed_by(each) for each in candidates)
        ]
        return max(named, key=len, default="") or "".join((outermost or candidates)[-1:])

    def _with_helpers(self, test: ast.FunctionDef, owner: ast.ClassDef | None) -> list[ast.AST]:
        """The test, with the fixtures and helpers that it names, and its class's set-up."""
        helpers = {name: each for each in self.tree.body for name in stubs.names_of(each)}
        found: list[ast.AST] = [test]
        if owner:
            found += [each for each in owner.body if not _is_test(each)]
        for each in found:  # It grows meanwhile.
            words = set(re.findall(r"\w+", ast.unparse(each)))
            found += [
                helpers.pop(name) for name in sorted(words & helpers.keys()) if helpers[name] is not owner
            ]
        return found

    def _needed_by(self, name: str) -> set[str]:
        """The solution's other names that this one uses, directly or through others."""
        found: set[str] = set()
        pending = [name]
        while pending:
            new = (
                set(stubs.outside_names_of([self.statements[pending.pop()]])) & self.statements.keys() - found
            )
            found |= new
            pending += new
        return found - {name}


def _read(path: Path) -> tuple[str, ast.Module]:
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise GradeError(f"{path} is over the limit of {MAX_SOURCE_BYTES >> 20} MB.")
    source = plain_newlines(decode_source(path.read_bytes()))
    try:
        return source, ast.parse(source)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise GradeError(f"{path} is not valid Python: {error}.") from None


def _names_from(module: str, tree: ast.Module, nodes: list[ast.AST]) -> set[str]:
    """The module's names that these nodes of the tree mention."""
    local: dict[str, str] = {}
    aliases = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == module:
            local.update({alias.asname or alias.name: alias.name for alias in node.names})
        elif isinstance(node, ast.Import):
            aliases |= {alias.asname or alias.name for alias in node.names if alias.name == module}
    names = [
        local.get(node.id, node.id)
        for node in nodes
        if isinstance(node, ast.Name) and (node.id in local or "*" in local)
    ]
    names += [node.name for node in nodes if isinstance(node, ast.alias) and node.name in local.values()]
    chains = [imports.attribute_steps(node) for node in nodes if isinstance(node, ast.Attribute)]
    return {*names, *(steps[1] for steps in chains if steps[0] in aliases)}


def _tests_in(
    body: list[ast.stmt], owner: ast.ClassDef | None
) -> Iterator[tuple[ast.FunctionDef, ast.ClassDef | None]]:
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _tests_in(statement.body, statement)
        elif isinstance(statement, ast.FunctionDef) and _is_test(statement):
            yield statement, owner


def _is_test(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef) and statement.name.startswith("test")


def _is_work(statement: ast.stmt) -> bool:
    """A function or a class, but no mere exception or list of constants."""
    if isinstance(statement, ast.ClassDef):
        return not any(ast.unparse(base).endswith(("Error", "Exception", "Enum")) for base in statement.bases)
    return isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef))


def _must_come_first(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
