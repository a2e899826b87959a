"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def tables():
    rng = np.random.default_rng(7)
    for m, k in [(5, 2), (7, 3), (11, 2), (6, 4)]:
        yield rng.uniform(-1, 4, (m, k)).round(2), rng.uniform(-3, 6, m).round(2)


def problems():
    yield np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0])
    for raw, y in tables():
        yield np.column_stack([np.ones(len(y)), raw]), y


# No constant column: a first attempt seldom handles one, and its NaN would mask every other mistake.
@probes("standardize")
def raw_features():
    yield (np.array([[2.0, 10.0], [3.0, 50.0], [7.0, 30.0]]),)
    for raw, _ in tables():
        yield (raw,)
    yield (np.array([[4.0, 1.0], [9.0, 6.0], [2.0, 3.0], [4.0, 8.0]]),)  # A column that ends as it starts.


@probes("add_intercept")
def features_of_any_kind():
    yield from raw_features()
    yield (np.array([[1.0, 4.0], [1.0, 6.0], [1.0, 5.0], [1.0, 9.0]]),)


@probes("normal_equation")
def fitting_inputs():
    yield from problems()


@probes("gaussian_log_likelihood")
def likelihood_inputs():
    for (X, y), sigma in zip(problems(), (2.0, 1.7, 3.1, 0.8, 2.3), strict=True):
        yield X, y, np.linspace(0.5, 1, X.shape[1]), sigma
    # So unlikely that the densities themselves round to zero.
    for (X, y), sigma in zip(problems(), (0.05, 0.03), strict=False):
        yield X, y, np.linspace(0.5, 1, X.shape[1]), sigma
