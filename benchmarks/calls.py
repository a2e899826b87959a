"""What one call on plain numpy data costs across the boundary, beside another checkout's in the same run.

    python benchmarks/calls.py OTHER_CHECKOUT

A check makes many calls, and times them on the student's work. The whole command's extra CPU time for each call
also has the runs on the reference, which a class pays for once.
"""

from __future__ import annotations

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from sample_class import write_files

ROOT = Path(__file__).resolve().parent.parent
SIZES = {"20 x 3": (20, 5000), "1,000 x 100": (1000, 500)}
"""The rows of the array, and how many calls are made."""
SOLUTION = "def predict(X, theta):\n    return X @ theta\n"
SUITE = """
import time
import numpy as np

def test_calls(student):
    X = np.ones(({rows}, {columns}))
    student.predict(X, X[0].copy())
    start = time.perf_counter()
    for _ in range({calls}):
        assert student.predict(X, X[0].copy())[0] == {columns}
    with open({timing!r}, "w") as timing:  # The run on the student's work is the last.
        print(time.perf_counter() - start, file=timing)
"""


def seconds(checkout: Path, rows: int, calls: int) -> tuple[float, float]:
    """What the calls took in the student's check, and the CPU time of the whole command."""
    with tempfile.TemporaryDirectory() as folder:
        timing = Path(folder, "timing")
        files = {
            "course/course.yaml": "title: Calls\nseed: a-seed-of-no-importance\n",
            "course/exercises/model/exercise.yaml": "title: T\nparts: {all: {}}\nlimits: {cpu_seconds: 60}\n",
            "course/exercises/model/model.py": "",
            "course/solutions/model/model.py": SOLUTION,
            "course/solutions/model/test_hidden.py": SUITE.format(
                rows=rows, columns=max(3, rows // 10), calls=calls, timing=str(timing)
            ),
            "work/model.py": SOLUTION,
        }
        write_files(Path(folder), files)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "grader", "--course", "course", "check", "work"]
        environment = {**os.environ, "PYTHONPATH": str(checkout)}
        subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return float(timing.read_text()), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def microseconds_per_call(checkout: Path, rows: int, calls: int) -> tuple[float, float]:
    in_check, whole = seconds(checkout, rows, calls)
    _, without_calls = seconds(checkout, rows, 0)
    return 1e6 * in_check / calls, 1e6 * (whole - without_calls) / calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    for label, size in SIZES.items():
        pairs = [
            [microseconds_per_call(checkout, *size) for checkout in (ROOT, options.other.resolve())]
            for _ in range(options.repeats)
        ]
        for index, what in enumerate(("in a student's check", "in the whole command")):
            ours, theirs = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
            print(
                f"{label}, {what}: {ours:.0f} microseconds against {theirs:.0f}, or {ours / theirs:.2f} times"
            )


if __name__ == "__main__":
    main()
