"""Grades a kernel's work in a process of its own, so that the kernel is neither forked nor changed."""

from __future__ import annotations

import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import grader
from grader.errors import GradeError
from grader.notebook.live_work import LiveWork
from grader.results import StudentItem
from grader.sandbox.policy import SandboxFault
from grader.submission import Picture

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.submissions.work import SubmittedCode


@dataclass(frozen=True)
class Request:
    """What to check. With no `parts`, all of them."""

    root: Path
    exercise: str
    parts: tuple[str, ...]
    work: LiveWork


@dataclass
class Judgement:
    """The result, or why there is none."""

    item: StudentItem | None = None
    pictures: list[Picture] = field(default_factory=list)
    problem: str = ""


def python_running(module: str) -> list[str]:
    """A command that calls a module's `main` with the kernel's own mlgrade, and none of the student's modules."""
    home = str(Path(grader.__file__).parent.parent)
    return [sys.executable, "-c", f"import sys; sys.path[0] = {home!r}; from {module} import main; main()"]


def judge(request: Request) -> Judgement:
    """Raises GradeError if the checks could not be run."""
    with TemporaryDirectory() as temporary:
        exchange = Path(temporary, "exchange")
        exchange.write_bytes(pickle.dumps(request))
        command = [*python_running(__name__), str(exchange)]
        ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if ended.returncode:
            raise GradeError(f"The checks could not be run: {ended.stderr.decode(errors='replace')[-500:]}")
        judgement: Judgement = pickle.loads(exchange.read_bytes())
    if judgement.problem:
        raise GradeError(judgement.problem)
    return judgement


def main() -> None:
    """The other process."""
    exchange = Path(sys.argv[1])
    try:
        judgement = _judged(pickle.loads(exchange.read_bytes()))
    except (GradeError, SandboxFault) as error:
        judgement = Judgement(problem=str(error))
    exchange.write_bytes(pickle.dumps(judgement))


def _judged(request: Request) -> Judgement:
    from grader.sandbox.host.isolation import Sandboxes

    with Sandboxes([request.root], own_work=True) as sandboxes:
        # Imported only now, while the sandbox's own process starts on another core.
        from grader.course.course import Course
        from grader.grading.engine import Engine
        from grader.grading.exercise import against_public_checks

        course = Course(request.root)
        engine = Engine(course, sandboxes, once=True)
        loaded = engine.loaded(request.exercise)
        launcher = engine.launcher(request.exercise)
        code = _code(course, request)
        result = loaded.run_here(partial(against_public_checks, loaded, code, launcher, request.parts))
        judgement = Judgement(result.student)
        if (loaded.exercise.public / "plots.py").is_file() and find_spec("matplotlib"):
            from grader.grading.plots import pictures

            names = list(map(loaded.spec.function, request.parts))
            judgement.pictures = loaded.run_here(partial(pictures, loaded, code, launcher, names))
        return judgement


def _code(course: Course, request: Request) -> SubmittedCode:
    from grader.submissions.helpers import HelperFinder
    from grader.submissions.reading import read_submission
    from grader.submissions.work import SubmittedCode

    work = request.work
    path = f"{request.exercise}.ipynb"
    source = "".join(f"{line}\n" for cell in (work.before, *work.cells) for line in cell)
    finder = HelperFinder(read_submission(course.exercise(request.exercise).public).files, [path], ())
    helpers = finder.contents(finder.find(path, source))
    starts = tuple(accumulate(map(len, work.cells), initial=1 + len(work.before)))[:-1]
    return SubmittedCode(path, source, {**helpers, **work.files}, starts)
