"""Mistakes that real learners make are named, and nothing is said that is false or cannot work."""

import re

import pytest

from grader.feedback import diagnose
from grader.feedback.finding import finding
from tests.feedback.ported import diagnosed, failed_part
from tests.rig import graded, parts, reference, with_function

COST = "def compute_cost(X, y, theta):\n    return {}"


def test_a_detector_that_breaks_costs_only_its_own_finding():
    def broken(examination):
        raise KeyError("m")

    diagnostician = diagnose.Diagnostician(changes_cost=False)
    found = diagnostician.first_finding([broken, lambda examination: finding("sign", "Flipped.")], None)
    assert found.ids == ("auto_sign",)
    assert diagnostician.faults == ["broken: KeyError: 'm'"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("definition", "name", "said"),
    [
        (COST.format("np.sum((X @ theta - y.reshape(28, 1)) ** 2) / 56"), "auto_fixed_size", "size 28"),
        (
            "def compute_cost(X, y, theta):\n    a, b = theta\n    return np.mean((a + b * X[:, 1] - y) ** 2) / 2",
            "auto_fixed_size",
            "exactly two columns",
        ),
        (COST.format("np.mean((X @ theta - y) ^ 2) / 2"), "auto_caret", "`**`"),
        (COST.format("np.mean((X.values @ theta - y) ** 2) / 2"), "auto_frame_habit", "`.values`"),
        (COST.format("np.mean((X['size'] * theta - y) ** 2) / 2"), "auto_frame_habit", "columns with names"),
        (COST.format("np.mean((theta @ X - y) ** 2) * 3"), "auto_transposed_input", "6 times"),
    ],
)
def test_kinds_that_learners_hit(bundled, definition, name, said):
    part = diagnosed(bundled, definition)
    assert part.mistakes[0] == name
    assert said in part.headline


@pytest.mark.slow
def test_one_number_in_an_array_stored_in_a_slot(bundled):
    source = """
    def predict(X, theta):
        found = np.zeros(len(X))
        for i in range(len(X)):
            found[i] = X[i : i + 1] @ theta[:, None]
        return found
    """
    part = parts(graded(bundled, "linear_regression", with_function("linear_regression", source)).student)[
        "predict"
    ]
    if part.verdict == "passed":
        pytest.skip("this numpy allows it")
    assert "shape (1, 1)" in part.headline and ".item()" in part.headline


@pytest.mark.slow
def test_a_wrong_formula_behind_an_exception(bundled):
    part = diagnosed(bundled, "def sigmoid(z):\n    return 3 / (1 + math.exp(-z))", "logistic_regression")
    assert part.verdict == "error" and "wrong too" in part.headline and "3 times" in part.headline


@pytest.mark.slow
def test_a_missing_import_in_a_function_of_one_vector(bundled):
    result = graded(
        bundled, "logistic_regression", "def sigmoid(z):\n    g = 1 + np.exp(-z)\n    return 1 / g\n"
    )
    assert result.staff.notes == []
    part = parts(result.student)["sigmoid"]
    assert part.line == 2 and "does not import it" in part.headline


@pytest.mark.slow
def test_a_wrong_theta_is_not_called_the_rest(bundled):
    source = """
    def gradient_descent(X, y, theta, alpha, steps):
        history = [compute_cost(X, y, theta)]
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history.append(compute_cost(X, y, theta))
        return np.tanh(theta[::-1]), np.array(history)
    """
    said = diagnosed(bundled, source).headline
    assert "rest is right" not in said and "first value that you return is wrong too" in said


@pytest.mark.slow
def test_an_entrywise_product_is_not_right_maths(bundled):
    part = diagnosed(
        bundled,
        "def gradient_step(X, y, theta, alpha):\n    return theta - alpha * X.T * (X * theta - y) / len(y)",
    )
    assert "maths is right" not in part.feedback and "entry by entry" in part.feedback


@pytest.mark.slow
def test_code_that_has_a_matrix_product_is_not_told_to_write_one(bundled):
    part = diagnosed(
        bundled, "def normal_equation(X, y):\n    return (X.T @ X).I @ X.T @ y", "normal_equation"
    )
    assert "`@`" not in part.headline and ".I`" in part.headline


@pytest.mark.slow
def test_no_is_not_a_logarithm(bundled):
    part = diagnosed(
        bundled, "def cost_converged(old, new, tolerance):\n    return old is None", "convergence"
    )
    assert "logarithm" not in part.feedback and "False on every example" in part.feedback


@pytest.mark.slow
def test_a_series_does_not_depend_on_row_order(bundled):
    pytest.importorskip("pandas")
    source = "import pandas as pd\ndef predict(X, theta):\n    h = X @ theta\n    return pd.Series(h + np.sin(h) / 7)"
    assert "order" not in diagnosed(bundled, source).feedback


@pytest.mark.slow
@pytest.mark.parametrize(
    "definition",
    [
        "def compute_cost(A, b, w):\n    return np.sum((A @ w - b) ** 2) / (2 * m)",
        "def compute_cost(A, b, w):\n    e = A @ w - b\n    return (e.T @ e)[0, 0] / (2 * len(b))",
        "def compute_cost(A, b, w):\n    return np.sum((w @ A - b) ** 2) / (2 * A.shape[1])",
    ],
)
def test_advice_works_when_it_is_typed_in(bundled, definition):
    lines = re.findall(r"`(\w+ = [^`]+)`", diagnosed(bundled, definition).headline)
    assert lines
    followed = definition.replace(":\n", f":\n    {'; '.join(lines)}\n", 1)
    assert graded(bundled, "linear_regression", with_function("linear_regression", followed)).student.passed


@pytest.mark.slow
def test_advice_on_flattening_works_on_a_matrix(bundled):
    definition = "def predict(X, theta):\n    return {}(np.asmatrix(X) @ theta[:, None])"
    assert ".ravel()" not in diagnosed(bundled, definition.format("")).headline
    assert graded(
        bundled, "linear_regression", with_function("linear_regression", definition.format("np.ravel"))
    ).student.passed


@pytest.mark.slow
def test_a_skipped_line_that_a_function_needs(bundled):
    source = "import numpy as np\nscale = np.load('scale.npy')\n" + reference("linear_regression").replace(
        "return X @ theta", "return scale * X @ theta"
    )
    result = graded(bundled, "linear_regression", source)
    part = failed_part(bundled, "linear_regression", source)
    assert (part.mistakes, part.line) == (["auto_skipped_line"], 2)
    assert "no points" not in " ".join(result.student.notes)
