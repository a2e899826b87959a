"""The regression exercises' references agree with scikit-learn, SciPy and finite differences."""

import runpy
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize, spatial, special, stats
from sklearn.linear_model import LinearRegression, LogisticRegression, SGDRegressor
from sklearn.metrics import log_loss, mean_squared_error
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler, add_dummy_feature

from tests.support import ROOT


def reference(exercise):
    return SimpleNamespace(**runpy.run_path(str(ROOT / "solutions" / exercise / f"{exercise}.py")))


linear = reference("linear_regression")
logistic = reference("logistic_regression")
convergence = reference("convergence")
stochastic = reference("stochastic_descent")
normal = reference("normal_equation")


@pytest.fixture(params=[(40, 2), (61, 5)], ids=str)
def regression(request):
    m, n = request.param
    rng = np.random.default_rng(m)
    X = add_dummy_feature(rng.normal(0.3, 1, (m, n - 1)))
    return X, X @ rng.normal(size=n) + rng.normal(size=m), rng.normal(size=n)


@pytest.fixture
def classification(regression):
    X, y, theta = regression
    return X, (y > np.median(y)).astype(float), theta


def slopes(f, theta):
    return optimize.approx_fprime(theta, f)


def least_squares(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y)


def test_predictions_and_cost(regression):
    X, y, theta = regression
    model = least_squares(X, y)
    assert_allclose(linear.predict(X, model.coef_), model.predict(X))
    assert_allclose(linear.compute_cost(X, y, theta), mean_squared_error(y, X @ theta) / 2)


def test_a_step_follows_the_slope_of_the_cost(regression):
    X, y, theta = regression
    gradient = slopes(lambda point: mean_squared_error(y, X @ point) / 2, theta)
    assert_allclose(linear.gradient_step(X, y, theta, 0.3), theta - 0.3 * gradient, atol=1e-6)


def test_descent_reaches_least_squares(regression):
    X, y, start = regression
    model = least_squares(X, y)
    theta, history = linear.gradient_descent(X, y, start, 0.3, 300)
    assert_allclose(theta, model.coef_)
    assert history.shape == (300,)
    assert_allclose(history[-1], mean_squared_error(y, model.predict(X)) / 2)


def test_sigmoid_and_its_derivative():
    z = np.linspace(-30, 30, 121)
    assert_allclose(logistic.sigmoid(z), special.expit(z))
    assert_allclose(logistic.sigmoid_derivative(z), stats.logistic.pdf(z), atol=1e-15)


def test_logistic_likelihood_cost_and_gradient(classification):
    X, y, theta = classification

    def cost(point):
        return log_loss(y, special.expit(X @ point))

    expected = stats.bernoulli.logpmf(y, special.expit(X @ theta)).sum()
    assert_allclose(logistic.log_likelihood(X, y, theta), expected)
    assert_allclose(logistic.logistic_cost(X, y, theta), cost(theta))
    assert_allclose(logistic.logistic_gradient(X, y, theta), slopes(cost, theta), atol=1e-6)


def test_logistic_fit_and_classes(classification):
    X, y, start = classification
    model = LogisticRegression(C=1e12, fit_intercept=False, tol=1e-10).fit(X, y)
    theta = logistic.fit_logistic(X, y, start, 2.0, 2000)
    assert_allclose(theta, model.coef_[0], atol=1e-4)
    assert_array_equal(logistic.classify(X, theta), model.predict(X))


def test_cost_surface(regression):
    X, y, _ = regression
    intercepts, gradients = np.array([-1.0, 0.5]), np.array([0.0, 2.0, 3.0])
    expected = [[mean_squared_error(y, a + b * X[:, 1]) / 2 for b in gradients] for a in intercepts]
    assert_allclose(convergence.cost_surface(X[:, :2], y, intercepts, gradients), expected)


def test_numerical_gradient():
    theta = np.array([1.3, 0.7, -0.8, 1.9])
    assert_allclose(convergence.numerical_gradient(optimize.rosen, theta), optimize.rosen_der(theta), 1e-6)


def test_theta_converged_measures_euclidean_distance(regression):
    old, new = regression[0][:2]
    distance = spatial.distance.euclidean(old, new)
    assert convergence.theta_converged(old, new, distance * 1.001)
    assert not convergence.theta_converged(old, new, distance * 0.999)


def test_minimize_reaches_least_squares(regression):
    X, y, start = regression
    theta, steps = convergence.minimize(lambda point: X.T @ (X @ point - y) / len(y), start, 0.3, 1e-10, 900)
    assert_allclose(theta, least_squares(X, y).coef_, atol=1e-8)
    assert steps < 900


@pytest.mark.parametrize(("share", "expected"), [(0.001, "slow"), (0.9, "converged"), (1.1, "diverging")])
def test_diagnosis_follows_the_theory(regression, share, expected):
    """Descent on a quadratic diverges just when the rate exceeds 2 over the greatest curvature."""
    X, y, start = regression
    limit = 2 / np.linalg.eigvalsh(X.T @ X / len(y)).max()
    _, history = linear.gradient_descent(X, y, start, share * limit, 200)
    assert convergence.diagnose_rate(history, 1e-8) == expected


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_sgd_epoch(regression):
    X, y, theta = regression
    model = SGDRegressor(
        penalty=None, fit_intercept=False, learning_rate="constant", eta0=0.05, shuffle=False, max_iter=1
    ).fit(X, y, coef_init=theta.copy())
    assert_allclose(stochastic.sgd_epoch(X, y, theta, 0.05), model.coef_)


@pytest.mark.parametrize("batch_size", [1, 7, 40])
def test_minibatch_epoch(regression, batch_size):
    """A network without hidden layers is linear regression. Its first epoch gives the start."""
    X, y, _ = regression
    network = MLPRegressor(
        hidden_layer_sizes=(),
        solver="sgd",
        alpha=0,
        momentum=0,
        learning_rate_init=0.05,
        batch_size=batch_size,
        shuffle=False,
        random_state=0,
    )

    def epoch():
        network.partial_fit(X[:, 1:], y)
        return np.append(network.intercepts_[0], network.coefs_[0])

    start = epoch()
    assert_allclose(stochastic.minibatch_epoch(X, y, start, 0.05, batch_size), epoch())


@pytest.mark.parametrize("exercise", ["linear_regression", "normal_equation"])
def test_normal_equation_on_the_house_prices(exercise):
    table = np.loadtxt(ROOT / "exercises" / exercise / "data" / "sacramento.csv", delimiter=",", skiprows=1)
    assert table.shape == (932, 4)
    features, prices = table[:, :3], table[:, 3]
    model = LinearRegression().fit(features, prices)
    theta = normal.normal_equation(normal.add_intercept(features), prices)
    assert_allclose(theta, [model.intercept_, *model.coef_])


def test_standardize(regression):
    # The mean of a column of 0.1 is not exactly 0.1, which leaves it a tiny standard deviation.
    X = np.column_stack([regression[0], np.full(len(regression[0]), 0.1)])
    assert_allclose(normal.standardize(X), StandardScaler().fit_transform(X), atol=1e-12)


@pytest.mark.parametrize("sigma", [0.01, 0.7, 3.0])
def test_gaussian_log_likelihood(regression, sigma):
    X, y, theta = regression
    expected = stats.norm.logpdf(y, X @ theta, sigma).sum()
    assert_allclose(normal.gaussian_log_likelihood(X, y, theta, sigma), expected)


def test_least_squares_is_the_maximum_likelihood_fit(regression):
    X, y, start = regression
    found = optimize.minimize(lambda theta: -normal.gaussian_log_likelihood(X, y, theta, 1.7), start)
    assert_allclose(normal.normal_equation(X, y), found.x, atol=1e-4)
