"""Running and measuring commands, for the benchmarks."""

from __future__ import annotations

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil
from sample_class import write_course

from grader.grading.workers.pool import cores

GRADE = str(Path(sysconfig.get_path("scripts"), "grade"))
PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")
SAMPLE_SECONDS = 0.05

Command = Sequence[str | Path]
Scores = dict[str, float]


def parser(description: str | None, repeats: int) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument(
        "--repeats", type=positive, default=repeats, help="runs for each median (%(default)s)"
    )
    return options


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Prints the hardware, and gives every program started meanwhile the same settings."""
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    print(
        f"{processor[1] if processor else platform.machine()}, {cores()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Linux {platform.release()}, "
        f"Python {platform.python_version()}, load {os.getloadavg()[0]:.1f} at the start",
        flush=True,
    )
    with tempfile.TemporaryDirectory(prefix="mlgrade-benchmark-") as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(
            XDG_CONFIG_HOME=f"{folder}/config",
            PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
            **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
        )
        yield Path(folder)


def run(command: Command, cwd: Path | None = None, statuses: Sequence[int] = (0,), **environment: str) -> str:
    """What the command printed. The benchmark stops if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode not in statuses:
        sys.exit(f"`{' '.join(map(str, command))}` failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def seconds(command: Command, cwd: Path | None = None, statuses: Sequence[int] = (0,)) -> float:
    start = time.perf_counter()
    run(command, cwd, statuses)
    return time.perf_counter() - start


def summary(times: Sequence[float]) -> str:
    """The median and the range."""
    digits = 3 if median(times) < 1 else 2
    return f"{median(times):8.{digits}f} s ({min(times):.{digits}f} to {max(times):.{digits}f})".ljust(30)


@dataclass(frozen=True)
class Memory:
    """Proportional set size in MB: a page shared by several processes counts once in all."""

    command: float
    workers: float
    """Every process below the command, sandboxes included."""

    @property
    def total(self) -> float:
        return self.command + self.workers


@dataclass(frozen=True)
class OwnCost:
    """One run's length, and what the command used without its workers."""

    seconds: float
    cpu_seconds: float
    peak_megabytes: float


class GradeRun:
    """`grade run` on a class, with a new copy of the course and so no stored results."""

    def __init__(
        self, scratch: Path, class_folder: Path, jobs: int, make_course: Callable[[Path], Path] = write_course
    ) -> None:
        course = make_course(Path(tempfile.mkdtemp(dir=scratch)))
        self.command: Command = [GRADE, "--course", course, "run", class_folder, "--jobs", str(jobs)]

    def seconds(self) -> float:
        return seconds(self.command)

    def memory(self) -> list[Memory]:
        """Samples from start to end. Taking them costs time, so this is never the run that is timed."""
        process = psutil.Popen(self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        samples = []
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                below = process.children(recursive=True)
                samples.append(Memory(_megabytes(process), sum(map(_megabytes, below))))
            time.sleep(SAMPLE_SECONDS)
        if process.returncode:
            sys.exit(f"`grade run` ended with status {process.returncode}.")
        return samples

    def own_cost(self) -> OwnCost:
        """Of the command's process alone. It is read as the process runs, which takes next to no time."""
        start = time.perf_counter()
        process = psutil.Popen(self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        megabytes = 0.0
        while process.status() != psutil.STATUS_ZOMBIE:
            if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text("utf-8")):
                megabytes = int(peak[1]) * 1024 / 1e6
            time.sleep(SAMPLE_SECONDS / 5)
        used = process.cpu_times()
        if process.wait():
            sys.exit(f"`grade run` ended with status {process.returncode}.")
        return OwnCost(time.perf_counter() - start, used.user + used.system, megabytes)

    def scores(self) -> Scores:
        """Read afterwards from what the run recorded."""
        reports = json.loads(run([*self.command, "--format", "json"]))["reports"]
        return {report["student"]: report["score"] for report in reports}


def _megabytes(process: psutil.Process) -> float:
    with suppress(psutil.NoSuchProcess):
        try:
            return float(process.memory_full_info().pss) / 1e6
        except psutil.AccessDenied:  # Where a sandbox's maps are closed to us, its RSS is an upper bound.
            return float(process.memory_info().rss) / 1e6
    return 0
