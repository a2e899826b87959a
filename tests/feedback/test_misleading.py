"""Findings that fit the results by accident are not given, and a line that only shows a fault says so."""

import pytest

from tests.feedback.ported import diagnosed, failed_part
from tests.rig import reference

pytestmark = pytest.mark.slow

MAY_BE_EARLIER = "Its cause may be there, or on an earlier line"
ACCIDENTS = {
    "a factor moved into len": (
        "cost_and_slope",
        """
        def line_cost(x, y, theta):
            sq = 0.5 * (theta * x - y) ** 2
            t = sq.sum()
            return t / (2 * len(x))
        """,
        "`len` is applied",
    ),
    "a number that mends a sign too": (
        "cost_and_slope",
        """
        def exact_slope(x, y, theta):
            t = 0
            for a, b in zip(x, y):
                e = b - theta * a
                t += e * a
            return t / (2 * len(x))
        """,
        "number `2`",
    ),
    "a row does come from its table": (
        "arrays",
        """
        def get_column(X, j):
            out = []
            for row in X:
                out.append(X[0][j])
            return np.array(out)
        """,
        "is not the value that is needed",
    ),
    "a fresh entry loses nothing": (
        "linear_regression",
        """
        def gradient_step(X, y, theta, alpha):
            e = y - X @ theta
            g = np.zeros(len(theta))
            for j in range(len(theta)):
                g[j] = np.sum(e * X[:, j])
            return theta - alpha * g
        """,
        "loses what it held",
    ),
    "a division that cancels a misplaced factor": (
        "linear_regression",
        """
        def gradient_step(X, y, theta, alpha):
            g = X.T @ (X @ theta - y) / len(y)
            new = theta - g
            return alpha * new
        """,
        "has to be divided",
    ),
    "signs have no fractions": (
        "logistic_regression",
        """
        def classify(X, theta):
            z = X @ theta
            s = np.sign(z)
            return s.astype(int)
        """,
        "cuts off the fraction",
    ),
    "another layout undoes the slip": (
        "linear_regression",
        "def predict(X, theta):\n    weighted = X * theta\n    return sum(weighted)",
        "maths is right",
    ),
    "an outer product with a number": (
        "cost_and_slope",
        "def line_cost(x, y, theta):\n    m = x.shape\n    return np.sum((theta * x - y) ** 2) / (2 * m)",
        "table of all the products",
    ),
    "one label fits other inputs": (
        "model_fit",
        "def choose_degree(x_train, y_train, x_val, y_val, degrees):\n    return min(degrees)",
        "zeros in place of",
    ),
    "two loose edits rewrite a formula": (
        "logistic_regression",
        "def sigmoid(z):\n    below = 1.0 + -np.exp(z)\n    g = 1.0 / below\n    return g",
        "off by one",
    ),
    "removing a test that raises": (
        "normal_equation",
        "def standardize(X):\n    sd = X.std(axis=0)\n    if sd == 0:\n        sd = 1\n    return (X - X.mean(axis=0)) / sd",
        "is not needed here",
    ),
    "a typed-in table": (
        "arrays",
        "def column_means(X):\n    total = np.array([0.0, 0.0])\n    for row in X:\n        total = total + row\n    return total / len(X)",
        "have to be combined",
    ),
    "the type that a probe reduces a result to": (
        "cocktail_party",
        "def whiten(X):\n    return (X - X.mean(axis=0)) @ (1 / np.eye(X.shape[1]))",
        "dict",
    ),
    "the shapes beside a list that does not fit": (
        "arrays",
        "def bills(X, prices):\n    out = []\n    for row in X:\n        out = out + row * prices\n    return out",
        "has shape",
    ),
}


@pytest.mark.parametrize(("exercise", "definition", "untrue"), ACCIDENTS.values(), ids=ACCIDENTS)
def test_an_accident_is_not_named_as_the_cause(bundled, exercise, definition, untrue):
    part = diagnosed(bundled, definition, exercise)
    assert part.headline and untrue not in part.headline


@pytest.mark.parametrize(
    ("fit", "untrue"),
    [
        ("if self.theta is None:\n            self.theta = np.zeros(X.shape[1])", "term left out"),
        (
            "if self.theta == None:\n            self.theta = np.zeros(X.shape[1])\n        LEARN",
            "be combined",
        ),
    ],
)
def test_the_same_for_a_class(bundled, fit, untrue):
    source = reference("perceptron").replace("def fit(", "def learn(")
    source += f"\n    def fit(self, X, y):\n        {fit.replace('LEARN', 'self.learn(X, y)')}\n        return self\n"
    part = failed_part(bundled, "perceptron", source)
    assert part.headline and untrue not in part.headline


def test_another_method_is_no_repair_of_an_open_ended_part(bundled):
    source = """
    def fit_predict(X_train, y_train, X_test):
        train = np.c_[np.ones(len(X_train)), X_train]
        test = np.c_[np.ones(len(X_test)), X_test]
        mu = train.mean(0)
        sigma = train.std(0)
        train = (train - mu) / sigma
        test = (test - mu) / sigma
        w = train[y_train == 1].mean(0) - train[y_train == 0].mean(0)
        return (test @ w > 0).astype(int)
    """
    assert "is needed in" not in diagnosed(bundled, source, "tumour_classifier").headline


def test_a_line_that_only_raises_is_not_called_the_fault(bundled):
    source = "def standardize(X):\n    rows = str(X)\n    n = int(rows)\n    return n"
    part = diagnosed(bundled, source, "normal_equation")
    assert part.line is None
    assert "raised at `n = int(rows)`. The cause may be there, or on another line." in part.headline


def test_a_line_that_an_edit_mends_is_not_doubted(bundled):
    part = diagnosed(bundled, "def predict(X, theta):\n    found = X @ thetta\n    return found")
    assert part.quote.code == "found = X @ thetta" and MAY_BE_EARLIER not in part.headline


def test_a_loop_that_does_not_end_is_not_called_the_fault(ported):
    source = "def rank(score, scores):\n    while True:\n        pass\n"
    assert "The cause may be on another line" in failed_part(ported, "ranking", source).headline


def test_an_axis_that_does_not_exist(bundled):
    part = diagnosed(bundled, "def predict(X, theta):\n    return np.sum(X * theta, axis=3)")
    assert part.verdict == "error" and "AxisError" in part.headline


# The faulty line ends with a comment.
TRUE_CAUSES = {
    "a factor applied twice": (
        "linear_regression",
        """
        def gradient_step(X, y, theta, alpha):
            g = alpha * X.T @ (X @ theta - y) / len(y)
            return theta - alpha * g  # here
        """,
        "belongs there",
    ),
    "a power applied twice": (
        "locally_weighted",
        """
        def lwr_weights(X, x, tau):
            v = tau ** 2
            d = ((X - x) ** 2).sum(axis=1)
            return np.exp(-d / (2 * v ** 2))  # here
        """,
        "whether the power in `v ** 2`",
    ),
    "a term that another variable makes harmless": (
        "stochastic_descent",
        """
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            s = 0
            while s + batch_size < len(y):  # here
                A, b = X[s:s + batch_size], y[s:s + batch_size]
                theta = theta - alpha * A.T @ (A @ theta - b) / len(b)
                s += batch_size
            return theta
        """,
        "belongs there",
    ),
    "an array compared with an empty list": (
        "clustering",
        """
        def update_centroids(X, clusters, centroids):
            new = centroids.copy()
            for k in range(len(centroids)):
                rows = X[clusters == k]
                if rows != []:  # here
                    new[k] = rows.mean(axis=0)
            return new
        """,
        "whether the array is empty",
    ),
    "the wrong one of three results": (
        "cocktail_party",
        """
        def whiten(X):
            C = X - X.mean(axis=0)
            U, S, Vt = np.linalg.svd(C.T @ C / len(X))
            return C @ Vt / np.sqrt(S)  # here
        """,
        "`Vt` is not the value",
    ),
    "a result left transposed": (
        "arrays",
        """
        def row_shares(X):
            totals = np.sum(X, axis=1)
            shares = X.T / totals
            return shares  # here
        """,
        "must change places",
    ),
    "a whole vector for one entry": (
        "cost_and_slope",
        """
        def line_errors(x, y, theta):
            errs = []
            for i in range(len(x)):
                guess = theta * x[i]
                errs.append(guess - y)  # here
            return np.array(errs)
        """,
        "have to be picked from it",
    ),
    "arguments swapped in a call to a helper": (
        "linear_regression",
        """
        def compute_cost(X, y, theta):
            h = predict(theta, X)  # here
            return np.sum((h - y) ** 2) / (2 * len(y))
        """,
        "`predict(theta, X)` are in the wrong order",
    ),
    "a wrong start, which a term in the loop makes up for": (
        "linear_regression",
        """
        def gradient_step(X, y, theta, alpha):
            m, n = X.shape
            result = np.zeros(n)  # here
            for i in range(m):
                e = np.dot(X[i], theta) - y[i]
                for j in range(n):
                    result[j] -= alpha * e * X[i, j] / m
            return result
        """,
        "wrong starting value",
    ),
    "an array as a test, which a move avoids": (
        "convergence",
        """
        def diagnose_rate(history, tolerance):
            if not np.isfinite(history):  # here
                return "diverging"
            changes = np.diff(history)
            if changes.max() >= tolerance:
                return "diverging"
            return "converged" if abs(changes[-1]) < tolerance else "slow"
        """,
        "is a whole array",
    ),
    "an array as a test, which a removal avoids": (
        "clustering",
        """
        def kmeans(X, centroids, steps):
            for step in range(steps):
                clusters = assign_clusters(X, centroids)
                updated = update_centroids(X, clusters, centroids)
                if updated == centroids:  # here
                    break
                centroids = updated
            return centroids, assign_clusters(X, centroids)
        """,
        "is a whole array",
    ),
    "no axis at all": (
        "normal_equation",
        """
        def add_intercept(X):
            design = np.insert(X, 0, 1.0)  # here
            return design
        """,
        "is given no axis",
    ),
    "the smaller of two numbers has no axis": (
        "stochastic_descent",
        """
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            m = len(y)
            for start in range(0, m, batch_size):
                end = min(start + batch_size, m - 1)  # here
                rows, targets = X[start:end], y[start:end]
                grad = rows.T @ (rows @ theta - targets) / len(targets)
                theta = theta - alpha * grad
            return theta
        """,
        "`m - 1` is off by one",
    ),
    "a function in the wrong place, which another function makes up for": (
        "logistic_regression",
        """
        def log_likelihood(X, y, theta):
            h = sigmoid(X.dot(theta))
            p_true = np.where(y == 1, h, 1 - h)
            return np.log(np.sum(p_true))  # here
        """,
        "`log` is applied to too much or too little",
    ),
    "a needless call, which an edit where it raises makes up for": (
        "locally_weighted",
        """
        def lwr_predict(X, y, x, tau):
            weights = np.diag(lwr_weights(X, x, tau))
            W = np.diag(weights)  # here
            theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
            return theta @ x
        """,
        "whether `diag` belongs",
    ),
    "a sign in one branch": (
        "cost_and_slope",
        """
        def step_downhill(x, y, theta, alpha):
            slope = exact_slope(x, y, theta)
            if slope < 0:
                # negative slope -> raise theta
                new_theta = theta + alpha * slope  # here
            else:
                new_theta = theta - alpha * slope
            return new_theta
        """,
        "Check the signs in",
    ),
    "a slice for a position": (
        "arrays",
        """
        def get_column(X, j):
            return X[:, :j]  # here
        """,
        "check the index",
    ),
    "a table of ones for a column": (
        "normal_equation",
        """
        def add_intercept(X: np.ndarray) -> np.ndarray:
            ones = np.ones(X.shape)  # here
            return np.hstack((ones, X))
        """,
        "check which size",
    ),
    "a cut for a reversal": (
        "model_fit",
        """
        def fit_polynomial(x, y, degree):
            coeffs = np.polyfit(x, y, degree)
            return coeffs[:-1]  # here
        """,
        "check the index",
    ),
    "pairs for two arrays": (
        "model_fit",
        """
        def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
            results = []
            for size in sizes:
                xs, ys = x_train[:size], y_train[:size]
                t = fit_polynomial(xs, ys, degree)
                results.append((polynomial_cost(xs, ys, t), polynomial_cost(x_val, y_val, t)))
            return np.array(results)  # here
        """,
        "returned on its own",
    ),
}


@pytest.mark.parametrize(("exercise", "definition", "said"), TRUE_CAUSES.values(), ids=TRUE_CAUSES)
def test_the_fault_is_told_and_not_what_makes_up_for_it(bundled, exercise, definition, said):
    part = diagnosed(bundled, definition, exercise)
    assert said in part.headline
    assert part.quote.code.endswith("# here")


def test_two_shapes_are_told_in_the_same_terms(bundled):
    definition = "def fit_polynomial(x, y, degree):\n    return np.polyfit(x, y, degree)[:-1]"
    assert (
        "has shape (1,), but should have shape (2,)" in diagnosed(bundled, definition, "model_fit").headline
    )


def test_a_setting_that_no_method_reads(bundled):
    source = reference("perceptron").replace("self.alpha *", "").replace("return self\n", "return None\n")
    assert "stores `self.alpha`, but none" in failed_part(bundled, "perceptron", source).headline


def test_a_number_called_like_a_function_is_explained(bundled):
    definition = "def line_cost(x, y, theta):\n    return np.sum((theta * x - y) ** 2) / 2(len(y))"
    assert "TypeError" in diagnosed(bundled, definition, "cost_and_slope").feedback


def test_an_infinite_power_is_not_called_a_division(bundled):
    definition = (
        "def polynomial_features(x, degree):\n    return np.column_stack([j**x for j in range(degree + 1)])"
    )
    assert "raises 0 to a negative power" in diagnosed(bundled, definition, "model_fit").feedback
