"""Stochastic and mini-batch gradient descent for linear regression."""

import numpy as np


def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    for i in range(len(y)):
        error = X[i] @ theta - y[i]
        theta = theta - alpha * error * X[i]
    return theta


def minibatch_epoch(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
) -> np.ndarray:
    for start in range(0, len(y), batch_size):
        batch = slice(start, start + batch_size)
        errors = X[batch] @ theta - y[batch]
        theta = theta - alpha * X[batch].T @ errors / len(errors)
    return theta
