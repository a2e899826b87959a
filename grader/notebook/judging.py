"""Grades a kernel's work in a worker process, so that the kernel is neither forked nor changed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import accumulate
from typing import TYPE_CHECKING

from grader.grading.workers.messages import WorkerReply, WorkerRequest, WorkerSettings
from grader.grading.workers.process import WorkerProcess
from grader.notebook.live_work import LiveWork
from grader.results import StudentItem
from grader.submission import Picture

if TYPE_CHECKING:
    from grader.course.course import Course, Exercise
    from grader.grading.engine import Engine
    from grader.submissions.work import SubmittedCode


class KernelsWorker:
    """Stays from one check to the next, for as long as the exercise's files stay as they are."""

    def __init__(self) -> None:
        self.process: WorkerProcess | None = None
        self.started_for: object = None

    def check(
        self, course: Course, exercise: Exercise, parts: tuple[str, ...], work: LiveWork
    ) -> StudentItem:
        """With no `parts`, all of them. Raises GradeError if the checks could not be run."""
        return StudentItem.model_validate_json(self._ask(course, exercise, _Check(exercise.id, parts, work)))

    def draw(
        self, course: Course, exercise: Exercise, parts: tuple[str, ...], work: LiveWork
    ) -> list[Picture]:
        if not ((exercise.public / "plots.py").is_file() and find_spec("matplotlib")):
            return []
        return self._ask(course, exercise, _Draw(exercise.id, parts, work))

    def _ask(self, course: Course, exercise: Exercise, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        files = _versions(course, exercise)
        if self.process and (files != self.started_for or self.process.is_spent):
            self.process.stop()
            self.process.wait()
            self.process = None
        if self.process is None:
            self.process = WorkerProcess(WorkerSettings(course.root, (), core=None, is_own_work=True))
            self.started_for = files
        try:
            return self.process.ask(request)
        finally:
            if self.process.owes_reply:  # The student has interrupted the kernel.
                self.process.stop()


def _versions(course: Course, exercise: Exercise) -> dict[str, int]:
    """Of what a worker reads once. Notebooks are saved all the time, and it reads none."""
    paths = [path for path in course.item_files(exercise.id).values() if path.suffix != ".ipynb"]
    return {str(path): path.stat().st_ctime_ns for path in paths}


@dataclass(frozen=True)
class _Request:
    exercise: str
    parts: tuple[str, ...]
    work: LiveWork


class _Check(_Request):
    def carry_out(self, engine: Engine) -> str:
        from grader.grading import exercise

        loaded = engine.loaded(self.exercise)
        check = partial(
            exercise.against_public_checks,
            loaded,
            _code(engine.course, self),
            engine.launcher(self.exercise),
            self.parts,
        )
        exercise.warm_up()
        return loaded.run_in_fork(lambda: check().student.model_dump_json())


class _Draw(_Request):
    def carry_out(self, engine: Engine) -> list[Picture]:
        from grader.grading.plots import pictures

        loaded = engine.loaded(self.exercise)
        names = list(map(loaded.spec.function, self.parts))
        code = _code(engine.course, self)
        return loaded.run_in_fork(partial(pictures, loaded, code, engine.launcher(self.exercise), names))


def _code(course: Course, request: _Request) -> SubmittedCode:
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
