"""Linear regression by batch gradient descent."""

import numpy as np


def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    return X @ theta


def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    m = len(y)
    errors = predict(X, theta) - y
    return float(np.sum(errors**2) / (2 * m))


def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    m = len(y)
    gradient = X.T @ (predict(X, theta) - y) / m
    return theta - alpha * gradient


def gradient_descent(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int
) -> tuple[np.ndarray, np.ndarray]:
    history = []
    for _ in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)
