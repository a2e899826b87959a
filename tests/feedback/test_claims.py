"""Feedback claims no more than an edit shows. A line that ends with a comment is the one to be marked."""

import pytest

from tests.feedback.ported import diagnosed, diagnosed_case, failed_part
from tests.rig import reference

pytestmark = pytest.mark.slow

MAY_BE_ELSEWHERE = "If that part agrees with the task"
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
    "the limit `3` and the value": """convergence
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
    # "malignant" holds the letters of NaN.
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
    "gives `x` a new value, but a later line still needs the old one": """cost_and_slope
        def exact_slope(x, y, theta):
            x = theta * x  # here
            errors = x - y
            return np.sum(errors * x) / len(y)
        """,
    "so numpy does not make an array of its items": """cost_and_slope
        def line_errors(x, y, theta):
            errors = np.array(theta * a - b for a, b in zip(x, y))  # here
            return errors
        """,
    "changes only the loop's variable `entry`": """logistic_regression
        def fit_logistic(X, y, theta, alpha, steps):
            w = np.copy(theta)
            for _ in range(steps):
                slopes = logistic_gradient(X, y, w)
                for entry, slope in zip(w, slopes):
                    entry -= alpha * slope  # here
            return w
        """,
    "you use that None as if it were the list": """normal_equation
        def add_intercept(X):
            rows = []
            for row in X.tolist():
                rows.append(row.insert(0, 1.0))  # here
            return np.array(rows)
        """,
    "`step % 10 == 0` decides some cases wrongly": """convergence
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            for step in range(1, max_steps + 1):
                before, theta = theta, theta - alpha * gradient(theta)
                if step % 10 == 0 and theta_converged(before, theta, tolerance):  # here
                    break
            return theta, step
        """,
    "`X_test` is scaled by its own statistics": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
            test = (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)  # here
            train = np.c_[np.ones(len(train)), train]
            test = np.c_[np.ones(len(test)), test]
            theta = np.zeros(train.shape[1])
            for _ in range(500):
                theta -= 0.5 * train.T @ (1 / (1 + np.exp(-train @ theta)) - y_train) / len(train)
            return (test @ theta >= 0).astype(int)
        """,
    "`travel.min() == 0` lets the loop end too early": """clustering
        def kmeans(X, centroids, steps):
            for _ in range(steps):
                moved = update_centroids(X, assign_clusters(X, centroids), centroids)
                travel = np.linalg.norm(moved - centroids, axis=1)
                centroids = moved
                if travel.min() == 0:  # here
                    break
            return centroids, assign_clusters(X, centroids)
        """,
    "`z @ z.T` does not make a table": """cocktail_party
        def unmix(X):
            Z = whiten(X)
            Q = np.zeros((Z.shape[1], Z.shape[1]))
            for z in Z:
                Q += (z @ z) * (z @ z.T) / len(Z)  # here
            return Z @ np.linalg.svd(Q)[0]
        """,
    "`range(m)` counts the wrong thing": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            m = len(X_train)
            good = np.mean([X_train[i] for i in range(m) if y_train[i] == 0], axis=0)
            bad = np.mean([X_train[i] for i in range(m) if y_train[i] == 1], axis=0)
            labels = []
            for i in range(m):  # here
                labels.append(int(np.linalg.norm(X_test[i] - bad) < np.linalg.norm(X_test[i] - good)))
            return np.array(labels)
        """,
    "takes the name `x`": """locally_weighted
        def lwr_weights(X, x, tau):
            squared = lambda a, b: np.sum((a - b) ** 2)
            distances = np.array([squared(x, x) for x in X])  # here
            return np.exp(-distances / (2 * tau**2))
        """,
    "all that `x / peak` multiplies or divides by": """model_fit
        def fit_polynomial(x, y, degree):
            peak = np.max(np.abs(x)) or 1.0
            A = polynomial_features(x / peak, degree)  # here
            return np.linalg.lstsq(A, y, rcond=None)[0]
        """,
    "afresh on each turn of `for j in range(X.shape[1])`": """arrays
        def column_means(X):
            means = []
            total = 0  # here
            for j in range(X.shape[1]):
                for i in range(len(X)):
                    total += X[i, j]
                means.append(total / len(X))
            return np.array(means)
        """,
    "`X.T()` has round brackets after something that is a value": """normal_equation
        def normal_equation(X, y):
            turned = X.T()  # here
            return np.linalg.solve(turned @ X, turned @ y)
        """,
    "Look closely at `(new - old) ** 2`": """convergence
        def cost_converged(old, new, tolerance):
            distance = (new - old) ** 2  # here
            return bool(distance < tolerance)
        """,
    "`ones` is not the function": """clustering
        def update_centroids(X, clusters, centroids):
            means = centroids.copy()
            counts = np.ones(len(means))  # here
            for i in range(len(X)):
                c = clusters[i]
                counts[c] += 1
                means[c, :] += (X[i, :] - means[c, :]) / counts[c]
            return means
        """,
}
NOT_TOLD = {
    "still have to be combined": """normal_equation
        def gaussian_log_likelihood(X, y, theta, sigma):
            logs = -0.5 * ((y - X @ theta) / sigma) ** 2 - np.log(sigma * np.sqrt(2 * np.pi))
            return np.logaddexp.reduce(logs)
        """,
    "is off by one": """cost_and_slope
        def measured_slope(x, y, theta, epsilon):
            costs = [line_cost(x, y, each) for each in np.arange(theta, theta + epsilon, epsilon)]
            return np.diff(costs)[0] / epsilon
        """,
    "is not needed here": """model_fit
        def polynomial_features(x, degree):
            V = np.vander(x, degree + 1)
            V = np.flipud(V)
            return V
        """,
    "as a row": """cost_and_slope
        def line_errors(x, y, theta):
            errors = []
            for size in x:
                guess = theta * size
                for label in y:
                    errors.append(guess - label)
            return np.array(errors)
        """,
    "does not raise to a power": """logistic_regression
        def logistic_gradient(X, y, theta):
            return X.T @ ((X @ theta >= 0) - y.astype(bool)) / len(y)
        """,
    "everywhere": """clustering
        def kmeans(X, centroids, steps):
            for _ in range(steps):
                centroids = centroids - update_centroids(X, assign_clusters(X, centroids), centroids)
            return centroids, assign_clusters(X, centroids)
        """,
    "nearly equal length": """stochastic_descent
        def minibatch_epoch(X, y, theta, alpha, batch_size):
            cuts = np.arange(0, len(y), batch_size)
            for rows, labels in zip(np.split(X, cuts), np.split(y, cuts)):
                theta = theta - alpha * np.mean(rows.T * (rows @ theta - labels), axis=1)
            return theta
        """,
    "does not go over the values": """convergence
        def minimize(gradient, theta, alpha, tolerance, max_steps):
            history = []
            for i in range(max_steps):
                before = theta
                theta = theta - alpha * gradient(theta)
                history.append(theta)
                if theta_converged(before, theta, tolerance):
                    break
            return theta, np.array(history)
        """,
    "wrong order": """tumour_classifier
        def fit_predict(X_train, y_train, X_test):
            means, spreads = X_train.mean(axis=0), X_train.std(axis=0)
            A = np.array([[1.0] + list((row - means) / spreads) for row in X_train])
            theta = np.zeros(A.shape[1])
            for _ in range(300):
                theta = theta - 0.5 * A.T @ (1 / (1 + np.exp(-A @ theta)) - y_train) / len(A)
            return [int(theta[0] + row @ theta[1:] >= 0) for row in X_test.tolist()]
        """,
}


@pytest.mark.parametrize("said", NOT_TOLD)
def test_words_that_fit_only_by_accident_are_not_used(bundled, said):
    assert said not in diagnosed_case(bundled, NOT_TOLD[said]).headline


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


def test_a_wrong_limit_is_believed_before_an_edit_that_shifts_the_score(bundled):
    source = reference("perceptron").replace(
        "X @ self.theta >= 0", "1 / (1 + np.exp(-(X @ self.theta))) >= 0"
    )
    assert "the limit `0` and the value" in failed_part(bundled, "perceptron", source).headline


def test_only_arrays_are_listed_as_shapes(bundled):
    headline = diagnosed(
        bundled, 'def predict(X, theta):\n    return np.einsum("ii,i->i", X, theta)'
    ).headline
    assert "does not fit these shapes: `X` is an array" in headline
