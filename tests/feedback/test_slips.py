"""Slips that another edit could make up for are told as what they are, at the line that ends with a comment."""

from textwrap import dedent

import pytest

from tests.feedback.ported import diagnosed, failed_part
from tests.rig import reference

pytestmark = pytest.mark.slow

SLIPS = {
    "wrong starting value": """arrays
        def column_means(X):
            totals = X[0].copy()  # here
            for row in X:
                totals += row
            return totals / len(X)
        """,
    "uses `guess`, where an entry": """cost_and_slope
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
    "only a part of it is needed": """cost_and_slope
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
    "`(new == centroids).any()` ends the loop too early": """clustering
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
    "whether `abs` belongs": """logistic_regression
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
    "picks rows 0 and 1": """logistic_regression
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
}


@pytest.mark.parametrize("said", SLIPS)
def test_a_slip_is_told_at_its_line(bundled, said):
    exercise, _, definition = SLIPS[said].partition("\n")
    part = diagnosed(bundled, definition, exercise)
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
    assert headline.count("picks the wrong entries") == 1


def test_a_list_method_on_an_array_is_not_blamed_on_pandas(bundled):
    definition = "def get_column(X, j):\n    return X[:, X[0].index(X[0, j])]"
    headline = diagnosed(bundled, definition, "arrays").headline
    assert "has no `.index`" in headline and "pandas" not in headline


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
