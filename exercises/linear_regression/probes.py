"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def problems():
    yield np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0]), np.array([0.5, 1.0])
    rng = np.random.default_rng(1)
    for m, n in [(5, 3), (7, 4), (11, 3), (4, 5)]:
        X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1)).round(2)])
        yield X, rng.uniform(-3, 6, m).round(2), rng.uniform(0.3, 2, n).round(2) * rng.choice([-1, 1], n)


RATES = (0.1, 0.07, 0.13, 0.19, 0.03)


@probes("predict")
def prediction_inputs():
    for X, _, theta in problems():
        yield X, theta


@probes("compute_cost")
def cost_inputs():
    yield from problems()


@probes("gradient_step")
def step_inputs():
    for problem, alpha in zip(problems(), RATES, strict=True):
        yield *problem, alpha


@probes("gradient_descent")
def descent_inputs():
    for problem, alpha, steps in zip(problems(), RATES, (2, 4, 3, 5, 6), strict=True):
        yield *problem, alpha, steps
