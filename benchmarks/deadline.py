"""A deadline on `grade serve`, over loopback: once undisturbed, and once killed midway and restarted.

    python benchmarks/deadline.py [--students 500] [--seconds 60] [--looping 2]

Students arrive at random times. Half use the exercise's page, and keep asking for their plots as a browser
does; half use the API as `grade submit` does. The clock runs from sending the work to holding its feedback.
The students run on the server's cores. The exit status is 1 if a request failed or a result is amiss.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
from measuring import GRADE, positive, scratch_folder
from sample_class import EXERCISE, submissions, write_course

from grader.cli.student.server_client import Client
from grader.errors import GradeError, GraderFault
from grader.gradebook import tokens
from grader.gradebook.store import Gradebook
from grader.submissions.packing import checked_zip

SETTLE_SECONDS = 5
"""A server has been up for a while when its deadline comes."""
PATIENCE_SECONDS = 120
TARGET_SECONDS = 2
PLOT_POLLS = (0.3, 0.5, 0.7, 1, 1.5, 2.3)
PAGE = f"/exercises/{EXERCISE}"


class Server:
    def __init__(self, course: Path) -> None:
        self.course, self.port = course, "0"
        self.start()

    def start(self) -> None:
        command = [GRADE, "--course", str(self.course), "serve", "--port", self.port]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        assert self.process.stdout
        if not (address := re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())):
            sys.exit("`grade serve` did not start.")
        self.url, self.port = address[0], address[1]

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.process.kill()


@dataclass
class Student:
    id: str
    source: str
    arrives: float
    token: str
    session: str
    """Empty for one who uses the API."""
    acknowledged: bool = False
    seconds: float | None = None
    error: str = ""
    retries: int = 0

    def by_api(self, server: Server, _: httpx.Client) -> None:
        client, archive = (
            Client(server.url, self.token),
            checked_zip({f"{EXERCISE}.py": self.source.encode()}),
        )
        sent = time.monotonic()
        [entry] = client.hand_in(archive, [EXERCISE]).items
        if entry.attempt is None:
            raise GradeError(entry.note)
        self.acknowledged = True
        if client.feedback(entry.attempt, sent + PATIENCE_SECONDS).items:
            self.seconds = time.monotonic() - sent

    def by_page(self, server: Server, http: httpx.Client) -> None:
        headers = {"cookie": f"mlgrade-{server.port}={self.session}"}

        def page(wait: int) -> str:
            return http.get(f"{server.url}{PAGE}?wait={wait}", headers=headers).raise_for_status().text

        form = {"csrf": re.findall(r'name="csrf" value="(\w+)"', page(0))[0], "code": self.source}
        form["confirmed"] = f"{EXERCISE}:last_attempt"
        sent = time.monotonic()
        if (status := http.post(server.url + PAGE, data=form, headers=headers).status_code) != 303:
            raise GradeError(f"The form got status {status}.")
        self.acknowledged = True
        while 'class="results"' not in page(20):
            if time.monotonic() > sent + PATIENCE_SECONDS:
                return
            time.sleep(0.3)
        self.seconds = time.monotonic() - sent
        with suppress(httpx.TransportError):
            for pause in PLOT_POLLS:
                time.sleep(pause)
                if "data-pending" not in page(0):
                    break

    def play(self, server: Server, http: httpx.Client, start: float, may_retry: bool) -> None:
        """Whoever has an acknowledgement never sends again: their result must come from what was stored."""
        time.sleep(max(0, start + self.arrives - time.monotonic()))
        while True:
            try:
                return (self.by_page if self.session else self.by_api)(server, http)
            except (GraderFault, httpx.TransportError) as error:
                if may_retry and self.acknowledged:
                    return None
                if not may_retry or time.monotonic() > start + self.arrives + PATIENCE_SECONDS:
                    self.error = repr(error)
                    return None
                self.retries += 1
                time.sleep(1)
            except (GradeError, httpx.HTTPStatusError) as error:
                self.error = repr(error)
                return None


def enrol(book: Gradebook, sources: dict[str, str], seconds: float) -> list[Student]:
    rng, students = random.Random(1), []
    with book.transaction():
        for name, source in sources.items():
            book.insert("students", id=name, on_roster=1)
            visitor = tokens.Visitor(name)
            session = tokens.issue(book, visitor, "session") if rng.random() < 0.5 else ""
            students.append(
                Student(
                    name, source, rng.uniform(0, seconds), tokens.issue(book, visitor, "personal"), session
                )
            )
    return students


def wait_for(condition: Callable[[], object], seconds: float, step: float = 0.1) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(step)


def kill_midway(server: Server, book: Gradebook, seconds: float) -> None:
    time.sleep(seconds / 2)
    wait_for(lambda: len(book.waiting()) >= 2, seconds / 4, step=0.005)  # Otherwise it would show little.
    server.process.kill()
    server.process.wait()
    killed, waiting = time.monotonic(), len(book.waiting())
    server.start()
    print(
        f"  killed with {waiting} stored and not graded; serving again after {time.monotonic() - killed:.1f} s"
    )


def deadline(
    course: Path, sources: dict[str, str], seconds: float, kill: bool
) -> tuple[bool, dict[str, float]]:
    """Whether all went well, and each student's score."""
    with (write_course(course) / "course.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"assignments:\n  hw1: {{items: [{EXERCISE}], max_attempts: 1, open_book: true}}\n")
    with ExitStack() as stack:
        book = stack.enter_context(Gradebook(course / "gradebook.sqlite"))
        students, server = enrol(book, sources, seconds), Server(course)
        stack.callback(server.stop)
        unlimited = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        http = stack.enter_context(httpx.Client(trust_env=False, timeout=60, limits=unlimited))
        time.sleep(SETTLE_SECONDS)
        killer, start = threading.Thread(target=kill_midway, args=(server, book, seconds)), time.monotonic()
        if kill:
            killer.start()
            stack.callback(killer.join)
        with ThreadPoolExecutor(len(students)) as threads:
            list(threads.map(lambda student: student.play(server, http, start, kill), students))
        wait_for(lambda: not book.has_waiting(), PATIENCE_SECONDS)
        rows = book.query(
            "SELECT student, count(*), min(score) FROM attempts JOIN pieces ON attempt = attempts.id"
            " LEFT JOIN results ON results.work = pieces.work GROUP BY student"
        )
    scores = {student: score for student, results, score in rows if results == 1 and score is not None}
    acknowledged, errors = (
        [each for each in students if each.acknowledged],
        [each.error for each in students if each.error],
    )
    once = sum(each.id in scores for each in acknowledged)
    print(f"  {len(acknowledged)} acknowledged, {once} of them with exactly one result; {len(errors)} errors")
    for error in errors[:3]:
        print(f"    {error}")
    if kill:
        print(f"  {sum(each.retries > 0 for each in students)} found the server down, and sent again")
    else:
        print_times(sorted(float("inf") if each.seconds is None else each.seconds for each in students))
    return not errors and once == len(students), scores


def print_times(times: list[float]) -> None:
    median, p95 = times[len(times) // 2], times[-(len(times) // 20) - 1]
    share = sum(each <= TARGET_SECONDS for each in times) / len(times)
    print(f"  feedback: median {median:.2f} s, 95th percentile {p95:.2f} s, slowest {times[-1]:.2f} s")
    print(f"  {share:.1%} within {TARGET_SECONDS} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=positive, default=500)
    parser.add_argument("--seconds", type=positive, default=60, help="over which they arrive")
    parser.add_argument("--looping", type=int, default=2, help="how many hand in an endless loop")
    options = parser.parse_args()
    sources = submissions(options.students, options.looping / options.students)
    with scratch_folder() as scratch:
        print(
            f"{options.students} students in {options.seconds} s, {options.looping} with an endless loop",
            flush=True,
        )
        is_sound, scores = deadline(scratch / "calm", sources, options.seconds, kill=False)
        print("The same, killed midway", flush=True)
        has_recovered, later = deadline(scratch / "killed", sources, options.seconds, kill=True)
    differing = sum(scores.get(student) != later.get(student) for student in sources)
    print(f"  {differing} scores differ from the undisturbed run's")
    sys.exit(0 if is_sound and has_recovered and not differing else 1)


if __name__ == "__main__":
    main()
