"""The perceptron. README.md has the lesson.

Throughout, for any m >= 1 examples and n >= 2 columns, all of floats:

    X      shape (m, n), one example to a row; its first column is already all ones
    y      shape (m,), the labels, each 0 or 1
    theta  shape (n,), the parameters

No method may change the arrays that it is given.
"""

from __future__ import annotations

import numpy as np


class Perceptron:
    """A linear classifier for the labels 0 and 1."""

    def __init__(self, alpha: float = 1.0, epochs: int = 10, theta: np.ndarray | None = None) -> None:
        """Keep the learning rate, the number of epochs and, if there is one, a copy of the starting theta."""
        self.alpha = alpha
        self.epochs = epochs
        self.theta = None if theta is None else np.array(theta, dtype=float)

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the prediction for each row of X, shape (m,): 1 where its score is 0 or more, otherwise 0.

        A row's score is its dot product with self.theta, which is already set and must not change.
        """
        raise NotImplementedError

    def fit(self, X: np.ndarray, y: np.ndarray) -> Perceptron:
        """Learn theta from X and y, and return self.

        Start from self.theta, or from n zeros if that is None. Make self.epochs passes over the rows, in
        order and without shuffling. After each row, apply the perceptron update with the rate self.alpha.
        As in predict, a score of exactly 0 predicts 1. Leave the last theta, shape (n,), in self.theta.
        """
        raise NotImplementedError
