"""How long `grade export` and `grade report` take for a large class, and for one ten times that size.

    python benchmarks/gradebook_scale.py [--students 2000] [--factor 10] [--keep DIR]

The gradebook is filled through its own API with made-up results, so no code is graded. The commands are
then timed as a user runs them, start-up included.
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.lms.people import Person
from grader.results import ItemResult, Kind
from grader.submission import Submission
from grader.term import decisions
from grader.term.identity import admit

ASSIGNMENTS = 10
PARTS = ("hypothesis", "cost", "gradient", "descend", "predict")
QUESTIONS = tuple(f"q{number}" for number in range(1, 9))
OPTIONS = ("regression", "classification", "clustering", "none of these")
DUE = datetime(2026, 10, 1, 20, tzinfo=timezone.utc)
REPEATS = 3


def write_course(root: Path) -> Course:
    settings = "title: Machine learning\nseed: benchmark\ntimezone: UTC\nassignments:\n"
    options = ", ".join([f"{{text: {OPTIONS[0]}, correct: true}}", *OPTIONS[1:]])
    files = {}
    for n in range(1, ASSIGNMENTS + 1):
        settings += f"  hw{n}: {{items: [ex{n}, quiz{n}], due: 2026-10-01 20:00, late: {{per_day: 0.1}}}}\n"
        parts = "".join(f"  {part}: {{points: 2}}\n" for part in PARTS)
        files[f"exercises/ex{n}/exercise.yaml"] = f"title: Exercise {n}\nparts:\n{parts}"
        for name in (
            f"exercises/ex{n}/ex{n}.py",
            f"solutions/ex{n}/ex{n}.py",
            f"solutions/ex{n}/test_hidden.py",
        ):
            files[name] = ""
        files[f"quizzes/quiz{n}.yaml"] = f"title: Quiz {n}\nquestions:\n" + "".join(
            f"  - {{id: {each}, kind: choice, prompt: Which task is this, options: [{options}]}}\n"
            for each in QUESTIONS
        )
    for name, text in {**files, "course.yaml": settings}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return Course(root)


def made_up_result(item: str, kind: Kind, skill: float, rng: random.Random) -> ItemResult:
    parts: list[dict[str, Any]] = []
    for name in PARTS if kind == "exercise" else QUESTIONS:
        right, worth = rng.random() < skill, 2 if kind == "exercise" else 1
        verdict = "passed" if right else "wrong"
        part = {"id": name, "score": worth * right, "max_score": worth, "verdict": verdict}
        if kind == "quiz":
            part["answer"] = [OPTIONS[0] if right else rng.choice(OPTIONS[1:])]
        else:
            part["checks"] = [
                {"id": f"test_{i}", "title": "It is right.", "verdict": verdict} for i in range(4)
            ]
            if not right:
                part["behaviour"] = str(int(rng.expovariate(0.2)))
                part["mistakes"] = rng.choice([[], ["missing_half"], ["wrong_axis"]])
                part["feedback"] = "The result differs from the expected one."
        parts.append(part)
    view = {"id": item, "kind": kind, "parts": parts}
    return ItemResult.model_validate({"student": view, "staff": view})


def fill(course: Course, students: int) -> float:
    """Most hand in once, some twice, some late, some never. Returns the seconds to record one attempt."""
    rng, spent, attempts = random.Random(1), 0.0, 0
    people = [Person(f"s{n:05}", f"Student {n}", {"canvas_id": str(n)}) for n in range(students)]
    skills = [rng.betavariate(5, 2) for _ in people]
    code = "".join(f"def {part}(X, y, theta):\n    return X @ theta - y\n\n\n" for part in PARTS)
    with Gradebook(course.gradebook_path) as book:
        admit(book, people, roster=True)
        for name, assignment in course.settings.assignments.items():
            exercise, quiz = items = assignment.items
            suites = {item: course.fingerprint(item) for item in items}
            with book.transaction():
                for person, skill in zip(people, skills, strict=True):
                    for _ in range(rng.choices([0, 1, 2], [5, 80, 15])[0]):
                        own = f"# {rng.random()}\n"
                        files = {
                            f"{exercise}.py": (own + code).encode(),
                            f"{quiz}.answers.yaml": own.encode(),
                        }
                        received = DUE + timedelta(hours=rng.gauss(-30, 24))
                        results = [made_up_result(item, course.kind(item), skill, rng) for item in items]
                        start = time.perf_counter()
                        work = Submission(person.student, files)
                        attempt = book.add_attempt(course, work, items, received, source="plain")
                        for result in results:
                            book.record(attempt, result, suites[result.staff.id], course.settings.seed)
                        spent, attempts = spent + time.perf_counter() - start, attempts + 1
                for person in rng.sample(people, students // 50):
                    decisions.extend(book, course, person.student, name, 2, "ill", "staff")
                    decisions.override(book, course, person.student, quiz, 8, "appeal", "staff")
    headings = "".join(f",{name} ({n})" for n, name in enumerate(course.settings.assignments))
    rows = "".join(f"Student {n},{n},A{',' * ASSIGNMENTS}\n" for n in range(students))
    (course.root / "canvas.csv").write_text(f"Student,ID,Section{headings}\n{rows}", encoding="utf-8")
    return spent / attempts


def seconds(root: Path, arguments: str) -> float:
    command = [sys.executable, "-m", "grader", "--course", ".", *arguments.split()]
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        subprocess.run(command, cwd=root, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=int, default=2000)
    parser.add_argument("--factor", type=int, default=10, help="1 leaves the larger class out")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the courses")
    options = parser.parse_args()
    commands = ["export --format csv", "export --format canvas --sheet canvas.csv", "report"]
    print(f"{ASSIGNMENTS} assignments of 13 parts, {os.cpu_count()} cores, best of {REPEATS}")
    first: dict[str, float] = {}
    for students in dict.fromkeys([options.students, options.students * options.factor]):
        with tempfile.TemporaryDirectory() as scratch:
            course = write_course(Path(options.keep or scratch, str(students)))
            recording = fill(course, students)
            size = course.gradebook_path.stat().st_size / 1e6
            print(f"{students:,} students: {size:,.0f} MB, {recording * 1000:.2f} ms to record a submission")
            for command in commands:
                taken = seconds(course.root, command)
                growth = f"  {taken / first[command]:.1f} times as long" if command in first else ""
                print(f"  grade {command:<42}{taken:6.2f} s{growth}", flush=True)
                first.setdefault(command, taken)


if __name__ == "__main__":
    main()
