"""What the grader says about wrong answers that were written without sight of it.

    python benchmarks/diagnosis.py [CASES.yaml ...]

Prints each case's real bug beside the feedback, so that a reader can judge it.
"""

from __future__ import annotations

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import quantiles

import yaml

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from grader.submission import Submission

ROOT = Path(__file__).resolve().parent.parent


def main(paths: list[Path]) -> None:
    with WorkerPool(course := Course(ROOT), jobs=1) as pool:
        for path in paths:
            cases = yaml.safe_load(path.read_bytes())
            counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
            seconds = []
            for index, case in enumerate(cases):
                work = Submission("sample", {f"{case['exercise']}.py": case["code"].encode()})
                started = time.monotonic()
                ((_, (result,)),) = pool.grade_all([(work, [case["exercise"]])])
                taken = time.monotonic() - started
                function = course.exercise(case["exercise"]).spec.function
                own = [part for part in result.student.parts if function(part.id) == case["function"]]
                part = min(own, key=lambda each: each.verdict == "passed")
                listed = any(not name.startswith("auto_") for name in part.mistakes)
                kind = "listed" if listed else "measured" if part.mistakes else "unnamed"
                if not listed and part.verdict != "passed":
                    seconds.append(taken)
                for group in ("all", case["exercise"]):
                    counts[group]["passed" if part.verdict == "passed" else kind] += 1
                print(f"{index + 1}. {case['function']}: {case['bug']}")
                counts["all"]["with a line"] += part.line is not None
                print(f"   {part.verdict} {part.mistakes}: {part.feedback}")
                print(f"   faulty line: {case.get('line')}; given: {part.line}")
                if part.line is not None:
                    print(f"   > {case['code'].splitlines()[part.line - 1].strip()}")
                for note in set(result.staff.notes) - set(result.student.notes):
                    print(f"   FAULT {note}")
            for group, found in counts.items():
                print(f"{path.name}, {group}: {dict(found)}")
            if len(seconds) > 1:
                steps = quantiles(seconds, n=20)
                print(
                    f"An unlisted answer: {steps[9]:.2f} s at the median, {steps[18]:.2f} s at the 95th percentile"
                )


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]] or sorted(ROOT.glob("benchmarks/wrong_answers/*.yaml")))
