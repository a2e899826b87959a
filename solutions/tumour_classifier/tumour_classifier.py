"""Classifying tumours: logistic regression on standardized scores, one of many right answers."""

import numpy as np

RATE = 0.5
STEPS = 100


def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    mean, deviation = X_train.mean(axis=0), X_train.std(axis=0)

    def features(X: np.ndarray) -> np.ndarray:
        return np.column_stack([np.ones(len(X)), (X - mean) / np.where(deviation > 0, deviation, 1)])

    X = features(X_train)
    theta = np.zeros(X.shape[1])
    for _ in range(STEPS):
        h = 1 / (1 + np.exp(-X @ theta))
        theta = theta - RATE * X.T @ (h - y_train) / len(X)
    return np.where(features(X_test) @ theta >= 0, 1, 0)
