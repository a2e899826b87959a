"""Run on `grade serve`, with a class at work over loopback, beside what one student would run at home.

    python benchmarks/running.py [--students 50] [--seconds 60] [--pause 15] [--looping 1]

Each student has the exercise's page open. It saves their draft every few seconds, they press Run after
random pauses, and once they hand in. The clock runs from sending the code to holding the whole reply.
The students run on the server's cores. The exit status is 1 if a request failed or a reply is amiss.
"""

from __future__ import annotations

import argparse
import math
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import httpx
import psutil
from deadline import PAGE, SETTLE_SECONDS, Server
from measuring import GRADE, PYTEST, positive, run, scratch_folder, seconds
from sample_class import EXERCISE, submissions, write_course

from grader.gradebook import tokens
from grader.gradebook.store import Gradebook

SAVE_SECONDS = 3
TARGET_SECONDS = 0.3
PRINTS = "\nprint('answer:', 6 * 7)\n"
ENDLESS = "\nif __name__ == '__main__':\n    while True:\n        pass\n"


@dataclass
class Student:
    """One open page, and how long its replies took."""

    http: httpx.Client
    source: str
    form: dict[str, str] = field(default_factory=dict)
    runs: list[float] = field(default_factory=list)
    hand_in_seconds: float = 0

    def open_page(self) -> None:
        page = self.http.get(PAGE).raise_for_status().text
        self.form = dict(re.findall(r'type="hidden" name="(csrf|editor)" value="(\w+)"', page))
        self.http.post(f"{PAGE}/run/prepare", data=self.form).raise_for_status()

    def send(self, action: str, source: str) -> str:
        form = {**self.form, "code": source, "quietly": "1"}
        return self.http.post(PAGE + action, data=form, follow_redirects=True).raise_for_status().text

    def run(self, ending: str = "") -> float:
        """Infinite if the server was too busy."""
        start = time.monotonic()
        try:
            reply = self.send("/run", self.source + PRINTS + ending)
        except httpx.HTTPStatusError as error:
            if error.response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                raise
            return math.inf
        if "answer: 42" not in reply or "Public checks" not in reply:
            sys.exit(f"A run's reply lacks its output or its checks:\n{reply}")
        return time.monotonic() - start

    def hand_in(self, mark: str) -> float:
        start = time.monotonic()
        page = self.send("", f"{self.source}\nattempt = {mark!r}\n")
        while 'class="results"' not in page:
            page = self.http.get(f"{PAGE}?wait=20").raise_for_status().text
        return time.monotonic() - start

    def work(self, rng: random.Random, duration: float, pause: float, loops: bool) -> None:
        events = [(rng.uniform(0, duration), "hand in")]
        events += [(rng.uniform(0, duration), "run") for _ in range(max(1, round(duration / pause)))]
        events += [(rng.uniform(0, duration), "save") for _ in range(round(duration / SAVE_SECONDS))]
        events += [(rng.uniform(0, duration), "loop")] * loops
        start = time.monotonic()
        for moment, event in sorted(events):
            time.sleep(max(0, start + moment - time.monotonic()))
            if event == "save":
                self.send("/draft", f"{self.source}\n# {moment}\n")
            elif event == "run":
                self.runs.append(self.run())
            elif event == "loop":
                self.run(ENDLESS)
            else:
                self.hand_in_seconds = self.hand_in("busy")


def at_home(course: Path, workspace: Path, source: str) -> float:
    """The peer: `python FILE`, and then pytest on the same public checks."""
    run([GRADE, "--course", course, "start", workspace])
    folder = workspace / "exercises" / EXERCISE
    (folder / f"{EXERCISE}.py").write_text(source + PRINTS, encoding="utf-8")
    commands = [[sys.executable, folder / f"{EXERCISE}.py"], [*PYTEST, folder]]
    return median(sum(seconds(each, workspace, (0, 1)) for each in commands) for _ in range(5))


def cpu_seconds(server: Server) -> float:
    """Of the server and all below it, ended sandboxes included."""
    top = psutil.Process(server.process.pid)
    total = 0.0
    for process in [top, *top.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def spread(times: list[float]) -> str:
    times = sorted(times)
    p95 = times[-(len(times) // 20) - 1]
    return (
        f"median {median(times):.3f} s, 95th percentile {p95:.2f} s, slowest {times[-1]:.2f} s ({len(times)})"
    )


def sign_in(book: Gradebook, server: Server, name: str) -> httpx.Client:
    book.insert("students", id=name, on_roster=1)
    cookie = {f"mlgrade-{server.port}": tokens.issue(book, tokens.Visitor(name), "session")}
    return httpx.Client(base_url=server.url, cookies=cookie, trust_env=False, timeout=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=positive, default=50)
    parser.add_argument("--seconds", type=positive, default=60, help="for which they work")
    parser.add_argument("--pause", type=positive, default=15, help="mean seconds between one student's runs")
    parser.add_argument("--looping", type=int, default=1, help="how many also run an endless loop, once")
    options = parser.parse_args()
    with scratch_folder() as scratch, ExitStack() as stack:
        course = write_course(scratch / "course")
        with (course / "course.yaml").open("a", encoding="utf-8") as settings:
            settings.write(f"assignments:\n  hw1: {{items: [{EXERCISE}], open_book: true}}\n")
        book = stack.enter_context(Gradebook(course / "gradebook.sqlite"))
        server = Server(course)
        stack.callback(server.stop)
        students = [
            Student(stack.enter_context(sign_in(book, server, name)), source)
            for name, source in submissions(options.students).items()
        ]
        for student in students:
            student.open_page()
        print(f"The first Run after the server starts: {students[0].run():.1f} s")
        time.sleep(SETTLE_SECONDS)
        before = cpu_seconds(server)
        alone = [each.run() for each in students[:20]]
        print(f"Run, one at a time:     {spread(alone)}")
        print(f"  CPU time for each: {(cpu_seconds(server) - before) / len(alone):.3f} s")
        print(f"Hand-in, one at a time: {spread([each.hand_in('quiet') for each in students[:20]])}")
        print(f"{options.students} students for {options.seconds} s, each with a Run every {options.pause} s")

        def work(number: int) -> None:
            students[number].work(
                random.Random(number), options.seconds, options.pause, number < options.looping
            )

        with ThreadPoolExecutor(len(students)) as threads:
            list(threads.map(work, range(len(students))))
        runs = [each for student in students for each in student.runs]
        share = sum(each <= TARGET_SECONDS for each in runs) / len(runs)
        print(f"  Run:     {spread(runs)}; {share:.0%} within {TARGET_SECONDS} s")
        print(f"  Hand-in: {spread([each.hand_in_seconds for each in students])}")
        peer = at_home(course, scratch / "workspace", students[0].source)
        print(
            f"`python FILE` and pytest, alone: {peer:.3f} s, or {peer / median(runs):.1f} times Run's median"
        )
        if refused := runs.count(math.inf):
            sys.exit(f"The server was too busy for {refused} runs.")


if __name__ == "__main__":
    main()
