"""A course and its gradebook, filled with chosen results so that nothing has to be graded."""

import csv
import io
from datetime import datetime
from itertools import count

from click.testing import CliRunner

from grader.cli.main import grade
from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.results import ItemResult, uniform_result
from grader.submission import Submission
from grader.term.grades import standing
from tests.support import small_course

ON_TIME = "2026-10-31 12:00"
HW1 = "items: [scaling, basics], due: 2026-10-31 20:00, late: {per_day: 0.1, max_days: 3}"
FILES = {"scaling": "scaling.py", "basics": "basics.answers.yaml"}


class Term:
    def __init__(self, root):
        self.root = small_course(root)
        self.course = Course(root)
        self.book = Gradebook(self.course.gradebook_path)
        self.versions = count()

    def assign(self, **assignments):
        """Rewrite course.yaml with these assignments, each as the inside of a YAML mapping."""
        lines = "".join(f"  {name}: {{{body}}}\n" for name, body in assignments.items())
        text = f"title: ML\nseed: 81723\ntimezone: America/New_York\nassignments:\n{lines}"
        (self.root / "course.yaml").write_text(text, encoding="utf-8")
        self.course = Course(self.root)

    def at(self, time):
        return time and self.course.localize(datetime.fromisoformat(time))

    def result(self, item, score):
        """`score` is a number, "blank", "withheld", "fault", or a list of each part's fields."""
        points = self.course.points(item)
        described = item, self.course.kind(item), item, points
        if isinstance(score, str):
            verdict = {"blank": "missing", "withheld": "error", "fault": "grader_fault"}[score]
            return uniform_result(*described, verdict, 0 if score == "blank" else None, f"It is {score}.")
        if not isinstance(score, list):
            score = [{"score": score * worth / sum(points.values())} for worth in points.values()]
        parts = [
            {"id": part, "max_score": worth, "verdict": "passed" if own["score"] == worth else "wrong", **own}
            for (part, worth), own in zip(points.items(), score, strict=True)
        ]
        view = {"id": item, "kind": self.course.kind(item), "parts": parts}
        return ItemResult.model_validate({"student": view, "staff": view})

    def hand_in(self, student, time=ON_TIME, *, text=None, scaling=None, basics=None, **options):
        """Store an attempt at the items given, with these results. "waiting" records none."""
        scores = {item: s for item, s in {"scaling": scaling, "basics": basics}.items() if s is not None}
        content = (text or f"# {next(self.versions)}").encode()
        work = Submission(student, {FILES[item]: content for item in scores})
        attempt = self.book.add_attempt(
            self.course, work, list(FILES), self.at(time), source="test", **options
        )
        for item, score in scores.items():
            if score != "waiting":
                self.book.record(attempt, self.result(item, score), self.course.fingerprint(item), "81723")
        return attempt

    def grade(self, student, assignment="hw1"):
        return standing(self.book, self.course, student)[assignment]

    def command(self, *arguments, status=0):
        finished = CliRunner().invoke(
            grade, ["--course", *map(str, (self.root, *arguments))], catch_exceptions=False
        )
        assert finished.exit_code == status, finished.output
        return finished

    def refusal(self, *arguments):
        return self.command(*arguments, status=2).stderr

    def file(self, name, content):
        path = self.root / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def exported(self):
        return {student: cells for student, *cells in rows(self.command("export").stdout)[1:]}


def rows(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))
