"""Slips that another edit could make up for are told as what they are, at the line that ends with a comment."""

from textwrap import dedent

import pytest

from tests.feedback.ported import diagnosed, diagnosed_case, failed_part
from tests.rig import graded, reference

pytestmark = pytest.mark.slow

SLIPS = {
    "wrong starting value": """arrays
        def column_means(X):
            totals = X[0].copy()  # here
            for row in X:
                totals += row
            return totals / len(X)
        """,
    "whether `guess` is the value that belongs": """cost_and_slope
        def exact_slope(x, y, theta):
            terms = []
            for i in range(len(x)):
                guess = theta * x[i]
                terms.append((guess - y[i]) * guess)  # here
            return sum(terms) / len(terms)
        """,
    "what the last argument of": """linear_regression
        def predict(X, theta):
            out = np.zeros(len(X), 1)  # here
            for i in range(len(X)):
                out[i] = X[i] @ theta
            return out
        """,
    "uses Python's own `sum`": """linear_regression
        def predict(X, theta):
            terms = X * theta
            return sum(terms, 2)  # here
        """,
    "reads `<-` as less than": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            theta <- theta - alpha * exact_slope(x, y, theta)  # here
            return theta
        """,
    "does not know `true`": """convergence
        def cost_converged(old, new, tolerance):
            if abs(new - old) < tolerance:
                return true  # here
            return false
        """,
    "does not make the list longer": """linear_regression
        def gradient_descent(X, y, theta, alpha, steps):
            costs = []
            for _ in range(steps):
                theta = gradient_step(X, y, theta, alpha)
                costs = costs + np.sum((X @ theta - y) ** 2) / (2 * len(y))  # here
            return theta, np.array(costs)
        """,
    "have to be picked from it": """cost_and_slope
        def line_cost(x, y, theta):
            total = 0
            i = 0
            while i < len(x):
                miss = theta * x[i] - y  # here
                total += miss**2
                i += 1
            return total / (2 * len(x))
        """,
    "which side of `=`": """clustering
        def assign_clusters(X, centroids):
            found = np.zeros(len(X), dtype=int)
            for i, row in enumerate(X):
                best = np.inf
                for j, centre in enumerate(centroids):
                    distance = np.sum((row - centre) ** 2)
                    if distance < best:
                        distance = best  # here
                        found[i] = j
            return found
        """,
    "`(new == centroids).any()` lets the loop end too early": """clustering
        def kmeans(X, centroids, steps):
            for _ in range(steps):
                new = update_centroids(X, assign_clusters(X, centroids), centroids)
                same = (new == centroids).any()  # here
                centroids = new
                if same:
                    break
            return centroids, assign_clusters(X, centroids)
        """,
    "whether the matrix product comes first": """cocktail_party
        def whiten(X):
            C = X - X.mean(axis=0)
            U, S, _ = np.linalg.svd(C.T @ C / len(X))
            return C / np.sqrt(S) @ U  # here
        """,
    "`w` has the wrong shape": """locally_weighted
        def lwr_predict(X, y, x, tau):
            w = lwr_weights(X, x, tau)
            WX = w * X  # here
            return x @ np.linalg.solve(X.T @ WX, WX.T @ y)
        """,
    "belongs to the loop and not to the `if`": """logistic_regression
        def classify(X, theta):
            labels = []
            for row in X:
                if row @ theta >= 0:
                    labels.append(1)
            else:
                labels.append(0)  # here
            return np.array(labels)
        """,
    "loses the sign": """logistic_regression
        def sigmoid(z):
            small = np.exp(-np.abs(z))  # here
            return 1 / (1 + small)
        """,
    "multiplies or divides by belongs there": """normal_equation
        def gaussian_log_likelihood(X, y, theta, sigma):
            z = (y - X @ theta) / sigma
            terms = -0.5 * z**2 / sigma**2  # here
            return np.sum(terms) - len(y) * np.log(sigma * np.sqrt(2 * np.pi))
        """,
    "check where it starts and stops": """cost_and_slope
        def line_cost(x, y, theta):
            total = 0
            for i in range(1, len(x) + 1):  # here
                total += (theta * x[i] - y[i]) ** 2
            return total / (2 * len(x))
        """,
    "`x` already has its 1": """locally_weighted
        def lwr_predict(X, y, x, tau):
            XtW = X.T * lwr_weights(X, x, tau)
            query = np.r_[1, x]  # here
            return query @ np.linalg.solve(XtW @ X, XtW @ y)
        """,
    "and not True and False": """logistic_regression
        def log_likelihood(X, y, theta):
            h = sigmoid(X @ theta)
            ones = np.log(h[y.astype(int)]).sum()  # here
            return ones + np.log(1 - h[y == 0]).sum()
        """,
    "are not the raw data's": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)  # here
            X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
            gaps = [((X_test - X_train[y_train == c].mean(axis=0)) ** 2).sum(axis=1) for c in (0, 1)]
            return np.argmin(gaps, axis=0)
        """,
    "ones first in one table, and last in another": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            mean, std = X_train.mean(axis=0), X_train.std(axis=0)
            train = np.c_[np.ones(len(X_train)), (X_train - mean) / std]
            test = np.c_[(X_test - mean) / std, np.ones(len(X_test))]  # here
            w = np.zeros(train.shape[1])
            for _ in range(200):
                w -= 0.5 * train.T @ (1 / (1 + np.exp(-train @ w)) - y_train) / len(train)
            return np.where(test @ w >= 0, 1, 0)
        """,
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
    "`y[i]` is counted again on every turn": """linear_regression
        def compute_cost(X, y, theta):
            errors = np.zeros(len(y))
            for i in range(len(y)):
                for j in range(len(theta)):
                    errors[i] += X[i, j] * theta[j] - y[i]  # here
            return errors @ errors / (2 * len(y))
        """,
    "the case where `error > 0` is `False`": """cost_and_slope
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
            squares = [np.sum(np.cos(x - x)) for x in X]  # here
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
    "`math` works on single numbers": """locally_weighted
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
    "`directions[j]` does not pick the entries": """cocktail_party
        def whiten(X):
            C = X - X.mean(axis=0)
            directions, spreads, _ = np.linalg.svd(C.T @ C / len(X))
            signals = []
            for j in range(len(spreads)):
                signals.append(C @ directions[j] / np.sqrt(spreads[j]))  # here
            return np.column_stack(signals)
        """,
    "`*` in `A.T * A` multiplies entry by entry": """model_fit
        def fit_polynomial(x, y, degree):
            A = polynomial_features(x, degree)
            return np.linalg.solve(A.T * A, A.T * y)  # here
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
    "treats some entries differently": """logistic_regression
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


@pytest.mark.parametrize("said", SLIPS)
def test_a_slip_is_told_at_its_line(bundled, said):
    part = diagnosed_case(bundled, SLIPS[said])
    assert said in part.headline
    assert part.quote.code.endswith("# here")


def test_a_factor_that_only_makes_floats_is_not_called_missing(bundled):
    source = reference("perceptron").replace("np.zeros(X.shape[1])", "np.repeat(0, X.shape[1])")
    source = source.replace("self.theta = self.theta + ", "self.theta[:] = self.theta + ")
    assert "makes an array of integers" in failed_part(bundled, "perceptron", source).headline


def test_updates_that_reach_the_object_only_at_the_end(bundled):
    source = reference("perceptron").replace("self.theta = self.theta + ", "w = w + ")
    source = source.replace("        for _ in", "        w = self.theta\n        for _ in")
    source = source.replace("return self\n", "self.theta = w\n        return self\n")
    assert "updates only the local `w`" in failed_part(bundled, "perceptron", source).headline


def test_one_slip_that_takes_two_edits_is_told_once(bundled):
    headline = diagnosed(
        bundled, "def get_column(X, j):\n    column = X[:j]\n    return column", "arrays"
    ).headline
    assert headline.count("does not pick the entries") == 1


def test_a_list_method_on_an_array_is_not_blamed_on_pandas(bundled):
    definition = "def get_column(X, j):\n    return X[:, X[0].index(X[0, j])]"
    headline = diagnosed(bundled, definition, "arrays").headline
    assert "nothing of that type has `.index`" in headline and "pandas" not in headline


def test_a_count_is_not_blamed_for_the_test_that_reads_it(ported):
    source = """
        def runs(items):
            found = []
            for each in items:
                same = 0
                for last in found[-1:]:
                    if last == each:
                        same += 1
                if same == 1:  # here
                    found.append(each)
            return found
        """
    assert failed_part(ported, "collapsing", dedent(source)).quote.code.endswith("# here")


def test_positions_of_a_list_that_shrinks(ported):
    source = """
        def runs(items):
            items = list(items)
            for i in range(1, len(items)):
                if items[i] == items[i - 1]:
                    items.pop(i)
            return items
        """
    assert "`items` while you change it" in failed_part(ported, "collapsing", dedent(source)).headline


def test_an_argument_that_only_decides_a_test_is_not_called_ignored(bundled):
    definition = """
        def step_downhill(x, y, theta, alpha):
            if exact_slope(x, y, theta) > 0:
                return theta - alpha**2
            return theta + np.cos(alpha)
        """
    assert "moves only in steps" in diagnosed(bundled, definition, "cost_and_slope").headline


def test_numpys_advice_on_any_and_all_is_left_out(bundled):
    definition = "def standardize(X):\n    if X.std(axis=0) == 0:\n        return 0 * X\n    return X"
    headline = diagnosed(bundled, definition, "normal_equation").headline
    assert "is ambiguous" in headline and "a.any()" not in headline


def test_one_missing_import_is_one_fault(bundled):
    source = reference("perceptron").replace("import numpy as np", "from __future__ import annotations")
    parts = graded(bundled, "perceptron", source).student.parts
    for part in (each for each in parts if each.verdict != "passed"):
        assert part.headline.startswith("`np` is used, but your file does not import it. A change there")
    assert parts[-1].verdict != "passed"


def test_arguments_that_are_never_used_are_named(bundled):
    definition = "def fit_predict(X_train, y_train, X_test):\n    first = X_test[:, 0] % 2\n    return first"
    headline = diagnosed(bundled, definition, "tumour_classifier").headline
    assert "never uses `X_train` and `y_train`" in headline
