"""A timed exam on `grade serve`, over loopback: once undisturbed, and once with the server down at its end.

    python benchmarks/exam.py [--students 500] [--seconds 60] [--pause 10]

Everyone presses Start at the same instant, and the deadline ends every sitting at the same instant. Meanwhile
each student edits, and their page saves and asks for the time as a browser does. Everyone edits once more in the
last second, and nobody presses Hand in. The students run on the server's cores.
The exit status is 1 if starting took over ten seconds, or if any work was lost or handed in twice.
"""

from __future__ import annotations

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime, timezone
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import psutil
from deadline import PATIENCE_SECONDS, SETTLE_SECONDS, Server, wait_for
from measuring import GRADE, positive, scratch_folder
from sample_class import EXERCISE, submissions, write_course

from grader.gradebook import sittings, tokens
from grader.gradebook.store import Gradebook
from grader.term.clock import GRACE

TARGET_SECONDS = 10
SECONDS_TO_PREPARE = 2 * SETTLE_SECONDS
# As in the page's scripts.
SAVE_TIMEOUT_SECONDS = 5
RETRY_SECONDS = 3
ASK_EVERY_SECONDS = 20
ASK_AT_THE_END_SECONDS = 4

START = "/start?assignment=exam"
CLOCK = "/clock?assignment=exam"
PAGE = f"/exercises/{EXERCISE}"
UNREACHABLE = (OSError, HTTPException)


@dataclass
class Student:
    """One browser. It uses the standard library's client, which takes least from the server's cores."""

    id: str
    source: str
    session: str
    csrf: str
    port: str = ""
    typed: list[str] = field(default_factory=list)
    """The editor's text after each edit."""
    acknowledged: int = 0
    """How many of those edits the server has said that it has."""
    save_seconds: list[float] = field(default_factory=list)
    timeouts: int = 0

    def ask(self, address: str, timeout: float = PATIENCE_SECONDS, **form: str) -> tuple[int, str]:
        connection = HTTPConnection("127.0.0.1", int(self.port), timeout=timeout)
        headers = {"cookie": f"mlgrade-{self.port}={self.session}"}
        try:
            if form:
                headers["content-type"] = "application/x-www-form-urlencoded"
                connection.request("POST", address, urlencode({**form, "csrf": self.csrf}), headers)
            else:
                connection.request("GET", address, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode()
        finally:
            connection.close()

    def check_health(self) -> None:
        """As many requests as `start` makes, with next to no work behind them."""
        for _ in range(2):
            self.ask("/health")

    def start(self) -> None:
        self.ask(START, days_late="0")
        status, page = self.ask(PAGE)
        if status != 200 or 'data-state="running"' not in page:
            sys.exit(f"{self.id} could not start.")

    def edit(self) -> None:
        self.typed.append(f"{self.source}\n# Edit {len(self.typed)} by {self.id}\n")

    def save(self) -> bool:
        """False if the page would try again."""
        sent = time.monotonic()
        try:
            status, _ = self.ask(
                f"{PAGE}/draft", SAVE_TIMEOUT_SECONDS, code=self.typed[-1], editor="tab", quietly="1"
            )
        except UNREACHABLE as error:
            self.timeouts += isinstance(error, TimeoutError)
            return False
        self.save_seconds.append(time.monotonic() - sent)
        if status == 200:
            self.acknowledged = len(self.typed)
        return True

    def clock_has_ended(self) -> bool:
        with suppress(*UNREACHABLE):
            return 'data-state="ended"' in self.ask(CLOCK)[1]
        return False

    def sit(self, end: float, pause: float) -> None:
        rng = random.Random(self.id)
        asked = time.time() - rng.uniform(0, ASK_EVERY_SECONDS)
        while (wake := time.time() + rng.expovariate(1 / pause) + 1) < end - 1:
            sleep_until(wake)
            self.edit()
            while not self.save() and time.time() < end - RETRY_SECONDS:
                time.sleep(RETRY_SECONDS)
            if time.time() > asked + ASK_EVERY_SECONDS:
                self.clock_has_ended()
                asked = time.time()
        sleep_until(end)
        self.edit()
        while not self.save() and time.time() < end + PATIENCE_SECONDS:
            time.sleep(RETRY_SECONDS)
        while not self.clock_has_ended() and time.time() < end + PATIENCE_SECONDS:
            time.sleep(ASK_AT_THE_END_SECONDS)


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.time()))


def enrol(book: Gradebook, sources: dict[str, str]) -> list[Student]:
    students = []
    with book.transaction():
        for name, source in sources.items():
            book.insert("students", id=name, on_roster=1)
            visitor = tokens.Visitor(name)
            tokens.issue(book, visitor, "personal")
            session = tokens.issue(book, visitor, "session")
            students.append(Student(name, source, session, tokens.form_secret(book, visitor)))
    return students


def write_exam(course: Path, end: float) -> None:
    due = datetime.fromtimestamp(end, timezone.utc).isoformat()
    terms = f"items: [{EXERCISE}], open_book: true, time_limit_minutes: 600, due: '{due}'"
    with (course / "course.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"timezone: UTC\nassignments:\n  exam: {{{terms}, hidden_results: on_release}}\n")


def all_at_once(
    threads: ThreadPoolExecutor, students: list[Student], act: Callable[[Student], None]
) -> float:
    """The seconds until the last of them has finished."""
    began = time.monotonic()
    list(threads.map(act, students))
    return time.monotonic() - began


def processor_seconds(server: Server) -> float:
    times = psutil.Process(server.process.pid).cpu_times()
    return float(times.user + times.system)


def kill_while_handing_in(course: Path, book: Gradebook) -> int:
    """Start a server, kill it once it has ended a sitting, and say how many are left. It may not be serving yet."""
    before = len(sittings.still_open(book))
    command = [GRADE, "--course", str(course), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        wait_for(lambda: len(sittings.still_open(book)) < before, PATIENCE_SECONDS, step=0.005)
        process.kill()
    return len(sittings.still_open(book))


def exam(course: Path, sources: dict[str, str], seconds: int, pause: int, kill: bool) -> bool:
    """Whether all went well."""
    with ExitStack() as stack:
        book = stack.enter_context(Gradebook(write_course(course) / "gradebook.sqlite"))
        students = enrol(book, sources)
        end = time.time() + SECONDS_TO_PREPARE + seconds
        write_exam(course, end)
        server = Server(course)
        stack.callback(server.stop)
        for student in students:
            student.port = server.port
        threads = stack.enter_context(ThreadPoolExecutor(len(students)))
        time.sleep(SETTLE_SECONDS)
        floor = all_at_once(threads, students, Student.check_health)
        used = processor_seconds(server)
        starting = all_at_once(threads, students, Student.start)
        print(
            f"  all had started and had the exam's page after {starting:.1f} s: "
            f"{starting / floor:.1f} times as long as the same number of requests for /health\n"
            f"  that took {processor_seconds(server) - used:.1f} s of the server's processor time",
            flush=True,
        )
        sitting = threads.map(lambda student: student.sit(end, pause), students)
        since = "the end"
        began = end
        if kill:
            sleep_until(end + 0.5)  # Among the last saves.
            server.process.kill()
            sleep_until(end + GRACE.total_seconds() + 1)
            left = kill_while_handing_in(course, book)
            print(f"  killed among the last saves, and again with {left} still to hand in")
            since = "the restart"
            began = time.time()
            server.start()
        sleep_until(began)
        wait_for(lambda: not sittings.still_open(book), PATIENCE_SECONDS)
        print(f"  all were handed in {time.time() - began:.1f} s after {since}", flush=True)
        wait_for(lambda: not book.has_waiting(), 5 * PATIENCE_SECONDS)
        print(f"  and graded {time.time() - began:.1f} s after it")
        list(sitting)
        return is_all_there(book, students, kill) and starting <= TARGET_SECONDS


def is_all_there(book: Gradebook, students: list[Student], was_killed: bool) -> bool:
    """Each must have one graded attempt, with their last edit or, after a kill, none before their last saved one."""
    whole = 0
    for student in students:
        pieces = book.pieces(student.id)
        good = student.typed[max(0, student.acknowledged - 1) :] if was_killed else student.typed[-1:]
        if len(pieces) == 1 and pieces[0].score is not None:
            whole += book.submission(pieces[0].attempt).files[f"{EXERCISE}.py"].decode() in good
        elif was_killed and not pieces:
            whole += not student.acknowledged
    saves = [each for student in students for each in student.save_seconds]
    print(f"  {len(saves)} saves: median {median(saves):.2f} s, slowest {max(saves):.2f} s")
    print(f"  {sum(student.timeouts for student in students)} more timed out, and were sent again")
    what = "all that the server had said was saved" if was_killed else "their very last edit"
    print(f"  {whole} of {len(students)} were handed in once, with {what}", flush=True)
    return whole == len(students)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=positive, default=500)
    parser.add_argument("--seconds", type=positive, default=60, help="the exam's length")
    parser.add_argument("--pause", type=positive, default=10, help="mean seconds between a student's edits")
    options = parser.parse_args()
    sources = submissions(options.students, 0)
    with scratch_folder() as scratch:
        print(f"{options.students} students, {options.seconds} s", flush=True)
        is_sound = exam(scratch / "calm", sources, options.seconds, options.pause, kill=False)
        print("The same, with the server down at the end", flush=True)
        has_recovered = exam(scratch / "killed", sources, options.seconds, options.pause, kill=True)
    sys.exit(0 if is_sound and has_recovered else 1)


if __name__ == "__main__":
    main()
