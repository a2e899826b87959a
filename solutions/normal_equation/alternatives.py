"""Other right answers, which must earn full marks."""

import math
import statistics

import numpy as np

from grader import alternative


@alternative("add_intercept")
def intercept_by_insertion(X):
    return np.insert(X, 0, 1, axis=1)


@alternative("add_intercept")
def intercept_with_lists(X):
    return [[1, *row] for row in X]


@alternative("normal_equation")
def fit_with_the_inverse(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y


@alternative("normal_equation")
def fit_with_the_pseudoinverse(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y


@alternative("normal_equation")
def fit_by_least_squares(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


@alternative("standardize")
def scaling_column_by_column(X):
    scaled = np.zeros_like(X)
    for j, column in enumerate(X.T.tolist()):
        spread = statistics.pstdev(column)
        if spread > 0:
            scaled[:, j] = (X[:, j] - statistics.fmean(column)) / spread
    return scaled


@alternative("standardize")
def scaling_with_a_guarded_divisor(X):
    return (X - np.mean(X, axis=0)) / (np.std(X, axis=0) + 1e-8)


@alternative("gaussian_log_likelihood")
def likelihood_with_loops(X, y, theta, sigma):
    return sum(
        -math.log(sigma) - math.log(2 * math.pi) / 2 - ((target - row @ theta) / sigma) ** 2 / 2
        for row, target in zip(X, y, strict=True)
    )


@alternative("gaussian_log_likelihood")
def likelihood_from_the_variance(X, y, theta, sigma):
    variance = sigma * sigma
    return -len(y) / 2 * (np.log(2 * np.pi * variance) + np.mean((X @ theta - y) ** 2) / variance)
