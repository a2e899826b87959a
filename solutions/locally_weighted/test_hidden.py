import numpy as np
import pytest

from grader import assert_close

# Wide enough for any sound way of solving the weighted normal equation.
SOLVED = {"rtol": 1e-4, "atol": 1e-5}


def problem(rng, m, n):
    """Examples and a query among them, close enough together that no weight vanishes."""
    X = np.column_stack([np.ones(m), rng.uniform(-1.5, 1.5, (m, n - 1))])
    return X, rng.normal(3, 2, m), np.append(1.0, rng.uniform(-1, 1, n - 1))


@pytest.mark.part("lwr_weights")
def test_weight_by_bandwidths(student):
    """The weight is 1 at the query, and falls as a bell curve over one, two and three bandwidths."""
    for tau, steps in [(0.4, np.array([0, 1, -2, 3])), (7.0, np.array([-1, 2, 0]))]:
        X = np.column_stack([np.ones(len(steps)), 5 + tau * steps])
        assert_close(student.lwr_weights(X, np.array([1.0, 5.0]), tau), np.exp(-(steps**2) / 2))


@pytest.mark.part("lwr_weights", weight=2)
def test_any_weights(student, reference, rng):
    """The weights are right for any number of examples and columns."""
    for m, n in [(2, 4), (6, 3), (5, 5), (30, 2)]:
        X, _, x = problem(rng, m, n)
        tau = rng.uniform(0.6, 3)
        assert_close(student.lwr_weights(X, x, tau), reference.lwr_weights(X, x, tau))


@pytest.mark.part("lwr_weights")
def test_only_distance_counts(student, rng):
    """Examples at the same distance have the same weight, whatever their direction."""
    for radius, tau in [(1.7, 1.3), (0.5, 0.3)]:
        directions = rng.normal(size=(6, 3))
        x = np.append(1.0, rng.normal(size=3))
        X = np.tile(x, (6, 1))
        X[:, 1:] += radius * directions / np.linalg.norm(directions, axis=1, keepdims=True)
        assert_close(student.lwr_weights(X, x, tau), np.full(6, np.exp(-0.5 * (radius / tau) ** 2)))


@pytest.mark.part("lwr_predict")
def test_follows_the_near_side(student):
    """On a V-shaped data set, a small bandwidth follows the arm that the query is on."""
    inputs = np.arange(-6.0, 6.5, 0.5)
    X = np.column_stack([np.ones(len(inputs)), inputs])
    for query in [-4.2, 3.3, 6.4]:
        assert_close(
            student.lwr_predict(X.copy(), np.abs(inputs), np.array([1.0, query]), 0.5), abs(query), **SOLVED
        )


@pytest.mark.part("lwr_predict", weight=3)
def test_any_prediction(student, reference, rng):
    """The prediction comes from the weighted least-squares fit, for any number of columns."""
    for m, n, tau in [(12, 2, 0.6), (16, 3, 0.8), (25, 5, 1.4)]:
        X, y, x = problem(rng, m, n)
        assert_close(student.lwr_predict(X, y, x, tau), reference.lwr_predict(X, y, x, tau), **SOLVED)


@pytest.mark.part("lwr_predict")
def test_widening_bandwidth(student, reference, rng):
    """As the bandwidth grows, the prediction moves towards that of ordinary regression."""
    X, y, x = problem(rng, 20, 3)
    for tau in [0.7, 2.5]:
        arguments = X.copy(), y.copy(), x.copy(), tau
        assert_close(student.lwr_predict(*arguments), reference.lwr_predict(*arguments), **SOLVED)
    ordinary = x @ np.linalg.pinv(X) @ y
    assert_close(student.lwr_predict(X, y, x, 1e4), ordinary, **SOLVED)
