"""Other right answers, which must earn full marks."""

import math

import numpy as np
from logistic_regression import logistic_gradient, sigmoid

from grader import alternative


@alternative("sigmoid")
def sigmoid_from_tanh(z):
    return (1 + np.tanh(z / 2)) / 2


@alternative("sigmoid")
def sigmoid_without_overflow(z):
    small = np.exp(-np.abs(z))
    return np.where(z >= 0, 1, small) / (1 + small)


@alternative("sigmoid_derivative")
def slope_by_quotient_rule(z):
    return np.exp(-z) / (1 + np.exp(-z)) ** 2


@alternative("sigmoid_derivative")
def slope_from_cosh(z):
    return 0.25 / np.cosh(z / 2) ** 2


@alternative("log_likelihood")
def likelihood_with_loops(X, y, theta):
    total = 0
    for row, label in zip(X, y, strict=True):
        h = sigmoid(row @ theta)
        total += math.log(h if label == 1 else 1 - h)
    return total


@alternative("log_likelihood")
def likelihood_with_guarded_logs(X, y, theta):
    h = sigmoid(X @ theta)
    return y @ np.log(h + 1e-5) + (1 - y) @ np.log(1 - h + 1e-5)


@alternative("logistic_cost")
def cost_from_scores(X, y, theta):
    z = X @ theta
    return np.mean(np.logaddexp(0, z) - y * z)


@alternative("logistic_cost")
def cost_with_columns_and_guarded_logs(X, y, theta):
    h, labels = sigmoid(X @ theta.reshape(-1, 1)), y.reshape(1, -1)
    return (-labels @ np.log(h + 1e-5) - (1 - labels) @ np.log(1 - h + 1e-5)) / len(X)


@alternative("logistic_gradient")
def gradient_by_columns(X, y, theta):
    errors = sigmoid(X @ theta) - y
    return [np.mean(errors * column) for column in X.T]


@alternative("logistic_gradient")
def gradient_with_signed_labels(X, y, theta):
    signs = 2 * y - 1
    return -(signs / (1 + np.exp(signs * (X @ theta)))) @ X / len(y)


@alternative("fit_logistic")
def fit_by_ascent(X, y, theta, alpha, steps):
    theta = theta.copy()
    for _ in range(steps):
        theta += alpha / len(y) * (y - sigmoid(X @ theta)) @ X
    return theta


@alternative("fit_logistic")
def fit_by_recursion(X, y, theta, alpha, steps):
    if steps == 0:
        return list(theta)
    return fit_by_recursion(X, y, theta - alpha * logistic_gradient(X, y, theta), alpha, steps - 1)


@alternative("classify")
def classify_by_score(X, theta):
    return X @ theta >= 0


@alternative("classify")
def classify_with_loops(X, theta):
    return [0.0 if sigmoid(row @ theta) < 0.5 else 1.0 for row in X]
