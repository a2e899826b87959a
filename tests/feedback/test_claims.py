"""Feedback claims no more than an edit shows. A line that ends with a comment is the one to be marked."""

import pytest

from tests.feedback.ported import diagnosed, diagnosed_case

pytestmark = pytest.mark.slow

MAY_BE_ELSEWHERE = "If that part is as you meant it"
TOLD = {
    "where `spreads > 0.01 * spreads[0]` is `False`": """cocktail_party
        def whiten(X):
            centred = X - X.mean(axis=0)
            directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
            keep = spreads > 0.01 * spreads[0]  # here
            return centred @ directions[:, keep] / np.sqrt(spreads[keep])
        """,
    "where `np.all((z >= 0) & (z <= 1))` is `True`": """logistic_regression
        def sigmoid_derivative(z):
            z = np.asarray(z, dtype=float)
            g = z if np.all((z >= 0) & (z <= 1)) else sigmoid(z)  # here
            return g * (1 - g)
        """,
    "where `len(set(column)) > 1` is `False`": """normal_equation
        def add_intercept(X):
            columns = [np.ones(len(X))]
            for column in X.T:
                if len(set(column)) > 1:  # here
                    columns.append(column)
            return np.column_stack(columns)
        """,
    "all that `centred / spread` multiplies or divides by": """arrays
        def subtract_means(X):
            centred = X - X.mean(axis=0)
            spread = X.std(axis=0)
            spread[spread == 0] = 1
            return centred / spread  # here
        """,
    "the limit `3` does not suit": """convergence
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            calm = 0
            taken = 0
            while taken < max_steps and calm < 3:  # here
                after = theta - alpha * gradient(theta)
                calm = calm + 1 if theta_converged(theta, after, tolerance) else 0
                theta = after
                taken += 1
            return theta, taken
        """,
    "This line and its `if` make a special case": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            benign = X_train[y_train == 0].mean(axis=0)
            malignant = X_train[y_train == 1].mean(axis=0)
            if benign.sum() > malignant.sum():
                benign, malignant = malignant, benign  # here
            return ((X_test - malignant) ** 2).sum(axis=1) < ((X_test - benign) ** 2).sum(axis=1)
        """,
    "`x[:, None]` adds an axis": """cost_and_slope
        def line_cost(x, y, theta):
            guesses = x[:, None] * theta  # here
            return np.mean((guesses - y) ** 2) / 2
        """,
    "`Z[:, varies]` makes a copy": """normal_equation
        def standardize(X):
            Z = np.zeros(X.shape)
            varies = np.ptp(X, axis=0) > 0
            part = X[:, varies]
            Z[:, varies][:] = (part - part.mean(axis=0)) / part.std(axis=0)  # here
            return Z
        """,
    "`cost / slope` combines two values": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            cost = line_cost(x, y, theta)
            slope = exact_slope(x, y, theta)
            return theta - alpha * (cost / slope)  # here
        """,
    "joins a flat vector to a table": """normal_equation
        def add_intercept(X):
            both = (np.ones(len(X)), X)
            return np.concatenate(both, axis=1)  # here
        """,
}


@pytest.mark.parametrize("said", TOLD)
def test_the_words_fit_the_fault(bundled, said):
    part = diagnosed_case(bundled, TOLD[said])
    assert said in part.headline
    assert part.quote.code.endswith("# here")


def test_a_misfit_between_two_lines_is_not_laid_at_one_of_them(bundled):
    definition = """
        def sgd_epoch(X, y, theta, alpha):
            path = np.zeros((len(y) + 1, len(theta)))
            path[0, :] = theta
            for k in range(len(y)):
                path[k + 1, :] = path[k, :] - alpha * (X[k] @ path[k, :] - y[k]) * X[k]
            return path[k, :]
        """
    assert MAY_BE_ELSEWHERE in diagnosed(bundled, definition, "stochastic_descent").headline


@pytest.mark.parametrize(
    "body",
    ["return ((a - b) ** 3).sum()", "gaps = a - b\n    gaps ** 2\n    return gaps.sum()"],
    ids=["one statement", "a habit"],
)
def test_a_fault_that_can_be_nowhere_else_is_told_without_doubt(bundled, body):
    part = diagnosed(bundled, f"def squared_distance(a, b):\n    {body}", "arrays")
    assert "A change there can make" in part.headline and MAY_BE_ELSEWHERE not in part.headline


def test_values_that_a_later_call_combines_are_not_called_uncombined(bundled):
    definition = """
        def gaussian_log_likelihood(X, y, theta, sigma):
            logs = -0.5 * ((y - X @ theta) / sigma) ** 2 - np.log(sigma * np.sqrt(2 * np.pi))
            return np.logaddexp.reduce(logs)
        """
    assert "still have to be combined" not in diagnosed(bundled, definition, "normal_equation").headline


def test_only_arrays_are_listed_as_shapes(bundled):
    headline = diagnosed(
        bundled, 'def predict(X, theta):\n    return np.einsum("ii,i->i", X, theta)'
    ).headline
    assert "does not fit these shapes: `X` is an array" in headline
