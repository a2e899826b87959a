"""How long each command, page and API call takes, in a small term and a large one.

    python benchmarks/everything.py [--students 50 1000] [--attempts 5] [--only WORD ...]

Each is done twice, and the better time counts, so grades are kept ones: gradebook_scale.py times the first view.
Commands include their start-up. Grading is left to peers.py, and `grade check` to startup.py.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path

import httpx
import measuring
from deadline import Server
from gradebook_scale import signed_in, timed
from large_term import CODE, MARKED, student_id, write_term
from measuring import GRADE, positive
from sample_class import write_files

from grader.course.course import Course
from grader.gradebook import tokens
from grader.gradebook.store import Gradebook

STUDENT = student_id(7)
SLOW_SECONDS = 3
"""What takes longer is done only once."""

COMMANDS = (
    "roster",
    "roster canvas.csv",
    "run one_student --assignment hw1",
    "regrade --dry-run",
    "regrade --history",
    "mark",
    f"extend {STUDENT} hw1 --days {{n}} --reason ill",
    f"override {STUDENT} hw2 5 --reason appeal",
    "export",
    "export --format canvas --sheet canvas.csv",
    "export --format feedback --assignment hw1 -o ../feedback.zip",
    "report -o ../report.html",
    "report --assignment hw1 -o ../report.html",
    f"report --student {STUDENT}",
    "token --list",
    "token --all",
    "backup ../backup{n}.sqlite",
    "doctor",
    "start ../workspace{n}",
    "init ../course{n}",
)
STUDENT_PAGES = (
    "/",
    "/account",
    "/exercises/ex1",
    "/quizzes/quiz1",
    "/attempts/{attempt}/ex1",
    "/workspace.zip",
    "/api/v1/progress",
    "/api/v1/attempts/{attempt}",
    "/api/v1/workspace/ex1",
)
STAFF_PAGES = (
    "/staff",
    "/staff?search=student+7&sort=total",
    f"/staff/student?id={STUDENT}",
    "/staff/attempts/{attempt}/ex1",
    "/staff/report",
    "/staff/report?assignment=hw1",
    "/staff/export",
    "/staff/export/grades.csv",
    "/staff/export/feedback.zip?assignment=hw1",
    "/staff/marking",
    f"/staff/marking/{MARKED}/why",
    f"/staff/marking/{MARKED}/why/rubric",
    "/staff/regrade",
    "/staff/requests",
    "/staff/sittings",
    "/staff/lms",
)


def actions(course: Course, cleanup: ExitStack) -> dict[str, Callable[[], object]]:
    book = cleanup.enter_context(Gradebook(course.gradebook_path))
    server = Server(course.root)
    cleanup.callback(server.stop)
    staff = cleanup.enter_context(signed_in(server, book, tokens.Visitor(None, "staff")))
    student = cleanup.enter_context(signed_in(server, book, tokens.Visitor(STUDENT)))
    bearer = {"authorization": f"Bearer {tokens.issue(book, tokens.Visitor(STUDENT), 'personal')}"}
    attempt = book.pieces(STUDENT, ["ex1"])[0].attempt
    numbers = count(3)
    write_files(course.root / "one_student", {f"{STUDENT}/ex1.py": CODE})

    def get(client: httpx.Client, path: str) -> None:
        headers = bearer if path.startswith("/api") else {}
        client.get(path.format(attempt=attempt), headers=headers).raise_for_status()

    def hand_in() -> None:
        code = f"{CODE}# {next(numbers)}"
        student.post("/api/v1/attempts?filename=ex2.py", content=code, headers=bearer).raise_for_status()

    def command(words: str) -> None:
        measuring.run([GRADE, "--course", ".", *words.format(n=next(numbers)).split()], cwd=course.root)

    return {
        **{f"GET {path}": partial(get, student, path) for path in STUDENT_PAGES},
        **{f"GET {path}": partial(get, staff, path) for path in STAFF_PAGES},
        "POST /api/v1/attempts": hand_in,
        **{f"grade {words}": partial(command, words) for words in COMMANDS},
    }


def times(folder: Path, students: int, attempts: int, only: list[str]) -> dict[str, float]:
    course = write_term(folder / "course", students, attempts)
    measuring.run([GRADE, "--course", course.root, "export"])
    found = {}
    with ExitStack() as cleanup:
        for name, action in actions(course, cleanup).items():
            if not only or any(word in name for word in only):
                first = timed(action)
                found[name] = first if first > SLOW_SECONDS else min(first, timed(action))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=positive, nargs="+", default=[50, 1000], help="multiples of 50")
    parser.add_argument("--attempts", type=positive, default=5)
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="WORD", help="those with one of these in their name"
    )
    options = parser.parse_args()
    with measuring.scratch_folder() as scratch:
        columns = [
            times(scratch / str(size), size, options.attempts, options.only) for size in options.students
        ]
    print(f"{'Seconds, with so many students':<68}", *(f"{size:7,}" for size in options.students))
    for name in sorted(columns[-1], key=lambda name: -columns[-1][name]):
        print(f"{name:<68}", *(f"{column[name]:7.3f}" for column in columns))


if __name__ == "__main__":
    main()
