"""Faults that a likelier edit mends by accident, or that its usual words would misdescribe."""

import pytest

from tests.feedback.ported import diagnosed
from tests.rig import graded, reference

pytestmark = pytest.mark.slow

FAULTS = {
    "counts the old value of `total` twice": """arrays
        def squared_distance(a, b):
            total = 0
            for i in range(len(a)):
                total += total + (a[i] - b[i]) ** 2  # here
            return total
        """,
    "inside `for j in range(len(prices))`": """arrays
        def bills(X, prices):
            found = []
            for row in X:
                bill = 0
                for j in range(len(prices)):
                    bill += row[j] * prices[j]
                    found.append(bill)  # here
            return np.array(found)
        """,
    "does not know `mean` on its own": """arrays
        def column_means(X):
            means = mean(X, axis=0)  # here
            return means
        """,
    "passes separate arguments": """arrays
        def row_shares(X):
            shares = np.zeros(len(X), len(X[0]))  # here
            for i, row in enumerate(X):
                shares[i] = row / row.sum()
            return shares
        """,
    "by a share of itself": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            change = alpha * exact_slope(x, y, theta)
            return theta * (1 - change)  # here
        """,
    "`y[i]` is counted on every turn": """linear_regression
        def compute_cost(X, y, theta):
            errors = np.zeros(len(y))
            for i in range(len(y)):
                for j in range(len(theta)):
                    errors[i] += X[i, j] * theta[j] - y[i]  # here
            return errors @ errors / (2 * len(y))
        """,
    "all must be treated alike": """cost_and_slope
        def line_cost(x, y, theta):
            total = 0
            for error in theta * x - y:
                if error > 0:  # here
                    total += error**2
            return total / (2 * len(y))
        """,
    "only the last turn's value counts": """stochastic_descent
        def sgd_epoch(X, y, theta, alpha):
            path = []
            for row, target in zip(X, y):
                theta = theta - alpha * (row @ theta - target) * row
                path.append(theta)
            return np.mean(path, axis=0)  # here
        """,
    "once this `if` has used it": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            total = np.zeros(len(theta))
            count = 0
            for i in range(len(y)):
                total = total + (X[i] @ theta - y[i]) * X[i]
                count += 1
                if count == batch_size or i == len(y) - 1:  # here
                    theta = theta - alpha * total / count
                    count = 0
            return theta
        """,
    "pieces of nearly equal length": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            count = -(-len(y) // batch_size)
            for rows in np.array_split(np.arange(len(y)), count):  # here
                theta = theta - alpha * (X[rows] @ theta - y[rows]) @ X[rows] / len(rows)
            return theta
        """,
    "does not round in the direction": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            count = round(len(y) / batch_size)  # here
            for number in range(count):
                rows = slice(number * batch_size, (number + 1) * batch_size)
                theta = theta - alpha * (X[rows] @ theta - y[rows]) @ X[rows] / len(y[rows])
            return theta
        """,
    "cannot add one number to the end": """cost_and_slope
        def cost_curve(x, y, thetas):
            costs = []
            for theta in thetas:
                costs += float(line_cost(x, y, theta))  # here
            return costs
        """,
    "hides the argument of that name": """locally_weighted
        def lwr_weights(X, x, tau):
            squares = [np.sum((x - x) ** 2) for x in X]  # here
            return np.exp(-np.array(squares) / (2 * tau**2))
        """,
    "by their first items": """model_fit
        def choose_degree(x_train, y_train, x_val, y_val, degrees):
            pairs = [(d, polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))) for d in degrees]
            return min(pairs)[0]  # here
        """,
    "asks whether some entry is not 0": """clustering
        def update_centroids(X, clusters, centroids):
            moved = centroids.copy()
            for j in range(len(centroids)):
                members = np.where(clusters == j)[0]
                if members.any():  # here
                    moved[j] = X[members].mean(axis=0)
            return moved
        """,
    "`mean` is not the function": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            k = 5
            found = []
            for row in X_test:
                nearest = np.argsort(((X_train - row) ** 2).sum(axis=1))[:k]
                votes = np.mean(y_train[nearest])  # here
                found.append(1 if votes > k / 2 else 0)
            return np.array(found)
        """,
    "makes an array of integers": """model_fit
        def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
            train, val = np.zeros_like(sizes), np.zeros_like(sizes)  # here
            for k, s in enumerate(sizes):
                theta = fit_polynomial(x_train[:s], y_train[:s], degree)
                train[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
                val[k] = polynomial_cost(x_val, y_val, theta)
            return train, val
        """,
    "true of the number 0 as well": """model_fit
        def choose_degree(x_train, y_train, x_val, y_val, degrees):
            best = lowest = None
            for degree in degrees:
                cost = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, degree))
                if not best or cost < lowest:  # here
                    best, lowest = degree, cost
            return best
        """,
    "`math` take only one number": """locally_weighted
        def lwr_weights(X, x, tau):
            width = 2 * math.pow(tau, 2)
            return math.exp(-np.sum((X - x) ** 2, axis=1) / width)  # here

        import math
        """,
    "whether `diag` belongs": """locally_weighted
        def lwr_predict(X, y, x, tau):
            w = np.diag(lwr_weights(X, x, tau))
            W = np.diag(w)  # here
            weighted = X.T @ W
            return x @ np.linalg.solve(weighted @ X, weighted @ y)
        """,
    "`directions[j]` picks the wrong entries": """cocktail_party
        def whiten(X):
            C = X - X.mean(axis=0)
            directions, spreads, _ = np.linalg.svd(C.T @ C / len(X))
            signals = []
            for j in range(len(spreads)):
                signals.append(C @ directions[j] / np.sqrt(spreads[j]))  # here
            return np.column_stack(signals)
        """,
    "needs a square matrix": """normal_equation
        def normal_equation(X, y):
            theta = np.linalg.solve(X, y)  # here
            return theta
        """,
    "for an option": """normal_equation
        def normal_equation(X, y):
            inverse = np.linalg.pinv(X.T @ X)
            return np.dot(inverse, X.T, y)  # here
        """,
    "The base of the power": """logistic_regression
        def sigmoid(z):
            small = 10.0 ** (-z)  # here
            return 1 / (1 + small)
        """,
    "One of them is right for all inputs": """logistic_regression
        def sigmoid(z):
            above = 1 / (1 + np.exp(-z))
            below = np.exp(-z) / (1 + np.exp(-z))
            return np.where(z >= 0, above, below)  # here
        """,
    "whether `log` belongs": """logistic_regression
        def logistic_cost(X, y, theta):
            likelihood = log_likelihood(X, y, theta)
            return -np.log(abs(likelihood)) / len(y)  # here
        """,
    "by their size": """model_fit
        def fit_polynomial(x, y, degree):
            found = np.polyfit(x, y, degree)
            return np.array(sorted(found, reverse=True))  # here
        """,
    "only the values that occur": """clustering
        def update_centroids(X, clusters, centroids):
            moved = centroids.copy()
            k = len(set(clusters))  # here
            for j in range(k):
                if (clusters == j).sum():
                    moved[j] = X[clusters == j].mean(axis=0)
            return moved
        """,
    "where its position is needed": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            found = []
            for row in X_test:
                order = np.argsort(((X_train - row) ** 2).sum(axis=1))
                votes = np.bincount(y_train[order[:5]].astype(int), minlength=2)
                found.append(np.max(votes))  # here
            return np.array(found)
        """,
    "first in one table, and last in another": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            train = np.c_[np.ones(len(X_train)), X_train]
            test = np.c_[X_test, np.ones(len(X_test))]  # here
            return 1 * (test @ np.linalg.pinv(train) @ y_train >= 0.5)
        """,
}


@pytest.mark.parametrize("said", FAULTS)
def test_the_fault_itself_is_told(bundled, said):
    exercise, _, definition = FAULTS[said].partition("\n")
    part = diagnosed(bundled, definition, exercise)
    assert said in part.headline
    assert part.quote.code.endswith("# here")


def test_an_argument_that_only_decides_a_test_is_not_called_ignored(bundled):
    definition = """
        def step_downhill(x, y, theta, alpha):
            if exact_slope(x, y, theta) > 0:
                return theta - alpha**2
            return theta + np.cos(alpha)
        """
    assert "turned into a yes or a no" in diagnosed(bundled, definition, "cost_and_slope").headline


def test_numpys_advice_on_any_and_all_is_left_out(bundled):
    definition = "def standardize(X):\n    if X.std(axis=0) == 0:\n        return 0 * X\n    return X"
    headline = diagnosed(bundled, definition, "normal_equation").headline
    assert "is ambiguous" in headline and "a.any()" not in headline


def test_one_missing_import_is_one_fault(bundled):
    source = reference("perceptron").replace("import numpy as np", "from __future__ import annotations")
    parts = graded(bundled, "perceptron", source).student.parts
    for part in (each for each in parts if each.verdict != "passed"):
        assert part.headline.startswith("`np` is used, but your file does not import it. Changing that")
    assert parts[-1].verdict != "passed"


def test_arguments_that_are_never_used_are_named(bundled):
    definition = "def fit_predict(X_train, y_train, X_test):\n    first = X_test[:, 0] % 2\n    return first"
    headline = diagnosed(bundled, definition, "tumour_classifier").headline
    assert "never uses `X_train` and `y_train`" in headline
