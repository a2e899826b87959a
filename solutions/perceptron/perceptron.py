"""The perceptron."""

from __future__ import annotations

import numpy as np


class Perceptron:
    def __init__(self, alpha: float = 1.0, epochs: int = 10, theta: np.ndarray | None = None) -> None:
        self.alpha = alpha
        self.epochs = epochs
        self.theta = None if theta is None else np.array(theta, dtype=float)

    def predict(self, X: np.ndarray) -> np.ndarray:
        return np.where(X @ self.theta >= 0, 1, 0)

    def fit(self, X: np.ndarray, y: np.ndarray) -> Perceptron:
        if self.theta is None:
            self.theta = np.zeros(X.shape[1])
        for _ in range(self.epochs):
            for x, label in zip(X, y, strict=True):
                h = 1 if self.theta @ x >= 0 else 0
                self.theta = self.theta + self.alpha * (label - h) * x
        return self
