"""Each kind of mistake is named in words, at its own line. `# !` marks that line."""

import pytest

from tests.feedback.ported import diagnosed, failed_part
from tests.rig import graded, reference

pytestmark = pytest.mark.slow

CAUSES = {
    "is a tuple with the size of each axis": """cost_and_slope
def line_cost(x, y, theta):
    m = x.shape  # !
    total = np.sum((theta * x - y) ** 2)
    return total / (2 * m)""",
    "is of type float": """stochastic_descent
def minibatch_epoch(X, y, theta, alpha, batch_size):
    count = np.ceil(len(y) / batch_size)  # !
    for k in range(count):
        rows = slice(k * batch_size, (k + 1) * batch_size)
        theta = theta - alpha * X[rows].T @ (X[rows] @ theta - y[rows]) / len(y[rows])
    return theta""",
    "works on all of `X`": """stochastic_descent
def minibatch_epoch(X, y, theta, alpha, batch_size):
    for s in range(0, len(y), batch_size):
        xb, yb = X[s : s + batch_size], y[s : s + batch_size]
        slope = X.T @ (X @ theta - y) / len(yb)  # !
        theta = theta - alpha * slope
    return theta""",
    "only one of its items": """normal_equation
def normal_equation(X, y):
    theta = np.linalg.lstsq(X, y)  # !
    return theta""",
    # The probes have no constant column, but a public check does.
    "`break` ends the whole loop": """normal_equation
def standardize(X):
    out = np.zeros_like(X)
    for j in range(X.shape[1]):
        if np.ptp(X[:, j]) == 0:
            break  # !
        out[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
    return out""",
    "hides Python's function": """arrays
def squared_distance(a, b):
    sum = 0  # !
    return sum((a - b) ** 2)""",
    "changes only the loop's variable": """arrays
def subtract_means(X):
    out = X.copy()
    for row in out:
        row = row - X.mean(axis=0)  # !
    return out""",
    "belongs to a value that goes into it": """cost_and_slope
def measured_slope(x, y, theta, epsilon):
    after = line_cost(x, y, theta) + epsilon  # !
    return (after - line_cost(x, y, theta)) / epsilon""",
    "left over from an earlier loop": """logistic_regression
def logistic_gradient(X, y, theta):
    hs = []
    for row in X:
        h = sigmoid(row @ theta)
        hs.append(h)
    total = 0
    for i in range(len(y)):
        total = total + (h - y[i]) * X[i]  # !
    return total / len(y)""",
    "`exp` is applied to too much or too little": """logistic_regression
def sigmoid(z):
    below = 1.0 + -np.exp(z)  # !
    return 1.0 / below""",
    "`zip` pairs only": """convergence
def cost_surface(X, y, intercepts, slopes):
    J = np.zeros((len(intercepts), len(slopes)))
    for i, j in zip(range(len(intercepts)), range(len(slopes))):  # !
        J[i, j] = np.mean((X @ [intercepts[i], slopes[j]] - y) ** 2) / 2
    return J""",
    "does not pick the entries": """model_fit
def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
    train, val = [], []
    for s in sizes:
        xs, ys = x_train[s:], y_train[s:]  # !
        theta = fit_polynomial(xs, ys, degree)
        train.append(polynomial_cost(xs, ys, theta))
        val.append(polynomial_cost(x_val, y_val, theta))
    return np.array(train), np.array(val)""",
    "The condition `done` is not the right one": """convergence
def minimize(gradient, theta, alpha, tolerance, max_steps):
    n, done = 0, False
    while done and n < max_steps:  # !
        old, theta = theta, theta - alpha * gradient(theta)
        done = theta_converged(old, theta, tolerance)
        n += 1
    return theta, n""",
    "`s - 1` is off by one": """linear_regression
def gradient_descent(X, y, theta, alpha, steps):
    history = np.zeros(steps)
    for s in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history[s - 1] = compute_cost(X, y, theta)  # !
    return theta, history""",
    "never uses `i`": """stochastic_descent
def sgd_epoch(X, y, theta, alpha):
    for i in range(len(X)):  # !
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y) ** 0.7
    return theta""",
    "divides 0 by 0": """tumour_classifier
def fit_predict(X_train, y_train, X_test):
    A = np.c_[np.ones(len(X_train)), X_train]
    B = np.c_[np.ones(len(X_test)), X_test]
    w = (A[y_train == 1].mean(0) - A[y_train == 0].mean(0)) / A.var(0)  # !
    return ((B - A.mean(0)) @ w > 0).astype(int)""",
}


@pytest.mark.parametrize("said", CAUSES)
def test_a_cause_is_named_at_its_line(bundled, said):
    exercise, _, definition = CAUSES[said].partition("\n")
    part = diagnosed(bundled, definition, exercise)
    assert said in part.headline
    (marked,) = [line for line in definition.splitlines() if line.endswith("# !")]
    assert part.quote.code.removesuffix("# !").strip() == marked.removesuffix("# !").strip()


def test_a_result_that_is_never_stored(bundled):
    source = reference("perceptron").replace("        for _ in", "        w = self.theta\n        for _ in")
    source = source.replace("self.theta @ x", "w @ x").replace("self.theta = self.theta +", "w = w +")
    assert "never stored in the object" in failed_part(bundled, "perceptron", source).headline


def test_a_mended_line_may_reach_a_part_that_is_not_written(bundled):
    source = """
import numpy as np

def diagnose_rate(history, tolerance):
    for i in range(len(history)):
        if history[i] - history[i - 1] >= tolerance:
            return "diverging"
    return "converged" if cost_converged(history[-2], history[-1], tolerance) else "slow"
"""
    (part,) = [
        each for each in graded(bundled, "convergence", source).student.parts if each.id == "diagnose_rate"
    ]
    assert part.quote, part.feedback
    assert part.quote.code == "for i in range(len(history)):"


def test_a_sure_habit_is_told_though_more_is_wrong(ported):
    source = """
def runs(items):
    found = []
    for each in items[2:]:
        found = found.append(each * 7)
        found.count(1)
    return found
"""
    part = failed_part(ported, "collapsing", source)
    assert (
        part.line == 5 and "returns None" in part.headline and "something else is wrong too" in part.headline
    )


def test_an_index_past_the_end_is_explained_but_its_line_is_not_blamed(ported):
    source = """
def runs(items):
    n = len(items) * 3 + 2
    return [items[n] * 5, 8]
"""
    part = failed_part(ported, "collapsing", source)
    assert (
        part.line is None
        and "`n` reaches" in part.headline
        and "raised at `return [items[n]" in part.headline
    )


def test_a_fault_on_empty_input_alone_is_not_mended_by_accident(ported):
    source = """
def runs(items):
    found = [items[0]]
    for each in items:
        if each != found[-1]:
            found.append(each)
    return found
"""
    assert "has no items" in failed_part(ported, "collapsing", source).headline


def test_one_fault_that_raises_on_some_inputs_is_not_called_two(bundled):
    definition = """
    def subtract_means(X):
        mu = X.mean(axis=0)
        return np.array([[X[i, j] - mu[i] for j in range(X.shape[1])] for i in range(len(X))])
    """
    headline = diagnosed(bundled, definition, "arrays").headline
    assert "`i` is not the value that is needed in `mu[i]`" in headline and "second" not in headline


def test_an_edit_that_only_suits_easy_inputs_is_not_believed(bundled):
    definition = """
    def fit_predict(X_train, y_train, X_test):
        good = X_train[y_train == 1].mean(axis=0)
        bad = X_train[y_train == 1].mean(axis=0)
        return np.array([int(np.sum((r - bad) ** 2) < np.sum((r - good) ** 2)) for r in X_test])
    """
    part = diagnosed(bundled, definition, "tumour_classifier")
    assert "power" not in part.headline
    assert part.quote is None or part.quote.code.startswith("good =")


def test_a_subscript_is_not_called_a_call_because_that_raises_something_else(bundled):
    definition = """
    def get_column(X, j):
        out = np.zeros(X.shape[0])
        for j in range(X.shape[0]):
            out[j] = X[j, j]
        return out
    """
    assert "square brackets" not in diagnosed(bundled, definition, "arrays").headline


def test_a_needed_copy_is_not_called_the_fault(bundled):
    definition = """
    def gradient_step(X, y, theta, alpha):
        new = theta.copy()
        new -= alpha * X.T @ (X @ theta - y) / len(y)
        return theta
    """
    assert diagnosed(bundled, definition).quote.code == "return theta"


def test_an_argument_that_earlier_lines_have_emptied_is_not_blamed_where_it_is_read(ported):
    source = """
def rank(score, scores):
    while score != 0.5:
        top = max(scores)
        scores.remove(top)
"""
    part = failed_part(ported, "ranking", source)
    assert part.line is None and "raised at `top = max(scores)`" in part.headline
