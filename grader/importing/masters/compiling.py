"""From a master notebook to an exercise in the course."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from grader.errors import GradeError
from grader.importing import data_files
from grader.importing.installing import OWN_CHECKS, Compiled, Installation, number
from grader.importing.masters import autotests, copies, hand_marking, settling
from grader.importing.masters.master import HandQuestion, Question
from grader.importing.masters.reading import read_master
from grader.importing.masters.rehearsal import made_files, rehearse
from grader.importing.masters.subjects import only_function
from grader.importing.masters.suite_writing import SuiteFile
from grader.importing.trial import failing_checks
from grader.submissions.cells import as_python
from grader.text import listed

_LESSON = "# {title}\n\nThe lesson and the tasks are in the notebook `{id}.ipynb`. Open it in Jupyter.\n"
_RESERVED = ("exercise.yaml", "test_public.py", "test_hidden.py", "conftest.py", "probes.py", "plots.py")


def compile_master(
    path: Path, exercise_id: str, root: Path, overwrite: bool
) -> tuple[Installation, list[str]]:
    """What to write in the course at `root`, and what the author should know. Nothing is written yet."""
    compiler = _Compiler(path, exercise_id, root)
    while True:
        settling.hand_over_unchecked(compiler.master)
        hidden = SuiteFile(compiler.master, is_public=False, private_files=compiler.private_files)
        installation = Installation(root, compiler.compiled(hidden), overwrite)
        failures = {name: why for name, why in failing_checks(installation).items() if name in hidden.cases}
        if not failures:
            remarks = sorted(dict.fromkeys(compiler.master.remarks), key=lambda remark: remark.cell)
            return installation, list(map(str, remarks))
        for name, why in failures.items():
            reason = f"it cannot be run with the student's code in another process ({why})"
            settling.leave_out(compiler.master, hidden.cases[name], reason)


class _Compiler:
    """Reads and runs the master once. It can then write the exercise again as tests are left out."""

    def __init__(self, path: Path, exercise_id: str, root: Path) -> None:
        self.path = path
        self.id = exercise_id
        self.master = read_master(path)
        self.never = [root / name for name in ("course.yaml", "exercises", "solutions", "quizzes")]
        self.never = [each for each in self.never if not path.resolve().is_relative_to(each.resolve())]
        self.public_files, self.private_files = self._files()
        templates = self._templates()
        self.outcomes = rehearse(
            self.master, exercise_id, {**self.private_files, **self.public_files}, templates
        )
        for name in made_files(self.outcomes):
            self.public_files.pop(name, None)
            self.private_files.pop(name, None)
        settling.settle(self.master, self.outcomes, templates)

    def compiled(self, hidden: SuiteFile) -> Compiled:
        master = self.master
        origin = self.path.name
        title = self._title()
        made = Compiled(self.id)
        made.files[made.public(f"{self.id}.ipynb")] = copies.student_notebook(master)
        made.files[made.public("README.md")] = _LESSON.format(title=title, id=self.id).encode()
        made.files.update({made.public(name): content for name, content in self.public_files.items()})
        made.files.update({made.private(name): content for name, content in self.private_files.items()})
        if hidden.cases:
            made.files[made.private(f"{self.id}.py")] = copies.reference_script(
                master, self.outcomes, origin
            ).encode()
            made.files[made.private("test_hidden.py")] = (hidden.text(origin) + OWN_CHECKS).encode()
        if public := SuiteFile(master, is_public=True).text(origin):
            made.files[made.public("test_public.py")] = (public + OWN_CHECKS).encode()
        if master.before_each_cell:
            made.files[made.private("before_each_cell.py")] = master.before_each_cell.encode()
        for each in master.hand_questions:
            if each.figure:
                made.files[made.private(f"marking/{each.id}.png")] = each.figure
        settings: dict[str, Any] = {"title": title, "parts": self._parts(hidden)}
        if patterns := data_files.file_patterns(self.public_files):
            settings["files"] = patterns
        made.settings[made.public("exercise.yaml")] = settings
        if master.hand_questions:
            marking = {each.id: hand_marking.marking_of(each) for each in master.hand_questions}
            made.settings[made.private("marking.yaml")] = marking
        return made

    def _title(self) -> str:
        for cell in self.master.cells:
            if cell.saved.kind == "markdown" and (
                found := re.search(r"(?m)^# +(\S.*)", cell.handed_out or "")
            ):
                return found[1].strip("#* ")
        return self.id.replace("_", " ").capitalize()

    def _templates(self) -> autotests.Templates:
        cases = [
            case for each in self.master.questions for case in each.cases if autotests.LINE.search(case.code)
        ]
        found = autotests.find_templates(self.path.parent) if cases else None
        if cases and not found:
            text = (
                f"There is no {autotests.FILE_NAME}, so AUTOTEST lines compare values as Python shows them."
            )
            self.master.remark(cases[0].cell, text)
        return found or autotests.Templates()

    def _files(self) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """Those that students get, and those that only the solution or the hidden tests use."""
        master = self.master
        folder = self.path.parent
        cases = [case for question in master.questions for case in question.cases]
        seen = [cell.handed_out or "" for cell in master.cells] + [case.public_code for case in cases]
        solved = [cell.solved for cell in master.cells if cell.saved.kind == "code"]
        public = self._named_by(seen) | data_files.files_at(folder, master.public_files, self.never)
        for_solution = self._named_by(solved)
        if (
            not master.lists_its_files
        ):  # The answer must read the same data, but a module may hold the solution.
            public |= {name: data for name, data in for_solution.items() if not name.endswith(".py")}
        kept_back = data_files.files_at(folder, master.private_files, self.never)
        public = {name: data for name, data in public.items() if name not in kept_back}
        private = for_solution | self._named_by([case.code for case in cases]) | kept_back
        if withheld := sorted(for_solution.keys() - public.keys()):
            master.remark(0, f"The solution uses {listed(withheld)}, which students do not get.")
        listed_files = [*master.public_files, *master.private_files]
        if lost := [name for name in listed_files if not data_files.files_at(folder, [name], self.never)]:
            master.remark(0, f"These files are not in the master's folder, or are notebooks: {listed(lost)}.")
        for name in (public | private).keys() & {*_RESERVED, f"{self.id}.py"}:
            raise GradeError(f"The master uses a file {name}, a name that the exercise needs; rename it.")
        return public, {name: data for name, data in private.items() if name not in public}

    def _named_by(self, sources: list[str]) -> dict[str, bytes]:
        python = ["\n".join(as_python(source)) for source in sources]
        return data_files.files_named(self.path.parent, python, self.never)

    def _parts(self, hidden: SuiteFile) -> dict[str, dict[str, Any]]:
        """In the notebook's order."""
        questions = [each for each in self.master.questions if each.id in hidden.sees]
        parts = [(each.cases[0].cell, each.id, self._part(each, hidden.sees[each.id])) for each in questions]
        parts += [(each.cell, each.id, _hand_part(each)) for each in self.master.hand_questions]
        if not parts:
            raise GradeError(f"{self.path} has no question that can be graded.")
        return {name: part for _, name, part in sorted(parts, key=lambda each: each[0])}

    def _part(self, question: Question, sees: list[str]) -> dict[str, Any]:
        part: dict[str, Any] = {"points": number(question.points), "sees": sees}
        if function := only_function(self.master, sees):
            part["function"] = function
        if question.all_or_nothing:
            part["all_or_nothing"] = True
        if messages := [
            case.success_message for case in question.carried if case.success_message and case.public_code
        ]:
            part["success_message"] = "\n".join(dict.fromkeys(messages))
        for case in question.carried:
            if case.success_message and not case.public_code:
                self.master.remark(
                    case.cell, "A hidden test's success message is left out: students could read it."
                )
        return part


def _hand_part(question: HandQuestion) -> dict[str, Any]:
    part = {"by_hand": question.kind, "points": number(question.points), "prompt": question.prompt.strip()}
    return {key: value for key, value in part.items() if value != ""}
