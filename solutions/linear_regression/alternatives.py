"""Other right answers, which must earn full marks."""

import numpy as np

from grader import alternative


@alternative("predict")
def predict_with_loops(X, theta):
    return [sum(x * weight for x, weight in zip(row, theta, strict=True)) for row in X]


@alternative("predict")
def predict_with_separate_intercept(X, theta):
    return theta[0] + (X[:, 1:] * theta[1:]).sum(axis=1)


@alternative("compute_cost")
def cost_with_loops(X, y, theta):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (np.dot(row, theta) - target) ** 2
    return total / 2 / len(X)


@alternative("compute_cost")
def cost_as_matrix_product(X, y, theta):
    errors = (y - X @ theta).reshape(-1, 1)
    return errors.T @ errors / (2 * y.size)


@alternative("gradient_step")
def step_with_loops(X, y, theta, alpha):
    m, n = X.shape
    return [theta[j] - alpha / m * sum((X[i] @ theta - y[i]) * X[i, j] for i in range(m)) for j in range(n)]


@alternative("gradient_step")
def step_on_a_copy(X, y, theta, alpha):
    theta = theta.copy()
    theta += alpha * np.mean((y - X @ theta)[:, None] * X, axis=0)
    return theta


@alternative("gradient_descent")
def descent_into_an_array(X, y, theta, alpha, steps):
    theta, history = theta.copy(), np.zeros(steps)
    for step in range(steps):
        theta -= alpha / len(y) * (X @ theta - y) @ X
        history[step] = np.mean((X @ theta - y) ** 2) / 2
    return theta, history


@alternative("gradient_descent")
def descent_with_products_computed_once(X, y, theta, alpha, steps):
    curvature, pull = X.T @ X / len(y), X.T @ y / len(y)
    path = [theta]
    while len(path) <= steps:
        path.append(path[-1] - alpha * (curvature @ path[-1] - pull))
    return list(path[-1]), [np.linalg.norm(X @ point - y) ** 2 / (2 * len(y)) for point in path[1:]]
