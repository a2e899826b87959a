"""Underfitting and overfitting."""

import numpy as np


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    return np.column_stack([x**j for j in range(degree + 1)])


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    X = polynomial_features(x, degree)
    return np.linalg.solve(X.T @ X, X.T @ y)


def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    errors = polynomial_features(x, len(theta) - 1) @ theta - y
    return float(errors @ errors / (2 * len(y)))


def choose_degree(
    x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degrees: list[int]
) -> int:
    costs = [polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d)) for d in degrees]
    return degrees[np.argmin(costs)]


def learning_curve(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_val: np.ndarray,
    y_val: np.ndarray,
    degree: int,
    sizes: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    train_costs, val_costs = [], []
    for s in sizes:
        theta = fit_polynomial(x_train[:s], y_train[:s], degree)
        train_costs.append(polynomial_cost(x_train[:s], y_train[:s], theta))
        val_costs.append(polynomial_cost(x_val, y_val, theta))
    return np.array(train_costs), np.array(val_costs)
