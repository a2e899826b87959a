"""What one right and one wrong submission cost a warm worker, in each of its processes.

python benchmarks/costs.py [--work sklearn] [--students 20]
"""

from __future__ import annotations

import argparse
import os
import time
from pathlib import Path

import measuring
from measuring import positive
from sample_class import WRONG_SHARE, falls_in
from workloads import WORKLOADS

from grader.course.course import Course
from grader.grading.engine import Engine
from grader.sandbox.forkable import FORKS_BEFORE_HUGE_PAGES
from grader.sandbox.host.isolation import Sandboxes
from grader.submission import Submission

CLASS_SIZE = 400
PROCESSES = ("worker", "checks", "fork server", "sandboxes")


def spent_by(pid: int) -> list[tuple[float, int]]:
    """Milliseconds of CPU time and page faults: the process's own, and those of its children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    tick = 1000 / os.sysconf("SC_CLK_TCK")
    return [
        (tick * (int(fields[11]) + int(fields[12])), int(fields[7])),
        (tick * (int(fields[13]) + int(fields[14])), int(fields[8])),
    ]


def measure(work: str, folder: Path, students: int) -> None:
    workload = WORKLOADS[work]
    course = Course(workload.write_course(folder))
    classes: dict[bool, list[Submission]] = {False: [], True: []}
    for number, (student, source) in enumerate(workload.submissions(CLASS_SIZE).items()):
        name, content = workload.file_of(source)
        classes[falls_in(number, WRONG_SHARE)].append(Submission(student, {name: content.encode()}))
    with Sandboxes([course.root]) as sandboxes:
        engine = Engine(course, sandboxes)

        def spent_after(submissions: list[Submission]) -> list[tuple[float, int]]:
            for submission in submissions:
                engine.grade_as_json(submission, course.exercise_ids)
            time.sleep(0.1)  # For the last sandbox to be reaped.
            server = engine.launcher(course.exercise_ids[0]).launcher
            return [*spent_by(os.getpid()), *spent_by(server.process.pid)]

        before = spent_after(classes[False][-FORKS_BEFORE_HUGE_PAGES - 1 :])
        for is_wrong, submissions in classes.items():
            after = spent_after(submissions[:students])
            times = [(new[0] - old[0]) / students for old, new in zip(before, after, strict=True)]
            faults = sum(new[1] - old[1] for old, new in zip(before, after, strict=True)) / students
            shares = ", ".join(f"{name} {each:.0f}" for name, each in zip(PROCESSES, times, strict=True))
            kind = "wrong" if is_wrong else "right"
            print(f"{work}, {kind}: {sum(times):.0f} ms of CPU time ({shares}); {faults:,.0f} page faults")
            before = after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", choices=WORKLOADS, default="numpy")
    parser.add_argument("--students", type=positive, default=20, help="of each kind, at most 100")
    options = parser.parse_args()
    with measuring.scratch_folder() as scratch:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # As a worker is held to one core.
        measure(options.work, scratch / "course", options.students)


if __name__ == "__main__":
    main()
