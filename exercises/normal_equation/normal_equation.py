"""Least squares in closed form, feature scaling, and the Gaussian likelihood. README.md has the lesson.

Every X has shape (m, n): m >= 1 rows, one for each example, and n >= 1 columns. Each function says whether
its X has a column of ones. Arrays hold floats. No function may change the arrays that it is given.
"""

import numpy as np


def add_intercept(X: np.ndarray) -> np.ndarray:
    """Return the design matrix, shape (m, n + 1), for raw features X of shape (m, n).

    Its first column is all ones, and the columns of X follow in order, whatever they hold.
    """
    raise NotImplementedError


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the theta, shape (n,), that minimises the sum of squared errors.

    X is a design matrix of shape (m, n): it already has its column of ones. y has shape (m,). You may
    assume that m >= n and that no column is a combination of the others.
    """
    raise NotImplementedError


def standardize(X: np.ndarray) -> np.ndarray:
    """Return raw features X, shape (m, n), with each column scaled to mean 0 and standard deviation 1.

    The standard deviation divides by m, not m - 1. A column whose entries are all equal becomes zeros.
    Return only the new (m, n) array, with no column of ones.
    """
    raise NotImplementedError


def gaussian_log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray, sigma: float) -> float:
    """Return one number: the sum over the examples of the natural log of each target's Gaussian density.

    X is a design matrix (m, n), y is (m,) and theta is (n,). A target's mean is its prediction, and
    sigma > 0 is the standard deviation, not the variance. Keep the constant term. The result must be
    finite even where a density, or the product of many, is too small for a float: add up logs.
    """
    raise NotImplementedError
