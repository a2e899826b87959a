import math

import numpy as np

from grader import alternative


@alternative("lwr_weights")
def weights_with_loops(X, x, tau):
    return [math.exp(-0.5 * (math.dist(row, x) / tau) ** 2) for row in X]


@alternative("lwr_weights")
def product_over_features(X, x, tau):
    return np.exp(-(((X - x)[:, 1:] / tau) ** 2) / 2).prod(axis=1)


@alternative("lwr_predict")
def rows_scaled_by_root_weights(X, y, x, tau):
    roots = np.exp(-(np.linalg.norm(X - x, axis=1) ** 2) / (4 * tau**2))
    return x @ np.linalg.lstsq(X * roots[:, None], y * roots, rcond=None)[0]


@alternative("lwr_predict")
def matrices_and_inverse(X, y, x, tau):
    A = np.asmatrix(X)
    W = np.asmatrix(np.diag([np.exp((row - x) @ (row - x) / (-2 * tau * tau)) for row in X]))
    return np.asmatrix(x) * (A.T * W * A).I * A.T * W * np.asmatrix(y).T


@alternative("lwr_predict")
def centred_with_a_tiny_ridge(X, y, x, tau):
    # With the query moved to the origin, the prediction is the intercept.
    A = np.column_stack([X[:, 0], (X - x)[:, 1:]])
    w = np.exp(-(A[:, 1:] ** 2).sum(axis=1) / (2 * tau**2))
    return np.linalg.solve((A.T * w) @ A + 1e-10 * np.eye(len(x)), A.T @ (w * y))[0]
