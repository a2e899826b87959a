"""Stochastic and mini-batch gradient descent for linear regression. README.md has the lesson.

Throughout, for any m >= 1 examples and n >= 1 columns, all of floats:

    X      shape (m, n), one example to a row; its first column is already all ones
    y      shape (m,), the targets
    theta  shape (n,), the parameters to start from

An example's error is its prediction at the current theta minus its target. Take the rows in the order
given and never shuffle them. No function may change the arrays that it is given.
"""

import numpy as np


def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    """Return theta, shape (n,), after one step for each row of X, from the first row to the last.

    A step subtracts alpha times the example's error times its row, from all entries at once, with no
    division by m. The next row's error is computed from the updated theta.
    """
    raise NotImplementedError


def minibatch_epoch(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
) -> np.ndarray:
    """Return theta, shape (n,), after one step for each batch of rows, from the first batch to the last.

    The batches are the first batch_size rows (batch_size >= 1), then the next batch_size, and so on. The
    last holds whatever rows remain, so a batch_size of m or more makes one batch. A step subtracts alpha
    times the mean, over the rows that are in the batch, of the error times the row.
    """
    raise NotImplementedError
