"""The bundled quizzes: their size, their fairness, and their numeric keys worked another way."""

import itertools
from collections import Counter

import numpy as np
import pytest
import yaml
from scipy.optimize import brentq
from scipy.special import expit
from scipy.stats import bernoulli, norm
from sklearn.metrics import accuracy_score, log_loss, mean_squared_error

from grader.course.course import Course
from grader.course.numeric_questions import Numeric
from grader.course.questions import Match, options_of
from grader.course.quizzes import QuestionPool
from grader.quiz.paper import draw_paper
from grader.quiz.plaintext import plain_text
from grader.quiz.sheets import write_sheet
from grader.quiz.soundness import problems
from tests.support import ROOT, write_files


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("bundled"), {"course.yaml": "title: T\nseed: 1\n"})
    (root / "quizzes").symlink_to(ROOT / "quizzes")
    return Course(root)


@pytest.fixture(scope="module")
def questions(course):
    return [question for name in course.quiz_ids for _, question in course.quiz(name).located()]


def test_size_and_soundness(course, questions):
    assert len(course.quiz_ids) == 8
    assert len(questions) >= 120
    for name in course.quiz_ids:
        assert len(course.points(name)) >= 8
        assert course.quiz(name).practice == (name != "exam")
        assert problems(course, name) == []


def test_other_tools_can_read_the_files(course):
    for name in course.quiz_ids:
        assert yaml.safe_load(course.quiz_path(name).read_bytes())["title"] == course.quiz(name).title


def test_the_exam_has_pools_of_its_own(course, questions):
    assert all(
        isinstance(slot, QuestionPool) and 2 <= len(slot.pool) <= 4 for slot in course.quiz("exam").questions
    )
    assert len({question.prompt for question in questions}) == len(questions)


def test_everything_is_explained(questions):
    for question in questions:
        explained = question.pairs + question.options if isinstance(question, Match) else options_of(question)
        assert all(each.why for each in explained or [question]), question.id


def test_no_latex_is_left_on_a_sheet(course):
    for name, student in itertools.product(course.quiz_ids, "abcdef"):
        assert not set(write_sheet(draw_paper(course, name, student)).decode()) & set("\\${}")


def length_ranks(question):
    """Where the right option stands by length, from 0 (shortest); several places if it ties."""
    lengths = [len(plain_text(option.text)) for option in question.options]
    right = lengths[[option.correct for option in question.options].index(True)]
    return [rank for rank, length in enumerate(sorted(lengths)) if length == right]


def test_length_does_not_give_the_answer_away(questions):
    choices = [length_ranks(question) for question in questions if question.kind == "choice"]
    for rank in range(4):
        assert sum(1 / len(ranks) for ranks in choices if rank in ranks) / len(choices) < 1 / 3
    longer = [
        np.sign(len(plain_text(right.text)) - len(plain_text(wrong.text)))
        for question in questions
        if question.kind == "multi"
        for right, wrong in itertools.product(question.options, repeat=2)
        if right.correct and not wrong.correct
    ]
    assert abs(np.mean(longer)) < 0.2


def test_position_does_not_give_the_answer_away(course, questions):
    papers = [draw_paper(course, name, str(student)) for name in course.quiz_ids for student in range(30)]
    keys = Counter(asked.key()[0] for paper in papers for asked in paper.questions if asked.kind == "choice")
    assert all(0.21 < keys[letter] / keys.total() < 0.29 for letter in "abcd")
    assert 0.35 < np.mean([question.answer for question in questions if question.kind == "boolean"]) < 0.65


def cost(y, predictions):
    return mean_squared_error(y, predictions) / 2


def slope(f, at):
    return (f(at + 1e-5) - f(at - 1e-5)) / 2e-5


def descend(f, at, alpha, steps=1):
    for _ in range(steps):
        at -= alpha * slope(f, at)
    return at


def accuracy(total, missed, blocked):
    truth = np.arange(total) < 50
    return accuracy_score(truth, np.roll(np.arange(total) < 50 - missed + blocked, int(missed)))


def line_cost(x, y):
    return lambda theta: np.mean((theta * np.array(x) - y) ** 2) / 2


WORKED = {
    "work_out_p": accuracy,
    "predict": lambda a, b, x: np.polyval([b, a], x),
    "by_hand": lambda p, q, r, w: cost([p, q, r], w * np.array([1, 2, 3])),
    "scaled_errors": lambda cost, k: line_cost([0], [k * np.sqrt(2 * cost)])(0),
    "one_step": lambda c, t, alpha: descend(lambda theta: (theta - c) ** 2, t, alpha),
    "step_on_data": lambda p, q, alpha: descend(line_cost([1, 2], [p, q]), 1, alpha),
    "count_updates": lambda m, size, passes: len(list(range(0, int(m), int(size))) * int(passes)),
    "system_size": lambda m, features: len(
        (X := np.c_[np.ones(int(m)), np.eye(int(m), int(features))]).T @ X
    ),
    "solve_by_hand": lambda p, q: np.linalg.lstsq([[1], [3]], [p, q], rcond=None)[0][0],
    "local_weight": lambda tau, at, query: norm.pdf(at, query, tau) / norm.pdf(0, 0, tau),
    "sigmoid_value": lambda z: expit(z),
    "sigmoid_slope": lambda g: slope(expit, np.log(g / (1 - g))),
    "boundary": lambda a, b: brentq(lambda x: expit(a + b * x) - 0.5, -20, 20),
    "log_likelihood": lambda p, q: bernoulli.logpmf([1, 0], [p, q]).sum(),
    "perceptron_step": lambda w, x, alpha: w + alpha * (0 - (np.dot([1, w], [1, x]) >= 0)) * x,
    "cost_of_line": lambda p, q, r, w: cost([p, q, r], np.polyval([w, 1], [0, 1, 2])),
    "cost_of_predictions": lambda a, b, c: cost([3, 5, 2, 6], [a, b, c, 4]),
    "two_parameters": lambda a, b, alpha: descend(lambda theta: (a + 2 * theta) ** 2, b, alpha),
    "batch_step": lambda p, q, t: descend(line_cost([2, 3], [p, q]), t, 0.1),
    "two_steps": lambda k, t, alpha: descend(lambda theta: k * theta**2, t, alpha, steps=2),
    "chance_of_zero": lambda a, b, x: bernoulli.pmf(0, expit(a + b * x)),
    "logistic_cost": lambda p, q: log_loss([0, 1], [p, q]),
}


def test_every_numeric_key_agrees_with_an_independent_working(questions):
    numeric = [question for question in questions if isinstance(question, Numeric)]
    assert sorted(question.id for question in numeric) == sorted(WORKED)
    for question in numeric:
        for row in itertools.product(*question.parameters.values()):
            values = dict(zip(question.parameters, row, strict=True))
            expected = WORKED[question.id](**{name: float(value) for name, value in values.items()})
            assert float(question.key(values)) == pytest.approx(expected, abs=1e-6), (question.id, values)
