"""Logistic regression by batch gradient descent."""

import numpy as np


def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
    return 1 / (1 + np.exp(-z))


def sigmoid_derivative(z: float | np.ndarray) -> float | np.ndarray:
    g = sigmoid(z)
    return g * (1 - g)


def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    h = sigmoid(X @ theta)
    return float(np.sum(y * np.log(h) + (1 - y) * np.log(1 - h)))


def logistic_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    m = len(y)
    return -log_likelihood(X, y, theta) / m


def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    m = len(y)
    return X.T @ (sigmoid(X @ theta) - y) / m


def fit_logistic(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> np.ndarray:
    for _ in range(steps):
        theta = theta - alpha * logistic_gradient(X, y, theta)
    return theta


def classify(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    return np.where(sigmoid(X @ theta) >= 0.5, 1, 0)
