"""A course to import into, and a way to answer what was imported."""

import pytest

from grader.course.course import Course
from grader.importing.banks.bank import import_bank
from grader.quiz.paper import draw_paper
from grader.quiz.scoring import mark
from grader.quiz.soundness import problems


class Imported:
    """The result of an import. Every quiz in it has passed `grade verify`."""

    def __init__(self, path, root, **options):
        self.result = import_bank(path, root, **options)
        self.course = Course(root)
        for quiz_id in self.course.quiz_ids:
            assert problems(self.course, quiz_id) == []

    @property
    def quiz(self):
        [quiz_id] = self.course.quiz_ids
        return self.course.quiz(quiz_id)

    @property
    def question(self):
        assert self.result.left_out == []
        [question] = self.quiz.questions
        return question

    @property
    def cause(self):
        [left_out] = self.result.left_out
        return left_out.cause

    def asked(self, student="ada"):
        assert self.result.left_out == []
        return draw_paper(self.course, self.course.quiz_ids[0], student).questions[0]

    def shares(self, *answers):
        return [mark(self.asked(), answer).share for answer in answers]


@pytest.fixture
def root(tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    (folder / "course.yaml").write_text("title: Sample\nseed: a-seed-for-these-tests\n")
    return folder


@pytest.fixture
def imported(root):
    return lambda path, **options: Imported(path, root, **options)
