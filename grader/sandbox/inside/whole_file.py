"""A tool that runs a student's file as `python FILE` would, and keeps what it prints, raises and draws."""

from __future__ import annotations

import io
import linecache
import logging
import os
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable
from functools import partial
from types import TracebackType
from typing import Any, NoReturn

from grader.sandbox.inside import runner

KEPT_BYTES = 8000
"""Of the start of the output, and as many of its end."""
MAX_FIGURES = 6
MAX_FIGURE_PIXELS = 1200
"""Along the longer side."""
LOOK_SECONDS = 0.05


class _StartAndEnd(io.RawIOBase):
    """Keeps both ends of what is written: a long loop's result is in its last line."""

    name = "<stdout>"

    def __init__(self) -> None:
        self.start = bytearray()
        self.end = bytearray()
        self.written = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        room = KEPT_BYTES - len(self.start)
        self.start += data[:room]
        self.end += data[room:][-KEPT_BYTES:]
        del self.end[:-KEPT_BYTES]
        self.written += len(data)
        return len(data)

    def close(self) -> None:
        """Stays open, whatever the code does to sys.stdout."""

    def text(self) -> str:
        if self.written <= 2 * KEPT_BYTES:
            return (self.start + self.end).decode(errors="replace")
        start = self.start.rpartition(b"\n")[0] or self.start
        end = self.end.partition(b"\n")[2] or self.end
        gap = f"\n[... {self.written - len(start) - len(end):,} bytes of output are left out ...]\n"
        return start.decode(errors="replace") + gap + end.decode(errors="replace")


class _NoKeyboard(io.StringIO):
    """Says why `input()` fails. Python's own message does not."""

    def readline(self, size: int | None = -1, /) -> NoReturn:
        raise EOFError("Run cannot ask for input. Put the value in your code instead.")


class _Run:
    """One run of the file."""

    def __init__(self, file_name: str, source: str) -> None:
        self.file_name = file_name
        self.source = source
        self.folder = os.getcwd() + os.sep
        self.printed = _StartAndEnd()
        self.figures: list[bytes] = []
        self.figure_count = 0
        self.traceback = ""
        self.line = 0
        self.thread = threading.get_ident()
        self.ending = threading.Lock()
        """Taken by whichever ends the run: the code or its clock."""

    def execute(self) -> None:
        module = runner.new_module("__main__", self.folder + self.file_name)
        sys.modules["__main__"] = module
        sys.argv = [self.file_name]
        lines = [f"{line}\n" for line in self.source.split("\n")]
        linecache.cache[self.file_name] = (len(self.source), None, lines, self.file_name)
        self._capture()
        _seed_afresh()
        try:
            exec(compile(self.source, self.file_name, "exec", dont_inherit=True), vars(module))
        except SystemExit as stop:
            if isinstance(stop.code, str):
                self.printed.write(f"{stop.code}\n".encode(errors="replace"))
        except BaseException as error:
            self._note(error, error.__traceback__)
        try:
            self.show()
        except Exception as error:  # A figure is drawn only now, so a bad label fails only now.
            if not self.traceback:
                self._note(error, None)

    def _capture(self) -> None:
        stream = io.TextIOWrapper(self.printed, "utf-8", "backslashreplace", write_through=True)
        sys.stdout = stream
        sys.stderr = stream
        sys.stdin = _NoKeyboard()
        logging.root.handlers.clear()
        warnings.resetwarnings()
        warnings.simplefilter("ignore", ResourceWarning)
        warnings.filterwarnings("ignore", ".*is non-interactive")
        warnings.showwarning = self._show_warning
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            vars(pyplot)["show"] = partial(self.show)  # pyplot sets attributes on it, which a method refuses.

    def _show_warning(
        self, message: Any, category: type, filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        place = f"{filename.removeprefix(self.folder)}:{lineno}: " if self._is_own(filename) else ""
        self.printed.write(f"{place}{category.__name__}: {message}\n".encode(errors="replace"))

    def show(self, *args: object, **kwargs: object) -> None:
        """Stands for `pyplot.show`: keep each open figure as a picture, and close it."""
        pyplot = sys.modules.get("matplotlib.pyplot")
        if pyplot is None:
            return
        for figure in map(pyplot.figure, pyplot.get_fignums()):
            pyplot.close(figure)
            self.figure_count += 1
            if len(self.figures) < MAX_FIGURES:
                png = io.BytesIO()
                dpi = min(100, MAX_FIGURE_PIXELS / max(figure.get_size_inches()))
                figure.savefig(png, format="png", dpi=dpi)
                self.figures.append(png.getvalue())

    def _is_own(self, path: str) -> bool:
        return path == self.file_name or path.startswith(self.folder)

    def _own_frames(self, stack: traceback.StackSummary) -> traceback.StackSummary:
        """A library's lines would hide the student's, and name the server's folders."""
        own = traceback.StackSummary(frame for frame in stack if self._is_own(frame.filename))
        self.line = next((each.lineno or 0 for each in reversed(own) if each.filename == self.file_name), 0)
        return own

    def _note(self, error: BaseException, trace: TracebackType | None) -> None:
        traceback.clear_frames(trace)  # After a MemoryError they hold the memory.
        described = traceback.TracebackException(type(error), error, trace)
        chain = [described]
        while earlier := chain[-1].__cause__ or chain[-1].__context__:
            chain.append(earlier)
        for each in reversed(chain):
            each.stack = self._own_frames(each.stack)
        if isinstance(error, SyntaxError) and error.filename == self.file_name:
            self.line = error.lineno or 0
        self.traceback = "".join(described.format()).replace(self.folder, "")

    def stop_in_time(self, cpu_seconds: float, wall_seconds: float, report: Callable[..., object]) -> None:
        """Runs in a thread. The grader would kill the process, and with it what was printed."""
        cpu_end = time.process_time() + cpu_seconds
        wall_end = time.monotonic() + wall_seconds
        while time.process_time() < cpu_end and time.monotonic() < wall_end:
            time.sleep(LOOK_SECONDS)
        self.ending.acquire()
        stack = traceback.extract_stack(sys._current_frames()[self.thread])
        self.traceback = "".join(self._own_frames(stack).format()).replace(self.folder, "")
        report(*self.outcome())
        os._exit(0)

    def outcome(self) -> tuple[str, str, int, tuple[bytes, ...], int]:
        return (
            self.printed.text(),
            self.traceback[-KEPT_BYTES:],
            self.line,
            tuple(self.figures),
            self.figure_count,
        )


def _seed_afresh() -> None:
    """A sandbox starts with fixed seeds, which would make every run of an experiment come out the same."""
    for name in ("random", "numpy.random", "torch"):
        if module := sys.modules.get(name):
            module.seed()


def run_as_main(
    script: runner.StatementRunner,
    file_name: str,
    source: str,
    cpu_seconds: float,
    wall_seconds: float,
    when_out_of_time: Callable[..., object],
) -> tuple[str, str, int, tuple[bytes, ...], int]:
    """The output, the traceback, its line, the figures and how many were drawn.

    If the time runs out, these are passed to `when_out_of_time`, and the process ends.
    """
    run = _Run(file_name, source)
    limits = (cpu_seconds, wall_seconds, when_out_of_time)
    threading.Thread(target=run.stop_in_time, args=limits, daemon=True).start()
    run.execute()
    run.ending.acquire()
    return run.outcome()
