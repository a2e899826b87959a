"""An exercise and its class, in a form that every grader in peers.py can be given."""

from __future__ import annotations

import json
import random
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import sample_class
from measuring import GRADE, run
from sample_class import TWO_MISTAKES_SHARE, WRONG_SHARE, falls_in, write_files

CELL_BREAK = "\n\n\n"


@dataclass(frozen=True)
class Part:
    """One graded name. In a wrong answer, `<K>` is a number drawn for each student, so that few behave alike."""

    name: str
    right: list[str]
    """Each is a whole definition. The first is the reference."""
    wrong: list[str]
    checks: list[str]
    """Each is the body of a test that is given `student` and `reference`, and earns one point."""
    uses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Workload:
    """An exercise with hidden checks only: no probes, public checks or listed mistakes."""

    exercise: str
    imports: str
    """The top of each student's file."""
    helpers: str
    """The top of the suite."""
    parts: list[Part]
    packages: tuple[str, ...] = ()

    def checks(self) -> list[tuple[str, str]]:
        """Each check's part and body."""
        return [(part.name, body) for part in self.parts for body in part.checks]

    def check_functions(self) -> list[str]:
        return [
            f"def test_{number}(student, reference):\n{textwrap.indent(body, '    ')}\n"
            for number, (_, body) in enumerate(self.checks())
        ]

    def reference(self) -> str:
        return CELL_BREAK.join([self.imports, *(part.right[0] for part in self.parts)]) + "\n"

    def submissions(self, size: int) -> dict[str, str]:
        """Each student's code. The wrong ones are spread evenly, so the first few are a fair sample."""
        rng = random.Random(1)
        sources = {}
        for number in range(size):
            answers = {part.name: rng.choice(part.right) for part in self.parts}
            if falls_in(number, WRONG_SHARE):
                for part in rng.sample(self.parts, 2 if rng.random() < TWO_MISTAKES_SHARE else 1):
                    answers[part.name] = rng.choice(part.wrong).replace("<K>", f"{rng.uniform(1.1, 4):.2f}")
            student = f"student{number:05}"
            sources[student] = CELL_BREAK.join([f"{self.imports}\nAUTHOR = {student!r}", *answers.values()])
        return sources

    def file_of(self, source: str) -> tuple[str, str]:
        """The name and the content of the file in which a student hands in this code."""
        return f"{self.exercise}.py", source

    def write_class(self, root: Path, sources: Mapping[str, str]) -> Path:
        for student, source in sources.items():
            name, content = self.file_of(source)
            write_files(root / student, {name: content})
        return root

    def write_course(self, root: Path) -> Path:
        parts = {part.name: {"points": len(part.checks), "uses": part.uses} for part in self.parts}
        stubs = [part.right[0].partition("\n")[0] + "\n    raise NotImplementedError" for part in self.parts]
        suite = [f"import pytest\nfrom grader import assert_close\n{self.helpers}"]
        for (part, _), function in zip(self.checks(), self.check_functions(), strict=True):
            suite.append(f"@pytest.mark.part({part!r})\n{function}")
        name = self.exercise
        files = {
            "course.yaml": self.course_settings(),
            f"exercises/{name}/exercise.yaml": json.dumps({"title": name, "parts": parts}),
            f"exercises/{name}/{name}.py": CELL_BREAK.join([self.imports, *stubs]),
            f"solutions/{name}/{name}.py": self.reference(),
            f"solutions/{name}/test_hidden.py": "\n\n".join(suite),
        }
        return write_files(root, files)

    def course_settings(self) -> str:
        return json.dumps({"title": "Benchmark", "seed": "benchmark", "packages": self.packages})

    def as_nbgrader(self, source: str) -> str:
        """The code as a notebook of nbgrader's, in which each check is a cell that calls `checks.py`."""
        tests = [
            f"from checks import check\ncheck({number}, globals())" for number in range(len(self.checks()))
        ]
        return nbgrader_notebook([source], tests)


class BundledWorkload(Workload):
    """The exercise of sample_class.py, which has probes, public checks and listed mistakes."""

    def reference(self) -> str:
        return sample_class.BUNDLED.reference.read_text(encoding="utf-8")

    def submissions(self, size: int) -> dict[str, str]:
        return sample_class.submissions(size)

    def write_course(self, root: Path) -> Path:
        return sample_class.write_course(root)


class NotebookWorkload(Workload):
    """An nbgrader master, which mlgrade gets through `grade import`. Students hand in notebooks."""

    def file_of(self, source: str) -> tuple[str, str]:
        return f"{self.exercise}.ipynb", nbgrader_notebook(source.split(CELL_BREAK), [])

    def as_nbgrader(self, source: str) -> str:
        tests = [f"{self.helpers}\n{body.replace('student.', '')}" for _, body in self.checks()]
        return nbgrader_notebook(source.split(CELL_BREAK), tests)

    def write_course(self, root: Path) -> Path:
        master = f"masters/{self.exercise}.ipynb"
        write_files(root, {"course.yaml": self.course_settings(), master: self.as_nbgrader(self._marked())})
        run([GRADE, "--course", root, "import", root / master])
        return root

    def _marked(self) -> str:
        cells = [self.imports]
        for part in self.parts:
            head, _, body = part.right[0].partition("\n")
            cells.append(f"{head}\n    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION")
        return CELL_BREAK.join(cells)


def nbgrader_notebook(answers: list[str], tests: list[str]) -> str:
    """A notebook with these answer cells, and then these test cells of one point each."""
    cells = [_cell(f"answer{number}", text, solution=True) for number, text in enumerate(answers)]
    for number, text in enumerate(tests):
        cells.append(_cell(f"check{number}", text, grade=True, locked=True, points=1))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    )


def _cell(name: str, text: str, **role: object) -> dict[str, object]:
    about = {"grade": False, "solution": False, "locked": False, **role}
    metadata = {"nbgrader": {"grade_id": name, "schema_version": 3, **about}}
    blank: dict[str, object] = {"cell_type": "code", "execution_count": None, "outputs": []}
    return {**blank, "id": name, "metadata": metadata, "source": text}
