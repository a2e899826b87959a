"""The graders that peers.py runs beside ours, each given the same checks in its own form."""

from __future__ import annotations

import csv
import json
import re
import sys
import sysconfig
import tempfile
import time
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from measuring import PYTEST, Scores, run
from sample_class import write_files
from workload import Workload

ENVIRONMENTS = Path(__file__).resolve().parent / ".peers"

# A check puts the reference in place of the parts that its own part may call. That costs next to nothing, and
# gives the scores that our stand-ins give by running a failed part's callers a second time.
_CHECKS = """\
from types import SimpleNamespace

import numpy as np
import reference

{helpers}

{functions}

USES = {uses}
PARTS = {parts}


def close(actual, expected):
    if isinstance(expected, tuple):
        return isinstance(actual, tuple) and len(actual) == len(expected) and all(map(close, actual, expected))
    return (
        actual is not None
        and np.shape(actual) == np.shape(expected)
        and np.allclose(actual, expected, rtol=1e-6, atol=1e-9)
    )


def assert_close(actual, expected):
    assert close(actual, expected)


def check(number, names):
    own = {{name: names[name] for name in USES[PARTS[number]]}}
    names.update({{name: getattr(reference, name) for name in own}})
    try:
        globals()[f"test_{{number}}"](SimpleNamespace(**names), reference)
    finally:
        names.update(own)
"""


class Grader(ABC):
    """Setting up is not timed. Grading is, from the first process's start to the last score."""

    name: str
    mode: str

    def __init__(self, folder: Path, workload: Workload, sources: Mapping[str, str], jobs: int) -> None:
        self.folder = folder
        self.workload = workload
        self.sources = sources
        self.jobs = jobs
        self.numbers = range(len(workload.checks()))
        self.class_folder = workload.write_class(folder / "class", sources)
        checks = _CHECKS.format(
            helpers=workload.helpers,
            functions="\n\n".join(workload.check_functions()),
            uses={part.name: part.uses for part in workload.parts},
            parts=[part for part, _ in workload.checks()],
        )
        self.tests = write_files(
            folder / "tests", {"checks.py": checks, "reference.py": workload.reference()}
        )
        self.set_up()

    @abstractmethod
    def set_up(self) -> None: ...

    @abstractmethod
    def grade_share(self, students: Sequence[str]) -> Scores:
        """One core's share of the class."""

    def version(self) -> str:
        return ""

    def before_run(self) -> None:  # noqa: B027
        """Whatever must be made anew for each run."""

    def shares(self) -> list[list[str]]:
        return [share for job in range(self.jobs) if (share := [*self.sources][job :: self.jobs])]

    def grade(self) -> tuple[float, Scores]:
        self.before_run()
        start = time.perf_counter()
        with ThreadPoolExecutor(self.jobs) as threads:
            shares = list(threads.map(self.grade_share, self.shares()))
        return time.perf_counter() - start, {name: score for each in shares for name, score in each.items()}

    def paths(self, students: Sequence[str]) -> list[Path]:
        return [path for student in students for path in (self.class_folder / student).glob("*.*")]


class Floor(Grader):
    name = "floor"
    mode = "our sandbox alone: fork, confine, load and call; no pytest, stand-ins, diagnosis or gradebook"

    def set_up(self) -> None:
        self.script = Path(__file__).with_name("floor.py")

    def grade_share(self, students: Sequence[str]) -> Scores:
        return dict(json.loads(run([sys.executable, self.script, self.tests, *self.paths(students)])))


class Pytest(Grader):
    name = "pytest"
    mode = "one process for each submission; no third-party plugins, tracebacks or cache plugin"

    def version(self) -> str:
        return version("pytest")

    def set_up(self) -> None:
        tests = "".join(
            f"\ndef test_{number}():\n    check({number}, vars(work))\n" for number in self.numbers
        )
        head = f"import {self.workload.exercise} as work\nfrom checks import check\n"
        write_files(self.tests, {"test_work.py": head + tests, "pytest.ini": "[pytest]\n"})

    def grade_share(self, students: Sequence[str]) -> Scores:
        return {student: self._score(student) for student in students}

    def _score(self, student: str) -> float:
        command = [*PYTEST, "--tb=no", "test_work.py"]
        printed = run(command, self.tests, (0, 1), PYTHONPATH=str(self.class_folder / student))
        passed = re.search(r"(\d+) passed", printed)
        return int(passed[1]) if passed else 0


class Installed(Grader):
    """A grader in an environment of its own, with the numpy that we use, and our libraries where it lacks its own."""

    also_needs: tuple[str, ...] = ()

    def __init__(self, folder: Path, workload: Workload, sources: Mapping[str, str], jobs: int) -> None:
        home = ENVIRONMENTS / self.name
        self.python, installed = home / "bin" / "python", home / f"with-numpy-{version('numpy')}"
        if not installed.exists():
            print(f"Installing {self.name} in {home}", file=sys.stderr)
            run([sys.executable, "-m", "venv", home])
            run(
                [
                    self.python,
                    "-m",
                    "pip",
                    "install",
                    self.name,
                    f"numpy=={version('numpy')}",
                    *self.also_needs,
                ]
            )
            installed.touch()
        (packages,) = home.glob("lib/python*/site-packages")
        (packages / "ours.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
        # A kernel must be this environment's, and leave nothing in the user's home.
        self.environment = {
            "PATH": f"{home / 'bin'}:/usr/bin:/bin",
            "PYTHONPATH": str(folder / "tests"),
            **{
                name: str(folder / "jupyter")
                for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR")
            },
        }
        super().__init__(folder, workload, sources, jobs)

    def version(self) -> str:
        return self.run_python(
            "-c", f"import importlib.metadata as m; print(m.version({self.name!r}))"
        ).strip()

    def run_python(self, *arguments: str | Path, cwd: Path | None = None) -> str:
        return run([self.python, *arguments], cwd or self.folder, (0,), **self.environment)


class GradescopeUtils(Installed):
    name = "gradescope-utils"
    mode = "its JSONTestRunner in one process for each submission, with no container"

    def set_up(self) -> None:
        suite = (
            f"import unittest\nimport {self.workload.exercise} as work\nfrom checks import check\n"
            "from gradescope_utils.autograder_utils.decorators import weight\n"
            "from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner\n\n"
            "class Checks(unittest.TestCase):\n"
        )
        for number in self.numbers:
            suite += f"    @weight(1)\n    def test_{number}(self):\n        check({number}, vars(work))\n"
        suite += "JSONTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(Checks))\n"
        write_files(self.tests, {"suite.py": suite})

    def grade_share(self, students: Sequence[str]) -> Scores:
        printed = {
            each: self.run_python("-c", "import suite", cwd=self.class_folder / each) for each in students
        }
        return {student: json.loads(text)["score"] for student, text in printed.items()}


class Otter(Installed):
    name = "otter-grader"
    mode = "otter.api.grade_submission, in one lasting process for each core, with no container or PDF"
    also_needs = ("ipykernel",)

    _DRIVER = (
        "import json, pathlib, sys\nfrom otter.api import grade_submission\n"
        "print(json.dumps({pathlib.Path(path).parent.name: grade_submission(path, 'autograder.zip', quiet=True).total"
        " for path in sys.argv[1:]}))"
    )

    def set_up(self) -> None:
        suite = "from otter.test_files import test_case\n\nOK_FORMAT = False\nname = 'work'\n"
        for number in self.numbers:
            suite += (
                f"\n@test_case(points=1)\ndef test_{number}(env):\n    from checks import check\n"
                f"    check({number}, env[{self.workload.parts[0].name!r}].__globals__)\n"
            )
        with zipfile.ZipFile(self.folder / "autograder.zip", "w") as archive:
            archive.writestr("tests/work.py", suite)
            archive.writestr("otter_config.json", "{}")

    def grade_share(self, students: Sequence[str]) -> Scores:
        return dict(json.loads(self.run_python("-c", self._DRIVER, *self.paths(students)).splitlines()[-1]))


class Nbgrader(Installed):
    name = "nbgrader"
    mode = "one `nbgrader autograde` for each core, each with its own share of the class and its own database"

    def set_up(self) -> None:
        self.courses: dict[str, Path] = {}

    def before_run(self) -> None:
        for share in self.shares():
            course = self.courses[share[0]] = Path(tempfile.mkdtemp(dir=self.folder))
            files = {
                f"submitted/{each}/work/work.ipynb": self.workload.as_nbgrader(self.sources[each])
                for each in share
            }
            files["source/work/work.ipynb"] = self.workload.as_nbgrader(self.workload.reference())
            self.run_python("-m", "nbgrader", "generate_assignment", "work", cwd=write_files(course, files))

    def grade_share(self, students: Sequence[str]) -> Scores:
        self.run_python("-m", "nbgrader", "autograde", "work", cwd=self.courses[students[0]])
        return {}

    def grade(self) -> tuple[float, Scores]:
        """Reading the scores back is not timed, as it is not for ours."""
        seconds, scores = super().grade()
        for course in self.courses.values():
            self.run_python("-m", "nbgrader", "export", cwd=course)
            with open(course / "grades.csv", encoding="utf-8", newline="") as table:
                scores |= {row["student_id"]: float(row["score"]) for row in csv.DictReader(table)}
        return seconds, scores


GRADERS = {each.name: each for each in (Floor, Pytest, GradescopeUtils, Otter, Nbgrader)}
