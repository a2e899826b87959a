"""Code with two faults, a wrong method or an unsound model is told something true of it."""

import pytest

from tests.feedback.ported import diagnosed, diagnosed_case, failed_part
from tests.rig import reference

pytestmark = pytest.mark.slow

WITH_A_LINE = {
    "fills the table row by row": """model_fit
        def polynomial_features(x, degree):
            flat = [each**power for power in range(degree + 1) for each in x]
            return np.reshape(flat, (len(x), degree + 1))  # here
        """,
    "joins everything into one flat list": """normal_equation
        def add_intercept(X):
            joined = np.append(np.ones(len(X)), X)  # here
            return joined.reshape(len(X), -1)
        """,
    "joins a flat vector to a table": """normal_equation
        def add_intercept(X):
            ones = np.ones(len(X))
            return np.concatenate((ones, X), axis=1)  # here
        """,
    "pairs every entry with every other": """arrays
        def squared_distance(a, b):
            squares = [(p - q) ** 2 for p in a for q in b]  # here
            return sum(squares)
        """,
    "`reduce` is given no starting value": """arrays
        def squared_distance(a, b):
            from functools import reduce
            return reduce(lambda total, gap: total + gap**2, a - b)  # here
        """,
    "`totals` is a list, so `+=` makes it longer": """arrays
        def column_means(X):
            totals = [0.0] * X.shape[1]
            for row in X:
                totals += list(row)  # here
            return np.array(totals) / len(X)
        """,
    "lie a step apart": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            for start in range(0, len(y), batch_size):
                rows, labels = X[start::batch_size], y[start::batch_size]  # here
                theta = theta - alpha * rows.T @ (rows @ theta - labels) / len(labels)
            return theta
        """,
    "where the slice ends, and not how long it is": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            for start in range(0, len(y), batch_size):
                rows, labels = X[start:batch_size], y[start:batch_size]  # here
                theta = theta - alpha * rows.T @ (rows @ theta - labels) / len(labels)
            return theta
        """,
    "how many pieces to make": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            tables = np.array_split(X, batch_size)  # here
            for rows, labels in zip(tables, np.array_split(y, batch_size)):
                if len(labels):
                    theta = theta - alpha * rows.T @ (rows @ theta - labels) / len(labels)
            return theta
        """,
    "writes out a fixed number of terms": """locally_weighted
        def lwr_predict(X, y, x, tau):
            A = X.T * lwr_weights(X, x, tau)
            t = np.linalg.solve(A @ X, A @ y)
            return t[0] + t[1] * x[1]  # here
        """,
    "between two other factors of a matrix product": """locally_weighted
        def lwr_predict(X, y, x, tau):
            W = lwr_weights(X, x, tau)
            left = X.T @ W @ X  # here
            return x @ np.linalg.solve(left, X.T @ W @ y)
        """,
    "entry by entry, which is not the matrix product": """locally_weighted
        def lwr_predict(X, y, x, tau):
            W = np.diag(lwr_weights(X, x, tau))
            left = X.T * W * X  # here
            return x @ np.linalg.solve(left, X.T @ W @ y)
        """,
    "not the root or the power of a matrix": """cocktail_party
        def whiten(X):
            centred = X - X.mean(axis=0)
            scale = (centred.T @ centred / len(X)) ** -0.5  # here
            return centred @ scale
        """,
    "the value from the turn before is needed": """convergence
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            now = theta.copy()
            for count in range(1, max_steps + 1):
                now = now - alpha * gradient(now)
                if theta_converged(theta, now, tolerance):  # here
                    break
            return now, count
        """,
    "where those at the end are needed": """convergence
        def diagnose_rate(history, tolerance):
            if not np.isfinite(history).all() or (np.diff(history) >= tolerance).any():
                return "diverging"
            if abs(history[1] - history[0]) < tolerance:  # here
                return "converged"
            return "slow"
        """,
    "This loop's variable takes the name `m`": """convergence
        def cost_surface(X, y, intercepts, slopes):
            m = len(y)
            J = np.zeros((len(intercepts), len(slopes)))
            for i, b in enumerate(intercepts):
                for j, m in enumerate(slopes):  # here
                    J[i, j] = np.sum((b + m * X[:, 1] - y) ** 2) / (2 * m)
            return J
        """,
    "decides once for a whole array": """normal_equation
        def standardize(X):
            spread = X.std(axis=0)
            if np.any(spread < 1e-12):  # here
                return np.zeros(X.shape)
            return (X - X.mean(axis=0)) / spread
        """,
    "The default value of `history` is made once": """linear_regression
        def gradient_descent(X, y, theta, alpha, steps, history=[]):  # here
            for _ in range(steps):
                theta = gradient_step(X, y, theta, alpha)
                history.append(compute_cost(X, y, theta))
            return theta, np.array(history)
        """,
    "in `np.abs(X - x)`. That may not be all": """locally_weighted
        def lwr_weights(X, x, tau):
            width = 2 * (tau * 2)
            gaps = np.sum(np.abs(X - x), axis=1)  # here
            return np.exp(-gaps / width)
        """,
    "divides the sum of one class's rows by the number of all rows": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            sums = np.array([X_train[y_train == label].sum(axis=0) for label in (0, 1)])
            centres = sums / len(y_train)  # here
            return np.array([np.argmin(((centres - row) ** 2).sum(axis=1)) for row in X_test])
        """,
    "so as an index it is no mask": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            ill = X_train[y_train, :].mean(axis=0)  # here
            well = X_train[y_train == 0, :].mean(axis=0)
            return (X_test - (ill + well) / 2) @ (ill - well) > 0
        """,
    "not shuffled in the same way": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            rows = np.random.default_rng(4).permutation(X_train)  # here
            centres = np.array([rows[y_train == label].mean(axis=0) for label in (0, 1)])
            return np.array([np.argmin(((centres - row) ** 2).sum(axis=1)) for row in X_test])
        """,
}
MEASURED = {
    "always add up to 1, but should not": """locally_weighted
        def lwr_weights(X, x, tau):
            bell = np.exp(-((X[:, 1] - x[1]) ** 2) / (2 * tau**2))
            return bell / bell.sum()
        """,
    "runs from exactly 0 to exactly 1": """normal_equation
        def standardize(X):
            return np.column_stack([np.interp(each, (each.min(), each.max()), (0, 1)) for each in X.T])
        """,
    "It needs one row for each row of `centroids`": """clustering
        def update_centroids(X, clusters, centroids):
            return np.array([np.median(X[clusters == each], axis=0) for each in np.unique(clusters)])
        """,
    "`density` is exactly 0 here": """normal_equation
        def gaussian_log_likelihood(X, y, theta, sigma):
            import math
            total = 0
            for error in X @ theta - y:
                density = math.exp(-(error**2) / (2 * sigma**2)) / (math.sqrt(2 * math.pi) * sigma)
                total += math.log(density)
            return total
        """,
    "worked out from several rows of `X_test`": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            scores = X_test @ (X_train[y_train == 1].mean(axis=0) - X_train[y_train == 0].mean(axis=0))
            return (scores > np.median(scores)).astype(int)
        """,
    "go from right to poor": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            totals = X_train.sum(axis=1)
            middle = (totals[y_train == 0].mean() + totals[y_train == 1].mean()) / 2
            return (X_test.sum(axis=1) > middle).astype(int)
        """,
}
UPDATES = {
    "need opposite signs": """
                if self.predict(row) != label:
                    self.theta = self.theta + self.alpha * row""",
    "the `if` chooses between all that is before it": """
                error = label - 1 if row @ self.theta >= 0 else 0
                self.theta = self.theta + self.alpha * error * row""",
    "`error` keeps its value from an earlier turn": """
                if self.predict(row) != label:
                    error = 2 * label - 1
                self.theta = self.theta + self.alpha * error * row""",
    "This `while` repeats a step": """
                while self.predict(row) != label:
                    self.theta = self.theta + self.alpha * (2 * label - 1) * row""",
}
RIGHT_UPDATE = "\n                self.theta = self.theta + self.alpha * (label - self.predict(row)) * row"


def perceptron(update, start="self.theta is None", result="self"):
    return f"""{reference("perceptron").partition("    def fit(")[0]}
    def fit(self, X, y):
        if {start}:
            self.theta = np.zeros(X.shape[1])
        error = 0
        for _ in range(self.epochs):
            for row, label in zip(X, y):{update}
        return {result}
"""


@pytest.mark.parametrize("said", WITH_A_LINE)
def test_the_fault_is_told_at_its_line(bundled, said):
    part = diagnosed_case(bundled, WITH_A_LINE[said])
    assert said in part.headline
    assert part.quote.code.endswith("# here")


@pytest.mark.parametrize("said", MEASURED)
def test_what_a_wrong_method_does_is_told(bundled, said):
    assert said in diagnosed_case(bundled, MEASURED[said]).headline


@pytest.mark.parametrize("said", UPDATES)
def test_a_wrong_update_in_a_class(bundled, said):
    assert said in failed_part(bundled, "perceptron", perceptron(UPDATES[said])).headline


def test_a_listed_mistake_in_one_of_two_wrong_values(bundled):
    source = perceptron(RIGHT_UPDATE, start="True", result="self.theta")
    assert "You always start from zeros" in failed_part(bundled, "perceptron", source).headline


def test_a_starting_value_that_a_class_ignores(bundled):
    source = perceptron(RIGHT_UPDATE.replace("* row", "* row ** 3 / 7 + 1"), start="True")
    headline = failed_part(bundled, "perceptron", source).headline
    assert "The `theta` that your class is given has no effect" in headline


def test_a_value_inside_the_result_that_is_none_lacks_no_return(bundled):
    source = perceptron("\n                pass", start="False")
    assert "`return`" not in failed_part(bundled, "perceptron", source).headline


def test_a_poor_model_that_does_learn_the_classes_is_not_told_otherwise(bundled):
    definition = """
        def fit_predict(X_train, y_train, X_test):
            well = X_train[y_train == 0]
            return (abs(X_test - well.mean(axis=0)) > well.std(axis=0)).any(axis=1).astype(int)
        """
    assert "go from right to poor" not in diagnosed(bundled, definition, "tumour_classifier").headline
