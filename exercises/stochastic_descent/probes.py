"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def problems():
    X = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]])
    yield X, np.array([2.0, 3.0, 7.0]), np.array([0.5, 1.0]), 0.1
    rng = np.random.default_rng(5)
    for m, n, alpha in [(5, 3, 0.07), (8, 3, 0.13), (11, 4, 0.19), (7, 5, 0.03)]:
        X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1)).round(2)])
        yield X, rng.uniform(-3, 6, m).round(2), rng.uniform(0.3, 2, n).round(2), alpha


@probes("sgd_epoch")
def epoch_inputs():
    yield from problems()


@probes("minibatch_epoch")
def batch_inputs():
    for problem, batch_size in zip(problems(), (2, 2, 4, 3, 3), strict=True):
        yield *problem, batch_size
