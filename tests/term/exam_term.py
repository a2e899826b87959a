"""A course with a timed exam, at a time of day that the test chooses."""

from grader.gradebook import drafts, sittings
from grader.submission import Submission
from grader.term import starting
from grader.term.admission import Admission
from grader.term.progress import Progress
from grader.term.release import Release
from grader.term.timekeeper import close_sitting
from tests.term.sample_term import Term

DAY = "2027-05-04"
EXAM = {
    "items": "[scaling, basics]",
    "opens": f"{DAY} 09:00",
    "due": f"{DAY} 12:00",
    "time_limit_minutes": 60,
}


class ExamTerm(Term):
    def __init__(self, root, wall):
        super().__init__(root)
        self.wall = wall
        for student in ("ada", "bo"):
            self.book.insert("students", id=student, on_roster=1)
        self.set()
        self.go_to("09:00")

    def set(self, name="exam", **changes):
        self.assign(**{name: ", ".join(f"{key}: {value}" for key, value in (EXAM | changes).items())})

    def go_to(self, time, day=DAY):
        self.wall.set(self.at(f"{day} {time}"))

    def start(self, student, time=None, **options):
        if time:
            self.go_to(time)
        starting.start(self.book, self.course, student, "exam", **options)

    def admission(self, student):
        return Admission(self.book, self.course, student, self.wall.now())

    def progress(self, student):
        return Progress(self.book, self.course, student, self.wall.now())

    def ends(self, student, name="exam"):
        return f"{self.course.localize(self.admission(student).clock(name).ends):%H:%M}"

    def is_released(self):
        return Release(self.course, self.book, self.wall.now()).has_come("exam")

    def save(self, student, code, editor="tab", item="scaling"):
        drafts.save(self.book, student, item, editor, code)

    def send(self, student, code, score):
        """Hand code in on the site, and give it this score."""
        work = Submission(student, {"scaling.py": code.encode()})
        attempt = self.book.add_attempt(self.course, work, ["scaling"], self.wall.now(), source="web")
        self.score(attempt, score)

    def score(self, attempt, score):
        self.book.record(attempt, self.result("scaling", score), self.course.fingerprint("scaling"), "81723")

    def keep_time(self, time=None, score=None):
        """Do what the server does each second. Return the attempts that this made, graded if there is a score."""
        if time:
            self.go_to(time)
        closed = [close_sitting(self.book, self.course, each) for each in sittings.load(self.book)]
        made = [attempt for attempts in closed for attempt in attempts.values()]
        for attempt in made if score is not None else ():
            self.score(attempt, score)
        return made

    def code(self, attempt):
        return self.book.submission(attempt).files["scaling.py"].decode()

    def grade(self, student, assignment="exam"):
        return super().grade(student, assignment)
