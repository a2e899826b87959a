"""Locally weighted regression."""

import numpy as np


def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
    squared_distances = np.sum((X - x) ** 2, axis=1)
    return np.exp(-squared_distances / (2 * tau**2))


def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
    W = np.diag(lwr_weights(X, x, tau))
    theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
    return float(theta @ x)
