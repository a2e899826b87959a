"""`grade run` beside plain pytest, gradescope-utils, otter-grader and nbgrader, on the same checks and cores.

    python benchmarks/peers.py [--work sklearn] [--students 400] [--sample 20] [--against floor pytest]

The other graders are installed under benchmarks/.peers/ on first use. The benchmark fails unless every
grader gives every submission the same score.
"""

from __future__ import annotations

import sys
from itertools import islice
from statistics import median

import measuring
from measuring import GradeRun, Scores, positive, summary
from other_graders import GRADERS, Floor, Grader
from workloads import WORKLOADS

from grader.grading.workers.pool import cores

USUAL_PEERS = {
    "numpy": [*GRADERS],
    "sklearn": ["gradescope-utils"],
    "torch": ["gradescope-utils"],
    "notebook": ["otter-grader", "nbgrader"],
}


def require_agreement(grader: Grader, theirs: Scores, ours: Scores) -> None:
    full = len(grader.numbers)
    for student in grader.sources:
        their, our = theirs.get(student), ours[student]
        # With no stand-ins, the floor can only tell right work from wrong.
        if (their == full) != (our == full) if isinstance(grader, Floor) else their != our:
            sys.exit(f"{grader.name} gives {their} and mlgrade {our} to this:\n\n{grader.sources[student]}")


def row(name: str, times: list[float], students: int, remark: str = "") -> None:
    print(f"{name:<26}{summary(times)}{1000 * median(times) / students:8.1f} ms   {remark}", flush=True)


def main() -> None:
    parser = measuring.parser(__doc__, repeats=3)
    parser.add_argument("--work", choices=WORKLOADS, default="numpy")
    parser.add_argument("--students", type=positive, default=400)
    parser.add_argument("--jobs", type=positive, default=cores(), help="processes at once, for every grader")
    parser.add_argument("--against", nargs="*", choices=GRADERS, help="by default, all that suit the work")
    parser.add_argument("--sample", type=positive, help="give the other graders only this many, and scale")
    parser.add_argument("--peer-repeats", type=positive, help="runs for the others, if not --repeats")
    options = parser.parse_args()
    size, jobs = options.students, options.jobs
    workload = WORKLOADS[options.work]
    checks = len(workload.checks())
    against = USUAL_PEERS[options.work] if options.against is None else options.against
    sources = workload.submissions(size)
    with measuring.scratch_folder() as scratch:
        class_folder = workload.write_class(scratch / "class", sources)
        # This run also warms the disk cache, as a small untimed one does for each of the others.
        first = GradeRun(scratch, class_folder, jobs, workload.write_course)
        peak, scores = max(sample.total for sample in first.memory()), first.scores()
        wrong = sum(score != checks for score in scores.values())
        print(
            f"{size:,} distinct submissions, {wrong:,} wrong; {checks} checks; {jobs} at once; start-up included"
        )
        print(f"\n{'':<26}{'  median (range)':<30}{'each':>11}   time against mlgrade's")
        ours = []
        for _ in range(options.repeats):
            timed = GradeRun(scratch, class_folder, jobs, workload.write_course)
            ours.append(timed.seconds())
            if timed.scores() != scores:
                sys.exit("Two runs of mlgrade gave different scores.")
        row("mlgrade", ours, size, f"(median of {len(ours)})")
        for kind in (GRADERS[name] for name in dict.fromkeys(against)):
            kind(scratch / f"warm-{kind.name}", workload, dict(islice(sources.items(), 1)), 1).grade()
            given = dict(islice(sources.items(), None if kind is Floor else options.sample))
            grader, times = kind(scratch / kind.name, workload, given, jobs), []
            for _ in range(options.peer_repeats or options.repeats):
                seconds, theirs = grader.grade()
                require_agreement(grader, theirs, scores)
                times.append(seconds * size / len(given))
            scaled = f", scaled linearly from {len(given)} submissions" if len(given) < size else ""
            remark = f"{median(times) / median(ours):.2f} times (median of {len(times)}{scaled})"
            row(f"{kind.name} {grader.version()}", times, size, remark)
    print(
        f"\nmlgrade's peak memory: {peak:.0f} MB (PSS of the whole process tree, sampled in an untimed run)"
    )
    if {*against} - {Floor.name}:
        print("The scores agree for every submission that each grader was given.")
    print("\nmlgrade: `grade run`, with sandbox, stand-ins, diagnosis and gradebook, and no stored results")
    for name in against:
        print(f"{name}: {GRADERS[name].mode}")


if __name__ == "__main__":
    main()
