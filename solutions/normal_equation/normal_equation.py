"""Least squares in closed form, feature scaling, and the Gaussian likelihood."""

import numpy as np


def add_intercept(X: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(X)), X])


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.solve(X.T @ X, X.T @ y)


def standardize(X: np.ndarray) -> np.ndarray:
    # Rounding can leave a constant column a tiny standard deviation, so compare its extremes.
    constant = X.min(axis=0) == X.max(axis=0)
    return (X - X.mean(axis=0)) / np.where(constant, np.inf, X.std(axis=0))


def gaussian_log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray, sigma: float) -> float:
    m = len(y)
    squared_error = np.sum((y - X @ theta) ** 2)
    return float(-m * np.log(np.sqrt(2 * np.pi) * sigma) - squared_error / (2 * sigma**2))
