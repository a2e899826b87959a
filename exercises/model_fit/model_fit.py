"""Underfitting and overfitting. README.md has the lesson.

Throughout, x is a vector of floats with one raw input for each example, and y holds the matching targets.

No function may change the arrays or lists that it is given.
"""

import numpy as np


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    """Return the powers of x, shape (m,), as an array of shape (m, degree + 1).

    Column j holds x to the power j, so column 0 is all ones. The degree may be 0.
    """
    raise NotImplementedError


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    """Return theta, shape (degree + 1,), for the polynomial with the least squared error on x and y.

    x and y have shape (m,), and x holds at least degree + 1 different values.
    theta[j] multiplies x to the power j, so the constant term comes first.
    """
    raise NotImplementedError


def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Return the sum of squared errors over 2m, for the polynomial theta on x and y, both of shape (m,).

    theta[j] multiplies x to the power j. Its length tells you the degree.
    """
    raise NotImplementedError


def choose_degree(
    x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degrees: list[int]
) -> int:
    """Return the member of `degrees` whose fit to the training set has the lowest validation cost.

    Try every member. The list is in increasing order, and may skip numbers.
    If several share the lowest cost, return the smallest of them.
    The two sets may differ in size. The training set is large enough for every degree listed.
    """
    raise NotImplementedError


def learning_curve(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_val: np.ndarray,
    y_val: np.ndarray,
    degree: int,
    sizes: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    """Return (train_costs, val_costs), each of shape (len(sizes),), in the order of `sizes`.

    For each size s, fit a polynomial of the given degree to the first s training examples. Its training
    cost is measured on those s examples, and its validation cost on the whole validation set.
    Every s is large enough for the degree, and no larger than the training set.
    """
    raise NotImplementedError
