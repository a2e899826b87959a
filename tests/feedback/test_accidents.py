"""Code that some edit mends by accident is told its real fault, at the line that ends with a comment."""

import pytest

from tests.feedback.ported import diagnosed, diagnosed_case

pytestmark = pytest.mark.slow

MADE_HARMLESS = {
    "all that `alpha * error * row / seen` multiplies or divides by": """stochastic_descent
        def sgd_epoch(X, y, theta, alpha):
            seen = 0
            for row, label in zip(X, y):
                seen += 1
                error = row @ theta - label
                theta = theta - alpha * error * row / seen  # here
            return theta
        """,
    "the case where `is_better` is `False`": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            trial = theta - alpha * exact_slope(x, y, theta)
            is_better = line_cost(x, y, trial) < line_cost(x, y, theta)
            return trial if is_better else theta  # here
        """,
    "This loop, and all that it does, is not needed": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            slope = exact_slope(x, y, theta)
            while line_cost(x, y, theta - alpha * slope) > line_cost(x, y, theta):  # here
                alpha = alpha / 2
            return theta - alpha * slope
        """,
    "the case where `saving > 0` is `False`": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            trial = theta - alpha * exact_slope(x, y, theta)
            saving = line_cost(x, y, theta) - line_cost(x, y, trial)
            return trial if saving > 0 else theta  # here
        """,
    "whether `min` belongs": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            trial = theta - alpha * exact_slope(x, y, theta)
            return min([theta, trial], key=lambda each: line_cost(x, y, each))  # here
        """,
    "loses the sign": """logistic_regression
        def sigmoid(z):
            small = np.exp(-np.abs(z))  # here
            return np.where(z >= 0, 1 / (1 + small), 1 / (small + 1))[()]
        """,
    "`1 / w` takes 1 over a value": """locally_weighted
        def lwr_predict(X, y, x, tau):
            w = lwr_weights(X, x, tau)
            W = np.diag(1 / w)  # here
            return x @ np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        """,
    "This line and its `if` make a special case": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            good = X_train[y_train == 0].mean(axis=0)
            bad = X_train[y_train == 1].mean(axis=0)
            if good.sum() > bad.sum():
                good, bad = bad, good  # here
            return ((X_test - bad) ** 2).sum(axis=1) < ((X_test - good) ** 2).sum(axis=1)
        """,
    "`gradient_step` is called twice": """linear_regression
        def gradient_descent(X, y, theta, alpha, steps):
            history = np.zeros(steps)
            for k in range(steps):
                theta = gradient_step(X, y, theta, alpha)
                history[k] = compute_cost(X, y, gradient_step(X, y, theta, alpha))  # here
            return theta, history
        """,
}
RIGHT_FORMULAS = {
    "is one too many when the division leaves no remainder": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            count = len(y) // batch_size + 1  # here
            for b in range(count):
                rows = X[b * batch_size : (b + 1) * batch_size]
                labels = y[b * batch_size : (b + 1) * batch_size]
                theta = theta - alpha * rows.T.dot(rows.dot(theta) - labels) / rows.shape[0]
            return theta
        """,
    "`column` is the wrong value": """normal_equation
        def standardize(X):
            done = []
            for column in X.T:
                if max(column) == min(column):
                    done.append(column)  # here
                else:
                    done.append((column - column.mean()) / column.std())
            return np.array(done).T
        """,
    "compares only two entries": """normal_equation
        def standardize(X):
            done = []
            for column in X.T:
                is_flat = column[0] == column[-1]  # here
                done.append(0 * column if is_flat else (column - column.mean()) / column.std())
            return np.array(done).T
        """,
}
TOLD_AS_IT_IS = {
    "takes the last item": """stochastic_descent
        def sgd_epoch(X, y, theta, alpha):
            waiting = list(zip(X, y))
            while waiting:
                row, label = waiting.pop()  # here
                theta = theta - alpha * (row @ theta - label) * row
            return theta
        """,
    "rounds, or cuts off the fraction": """cost_and_slope
        def line_cost(x, y, theta):
            cost = np.mean((theta * x - y) ** 2) / 2
            return float("%.2f" % cost)  # here
        """,
    "raises an exception in a case where": """convergence
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            for count in range(1, max_steps + 1):
                moved = theta - alpha * gradient(theta)
                if theta_converged(theta, moved, tolerance):
                    return moved, count
                theta = moved
            raise TimeoutError("no luck")  # here
        """,
}
SWITCHED_OFF = {
    "`X_test` is scaled by its own statistics": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            mean, spread = X_train.mean(axis=0), X_train.std(axis=0)
            train = (X_train - mean) / spread
            test = (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)  # here
            centres = [train[y_train == label].mean(axis=0) for label in (0, 1)]
            return np.argmin([np.linalg.norm(test - each, axis=1) for each in centres], axis=0)
        """,
    "The values in `exact_slope(prices, sizes, theta)`": """cost_and_slope
        def step_downhill(x, y, theta, alpha):
            sizes, prices = x, y
            return theta - alpha * exact_slope(prices, sizes, theta)  # here
        """,
    "takes its turns at random": """stochastic_descent
        def sgd_epoch(X, y, theta, alpha):
            for i in np.random.default_rng(3).integers(0, len(y), len(y)):  # here
                theta = theta - alpha * (X[i] @ theta - y[i]) * X[i]
            return theta
        """,
    "what is needed here is how many there are": """logistic_regression
        def logistic_cost(X, y, theta):
            events = np.count_nonzero(y)  # here
            return -log_likelihood(X, y, theta) / events
        """,
    "makes one object and shares it": """arrays
        def row_shares(X):
            blank = [0.0] * X.shape[1]
            shares = [blank] * len(X)  # here
            for r in range(len(X)):
                for c in range(X.shape[1]):
                    shares[r][c] = X[r][c] / sum(X[r])
            return np.array(shares)
        """,
    "the limit `0` and the value": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            centre, share = X_train.mean(axis=0), y_train.mean()
            slopes = np.linalg.lstsq(X_train - centre, y_train - share, rcond=None)[0]
            scores = share + (X_test - centre) @ slopes
            return np.where(scores >= 0, 1, 0)  # here
        """,
}
CASES = MADE_HARMLESS | RIGHT_FORMULAS | TOLD_AS_IT_IS | SWITCHED_OFF


@pytest.mark.parametrize("said", CASES)
def test_the_real_fault_is_told(bundled, said):
    part = diagnosed_case(bundled, CASES[said])
    assert said in part.headline
    assert part.quote.code.endswith("# here")


def test_a_term_that_only_cancels_is_not_called_missing(bundled):
    definition = """
        def classify(X, theta):
            limit = theta[0] ** 2
            return (X @ theta >= limit).astype(int)
        """
    assert "Look closely" not in diagnosed(bundled, definition, "logistic_regression").headline


def test_two_edits_that_rewrite_the_method_give_no_line(bundled):
    definition = """
        def predict(X, theta):
            slopes = theta[1:]
            features = X[:, : len(slopes)]
            return theta[0] + features @ slopes
        """
    part = diagnosed(bundled, definition)
    assert "the last column of `X` has no effect" in part.headline
    assert "That may not be all" not in part.headline


def test_an_edit_in_two_places_says_so(bundled):
    definition = """
        def classify(X, theta):
            features = X[:, 1:]
            return (features @ theta[1:] >= 0).astype(int)
        """
    assert "has the same on 2 lines" in diagnosed(bundled, definition, "logistic_regression").headline


def test_a_count_is_not_taken_for_an_update_of_an_argument(bundled):
    definition = """
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            left = max_steps
            while left > 0:
                before, theta = theta, theta - alpha * gradient(theta)
                left -= 1
                if theta_converged(before, theta, tolerance):
                    break
            return theta, left
        """
    headline = diagnosed(bundled, definition, "convergence").headline
    assert "second value" in headline and "the new `max_steps`" not in headline


def test_an_edit_must_not_spoil_an_edge_case_that_goes_right(bundled):
    definition = """
        def standardize(X):
            columns = []
            for column in X.T:
                if column.std() < 1.4:
                    columns.append(0 * column)
                else:
                    columns.append((column - column.mean()) / column.std())
            return np.column_stack(columns)
        """
    assert "special case" not in diagnosed(bundled, definition, "normal_equation").headline


def test_an_edit_that_leaves_an_edge_case_wrong_is_not_called_enough(bundled):
    definition = """
        def diagnose_rate(history, tolerance):
            if (np.diff(history) >= tolerance).any():
                return "diverging"
            return "converged" if abs(history[1] - history[0]) < tolerance else "slow"
        """
    headline = diagnosed(bundled, definition, "convergence").headline
    assert "those at the end are needed" in headline and "check your code again afterwards" in headline


def test_a_term_that_only_lends_its_shape_is_not_called_missing(bundled):
    definition = "def classify(X, theta):\n    positive = X @ theta >= 0\n    return int(positive.all())"
    headline = diagnosed(bundled, definition, "logistic_regression").headline
    assert headline.startswith("Look closely at `int(positive.all())`.")
    assert headline.endswith("Your result is one number, but should have shape (m,).")
