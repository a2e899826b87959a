"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def problems():
    yield np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([0.0, 1.0, 1.0]), np.array([-1.0, 1.0])
    rng = np.random.default_rng(2)
    for m, n in [(5, 3), (7, 4), (11, 3), (4, 5)]:
        X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1)).round(2)])
        y = rng.permutation(np.arange(m) % 3 > 0).astype(float)
        yield X, y, rng.uniform(0.2, 0.8, n).round(2) * (-1) ** np.arange(n)


@probes("sigmoid", "sigmoid_derivative")
def scores():
    yield (2.0,)
    yield (-0.7,)
    yield (np.array([-1.3, 0.4, 2.9]),)
    yield (np.array([3.7, -2.2, 0.15, -8.6, 1.1]),)
    yield (np.array([[0.6, -1.9, 2.3], [-0.35, 4.1, 1.45]]),)


@probes("log_likelihood", "logistic_cost", tolerance=1e-3)
def likelihood_inputs():
    yield from problems()


@probes("logistic_gradient")
def gradient_inputs():
    yield from problems()


@probes("fit_logistic")
def fitting_inputs():
    for problem, alpha, steps in zip(problems(), (0.5, 0.7, 0.23, 0.9, 0.37), (2, 4, 3, 5, 6), strict=True):
        yield *problem, alpha, steps


@probes("classify")
def classifying_inputs():
    yield np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([-1.0, 1.0])
    # Quarters multiply exactly, so some rows lie right on the boundary and others just beside it.
    grid = np.array([[1.0, a / 4, b / 2] for a in range(-3, 4) for b in (-1, 1)])
    yield grid, np.array([0.25, 1.0, -0.5])
    yield grid[3:], np.array([-0.5, -2.0, 1.0])
    for X, _, theta in list(problems())[2:4]:
        yield X, theta
