"""How long the Class page and an export take in a large term.

    python benchmarks/gradebook_scale.py [--students 3000] [--attempts 5]

Each student has handed in each of 19 items that often. Grades are kept until something that they rest on changes,
so each is timed after changes of several sizes, made by another process. Commands include their start-up.
The exit status is 1 if the export differs from grades that are worked out afresh.
"""

from __future__ import annotations

import csv
import random
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from statistics import median

import httpx
import measuring
from deadline import Server
from large_term import ASSIGNMENTS, DUE, MODELS, student_id, write_term
from measuring import GRADE, positive

from grader.course.course import Course
from grader.gradebook import tokens
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.submission import Submission
from grader.term.grades import standing

HAND_INS = 20


def signed_in(server: Server, book: Gradebook, visitor: tokens.Visitor) -> httpx.Client:
    cookies = {f"mlgrade-{server.port}": tokens.issue(book, visitor, "session")}
    return httpx.Client(base_url=server.url, cookies=cookies, timeout=120)


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def hand_in(book: Gradebook, course: Course, students: Sequence[str], item: str) -> None:
    """One more attempt each, with the result of a classmate's."""
    results = [book.result(book.pieces(student_id(n), [item])[0].result or 0) for n in range(MODELS)]
    suite = course.fingerprint(item)
    with book.transaction():
        for student in students:
            work = Submission(student, {f"{item}.py": f"# {random.random()}".encode()})
            attempt = book.add_attempt(course, work, [item], DUE, source="web")
            book.record(attempt, random.choice(results), suite, course.settings.seed)


def main() -> None:
    parser = measuring.parser(__doc__, repeats=3)
    parser.add_argument("--students", type=positive, default=3000, help=f"a multiple of {MODELS}")
    parser.add_argument("--attempts", type=positive, default=5)
    options = parser.parse_args()
    random.seed(1)
    with measuring.scratch_folder() as scratch, ExitStack() as stack:
        course = write_term(scratch / "course", options.students, options.attempts)
        size = course.gradebook_path.stat().st_size / 1e6
        print(f"{options.students:,} students, {options.attempts} attempts at each item: {size:,.0f} MB")
        book = stack.enter_context(Gradebook(course.gradebook_path))
        server = Server(course.root)
        stack.callback(server.stop)
        staff = stack.enter_context(signed_in(server, book, tokens.Visitor(None, "staff")))
        staff.get("/").raise_for_status()
        everyone = [student.id for student in book.students()]

        def export(*arguments: str) -> str:
            return measuring.run([GRADE, "--course", ".", "export", *arguments], cwd=course.root)

        views = {
            "Class page": lambda: staff.get("/staff").raise_for_status(),
            "site's CSV": lambda: staff.get("/staff/export/grades.csv").raise_for_status(),
            "grade export": export,
            "to Canvas": lambda: export("--format", "canvas", "--sheet", "canvas.csv"),
        }
        changes: dict[str, tuple[int, Callable[[], object]]] = {
            "nothing is kept": (1, lambda: book.query("DELETE FROM briefs")),
            "nothing has changed": (options.repeats, lambda: None),
            f"{HAND_INS} have handed in": (
                options.repeats,
                lambda: hand_in(book, course, random.sample(everyone, HAND_INS), "ex1"),
            ),
            "all have handed in one item": (1, lambda: hand_in(book, course, everyone, "ex2")),
        }
        print(f"{'Seconds, when':<30}", *(f"{name:>13}" for name in views))
        for title, (repeats, change) in changes.items():
            print(f"{title:<30}", end="")
            for view in views.values():
                times = []
                for _ in range(repeats):
                    change()
                    times.append(timed(view))
                print(f"{median(times):14.2f}", end="", flush=True)
            print()
        _, *rows = csv.reader(export().splitlines())
        for student, *cells in random.sample(rows, min(len(rows), 300)):
            afresh = standing(book, course, student)
            if cells != [format_score(afresh[name].score).strip("-") for name in ASSIGNMENTS]:
                sys.exit(f"The export is wrong for {student}: {cells}.")


if __name__ == "__main__":
    main()
