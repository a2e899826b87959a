"""Feedback names the mistake, and never one that is not there."""

import pytest

from tests.feedback.ported import diagnosed
from tests.rig import graded, parts, with_function
from tests.support import SCALING

pytestmark = pytest.mark.slow

COST = "def compute_cost(X, y, theta):\n    m, n = X.shape\n    e = X @ theta - y\n    J = e @ e / (2 * m)\n    return {}"
FORMULA = "def compute_cost(X, y, theta):\n    return {}"
STEP = "def gradient_step(X, y, theta, alpha):\n    m, n = X.shape\n    g = X.T @ (X @ theta - y) / m\n    return {}"
DESCENT = """
def gradient_descent(X, y, theta, alpha, steps):
    h = []
    for _ in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        h.append(compute_cost(X, y, theta))
    h = np.array(h)
    return {}
"""


@pytest.mark.parametrize(
    ("definition", "ids", "said"),
    [
        (COST.format("sum(each**2 for each in e) / len(e)"), ["missing_half"], "twice"),
        (
            "def predict(X, theta):\n    return (X @ theta).reshape(1, -1)",
            ["auto_shape"],
            "numbers are right",
        ),
        ("def predict(X, theta):\n    return (X * theta).mean(axis=1)", ["auto_factor"], "1/n times"),
        (COST.format("np.sum(X @ theta - y**2) / (2 * m)"), ["auto_small_edit"], "check the brackets"),
        (
            FORMULA.format("np.polyval(np.sort(X @ theta - y) ** 2, 0.3) ** (1 / len(y)) / 2"),
            ["auto_several_rows"],
            "has a single row",
        ),
        (
            FORMULA.format("np.polyval(np.square(X @ theta - y), 0.5)"),
            ["auto_row_order"],
            "examples in reverse order",
        ),
        (COST.format("3 * J"), ["auto_factor"], "exactly 3 times"),
        (COST.format("J * m / (m - 1)"), ["auto_factor"], "m/(m - 1) times"),
        (COST.format("J / n"), ["auto_factor"], "1/n times"),
        (COST.format("-J"), ["auto_sign"], "sign is flipped"),
        (COST.format("-J / m"), ["auto_sign", "auto_factor"], "minus 1/m times"),
        (COST.format("J + 1.5"), ["auto_offset"], "too large by 3/2"),
        (COST.format("J - m"), ["auto_offset"], "too small by m"),
        (COST.format("3 * J + 7"), ["auto_factor", "auto_offset"], "3 times the expected one, plus 7"),
        (COST.format("round(J, 2)"), ["auto_rounded"], "2 decimals"),
        (COST.format("int(J)"), ["auto_rounded"], "whole number"),
        (COST.format("np.log(J)"), ["auto_function"], "logarithm"),
        (
            COST.format("e[1:] @ e[1:] / (2 * m)"),
            ["auto_skips_row", "auto_factor"],
            "`e[1:]` does not pick the entries",
        ),
        (FORMULA.format("np.cos(X @ theta).sum()"), ["auto_ignores_input"], "Changing `y` has no effect"),
        (COST.format("X @ theta"), ["auto_other_part"], "`predict`"),
        (STEP.format("theta - alpha**2 * g"), ["auto_factor"], "alpha times the expected change"),
        (STEP.format("-alpha * g"), ["auto_only_the_change"], "not the new `theta`"),
        (
            STEP.format("np.r_[theta[0] + np.tanh(y[0] * alpha), (theta - alpha * g)[1:]]"),
            ["auto_partly_right"],
            "Only the first entry",
        ),
        (STEP.format("(theta - 3 * alpha * g)[None, :]"), ["auto_shape"], "shape (1, n)"),
        (
            DESCENT.format("theta, h[::-1]"),
            ["auto_function"],
            "second value that you return is exactly the expected one in reverse",
        ),
        (DESCENT.format("theta, h[1:]"), ["auto_off_by_one"], "first entry is missing"),
        (COST.format("J + np.random.rand()"), ["auto_inconsistent"], "different results"),
        (COST.format("J / cuont"), ["auto_exception"], "NameError: name 'cuont'"),
    ],
)
def test_findings(bundled, definition, ids, said):
    part = diagnosed(bundled, definition)
    assert part.mistakes == ids
    assert said in part.feedback
    assert part.example.yours != part.example.expected


@pytest.mark.parametrize(
    ("definition", "name", "said"),
    [
        (
            "def compute_cost(X, y, theta):\n    e = X @ theta - y\n    return (e.T @ e)[0, 0] / (2 * len(y))",
            "auto_column_vectors",
            "reshape(-1, 1)",
        ),
        (
            "def compute_cost(X, y, theta):\n    return np.sum(np.power(X * theta.T - y, 2)) / (2 * len(X))",
            "elementwise_product",
            "entry by entry",
        ),
        (
            "def compute_cost(X, y, theta):\n    e = (theta.T * X.T).T - y\n    return (e.T * e)[0, 0] / 2 / len(X)",
            "auto_np_matrix",
            "the matrix product is `@`",
        ),
        (
            "def compute_cost(X, y, theta):\n    return np.sum((theta @ X - y) ** 2) / (2 * X.shape[1])",
            "auto_transposed_input",
            "X = X.T",
        ),
        (
            "def compute_cost(theta, X, y):\n    return np.mean((X @ theta - y) ** 2) / 2",
            "auto_argument_order",
            "(theta, X, y)",
        ),
        (
            "def compute_cost(w, A, b):\n    return np.mean((A @ w - b) ** 2) / 2",
            "auto_argument_order",
            "(theta, X, y)",
        ),
        (
            "def compute_cost(X, y, theta):\n    return np.sum((X @ theta - y) ** 2) / (2 * m)",
            "auto_global",
            "m = X.shape[0]",
        ),
        (
            "m = 97\ndef compute_cost(X, y, theta):\n    return np.sum((X @ theta - y) ** 2) / (2 * m)",
            "auto_global",
            "m = X.shape[0]",
        ),
        (
            "def compute_cost(X, y, theta):\n    return np.mean((np.c_[np.ones(len(X)), X] @ theta - y) ** 2) / 2",
            "auto_adds_ones",
            "already has",
        ),
        ("def compute_cost(X, y, theta):\n    X = np.mat(X)", "auto_numpy_removed", "np.asarray"),
        ("def compute_cost(X, y):\n    return 0", "auto_signature", "compute_cost(X, y, theta)"),
    ],
)
def test_right_maths_under_another_convention(bundled, definition, name, said):
    part = diagnosed(bundled, definition)
    assert said in part.feedback
    assert name in part.mistakes


@pytest.mark.parametrize(
    ("exercise", "definition"),
    [
        (
            "linear_regression",
            "def predict(X, theta):\n    return theta[0] + X[:, 1:] @ theta[1:] * X.shape[1] ** theta[0]",
        ),
        (
            "logistic_regression",
            "def logistic_cost(X, y, theta):\n    h = sigmoid(np.sin(X) @ theta)\n    return -np.mean(np.log10(np.where(y == 1, h, 1 - h)))",
        ),
        (
            "logistic_regression",
            "def log_likelihood(X, y, theta):\n    h = sigmoid(X @ theta)\n    return np.sum(y * np.log(h)) + (1 - y) * np.log(1 - h)",
        ),
    ],
)
def test_no_finding_rests_on_inputs_outside_the_contract(bundled, exercise, definition):
    feedback = diagnosed(bundled, definition, exercise).feedback
    assert not any(claim in feedback for claim in ("first column of `X`", "changes in `y`", "np.matrix"))


def test_an_easy_case_is_named_only_beside_a_wrong_one(bundled):
    repeats = (
        "def predict(X, theta):\n    return [sum(x * theta[row.index(x)] for x in row) for row in X.tolist()]"
    )
    assert "single row" not in diagnosed(bundled, repeats).feedback


def test_nothing_is_close_to_an_infinity(bundled):
    odds = "def classify(X, theta):\n    return (np.exp(X @ theta) >= 0.5).astype(int)"
    assert "divided" not in diagnosed(bundled, odds, "logistic_regression").feedback


def test_an_exception_points_at_the_students_line(small):
    source = SCALING.replace("X.std(axis=0)", "spread(X)") + "\ndef spread(X):\n    return X.sdt(0)\n"
    part = parts(graded(small, "scaling", source).student)["standardize"]
    assert (part.verdict, part.line) == ("error", 12)
    assert "return X.sdt(0)" in part.feedback


@pytest.mark.parametrize("leftover", ["", "def column_means(X):\n    raise NotImplementedError\n"])
def test_camel_case(small, leftover):
    result = graded(small, "scaling", SCALING.replace("column_means", "columnMeans") + leftover)
    assert result.student.score == 3
    assert "You wrote `columnMeans`" in parts(result.student)["column_means"].feedback


def test_a_hint_needs_no_probes_file(small):
    part = parts(graded(small, "scaling", SCALING.replace("X.std(axis=0)", "np.std(X, 0) ** 2")).student)[
        "standardize"
    ]
    assert (part.mistakes, part.headline) == (
        ["divides_by_variance"],
        "Divide by the standard deviation, not the variance.",
    )


def test_two_mistakes_that_look_alike_are_not_chosen_between(pool_for):
    mistakes = "from grader import mistake\n" + "".join(
        f"@mistake('column_means', hint='{name}')\ndef {name}(X): return 2 * X.mean(0)\n"
        for name in ("one", "other")
    )
    result = graded(
        pool_for({"solutions/scaling/mistakes.py": mistakes}),
        "scaling",
        SCALING.replace("X.mean", "2 * X.mean"),
    )
    assert parts(result.student)["column_means"].mistakes == ["auto_factor"]


def test_a_slip_is_described_without_the_solution(small):
    part = parts(graded(small, "scaling", SCALING.replace("X - col", "X + col")).student)["standardize"]
    assert part.mistakes == ["auto_small_edit"]
    assert "Check the signs in `X + column_means(X)`" in part.headline and "std" not in part.headline


def test_a_parts_own_mistake_is_named_behind_a_failed_one(small):
    result = graded(small, "scaling", SCALING.replace("X.mean", "X.sum").replace("std", "var"))
    assert parts(result.student)["standardize"].mistakes == ["divides_by_variance"]


def test_slips_that_cancel_keep_their_points(small):
    source = SCALING.replace("X.mean(axis=0)", "-X.mean(axis=0)").replace("X - col", "X + col")
    assert graded(small, "scaling", source).staff.score == 3


def test_unnamed_answers_that_behave_alike_share_a_behaviour(bundled):
    def behaviour(formula):
        source = with_function("linear_regression", COST.format(formula))
        return parts(graded(bundled, "linear_regression", source).staff)["compute_cost"].behaviour

    assert (
        behaviour("np.sum(e**4) + J")
        == behaviour("J + sum(x * x * x * x for x in e)")
        != behaviour("np.sum(e**6)")
    )
