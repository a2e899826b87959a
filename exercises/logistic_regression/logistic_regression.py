"""Logistic regression by batch gradient descent. README.md has the lesson.

Throughout, for any m >= 1 examples and n >= 1 columns, all of floats:

    X      shape (m, n), one example to a row; its first column is already all ones
    y      shape (m,), the labels, each 0.0 or 1.0
    theta  shape (n,), the parameters

A row's score is the sum of its entries, each times the matching entry of theta. Its h, the probability
that its label is 1, is the sigmoid of that score. Scores are moderate: you need not guard against
overflow or log(0). No function may change the arrays that it is given.
"""

import numpy as np


def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
    """Return g(z) = 1 / (1 + e^(-z)).

    For a number, return a number. For an array of any shape, return g of each entry, in the same shape.
    """
    raise NotImplementedError


def sigmoid_derivative(z: float | np.ndarray) -> float | np.ndarray:
    """Return g'(z), the slope of the sigmoid at z, for a number or for each entry of an array of any shape.

    z is the sigmoid's input, not its output.
    """
    raise NotImplementedError


def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Return one number: the sum over the examples of log(h) where y is 1 and log(1 - h) where y is 0.

    Use the natural logarithm. It is a sum and not a mean, and it is never positive.
    """
    raise NotImplementedError


def logistic_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Return J(theta), one number: minus the log-likelihood, divided by m."""
    raise NotImplementedError


def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Return the gradient of the cost J (not of the log-likelihood) at theta, shape (n,).

    Entry j is the mean, over all examples, of (h - y) times the example's entry j.
    """
    raise NotImplementedError


def fit_logistic(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> np.ndarray:
    """Take exactly `steps` (at least 1) steps of gradient descent on J from the given theta.

    Each step subtracts alpha times the gradient at the current theta, from all entries at once.
    Return only the final theta, shape (n,).
    """
    raise NotImplementedError


def classify(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Return the class of every row, shape (m,): 1 where h is at least 0.5, and 0 elsewhere.

    A row whose h is exactly 0.5 is class 1.
    """
    raise NotImplementedError
