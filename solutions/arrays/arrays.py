"""Arrays, shapes and broadcasting."""

import numpy as np


def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
    return float(np.sum((a - b) ** 2))


def get_column(X: np.ndarray, j: int) -> np.ndarray:
    return X[:, j]


def column_means(X: np.ndarray) -> np.ndarray:
    return np.mean(X, axis=0)


def subtract_means(X: np.ndarray) -> np.ndarray:
    return X - column_means(X)


def row_shares(X: np.ndarray) -> np.ndarray:
    totals = np.sum(X, axis=1)
    return X / totals.reshape(-1, 1)


def bills(X: np.ndarray, prices: np.ndarray) -> np.ndarray:
    return X @ prices
