"""Tools that watch the student's unedited code run on a public input."""

from __future__ import annotations

import ast
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import Any, NamedTuple

from grader.sandbox.inside.inspection.agreement import agrees
from grader.sandbox.inside.inspection.stepping import StepCounter
from grader.sandbox.inside.inspection.trials import TrialBench
from grader.sandbox.inside.runner import FILE_NAME, StatementRunner

WATCHED_STEPS = 20_000
MAX_RUNAWAYS = 3


class Route(NamedTuple):
    """The way that one input takes through the code."""

    lines: list[int]
    runaway_line: int
    """The loop or the recursive call that was still going when the steps ran out; 0 if the code ended."""
    is_recursion: bool


class _LoopWatcher(StepCounter):
    """Keeps only the lines of the last half of its steps in `late`."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.late: set[int] = set()

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        if event == "line" and self.steps > self.limit // 2:
            self.late.add(frame.f_lineno)
        return super().on_event(frame, event, argument)


def routes(script: StatementRunner, plan: tuple[Any, ...], steps: int) -> list[tuple[Any, ...]]:
    """A `Route` for each input in turn, until a few have run away."""
    bench = TrialBench(script, plan)
    found: list[Route] = []
    for index in range(len(bench.plan.inputs)):
        watcher = _LoopWatcher(steps)
        error = bench.run(index, watcher).error
        is_recursion = isinstance(error, RecursionError)
        line = 0
        if error and (watcher.ran_out or is_recursion):
            trace = last_own(error)
            line = trace.tb_lineno if trace else 0
        if watcher.ran_out:
            line = _loop_around(bench, watcher.late or {line}) or line
        found.append(Route(sorted(watcher.lines), line, is_recursion))
        if sum(bool(each.runaway_line) for each in found) == MAX_RUNAWAYS:
            break
    return [tuple(each) for each in found]


def _loop_around(bench: TrialBench, lines: set[int]) -> int:
    """The outermost loop that is still turning, or else the innermost that holds these lines."""
    loops = [
        node for unit in bench.units for node in ast.walk(unit) if isinstance(node, (ast.For, ast.While))
    ]
    turning = [each.lineno for each in loops if each.lineno in lines]
    holding = [each.lineno for each in loops if each.lineno <= min(lines) <= (each.end_lineno or 0)]
    return min(turning, default=max(holding, default=0))


def last_own(error: BaseException) -> TracebackType | None:
    last = None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            last = trace
        trace = trace.tb_next
    return last


def first_bad_number(script: StatementRunner, plan: tuple[Any, ...], index: int) -> tuple[int, str]:
    """The line on which numpy first makes a NaN or an infinity, with numpy's own words for it."""
    error = TrialBench(script, plan).run(index, StepCounter(WATCHED_STEPS), on_nan="raise").error
    if isinstance(error, FloatingPointError) and (trace := last_own(error)):
        return trace.tb_lineno, str(error)
    return 0, ""


class _ArgumentWatcher(StepCounter):
    """Notes the line after which an argument is no longer what it was."""

    def __init__(self, arguments: list[Any], originals: list[Any]) -> None:
        super().__init__(WATCHED_STEPS // 10)
        self.pairs = [pair for pair in zip(arguments, originals, strict=True) if agrees(*pair, 0)]
        self.last_line = 0
        self.culprit = 0

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        if not self.culprit and not all(agrees(*pair, 0) for pair in self.pairs):
            self.culprit = self.last_line
        self.last_line = frame.f_lineno
        if event == "return" and frame.f_back:
            self.last_line = frame.f_back.f_lineno if frame.f_back.f_code.co_filename == FILE_NAME else 0
        return super().on_event(frame, event, argument)


def line_that_changes_an_argument(script: StatementRunner, plan: tuple[Any, ...], index: int) -> int:
    bench = TrialBench(script, plan)
    arguments = bench.arguments(index)
    watcher = _ArgumentWatcher(arguments, bench.arguments(index))
    bench.run(index, watcher, arguments)
    return watcher.culprit


def outside_numbers(script: StatementRunner, plan: tuple[Any, ...]) -> list[str]:
    """The top-level whole numbers that the part's function reads."""
    bench = TrialBench(script, plan)
    code = getattr(bench.namespace[bench.name], "__code__", None)
    numbers = {name: bench.namespace.get(name) for name in (code.co_names if code else ())}
    return [name for name, value in numbers.items() if isinstance(value, (int, float)) and value % 1 == 0]


def own_lines(script: StatementRunner, plan: tuple[Any, ...]) -> list[int]:
    """The first line of each top-level statement that the part is made of."""
    return [unit.lineno for unit in TrialBench(script, plan).units]
