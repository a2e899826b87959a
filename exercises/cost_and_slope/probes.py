"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def problems():
    # Not theta = 1, at which a forgotten theta would not show.
    yield np.array([1.0, 2.0, 3.0]), np.array([2.0, 3.0, 7.0]), 3.0
    rng = np.random.default_rng(1)
    for m, theta in [(4, 0.5), (7, -1.3), (5, 2.4), (9, 1.7)]:
        yield rng.uniform(-1, 4, m).round(1), rng.uniform(-3, 8, m).round(1), theta


@probes("line_errors", "line_cost", "exact_slope")
def lines():
    yield from problems()


@probes("cost_curve")
def curves():
    grids = [[1.0, 2.0], [0.5, -1.0, 2.0, 3.5], [2.2, 0.3, 1.4], [-0.6, 1.1, 4.0, 2.5, 0.2], [3.0, -2.0]]
    for (x, y, _), thetas in zip(problems(), grids, strict=True):
        yield x, y, np.array(thetas)


@probes("measured_slope")
def measurements():
    for problem, epsilon in zip(problems(), (0.5, 0.1, 0.3, 0.8, 0.05), strict=True):
        yield *problem, epsilon


@probes("step_downhill")
def steps():
    for problem, alpha in zip(problems(), (0.1, 0.07, 0.13, 0.19, 0.03), strict=True):
        yield *problem, alpha
    yield *next(problems()), 0.6  # So long a step that the cost rises.
