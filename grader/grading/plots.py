"""An exercise's pictures: the student's results beside the expected ones, on public inputs."""

from __future__ import annotations

import io
import textwrap
import warnings
from collections.abc import Collection
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from grader.checks.declarations import Plot, declared_in
from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import Namespace, SandboxedCode
from grader.feedback.baseline.recorder import record_plots
from grader.grading.loaded import LoadedExercise
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.outcomes import remote_error
from grader.submission import Picture
from grader.submissions.work import SubmittedCode
from grader.text import escape_controls


def pictures(
    loaded: LoadedExercise, code: SubmittedCode, launcher: SandboxLauncher, about: Collection[str] = ()
) -> list[Picture]:
    """All the pictures, or those whose code uses one of the names in `about`."""
    reference = loaded.reference
    expected = record_plots(loaded.exercise, reference) if reference else loaded.recording.plots
    with (
        loaded.subject(loaded.program(code), launcher) as subject,
        warnings.catch_warnings(),
        np.errstate(all="ignore"),
    ):
        warnings.simplefilter("ignore")
        heading = (
            "One solution" if all(part.open_ended for part in loaded.spec.parts.values()) else "Expected"
        )
        plots = declared_in(loaded.exercise.public / "plots.py", Plot)
        plots = [plot for plot in plots if plot.compute.__name__ in expected]  # None, for held-back work.
        plots = [plot for plot in plots if not about or set(about) & set(plot.compute.__code__.co_names)]
        return [_picture(plot, subject, expected[plot.compute.__name__], heading) for plot in plots]


def _picture(plot: Plot, subject: SandboxedCode, expected: Any, heading: str) -> Picture:
    # A timeout in one picture is not waited for again in the next.
    earlier = (
        subject.stopped
        if isinstance(subject.stopped, CheckAborted) and subject.stopped.verdict == "timeout"
        else None
    )
    try:
        if earlier:
            raise earlier
        subject.begin(mutates=False)
        with OwnTimeLimit(subject.budget.cpu_seconds):
            return _drawn(plot, plot.compute(Namespace(subject)), expected, heading, "")
    except CheckAborted as stop:
        problem = (
            f"A function that it needs {stop.reason}."
            if stop.verdict == "missing"
            else f"Your code {stop.reason}."
        )
    except Exception as error:
        problem = "Your results do not have the form that it needs."
        if raised := remote_error(error):
            problem = f"Your code raised {raised.kind} at line {raised.line}."
    return _drawn(plot, None, expected, heading, f"Nothing to draw yet. {problem}")


def _drawn(plot: Plot, mine: Any, expected: Any, heading: str, problem: str) -> Picture:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    figure.suptitle(plot.title, fontweight="bold")
    left, right = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    plot.draw(right, expected)
    if problem:
        _say(left, problem)
    else:
        plot.draw(left, mine)
    for axes, whose in ((left, "Yours"), (right, heading)):
        axes.set_title(f"{whose}: {axes.get_title()}".removesuffix(": "))
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=100)
    return Picture(plot.compute.__name__, plot.title, png.getvalue())


def _say(axes: Axes, text: str) -> None:
    axes.text(
        0.5, 0.5, textwrap.fill(escape_controls(text, 200), 44), ha="center", va="center", parse_math=False
    )
    axes.set(xticks=[], yticks=[])
