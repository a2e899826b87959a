import numpy as np

from grader import probes


def problems():
    X = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 4.0]])
    yield X, np.array([0.0, 1.0, 16.0]), np.array([1.0, 2.0]), 3.0
    rng = np.random.default_rng(1)
    for m, n, tau in [(7, 3, 0.8), (9, 4, 1.3), (11, 3, 1.7), (8, 2, 0.6)]:
        rows = rng.uniform(-1.5, 1.5, (m + 1, n)).round(2)
        rows[:, 0] = 1
        yield rows[1:], rng.normal(2, 1.5, m).round(2), rows[0], tau


@probes("lwr_weights")
def weight_inputs():
    for X, _, x, tau in problems():
        yield X, x, tau


@probes("lwr_predict", tolerance=1e-5)
def prediction_inputs():
    yield from problems()
