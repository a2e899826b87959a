"""Linear regression by batch gradient descent. README.md has the lesson.

Throughout, for any m >= 1 examples and n >= 1 columns, all of floats:

    X      shape (m, n), one example to a row; its first column is already all ones
    y      shape (m,), the targets
    theta  shape (n,), the parameters

No function may change the arrays that it is given.
"""

import numpy as np


def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Return the prediction for every row of X, shape (m,).

    A row's prediction is the sum of its entries, each times the matching entry of theta.
    """
    raise NotImplementedError


def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Return J(theta), one number: the sum of the squared errors, divided by 2m.

    An example's error is its prediction minus its target.
    """
    raise NotImplementedError


def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    """Return theta after one step of batch gradient descent on J, as a new array of shape (n,).

    Entry j falls by alpha times the mean, over all examples, of the error times the example's entry j.
    The update is simultaneous: every error is computed from the theta that was passed in.
    """
    raise NotImplementedError


def gradient_descent(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int
) -> tuple[np.ndarray, np.ndarray]:
    """Take exactly `steps` (at least 1) gradient steps from the given theta. Return (theta, history).

    The returned theta, shape (n,), is where the last step ends. history, shape (steps,), holds the cost
    after each step, so the cost at the start is not in it. Never stop early, even if the cost rises.
    """
    raise NotImplementedError
