"""`grade run` on a large class, on one with endless loops, and on one that imports matplotlib and pandas.

python benchmarks/scale.py [--students 300] [--factor 5] [--only growth loops imports]

Only the first is run unless others are asked for.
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

    def growth(self, students: int, factor: int) -> None:
        costs = []
        for size in (students, students * factor):
            run = GradeRun(
                self.scratch, write_class(Path(mkdtemp(dir=self.scratch)), submissions(size)), self.jobs
            )
            costs.append(cost := run.own_cost())
            scores = run.scores()
            if len(scores) != size or None in scores.values():
                sys.exit("Some submissions got no score.")
            print(
                f"{size:6,} submissions: {cost.seconds:6.1f} s; the command itself took "
                f"{cost.cpu_seconds:.2f} s of CPU time and {cost.peak_megabytes:.1f} MB (peak RSS)",
                flush=True,
            )
        small, large = costs
        more = students * (factor - 1)
        print(
            f"Each further submission: {1000 * (large.seconds - small.seconds) / more:.1f} ms; in the command, "
            f"{1000 * (large.cpu_seconds - small.cpu_seconds) / more:.2f} ms of CPU time and "
            f"{1000 * (large.peak_megabytes - small.peak_megabytes) / more:.1f} kB"
        )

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
    parser = measuring.parser(__doc__, repeats=1)
    parser.add_argument("--students", type=positive, default=300)
    parser.add_argument("--factor", type=positive, default=5, help="how many times larger the large class is")
    parser.add_argument("--jobs", type=positive, default=cores())
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=["growth"])
    options = parser.parse_args()
    if options.factor == 1:
        parser.error("the large class must be larger")
    with measuring.scratch_folder() as scratch:
        bench = Bench(scratch, options.jobs, options.repeats)
        if "growth" in options.only:
            bench.growth(options.students, options.factor)
        if options.only == ["growth"]:
            return
        print(
            f"Median (range) of {options.repeats}; {options.jobs} at once; memory is PSS, from an untimed run"
        )
        base = bench.time(f"{options.students:,} submissions", submissions(options.students))
        bench.show_memory(base)
        if "loops" in options.only:
            bench.loops(base)
        if "imports" in options.only:
            bench.imports(base)


if __name__ == "__main__":
    main()
