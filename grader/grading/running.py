"""The site's Run: a student's whole file in a sandbox, and then its public checks."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from grader.results import StudentItem
from grader.submission import Picture, Submission
from grader.text import escape_controls

if TYPE_CHECKING:
    from grader.grading.engine import Engine
    from grader.grading.loaded import LoadedExercise
    from grader.sandbox.host.launchers import SandboxLauncher
    from grader.submissions.work import SubmittedCode

CPU_SECONDS = 5
"""For the whole file, unless the exercise gives its answers more."""
WALL_FACTOR = 3
GRACE_SECONDS = 2
"""For the sandbox to send what was printed, before it is killed."""
MAX_TEXT_CHARACTERS = 40_000
MAX_FIGURES_BYTES = 2 * 1024**2

_PNG = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class FileOutcome:
    """What came of running the file from its first line to its last."""

    output: str = ""
    traceback: str = ""
    """Of the exception that ended it, or of where it was when it was stopped."""
    line: int = 0
    figures: list[bytes] = field(default_factory=list)
    figures_left_out: int = 0
    stop: str = ""
    """Why it was stopped, if it was."""


@dataclass(frozen=True)
class RunResult:
    """All that a student is shown after Run."""

    file: FileOutcome
    checks: StudentItem
    plots: list[Picture]


@dataclass(frozen=True)
class RunRequest:
    """For a worker whose course is a workspace: run this code, check it and, with `plots`, draw its results."""

    exercise_id: str
    source: str
    helpers: dict[str, bytes]
    plots: bool = False

    def carry_out(self, engine: Engine) -> RunResult:
        from grader.submissions.work import SubmittedCode

        assert engine.course.is_workspace
        item = self.exercise_id
        code = SubmittedCode(f"{item}.py", self.source, self.helpers)
        launcher = engine.launcher(item)
        loaded = engine.loaded(item)
        outcome = loaded.run_in_fork(partial(_run_file, loaded, code, launcher))
        submission = Submission("", {**self.helpers, code.path: self.source.encode(errors="replace")})
        [result] = engine.grade(submission, [item])
        # The editor holds no written answers, so they would all seem to be missing.
        result.student.parts = [part for part in result.student.parts if part.id in loaded.spec.parts]
        return RunResult(outcome, result.student, engine.plots(submission, item) if self.plots else [])


def _run_file(loaded: LoadedExercise, code: SubmittedCode, launcher: SandboxLauncher) -> FileOutcome:
    from grader.checks.under_test import SandboxedCode
    from grader.sandbox.host.channel import CheckAborted
    from grader.sandbox.host.loading import LoadRequest
    from grader.sandbox.inside import whole_file

    graded = loaded.program(code)
    budget = loaded.budget
    seconds = max(CPU_SECONDS, budget.load_seconds if graded.variables else budget.cpu_seconds)
    budget = replace(
        budget, cpu_seconds=seconds + GRACE_SECONDS, wall_seconds=WALL_FACTOR * seconds + GRACE_SECONDS
    )
    # An empty script, beside which the code's files are laid out and its libraries loaded.
    empty = LoadRequest(graded.name, "", {**graded.modules, code.path: code.source}, graded.files)
    cut_short: list[tuple[Any, ...]] = []

    def when_out_of_time(*sent: Any) -> None:
        cut_short[:] = [sent]

    with SandboxedCode(empty, launcher, budget) as subject:
        try:
            limits = (seconds, WALL_FACTOR * seconds, when_out_of_time)
            return _read(subject.run_inside(whole_file.run_as_main, code.path, code.source, *limits))
        except CheckAborted as stop:
            if cut_short:
                allowed = f"{seconds:g} s of CPU time, and {WALL_FACTOR * seconds:g} s in all"
                return replace(_read(cut_short[0]), stop=f"Your file was stopped: it may take {allowed}.")
            return FileOutcome(stop=f"Your file {stop.reason}, so what it printed is lost.")
        except Exception:  # The code shares a process with our tool, and can break it.
            return FileOutcome(stop="Your file left Python unable to show what it printed.")


def _read(sent: Any) -> FileOutcome:
    """It comes from beside student code, so nothing about it is taken for granted."""
    if type(sent) is not tuple or list(map(type, sent)) != [str, str, int, tuple, int]:
        return FileOutcome(stop="Your file sent back something that cannot be read.")
    output, traceback, line, sent_figures, count = sent
    figures: list[bytes] = []
    room = MAX_FIGURES_BYTES
    for png in sent_figures[:20]:
        if type(png) is bytes and png.startswith(_PNG) and len(png) <= room:
            figures.append(png)
            room -= len(png)
    return FileOutcome(
        escape_controls(output, MAX_TEXT_CHARACTERS),
        escape_controls(traceback, MAX_TEXT_CHARACTERS),
        line,
        figures,
        min(max(0, count - len(figures)), 10**6),
    )


@dataclass(frozen=True)
class PrepareRequest:
    """Load an exercise, and start its libraries, so that its first Run need not wait for that."""

    exercise_id: str

    def carry_out(self, engine: Engine) -> None:
        RunRequest(self.exercise_id, "ready = True\n", {}).carry_out(engine)
