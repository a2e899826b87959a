"""Locally weighted regression. README.md has the lesson.

Throughout, for any m examples and n >= 2 columns, all of floats:

    X    shape (m, n), one example to a row; its first column is already all ones
    y    shape (m,), the targets
    x    shape (n,), the query; like a row of X, it starts with a 1
    tau  the bandwidth, above 0

No function may change the arrays that it is given.
"""

import numpy as np


def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
    """Return the weight of each row of X for the query x, as a vector of shape (m,).

    A row's weight is exp(-d / (2 tau^2)), where d is its squared Euclidean distance from x.
    The weights are not scaled to add up to 1.
    """
    raise NotImplementedError


def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
    """Return the prediction at the query x, one number.

    Use the theta that minimises the sum of each example's weight times its squared error, with the
    weights of lwr_weights. Enough examples lie near x for that theta to be unique.
    """
    raise NotImplementedError
