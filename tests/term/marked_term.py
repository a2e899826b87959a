"""The course of tests/marked_course.py with a gradebook. Answers are found as ever, but no code is run."""

from datetime import datetime, timezone

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.grading.by_hand import with_answers
from grader.quiz.marking import grade_sheet
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import write_sheet
from grader.results import uniform_result
from grader.submission import Submission
from grader.submissions.hand_answers import find_answers
from grader.term.progress import Progress
from tests.marked_course import PLACEHOLDER, SOLVED, cells, marked_course, notebook, set_terms
from tests.term.sample_term import ON_TIME, Term

NOW = datetime(2027, 1, 1, tzinfo=timezone.utc)


def record_notebook(
    book, course, student, received, why=PLACEHOLDER, *, plot=None, remedy=PLACEHOLDER, auto=2
):
    """Store a graded attempt at `steps`, whose automatic part earns `auto`."""
    files = {"steps.ipynb": notebook(cells(f"{SOLVED}# {auto}", why, plot, remedy))}
    attempt = book.add_attempt(course, Submission(student, files), ["steps"], received, source="test")
    result = uniform_result(
        "steps", "exercise", "Steps", {"double": 2}, "passed" if auto == 2 else "wrong", auto, ""
    )
    result = with_answers(course, result, find_answers(course, files, "steps"))
    book.record(attempt, result, course.fingerprint("steps"), "seed")
    return attempt


def record_essay(book, course, student, received, essay):
    sheet = write_sheet(draw_paper(course, "ideas", student), {"bias": essay, "sure": "true"})
    work = Submission(student, {"ideas.answers.yaml": sheet})
    attempt = book.add_attempt(course, work, ["ideas"], received, source="test")
    book.record(attempt, grade_sheet(course, "ideas", work, "", sheet), course.fingerprint("ideas"), "seed")
    return attempt


class MarkedTerm(Term):
    def __init__(self, root):
        self.root = marked_course(root)
        self.course = Course(root)
        self.book = Gradebook(self.course.gradebook_path)

    def set(self, terms):
        set_terms(self.root, terms)
        self.course = Course(self.root)

    def edit(self, name, old, new):
        path = self.root / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        self.course = Course(self.root)

    def hand_in(self, student, why=PLACEHOLDER, time=ON_TIME, **others):
        return record_notebook(self.book, self.course, student, self.at(time), why, **others)

    def mark(self, student, lines, *options, part="why"):
        return self.command("mark", student, "steps", part, "--rubric", lines, *options).stdout

    def progress(self, student):
        return Progress(self.book, self.course, student, NOW)
