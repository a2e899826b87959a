"""`grade run` on a large class, on one with endless loops, and on one that imports matplotlib and pandas.

python benchmarks/scale.py [--students 1000] [--factor 10] [--only growth loops imports]
"""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

import measuring
from measuring import GradeRun, Scores, positive, summary
from sample_class import BUNDLED, CHECKS, submissions, write_class

from grader.grading.workers.pool import cores

LOOPING_SHARE = 0.05
HEAVY_IMPORTS = ("import matplotlib.pyplot as plt", "import pandas as pd")
STRETCHES = 5
SECTIONS = ("growth", "loops", "imports")


@dataclass(frozen=True)
class Timed:
    sources: Mapping[str, str]
    folder: Path
    seconds: float
    scores: Scores


@dataclass(frozen=True)
class Bench:
    scratch: Path
    jobs: int
    repeats: int

    def time(self, title: str, sources: Mapping[str, str]) -> Timed:
        folder = write_class(Path(mkdtemp(dir=self.scratch)), sources)
        runs = [GradeRun(self.scratch, folder, self.jobs) for _ in range(self.repeats)]
        times, scores = [each.seconds() for each in runs], runs[-1].scores()
        if scores.keys() != sources.keys() or None in scores.values():
            sys.exit("Some submissions got no score.")
        print(f"{title:<44}{summary(times)}{1000 * median(times) / len(sources):6.1f} ms each", flush=True)
        return Timed(sources, folder, median(times), scores)

    def show_memory(self, graded: Timed) -> None:
        samples = GradeRun(self.scratch, graded.folder, self.jobs).memory()
        # The workers start only after a large class has been read, and end before the report is printed.
        busy = [sample.workers for sample in samples if sample.workers]
        stretches = (
            busy[len(busy) * n // STRETCHES : len(busy) * (n + 1) // STRETCHES] for n in range(STRETCHES)
        )
        course = ", ".join(f"{median(each):.0f}" for each in stretches if each)
        print(
            f"  workers and sandboxes, median of each fifth of their run: {course} MB; peak {max(busy):.0f} MB"
        )
        print(f"  the command itself: peak {max(sample.command for sample in samples):.0f} MB", flush=True)

    def growth(self, base: Timed, factor: int) -> None:
        self.show_memory(base)
        size = factor * len(base.sources)
        large = self.time(f"{size:,} submissions", submissions(size))
        self.show_memory(large)
        print(f"  {large.seconds / base.seconds:.2f} times as long, for {factor} times as many")

    def loops(self, base: Timed) -> None:
        sources = submissions(len(base.sources), LOOPING_SHARE)
        looping = {student for student, source in sources.items() if source != base.sources[student]}
        if not looping:
            sys.exit(f"A class needs {1 / LOOPING_SHARE:.0f} students for one of them to loop.")
        timed = self.time(f"{len(sources):,}, of which {len(looping)} loop forever in one part", sources)
        for student, score in timed.scores.items():
            if score == CHECKS if student in looping else score != base.scores[student]:
                sys.exit(f"With the loops, {student} scores {score}, against {base.scores[student]} without.")
        limit, extra = BUNDLED.spec.limits.cpu_seconds, timed.seconds - base.seconds
        allowed = len(looping) * limit / self.jobs
        print(
            f"  {extra:.2f} s longer: {extra / allowed:.2f} times the {allowed:g} s "
            f"of one {limit:g} s limit each, spread over {self.jobs} cores"
        )

    def imports(self, base: Timed) -> None:
        if not (find_spec("matplotlib") and find_spec("pandas")):
            sys.exit("The class with heavy imports needs matplotlib and pandas: install mlgrade[dev].")
        size = len(base.sources)
        timed = self.time(
            f"{size:,} that import matplotlib and pandas", submissions(size, imports=HEAVY_IMPORTS)
        )
        if timed.scores != base.scores:
            sys.exit("The imports changed a score.")
        self.show_memory(timed)
        print(f"  {timed.seconds / base.seconds:.2f} times as long as without the imports")


def main() -> None:
    parser = measuring.parser(__doc__, repeats=3)
    parser.add_argument("--students", type=positive, default=1000)
    parser.add_argument(
        "--factor", type=positive, default=10, help="how many times larger the large class is"
    )
    parser.add_argument("--jobs", type=positive, default=cores())
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    options = parser.parse_args()
    with measuring.scratch_folder() as scratch:
        print(
            f"Median (range) of {options.repeats}; {options.jobs} at once; memory is PSS, from an untimed run"
        )
        bench = Bench(scratch, options.jobs, options.repeats)
        base = bench.time(f"{options.students:,} submissions", submissions(options.students))
        if "growth" in options.only:
            bench.growth(base, options.factor)
        if "loops" in options.only:
            bench.loops(base)
        if "imports" in options.only:
            bench.imports(base)


if __name__ == "__main__":
    main()
